"""Lay out the tile sheet: 16 columns and 12 rows of 16 x 16 cells."""

from .effects import exit_door, glow, saw
from .hours import Hour
from .paint import Canvas, faded, sprite
from .rock import SIZE, inner_corners, rock_tile
from .slopes import slope_row

HANG, CENTRE, STAND = 0, 1, 2
PANE_ALPHA, MARK_ALPHA = 72, 165
ENDS = ((True, True), (True, False), (False, False), (False, True))


def cell(source: str, name: str, anchor: int = CENTRE) -> Canvas:
    """A grid centred across a cell, at its top, middle or bottom."""
    art = sprite(source, name)
    left, top = (SIZE - art.width) // 2, (SIZE - art.height) * anchor // 2
    return Canvas(SIZE, SIZE).paste(art, left, top)


def platforms(middle: Canvas, left_end: Canvas) -> list[Canvas]:
    """A platform's single piece, left end, middle and right end."""
    pieces = []
    for left, right in ENDS:
        piece = Canvas(SIZE, SIZE).paste(middle)
        if left:
            piece.paste(left_end)
        if right:
            piece.paste(left_end.mirrored())
        pieces.append(piece)
    return pieces


def fixtures(hour: Hour) -> list[Canvas]:
    """Row 3: inner corners, planks, spikes, rails and the spring."""
    bracket = Canvas(SIZE, SIZE).paste(sprite("props", "bracket"), 0, 4)
    spikes = cell("props", "spikes", STAND)
    rail = cell("props", "rail")
    return [
        *(corner.swapped(hour.recolours) for corner in inner_corners()),
        *platforms(cell("props", "plank", HANG), bracket),
        spikes,
        spikes.flipped(),
        rail,
        rail.moved(lambda x, y: (y, x)),
        *(cell("props", f"spring{pose}", STAND).outlined() for pose in ("", "-low", "-high")),
    ]


def beat_block(emblem: str, solid: str, flash: str, dim: str, bright: str) -> list[Canvas]:
    """A beat block solid, flashing, absent and about to appear."""
    mark = cell("props", emblem)
    block = cell("props", "beat").paste(mark.recoloured("c", "l"), 0, 1).paste(mark)
    # A translucent dark pane keeps the outline visible against the sunset.
    outline = cell("props", "beat").recoloured("cblp", "nnnn", PANE_ALPHA)
    outline.paste(cell("props", "beat-outline")).paste(mark)
    return [
        block.recoloured("cblp", solid),
        block.recoloured("cblp", flash).paste(mark.recoloured("c", solid[1])),
        outline.recoloured("bc", dim),
        outline.recoloured("bc", bright),
    ]


def blocks() -> list[Canvas]:
    """Row 4: crumbling blocks, beat blocks and the moving platform."""
    gone = Canvas(SIZE, SIZE)
    for step in range(0, SIZE, 3):
        for x, y in ((step, 0), (step, SIZE - 1), (0, step), (SIZE - 1, step)):
            gone.put(x, y, faded("e", 150))
    return [
        *(cell("props", f"crumble{stage}") for stage in range(3)),
        gone,
        *beat_block("circle", "cblp", "ccbl", "ll", "cb"),
        *beat_block("diamond", "govp", "ccov", "ov", "go"),
        *platforms(cell("props", "slab"), Canvas(SIZE, SIZE).paste(sprite("props", "slab-end"))),
    ]


def actors() -> list[Canvas]:
    """Row 5: the crystal, the bomb and the saw."""
    bombs = ("bomb", "bomb-lit0", "bomb-lit1", "bomb-spent")
    return [
        *(cell("props", f"crystal{frame}").outlined() for frame in range(6)),
        *(cell("props", name, STAND).outlined() for name in bombs),
        *(saw(frame) for frame in range(4)),
    ]


def scenery() -> list[Canvas]:
    """Row 6: what stands on floors, then what hangs from ceilings."""
    standing = "grass0 grass1 grass2 grass3 mushroom0 mushroom1 pebbles fern"
    hanging = "vine0 vine1 root stalactite0 stalactite1 glow-worms lantern0 lantern1"
    return [
        *(cell("decor", name, STAND) for name in standing.split()),
        *(cell("decor", name, HANG) for name in hanging.split()),
    ]


def markers() -> list[Canvas]:
    """The rest of row 7: each kind of field's mark, and the checkpoint."""
    marks = zip("higher lower faster slower coarse".split(), "ebgMo")
    return [
        *(cell("decor", name).recoloured("c", letter, MARK_ALPHA) for name, letter in marks),
        *(cell("decor", name, STAND).outlined() for name in ("post", "post-lit")),
    ]


def tile_sheet(hour: Hour) -> Canvas:
    """The whole sheet, with one hour's rock and plants."""
    rock = [[rock_tile(mask, variant, hour.stonework).swapped(hour.recolours) for mask in range(16)] for variant in range(3)]
    particles = [cell("decor", f"{kind}{i}") for kind in ("dust", "sparkle") for i in range(4)]
    large = [exit_door(frame) for frame in range(4)] + [glow(letter) for letter in "gMrb"]
    sheet = Canvas(16 * SIZE, 12 * SIZE)
    plants = [plant.swapped(hour.recolours) for plant in scenery()]
    slopes = [[tile.swapped(hour.recolours) for tile in slope_row(rising, hour.stonework)] for rising in (True, False)]
    rows = [*rock, fixtures(hour), blocks(), actors(), plants, particles + markers(), *slopes, large]
    for row, cells in enumerate(rows):
        for column, picture in enumerate(cells):
            sheet.paste(picture, column * picture.width, row * SIZE)
    return sheet
