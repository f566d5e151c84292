"""The cardsharp has nothing in hand. The sleeve has a spring in it, and a fifth ace."""

from kit import BRASS, INK, WHITE, Pen, box, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, spread
from .notions import SPADE

IVORY, WINE, GOLD, STEEL = "#f0e6cc", "#8a1f3c", "#ffc93c", "#b4bac2"


def ace(pen: Pen, x: float, y: float, turn: float, scale: float) -> None:
    """Every one of them is the ace of spades."""
    with pen.at(x, y, turn, scale):
        pen.shape(box(-17, -25, 34, 50, 4), "#fffaf0", 2.4, 3)
        pen.fill(SPADE, INK)
        pen.dots([(-11, -18), (11, 18)], 2.2)


def suit(pen: Pen) -> None:
    coat(pen, IVORY)
    vest = pen.shape("M152 296C172 322 232 322 252 296L260 410 148 410Z", WINE, 2.6, 8)
    pen.fill("".join(star(x + y % 40 / 2, y, 8, 5, 2) for x in range(156, 260, 20)
                     for y in (340, 360, 380, 400)), GOLD, vest)
    pen.shape("M152 288C172 320 232 320 252 288L248 312 206 372 156 312Z", "#332a36", 2.4)
    pen.shape("M196 320L216 320 212 332 220 356 206 372 192 356 200 332Z", "#e0384c", 2, 4)
    ace(pen, 112, 308, -40, 0.9)
    pen.shape("M150 292L124 300 130 326 110 326 158 410 170 410Q150 350 150 292Z"
              "M254 292L282 302 274 326 294 328 250 410 238 410Q256 350 254 292Z", IVORY, 2.8, 5)
    pen.line("M116 330L160 406M288 332L248 406", 3.4, WINE, "none")
    ace(pen, 88, 366, -16, 0.8)
    pen.shape("M66 376L114 368 116 382 68 390Z", WINE, 2.2)


def hat(pen: Pen) -> None:
    """A riverboat hat, with a mirror for reading the neighbour's hand."""
    crown = pen.shape("M121 108L120 52C130 34 270 32 281 50L280 106Z", IVORY, 4, 20)
    pen.feather(crown, 54, 84, 22, 6)
    pen.line("M132 50Q200 66 270 48Q200 38 140 48", 3)
    for x, y, turn in ((122, 62, -42), (140, 50, -22), (163, 48, -2), (186, 54, 18)):
        ace(pen, x, y, turn, 1.15)
    pen.shape("M119 78Q200 84 282 76L281 106 120 108Z", WINE, 2.4, 12)
    pen.shape(pen.stroke("M256 90L300 64 304 44", 5), BRASS, 2)
    pen.shape(oval(256, 90, 6), BRASS, 2)
    pen.shape(oval(308, 36, 19, 23), BRASS, 2.4)
    pen.shape(oval(308, 36, 13, 17), "#cfe6f8", 1.4)
    pen.fill(star(308, 36, 11, 7, 2), "#e0384c")
    pen.shape("M46 106C44 90 60 90 70 98Q96 108 124 102Q200 96 278 100Q310 106 334 94C346 86 358 90"
              " 354 104C344 128 304 127 276 124Q200 112 128 128C96 133 54 132 46 106Z", IVORY, 3.8,
              8)
    pen.line("M54 106Q76 126 128 118Q200 104 276 114Q328 120 346 100", 3, WINE)


def holdout(pen: Pen) -> None:
    with pen.at(312, 322, -8, 0.9):
        spread(pen, Arm("#8a8496", IVORY, WINE))
    pen.shape(pen.stroke("M340 366Q372 356 370 306", 6), STEEL, 2.2)
    for turn in range(6):
        x, y = 371 - turn * turn * 0.7, 300 - turn * 14
        loop = pen.area(oval(x, y, 18, 9)).difference(pen.area(oval(x, y - 1, 12, 4)))
        pen.shape(loop, STEEL, 2)
    ace(pen, 340, 176, -8, 1.8)
    pen.shape("M334 208L346 214 354 202 360 228 340 230Z", BRASS, 2.2, 3)
    pen.line("M376 144L386 132M382 166L396 162M384 188L396 192", 4.5, WHITE)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    suit(pen)
    hat(pen)
    holdout(pen)
