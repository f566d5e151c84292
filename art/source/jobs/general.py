"""The general has every medal, artillery on one shoulder, and a charger made of a broomstick."""

from kit import RUST, WHITE, Pen, box, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import IRON

BLUE, GOLD, RED, DULL = "#2c3f78", "#ffc93c", "#c8382f", "#c88a22"


def epaulette(pen: Pen) -> None:
    pen.shape("M62 326L116 320 114 356 56 366Z", GOLD, 2.6, 6, DULL)
    pen.hatch((66, 332), (110, 326), 7, (-4, 38), 2.6)
    pen.shape("M58 326C54 304 110 298 146 296L148 308C126 322 90 340 58 326Z", GOLD, 2.8, 5, DULL)


def uniform(pen: Pen) -> None:
    coat(pen, BLUE)
    pen.shape("M148 310L260 310Q252 370 240 410L170 410Q158 370 148 310Z", RED, 2.6, 8)
    for y, half in ((350, 38), (370, 34), (390, 29)):
        pen.shape(pen.stroke(f"M{205 - half} {y}Q205 {y + 10} {205 + half} {y}", 5), GOLD, 1.6)
        pen.shape(oval(205 - half, y, 5) + oval(205 + half, y, 5), GOLD, 1.8)
    pen.shape("M148 284C168 312 192 316 204 316C216 316 238 312 256 284L260 310Q240 336 204 338"
              "Q166 336 144 310Z", BLUE, 2.8)
    pen.line("M147 307Q168 332 204 333Q238 332 257 307M204 317L204 336", 4, GOLD, "none")
    epaulette(pen)
    with pen.at(404, 0, mirror=True):
        epaulette(pen)
    for x, y, colour in ((134, 332, "#58a868"), (116, 362, WHITE), (142, 366, RED),
                         (272, 346, WHITE)):
        pen.shape(f"M{x - 8} {y}L{x + 8} {y} {x + 8} {y + 10} {x} {y + 16} {x - 8} {y + 10}Z",
                  colour, 1.6)
        pen.shape(star(x, y + 22, 11, 6, 7), GOLD, 1.6)
    with pen.at(92, 300, 16):
        pen.shape("M-38-9L16-13C34-13 34 11 16 11L-38 7Z" + oval(32, -1, 4), "#595266", 2.4, 4)
        pen.shape(box(-43, -12, 9, 22), IRON, 2)
        pen.shape(oval(6, 10, 13), "#b0703a", 2.2)
        pen.line("M-6 10L18 10M6-2L6 22M-2 2L14 18M14 2L-2 18", 1.8, taper="none")


def bicorne(pen: Pen) -> None:
    pen.shape("M206 40C190 6 140-2 108 26L124 24 112 40 132 32 128 48Q170 30 206 52Z", WHITE, 2.6,
              5)
    pen.shape("M204 44C214 4 262 0 294 22L278 22 290 38 270 32 272 46Q240 32 204 54Z", RED, 2.6, 5)
    hat = pen.shape("M34 124C70 110 96 86 120 58C158 16 244 16 282 56C306 82 330 104 368 116"
                    "C340 134 304 128 276 124Q200 110 128 128C96 134 62 140 34 124Z", "#2f2c44", 4,
                    12)
    pen.feather(hat, 62, 120, 30, 14)
    trim = "M50 124C80 112 104 90 126 65C162 26 240 26 276 63C298 88 322 108 352 118"
    pen.line(trim, 8, GOLD, "none")
    pen.line("M130 116Q200 100 280 113", 3, lighter("#2f2c44"))
    pen.shape("M202 70L226 70 220 112 208 112Z", GOLD, 2, 4, DULL)
    pen.shape(star(214, 68, 26, 21, 16), RED, 2.2)
    pen.shape(oval(214, 68, 15), WHITE, 1.4)
    pen.shape(star(214, 68, 12, 5), GOLD, 1.4)
    pen.shape("M36 126L44 128 50 154 28 152Z", GOLD, 2.2, 4, DULL)


def hobby_horse(pen: Pen) -> None:
    with pen.at(326, 358, 3), fist(pen, Arm(WHITE, BLUE, GOLD)):
        stick = pen.shape(box(-7, -96, 14, 128), WHITE, 2.8)
        pen.line("M-9-36L9-46M-9-54L9-64M-9-72L9-82", 7, RED, "none", stick)
        pen.shape("M8-198L-8-210-12-196-28-198-26-182-40-176-32-164-42-152-32-142-42-128-30-120"
                  "-36-104-10-100Z", RUST, 2.6, 5)
        head = pen.shape("M-24-94C-28-130-26-168-8-184L-8-212Q6-204 10-190C30-186 36-168 54-150"
                         "C68-134 54-112 38-120Q24-126 14-132Q16-110 24-94Q0-84-24-94Z",
                         "#ece6d4", 3.4, 9)
        pen.fill(oval(54, -132, 20, 22), "#e8a8a0", head)
        pen.dots([(-8, -140), (-2, -118), (-14, -112)], 5, "#9a94a0")
        pen.line("M42-162L26-126M34-146L-16-176", 5, RED, "none", head)
        pen.shape(oval(14, -170, 10), WHITE, 2)
        pen.dots([(16, -174), (52, -141)], 3.6)
        pen.shape("M38-124L54-120 52-110 37-113Z", WHITE, 1.8)
        pen.shape(oval(34, -144, 5), GOLD, 1.6)
        pen.shape(box(-27, -100, 54, 12, 6), GOLD, 2.4, 3, DULL)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    uniform(pen)
    bicorne(pen)
    hobby_horse(pen)
