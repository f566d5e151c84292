"""The magician wears the hat open side up. The rabbit has had enough, and has found the saw."""

from kit import BRASS, INK, PAPER, WHITE, Pen, box, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import LINEN, STEEL, WOOD, bow_tie, buttons, shirt_collar, sparkle

SILK = "#2f2a3c"
SHEEN = "#665a78"
LINING = "#c8283c"


def cape(pen: Pen) -> None:
    coat(pen, SILK)
    pen.shape("M154 296C176 322 230 322 252 296L246 410 164 410Z", WHITE, 2.4, 8, LINEN)
    pen.dots([(206, 360), (206, 378), (206, 396)], 3)
    pen.shape("M152 294Q126 292 90 274Q96 312 128 328Q120 370 128 410L172 410Q154 350 152 294Z"
              "M252 294Q276 292 304 276Q302 312 278 328Q286 370 280 410L238 410Q252 350 252 294Z",
              LINING, 3.2, 8)
    pen.line("M128 328L152 322M278 328L254 322M140 340Q140 376 148 402", 2.6)
    pen.fill(star(94, 352, 10, 4) + star(76, 384, 7, 3) + star(108, 388, 8, 3), BRASS)
    shirt_collar(pen)
    bow_tie(pen, "#8a58a8")


def rabbit(pen: Pen) -> None:
    pen.shape("M236 44L300 4 310 22 303 22 302 29 295 28 294 35 287 34 286 41 279 40 278 47 271 46 "
              "270 53 250 62Z", STEEL, 2.4, 3)
    for ear, inner in (("M176 30C150 32 118 20 112 6C134-2 166 6 186 22Z", "M126 9Q154 12 172 24"),
                       ("M170 38C146 48 112 48 102 36C120 24 152 24 178 28Z",
                        "M116 36Q142 36 164 33")):
        pen.shape(ear, WHITE, 2.6, 3, LINEN)
        pen.line(inner, 7, "#f0a0a8")
    pen.shape("M164 66C152 34 174 12 200 12C228 12 244 36 236 66Z", WHITE, 3, 7, LINEN)
    pen.shape("M182 30L199 36Q190 46 182 30ZM226 29L209 36Q220 45 226 29Z", LINING, 1.6)
    pen.line("M176 26L202 37M232 25L207 37", 4.4)
    pen.fill("M199 43L211 43 205 50Z", "#e06a88")
    pen.shape(box(200, 52, 10, 8, 1), WHITE, 1.4)


def upturned_hat(pen: Pen) -> None:
    pen.shape(oval(200, 50, 112, 13), LINING, 3.4)
    pen.fill(oval(200, 52, 72, 9), INK)
    rabbit(pen)
    crown = pen.shape("M126 62L274 60Q272 90 284 122Q200 106 116 128Q128 96 126 62Z", SILK, 4)
    pen.fill("M244 66L260 66Q260 92 268 120L250 118Q244 92 244 66Z", SHEEN, crown)
    pen.shape("M125 66L274 64 275 86Q200 94 124 89Z", "#8a58a8", 2.2, 12)
    pen.fill(star(168, 103, 8, 3) + star(204, 101, 6, 2.4), BRASS)
    pen.shape("M86 46Q110 62 200 61Q290 60 314 44C318 68 270 74 200 75C130 76 82 70 86 46Z",
              SILK, 3.2)
    pen.line("M220 67Q284 66 306 56", 3, SHEEN)
    pen.shape(box(238, 46, 20, 16, 5), WOOD, 2)
    pen.shape(oval(170, 62, 11, 8) + oval(240, 58, 11, 9), WHITE, 2.2)


def wand(pen: Pen) -> None:
    with pen.at(330, 346, 5), fist(pen, Arm(WHITE, SILK)):
        for turn in (-52, -18, 20, 54):
            with pen.at(0, -104, turn):
                pen.shape("M0 0C-16-20-12-44 0-58C12-44 16-20 0 0Z", "#5f9c48", 2.2, 4)
        pen.shape(box(-6, -108, 13, 136), SILK, 2.6)
        pen.shape(box(-6, -110, 13, 24, 1), WHITE, 2.4)
        pen.line("M3-82L3-42", 2.6, SHEEN)
        for x, y, colour in ((0, -172, "#f078a0"), (-24, -142, "#ffc93c"), (24, -142, LINING)):
            for turn in range(0, 360, 60):
                with pen.at(x, y, turn):
                    pen.shape(oval(0, -12, 7.5, 10), colour, 1.8)
            buttons(pen, [(x, y)], 6, PAPER)
        sparkle(pen, 38, -188, 13)
        sparkle(pen, 40, -84, 10)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    cape(pen)
    upturned_hat(pen)
    wand(pen)
