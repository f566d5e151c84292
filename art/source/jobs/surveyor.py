"""The surveyor's readings are all off, because a prairie dog has moved into the telescope."""

from kit import BRASS, PAPER, RUST, WHITE, Pen, box, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import WOOD

DRILL, FUR = "#dcc48e", "#c98f52"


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


def tripod(pen: Pen) -> None:
    for foot in (290, 394):
        pen.shape(pen.stroke(f"M340 280L{foot} 412", 13), WOOD, 2.8, 4)
    with pen.at(336, 352, 0, 0.9), fist(pen, Arm("#8a9aa8", "#8b8f56")):
        pole = pen.shape(box(-7, -82, 15, 114), WHITE, 2.8)
        pen.fill(box(-9, -62, 20, 14, 0), RUST, pole)
    pen.shape(box(308, 272, 64, 15), "#595266", 2.8, 4)


def prairie_dog(pen: Pen) -> None:
    with pen.at(336, 160, -4):
        pen.shape(oval(-21, -26, 7) + oval(21, -26, 7), FUR, 2.2)
        body = pen.shape("M-22 48C-26 30-24 22-24 16C-36 2-28-8-25-14C-22-42 22-42 25-14"
                         "C28-8 36 2 24 16C24 22 26 30 22 48Z", FUR, 3, 7)
        pen.fill(oval(1, 38, 13, 20), PAPER, body)
        pen.shape(box(-5, 2, 11, 15, 1), WHITE, 1.8)
        pen.shape(oval(-8, -1, 11, 8) + oval(9, -1, 11, 8), PAPER, 1.6)
        pen.shape(oval(-11, -17, 6.5) + oval(12, -17, 6.5), WHITE, 1.4)
        pen.dots([(-13, -16), (10, -16), (0.5, -7)], 3.6)
        pen.line("M-21-26L-3-20M22-26L4-20M0 7L0 17", 3)


def telescope(pen: Pen) -> None:
    pen.shape("M316 272L328 228 352 228 364 272Z", BRASS, 2.8, 6)
    with pen.at(340, 216, -5):
        pen.shape(box(-54, -9, 22, 18), "#595266", 2.4)
        pen.shape("M-36-15L32-20 32 20-36 15Z", BRASS, 3, 7)
        pen.line("M-28-6L28-9", 5, "#ffe9a0")
        pen.shape(box(28, -25, 18, 50, 4), "#595266", 2.8, 4)
        pen.shape(oval(46, 0, 7, 22), "#cfe6f8", 2.2)
        pen.shape(oval(-14, -16, 7, 8) + oval(14, -18, 7, 8), FUR, 2)
    pen.shape(oval(340, 246, 20), WHITE, 2.8, 3)
    for turn in range(0, 360, 45):
        with pen.at(340, 246, turn):
            pen.line("M0-19L0-13", 2, taper="none")
    pen.line("M332 255L351 234", 5, RUST)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    hat(pen)
    tripod(pen)
    prairie_dog(pen)
    telescope(pen)
