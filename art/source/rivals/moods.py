"""A rival has one face, so each mood is a clear sheet over it, with the leaders' sign for it."""

from collections.abc import Iterator

from kit import WHITE, Pen, box, oval, star
from kit.forms import around
from leaders.acting import GOLD, nimbus, sparkle, sweat

SQUARE = box(-4, -4, 408, 408)


def doubted(pen: Pen) -> None:
    """A spotlight, and sweat."""
    for beam in ("M120-4L290-4 450 404-40 404Z", "M150-4L260-4 400 404 10 404Z"):
        pen.fill(pen.area(SQUARE).difference(pen.area(beam)), "#120c1c", opacity=0.5)
    sweat(pen, (112, 130, 130, 1.3), (300, 126, -130, 1.3), (146, 190, 0, 1))


def caught(pen: Pen) -> None:
    """A blast."""
    for reach, colour in ((0, "#ffe890"), (16, "#ff9c38"), (36, "#e8482c")):
        hole = pen.area(star(205, 196, 216 + reach, 158 + reach, 13))
        pen.shape(pen.area(box(-20, -20, 440, 440)).difference(hole), colour, 0.1 if reach else 3)


def cleared(pen: Pen) -> None:
    """A saint's ring, over a bank of cloud."""
    pen.fill(oval(200, 190, 290), pen.gradient([(0.6, WHITE, 0), (0.95, "#ffffff", 0.8)], True),
             pen.area(SQUARE))
    clouds = "".join(oval(x, y, r) for x, y, r in (
        (0, 370, 56), (66, 396, 48), (136, 412, 44), (204, 420, 44), (272, 412, 44),
        (338, 396, 48), (404, 370, 56)))
    pen.shape(clouds, "#ffffff", 3, 8, "#d4d0e8")
    nimbus(pen, 204, 38, 96, -6)
    for x, y, size in ((52, 84, 26), (350, 70, 22), (34, 150, 14)):
        sparkle(pen, x, y, size, GOLD)


def winning(pen: Pen) -> None:
    """Gold rays and confetti."""
    tips = around(205, 190, 340, 28)
    rays = pen.area("".join(f"M205 190L{a} {b} {c} {d}Z"
                            for (a, b), (c, d) in zip(tips[::2], tips[1::2])))
    pen.fill(rays.difference(pen.area(oval(205, 220, 172, 216))), GOLD, pen.area(SQUARE), 0.9)
    colours = ("#e8482c", "#58a8e8", "#ffffff", "#7cc850")
    for i, (x, y) in enumerate(((30, 34), (92, 22), (24, 116), (372, 30), (314, 20), (378, 104),
                                (26, 214), (70, 82), (340, 78), (44, 300), (104, 356),
                                (200, 376), (290, 350), (372, 300))):
        with pen.at(x, y, i * 47):
            pen.shape(box(-13, -7, 26, 14, 2), colours[i % len(colours)], 2)


def drawings() -> Iterator[tuple[str, Pen]]:
    for mood in (doubted, caught, cleared, winning):
        pen = Pen(tolerance=0.22)
        mood(pen)
        yield mood.__name__, pen
