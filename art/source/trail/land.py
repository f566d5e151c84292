"""The land that the trail climbs, in three terraces: prairie, red rock and snow.

The game stands the landmarks on it, where trail/places.json says. The road joins those places.
"""

import json
import random
from collections.abc import Iterator
from pathlib import Path

from shapely.affinity import translate
from shapely.geometry import LineString, MultiLineString
from shapely.ops import substring

from kit import BRASS, INK, PAPER, TEAL, WHITE, Pen, Shape, darker, lighter, mix, oval, star
from kit.forms import rim
from kit.outlines import trace
from pieces.parts import flourishes
from scenes.parts import Stage, cloud, glow, rim_light
from scenes.title import rift
from town.materials import beam, planks, rect
from town.props import bush
from town.scenery import boulder, fence, prickly_pear, saguaro, steer_skull

from .parts import CLAY, GRASS, SNOW, WATER, cottonwood, cow, fir

WIDTH, HEIGHT = 1920, 1080
SNOW_EDGE = ("M-10 520Q60 530 130 490Q190 452 300 462Q420 474 520 458Q640 444 760 464"
             "Q880 478 1000 460Q1140 446 1260 464Q1400 478 1520 456Q1700 440 1930 462")
CLAY_EDGE = ("M-10 716Q120 736 260 722Q400 708 540 728Q680 742 820 724Q960 710 1100 728"
             "Q1240 742 1380 724Q1520 710 1660 726Q1760 738 1810 776Q1860 806 1930 796")
RIVER = "M930 770C912 830 960 850 940 910C920 968 900 990 950 1030Q990 1060 1000 1100"
PLACES = Path(__file__).resolve().parents[2] / "trail" / "places.json"


def sky(pen: Stage) -> None:
    pen.fill(rect(0, 0, WIDTH, 330),
             pen.gradient([(0, "#15123a", 1), (0.5, "#3a2866", 1), (1, "#b05a80", 1)]))
    dice = random.Random(5)
    places = [(dice.uniform(0, WIDTH), 210 * dice.random()**1.3) for _ in range(90)]
    pen.fill("".join(star(x, y, 2.6, 1.4, 4) for x, y in places), WHITE, opacity=0.7)
    pen.fill("".join(star(x, y, 8, 1.8, 4) for x, y in places[::9]), WHITE)
    glow(pen, 1010, 92, 120, 120, "#8890e0", 0.5)
    pen.fill(pen.area(oval(1010, 92, 36)) - pen.area(oval(994, 82, 32)), "#f4ecd0")
    for x, y, scale in ((1130, 140, 0.42), (790, 176, -0.36)):
        cloud(pen, x, y, scale, "#46327a", "#8a5a98")
    glow(pen, 1660, 120, 400, 200, TEAL, 0.5)
    with pen.zoomed(1660 - 1860 * 0.4, 108 - 330 * 0.4, 0, 0.4, 0.4):
        pen.tolerance, fine = 1.2, pen.tolerance
        rift(pen)
        pen.tolerance = fine


def peak(pen: Pen, x: float, height: float, rock: str, ink: float) -> None:
    with pen.at(x, 320, scale=height / 100, mirror=int(x) % 20 == 0):
        body = pen.shape("M-125 0L-70-46-56-44-22-86-12-84 0-100 26-70 36-72 70-34 82-36 125 0Z",
                         rock, ink)
        pen.fill("M-50-110L50-110 44-58 30-50 20-60 8-44-4-58-18-46-26-58-44-50Z",
                 mix(rock, "#f4f4ff", 0.8), body)
    with pen.at(x, 320, scale=height / 100):
        pen.fill("M0-104L-6-76 6-58-8-36 8-16-2 4-130 4-130-104Z", "#241848", body, 0.36)


def mountains(pen: Pen) -> None:
    dice = random.Random(2)
    for x in range(30, WIDTH + 100, 190):
        peak(pen, x + dice.randrange(-3, 4) * 10, dice.uniform(105, 135), "#6a4c90", 0.01)
    for x, height in ((130, 120), (430, 100), (690, 126), (900, 150), (1200, 136), (1440, 158),
                      (1870, 150), (1690, 128)):
        peak(pen, x, height, "#56508e", 1.8)


