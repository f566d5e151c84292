"""The marshal is looking for a dangerous outlaw, last seen in a very familiar hat and star."""

from kit import INK, WHITE, Pen, box, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

FELT, DUSTER, GOLD, DULL = "#35303e", "#b89460", "#ffc93c", "#c88a22"
CROWN = "M122 110C118 80 122 54 134 40L200 8 266 38C280 54 283 80 279 108Z"
BRIM = ("M26 104C70 108 100 102 124 100Q200 90 278 98C304 98 336 102 376 96C356 124 310 128 276 124"
        "Q200 112 128 128C92 134 48 130 26 104Z")


def duster(pen: Pen) -> None:
    coat(pen, DUSTER)
    pen.shape("M152 296C172 322 232 322 252 296L250 410 160 410Z", "#7a2430", 2.4, 8)
    pen.shape("M152 288C172 320 232 320 252 288L248 314 206 364 156 314Z", WHITE, 2.2, 6)
    pen.shape("M205 326L184 318 184 334 200 331 190 358 198 360 206 334 214 360 222 357 211 331 228"
              " 334 228 318Z", FELT, 1.6)
    pen.dots([(206, 378), (206, 396)], 3.4, GOLD)
    for x, mirror in ((0, False), (404, True)):
        with pen.at(x, 0, mirror=mirror):
            pen.shape("M150 294L90 314C62 324 44 350 36 378Q100 398 172 378Q154 340 150 294Z",
                      "#cfae78", 3.4, 11)
            pen.line("M44 370Q100 388 166 371M84 332Q70 350 70 372", 2.2)
            pen.shape("M152 298L130 276 112 308 160 344Z", "#54382e", 2.8, 5)
    pen.shape(oval(112, 348, 27), GOLD, 2.8, 4, DULL)
    pen.fill(oval(112, 348, 20), "#54382e")
    pen.shape(star(112, 348, 22, 9), GOLD, 1.2)


def hat(pen: Pen) -> None:
    crown = pen.shape(CROWN, FELT, 4, 20)
    pen.feather(crown, 44, 84, 22, 6)
    pen.fill("M190 24Q160 40 152 70Q180 62 190 24ZM214 24Q222 58 252 68Q244 38 214 24Z", "#1e1824")
    pen.line("M254 42Q270 56 271 80", 5, lighter(FELT))
    pen.shape(pen.stroke("M120 92Q200 78 281 89", 9), GOLD, 2.2, 3, DULL)
    pen.hatch((130, 86), (272, 83), 15, (5, 8), 1.8)
    pen.shape(BRIM, FELT, 4, 6)
    pen.line("M40 111Q80 124 128 118Q200 102 276 114Q330 118 362 104", 3, GOLD)
    pen.shape(star(204, 74, 27, 12), GOLD, 2.4, 4, DULL)


def poster(pen: Pen) -> None:
    with pen.at(340, 226, 4):
        sheet = pen.shape("M-50-76L-20-72-14-78 36-76 50-62 47-10 52 0 48 78 10 74 2 80-50 76-46 20"
                          "-52 10Z", "#f0d898", 3, 7)
        pen.feather(sheet, 250, 300, 12)
        pen.shape("M36-76L34-60 50-62Z", WHITE, 1.8)
        pen.line("M-36-60L28-60", 12, "#8d3a30", "none")
        pen.line("M-22-68L-22-52M-9-68L-9-52M3-68L3-52M16-68L16-52", 2.6, "#f0d898", "none")
        pen.shape(box(-38, -46, 78, 84, 1), "#dcb870", 1.6)
        pen.fill("M-34 38Q-32 20-10 18C-22 8-18-10-16-14L18-14C20-4 22 8 12 18Q34 20 36 38Z",
                 "#54382e")
        pen.fill("M-12-4L-2-1-5 4-11 2ZM14-4L4-1 7 4 13 2Z" + star(-18, 30, 7, 3), WHITE)
        with pen.at(-43, -40, 0, 0.22):
            pen.fill(CROWN + BRIM, INK)
            pen.fill(star(204, 74, 36, 16), GOLD)
        for x in (-22, 0, 22):
            pen.shape(oval(x, 54, 8), GOLD, 1.6)
    with pen.at(348, 330, 0, 0.9), fist(pen, Arm("#e8e0d0", DUSTER, "#54382e")):
        pen.shape(box(-10, -34, 20, 60), "#f0d898", 2.4)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    duster(pen)
    hat(pen)
    poster(pen)
