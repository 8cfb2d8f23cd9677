"""Prints the benchmark's tables as Markdown. scripts/bench gives it a display and a build."""

import os
import sys
from pathlib import Path

import check
import hops
import simulation
import solver
import web
import window
from probe import Bench

PARTS = {"hops": hops.measure, "slow": hops.on_a_slow_machine, "pacer": window.pacer, "drawing": window.drawing,
         "large": window.large_window, "start": window.first_frame, "idle": window.idle, "simulation": simulation.measure,
         "movers": simulation.movers, "solver": solver.measure, "check": check.measure, "web": web.measure}


def main() -> None:
    root, scratch, *chosen = sys.argv[1:]
    if not set(chosen) <= set(PARTS):
        raise SystemExit(f"choose among: {' '.join(PARTS)}")
    models = [line for line in Path("/proc/cpuinfo").read_text().splitlines() if line.startswith("model name")]
    print(f"{os.cpu_count()} cores{''.join(models[:1]).removeprefix('model name').expandtabs(0)}")
    for name in chosen or PARTS:
        PARTS[name](Bench(Path(root), Path(scratch)))


if __name__ == "__main__":
    main()
