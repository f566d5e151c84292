"""The key art: the sky has torn open and wants the Traveler's safe back. The gang disagrees.

The logo and the menu go over the left, and cards over the lower right, so those stay quiet.
"""

import math
import random
from collections.abc import Iterator

from kit import TEAL, WHITE, Pen, box, mix, oval, star
from tech import depot, estate, laboratory
from tech.parts import GLARE, ROPE, puff, rope

from . import gang, safe
from .parts import (FLAME, HEIGHT, NIGHT, WIDTH, Stage, band, butte, cloud, glow, rim_light,
                    saguaro, stars)
from .street import Street, water_tower

HORIZON = 1040


def sky(pen: Stage) -> None:
    pen.fill(band(-8, HORIZON + 8), pen.gradient([
        (0, "#120e30", 1), (0.36, "#2e1c54", 1), (0.6, "#74305c", 1), (0.8, "#dc5c44", 1),
        (0.95, "#ffb858", 1)]))
    stars(pen, 190, 620)
    glow(pen, 1270, 980, 620, 400, "#ffd070", 0.8)
    pen.fill(oval(1270, 990, 215), FLAME, opacity=0.35)
    pen.fill(oval(1270, 990, 180), "#fff2c0")
    for x, y, scale in ((260, 480, 1.3), (820, 690, -1.0), (2330, 690, 1.2), (1850, 830, -0.8),
                        (1130, 800, 0.55)):
        cloud(pen, x, y, scale, mix("#3c2058", "#d05450", (y - 450) / 400),
              mix("#84386c", "#ffc070", (y - 450) / 400))
    butte(pen, 930, HORIZON + 4, -0.85, "#a44858", "#d86c54")
    butte(pen, 1680, HORIZON + 4, 0.7, "#a44858", "#c46058")


def vortex(pen: Stage) -> None:
    """Clouds that wind in towards the rift."""
    glow(pen, 1850, 370, 820, 520, "#18b8c0", 0.75)
    dice = random.Random(7)
    with pen.at(1860, 340, 10):
        for i in range(34):
            radius, start = 720 - i * 13, i * 2.4
            arc = [(radius * (1 - step / 260), start + step / 30) for step in range(50)]
            path = "M" + " ".join(f"{r * math.cos(a):.1f} {r * 0.44 * math.sin(a):.1f}"
                                  for r, a in arc)
            wisp = pen.line(path, dice.uniform(18, 52), mix("#2c2864", "#28b8bc", i / 34),
                            opacity=0.75)
            rim_light(pen, wisp, 0, 5 if math.sin(start + 0.8) < 0 else -5, TEAL, 0.25 + i / 60)


def rift(pen: Stage) -> None:
    """Through the tear stand the towers of the Traveler's own century."""
    with pen.at(1860, 330, 10):
        tear = pen.area("M-500 10L-380-22-350-8-290-66-236-52-170-116-110-96-40-146 30-112 110-136"
                        " 160-88 240-90 280-44 370-42 400-14 520-16 396 22 340 18 290 66"
                        " 220 58 160 112 80 94 10 138-60 102-150 116-200 68-290 66-330 26-390 34Z")
        for path in ("M-480 10L-540 50-570 30-640 84", "M500-16L560-60 590-30 690-70",
                     "M150 100L210 170 260 160 300 250 370 270 390 350M300 250L270 310",
                     "M-280 60L-330 130-300 160-380 230", "M-40-140L-70-200-20-220-50-300",
                     "M240-90L300-160 350-150 400-220"):
            pen.line(path, 22, TEAL, "tail", opacity=0.35)
            pen.line(path, 8, GLARE, "tail")
        pen.fill(tear.buffer(30), TEAL, opacity=0.35)
        pen.fill(tear.buffer(7, join_style=2), WHITE)
        rim_light(pen, tear.buffer(16, join_style=2), -14, 8, GLARE)
        pen.fill(tear, pen.gradient([(0, "#0c6078", 1), (0.5, TEAL, 1), (0.85, GLARE, 1)]))
        dice = random.Random(3)
        for colour, tallest, step in (("#28bcc0", 110, 37), ("#127888", 70, 58)):
            for x in range(-340, 380, step):
                top = 40 - dice.uniform(0.1, 1.2) * tallest
                tower = pen.fill(box(x, top, step * 0.72, 240) + box(x + 8, top - 14, 14, 20)
                                 + box(x + 14, top - 40, 3, 30, 1), colour, tear)
                panes = "".join(box(x + 6 + 11 * i, top + 10 + 15 * j, 6, 7, 1) for i in range(3)
                                for j in range(11) if dice.random() < 0.55)
                pen.fill(panes, GLARE, tower, 0.8)
        rim_light(pen, tear, 0, -12, "#0a3850", 0.6)


