"""The editor in a browser, with a mouse and keys. test_touch.py has it on a phone."""

import contextlib
import random

from chromium import WITHOUT_WEBGL, Chromium, Tab, until
from harness import CONTROL, WALK, InChromium, pack, unpack

ROCK, ERASER, SPIKES = 0, 1, 7  # their places in the palette


class Editing(InChromium):
    def mouse(self, kind: str, x: float, y: float) -> None:
        """At a point of the game's 480 × 270 picture."""
        box = self.tab.run("canvas.getBoundingClientRect().toJSON()")
        scale = min(box["width"] / 480, box["height"] / 270)
        self.tab.send("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1,
                      x=box["x"] + box["width"] / 2 + (x - 240) * scale,
                      y=box["y"] + box["height"] / 2 + (y - 135) * scale)
        self.tab.frames()

    def paint(self, tool: int, row: int, first: int, last: int) -> None:
        for x, to_x, y in ((20 + 20 * tool, 20 + 20 * tool, 260), (8 + 16 * first, 8 + 16 * last, 21 + 16 * row)):
            for kind, at in (("mouseMoved", x), ("mousePressed", x), ("mouseMoved", to_x), ("mouseReleased", to_x)):
                self.mouse(kind, at, y)

    def stored(self, name: str) -> str:
        return until(name, lambda: self.saves().get("evenfall/" + name, ""))

    def has_medals_saved(self) -> bool:
        self.tab.press("KeyB")
        self.tab.frames(30)
        self.tab.press("KeyS")
        return "evenfall/room-1.inputs" in self.saves()

    def test_a_room_is_made_from_nothing_solved_and_sent_and_earns_a_medal_in_a_fresh_profile(self) -> None:
        self.play("?edit")
        self.paint(ROCK, 9, 8, 12)
        self.paint(SPIKES, 8, 9, 11)
        self.paint(ERASER, 11, 27, 27)
        self.tab.press("KeyZ", modifiers=CONTROL)
        self.tab.press("KeyN")
        for letter in "Ledge é":
            self.tab.send("Input.dispatchKeyEvent", type="char", text=letter)
        self.tab.press("Enter")
        self.play("?edit")  # unsaved work outlasts a reload
        until("a way to be found", self.has_medals_saved)
        link = self.copied(lambda: self.tab.press("KeyL"))
        room = unpack(link.fragment.removeprefix("room=").split("&")[0])
        self.assertEqual(room, self.stored("room-1.level"))
        self.assertRegex(room, r"^name = Ledge é\n(.*\n)+\.{9}\^{3}\.+\n\.{8}#{5}\.+\n")

        with contextlib.closing(Chromium(["--headless", *WITHOUT_WEBGL])) as stranger:
            tab = stranger.first_tab()
            tab.resize(390, 664, touch=True)  # where the result is in the page's own words
            self.assertEqual(tab.open(self.site + "#" + link.fragment), "playing")
            tab.frames()
            tab.touch("touchStart", tab.middle("document.querySelector('[data-button=right]')"))
            tab.wait("document.body.dataset.layout === 'result'")
            self.assertRegex(tab.text("captions"), "gold(?! is)")

    def rooms(self) -> dict[str, str]:
        return {name.removeprefix("evenfall/"): text for name, text in self.saves().items() if ".level" in name}

    def shown(self) -> str:
        """The room in the editor, as Send gives it."""
        self.tab.send("Page.bringToFront")
        def is_sent() -> bool:  # the first press may only ask the solver
            self.tab.press("KeyL")
            return "Copied" in self.tab.text("toast")

        link = self.copied(lambda: until("the link", is_sent))
        return unpack(link.fragment.removeprefix("room=").split("&")[0])

    def reload(self) -> None:
        self.assertEqual(self.tab.open(self.tab.run("location.href")), "playing")
        self.tab.frames()

    def test_a_dropped_room_outlasts_a_reload_and_replaces_no_other(self) -> None:
        self.play()
        for text in (WALK, WALK, "@.E\n###\n"):
            self.pick("walk.level", text)
            until("the room", lambda: unpack(self.copy("link-here").fragment.removeprefix("room=") or pack("")) == text)
        self.assertEqual(sorted(self.rooms().values()), ["@.E\n###\n", WALK])
        self.play()
        self.tab.press("Escape", "ArrowDown", "ArrowDown", "Enter", "ArrowLeft", "Enter", "Enter")  # My rooms
        self.assertEqual(unpack(self.copy("link-here").fragment.removeprefix("room=")), WALK)

    def test_a_run_in_utf16_gives_a_dropped_room_its_medals(self) -> None:
        self.play()
        self.pick("walk.level", WALK, ("walk.inputs", "0 right down\n".encode("utf-16")))
        until("the run", lambda: any("\n0 right down" in text for text in self.saves().values()))
        self.assertIn("medals=", self.copy("link-here").fragment)

    def test_work_on_a_friends_room_is_kept_in_a_copy(self) -> None:
        self.play("?edit#room=" + pack(WALK))
        self.tab.press("ArrowRight", "Space", "KeyS")
        self.assertEqual(list(self.rooms().values()), [WALK.replace("@.", "@#")])

    def test_a_reload_returns_to_what_was_open_and_undo_takes_none_of_it(self) -> None:
        self.play("?edit")
        self.paint(ROCK, 2, 1, 3)
        self.play("?edit&level=powder")
        self.tab.press("ArrowUp", "Space", "KeyS")
        saved = self.stored("powder-1.level")
        self.reload()
        self.assertEqual(self.shown(), saved)
        self.tab.press("ArrowUp", "ArrowUp", "Space")
        draft = self.stored("powder-1.level.draft")
        self.reload()
        self.tab.press("KeyZ")
        self.assertTrue(draft.endswith(self.shown()))
        self.assertEqual(sorted(self.rooms()), ["powder-1.level", "powder-1.level.draft", "room-1.level.draft"])

    def test_a_save_after_a_reload_brings_no_older_draft_back(self) -> None:
        self.play("?edit")
        self.paint(ROCK, 2, 1, 3)
        self.reload()
        self.paint(ROCK, 3, 1, 3)
        self.tab.press("KeyS")
        saved = self.stored("room-1.level")
        self.assertEqual(self.shown(), saved)

    def test_a_full_storage_is_never_said_to_have_saved(self) -> None:
        self.tab.resize(390, 664, touch=True)  # where the notice is in the page's own words
        self.play("?edit")
        self.tab.run("""for (let size = 1 << 22, i = 0; size; ) {
            try { localStorage.setItem('filler' + i++, 'x'.repeat(size)); } catch { size >>= 1; } }""")
        self.tab.press("ArrowUp", "Space", "KeyS")
        self.assertRegex(self.tab.wait("notice.innerText"), "^Not saved: the browser's storage is full")
        self.tab.run("localStorage.clear()")
        self.tab.press("KeyS")
        self.assertIn("#", self.stored("room-1.level"))

    def test_the_first_thing_that_is_made_asks_for_lasting_storage_and_says_if_there_is_none(self) -> None:
        self.keep_toasts()
        for granted in ("true", "false"):
            self.tab.before_each_page(f"navigator.storage.persist = async () => (window.asked = true, {granted})")
            self.play("?edit")
            self.assertFalse(self.tab.run("Boolean(window.asked)"))
            self.tab.press("ArrowUp", "Space", "ArrowUp", "Space", "KeyX")
            self.tab.wait("window.asked")
            self.assertEqual("may erase" in self.tab.text("toast"), granted == "false")
            self.tab.run("localStorage.clear()")

    def test_a_backup_brings_everything_back_to_an_erased_browser(self) -> None:
        self.browser.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.browser.folder))
        self.play("#room=" + pack(WALK))
        self.walk_to_the_exit()
        self.play("?edit")
        self.paint(ROCK, 2, 1, 3)
        self.play()
        self.tab.press("Escape", "ArrowDown", "ArrowDown", "Enter", "ArrowLeft", "ArrowUp", "ArrowUp", "Enter")
        backup = self.browser.folder / "evenfall-1.backup"
        until("the download", backup.exists)
        before = self.saves()
        self.tab.run("localStorage.clear()")
        self.play()
        self.pick("copy.backup", backup.read_text())
        until("all to be back", lambda: self.saves() == before)

    def test_a_random_walk_in_two_tabs_loses_no_stroke_and_no_winning_run(self) -> None:
        choices = random.Random(24)
        tabs: list[Tab] = [self.tab, self.new_tab()]
        wanted: set[tuple[int, int]] = set()
        beaten = 0

        def cells() -> set[tuple[int, int]]:
            grids = (text.rpartition("---\n")[2].rpartition("level\n")[2].split("\n") for text in self.rooms().values())
            return {(row, column) for grid in grids for row in range(8) for column in range(30) if grid[row][column] == "#"}

        def runs() -> int:
            return len({name.split(".")[0] for name, text in self.saves().items() if " right down" in text})

        for tab in tabs:
            self.tab = tab
            self.tab.send("Page.bringToFront")
            self.play("?edit")
            self.paint(ROCK, 7, 0, 0)
        for step in range(60):
            self.tab = choices.choice(tabs)
            self.tab.send("Page.bringToFront")
            self.tab.frames()
            deed = choices.choice(["paint"] * 5 + ["save", "save", "undo", "solve", "reload", "kill"])
            if deed in ("paint", "undo"):
                row, column = divmod(step, 25)
                self.paint(ROCK, 2 + row, column, column)
                until("the stroke", lambda: (2 + row, column) in cells())
                wanted.add((2 + row, column))
            if deed == "undo":
                self.tab.press("KeyZ")
                wanted.remove((2 + row, column))
            elif deed == "save":
                self.tab.press("KeyS")
            elif deed == "solve":
                self.shown()
                until("the run", runs)
            elif deed in ("reload", "kill"):
                self.tab.run("sessionStorage.clear()" if deed == "kill" else "0")
                self.reload()
            self.assertLessEqual(wanted, cells(), f"step {step}: {deed}")
            self.assertGreaterEqual(runs(), beaten, f"step {step}: {deed}")
            beaten = runs()
        self.assertGreater(len(wanted), 15)
        self.assertGreater(beaten, 0)
