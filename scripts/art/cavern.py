"""The two parallax layers of cavern rock."""

from math import exp
from random import Random

from .noise import HEIGHT, WIDTH, Noise
from .paint import Canvas, colour

Shape = set[tuple[int, int]]

# Centre, height of the tip and half width at the root.
FAR_SPIRES = (
    (28, 132, 24), (48, 170, 20), (204, 158, 24), (222, 192, 18), (362, 178, 22), (446, 166, 20),
)  # fmt: skip


def spire(seed: int, centre: int, root: int, tip: int, half: float) -> Shape:
    """A knobbly cone, from a root of the given half width up or down to its tip."""
    left, right, lean = Noise(seed, 70), Noise(seed + 1, 70), Noise(seed + 2, 12)
    shape: Shape = set()
    for y in range(min(root, tip), max(root, tip) + 1):
        t = (y - tip) / (root - tip)
        width = 0.6 + half * (0.5 * t**0.7 + 0.5 * t**3)
        rough = min(2.2, width * 0.25)
        middle = centre + lean(y) * half * 0.12
        start, end = middle - width + left(y) * rough, middle + width + right(y) * rough
        shape.update((x % WIDTH, y) for x in range(round(start), round(end) + 1))
    return shape


def pillar(seed: int, centre: int, waist: int, half: float, flare: float) -> Shape:
    """A column from roof to floor that spreads into a vault above its waist."""
    shape: Shape = set()
    left, right, lean = Noise(seed, 48), Noise(seed + 1, 48), Noise(seed + 2, 8)
    for y in range(HEIGHT):
        t = (waist - y) / waist if y < waist else (y - waist) / (HEIGHT - waist) * 0.88
        width = half + flare * (0.25 * t**1.6 + 0.75 * t**5)
        middle, rough = centre + 5 * lean(y), 1.5 + width * 0.08
        start, end = middle - width + left(y) * rough, middle + width + right(y) * rough
        shape.update((x % WIDTH, y) for x in range(round(start), round(end) + 1))
    return shape


def fringe(seed: int, roof: bool, depth: int, teeth: int, length: int) -> Shape:
    """A rough roof or floor, set with stalactites or stalagmites."""
    broad, fine, rng = Noise(seed, 9), Noise(seed + 1, 50), Random(seed)
    edge = [round(depth * (1 + 0.5 * broad(x)) + 3 * fine(x)) for x in range(WIDTH)]
    shape = {(x, y) for x in range(WIDTH) for y in range(edge[x])}
    for tooth in range(teeth):
        x = int((tooth + rng.random()) * WIDTH / teeth)
        reach = 6 + int(length * rng.random() ** 2.5)
        shape |= spire(seed + tooth, x, edge[x] - 6, edge[x] + reach, 3.5 + reach * 0.17)
    return shape if roof else {(x, HEIGHT - 1 - y) for x, y in shape}


def arch(seed: int, centre: int, crown: int, half: int) -> Shape:
    """A pointed natural arch that stands on the bottom of the screen."""
    rough = Noise(seed, 90)
    shape: Shape = set()
    for y in range(crown, HEIGHT):
        outer = half * (1 - exp(-(y - crown) / 30)) ** 0.75 + (y - crown) * 0.1
        inner = half * 0.72 * (1 - exp(-max(0, y - crown - 17) / 20)) ** 0.6
        for dx in range(-2 * half, 2 * half):
            wobble = 1.6 * rough(y + (200 if dx > 0 else 0))
            if (inner + wobble * (inner > 0)) <= abs(dx) <= outer - wobble:
                shape.add(((centre + dx + (y - crown) // 9) % WIDTH, y))
    return shape


def carve(canvas: Canvas, shape: Shape, seed: int, tones: tuple[str, str, str]) -> None:
    """Paint rock with a rim, a broken lit face on its right and faint slanting strata."""
    rim, face, body = map(colour, tones)
    strata, flutes = Noise(seed, 80), Noise(seed + 1, 160)
    for x, y in shape:
        reach = 6 + 3 * strata(y) + 3 * flutes(x + y // 14)
        if ((x + 1) % WIDTH, y) not in shape:
            ink = rim
        elif ((x - 1) % WIDTH, y) not in shape or ((x + int(reach)) % WIDTH, y) not in shape:
            ink = face
        elif strata(y * 1.7 + x * 0.9 + 3 * flutes(x)) > 0.8 and flutes(x * 0.3 + y * 0.2) > 0:
            ink = face
        else:
            ink = body
        canvas.put(x, y, ink)


def far_layer() -> Canvas:
    """Hazy spires, an arch and long stalactites."""
    canvas = Canvas(WIDTH, HEIGHT)
    shape = fringe(100, True, 24, 26, 62) | fringe(140, False, 20, 30, 34)
    shape |= arch(7, 128, 138, 36) | pillar(60, 404, 128, 5, 40)
    shape |= spire(190, 127, 152, 104, 11) | spire(194, 144, 154, 128, 6)
    for i, (x, tip, half) in enumerate(FAR_SPIRES):
        shape |= spire(200 + 3 * i, x, HEIGHT, tip, half)
    carve(canvas, shape, 9, ("pdd", "p", "sppp"))
    return canvas


def near_layer() -> Canvas:
    """The mouth of the cavern: great pillars, roof and floor."""
    canvas = Canvas(WIDTH, HEIGHT)
    shape = fringe(300, True, 15, 34, 44) | fringe(360, False, 13, 28, 30)
    shape |= pillar(70, 2, 150, 17, 84) | pillar(80, 186, 132, 7, 56)
    for i, (x, root, tip, half) in enumerate(((52, 0, 96, 15), (222, 0, 72, 12), (436, 0, 88, 14))):
        shape |= spire(400 + 3 * i, x, root, tip, half)
    for i, (x, tip, half) in enumerate(((58, 204, 14), (158, 214, 12), (428, 196, 16))):
        shape |= spire(420 + 3 * i, x, HEIGHT, tip, half)
    carve(canvas, shape, 11, ("ppd", "ssp", "s"))
    return canvas
