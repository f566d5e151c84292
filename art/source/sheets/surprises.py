"""The sheets that act when a safe is stolen."""

from collections.abc import Iterator

from kit import INK, WHITE, Pen, box, oval
from kit.forms import rim, wire
from pieces.parts import GOLD, IRON, STEEL, coin, dollar
from tech.parts import LEATHER, RED

from .parts import chain, on_film

BONE, BANKNOTE = "#f4ecd8", "#8cc474"


def bear_trap(pen: Pen) -> None:
    """The technology is the bait. Somebody has left a scrap of his trousers."""
    for turn in (-12, 168):
        with pen.at(100, 100, turn):
            for angle in range(-60, 61, 24):
                with pen.at(turn=angle):
                    pen.shape("M-15-80L0-58 15-80Z", "#e4e8f4", 2, 6, "#9a98b0")
            jaw = rim(pen, oval(0, 0, 91), 14) & pen.area(box(-99, -99, 198, 97))
            pen.shape(jaw, "#6b6480", 2.4, 4)
            for angle in range(-72, 73, 24):
                with pen.at(turn=angle):
                    pen.dots([(0, -84)], 2.4, "#e4e8f4")
    for x, y in ((18, 117), (182, 83)):
        pen.shape(oval(x, y, 13), RED, 2.2, 4)
        pen.shape(oval(x, y, 5), STEEL, 1.4)
    pen.shape("M128 44L154 48 160 74 150 68 146 82 138 70 128 76Z", RED, 1.8, 4)
    pen.dots([(136, 52), (149, 58), (139, 64)], 2.6, WHITE)


def alarm_bell(pen: Pen) -> None:
    """A tripwire, tin cans and a church bell, in case one is not enough."""
    pen.shape(wire(pen, "M8 118Q70 176 190 146Q196 110 166 72", 2.4), RED, 1.2)
    for x, y, turn in ((30, 136, 14), (138, 153, -4), (170, 149, -14)):
        with pen.at(x, y, turn):
            pen.line("M0 0L0 12", 2.4, taper="none")
            pen.shape(box(-11, 10, 22, 30), "#d8dce8", 2, 4)
            pen.shape(box(-11, 17, 22, 16, 1), RED, 1.2, 4)
            pen.fill(oval(0, 25, 5, 3.4), WHITE)
    with pen.at(130, 18, -24):
        pen.shape(rim(pen, oval(0, 0, 9), 5), LEATHER, 2)
        pen.shape(oval(0, 64, 38, 9), "#7a4a1c", 2.4)
        pen.shape(oval(-14, 73, 9), IRON, 2)
        bell = pen.shape("M-38 64Q-24 50-24 30C-24-2 24-2 24 30Q24 50 38 64Q0 54-38 64Z", GOLD, 2.8,
                         9)
        pen.line("M-32 50Q0 42 32 50", 2.2, clip=bell)
        pen.line("M8 13Q17 20 16 40", 4.5, WHITE)
        for mirror in (False, True):
            with pen.at(mirror=mirror):
                pen.shape(pen.stroke("M32 14Q34 32 42 44M44 14Q46 26 52 34", 5, "both"), "#ffe680",
                          1.2)


def false_bottom(pen: Pen) -> None:
    """The floor lifts, on the Traveler's savings and the sock that held them."""
    pen.shape(box(8, 164, 184, 28), "#241830", 2.2)
    for x, y, turn in ((124, 162, -14), (148, 156, 6), (170, 158, 18)):
        with pen.at(x, y, turn):
            note = pen.shape(box(-15, -30, 30, 58, 1), BANKNOTE, 2, 4)
            pen.fill(rim(pen, note, 1.4, 3), "#2f6034")
            dollar(pen, 0, -8, 22, "#2f6034")
    for x, y in ((108, 172), (180, 174), (156, 170), (134, 176)):
        coin(pen, x, y, 13)
    with pen.at(10, 176, -19):
        plank = pen.shape(box(0, -9, 190, 16, 2), "#c8884c", 2.4, 4)
        pen.line("M14-2L70-3M84 2L130 1M120-4L176-3", 1.6, LEATHER, clip=plank)
        pen.shape("M172 7L177 7 174 22Z", STEEL, 1.4)
        pen.shape(rim(pen, oval(156, -18, 11), 4.5), GOLD, 1.8)
    pen.shape(box(6, 180, 188, 13, 2), "#c8884c", 2.2, 4)
    sock = pen.shape("M22 14L48 14 48 46Q70 50 64 68Q52 82 26 66Q16 58 22 42Z", WHITE, 2.2, 4)
    pen.line("M16 26L54 26M16 39L54 39M62 48L52 78", 7, RED, "none", sock)
    pen.shape(box(19, 10, 32, 9), RED, 1.8)
    for x, y in ((72, 26), (24, 92)):
        coin(pen, x, y, 10)


def skeleton_key(pen: Pen) -> None:
    """It is delighted to be let out."""
    chain(pen, "M12 12Q70 46 146 18", 11, GOLD)
    with pen.at(158, 52, 6):
        pen.shape(box(-34, 88, 34, 11, 5) + box(-26, 102, 26, 9, 4) + box(-36, 114, 36, 11, 5),
                  BONE, 2.2, 3)
        pen.shape(box(-7, 20, 14, 112) + oval(-6, 132, 8) + oval(6, 132, 8), BONE, 2.4, 4)
        for y, reach in ((42, 19), (53, 16), (64, 12)):
            pen.shape(wire(pen, f"M{-reach} {y + 5}Q0 {y - 5} {reach} {y + 5}", 6), BONE, 1.8)
        pen.shape(oval(0, -6, 31, 28) + box(-18, 8, 36, 27, 8), BONE, 2.8, 6)
        pen.fill(oval(-12, -4, 9, 10) + oval(12, -4, 9, 10) + "M0 6L5 15-5 15Z", INK)
        pen.dots([(-10, -5), (14, -5)], 3, "#ffe680")
        pen.fill(box(1, 23, 7, 9, 1), GOLD)
        pen.line("M-18 20Q0 29 18 20M-9 19L-9 32M0 21L0 34M9 19L9 32M6-33L2-24 8-20", 2)
    with pen.at(32, 160, -14):
        pen.shape(wire(pen, "M10-8L10-26C10-42 34-42 34-26L34-22", 6), STEEL, 2)
        pen.shape(box(-20, -10, 40, 36, 9), GOLD, 2.4, 6)
        pen.fill(oval(0, 3, 5) + "M0 2L4 18-4 18Z", INK)


def drawings() -> Iterator[tuple[str, Pen]]:
    yield from on_film(bear_trap, alarm_bell, false_bottom, skeleton_key)
