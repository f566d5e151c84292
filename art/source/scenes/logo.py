"""The game's name in both languages: bevelled brass letters on a shot-up signboard."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont
from shapely import affinity
from shapely.geometry import Polygon
from shapely.ops import transform, unary_union

from kit import BRASS, INK, RUST, TEAL, WHITE, Pen, Shape, box, oval, star
from kit.outlines import polygons
from kit.pen import Point, Stop
from leaders.parts import CLUB, DIAMOND, HEART, SPADE, pip

from .lettering import word
from .parts import rim_light

RYE = Path(__file__).resolve().parents[3] / "fonts/rye.woff"
NOTO_SERIF = Path("/usr/share/fonts/opentype/noto/NotoSerifCJK-Bold.ttc")  # fonts-noto-cjk
SIMPLIFIED = 2  # the face within that collection
GOLD = [(0, "#fff6c8", 1), (0.45, "#ffd35c", 1), (0.55, "#f4ac34", 1), (1, "#e07828", 1)]
IVORY = [(0, "#ffffff", 1), (1, "#f0d8a0", 1)]


def arched(area: Shape, top: float, bottom: float) -> Shape:
    """Lifts the middle of the logo: by `top` at y = 100 and by `bottom` at y = 300."""
    def lift(x: float, y: float) -> Point:
        x, y = np.array(x), np.array(y)
        return x, y - (1 - ((x - 450) / 400)**2) * (top + (bottom - top) * (y - 100) / 200)
    return transform(lift, area)


def without_specks(area: Shape, smallest: float) -> Shape:
    return unary_union([Polygon(p.exterior, [h for h in p.interiors if Polygon(h).area > smallest])
                        for p in polygons(area)])


def emboss(pen: Pen, letters: Shape, paint: Sequence[Stop], depth: int) -> None:
    face = without_specks(letters.buffer(2.2), 60).simplify(0.1)
    block = unary_union([affinity.translate(face, -i * 0.45, i) for i in range(depth + 1)])
    pen.fill(block.buffer(5), INK)
    pen.fill(block, RUST)
    pen.fill(face, INK)
    pen.fill(letters, pen.gradient(paint))
    rim_light(pen, letters, -1.4, 2, "#b86420")
    rim_light(pen, letters, 1.2, -1.6, "#ffffff")


def revolver(pen: Pen) -> None:
    """Pointing right, with the drum on the origin."""
    pen.shape(pen.stroke("M-24 16Q-24 42 0 38Q12 32 8 16M-10 16L-8 30", 4), BRASS, 2)
    pen.shape("M-54-2L-30 16Q-46 30-44 60Q-62 68-80 58Q-78 20-54-2Z", "#f0e0b8", 3, 7)
    pen.shape("M20-16L120-16 122-24 130-24 132-16 132-2 96-2 96 6 20 8Z", "#b4bccc", 3, 5)
    pen.shape("M-56-2L-42-14-54-28-44-30-30-20 28-20 28 18-32 20Z", "#8890a8", 3, 6)
    pen.shape(box(-20, -16, 40, 30, 6), "#c8d0dc", 2.2, 5)
    pen.line("M-8-8L18-8M-8 5L18 5M36-11L118-11", 3.6, "#585c78")


def signboard(pen: Pen) -> None:
    for mirror, x in ((False, 724), (True, 176)):
        with pen.at(x, 92, 20 if mirror else -20, 1.05, mirror):
            revolver(pen)
    board = pen.area("M56 142L170 142Q176 86 236 74Q450-14 664 74Q724 86 730 142L844 142"
                     "Q846 170 878 174L878 316Q846 320 844 350Q660 322 560 338Q520 384 450 386"
                     "Q380 384 340 338Q240 322 56 350Q54 320 22 316L22 174Q54 170 56 142Z")
    pen.shape(board, BRASS, 5, 5)
    rim_light(pen, board, 2, -3, "#ffe9a8")
    wood = pen.shape(board.buffer(-11), "#4c1c28", 2)
    pen.fill(wood, pen.gradient([(0, "#7c2c30", 1), (1, "#341424", 1)]))
    pen.line("".join(f"M0 {y}L900 {y}" for y in range(70, 380, 46)), 2.6, INK, "none", wood, 0.6)
    pen.fill(wood.buffer(-6) - wood.buffer(-7.8), BRASS, opacity=0.7)
    for x, suit, colour in ((392, SPADE, "#5d9be0"), (431, HEART, "#f0505c"),
                            (469, DIAMOND, "#ffd450"), (508, CLUB, "#7cc05c")):
        pip(pen, suit, x, 344 - abs(x - 450) / 7, 14, colour)
    for x, y in ((80, 170), (700, 130)):
        pen.fill(star(x, y, 13, 6, 7), "#d09860")
        pen.dots([(x, y)], 5.5)


def spark(pen: Pen, x: float, y: float) -> None:
    pen.fill(oval(x, y, 34), pen.gradient([(0, TEAL, 0.9), (1, TEAL, 0)], True))
    pen.fill(star(x, y, 28, 5, 4), WHITE)


def english() -> Pen:
    pen, font = Pen(900, 400), TTFont(RYE)
    signboard(pen)
    emboss(pen, arched(word(font, "FRONTIER", (238, 104, 428, 70), 1.02), 44, 26), IVORY, 6)
    emboss(pen, arched(word(font, "SCOUNDRELS", (62, 182, 780, 124), 1), 22, 12), GOLD, 11)
    spark(pen, 836, 192)
    return pen


def chinese() -> Pen:
    pen, font = Pen(900, 400), TTFont(NOTO_SERIF, fontNumber=SIMPLIFIED)
    signboard(pen)
    letters = word(font, "边境狂徒", (104, 148, 700, 164), 1.02).buffer(3, join_style=2)
    emboss(pen, arched(letters, 62, 10), GOLD, 11)
    pen.shape(star(450, 66, 21, 10), "#ffd35c", 2.4, 4)
    for mirror in (False, True):
        with pen.at(450, 66, mirror=mirror):
            pen.line("M30 2Q70-12 100 6Q130 22 160 20", 6, BRASS)
            pen.shape(star(392, 178, 14, 5, 4), "#ffd35c", 1.6)
    spark(pen, 782, 168)
    return pen


def drawings() -> Iterator[tuple[str, Pen]]:
    yield "logo-en", english()
    yield "logo-zh", chinese()
