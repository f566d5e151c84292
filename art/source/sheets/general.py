"""For a home-made sheet that has no drawing."""

from collections.abc import Iterator

from kit import WHITE, Pen, box, oval
from tech.parts import GOLD

from .parts import on_film

RIBBON = "#9058c8"


def general(pen: Pen) -> None:
    """Gift-wrapped, by nobody knows whom."""
    pen.shape(box(32, 6, 13, 188, 1) + box(6, 36, 188, 13, 1), RIBBON, 2, 3)
    for mirror in (False, True):
        with pen.at(42, 42, -20, mirror=mirror):
            pen.shape("M0 0L24 30 14 30 10 40Z", RIBBON, 2)
            pen.shape("M0 0C14-30 36-24 32-4C30 10 12 8 0 0Z", RIBBON, 2.4, 5)
            pen.line("M4-2L20-8", 2.4)
    pen.shape(oval(42, 42, 8), RIBBON, 2.2, 3)
    with pen.at(162, 146, -12):
        pen.line("M0-30Q22-60 22-98", 2.4, WHITE, "none")
        pen.shape("M-24-22L-10-38 10-38 24-22 24 40-24 40Z", GOLD, 2.6, 5)
        pen.line("M-11-6C-12-24 16-22 12-4C10 4 0 4 0 16", 7, taper="none")
        pen.dots([(0, 28)], 4.5)


def drawings() -> Iterator[tuple[str, Pen]]:
    yield from on_film(general)
