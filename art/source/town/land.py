"""The desert under and around the town, drawn in table coordinates with bleed on both sides."""

import random
from collections.abc import Iterator

from kit import INK, RUST, WHITE, Pen, Shape, darker, lighter, mix, oval
from pieces.parts import STEEL

from . import scenery
from .materials import DARK_TIMBER, beam, rect, shade
from .props import bush

BLEED = 600
LEFT, RIGHT, HORIZON = -BLEED, 1460 + BLEED, 280
SAND = "#e2b06c"
HAZE = "#e6bfae"
SANDSTONE = "#d47a48"
ROAD = ("M500 279C478 318 512 350 486 410C456 480 474 570 420 740L650 740C590 620 560 510 560 430"
        "C562 360 500 325 514 279Z")
# Left edge, width and height of each cliff.
FAR_MESAS = ((-520, 190, 70), (-220, 60, 96), (110, 250, 84), (566, 50, 52), (975, 110, 80),
             (1480, 120, 74), (1830, 210, 88))
NEAR_MESAS = ((-620, 130, 150), (-410, 46, 132), (-344, 70, 112), (-90, 190, 134), (326, 48, 128),
              (590, 68, 118), (900, 88, 166), (1016, 46, 112), (1330, 170, 140), (1640, 190, 168),
              (1872, 48, 136), (1990, 110, 120))


