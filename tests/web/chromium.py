"""Serves the site and drives Chromium through its DevTools pipe, for the tests and the benchmark."""

import base64
import contextlib
import fcntl
import functools
import http.server
import json
import os
import select
import shutil
import signal
import tempfile
import threading
import time
from pathlib import Path
from typing import Any, Callable, Iterator, Sequence, TypeVar

T = TypeVar("T")

PATIENCE = 120  # s. Nothing is timed by this: it only ends a wait that would never end.
WITH_WEBGL = ("--use-angle=swiftshader", "--enable-unsafe-swiftshader")
WITHOUT_WEBGL = ("--disable-gpu", "--disable-3d-apis")
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "Space": 32, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39,
             "ArrowDown": 40, "ControlLeft": 17, "KeyB": 66, "KeyC": 67, "KeyL": 76, "KeyN": 78, "KeyS": 83,
             "KeyX": 88, "KeyZ": 90, "KeyM": 77, "F11": 122, "F12": 123}


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


@contextlib.contextmanager
def serve(site: Path) -> Iterator[str]:
    """A plain file server on this machine, with the site under a sub-path. Yields its address."""
    handler = functools.partial(QuietHandler, directory=str(site.parent))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        finally:
            server.shutdown()


def until(what: str, probe: Callable[[], T]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return result


class Chromium:
    def __init__(self, flags: Sequence[str]) -> None:
        self.folder = Path(tempfile.mkdtemp())
        their_input, self.commands = os.pipe()
        self.replies, their_output = os.pipe()
        # Chromium wants them as 3 and 4, so they first move clear of those numbers.
        theirs = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 10) for end in (their_input, their_output)]
        command = ["chromium", "--remote-debugging-pipe", f"--user-data-dir={self.folder}/profile", "--disable-quic",
                   "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync",
                   "--test-type", "--mute-audio", *(["--no-sandbox"] if os.geteuid() == 0 else []), *flags]
        self.process = os.posix_spawnp(
            "chromium", command, {**os.environ, "TMPDIR": str(self.folder)}, setsid=True,
            file_actions=[(os.POSIX_SPAWN_DUP2, theirs[0], 3), (os.POSIX_SPAWN_DUP2, theirs[1], 4),
                          (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0), (os.POSIX_SPAWN_DUP2, 1, 2)])
        for end in (their_input, their_output, *theirs):
            os.close(end)
        self.unread = b""
        self.count = 0
        self.events: list[Any] = []

    def close(self) -> None:
        os.killpg(self.process, signal.SIGKILL)
        os.waitpid(self.process, 0)
        os.close(self.commands)
        os.close(self.replies)
        shutil.rmtree(self.folder, ignore_errors=True)

    def receive(self) -> Any:
        while b"\0" not in self.unread:
            ready, _, _ = select.select([self.replies], [], [], PATIENCE)
            chunk = os.read(self.replies, 1 << 20) if ready else b""
            if not chunk:
                raise RuntimeError("Chromium has stopped answering")
            self.unread += chunk
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def send(self, method: str, session: str = "", **params: object) -> Any:
        self.count += 1
        message = {"id": self.count, "method": method, "params": params, **({"sessionId": session} if session else {})}
        os.write(self.commands, json.dumps(message).encode() + b"\0")
        while (reply := self.receive()).get("id") != self.count:
            self.events.append(reply)
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']['message']}")
        return reply["result"]

    def first_tab(self) -> "Tab":
        pages = until("a tab", lambda: [target for target in self.send("Target.getTargets")["targetInfos"]
                                        if target["type"] == "page"])
        return Tab(self, pages[0]["targetId"])

    def new_tab(self) -> "Tab":
        return Tab(self, self.send("Target.createTarget", url="about:blank")["targetId"])


class Tab:
    def __init__(self, browser: Chromium, target: str) -> None:
        self.browser, self.target = browser, target
        self.session: str = browser.send("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        self.send("Runtime.enable")
        self.send("Page.enable")

    def send(self, method: str, **params: object) -> Any:
        return self.browser.send(method, self.session, **params)

    def run(self, script: str) -> Any:
        reply = self.send("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{script}: {reply['result'].get('description')}")
        return reply["result"].get("value")

    def wait(self, script: str) -> Any:
        return until(script, functools.partial(self.run, script))

    def heard(self, method: str) -> list[Any]:
        """The events of one kind since the page was opened."""
        self.run("0")
        return [event["params"] for event in self.browser.events
                if event.get("sessionId") == self.session and event["method"] == method]

    def before_each_page(self, script: str) -> None:
        """But not the blank one that `open` passes through, which lacks some of a page's objects."""
        self.send("Page.addScriptToEvaluateOnNewDocument", source=f"if (location.href !== 'about:blank') {{ {script} }}")

    def resize(self, width: int, height: int, ratio: float = 1, touch: bool = False) -> None:
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=ratio, mobile=touch)
        self.send("Emulation.setTouchEmulationEnabled", enabled=touch, maxTouchPoints=5)

    def open(self, address: str) -> str:
        """Returns the page's state once it has loaded: "playing" or "ended"."""
        self.send("Page.navigate", url="about:blank")  # or else a new fragment would be no new page
        self.browser.events.clear()
        self.send("Page.navigate", url=address)
        return str(self.wait("['playing', 'ended'].find(state => state === document.body?.dataset.state)"))

    def frames(self, count: int = 3) -> None:
        self.run(f"(async () => {{ for (let i = 0; i < {count}; i++) await new Promise(requestAnimationFrame); }})()")

    def text(self, element: str) -> str:
        return str(self.run(f"document.getElementById('{element}').textContent"))

    def summary(self) -> Any:
        """Waits for the end, and returns what `json` logged."""
        self.wait("document.body.dataset.state === 'ended'")
        lines = [call["args"][0]["value"] for call in self.heard("Runtime.consoleAPICalled") if call["type"] == "log"]
        if len(lines) != 1:
            raise AssertionError(f"the console has {lines}, and the page says: {self.text('detail')}")
        return json.loads(lines[0])

    def key(self, code: str, down: bool, **more: object) -> None:
        self.send("Input.dispatchKeyEvent", type="rawKeyDown" if down else "keyUp", code=code,
                  key=code.removeprefix("Key"), windowsVirtualKeyCode=KEY_CODES[code], **more)

    def press(self, *codes: str, **more: object) -> None:
        for code in codes:
            self.key(code, True, **more)
            self.key(code, False, **more)
        self.frames()

    def middle(self, element: str) -> dict[str, float]:
        """`element` is a script."""
        x, y = self.run(f"(box => [box.x + box.width / 2, box.y + box.height / 2])({element}.getBoundingClientRect())")
        return {"x": x, "y": y}

    def click(self, element: str, document: str = "document") -> None:
        at = self.middle(f"{document}.getElementById('{element}')")
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **at)

    def touch(self, kind: str, *points: dict[str, float]) -> None:
        self.send("Input.dispatchTouchEvent", type=kind, touchPoints=[{"id": i, "x": at["x"], "y": at["y"]} for i, at in enumerate(points)])

    def tap(self, point: dict[str, float]) -> None:
        self.touch("touchStart", point)
        self.touch("touchEnd")
        self.frames()

    def screenshot(self) -> bytes:
        return base64.b64decode(self.send("Page.captureScreenshot")["data"])
