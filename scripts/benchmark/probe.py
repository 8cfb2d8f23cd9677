"""Runs a program with the probe preloaded (tests/tools/probe.c) and reads what it saw."""

import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, NamedTuple, Optional, Sequence


class Frame(NamedTuple):
    began_ns: int
    presented_ns: int
    waiting_cpu_ns: int
    deaf_ns: int
    allocations: int
    textures: int


@dataclass
class Measurement:
    output: str
    started_ns: int
    seconds: float
    peak_mib: float
    frames: list[Frame]


@dataclass
class Bench:
    root: Path
    scratch: Path
    status: int = 0  # that each program must exit with

    @property
    def game(self) -> Path:
        return self.root / "build/evenfall"

    @property
    def baseline(self) -> Path:
        return self.root / "build/tests/evenfall_baseline"

    def room(self, name: str) -> list[object]:
        """The arguments that play a room's shipped run."""
        return [name, "--inputs", self.root / f"assets/levels/{name}.inputs"]

    def write(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.write_text(text)
        return path

    def run(self, *command: object, meanwhile: Optional[Callable[[int], None]] = None,
            **variables: str) -> Measurement:
        """Runs it to its end, with `variables` in its environment. `meanwhile` gets its process ID."""
        report, output = self.scratch / "probe.txt", self.scratch / "output.txt"
        environment = {
            **os.environ,
            "LD_LIBRARY_PATH": str(self.root / "build/tests"),  # LD_PRELOAD cannot hold a space
            "LD_PRELOAD": "libevenfall_probe.so",
            "PROBE_FILE": str(report),
            "SDL_RENDER_DRIVER": "software",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            **variables,
        }
        with output.open("w") as file:
            started_ns = time.monotonic_ns()
            with subprocess.Popen([str(word) for word in command], env=environment, stdout=file,
                                  stderr=subprocess.DEVNULL) as process:
                if meanwhile:
                    meanwhile(process.pid)
        seconds = (time.monotonic_ns() - started_ns) / 1e9
        if process.returncode != self.status:
            raise SystemExit(f"{command} exited with {process.returncode}")
        peak, *rows = report.read_text().splitlines()
        frames = [Frame(*map(int, row.split())) for row in rows]
        return Measurement(output.read_text(), started_ns, seconds, int(peak) / 1024, frames)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def table(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    print("|" + "---|" * len(columns))
