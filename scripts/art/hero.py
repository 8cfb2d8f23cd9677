"""Assemble the hero's frames and their ghosts."""

from .grids import source_lines
from .paint import Canvas, sprite

CELL = 24
GHOST_ALPHA = 153
# The hero's colours from dark to light, and what each becomes in each ghost.
TONES = "nvtloemMgc"
GHOSTS = ("slllmmmmcc", "illlbbbbcc", "itttMMMMcc", "pvvvoooocc")


def hero_frames() -> list[Canvas]:
    """Every pose of sources/hero-poses.txt, facing right."""
    frames = []
    for _, *parts in source_lines("hero-poses"):
        frame = Canvas(CELL, CELL)
        for part in parts:
            name, place = part.split(":")
            x, y = map(int, place.split(","))
            frame.paste(sprite("hero", name), x, y)
        frames.append(frame.outlined())
    return frames


def hero_sheet() -> Canvas:
    """A column for each pose; a right and a left row for the hero and for each ghost."""
    frames = hero_frames()
    sheet = Canvas(CELL * len(frames), CELL * 2 * (1 + len(GHOSTS)))
    for column, frame in enumerate(frames):
        looks = [frame] + [frame.recoloured(TONES, ghost, GHOST_ALPHA) for ghost in GHOSTS]
        for pair, look in enumerate(looks):
            sheet.paste(look, column * CELL, 2 * pair * CELL)
            sheet.paste(look.mirrored(), column * CELL, (2 * pair + 1) * CELL)
    return sheet
