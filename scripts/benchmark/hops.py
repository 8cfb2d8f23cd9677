"""Short hops from real X key events, against the closed form for the time that the key was down."""

import ctypes
import json
import random
import statistics
import time

from probe import Bench, row, table

PRESSES = 20
HOLD = 0.08
UP_KEYSYM = 0xFF52


def true_height(held: float) -> float:
    gravity = 2 * 56 / 0.35**2
    launch = gravity * 0.35
    return launch * held - gravity * held**2 / 2 + (0.5 * (launch - gravity * held)) ** 2 / (2 * gravity)


class UpKey:
    def __init__(self) -> None:
        self.x11, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(None))
        self.code = self.x11.XKeysymToKeycode(self.display, ctypes.c_ulong(UP_KEYSYM)) & 0xFF
        self.holds: list[float] = []

    def move(self, down: bool) -> float:
        self.xtest.XTestFakeKeyEvent(self.display, self.code, down, 0)
        self.x11.XFlush(self.display)
        return time.perf_counter()

    def tap_repeatedly(self, _: int) -> None:
        phase = random.Random(1)
        self.holds = []
        time.sleep(1)
        for _ in range(PRESSES):
            pressed = self.move(True)
            time.sleep(HOLD)
            self.holds.append(self.move(False) - pressed)
            time.sleep(0.6 + 0.1 * phase.random())


def report(name: str, cap: object, heights: list[float], holds: list[float]) -> None:
    if len(heights) != len(holds):  # which were lost is unknown, so all are held to the mean
        holds = [statistics.mean(holds)] * len(heights)
    errors = [abs(height - true_height(held)) for height, held in zip(heights, holds)]
    row(name, cap, PRESSES - len(heights), f"{statistics.median(errors):.2f}", f"{max(errors):.2f}")


def measure(bench: Bench) -> None:
    table(f"Short hops: {PRESSES} presses of 80 ms", "loop", "cap", "presses lost", "median error, px", "worst, px")
    key = UpKey()
    seconds = 2 + PRESSES * 0.76
    for cap in (10, 30, 60, "vsync"):
        run = bench.run(bench.game, "--fps", cap, "--duration", seconds, "--json", meanwhile=key.tap_repeatedly)
        report("Evenfall", cap, [jump["height"] for jump in json.loads(run.output)["jumps"]], key.holds)
    for cap in (10, 30, 60):
        run = bench.run(bench.baseline, "poll", cap, seconds, meanwhile=key.tap_repeatedly)
        report("polls once a frame", cap, [float(line) for line in run.output.split()], key.holds)
