"""The smuggler has nothing to declare, apart from the lining of the coat and whoever is aboard."""

from kit import BRASS, PAPER, WHITE, Pen, box, darker, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, hang

OILSKIN, LINING, FELT, GOLD = "#3c5468", "#9c2c48", "#54382e", "#ffc93c"


def clothes(pen: Pen) -> None:
    coat(pen, OILSKIN)
    jersey = pen.shape("M150 290C172 320 232 320 254 290L280 410 160 410Z", "#d8c8a0", 2.6, 10)
    pen.line("M160 314Q204 346 256 312", 2.6)
    for x in (190, 214, 238):
        pen.hatch((x - 6, 340), (x - 6, 400), 7, (12, 8), 2.6)
    pen.line("M178 330L178 410M202 336L202 410M226 334L226 410", 2, clip=jersey)
    pen.shape("M152 296L122 272 100 300 122 326 106 344 166 410 182 410Q158 350 152 296Z",
              "#587690", 3, 8)
    pen.shape(oval(130, 346, 5.5) + oval(148, 372, 5.5), BRASS, 2)


def bottle(pen: Pen, x: float, y: float, turn: float, colour: str) -> None:
    with pen.at(x, y, turn):
        pen.shape(box(-3, -37, 7, 9, 1), "#d29a58", 1.6)
        pen.shape("M-4-30L5-30 5-16Q13-12 13-4L13 26-12 26-12-4Q-12-12-4-16Z", colour, 2.2, 5)
        pen.fill(box(-10, 0, 21, 16, 1), PAPER)
        pen.line("M-5 3L6 13M6 3L-5 13", 2.6)


def open_coat(pen: Pen) -> None:
    flap = ("M254 296C284 292 296 262 296 226Q336 222 364 176C372 240 400 290 388 340"
            "Q382 380 398 412L246 412Q262 350 254 296Z")
    pen.shape(flap, "#587690", 4, 6)
    lining = pen.shape(pen.area(flap).buffer(-9), LINING, 1.4, 14)
    pen.line("M356 200Q330 280 276 340M360 210Q356 320 330 404M366 230Q386 320 368 400", 4,
             darker(LINING), clip=lining)
    for x, y in ((322, 266), (358, 252)):
        pen.line(f"M{x + 4} {y - 36}L{x} {y - 14}", 3, GOLD, "none")
        pen.shape(oval(x, y, 15) + oval(x, y - 17, 4), GOLD, 2.2, 3, "#c88a22")
        pen.shape(oval(x, y, 10), WHITE, 1.2)
        pen.line(f"M{x} {y - 8}L{x} {y} {x + 6} {y + 3}", 2, taper="none")
    bottle(pen, 294, 338, -12, "#5fa04c")
    bottle(pen, 326, 330, -4, "#d98a34")
    with pen.at(364, 320, 10):
        pen.shape("M-10 30C-20 6-18-24 0-40C18-24 20 6 10 30Z", "#9cb8cc", 2.4, 6)
        pen.shape(oval(2, -18, 6.5), WHITE, 1.4)
        pen.dots([(2, -18)], 2.6)
        pen.line("M-13-6Q0 2 14-6M0-40L-4-28", 2.2)
    for x, y, turn in ((298, 368, -12), (329, 360, -4), (360, 354, 10)):
        with pen.at(x, y, turn):
            pen.shape("M-16-12Q0-6 16-12L15 14Q0 28-15 14Z", "#c8506c", 2, 4)
            pen.hatch((-11, -3), (8, -3), 4, (4, 0), 1.6, PAPER)
    pen.shape("M254 296C284 292 296 262 296 226L308 224C310 270 296 296 280 308L288 322 266 330"
              "Q268 370 258 412L244 412Q260 350 254 296Z", "#587690", 2.8, 5)
    with pen.at(352, 194, -24, 0.8), hang(pen, Arm("#a3a7ad", OILSKIN)):
        pen.line("M-30 6L16 0", 3)


def tricorne(pen: Pen) -> None:
    crown = pen.shape("M120 104C116 54 146 26 200 26C254 26 284 54 280 104Z", FELT, 4, 18)
    pen.feather(crown, 40, 70, 20, 8)
    pen.shape("M168 38L236 36 238 74 168 76Z", "#1e1620", 2)
    pen.fill(oval(190, 54, 8, 9) + oval(212, 53, 8, 9), "#ffe45c")
    pen.dots([(186, 55), (208, 54)], 3.6)
    pen.shape("M168 38L158 12 242 8 236 36Z", "#7a5440", 2.8, 5)
    pen.shape(oval(200, 18, 5), BRASS, 1.6)
    brim = ("M54 92C78 80 92 54 120 52C160 54 192 84 216 92C236 78 256 52 286 50C310 52 322 78 344"
            " 86C330 116 300 126 276 124Q240 112 216 120Q170 110 128 128C96 130 66 118 54 92Z")
    pen.feather(pen.shape(brim, "#6a4636", 4, 12), 76, 118, 26, 10)
    pen.line("M64 94C84 82 98 62 120 61C158 63 190 92 216 101C240 86 260 61 286 59"
             "C304 61 316 80 334 89", 4.5, BRASS, "none")
    pen.line("M216 102L216 118", 3)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    open_coat(pen)
    tricorne(pen)
