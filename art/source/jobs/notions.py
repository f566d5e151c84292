"""Small things that many outfits share: materials, suit pips, collars and buttons."""

from collections.abc import Sequence

from kit import BRASS, WHITE, Pen, darker, oval, star

STEEL = "#c6c8c8"
IRON = "#74747e"
WOOD = "#a06a38"
LINEN = "#d9c3ae"  # the shadow on white cloth and paper

SPADE = "M0-10C4-4 10-1 9 4C8 9 2 8 1 5L3 11-3 11-1 5C-2 8-8 9-9 4C-10-1-4-4 0-10Z"
HEART = "M0 10C-4 4-10 0-9-5C-8-11-1-10 0-4C1-10 8-11 9-5C10 0 4 4 0 10Z"


def shirt_collar(pen: Pen, colour: str = WHITE) -> None:
    pen.shape("M152 288Q170 313 203 319L176 338Q152 320 146 300Z"
              "M252 288Q236 313 206 319L232 338Q254 320 258 300Z", colour, 2.6)


def bow_tie(pen: Pen, colour: str) -> None:
    pen.shape("M205 324L178 316Q170 330 178 344L205 332 232 344Q240 330 232 316Z", colour, 2.6, 4)
    pen.line("M184 326L198 328M212 328L227 325", 2)
    pen.shape(oval(205, 328, 6), darker(colour), 2.2)


def buttons(pen: Pen, centres: Sequence[tuple[float, float]], radius: float,
            colour: str = BRASS) -> None:
    pen.shape("".join(oval(x, y, radius) for x, y in centres), colour, 1.8)
    pen.dots([(x + radius / 3, y - radius / 3) for x, y in centres], radius / 3, WHITE)


def sparkle(pen: Pen, x: float, y: float, radius: float = 12) -> None:
    pen.shape(star(x, y, radius, radius / 3.4, 4), WHITE, 1.2)


def splat(pen: Pen, x: float, y: float, radius: float, colour: str) -> None:
    """Paint, ink or gravy, thrown and still running."""
    with pen.at(x, y, scale=radius / 14):
        pen.fill("M-4-8C-8-20 4-20 3-9C12-18 20-8 10-3C22 0 16 10 8 6L8 20C8 26 1 26 1 20L0 9"
                 "C-6 18-16 12-9 4C-22 2-18-10-4-8Z" + oval(18, -15, 2.6) + oval(-18, 14, 2),
                 colour)
