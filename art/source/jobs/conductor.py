"""The conductor's train runs on time, round and round the cap."""

from kit import BRASS, SAGE, WHITE, Pen, box, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, hang
from .notions import IRON, LINEN, STEEL, WOOD, buttons, shirt_collar

SERGE = "#2f3f66"
ENGINE = "#c8342f"


def uniform(pen: Pen) -> None:
    coat(pen, SERGE)
    pen.shape("M152 296C174 320 230 320 252 296L256 410 152 410Z", "#8a2f38", 2.6, 8)
    pen.shape("M160 304C180 322 226 322 246 304L205 364Z", WHITE, 2.4)
    pen.shape("M198 320L212 320 214 352 205 364 196 352Z", "#2f2630", 1.6)
    pen.shape(pen.stroke("M206 376Q188 404 162 380M206 376Q226 402 248 380", 3.4), BRASS, 1.4)
    pen.shape("M150 292L122 312 132 330 120 338 150 410 164 410Q152 350 150 292Z"
              "M254 292L282 312 272 330 284 338 256 410 244 410Q254 350 254 292Z", SERGE, 2.8)
    pen.line("M128 314L138 330 128 340 154 400M276 314L266 330 276 340 252 400", 2.6, BRASS, "none")
    shirt_collar(pen)
    buttons(pen, [(206, 376), (104, 366), (106, 390)], 5.5)
    pen.line("M66 350Q78 328 110 320", 4, lighter(SERGE))


def cap(pen: Pen) -> None:
    crown = pen.shape("M124 124L120 84 106 70C120 44 270 40 294 64L282 80 279 116Z", SERGE, 4, 20)
    pen.feather(crown, 72, 112, 22, 0)
    pen.line("M108 70Q200 84 292 65", 3)
    pen.line("M122 92Q200 90 281 86M123 103Q200 100 280 97", 4.6, BRASS, "none")
    pen.shape(star(214, 92, 17, 13, 10), "#f0bc48", 2.2)
    pen.shape(oval(214, 92, 7), ENGINE, 1.6)
    pen.shape("M124 114Q200 100 280 106Q304 112 306 128Q220 108 124 127Z", "#2f2630", 3)
    pen.line("M222 108Q266 108 290 117", 3.4, STEEL)


def train(pen: Pen) -> None:
    pen.line("M116 66Q200 68 286 60", 5, WOOD, "none")
    pen.shape(oval(262, 12, 7, 6) + oval(282, 16, 10, 8) + oval(292, 22, 9, 8) + oval(276, 22, 7),
              WHITE, 2, 3, LINEN)
    pen.line("M160 52L190 52", 4, taper="none")
    pen.shape("M130 38Q134 28 144 32Q152 22 160 31Q170 28 170 38Z", "#ffc93c", 2)
    pen.shape("M125 37L174 37 171 56 128 56Z", SAGE, 2.4, 4)
    pen.shape("M236 36L238 26 232 16 258 16 251 26 252 36Z", IRON, 2.2)
    pen.shape("M256 46L276 62 254 62Z", BRASS, 2)
    pen.shape(box(206, 33, 54, 22, 8), ENGINE, 2.6, 4)
    pen.line("M222 33L222 55M246 33L246 55", 3.4, BRASS, "none")
    pen.shape("M180 20L214 20 212 26 210 56 184 56 184 26Z", ENGINE, 2.6, 4)
    pen.shape(box(191, 28, 13, 11, 1), "#ffe9a0", 1.4)
    buttons(pen, [(138, 59), (162, 59), (226, 58), (244, 57)], 6)
    buttons(pen, [(198, 55)], 10)


def lantern(pen: Pen) -> None:
    pen.fill(oval(334, 276, 64), pen.gradient([(0.4, "#ffe070", 0.8), (1, "#ffe070", 0)], True))
    with pen.at(334, 178), hang(pen, Arm(WHITE, SERGE, BRASS)):
        pen.shape(pen.stroke("M-30 66C-46 20-24 0 0 0C24 0 46 20 30 66", 4), IRON, 2)
    with pen.at(334, 276):
        pen.shape(pen.stroke("M-24-40Q-42-36-42 0L-36 44M24-40Q42-36 42 0L36 44", 7), ENGINE, 2.4)
        pen.shape("M-18-34C-38-10-36 24-20 38L20 38C36 24 38-10 18-34Z", "#ffe070", 2.8, 7,
                  "#f0a830")
        pen.shape("M2-20C4-4 18 4 13 20C8 34-12 32-12 18C-12 4 0-2 2-20Z", WHITE, 1.6)
        pen.line("M-30-10L30 28M30-10L-30 28", 2.2, taper="none")
        pen.shape("M-30-32Q-26-46-14-48L-13-60 13-60 14-48Q26-46 30-32Z"
                  "M-28 36L28 36Q42 42 42 58L-42 58Q-42 42-28 36Z", ENGINE, 3, 6)
        pen.dots([(-6, -53), (6, -53)], 2.4)
        pen.line("M8 43Q28 42 34 52", 3.4, lighter(ENGINE))


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    uniform(pen)
    cap(pen)
    train(pen)
    lantern(pen)
