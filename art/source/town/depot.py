"""The Depot: a clock gable, a leaking water tower, and a locomotive that never leaves."""

from kit import BRASS, INK, RUST, WHITE, Pen, box, oval
from kit.forms import spokes
from pieces.parts import GOLD, IRON

from .materials import (DARK_TIMBER, TIMBER, TRIM, beam, decking, planks, rect, shade, shingles,
                        signboard)
from .props import crate, wheel
from .site import FLAME, Site, arch

ROOF = "#7c5560"


def water_tower(pen: Pen) -> None:
    beam(pen, "M43 196L91 240M87 196L39 240M39 244L95 286M91 244L35 286", 2.4, DARK_TIMBER)
    beam(pen, "M33 292L44 190M97 292L86 190M38 242L92 242", 5.5)
    tank = planks(pen, "M30 132L100 132 103 188Q65 196 27 188Z", "#a8713f", 9, True)
    shade(pen, "M20 130L110 130 110 139Q60 146 44 142L42 196 20 196Z", tank)
    pen.line("M24 150Q65 158 106 150M24 175Q65 183 106 175", 3.4, IRON, "none", tank)
    pen.shape(box(22, 189, 86, 6, 1), DARK_TIMBER, 1.5)
    shingles(pen, "M19 133Q48 120 65 100Q82 120 111 133Q65 142 19 133Z", ROOF, 10)
    pen.shape(oval(65, 98, 3.4), BRASS, 1.2)
    pen.shape(pen.stroke("M40 166Q20 160 14 190", 4, "head"), "#a9d8f0", 0.9)
    pen.shape("M13 196Q18 204 13 206Q8 204 13 196ZM13 214Q17 220 13 222Q9 220 13 214Z", "#a9d8f0",
              0.8)


def locomotive(site: Site) -> None:
    pen = site.day
    with pen.at(328, 288):
        stack = pen.shape("M86 -60L85 -77 74 -94 77 -102 107 -102 110 -94 99 -77 98 -60Z", IRON,
                          1.8, 5)
        pen.line("M72 -94L112 -94M80 -76L104 -76", 3, GOLD, "none", stack)
        pen.shape("M52 -62Q55 -66 54 -72Q62 -84 70 -72Q69 -66 72 -62Z", GOLD, 1.5, 3.4)
        pen.shape("M32 -66Q35 -68 35 -74Q39 -80 43 -74Q43 -68 46 -66Z", GOLD, 1.2, 2)
        boiler = pen.shape(box(6, -64, 108, 36, 12), "#3f7361", 2, 8)
        pen.fill(rect(84, -66, 34, 40), IRON, boiler)
        pen.line("M24 -57L108 -57", 3.4, WHITE, opacity=0.55)
        pen.line("M36 -66Q41 -46 36 -26M60 -66Q65 -46 60 -26M83 -66Q88 -46 83 -26", 3, GOLD,
                 "none", boiler)
        pen.line("M16 -43L104 -43", 1.4, TRIM, "none")
        pen.shape(rect(10, -28, 100, 14), "#2f2836", 1.2)
        pen.shape(rect(0, -30, 118, 5), RUST, 1.4)
        pen.shape("M111 -25L117 -25 137 -2 108 -2Z", RUST, 1.6)
        pen.line("M113 -23L114 -2M115 -23L121 -2M117 -22L129 -2", 1.7)
        pen.shape(box(104, -80, 15, 16, 2), RUST, 1.4, 2.6)
        pen.shape(oval(119, -72, 3.4, 6.4), TRIM, 1.2)
        for x, radius in ((34, 18), (71, 18), (99, 8.5)):
            wheel(pen, x, -radius, radius, "#d2502f")
        pen.shape(box(88, -27, 19, 10, 3), GOLD, 1.2, 2.4)
        beam(pen, "M34 -11L71 -11M71 -11L90 -22", 2.6, "#dcd8e0")
    site.glow(448, 216, 42, 0.8)
    site.night.fill(oval(447, 216, 3.4, 6.4), FLAME)


def clock_gable(site: Site) -> None:
    pen = site.day
    gable = planks(pen, "M192 156L192 122 228 93 264 122 264 156Z", "#e2ac5e", 9, True)
    shade(pen, "M186 128L228 90 270 128 228 103 200 128 200 156 186 156Z", gable)
    beam(pen, "M228 90L228 80", 2.4, TRIM)
    beam(pen, "M182 128L228 91M228 91L274 128", 6, ROOF)
    pen.shape(oval(228, 127, 18), BRASS, 1.4, 2)
    pen.shape(oval(228, 127, 14.4), WHITE, 0.8)
    marks = pen.line(spokes(228, 127, 11, 13.6, 12), 1.2, taper="none")
    hands = pen.line("M228 129L228 115M229 128L220 120", 2.8, taper="tail")
    site.glow(228, 127, 36)
    site.night.fill(pen.area(oval(228, 127, 14.4)).difference(marks.union(hands)), FLAME)


def station(site: Site) -> None:
    pen = site.day
    wall = planks(pen, rect(112, 200, 232, 92), "#dc9a52", 10)
    planks(pen, rect(112, 270, 232, 22), "#9c4a30", 8, True)
    shade(pen, "M112 200L344 200 344 219 121 222 121 292 112 292Z", wall)
    pen.shape(rect(110, 204, 6, 88) + rect(340, 204, 6, 88), TRIM, 1.2, 2)
    pen.shape("".join(f"M{x} 202L{x + 8} 202 {x + 8} 210 {x + 4} 215 {x} 210Z"
                      for x in range(100, 356, 8)), TRIM, 1)
    pen.line("".join(f"M{x} 204L{x} 211" for x in range(108, 356, 8)), 0.9, taper="none")
    shingles(pen, "M95 204Q118 184 128 150L328 150Q338 184 361 204Z", ROOF, 13)
    beam(pen, "M126 150L330 150", 4, "#a8808a")
    clock_gable(site)
    for x in (136, 296):
        site.window(x, 231, 24, 32, "#4d7a5c")
    pen.shape(arch(202, 222, 52, 70), TRIM, 1.4)
    pen.shape(arch(206, 226, 44, 66), "#8a3b28", 1, 3)
    site.pane(arch(214, 234, 28, 26))
    pen.line("M228 264L228 292M211 269L224 269M232 269L245 269", 1.4, INK, "none")
    pen.dots([(224, 275), (232, 275)], 1.7, GOLD)
    for x in (186, 270):
        site.lantern(x, 246, 0.8)
    signboard(pen, 115, 148, 226, 76, "#7c2f20")


def draw_depot(site: Site) -> None:
    pen = site.day
    with site.posed((228, 292), scale=0.82):
        water_tower(pen)
        locomotive(site)
        station(site)
        for x, y, size in ((50, 266, 24), (76, 270, 20), (60, 248, 17)):
            crate(pen, x, y, size)
    pen.shape(rect(16, 380, 436, 9), "#38241e", 1.2)
    pen.shape("".join(rect(x, 380, 9, 11) for x in range(18, 452, 53)), DARK_TIMBER, 1.2)
    floor = decking(pen, 10, 457, 290, 376, "#7c5c44")
    shade(pen, "M108 290L346 290 334 302 90 302Z", floor)
    pen.shape(rect(10, 376, 447, 6), TIMBER, 1.6, 2)
    pen.dots([(x, 372) for x in range(21, 452, 22)], 1, DARK_TIMBER)
