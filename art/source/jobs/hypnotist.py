"""The hypnotist's pendulum works: the volunteer rattlesnake has tied itself in a knot."""

import math

from kit import PAPER, WHITE, Pen, Shape, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, hang

CAPE, SILK, GOLD = "#2c2440", "#b02f6a", "#ffc93c"


def spiral(pen: Pen, x: float, y: float, disc: Shape, pitch: float, colour: str) -> None:
    """Winds out from (x, y), `pitch` units a turn, until it has filled `disc`."""
    left, top, right, bottom = disc.bounds
    steps = int(math.hypot(right - left, bottom - top) * 0.6 / pitch * 36)
    turns = [i / 36 for i in range(2, steps)]
    path = " ".join(f"{x + pitch * t * math.cos(math.tau * t):.2f} "
                    f"{y + pitch * t * math.sin(math.tau * t):.2f}" for t in turns)
    pen.line(f"M{path}", pitch / 2, colour, "none", disc)


def cape(pen: Pen) -> None:
    coat(pen, CAPE)
    pen.shape("M152 296C172 322 232 322 252 296L248 410 162 410Z", WHITE, 2.4, 9)
    pen.line("M192 350L192 406M220 350L220 406", 2)
    for x, mirror in ((0, False), (404, True)):
        with pen.at(x, 0, mirror=mirror):
            pen.shape("M152 296Q132 290 104 268Q110 300 100 318Q136 350 140 410L172 410"
                      "Q172 340 152 296Z", SILK, 3.2, 8)
            pen.line("M112 282Q132 310 156 330", 2.4)
    pen.shape(pen.stroke("M160 322Q204 364 246 322", 4), GOLD, 1.8)
    pen.shape(oval(204, 350, 19), GOLD, 2.4)
    spiral(pen, 204, 350, pen.shape(oval(204, 350, 14), WHITE, 1.2), 8, CAPE)


def hat(pen: Pen) -> None:
    crown = pen.shape("M124 110C124 80 112 50 100 30C140-2 262-2 302 26C288 50 278 80 278 108Z",
                      WHITE, 4)
    spiral(pen, 208, 52, crown, 25, CAPE)
    pen.fill("M90 20L130 0Q134 60 150 112L110 112Z", SILK, crown, 0.4)
    pen.shape("M121 90Q200 82 280 88L279 108 124 110Z", SILK, 2.4, 10)
    pen.shape("M62 96C86 116 100 104 126 104C170 96 232 96 276 102C300 102 318 112 340 90"
              "C336 126 300 128 274 124C230 112 172 112 128 128C100 132 68 130 62 96Z", CAPE, 3.8)
    pen.line("M170 105Q230 102 280 111Q312 116 328 106", 3.2, "#8a78b0")


def snake(pen: Pen) -> None:
    skin = "#8cb84c"
    pen.shape(oval(384, 318, 7, 6) + oval(385, 308, 6) + oval(386, 299, 4.5), PAPER, 2)
    for coil in ("M382 324C380 366 330 372 310 350", "M310 350C284 316 350 296 358 330",
                 "M358 330C362 356 322 352 334 322C342 302 356 300 350 276"):
        length = pen.shape(pen.stroke(coil, 19), skin, 2.6, 5)
        pen.line(coil, 4, "#ffe88c", "none", length)
    with pen.at(342, 274, -8):
        pen.line("M-28 10Q-38 16-36 28M-36 20L-44 24", 3.4, "#e0384c", "none")
        pen.shape("M-32 6C-34-8-12-14 6-12C28-10 28 16 8 18Q-22 22-32 6Z", skin, 2.8, 5)
        pen.line("M-30 8Q-6 16 12 4", 3)
        for x in (-14, 11):
            spiral(pen, x, -12, pen.shape(oval(x, -12, 13), WHITE, 2), 7, SILK)


def watch(pen: Pen) -> None:
    pen.line("M362 212Q378 208 392 196M360 226Q380 222 394 210", 3.6, WHITE)
    with pen.at(348, 138, -4, 0.8), hang(pen, Arm(WHITE, CAPE, SILK)):
        pen.shape(pen.stroke("M-2 0L-20 44", 5), GOLD, 1.8)
    pen.shape(oval(324, 204, 33) + oval(335, 171, 6), GOLD, 3, 4, "#c88a22")
    spiral(pen, 324, 204, pen.shape(oval(324, 204, 26), WHITE, 1.6), 9, SILK)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    cape(pen)
    hat(pen)
    snake(pen)
    watch(pen)
