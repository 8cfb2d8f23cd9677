"""The site in Chromium: its size, how soon it draws, and short hops from real X key events."""

import contextlib
import gzip
import os
import statistics

from chromium import WITH_WEBGL, Chromium, Tab, serve
from hops import PRESSES, UpKey, report
from probe import Bench, row, table

LOADS = 5
WINDOW = ("--window-position=0,0", "--window-size=1280,720", "--app=data:,")
BUSY = "(function hog() { const end = performance.now() + 95; while (performance.now() < end) {} setTimeout(hog); })()"


def size(bench: Bench) -> None:
    table("The site", "files", "kB", "kB with gzip")
    files = [path.read_bytes() for path in (bench.root / "build-web/site").iterdir()]
    row(len(files), f"{sum(map(len, files)) / 1000:.0f}", f"{sum(len(gzip.compress(data)) for data in files) / 1000:.0f}")


def first_frame(site: str) -> None:
    table(f"From asking for the page to its first frame: {LOADS} loads with no cache", "drawn with", "median, ms",
          "worst, ms")
    for name, flags in (("software", ()), ("WebGL on the CPU", WITH_WEBGL)):
        with contextlib.closing(Chromium([*WINDOW, *flags])) as browser:
            tab = browser.first_tab()
            tab.send("Network.enable")
            tab.send("Network.setCacheDisabled", cacheDisabled=True)
            times = []
            for _ in range(LOADS):
                tab.open(site)
                times.append(tab.wait("performance.getEntriesByName('first frame')[0]?.startTime"))
            row(name, f"{statistics.median(times):.0f}", f"{max(times):.0f}")


def hop(tab: Tab, key: UpKey, site: str, cap: object, busy: bool) -> None:
    tab.open(f"{site}?fps={cap}&json")
    if busy:
        tab.run(BUSY)
    key.tap_repeatedly(0)
    tab.press("Escape", "ArrowUp", "Enter")  # Quit
    summary = tab.summary()
    rate = summary["frames"] / summary["play_ms"] * 1000
    report(f"{'busy for 95 ms at a time' if busy else 'idle'}, {rate:.0f} fps", cap,
           [jump["height"] for jump in summary["jumps"]], key.holds)


def measure(bench: Bench) -> None:
    size(bench)
    with serve(bench.root / "build-web/site") as site:
        first_frame(site)
        table(f"Short hops in Chromium: {PRESSES} presses of 80 ms", "page", "cap", "presses lost", "median error, px",
              "worst, px")
        with contextlib.closing(Chromium(WINDOW)) as browser:
            tab, key = browser.first_tab(), UpKey()
            for cap, busy in ((10, False), ("vsync", False), ("vsync", True)):
                hop(tab, key, site, cap, busy)
    print(f"\nThe load average was {os.getloadavg()[0]:.1f}.")
