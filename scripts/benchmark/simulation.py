"""What the parts with no display cost, and how that grows."""

import random
import time
from pathlib import Path

from probe import Bench, row, table


def random_play(hours: float) -> str:
    """A key moves five times a second."""
    rng = random.Random(1)
    held = dict.fromkeys(("left", "right", "jump", "slow"), False)
    lines = []
    for ms in range(0, int(hours * 3_600_000), 200):
        action = rng.choice(list(held))
        held[action] = not held[action]
        lines.append(f"{ms + rng.randrange(200)} {action} {'down' if held[action] else 'up'}\n")
    return "".join(lines)


def soak(bench: Bench) -> None:
    samples: list[float] = []

    def watch(pid: int) -> None:
        while True:
            time.sleep(0.1)
            pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
            if pages == 0:
                return
            samples.append(pages / 256)

    # The last room with no way out, so that the day is spent in it.
    text = (bench.root / "assets/levels/evenfall.level").read_text()
    header, grid = text.split("---\n")
    level = bench.write("endless.level", header + "---\n" + grid.replace("E", "."))
    run = bench.run(bench.game, "simulate", level, "--inputs", bench.write("day.txt", random_play(24)),
                    "--duration", 86400, meanwhile=watch)
    print(f"\nA day of random play in the last room takes {run.seconds:.1f} s. Resident memory is "
          f"{samples[len(samples) // 4]:.1f} MiB a quarter of the way in and {samples[-2]:.1f} MiB at the end.")


def measure(bench: Bench) -> None:
    table("With no display: best of 3", "work", "s", "peak MiB")

    def report(name: str, *arguments: object) -> None:
        run = min((bench.run(bench.game, *arguments) for _ in range(3)), key=lambda run: run.seconds)
        row(name, f"{run.seconds:.2f}", f"{run.peak_mib:.1f}")

    for hours in (1, 10):
        report(f"{hours} h on the flat floor, standing", "simulate", "--duration", hours * 3600)
    script = bench.write("hour.txt", random_play(1))
    report("1 h on the flat floor, random play", "simulate", "--inputs", script, "--duration", 3600)
    largest = bench.write("largest.level", ".\n" * 9 + "..@\n" + ("#" * 1024 + "\n") * 1014)
    report("the same in a 1024 × 1024 level", "simulate", largest, "--inputs", script, "--duration", 3600)
    report("`compare`", "compare")
    header = "Application,ProcessID,SwapChainAddress,Runtime,PresentMode,Dropped,TimeInSeconds,MsBetweenPresents\n"
    line = "game.exe,4242,0x00000259DAE0BCF0,DXGI,Hardware: Independent Flip,0,10.907744,16.811\n"
    for rows in (500_000, 5_000_000):
        report(f"reading a capture of {rows:,} rows", "simulate", "--frames", bench.write("capture.csv", header + line * rows))
    soak(bench)


def movers(bench: Bench) -> None:
    table("1,000 movers at 1 kHz: best of 3", "map", "of a core")
    for ground in ("flat", "hills", "platforms"):
        share = min(float(bench.run(bench.root / "build/tests/evenfall_movers", ground).output) for _ in range(3))
        row(ground, f"{share:.0%}")
