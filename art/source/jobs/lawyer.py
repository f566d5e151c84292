"""The lawyer has a fin through the hat, and scales that a bag of money has already settled."""

from kit import BRASS, PAPER, RUST, WHITE, Pen, box, lighter
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import LINEN, STEEL, buttons

SUIT = "#474c60"
SHARK = "#8aa4bc"


def pinstripes(pen: Pen) -> None:
    cloth = coat(pen, SUIT)
    for x in range(58, 350, 15):
        pen.line(f"M{x + 12} 296Q{x} 350 {x} 410", 1.5, PAPER, "none", cloth, 0.5)
    pen.shape("M154 296C176 322 230 322 252 296L214 404 198 404Z", WHITE, 2.4, 7, LINEN)
    pen.shape("M196 320L215 320 211 334 222 380 206 404 190 380 200 334Z", "#b02838", 2.4, 5)
    pen.line("M200 334L211 334M196 358L214 346M194 378L218 362", 2.6, BRASS)
    pen.shape("M150 294L128 326 144 336 118 336 190 410 208 410Q166 356 150 294Z"
              "M254 294L276 324 262 334 286 334 222 410 204 410Q242 356 254 294Z", "#30334a", 2.8)
    pen.shape("M152 284Q170 312 204 316L184 330Q158 322 150 302Z"
              "M252 284Q238 312 206 316L226 330Q250 322 255 302Z", WHITE, 2.4)
    with pen.at(102, 378, -14):
        pen.shape(box(-16, -46, 15, 50) + box(3, -54, 15, 58), PAPER, 2.2, 4)
        pen.line("M-16-24L-1-24M3-30L18-30", 5, RUST, "none")
    pen.shape("M78 378L128 374 128 384 79 388Z", "#30334a", 2)


def homburg(pen: Pen) -> None:
    crown = pen.shape("M122 110C118 84 124 56 144 46Q200 58 256 44C276 54 282 84 279 110Z",
                      SUIT, 4, 20)
    pen.feather(crown, 58, 90, 24, 6)
    pen.shape("M160 56C174 24 206 6 244 6C228 20 226 38 234 56Q196 66 160 56Z", SHARK, 3.4, 9)
    pen.line("M196 26Q210 14 228 11", 3.4, WHITE)
    pen.shape("M150 54L160 46 166 56 176 50 184 59 196 52 204 60 216 51 224 58 238 46 246 54"
              "Q200 74 150 54Z", lighter(SUIT), 2)
    pen.line("M258 56Q268 68 268 82", 5, lighter(SUIT))
    pen.shape("M121 84Q200 76 279 82L279 108 122 108Z", "#b02838", 2.4, 12)
    pen.shape("M88 86C100 80 106 104 126 104C170 98 232 96 276 102C296 102 302 78 314 84"
              "C322 110 300 128 274 124C230 111 172 112 128 127C100 132 80 112 88 86Z",
              SUIT, 3.8, 7)
    pen.line("M96 92Q104 116 130 113C170 102 232 101 276 111Q300 112 309 90", 2.6, STEEL)


def pan(pen: Pen, x: float, y: float) -> None:
    pen.line(f"M{x} {y - 56}L{x - 22} {y}M{x} {y - 56}L{x + 22} {y}", 2.2, taper="none")
    pen.shape(f"M{x - 25} {y}L{x + 25} {y}Q{x + 20} {y + 15} {x} {y + 15}"
              f"Q{x - 20} {y + 15} {x - 25} {y}Z", BRASS, 2.6, 4)


def scales(pen: Pen) -> None:
    with pen.at(336, 356), fist(pen, Arm("#c8c4cc", SUIT, WHITE)):
        pen.shape("M-4-180L4-180 6-60Q14-50 6-42L6 20-6 20-6-42Q-14-50-6-60Z", BRASS, 2.6, 3)
        pen.shape("M0-208Q12-192 0-182Q-12-192 0-208Z", BRASS, 2.2)
        pen.shape(pen.stroke("M-32-200Q-18-178 0-176Q18-172 32-148", 7), "#f0bc48", 2.4)
        buttons(pen, [(0, -176)], 6, RUST)
        with pen.at(-30, -142, scale=0.9):
            pen.shape("M0 0C-14-8-14-22-6-22Q-1-22 0-16Q1-22 6-22C14-22 14-8 0 0Z", "#d5402a", 2)
            pan(pen, 0, 0)
        pan(pen, 32, -88)
        pen.shape("M12-88C2-106 16-118 25-122L18-136 28-132 33-138 38-132 47-135 40-122"
                  "C50-118 62-104 52-88Z", "#d8c088", 2.6, 6)
        pen.line("M23-122L42-122", 4, RUST, "none")
        buttons(pen, [(33, -103)], 8, "#ffc93c")


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    pinstripes(pen)
    homburg(pen)
    scales(pen)
