"""The tycoon owns the railroad, wears its smokestack, and lights cigars with the takings."""

from kit import INK, WHITE, Pen, box, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

IRON, FUR, GOLD, NOTE = "#3a3644", "#c89a62", "#ffc93c", "#a8cc8c"


def clothes(pen: Pen) -> None:
    coat(pen, "#6a2440")
    pen.shape("M152 296C172 322 232 322 252 296L256 410 152 410Z", GOLD, 2.4, 10, "#c88a22")
    pen.shape("M154 296C174 322 232 322 252 296L206 384Z", WHITE, 2.2, 6)
    pen.shape("M192 321L220 321 224 348 206 378 188 348Z", "#4a2c6a", 2.4, 5)
    pen.shape("M194 340L200 332 213 332 219 340 206 356Z", "#dcecf8", 1.8)
    pen.line("M194 340L219 340M202 340L206 354 211 340", 1.2, taper="none")
    for x, mirror in ((0, False), (406, True)):
        with pen.at(x, 0, mirror=mirror):
            pen.shape("M152 294Q140 278 126 290Q108 282 102 298Q82 298 84 316Q68 326 80 340"
                      "Q72 358 92 364Q90 384 110 384Q112 404 132 402L140 412 180 412Q186 396 174"
                      " 388Q180 370 166 362Q172 344 158 336Q164 316 152 294Z", FUR, 3.2, 10)
            for start, end in (((104, 318), (136, 304)), ((100, 346), (144, 332)),
                               ((124, 376), (156, 364))):
                pen.hatch(start, end, 4, (-3, 14), 2.6, "#6e4428")


def smokestack(pen: Pen) -> None:
    pen.shape("M172 24C160 0 130 0 120 10C102-2 78 8 80 24C60 22 54 46 72 50C80 62 100 56 104 48"
              "C120 56 140 48 146 36Z", "#e8e0dc", 2.4, 6)
    pen.line("M94 24Q104 18 112 28", 2.2)
    stack = pen.shape("M122 110L120 62 106 36 136 12 266 10 296 34 281 60 280 108Z", IRON, 4, 22)
    pen.feather(stack, 44, 90, 22, 6)
    pen.line("M272 44L263 62 263 88", 7, lighter(IRON))
    pen.shape("M104 31Q200 38 298 29L295 41Q200 50 108 43Z", GOLD, 2.4, 3, "#c88a22")
    pen.dots([(x, 24) for x in range(144, 266, 19)], 2.6, "#a8a0b4")
    pen.shape("M120 80L281 78 281 100 120 102Z", "#b02f34", 2.2, 12)
    pen.fill(oval(208, 72, 38), "#ffe9a0", opacity=0.3)
    pen.shape(oval(208, 72, 25), GOLD, 2.8, 4, "#c88a22")
    pen.shape(oval(209, 71, 17), "#fff2b0", 1.8)
    pen.fill(star(209, 71, 15, 4, 4), "#ffffff")
    fender = pen.shape("M116 98Q200 92 284 96L326 124Q290 128 274 123Q200 112 128 128Q100 134 76"
                       " 128Z", "#c8382f", 3.8, 5)
    for x in range(126, 280, 19):
        pen.line(f"M{x} 103L{x + (x - 202) * 0.3} 128", 6, INK, "none", fender.buffer(-4))


def cigar(pen: Pen) -> None:
    with pen.at(346, 226, 12):
        pen.shape("M-26 4C-42-24-20-36-22-60C-10-54-6-46-4-40C-4-64 10-72 6-96C34-74 26-52 28-40"
                  "L36-50C46-24 34-10 26 4Z", "#ff8a2c", 2.6)
        pen.fill("M-16 0C-24-16-12-24-12-34L0-22C0-40 10-46 11-60C24-40 22-14 16 0Z", "#ffe45c")
        pen.shape("M-27-6L-16-14-8-4 4-16 14-6 27-12 27 86-27 86Z", NOTE, 2.8, 7)
        pen.line("M-27-4L-16-12-8-2 4-14 14-4 27-10", 7, "#453038", "none")
        pen.line("M-19 8L-19 80M20 8L20 80", 2, "#3f6a44", "none")
        pen.shape(oval(0, 32, 14, 19), "#5f8f58", 1.6)
        pen.fill(star(0, 33, 11, 4.5), NOTE)
    with pen.at(328, 338, 8), fist(pen, Arm(WHITE, "#6a2440", FUR)):
        with pen.at(0, -20, 56):
            pen.shape("M-9 0C-15-30-13-56-10-70L10-70C13-56 15-30 9 0Z", "#7a4426", 2.8, 5)
            pen.shape(box(-13, -44, 26, 12, 1), GOLD, 1.8)
            pen.shape(box(-10, -78, 20, 11, 4), "#ff6a2c", 2)
    for y, colour in ((334, "#e0384c"), (350, "#58b868")):
        pen.shape(oval(340, y, 8), GOLD, 1.8)
        pen.shape(oval(340, y, 4.5), colour, 1)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    smokestack(pen)
    cigar(pen)
