"""The site at a desktop's size: its picture, keys, saves, links and files."""

import gzip
import unittest
import urllib.parse

from chromium import WITH_WEBGL, until
from harness import CONTROL, LEVELS, SHIFT, SITE, WALK, InChromium, pack, simulate, unpack


class WithWebGL(InChromium):
    flags = WITH_WEBGL

    def test_it_draws_in_the_screens_own_pixels(self) -> None:
        self.play()
        self.assert_draws("webgl")
        self.tab.resize(640, 400, 1.25)
        self.tab.wait("(canvas => canvas.width === 800 && canvas.height === 455)(document.getElementById('canvas'))")

    def test_it_waits_for_a_lost_context_and_draws_again(self) -> None:
        self.play("?json")
        self.tab.resize(640, 306, 2)
        self.tab.frames()
        self.tab.run("(window.loser = canvas.getContext('webgl').getExtension('WEBGL_lose_context')).loseContext()")
        self.tab.wait("toast.textContent.includes('graphics')")
        self.tab.frames()
        self.tab.run("loser.restoreContext()")
        self.tab.wait("!toast.textContent")
        self.tab.press("Space")  # leaves the menu that it waited in
        self.assert_draws("webgl")
        self.assertEqual(self.quit()["jump_count"], 0)


class WithoutWebGL(InChromium):
    def test_it_draws(self) -> None:
        self.play()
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
        self.assertEqual(self.copy("link-here").query, "level=playground&fps=uncapped")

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
        self.keep_toasts()
        self.play("?json&duration=600#room=" + pack(WALK))
        self.assertIn("storage is off", self.tab.text("toast"))
        self.tab.key("ArrowRight", True)
        self.assertTrue(self.tab.summary()["finished"])

    def test_a_run_goes_round_in_a_link(self) -> None:
        self.play("#room=" + pack(WALK))
        self.walk_to_the_exit()
        self.tab.click("link-run")
        link = self.copied(lambda: self.tab.press("Enter"))
        self.assertIn("last run of <b>Walk</b> é", self.tab.text("toast"))
        recording = self.browser.folder / "sent.recording"
        recording.write_text(unpack(link.fragment.removeprefix("run=")))
        self.assertTrue(simulate("--inputs", recording)["finished"])  # which also checks its hash

        self.play("#" + link.fragment)
        self.assertEqual(unpack(self.copy("link-here").fragment.removeprefix("room=")), WALK)

    def test_a_link_keeps_a_lab_page_and_its_settings(self) -> None:
        query = "page=curves&control=rate%3D144&fps=30&method=euler&seed=7&set=jump_height%3D40"
        self.play("?" + query)
        self.assertEqual(self.copy("link-here").query, query)
        self.play("?page=tunnel")
        self.tab.press("ArrowRight")
        self.assertEqual(self.copy("link-here").query, "page=tunnel&control=speed%3D380&control=platform%3D4")

    def test_a_link_with_the_names_of_release_1_1_opens(self) -> None:
        for old, new in (("page=chance", "page=camera"), ("page=time&control=frames%3Dsteady", "frames%3Deven")):
            self.play("?" + old)
            self.assertIn(new, self.copy("link-here").query)

    def test_a_link_still_opens_after_a_message_has_added_to_it(self) -> None:
        self.keep_toasts()
        for address in ("?level=powder&fps=30&fbclid=a/b&utm_source=x#_=_", "?level=powder&amp;fps=30)."):
            with self.subTest(address):
                self.play(address)
                self.assertEqual(self.tab.text("toast"), "")
                self.assertEqual(self.copy("link-here").query, "level=powder&fps=30")
        self.play("?<b>colour=red#room=" + pack(WALK) + ").")
        self.assertIn('no setting called "<b>colour"', self.tab.text("toast"))
        self.assertEqual(unpack(self.copy("link-here").fragment.removeprefix("room=")), WALK)

    def test_in_another_sites_frame_a_link_is_shown_in_a_field_and_copied_from_there(self) -> None:
        self.tab.open(self.site + "?simulate")
        self.tab.run("""new Promise(onload => document.body.replaceChildren(Object.assign(document.createElement('iframe'), {
            src: '?page=race', allow: "clipboard-write 'none'", width: 640, height: 306, style: 'border: 0; visibility: visible', onload})))""")
        self.tab.run("document.body.dataset.state = 'playing'; window.inner = frames[0].document")
        self.tab.wait("inner.body.dataset.state === 'playing'")
        self.tab.click("link-here", "inner")
        link = self.tab.wait("inner.querySelector('#copier[open] textarea')?.value")
        self.assertTrue(link.startswith(self.site + "?page=race"))
        self.tab.click("copy", "inner")
        self.tab.wait("inner.activeElement.id === 'canvas'")
        self.assertEqual(self.tab.run("navigator.clipboard.readText()"), link)

    def test_with_no_clipboard_the_labs_code_is_shown_in_a_field(self) -> None:
        self.play("?page=curves")
        self.tab.run("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
        self.tab.press("KeyC")
        self.assertIn("math.h", self.tab.wait("document.querySelector('#copier[open] textarea')?.value"))

    def test_a_link_is_written_during_the_click_as_safari_demands(self) -> None:
        self.play("#room=" + pack(WALK))
        self.tab.run("navigator.clipboard.write = () => { window.during = window.event?.type ?? 'nothing'; }")
        self.tab.click("link-here")
        self.assertEqual(self.tab.wait("window.during"), "click")

    def test_a_remark_is_shown_with_a_commands_output(self) -> None:
        self.tab.open(self.site + "?simulate#room=" + pack(self.cut_recording()))
        self.assertIn("its room: the recording was cut off", self.tab.text("output"))

    def test_a_bad_link_gets_a_message_in_plain_text(self) -> None:
        for address, words in {
            "?fps=<img src=x>": "<img src=x>",
            "?level=nowhere": "no such room",
            "?level=nowhere&inputs=shipped": "own rooms",
            "?lab&inputs=shipped": "take it out of the link",
            "?lab&level=powder": "opens one room",
            "?edit&level=out.bat": "no such room",
            "?fps": "fps=N",
            "?check": "on Linux",
            "?tuning=nothing": "classic",
            "?process=game": "cannot hold",
            "?frames=x": "Open a file",
            "#room=" + pack("jump_height = 70\n"): "this is a tuning, which",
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
                self.assertNotRegex(self.tab.text("detail"), "--|/link|/assets|path|command")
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
        tuning = self.browser.folder / "high.tuning"
        tuning.write_text("jump_height = 70\n")
        self.play()
        self.pick("my room é.level", WALK)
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
        self.tab.before_each_page("Object.defineProperty(navigator, 'audioSession', {value: {}})")
        self.play()
        self.tab.wait("sound.state === 'suspended'")
        self.assertEqual(self.tab.run("navigator.audioSession.type"), "playback")  # for an iPhone
        self.tab.press("Space")
        self.tab.wait("sound.state === 'running'")
        self.new_tab()
        self.tab.wait("sound.state === 'suspended'")

    def test_fullscreen_follows_the_button_and_the_key_and_is_kept_for_the_next_visits_first_press(self) -> None:
        self.play()
        self.tab.click("fullscreen")
        self.tab.wait("document.fullscreenElement === document.documentElement")
        until("the setting", lambda: "fullscreen = yes" in self.saves().get("evenfall/settings.txt", ""))
        # A page that is being left may or may not live to see fullscreen end. This one does.
        self.tab.run("dispatchEvent(new Event('beforeunload')); document.exitFullscreen()")
        self.tab.frames()
        self.assertIn("fullscreen = yes", self.saves()["evenfall/settings.txt"])
        self.tab.press("Space")
        self.tab.wait("document.fullscreenElement === document.documentElement")
        self.play()
        self.assertEqual(self.tab.run("[Boolean(document.fullscreenElement), toast.textContent]"), [False, ""])
        self.tab.press("Space")
        self.tab.wait("document.fullscreenElement === document.documentElement")
        self.tab.frames()
        self.tab.press("F11")
        self.tab.wait("!document.fullscreenElement")
        until("the setting", lambda: "fullscreen = yes" not in self.saves()["evenfall/settings.txt"])

    def test_a_gamepad_runs(self) -> None:
        self.tab.before_each_page("""
            window.pad = {id: 'pad', index: 0, connected: true, mapping: 'standard', timestamp: 1, axes: [0, 0, 0, 0],
                          buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
            navigator.getGamepads = () => [pad];""")
        self.play("?json&duration=600#room=" + pack(WALK))
        self.tab.run("pad.buttons[15] = {pressed: true, value: 1}; pad.timestamp++")
        self.assertTrue(self.tab.summary()["finished"])


class Download(unittest.TestCase):
    def test_the_site_is_small(self) -> None:
        self.assertLessEqual(sum(len(gzip.compress(path.read_bytes())) for path in SITE.iterdir()), 650_000)
