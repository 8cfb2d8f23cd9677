"""The site in Chromium. scripts/test-web builds it, and the desktop game that it is compared with.

No test depends on how fast the machine is: each waits for what it expects to see.
"""

import base64
import contextlib
import gzip
import json
import subprocess
import unittest
import urllib.parse
import zlib
from pathlib import Path
from typing import Any, ClassVar

from chromium import WITH_WEBGL, WITHOUT_WEBGL, Chromium, Tab, serve, until

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / "build-web/site"
LEVELS = ROOT / "assets/levels"

WALK = "name = <b>Walk</b> é\n---\n@..E#\n#####\n"  # holding Right reaches the exit
STEP = "####\n..E#\n@###\n####\n"  # holding Right reaches it only with a jump
SHIFT, CONTROL = 8, 2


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

    def copy(self, button: str) -> urllib.parse.SplitResult:
        self.tab.run("document.getElementById('toast').textContent = ''")
        self.tab.click(button)
        self.assertIn("Link copied", self.tab.wait("document.getElementById('toast').textContent"))
        link: str = self.tab.run("navigator.clipboard.readText()")
        return urllib.parse.urlsplit(link)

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
        self.play()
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


class WithWebGL(InChromium):
    flags = WITH_WEBGL

    def test_it_draws_in_the_screens_own_pixels(self) -> None:
        self.assert_draws("webgl")
        self.tab.resize(640, 400, 1.25)
        self.tab.wait("(canvas => canvas.width === 800 && canvas.height === 455)(document.getElementById('canvas'))")


