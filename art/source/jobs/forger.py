"""The forger's banknote is perfect, apart from the pig and the ink still running."""

from kit import PAPER, WHITE, Pen, box, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, pinch
from .notions import LINEN, STEEL, splat

NOTE = "#b8d098"
GREEN = "#3f7048"
SHIRT = "#d8c8b0"


def apron(pen: Pen) -> None:
    coat(pen, SHIRT)
    pen.shape("M152 292C174 320 230 320 252 292L256 306C232 338 172 338 148 306Z", SHIRT, 2.4)
    pen.shape("M134 302L146 298 162 344 246 344 258 298 270 302 262 350 284 410 122 410 146 350Z",
              "#3f4858", 3, 9)
    pen.shape(oval(158, 346, 5) + oval(250, 346, 5), STEEL, 1.8)
    splat(pen, 106, 346, 17, GREEN)
    splat(pen, 84, 384, 9, GREEN)
    pen.line("M150 360Q204 372 258 360", 2, PAPER, "none")
    for x, turn in ((178, 8), (228, -7)):
        with pen.at(x, 366, turn):
            pen.shape(box(-14, 2, 28, 46, 1), NOTE, 2)
            pen.line(oval(0, 24, 8, 11), 2.4, GREEN, "none")
            pen.shape(box(-3, -7, 6, 17, 1), "#d8a060", 1.4)


def paper_hat(pen: Pen) -> None:
    with pen.at(256, 84, 38):
        pen.shape("M0 10C-20-20-18-64 4-92C8-78 18-68 16-52L10-46 18-44C18-20 10-4 0 10Z",
                  WHITE, 2.6, 5, LINEN)
        pen.line("M0 8Q-2-40 4-84M-1-30L-11-42M0-20L11-32", 2)
    peak = pen.shape("M92 104L198 4 310 98Z", NOTE, 3.8, 16)
    pen.line("M124 92L198 22 280 90", 3, GREEN, "none")
    pen.feather(peak, 40, 96, 18, 20)
    pen.shape(star(202, 68, 27, 23, 16), GREEN, 1.6)
    pen.shape(oval(202, 68, 18), PAPER, 1.4)
    pen.fill(star(202, 69, 15, 6), GREEN)
    band = pen.shape("M76 94Q200 84 324 88L306 124Q200 108 98 130Z", lighter(NOTE), 3.6, 7)
    for x in range(104, 310, 16):
        pen.line(oval(x, 103 + (x - 220) ** 2 / 1600, 11, 6), 1.6, GREEN, "none", band)


def banknote(pen: Pen) -> None:
    with pen.at(328, 312, 10, 0.95), pinch(pen, Arm("#e8dcc8", "#2f2630")), pen.at(-6, -76, -6):
        note = pen.shape("M-44-84Q0-78 44-86Q38 0 44 80L30 80C32 104 18 104 19 80L-24 82"
                         "C-22 96-34 96-33 82L-44 82Q-48 0-44-84Z", NOTE, 3, 7)
        pen.line("M-36-74Q0-69 35-76Q30 0 35 71L-36 73Q-39 0-36-74", 3, GREEN, "none")
        pen.fill(star(-20, -57, 11, 5) + star(19, -58, 11, 5) + star(-20, 57, 11, 5), GREEN)
        pen.shape(oval(-1, -2, 33, 42), GREEN, 1.6)
        pen.line("M-18 30L-19 52M16 30L16 68M4 36L4 52", 7, GREEN, "tail", note)
        pen.shape("M-20-8L-26-32-6-22ZM18-8L24-32 4-22Z", "#e89888", 2)
        pen.shape(oval(-1, 2, 25, 25), "#f4b8a8", 2.2, 5)
        pen.shape(oval(1, 8, 13, 9), "#e89888", 2)
        pen.dots([(-4, 8), (6, 8), (-11, -7), (11, -7)], 2.7)
        pen.line("M-12 18Q0 27 14 17", 2.2)
        pen.shape("M-46 96Q-55 112-46 113Q-37 112-46 96Z", GREEN, 1.6)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    apron(pen)
    paper_hat(pen)
    banknote(pen)
