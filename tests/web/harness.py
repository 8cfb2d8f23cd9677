"""What the site's tests share. scripts/test-web builds it, and the desktop game that it is compared with.

No test depends on how fast the machine is: each waits for what it expects to see.
"""

import base64
import contextlib
import json
import os
import subprocess
import unittest
import urllib.parse
import zlib
from pathlib import Path
from typing import Any, Callable, ClassVar

from chromium import WITHOUT_WEBGL, Chromium, Tab, serve, until

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / os.environ.get("WEB_BUILD", "build-web") / "site"
LEVELS = ROOT / "assets/levels"

WALK = "name = <b>Walk</b> é\n---\n@..E#\n#####\n"  # holding Right reaches the exit
STEP = "####\n..E#\n@###\n####\n"  # holding Right reaches it only with a jump
SHIFT, META, CONTROL, ALT = 8, 4, 2, 1


def simulate(*arguments: object) -> Any:
    command = [str(word) for word in (ROOT / "build/evenfall", "simulate", "--json", *arguments)]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def pack(text: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def unpack(text: str) -> str:
    return zlib.decompress(base64.urlsafe_b64decode(text + "==")).decode()


class InChromium(unittest.TestCase):
    flags: ClassVar[tuple[str, ...]] = WITHOUT_WEBGL
    browser: ClassVar[Chromium]
    site: ClassVar[str]

    @classmethod
    def setUpClass(cls) -> None:
        stack = contextlib.ExitStack()
        cls.addClassCleanup(stack.close)
        cls.site = stack.enter_context(serve(SITE))
        cls.browser = stack.enter_context(contextlib.closing(Chromium(["--headless", *cls.flags])))
        cls.browser.send("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])

    def setUp(self) -> None:
        self.tab = self.new_tab()
        self.tab.send("Storage.clearDataForOrigin", origin=self.site.removesuffix("/site/"), storageTypes="local_storage")

    def new_tab(self) -> Tab:
        tab = self.browser.new_tab()
        self.addCleanup(self.browser.send, "Target.closeTarget", targetId=tab.target)
        self.addCleanup(lambda: self.assertEqual(tab.heard("Runtime.exceptionThrown"), []))
        tab.resize(640, 306)
        return tab

    def play(self, address: str = "") -> None:
        self.assertEqual(self.tab.open(self.site + address), "playing", self.tab.text("detail"))
        self.tab.frames()

    def copied(self, act: Callable[[], object]) -> urllib.parse.SplitResult:
        self.tab.run("document.getElementById('toast').textContent = ''")
        act()
        self.tab.wait("document.getElementById('toast').textContent.includes('Copied')")
        link: str = self.tab.run("navigator.clipboard.readText()")
        return urllib.parse.urlsplit(link)

    def copy(self, button: str) -> urllib.parse.SplitResult:
        return self.copied(lambda: self.tab.click(button))

    def keep_toasts(self) -> None:
        self.tab.before_each_page("window.setTimeout = (wait => (act, ms) => ms < 2500 && wait(act, ms))(setTimeout)")

    def pick(self, name: str, text: str, *more: tuple[str, bytes]) -> None:
        """Opens files as the picker would."""
        files = {self.browser.folder / each: data for each, data in ((name, text.encode()), *more)}
        for path, data in files.items():
            path.write_bytes(data)
        picker = self.tab.send("Runtime.evaluate", expression="document.getElementById('picker')")["result"]["objectId"]
        self.tab.send("DOM.setFileInputFiles", files=[str(path) for path in files], objectId=picker)

    def cut_recording(self) -> str:
        path = self.browser.folder / "whole.recording"
        simulate("powder", "--inputs", LEVELS / "powder.inputs", "--record", path)
        return path.read_text().rpartition("\n")[0].rpartition("\n")[0] + "\n"

    def saves(self) -> dict[str, str]:
        return dict(self.tab.run("({...localStorage})"))

    def walk_to_the_exit(self) -> None:
        before = self.saves().keys()
        self.tab.key("ArrowRight", True)
        until("the run to be saved", lambda: any(name.endswith(".best") for name in self.saves().keys() - before))
        self.tab.key("ArrowRight", False)

    def quit(self) -> Any:
        self.tab.press("Escape", "ArrowUp")
        self.tab.key("Enter", True)
        return self.tab.summary()

    def assert_draws(self, context: str) -> None:
        """Reads the screen back, and looks for the palette's night, gold and mint."""
        self.assertTrue(self.tab.run(f"Boolean(document.getElementById('canvas').getContext('{context}'))"))
        self.tab.resize(640, 306, 2)  # the picture's 270 rows, twice over, and the bar
        self.tab.wait("document.getElementById('canvas').height === 540")
        self.tab.frames()
        colours = self.tab.run(f"""(async () => {{
            const png = Uint8Array.fromBase64('{base64.b64encode(self.tab.screenshot()).decode()}');
            const sheet = new OffscreenCanvas(1280, 540).getContext('2d');
            sheet.drawImage(await createImageBitmap(new Blob([png])), 0, 0);
            return [...new Set(new Uint32Array(sheet.getImageData(0, 0, 1280, 540).data.buffer))];
        }})()""")
        self.assertLessEqual({0xFF1F1014, 0xFF88D4FF, 0xFFB4E07F}, set(colours))
        self.assertEqual(self.tab.run("document.getElementById('canvas').width"), 1280)