class WithoutWebGL(InChromium):
    def test_it_draws(self) -> None:
        self.assert_draws("2d")

    def test_every_room_ends_on_the_desktops_hash(self) -> None:
        for script in sorted(LEVELS.glob("*.inputs")):
            with self.subTest(script.stem):
                self.tab.open(f"{self.site}?simulate&level={script.stem}&inputs=shipped&json")
                self.assertEqual(self.tab.summary()["hash"], simulate(script.stem, "--inputs", script)["hash"])

    def test_a_room_that_is_drawn_ends_on_the_same_hash(self) -> None:
        self.tab.open(self.site + "?level=powder&inputs=shipped&fps=15&duration=2&json")
        expected = simulate("powder", "--inputs", LEVELS / "powder.inputs", "--duration", 2)
        self.assertEqual(self.tab.summary()["hash"], expected["hash"])

    def test_a_key_is_timed_by_its_event_and_not_by_its_arrival(self) -> None:
        self.play("?fps=2&tuning=classic&set=jump_cut=0&set=stall_limit=10&json")
        # Both arrive together, and say that the key will be down for a quarter of a second. The page
        # is held up until then, so that no frame can come between them.
        self.tab.run("""(async () => {
            const start = Math.ceil(performance.now()) + 5;
            while (performance.now() < start + 260) {}
            for (const [type, ms] of [['keydown', start], ['keyup', start + 250]]) {
                const event = new KeyboardEvent(type, {code: 'ArrowUp', keyCode: 38, bubbles: true});
                document.getElementById('canvas').dispatchEvent(Object.defineProperty(event, 'timeStamp', {value: ms}));
            }
            await new Promise(done => setTimeout(done, 100));
        })()""")
        self.assertAlmostEqual(self.quit()["jumps"][0]["height"], 64 * 0.25 - 32 * 0.25**2, delta=0.1)

    def test_a_setting_lasts_across_a_reload(self) -> None:
        self.play()
        self.tab.press("Escape", "ArrowUp", "ArrowUp", "ArrowUp", "Enter", "ArrowLeft")  # Options: the cap
        self.play()
        self.assertEqual(self.copy("link-here").query, "level=playground&fps=240")

    def test_a_record_lasts_across_a_reload(self) -> None:
        self.play("#room=" + pack(WALK))
        self.walk_to_the_exit()
        saved = self.saves()
        self.play("#room=" + pack("@.E#\n####\n"))
        self.walk_to_the_exit()
        lines = set(self.saves()["evenfall/progress.txt"].splitlines())
        self.assertLess(set(saved["evenfall/progress.txt"].splitlines()), lines)
        self.assertLess(saved.keys(), self.saves().keys())

    def test_two_tabs_keep_each_others_records(self) -> None:
        first = self.tab
        self.play("#room=" + pack(WALK))
        self.tab = self.new_tab()
        self.play("#room=" + pack("@.E#\n####\n"))
        self.walk_to_the_exit()
        self.tab = first
        first.send("Page.bringToFront")
        self.walk_to_the_exit()
        records = [name.removeprefix("evenfall/").removesuffix(".best") for name in self.saves() if name.endswith(".best")]
        self.assertEqual(len(records), 2)
        for room in records:
            self.assertIn(room, self.saves()["evenfall/progress.txt"])

    def test_it_runs_where_storage_is_refused(self) -> None:
        self.tab.before_each_page("Object.defineProperty(window, 'localStorage', {get() { throw new DOMException(); }})")
        self.tab.before_each_page("window.setTimeout = () => 0")  # so that a message stays
        self.play("?json&duration=600#room=" + pack(WALK))
        self.assertIn("storage is off", self.tab.text("toast"))
        self.tab.key("ArrowRight", True)
        self.assertTrue(self.tab.summary()["finished"])

    def test_a_run_goes_round_in_a_link(self) -> None:
        self.play("#room=" + pack(WALK))
        self.tab.click("link-run")
        self.assertIn("no run to send", self.tab.text("toast"))
        self.walk_to_the_exit()
        link = self.copy("link-run")
        recording = self.browser.folder / "sent.recording"
        recording.write_text(unpack(link.fragment.removeprefix("run=")))
        self.assertTrue(simulate("--inputs", recording)["finished"])  # which also checks its hash

        self.play("?json#" + link.fragment)
        self.tab.frames(10)
        self.assertEqual(self.quit()["play_ms"], 0)  # the race waits for a press
        self.play("#" + link.fragment)
        self.assertEqual(unpack(self.copy("link-here").fragment.removeprefix("room=")), WALK)

    def test_a_link_keeps_a_lab_page_and_its_settings(self) -> None:
        query = "page=curves&control=rate%3D144&fps=30&method=euler&seed=7&set=jump_height%3D40"
        self.play("?" + query)
        self.assertEqual(self.copy("link-here").query, query)
        self.play("?page=tunnel")
        self.tab.press("ArrowRight")
        self.assertEqual(self.copy("link-here").query, "page=tunnel&control=speed%3D380&control=platform%3D4")

    def test_a_link_still_opens_after_a_message_has_added_to_it(self) -> None:
        self.tab.before_each_page("window.setTimeout = () => 0")  # so that a message stays
        for address in ("?level=powder&fps=30&fbclid=a/b&utm_source=x#_=_", "?level=powder&amp;fps=30)."):
            with self.subTest(address):
                self.play(address)
                self.assertEqual(self.tab.text("toast"), "")
                self.assertEqual(self.copy("link-here").query, "level=powder&fps=30")
        self.play("?<b>colour=red#room=" + pack(WALK) + ").")
        self.assertIn('no setting called "<b>colour"', self.tab.text("toast"))
        self.assertEqual(unpack(self.copy("link-here").fragment.removeprefix("room=")), WALK)

    def test_without_a_clipboard_the_link_goes_in_the_address_bar(self) -> None:
        self.play("?lab")
        self.copy("link-here")
        self.assertEqual(self.tab.run("location.search"), "?lab")
        self.tab.run("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
        self.tab.click("link-here")
        self.tab.wait("location.search.startsWith('?page=race')")
        self.tab.press("Digit2", "ArrowUp", "Enter")  # Copy as C
        self.tab.wait("document.getElementById('toast').textContent.includes('refused the clipboard')")

    def test_a_bad_link_gets_a_message_in_plain_text(self) -> None:
        for address, words in {
            "?fps=<img src=x>": "<img src=x>",
            "?level=nowhere": "no such level",
            "?page=time&control=clamp=5": "from 20 to 1000",
            "?record=out.bat": "only in the desktop game",
            "?ghost=/dev/stdin": "never files",
            "#run=" + pack(WALK)[:-9]: "cut short",
            "#run=" + pack("evenfall recording 1\nnonsense\n"): "its run:2",
            "#room=" + pack("@" + "." * 1024 + "E\n"): "1024",
            "#room=" + pack("." * 33_000_000): "32 MB",
        }.items():
            with self.subTest(address[:30]):
                self.assertEqual(self.tab.open(self.site + address), "ended")
                self.assertEqual(self.tab.text("heading"), "This link cannot be opened")
                self.assertIn(words, self.tab.text("detail"))
                self.assertEqual(self.tab.run("document.getElementById('detail').childElementCount"), 0)

    def test_a_missing_file_gets_a_message(self) -> None:
        self.tab.send("Network.enable")
        for name in ("evenfall.wasm", "evenfall.data", "link.js"):
            with self.subTest(name):
                self.tab.send("Network.setBlockedURLs", urls=[f"*/{name}"])
                self.assertEqual(self.tab.open(self.site), "ended")
                self.assertEqual(self.tab.text("heading"), "Evenfall cannot start")
        self.tab.open(self.site + "?simulate")  # a page that has thrown nothing, for the check at the end

    def test_files_come_in_by_the_picker_and_by_a_drop(self) -> None:
        room, tuning = self.browser.folder / "my room é.level", self.browser.folder / "high.tuning"
        room.write_text(WALK)
        tuning.write_text("jump_height = 70\n")
        self.play()
        picker = self.tab.send("Runtime.evaluate", expression="document.getElementById('picker')")["result"]["objectId"]
        self.tab.send("DOM.setFileInputFiles", files=[str(room)], objectId=picker)
        until("the room", lambda: self.copy("link-here").fragment)
        for kind in ("dragEnter", "dragOver", "drop"):
            self.tab.send("Input.dispatchDragEvent", type=kind, x=99, y=99,
                          data={"items": [], "files": [str(tuning)], "dragOperationsMask": 1})
        until("the tuning", lambda: self.copy("link-here").query == "set=jump_height%3D70")

    def test_a_screenshot_goes_out_as_a_download(self) -> None:
        self.browser.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.browser.folder))
        self.play()
        self.tab.press("F12")
        picture = self.browser.folder / "evenfall-1.png"
        until("the download", lambda: picture.exists() and picture.read_bytes().startswith(b"\x89PNG"))

    def test_the_keyboard_can_leave_the_game_and_keeps_the_browsers_keys(self) -> None:
        self.play("?json")
        self.tab.run("window.taken = []; addEventListener('keydown', event => taken.push(event), {capture: true})")
        self.tab.press("ArrowDown", "Space")
        self.tab.press("KeyM", modifiers=CONTROL)
        self.assertEqual(self.tab.run("taken.map(event => event.defaultPrevented)"), [True, True, False])
        self.tab.press("Tab", modifiers=SHIFT)
        self.assertEqual(self.tab.run("document.activeElement.id"), "link-here")
        self.tab.press("KeyM", "Escape")
        self.assertEqual(self.tab.run("document.activeElement.id"), "canvas")
        self.assertEqual(self.quit()["method"], "steady")

    def test_a_hidden_tab_pauses(self) -> None:
        self.play("?set=stall_limit=10&json")
        self.tab.run("""addEventListener('visibilitychange', () => {
            window.away = (window.away ?? 0) + (document.hidden ? -1 : 1) * performance.now();
        })""")
        other = self.new_tab()
        self.tab.wait("document.hidden")
        other.run("new Promise(done => setTimeout(done, 2000))")
        self.tab.send("Page.bringToFront")
        self.tab.wait("!document.hidden")
        played = self.quit()["play_ms"]
        self.assertLess(played, self.tab.run("performance.now() - away"))

    def test_sound_starts_at_the_first_press_and_stops_in_a_hidden_tab(self) -> None:
        self.tab.before_each_page("window.AudioContext = class extends AudioContext "
                                  "{ constructor() { super(); window.sound = this; this.suspend(); } }")
        self.play()
        self.tab.wait("sound.state === 'suspended'")
        self.tab.press("Space")
        self.tab.wait("sound.state === 'running'")
        self.new_tab()
        self.tab.wait("sound.state === 'suspended'")

    def test_fullscreen_follows_the_button_and_the_key(self) -> None:
        self.play()
        self.tab.click("fullscreen")
        self.tab.wait("document.fullscreenElement === document.documentElement")
        self.tab.frames()
        self.tab.press("F11")
        self.tab.wait("!document.fullscreenElement")

    def test_fullscreen_is_not_asked_for_until_the_finger_lifts(self) -> None:
        self.tab.resize(844, 390, touch=True)
        self.play()
        self.tab.press("Escape", "ArrowUp", "ArrowUp", "ArrowUp", "Enter")  # Options
        middle = self.tab.middle("#canvas")
        self.tab.touch("touchStart", {**middle, "y": middle["y"] - 72})  # its Fullscreen row
        self.tab.frames(10)
        self.assertIsNone(self.tab.run("document.fullscreenElement?.tagName"))
        self.tab.touch("touchEnd")
        self.tab.wait("document.fullscreenElement === document.documentElement")

    def test_a_gamepad_runs(self) -> None:
        self.tab.before_each_page("""
            window.pad = {id: 'pad', index: 0, connected: true, mapping: 'standard', timestamp: 1, axes: [0, 0, 0, 0],
                          buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
            navigator.getGamepads = () => [pad];""")
        self.play("?json&duration=600#room=" + pack(WALK))
        self.tab.run("pad.buttons[15] = {pressed: true, value: 1}; pad.timestamp++")
        self.assertTrue(self.tab.summary()["finished"])

    def test_touch_buttons_appear_only_on_a_touch_screen_and_never_overlap(self) -> None:
        reachable = """[...document.querySelectorAll('[data-button], #bar button, #bar a')].filter(button => {
            const box = button.getBoundingClientRect();
            return [0.2, 0.8].every(at => box.width &&
                document.elementFromPoint(box.x + box.width * at, box.y + box.height * at) === button);
        }).length"""
        misplaced = """[...document.querySelectorAll('[data-button], #bar button, #bar a')].filter(button => {
            const box = button.getBoundingClientRect(), picture = canvas.getBoundingClientRect();
            const covers = box.right > picture.left && box.left < picture.right &&
                box.bottom > picture.top && box.top < picture.bottom;
            return covers || box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
        }).map(button => button.textContent)"""
        self.play()
        self.assertEqual(self.tab.run(reachable), 5)
        for width, height in ((390, 844), (844, 390), (320, 568), (640, 280), (568, 260)):
            with self.subTest(f"{width}x{height}"):
                self.tab.resize(width, height, touch=True)
                self.play()
                self.assertEqual(self.tab.run(reachable), 5 + (10 if height > width else 8))
                self.assertEqual(self.tab.run(misplaced), [])

    def test_two_thumbs_run_and_jump(self) -> None:
        self.tab.resize(844, 390, touch=True)
        self.play("?json&duration=600&set=jump_cut=1#room=" + pack(STEP))
        left, right, jump = (self.tab.middle(f"[data-button={name}]") for name in ("left", "right", "jump"))
        self.tab.touch("touchStart", left)
        self.tab.touch("touchMove", right)
        self.tab.touch("touchStart", right, jump)
        summary = self.tab.summary()
        self.assertEqual((summary["finished"], summary["jump_count"]), (True, 1))

    def test_the_cap_the_method_and_the_menu_are_in_reach_of_a_finger(self) -> None:
        self.tab.resize(844, 390, touch=True)
        self.play("?fps=30&json")
        for name in ("cap", "method", "menu"):
            self.tab.tap(self.tab.middle(f"[data-button={name}]"))
        middle = self.tab.middle("#canvas")
        self.tab.touch("touchStart", {**middle, "y": middle["y"] + 56 * middle["y"] / 143})  # Quit
        self.tab.touch("touchEnd")
        summary = self.tab.summary()
        self.assertEqual((summary["fps"], summary["method"]), (60, "euler"))

    def test_an_upright_phone_has_buttons_for_the_menus_small_rows(self) -> None:
        self.tab.resize(390, 700, touch=True)
        self.play("?json")
        for name in ("menu", "down", "up", "up", "jump"):  # Quit
            self.tab.tap(self.tab.middle(f"[data-button={name}]"))
        self.assertEqual(self.tab.summary()["jump_count"], 0)


class Download(unittest.TestCase):
    def test_the_site_is_small(self) -> None:
        self.assertLessEqual(sum(len(gzip.compress(path.read_bytes())) for path in SITE.iterdir()), 650_000)


if __name__ == "__main__":
    unittest.main(verbosity=2)
