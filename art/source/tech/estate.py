"""The curios of the Estate: pocket machines, improved to a gentleman's taste."""

from collections.abc import Iterator

from kit import INK, PAPER, TEAL, WHITE, Pen, box, oval, star

from .parts import (CHROME, DEEP, GLARE, GOLD, LEATHER, PLASTIC, RED, ROPE, SLATE, glowing, puff,
                    sparkle, stetson)


def calculator(pen: Pen) -> None:
    """It counts in tallies, and an abacus checks its sums."""
    with pen.at(94, 100, -9):
        pen.shape(pen.stroke("M30-30L78-30 78 58 30 58", 7), LEATHER, 2.2)
        for y, x, colour in ((-12, 64, RED), (6, 54, GOLD), (23, 66, WHITE), (41, 57, RED)):
            pen.line(f"M36 {y}L76 {y}", 2.4, INK, "none")
            pen.shape(oval(x, y, 4.5, 7) + oval(x - 9, y, 4.5, 7), colour, 1.5)
        pen.shape(box(-62, -74, 102, 150, 12), SLATE, 3.2, 7)
        pen.shape(box(-50, -60, 80, 34, 5), TEAL, 2.2, 4)
        pen.line("M-38-53L-38-34M-30-53L-30-34M-22-53L-22-34M-14-53L-14-34M-44-37L-8-50"
                 "M6-53L6-34M15-53L15-34", 3, DEEP, "none")
        for row in range(4):
            for column in range(3):
                colour = "#f08838" if column == 2 else PLASTIC
                pen.shape(box(-49 + column * 28, -14 + row * 21, 22, 14, 4), colour, 1.6, 3)
        pen.line("M13-7L23-7M18-12L18-2M13 14L23 14M14 31L22 39M22 31L14 39M13 54L23 54M13 58"
                 "L23 58",
                 2, INK, "none")


def headphones(pen: Pen) -> None:
    """Earmuffs for a cactus, which is enjoying the tune."""
    cactus = pen.shape("M70 156C54 90 66 56 100 56C134 56 146 90 130 156Z", "#6ca048", 3, 12)
    pen.line("M88 60Q74 76 74 92M112 60Q126 76 126 92M100 58L100 88M82 130L85 154M118 130L115 154"
             "M101 136L101 154", 2, INK, clip=cactus)
    pen.line("M80 104Q87 112 95 104M107 104Q114 112 122 104M90 120Q102 132 113 119", 3.6)
    pen.shape("M66 156L134 156 128 184 72 184Z", "#c8683c", 2.6, 9)
    pen.shape(box(60, 148, 80, 14), "#c8683c", 2.6, 4)
    pen.shape(pen.stroke("M44 100C36 8 164 8 156 100", 8), CHROME, 2.4)
    pen.shape(pen.stroke("M58 50C80 22 120 22 142 50", 16), SLATE, 2.6, 4)
    pen.shape(star(102, 54, 12, 6, 7), "#f0709c", 1.6)
    for mirror in (False, True):
        with pen.at(100, 108, mirror=mirror):
            pen.shape("M44-26Q72-24 72 2Q72 28 44 28Z", RED, 2.8, 6)
            pen.shape(box(30, -32, 20, 64, 10), SLATE, 2.6, 5)
            pen.line("M58-16Q66 2 58 19", 5.5, TEAL)
    for x, y in ((168, 56), (22, 62)):
        pen.shape(oval(x, y, 6, 5) + f"M{x + 3} {y}L{x + 3} {y - 26} {x + 16} {y - 17} "
                  f"{x + 6} {y - 17} {x + 6} {y}Z", GLARE, 1.5)


def camera(pen: Pen) -> None:
    """Every picture comes out as a wanted poster."""
    pen.shape(star(150, 42, 32, 13, 9), GLARE, 1.6)
    pen.shape(box(38, 40, 22, 12), RED, 2.2)
    pen.shape("M70 52L80 32 116 32 126 52Z", CHROME, 2.6, 6)
    body = pen.shape(box(24, 50, 150, 86, 13), CHROME, 3.2, 8)
    pen.shape(box(20, 74, 160, 44), LEATHER, 2, clip=body)
    pen.hatch((28, 80), (28, 112), 7, (18, -4), 1.8)
    pen.shape(box(138, 56, 26, 13), WHITE, 1.8)
    pen.line("M52 128L146 128", 6, INK, "none")
    with pen.at(100, 128, 0):
        pen.shape("M-38 0L38 0 42 56 24 54 18 59-12 55-34 58Z", PAPER, 2.2, 4)
        pen.shape(oval(2, 35, 13, 14), "#e0a070", 1.8)
        pen.shape("M-12 36L16 36 2 53Z", RED, 1.6)
        pen.dots([(-3, 31), (8, 31)], 2)
        with pen.at(2, 22, 0, 0.48):
            stetson(pen)
    pen.shape(oval(99, 86, 35), SLATE, 2.8, 6)
    pen.shape(oval(100, 85, 25), TEAL, 2.2, 8, DEEP)
    pen.fill(oval(100, 85, 11), INK)
    sparkle(pen, 110, 75, 13)


