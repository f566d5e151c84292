"""White icons for buttons; the game tints them."""

from collections.abc import Iterator
from typing import NamedTuple

from kit import Pen, box, oval
from kit.forms import wire

from .parts import PURE_WHITE


class Icon(NamedTuple):
    """Path data, laid down in this order."""

    solid: tuple[str, ...] = ()
    holes: str = ""
    strokes: str = ""
    width: float = 5


ICONS = {
    "menu": Icon(strokes="M9 12L39 12M9 24L39 24M9 36L39 36"),
    "undo": Icon(("M5 18L19 6 19 30Z",), strokes="M17 18L28 18C44 18 44 39 28 39L17 39"),
    "help": Icon((oval(24, 40, 3.8),), strokes="M14 16C14 4 35 4 34 16C34 23 24 22 24 30", width=6),
    "log": Icon((box(9, 5, 30, 38, 4),),
                box(15, 13, 18, 3.6, 1) + box(15, 22, 18, 3.6, 1) + box(15, 31, 11, 3.6, 1)),
    "left": Icon(strokes="M30 9L15 24 30 39", width=7),
    "right": Icon(strokes="M18 9L33 24 18 39", width=7),
    "check": Icon(strokes="M9 26L19 36 39 12", width=7),
    "cross": Icon(strokes="M12 12L36 36M36 12L12 36", width=7),
    "play": Icon(("M15 10L38 24 15 38Z",), strokes="M15 10L38 24M38 24L15 38M15 38L15 10"),
    "pause": Icon((box(11, 8, 10, 32), box(27, 8, 10, 32))),
    "pad": Icon(("M14 11L34 11Q43 11 46 31Q47 40 40 39Q36 38 32 31L16 31Q12 38 8 39Q1 40 2 31"
                 "Q5 11 14 11Z",),
                box(9, 19.4, 11, 3.6, 0.5) + box(12.7, 15.7, 3.6, 11, 0.5) + oval(31, 24, 2.5)
                + oval(36, 18.6, 2.5)),
    "phone": Icon((box(12, 3, 24, 42, 5),), box(15.5, 8, 17, 28, 1) + oval(24, 40.4, 2)),
    "keyboard": Icon((box(2, 11, 44, 27, 4),),
                     "".join(box(6.5 + 7.4 * column, 15.5 + 6.6 * row, 5.4, 4.4, 1)
                             for row in range(2) for column in range(5))
                     + box(13, 29.4, 22, 4, 1)),
    "bot": Icon((box(9, 15, 30, 27, 6), oval(24, 6, 3.6), box(3, 23, 4, 11, 2),
                 box(41, 23, 4, 11, 2)),
                oval(17.5, 26, 3.8) + oval(30.5, 26, 3.8) + box(17, 34, 14, 3, 1),
                "M24 7L24 16", 3),
    "person": Icon(("M15 14Q16 3 20 3Q24 6 28 3Q32 3 33 14Z",
                    "M5 11Q12 15 24 13Q36 15 43 11Q41 19 24 18Q7 19 5 11Z",
                    "M15.5 20L32.5 20Q32 31 24 31Q16 31 15.5 20Z",
                    "M7 45Q7 34 17 32L24 38 31 32Q41 34 41 45Z")),
    "scout": Icon((oval(20, 20, 16),), oval(20, 20, 11.4), "M32 32L41 41", 7),
    "steal": Icon(("M19 17L29 17Q43 28 41 38Q40 45 24 45Q8 45 7 38Q5 28 19 17Z",
                   "M19 14L14 4 21 6 24 3 28 6 34 4 29 14Z"),
                  oval(24, 29, 4) + "M24 28L27.4 39 20.6 39Z"),
    "swap": Icon(("M43 15L31 5 31 25Z", "M5 33L17 23 17 43Z"), strokes="M9 15L32 15M16 33L39 33"),
}


def drawings() -> Iterator[tuple[str, Pen]]:
    for name, icon in ICONS.items():
        pen = Pen(48, 48)
        area = pen.area("".join(icon.solid)).difference(pen.area(icon.holes))
        if icon.strokes:
            area = area.union(wire(pen, icon.strokes, icon.width))
        pen.fill(area, PURE_WHITE)
        yield f"icon-{name}", pen
