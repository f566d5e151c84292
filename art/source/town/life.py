"""What moves about the town: a rider, a tumbleweed, the Estate's flag and the coil's sparks."""

import math
import random
from collections.abc import Iterator

from kit import INK, PAPER, RUST, TEAL, WHITE, Pen, darker, oval
from kit.forms import around, wire
from pieces.parts import GOLD, glow

from .materials import shade

HORSE = "#a8643a"
MANE = "#40281f"
# The turn at the hip and at the knee through one stride; a negative turn swings forward.
STRIDE = ((-22, 4), (0, 0), (20, 6), (-14, 56))


def leg(pen: Pen, x: float, phase: int, colour: str) -> None:
    hip, knee = STRIDE[phase % 4]
    with pen.at(x, 68, hip):
        thigh = pen.area("M-5.5 -4L5 -4 2.4 14 -2.4 14Z").union(pen.area(oval(0, 14, 2.6)))
        with pen.at(0, 14, knee):
            limb = pen.shape(thigh.union(pen.area("M-2 0L2 0 1.8 9 3.8 14 -2.4 14Z")), colour, 1.1)
            pen.fill("M-4 7L5 7 5 11 -4 11Z", PAPER, limb)
            pen.fill("M-4 11L5 11 5 15 -4 15Z", INK, limb)


def horse(pen: Pen, frame: int) -> None:
    for x, phase in ((26, 2), (52, 3)):
        leg(pen, x, frame + phase, darker(HORSE))
    sway = (0, 2, 0, -2)[frame]
    pen.shape(f"M19 55Q7 52 {6 + sway} 66Q{6 + sway} 76 {4 + sway} 82Q15 78 14 64L19 60Z", MANE, 1)
    for x, phase in ((24, 0), (54, 1)):
        leg(pen, x, frame + phase, HORSE)
    nod = frame % 2 * 1.6
    pen.shape(f"M50 53Q54 36 68 {31 + nod}L70 40 58 56Z", MANE, 1)
    pen.shape(f"M16 62Q16 51 28 52Q40 55 52 52Q58 40 67 {35 + nod}L68 {28 + nod} 73 {34 + nod}"
              f"Q79 {38 + nod} 86 {49 + nod}Q86 {55 + nod} 80 {54 + nod}L70 {48 + nod}"
              "Q66 56 63 64Q60 74 50 73Q38 76 28 72Q17 73 16 62Z", HORSE, 1.3, 2.8)
    with pen.at(0, nod):
        pen.line("M76 38L84 49", 2.2, WHITE)
        pen.dots([(74.4, 41)], 1.2)
        pen.line("M81 46L77 52M78 51Q64 56 52 44", 1, taper="none")


def horseman(pen: Pen) -> None:
    pen.shape("M29 52L48 52 47 65 30 65Z", "#3f6488", 1)
    pen.line("M30 62L47 62", 1.4, GOLD, "none")
    pen.shape(oval(26, 49, 4.4), PAPER, 1, 1.6)
    pen.shape(wire(pen, "M38 50L46 57 43 68", 5.4), "#4a3c50", 1)
    pen.shape("M40 65L46 65 46 70 51 73 40 73Z", MANE, 0.9)
    pen.shape(wire(pen, "M43 38L52 44", 4), PAPER, 1)
    cloth = pen.shape("M35 28L43 28Q49 36 49 45L38 54 27 47Q29 34 35 28Z", RUST, 1.2, 2.4)
    pen.line("M26 42L38 49 50 40", 2.4, PAPER, "none", cloth)
    pen.shape("M35 18L44 18 46.4 24 44.4 24.6Q44 30 38 29Q34 26 35 18Z", "#e6b080", 1, 1.6)
    pen.line("M41 25.6L45 26.6M41.4 21.4L43.6 21.6", 1.6)
    pen.shape("M33 17L34 8Q39 10 44 7L46 17Z", "#6c4a34", 1.1, 1.8)
    pen.shape("M25 14Q32 18 40 16Q48 17 55 13Q52 21 40 20Q28 21 25 14Z", "#85593a", 1.1)


def rider(frame: int) -> Pen:
    pen = Pen(90, 100)
    shade(pen, oval(40, 96, 33, 3.4))
    horse(pen, frame)
    with pen.at(0, frame % 2):
        horseman(pen)
    return pen


def tumbleweed() -> Pen:
    pen, chance = Pen(48, 48), random.Random(6)
    for colour, width in (("#54342a", 2.2), ("#a87838", 1.4), ("#e2b86e", 1.0)):
        for _ in range(9):
            with pen.at(24, 24, chance.uniform(0, 360), chance.uniform(0.55, 1)):
                bow = chance.uniform(10, 27)
                pen.line(f"M-19 6C-20 {-bow} 16 {-bow - 4} 20 2M-16 -12Q{bow - 20} 8 19 9", width,
                         colour)
    return pen


def flag(frame: int) -> Pen:
    pen = Pen(40, 28)
    wave = [(x, math.sin(x / 6 - frame * math.tau / 3) * x / 13) for x in range(0, 37, 2)]
    top = " ".join(f"{x + 1} {3 + x / 9 + lift}" for x, lift in wave)
    hem = " ".join(f"{x + 1} {22 - x / 9 + lift}" for x, lift in reversed(wave))
    pen.shape(f"M{top} 29 {12.5 + wave[14][1]} {hem}Z", "#4f8355", 1.1, 2)
    with pen.at(13, 12.5 + wave[6][1]):
        pen.line("M-3 -5C-9 7 9 7 3 -5", 2.6, PAPER, "none")
    return pen


def sparks(frame: int) -> Pen:
    pen, chance = Pen(160, 120), random.Random(frame)
    glow(pen, 80, 60, 44, TEAL, 0.45)
    bolts = ""
    for x, y in around(0, 0, 1, 4, 38 + frame * 27):
        reach = chance.uniform(0.8, 1)
        corners = [(80 + x * 17, 60 + y * 17)]
        for step in range(1, 6):
            out, jag = step / 5 * reach, chance.uniform(2, 7) * (-1)**step
            corners.append((80 + x * (17 + 55 * out) - y * jag, 60 + y * (17 + 34 * out) + x * jag))
        bolts += "".join(f"M{a} {b}L{c} {d}" for (a, b), (c, d) in zip(corners, corners[1:]))
    for width, colour, opacity in ((8, TEAL, 0.25), (4, TEAL, 0.9), (1.7, "#f0fffd", 1)):
        pen.fill(wire(pen, bolts, width), colour, opacity=opacity)
    return pen


def drawings() -> Iterator[tuple[str, Pen]]:
    yield "tumbleweed", tumbleweed()
    for frame in range(4):
        yield f"rider-{frame + 1}", rider(frame)
    for frame in range(3):
        yield f"flag-{frame + 1}", flag(frame)
        yield f"spark-{frame + 1}", sparks(frame)
