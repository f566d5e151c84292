"""The teamster wears the wagon, and drives it with a carrot. The spare wheel is square."""

from kit import PAPER, RUST, SAGE, WHITE, Pen, box, lighter, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import STEEL, buttons

DUSTER = "#8a6a48"
CANVAS = "#f0e2c0"


def duster(pen: Pen) -> None:
    coat(pen, DUSTER)
    pen.shape("M156 298C176 322 230 322 250 298L236 410 174 410Z", "#54698a", 2.4, 7)
    pen.shape("M44 372C50 342 64 324 92 315L150 292Q160 340 182 366Q110 392 44 372Z"
              "M254 292L306 314C332 324 348 342 354 372Q290 392 228 366Q248 340 254 292Z",
              lighter(DUSTER), 3.2, 9, DUSTER)
    pen.shape("M150 286C174 318 230 318 254 286L260 304C236 342 170 342 143 305Z", SAGE, 3, 6)
    pen.line("M158 310Q200 338 244 314", 2.4)
    for x, turn in ((108, 10), (118, -8)):
        with pen.at(x, 312, turn):
            pen.shape(pen.stroke(oval(0, 44, 24, 46), 6), "#5a3524", 2)
    buttons(pen, [(206, 360), (206, 386)], 4, PAPER)


def wagon_hat(pen: Pen) -> None:
    cover = pen.shape("M122 102C112 70 106 44 110 22Q130 38 154 30Q176 42 200 32Q226 42 250 28"
                      "C284 20 296 60 282 100Z", CANVAS, 3.8, 14, "#c8a888")
    pen.feather(cover, 40, 90, 18, 0)
    pen.line("M154 30Q146 60 156 92M200 32Q192 60 198 90M250 28Q228 50 240 90", 3)
    pen.shape("M254 90C244 60 254 42 266 42C280 42 282 64 274 90Z", "#3d2a24", 2)
    pen.dots([(260, 64), (271, 63)], 4, WHITE)
    pen.dots([(261, 65), (272, 64)], 1.8)
    pen.shape("M118 84L284 82 281 108 121 108Z", "#4f7ab0", 2.8, 10)
    pen.line("M120 93L282 91", 2, taper="none")
    pen.shape("M56 122Q84 102 122 103C170 97 232 96 280 101Q322 98 344 112Q316 128 274 123"
              "C230 111 172 112 128 127Q88 136 56 122Z", DUSTER, 3.8, 7)
    for x in (156, 240):
        for turn in range(0, 180, 45):
            with pen.at(x, 96, turn):
                pen.line("M-15 0L15 0", 3, "#f0bc48", "none")
        pen.shape(pen.area(oval(x, 96, 18)).difference(pen.area(oval(x, 96, 13))), RUST, 2)


def carrot(pen: Pen) -> None:
    pen.line("M334 34L334 58", 2.4, taper="none")
    pen.shape(pen.stroke("M280 86Q292 26 338 32", 6, "tail"), "#d8a060", 2)
    with pen.at(334, 66, -8, 0.8):
        pen.shape("M-3-2L-14-20-4-16 0-24 6-16 15-20 6-2Z", "#5f9c48", 1.8)
        pen.shape("M-10-2Q2-9 13-2Q11 24 2 42Q-9 22-10-2Z", "#f08830", 2.2, 4)
        pen.line("M-8 8L2 10M2 20L9 18", 2)


def square_wheel(pen: Pen) -> None:
    with pen.at(330, 340, 6), fist(pen, Arm("#d8a860", DUSTER)), pen.at(2, -80, 32, 0.94):
        for turn in range(15, 375, 30):
            with pen.at(turn=turn):
                pen.shape("M-2.4 0L-1.4-50 1.4-50 2.4 0Z" if turn % 90 == 45 else
                          "M-2.4 0L-1.4-42 1.4-42 2.4 0Z", "#f0bc48", 1.3)
        hole = pen.area(box(-37, -37, 74, 74, 6))
        pen.shape(pen.area(box(-45, -45, 90, 90, 12)).difference(hole), "#d5502a", 2.4, 3)
        pen.line("M-26-41L26-41M41-26L41 26", 2.6, "#f0a070")
        pen.shape(oval(0, 0, 12), "#d5502a", 2.4, 4)
        buttons(pen, [(0, 0)], 5, STEEL)
    pen.line("M312 196Q322 184 336 182M366 200Q380 208 384 222", 4, WHITE)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    duster(pen)
    carrot(pen)
    wagon_hat(pen)
    square_wheel(pen)
