"""The curator wears a piece of the collection, and the prize fossil still has a gold tooth."""

from kit import BRASS, WHITE, Pen, box, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, palm

MARBLE, VEIN, BONE, ROPE, GOLD = "#ece6dc", "#a8a0b4", "#e8d4a0", "#b0243c", "#ffc93c"


def clothes(pen: Pen) -> None:
    coat(pen, "#4f6a58")
    pen.shape("M152 296C172 322 232 322 252 296L244 410 166 410Z", "#c9b48c", 2.4, 8)
    pen.shape("M152 288C172 320 232 320 252 288L246 318 206 354 158 318Z", WHITE, 2.2, 5)
    pen.shape("M205 326C186 310 172 322 180 336L172 356 190 350 205 332 220 352 238 356 230 336"
              "C238 322 224 310 205 326Z", "#4a2c62", 2.4, 4)
    pen.shape(oval(205, 329, 7, 9), "#e89a3c", 2)
    pen.shape("M150 292L122 310 134 330 124 342 166 410 178 410Q152 350 150 292Z"
              "M254 292L282 310 270 330 280 342 242 410 230 410Q252 350 254 292Z", "#35483e", 2.8)
    rope = pen.stroke("M88 338C120 404 250 412 296 360", 14)
    pen.shape(rope, ROPE, 2.6, 4)
    pen.line("M108 360Q150 388 210 387", 3, "#f08090")
    pen.shape(box(71, 326, 15, 90) + box(66, 322, 25, 9) + oval(78, 308, 15), GOLD, 2.6, 5,
              "#c88a22")
    pen.line("M80 298Q88 300 88 308", 3, WHITE)


def capital(pen: Pen) -> None:
    """The top of an Ionic column."""
    shaft = pen.shape("M121 110L121 50 280 50 280 108Z", MARBLE, 4, 18, VEIN)
    pen.line("".join(f"M{x} 66L{x} 106" for x in range(142, 274, 20)), 7, "#8a8098", clip=shaft)
    pen.shape("M112 106Q200 88 290 102Q296 114 286 124Q200 107 118 130Q106 120 112 106Z", MARBLE,
              3.4, 7, VEIN)
    pen.shape("M108 28L294 26 290 66Q200 74 112 68Z", MARBLE, 3.2, 6, VEIN)
    for x in range(156, 250, 22):
        pen.shape(oval(x, 56, 7, 10), GOLD, 1.8, 3, "#c88a22")
    for x, mirror in ((110, False), (292, True)):
        with pen.at(x, 58, mirror=mirror):
            pen.shape(oval(0, 0, 30), MARBLE, 3.4, 6, VEIN)
            pen.line("M90-20L2-21C-28-20-28 20 0 20C22 18 20-12 0-10C-14-8-12 10 0 8Q8 4 2-1", 3.4,
                     taper="none")
    pen.shape("M98 12L250 10 258 18 270 14 280 20 304 18 300 29 102 31Z", MARBLE, 3.2, 5, VEIN)
    pen.line("M176 11L184 22 176 30 186 42M232 76L224 88 232 96", 2.6, taper="tail")


def fossil(pen: Pen) -> None:
    with pen.at(336, 322), palm(pen, Arm(WHITE, "#4f6a58")):
        pen.shape(box(-5, -50, 10, 40), BRASS, 2.2)
        pen.shape("M-36-18L34-18 42 2-44 2Z", "#54382e", 2.8, 5)
        pen.shape(box(-16, -13, 32, 10, 1), GOLD, 1.4)
    with pen.at(338, 222, -20):
        pen.fill("M-36 0L44-4 34 42-30 36Z", "#3a2030")
        for x, y in ((-6, 38), (8, 42), (22, 46)):
            pen.shape(f"M{x - 6} {y}L{x + 3} {y - 17} {x + 6} {y + 3}Z", WHITE, 1.8)
        pen.shape("M-44 6C-56 34-36 50-14 52L32 62Q44 56 38 47L-14 34Q-26 26-26 8Z", BONE, 3, 6)
        for x, colour in ((-8, WHITE), (6, WHITE), (20, WHITE), (36, GOLD)):
            pen.shape(f"M{x - 7} 4L{x - 1} {30 if colour == GOLD else 21} {x + 7} 2Z", colour, 1.8)
        pen.shape("M-44 14C-54-10-44-44-22-52Q-6-60 4-46C20-40 44-40 52-26Q60-6 50 5Q10 10-18 6"
                  "Q-28 22-44 14Z", BONE, 3.4, 8)
        pen.fill("M-28-38L-4-30Q-4-12-18-12Q-32-18-28-38ZM4-28Q22-26 22-10Q10-6 2-12Z"
                 + oval(42, -21, 5, 7), "#3a2030")
        pen.dots([(-14, -24)], 3, GOLD)
        pen.line("M-34-44Q-16-44 2-34M-40-16L-34-8-38 4", 3)
        pen.line("M14-35Q32-34 42-32", 3.4, WHITE)
    pen.shape(star(386, 238, 11, 3, 4), WHITE, 1.4)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    capital(pen)
    fossil(pen)