def cliff(pen: Pen, edge: str, top: float, depth: float, rock: str) -> Shape:
    """The wall under a terrace's edge, which runs out where the road climbs. Gives the terrace."""
    terrace = pen.area(f"{edge}L1930 {top}L-10 {top}Z")
    dice = random.Random(depth)
    foot = "".join(f"L{x} {terrace.bounds[3] - 8 + dice.uniform(-9, 9)}"
                   for x in range(-20, WIDTH + 60, 44))
    wall = pen.area(f"M-20 {top + 90}{foot}L1960 {top + 90}Z") & translate(terrace, 0, depth + 20)
    pen.fill(translate(wall, -14, 12) - wall, "#3b2a4d", opacity=0.25)
    pen.shape(wall, rock, 2)
    facets = cracks = ""
    for left in range(0, WIDTH, 52):
        x, wide = left + dice.uniform(-12, 12), dice.uniform(10, 24)
        facets += f"M{x} {top}L{x + wide} {top} {x + wide - 8} {top + 400} {x - 6} {top + 400}Z"
        cracks += f"M{x + wide} {top + 60}L{x + wide - 8} {top + 380}"
    pen.fill(facets, darker(rock), wall)
    for down in (22, 42):
        pen.fill(translate(terrace, 0, down + 4) - translate(terrace, 0, down), lighter(rock), wall,
                 0.4)
    pen.line(cracks, 2, mix(rock, INK, 0.6), clip=wall)
    return terrace


def drifts(pen: Pen, ground: Shape, colour: str, count: int) -> None:
    """Long, low patches that keep flat ground from looking bare."""
    dice = random.Random(count)
    left, top, right, low = ground.bounds
    for tone in (mix(colour, darker(colour), 0.3), mix(colour, lighter(colour), 0.7)):
        strokes = ""
        for _ in range(count):
            x, y = dice.uniform(left - 80, right), dice.uniform(top, low)
            long = dice.uniform(80, 240)
            strokes += f"M{x} {y}Q{x + long / 2} {y - 12} {x + long} {y}"
        pen.line(strokes, 11, tone, clip=ground)


def prairie(pen: Pen) -> None:
    ground = pen.fill(rect(0, 740, WIDTH, 340),
                      pen.gradient([(0, "#dcc870", 1), (0.4, GRASS, 1), (1, "#6f9c54", 1)]))
    drifts(pen, ground, GRASS, 22)
    dice = random.Random(8)
    places = [(dice.uniform(0, WIDTH), dice.uniform(810, HEIGHT)) for _ in range(110)]
    pen.fill("".join(f"M{x - 5} {y}L{x - 8} {y - 8} {x - 2} {y - 3} {x} {y - 12} {x + 2} {y - 3} "
                     f"{x + 8} {y - 8} {x + 5} {y}Z" for x, y in places[:70]), "#5c8448")
    pen.fill("".join(star(x, y, 4, 2.4, 4) for x, y in places[70:]), "#fff0c0")
    stream = pen.stroke(RIVER, 60, "head") | pen.area(oval(930, 806, 46, 15))
    pen.fill(stream.buffer(9), "#e4d094")
    pen.shape(stream, WATER, 1.6, 7)
    pen.line("M936 846Q946 864 946 884M924 966Q918 990 928 1006M950 1020Q974 1034 984 1056", 3.4,
             "#d8f0fa")


def red_rock(pen: Pen) -> None:
    terrace = cliff(pen, CLAY_EDGE, 480, 62, "#c05c3c")
    pen.shape(terrace, CLAY, 2)
    pen.fill(terrace, pen.gradient([(0, "#b85c68", 1), (0.45, CLAY, 1), (1, "#f4bc74", 1)]))
    drifts(pen, terrace, CLAY, 17)
    rim_light(pen, terrace, 0, 5, "#ffe0a0")
    pen.shape("M906 762Q908 734 930 734Q952 734 954 762Z", "#3a2230", 1.6)
    falls = pen.shape("M916 752Q930 746 944 752L950 802Q930 810 910 802Z", "#8cc8e8", 1.4)
    pen.line("M922 754L918 794M931 762L931 800M939 754L943 788", 3.4, WHITE, clip=falls)
    pen.shape("".join(oval(904 + 13 * i, 803 - i % 2 * 4, 10, 7) for i in range(5)), WHITE, 1.1)


