"""Read the plain-text pixel grids in sources/."""

from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

Grid = list[str]


def source_lines(name: str) -> list[list[str]]:
    """The words of each line of sources/NAME.txt, without comments and blank lines."""
    text = (Path(__file__).parent / "sources" / f"{name}.txt").read_text(encoding="utf-8")
    return [line.split() for line in text.splitlines() if line.strip() and line[0] != ";"]


@cache
def load_grids(name: str) -> dict[str, Grid]:
    """Every grid of sources/NAME.txt. An "@" line names the grids side by side below it."""
    grids: dict[str, Grid] = {}
    band: list[str] = []
    for words in source_lines(name):
        if words[0] == "@":
            band = words[1:]
            grids.update({key: [] for key in band})
            continue
        if len(words) != len(band):
            raise ValueError(f"sources/{name}.txt: expected a row of each of {band}, got {words}")
        for key, row in zip(band, words):
            if grids[key] and len(row) != len(grids[key][0]):
                raise ValueError(f"sources/{name}.txt: row {len(grids[key]) + 1} of {key} is ragged")
            grids[key].append(row)
    return grids
