"""What hangs in the sky or drifts across it."""

import random
from collections.abc import Iterator

from kit import DUSK, TEAL, WHITE, Pen, oval, star
from pieces.parts import glow

CLOUDS = (
    "M8 58Q22 46 46 48Q46 30 70 32Q78 8 108 14Q130 0 150 22Q176 14 184 36Q210 32 216 48"
    "Q240 48 254 58Q190 66 130 62Q60 67 8 58Z",
    "M6 50Q30 40 56 42Q66 26 90 32Q106 22 122 38Q146 36 152 44Q162 22 186 28Q206 22 216 42"
    "Q240 42 254 52Q200 58 160 54Q190 60 204 64Q130 68 90 62Q110 58 116 55Q50 58 6 50Z",
    "M30 56Q44 46 66 47Q64 24 92 24Q106 8 128 22Q152 20 156 42Q196 40 230 54Q130 66 30 56Z",
)
WINGS = ("M18 13Q12 1 1 3Q10 5 16 16L18 18 20 16Q26 5 35 3Q24 1 18 13Z",
         "M18 8Q8 3 1 16Q9 9 16 12L18 14 20 12Q27 9 35 16Q28 3 18 8Z")


def sun() -> Pen:
    pen = Pen(200, 200)
    glow(pen, 100, 100, 100, "#ffd777", 1)
    pen.fill(star(100, 100, 84, 58, 20), "#ffe49a", opacity=0.4)
    pen.fill(oval(100, 100, 62), "#ffe08a")
    pen.fill(oval(100, 100, 56), "#fff4c8")
    return pen


def moon() -> Pen:
    pen = Pen(120, 120)
    glow(pen, 60, 60, 60, "#dfe4ff", 0.75)
    disc = pen.fill(oval(60, 60, 34), "#cfc8dc")
    pen.fill(oval(67, 55, 34), "#fbf4dc", disc)
    for x, y, radius in ((52, 48, 7), (73, 68, 8.5), (52, 74, 4), (75, 42, 3.6), (85, 55, 2.4)):
        crater = pen.fill(oval(x, y, radius), "#cfc8d0")
        pen.fill(oval(x - 1.4, y + 1.2, radius), "#e6dfd2", crater)
    return pen


def stars() -> Pen:
    """They thin out towards the horizon. The teal one is the Traveler's."""
    pen, chance = Pen(1460, 400), random.Random(11)
    for count, radius, opacity in ((150, 0.8, 0.55), (70, 1.2, 0.8), (26, 1.7, 1)):
        pen.dots([(chance.uniform(3, 1457), chance.triangular(3, 396, 3)) for _ in range(count)],
                 radius, WHITE, opacity)
    for x, y in ((90, 96), (310, 110), (486, 60), (596, 30), (900, 26), (1130, 80), (1424, 24)):
        glow(pen, x, y, 14, WHITE, 0.4)
        pen.fill(star(x, y, 8, 1.9, 4), WHITE)
    pen.line("M984 62L1110 8", 3.4, TEAL, "tail", opacity=0.5)
    glow(pen, 984, 62, 26, TEAL, 0.7)
    pen.fill(star(984, 62, 11, 3, 4), "#d8fffa")
    return pen


def cloud(outline: str) -> Pen:
    pen = Pen(260, 70)
    body = pen.fill(outline, "#e4d4dc")
    with pen.at(6, -8):
        pen.fill(outline, "#fffaf0", body)
    pen.line("M70 46Q82 36 98 44M112 44Q128 34 144 46", 2.4, "#e4d4dc", clip=body)
    return pen


def smoke() -> Pen:
    pen = Pen(48, 48)
    puff = "M10 32Q0 24 10 17Q10 4 23 7Q34 1 38 14Q49 20 41 30Q42 43 28 41Q14 47 10 32Z"
    body = pen.fill(puff, "#d6ccd2")
    with pen.at(4, -4):
        pen.fill(puff, "#fbf6ee", body)
    pen.line("M18 24Q20 15 29 19Q33 25 26 28", 2, "#d6ccd2")
    return pen


def drawings() -> Iterator[tuple[str, Pen]]:
    yield from {"sun": sun(), "moon": moon(), "stars": stars(), "smoke": smoke()}.items()
    for number, outline in enumerate(CLOUDS, 1):
        yield f"cloud-{number}", cloud(outline)
    for number, wings in enumerate(WINGS, 1):
        pen = Pen(36, 20)
        pen.fill(pen.area(wings).buffer(0.4), DUSK)
        yield f"bird-{number}", pen
