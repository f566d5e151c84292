"""The maid's feather duster is still attached to the hen."""

from kit import BRASS, PAPER, RUST, WHITE, Pen, box, lighter, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import LINEN, WOOD, buttons

DRESS = "#3f3a58"
HEN = "#d9853c"


def frill(pen: Pen, centres: list[tuple[float, float]], radius: float) -> None:
    pen.shape("".join(oval(x, y, radius) for x, y in centres), WHITE, 2.6, 4, LINEN)
    for x, y in centres:
        pen.line(f"M{x + radius * 0.6} {y + radius * 0.6}L{x + 2} {y - radius * 0.5}", 2)


def dress(pen: Pen) -> None:
    coat(pen, DRESS)
    sleeve = pen.shape("M40 396C20 350 48 304 92 306Q124 310 130 350L112 404Z", DRESS, 3.8, 14)
    pen.feather(sleeve, 336, 396, 24)
    pen.line("M104 318Q74 326 66 360M108 336Q90 350 90 380", 3.4, lighter(DRESS))
    frill(pen, [(120, 310), (120, 328), (124, 346), (129, 364), (134, 382), (138, 400)], 13)
    frill(pen, [(284, 310), (284, 328), (280, 346), (276, 364), (272, 382), (268, 400)], 13)
    pen.shape("M124 303L142 298 160 358 246 358 262 298 280 303 264 410 142 410Z",
              WHITE, 2.4, 6, LINEN)
    pen.hatch((168, 368), (234, 368), 8, (6, 0), 2)
    pen.shape("M152 290Q170 314 204 318Q238 314 252 290C270 326 226 352 204 324"
              "C182 352 134 326 152 290Z", WHITE, 2.6, 4, LINEN)
    buttons(pen, [(204, 324)], 7, "#e06a88")


def mob_cap(pen: Pen) -> None:
    pen.shape("M122 96C96 70 66 70 70 94Q76 110 104 104L70 126 88 128 90 140Z", "#e06a88", 3, 6)
    puff = pen.shape("M130 100C94 84 106 44 140 42C146 16 186 12 204 24C228 8 264 20 268 42"
                     "C300 46 306 84 272 100Z", WHITE, 3.8, 16, LINEN)
    pen.line("M140 42Q142 66 160 84M204 24Q194 52 200 80M268 42Q264 66 246 82M172 56L180 80"
             "M230 54L224 80", 2.8)
    pen.feather(puff, 54, 92, 18)
    frill(pen, [(120, 116), (140, 110), (162, 105), (185, 102), (208, 101), (231, 102),
                (253, 105), (274, 110), (288, 116)], 15)
    pen.shape("M116 92Q200 66 286 90L284 104Q200 82 118 107Z", "#e06a88", 2.6, 4)


def duster(pen: Pen) -> None:
    with pen.at(336, 350, 2), fist(pen, Arm("#f0d060", DRESS, WHITE)):
        pen.shape(box(-5, -90, 11, 116), WOOD, 2.6, 3)
        for turn, colour in ((-38, "#8a3c28"), (38, "#8a3c28"), (-14, PAPER), (13, RUST)):
            with pen.at(2, -112, turn):
                pen.shape("M0 0C-22-24-20-58 0-82C4-72 10-70 9-62L14-64C22-40 16-18 0 0Z",
                          colour, 2.6, 5)
                pen.line("M0-10Q-3-40 0-68M-1-34L-9-46M0-46L8-56", 2)
        pen.shape("M0-138C36-138 44-104 28-82C24-74 26-66 22-60L-22-60C-26-66-24-74-28-82"
                  "C-44-104-36-138 0-138Z", HEN, 3.2, 8)
        pen.shape("M-30-112Q-54-104-54-84L-44-88-42-78-34-86-26-82Z"
                  "M30-112Q54-104 54-84L44-88 42-78 34-86 26-82Z", RUST, 2.4)
        pen.shape("M-10-118C-22-132-10-140-5-132C-4-148 10-146 8-132C20-140 24-126 11-118Z",
                  "#d5402a", 2.2)
        pen.shape(oval(0, -82, 7, 10), "#d5402a", 2)
        pen.shape(oval(-11, -106, 9) + oval(11, -106, 9), WHITE, 2)
        pen.dots([(-10, -104), (9, -104)], 3.2)
        pen.line("M-24-120L-1-108M24-120L1-108", 5.4)
        pen.shape("M-10-96L0-102 10-96 0-85Z", "#ffc93c", 2)
        pen.shape(box(-20, -64, 40, 10, 4), "#e06a88", 2.4)
        pen.line("M-10-54L-16-40M-16-42L-26-40M12-54L18-40M18-42L28-40", 4, BRASS, "none")


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    dress(pen)
    mob_cap(pen)
    duster(pen)
