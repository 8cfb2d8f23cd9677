"""The palette, and a canvas of pixels to draw on."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path

from PIL import Image

from .grids import load_grids, source_lines

Colour = tuple[int, int, int, int]

PALETTE: dict[str, Colour] = {
    letter: (int(code[1:3], 16), int(code[3:5], 16), int(code[5:7], 16), 255)
    for letter, _, code in source_lines("palette")
}
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def colour(letters: str) -> Colour:
    """One palette colour, or the even blend of several: "ppd" is a third of the way to dusk."""
    r, g, b = (sum(PALETTE[k][i] for k in letters) // len(letters) for i in range(3))
    return r, g, b, 255


def rgb(code: str) -> Colour:
    """A colour from outside the palette, such as "1f2b3a"."""
    return int(code[0:2], 16), int(code[2:4], 16), int(code[4:6], 16), 255


def faded(letter: str, alpha: int) -> Colour:
    """A palette colour with the given opacity."""
    r, g, b, _ = PALETTE[letter]
    return r, g, b, alpha


def dither(x: int, y: int) -> float:
    """An ordered-dither threshold between -0.5 and 0.5."""
    return (BAYER[y % 4][x % 4] + 0.5) / 16 - 0.5


class Canvas:
    """A picture that starts transparent and clips what falls outside it."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.pixels: dict[tuple[int, int], Colour] = {}

    def put(self, x: int, y: int, ink: str | Colour) -> None:
        """Set one pixel."""
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[x, y] = colour(ink) if isinstance(ink, str) else ink

    def points(self) -> list[tuple[int, int]]:
        """Every position, row by row."""
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def paste(self, other: Canvas, left: int = 0, top: int = 0) -> Canvas:
        """Draw another canvas over this one, and return this one."""
        for (x, y), ink in other.pixels.items():
            self.put(left + x, top + y, ink)
        return self

    def moved(self, to: Callable[[int, int], tuple[int, int]]) -> Canvas:
        """A copy with every pixel moved."""
        copy = Canvas(self.width, self.height)
        for (x, y), ink in self.pixels.items():
            copy.put(*to(x, y), ink)
        return copy

    def mirrored(self) -> Canvas:
        """A copy with left and right swapped."""
        return self.moved(lambda x, y: (self.width - 1 - x, y))

    def flipped(self) -> Canvas:
        """A copy with top and bottom swapped."""
        return self.moved(lambda x, y: (x, self.height - 1 - y))

    def recoloured(self, old: str, new: str, alpha: int = 255) -> Canvas:
        """A copy with each letter of old replaced by the matching letter of new."""
        return self.swapped({a: faded(b, alpha) for a, b in zip(old, new)})

    def swapped(self, by_letter: Mapping[str, Colour]) -> Canvas:
        """A copy with each of these palette colours replaced."""
        swaps = {PALETTE[letter]: ink for letter, ink in by_letter.items()}
        copy = Canvas(self.width, self.height)
        copy.pixels = {at: swaps.get(ink, ink) for at, ink in self.pixels.items()}
        return copy

    def outlined(self) -> Canvas:
        """A copy with a night outline."""
        copy = Canvas(self.width, self.height)
        for x, y in self.pixels:
            for dx, dy in SIDES:
                copy.put(x + dx, y + dy, "n")
        return copy.paste(self)

    def image(self, scale: int) -> Image.Image:
        """The canvas as an RGBA picture, enlarged."""
        image = Image.new("RGBA", (self.width, self.height))
        for at, ink in self.pixels.items():
            image.putpixel(at, ink)
        size = (self.width * scale, self.height * scale)
        return image.resize(size, Image.Resampling.NEAREST)

    def save(self, path: Path, scale: int = 1) -> None:
        """Write an RGBA PNG."""
        self.image(scale).save(path, optimize=True)

    def save_icon(self, path: Path) -> None:
        """Write a Windows icon. Every size divides 24 times 32, so whole multiples of 32 stay sharp."""
        large = self.image(24)
        images = [large.resize((size, size), Image.Resampling.BOX) for size in (256, 128, 96, 64, 48, 32, 24, 16)]
        images[0].save(path, sizes=[image.size for image in images], append_images=images[1:])

    def save_indexed(self, path: Path) -> None:
        """Write a PNG of one byte a pixel, in which colour 0 is transparent and the rest opaque."""
        inks = [(0, 0, 0, 0), *sorted(set(self.pixels.values()))]
        image = Image.new("P", (self.width, self.height))
        image.putpalette([channel for ink in inks for channel in ink[:3]])
        for at, ink in self.pixels.items():
            image.putpixel(at, inks.index(ink))
        image.save(path, bits=8, transparency=0)


def sprite(source: str, name: str) -> Canvas:
    """One grid of sources/SOURCE.txt as a canvas."""
    grid = load_grids(source)[name]
    canvas = Canvas(len(grid[0]), len(grid))
    for x, y in canvas.points():
        if grid[y][x] != ".":
            canvas.put(x, y, grid[y][x])
    return canvas