def town(pen: Stage) -> None:
    pen.fill(band(HORIZON, HEIGHT + 8), pen.gradient(
        [(0, "#e8844c", 1), (0.25, "#94444c", 1), (0.65, "#44243c", 1), (1, "#1e142c", 1)]))
    glow(pen, 1270, 1120, 560, 170, "#ffc868", 0.75)
    water_tower(pen, 500, 1000, 0.9, "#3c1c3c", "#a04858")
    street = Street(pen, (1270, HORIZON - 6), "#b85458", "#58c8c0", 0.5)
    street.ruts("#38182c")
    street.row(1500, 1400, 3, 0.6)
    street.gloom, street.moonlight = 0.66, "#b85868"
    street.row(-1400, 1300, 0, 0.22)
    saguaro(pen, 2440, 1480, 1.7, NIGHT, "#28707c")
    saguaro(pen, 130, 1500, 1.3, NIGHT, "#683850")


def prize(pen: Stage) -> None:
    """The safe, and what is spilling out of it."""
    with pen.at(1690, 610, 14, 0.92):
        for i in range(16):
            with pen.at(30, 0, i * 22.5 + 5):
                ray = 400 + i % 3 * 50
                pen.fill(f"M0 0L-22 {-ray}L0 {-ray - 70}L22 {-ray}Z", GLARE, opacity=0.08)
    glow(pen, 1720, 616, 460, 430, TEAL, 0.9)
    with pen.at(1690, 610, 14, 0.92):
        safe.body(pen)
        safe.door(pen)
    glow(pen, 1724, 618, 240, 240, GLARE, 0.7)
    for drawing, x, y, turn, scale in (
            (laboratory.time_engine, 1718.0, 618.0, 10, 1.15), (depot.toaster, 1430, 420, -24, 0.8),
            (laboratory.ray_gun, 2120, 530, -20, 0.9), (estate.gamepad, 2110, 720, 22, 0.66)):
        glow(pen, x, y, 150 * scale, 150 * scale, TEAL, 0.9)
        with pen.zoomed(x, y, turn, scale, scale), pen.zoomed(-100, -100, 0, 1, 1):
            drawing(pen)
    dice = random.Random(5)
    for i in range(22):
        size = dice.uniform(7, 19)
        angle, reach = 2.4 + i * 0.19, dice.uniform(330, 440)
        x, y = 1760 + reach * 1.2 * math.cos(angle), 560 + reach * 0.7 * math.sin(angle)
        pen.fill(star(x, y, size, size / 4, 4), GLARE)


def tug_of_war(pen: Stage) -> None:
    for x in (1060, 1210, 1350):
        gang.shadow(pen, x, 1228)
    rope(pen, "M1100 1062L1236 990 1362 900 1456 752 1478 640", 10)
    rope(pen, "M1474 630L1548 680 1594 686", 11)
    rope(pen, "M880 1230C960 1250 990 1130 1100 1062", 10)
    pen.shape(oval(1476, 634, 14), ROPE, 2.6, 5)
    gang.juniper(pen, 1458, 752)
    gang.vesper(pen, 1362, 900)
    gang.calloway(pen, 1236, 990)
    gang.ortega(pen, 1100, 1062)
    for x, y, scale in ((1196, 1232, 1.2), (1346, 1228, 1.3), (1000, 1232, 1.1), (1392, 1234, 0.7)):
        puff(pen, x, y, scale, "#e09c68")


def drawings() -> Iterator[tuple[str, Pen]]:
    pen = Stage(WIDTH, HEIGHT)
    for part in (sky, vortex, rift, town, prize, tug_of_war):
        part(pen)
    yield "title", pen
