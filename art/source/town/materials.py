"""What the town is built of: boards, bricks, shingles, beams and signboards."""

import random

from kit import BRASS, DUSK, INK, WHITE, Pen, Shape, box, darker, lighter, mix
from kit.forms import plaque, rim, wire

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


def planks(pen: Pen, outline: str, colour: str, step: int, upright: bool = False) -> Shape:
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


def bricks(pen: Pen, outline: str, colour: str, length: int, height: int) -> Shape:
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


def shingles(pen: Pen, outline: str, colour: str, size: int) -> Shape:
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
