"""What each hour of the evening looks like: its sky, its two layers of scenery and its rock."""

from collections.abc import Callable
from dataclasses import dataclass

from . import cavern, clockwork, ruins
from .paint import Canvas, Colour, colour, rgb


@dataclass(frozen=True)
class Hour:
    """One chapter's look. The ramp runs from the zenith to the glow on the horizon."""

    name: str
    ramp: list[Colour]
    glow: float
    stars: int
    far: Callable[[], Canvas]
    near: Callable[[], Canvas]
    stonework: str
    recolours: dict[str, Colour]


def ramp(codes: str) -> list[Colour]:
    """Colours from their hexadecimal codes."""
    return [rgb(code) for code in codes.split()]


def swaps(letters: str, codes: str) -> dict[str, Colour]:
    """What each palette letter becomes in the rock and in what grows on it."""
    return dict(zip(letters, ramp(codes)))


HOURS = (
    Hour("dusk", [colour(blend) for blend in "s ssp spp p ppd pdd d ddv dvv v vvo voo o oe".split()],
         1, 70, cavern.far_layer, cavern.near_layer, "cobbles", {}),
    Hour("twilight",
         ramp("131634 171b40 1c214b 222857 293063 31386e 3b4079 494882 5b5089 72598d 8c638e a86f8c c47f88 dc9684"),
         0.9, 150, ruins.far_layer, ruins.near_layer, "ashlar",
         swaps("spdvlmitM", "1b1e38 2a3153 414c76 55608c 7885ad b3bfdc 4a3568 9a62a8 e6aede")),
    Hour("night",
         ramp("070a18 090d1f 0b1126 0d162d 101b35 13213d 162745 1a2e4d 1e3655 233f5d 294965 30546d 396076 446d7f"),
         0.6, 420, clockwork.far_layer, clockwork.near_layer, "columns",
         swaps("spdvlmitM", "141a26 1f2b3a 30445a 3f5a70 5c7f96 9dbfd0 35587a 8fb8dc e4f4ff")),
)
