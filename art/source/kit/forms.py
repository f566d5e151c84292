"""Even, ruled forms for things that are built or printed rather than brushed."""

import math

from .outlines import Shape
from .pen import Pen, Point


def rim(pen: Pen, outline: str | Shape, width: float, inset: float = 0) -> Shape:
    """The area of an even band just inside an outline."""
    outer = pen.area(outline).buffer(-inset)
    return outer.difference(outer.buffer(-width))


def wire(pen: Pen, path: str, width: float) -> Shape:
    """The area of an even stroke with round ends and corners."""
    return pen.stroke(path, 0.1).buffer(width / 2, 4)


def around(x: float, y: float, radius: float, count: int, turn: float = 0) -> list[Point]:
    """Points evenly round a circle, clockwise from the top."""
    angles = [math.radians(turn + 360 * i / count) for i in range(count)]
    return [(x + radius * math.sin(a), y - radius * math.cos(a)) for a in angles]


def spokes(x: float, y: float, inner: float, outer: float, count: int, turn: float = 0) -> str:
    """Path data for lines that radiate from (x, y)."""
    ends = zip(around(x, y, inner, count, turn), around(x, y, outer, count, turn))
    return "".join(f"M{a} {b}L{c} {d}" for (a, b), (c, d) in ends)


def plaque(x: float, y: float, width: float, height: float, notch: float = 9) -> str:
    """Path data for a rectangle with its corners scooped out."""
    right, low, n = x + width, y + height, notch
    return (f"M{x + n} {y}L{right - n} {y}Q{right - n} {y + n} {right} {y + n}L{right} {low - n}"
            f"Q{right - n} {low - n} {right - n} {low}L{x + n} {low}Q{x + n} {low - n} {x} "
            f"{low - n}L{x} {y + n}Q{x + n} {y + n} {x + n} {y}Z")
