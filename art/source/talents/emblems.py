"""The leaders' talents, two each."""

from collections.abc import Iterator

from kit import INK, PAPER, WHITE, Pen, box, oval, star
from kit.forms import plaque, rim, wire
from pieces.parts import GOLD, STEEL, coin, dollar, pip
from tech.parts import RED, stetson

from .parts import medal

CARD_SHADE, SNAKE, SKIN, PINK = "#dcc8a0", "#9bcb4c", "#e8b080", "#f49ab0"


def glint(pen: Pen, x: float, y: float, size: float = 11) -> None:
    pen.fill(star(x, y, size, size / 4, 4), WHITE)


def halo(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.shape(rim(pen, oval(x, y, radius, radius * 0.38), 6), "#ffe680", 2)


def second_opinion(pen: Pen) -> None:
    """One stethoscope, and two patients."""
    for x, turn, colour in ((59, -9, "#e0763c"), (141, 9, "#8cbc64")):
        with pen.at(x, 131, turn):
            pen.shape(box(-27, 24, 13, 11) + box(14, 24, 13, 11), STEEL, 2)
            body = pen.shape(box(-32, -30, 64, 58, 8), colour, 3, 7)
            pen.fill(rim(pen, body, 1.8, 6), INK)
            pen.shape(box(-35, -17, 9, 10) + box(-35, 6, 9, 10), GOLD, 1.6)
    pen.shape(wire(pen, "M100 72L100 82C96 98 58 76 59 126M100 82C104 98 142 76 141 126", 8),
              RED, 2.4, 3)
    pen.shape(wire(pen, "M88 27C62 18 66 70 100 72C134 70 138 18 112 27", 7), "#e4e8f4", 2.4, 3)
    pen.shape(oval(88, 27, 7) + oval(112, 27, 7) + box(93, 68, 14, 14), GOLD, 2, 3)
    for x in (59, 141):
        pen.shape(oval(x, 132, 16), WHITE, 2.6, 4, STEEL)
        pen.shape(oval(x, 132, 7), STEEL, 1.8)
    pen.line("M46 84L38 72M36 92L25 86M154 84L162 72M164 92L175 86", 5, WHITE)


def snake_oil(pen: Pen) -> None:
    """The ingredient changes the label himself."""
    with pen.at(88, 104, -10):
        pen.shape(wire(pen, "M-30 50C-62 48-60 18-30 22", 15), SNAKE, 2.6, 5)
        pen.shape(box(-11, -84, 22, 20), "#d8a868", 2.4, 5)
        glass = pen.shape("M-13-66L13-66 13-46Q36-40 36-20L36 52Q36 62 26 62L-26 62Q-36 62-36 52"
                          "L-36-20Q-36-40-13-46Z", "#f09a30", 3, 9)
        pen.fill("M-40-70L40-70 40-32Q16-24 0-31Q-20-37-40-28Z", "#cfe4ff", glass)
        pen.shape(box(-17, -70, 34, 9, 4), "#cfe4ff", 2.2)
        pen.shape(box(-26, -18, 50, 48), "#3a3448", 1.8)
        pen.shape("M-26-18L8-18 24 2 24 30-26 30Z", WHITE, 1.8)
        pen.fill(star(-5, 9, 18, 8), RED)
        pen.shape("M8-18Q2-6 4 6Q14 6 24 2Z", CARD_SHADE, 1.8)
        coil = pen.shape(wire(pen, "M-38 50C0 62 62 56 60 20C58-4 50-20 58-40", 17), SNAKE, 2.8, 5)
        pen.line("M-16 42L-18 66M8 44L10 66M30 38L42 58M48 22L72 26M44-2L68-6", 6, "#3f7a34",
                 "none", coil)
        pen.line("M40-36L28-26 20-28M28-26L27-18", 3.4, RED, "none")
        pen.shape("M74-46C74-68 44-66 32-48C26-34 50-28 64-31Q74-35 74-46Z", SNAKE, 2.8, 5)
        pen.line("M34-40Q50-34 62-43", 2.6)
        pen.shape(oval(56, -56, 9), WHITE, 2)
        pen.fill(oval(53, -55, 2.6, 6), INK)


def lucky_nothing(pen: Pen) -> None:
    """One stroke of lipstick makes a six of a nought."""
    with pen.at(88, 100, -10):
        pen.shape(box(-48, -68, 96, 134, 9), WHITE, 3, 6, CARD_SHADE)
        pen.fill(pip(pen, "heart", -34, -52, 17) | pip(pen, "heart", 35, 52, 16, 180), RED)
        pen.fill(rim(pen, oval(0, 20, 28, 31), 13), INK)
        pen.line("M-22 20C-26-20-8-46 24-46", 14, "#e02848", "none")
        pen.line("M-20-12Q-12-36 8-42", 2.6, PINK)
    with pen.at(110, 50, -36):
        pen.shape("M-10 34L-10 0Q0-6 10 14L10 34Z", "#e02848", 2.4, 5)
        pen.shape(box(-13, 32, 26, 22), "#fbe49a", 2.4, 5)
        pen.shape(box(-16, 52, 32, 42, 4), GOLD, 2.6, 8)
        pen.line("M-16 62L16 62M-16 84L16 84", 2, taper="none")
        pen.line("M9 56L9 92", 4, WHITE)
    glint(pen, 148, 50, 14)


def sore_loser(pen: Pen) -> None:
    """She points the finger, and aces pour from her sleeve."""
    for x, y, turn in ((52, 66, -32), (76, 54, -6), (68, 144, 20)):
        with pen.at(x, y, turn):
            pen.shape(box(-18, -26, 36, 52, 5), WHITE, 2.4, 4, CARD_SHADE)
            pen.fill(pip(pen, "heart", 0, -3 if y < 100 else 4, 22), RED)
    with pen.at(96, 104, -10):
        pen.shape("M-76-22L-36-20-36 24-72 30Q-82 4-76-22Z", "#4a2848", 3, 7)
        pen.shape("M-40-16Q-22-34 2-27L78-27C92-27 92-7 78-7L24-7 20 32Q-16 42-40 20Z", WHITE, 3, 6,
                  PINK)
        for y, reach in ((21, 24), (8, 30), (-6, 35)):
            pen.shape(box(0, y, reach, 15, 7), WHITE, 2.4, 3, PINK)
        pen.shape("M-22-14Q0-18 16-2C20 8 8 12 0 4Q-8 2-16 4", WHITE, 2.2, 3, PINK)
        pen.shape("".join(oval(-42, y, 9) for y in range(-22, 32, 12)), PINK, 2.2, 4)
        pen.shape(box(40, -29, 8, 24), GOLD, 1.6)
        pen.shape(pip(pen, "heart", 44, -35, 18), RED, 1.8)
    pen.line("M142 46L146 28M158 52L170 40M156 102L168 114", 6, GOLD)
    with pen.at(136, 142):
        pen.shape("M0-20Q16 2 12 9Q0 24-12 9Q-16 2 0-20Z", "#9cd0ff", 2.2, 4)


def back_door(pen: Pen) -> None:
    """It opens just far enough for a contract."""
    pen.shape("M44 162L44 66C44 14 136 14 136 66L136 162Z", PAPER, 3, 5)
    pen.shape("M54 162L54 68C54 28 126 28 126 68L126 162Z", "#241830", 2)
    door = pen.shape("M54 160L54 68Q58 38 90 28L90 172Z", "#a8482c", 3, 7)
    pen.line("M66 30L66 170M78 26L78 172", 1.8, clip=door, taper="none")
    pen.shape("M50 72L76 64 76 72 50 79ZM50 132L76 136 76 144 50 139Z", "#3a3448", 1.2)
    pen.shape(oval(82, 106, 6), GOLD, 1.8)
    pen.fill("M96 58L108 62Q102 72 96 66ZM112 62L123 58 123 66Q116 72 112 62Z", WHITE)
    with pen.at(138, 118, 10):
        pen.shape("M-28-32L30-32 30 34Q30 44 20 44L-36 44Q-28 42-28 32Z", WHITE, 2.6, 5, CARD_SHADE)
        pen.shape(box(-32, -40, 68, 13, 6), PAPER, 2.4, 3)
        pen.line("M-14-16L20-16M-14-6L20-6M-14 4L8 4", 3, taper="none")
        pen.line("M-20 20L-8 34M-8 20L-20 34", 4)
        pen.shape(pip(pen, "diamond", 13, 26, 28), RED, 2, 3)
        for y in (-16, -5, 6):
            pen.shape(box(-44, y, 24, 11, 5.5), GOLD, 2)


def inside_man(pen: Pen) -> None:
    """The new hire's eye is at the keyhole already, and he has kept his hat on."""
    plate = pen.shape(plaque(50, 48, 100, 118, 13), "#e4e8f4", 3, 6, "#9a98b0")
    pen.fill(rim(pen, plate, 1.8, 4), INK)
    pen.shape(oval(100, 94, 34) + "M89 114L111 114 124 154 76 154Z", "#241830", 2.4)
    eye = pen.fill("M71 96Q100 66 129 94Q102 122 71 96Z", WHITE)
    pen.fill(oval(108, 95, 14), "#d08820", eye)
    pen.fill(oval(109, 95, 7.5), INK, eye)
    pen.fill("M68 70L132 70 132 87 68 91Z", SKIN, eye)
    pen.line("M74 91L126 87", 3)
    glint(pen, 114, 94, 6)
    for x in (65, 135):
        pen.shape(oval(x, 140, 5), GOLD, 1.4)
        pen.line(f"M{x - 4} 143L{x + 4} 137", 1.6, taper="none")
    with pen.at(100, 53, -8, 1.1):
        stetson(pen, "#a8482c")


def collection_plate(pen: Pen) -> None:
    """Giving is voluntary, until the fuse burns down."""
    with pen.at(126, 84, 22):
        pen.line("M0-34Q-2-46 8-50", 3.6, PAPER, "none")
        pen.shape(box(-12, -36, 24, 76, 4), RED, 2.6, 7)
        pen.shape(box(-12, -20, 24, 9, 1), PAPER, 1.6)
        pen.shape(star(12, -54, 16, 7, 7), "#ffe680", 1.8)
    pen.shape("M70 164Q90 158 90 142L110 142Q110 158 130 164Z", STEEL, 2.6, 5)
    pen.shape(oval(100, 116, 78, 16), "#7a2848", 3)
    for x, y, radius in ((50, 108, 17), (148, 110, 16), (118, 108, 18), (82, 96, 27)):
        pen.shape(oval(x, y, radius), GOLD, 2.4)
        coin(pen, x, y, radius)
        dollar(pen, x, y, radius * 1.05, "#7a4a1c")
    pen.shape("M22 116Q100 138 178 116Q164 152 100 152Q36 152 22 116Z", "#e4e8f4", 3, 8, STEEL)
    pen.line("M36 128Q100 148 164 128", 2)
    with pen.at(78, 48, -12):
        halo(pen, 0, 0, 31)


def benefit_of_clergy(pen: Pen) -> None:
    """The bars have given way to a higher authority."""
    pen.shape(wire(pen, "M62 44C20 80 20 120 62 156M138 44C180 80 180 120 138 156"
                   "M84 40C40 80 40 120 84 160M116 40C160 80 160 120 116 160", 7), STEEL, 2, 3)
    for mirror in (False, True):
        with pen.at(100, 88, mirror=mirror):
            pen.shape("M14-4C30-8 44-30 74-34Q78-18 64-12Q74-6 56 4Q62 14 42 16Q38 28 12 16Z",
                      WHITE, 2.6, 4, "#c8d0e8")
            pen.line("M64-12L46-6M56 4L38 4M42 16L28 10", 2)
    key = (wire(pen, "M100 100L100 156", 14) | pip(pen, "club", 100, 82, 58) |
           pen.area("M100 128L128 128 128 138 119 138 119 146 128 146 128 157 100 157Z"))
    pen.shape(key - pen.area(oval(100, 81, 8)), GOLD, 3, 5)
    pen.shape(box(88, 110, 24, 8, 4), GOLD, 2)
    pen.line("M102 59Q110 61 111 68M116 79Q124 82 123 90", 3, WHITE)
    halo(pen, 100, 34, 30)


def drawings() -> Iterator[tuple[str, Pen]]:
    for leader, emblems in (("vesper", (second_opinion, snake_oil)),
                            ("calloway", (lucky_nothing, sore_loser)),
                            ("ortega", (back_door, inside_man)),
                            ("juniper", (collection_plate, benefit_of_clergy))):
        for emblem in emblems:
            yield medal(emblem, leader)
