"""A pygame game for engines.sh. Space jumps 90 px, unless its argument is `euler`. With `ball`, a
circle, which SDL never sees drawn, goes a step a frame. With `small`, all is drawn small and enlarged."""

import sys

import pygame

words = sys.argv[1:]
pygame.init()
window = pygame.display.set_mode((640, 480) if "small" in words else (320, 240))
canvas = pygame.Surface((320, 240)) if "small" in words else window
hero = pygame.Surface((16, 16), pygame.SRCALPHA)
hero.fill((200, 200, 40, 200))
font = pygame.font.Font(None, 16)
clock = pygame.time.Clock()
x, y, vy, ball = 60.0, 200.0, 0.0, 10.0
while True:
    dt = clock.tick(100) / 1000
    dt = 0 if dt > 1 else dt
    for event in pygame.event.get():
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE and y == 200:
            vy = -360
    x += 180 * dt * pygame.key.get_pressed()[pygame.K_RIGHT]
    y = min(200, y + (vy + (0 if "euler" in words else 360 * dt)) * dt)
    vy = 0 if y == 200 else vy + 720 * dt
    ball += 0.5 if "ball" in words else 30 * dt
    canvas.fill("white")
    canvas.blit(font.render(f"fps {clock.get_fps():.1f}", True, "blue"), (4, 4))
    pygame.draw.circle(canvas, "black", (ball, 40), 5)
    canvas.blit(hero, (round(x), round(y)))
    if canvas is not window:
        window.blit(pygame.transform.scale(canvas, window.get_size()), (0, 0))
    pygame.display.flip()
