"""The icons that stand among the words on a small card. They are drawn to be read at 22 pixels,
on paper and on dark wood alike, so each is one colour and one outline."""

from collections.abc import Iterator

from kit import INK, RUST, WHITE, Pen, box, oval
from kit.forms import rim, spokes, wire

from .parts import GOLD, pip

EDGE = 2.4


def money(pen: Pen) -> None:
    pen.shape(oval(24.4, 23.6, 20), GOLD, EDGE, 3, "#d29a32")
    pen.line("M31 17C27 11 16 13 17 19C18 25 31 22 31.5 29C32 36 20 36 16.5 30M24.4 9L24.4 39", 3.8,
             "#7a4a1c", "none")


def safe(pen: Pen) -> None:
    for x in (9, 31):
        pen.shape(box(x, 38, 8, 6.5, 1), INK, 1)
    body = pen.shape(box(5.5, 4.5, 38, 35, 4), "#7d8aa3", EDGE, 3)
    pen.fill(rim(pen, body, 1.6, 3.6), INK)
    pen.line(spokes(24.5, 22, 0, 11.5, 6), 3, INK, "none")
    pen.shape(oval(24.5, 22, 6.4), GOLD, 1.6)


def mark(pen: Pen) -> None:
    pen.shape(pip(pen, "diamond", 24.4, 23.6, 41).buffer(1.2), "#f7a08f", EDGE, 2.6)
    pen.line("M18.5 19C18 10 31 10 30.5 18C30 23 24.4 22 24.4 27.5", 4, INK, "none")
    pen.dots([(24.4, 33.6)], 2.6)


def scout(pen: Pen) -> None:
    pen.shape(wire(pen, "M30 30L41 41", 7), "#a8622f", EDGE)
    pen.shape(oval(20, 19.5, 15.5), GOLD, EDGE)
    pen.shape(oval(20, 19.5, 10.6), "#bfe2ff", 1.4)
    pen.line("M19 13Q25 13 26.4 19", 3, WHITE)


def peek(pen: Pen) -> None:
    white = pen.shape("M4 25Q24 -1 45 25Q24 48 4 25Z", WHITE, EDGE)
    pen.shape(oval(24.5, 24, 9.6), "#4a86c8", 1.2, clip=white)
    pen.dots([(24.5, 24)], 5)
    pen.dots([(28, 20.4)], 2.4, WHITE)


def steal(pen: Pen) -> None:
    """A swag bag in a bandit's mask."""
    pen.shape("M19 15L13 4 21 6 24 3 28 6 35 4 29 15Z", "#d9b277", EDGE)
    bag = pen.shape("M19 15L29 15Q45 26 43 37Q42 44 24 44Q6 44 5 37Q3 26 19 15Z", "#d9b277",
                    EDGE, 3)
    pen.fill("M0 24L48 24 48 35Q30 38 24 34Q18 38 0 35Z", INK, bag)
    pen.fill(oval(17, 30, 4, 2.8) + oval(31, 30, 4, 2.8), WHITE)
    pen.shape(box(17, 13, 14, 4, 2), RUST, 1.2)


def henchman(pen: Pen) -> None:
    """The playing piece, in nobody's colour."""
    pen.shape("M17 27L31 27Q40 32 41 44L7 44Q8 32 17 27Z", "#f2b56b", EDGE, 3)
    pen.shape(box(15, 14, 18, 16, 6), "#f6d2a6", 2)
    pen.dots([(20.4, 22), (28, 22)], 2)
    pen.shape("M14.5 26L33.5 26 24 36Z", RUST, 1.4)
    pen.shape("M15 13Q15 4 20 3.4Q24 6 28 3.4Q33 4 33 13Q40 13 44 9"
              "Q43 18 24 17Q5 18 4 9Q8 13 15 13Z", "#f2b56b", 2)


def card(pen: Pen) -> None:
    with pen.at(24.4, 23.6, 8):
        pen.shape(box(-14, -19, 28, 38, 4), WHITE, EDGE)
    pen.fill(pip(pen, "heart", 24.4, 23.6, 21, 8), "#c8372d")


def scoundrel(pen: Pen) -> None:
    """A hat and a moustache, as on the backs of the two piles."""
    tile = pen.shape(box(5.5, 4.5, 38, 38, 6), "#9058c4", EDGE)
    pen.shape(oval(24.5, 29, 10.5, 11), "#f6d2a6", 1.4, clip=tile)
    pen.fill("M24.5 28Q31 26 38 32Q30 37 24.5 32Q19 37 11 32Q18 26 24.5 28Z", INK)
    pen.shape("M16 18L17 8 32 8 33 18 40 18 40 22 9 22 9 18Z", WHITE, 1.5)


def lasting(pen: Pen) -> None:
    """A lariat in a figure of eight."""
    loop = "M24 24C31 11 42 14 42 24C42 34 31 37 24 24C17 11 6 14 6 24C6 34 17 37 24 24"
    pen.shape(wire(pen, loop, 5), "#8fd16a", 2.2)


def drawings() -> Iterator[tuple[str, Pen]]:
    for draw in (money, safe, mark, scout, peek, steal, henchman, card, scoundrel, lasting):
        pen = Pen(48, 48)
        draw(pen)
        yield f"sign-{draw.__name__}", pen
