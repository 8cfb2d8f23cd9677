"""The pacer, the cost of drawing, and the cost of doing nothing."""

import os
import statistics
import subprocess
import time
from pathlib import Path

from probe import Bench, Measurement, percentile, row, table

WARM_UP = 20  # frames
ROUNDS = 3


def report_pace(name: str, cap: int, run: Measurement) -> None:
    frames = run.frames[WARM_UP:-1]
    span = frames[-1].began_ns - frames[0].began_ns
    errors = [abs(b.began_ns - a.began_ns - 1e9 / cap) / 1e6 for a, b in zip(frames, frames[1:])]
    row(name, cap, f"{((len(frames) - 1) * 1e9 / span / cap - 1) * 100:+.3f}%", f"{percentile(errors, 0.99):.3f}",
        f"{sum(frame.waiting_cpu_ns for frame in frames[1:]) / span * 100:.1f}%",
        f"{statistics.median(frame.deaf_ns for frame in frames) / 1e6:.1f}")


def pacer(bench: Bench) -> None:
    table("Frame caps: 10 s each", "limiter", "cap", "rate error", "p99 interval error, ms",
          "waiting, of a core", "longest deaf spell, ms")
    for cap in (30, 60, 144, 240):
        report_pace("Evenfall", cap, bench.run(bench.game, "--fps", cap, "--duration", 10))
    for cap in (30, 60, 144, 240):
        report_pace("`SDL_Delay`", cap, bench.run(bench.baseline, "delay", cap, 10))


def frame_ms(run: Measurement) -> float:
    frames = run.frames[WARM_UP:]
    return statistics.median(b.presented_ns - a.presented_ns for a, b in zip(frames, frames[1:])) / 1e6


def drawing(bench: Bench) -> None:
    table("Drawing at 960 × 540 in software, uncapped", "scene", "median frame, ms", "× bare",
          "frames that allocate", "textures made", "peak MiB")
    bare = [bench.run(bench.baseline, "bare", 0, 2) for _ in range(ROUNDS)]
    bare_ms = statistics.median(map(frame_ms, bare))
    rooms = sorted(path.stem for path in (bench.root / "assets/levels").glob("*.level"))
    runs = {room: bench.run(bench.game, *bench.room(room), "--fps", "uncapped") for room in rooms}
    playground = runs.pop("playground")
    busiest = max(runs, key=lambda room: frame_ms(runs[room]))
    for name, run in (("bare SDL2", bare[0]), ("playground, with arcs and instruments", playground),
                      (f"busiest room ({busiest})", runs[busiest])):
        steady = run.frames[WARM_UP:]
        cost = bare_ms if run is bare[0] else frame_ms(run)
        row(name, f"{cost:.2f}", f"{cost / bare_ms:.2f}",
            f"{sum(frame.allocations > 0 for frame in steady)} of {len(steady)}",
            sum(frame.textures for frame in steady), f"{run.peak_mib:.1f}")

    table("From the start of the process to its first frame: median of 21", "program", "ms", "× bare")
    commands = {"bare SDL2": (bench.baseline, "bare", 0, 0.01), "Evenfall": (bench.game, "--duration", 0.01)}
    starts: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(21):
        for name, command in commands.items():
            run = bench.run(*command)
            starts[name].append((run.frames[0].presented_ns - run.started_ns) / 1e6)
    for name, times in starts.items():
        row(name, f"{statistics.median(times):.1f}", f"{statistics.median(times) / statistics.median(starts['bare SDL2']):.2f}")


def cpu_seconds(pid: int) -> float:
    return sum(int((task / "schedstat").read_text().split()[0]) for task in Path(f"/proc/{pid}/task").iterdir()) / 1e9


def idle(bench: Bench) -> None:
    def minimise(pid: int) -> None:
        time.sleep(1)
        subprocess.run(["xdotool", "search", "--name", "^Evenfall", "windowminimize"], check=True)
        time.sleep(1)
        before = cpu_seconds(pid)
        time.sleep(5)
        row("uncapped, minimised, with sound", f"{(cpu_seconds(pid) - before) / 5 * 100:.1f}%")
        os.kill(pid, 2)

    table("Minimised", "state", "of a core")
    with subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as manager:
        try:
            time.sleep(1)
            bench.run(bench.game, "--fps", "uncapped", meanwhile=minimise)
        finally:
            manager.terminate()
