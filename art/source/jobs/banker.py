"""The banker's hat is a safe, and the customers' savings are chained up and sweating."""

from kit import BRASS, INK, WHITE, Pen, box, darker, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, palm

SUIT, IRON, PINK, GOLD = "#38405a", "#3f5a4c", "#f2a0a0", "#ffc93c"


def clothes(pen: Pen) -> None:
    body = coat(pen, SUIT)
    pen.line("".join(f"M{200 + (x - 200) * 0.8} 290Q{x} 350 {x} 410" for x in range(60, 360, 15)),
             1.6, "#a8b0cc", "none", body)
    pen.shape("M152 296C172 322 232 322 252 296L262 410 146 410Z", "#c9c4bc", 2.6, 9)
    pen.shape("M156 300C176 322 230 322 250 300L206 372Z", WHITE, 2.2)
    pen.shape("M194 322L218 322 228 346 206 372 184 346Z", "#3f8a56", 2.4, 6)
    pen.shape(oval(206, 342, 6), GOLD, 1.8)
    pen.shape("M152 282Q170 310 203 318L186 336 150 306ZM252 282Q238 310 208 318L226 336 255 306Z",
              WHITE, 2.4)
    pen.shape("M149 294L116 314 132 334 120 344 160 410 172 410Q150 350 149 294Z"
              "M255 294L286 314 272 332 282 342 250 410 238 410Q256 350 255 294Z", "#282c40", 2.8)
    pen.shape(pen.stroke("M168 380Q186 404 206 384Q226 404 242 380", 4), GOLD, 1.6)
    for turn in (-34, -12, 10):
        with pen.at(96, 372, turn):
            pen.shape(box(-11, -46, 22, 46, 1), "#a8cc8c", 2)
            pen.fill(oval(0, -30, 6, 8), "#4f7a52")
    pen.shape("M72 366L120 360 122 374 74 380Z", "#282c40", 2.2)


def hat(pen: Pen) -> None:
    safe = pen.shape("M122 110L116 22Q116 12 128 12L272 10Q284 10 284 20L280 108Z", IRON, 4, 22)
    pen.feather(safe, 20, 100, 22, 6)
    pen.shape(box(152, 20, 120, 74, 8), "#55785f", 2.6, 5)
    pen.line(box(159, 27, 106, 60, 6), 2, GOLD, "none")
    pen.shape(box(145, 30, 13, 18) + box(145, 66, 13, 18), BRASS, 2.2, 3)
    pen.shape(oval(202, 57, 24), "#ccd0d6", 2.8, 4)
    for turn in range(0, 360, 30):
        with pen.at(202, 57, turn):
            pen.line("M0-22L0-16", 2, taper="none")
    pen.shape(oval(202, 57, 10), "#453844", 2)
    pen.shape(pen.stroke("M246 46L252 74", 8).union(pen.area(oval(246, 46, 8))), GOLD, 2.2, 3)
    pen.shape("M84 106Q100 96 122 100Q200 92 280 98Q304 94 318 104C314 122 294 128 274 124"
              "C230 112 172 112 128 128C106 132 88 124 84 106Z", IRON, 3.8, 7)
    pen.dots([(104, 112), (136, 110), (168, 105), (200, 104), (232, 104), (264, 108), (298, 110)],
             3, GOLD)


def piggy(pen: Pen) -> None:
    with pen.at(342, 314), palm(pen, Arm("#d8d2c8", SUIT, WHITE)):
        pen.shape("M-32-22L-30 2-14 2-10-18ZM10-18L14 2 30 2 32-22Z", darker(PINK), 2.6)
        pen.shape(oval(2, -112, 15), GOLD, 2.4, 4, "#c88a22")
        pen.fill(star(3, -113, 9, 4), WHITE)
        pen.shape("M-42-74C-50-92-48-106-42-110Q-24-106-16-92ZM42-74C50-92 48-106 42-110Q26-106 18"
                  "-92Z", PINK, 2.8, 6)
        pig = pen.shape(oval(0, -54, 50, 44), PINK, 3.4, 11)
        pen.line("M-14-93Q2-98 18-93", 5, taper="none")
        pen.shape(oval(-15, -70, 10, 11) + oval(17, -70, 10, 11), WHITE, 2)
        pen.dots([(-19, -70), (13, -70)], 3.6)
        pen.line("M-28-80L-8-88M30-80L10-88", 3.4)
        pen.shape(oval(2, -50, 17, 12), "#e87c88", 2.4, 3)
        pen.fill(oval(-4, -50, 3, 5) + oval(8, -50, 3, 5), INK)
        pen.line("M38-72Q45-62 44-52", 4.5, WHITE, clip=pig)
        for x, y, turn in ((-44, -42, 46), (44, -42, -46), (-31, -31, 32), (31, -31, -32),
                           (-15, -24, 14), (15, -24, -14)):
            with pen.at(x, y, turn):
                pen.shape(box(-10, -6, 20, 12, 6), "#a3a7ad", 2)
                pen.line("M-5 0L5 0", 3, taper="none")
    pen.shape(box(328, 286, 28, 25, 5), GOLD, 2.6, 5, "#c88a22")
    pen.fill(oval(343, 295, 4) + "M342 299L339 306 347 306 344 299Z", INK)
    pen.shape("M300 178Q314 186 310 194Q300 198 300 178ZM382 174Q384 194 374 192Q368 184 382 174Z",
              "#cfe6f8", 1.8)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    hat(pen)
    piggy(pen)
