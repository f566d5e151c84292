"""The hypnotist's watch works: the volunteer hen now believes it is a gunfighter."""

import math

from kit import WHITE, Pen, Shape, oval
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


def hen(pen: Pen) -> None:
    with pen.at(340, 312):
        pen.shape("M22 4C34-6 40-22 52-24L48-10 56-8 46 6 52 12 30 28Z", "#8a4426", 2.4)
        pen.shape("M-28-30C-32-62 14-64 14-30C14-14 20-4 36 0C40 46-36 52-36 6Q-34-12-28-30Z",
                  "#d9823c", 3, 8)
        pen.shape("M-35 12Q0 26 37 10L35 21Q0 37-32 23Z", "#453028", 1.8)
        pen.shape("M8 16L6 4 20 0 22 8 17 10 22 16 20 42 10 44Z", "#ccd0d6", 2)
        pen.shape("M5 18L24 16 22 44 10 46Z", "#6e4028", 2)
        pen.shape("M-20-22C-28-8-12-4-12-20Z", "#d5402a", 1.8)
        pen.shape("M-18-32L-40-24-16-19Z", GOLD, 2)
        for x in (-24, -2):
            spiral(pen, x, -38, pen.shape(oval(x, -38, 11), WHITE, 1.8), 6, SILK)
        pen.shape("M-22-54L-20-70Q-8-64 2-71L6-54Z", "#6e4028", 2)
        pen.shape("M-38-60Q-8-52 22-62Q18-48-8-49Q-32-47-38-60Z", "#8a5632", 2)


def watch(pen: Pen) -> None:
    pen.line("M346 228Q372 226 390 208M352 238Q376 236 392 222", 3.6, WHITE)
    with pen.at(356, 138, -8, 0.72), hang(pen, Arm(WHITE, CAPE, SILK)):
        pen.shape(pen.stroke("M-6 0L-32 52", 5), GOLD, 1.8)
    pen.shape(oval(320, 202, 28) + oval(335, 175, 6), GOLD, 3, 4, "#c88a22")
    spiral(pen, 320, 202, pen.shape(oval(320, 202, 21), WHITE, 1.6), 9, SILK)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    cape(pen)
    hat(pen)
    hen(pen)
    watch(pen)