def mesa(pen: Pen, left: float, width: float, height: float, haze: float) -> None:
    chance = random.Random(left)
    colour, foot, spread = mix(SANDSTONE, HAZE, haze), -height * 0.42, height * 0.55
    dark = mix(darker(SANDSTONE), "#c2a2b0", haze)
    cuts = [width * i / (width // 22 + 1) for i in range(int(width // 22) + 2)]
    tops = [-height + chance.choice((0, 0, 3, 9)) for _ in cuts]
    crest = "".join(f"{a + 3} {y} {b - 2} {y - 1} " for a, b, y in zip(cuts, cuts[1:], tops))
    with pen.at(left, HORIZON + 6):
        rock = pen.area(f"M{-spread} 0Q-16 {foot * 0.5} -6 {foot}L-3 {foot * 1.5} -1 {14 - height} "
                        f"{crest}{width + 2} {16 - height} {width + 2} {foot * 1.4} {width + 7} "
                        f"{foot}Q{width + 16} {foot * 0.5} {width + spread} 0Z")
        pen.fill(rock.buffer(1.3), mix(dark, INK, 0.35 - haze * 0.6))
        pen.fill(rock, colour)
        pen.fill(rect(-spread, foot, width + 2 * spread, -foot), mix(colour, SAND, 0.4), rock)
        for level, thick in ((0.88, 5), (0.66, 2.4), (0.57, 4), (0.3, 2.4)):
            y = -height * level
            pen.line(f"M{-spread} {y}Q{width / 2} {y + 5} {width + spread} {y - 2}", thick,
                     lighter(colour), "none", rock, 0.55)
        edge = min(width * 0.34, 26)
        pen.fill(f"M{-spread} {-height}L{edge} {-height - 4} {edge - 4} {foot * 1.7} {edge + 2} "
                 f"{foot * 1.5} {edge - 2} {foot} -6 {foot * 0.5} 0 {foot * 0.45} -22 0 "
                 f"{-spread} 0Z", dark, rock)
        for x in cuts[1:]:
            lean = (x / width - 0.5) * spread
            pen.line(f"M{x - 3} {-height}L{x - chance.uniform(2, 8)} {foot}", chance.uniform(2, 7),
                     dark, clip=rock)
            pen.line(f"M{x - 5} {foot}Q{x - 5} {foot / 2} {x + lean} -4", 3.4, dark, clip=rock,
                     opacity=0.6)
        pen.line(f"M-10 {foot}Q{width / 2} {foot + 4} {width + 10} {foot}", 2.6, dark, clip=rock)


def far_range(pen: Pen) -> None:
    chance = random.Random(4)
    for colour, tallest in (("#cdb4c4", 44), ("#dcb4ac", 20)):
        peaks = " ".join(f"{x + chance.uniform(-12, 12)} {HORIZON - chance.uniform(8, tallest)}"
                         for x in range(LEFT - 20, RIGHT + 60, 38))
        pen.fill(f"M{LEFT - 20} {HORIZON + 2}L{peaks} {RIGHT + 60} {HORIZON + 2}Z", colour)


def desert(pen: Pen) -> None:
    paint = pen.gradient([(0, "#f0cf94", 1), (0.3, SAND, 1), (1, "#c98f56", 1)])
    pen.fill(rect(LEFT, HORIZON, RIGHT - LEFT, 456), paint)
    chance = random.Random(2)
    for colour, count in (("#f6dca4", 60), ("#b87c4c", 70)):
        for _ in range(count):
            x, y = chance.uniform(LEFT - 100, RIGHT), chance.uniform(HORIZON + 6, 736)
            near = 0.4 + (y - HORIZON) / 400
            with pen.at(x, y, scale=near):
                pen.line("M0 0C60 -12 110 8 200 -2", chance.uniform(3, 11) * near, colour,
                         opacity=0.3)


def scrub(pen: Pen, road: Shape) -> None:
    chance = random.Random(9)
    for i in range(420):
        x, y = chance.uniform(LEFT, RIGHT), chance.uniform(HORIZON + 10, 736)
        with pen.at(x, y, scale=0.4 + (y - HORIZON) / 560):
            if i % 2 or road.intersects(pen.area(oval(0, 0, 16))):
                pen.fill(oval(0, 0, 4, 2) + oval(9, 3, 2.4, 1.4), "#a8744c")
            else:
                pen.fill("M-7 0L-14 -10 -5 -4 -5 -16 0 -4 6 -14 4 -3 14 -7 7 0Z",
                         ("#8c9050", "#a8843e")[i % 4 == 0])


def street(pen: Pen) -> Shape:
    lanes = ("M540 394Q800 380 1000 400Q1500 392 2064 420L2064 446Q1500 420 1000 430Q760 420 540 "
             "440ZM490 424Q0 436 -604 424L-604 452Q0 464 480 460Z")
    road = pen.area(ROAD).union(pen.area(lanes)).buffer(10).buffer(-10)
    pen.fill(road.buffer(3), "#a87044", pen.area(rect(LEFT, HORIZON, 2660, 456)), 0.6)
    pen.fill(road, "#efcd92")
    pen.line("M504 290C492 330 524 355 508 420M506 432C488 500 502 600 482 736"
             "M509 290C500 330 544 360 538 424M538 440C536 520 552 620 578 736"
             "M570 412Q700 402 860 408M0 444Q200 448 460 440M1330 412Q1600 410 1900 426"
             "M-560 438Q-300 444 -40 444", 4, "#d0a068")
    for step in range(12):
        with pen.at(520 + step * 0.7 + step % 2 * 8, 470 + step * 22, scale=0.6 + step * 0.05):
            pen.line("M-4 -2C-5 5 5 5 4 -2", 1.8, "#b8804e")
    return road


def railway(pen: Pen) -> None:
    pen.fill(f"M{LEFT} 391L466 391 474 420 {LEFT} 420Z", "#b8977a")
    pen.shape("".join(f"M{x} 394L{x + 7} 394 {x + 3} 416 {x - 5} 416Z"
                      for x in range(LEFT, 456, 19)), "#85583a", 0.8)
    for y in (398, 409):
        pen.shape(rect(LEFT - 4, y, BLEED + 464, 2.8), STEEL, 1)
    beam(pen, "M446 412L460 396", 3, DARK_TIMBER)
    pen.shape(rect(457, 388, 9, 26), RUST, 1.5, 2.4)
    pen.fill(rect(457, 397, 9, 7), WHITE)
    pen.shape(rect(340, 288, 132, 2.6), STEEL, 1)


def plots(pen: Pen) -> None:
    """The Estate's lawn, the Laboratory's crag, and the shadows that the buildings cast."""
    pen.shape("M536 376Q540 300 574 256Q760 226 950 256Q990 300 1000 380Q770 404 536 376Z",
              "#8aac5a", 1.2, 7)
    pen.hatch((580, 386), (960, 389), 40, (2, -7), 1.5, "#5c8046")
    pen.shape("M1002 394L1010 334 1030 280 1100 262 1400 262 1450 280 1466 338 1478 398"
              "Q1240 414 1002 394Z", "#a8786c", 1.6, 9)
    pen.line("M1466 340L1456 362 1462 390M1010 340L1016 366M1220 388L1228 402M1340 386L1332 402",
             1.8)
    shade(pen, "M20 490L-26 540 -34 736 20 736ZM594 530L560 570 548 736 600 736Z"
               "M22 292L-14 310 -22 388 12 388Z")


def furnish(pen: Pen) -> None:
    scenery.telegraph(pen, range(-680, 0, 144), 384)
    scenery.windmill(pen, -150, 600)
    scenery.boot_hill(pen, -410, 560)
    scenery.mine(pen, 1880, 380)
    scenery.wreck(pen, 1690, 580)
    scenery.wagon(pen, 1392, 466)
    for x, y, posts in ((642, 456, 3), (-300, 660, 8), (1500, 476, 6)):
        scenery.fence(pen, x, y, posts)
    for x, y, scale in ((474, 300, 0.32), (538, 298, 0.26), (452, 486, 0.66), (606, 470, 0.72),
                        (-60, 350, 0.5), (-330, 330, 0.4), (-530, 700, 1.4), (1560, 350, 0.55),
                        (1540, 700, 1.3), (1970, 640, 1.2), (1680, 320, 0.36)):
        scenery.saguaro(pen, x, y, scale)
    for x, y, scale in ((578, 502, 0.62), (34, 470, 0.7), (-70, 700, 1.4), (-560, 500, 1),
                        (1850, 690, 1.7), (1620, 380, 0.8), (1990, 500, 1), (476, 352, 0.45)):
        scenery.boulder(pen, x, y, scale)
    for x, y, scale in ((404, 466, 0.7), (-360, 714, 1.2), (1760, 712, 1.2), (1880, 520, 0.8)):
        scenery.prickly_pear(pen, x, y, scale)
    for x, y in ((-240, 500), (-470, 350), (1500, 560), (2030, 700)):
        bush(pen, x, y, 0.8)
    scenery.steer_skull(pen, 1630, 680)
    scenery.steer_skull(pen, -230, 704)


def drawings() -> Iterator[tuple[str, Pen]]:
    pen = Pen(RIGHT - LEFT, 736)
    with pen.at(BLEED, 0):
        far_range(pen)
        for cliffs, haze in ((FAR_MESAS, 0.55), (NEAR_MESAS, 0.1)):
            for left, width, height in cliffs:
                mesa(pen, left, width, height, haze)
        desert(pen)
        scrub(pen, street(pen))
        plots(pen)
        railway(pen)
        furnish(pen)
    yield "land", pen
