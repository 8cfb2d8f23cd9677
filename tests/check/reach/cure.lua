-- cure.c, in LÖVE.
local JUMP_KEY, STEP, gravity, k = "space", 1 / 60, 800, 6.3
local fault = arg[#arg]
local x, y, vx, vy, unspent, mean = 20, 200, 0, 0, 0, STEP
local ball, ball_speed = -200, 300
local jump_pressed = false
local rect = {x = 20}

local function update(dt)
    local runs = love.keyboard.isDown("right")
    vy = jump_pressed and y == 200 and -360 or vy
    jump_pressed = false
    if fault == "euler" then
        y, vy = y + vy * dt, vy + gravity * dt -- euler
    elseif fault == "semi-implicit" then
        y, vy = y + (vy + gravity * dt) * dt, vy + gravity * dt -- semi-implicit
    else
        y, vy = y + (vy + gravity * dt / 2) * dt, vy + gravity * dt
    end
    y, vy = math.min(y, 200), y < 200 and vy or 0
    vx = fault == "damping" and (runs and 300 or vx) or runs and 100 or 0
    ball = ball + ball_speed * dt
    ball_speed = math.abs(x - 60) < 8 and math.abs(ball - y + 10) < 10 and -300 or ball_speed
    if fault == "truncation" then
        rect.x = rect.x + math.floor(vx * dt) -- truncation
        return
    end
    if fault == "damping" and not runs then
        x, vx = x + vx * dt, vx * math.exp(-k * STEP) -- damping
    else
        x = x + vx * dt * (fault == "other" and 1 - 2 * dt or 1)
    end
    rect.x = math.floor(x + 0.5)
end

function love.load()
    love.window.setMode(1200, 240)
end

function love.keypressed(key)
    jump_pressed = jump_pressed or fault ~= "lost-tap" and key == JUMP_KEY
end
do end -- lost-tap

function love.update(dt)
    jump_pressed = jump_pressed or fault == "lost-tap" and love.keyboard.isDown(JUMP_KEY)
    if fault == "smoothed" and dt < 1 then
        mean = mean + (dt - mean) * math.min(1, 4 * mean)
        dt = mean -- smoothed
    end
    if fault == "no-stall-rule" then
        do end -- no-stall-rule
    elseif dt > 1 then
        dt = 0
    end
    if fault == "per-frame" then
        update(STEP) -- per-frame
    elseif fault == "clamped" then
        update(math.min(dt, 2 * STEP)) -- clamped
    else
        update(dt) -- other, tunnelling
    end
end

function love.draw()
    love.graphics.rectangle("fill", rect.x, y - 16, 12, 16)
    if fault == "tunnelling" then
        love.graphics.rectangle("fill", 64, ball, 4, 4)
    end
end
