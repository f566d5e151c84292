"""The Traveler's safe with its door blown open, 400 wide round the origin."""

from kit import BRASS, INK, TEAL, WHITE, Pen, box, lighter, oval, star
from tech.parts import CHROME, GLARE

IRON = "#463c74"


def body(pen: Pen) -> None:
    for x, y in ((-186, 136), (-92, 184), (118, 168)):
        with pen.at(x, y):
            pen.shape("M-22-10L24-10Q14 18 26 36Q0 48-28 36Q-14 18-22-10Z", BRASS, 4, 10)
    side = pen.shape("M-120-180L-210-132Q-220-126-220-112L-220 130Q-220 142-208 148L-120 192Z",
                     "#2c2450", 6)
    pen.fill(side.buffer(-17) - side.buffer(-21), "#a87830")
    pen.feather(side, side.bounds[1] + 70, side.bounds[3] - 60, 30)
    with pen.at(-172, 4):
        pen.shape("M8-54L-20 8-3 8-10 56 20-12 3-10Z", TEAL, 2.5)
    front = pen.shape("M-108-184L138-168Q158-166 158-146L158 154Q158 174 138 176L-108 194"
                      "Q-130 194-130 172L-130-162Q-130-184-108-184Z", IRON, 6, 12)
    pen.fill(front.buffer(-9) - front.buffer(-13), BRASS)
    pen.dots([(-101, y) for y in range(-140, 170, 48)], 5, lighter(BRASS))
    hollow = pen.shape("M-82-140L130-130 130 138-82 150Z", TEAL, 5)
    pen.fill("M-82-140L130-130 130-100-44-104-44 112 130 108 130 138-82 150Z", "#17a0a8", hollow)
    pen.fill(star(36, 4, 170, 70, 14), GLARE, hollow, 0.75)
    pen.fill(oval(36, 4, 76), WHITE, hollow)


def door(pen: Pen) -> None:
    pen.shape("M150-140L292-196 316-186 316 196 292 206 150 148Z", "#2c2450", 6)
    for y in (-110, -10, 90):
        pen.shape(box(308, y, 34, 26, 8), CHROME, 3.5, 7)
    leaf = pen.shape("M150-140L292-196 292 206 150 148Z", "#4c6c98", 3)
    pen.fill(leaf.buffer(-14) - leaf.buffer(-19), lighter(BRASS))
    pen.line("M156-130L156 140", 8, GLARE)
    pen.line("M222-96L222 106M184-60L262 76M184 64L262-70", 15, INK, "none")
    pen.line("M222-92L222 102M186-57L260 73M186 61L260-67", 8, BRASS, "none")
    pen.shape(oval(222, 4, 34, 56), BRASS, 4, 9)
    pen.shape(oval(224, 4, 18, 31), TEAL, 3, 6)
    for y in (-104, 70):
        pen.shape(box(136, y, 24, 48, 8), BRASS, 3.5, 7)
