"""Twilight's two parallax layers: a broken aqueduct, and the pines that have grown round it."""

from math import hypot
from random import Random

from .cavern import Shape
from .noise import HEIGHT, WIDTH, Noise
from .paint import Canvas, Colour, rgb


def block(left: int, top: int, width: int, height: int) -> Shape:
    """A rectangle that wraps round the screen."""
    return {(x % WIDTH, y) for x in range(left, left + width) for y in range(top, top + height)}


def pine(seed: int, centre: int, tip: int, spread: float) -> Shape:
    """A conifer in drooping tiers, down to the bottom of the screen."""
    rng, shape = Random(seed), block(centre - 1, tip + 8, 3, HEIGHT)
    tier = max(7, round(spread * 46))
    for y in range(tip, HEIGHT):
        down = y - tip
        half = spread * down**0.93 * (0.5 + 0.5 * (down % tier) / tier)
        shape |= block(round(centre - half - rng.random() * 1.5), y, round(2 * half + rng.random() * 3) + 1, 1)
    return shape


def aqueduct(left: int, bays: int, top: int, span: int) -> Shape:
    """Round arches under a deck, which has crumbled at both ends."""
    shape, rough = block(left, top, bays * span + 6, HEIGHT - top), Noise(left, 120)
    for bay in range(bays):
        middle, radius = left + bay * span + span / 2 + 2.5, span / 2 - 3
        for x in range(left + bay * span, left + (bay + 1) * span + 6):
            spring = top + 9 + radius
            shape -= {(x % WIDTH, y) for y in range(top, HEIGHT) if hypot(x - middle, max(0, spring - y)) < radius}
    for x in range(left, left + bays * span + 6):
        inset = min(x - left, left + bays * span + 5 - x)
        lost = max(0, 20 - inset) * (1 + 0.4 * rough(x)) + (2 if rough(x * 0.6) > 0.35 else 0)
        shape -= block(x, top, 1, round(lost))
    return shape


def ground(seed: int, depth: int) -> Shape:
    """A rolling floor."""
    broad = Noise(seed, 8)
    return {(x, y) for x in range(WIDTH) for y in range(HEIGHT - round(depth * (1 + 0.35 * broad(x))), HEIGHT)}


def silhouette(canvas: Canvas, shape: Shape, rim: Colour, body: Colour) -> None:
    """Paint a flat shape that the sky lights from above and from the right."""
    for x, y in shape:
        canvas.put(x, y, body if ((x + 1) % WIDTH, y) in shape and (x, y - 1) in shape else rim)


def far_layer() -> Canvas:
    """The aqueduct, above a wood."""
    canvas, rng = Canvas(WIDTH, HEIGHT), Random(2)
    silhouette(canvas, aqueduct(20, 6, 146, 30) | aqueduct(372, 2, 146, 30), rgb("494a80"), rgb("2d3262"))
    wood = ground(3, 34)
    for x in range(0, WIDTH, 11):
        wood |= pine(x, x + rng.randrange(8), 196 + rng.randrange(30), 0.26)
    silhouette(canvas, wood, rgb("2f3566"), rgb("232853"))
    return canvas


def near_layer() -> Canvas:
    """Tall pines."""
    canvas, shape = Canvas(WIDTH, HEIGHT), ground(5, 14)
    for x, tip in ((14, 40), (52, 118), (196, 150), (228, 92), (400, 168), (452, 128)):
        shape |= pine(x, x, tip, 0.25)
    silhouette(canvas, shape, rgb("242950"), rgb("181b3b"))
    return canvas
