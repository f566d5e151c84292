"""For a home-made talent that has no drawing."""

from collections.abc import Iterator

from kit import WHITE, Pen, box, star
from pieces.parts import GOLD

from .parts import medal


def general(pen: Pen) -> None:
    """Something up a sleeve."""
    with pen.at(96, 116, 18):
        pen.shape(box(-34, -90, 68, 100, 7), WHITE, 3, 5, "#dcc8a0")
        pen.shape(star(0, -48, 27, 12), GOLD, 2.4, 4)
        pen.shape("M-44-10Q0 4 44-10L42 16-42 16Z", "#e8e4f0", 3, 6)
        pen.shape("M-46 12Q0 24 46 12L40 46Q4 66-36 54Z", "#3a3448", 3, 8)
        pen.dots([(26, 28), (25, 41)], 4, GOLD)


def drawings() -> Iterator[tuple[str, Pen]]:
    yield medal(general)
