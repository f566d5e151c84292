"""The mailman always delivers the letter, and whatever is hanging on to it."""

from kit import BRASS, INK, PAPER, RUST, WHITE, Pen, box, lighter, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import LINEN, STEEL, buttons

UNIFORM = "#5878a8"
NAVY = "#2f3552"
DOG = "#e8c898"


def uniform(pen: Pen) -> None:
    coat(pen, UNIFORM)
    pen.shape("M150 290Q170 316 204 322Q238 316 254 290L268 322 226 346 204 324 182 346 136 324Z",
              NAVY, 2.6)
    buttons(pen, [(206, 352), (206, 380)], 5)
    pen.shape(pen.stroke("M278 306Q230 372 130 406", 20), "#9a6436", 2.8, 4)
    with pen.at(236, 352, -42):
        pen.shape(box(-11, -14, 22, 28), BRASS, 2.2)
        pen.fill(box(-5, -9, 10, 18, 1), "#5a3524")
    for x, y, turn, colour in ((92, 356, -24, "#f0c8c8"), (126, 352, 10, WHITE)):
        with pen.at(x, y, turn):
            pen.shape(box(-18, -24, 36, 56, 1), colour, 2.2)
            pen.fill(box(2, -19, 11, 13, 0.5), RUST)
            pen.line("M-11-14L-11 14M-4-6L-4 14", 1.8)
    pen.shape("M60 372Q110 380 162 366L168 410 56 410Z", "#9a6436", 3.2, 10)
    pen.hatch((76, 385), (148, 379), 8, (6, 0), 2, PAPER)


def wing(pen: Pen) -> None:
    pen.shape("M0 10C-20 14-40 4-42-6L-30-6C-48-10-56-20-54-30L-40-24C-54-34-58-48-52-58"
              "C-34-38-4-36 6-10Z", WHITE, 3, 5, LINEN)
    pen.line("M-30-6L-12-2M-40-24L-14-14", 2.4)


def kepi(pen: Pen) -> None:
    with pen.at(284, 84, -4, 0.9, mirror=True):
        wing(pen)
    cap = pen.shape("M120 124C116 90 128 52 160 38C196 22 256 24 274 42Q282 80 280 114Z",
                    UNIFORM, 4, 18)
    pen.feather(cap, 54, 100, 22)
    pen.shape("M166 42C196 26 254 26 272 42C262 60 190 62 166 42Z", lighter(UNIFORM), 2)
    pen.shape("M119 102Q200 86 280 96L280 114 120 126Z", NAVY, 2.2)
    pen.shape("M150 116Q210 94 280 104Q310 108 316 124Q230 110 150 122Z", "#2f2630", 3)
    pen.line("M226 105Q270 104 298 114", 3.4, STEEL)
    with pen.at(226, 78, 2):
        pen.shape(box(-20, -12, 40, 25), BRASS, 2.2)
        pen.line("M-19-11L0 4 19-11", 2.4, taper="none")
    with pen.at(130, 96):
        wing(pen)
    buttons(pen, [(130, 98)], 7)


def dog(pen: Pen) -> None:
    pen.shape("M16 88Q38 92 40 72Q50 102 18 102Z", DOG, 2.4)
    pen.shape("M-20 30C-34 60-28 84-22 94L-30 112Q-20 124-10 114L-4 102 4 102 10 118Q24 124 26 112"
              "L20 94C30 74 30 54 20 30Z", DOG, 3, 7)
    pen.fill(oval(1, 78, 13, 17), WHITE)
    pen.shape("M-20 52L-38 62Q-42 76-28 74L-12 64ZM22 52L38 58Q44 72 30 72L14 64Z", DOG, 2.2)
    pen.shape(box(-24, 40, 48, 11), "#d5402a", 2.2)
    buttons(pen, [(0, 56)], 5)
    pen.shape("M-22-22Q-50-30-46 4Q-30 0-22-22ZM22-22Q50-30 46 4Q30 0 22-22Z", "#6e4a34", 2.4)
    pen.shape("M0-26C30-26 38 6 34 26Q26 44 0 44Q-26 44-34 26C-38 6-30-26 0-26Z", DOG, 3, 6)
    pen.fill(oval(15, -6, 13), "#a87048")
    pen.shape(oval(-13, -5, 7.5) + oval(14, -5, 7.5), WHITE, 1.4)
    pen.dots([(-12, -4), (13, -4)], 3.2)
    pen.line("M-25-17L-3-7M26-17L4-7", 5)
    pen.shape("M0 4C16 0 32 14 28 32Q14 28 0 18Q-14 28-28 32C-32 14-16 0 0 4Z", WHITE, 2.2)
    pen.fill("M-9 4Q0-1 9 4Q7 13 0 13Q-7 13-9 4Z", INK)


def delivery(pen: Pen) -> None:
    with pen.at(342, 188, -14):
        dog(pen)
    with pen.at(304, 348, 0), fist(pen, Arm("#c8c4cc", UNIFORM, NAVY)):
        with pen.at(2, -76, 16):
            pen.shape(box(-26, -58, 50, 112, 2), WHITE, 2.8, 5, LINEN)
            pen.line("M-25-57L4-2-25 53M23-57L-2-14M23 53L-2 10", 2.2)
            pen.shape(oval(2, -2, 9), "#d5402a", 1.8)
    pen.shape("M318 214L324 228 329 213 336 226 341 208 347 224 353 211 358 222 362 212 342 202Z",
              WHITE, 1.8)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    uniform(pen)
    kepi(pen)
    delivery(pen)
