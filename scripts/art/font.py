"""Compile sources/font.txt into a TrueType font that is pixel-exact at size 12."""

import unicodedata
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.ttProgram import Program

from .grids import Grid, load_grids

UNIT = 100
ASCENT = 9
DESCENT = 3
CAP_TOP = 2
TIMESTAMP = 3_850_000_000  # Fixed, so that builds are reproducible.
ACCENTS = {
    "\u0300": "grave",
    "\u0301": "acute",
    "\u0302": "circumflex",
    "\u0303": "tilde",
    "\u0306": "breve",
    "\u0308": "diaeresis",
    "\u030a": "ring",
    "\u0327": "cedilla",
}
# Each Greek or Cyrillic letter on the left is drawn as the one in its place on the right.
TWINS = {
    "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧμνο": "ABEZHIKMNOPTYXµvo",
    "АВГЕКМНОПРСТФХЅІЈ": "ABΓEKMHOΠPCTΦXSIJ",
    "аекорсухѕіј": "aeκopcyxsij",
}
COMPOSED = [*map(chr, range(0xC0, 0x100)), *"ΆΈΉΊΌΎΏΪΫάέήίόύώϊϋЀЁЃЇЌЍЎЙѐёѓїќѝўй"]

Point = tuple[int, int]


def accented(base: Grid, accent: str, capital: bool) -> Grid:
    """Add an accent to a letter. Capitals give up a row to leave a gap under it."""
    width = len(base[0])
    mark = [row.center(width, ".") for row in load_grids("font")[f"{accent}{width % 2}"]]
    blank = "." * width
    if accent == "cedilla":
        return base[:ASCENT] + mark
    if not capital:
        return [blank] + mark + [blank] + base[CAP_TOP + 2 :]
    spare = next(y for y in range(CAP_TOP, ASCENT) if base[y] == base[y + 1])
    return mark + [blank] + base[CAP_TOP:spare] + base[spare + 1 :]


def glyph_grids() -> dict[str, Grid]:
    """Every character's pixels, from the top of the cell down."""
    glyphs = {
        char: ["." * len(grid[0])] * CAP_TOP + grid
        for char, grid in load_grids("font").items()
        if len(char) == 1
    }
    glyphs[" "] = glyphs["\u00a0"] = [".."]
    glyphs["\u00ad"] = glyphs["-"]
    for letters, twins in TWINS.items():
        glyphs |= {letter: glyphs[twin] for letter, twin in zip(letters, twins, strict=True)}
    glyphs["ΐ"] = ["..#", ".#.", "#.#", "..."] + glyphs["ι"][CAP_TOP + 2 :]
    glyphs["ΰ"] = ["..#.", ".#..", "#..#", "...."] + glyphs["υ"][CAP_TOP + 2 :]
    for char in COMPOSED:
        if char not in glyphs:
            letter, mark = list(unicodedata.normalize("NFD", char))
            base = glyphs["ı" if letter in "i\u0456" else letter]
            glyphs[char] = accented(base, ACCENTS[mark], letter.isupper())
    return dict(sorted(glyphs.items()))


def outline(grid: Grid) -> Any:
    """Trace the ink's boundary as clockwise contours."""
    edges: set[tuple[Point, Point]] = set()
    for row, line in enumerate(grid):
        for x in (x for x, pixel in enumerate(line) if pixel == "#"):
            y = ASCENT - row
            corners = [(x, y - 1), (x, y), (x + 1, y), (x + 1, y - 1)]
            for start, end in zip(corners, corners[1:] + corners[:1]):
                if (end, start) in edges:
                    edges.remove((end, start))
                else:
                    edges.add((start, end))
    pen = TTGlyphPen(None)
    while edges:
        first = here = min(edges)[0]
        pen.moveTo((here[0] * UNIT, here[1] * UNIT))
        while True:
            edge = min(edge for edge in edges if edge[0] == here)
            edges.remove(edge)
            here = edge[1]
            if here == first:
                break
            pen.lineTo((here[0] * UNIT, here[1] * UNIT))
        pen.closePath()
    return pen.glyph()


def metrics(grid: Grid) -> tuple[int, int]:
    """The advance and the left side bearing."""
    left = min((row.index("#") for row in grid if "#" in row), default=0)
    return (len(grid[0]) + 1) * UNIT, left * UNIT


def write_font(path: Path) -> None:
    """Build the font and save it."""
    chars = glyph_grids()
    firsts = {tuple(grid): char for char, grid in reversed(chars.items())}  # Twins share a glyph.
    names = {ord(char): f"uni{ord(firsts[tuple(grid)]):04X}" for char, grid in chars.items()}
    grids = {".notdef": chars["\ufffd"]} | {names[ord(c)]: grid for c, grid in chars.items()}
    ascent, descent = ASCENT * UNIT, DESCENT * UNIT
    builder = FontBuilder(ascent + descent, isTTF=True)
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP, lowestRecPPEM=12)
    builder.setupGlyphOrder(list(grids))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: outline(grid) for name, grid in grids.items()})
    builder.setupHorizontalMetrics({name: metrics(grid) for name, grid in grids.items()})
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent, lineGap=0)
    builder.setupNameTable(
        {
            "familyName": "Evenfall",
            "styleName": "Regular",
            "uniqueFontIdentifier": "Evenfall Regular",
            "fullName": "Evenfall",
            "psName": "Evenfall-Regular",
            "version": "Version 1.0",
        }
    )
    builder.setupOS2(
        sTypoAscender=ascent,
        sTypoDescender=-descent,
        sTypoLineGap=0,
        usWinAscent=ascent,
        usWinDescent=descent,
        sxHeight=5 * UNIT,
        sCapHeight=7 * UNIT,
        fsType=0,
        fsSelection=0x40,
    )
    builder.setupPost(keepGlyphNames=False, underlinePosition=-UNIT, underlineThickness=UNIT)
    # FreeType auto-hints, and so moves pixels, unless this program is longer than 7 bytes.
    builder.font["prep"] = prep = newTable("prep")
    prep.program = Program()
    prep.program.fromAssembly(["PUSHW[]", "511", "SCANCTRL[]", "PUSHB[]", "4", "SCANTYPE[]"] * 2)
    builder.font["maxp"].maxStackElements = 1
    builder.font.recalcTimestamp = False
    builder.save(str(path))
