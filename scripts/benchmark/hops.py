"""Short hops from real X key events, against the closed form for the time that the key was down."""

import contextlib
import ctypes
import json
import os
import random
import statistics
import subprocess
import time
from typing import Iterator

from probe import Bench, row, table

PRESSES = 20
HOLD = 0.08
SECONDS = 2.5 + PRESSES * 0.76
UP_KEYSYM = 0xFF52
UNDER_THE_POINTER = 1  # X11's PointerRoot. With no window manager, a closed window takes the focus with it.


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
        self.x11.XSetInputFocus(self.display, UNDER_THE_POINTER, UNDER_THE_POINTER, 0)
        self.x11.XFlush(self.display)
        time.sleep(1.5)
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


def play(bench: Bench, key: UpKey, name: str, label: object, cap: object, **variables: str) -> None:
    run = bench.run(bench.game, "--fps", cap, "--duration", SECONDS, "--json", meanwhile=key.tap_repeatedly, **variables)
    report(name, label, [jump["height"] for jump in json.loads(run.output)["jumps"]], key.holds)


def poll(bench: Bench, key: UpKey, label: object, cap: int, **variables: str) -> None:
    run = bench.run(bench.baseline, "poll", cap, SECONDS, meanwhile=key.tap_repeatedly, **variables)
    report("polls once a frame", label, [float(line) for line in run.output.split()], key.holds)


def measure(bench: Bench) -> None:
    table(f"Short hops: {PRESSES} presses of 80 ms", "loop", "cap", "presses lost", "median error, px", "worst, px")
    key = UpKey()
    for cap in (10, 30, 60, "vsync"):
        play(bench, key, "Evenfall", cap, cap)
    for fps in (10, 30, 60):
        poll(bench, key, fps, fps)


@contextlib.contextmanager
def wayland(bench: Bench) -> Iterator[dict[str, str]]:
    """A compositor inside the X server. Yields the variables that its clients need."""
    folder = {"XDG_RUNTIME_DIR": str(bench.scratch)}
    command = ["weston", "--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--no-config", "--socket=own"]
    with subprocess.Popen(command, env={**os.environ, **folder}, stderr=subprocess.DEVNULL) as compositor:
        try:
            time.sleep(2)
            yield {**folder, "WAYLAND_DISPLAY": "own", "SDL_VIDEODRIVER": "wayland", "SDL_FRAMEBUFFER_ACCELERATION": "1"}
        finally:
            compositor.terminate()


def on_a_slow_machine(bench: Bench) -> None:
    table("The same hops, uncapped, with every present made longer", "loop", "present, ms", "presses lost",
          "median error, px", "worst, px")
    key = UpKey()
    presents = ("30", "95", "150")
    for ms in presents:
        play(bench, key, "Evenfall on X11", ms, "uncapped", PROBE_PRESENT_MS=ms)
    with wayland(bench) as variables:
        for ms in presents:
            play(bench, key, "Evenfall on Wayland", ms, "uncapped", PROBE_PRESENT_MS=ms, **variables)
    for ms in presents:
        poll(bench, key, ms, 1000, PROBE_PRESENT_MS=ms)
