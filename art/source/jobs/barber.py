"""The barber's razor is so keen that the top of the boater has only just noticed."""

from kit import DUSK, WHITE, Pen
from kit.bust import SHOULDERS, hat_shadow

from .hands import Arm, fist
from .notions import IRON, LINEN, STEEL, bow_tie, buttons, shirt_collar, sparkle

STRAW = "#ecc870"
POLE_RED = "#d5402a"
POLE_BLUE = "#3f62a0"


def tunic(pen: Pen) -> None:
    cloth = pen.shape(SHOULDERS, WHITE, 4.2, 20, LINEN)
    pen.feather(cloth, 334, 404, 26)
    vest = pen.shape("M112 311L150 296Q170 350 205 384Q238 350 254 296L290 310Q276 360 286 410"
                     "L118 410Q128 360 112 311Z", WHITE, 3)
    for i in range(9):
        pen.line(f"M{60 + i * 32} 290L{130 + i * 32} 420", 13, (POLE_RED, POLE_BLUE)[i % 2],
                 "none", vest)
    pen.line("M205 384L205 404", 3, taper="none")
    pen.shape(pen.stroke("M50 372Q80 372 116 388", 10), POLE_RED, 2, clip=cloth)
    shirt_collar(pen)
    bow_tie(pen, DUSK)


def boater(pen: Pen) -> None:
    with pen.at(184, 30, -9):
        lid = pen.shape("M-74 10L-73-10C-50-24 50-24 73-10L74 10Q0 24-74 10Z", STRAW, 3.4, 10)
        pen.line("M-73-9Q0 4 73-9M-50-12Q0-4 50-12", 2)
        pen.hatch((-64, 0), (62, 0), 15, (3, 12), 1.6)
        pen.feather(lid, -6, 10, 14, 0)
    crown = pen.shape("M123 108L123 60Q200 40 278 52L278 108Z", STRAW, 3.8, 18)
    pen.fill("M125 61Q200 42 276 53Q210 72 125 61Z", "#6e4a34")
    pen.line("M123 61Q210 74 278 53", 2.8)
    pen.line("M123 90Q200 94 278 86", 26, POLE_BLUE, "none", crown)
    pen.line("M123 90Q200 94 278 86", 15, WHITE, "none", crown)
    pen.line("M123 90Q200 94 278 86", 8, POLE_RED, "none", crown)
    pen.shape("M70 110Q94 100 123 102Q200 110 278 100Q310 98 334 106L332 117Q304 124 274 122"
              "Q200 116 128 127Q94 128 70 120Z", STRAW, 3.6, 6)
    pen.hatch((82, 109), (318, 105), 26, (4, 10), 1.6)
    pen.line("M270 38L318 28M278 46L306 42", 3.4, WHITE)


def razor(pen: Pen) -> None:
    with pen.at(336, 346, 2), fist(pen, Arm("#9cc0dc", WHITE)):
        pen.shape("M-8 26C-16-10-12-50-4-76L12-74C6-44 6-10 10 26Z", "#7a2f3c", 3, 5)
        with pen.at(4, -68, 7):
            pen.shape("M-2 8Q14 12 20 26Q24 6 12-6L14-128Q14-140 2-140L-32-138Q-26-130-33-122"
                      "L-32-36Q-30-24-8-22Z", STEEL, 3.2)
            pen.fill("M-33-122L-32-36Q-30-26-20-24L-20-139-32-138Q-26-130-33-122Z", WHITE)
            pen.fill("M3-139Q14-140 14-128L12-10 3-16Z", IRON)
            pen.line("M-18-70L2-96M-18-56L2-80", 4.4, WHITE)
            buttons(pen, [(2, 0)], 4)
            pen.shape("M-34-60C-50-58-52-40-40-38C-44-22-26-18-22-30C-6-24 0-42-10-48"
                      "C-8-64-28-70-34-60Z", WHITE, 2.2, 5, "#bfd4e8")
            sparkle(pen, -26, -132, 19)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    tunic(pen)
    boater(pen)
    razor(pen)
