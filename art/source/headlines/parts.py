"""The newspaper's engraver: black ink, one red, and ruled lines in place of every other tone."""

import math
from collections.abc import Callable, Iterator

from shapely.affinity import translate
from shapely.geometry import MultiLineString, Polygon

from kit import INK, Pen, Shape, box, outlines
from kit.forms import rim, wire

NEWSPRINT, BLANK, SPOT, TINT = "#efe3c4", "#fbf3dc", "#c4452c", "#e6b294"
GREY = "grey"  # a colour for `shape`, which rules it


class Burin(Pen):
    """A pen whose shadows are hatched, and that stays inside the plate."""

    def __init__(self) -> None:
        super().__init__(300, 200, 0.16)
        self.plate = Polygon([(2, 2), (298, 2), (298, 198), (2, 198)])

    def fill(self, outline: str | Shape, colour: str, clip: Shape | None = None,
             opacity: float = 1) -> Shape:
        super().fill(self._clipped(outline, clip), colour, self.plate, opacity)
        return self._clipped(outline, clip)

    def shape(self, outline: str | Shape, colour: str = BLANK, ink: float = 1.8, shadow: float = 0,
              shade: str = "", clip: Shape | None = None) -> Shape:
        area = self._clipped(outline, clip)
        self.fill(outlines.contour(area, ink), INK)
        if colour != INK:
            self.fill(area, BLANK if colour == GREY else colour)
        if colour == GREY:
            self.rule(area, 60, 2.6, 0.8)
        if shadow:
            self.rule(area - translate(area, shadow, -shadow * 0.7), -35, 2.4, 0.9)
        return area

    def limb(self, path: str, width: float, colour: str = BLANK, shadow: float = 0) -> Shape:
        """An even, outlined stroke whose width follows the scale of `at`."""
        scale = math.hypot(*self._placement[:2, 0])
        return self.shape(wire(self, path, width * scale), colour, 1.5, shadow)

    def rule(self, outline: str | Shape, turn: float = 0, pitch: float = 3, width: float = 0.6,
             colour: str = INK) -> None:
        """Parallel lines across an area. They are strokes, at a third of a brush's bytes."""
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        offsets = [i * pitch for i in range(-int(190 / pitch), int(190 / pitch))]
        lines = MultiLineString([[(150 - sin * d + cos * end, 100 + cos * d + sin * end)
                                  for end in (-190, 190)] for d in offsets])
        cuts = lines & (self.area(outline) & self.plate)
        ends = [(cut.coords[0], cut.coords[-1]) for cut in getattr(cuts, "geoms", [cuts])
                if cut.length > 1]
        data = "".join(f"M{a:.1f} {b:.1f}l{c - a:.1f} {d - b:.1f}" for (a, b), (c, d) in ends)
        if data:
            self._elements.append(f'<path fill="none" stroke="{colour}" stroke-width="{width:g}" '
                                  f'd="{data.replace(".0", "").replace(" -", "-")}"/>')


def engraved(*family: Callable[[Burin], None]) -> Iterator[tuple[str, Pen]]:
    """Each drawing under its own name, in a ruled border."""
    for drawing in family:
        pen = Burin()
        pen.fill(pen.plate, NEWSPRINT)
        drawing(pen)
        pen.fill(rim(pen, box(2, 2, 296, 196, 0.1), 2.2), INK)
        yield drawing.__name__, pen
