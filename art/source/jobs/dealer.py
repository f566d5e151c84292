"""The dealer springs the deck from hand to hand. Every card is an ace."""

from kit import BRASS, INK, RUST, WHITE, Pen, box
from kit.bust import coat, hat_shadow

from .hands import Arm, hang, palm
from .notions import HEART, LINEN, SPADE, shirt_collar

SHADE = "#3fa060"
VEST = "#38303c"
ARM = Arm(WHITE, "#e8b4a8")


def waistcoat(pen: Pen) -> None:
    shirt = coat(pen, ARM.sleeve)
    pen.line("M60 410Q62 356 82 322M80 410Q80 352 100 312M102 410Q100 350 120 304", 4, RUST,
             "none", shirt, 0.6)
    pen.shape("M120 308L152 296 205 392 252 296 286 309Q272 360 282 410L124 410Q134 360 120 308Z",
              VEST, 3)
    shirt_collar(pen)
    pen.line("M202 328L196 370M208 328L214 370", 3, taper="none")
    pen.shape("M205 316L216 330 205 344 194 330Z", "#d5402a", 2.4)


def eyeshade(pen: Pen) -> None:
    cap = pen.shape("M121 112C116 66 150 42 200 42C250 42 284 66 280 110Z", WHITE, 4, 16, LINEN)
    pen.fill("M200 42Q150 60 146 110L174 110Q174 64 200 42Q212 66 206 110L240 110Q240 62 200 42"
             "Q268 60 270 110L290 110 280 50Z", "#c8342f", cap)
    pen.fill("M200 42Q150 60 146 110L110 110 130 40Z", VEST, cap)
    pen.fill("M200 42Q174 64 174 110L206 110Q212 66 200 42Z", VEST, cap)
    for i, colour in enumerate(("#3f62a0", WHITE, "#c8342f")):
        with pen.at(198 + i % 2 * 6, 36 - i * 10, i * 4 - 3):
            pen.shape(box(-22, -1, 44, 9), colour, 2.2)
            pen.line("M-12-1L-12 8M2-1L2 8M15-1L15 8", 4, BRASS, "none")
    pen.shape("M119 88Q200 72 281 86L282 104 119 112Z", "#8a5632", 2.6, 5)
    visor = pen.shape("M122 102Q200 78 282 94Q318 102 334 128C280 112 190 108 100 134"
                      "Q106 112 122 102Z",
                      SHADE, 3.4, 6)
    pen.line("M232 86L248 118M252 88L266 118", 8, "#a8e8a0", "none", visor, 0.7)
    pen.fill("M132 128Q200 112 273 122L274 134C220 124 160 130 130 148Z", SHADE, opacity=0.25)


def cascade(pen: Pen) -> None:
    with pen.at(140, 366, 32, 0.85, mirror=True), palm(pen, ARM):
        pen.shape(box(-30, -14, 54, 16), WHITE, 2.4)
        pen.line("M-28-9L22-9M-28-4L22-4", 1.4, taper="none")
    flight = ((186, 362, -100), (220, 364, -88), (254, 358, -72), (284, 340, -56),
              (308, 314, -40), (324, 282, -24), (332, 248, -10))
    for i, (x, y, turn) in enumerate(flight):
        with pen.at(x, y, turn + 90 - i * 11):
            pen.shape(box(-20, -28, 40, 56, 4), WHITE, 2.4, 4, LINEN)
            with pen.at(-3, 3, scale=1.15):
                pen.fill(HEART if i % 2 else SPADE, "#c8342f" if i % 2 else INK)
    with pen.at(342, 196, 0, 0.95), hang(pen, ARM):
        pen.shape(box(-26, -10, 48, 44, 4), "#3f62a0", 2.6)
        pen.line(box(-21, -4, 38, 33), 2, WHITE, "none")


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    waistcoat(pen)
    eyeshade(pen)
    cascade(pen)
