"""Rock tiles: courses of cobbles along each exposed side, fading to night."""

from .paint import PALETTE, Canvas

SIZE = 16
TOP, RIGHT, BOTTOM, LEFT = 1, 2, 4, 8
CORNERS = (
    (TOP | LEFT, 0, 0),
    (TOP | RIGHT, 15, 0),
    (BOTTOM | RIGHT, 15, 15),
    (BOTTOM | LEFT, 0, 15),
)

# Stones as (start along the side, length, depth of the outer face, thickness), by variant.
# The outer course ends at the tile's ends, and the stone of the inner course that
# straddles them is the same in every variant, so that any two tiles join.
Stone = tuple[int, int, int, int]
OUTER: tuple[tuple[Stone, ...], ...] = (
    ((0, 9, 0, 6), (9, 7, 0, 4)),
    ((0, 5, 0, 4), (5, 6, 0, 6), (11, 5, 0, 5)),
    ((0, 6, 0, 5), (6, 10, 0, 6)),
)
INNER: tuple[tuple[Stone, ...], ...] = (((7, 6, 5, 4),), ((3, 5, 6, 3),), ((3, 7, 6, 4),))
STRADDLING: tuple[Stone, ...] = ((-3, 6, 5, 4), (13, 6, 5, 4))
DEEP: tuple[tuple[Stone, ...], ...] = (((2, 5, 9, 3),), ((8, 5, 9, 3),), ((11, 4, 10, 2),))
# Each kind of stonework has its deep, inner and outer courses. Ashlar is long squared blocks, and
# columns are narrow prisms that stand on end.
Course = tuple[tuple[Stone, ...], ...]
STONEWORK: dict[str, tuple[Course, Course, Course]] = {
    "cobbles": (DEEP, tuple(stones + STRADDLING for stones in INNER), OUTER),
    "ashlar": (
        (((0, 8, 9, 3),), ((8, 8, 9, 3),), ()),
        (((-8, 16, 5, 3), (8, 16, 5, 3)),) * 3,
        (((0, 16, 0, 4),), ((0, 8, 0, 4), (8, 8, 0, 4)), ((0, 16, 0, 4),)),
    ),
    "columns": (
        ((), (), ()),
        (((2, 4, 6, 6), (10, 4, 6, 4)), ((6, 4, 7, 5),), ((2, 4, 6, 3), (10, 4, 7, 6))),
        (
            ((0, 4, 0, 7), (4, 4, 0, 4), (8, 4, 0, 6), (12, 4, 0, 8)),
            ((0, 4, 0, 5), (4, 4, 0, 8), (8, 4, 0, 6), (12, 4, 0, 4)),
            ((0, 4, 0, 6), (4, 4, 0, 5), (8, 4, 0, 9), (12, 4, 0, 6)),
        ),
    ),
}
# Stones deep in the rock, as (left, top, width, height).
BURIED: tuple[tuple[Stone, ...], ...] = ((), ((2, 3, 7, 5), (8, 7, 5, 4)), ((8, 11, 5, 4),))
# The depth of the moss in each column.
MOSS = ("3344322233454333", "3322345432223443", "3455433223332233")


def place(side: int, along: int, depth: int) -> tuple[int, int]:
    """The pixel at a distance along a side and a depth in from it."""
    across = depth if side in (TOP, LEFT) else SIZE - 1 - depth
    return (along, across) if side in (TOP, BOTTOM) else (across, along)


def cobble(tile: Canvas, left: int, top: int, width: int, height: int, tones: str, rounded: bool = True) -> None:
    """A stone in a night bed. The tones are its glint, lit face, body and shade."""
    stone = Canvas(width + 2, height + 2)
    for y in range(height):
        for x in range(width):
            if rounded and x in (0, width - 1) and y in (0, height - 1) and min(width, height) > 2:
                continue
            if y == height - 1 or (x == width - 1 and y > 1) or (rounded and x + y >= width + height - 4 > 3):
                tone = 3
            elif y == 0 and x < 3:
                tone = 0
            else:
                tone = 1 if y == 0 or x == 0 or x + y < 4 else 2
            stone.put(x + 1, y + 1, tones[tone])
    tile.paste(stone.outlined(), left - 1, top - 1)


def course(tile: Canvas, side: int, stones: tuple[Stone, ...], tones: str, rounded: bool) -> None:
    """Lay stones along one side; on top they sit lower, under the moss."""
    for start, length, depth, thickness in stones:
        depth += 3 if side == TOP else 0
        x0, y0 = place(side, start, depth)
        x1, y1 = place(side, start + length - 2, depth + thickness - 1)
        cobble(tile, min(x0, x1), min(y0, y1), abs(x1 - x0) + 1, abs(y1 - y0) + 1, tones, rounded)


def rim(tile: Canvas, side: int) -> None:
    """Light the outermost pixels, so that the solid edge is one unbroken line."""
    for along in range(SIZE):
        at = place(side, along, 0)
        joint = tile.pixels[at] == PALETTE["n"]
        tile.put(*at, "p" if joint else "v" if side == BOTTOM else "l")


def moss(tile: Canvas, mask: int, variant: int) -> None:
    """Drape moss over the top, and further down at exposed corners."""
    for x in range(SIZE):
        depth = int(MOSS[variant][x])
        inset = min(x if mask & LEFT else SIZE, SIZE - 1 - x if mask & RIGHT else SIZE)
        depth = max(depth, 6 - inset)
        for y in range(depth):
            lit = y == 0 or (y == 1 and (depth > 3 or inset < 2))
            tile.put(x, y, "M" if lit else "i" if y == depth - 1 and y > 1 else "t")
        tile.put(x, depth, "i" if depth == 2 else "s")


def rock_tile(mask: int, variant: int, stonework: str) -> Canvas:
    """The tile whose exposed sides are the bits of mask."""
    tile = Canvas(SIZE, SIZE)
    for x, y in tile.points():
        tile.put(x, y, "n")
    if mask == 0:
        for left, top, width, height in BURIED[variant]:
            cobble(tile, left, top, width, height, "sssn", stonework == "cobbles")
    sides = [side for side in (BOTTOM, LEFT, RIGHT, TOP) if mask & side]
    for stones, tones in zip(STONEWORK[stonework], ("ssss", "ppps", "mldp")):
        for side in sides:
            lit = "ddpd" if tones == "mldp" and side == BOTTOM else tones
            course(tile, side, stones[(variant + side.bit_length()) % 3], lit, stonework == "cobbles")
    for side in sides:
        if side != TOP:
            rim(tile, side)
    if mask & TOP:
        moss(tile, mask, variant)
    for both, x, y in CORNERS:
        if mask & both == both:
            for at in ((x, y), (abs(x - 1), y), (x, abs(y - 1))):
                del tile.pixels[at]
            tile.put(abs(x - 1), abs(y - 1), "M" if both & TOP else "d")
    return tile


def inner_corners() -> list[Canvas]:
    """Overlays that carry the cobbles round a hollow corner, clockwise from top left."""
    overlays = []
    for both, x, y in CORNERS:
        tile = Canvas(SIZE, SIZE)
        cobble(tile, 9 if x else 3, 9 if y else 5, 4, 4, "ppps")
        cobble(tile, 11 if x else 0, 11 if y else 0, 5, 5, "lldp" if both & TOP else "lddp")
        if both & TOP:
            for dx, dy, ink in ((0, 0, "t"), (1, 0, "t"), (0, 1, "t"), (1, 1, "i"), (0, 2, "i")):
                tile.put(abs(x - dx), dy, ink)
        overlays.append(tile)
    return overlays
