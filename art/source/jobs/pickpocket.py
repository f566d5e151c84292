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
    pen.shape(pen.stroke("M136 96C104 96 96 70 100 44", 15), JACKET, 3, 4)
    with pen.at(90, 34):
        pen.shape("M-30 0L-36 16C-64 26-60 62-32 62C-4 62-2 26-26 16Z", "#d98aa0", 2.8, 7)
        pen.shape(box(-42, 13, 22, 6), BRASS, 1.8)
        pen.line("M-40 26Q-48 38-42 50M-24 26Q-16 38-22 50", 2)
        pen.shape("M18 12C24-8 12-20-4-20L-10-28Q-20-30-17-19C-30-18-40-8-37 2Q-32 8-27 2"
                  "C-22-8-12-8-10-2Q-14 4-24 2Q-30 8-22 12Q-8 16 2 14Z", WHITE, 2.6, 4)
        pen.shape("M0 12L20 8 22 18 0 22Z", WHITE, 2.2)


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
