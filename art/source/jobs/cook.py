"""The cook flips tonight's special, which is boot."""

from kit import BRASS, DUSK, PAPER, WHITE, Pen, oval, star
from kit.bust import SHOULDERS, hat_shadow

from .hands import Arm, fist
from .notions import IRON, LINEN, STEEL, buttons, splat

KERCHIEF = "#d5402a"
BOOT = "#9a6436"


def whites(pen: Pen) -> None:
    cloth = pen.shape(SHOULDERS, "#f4ead0", 4.2, 20, LINEN)
    pen.feather(cloth, 334, 404, 28)
    pen.line("M252 322Q266 360 260 404M98 356Q108 380 102 404", 3)
    buttons(pen, [(166, 362), (168, 390), (240, 362), (240, 390)], 5, DUSK)
    splat(pen, 128, 352, 18, "#b8682c")
    pen.shape("M202 332C180 336 176 358 182 374Q202 362 206 338Q214 360 232 364"
              "C234 346 226 334 208 330Z", KERCHIEF, 2.6, 4)
    pen.shape("M150 288C174 318 230 318 254 288L261 304C236 340 170 340 143 305Z", KERCHIEF, 3, 6)
    pen.line("M156 308Q172 324 192 326M218 325Q238 320 250 306", 2.2)
    pen.shape(oval(205, 329, 10, 9), KERCHIEF, 2.4, 3)


def toque(pen: Pen) -> None:
    puff = pen.shape("M128 84C88 84 78 36 118 26C126 2 168 0 184 14C204-2 246 2 256 20"
                     "C300 8 330 50 300 72Q290 82 272 82Z", WHITE, 3.8, 15, LINEN)
    pen.line("M118 26Q120 50 144 70M184 14Q174 38 182 66M256 20Q262 42 246 68M216 34Q220 50 214 66",
             3)
    pen.feather(puff, 36, 78, 20)
    pen.shape("M123 76Q200 60 278 72L280 122Q200 106 121 127Z", WHITE, 3.4, 14, LINEN)
    pen.hatch((142, 76), (262, 73), 8, (0, 40), 2.6)
    pen.fill("M266 8L320 8 320 62Q300 62 296 48Q278 46 280 34Q264 28 266 8Z", "#5a4038", puff)
    pen.shape("M286 38C270 26 284 16 282 6Q294 10 294 20Q302 14 302 4C322 20 318 46 300 44Z",
              "#f08830", 2.2)
    pen.fill("M294 38Q288 30 296 26Q300 30 304 22C312 34 304 42 294 38Z", "#ffe070")


def boot(pen: Pen) -> None:
    pen.shape(star(-30, 22, 12, 5, 7), BRASS, 1.8)
    leather = pen.shape("M-22-46Q-10-36-2-42Q8-36 18-48L14 2Q26 10 42 10Q56 12 52 26L2 28-2 24"
                        "-4 36-20 36Q-26 16-19 0Z", BOOT, 3.2, 8)
    pen.shape("M2 27L52 38 50 44 0 34Z", "#5a3524", 2.2)
    pen.line("M-19 2Q-4 10 14 2M-18 25L-2 25M24 10L20 18", 2.4)
    pen.line("M-12-28Q-2-4 8-30M-2-34L-2-16", 2.6, PAPER, clip=leather)
    pen.shape("M26 6C16-4 26-12 32-8C36-18 48-12 44-4C54 0 46 12 36 9Z", "#7aa840", 1.8)


def skillet(pen: Pen) -> None:
    with pen.at(332, 190, -14, 1.05):
        boot(pen)
    pen.line("M310 268Q298 254 302 240M336 264L336 244M366 262Q378 248 376 230", 4.4, WHITE)
    with pen.at(326, 366, 6), fist(pen, Arm("#d5402a", "#f4ead0", WHITE)):
        pen.shape("M-7 24L-9-56 9-56 7 24Z", "#4a4450", 2.8)
        pen.shape("M-48-82L-40-58Q4-38 48-58L58-84Z", "#4a4450", 3.4, 8)
        pen.shape(oval(5, -83, 54, 17), IRON, 3)
        pen.fill(oval(5, -82, 47, 12), "#2f2630")
        pen.shape("M-22-82C-26-92-4-94 8-91C30-95 40-84 28-78C16-70-16-72-22-82Z", WHITE, 1.2)
        pen.shape(oval(6, -86, 10, 7), "#ffc23c", 1.6)
        pen.line("M18-56Q38-58 46-68", 3.4, STEEL)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    whites(pen)
    toque(pen)
    skillet(pen)