def snow(pen: Pen) -> None:
    terrace = cliff(pen, SNOW_EDGE, 270, 56, "#5c4c84")
    terrace &= pen.area("M-10 300Q200 270 420 296Q700 316 940 290Q1200 272 1420 296Q1660 268 "
                        "1930 288L1930 600-10 600Z")
    icicles = "".join(f"M{x} 440L{x + 26} 440 {x + 13} {484 + x % 17}Z"
                      for x in range(210, WIDTH, 71))
    pen.shape(terrace | pen.area(icicles), "#e4e8fa", 2)
    pen.fill(terrace, pen.gradient([(0, "#8c88c8", 1), (0.45, SNOW, 1), (0.75, "#e4e8fa", 1)]))
    drifts(pen, terrace, SNOW, 13)
    dice = random.Random(4)
    for x in range(14, WIDTH, 47):
        if dice.random() < 0.62:
            fir(pen, x + dice.uniform(-12, 12), dice.uniform(300, 322), dice.uniform(0.6, 0.95),
                "#343c6c")


def road(pen: Pen) -> None:
    points = []
    for place in json.loads(PLACES.read_text(encoding="utf-8")).values():
        points += [place[key] for key in ("approach", "at") if key in place]
    padded = [points[0], *points, points[-1]]
    path = "M{} {}".format(*points[0])
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:]):
        leaving = [s + (e - b) / 6 for b, s, e in zip(before, start, end)]
        arriving = [e - (a - s) / 6 for s, e, a in zip(start, end, after)]
        path += "C{} {} {} {} {} {}".format(*leaving, *arriving, *end)
    line = LineString(trace(path)[0])
    pen.fill(line.buffer(17), "#7a4a34", opacity=0.55)
    pen.fill(line.buffer(14), "#f6e2b0")
    dashes = [substring(line, far, far + 13) for far in range(0, int(line.length), 26)]
    pen.fill(MultiLineString(dashes).buffer(2.6, cap_style=2), "#b5482a")
    planks(pen, "M888 904Q936 890 984 904L984 944Q936 930 888 944Z", "#c0905a", 12, True)
    beam(pen, "M888 904L888 884Q936 868 984 884L984 904M920 896L920 876M952 896L952 876", 3.6)


def wildlife(pen: Pen) -> None:
    for x, y, scale in ((44, 420, 1.3), (1880, 400, 1.4), (1846, 436, 1.1), (1884, 450, 0.9)):
        fir(pen, x, y, scale)
    for x, y, scale in ((328, 576, 0.6), (762, 570, 0.55), (1412, 576, 0.65), (1868, 600, 0.8),
                        (46, 706, 0.75), (1194, 562, 0.5)):
        saguaro(pen, x, y, scale)
    for x, y in ((544, 562), (1630, 564), (84, 716)):
        prickly_pear(pen, x, y, 0.7)
    for x, y in ((978, 552), (1836, 556), (490, 822), (1594, 822)):
        boulder(pen, x, y, 0.9)
    steer_skull(pen, 980, 716)
    for x, y, scale in ((50, 846, 1.2), (270, 836, 0.9), (712, 838, 1), (1156, 834, 0.9),
                        (1868, 990, 1.3), (1378, 836, 0.95)):
        cottonwood(pen, x, y, scale)
    for x, y in ((1826, 998), (850, 1052), (1060, 1046)):
        bush(pen, x, y, 0.9, "#f8a8b0")
    fence(pen, 600, 1056, 5)
    for x, y, mirror in ((760, 1054, False), (1140, 1056, True), (1230, 1050, False)):
        cow(pen, x, y, 1, mirror)


def border(pen: Pen) -> None:
    sheet = pen.area(rect(0, 0, WIDTH, HEIGHT))
    inside = pen.area(rect(14, 14, WIDTH - 28, HEIGHT - 28))
    pen.fill(sheet - inside, PAPER)
    bars = "".join(rect(x, y, 60, 6) for x in range(30, WIDTH, 120) for y in (8, HEIGHT - 14))
    bars += "".join(rect(x, y, 6, 60) for y in range(30, HEIGHT, 120) for x in (8, WIDTH - 14))
    pen.fill(bars, "#96341c")
    pen.fill(rim(pen, sheet, 1.6, 7) | rim(pen, sheet, 2.4, 14), INK)
    flourishes(pen, (22, 22, WIDTH - 44, HEIGHT - 44), 1.3, BRASS)


def drawings() -> Iterator[tuple[str, Pen]]:
    pen = Stage(WIDTH, HEIGHT, tolerance=0.3)
    for layer in (sky, mountains, prairie, red_rock, snow, road, wildlife, border):
        layer(pen)
    yield "land", pen
