"""The doctor says it will not hurt a bit. The syringe is for horses; the leech assists."""

from kit import DUSK, WHITE, Pen, box, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

LINEN, STEEL, DOSE = "#f2eee0", "#b4bac2", "#e8567a"


def clothes(pen: Pen) -> None:
    coat(pen, "#b9cdb4")
    pen.shape("M150 288C172 320 232 320 254 288L257 308C232 338 172 338 147 308Z", LINEN, 2.6, 6)
    pen.line("M238 330Q252 350 250 406", 3)
    pen.shape(oval(262, 352, 4.5) + oval(263, 380, 4.5), LINEN, 1.8)
    tube = "M146 302C132 350 168 372 196 362C230 372 268 340 258 302M196 362Q190 392 216 388"
    pen.shape(pen.stroke(tube, 6), "#8d3a30", 2.2)
    pen.shape(oval(224, 385, 14), STEEL, 2.6, 4)
    pen.shape(oval(225, 384, 6), "#595266", 1.4)


def leech(pen: Pen) -> None:
    pen.shape("M92 370C70 346 96 332 84 314C78 290 112 284 116 306C120 330 106 342 120 368Z",
              "#55603c", 2.8, 6)
    pen.line("M90 330Q102 336 113 330M86 344Q98 349 110 343", 2)
    pen.shape(oval(96, 301, 6.5) + oval(111, 300, 6), WHITE, 1.6)
    pen.dots([(98, 302), (113, 301)], 2.6)
    pen.line("M94 313Q104 323 115 312", 3)
    pen.fill("M99 316L102 325 105 317ZM107 317L110 324 112 314Z", WHITE)
    pen.shape("M76 358L132 354 130 396 104 404 80 398Z", LINEN, 2.6, 7)
    pen.hatch((84, 366), (120, 363), 5, (5, 0), 2)


def hat(pen: Pen) -> None:
    pen.shape("M122 104C100 84 82 96 76 110Q98 116 116 112C100 118 94 132 96 142Q118 134 124 114Z",
              LINEN, 2.6, 4)
    cap = pen.shape("M120 128C114 96 112 60 122 40C160 22 240 20 278 38C288 62 284 98 280 124"
                    "Q200 108 120 128Z", LINEN, 4, 18)
    pen.feather(cap, 50, 90, 22, 6)
    pen.line("M124 42Q170 56 230 44M146 54Q142 70 148 84M172 57L172 74", 2.6)
    pen.shape("M116 96Q200 78 284 92L282 112Q200 98 118 117Z", "#453844", 2.6)
    pen.shape(oval(232, 72, 38), STEEL, 3.4, 5)
    mirror = pen.shape(oval(233, 71, 29), "#dcecf4", 1.8, 7, "#9cb4cc")
    pen.line("M208 88L250 44M226 98L264 60", 7, WHITE, "none", mirror)
    pen.dots([(233, 71)], 6)
    pen.shape(star(266, 42, 20, 5, 4), WHITE, 1.6)


def syringe(pen: Pen) -> None:
    with pen.at(334, 358, 3), fist(pen, Arm("#8cb0dc", "#b9cdb4")):
        pen.shape(box(-5, -64, 10, 92), STEEL, 2.4)
        pen.shape("M-3-176L-3-222 3-236 3-176Z", WHITE, 2)
        pen.shape("M-22-162L-8-182 8-182 22-162Z", STEEL, 2.6, 5)
        barrel = pen.shape(box(-27, -162, 54, 104, 5), "#e6eef0", 3.2)
        pen.fill("M-30-142Q-10-134 4-142Q16-148 30-142L30-56-30-56Z", DOSE, barrel)
        pen.fill(box(-30, -164, 13, 108), DUSK, barrel, 0.3)
        pen.hatch((-27, -148), (-27, -76), 7, (20, 0), 2.4)
        pen.line("M17-154L17-72", 6, WHITE)
        pen.dots([(4, -118), (0, -92)], 4, lighter(DOSE))
        pen.shape(box(-31, -168, 62, 12) + box(-44, -64, 88, 13, 6), STEEL, 2.6, 4)
    pen.shape("M356 118C370 116 384 126 378 134C370 140 362 130 356 118Z"
              "M376 146C388 150 394 164 386 167C378 168 377 156 376 146Z", DOSE, 2)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    leech(pen)
    hat(pen)
    syringe(pen)
