"""What the leaders' moods share: a backdrop for each, and a stock of eyes, mouths and sweat.

The backdrop tells the mood from across a room. The face and the prop tell the joke.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager

from kit import BRASS, INK, WHITE, Pen, Shape, box, darker, lighter, mix, oval, star
from kit.bust import sunburst
from kit.forms import around, wire
from kit.pen import Point

from .parts import halo, pip

GOLD, WATER, THROAT, TONGUE = "#ffd450", "#a8e0ff", "#4a1020", "#e8687a"
NECK = (205, 284)

Act = Callable[[Pen], None]


def moods(leader: str, suit: str, colour: str, *acts: Act) -> Iterator[tuple[str, Pen]]:
    """Each act is named after its mood, and is drawn over that mood's backdrop."""
    for act in acts:
        pen = Pen(tolerance=0.22)
        BACKDROPS[act.__name__](pen, suit, colour)
        act(pen)
        yield f"{leader}-{act.__name__}", pen


def head(pen: Pen, turn: float = 0, x: float = 0, y: float = 0) -> AbstractContextManager[None]:
    """Poses the head, which is larger than life so that a small picture still acts."""
    return pen.posed(NECK, turn, (x, y + 14), 1.14)


def spotlight(pen: Pen, suit: str, colour: str) -> None:
    pen.fill(box(-4, -4, 408, 408), mix(colour, "#120c1c", 0.8))
    pen.fill("M130-4L280-4 440 404-30 404Z", mix(colour, "#120c1c", 0.55))
    pen.fill("M160-4L250-4 390 404 20 404Z",
             pen.gradient([(0, lighter(lighter(colour)), 1), (1, colour, 0.4)]))


def blast(pen: Pen, suit: str, colour: str) -> None:
    pen.fill(box(-4, -4, 408, 408), mix(colour, INK, 0.6))
    pen.shape(star(205, 190, 290, 178, 13), "#e8482c", 3)
    pen.fill(star(205, 190, 226, 140, 13), "#ff9c38")
    pen.fill(star(205, 190, 180, 116, 13), "#ffe890")


def heaven(pen: Pen, suit: str, colour: str) -> None:
    sunburst(pen, mix(colour, WHITE, 0.4), 18)
    pen.fill(oval(205, 150, 200), pen.gradient([(0.4, "#ffffff", 1), (1, WHITE, 0)], True))
    for mirror, x in ((False, 0), (True, 404)):
        with pen.at(x, 0, mirror=mirror):
            pen.shape("M120 340C110 270 60 250 18 170Q-4 204 16 236Q-2 232 0 240Q2 268 28 284"
                      "Q10 286 12 292Q22 316 48 320L60 360Z", "#ffffff", 3, 8, "#d4d0e8")
            pen.line("M16 236Q36 264 62 280M28 284Q48 298 70 302", 2.6)


def jackpot(pen: Pen, suit: str, colour: str) -> None:
    pen.fill(box(-4, -4, 408, 408), colour)
    tips = around(205, 190, 340, 28)
    pen.fill("".join(f"M205 190L{a} {b} {c} {d}Z" for (a, b), (c, d) in zip(tips[::2], tips[1::2])),
             GOLD)
    pen.fill(oval(205, 190, 200), pen.gradient([(0.4, WHITE, 1), (1, WHITE, 0)], True))
    for x, y, turn in ((30, 34, -20), (84, 18, 30), (22, 110, 14), (372, 28, 20), (318, 16, -24),
                       (380, 96, -12), (24, 200, -30), (60, 76, 8)):
        with pen.at(x, y, turn):
            pip(pen, suit, 0, 0, 12, WHITE)


BACKDROPS = {"claiming": halo, "doubted": spotlight, "caught": blast, "cleared": heaven,
             "winning": jackpot}


def wide_eye(pen: Pen, centre: Point, size: Point, look: Point, pupil: float, iris: str) -> Shape:
    """`look` is how far the pupil is from the middle."""
    white = pen.shape(oval(*centre, *size), "#ffffff", 2.6, 3, "#d8d0e0")
    x, y = centre[0] + look[0], centre[1] + look[1]
    pen.fill(oval(x, y, pupil + 1.4), INK, white)
    if pupil > 4:
        pen.fill(oval(x, y, pupil), iris, white)
        pen.fill(oval(x, y, pupil * 0.58), INK, white)
        pen.fill(oval(x + pupil * 0.4, y - pupil * 0.3, pupil * 0.3), "#ffffff", white)
    return white


def eyelid(pen: Pen, white: Shape, edge: str, colour: str) -> None:
    """Lowers a lid as far as the line `edge`, which runs from left to right."""
    pen.fill(edge + "L320 100 100 100Z", colour, white)
    pen.line(edge, 6)


def screwed_shut(pen: Pen, path: str) -> None:
    pen.fill(wire(pen, path, 6.5), INK)


def mouth(pen: Pen, outline: str, lips: str = "", teeth: str = "", tongue: str = "") -> Shape:
    """An open mouth. The teeth and the tongue are cut to fit it."""
    if lips:
        pen.shape(pen.area(outline).buffer(5), lips, 1.4)
    inside = pen.shape(outline, THROAT, 1.4 if lips else 2.6)
    for part, colour in ((tongue, TONGUE), (teeth, "#ffffff")):
        if part:
            pen.fill(part, colour, inside)
    return inside


def gritted(pen: Pen, outline: str, bite: str, lips: str = "") -> None:
    """Clenched teeth that meet along the line `bite`."""
    teeth = mouth(pen, outline, lips, outline)
    pen.line(bite + "".join(f"M{x} 210L{x} 290" for x in range(178, 262, 13)), 2, INK, "none",
             teeth)


def sweat(pen: Pen, *drops: tuple[float, float, float, float]) -> None:
    """Each drop is (x, y, turn, scale), and unturned its tail points up."""
    for drop in drops:
        with pen.at(*drop):
            pen.shape("M0-20C4-10 11-4 11 4C11 18-11 18-11 4C-11-4-4-10 0-20Z", WATER, 2.2, 4,
                      "#58a8e8")
            pen.fill(oval(4, 2, 2.4, 4), "#ffffff")


def sparkle(pen: Pen, x: float, y: float, size: float, colour: str = "#ffffff") -> None:
    pen.shape(star(x, y, size, size * 0.28, 4), colour, 1.6)


def nimbus(pen: Pen, x: float, y: float, radius: float, turn: float = 0) -> None:
    """A saint's ring."""
    with pen.at(x, y, turn):
        ring = pen.area(oval(0, 0, radius, radius * 0.3)).difference(
            pen.area(oval(0, -1, radius * 0.74, radius * 0.14)))
    pen.shape(ring, GOLD, 2.4, 3, BRASS)


def card_back(pen: Pen, suit: str, colour: str) -> None:
    """A face-down card that stands on the origin."""
    pen.shape(box(-39, -112, 78, 112, 8), WHITE, 3.2)
    pen.fill(box(-32, -105, 64, 98, 4), darker(colour))
    pen.line("M0-102L29-56 0-10-29-56 0-102", 2.6, GOLD, "none")
    pip(pen, suit, 0, -56, 16, GOLD)


def stray_card(pen: Pen, suit: str, x: float, y: float, turn: float, colour: str) -> None:
    """One of the spares that a cheat sheds."""
    with pen.at(x, y, turn):
        pen.shape(box(-16, -22, 32, 44), "#ffffff", 2.4)
        with pen.at(scale=0.1):
            pen.fill(suit, colour)
