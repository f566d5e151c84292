"""The mayor is voting again. The ballot box is full, and most of it is in the same writing."""

from kit import WHITE, Pen, box, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, palm

CLOTH, RED, BLUE, GOLD = "#4a3f58", "#c8382f", "#34558f", "#ffc93c"


def rosette(pen: Pen, x: float, y: float, turn: float) -> None:
    with pen.at(x, y, turn):
        pen.shape("M-4 6L-20 44-9 41-3 50 5 10Z", RED, 2)
        pen.shape("M2 8L8 48 15 40 25 42 10 4Z", BLUE, 2)
        pen.shape(star(0, 0, 25, 20, 14), RED, 2.2, 3)
        pen.shape(oval(0, 0, 15), WHITE, 1.4)
        pen.fill(star(0, 0, 12, 5), BLUE)


def clothes(pen: Pen) -> None:
    body = coat(pen, CLOTH)
    pen.shape("M152 296C172 322 232 322 252 296L236 410 176 410Z", WHITE, 2.4, 8)
    pen.shape("M254 292L286 314 270 332 280 344 236 410 222 410Q250 350 254 292Z"
              "M150 292L126 308 176 410 190 410Q156 350 150 292Z", "#2f2838", 2.8)
    sash = "M104 300Q156 376 270 416"
    pen.shape(pen.stroke(sash, 44), RED, 2.8, clip=body)
    pen.line(sash, 27, WHITE, "none", body)
    pen.line(sash, 12, BLUE, "none", body)
    pen.shape("M205 324L182 314 180 336 205 330 228 338 230 314Z", BLUE, 2.4, 3)
    pen.shape(oval(205, 326, 6), GOLD, 1.8)
    rosette(pen, 106, 332, 8)


def hat(pen: Pen) -> None:
    """A grey stovepipe, hung with bunting like a bandstand."""
    crown = pen.shape("M120 110L122 50 134 10Q204-2 270 10L280 50 281 108Z", "#b9b2bc", 4, 22)
    pen.feather(crown, 16, 48, 26, 6)
    pen.line("M135 11Q204 24 269 11", 2.8)
    pen.line("M252 22L260 48", 7, WHITE)
    for x in (146, 254, 200):
        for radius, colour in ((31, RED), (22, WHITE), (13, BLUE)):
            swag = (f"M{x - radius} 52C{x - radius} {52 + radius * 1.75} {x + radius} "
                    f"{52 + radius * 1.75} {x + radius} 52Z")
            pen.shape(swag, colour, 2.2 if colour == RED else 0.6)
        pen.line(f"M{x - 4} 60L{x - 17} 86M{x} 62L{x} 92M{x + 4} 60L{x + 17} 86", 1.8)
    pen.shape(pen.stroke("M114 51Q200 55 286 50", 6), GOLD, 2)
    pen.shape("M72 88C90 84 100 106 126 103C170 96 232 95 276 101C300 103 312 82 330 86"
              "C332 116 300 130 274 124C230 111 172 112 128 128C98 132 72 118 72 88Z",
              "#b9b2bc", 3.8, 8)
    pen.line("M176 104Q230 100 276 109Q306 112 322 94", 3.4, WHITE)


def ballot(pen: Pen, x: float, y: float, turn: float) -> None:
    with pen.at(x, y, turn):
        pen.shape(box(-15, -21, 30, 42, 1), WHITE, 2.2, 4)
        pen.line("M-8-14L9 2M8-15L-7 3", 4.5, RED)


def ballot_box(pen: Pen) -> None:
    for x, y, turn in ((366, 150, 28), (318, 182, -26), (372, 206, 34), (344, 204, 4),
                       (312, 228, -40), (368, 234, 16), (336, 234, -12)):
        ballot(pen, x, y, turn)
    pen.line("M340 146Q334 156 336 168M384 170Q386 178 382 184", 3, WHITE)
    with pen.at(340, 330, -3), palm(pen, Arm(WHITE, CLOTH)):
        chest = pen.shape("M-44-78L44-78Q56-38 44 0L-44 0Q-56-38-44-78Z", "#b0703a", 3.4, 10)
        pen.line("M-50-54Q0-50 52-54M-50-26Q0-22 52-26M20-66L40-68M-34-12L-14-10", 2.2, clip=chest)
        pen.shape("M-51-88L48-96 50-82-50-74Z", "#c98a4c", 2.8, 4)
        pen.shape(oval(2, -40, 22), BLUE, 2.4)
        pen.fill(star(2, -39, 18, 7.5), WHITE)
        pen.shape("M38-52L54-60 56-40 42-36Z", WHITE, 1.8)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    hat(pen)
    ballot_box(pen)
