"""The beggar lets the hat to a bird, and the cup to a smaller beggar with a thimble."""

from kit import BRASS, INK, PAPER, RUST, WHITE, Pen, box, lighter, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, palm
from .notions import IRON

SACK = "#a08a64"
FELT = "#5c5460"


def rags(pen: Pen) -> None:
    sack = coat(pen, SACK)
    shawl = pen.shape("M60 346Q70 322 92 315L148 290C172 320 232 320 256 290L306 314 310 356 "
                      "284 346 276 372 254 350 238 366 208 342 190 372 172 354 152 382 140 356 "
                      "116 374 108 350 82 368 80 344Z", "#6a7458", 3.4, 8)
    pen.line("M140 304Q160 336 200 338M118 316Q124 336 142 346M266 304Q250 332 216 338", 2.8)
    pen.line("M70 340L130 298M260 340L290 304", 6, PAPER, "none", shawl, 0.2)
    pen.shape(pen.stroke("M206 336Q200 362 208 388M208 336Q226 354 224 376", 5), "#d8c088", 1.8)
    pen.shape(oval(207, 336, 8, 7), "#d8c088", 2)
    for x, y, turn, colour in ((104, 390, -10, RUST), (254, 390, 12, "#54698a")):
        with pen.at(x, y, turn):
            pen.shape(box(-18, -12, 36, 30, 1), colour, 2, clip=sack)
            pen.hatch((-12, -17), (12, -17), 4, (0, 11), 2.2)


def stovepipe(pen: Pen) -> None:
    with pen.at(128, 52, -20, 0.9):
        pen.shape("M0 0C4-16 30-26 58-24L62-18 72-24 80-16 92-18 96-10 112-4C90 12 20 16 0 0Z",
                  FELT, 3, 5)
        pen.shape(oval(52, -3, 42, 9), "#a85868", 1.6)
    with pen.at(232, 34):
        pen.shape("M-22 20C-34 4-28-4-42-12Q-24-14-14-2C-14-30 22-32 24-8Q28 8 18 20Z",
                  "#5a94d0", 2.8, 6)
        pen.shape("M20-16L40-22 26-9 40 0 20-2Z", "#ffc23c", 2)
        pen.shape(oval(9, -13, 5.5), WHITE, 1.4)
        pen.dots([(10, -13)], 2.6)
    crown = pen.shape("M122 112L130 88 120 74 132 62 126 46 150 52 162 44 184 52 210 46 236 52 "
                      "254 42 276 44 268 64 282 78 272 90 280 112Z", FELT, 4, 20)
    pen.feather(crown, 54, 104, 22, 0)
    pen.line("M132 62Q170 74 200 66M282 78Q240 70 214 80M130 88L172 86", 3)
    pen.line("M200 54L180 42M208 54L196 36M256 50L280 38M190 50Q224 60 268 46"
             "M232 52L244 68", 4, "#ecc870")
    pen.shape(pen.stroke("M126 96Q200 88 276 95", 6), "#d8c088", 1.8)
    pen.shape("M76 128Q92 104 124 104C170 98 232 96 276 102L292 98 296 108 304 96Q320 90 326 80"
              "C332 110 300 128 274 124C230 111 172 112 128 127L112 126 108 134 100 128Z",
              FELT, 3.6, 6)
    pen.line("M190 105Q236 102 276 111", 3.4, lighter(FELT))


def mouse(pen: Pen) -> None:
    pen.shape(pen.stroke("M14-70C44-76 30-104 48-110", 5, "tail"), "#e89888", 1.8)
    pen.shape("M-24-62Q-22-96-6-100L12-98Q22-84 20-62Z", "#6a7458", 2.6, 5)
    pen.shape(oval(20, -134, 16) + oval(-14, -138, 14), "#a89888", 2.6)
    pen.fill(oval(21, -134, 10) + oval(-14, -138, 8), "#e89888")
    pen.shape("M-32-108C-18-114-16-132 2-130C26-128 26-96 2-95Q-18-94-32-108Z", "#c0b0a0", 2.6, 4)
    pen.shape(oval(-9, -116, 5, 7) + oval(4, -115, 6, 8), INK, 0.6)
    pen.dots([(-8, -119), (6, -118)], 2.4, WHITE)
    pen.shape(oval(-32, -108, 4), "#e06a88", 1.6)
    pen.line("M-16-126L-6-130M2-129L13-123M-14-101Q-7-105 0-100", 2.2)
    pen.shape(pen.stroke("M0-86Q-16-76-32-82", 7), "#c0b0a0", 2)
    pen.shape("M-48-98L-30-98-33-80-45-80Z", BRASS, 2, 4)


def cup(pen: Pen) -> None:
    with pen.at(340, 320), palm(pen, Arm("#b8b0a0", SACK)):
        pen.shape(pen.stroke("M24-54C56-62 54-18 22-20", 7), IRON, 2.4)
        pen.shape(oval(-6, -64, 35, 9), "#2f2630", 2.6)
        mouse(pen)
        pen.shape("M-41-64Q-6-50 29-64L23 2-30 2-33-20-29-30-37-38Z", "#a8b0b4", 3.2, 11)
        pen.line("M-29-30Q-18-34-14-24M-37-48Q-6-36 27-48", 2.4)
        pen.line("M16-38L14-6", 5, WHITE)
    pen.shape("M340 336L360 334 362 352 342 355Z", RUST, 1.8)
    pen.hatch((345, 331), (356, 330), 3, (1, 9), 2)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    rags(pen)
    stovepipe(pen)
    cup(pen)
