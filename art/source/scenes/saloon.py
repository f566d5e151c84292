"""The saloon after hours, seen from a seat at the card table. Showdowns and menus go over it."""

import random
from collections.abc import Iterator

from kit import BRASS, INK, Pen, box, lighter, mix, oval, star
from leaders.parts import CLUB, DIAMOND, HEART, SPADE

from .parts import HEIGHT, LAMP, NIGHT, WIDTH, Stage, band, glow, lantern, rim_light

WOOD, DARK_WOOD, GILT, BONE = "#5c3424", "#3a2020", "#94682c", "#b09878"
BOTTLES = ("M-15 0L-15-56Q-14-66-6-70L-6-96 6-96 6-70Q14-66 15-56L15 0Z",
           "M-20 0L-22-52-7-60-7-76 7-76 7-60 22-52 20 0Z",
           "M-14 0Q-36-30-6-52L-6-86 6-86 6-52Q36-30 14 0Z")


def room(pen: Stage) -> None:
    pen.fill(band(-8, 700), "#3c1c28")
    for x in range(0, WIDTH, 96):
        pen.fill(box(x, 0, 7, 700), "#4c2630")
        for y in range(150 + x // 96 % 2 * 50, 680, 100):
            pen.fill(star(x + 52, y, 17, 6, 4), "#502a30")
    pen.fill(band(660, 940), DARK_WOOD)
    for x in range(10, WIDTH, 150):
        pen.shape(box(x, 712, 120, 180), "#442622", 2, 8)
    pen.shape(band(650, 678), WOOD, 4)
    pen.fill(band(930, HEIGHT + 8), "#2c1a1c")
    pen.line("".join(f"M{1280 + i * 110} 930L{1280 + i * 260} 1440" for i in range(-12, 13)),
             4, NIGHT, "none")
    pen.shape(band(-8, 96), DARK_WOOD, 5)
    for x in (250, 770, 1790, 2310):
        pen.shape(f"M{x - 36} 0L{x + 36} 0 {x + 36} 130Q{x} 176 {x - 36} 130Z", WOOD, 4, 14)


def back_bar(pen: Stage) -> None:
    pen.shape("M810 720L810 300 1020 300Q1280 130 1540 300L1750 300 1750 720Z", WOOD, 6, 14)
    mirror = pen.shape("M1060 690L1060 330Q1280 186 1500 330L1500 690Z", "#302c40", 4)
    pen.line("M1080 620L1330 240M1200 700L1490 280", 46, "#3c384c", "none", mirror)
    pen.fill(mirror.buffer(12) - mirror.buffer(4), GILT)
    pen.line("M1420 420L1380 372M1420 420L1482 400M1420 420L1440 490M1420 420L1356 452", 3,
             "#686078")
    pen.dots([(1420, 420)], 7)
    dice = random.Random(2)
    for left in (836, 1534):
        pen.shape(box(left, 326, 190, 370), "#24141c", 3)
        for y in (440, 566, 692):
            for x in range(left + 28, left + 180, 45):
                bottle(pen, x, y, dice)
            pen.shape(box(left - 6, y, 202, 12), WOOD, 2.5)
    pen.shape(box(760, 730, 1040, 220), DARK_WOOD, 5)
    for x in range(790, 1760, 166):
        pen.shape(box(x, 766, 146, 150), "#482824", 2.5, 10)
    rim_light(pen, pen.shape(box(736, 702, 1088, 36, 12), WOOD, 5, 12), 0, -6, "#94603c")


def bottle(pen: Pen, x: float, y: float, dice: random.Random) -> None:
    colour = dice.choice(("#3c5430", "#6c3c1c", "#5c2028", "#38405c", "#7c5824"))
    with pen.at(x, y):
        glass = pen.shape(dice.choice(BOTTLES), colour, 2.2, 7)
        pen.fill(box(-24, -38, 48, 22), "#8c7454", glass)
        pen.line("M8-56L9-8", 3.5, lighter(colour))


def trophy(pen: Stage) -> None:
    for mirror in (False, True):
        with pen.at(520, 262, mirror=mirror):
            pen.shape("M26-26C80-10 130-20 160-76C164 0 90 22 26 4Z", BONE, 3.5, 9)
    with pen.at(520, 262):
        pen.shape("M-34-30Q0-42 34-30L42 14 24 36 16 92 0 82-16 92-24 36-42 14Z", BONE, 3.5, 12)
        pen.fill("M-32 4L-10 16Q-26 34-32 4ZM32 4L10 16Q26 34 32 4ZM0 50L7 76-7 76Z", INK)


def doorway(pen: Stage) -> None:
    pen.shape(box(356, 380, 328, 560), WOOD, 5, 12)
    night = pen.shape(box(386, 410, 268, 530), "#1c2048", 3)
    pen.fill("M386 800L386 560 420 550 430 500 490 496 500 560 654 590 654 800Z", "#14142e", night)
    pen.fill(pen.area(oval(596, 466, 24)) - pen.area(oval(584, 458, 22)), "#b8b8c8")
    for mirror in (False, True):
        with pen.at(520, 0, mirror=mirror):
            leaf = pen.shape("M4 640Q60 640 80 596Q100 570 132 572L132 850Q70 810 4 820Z",
                             "#74482c", 3.5, 8)
            pen.line("".join(f"M4 {y}L132 {y}" for y in range(610, 830, 20)), 6, DARK_WOOD, "none",
                     leaf.buffer(-17))


def piano(pen: Stage) -> None:
    with pen.at(2070, 350, 5):
        pen.shape(box(-140, -100, 280, 190), GILT, 4, 9)
        view = pen.shape(box(-118, -80, 236, 150), "#74403c", 2.5)
        pen.fill(oval(40, 20, 36), "#a8784c", view)
        pen.fill("M-120 80L-120 20-84 6-78-40-30-44-22 14 60 36 80 0 104 0 120 30 120 80Z",
                 "#3c2434", view)
    pen.shape(box(1890, 570, 380, 380), "#301a20", 5, 16)
    for x, width in ((1912, 80), (2006, 148), (2168, 80)):
        pen.shape(box(x, 602, width, 110, 12), "#442428", 2.5, 7)
    pen.shape(box(2030, 622, 100, 96), "#94805c", 2.5, 8)
    pen.hatch((2042, 642), (2042, 700), 6, (80, 0), 2.5)
    pen.shape(box(1876, 552, 408, 24), WOOD, 4, 8)
    pen.shape("M1896 740L2264 740 2290 780 1886 780Z", BONE, 3.5)
    pen.fill("".join(box(1906 + i * 17, 740, 10, 24, 1) for i in range(21) if i % 7 not in (2, 6)),
             INK)
    pen.shape(box(1876, 780, 424, 30), WOOD, 4, 9)
    with pen.at(2180, 550):
        pen.shape("M-70 0Q-84-46-30-48Q0-48 14-36L18-62 32-48 46-48 60-62 62-30Q68 0 40 0L-50 0"
                  "Q-66 40-44 70Q-86 56-70 0Z", "#1c1622", 3)
        pen.line("M22-26L34-23M44-23L56-27", 6, LAMP)


def chair(pen: Pen, x: float, y: float, turn: float) -> None:
    with pen.at(x, y, turn):
        pen.shape("".join(box(left, -130, 15, 220) for left in range(-88, 90, 40)), WOOD, 3, 6)
        rail = pen.shape("M-112-116Q-124-160-90-164Q0-196 90-164Q124-160 112-116Q0-140-112-116Z",
                         WOOD, 4, 10)
        rim_light(pen, rail, 0, -5, "#a06c40")


def table(pen: Stage) -> None:
    pen.shape(oval(1280, 1260, 1160, 440), "#24141a", 6)
    rail = pen.shape(oval(1280, 1220, 1160, 430), "#633822", 6)
    rim_light(pen, rail.buffer(-10), 0, -9, "#a06c40")
    felt = pen.shape(oval(1280, 1222, 1080, 378), "#173c2c", 5)
    rim_light(pen, felt, 0, -20, "#0e281f")
    studs = rail.buffer(-36).exterior
    places = [studs.interpolate(i / 90, normalized=True) for i in range(90)]
    pen.dots([(p.x, p.y) for p in places], 5, BRASS, 0.7)
    glow(pen, 1280, 1170, 1000, 340, "#58a058", 0.5)
    pen.fill(pen.area(oval(1280, 1230, 900, 300)) - pen.area(oval(1280, 1231, 894, 296)),
             BRASS, opacity=0.3)
    for i, suit in enumerate((SPADE, HEART, DIAMOND, CLUB)):
        with pen.zoomed(1130 + i * 100, 890, 0, 0.3, 0.17):
            pen.fill(suit, BRASS, opacity=0.3)


def stakes(pen: Stage) -> None:
    for x, y, count, colour in ((400, 1130, 7, "#34508c"), (476, 1156, 4, "#8c2c2c"),
                                (390, 1196, 2, BONE), (2130, 1124, 5, GILT),
                                (2196, 1170, 3, "#8c2c2c")):
        pen.fill(oval(x - 8, y + 12, 46, 17), NIGHT, opacity=0.4)
        for level in range(count):
            with pen.at(x + level * 7 % 5, y - level * 12):
                edge = pen.shape(oval(0, 9, 34, 13) + box(-34, 0, 68, 9, 1), colour, 2)
                pen.line("M-22 0L-22 24M2 0L2 24M24 0L24 24", 8, BONE, "none", edge)
                pen.shape(oval(0, 0, 34, 13), mix(colour, BONE, 0.25), 1.2)
                pen.line(oval(0, 0, 21, 7), 2, INK, "none", opacity=0.4)
    with pen.at(2030, 1040):
        pen.fill(oval(-8, 4, 44, 14), NIGHT, opacity=0.4)
        glass = pen.shape("M-34-74Q0-86 34-74L28 0Q0 12-28 0Z", "#587068", 3)
        pen.fill("M-40-44Q0-34 40-44L30-8Q0 2-30-8Z", "#a86420", glass)
        pen.line("M-32-73Q0-62 32-73M20-60L16-6", 4, BONE)


def chandelier(pen: Stage) -> None:
    glow(pen, 1280, 250, 700, 440, LAMP, 0.2)
    pen.line("M1280 0L1070 228M1280 0L1490 228M1280 0L1280 200", 6, NIGHT, "none")
    pen.shape(pen.stroke("M1070 232L1490 232M1150 204L1410 262M1410 204L1150 262", 9), WOOD, 2.5)
    wheel = pen.area(oval(1280, 234, 236, 46)) - pen.area(oval(1280, 228, 208, 30))
    rim_light(pen, pen.shape(wheel, WOOD, 4), 0, 5, "#b87838")
    for x, y in ((1070, 190), (1190, 226), (1370, 226), (1490, 190)):
        lantern(pen, x, y, 1.3)
    for x in (300, 1840):
        pen.line(f"M{x} 430L{x} 400", 5, NIGHT, "none")
        lantern(pen, x, 470, 1.2)


def drawings() -> Iterator[tuple[str, Pen]]:
    pen = Stage(WIDTH, HEIGHT)
    for part in (room, back_bar, doorway, trophy, piano):
        part(pen)
    pen.fill(band(-8, 940), pen.gradient([(0, NIGHT, 0.55), (0.4, NIGHT, 0.25), (1, NIGHT, 0.5)]))
    for x, y, turn in ((560, 930, -7), (1280, 850, 0), (2000, 930, 7)):
        chair(pen, x, y, turn)
    for part in (table, stakes, chandelier):
        part(pen)
    yield "saloon", pen
