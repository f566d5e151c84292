"""The tycoon runs a private railroad round the hat, and has money to burn."""

from kit import INK, PAPER, WHITE, Pen, box, oval, star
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


def hat(pen: Pen) -> None:
    crown = pen.shape("M122 110C124 76 120 44 110 20C150 2 250 0 292 16C280 44 277 76 279 108Z",
                      GOLD, 4, 24, "#c88a22")
    pen.feather(crown, 28, 70, 26, 6)
    pen.line("M112 21C160 34 244 32 290 17", 3)
    pen.line("M264 30Q256 50 258 72", 9, WHITE)
    pen.shape("M244 102L244 72C246 52 280 52 279 72L279 104Z", "#a8a0b4", 2.2)
    pen.fill("M251 102L251 74C252 61 274 61 274 74L274 104Z", INK)
    pen.shape("M48 108C60 96 100 100 124 99Q200 92 278 98C304 98 340 94 352 104C346 126 304 127 276"
              " 124Q200 112 128 128C96 132 56 130 48 108Z", "#6a2440", 3.8, 6)
    pen.hatch((66, 106), (334, 102), 22, (-3, 15), 4.5, FUR)
    pen.line("M56 108Q200 96 346 104M62 117Q100 124 128 118Q200 104 276 114Q320 117 340 113", 2.4,
             "#dfe4ea", "none")


def locomotive(pen: Pen) -> None:
    pen.shape("M98 38C90 22 102 14 112 18C114 2 138 2 142 14C158 8 168 26 154 32C146 44 130 36 126"
              " 34Q112 44 98 38Z", WHITE, 2.2, 4)
    with pen.at(142, 100, -2):
        pen.shape(box(48, -34, 48, 24), "#3f6a44", 2.4, 5)
        pen.shape("M50-34Q56-48 66-42Q74-54 82-42Q92-46 94-34Z", "#ffe88c", 2)
        pen.shape("M-40-34L-50-58-22-58-30-34Z" + oval(-8, -38, 7, 8), IRON, 2.2)
        pen.shape(box(-52, -36, 66, 25, 9), IRON, 2.6)
        pen.line("M-24-36L-24-11M-2-36L-2-11", 3, GOLD, "none")
        pen.shape("M8-10L8-46 2-48 2-54 46-54 46-48 41-46 41-10Z", "#c8382f", 2.4, 5)
        pen.shape(box(17, -43, 16, 13, 2), "#fff2b0", 1.4)
        pen.shape("M-48-16L-68 2-42 2Z", "#c8382f", 2.2)
        for x, radius in ((-32, 7), (-12, 7), (22, 13), (60, 7), (84, 7)):
            pen.shape(oval(x, 2 - radius, radius), "#c8382f", 2.2)
            pen.fill(star(x, 2 - radius, radius, 2, 6), PAPER)


def banknote(pen: Pen) -> None:
    with pen.at(338, 232, 6):
        pen.shape("M-26 4C-42-24-20-36-22-60C-10-54-6-46-4-40C-4-64 10-72 6-96C34-74 26-52 28-40"
                  "L36-50C46-24 34-10 26 4Z", "#ff8a2c", 2.6)
        pen.fill("M-16 0C-24-16-12-24-12-34L0-22C0-40 10-46 11-60C24-40 22-14 16 0Z", "#ffe45c")
        for turn in (-14, 14):
            with pen.at(0, 96, turn):
                pen.shape(box(-24, -88, 48, 80, 1), "#7fae6c", 2.4)
        pen.shape("M-27-6L-16-14-8-4 4-16 14-6 27-12 27 86-27 86Z", NOTE, 2.8, 7)
        pen.line("M-27-4L-16-12-8-2 4-14 14-4 27-10", 7, "#453038", "none")
        pen.line("M-19 8L-19 80M20 8L20 80", 2, "#3f6a44", "none")
        pen.shape(oval(0, 32, 14, 19), "#5f8f58", 1.6)
        pen.fill(star(0, 33, 11, 4.5), NOTE)
    with pen.at(324, 340, 6), fist(pen, Arm(WHITE, "#6a2440", FUR)):
        pen.fill(box(-12, -34, 24, 20), NOTE)
    for y, colour in ((334, "#e0384c"), (352, "#58b868")):
        pen.shape(oval(336, y, 8), GOLD, 1.8)
        pen.shape(oval(336, y, 4.5), colour, 1)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    hat(pen)
    locomotive(pen)
    banknote(pen)
