"""The astronomer wears the observatory, and has at last got the moon into a butterfly net."""

from kit import BRASS, PAPER, WHITE, Pen, box, darker, oval, star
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


def net(pen: Pen) -> None:
    pen.fill(oval(344, 208, 58), MOON, opacity=0.25)
    with pen.at(322, 358, 6), fist(pen, Arm("#d8d2e8", NIGHT, GOLD)):
        pen.shape(box(-6, -104, 12, 134), "#c99a54", 2.8, 4)
        pen.line("M-6-52L6-52M-6-80L6-80", 3, taper="none")
    bag = pen.fill(oval(342, 206, 48, 56), NIGHT, opacity=0.85)
    with pen.at(344, 204, 10):
        pen.shape("M-22-62C50-58 58 48-34 44C-18 36-8 28-4 16L-8 10-20 6-6-10C-2-28-6-48-22-62Z",
                  MOON, 2.8, 5, "#e8b040")
        pen.shape(oval(10, -14, 8, 9), WHITE, 1.8)
        pen.dots([(7, -12)], 3.4)
        pen.line("M0-20L22-30M-4 22Q8 14 16 26", 4)
        pen.dots([(24, 4), (14, -38), (2, 34)], 3.6, "#e8b040")
    mesh = "".join(f"M280 {y}Q340 {y + 60} 400 {y + 90}M400 {y}Q340 {y + 60} 280 {y + 90}"
                   for y in range(78, 270, 24))
    pen.line(mesh, 1.4, WHITE, "none", bag, 0.7)
    pen.shape(bag.difference(bag.buffer(-6)), BRASS, 2.4)
    pen.shape(star(378, 286, 12, 5) + star(372, 138, 9, 4), GOLD, 1.6)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    robe(pen)
    observatory(pen)
    net(pen)
