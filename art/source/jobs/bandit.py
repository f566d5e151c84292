"""The bandit's haul hangs over one shoulder: it leaks coins, and most of it is a cross hen."""

from kit import BRASS, INK, PAPER, RUST, WHITE, Pen, box, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

LEATHER, FELT, SACK = "#7a4a30", "#453844", "#d2b075"


def loot(pen: Pen) -> None:
    with pen.at(348, 186, 10):
        pen.shape("M-8-44C-20-60-4-66 0-56C2-72 18-68 15-55C26-62 32-48 18-40Z", "#d5402a", 2.4, 3)
        pen.shape("M-20 34C-12 10-22-18-12-38C-2-52 22-48 24-26C24-4 20 10 28 36Z", WHITE, 3, 8)
        pen.shape("M18-20C30-16 28 2 20 0C14-2 14-12 18-20Z", "#d5402a", 2)
        pen.shape("M18-36L42-34 26-26 38-18 18-20Z", "#ffc23c", 2.2)
        pen.shape(oval(6, -30, 6.5), "#ffe9a0", 1.8)
        pen.dots([(8, -29)], 2.8)
        pen.line("M-4-40L16-32", 5)
        pen.line("M-8-6Q-4 2 0-4M4 4Q8 12 12 4", 2)
    sack = pen.shape("M288 310C304 290 286 264 298 242Q298 216 322 208L326 196 336 212 348 202"
                     " 354 216 372 204 372 216Q394 226 390 254C404 280 396 320 370 326"
                     "C346 338 322 312 298 320Z", SACK, 3.8, 13)
    pen.feather(sack, 226, 300, 18)
    pen.line("M298 308Q318 278 316 240M302 312Q328 296 352 304M304 304Q322 292 328 278", 2.8)
    pen.line("M374 226Q388 244 388 266", 5, lighter(SACK))
    pen.shape(oval(352, 264, 21), "#8f6a3c", 2)
    pen.fill(star(352, 265, 16, 7), SACK)
    pen.fill("M362 306L372 298 376 304 386 298 382 314 368 320Z", INK)
    for x, y, width in ((378, 318, 9), (386, 346, 6), (378, 376, 10)):
        pen.shape(oval(x, y, width, 10), "#ffc93c", 2.2, 3, "#c88a22")


def clothes(pen: Pen) -> None:
    body = coat(pen, "#8d3a30")
    pen.shape("M96 316L142 298 180 410 98 410Q116 360 96 316Z"
              "M262 298L298 313Q290 360 300 410L232 410Z", FELT, 3, 9)
    pen.shape(pen.stroke("M104 304Q160 372 268 410", 32), LEATHER, 3, 4, clip=body)
    for x, y, turn in ((126, 330, 44), (144, 346, 39), (163, 361, 34), (184, 374, 29),
                       (206, 386, 25)):
        with pen.at(x, y, turn):
            pen.shape("M-5 17L-5-10Q0-28 5-10L5 17Z", BRASS, 1.8, 3)
            pen.shape(box(-7, -2, 14, 9, 1), LEATHER, 1.4)
    scarf = pen.shape("M148 286C172 320 232 320 256 286L266 302C254 330 232 338 220 360"
                      "C190 348 148 330 138 302Z", "#332a36", 3.2, 8)
    pen.line("M142 304C176 336 200 340 220 352Q236 328 262 304", 3, PAPER, clip=scarf)
    pen.dots([(178, 321), (200, 326), (222, 330), (238, 317)], 2.6, PAPER)


def grip(pen: Pen) -> None:
    with pen.at(290, 340, 24, 0.92), fist(pen, Arm("#6c707e", "#8d3a30")):
        pen.shape("M-9-36L11-36Q4-10 10 26L14 50 0 44-14 52-20 38Q-4 0-9-36Z", SACK, 2.8, 5)


def hat(pen: Pen) -> None:
    crown = pen.shape("M118 112C116 80 126 52 142 34L168 24 190 34 232 12C262 22 280 66 282 112Z",
                      FELT, 4, 20)
    pen.feather(crown, 40, 92, 26, 6)
    pen.line("M190 35Q198 54 186 68M226 26Q216 42 222 58", 3.2)
    pen.line("M242 26Q262 44 268 70", 6, lighter(FELT))
    band = pen.shape("M120 82Q200 66 280 78L282 104 118 108Z", "#d9c27a", 2.4, 12)
    pen.line("M124 96L140 82 156 94 172 78 188 91 204 76 220 90 236 77 252 92 268 80 280 92",
             4, RUST, "none", band)
    pen.shape("M122 98C104 98 96 84 100 70L90 64 92 42 104 40 112 62 108 70Q110 82 122 84Z",
              "#d9c27a", 2.4, 3)
    pen.line("M92 48L106 46M91 56L109 53M92 63L111 61", 2.2)
    pen.shape("M36 132C56 104 96 106 124 102C190 90 250 98 282 96C312 92 332 78 350 60L356 78"
              " 342 88 356 90C344 116 310 128 276 124C230 112 172 114 128 128L98 134 92 122 84 136"
              "Q56 140 36 132Z", FELT, 4, 8)
    pen.line("M160 104Q220 98 278 106Q312 104 334 88", 3.6, lighter(FELT))
    pen.dots([(312, 111), (70, 123)], 4.5)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    loot(pen)
    clothes(pen)
    grip(pen)
    hat(pen)
