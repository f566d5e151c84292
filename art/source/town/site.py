"""The buildings and their lights are drawn together, so that the two layers always agree."""

from collections.abc import Iterator
from contextlib import contextmanager

from kit import INK, RUST, WHITE, Pen, box, mix, oval
from pieces.parts import IRON, glow

from .materials import TRIM, rect, shade

LAMP = "#ffcb5c"
FLAME = "#fff4c4"


def arch(x: float, y: float, width: float, height: float) -> str:
    """Path data for a round-headed opening."""
    spring, crown = y + width / 2, y - width / 6
    return (f"M{x} {y + height}L{x} {spring}C{x} {crown} {x + width} {crown} {x + width} {spring}"
            f"L{x + width} {y + height}Z")


class Site:
    """`day` holds the buildings; `night` holds only what shines."""

    def __init__(self) -> None:
        self.day, self.night = Pen(1320, 612), Pen(1320, 612)

    @contextmanager
    def posed(self, pivot: tuple[float, float] = (0, 0), move: tuple[float, float] = (0, 0),
              scale: float = 1) -> Iterator[None]:
        """Scales and moves what is drawn meanwhile, in both layers."""
        with self.day.posed(pivot, 0, move, scale), self.night.posed(pivot, 0, move, scale):
            yield

    def glow(self, x: float, y: float, radius: float, strength: float = 0.5,
             colour: str = LAMP) -> None:
        glow(self.night, x, y, radius, colour, strength)

    def pane(self, outline: str, colour: str = LAMP, curtains: bool = False) -> None:
        """Framed glass with crossed bars: sky-blue by day, lit by night."""
        pen = self.day
        glass = pen.area(outline)
        left, top, right, low = glass.bounds
        x, y = (left + right) / 2, (top + low) / 2
        pen.shape(glass.buffer(2.8, join_style=2), TRIM, 1.3)
        pen.shape(glass, "#4d6584" if colour == LAMP else mix(colour, INK, 0.4), 0.8)
        pen.line(f"M{left} {low - 4}L{right} {top + 4}", 7, WHITE, clip=glass, opacity=0.35)
        bars = pen.stroke(f"M{x} {top}L{x} {low}M{left} {y}L{right} {y}", 2)
        pen.fill(bars, TRIM, glass)
        self.glow(x, y, (low - top) * 0.7 + 20, 0.45, colour)
        paint = self.night.gradient([(0, mix(colour, WHITE, 0.7), 1), (1, colour, 1)])
        self.night.fill(glass.difference(bars), paint)
        if curtains:
            drapes = "".join(f"M{side} {top}L{x} {top}Q{(x + side) / 2} {y} {side} {y + 3}Z"
                             for side in (left, right))
            pen.fill(drapes, RUST, glass)
            self.night.fill(drapes, "#e8642f", glass)

    def window(self, x: float, y: float, width: float, height: float, shutters: str) -> None:
        """A sash window on a sill; `shutters` is their colour."""
        pen = self.day
        for left in (x - 13, x + width + 4):
            pen.shape(rect(left, y - 1, 9, height + 2), shutters, 1.1)
            pen.hatch((left + 1, y + 3), (left + 1, y + height - 3), 7, (8, 0), 1.1)
        self.pane(rect(x, y, width, height), curtains=True)
        shade(pen, rect(x - 8, y + height + 6, width + 10, 4))
        pen.shape(rect(x - 5, y + height + 2, width + 10, 3.4), TRIM, 1.1)

    def lantern(self, x: float, y: float, scale: float = 1) -> None:
        glass = "M-7 -9L7 -9 5 9 -5 9Z"
        self.glow(x, y, 62 * scale, 0.66)
        with self.day.at(x, y, scale=scale), self.night.at(x, y, scale=scale):
            self.day.line("M0 -24L0 -14", 2, taper="none")
            self.day.shape(glass, "#ecd9a4", 1.4, 2.4)
            self.day.shape("M-10 -9Q-3 -12 0 -18Q3 -12 10 -9Z" + box(-6, 9, 12, 3, 1), IRON, 1.1)
            self.day.fill(rect(-1.5, 2, 3, 7), RUST)
            self.night.fill(glass, FLAME)
            self.night.fill("M0 -5Q6 5 0 7Q-6 5 0 -5Z", "#f59a2c")

    def bulb(self, x: float, y: float, colour: str = LAMP) -> None:
        self.day.shape(oval(x, y, 2.8), mix(colour, WHITE, 0.55), 0.9)
        self.glow(x, y, 13, 0.85, colour)
        self.night.fill(oval(x, y, 3), mix(colour, WHITE, 0.85))
