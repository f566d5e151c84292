"""The surveyor's theodolite is in use: a prairie dog lives inside and looks out of the lens."""

from kit import BRASS, PAPER, RUST, WHITE, Pen, box, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

DRILL, WOOD, FUR = "#dcc48e", "#a06a38", "#c98f52"


def clothes(pen: Pen) -> None:
    coat(pen, "#8b8f56")
    pen.shape("M152 296C172 322 232 322 252 296L208 372Z", "#b8cad8", 2.4, 8)
    pen.shape("M198 320L214 320 218 352 207 368 195 352Z", RUST, 2.2, 4)
    pen.shape("M150 290L124 312 146 342 160 334 206 384 180 326Z"
              "M254 290L280 312 262 342 248 334 206 384 230 326Z", "#a6aa6a", 2.6, 5)
    pen.line("M206 384L206 406", 3)
    with pen.at(92, 346, -14):
        pen.shape(box(-14, -52, 28, 90), PAPER, 2.6, 7)
        pen.shape(oval(0, -52, 14, 6), WHITE, 2)
        pen.line("M-6-52Q2-56 6-51M-8-30Q10-28 0-16Q-8-8 8-2", 2, RUST)
    pen.shape("M68 358L130 350 134 404 74 410Z", "#8b8f56", 2.6, 7)
    pen.shape("M66 354L131 346 130 364 102 378 70 372Z", "#a6aa6a", 2.4)
    pen.dots([(101, 366)], 4, BRASS)


def hat(pen: Pen) -> None:
    """A cork helmet with a spirit level, which reads crooked."""
    pen.shape(oval(202, 22, 15, 9), DRILL, 2.8, 4)
    crown = pen.shape("M116 110C112 56 150 22 202 22C254 22 288 56 284 108Z", DRILL, 4, 20)
    pen.feather(crown, 44, 94, 26, 8)
    pen.line("M200 24Q166 44 162 84M206 24Q242 44 246 82", 2.6)
    pen.line("M242 38Q266 52 272 76", 6, WHITE)
    pen.shape("M70 146C82 118 100 106 116 98Q200 78 284 96C304 102 320 112 330 128"
              "C310 130 292 126 274 123C230 112 172 114 128 129Q96 144 70 146Z", DRILL, 3.8, 8)
    pen.line("M96 128Q200 84 310 118", 2)
    with pen.at(204, 80, -6):
        pen.shape(box(-72, -14, 144, 28), WOOD, 2.8, 5)
        pen.shape(box(-76, -15, 14, 30) + box(62, -15, 14, 30), BRASS, 2.2, 3)
        pen.shape(box(-42, -8, 84, 16, 8), "#b8e04a", 2.2)
        pen.shape(oval(28, -1, 10, 5), WHITE, 1.4)
        pen.line("M-10-9L-10 9M10-9L10 9", 2.2, taper="none")


def theodolite(pen: Pen) -> None:
    for foot in (296, 392):
        pen.shape(pen.stroke(f"M340 278L{foot} 412", 11), WOOD, 2.8, 4)
    pen.shape(box(308, 264, 64, 16), "#595266", 2.8, 4)
    pen.shape("M320 264L330 222 350 222 360 264Z", BRASS, 2.8, 6)
    with pen.at(340, 214, -62):
        pen.shape(box(-52, -9, 26, 18), "#595266", 2.4)
        pen.shape("M-34-15L26-22 26 22-34 15Z", BRASS, 3, 7)
        pen.line("M-24 8L20 13", 4, "#ffe9a0")
    with pen.at(358, 166, 16):
        pen.shape(oval(-17, -30, 6) + oval(17, -30, 6), FUR, 2.2)
        pen.shape("M-19 28C-18 10-28-2-21-18C-18-42 18-42 21-18C28-2 18 10 19 28Z", FUR, 2.8, 6)
        pen.shape(box(-4, -6, 9, 13, 1), WHITE, 1.6)
        pen.shape(oval(-6, -9, 8, 6) + oval(7, -9, 8, 6), PAPER, 1.6)
        pen.dots([(-10, -22), (11, -22), (0.5, -14)], 3.6)
        pen.line("M-17-29L-4-25M18-29L5-25", 3)
    with pen.at(353, 191, 26):
        pen.shape(box(-27, -6, 54, 14), "#595266", 2.6)
        pen.shape(oval(-12, -6, 6, 7) + oval(12, -6, 6, 7), FUR, 1.8)
    pen.shape(oval(338, 234, 19), WHITE, 2.8, 3)
    pen.line("M338 217L338 222M321 234L326 234M350 234L355 234M338 246L338 251", 2, taper="none")
    pen.line("M331 242L349 222", 4, RUST)
    with pen.at(338, 348, 0, 0.9), fist(pen, Arm("#c49a5c", "#8b8f56")):
        pole = pen.shape(box(-7, -76, 15, 108), WHITE, 2.8)
        pen.fill(box(-9, -62, 20, 14, 0), RUST, pole)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    hat(pen)
    theodolite(pen)
