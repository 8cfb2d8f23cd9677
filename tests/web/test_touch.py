"""The site on a phone. There the game's words are the page's too, so its messages are tested here."""

import re

from chromium import until
from harness import ALT, CONTROL, META, STEP, WALK, InChromium, pack, simulate, unpack

UPRIGHT, SIDEWAYS = (390, 664), (844, 340)
SIZES = (UPRIGHT, SIDEWAYS, (320, 520), (568, 260))

TARGETS = """[...document.querySelectorAll('button, a, input, [data-button]')]
    .filter(target => target.checkVisibility({visibilityProperty: true}) && !target.closest('.dim'))"""

# The names of those that are too small, are covered, are off the screen, or cover the picture.
FAULTS = TARGETS + """.filter(target => {
    target.scrollIntoView({block: 'center'});
    const box = target.getBoundingClientRect(), picture = canvas.getBoundingClientRect();
    const reached = [[0.5, 0.05], [0.5, 0.95], [0.05, 0.5], [0.95, 0.5]].every(([x, y]) =>
        target.contains(document.elementFromPoint(box.x + box.width * x, box.y + box.height * y)));
    const covers = !document.body.dataset.layout.includes('menu') && box.right > picture.left + 1 &&
        box.left < picture.right - 1 && box.bottom > picture.top + 1 && box.top < picture.bottom - 1;
    return box.width < 44 || box.height < 44 || !reached || covers;
}).map(target => target.textContent)"""


