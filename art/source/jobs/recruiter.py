"""The recruiter wants you, and offers a medal. It is the bait in a mousetrap."""

from kit import BRASS, PAPER, WHITE, Pen, box, star
from kit.bust import coat, hat_shadow

from .hands import Arm, palm, point
from .notions import STEEL, WOOD, buttons, sparkle

TUNIC = "#35549a"
FACING = "#c8342f"
ARM = Arm(WHITE, TUNIC, FACING)


def tunic(pen: Pen) -> None:
    coat(pen, TUNIC)
    pen.shape("M150 286C174 316 230 316 254 286L260 310C234 342 170 342 144 310Z", FACING, 2.8, 6)
    for y, reach in ((348, 56), (370, 48), (392, 40)):
        pen.shape(pen.stroke(f"M{205 - reach} {y - 4}Q205 {y + 6} {205 + reach} {y - 4}", 6),
                  PAPER, 1.8)
        buttons(pen, [(205 - reach, y - 4), (205, y + 1), (205 + reach, y - 4)], 5)
    for x in range(64, 118, 9):
        pen.shape(box(x, 326, 7, 34 - abs(x - 86) / 4), "#f0bc48", 1.8)
    pen.shape("M58 328C60 308 100 304 136 298L142 312C122 322 118 338 88 338Q62 338 58 328Z",
              BRASS, 2.8, 5)
    pen.shape(star(92, 321, 9, 4), WHITE, 1.2)


def shako(pen: Pen) -> None:
    pen.shape("M232 40C222 14 250 2 282 7C306 10 322 26 318 50L308 40 306 56 294 40 288 52"
              "C282 30 254 22 244 42Z", FACING, 3, 6)
    pen.line("M240 28C252 8 290 8 308 32", 2.4)
    crown = pen.shape("M125 124L112 38Q196 18 284 36L277 116Z", "#2f2f48", 4)
    pen.fill("M250 34L268 36 262 112 248 112Z", "#5a5a80", crown)
    pen.shape("M112 38Q196 18 284 36L283 49Q196 32 114 52Z", BRASS, 2.2, 4)
    pen.shape(pen.stroke("M118 60Q140 108 204 100Q262 102 280 58", 7), PAPER, 2)
    pen.shape(pen.stroke("M116 60Q100 72 102 92", 4), PAPER, 1.8)
    pen.shape("M97 90L107 90 113 118 91 118Z", FACING, 2.2, 4)
    pen.shape(star(214, 68, 27, 17, 12), "#f0bc48", 2.2, 4)
    buttons(pen, [(214, 68)], 10, TUNIC)
    pen.shape("M124 114Q200 100 278 107Q300 112 304 126Q220 108 124 127Z", "#2f2630", 3)
    pen.line("M222 108Q262 108 286 116", 3, STEEL)


def mousetrap(pen: Pen) -> None:
    with pen.at(336, 330), palm(pen, ARM), pen.at(2, -80, 4):
        pen.shape(box(-38, -88, 84, 172, 4), WOOD, 3.2)
        pen.shape(box(-44, -92, 82, 172, 4), "#e0b070", 3, 6)
        pen.line("M-30-84Q-36-50-30-20M26 10Q32 40 26 70M-32 20Q-28 50-32 72", 1.8)
        pen.shape(pen.stroke("M-33 20L-33 66 27 66 27 20", 5), STEEL, 2)
        pen.shape(pen.stroke("M-3 74L-3-10", 4), STEEL, 1.8)
        for x in range(-34, 28, 9):
            pen.shape(box(x, 8, 8, 20, 4), "#c87848", 1.8)
        ribbon = pen.shape("M-21-84L15-84 15-60-3-46-21-60Z", FACING, 2.4)
        pen.line("M-3-84L-3-46", 12, WHITE, "none", ribbon)
        pen.shape(star(-3, -28, 31, 16), "#ffc93c", 2.6, 5, "#d8982a")
        buttons(pen, [(-3, -28)], 8, TUNIC)
        sparkle(pen, 26, -46, 14)
    with pen.at(244, 376, 38, 0.85):
        point(pen, ARM)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    tunic(pen)
    shako(pen)
    mousetrap(pen)
