"""Playing cards, and the Saloon's two decks."""

from collections.abc import Iterator

from kit import INK, PAPER, RUST, WHITE, Pen, Shape, box, mix, oval, star
from kit.forms import around, plaque, rim, spokes

from .parts import GOLD, SUIT_COLOURS, flourish, flourishes, pip

DEEP_COLOURS = {"spade": "#27477f", "heart": "#92262b", "diamond": "#96621a", "club": "#2f5f35"}


def stock() -> Pen:
    pen = Pen(146, 204)
    pen.fill(box(0.5, 0.5, 145, 203, 14), INK)
    pen.fill(box(3.5, 3.5, 139, 197, 11), "#dcc59c")
    pen.fill(box(5, 3.5, 137.5, 194.5, 11), WHITE)
    return pen


def lattice(pen: Pen, field: Shape, colour: str) -> None:
    for slope in (-1, 1):
        lines = "".join(f"M{73 + i * 13 - slope * 70} 0L{73 + i * 13 + slope * 70} 204"
                        for i in range(-11, 12))
        pen.line(lines, 0.9, colour, "none", field)


def back(suit: str) -> Pen:
    pen, colour = stock(), SUIT_COLOURS[suit]
    deep = DEEP_COLOURS[suit]
    pen.fill(box(10, 10, 126, 184, 6), deep)
    field = pen.area(plaque(16, 16, 114, 172, 7))
    lattice(pen, field, mix(deep, colour, 0.3))
    pen.fill(rim(pen, field, 1.6), colour)
    flourishes(pen, (22, 22, 102, 160), 1.15, PAPER)
    for y, turn in ((42, 0), (162, 180)):
        pen.shape(pip(pen, suit, 73, y, 16, turn), colour, 0.9)
    pen.shape(star(73, 102, 50, 39, 18), colour, 1.2)
    pen.line(spokes(73, 102, 34, 48, 18), 1.6, deep)
    pen.shape(oval(73, 102, 35), PAPER, 1.2)
    pen.fill(oval(73, 102, 32.6), deep)
    pen.dots(around(73, 102, 29.4, 28), 1, colour)
    pen.shape(pip(pen, suit, 73, 101.5, 38), WHITE, 1.3, 2.4, mix(colour, WHITE, 0.4))
    return pen


def face(suit: str) -> Pen:
    pen, colour = stock(), SUIT_COLOURS[suit]
    deep = mix(colour, INK, 0.36)
    field = pen.area(plaque(11, 11, 124, 182, 7))
    pen.fill(rim(pen, field, 5), mix(colour, WHITE, 0.35))
    pen.fill(rim(pen, field, 1.5).union(rim(pen, field, 0.8, 5)), deep)
    pen.fill(star(73, 102, 52, 44, 24), colour, opacity=0.13)
    for x, y, turn in ((125, 21, 90), (125, 183, 180), (21, 183, 270)):
        with pen.at(x, y, turn, 1.1):
            flourish(pen, deep, 2.5)
    for y, turn in ((34, 0), (170, 180)):
        pen.shape(pip(pen, suit, 73, y, 23, turn), colour, 1.1, 1.8)
    return pen


def deck(colour: str) -> Pen:
    pen = Pen(72, 100)
    for drop in (6, 3):
        pen.shape(box(2 + drop * 0.7, 2 + drop, 64, 90, 6), PAPER, 1.1)
    card = pen.shape(box(2, 2, 64, 90, 6), colour, 1.4)
    pen.fill(card.buffer(-3), mix(colour, "#1d1220", 0.62))
    pen.fill(star(34, 34, 29, 21, 14), colour, card.buffer(-4), 0.75)
    pen.fill(rim(pen, card, 0.8, 3), GOLD)
    return pen


def trait_deck() -> Pen:
    """A face with no hat."""
    pen = deck("#5b8fcf")
    pen.shape(oval(19, 36, 4) + oval(49, 36, 4), PAPER, 1.2)
    pen.shape("M20 30Q19 14 34 14Q49 14 48 30Q49 52 34 54Q19 52 20 30Z", PAPER, 1.4, 2.6)
    pen.line("M23 26L32 29M36 27Q41 22 45 26M33 15Q31 9 38 9", 2.2)
    pen.dots([(28.5, 32), (40, 31.5)], 1.9)
    pen.fill("M34 39Q27 36 23 42Q19 43 18 39Q18 48 27 46Q32 45 34 42Q36 45 41 46Q50 48 50 39"
             "Q49 43 45 42Q41 36 34 39Z", INK)
    pen.shape(oval(34.4, 37, 3, 2.6), "#e08a6a", 0.8)
    return pen


def job_deck() -> Pen:
    """A hat with no face."""
    pen = deck("#9a66cc")
    crown = pen.shape("M21 40Q21 20 27 17Q34 22 41 17Q47 20 47 40Z", PAPER, 1.4, 3)
    pen.fill(box(18, 33, 32, 7, 0), RUST, crown)
    pen.shape("M9 32Q16 42 34 39Q52 42 59 32Q58 48 34 48Q10 48 9 32Z", PAPER, 1.4, 2.2)
    pen.line("M34 21Q32 26 34 30", 1.4)
    pen.line("M8 22L22 7M8 29L14 23", 2.2, WHITE, opacity=0.55)
    return pen


def drawings() -> Iterator[tuple[str, Pen]]:
    for suit in SUIT_COLOURS:
        yield f"card-back-{suit}", back(suit)
        yield f"card-face-{suit}", face(suit)
    yield "deck-traits", trait_deck()
    yield "deck-jobs", job_deck()
