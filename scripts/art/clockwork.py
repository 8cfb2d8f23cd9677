"""Night's two parallax layers: clock towers, and the great wheels that drive them."""

from math import atan2, cos, hypot, sin, tau
from random import Random

from .cavern import Shape
from .noise import HEIGHT, WIDTH
from .paint import Canvas, rgb
from .ruins import block, ground, silhouette

# Centre, height of the eaves and half width.
TOWERS = ((40, 150, 11), (74, 186, 8), (150, 118, 14), (186, 176, 9), (232, 200, 12), (356, 188, 9), (410, 140, 12),
          (446, 196, 10))  # fmt: skip


def tower(centre: int, eaves: int, half: int) -> Shape:
    """A shaft under a belfry and a spire."""
    shape = block(centre - half, eaves, 2 * half + 1, HEIGHT) | block(centre - half - 2, eaves, 2 * half + 5, 3)
    shape |= block(centre - half - 1, eaves + 2 * half + 4, 2 * half + 3, 2)
    for up in range(3 * half):
        width = round(half * (1 - up / (3 * half)) ** 1.6)
        shape |= block(centre - width, eaves - 1 - up, 2 * width + 1, 1)
    return shape


def dial(canvas: Canvas, cx: int, cy: int, radius: float, turn: float) -> None:
    """A dimly lit clock face. No two agree."""
    for x in range(cx - 12, cx + 13):
        for y in range(cy - 12, cy + 13):
            if hypot(x - cx, y - cy) < radius:
                canvas.put(x, y, rgb("5d6a62" if hypot(x - cx, y - cy) < radius - 1.2 else "35485a"))
    for angle, length in ((turn * tau, radius - 2), (turn * tau * 7, radius * 0.5)):
        for step in range(round(length) + 1):
            canvas.put(cx + round(step * sin(angle)), cy - round(step * cos(angle)), rgb("131f35"))


def wheel(cx: int, cy: int, radius: int, teeth: int) -> Shape:
    """A toothed wheel with six spokes."""
    shape: Shape = set()
    for x in range(cx - radius - 8, cx + radius + 8):
        for y in range(max(0, cy - radius - 8), min(HEIGHT, cy + radius + 8)):
            reach, turn = hypot(x - cx, y - cy), atan2(y - cy, x - cx) / tau
            tooth = abs(turn * teeth % 1 - 0.5) < 0.3 - (reach - radius) * 0.025
            spoke = abs((turn * 6 + 0.2) % 1 - 0.5) * tau / 6 * reach < 1.5 + radius / 24
            if 3 < reach < radius + 6 * tooth and (reach > radius * 0.78 or reach < radius * 0.22 or spoke):
                shape.add((x % WIDTH, y))
    return shape


def far_layer() -> Canvas:
    """A town of towers, with a few lights still on."""
    canvas, rng, shape = Canvas(WIDTH, HEIGHT), Random(4), ground(7, 40)
    for x in range(0, WIDTH, 16):
        shape |= block(x, 212 + rng.randrange(18), 12 + rng.randrange(8), HEIGHT)
    for centre, eaves, half in TOWERS:
        shape |= tower(centre, eaves, half)
    silhouette(canvas, shape, rgb("28425e"), rgb("131f35"))
    for centre, eaves, half in TOWERS:
        if half > 10:
            dial(canvas, centre, eaves + half + 3, half - 2.5, rng.random())
    for _ in range(46):
        x, y = rng.randrange(WIDTH - 2), rng.randrange(190, 250)
        if block(x - 2, y - 3, 5, 6) <= shape:
            for dy in range(2):
                canvas.put(x, y + dy, rgb("6b6048"))
    return canvas


def near_layer() -> Canvas:
    """Wheels that rise from the floor and hang from the roof."""
    canvas = Canvas(WIDTH, HEIGHT)
    shape = ground(9, 12) | wheel(60, 250, 58, 20) | wheel(146, 266, 28, 10) | wheel(372, 6, 50, 18)
    shape |= wheel(448, 24, 24, 9) | wheel(330, 272, 36, 13) | block(446, 0, 4, 20)
    silhouette(canvas, shape, rgb("1c2c42"), rgb("0d1524"))
    return canvas
