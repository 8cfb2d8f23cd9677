"""Seeded value noise that repeats across the width of the screen."""

from math import floor
from random import Random

WIDTH, HEIGHT = 480, 270


class Noise:
    """A jagged line between -1 and 1 with a given number of random knots per screen width."""

    def __init__(self, seed: int, knots: int) -> None:
        rng = Random(seed)
        self.values = [rng.uniform(-1, 1) for _ in range(knots)]

    def __call__(self, x: float) -> float:
        count = len(self.values)
        at = x * count / WIDTH
        knot = floor(at)
        before, after = self.values[knot % count], self.values[(knot + 1) % count]
        return before + (after - before) * (at - knot)


def offset(x: float, centre: float) -> float:
    """The signed distance from centre to x, the short way round the screen."""
    return (x - centre + WIDTH / 2) % WIDTH - WIDTH / 2
