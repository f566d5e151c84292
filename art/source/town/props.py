"""The odds and ends that are left about, both in the town and in the desert."""

from kit import BRASS, SAGE, Pen, darker, mix, oval
from kit.forms import rim, spokes, wire
from pieces.parts import IRON

from .materials import rect


def barrel(pen: Pen, x: float, y: float, scale: float) -> None:
    with pen.at(x, y, scale=scale):
        body = pen.shape("M-15 0Q-22 -21 -15 -42L15 -42Q22 -21 15 0Q0 4 -15 0Z", "#a86e38", 1.7,
                         7 * scale)
        pen.line("M-7 -41Q-11 -21 -7 1M1 -41L1 2M8 -41Q12 -21 8 1", 1.2)
        pen.line("M-20 -11Q0 -6 20 -11M-20 -33Q0 -28 20 -33", 3.6 * scale, IRON, "none", body)
        pen.shape(oval(0, -42, 15, 3.6), "#c8935a", 1.2)


def crate(pen: Pen, x: float, y: float, size: float) -> None:
    body = pen.shape(rect(x, y, size, size), "#a87844", 1.5)
    pen.shape(wire(pen, f"M{x} {y + size}L{x + size} {y}", 3.6), "#d2a468", 0.7, clip=body)
    pen.shape(rim(pen, body, 3.6), "#d2a468", 0.8)


def wheel(pen: Pen, x: float, y: float, radius: float, colour: str) -> None:
    pen.shape(wire(pen, spokes(x, y, 1, radius - 1, 10), 1.5), colour, 0.7)
    pen.shape(rim(pen, oval(x, y, radius), 3), colour, 1.3)
    pen.shape(oval(x, y, 2.8), BRASS, 1)


def bush(pen: Pen, x: float, y: float, scale: float, flowers: str = "") -> None:
    with pen.at(x, y, scale=scale):
        pen.shape("M-20 0Q-27 -11 -15 -13Q-13 -23 -2 -19Q8 -26 13 -15Q27 -14 21 0Q0 3 -20 0Z",
                  mix(SAGE, "#6da24a", 0.4), 1.4, 4.5 * scale)
        pen.line("M-9 -9Q-5 -14 0 -10M5 -6Q10 -11 14 -6", 1.3, darker(SAGE))
        if flowers:
            pen.dots([(-13, -7), (-4, -16), (8, -15), (2, -5), (16, -9)], 2.2, flowers)
