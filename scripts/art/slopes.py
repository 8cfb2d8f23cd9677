"""Slope tiles: the rock's courses and moss, laid along a diagonal."""

from .paint import Canvas
from .rock import BOTTOM, LEFT, MOSS, RIGHT, SIZE, STONEWORK, TOP, Stone, cobble, course, rim, rock_tile

TALL_SIDE, UNDERSIDE = 1, 2
TONES = ("ssss", "ppps", "mldp")
# Cobbles stay upright, so a slope needs shorter ones than a floor. These are its deep, inner and
# outer courses by variant, with depths measured straight down from the surface at each one's middle.
COBBLES: tuple[tuple[tuple[Stone, ...], ...], ...] = (
    (((3, 5, 15, 3),), ((9, 5, 15, 3),), ((6, 4, 16, 2),)),
    (((1, 6, 10, 4), (9, 6, 10, 4)), ((0, 5, 10, 4), (6, 5, 11, 3), (11, 5, 10, 4)), ((2, 7, 11, 4), (10, 5, 10, 3))),
    (
        ((0, 6, 3, 6), (6, 5, 4, 5), (11, 5, 3, 6)),
        ((0, 5, 4, 5), (5, 6, 3, 6), (11, 5, 4, 5)),
        ((0, 5, 3, 6), (5, 5, 4, 5), (10, 6, 3, 6)),
    ),
)


def surface(x: int, rising: bool) -> int:
    """The first row of rock in a column."""
    return SIZE - 1 - x if rising else x


def stones(rising: bool, variant: int, stonework: str) -> Canvas:
    """The stones under a slope's surface, which reach into the cell below."""
    band = Canvas(SIZE, 2 * SIZE)
    if stonework == "cobbles":
        for courses, tones in zip(COBBLES, TONES):
            for start, length, depth, thickness in courses[variant]:
                cobble(band, start, surface(start + length // 2 - 1, rising) + depth, length - 1, thickness, tones)
        return band
    # Dressed stone is cut to the slope. A row of it is repeated, as a diagonal band looks thinner.
    floor = rock_tile(TOP, variant, stonework)
    rows = (0, 1, 2, 3, 4, 4, 5, 6, 7, 8, 9, 9, 10, 11)
    for x in range(SIZE):
        for depth, row in enumerate(rows):
            band.put(x, surface(x, rising) + depth, floor.pixels[x, row])
    return band


def slope_tile(rising: bool, mask: int, variant: int, stonework: str) -> Canvas:
    """The slope whose exposed sides, besides its surface, are the bits of mask."""
    tile = Canvas(SIZE, SIZE)
    for x, y in tile.points():
        tile.put(x, y, "n")
    tile.paste(stones(rising, variant, stonework))
    for bit, side in ((UNDERSIDE, BOTTOM), (TALL_SIDE, RIGHT if rising else LEFT)):
        if mask & bit:
            course(tile, side, STONEWORK[stonework][2][variant], "ddpd" if side == BOTTOM else "mldp", stonework == "cobbles")
            rim(tile, side)
    for x in range(SIZE):
        top = surface(x, rising)
        for y in range(top):
            del tile.pixels[x, y]
    return tile.paste(moss(rising, variant))


def moss(rising: bool, variant: int) -> Canvas:
    """The moss on a slope, which also reaches into the cell below."""
    band = Canvas(SIZE, 2 * SIZE)
    for x in range(SIZE):
        depth = int(MOSS[variant][x]) + 1
        for y in range(depth + 1):
            ink = "M" if y < 2 else "s" if y == depth else "i" if y == depth - 1 and y > 2 else "t"
            band.put(x, surface(x, rising) + y, ink)
    return band


def slope_row(rising: bool, stonework: str) -> list[Canvas]:
    """For each variant, the four masks and then what goes over the rock below."""
    row = []
    for variant in range(3):
        row += [slope_tile(rising, mask, variant, stonework) for mask in range(4)]
        band = stones(rising, variant, stonework).paste(moss(rising, variant))
        row.append(Canvas(SIZE, SIZE).paste(band, 0, -SIZE))
    return row
