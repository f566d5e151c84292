"""Metals, suits and ornaments that the pieces, the card frames and the town share."""

from kit import BRASS, INK, WHITE, Pen, Shape, oval
from kit.forms import spokes, wire

GOLD = "#f3c651"
STEEL = "#b9b6c4"
IRON = "#453e50"
PURE_WHITE = "#ffffff"  # takes any tint
SUIT_COLOURS = {"spade": "#6aa9ea", "heart": "#f2705f", "diamond": "#f7cb4d", "club": "#9bcb6c"}
# Fat enough to hold a numeral; each is about 38 units across.
SUIT_OUTLINES = {
    "spade": "M0 -19C7 -12 18 -7 18 4C18 13 9 15 4 12.5L8 19 -8 19 -4 12.5"
             "C-9 15 -18 13 -18 4C-18 -7 -7 -12 0 -19Z",
    "heart": "M0 19C-9 12 -18 5 -18 -6C-18 -18 -5 -20 0 -13.5C5 -20 18 -18 18 -6C18 5 9 12 0 19Z",
    "diamond": "M0 -19.5Q10 -10 18 0Q10 10 0 19.5Q-10 10 -18 0Q-10 -10 0 -19.5Z",
    "club": "M-9.5 -6C-14 -23 14 -23 9.5 -6C22 -7 22 15 5 12.5L8 19 -8 19 -5 12.5"
            "C-22 15 -22 -7 -9.5 -6Z",
}


def pip(pen: Pen, suit: str, x: float, y: float, size: float, turn: float = 0) -> Shape:
    """The area of a suit's symbol."""
    with pen.at(x, y, turn, size / 38):
        return pen.area(SUIT_OUTLINES[suit])


def flourish(pen: Pen, colour: str, width: float) -> None:
    """A signwriter's scroll in a top-left corner at the origin, 30 units each way."""
    for turn, mirror in ((0, False), (-90, True)):
        with pen.at(turn=turn, mirror=mirror):
            pen.line("M4 4C10 -1 20 -1 21 5C21 10 14 10 15 5", width, colour)
            pen.line("M19 1Q26 6 33 0", width, colour)
    pen.fill("M3 3Q12 5 13 13Q5 12 3 3Z", colour)


def flourishes(pen: Pen, bounds: tuple[float, float, float, float], scale: float,
               colour: str) -> None:
    """A scroll in each corner of an (x, y, width, height) rectangle."""
    x, y, width, height = bounds
    for across, down, turn in ((0, 0, 0), (width, 0, 90), (width, height, 180), (0, height, 270)):
        with pen.at(x + across, y + down, turn, scale):
            flourish(pen, colour, 2.4 * scale)


def glow(pen: Pen, x: float, y: float, radius: float, colour: str, strength: float) -> None:
    """Soft light. SDL2_image draws only round gradients."""
    stops = [(0, colour, strength), (0.4, colour, strength * 0.42), (1.0, colour, 0.0)]
    pen.fill(oval(x, y, radius), pen.gradient(stops, radial=True))


def coin(pen: Pen, x: float, y: float, radius: float) -> None:
    """A milled gold piece with a blank face."""
    unit = radius / 20
    with pen.at(x, y, scale=unit):
        pen.shape(oval(0, 0, 20), BRASS, 1.7 * unit**0.6, 2 * unit, "#a8702c")
        pen.line(spokes(0, 0, 17, 19.6, 36), unit, "#7a4a1c", "none")
        face = pen.fill(oval(0, 0, 16.2), "#8a5a1e").buffer(-0.7 * unit)
        pen.fill(face, "#e3ad42")
        pen.fill(oval(-1, 1.3, 15.6), "#f8d470", face)
        pen.line("M-13 3L3 -13M-10 9L10 -11", 3 * unit, WHITE, clip=face, opacity=0.3)
        pen.line("M4 -18Q15 -15 18 -4", 1.8 * unit, WHITE)


def padlock(pen: Pen, ink: float, picked: bool = False) -> None:
    """A heart-shaped railroad padlock round the origin, 22 units wide."""
    shackle = ("M6 -3L6 -12C6 -20 18 -20 18 -12L18 -10" if picked else
               "M-5.5 -2L-5.5 -7C-5.5 -15 5.5 -15 5.5 -7L5.5 -2")
    pen.shape(wire(pen, shackle, ink * 1.8), STEEL, ink)
    pen.shape("M-8 -3L8 -3Q11 -3 11 1Q11 11 0 13.5Q-11 11 -11 1Q-11 -3 -8 -3Z", GOLD, ink, ink * 2)
    pen.fill(pen.area(oval(0, 3, 2.4)).union(pen.area("M0 2L2 9 -2 9Z")), INK)
    pen.line("M4 -1Q9 -2 8.5 4", ink, WHITE)


def dollar(pen: Pen, x: float, y: float, height: float, colour: str = INK) -> None:
    with pen.at(x, y, scale=height / 28):
        pen.fill(wire(pen, "M7-7C2-13-8-11-7-4C-6 1 7-1 7 5C7 12-4 12-8 7M0-14L0 14", height / 8),
                 colour)
