"""The window icon and the logo."""

from math import hypot

from .grids import load_grids
from .hero import hero_frames
from .paint import Canvas, dither
from .rock import LEFT, RIGHT, TOP, rock_tile

BASELINE = 24
# Each letter of the logo with the space before it.
LETTERS = (("E", 0), ("v", 0), ("e", 0), ("n", 2), ("f", 1), ("a", -1), ("l", 1), ("l", 1))
LOGO_ROWS = "ggggggggggggggggeeeeeeeeeooooo"
TOP_OF_JUMP = 11


def icon() -> Canvas:
    """The hero at the top of a dotted arc, at 32 x 32."""
    canvas = Canvas(32, 32)
    for x, y in canvas.points():
        sun = hypot(x - 17, y - 31)
        band = int(y / 8.5 + max(0, 1.8 - sun / 9) + dither(x, y) * 0.4)
        canvas.put(x, y, "g" if sun < 4.6 else "ppdvoe"[max(0, min(5, band))])
    canvas.put(4, 5, "m")
    canvas.put(28, 3, "m")
    canvas.paste(rock_tile(TOP | RIGHT, 0, "cobbles"), -8, 27).paste(rock_tile(TOP | LEFT, 1, "cobbles"), 27, 27)
    for x, y in ((2, 24), (3, 21), (5, 18), (26, 18), (28, 21), (29, 24), (23, 15)):
        canvas.put(x, y, "c")
    canvas.paste(hero_frames()[TOP_OF_JUMP], 4, -5)
    for x, y in canvas.points():
        if min(x, 31 - x) + min(y, 31 - y) < 2:
            del canvas.pixels[x, y]
    return canvas


def logo() -> Canvas:
    """The title, in gold that sets into ember, with a bevel and an outline."""
    grids = load_grids("logo")
    ink: set[tuple[int, int]] = set()
    pen = 0
    for letter, space in LETTERS:
        grid = grids[letter]
        pen += space
        top = max(0, BASELINE - len(grid))
        for y, row in enumerate(grid):
            ink.update((pen + x, top + y) for x, pixel in enumerate(row) if pixel == "#")
        pen += len(grid[0])
    canvas = Canvas(pen + 2, len(LOGO_ROWS) + 4)
    for x, y in ink:
        canvas.put(x + 1, y + 2, "v")
        canvas.put(x + 1, y + 3, "d")
    for x, y in sorted(ink):
        tone = LOGO_ROWS[y - 2 if y == 17 else y + 2 if y == 14 else y]
        lit = (x, y - 1) not in ink
        canvas.put(x + 1, y + 1, {"g": "c", "e": "g", "o": "e"}[tone] if lit else tone)
    return canvas.outlined()
