"""Round and moving things that are computed: saws, glows, the exit's light, the blast."""

from math import atan2, cos, hypot, pi, sin, tau
from random import Random

from .paint import Canvas, dither, faded, sprite

BLAST_CELL = 80
BLAST_RADIUS = 36


def polar(canvas: Canvas) -> list[tuple[int, int, float, float]]:
    """Every pixel with its distance and angle from the centre of a square canvas."""
    mid = (canvas.width - 1) / 2
    return [(x, y, hypot(x - mid, y - mid), atan2(y - mid, x - mid)) for x, y in canvas.points()]


def saw(frame: int) -> Canvas:
    """An eight-toothed wheel; four frames turn it by one tooth."""
    cell = Canvas(16, 16)
    for x, y, radius, angle in polar(cell):
        tooth = (angle / tau * 8 - frame / 4 + 0.06) % 1
        if radius < 1:
            cell.put(x, y, "n")
        elif radius < 2.6:
            cell.put(x, y, "r")
        elif radius < 3.6:
            cell.put(x, y, "l")
        elif radius < 4.5 + 3 * tooth:
            cell.put(x, y, "c" if radius > 5 else "m")
    return cell.outlined()


def glow(letter: str) -> Canvas:
    """A halo in five steps of low opacity."""
    cell = Canvas(32, 32)
    for x, y, radius, _ in polar(cell):
        for reach, alpha in ((16, 8), (13.5, 18), (11, 32), (8.5, 48), (6, 66)):
            if radius < reach:
                cell.put(x, y, faded(letter, alpha))
    return cell


def exit_door(frame: int) -> Canvas:
    """The arch, with pulsing light and rising motes inside."""
    cell = Canvas(32, 32)
    for y in range(6, 32):
        for x in range(7, 25):
            reach = hypot((x - 15.5) / 7, (y - 29) / 20) + 0.05 * sin(frame * pi / 2)
            cell.put(x, y, "cgeov"[max(0, min(4, int(reach * 2.9 - 0.25 + dither(x, y) * 0.5)))])
    for x, phase in ((11, 0), (15, 5), (20, 2), (18, 7)):
        cell.put(x, 19 - (phase + frame * 2) % 8 - x % 3, "c")
    return cell.paste(sprite("props", "arch"), 0, 2).outlined()


def warning_ring(phase: int) -> Canvas:
    """A dashed ring at the blast's reach."""
    cell = Canvas(BLAST_CELL, BLAST_CELL)
    for x, y, radius, angle in polar(cell):
        if BLAST_RADIUS - 1 <= radius < BLAST_RADIUS and int((angle + pi) / tau * 48) % 2 == phase:
            cell.put(x, y, "r")
    return cell


def puff(cell: Canvas, cx: float, cy: float, size: float, tones: str, bite: float) -> None:
    """A ball lit from the top left, eaten from the inner side as bite goes from 0 to 1."""
    away = atan2(cy - 40, cx - 40)
    hole_x, hole_y = cx - cos(away) * size * 0.8, cy - sin(away) * size * 0.8
    for y in range(int(cy - size), int(cy + size) + 1):
        for x in range(int(cx - size), int(cx + size) + 1):
            if hypot(x - cx, y - cy) < size and hypot(x - hole_x, y - hole_y) >= size * bite * 1.4:
                shade = hypot(x - cx + size * 0.3, y - cy + size * 0.35) / size
                cell.put(x, y, tones[(shade > 0.6) + (shade > 1.02)])


def explosion(stage: int) -> Canvas:
    """A flash, a fireball, then three stages of smoke."""
    cell = Canvas(BLAST_CELL, BLAST_CELL)
    if stage < 2:
        for x, y, radius, angle in polar(cell):
            if radius < BLAST_RADIUS:
                flare = radius + 13 * abs(sin(angle * 5)) + 3 * sin(angle * 3)
                cell.put(x, y, "e" if stage or radius > 34 else "g" if flare > 34 else "c")
    if stage == 0:
        return cell
    rings = (
        ((14, 27, 10.0, "geo"), (8, 15, 11.0, "cge"), (3, 4, 10.0, "ccg")),
        ((14, 28, 8.5, "eov"), (8, 17, 7.5, "geo"), (3, 6, 4.0, "cge")),
        ((14, 30, 6.5, "mld"), (8, 20, 4.5, "eov")),
        ((14, 32, 4.5, "lld"), (8, 23, 2.5, "lld")),
    )[stage - 1]
    bite = (0, 0, 0.45, 0.65)[stage - 1]
    rng = Random(7)
    for count, reach, size, tones in rings:
        for i in range(count):
            angle = (i + rng.uniform(-0.3, 0.3)) * tau / count
            out = reach + rng.uniform(-2, 1)
            cx, cy = 39.5 + cos(angle) * out, 40.5 + sin(angle) * out - stage * 0.7
            puff(cell, cx, cy, size * rng.uniform(0.75, 1.1), tones, bite)
    return cell


def blast_sheet() -> Canvas:
    """Two frames of warning and five of explosion."""
    frames = [warning_ring(0), warning_ring(1)] + [explosion(stage) for stage in range(5)]
    sheet = Canvas(BLAST_CELL * len(frames), BLAST_CELL)
    for column, frame in enumerate(frames):
        sheet.paste(frame, column * BLAST_CELL)
    return sheet
