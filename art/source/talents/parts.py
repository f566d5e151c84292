"""The medal that every talent's emblem stands on."""

from collections.abc import Callable

from kit import BRASS, INK, WHITE, Pen, Shape, darker, lighter, oval
from kit.forms import around
from pieces.parts import pip
from tech.parts import silhouette

LEADERS = {"vesper": ("spade", "#3c66b8"), "calloway": ("heart", "#c23a44"),
           "ortega": ("diamond", "#c08a20"), "juniper": ("club", "#4a8c46")}


def rays(pen: Pen, x: float, y: float, count: int) -> Shape:
    """The area of a sunburst that runs off the page."""
    tips = around(x, y, 600, 2 * count)
    return pen.area("".join(f"M{x} {y}L{a} {b} {c} {d}Z"
                            for (a, b), (c, d) in zip(tips[::2], tips[1::2])))


def medal(emblem: Callable[[Pen], None], leader: str = "") -> tuple[str, Pen]:
    """The emblem gets a heavy outline, so that it stands clear of the rays when it is small."""
    suit, colour = LEADERS.get(leader, ("", "#6a4a94"))
    pen = Pen(200, 200, 0.1)
    pen.shape(oval(100, 99, 94), BRASS, 3.4, 5)
    pen.dots(around(100, 99, 88.5, 36), 1.8, lighter(lighter(BRASS)))
    field = pen.shape(oval(100, 99, 81), darker(colour), 2.2)
    pen.fill(rays(pen, 100, 99, 12), colour, field)
    pen.fill(silhouette(emblem).buffer(4.5), INK)
    emblem(pen)
    if suit:
        pen.shape(pip(pen, suit, 100, 181, 26), WHITE, 2.6)
    return emblem.__name__, pen