class OnAPhone(InChromium):
    def setUp(self) -> None:
        super().setUp()
        self.tab.resize(*UPRIGHT, touch=True)

    def names(self) -> list[str]:
        return list(self.tab.run(TARGETS + ".map(target => (target.firstChild ?? target).textContent)"))

    def place(self, name: str) -> dict[str, float]:
        """Of the button of that name, or of the ▶ in the row of that name."""
        self.tab.wait(f"""Boolean(window.found = {TARGETS}.findLast(target =>
            (target.closest('.stepper')?.querySelector('span') ?? target.firstChild)?.textContent.startsWith("{name}")))""")
        self.tab.run("found.scrollIntoView({block: 'center'})")
        return self.tab.middle("found")

    def tap(self, *names: str) -> None:
        for name in names:
            self.tab.tap(self.place(name))

    def read(self, words: str) -> str:
        """Waits until the page shows them, and returns all that it shows beside the picture."""
        return str(self.tab.wait(f"sheet.innerText.includes(`{words}`) && sheet.innerText"))

    def run_to_the_result(self) -> None:
        self.tab.touch("touchStart", self.place("▶"))
        self.tab.wait("document.body.dataset.layout === 'result'")
        self.tab.touch("touchEnd")

    def assert_fits_a_finger(self, layout: str) -> None:
        self.tab.wait(f"document.body.dataset.layout === '{layout}'")
        for size in (*SIZES, UPRIGHT):
            self.tab.resize(*size, touch=True)
            self.tab.wait(f"innerWidth === {size[0]}")
            self.assertGreater(len(self.names()), 0)
            self.assertEqual(self.tab.run(FAULTS), [], f"{layout} at {size}")

    def test_every_target_of_the_game_and_its_menus_fits_a_finger(self) -> None:
        self.play()
        self.tap("Method")
        self.assert_fits_a_finger("play")
        self.tap("Menu")
        self.assert_fits_a_finger("menu links")
        for row in ("Rooms", "Send my run", "Options"):
            self.tap(row)
            self.assert_fits_a_finger("menu")
            self.tap("Back")
        self.play("?level=powder&ghost=shipped&method=euler")
        self.assert_fits_a_finger("play")
        self.tap("Watch")
        self.assert_fits_a_finger("replay")
        self.play("#room=" + pack(WALK))
        self.run_to_the_result()
        self.assert_fits_a_finger("result")

    def test_every_target_of_the_lab_fits_a_finger_and_works(self) -> None:
        self.keep_toasts()
        self.play("?lab")
        self.assert_fits_a_finger("lab links played")
        self.tap("page")
        self.assert_fits_a_finger("lab links")
        self.tap("jump_height", "method")
        query = self.copied(lambda: self.tap("Copy link")).query
        self.assertEqual(query, "page=curves&control=rate%3D10&method=euler&set=jump_height%3D57")
        self.tap("help")
        self.assert_fits_a_finger("lab")
        self.tap("Close the help", "Game")
        self.tab.wait("document.body.dataset.layout === 'play'")

    def tap_one_point(self, name: str, times: int) -> None:
        point = self.place(name)
        for _ in range(times):
            self.tab.tap(point)
            self.tab.frames()

    def test_taps_on_one_point_all_reach_one_control(self) -> None:
        self.keep_toasts()
        for size in SIZES:
            self.tab.resize(*size, touch=True)
            self.play("?page=curves")
            self.tap_one_point("jump_height", 5)
            self.tap_one_point("page", 9)
            self.assertIn("page=curves&control=rate%3D10&set=jump_height%3D61", self.copied(lambda: self.tap("Copy link")).query)
            self.play("?level=powder&ghost=shipped")
            self.tap_one_point("Rate", 3)
            self.tap_one_point("Watch", 2)
            self.assertEqual(self.tab.run("document.body.dataset.layout"), "play")
            self.tap("Menu", "Rooms")
            self.tap_one_point("Twilight", 2)
            self.read("My rooms")
            self.tap("Back")
            self.assertEqual(self.copied(lambda: self.tap("Copy link")).query, "level=powder&fps=30")

    def test_a_held_arrow_repeats(self) -> None:
        self.play("?page=curves")
        self.tab.touch("touchStart", self.place("jump_height"))
        self.tab.wait(r"/jump_height\s+(6\d|[7-9]\d) px/.test(rows.innerText)")
        self.tab.touch("touchEnd")

    def test_the_labs_figures_are_in_large_type_and_a_link_says_that_it_has_no_capture(self) -> None:
        self.keep_toasts()
        self.play("?page=curves&method=euler")
        self.read("The top is 73.14 px")
        self.assertGreaterEqual(self.tab.run("parseInt(getComputedStyle(captions.firstChild).fontSize)"), 18)
        self.pick("frames.txt", "16\n16\n300\n16\n")
        self.read("The worst frame takes 300 ms")
        self.copied(lambda: self.tap("Copy link"))
        self.assertIn("not your capture", self.tab.text("toast"))

    def test_a_replay_link_can_be_raced(self) -> None:
        self.play("?level=powder&inputs=shipped")
        self.tap("Race it?")
        self.tab.wait("location.search.includes('ghost') && document.body?.dataset.layout === 'play'")
        self.read("Run or jump to start the race")

    def test_the_first_screen_is_readable_and_each_prompt_names_a_button_that_is_there(self) -> None:
        self.play()
        self.assertGreaterEqual(self.tab.run("parseInt(getComputedStyle(captions).fontSize)"), 18)
        tapped: list[str] = []

        def obey_the_prompt() -> bool:
            named = self.tab.run("[...document.querySelectorAll('.prompt b')].map(key => key.innerText)")
            self.assertLessEqual(set(named), set(self.names()))
            tapped.append(next((name for name in named if name not in "◀▶"), "Jump"))
            if tapped[-1] == "Rate":
                rows = self.tab.run("[...document.querySelectorAll('.cells')].map(row => row.innerText.split('\\n'))")
                self.assertEqual([(row[0], len(set(row[1:])) == 1) for row in rows],
                                 [("fps", False), ("steady", True), ("euler", False)])
            self.tap(tapped[-1])
            self.tab.frames(10)
            return tapped[-1] == "Go on"

        until("the last prompt", obey_the_prompt)
        self.assertEqual(list(dict.fromkeys(tapped)), ["Jump", "Rate", "Method", "Reset", "Go on"])
        self.read("three and a half tiles")

    def test_no_tap_in_a_room_changes_the_method_and_reset_mends_a_run_that_cannot_count(self) -> None:
        self.play("?method=euler#room=" + pack(WALK))
        self.read("Tap Reset for a clean run")
        self.tap("Reset")
        until("a clean run", lambda: "Reset" not in self.names())
        self.assertNotIn("Method", self.names())
        self.tap("Menu", "Options")
        self.assertNotRegex(self.read("Frame cap"), "Method|Tuning")
        self.tap("Back", "Resume")
        self.run_to_the_result()
        self.read("New best!")

    def test_a_result_stays_and_its_run_is_sent(self) -> None:
        self.keep_toasts()
        self.play("#room=" + pack(WALK))
        self.run_to_the_result()
        self.assertEqual(self.names(), ["Menu", "Go on", "Try again", "Send it"])
        self.tap("Send it")
        self.assertIn("Last run: <b>Walk</b> é", self.read("Best: <b>Walk</b> é"))
        link = self.copied(lambda: self.tap("Best"))
        self.assertIn("best run of <b>Walk</b> é", self.tab.text("toast"))
        recording = self.browser.folder / "best.recording"
        recording.write_text(unpack(link.fragment.removeprefix("run=")))
        self.assertTrue(simulate("--inputs", recording)["finished"])
        self.play("#" + link.fragment)
        self.read("Run or jump to start the race")
        self.run_to_the_result()
        self.read("A tie with your friend")

    def test_a_room_is_made_solved_and_sent_and_earns_a_medal_in_a_fresh_profile(self) -> None:
        self.keep_toasts()
        self.play("?edit#room=" + pack(WALK))
        self.tap("Tools")
        self.assert_fits_a_finger("editor")
        self.tap("Spikes", "More", "Name")
        self.tab.wait("document.activeElement.className === 'field'")
        self.assertEqual(self.tab.run("document.activeElement.value"), "<b>Walk</b> é")
        self.tab.send("Input.insertText", text=" é<i>")
        self.tab.resize(*SIDEWAYS, touch=True)
        self.tap("Done")
        self.tab.wait("document.activeElement === canvas")
        self.play("?edit")  # unsaved work outlasts a reload
        self.tap("Can it be beaten?")
        self.read("It can be beaten")
        link = self.copied(lambda: self.tap("Send"))
        self.assertIn("name = <b>Walk</b> é é<i>\n", unpack(link.fragment.removeprefix("room=").split("&")[0]))
        self.tab.run("localStorage.clear()")
        self.tab.resize(*UPRIGHT, touch=True)
        self.play("#" + link.fragment)
        self.run_to_the_result()
        self.read("gold")

    def test_a_recording_is_dragged_to_its_end_and_stays_open(self) -> None:
        self.play("?level=powder&inputs=shipped")
        middle = self.tab.middle("document.querySelector('.slider')")
        self.tab.touch("touchStart", middle)
        self.tab.touch("touchEnd")
        self.tab.wait("Math.abs(document.querySelector('.slider').value - 0.5) < 0.05")
        self.tab.touch("touchStart", middle)
        for x in (250, 300, 389):
            self.tab.touch("touchMove", {**middle, "x": x})
        self.tab.touch("touchEnd")
        until("the end", lambda: re.fullmatch(r"(\S+) of \1", self.tab.text("captions")))
        self.tab.frames(10)
        end = self.tab.text("captions").split()[0]
        self.tap("Back")
        until("the frame before", lambda: self.tab.text("captions").split()[0] < end)

    def test_a_bad_file_is_named_without_a_folder_until_a_good_one_comes(self) -> None:
        self.play()
        for name, bad, good in (("a.level", "@.?E\n####\n", WALK), ("a.tuning", "jump_height = x\n", "jump_height = 70\n"),
                                ("a.inputs", "0 jump down\n5 end\n", "0 jump down\n")):
            self.pick(name, bad)
            self.assertNotRegex(self.read(name + ":"), "--|/files")
            self.pick(name, good)
            self.tab.wait("!document.querySelector('.trouble')")

    def test_a_remark_at_the_start_is_seen(self) -> None:
        self.play("#room=" + pack(self.cut_recording()))
        self.read("its room: the recording was cut off")

    def test_a_key_that_the_browser_keeps_says_that_it_cannot_be_bound(self) -> None:
        self.play()
        self.tab.press("Escape", "ArrowUp", "ArrowUp", "ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter")
        self.read("press a key")
        for name, modifier in (("Ctrl", CONTROL), ("Alt", ALT), ("Meta", META)):
            self.tab.press("ControlLeft", modifiers=modifier)
            self.assertIn("press a key", self.read(name + " cannot be bound"))

    def test_two_thumbs_run_and_jump(self) -> None:
        self.tab.resize(*SIDEWAYS, touch=True)
        self.play("?json&duration=600&set=jump_cut=1#room=" + pack(STEP))
        left, right, jump = (self.place(name) for name in ("◀", "▶", "Jump"))
        self.tab.touch("touchStart", left)
        self.tab.touch("touchMove", right)
        self.tab.touch("touchStart", right, jump)
        summary = self.tab.summary()
        self.assertEqual((summary["finished"], summary["jump_count"]), (True, 1))

    def test_a_laptop_has_the_buttons_from_a_touch_until_a_key(self) -> None:
        self.tab.resize(640, 306)
        self.play()
        self.assertNotIn("Jump", self.names())
        self.tab.run("dispatchEvent(new TouchEvent('touchend'))")
        until("the buttons", lambda: "Jump" in self.names())
        self.tab.press("Space")
        until("the bar", lambda: "Jump" not in self.names() and "Send my run" in self.names())
