"""The painter has a gilt frame and a great beret, and can only do stick figures."""

from kit import BRASS, DUSK, WHITE, Pen, box, darker, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import LINEN, STEEL, splat

SMOCK = "#7f9cc0"
BERET = "#a8283c"
PAINTS = ("#d5402a", "#ffc93c", "#5a9a48", "#8a58a8")


def smock(pen: Pen) -> None:
    coat(pen, SMOCK)
    pen.line("M96 340Q200 372 310 338", 2.8)
    pen.hatch((112, 349), (290, 349), 12, (-2, 36), 2)
    for (x, y, size), colour in zip(((100, 334, 14), (138, 380, 17), (264, 378, 14), (78, 382, 11)),
                                    PAINTS):
        splat(pen, x, y, size, colour)
    pen.shape("M150 290C174 318 230 318 254 290L274 318Q240 346 204 324Q166 346 130 320Z",
              WHITE, 2.6, 4, LINEN)
    pen.shape("M204 328C170 304 148 330 160 354Q176 356 194 340L176 390 196 384 205 342 218 388 "
              "238 388 216 340Q236 358 250 350C260 324 236 306 204 328Z", DUSK, 2.8)
    pen.line("M168 334Q182 326 196 331M214 331Q230 324 244 332", 3, lighter(DUSK))
    pen.shape(oval(205, 332, 8), lighter(DUSK), 2)


def beret(pen: Pen) -> None:
    with pen.at(262, 86, 50):
        pen.shape("M-4 20L-5-62 5-62 4 20Z", "#e8b860", 2.4)
        pen.shape(box(-6, -72, 12, 14, 1), STEEL, 2)
        pen.shape("M-6-72C-16-88 0-94 2-110C14-94 14-82 6-72Z", PAINTS[2], 2.2)
    pen.shape("M126 100L276 94 276 122Q200 106 128 127Z", darker(BERET), 3.2)
    pen.shape("M206 34Q204 20 216 12L222 19Q214 24 218 34Z", BERET, 2.6)
    felt = pen.shape("M122 116C92 136 56 124 64 96C76 56 150 28 216 28C268 28 300 52 294 80"
                     "C290 102 260 100 220 98C180 96 146 102 122 116Z", BERET, 4, 15)
    pen.feather(felt, 76, 122, 26)
    pen.line("M100 108Q122 86 160 82M130 104Q150 92 176 90", 3)
    pen.line("M214 42Q262 40 280 66", 6, "#d85a60")


def masterpiece(pen: Pen) -> None:
    with pen.at(338, 336, 4), fist(pen, Arm("#e8dcc8", SMOCK)), pen.at(-6, -92, 1):
        pen.shape(box(-48, -68, 96, 136) + oval(-44, -64, 10) + oval(44, -64, 10)
                  + oval(-44, 64, 10) + oval(44, 64, 10) + oval(0, -68, 16, 10), BRASS, 3.2, 6)
        pen.line("M-41-54L-41 54M41-54L41 54M-32-61L32-61", 2.4, "#fbe090")
        pen.shape(box(-34, -54, 68, 108, 1), WHITE, 2.2, 5, LINEN)
        pen.fill(star(21, -41, 12, 6, 8), "#ffc23c")
        pen.line("M-32 46L-22 38-16 46-6 38 2 46 12 38 20 46 32 38", 4, PAINTS[2], "none")
        pen.line(oval(-3, -14, 13) + "M-3-1L-2 22-14 40M-2 22L12 38M-22 2L-3 10 20-2", 3,
                 taper="none")
        pen.line("M-24-24L16-28M-12-26L-11-40 3-41 5-27", 4.4, PAINTS[0], "none")
        pen.dots([(-8, -17), (2, -18)], 2)
        pen.line("M-10-11Q-2-3 5-12", 2.4)
    splat(pen, 356, 334, 8, PAINTS[0])


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    smock(pen)
    beret(pen)
    masterpiece(pen)
