"""The card backs that a player can earn. Each keeps its suit's colour and pip."""

import random
from collections.abc import Iterator

from kit import BRASS, INK, PAPER, TEAL, WHITE, Pen, Shape, box, mix, oval, star
from kit.forms import around, plaque, rim, spokes
from pieces.cards import DEEP_COLOURS, stock
from pieces.parts import GOLD, IRON, STEEL, SUIT_COLOURS, flourishes, pip

X, Y = 73, 102


def diamond(x: float, y: float, across: float, down: float) -> str:
    return f"M{x} {y - down}L{x + across} {y} {x} {y + down} {x - across} {y}Z"


def serape(pen: Pen, field: Shape, colour: str, deep: str) -> None:
    """A saddle blanket."""
    for side in (-1, 1):
        for away, height, dye in ((86, 5, colour), (78, 2, PAPER), (61, 20, INK), (45, 2, PAPER),
                                  (38, 5, colour)):
            pen.fill(box(0, Y + side * away - height / 2, 146, height, 0), dye, field)
        for start, dye in ((19, PAPER), (37, colour)):
            row = "".join(diamond(x, Y + side * 61, 9, 8) for x in range(start, 140, 36))
            pen.fill(row, dye, field)
    for size, dye in ((62, PAPER), (56, colour), (47, INK), (42, deep)):
        pen.fill(diamond(X, Y, size, size * 0.85), dye, field)


def rails(pen: Pen, field: Shape, colour: str, deep: str) -> None:
    """A driving wheel, on a line that has no room for the rest of the train."""
    for y in range(8, 200, 17):
        pen.fill(box(28, y, 90, 9, 0), mix(deep, colour, 0.45), field)
    for x in (42, 98):
        pen.fill(box(x - 1.5, 0, 9, 204, 0), INK, field)
        pen.fill(box(x, 0, 6, 204, 0), PAPER, field)
    pen.shape(oval(X, Y, 52), STEEL, 1.4)
    pen.fill(oval(X, Y, 45), INK)
    pen.line(spokes(X, Y, 20, 45, 14), 6, colour, "none")
    pen.shape(oval(X, Y, 28), deep, 1.2)


def sunset(pen: Pen, field: Shape, colour: str, deep: str) -> None:
    """The sun goes down on a cactus with its hands up."""
    pen.fill(field, colour)
    pen.fill(star(X, Y, 190, 30, 14), mix(colour, WHITE, 0.5), field)
    pen.shape(oval(X, Y, 36), PAPER, 1.2)
    pen.fill(oval(X, Y, 32), deep)
    pen.fill("M0 150L14 148 18 128 38 128 43 152 92 158 102 140 124 140 130 152 146 154 146 204 "
             "0 204Z", deep, field)
    dark = mix(deep, INK, 0.7)
    pen.fill("M0 176Q60 164 146 180L146 204 0 204Z", dark, field)
    pen.line("M112 182L112 146M102 153L102 165 112 167M122 150L122 161 112 163", 5.5, dark, "none")
    pen.line("M26 34Q32 28 36 35Q40 28 46 32M98 44Q103 39 106 45Q110 39 115 43", 2.2, dark)


def night(pen: Pen, field: Shape, colour: str, deep: str) -> None:
    """The moon has a suit up its sleeve."""
    dice = random.Random(4)
    pen.fill(field, mix(deep, "#14102a", 0.62))
    pen.fill(rim(pen, field, 2, 4), colour)
    pen.dots([(dice.uniform(20, 126), dice.uniform(20, 184)) for _ in range(26)], 1, PAPER)
    for x, y, size in ((36, 36, 11), (108, 44, 8), (76, 28, 5), (110, 168, 11), (38, 166, 7)):
        pen.fill(star(x, y, size, size / 3.4, 4), colour)
    pen.fill(oval(X, Y, 50), deep)
    pen.shape(pen.area(oval(X, Y, 50)) - pen.area(oval(X + 11, Y - 6, 42)), GOLD, 1.2)


def vault(pen: Pen, field: Shape, colour: str, deep: str) -> None:
    """A safe's door. The combination is not on the other side."""
    pen.fill(field, IRON)
    pen.shape(box(24, 24, 98, 156, 6), deep, 1.2)
    pen.fill(rim(pen, box(24, 24, 98, 156, 6), 1.4, 5), colour)
    pen.dots([(x, y) for x in (17, 129) for y in range(18, 190, 24)], 2.2, STEEL)
    for y in (40, 150):
        pen.shape(box(12, y, 26, 14, 3), BRASS, 1.1)
    pen.shape(diamond(X, 50, 6, 8), GOLD, 1)
    pen.shape(oval(X, Y, 44), STEEL, 1.4, 3)
    pen.line(spokes(X, Y, 35, 42, 20), 1.8, INK, "none")
    pen.shape(oval(X, Y, 31), deep, 1.2)


def gilt(pen: Pen, field: Shape, colour: str, deep: str) -> None:
    """More gold than any hand is worth."""
    pen.fill(field, GOLD)
    pen.fill(star(X, Y, 150, 40, 20), BRASS, field)
    pen.fill(rim(pen, plaque(15, 15, 116, 174, 7), 2.4), deep)
    flourishes(pen, (22, 22, 102, 160), 1.15, deep)
    for y in (40, 164):
        pen.shape(diamond(X, y, 8, 11), colour, 1.1)
    pen.shape(oval(X, Y, 42), deep, 1.4)
    pen.dots(around(X, Y, 36, 16), 2.8, colour)


def rift(pen: Pen, field: Shape, colour: str, deep: str) -> None:
    """A card that fell out of the Traveler's pocket, and is still switched on."""
    pen.fill(field, "#12333e")
    pen.fill(rim(pen, field, 5), colour)
    for turn in (0, 180):
        with pen.at(X, Y, turn):
            pen.line("M0 -44L0 -76M-18 -34L-18 -54 -40 -74M18 -34L18 -54 40 -74M-36 -14L-48 -26 "
                     "-48 -52M36 -14L48 -26 48 -52", 2.2, TEAL, "none")
            pen.dots([(0, -76), (-40, -74), (40, -74), (-48, -52), (48, -52)], 4, TEAL)
    for radius, paint in ((48, TEAL), (43, "#12333e"), (39, deep)):
        pen.fill("M" + " ".join(f"{x} {y}" for x, y in around(X, Y, radius, 6)) + "Z", paint)


def drawings() -> Iterator[tuple[str, Pen]]:
    for pattern in (serape, rails, sunset, night, vault, gilt, rift):
        for suit, colour in SUIT_COLOURS.items():
            pen = stock()
            pattern(pen, pen.fill(box(10, 10, 126, 184, 6), DEEP_COLOURS[suit]), colour,
                    DEEP_COLOURS[suit])
            pen.shape(pip(pen, suit, X, Y - 0.5, 38), WHITE, 1.3, 2.4, mix(colour, WHITE, 0.4))
            yield f"{pattern.__name__}-{suit}", pen
