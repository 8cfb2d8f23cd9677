"""The editor in a browser, with a mouse and keys. test_touch.py has it on a phone."""

import contextlib

from chromium import WITHOUT_WEBGL, Chromium, until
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

    def test_a_dropped_room_outlasts_a_reload_and_replaces_no_other(self) -> None:
        self.play()
        for text in (WALK, WALK, "@.E\n###\n"):
            self.pick("walk.level", text)
            until("the room", lambda: unpack(self.copy("link-here").fragment.removeprefix("room=") or pack("")) == text)
        self.assertEqual(sorted(name for name in self.saves() if name.endswith(".level")),
                         ["evenfall/walk-1.level", "evenfall/walk.level"])
        self.play()
        self.tab.press("Escape", "ArrowDown", "ArrowDown", "Enter", "ArrowLeft", "Enter")  # Rooms: the last chapter
        self.assertEqual(unpack(self.copy("link-here").fragment.removeprefix("room=")), WALK)

    def test_work_on_a_friends_room_is_kept_in_a_copy(self) -> None:
        self.play("?edit#room=" + pack(WALK))
        self.tab.press("ArrowRight", "Space", "KeyS")
        self.assertEqual([text for name, text in self.saves().items() if name.endswith(".level")],
                         [WALK.replace("@.", "@#")])
