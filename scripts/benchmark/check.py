"""How quickly `evenfall check` gets to a verdict, and what memory that takes."""

import json
import os
import subprocess
import time

from probe import Bench, row, table


def measure(bench: Bench) -> None:
    table("`evenfall check` with no options: best of 3", "game", "runs", "s", "game s a second", "peak MiB")
    toy = bench.root / "build/tests/check/toy"
    games = bench.root / "tests/check"

    def once(*arguments: object) -> tuple[float, float, str]:
        began = time.monotonic()
        with subprocess.Popen([str(word) for word in (bench.game, "check", "--json", *arguments)],
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
            output = process.stdout.read() if process.stdout else ""
            usage = os.wait4(process.pid, 0)[2]
        return time.monotonic() - began, usage.ru_maxrss / 1024, output

    def report(name: str, *arguments: object) -> None:
        seconds, peak_mib, output = min(once(*arguments) for _ in range(3))
        result = json.loads(output)
        if result["verdict"] == "cannot-tell":
            raise SystemExit(result["reason"])
        row(name, result["trials"], f"{seconds:.2f}", f"{result['game_seconds'] / seconds:.0f}", f"{peak_mib:.0f}")

    report("`examples/before.c`", "--", bench.root / "build/examples/before")
    report("scrolling sprites behind a title, in C", "--", toy, "sprites", "scroll", "crowd", "title")
    report("400 × 240 pixels that SDL never sees drawn", "--", toy, "painted", "scroll")
    for tiles in ("2000", "20000"):
        report(f"{int(tiles):,} tiles a frame", "--", toy, "sprites", "scroll", f"tiles={tiles}")
    report("a small pygame game", "--", "/usr/bin/python3", games / "pygame_toy.py")
    report("a small LÖVE game", "--", "love", games / "love")
    report("a small page", "--", games / "reach/page")
    report("the same, in WebGL", "--", f"{games}/reach/page/index.html?webgl=batch")
    report("the same, with a shader that is judged by its pixels", "--", f"{games}/reach/page/index.html?webgl=sum")
