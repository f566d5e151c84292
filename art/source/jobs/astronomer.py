"""The astronomer wears the observatory, and has at last got the moon on a string."""

from kit import BRASS, PAPER, RUST, WHITE, Pen, box, darker, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

NIGHT, DOME, GOLD, MOON = "#2e3670", "#c4ccd8", "#ffc93c", "#ffe88c"


def robe(pen: Pen) -> None:
    coat(pen, NIGHT)
    stars = [(78, 384), (96, 350), (126, 368), (140, 394), (170, 376)]
    pen.line("M" + " ".join(f"{x} {y}" for x, y in stars), 1.6, "#9cacec", "none")
    for x, y in [*stars, (246, 376), (272, 352), (278, 392)]:
        pen.fill(star(x, y, 8, 3.2), GOLD)
    pen.line("M206 340L206 410", 9, GOLD, "none")
    pen.shape("M150 290C172 320 232 320 254 290L298 310 272 322 274 342 246 340 234 360 206 346"
              " 178 360 164 340 134 344 132 324 102 312Z", "#6c62b8", 3, 7)
    pen.dots([(124, 314), (144, 332), (181, 347), (231, 347), (264, 332), (278, 312)], 3, GOLD)
    pen.shape(oval(206, 336, 14), "#e8904c", 2.2, 4)
    with pen.at(206, 336, -18):
        pen.shape(pen.stroke("M-14-5C-40 2-16 8 0 7C16 8 40 2 14-5", 5, "both"), PAPER, 1.4)


def observatory(pen: Pen) -> None:
    dome = pen.shape("M116 98C114 50 150 22 200 22C250 22 286 50 284 96Z", DOME, 4, 20)
    pen.feather(dome, 44, 90, 22, 8)
    pen.line("M186 24Q150 44 148 92M196 24Q178 50 180 88M126 62Q160 52 206 54", 2.2)
    pen.shape("M204 22L226 25Q256 48 256 92L216 90Q218 50 204 22Z", "#1e2048", 2)
    with pen.at(232, 72, -30):
        pen.shape(box(-6, -10, 40, 20), darker(BRASS), 2.4)
        pen.shape(box(26, -14, 44, 28), BRASS, 2.8, 6)
        pen.shape(box(62, -19, 22, 38), "#8d3a30", 2.8, 6)
        pen.shape(oval(85, 0, 7, 18), "#cfe6f8", 2.4)
        pen.line("M30-7L60-7", 4, "#ffe9a0")
    wall = pen.shape("M112 90Q200 76 288 88L288 125Q200 106 114 130Z", "#b8664a", 3.6, 10)
    pen.line("M112 110Q200 92 288 106", 1.6, clip=wall)
    for x, y in ((136, 117), (168, 112), (202, 110), (236, 110), (268, 114)):
        pen.shape(f"M{x - 6} {y}L{x - 6} {y - 12}Q{x} {y - 21} {x + 6} {y - 12}L{x + 6} {y}Z",
                  MOON, 1.8)
    pen.shape(pen.stroke("M106 90Q200 74 294 88", 7), PAPER, 2.4)


def moon(pen: Pen) -> None:
    pen.fill(oval(340, 190, 60, 70), pen.gradient([(0.5, MOON, 0.6), (1, MOON, 0)], True))
    with pen.at(340, 190, 8, 1.08):
        pen.shape("M-26-58C58-62 66 56-38 46C-18 38-8 28-4 16L-8 10-22 6-6-10C-2-28-8-46-26-58Z",
                  MOON, 3.2, 6, "#e8b040")
        pen.shape(oval(11, -16, 9, 10), WHITE, 1.8)
        pen.dots([(8, -12)], 3.6)
        pen.line("M-1-21L24-31M-5 17Q6 8 14 18", 4.5)
        pen.dots([(27, -4), (12, -40), (-10, 39)], 3.8, "#e8b040")
    pen.shape(star(384, 272, 11, 5) + star(380, 138, 9, 4) + star(366, 296, 7, 3), GOLD, 1.6)


def string(pen: Pen) -> None:
    with pen.at(324, 356, 4), fist(pen, Arm("#d8d2e8", NIGHT, GOLD)):
        pen.shape(pen.stroke("M0 30L0-30C-4-60 22-70 6-112", 3.4), WHITE, 1.6)
    with pen.at(338, 244, -10):
        pen.shape("M0 0C-8-16-26-12-22 2C-20 12-6 6 0 0C8-14 26-12 22 2C20 12 6 6 0 0Z", RUST, 2)
        pen.shape(oval(0, 0, 5), RUST, 2)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    robe(pen)
    observatory(pen)
    moon(pen)
    string(pen)
