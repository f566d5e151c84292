"""The alchemist distils gold on top of the hat. So far it has only worked on half a toad."""

from kit import BRASS, WHITE, Pen, box, darker, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, palm

ROBE, COPPER, GOLD, DULL, TOAD = "#3f4a34", "#cf7440", "#ffc93c", "#c88a22", "#78a04c"


def robe(pen: Pen) -> None:
    coat(pen, "#6a2c34")
    pen.shape("M182 330L228 330 232 412 178 412Z", BRASS, 2.4, 6)
    cowl = pen.shape("M148 286C170 320 234 320 258 286L308 314Q334 326 344 350L316 346 306 368 282"
                     " 354 264 380 242 362 222 384 204 364 182 384 166 360 142 378 128 352 102 368"
                     " 92 344 60 350Q68 326 92 316Z", ROBE, 3.4, 9)
    pen.feather(cowl, 322, 348, 20)
    pen.line("M136 306Q160 342 200 342M272 306Q252 338 222 342", 2.8)
    pen.dots([(104, 358), (142, 368), (264, 370), (305, 358)], 3.4, GOLD)
    pen.shape(pen.stroke("M156 304Q170 336 204 342Q238 336 250 304", 4), GOLD, 1.6)
    pen.shape(oval(204, 358, 20), GOLD, 2.4, 3, DULL)
    pen.fill(star(204, 358, 17, 9, 10), "#6a2c34")
    pen.dots([(204, 358)], 6, GOLD)


def still(pen: Pen) -> None:
    pen.shape("M126 76C92 74 72 100 74 134L84 126 90 144 100 128 110 138 128 112Z", "#6a2c34", 3, 7)
    pipe = "M206 26C230-4 300 6 322 44C336 70 300 76 306 58C316 38 348 66 346 104"
    pen.shape(pen.stroke(pipe, 9), COPPER, 2.6, 3)
    pot = pen.shape("M124 100C108 56 150 44 178 38C172 8 228 8 222 38C250 44 292 56 277 98Z",
                    COPPER, 4, 20)
    pen.feather(pot, 54, 88, 22, 8)
    pen.shape(box(172, 33, 56, 10, 5), BRASS, 2.2)
    pen.line("M246 54Q264 60 268 76", 6, "#ffd8a8")
    pen.shape(oval(204, 68, 20), BRASS, 2.4)
    port = pen.shape(oval(204, 68, 14), "#453028", 1.4)
    pen.fill("M186 68Q196 60 204 67Q214 72 222 62L222 86 186 86Z", GOLD, port)
    pen.dots([(150, 68), (166, 64), (238, 68)], 2.6)
    roll = pen.shape("M108 100Q118 88 140 88Q200 78 262 86Q286 86 294 98Q298 118 284 125"
                     "Q200 108 120 131Q104 122 108 100Z", ROBE, 3.8, 9)
    pen.line("".join(f"M{x} 130Q{x + 2} 96 {x + 26} 80" for x in range(118, 280, 34)), 5, GOLD,
             "none", roll)
    pen.shape(box(338, 100, 16, 10), BRASS, 2)
    for y, scale in ((132, 0.8), (170, 1.1)):
        with pen.at(347, y, scale=scale):
            pen.shape("M0-16C4-6 10-2 9 5C6 15-8 15-9 5C-10-2-4-6 0-16Z", GOLD, 2.2, 3, DULL)


def toad(pen: Pen) -> None:
    with pen.at(340, 300), palm(pen, Arm("#6a5c86", "#6a2c34", BRASS)):
        pen.shape(oval(-36, -18, 17, 20), TOAD, 2.8, 6)
        pen.shape(oval(36, -18, 17, 20), GOLD, 2.8, 6, DULL)
        body = pen.shape("M-34-4C-44-24-48-50-38-68C-44-98-10-102-8-80L8-80C10-102 44-98 38-68"
                         "C48-50 44-24 34-4Q0 6-34-4Z", TOAD, 3.2, 8)
        pen.fill(oval(0, -18, 26, 24), "#dce0a0", body)
        pen.fill("M-4-110L60-110 60 10 14 10Q18-20 10-16Q4-14 6-34Q0-26-3-36L-4-62Q-12-56-11-70Z",
                 GOLD, body)
        pen.line("M36-56Q40-40 34-24", 5, WHITE)
        pen.shape(oval(-24, -80, 10), WHITE, 1.8)
        pen.shape(oval(24, -80, 10), "#ffe88c", 1.8)
        pen.dots([(-20, -80), (-6, -64), (6, -64)], 2.8)
        pen.line("M-36-86L-12-84M14-80L34-80M-36-44Q-30-58 0-54Q30-58 36-44", 4.5)
        pen.dots([(-32, -32), (-26, -62), (-42, -14)], 3, darker(TOAD))
        pen.shape("M-24-26L-12-24-12-6-4 2-16 0-22 4-30 0-24-6Z", TOAD, 2)
        pen.shape("M24-26L12-24 12-6 4 2 16 0 22 4 30 0 24-6Z", GOLD, 2)
    pen.shape(star(384, 212, 14, 4, 4), WHITE, 1.4)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    robe(pen)
    still(pen)
    toad(pen)
