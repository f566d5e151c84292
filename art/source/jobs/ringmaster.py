"""The ringmaster wears the big top, and presents an armadillo who would rather not jump."""

from kit import WHITE, Pen, box, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

RED, GOLD, DULL, SHELL = "#cf3430", "#ffc93c", "#c88a22", "#b89a8c"


def tailcoat(pen: Pen) -> None:
    coat(pen, RED)
    pen.shape("M152 296C172 322 232 322 252 296L238 410 172 410Z", WHITE, 2.4, 8)
    pen.shape("M168 356L205 380 242 356 238 410 172 410Z", GOLD, 2.2, 6, DULL)
    pen.shape("M150 292L118 300 134 330 118 336 166 410 180 410Q156 350 150 292Z"
              "M254 292L286 300 272 330 288 336 244 410 230 410Q250 350 254 292Z", "#2c2440", 2.8)
    pen.line("M124 339L168 406M282 339L242 406", 3.4, GOLD, "none")
    pen.shape("M205 328L174 312Q166 332 174 350L205 334 236 350Q244 332 236 312Z", "#34558f", 2.6,
              5)
    pen.shape(star(205, 331, 13, 6), GOLD, 1.8)
    for y in (340, 362, 384):
        x = 80 + (y - 340) * 0.45
        pen.shape(pen.stroke(f"M{x + 34} {y}L{x} {y + 4}C{x - 18} {y - 10} {x - 18} {y + 18} {x}"
                             f" {y + 4}", 4.5), GOLD, 1.6)
        pen.shape(oval(x + 34, y, 5), GOLD, 1.8)


def big_top(pen: Pen) -> None:
    wall = pen.shape("M120 110L120 56 282 56 281 108Z", WHITE, 4, 14)
    pen.line("".join(f"M{x} 56L{x} 110" for x in range(134, 280, 34)), 17, RED, "none", wall)
    pen.shape("M176 106Q198 92 204 68Q210 92 232 104Z", "#2c2440", 2.2)
    pen.fill(star(204, 94, 8, 3.4), GOLD)
    pen.shape("M201 4Q220 0 228 8Q238 10 248 6Q238 22 222 18L201 18Z", GOLD, 2)
    pen.line("M201 2L201 26", 4, taper="none")
    roof = pen.shape("M102 62Q170 46 201 20Q232 46 300 60Q200 74 102 62Z", WHITE, 3.4)
    pen.fill("M201 18L90 58 128 70ZM201 18L158 72 188 72ZM201 18L216 72 246 72Z"
             "M201 18L276 70 312 56Z", RED, roof)
    for x in range(115, 290, 25):
        y = 66 - ((x - 201) / 40) ** 2
        pen.shape(f"M{x - 12} {y}L{x + 12} {y}C{x + 12} {y + 16} {x - 12} {y + 16} {x - 12} {y}Z",
                  "#34558f", 2)
    pen.shape("M74 102C92 94 104 106 126 104C170 98 232 96 276 102C298 104 312 92 328 98"
              "C326 122 300 129 274 124C230 112 172 112 128 128C100 132 76 126 74 102Z", "#2c2440",
              3.8)
    pen.dots([(90, 110), (112, 117), (138, 114), (164, 109), (190, 107), (216, 107), (242, 108),
              (268, 112), (292, 114), (313, 106)], 4, "#ffe45c")


def hoop(pen: Pen) -> None:
    with pen.at(330, 356, 4), fist(pen, Arm(WHITE, RED, GOLD)):
        pen.shape(box(-6, -96, 12, 128), "#2c2440", 2.6)
        pen.shape(box(-9, -98, 18, 16), GOLD, 2.2)
    for x, y, turn in ((306, 238, -40), (374, 240, 36), (302, 204, -22), (380, 204, 16),
                       (314, 172, -18), (368, 172, 16), (341, 160, 0)):
        with pen.at(x, y, turn):
            pen.shape("M-12 4C-20-12-8-18-8-28L-1-22Q-2-34 6-42C6-26 22-16 12 4Z", "#ff7a2c", 2.2)
            pen.fill("M-6 2Q-8-10 3-22Q10-8 7 2Z", "#ffe45c")
    ring = pen.area(oval(341, 212, 45, 54)).difference(pen.area(oval(341, 212, 35, 44)))
    pen.shape(ring, GOLD, 2.6, 3, DULL)


def armadillo(pen: Pen) -> None:
    with pen.at(338, 226, -8):
        pen.shape("M-26 4Q-44 12-46 34Q-34 20-20 16Z"
                  "M-18 10L-20 30-8 30-6 12ZM8 10L12 30 24 28 20 8Z",
                  "#e0b0a4", 2.2)
        shell = pen.shape("M-30 14C-36-36 30-40 26 12Q0 20-30 14Z", SHELL, 2.8, 7)
        pen.line("M-14-24Q-22-4-18 16M-4-26Q-11-4-7 18M6-26Q0-4 3 18", 2.4, clip=shell)
        pen.shape("M14-14C4-34 14-42 20-38L24-16ZM26-16C24-38 36-42 39-34L34-12Z", "#e0b0a4", 2)
        pen.shape("M12-8C14-24 36-22 40-8L54 8Q52 15 44 13C24 12 12 6 12-8Z", "#e0b0a4", 2.4, 4)
        pen.shape(oval(24, -7, 7, 8) + oval(37, -9, 5.5, 7), WHITE, 1.6)
        pen.dots([(24, -10), (37, -12), (51, 9)], 2.6)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    tailcoat(pen)
    big_top(pen)
    hoop(pen)
    armadillo(pen)
