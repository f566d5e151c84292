"""The blanks that the variants' rules are printed on. ui/cards/rule_cards.c has the same places."""

import random
from collections.abc import Iterator

from headlines.parts import NEWSPRINT, SPOT
from kit import BRASS, INK, PAPER, WHITE, Pen, box, darker, mix, oval, star
from kit.forms import plaque, rim
from pieces.parts import GOLD, IRON, STEEL, flourishes, pip
from talents.parts import LEADERS, rays

FOXED = "#cdb584"


def card(colour: str, ribbon: str) -> Pen:
    """A window for the picture, a ribbon for the name, and a plate for the words."""
    pen = Pen(360, 504, 0.12)
    pen.shape(box(4, 3, 353, 496, 18), PAPER, 2.6)
    field = pen.shape(box(13, 12, 335, 478, 11), darker(colour), 1.4)
    pen.fill(rays(pen, 180, 122, 24), colour, field)
    pen.fill(rim(pen, field, 1.6, 5), BRASS)
    pen.shape(plaque(21, 268, 319, 216), WHITE, 1.8)
    pen.line("M70 409L166 409M194 409L290 409", 2, BRASS)
    pen.fill(star(180, 409, 7, 2.6, 4), BRASS)
    pen.shape("M7 238L40 238 40 284 7 284 17 261ZM354 238L320 238 320 284 354 284 344 261Z",
              darker(ribbon), 2)
    band = pen.shape(box(24, 228, 312, 50, 4), ribbon, 2.2)
    pen.fill(rim(pen, band, 1.2, 2), BRASS)
    return pen


def talent_card(suit: str, colour: str) -> Pen:
    pen = card(colour, darker(colour))
    flourishes(pen, (23, 22, 315, 199), 1.1, GOLD)
    for x in (48, 312):
        pen.shape(pip(pen, suit, x, 122, 30), GOLD, 1.6, 3)
    return pen


def sheet_card() -> Pen:
    """The inside of a safe, rivets and all."""
    pen = card("#3d3358", IRON)
    for x in (24, 307):
        pen.shape(box(x, 24, 30, 194), "#6b6480", 1.8, 5)
        for y in range(42, 210, 40):
            pen.shape(oval(x + 16, y, 5), STEEL, 1.2, 2)
    return pen


def torn(width: int, height: int, step: int, depth: float) -> str:
    """Path data for a sheet of paper with ragged edges."""
    dice = random.Random(width)
    right, low = width - 6, height - 7
    edge = ([(x, 4) for x in range(5, right, step)] + [(right, y) for y in range(4, low, step)] +
            [(x, low) for x in range(right, 5, -step)] + [(5, y) for y in range(low, 4, -step)])
    return "M" + "L".join(f"{x + dice.uniform(-depth, depth)} {y + dice.uniform(-depth, depth)}"
                          for x, y in edge) + "Z"


def small_print(pen: Pen, x: int, top: int, bottom: int) -> None:
    """A column of other news, too small to read."""
    dice, words, titles = random.Random(x), "", ""
    for row, y in enumerate(range(top, bottom, 9)):
        if row % 13 == 0:
            titles += box(x + 4, y, 68, 8, 0.1)
        left = float(x)
        while row % 13 not in (0, 1, 12) and left < x + 72:
            right = min(left + dice.uniform(8, 26), x + 76)
            words += box(left, y, right - left, 3, 0.1)
            left = right + 3
    pen.fill(titles, INK, opacity=0.75)
    pen.fill(words, INK, opacity=0.4)


def bugle(pen: Pen) -> None:
    pen.shape("M-20 4L12 4 12 34-4 26-20 34Z", SPOT, 1.4)
    pen.shape(pen.stroke("M10 0C24 0 24 16 10 16L-18 16C-32 16-32 0-18 0", 4), NEWSPRINT, 1.6)
    bell = pen.shape("M-42-7L-37-4 6-4Q28-6 38-24L38 22Q28 4 6 2L-37 2-42 5Z", NEWSPRINT, 2)
    pen.line("M8 0Q28 1 38 15M16-1Q30 0 38 7", 1.4, clip=bell)
    pen.shape(oval(38, -1, 5, 23), INK, 1)
    pen.line("M48-16L57-24M50-1L61-1M48 14L57 22", 3, SPOT)


def front_page() -> Pen:
    pen = Pen(800, 880, 0.2)
    paper = pen.shape(torn(800, 880, 16, 1.3), NEWSPRINT, 2)
    for width in (8, 18):
        pen.fill(rim(pen, box(4, 3, 791, 871), width), FOXED, paper, 0.22)
    pen.line("M6 440L794 443", 3, FOXED, opacity=0.5)
    pen.fill(rim(pen, oval(728, 716, 52), 4), FOXED, opacity=0.35)
    for x, mirror in ((100, True), (700, False)):
        with pen.at(x, 70, 14 if mirror else -14, 0.95, mirror):
            bugle(pen)
    rules = ((24, 1.5), (114, 4), (120, 1.2), (154, 1.2), (158, 4))
    pen.fill("".join(box(40, y, 720, weight, 0.1) for y, weight in rules), INK)
    small_print(pen, 42, 322, 672)
    small_print(pen, 682, 322, 672)
    plate = pen.fill(plaque(42, 740, 716, 108, 12), mix(NEWSPRINT, WHITE, 0.7))
    pen.fill(rim(pen, plate, 4) | rim(pen, plate, 1.2, 7), SPOT)
    return pen


def clipping() -> Pen:
    pen = Pen(420, 150, 0.2)
    paper = pen.shape(torn(420, 153, 9, 1.8), NEWSPRINT, 1.4)
    pen.fill(rim(pen, paper, 4), FOXED, opacity=0.4)
    pen.fill(box(14, 45, 392, 2, 0.1), SPOT)
    return pen


def drawings() -> Iterator[tuple[str, Pen]]:
    for leader, (suit, colour) in LEADERS.items():
        yield f"talent-{leader}", talent_card(suit, colour)
    yield "sheet-card", sheet_card()
    yield "front-page", front_page()
    yield "clipping", clipping()
