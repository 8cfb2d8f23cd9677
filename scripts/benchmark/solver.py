"""What `evenfall solve` takes in the shipped rooms, in rooms made to trouble it, and in the largest."""

import os
import random
import statistics
from dataclasses import replace
from pathlib import Path

from probe import Bench, row, table


def maze(side: int) -> str:
    """One winding way through side × side chambers, with a plank in each shaft."""
    rng = random.Random(1)
    grid = [["#"] * (3 * side + 1) for _ in range(3 * side + 1)]
    trail = [(1, 1)]
    while trail:
        x, y = trail[-1]
        grid[y][x:x + 2] = grid[y + 1][x:x + 2] = ".."
        closed = [(u, v) for u, v in ((x + 3, y), (x - 3, y), (x, y + 3), (x, y - 3))
                  if 0 < u < 3 * side and 0 < v < 3 * side and grid[v][u] == "#"]
        if not closed:
            trail.pop()
            continue
        u, v = rng.choice(closed)
        trail.append((u, v))
        if v == y:
            grid[y][max(x, u) - 1] = grid[y + 1][max(x, u) - 1] = "."
        else:
            grid[max(y, v) - 1][x:x + 2] = "=."
    grid[-2][1], grid[2][-2] = "@", "E"
    return "".join("".join(line) + "\n" for line in grid)


def measure(bench: Bench) -> None:
    table("`evenfall solve`, in CPU time", "rooms", "median s", "longest s", "peak MiB")

    def report(name: str, *levels: Path, status: int = 0) -> None:
        seconds, peak_mib = [], 0.0
        for level in levels:
            before = sum(os.times()[2:4])
            peak_mib = max(peak_mib, replace(bench, status=status).run(bench.game, "solve", level).peak_mib)
            seconds.append(sum(os.times()[2:4]) - before)
        row(name, f"{statistics.median(seconds):.1f}", f"{max(seconds):.1f}", f"{peak_mib:.0f}")

    report("the shipped rooms", *bench.root.glob("assets/levels/*.level"))
    report("`tests/rooms`", *bench.root.glob("tests/rooms/*.level"))
    report("a 1024 × 1024 maze", bench.write("maze.level", maze(341)))
    field = ".\n" * 1020 + "@\n" + "#" * 1024 + "\n"
    report("1024 × 1024, exit walled off", bench.write("walled.level", "#\nE#\n" + field.replace(".", "#", 1)), status=3)
    report("1024 × 1024, exit out of reach", bench.write("high.level", ".\nE\n" + field), status=3)
