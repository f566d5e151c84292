"""The foreman wears the works whistle. The hammer has never been used, and still has its bow."""

from kit import BRASS, INK, PAPER, WHITE, Pen, box, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import IRON, LINEN, STEEL, buttons, sparkle

HELMET = "#f0b030"
CANVAS = "#b0703c"


def work_coat(pen: Pen) -> None:
    coat(pen, CANVAS)
    shirt = pen.shape("M152 296C174 320 230 320 252 296L250 410 160 410Z", "#4f7a58", 2.6)
    pen.line("M180 310L180 410M226 310L226 410M150 342L260 342M150 376L260 376", 12, INK, "none",
             shirt, 0.35)
    pen.shape("M152 286C130 286 112 300 112 316Q100 330 116 340Q112 358 132 360Q136 378 154 376"
              "Q162 392 176 382C172 340 166 312 152 286Z"
              "M252 286C274 286 292 300 292 316Q304 330 288 340Q292 358 274 360Q270 378 252 376"
              "Q244 392 232 382C234 340 238 312 252 286Z", PAPER, 3, 7, "#c4a48c")
    pen.line("M128 316Q134 324 142 318M136 342Q142 350 150 344M154 364Q160 370 166 364"
             "M262 318Q268 326 276 318M252 346Q258 354 266 346M88 358Q98 380 94 404", 2.4)


def helmet(pen: Pen) -> None:
    pen.shape("M186 28C172 36 164 32 156 38C140 50 122 44 124 36C102 38 100 14 120 15"
              "C128 2 150 4 154 15C168 12 172 24 186 24Z", WHITE, 2.2, 5, LINEN)
    pen.shape(box(198, 6, 10, 46), IRON, 2)
    pen.shape(box(189, 12, 28, 26, 5), BRASS, 2.8, 6)
    pen.fill("M189 20L203 20Q200 30 189 30Z", INK)
    pen.line("M226 12L242 6M228 22L248 22M226 32L240 36", 3.6, WHITE)
    dome = pen.shape("M120 110C116 66 150 44 200 44C252 44 284 66 281 108Z", HELMET, 4, 20)
    pen.feather(dome, 62, 104, 24, 8)
    pen.shape("M190 42Q204 36 218 42Q236 70 234 104L200 104Q202 68 190 42Z", HELMET, 2.6, 5)
    pen.line("M166 56Q154 78 160 100M250 58Q264 76 264 98", 3)
    pen.line("M214 50Q226 70 226 92M262 66Q272 78 273 92", 4.4, WHITE)
    pen.shape("M88 126Q100 106 122 102C170 94 232 93 280 100Q306 102 320 120Q296 126 274 123"
              "C230 111 172 112 128 127Q106 132 88 126Z", HELMET, 3.6, 7)
    buttons(pen, [(142, 107), (180, 102), (250, 101)], 2.6, STEEL)


def sledgehammer(pen: Pen) -> None:
    with pen.at(320, 358, 6, 0.94), fist(pen, Arm("#d8c8a0", CANVAS)):
        pen.shape("M-8-206L9-206 8 40-8 40Z", "#d8a060", 3, 5)
        pen.shape("M-42-198L-32-192 32-192 42-198 50-192 50-144 42-138 32-144-32-144-42-138"
                  "-50-144-50-192Z", "#a3a7ad", 3.6, 11)
        pen.line("M-32-192L-32-144M32-192L32-144", 2.6)
        pen.line("M-8-150L14-188M8-150L26-182", 7, WHITE)
        sparkle(pen, 40, -194, 18)
        pen.shape("M0-104C-20-132-42-122-36-100Q-30-88-8-100L-26-64-14-68-8-58 1-96 14-62 19-72 "
                  "32-70 10-100Q34-88 38-102C42-124 20-130 0-104Z", "#d5402a", 2.6, 4)
        pen.line("M-26-108L-8-104M10-104L28-110", 2.6)
        pen.shape(oval(1, -103, 8), "#d5402a", 2.2)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    work_coat(pen)
    helmet(pen)
    sledgehammer(pen)
