"""For a home-made headline that has no drawing."""

from collections.abc import Iterator

from kit import INK, Pen, box, oval

from .cast import sensation
from .parts import BLANK, GREY, SPOT, Burin, engraved


def general(pen: Burin) -> None:
    """Whatever it says, it has blown a reader's hat off."""
    sensation(pen, 150, 110)
    pen.shape("M104 204L110 150 190 150 196 204Z", GREY)
    pen.shape(oval(150, 84, 34, 32), BLANK, 2, 6)
    pen.line("M130 56L122 42M143 52L140 38M157 52L160 38M170 56L178 42", 3)
    for x in (137, 163):
        pen.shape(oval(x, 76, 11, 13))
        pen.dots([(x, 81)], 3.4)
    with pen.at(158, 32, 12):
        pen.shape("M-20 0Q-22-24-8-24L0-20 8-24Q22-24 20 0Z", SPOT, 1.8, 6)
        pen.shape("M-42-10Q-28 0 0-3Q28 0 42-10Q38 8 0 6Q-38 8-42-10Z", SPOT)
    pen.shape("M62 80L150 98 238 80 232 170 150 186 68 170Z", BLANK, 2.2)
    pen.line("M150 98L150 186", 2)
    pen.line("M76 97L140 110", 11, SPOT, "none")
    pen.line("M160 108L224 95", 7, INK, "none")
    pen.rule("M76 110L140 123 140 174 78 162Z", 11.5, 5, 1.4)
    pen.rule("M160 118L224 105 222 162 160 174Z", -11.5, 5, 1.4)
    for x in (54, 224):
        for y in (118, 127, 136):
            pen.shape(box(x, y, 22, 9, 4.5))


def drawings() -> Iterator[tuple[str, Pen]]:
    yield from engraved(general)