def gamepad(pen: Pen) -> None:
    """A six-shooter's drum for buttons, and spurs to make it go."""
    pen.shape(pen.stroke("M100 70C96 40 130 56 128 36C126 14 72 14 66 30C62 46 112 46 124 32", 4),
              ROPE, 1.8)
    for mirror in (False, True):
        with pen.at(100, 104, mirror=mirror):
            pen.shape(box(30, -46, 32, 16, 7), SLATE, 2.4)
            pen.shape(star(72, 68, 17, 7, 8), GOLD, 1.8)
            pen.shape(pen.stroke("M62 42L72 68", 6), CHROME, 1.8)
            pen.dots([(72, 68)], 3)
    body = pen.shape("M58 66L142 66C170 66 182 120 180 142C176 164 154 162 144 148L130 132 70 132 "
                     "56 148C46 162 24 164 20 142C18 120 30 66 58 66Z", PLASTIC, 3.2, 9)
    pen.shape("M10 118L66 142 50 170 10 170ZM190 118L134 142 150 170 190 170Z", LEATHER, 1.8,
              clip=body)
    pen.dots([(28, 135), (38, 139), (48, 143), (172, 135), (162, 139), (152, 143)], 2, GOLD)
    pen.shape(box(40, 93, 40, 14) + box(53, 80, 14, 40), SLATE, 1.8, 3)
    pen.shape(oval(140, 99, 24), "#8c94a8", 2.2, 4)
    for turn in range(0, 360, 60):
        with pen.at(140, 99, turn):
            pen.shape(oval(0, -14.5, 5), TEAL if turn % 120 else GOLD, 1.4)
    pen.dots([(140, 99)], 3)
    pen.shape(box(86, 74, 26, 9, 4), TEAL, 1.6)
    pen.shape(oval(98, 114, 9), SLATE, 1.8)


def smartphone(pen: Pen) -> None:
    """It stopped a bullet, and still shows the sheriff calling."""
    with pen.at(100, 100, 11):
        pen.shape(box(-47, -80, 92, 160, 15), SLATE, 3.2, 5)
        screen = pen.shape(box(-38, -70, 76, 138, 8), TEAL, 1.6)
        pen.fill("M-40 10L40-60 40-30-40 40Z", GLARE, screen, 0.45)
        pen.fill(box(-14, -72, 28, 9, 4), INK)
        pen.shape(oval(0, -22, 19, 21), "#e8b088", 2, 5)
        pen.dots([(-6, -24), (9, -24)], 2.4)
        pen.shape("M1-17Q-16-20-20-2Q-6-4 1-11Q8-4 22-2Q18-20 1-17Z", WHITE, 1.6)
        with pen.at(0, -37, 0, 0.62):
            stetson(pen, PAPER)
        for x, colour in ((-19, RED), (19, "#58b040")):
            pen.shape(oval(x, 50, 11), colour, 1.8)
            pen.line(f"M{x - 6} 53Q{x} 44 {x + 6} 53", 3.6, WHITE, "none")
        pen.line("M20 16L-8 10-36 20M20 16L4 34-2 66M20 16L38 38M20 16L28-8 38-16", 2.2, WHITE,
                 clip=screen)
        pen.shape(star(20, 16, 15, 7, 7), GLARE, 1.2)
        pen.shape("M18 11Q30 4 52 8L52 24Q30 27 18 20Z", GOLD, 2, 4)
        pen.line("M45 8L45 24", 1.8, INK, "none")
        pen.line("M-58-56Q-68-38-60-20M-68-64Q-82-38-72-12M58-62Q68-46 60-28M68-70Q82-46 72-20",
                 4, GLARE)


def laptop(pen: Pen) -> None:
    """It came without a mouse, so one was found. The game is poker."""
    pen.shape("M40 36L160 30Q168 30 168 38L164 124 38 124 33 44Q33 36 40 36Z", CHROME, 3.2, 5)
    pen.shape("M44 46L158 41 155 114 47 114Z", TEAL, 2.2, 6, "#20a8a8")
    for turn, colour in ((-26, INK), (0, RED), (26, INK)):
        with pen.at(102, 124, turn):
            pen.shape(box(-15, -68, 30, 44), WHITE, 1.6)
            pen.fill(star(-2, -50, 10, 5, 4), colour)
    pen.shape("M38 122L164 122 184 158 184 166 16 166 16 158Z", CHROME, 3, 5)
    pen.line("M18 158L182 158", 2)
    pen.fill("M44 127L158 127 168 147 33 147Z", SLATE)
    pen.line("M40 134L162 134M36 141L166 141M60 127L53 147M76 127L72 147M92 127L91 147"
             "M108 127L110 147M124 127L129 147M141 127L148 147", 1.5, CHROME, "none")
    pen.shape(pen.stroke("M160 174C194 176 190 132 174 140", 3), "#e8a0a0", 1.5)
    pen.shape("M108 170Q118 152 132 154C150 136 174 156 166 180L128 180Z", "#a89488", 2.4, 5)
    pen.shape(oval(134, 150, 9), "#e8a0a0", 2)
    pen.dots([(122, 165), (108, 170)], 2.6)
    pen.line("M114 173L102 181M116 174L112 185", 1.4)
    puff(pen, 26, 118, 0.6, GLARE)


def drawings() -> Iterator[tuple[str, Pen]]:
    return glowing(calculator, headphones, camera, gamepad, smartphone, laptop)
