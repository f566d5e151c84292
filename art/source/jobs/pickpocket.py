"""The Pickpocket lifts a watch, while a third hand from under the cap lifts a purse."""

from kit import BRASS, DUSK, PAPER, RUST, WHITE, Pen, box, darker, lighter, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, pinch
from .notions import LINEN, STEEL, sparkle

TWEED = "#8b7a52"
JACKET = "#4f5a52"
SCARF = "#c8442f"
GLOVE = "#a9a0b4"


def jacket(pen: Pen) -> None:
    coat(pen, JACKET)
    pen.line("M212 340L214 404M104 322Q84 328 72 344", 3)
    pen.shape("M150 330L82 316Q70 366 74 410L170 410Z", "#7a2f3c", 3.2, 10)
    pen.line("M86 324Q76 366 80 402", 2, BRASS)
    for x, y, metal in ((102, 358, BRASS), (136, 376, STEEL)):
        pen.line(f"M{x} {y - 30}L{x} {y - 10}", 2.6, metal, "none")
        pen.shape(oval(x, y, 13), metal, 2.2)
        pen.shape(oval(x, y, 8), WHITE, 1)
        pen.line(f"M{x} {y - 6}L{x} {y} {x + 5} {y + 3}", 1.8, taper="none")
    tail = pen.shape("M212 326L248 320Q246 360 262 396L252 392 248 402 240 394 232 404 226 396"
                     "Q214 364 212 326Z", SCARF, 3, 7)
    pen.line("M210 354L256 346M214 380L262 370", 9, PAPER, "none", tail)
    wrap = pen.shape("M148 286C172 318 232 318 256 286Q270 298 264 314C240 350 164 350 140 316"
                     "Q134 298 148 286Z", SCARF, 3.2, 9)
    pen.line("M166 298L152 336M194 306L188 348M222 306L228 346M246 294L260 326", 10, PAPER,
             "none", wrap)
    pen.line("M148 306Q196 344 254 310", 2.6)


def third_hand(pen: Pen) -> None:
    pen.shape(pen.stroke("M140 92C104 100 78 92 70 66", 15), JACKET, 3, 4)
    with pen.at(66, 56, -14):
        pen.shape("M-24-8L-34 4C-58 14-54 46-30 46C-6 46-6 18-20 4L-12-8Z", "#d98aa0", 2.8, 6)
        pen.shape(box(-37, 1, 20, 6), BRASS, 1.8)
        pen.line("M-36 14Q-42 24-38 34M-24 14Q-18 24-22 34", 2)
        pen.shape("M-9 12L-12 2C-30 2-32-12-20-14L-8-16C-8-34 4-32 3-18C12-30 20-22 12-12"
                  "Q16 2 9 12Z", GLOVE, 2.6, 4)
        pen.line("M-24-6L-10-6", 2)


def cap(pen: Pen) -> None:
    crown = pen.shape("M126 122C92 118 88 84 114 64C140 40 184 30 226 34C276 36 316 58 310 84"
                      "Q304 104 278 114Z", TWEED, 4, 18)
    pen.line("M96 82Q200 44 310 62M96 104Q200 68 316 84M150 40L132 120M196 30L190 110"
             "M244 30L252 110M280 40L292 110", 6, DUSK, "none", crown, 0.22)
    pen.line("M212 38Q150 54 132 102M212 38Q204 66 210 92M214 38Q270 54 286 94", 2.8)
    pen.feather(crown, 68, 116, 26)
    pen.line("M244 44Q282 52 298 72", 4.4, lighter(TWEED))
    pen.shape(oval(213, 34, 12, 7), TWEED, 2.6, 4)
    pen.shape("M126 112C170 88 250 84 286 98Q314 108 318 126C270 112 190 108 128 128Z",
              darker(TWEED), 3.4, 5)
    pen.line("M196 100Q264 94 302 113", 3.4, TWEED)


def watch(pen: Pen) -> None:
    chain = pen.stroke("M322 186Q316 214 322 246", 4)
    with pen.at(324, 184, -2, 0.9), pinch(pen, Arm(GLOVE, JACKET)):
        pen.shape(chain, BRASS, 1.8)
    pen.shape(pen.stroke(oval(322, 246, 9), 4), BRASS, 2)
    pen.shape(box(315, 250, 14, 12), BRASS, 2)
    pen.shape(oval(322, 296, 38), "#f0bc48", 3.4, 7)
    pen.shape(oval(323, 295, 28), WHITE, 2, 5, LINEN)
    for hour in range(12):
        with pen.at(323, 295, hour * 30):
            pen.line("M0-26L0-20", 2.2, taper="none")
    pen.line("M323 295L311 281M323 295L342 283", 4.4, taper="tail")
    pen.dots([(323, 295)], 3.4, RUST)
    sparkle(pen, 350, 270)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    jacket(pen)
    third_hand(pen)
    cap(pen)
    watch(pen)
