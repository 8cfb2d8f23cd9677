-- A LÖVE game for engines.sh. Space jumps 90 px, unless its argument is `euler`. With `enemy`, a
-- turning sprite crosses the screen a step a frame. With `warped`, a shader places the hero. With `broken`,
-- it stops at an error once it has run a little. With `caught`, it prints one and goes on.
-- With `brittle`, a stall is an error, and with `tiring` a long run is. With `countdown`, a timer beside its
-- frame rate counts frames.
local x, y, vy, enemy, left, run = 60, 200, 0, 0, 60, 0
local word, sprite, shader

function love.load(arguments)
    word = arguments[1]
    love.window.setMode(320, 240)
    local pixels = love.image.newImageData(12, 8)
    pixels:mapPixel(function() return 1, 0, 0, 1 end)
    sprite = love.graphics.newImage(pixels)
    shader = word == "warped" and love.graphics.newShader([[
        vec4 position(mat4 unused, vec4 at) { return vec4(at.x / 160.0 - 1.0, 1.0 - at.y / 120.0, 0.0, 1.0); }
    ]]) or nil
end

function love.keypressed(key)
    if key == "space" and y == 200 then vy = -360 end
end

function love.update(dt)
    if word == "brittle" and dt > 1 then error("too long") end
    run = love.keyboard.isDown("right") and run + dt or 0
    if word == "tiring" and run > 3 then error("out of breath") end
    left = left - (word == "countdown" and 1 / 40 or 1.5 * dt)
    if dt > 1 then dt = 0 end
    if love.keyboard.isDown("right") then x = x + 180 * dt end
    if word == "broken" and x > 150 then error("out of road") end
    if word == "caught" and x > 150 then print(debug.traceback("Error: only a warning")) end
    local is_euler = word == "euler" or word == "warped"
    y = math.min(200, y + (vy + (is_euler and 0 or 360 * dt)) * dt)
    vy = y == 200 and 0 or vy + 720 * dt
    enemy = enemy + (word == "enemy" and 0.5 or 30 * dt)
end

function love.draw()
    love.graphics.print("fps " .. love.timer.getFPS(), 4, 4)
    love.graphics.print(math.ceil(left), 4, 20)
    love.graphics.draw(sprite, enemy, 40, enemy / 20, 1, 1, 6, 4)
    love.graphics.setShader(shader)
    love.graphics.rectangle("fill", x, y, 16, 16)
    love.graphics.setShader()
end
