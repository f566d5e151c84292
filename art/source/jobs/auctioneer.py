"""The auctioneer's hammer is coming down, and everything has a lot tag: hat, coat and hammer."""

from kit import BRASS, PAPER, WHITE, Pen, box, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

STRAW, WOOD, STRIPE = "#ecc96c", "#9a5630", "#c23c3c"


def tag(pen: Pen, x: float, y: float, turn: float) -> None:
    """A lot tag whose string is tied at (x, y)."""
    with pen.at(x, y, turn):
        pen.shape("M-7 16L7 16 15 26 15 56-15 56-15 26Z", WHITE, 2.4, 4)
        pen.line("M0 0Q-5 12 0 24", 2.4, taper="none")
        pen.dots([(0, 24)], 3)
        pen.fill(star(1, 42, 11, 8, 9), STRIPE)


def clothes(pen: Pen) -> None:
    body = coat(pen, PAPER)
    pen.line("".join(f"M{200 + (x - 200) * 0.8} 290Q{x} 350 {x} 410" for x in range(56, 360, 29)),
             13, STRIPE, "none", body, 0.88)
    pen.shape("M152 296C172 322 232 322 252 296L232 410 180 410Z", WHITE, 2.4, 8)
    pen.shape("M150 292L126 312 140 330 130 342 184 410 198 410Q160 350 150 292Z"
              "M254 292L278 312 266 330 276 342 228 410 212 410Q248 350 254 292Z", "#2f4470", 2.8)
    pen.shape("M205 326C186 312 168 310 166 320Q160 338 168 352C182 352 194 342 205 336"
              "C218 344 230 352 242 350Q250 334 244 318C236 310 220 316 205 326Z", "#3f8a56",
              2.6, 5)
    pen.shape(box(198, 322, 15, 18, 5), "#3f8a56", 2.2)
    pen.dots([(176, 324), (178, 341), (189, 331), (224, 331), (236, 323), (235, 341)], 2.8, WHITE)
    tag(pen, 98, 316, 14)


def hat(pen: Pen) -> None:
    with pen.at(200, 100, -4):
        crown = pen.shape("M-80 8L-78-56Q0-70 80-54L82 8Z", STRAW, 4, 18)
        pen.line("M-78-54Q0-40 80-52", 2.8)
        for y in (-42, -34):
            pen.hatch((-66, y), (68, y + 2), 14, (5, 5), 1.8, "#9a6a28")
        pen.shape("M-82-26Q0-16 84-26L84 8-82 8Z", "#2f4470", 2.2, 12, clip=crown)
        pen.line("M-82-14Q0-4 84-14", 7, STRIPE, "none", crown)
        pen.shape("M-126 10C-120-4-92-2-80-2Q0 6 82-2C100-2 126 2 128 16C124 30 96 30 76 29"
                  "Q0 14-74 23C-100 24-124 22-126 10Z", STRAW, 3.6, 6)
        pen.hatch((-108, 8), (112, 14), 22, (4, 6), 1.8, "#9a6a28")
    tag(pen, 90, 104, 72)


def hammer(pen: Pen) -> None:
    pen.line("M312 150Q346 132 386 156M322 164Q348 152 378 170", 4.5, WHITE)
    with pen.at(330, 340, 6), fist(pen, Arm(WHITE, STRIPE)):
        pen.shape("M-6-104L6-104Q12-70 7-50L12-44 7 30-7 30-12-44-7-50Q-12-70-6-104Z", WOOD, 3, 5)
        pen.shape("M-36-150Q0-160 36-150L36-104Q0-94-36-104Z", WOOD, 3.4, 9)
        pen.shape(box(-48, -158, 17, 62, 7) + box(31, -158, 17, 62, 7), "#b8703c", 3, 5)
        pen.shape("M-10-156L10-156 10-98-10-98Z", BRASS, 2.2, 4)
        pen.line("M14-146L28-144M41-150L42-126M3-150L4-128", 3.6, PAPER)
        pen.line("M-28-126Q-20-120-13-124M14-116L27-119", 2)
    tag(pen, 342, 256, -42)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    hat(pen)
    hammer(pen)
