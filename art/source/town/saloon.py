"""The Saloon: a false front, and three open bays where the scoundrels for hire stand."""

from kit import BRASS, INK, PAPER, RUST, WHITE, Pen, box, oval
from kit.forms import rim
from pieces.parts import GOLD, IRON, flourish

from .materials import DARK_TIMBER, TIMBER, TRIM, beam, planks, rect, shade, shingles
from .site import Site

PAINT = "#b84c34"
SKYLINE = "M728 452L888 452 888 440 914 440Q1025 414 1136 440L1162 440 1162 452 1322 452"


def wings(site: Site) -> None:
    pen = site.day
    pen.shape("M606 516L591 534 591 716 606 728Z", DARK_TIMBER, 1.9)
    for x in (606, 1316):
        wall = planks(pen, rect(x, 512, 128, 216), "#9c6a42", 16, True)
        shade(pen, rect(x, 512, 128, 18), wall)
        shingles(pen, f"M{x - 9} 517L{x + 2} 485 {x + 126} 485 {x + 137} 517Z", "#6c5670", 13)
    shade(pen, rect(712, 486, 16, 242))
    pen.shape(box(682, 464, 9, 24, 1), IRON, 1.3)
    pen.shape("M677 465L686.5 456 696 465Z", IRON, 1.3)
    site.lantern(1382, 540, 0.66)
    beam(pen, "M1376 694C1368 720 1398 720 1390 694", 3.4, "#c4c0cc")


def false_front(site: Site) -> None:
    pen = site.day
    wall = planks(pen, SKYLINE + "L1322 728 728 728Z", PAINT, 11)
    pen.line(SKYLINE, 20, INK, "none", wall, 0.25)
    beam(pen, SKYLINE, 6, TRIM)
    for x in (730, 1320):
        pen.shape(rect(x - 5, 446, 10, 24), TRIM, 1.4, 3)
        pen.shape(oval(x, 440, 5.4), GOLD, 1.3, 2)


def sign(site: Site) -> None:
    pen = site.day
    board = pen.shape("M904 484L904 446 920 446Q1025 424 1130 446L1146 446 1146 484Z", "#38201f",
                      2)
    pen.fill(rim(pen, board, 1.5, 2.4), BRASS)
    for x, mirror in ((911, False), (1139, True)):
        with pen.at(x, 465, 45 if mirror else -45, 0.62, mirror):
            flourish(pen, BRASS, 1.7)
    site.glow(1025, 460, 120, 0.22)
    for i in range(15):
        along = i / 14
        site.bulb(918 + 214 * along, 443 - 46 * along * (1 - along))


def piano(pen: Pen) -> None:
    pen.shape(rect(768, 596, 128, 112), "#5c3228", 2, 6)
    pen.shape(box(763, 590, 138, 8, 2), "#7c4634", 1.5)
    pen.fill(rim(pen, box(778, 606, 108, 36, 6), 1.4), BRASS)
    pen.shape("M814 616L832 619 850 616 850 644 814 644Z", PAPER, 1)
    pen.hatch((818, 625), (818, 639), 4, (30, 0), 1)
    pen.shape(rect(764, 648, 136, 13), WHITE, 1.6)
    pen.fill("".join(rect(769 + i * 7.2, 648, 4, 8) for i in range(18) if i % 7 not in (2, 6)), INK)
    beam(pen, "M770 664L770 712M894 664L894 712M832 690L832 712M818 718L832 708 846 718", 5,
         "#7c4634")
    pen.shape(box(812, 681, 40, 9, 4), RUST, 1.5, 3)


def bar(pen: Pen) -> None:
    colours = ("#5f9450", "#c8802e", "#a5382c", "#d8d0b0", "#6a5a9c")
    for shelf, y in enumerate((566, 618)):
        for i in range(7):
            with pen.at(1152 + i * 22, y, scale=0.85 + (i * 3 + shelf) % 4 * 0.08):
                pen.shape("M-6 0L-6 -18Q-2 -22 -2 -25L-2 -33 2 -33 2 -25Q2 -22 6 -18L6 0Z",
                          colours[(i * 2 + shelf) % 5], 1.2, 2.4)
                pen.fill(rect(-4, -14, 9, 8), PAPER)
        pen.shape(rect(1136, y, 164, 5), TIMBER, 1.4)
    planks(pen, rect(1126, 654, 184, 66), "#7c4634", 23, True)
    pen.shape(rect(1124, 646, 188, 9), "#b98048", 1.6, 2.4)
    beam(pen, "M1126 708L1310 708", 3, GOLD)


def swing_doors(pen: Pen) -> None:
    for mirror in (False, True):
        with pen.at(1025, 0, mirror=mirror):
            door = pen.shape("M3 572Q30 566 44 586Q60 602 86 598L86 690Q40 684 3 700Z", "#c08a4e",
                             2, 3)
            panel = pen.shape(door.buffer(-10), TIMBER, 1)
            pen.line("".join(f"M0 {y}L90 {y}" for y in range(588, 690, 8)), 2, DARK_TIMBER, "none",
                     panel)
            pen.shape(box(80, 608, 8, 14, 1) + box(80, 666, 8, 14, 1), BRASS, 1)


def barroom(site: Site) -> None:
    pen = site.day
    room = pen.shape(rect(738, 480, 574, 248), "#7a4234", 2)
    pen.line("".join(f"M{x} 480L{x} 690" for x in range(746, 1312, 18)), 7, "#86503a", "none")
    planks(pen, rect(738, 690, 574, 38), DARK_TIMBER, 10)
    pen.fill(rect(738, 480, 574, 30), INK, room, 0.4)
    pen.shape(box(800, 526, 64, 44, 2), GOLD, 1.4, 2)
    pen.shape(rect(806, 532, 52, 32), "#e8a868", 0.8)
    pen.fill("M806 564L814 554 816 542 828 542 831 554 842 557 846 547 851 547 858 564Z", RUST)
    piano(pen)
    bar(pen)
    swing_doors(pen)
    pen.line("M1025 490L1025 512", 2, taper="none")
    site.lantern(1025, 534, 1.1)
    for x in (832, 1025, 1218):
        site.glow(x, 596, 130, 0.42)


def porch(pen: Pen) -> None:
    for x in (730, 925, 1115, 1310):
        pen.shape(rect(x, 484, 10, 244), TRIM, 1.5, 3)
        pen.shape("".join(box(x - 1.5, y, 13, 5, 2) for y in (506, 660, 670, 720)), BRASS, 1)
    for stripe in range(27):
        x = 728 + stripe * 22
        flap = pen.shape(f"M{x} 469L{x + 22} 469 {x + 22} 480Q{x + 21} 488 {x + 11} 488"
                         f"Q{x + 1} 488 {x} 480Z", TRIM if stripe % 2 else "#cc3f30", 1.2)
        shade(pen, rect(x, 479, 22, 10), flap)
    planks(pen, rect(598, 726, 854, 9), "#b08050", 26, True)


def draw_saloon(site: Site) -> None:
    wings(site)
    false_front(site)
    barroom(site)
    porch(site.day)
    sign(site)
