"""The pickpocket lifts a watch, while a third hand out of the cap lifts a purse."""

from kit import BRASS, DUSK, PAPER, RUST, WHITE, Pen, box, darker, lighter, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, pinch
from .notions import LINEN, STEEL, buttons, sparkle

TWEED = "#8b7a52"
JACKET = "#4a6a80"
SCARF = "#c8442f"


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
    pen.shape("M186 46L196 36 204 42 214 34 222 42 234 38 238 50Q212 60 186 46Z", "#3d2a24", 2)
    pen.shape(pen.stroke("M216 50C220 22 204 18 186 22", 14), JACKET, 2.8, 4)
    with pen.at(172, 24):
        pen.shape("M-30 0L-36 16C-66 26-62 64-32 64C-2 64 0 26-26 16Z", "#e890a8", 2.8, 7)
        pen.shape(box(-42, 13, 22, 6), BRASS, 1.8)
        pen.line("M-42 26Q-52 38-46 52M-22 26Q-12 38-18 52", 2)
        buttons(pen, [(-32, 42)], 7, "#ffc93c")
        pen.shape("M14-10Q2-18-12-14C-30-16-40-8-37 2Q-32 8-27 2C-22-6-14-6-12-2Q-14 3-24 3"
                  "Q-29 10-20 12Q0 16 14 6Z", WHITE, 2.6, 4)
        pen.shape("M10-13L20-15 22 11 11 10Z", WHITE, 2.2)


def cap(pen: Pen) -> None:
    crown = pen.shape("M126 122C92 118 88 84 114 64C140 40 184 30 226 34C276 36 316 58 310 84"
                      "Q304 104 278 114Z", TWEED, 4, 18)
    pen.line("M96 82Q200 44 310 62M96 104Q200 68 316 84M150 40L132 120M196 30L190 110"
             "M244 30L252 110M280 40L292 110", 6, DUSK, "none", crown, 0.22)
    pen.line("M212 38Q150 54 132 102M212 38Q204 66 210 92M214 38Q270 54 286 94", 2.8)
    pen.feather(crown, 68, 116, 26)
    pen.line("M244 44Q282 52 298 72", 4.4, lighter(TWEED))
    pen.shape("M126 112C170 88 250 84 286 98Q314 108 318 126C270 112 190 108 128 128Z",
              darker(TWEED), 3.4, 5)
    pen.line("M196 100Q264 94 302 113", 3.4, TWEED)


def watch(pen: Pen) -> None:
    chain = pen.stroke("M322 186Q316 214 322 246", 4)
    with pen.at(324, 184, -2, 0.9), pinch(pen, Arm(WHITE, JACKET)):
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
    cap(pen)
    third_hand(pen)
    watch(pen)
