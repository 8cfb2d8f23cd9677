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
    table("Frame caps: 30 s each", "limiter", "cap", "rate error", "p99 interval error, ms",
          "waiting, of a core", "longest deaf spell, ms")
    for cap in (30, 60, 144, 240):
        report_pace("Evenfall", cap, bench.run(bench.game, "--fps", cap, "--duration", 30))
    for cap in (30, 60, 144, 240):
        report_pace("`SDL_Delay`", cap, bench.run(bench.baseline, "delay", cap, 30))


def frame_ms(run: Measurement, share: float = 0.5) -> float:
    frames = run.frames[WARM_UP:]
    return percentile([b.presented_ns - a.presented_ns for a, b in zip(frames, frames[1:])], share) / 1e6


def drawing(bench: Bench) -> None:
    table("Drawing at 960 × 540 in software, uncapped", "scene", "median, ms", "× bare", "p95, ms", "× bare",
          "frames that allocate", "textures made", "peak MiB")
    rooms = sorted({path.stem for path in (bench.root / "assets/levels").glob("*.level")} - {"playground"})

    def play(room: str) -> Measurement:
        return bench.run(bench.game, *bench.room(room), "--fps", "uncapped")

    busiest = max(rooms, key=lambda room: frame_ms(play(room), 0.95))
    names = ("bare SDL2", "playground, with arcs and instruments", f"busiest room ({busiest})")
    # In turns, so that a slow spell of the machine falls on all three.
    rounds = [(bench.run(bench.baseline, "bare", 0, 5), play("playground"), play(busiest)) for _ in range(ROUNDS)]
    for name, runs in zip(names, zip(*rounds)):
        steady = [frame for run in runs for frame in run.frames[WARM_UP:]]
        costs = []
        for share in (0.5, 0.95):
            cost = statistics.median(frame_ms(run, share) for run in runs)
            costs += [f"{cost:.2f}", f"{cost / statistics.median(frame_ms(turn[0], share) for turn in rounds):.2f}"]
        row(name, *costs,
            f"{sum(frame.allocations > 0 for frame in steady)} of {len(steady)}",
            sum(frame.textures for frame in steady), f"{max(run.peak_mib for run in runs):.1f}")


def large_window(bench: Bench) -> None:
    table("Drawing a large window in software, uncapped", "scene", "window", "median, ms", "× bare", "p95, ms")
    rooms = ("playground", "powder", "midnight")
    for size in ("1366x768", "1920x1080"):
        rounds = [[bench.run(bench.baseline, "bare", 0, 3, *size.split("x")),
                   *(bench.run(bench.game, *bench.room(room), "--fps", "uncapped", "--window", size, "--duration", 6)
                     for room in rooms)] for _ in range(ROUNDS)]
        bare = statistics.median(frame_ms(turn[0]) for turn in rounds)
        for name, runs in zip(("bare SDL2", *rooms), zip(*rounds)):
            cost = statistics.median(frame_ms(run) for run in runs)
            row(name, size.replace("x", " × "), f"{cost:.2f}", f"{cost / bare:.2f}",
                f"{statistics.median(frame_ms(run, 0.95) for run in runs):.2f}")


def first_frame(bench: Bench) -> None:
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
