"""What the town is built of: boards, bricks, shingles, and the odds and ends left about."""

import random

from kit import BRASS, DUSK, INK, SAGE, WHITE, Pen, Shape, box, darker, lighter, mix, oval
from pieces.parts import IRON, plaque, rim, spokes, wire

TIMBER = "#96633a"
DARK_TIMBER = "#654029"
TRIM = "#f6e6c2"
COPPER = "#d4884a"


def rect(x: float, y: float, width: float, height: float) -> str:
    return box(x, y, width, height, 0)


def shade(pen: Pen, outline: str, clip: Shape | None = None) -> None:
    """A cast shadow."""
    pen.fill(outline, DUSK, clip, 0.3)


def _weather(pen: Pen, area: Shape, colour: str, units: list[str]) -> None:
    """Bleaches some of a wall's boards or bricks and darkens others."""
    random.Random(len(units)).shuffle(units)
    pen.fill("".join(units[0::4]), mix(colour, darker(colour), 0.4), area)
    pen.fill("".join(units[1::5]), mix(colour, lighter(colour), 0.45), area)


def planks(pen: Pen, outline: str, colour: str, step: int = 12, upright: bool = False) -> Shape:
    area = pen.shape(outline, colour, 2.1)
    left, top, right, low = (round(edge) for edge in area.bounds)
    if upright:  # lay them level, on a page whose x and y are swapped
        left, top, right, low = top, left, low, right
    chance, boards, seams, grain = random.Random(left + top), [], "", ""
    for y in range(top, low, step):
        x = left - chance.uniform(0, 60)
        seams += f"M{left} {y}L{right} {y}"
        while x < right:
            length = chance.uniform(70, 150)
            boards.append(rect(x, y, length, step))
            seams += f"M{x} {y}L{x} {y + step}"
            start, level = x + chance.uniform(4, 36), y + step * chance.uniform(0.35, 0.7)
            grain += f"M{start} {level}Q{start + 16} {level - 2} {start + 34} {level}"
            x += length
    with pen.at(turn=-90 * upright, mirror=upright):
        _weather(pen, area, colour, boards)
        pen.line(grain, 1.1, darker(colour), clip=area)
        pen.line(seams, 1.2, mix(colour, INK, 0.55), "none", area)
    return area


def bricks(pen: Pen, outline: str, colour: str, length: int = 20, height: int = 9) -> Shape:
    area = pen.shape(outline, colour, 2.1)
    left, top, right, low = (round(edge) for edge in area.bounds)
    units, mortar = [], ""
    for row, y in enumerate(range(top, low, height)):
        mortar += f"M{left} {y}L{right} {y}"
        for x in range(left - row % 2 * length // 2, right, length):
            units.append(rect(x, y, length, height))
            mortar += f"M{x} {y}L{x} {y + height}"
    _weather(pen, area, colour, units)
    pen.line(mortar, 1, mix(colour, INK, 0.42), "none", area)
    return area


def shingles(pen: Pen, outline: str, colour: str, size: int = 12) -> Shape:
    area = pen.shape(outline, colour, 2.2)
    left, top, right, low = (round(edge) for edge in area.bounds)
    rise = size * 3 // 4
    scales = [f"M{x} {y}C{x} {y + rise * 1.3} {x + size} {y + rise * 1.3} {x + size} {y}"
              for row, y in enumerate(range(top, low, rise))
              for x in range(left - row % 2 * size // 2, right, size)]
    _weather(pen, area, colour, scales)
    pen.line("".join(scales), 1.4, mix(colour, INK, 0.55), clip=area)
    pen.feather(area, top + 4, low, 16, -8)
    return area


def decking(pen: Pen, left: float, right: float, top: float, low: float, colour: str) -> Shape:
    """A floor seen from above, whose back edge is 12 units shorter at each end."""
    area = pen.shape(f"M{left + 12} {top}L{right - 12} {top} {right} {low} {left} {low}Z", colour,
                     2.1)
    edges = [(left + 12 + (right - left - 24) * i / 20, left + (right - left) * i / 20)
             for i in range(21)]
    _weather(pen, area, colour, [f"M{a} {top}L{c} {top} {d} {low} {b} {low}Z"
                                 for (a, b), (c, d) in zip(edges, edges[1:])])
    pen.line("".join(f"M{a} {top}L{b} {low}" for a, b in edges), 1.1, darker(colour), "none", area)
    return area


def beam(pen: Pen, path: str, width: float, colour: str = TIMBER) -> Shape:
    return pen.shape(wire(pen, path, width), colour, 1.4, width * 0.3)


def ledge(pen: Pen, x: float, y: float, width: float, colour: str = TRIM) -> None:
    """A cornice on a row of little brackets."""
    brackets = range(int(x) + 5, int(x + width) - 6, 11)
    pen.shape("".join(rect(left, y + 5, 4, 5) for left in brackets), colour, 0.9)
    pen.shape(rect(x, y, width, 6), colour, 1.5, 2)


def signboard(pen: Pen, x: float, y: float, width: float, height: float, colour: str) -> None:
    shade(pen, plaque(x - 5, y + 7, width, height))
    board = pen.shape(plaque(x, y, width, height), colour, 2.3)
    pen.fill(rim(pen, board, 1.6, 2.4), BRASS)
    pen.line(f"M{x + width * 0.55} {y + 3.2}L{x + width - 14} {y + 3.2}", 1.8, WHITE)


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
