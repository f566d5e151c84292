"""A blank wanted poster. The game sets the words, and a picture at (120, 250), 560 square."""

import random
from collections.abc import Iterator

from shapely.affinity import translate

from kit import INK, PAPER, Pen, Shape, box, oval, star

from .parts import rim_light

PRINT, STAIN = "#4a2c1c", "#b07c40"
CORNERS = ((30, 26), (772, 22), (776, 1004), (706, 1074), (26, 1070))
TEARS = ("M10 560L62 584 44 590 78 612 10 606Z", "M800 330L744 362 758 364 738 388 800 366Z",
         "M250 1100L276 1040 282 1056 300 1100Z", "M540 0L556 50 566 34 586 0Z")


def paper(pen: Pen) -> Shape:
    dice = random.Random(9)
    edge = [f"{x + (to_x - x) * i / 26 + dice.gauss(0, 2.4):.1f} "
            f"{y + (to_y - y) * i / 26 + dice.gauss(0, 2.4):.1f}"
            for (x, y), (to_x, to_y) in zip(CORNERS, CORNERS[1:] + CORNERS[:1])
            for i in range(0, 26, 26 if x == 776 else 1)]
    sheet = pen.area("M" + " ".join(edge) + "Z") - pen.area("".join(TEARS))
    pen.fill(translate(sheet, -11, 15), INK, opacity=0.4)
    pen.shape(sheet, PAPER, 3)
    for inset in (7, 18, 36, 62):
        pen.fill(sheet - sheet.buffer(-inset * 2).buffer(inset), STAIN, opacity=0.13)
    for _ in range(70):
        pen.fill(oval(dice.uniform(30, 770), dice.uniform(30, 1070), dice.uniform(1, 4.5)),
                 STAIN, sheet, 0.3)
    pen.line("M26 540Q400 552 776 536M404 24Q394 500 402 1072", 3, STAIN, opacity=0.3)
    pen.line("M96 930C90 850 210 846 214 924C216 990 130 1004 104 960", 9, STAIN, opacity=0.2)
    return sheet


def ornament(pen: Pen, sheet: Shape) -> None:
    border = pen.area(box(62, 60, 676, 976)) - pen.area(
        "".join(oval(x, y, 34) for x in (62, 738) for y in (60, 1036)))
    pen.fill((border - border.buffer(-6)) | (border.buffer(-11) - border.buffer(-13)),
             PRINT, sheet, 0.9)
    picture = pen.fill(box(120, 250, 560, 560, 1), "#dcc090")
    pen.fill(picture.buffer(9, join_style=2) - picture, PRINT)
    pen.fill(picture.buffer(17, join_style=2) - picture.buffer(14, join_style=2), PRINT)
    for mirror in (False, True):
        with pen.at(400, 0, mirror=mirror):
            for y in (233, 827):
                pen.fill(star(297, y, 17, 7, 4), PRINT)
            pen.line("M22 1000Q70 984 110 1000Q150 1012 190 998", 5, PRINT)
    pen.fill(star(400, 999, 14, 6), PRINT)


def nail(pen: Pen, x: float, y: float) -> None:
    pen.line(f"M{x} {y}L{x - 2} {y + 64}", 13, "#a85428", "tail", opacity=0.35)
    pen.fill(oval(x - 4, y + 6, 14), INK, opacity=0.35)
    rim_light(pen, pen.shape(oval(x, y, 11), "#747080", 2.6, 5), 2, -3, "#d0d0dc")


def drawings() -> Iterator[tuple[str, Pen]]:
    pen = Pen(800, 1100)
    ornament(pen, paper(pen))
    pen.shape("M776 1004Q730 1010 690 990Q712 1034 706 1074Z", "#fbf0d0", 2.6, 9, "#d8b880")
    for x, y in ((60, 56), (742, 54), (58, 1040)):
        nail(pen, x, y)
    yield "poster", pen
