"""Each gang's henchman, standing and in mid-stride, its mark, and the bars that hold him."""

from collections.abc import Iterator

from kit import INK, WHITE, Pen, box, darker, lighter, mix, oval
from kit.forms import wire

from .parts import GOLD, STEEL, SUIT_COLOURS, pip

# A crown and a brim: the hat tells the gangs apart without their colours.
HATS = {
    "spade": ("M16 15L14.5 3Q24 1 33.5 3L32 15Z",
              "M8 12Q13 15 24 14Q35 15 40 12Q39 19 24 18Q9 19 8 12Z"),
    "heart": ("M15 15Q15 4 20 3Q24 6 28 3Q33 4 33 15Z",
              "M3 9Q10 15 24 13.5Q38 15 45 9Q43 19 24 18Q5 19 3 9Z"),
    "diamond": ("M14.5 15L15.5 6Q24 4 32.5 6L33.5 15Z",
                "M4 14Q24 12.5 44 14L44 17Q24 19 4 17Z"),
    "club": ("M14.5 15Q14 4 24 4Q34 4 33.5 15Z",
             "M9 15Q24 12 39 15Q41 19 36 18.5Q24 17 12 18.5Q7 19 9 15Z"),
}
BOOT = "M-4 0L4 0 3.6 9Q9 9.6 9 13L1 13 0 12 0 13 -4 13Z"


def legs(pen: Pen, walking: bool) -> None:
    poses = ((20, 44.5, 30, False), (28, 47, -26, False)) if walking else (
        (18, 48, 0, True), (30, 48, 0, False))
    for x, y, turn, mirror in poses:
        with pen.at(x, y, turn, mirror=mirror):
            boot = pen.shape(BOOT, "#8a5634", 1.5, 1.4)
            pen.fill(box(-5, 0, 10, 6.4, 0), "#43394f", boot)


def poncho(pen: Pen, suit: str, walking: bool) -> None:
    colour = SUIT_COLOURS[suit]
    for x, y in ((7, 43), (41.5, 41)) if walking else ((7, 46), (41, 46)):
        pen.shape(oval(x, y, 3.2), WHITE, 1.3, 1)
    cloth = pen.shape("M17 28L31 28Q39 31 42 43L36 45 35 50Q24 55 13 50L12 45 6 43Q9 31 17 28Z",
                      colour, 1.6, 2.4)
    pen.line("M13 45L14 38M35 45L34 38", 1.1)
    pen.line("M33 31.5Q38 34 39.5 40", 1.4, lighter(colour), clip=cloth)
    pen.fill(pip(pen, suit, 24, 43.6, 14), INK)


def head(pen: Pen, suit: str) -> None:
    colour = SUIT_COLOURS[suit]
    pen.shape(box(14.5, 14, 19, 16, 5), "#eebd8e", 1.4)
    pen.fill(box(14.5, 16, 19, 4, 0), "#b57a58")
    for x in (20.4, 28.4):
        pen.shape(oval(x, 22, 2.6, 2.1), WHITE, 0.5)
        pen.dots([(x + 1, 22.2)], 1.3)
    pen.line("M16.6 18.8L23.6 21M32 18.8L25 21", 1.8)
    scarf = mix(colour, INK, 0.55)
    pen.shape("M14 26L9 23.6 10 29Z", scarf, 0.9)
    pen.shape("M14 25.4Q24 26.6 25 24.6Q27 26 34 25.4Q33 31 24.6 34.6Q15 31 14 25.4Z", scarf, 1.1)
    pen.line("M18 28.6Q24 31.6 31 28.4", 0.9, colour)
    crown, brim = HATS[suit]
    pen.fill(box(10, 10.4, 28, 5, 0), scarf, pen.shape(crown, colour, 1.5, 2))
    pen.shape(brim, colour, 1.4, 1.3)
    pen.line("M28 6.4Q30.4 7 30.4 9.8", 1.3, WHITE)


def henchman(suit: str, walking: bool) -> Pen:
    pen = Pen(48, 64)
    legs(pen, walking)
    poncho(pen, suit, walking)
    head(pen, suit)
    return pen


def mark(suit: str) -> Pen:
    pen, colour = Pen(44, 44), SUIT_COLOURS[suit]
    pen.shape(pip(pen, suit, 22.4, 21.5, 38).buffer(0.4), mix(colour, WHITE, 0.28), 1.7, 2,
              mix(colour, darker(colour), 0.4))
    return pen


def bars() -> Pen:
    pen = Pen(48, 64)
    for x in (6, 18, 30, 42):
        pen.shape(wire(pen, f"M{x} 4L{x} 60", 2.2), STEEL, 1, 0.9)
    for y in (5, 54):
        pen.shape(box(2, y, 44.5, 4.4, 1), "#858095", 1.1, 1.2)
        pen.dots([(x, y + 2.1) for x in (6, 18, 30, 42)], 1, GOLD)
    return pen


def drawings() -> Iterator[tuple[str, Pen]]:
    for suit in SUIT_COLOURS:
        yield f"henchman-{suit}", henchman(suit, walking=False)
        yield f"henchman-{suit}-walk", henchman(suit, walking=True)
        yield f"mark-{suit}", mark(suit)
    yield "bars", bars()
