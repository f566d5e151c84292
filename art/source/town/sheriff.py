"""The Sheriff's Office: cracked adobe, a tin awning, a notice board and one cell."""

from kit import BRASS, INK, PAPER, WHITE, Pen, box, oval, star
from kit.forms import around, rim, wire
from pieces.parts import GOLD, IRON, STEEL

from .materials import DARK_TIMBER, TIMBER, beam, bricks, planks, rect, shade, signboard
from .props import barrel
from .site import Site

ADOBE = "#e2b47e"
PARAPET = "M20 484L70 484 70 466 128 466Q226 418 324 466L382 466 382 484 432 484"


def facade(pen: Pen) -> None:
    bricks(pen, "M432 490L454 504 454 714 432 728Z", "#c08858", 12, 13)
    pen.shape("M439 620L448 620 448 646 439 650Z", IRON, 1.1)
    wall = pen.shape(PARAPET + "L432 728 20 728Z", ADOBE, 2.3, 7)
    for patch in ("M28 499L48 495 66 501 70 513 56 521 30 518Z",
                  "M382 503L402 496 424 500 422 518 392 521Z"):
        bricks(pen, patch, "#b86a44", 14, 7)
    pen.line("M150 460L156 466 152 472M296 457L290 464 295 471M376 490L372 498 377 506", 1.5)
    pen.dots([(182, 462), (188, 458), (266, 462), (272, 466), (78, 496), (76, 510)], 1.2, TIMBER)
    shade(pen, rect(20, 548, 412, 17), wall)
    beam(pen, PARAPET, 6, "#f8dfb0")
    signboard(pen, 82, 473, 288, 46, "#4a2d24")
    badge = pen.area(star(226, 444, 24, 14, 6))
    badge = badge.union(pen.area("".join(oval(x, y, 3.4) for x, y in around(226, 444, 23, 6))))
    pen.shape(badge, GOLD, 1.8, 2.6)
    pen.shape(oval(226, 444, 9), BRASS, 1)
    pen.fill(star(226, 444.4, 6.4, 2.8), WHITE)


def awning(pen: Pen) -> None:
    hem = "".join(f"Q{437.6 - i * 10.85} 555 {432.2 - i * 10.85} 550" for i in range(40))
    tin = pen.shape(f"M20 527L432 527 443 550{hem}Z", "#9aa0a8", 1.9)
    pen.fill("M60 527L122 527Q116 540 100 538Q90 552 52 556Z"
             "M300 556Q306 536 330 540Q340 530 372 534L380 556Z", "#b8683c", tin)
    pen.line("".join(f"M{20 + i * 10.3} 526L{9 + i * 10.85} 553" for i in range(41)), 2.6, IRON,
             "head", tin, 0.55)
    pen.line("M190 530L426 530", 2, WHITE, opacity=0.7)


def cell(site: Site) -> None:
    pen = site.day
    bricks(pen, rect(31, 568, 181, 150), "#a89c98", 26, 15)
    inside = bricks(pen, rect(42, 598, 160, 106), "#54465e", 27, 14)
    pen.fill(rect(42, 682, 160, 22), "#6c5a62")
    pen.fill("M42 598L202 598 202 610 56 612 56 682 42 704Z", INK, opacity=0.35)
    pen.shape(rect(156, 616, 26, 18), "#a9cbe0", 1.3)
    pen.line("M163 616L163 634M169 616L169 634M175 616L175 634", 1.8, taper="none")
    pen.fill("M156 634L182 634 140 704 88 704Z", PAPER, inside, 0.12)
    pen.line("M66 640L70 664M116 640L112 664", 1.4, STEEL, "none")
    pen.shape(rect(62, 664, 58, 5), DARK_TIMBER, 1.1)
    pen.shape("M188 682Q188 672 193 672Q198 672 198 682Z", INK, 0.5)
    pen.dots([(191.4, 678), (194.8, 678)], 1, WHITE)
    pen.line("M130 697L142 694M134 699L148 698M60 698L72 695M64 694L76 699", 1.3, BRASS)
    pen.shape(box(84, 564, 76, 29, 3), PAPER, 1.8, 2)
    site.glow(122, 650, 70, 0.2)


def jail_bars() -> Pen:
    """Four bays, so that each gang's prisoner shows between the bars."""
    pen = Pen(160, 106)
    pen.shape(wire(pen, "".join(f"M{x} 2L{x} 104" for x in (40, 80, 120)), 2.6), STEEL, 0.9, 1)
    pen.shape("".join(f"M{x - 1.3} 2L{x + 1.3} 2 {x + 1.3} 14 {x} 20 {x - 1.3} 14Z"
                      for x in (20, 60, 100, 140)), STEEL, 0.8)
    frame = rim(pen, rect(1, 1, 158, 104), 3).union(pen.area(rect(1, 10, 158, 3)))
    pen.shape(frame, "#858095", 0.9)
    pen.dots([(x, 11.5) for x in range(20, 160, 20)], 1.1, WHITE)
    pen.shape(box(74.5, 48, 11, 14, 2), BRASS, 1, 1.6)
    pen.fill("M80 51Q83.6 53 81 55L82 59 78 59 79 55Q76.4 53 80 51Z", INK)
    return pen


def draw_sheriff(site: Site) -> None:
    pen = site.day
    facade(pen)
    cell(site)
    board = planks(pen, rect(217, 563, 208, 155), TIMBER, 19, True)
    pen.shape(rim(pen, board, 4), DARK_TIMBER, 0.8)
    pen.dots([(250, 590), (332, 582), (390, 634), (274, 650), (318, 690), (402, 684)], 1.3)
    awning(pen)
    planks(pen, rect(10, 721, 434, 13), "#b08050", 22, True)
    site.lantern(444, 590, 0.8)
    barrel(pen, 458, 730, 0.66)
