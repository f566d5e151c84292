"""The Estate: a cattle baron's mansard pile, on the only lawn in the territory."""

from kit import INK, RUST, Pen, box, lighter, oval
from pieces.parts import GOLD

from .materials import TRIM, beam, bricks, decking, ledge, planks, rect, shade, shingles, signboard
from .props import bush
from .site import Site, arch

SLATE = "#4f7c6a"
CLAPBOARD = "#efd6ac"
STONE = "#c4b29c"


def cypress(pen: Pen, x: float, height: float) -> None:
    with pen.at(x, 268, scale=height / 110):
        pen.shape("M2 -110Q10 -96 9 -84Q17 -72 15 -58Q22 -42 17 -28Q20 -8 8 0L-8 0Q-21 -10 -17 -30"
                  "Q-21 -46 -13 -60Q-14 -78 -6 -88Q-5 -100 2 -110Z", "#4f8046", 1.7, 9)
        pen.line("M3 -72Q8 -78 5 -88M7 -44Q14 -52 10 -62M6 -14Q15 -22 12 -34M-1 -28Q4 -36 1 -46",
                 2.2, lighter("#6da24a"))
        pen.line("M-7 -50Q-9 -58 -5 -68M-9 -14Q-13 -24 -9 -36", 1.6)


def roof(site: Site) -> None:
    pen = site.day
    for x in (658, 850):
        bricks(pen, rect(x, 84, 20, 30), "#b0563a", 10, 6)
        pen.shape(rect(x - 3, 80, 26, 5), TRIM, 1.3, 1.6)
    pen.line("M682 101L846 101" + "".join(f"M{x} 109L{x} 95" for x in range(684, 848, 9)), 1.4,
             taper="none")
    pen.dots([(x, 95) for x in range(684, 848, 9)], 1.8)
    slates = shingles(pen, "M630 158Q649 144 652 110L876 110Q879 144 898 158Z", SLATE, 10)
    shade(pen, "M726 108L726 158 706 158 712 108Z", slates)
    pen.shape(rect(649, 107, 230, 4), TRIM, 1.3)
    for x in (685, 827):
        site.pane(arch(x, 115, 16, 18))
    ledge(pen, 628, 155, 272)


def tower(site: Site) -> None:
    pen = site.day
    wall = planks(pen, rect(727, 80, 74, 78), CLAPBOARD, 8)
    shade(pen, "M720 80L802 80 802 92 734 92 734 160 720 160Z", wall)
    beam(pen, "M764 32L764 6", 1.6, TRIM)
    pen.shape(oval(764, 4.5, 2.4), GOLD, 1)
    shingles(pen, "M718 79Q737 64 740 36L788 36Q791 64 810 79Z", SLATE, 9)
    ledge(pen, 716, 77, 96)
    pen.shape(rect(736, 33, 56, 4.5), TRIM, 1.3, 1.4)
    site.pane(oval(764, 58, 8.5))
    for x in (742, 771):
        site.pane(arch(x, 99, 15, 31), curtains=True)


def front(site: Site) -> None:
    pen = site.day
    for x in (654, 688, 823, 857):
        site.pane(arch(x, 223, 17, 29), curtains=True)
        pen.shape(rect(x - 4, 254, 25, 3), TRIM, 1)
    pen.shape(arch(741, 210, 46, 58), TRIM, 1.4)
    pen.shape(arch(745, 214, 38, 54), "#7c2f28", 1, 3)
    site.pane(arch(753, 221, 22, 20))
    pen.line("M764 245L764 268", 1.4, INK, "none")
    pen.dots([(760, 254), (768, 254)], 1.8, GOLD)
    for x in (720, 797):
        shade(pen, rect(x - 6, 204, 8, 62))
        pen.shape(rect(x, 204, 11, 60), "#fff8e8", 1.3, 3)
        pen.line(f"M{x + 5} 214L{x + 5} 258M{x + 8} 214L{x + 8} 258", 0.9)
        pen.shape(box(x - 3, 206, 17, 5, 2) + rect(x - 3, 261, 17, 6), TRIM, 1.1)
    signboard(pen, 642, 136, 244, 82, "#2c5238")


def terrace(site: Site) -> None:
    pen = site.day
    for left in (568, 892):
        pen.shape("".join(oval(x, 258, 2.6, 8) for x in range(left + 6, left + 68, 9)), TRIM, 1)
        pen.shape(rect(left, 247, 70, 4), TRIM, 1.2)
    for x in (568, 960):
        pen.shape(rect(x - 5, 241, 10, 26), TRIM, 1.3, 3)
        site.lantern(x, 231, 0.75)
    floor = decking(pen, 549, 979, 266, 354, "#a39384")
    pen.line("M540 284L990 284M540 304L990 304M540 328L990 328", 1.1, "#80706a", "none", floor)
    shade(pen, "M636 266L890 266 878 279 618 279Z", floor)
    bricks(pen, rect(549, 354, 430, 15), "#a8927e", 26, 8)
    pen.shape(rect(547, 351, 434, 4), TRIM, 1.2)
    for x, scale in ((566, 0.9), (604, 0.7), (668, 0.85), (712, 0.7), (816, 0.7), (860, 0.85),
                     (924, 0.7), (962, 0.9)):
        bush(pen, x, 380, scale, "#f58f86" if scale > 0.8 else TRIM)
    for step in (2, 1, 0):
        pen.shape(rect(742 - step * 5, 356 + step * 8, 44 + step * 10, 8), STONE, 1.2, 3)
        pen.fill(rect(752 - step * 2, 356 + step * 8, 24 + step * 4, 7), RUST)


def mansion(site: Site) -> None:
    pen = site.day
    for x, height in ((594, 116), (622, 86), (934, 120), (906, 90)):
        cypress(pen, x, height)
    wall = planks(pen, rect(640, 158, 248, 110), CLAPBOARD, 8)
    shade(pen, rect(640, 158, 248, 13), wall)
    pen.shape("".join(rect(x - row % 2 * 3 * (x > 700), 170 + row * 12, 6 + row % 2 * 3, 9)
                      for x in (640, 882) for row in range(8)), STONE, 0.8)
    roof(site)
    tower(site)
    front(site)


def draw_estate(site: Site) -> None:
    with site.posed((764, 268), scale=0.76):
        mansion(site)
    terrace(site)
