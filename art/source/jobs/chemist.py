"""The chemist's latest tonic breathes out a skull, and has eaten part of the hat and apron."""

from kit import BRASS, INK, WHITE, Pen, box, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, palm

ACID, RUBBER, TIN, SMOCK = "#a8dc3c", "#b8552f", "#b4bac2", "#ece6d4"


def clothes(pen: Pen) -> None:
    coat(pen, SMOCK)
    pen.shape("M150 288C172 320 232 320 254 288L258 308C234 340 170 340 146 308Z", SMOCK, 2.6, 6)
    pen.shape("M116 309L132 303 154 344 256 344 272 303 288 309 274 352 284 410 122 410 132 352Z",
              "#45505c", 3, 10)
    pen.dots([(143, 352), (264, 352)], 4, BRASS)
    for x, top, colour in ((172, 334, "#e8567a"), (194, 326, "#ffc93c"), (216, 338, "#8a68d0")):
        pen.shape(box(x - 5, top - 8, 10, 12), "#b98a54", 1.8)
        pen.shape(box(x - 7, top, 14, 54, 5), "#e6eef0", 2)
        pen.fill(box(x - 7, top + 14, 14, 36), colour)
    pen.shape(box(158, 372, 74, 14), RUBBER, 2.2, 4)
    pen.shape("M74 346Q82 332 92 340Q106 334 106 348Q114 360 100 364Q92 378 82 366Q66 364 74 346Z",
              ACID, 1.8)
    pen.fill("M80 348Q92 340 100 350Q102 360 90 363Q78 360 80 348Z", INK)


def hat(pen: Pen) -> None:
    """A tin funnel, upside down."""
    pen.shape("M190 40L196 6 216 8 214 42Z", TIN, 3, 6)
    pen.shape(pen.stroke("M134 62C88 34 78 96 118 98", 9), TIN, 2.8, 3)
    funnel = pen.area("M112 110C116 66 150 46 186 32L218 32C256 46 284 66 290 108Z")
    bite = pen.area(oval(264, 40, 13) + oval(282, 56, 13))
    pen.shape(funnel.difference(bite), TIN, 4, 22)
    pen.feather(funnel, 58, 100, 26, 12)
    pen.line("M214 42Q236 62 240 92", 7, WHITE)
    pen.shape("M248 44Q254 56 266 54Q270 68 282 72L283 84Q276 92 272 80Q266 76 265 92Q258 100 256"
              " 88L255 66Q242 62 242 48Z", ACID, 2)
    pen.shape("M106 104Q200 82 294 102L292 126Q200 106 110 131Z", "#8c929e", 3.4, 7)
    pen.dots([(128, 113), (160, 107), (244, 105), (276, 110)], 3, WHITE)
    pen.shape("M178 74L196 44 214 74Z", "#ffc93c", 2.2)
    pen.line("M196 53L196 65", 4)
    pen.dots([(196, 69)], 2)


def fumes(pen: Pen) -> None:
    pen.shape("M332 232C316 214 344 206 326 192L324 178C300 176 298 138 322 128C334 112 368 114"
              " 378 130C398 142 392 176 372 180L368 194C348 200 356 220 346 232Z", ACID, 2.6, 7,
              "#6fa83c")
    pen.fill("M320 148L342 154Q340 170 328 168Q318 164 320 148ZM376 148L354 154Q356 170 368 168"
             "Q378 164 376 148ZM348 166L354 178 342 178Z", INK)
    pen.line("M336 182L337 196M348 183L348 198M360 182L359 195", 2.6)
    pen.shape(oval(308, 206, 6) + oval(378, 210, 7) + oval(368, 228, 4), ACID, 1.8)


def flask(pen: Pen) -> None:
    with pen.at(338, 334), palm(pen, Arm("#6a5c86", SMOCK)):
        glass = pen.shape("M-11-102L13-102 13-70 44-14Q48 2 32 3L-32 3Q-48 2-42-14L-11-70Z",
                          "#e6eef0", 3.2, 5)
        pen.fill("M-50-50Q-14-38 2-48Q20-56 50-44L50 6-50 6Z", "#7cbc34", glass)
        pen.dots([(-12, -22), (6, -34), (2, -60), (16, -14)], 4.5, "#e4f8a0")
        pen.line("M14-56L34-16", 4.5, WHITE)
        pen.hatch((-22, -42), (-34, -18), 4, (12, 0), 2)
        pen.shape(box(-17, -108, 36, 10, 5), "#e6eef0", 2.4)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    hat(pen)
    fumes(pen)
    flask(pen)
