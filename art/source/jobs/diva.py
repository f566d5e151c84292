"""The diva has reached the high note, and that was the last good glass in town."""

from kit import WHITE, Pen, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, pinch

GOLD, DULL, GOWN, BOA, STEEL = "#ffc93c", "#c88a22", "#a01f44", "#f4a0c0", "#ccd0d6"


def gown(pen: Pen) -> None:
    body = coat(pen, GOWN)
    bodice = pen.shape("M150 294C172 322 232 322 254 294L272 410 136 410Z", GOLD, 2.6, 9, DULL)
    scales = "".join(f"M{x + y % 28 / 2} {y}Q{x + y % 28 / 2 + 7} {y + 16} {x + y % 28 / 2 + 14} "
                     f"{y}" for x in range(130, 280, 14) for y in range(350, 410, 14))
    pen.line(scales, 2, "#8a5632", clip=bodice.intersection(body))
    for x, y in ((158, 306), (167, 316), (179, 324), (192, 328), (218, 328), (231, 323),
                 (241, 314), (249, 304)):
        pen.shape(oval(x, y, 6.5), WHITE, 1.8, 2)
    pen.shape("M205 322L219 340 205 360 191 340Z", "#e0384c", 2.4, 5)
    for x, y in ((272, 384), (280, 350), (282, 316), (132, 394), (112, 368), (82, 346), (96, 320),
                 (126, 308)):
        with pen.at(x, y, x * 7):
            pen.shape("M-24-6Q-30-22-12-20Q-6-34 6-22Q24-28 22-10Q34 0 20 10Q22 28 4 22Q-10 32-14"
                      " 16Q-32 12-24-6Z", BOA, 2.4, 6, "#cc6494")
            pen.line("M-10-8Q0-12 6-4M-4 10Q6 10 12 2", 2.2, "#a84070")


def helmet(pen: Pen) -> None:
    """Straight from the last act, wings and all."""
    for x, mirror in ((0, False), (402, True)):
        with pen.at(x, 0, mirror=mirror):
            pen.shape("M130 108C100 118 80 106 74 94L88 94C68 88 58 74 58 62L76 68C58 52 56 34 60"
                      " 10C78 34 122 40 136 72Z", WHITE, 3.2, 7)
            pen.line("M76 68Q94 80 114 82M88 94Q102 98 116 95M72 38Q90 60 118 68", 2.6)
    pen.shape("M192 36L201 4 210 36Z", GOLD, 2.4, 4, DULL)
    dome = pen.shape("M120 108C114 62 150 40 201 28C252 40 288 62 282 106Z", STEEL, 4, 20)
    pen.feather(dome, 56, 92, 24, 8)
    pen.line("M232 46Q262 58 268 82", 7, WHITE)
    pen.shape("M196 30L207 30 216 92 192 92Z", GOLD, 2.2, 5, DULL)
    pen.shape("M114 98Q170 92 204 70Q236 90 288 95L286 125Q200 106 117 130Z", GOLD, 3.4, 7, DULL)
    pen.shape("M204 82L216 96 204 110 192 96Z", "#e0384c", 2, 4)
    pen.shape(oval(134, 112, 5) + oval(162, 106, 5.5) + oval(244, 103, 5.5) + oval(270, 108, 5),
              WHITE, 1.6)


def note(pen: Pen, x: float, y: float, turn: float) -> None:
    with pen.at(x, y, turn):
        pen.shape(oval(-6, 0, 9, 7) + "M-1 0L-1-34Q8-28 16-20Q18-12 12-8Q12-18 3-20L3 0Z", GOLD, 2)


def glass(pen: Pen) -> None:
    crystal, wine = "#dcecf4", "#f0c050"
    with pen.at(326, 322, 4, 0.9), pinch(pen, Arm("#ece0f4", "#ece0f4")):
        pen.shape("M-4-76L4-76 3 30Q10 38 24 42L-24 42Q-10 38-3 30Z", crystal, 2.4)
    with pen.at(334, 260, 5):
        bowl = pen.area("M-30-104L30-104C52-50 34-6 0-2C-34-6-52-50-30-104Z")
        upper = pen.area("M-60-120L60-120 60-70 26-58 18-76 4-48-8-68-20-50-60-72Z")
        pen.line("M-8-52Q-14-76-30-80M8-52Q22-78 42-72M0-52L2-84", 11, wine, "head")
        pen.shape(bowl.difference(upper), crystal, 2.8)
        pen.fill("M-44-42Q0-30 44-44L44 0-44 0Z", wine, bowl.buffer(-3))
        pen.dots([(-14, -24), (8, -16), (16, -28)], 2.6, WHITE)
        pen.line("M4-48L8-34-2-26 2-14", 2.6, taper="tail")
        for x, y, turn, shard in (
                (-26, -98, -18, "M-12 14Q-14-8-6-22L14-22 4-4 12 10 2 26Z"),
                (32, -102, 22, "M-14-22L8-22Q16-4 16 14L2 24-4 4-12 10Z"),
                (2, -112, 6, "M-8-14L10-14 0 18Z"), (50, -52, 50, "M-6-10L8-8 0 12Z")):
            with pen.at(x, y, turn):
                pen.shape(shard, crystal, 2.2, 4, "#a8c4dc")
    note(pen, 378, 274, 14)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    gown(pen)
    helmet(pen)
    glass(pen)
