"""cure.c, in pygame."""

import math
import sys
import time

import pygame

JUMP_KEY, STEP, gravity, k = pygame.K_SPACE, 1 / 60, 800, 6.3
fault = sys.argv[1]
x, y, vx, vy, unspent, mean = 20.0, 200.0, 0.0, 0.0, 0.0, STEP
ball, ball_speed = -200.0, 300
jump_pressed = False
rect = pygame.Rect(20, 0, 12, 16)


def update(dt: float) -> None:
    global x, y, vx, vy, ball, ball_speed, jump_pressed
    runs = pygame.key.get_pressed()[pygame.K_RIGHT]
    vy = -360 if jump_pressed and y == 200 else vy
    jump_pressed = False
    if fault == "euler":
        y, vy = y + vy * dt, vy + gravity * dt  # euler
    elif fault == "semi-implicit":
        y, vy = y + (vy + gravity * dt) * dt, vy + gravity * dt  # semi-implicit
    else:
        y, vy = y + (vy + gravity * dt / 2) * dt, vy + gravity * dt
    y, vy = (y, vy) if y < 200 else (200, 0)
    vx = (300 if runs else vx) if fault == "damping" else 100 * runs
    ball += ball_speed * dt
    ball_speed = -300 if abs(x - 60) < 8 and abs(ball - y + 10) < 10 else ball_speed
    if fault == "truncation":
        rect.x += int(vx * dt)  # truncation
        return
    if fault == "damping" and not runs:
        x, vx = x + vx * dt, vx * math.exp(-k * STEP)  # damping
    else:
        x += vx * dt * (1 - 2 * dt * (fault == "other"))
    rect.x = round(x)


pygame.display.init()
screen = pygame.display.set_mode((1200, 240))
last = time.perf_counter()
while True:
    for event in pygame.event.get():
        jump_pressed |= fault != "lost-tap" and event.type == pygame.KEYDOWN and event.key == JUMP_KEY
        pass  # lost-tap
    jump_pressed |= fault == "lost-tap" and pygame.key.get_pressed()[JUMP_KEY]
    now = time.perf_counter()
    dt = now - last
    if fault == "smoothed" and dt < 1:
        dt = mean = mean + (dt - mean) * min(1, 4 * mean)  # smoothed
    if fault == "no-stall-rule":
        pass  # no-stall-rule
    elif dt > 1:
        dt = 0
    if fault == "per-frame":
        update(STEP)  # per-frame
    elif fault == "clamped":
        update(min(dt, 2 * STEP))  # clamped
    else:
        update(dt)  # other, tunnelling
    last = now
    screen.fill(0)
    screen.fill((255, 255, 255), (rect.x, round(y) - 16, 12, 16))
    if fault == "tunnelling":
        screen.fill((255, 255, 0), (64, round(ball), 4, 4))
    pygame.display.flip()
