"""The mime leans on a wall that is not there. It has cracked."""

from kit import WHITE, Pen, lighter, star
from kit.bust import SHOULDERS, hat_shadow

from .hands import Arm, spread
from .notions import LINEN

STRIPE = "#2f2a3c"
ARM = Arm(WHITE, STRIPE)


def jersey(pen: Pen) -> None:
    cloth = pen.shape(SHOULDERS, WHITE, 4.2, 20, LINEN)
    for y in (318, 344, 370, 396):
        pen.line(f"M30 {y + 2}Q110 {y - 6} 150 {y + 2}Q204 {y + 20} 256 {y + 2}"
                 f"Q300 {y - 6} 370 {y + 2}", 13, STRIPE, "none", cloth)
    pen.shape(pen.stroke("M132 304Q150 350 148 410M274 304Q258 350 260 410", 13), "#d5402a", 2.4)
    for turn in (66, -66, 44, -44, 22, -22, 0):
        with pen.at(203, 258, turn):
            pen.shape("M-11 57L11 57 17 80Q10 92 0 85Q-10 92-17 80Z", WHITE, 2.4, 4, LINEN)
            pen.line("M0 62L0 85", 2)


def cone(pen: Pen) -> None:
    felt = pen.shape("M122 110C128 70 150 24 196 12C232 4 270 14 292 44L282 52Q268 36 250 40"
                     "C268 58 278 84 280 108Z", STRIPE, 3.8)
    pen.fill("M204 0Q196 60 210 112L300 112 300 0Z", WHITE, felt)
    pen.fill("M250 40Q268 36 282 52L286 48Q266 24 232 32Q246 40 256 52Z", LINEN, felt)
    pen.line("M178 30Q148 54 140 92", 4.4, lighter(STRIPE))
    pen.shape("M112 100Q200 80 290 96Q296 112 282 123Q200 106 120 128Q106 116 112 100Z", WHITE, 3.4,
              6, LINEN)
    for x, y in ((134, 111), (160, 105), (188, 102), (216, 101), (244, 103), (270, 108)):
        pen.fill(f"M{x} {y - 10}L{x + 9} {y} {x} {y + 10} {x - 9} {y}Z", STRIPE)
    for x, y, size in ((203, 68, 13), (203, 36, 11), (294, 58, 16)):
        pen.shape(star(x, y, size, size * 0.78, 11), "#d5402a", 2.2, 4)


def wall(pen: Pen) -> None:
    pane = pen.fill("M292 146L392 136 392 346 292 336Z", "#dce8f0", opacity=0.55)
    pen.line("M292 232L372 138M292 250L388 138", 8, WHITE, "none", pane, 0.6)
    for dash in ("M292 172L292 146 314 144", "M328 142L354 140", "M368 138L392 136 392 162",
                 "M392 178L392 206", "M292 188L292 214", "M292 310L292 336 306 337"):
        pen.shape(pen.stroke(dash, 4), WHITE, 1.6)
    with pen.at(340, 276, 4, 1.08):
        spread(pen, ARM)
    pen.line("M348 180L334 170 332 154M348 180L360 166 358 150M348 180L366 184 382 172"
             "M348 180L354 192 350 202M348 180L330 188 312 182", 4.4, taper="tail")
    with pen.at(88, 352, -10, mirror=True):
        spread(pen, ARM)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    jersey(pen)
    cone(pen)
    wall(pen)
