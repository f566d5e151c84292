"""The frames that a player can earn. Each goes over the wanted poster, and keeps off its words."""

import random
from collections.abc import Iterator

from kit import BRASS, INK, RUST, SAGE, TEAL, WHITE, Pen, box, darker, lighter, oval, star
from kit.forms import around, rim, spokes, wire
from pieces.parts import GOLD, STEEL, flourishes

HEMP, CACTUS = "#d2a35e", "#5f9150"


def rope(pen: Pen) -> None:
    """A lasso, and it has caught the poster."""
    loop = pen.shape(rim(pen, box(26, 24, 748, 1046, 70), 30), HEMP, 3.4, 9)
    twists = [f"M{x} {y + 20}L{x + 26} {y - 20}" for x in range(70, 720, 26) for y in (39, 1055)]
    twists += [f"M{x - 24} {y}L{x + 24} {y + 28}" for y in range(60, 1020, 26) for x in (41, 759)]
    pen.line("".join(twists), 3.4, "#7a4a1c", "none", loop)
    pen.shape(wire(pen, "M742 1030C690 1010 640 1040 590 1030C560 1024 540 1030 520 1040", 22),
              HEMP, 3.4, 7)
    with pen.at(744, 1032, -40):
        for x in (-36, -12, 12, 36):
            pen.shape(box(x - 13, -30, 26, 60, 12), HEMP, 3.4, 7)


def bullet_hole(pen: Pen, x: float, y: float, turn: float) -> None:
    with pen.at(x, y, turn):
        pen.fill(oval(0, 0, 36), "#7a4a1c", opacity=0.25)
        pen.line(spokes(0, 0, 10, 46, 7), 3.4, INK, "tail")
        pen.shape(star(0, 0, 27, 18, 9), WHITE, 2)
        pen.fill(oval(0, 0, 14), INK)


def shot_up(pen: Pen) -> None:
    """Everybody in town has had a go, and nobody has hit the face."""
    for index, (x, y) in enumerate(((64, 190), (92, 330), (56, 450), (84, 742), (60, 880),
                                    (728, 150), (740, 470), (706, 590), (742, 800), (250, 1036),
                                    (590, 1030), (300, 48))):
        bullet_hole(pen, x, y, index * 37)
    with pen.at(690, 268, 38):
        pen.line("M-10 14L-30 -110", 26, INK, opacity=0.25)
        pen.shape("M-15 -62L15 -62 15 -14 4 12 -15 4Z", STEEL, 3.4, 8)
        pen.shape(box(-13, -140, 26, 72, 10), RUST, 3.4, 8)
        pen.shape(box(-30, -74, 60, 14, 6), BRASS, 3.4, 4)
        pen.dots([(0, -122), (0, -96)], 4, GOLD)


def flower(pen: Pen, x: float, y: float, size: float) -> None:
    pen.shape("".join(oval(px, py, size * 0.5) for px, py in around(x, y, size * 0.6, 5)),
              "#f0739a", 2.6)
    pen.shape(oval(x, y, size * 0.34), GOLD, 2)


def bloom(pen: Pen) -> None:
    """It has been up so long that the desert has moved in."""
    for mirror in (False, True):
        with pen.at(400, 0, mirror=mirror):
            pen.shape(wire(pen, "M-350 1060L-350 560", 56)
                      | wire(pen, "M-350 790Q-292 796 -292 750L-292 680", 34), CACTUS, 3.4, 13)
            pen.line("M-350 1040L-350 560M-335 1000L-335 590M-292 760L-292 684", 2.6,
                     darker(CACTUS))
            pen.line("".join(f"M-376 {y}L-392 {y - 9}M-324 {y + 30}L-310 {y + 20}"
                             for y in range(570, 980, 62)), 3)
            for x, y, size in ((-300, 1042, 44), (-232, 1056, 32), (-358, 1056, 32)):
                pen.shape(oval(x, y, size, size * 1.1), SAGE, 3.4, 9)
                pen.dots(around(x, y, size * 0.55, 6), 2.6, lighter(SAGE))
            pen.line("M-356 330C-380 200 -330 120 -350 50C-280 20 -180 60 -70 36", 7, CACTUS)
            for x, y, turn in ((-364, 250, 50), (-342, 160, -40), (-270, 40, 0), (-140, 46, 30)):
                with pen.at(x, y, turn):
                    pen.shape("M-26 0Q0 -20 26 0Q0 20 -26 0Z", CACTUS, 2.6, 5)
            for x, y, size in ((-350, 532, 30), (-292, 660, 22), (-290, 1004, 22), (-346, 54, 36),
                               (-204, 42, 24), (-356, 326, 22)):
                flower(pen, x, y, size)


def gilt(pen: Pen) -> None:
    """Stolen from the Estate, with the old master thrown away."""
    edge = box(6, 6, 788, 1088, 8)
    pen.shape(rim(pen, edge, 66), BRASS, 3.4, 10)
    pen.fill(rim(pen, edge, 26, 18), "#8a5a1e")
    pen.fill(rim(pen, edge, 5, 7) | rim(pen, edge, 5, 51), "#fbe29a")
    beads = [(x, y) for x in range(112, 700, 36) for y in (37, 1063)]
    pen.dots(beads + [(x, y) for y in range(118, 1000, 36) for x in (37, 763)], 9, GOLD)
    flourishes(pen, (76, 76, 648, 948), 1.5, "#a8702c")
    for x, y in ((46, 46), (754, 46), (46, 1054), (754, 1054), (400, 42), (400, 1058)):
        pen.shape(star(x, y, 42, 30, 10), GOLD, 3, 6)
        pen.shape(oval(x, y, 18), "#c8323c", 2.6, 6)
        pen.dots([(x + 6, y - 6)], 4, WHITE)


def rift(pen: Pen) -> None:
    """Wanted in two centuries."""
    dice = random.Random(3)
    corners = ((44, 42), (756, 42), (756, 1058), (44, 1058))
    points = [f"{x + (to_x - x) * i / 16 + dice.uniform(-22, 22):.0f} "
              f"{y + (to_y - y) * i / 16 + dice.uniform(-22, 22):.0f}"
              for (x, y), (to_x, to_y) in zip(corners, corners[1:] + corners[:1])
              for i in range(16)]
    hole, edge = pen.area("M" + " ".join(points) + "Z"), pen.area(box(4, 4, 792, 1092, 22))
    pen.fill(edge - hole.buffer(-26), TEAL, opacity=0.3)
    pen.shape(edge - hole, "#12333e", 3)
    pen.fill(rim(pen, hole, 13), TEAL)
    pen.fill(rim(pen, hole, 4, 4), WHITE)
    for x, y in corners:
        pen.shape("M" + " ".join(f"{a} {b}" for a, b in around(x, y, 38, 6)) + "Z", TEAL, 3)
        with pen.at(x, y):
            pen.fill("M5 -24L-15 4 -2 4 -5 24 15 -5 2 -5Z", "#12333e")
    for x, y, size in ((92, 420, 24), (712, 300, 20), (706, 700, 26), (90, 770, 18)):
        pen.shape(star(x, y, size, size / 3.4, 4), TEAL, 2)


def drawings() -> Iterator[tuple[str, Pen]]:
    for frame in (rope, shot_up, bloom, gilt, rift):
        pen = Pen(800, 1100)
        frame(pen)
        yield frame.__name__, pen
