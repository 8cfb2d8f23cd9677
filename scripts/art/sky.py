"""The sky: bands of light, stars, clouds and ridges. The game draws the sun between the last two."""

from math import exp, hypot, pow
from random import Random

from .noise import HEIGHT, WIDTH, Noise, offset
from .paint import Canvas, Colour, dither

SUN_X, SUN_Y = 298, 174
HORIZON = 182
# Centre x, y, half length and thickness.
CLOUDS = (
    (70, 84, 62, 6), (118, 94, 44, 3), (236, 104, 58, 6), (392, 72, 52, 5), (352, 126, 66, 6),
    (424, 136, 44, 3), (150, 140, 64, 5), (262, 155, 44, 3), (342, 162, 30, 2), (28, 154, 46, 3),
)  # fmt: skip
# Mean height, relief and place on the ramp, from far to near.
RIDGES = ((180, 17, 7), (197, 16, 5), (216, 17, 4), (242, 15, 3))

Levels = dict[tuple[int, int], int]


def brightness(x: int, y: int, glow: float) -> float:
    """How far along the ramp the open sky is."""
    dx = offset(x, SUN_X)
    wide = exp(-hypot(dx / 170, (y - HORIZON) / 62) ** 2)
    close = exp(-hypot(dx / 52, (y - SUN_Y - 3) / 24) ** 1.5)
    return 0.8 + 6.4 * pow(min(1, y / HORIZON), 0.72) + glow * (2.5 * wide + 4.2 * close)


def add_clouds(levels: Levels, glow: float) -> None:
    """Thin clouds, dark above and lit from beneath."""
    lumps, belly = Noise(3, 60), Noise(4, 22)
    for cx, cy, half, thickness in CLOUDS:
        for x in range(cx - half, cx + half):
            body = 1 - abs((x - cx) / half) ** 1.4
            top = cy - round(body * thickness * (1 + 0.45 * lumps(x + cy * 7)))
            bottom = cy + round(body * (1 + belly(x + cy * 5)))
            for y in range(top, bottom + 1):
                lit = y >= bottom - (body > 0.55)
                levels[x % WIDTH, y] = min(13, int(brightness(x, cy, glow)) + (2 if lit else 1))


def ridges(ramp: list[Colour], glow: float) -> Canvas:
    """Four ranges, each darker than the last, with mist at their feet."""
    canvas = Canvas(WIDTH, HEIGHT)
    for i, (base, relief, level) in enumerate(RIDGES):
        broad, fine, grain = Noise(20 + i, 11), Noise(30 + i, 37), Noise(40 + i, 120)
        for x in range(WIDTH):
            near_sun = exp(-((offset(x, SUN_X) / 48) ** 2))
            crest = base + (relief * broad(x) + 4 * fine(x)) * (1 - 0.85 * near_sun) + grain(x)
            for y in range(round(crest), HEIGHT):
                warmth = glow * 3.2 * exp(-hypot(offset(x, SUN_X) / 95, (y - HORIZON) / 48) ** 2)
                mist = min(1, max(0, (y - base - 2) / 18))
                canvas.put(x, y, ramp[int(level - 0.6 + warmth + mist + dither(x, y) * 0.4)])
    return canvas


def sky(ramp: list[Colour], glow: float, stars: int) -> Canvas:
    """The open sky in one ramp of colours. The more stars there are, the lower they come."""
    canvas = Canvas(WIDTH, HEIGHT)
    levels = {(x, y): min(13, int(brightness(x, y, glow) + dither(x, y) * 0.3)) for x, y in canvas.points()}
    add_clouds(levels, glow)
    for (x, y), level in levels.items():
        canvas.put(x, y, ramp[level])
    rng = Random(5)
    for star in range(stars):
        x, y = rng.randrange(2, WIDTH - 2), rng.randrange(8, min(170, 80 + stars // 3))
        if levels[x, y] < 5 + stars // 120:
            canvas.put(x, y, "m" if star % 6 == 0 else "l" if star % 2 else "lp")
    return canvas
