"""The sheets that change what a safe is worth."""

from collections.abc import Iterator

from kit import INK, PAPER, SAGE, WHITE, Pen, box, oval, star
from kit.forms import around, rim, spokes, wire
from pieces.parts import GOLD, IRON, STEEL, dollar, flourishes, pip
from tech.parts import LEATHER, RED, ROPE, stetson

from .parts import chain, drop, on_film

BLUE, PINK, SKIN, COAT = "#4a7cd0", "#f2708f", "#f0b488", "#3c3450"


def matching_pair(pen: Pen) -> None:
    """It wears half a locket, and pines for the rest."""
    chain(pen, "M14 10C10 70 60 112 134 116", 9, GOLD)
    chain(pen, "M186 10C194 60 176 100 138 116", 9, GOLD)
    heart = pip(pen, "heart", 148, 152, 90, -8)
    left = pen.area("M60 90L142 90 146 126 137 140 154 150 144 165 157 174 153 200 60 200Z")
    missing = pen.shape(heart - left, "#4a2848", 1.6)
    pen.fill(rim(pen, missing, 2.4, 1) - pen.stroke(spokes(156, 152, 0, 70, 16), 4), WHITE)
    pen.line("M164 138C164 126 181 128 177 140Q170 146 171 152", 4.4, WHITE, "none")
    pen.dots([(171, 160)], 2.8, WHITE)
    half = pen.shape(heart & left, GOLD, 2.6, 4)
    pen.shape(heart.buffer(-7), PINK, 1.2, 5, clip=half)
    pen.line("M116 146Q114 130 128 129", 4, WHITE)
    for x, y, size in ((40, 26, 24), (62, 16, 15)):
        pen.shape(pip(pen, "heart", x, y, size, -14), PINK, 1.8, 3)


def travel_stickers(pen: Pen) -> None:
    """It has seen the desert, the sea, the mountains and the moon."""
    with pen.at(38, 38, -14):
        pen.shape(oval(0, 0, 31), WHITE, 1.8)
        pen.fill(oval(0, 0, 26), "#f08030")
        pen.fill(oval(9, -8, 11), "#ffe680")
        pen.shape(wire(pen, "M-3 20L-3-16M-15-8Q-16 6-3 6M9-2Q10 11-3 11", 7), "#4a8c46", 1.4)
    with pen.at(163, 36, 14):
        pen.shape(box(-27, -25, 54, 50, 8), WHITE, 1.8)
        pen.fill(box(-23, -21, 46, 42, 5), BLUE)
        pen.fill(wire(pen, "M0-9L0 15M-8-4L8-4M-15 4Q-12 15 0 15Q12 15 15 4", 4) |
                 rim(pen, oval(0, -13, 6), 3), WHITE)
    with pen.at(158, 162, -10):
        label = pen.shape("M0-44L38 24-38 24Z", WHITE, 1.8).buffer(-4)
        pen.fill(label, RED)
        peak = pen.shape("M-26 20L-2-16 8 2 13-4 28 20Z", "#5a4a80", 1.2, clip=label)
        pen.fill("M-12-20L8-20 8 0 1-4-3 2-7-3-14 2Z", WHITE, peak)
    with pen.at(32, 148, 12):
        holes = "".join(oval(x, y, 2.6) for x in (-22, 22) for y in range(-24, 28, 8))
        pen.shape(pen.area(box(-22, -28, 44, 56, 1)) - pen.area(holes), WHITE, 1.4)
        pen.fill(box(-16, -23, 32, 46, 1), "#7a48a8")
        pen.fill(pen.area(oval(0, 0, 13)) - pen.area(oval(6, -4, 11)), GOLD)
    pen.line("M36 128Q46 120 54 128Q62 136 72 128M36 136Q46 128 54 136Q62 144 72 136", 2.4)


def gear(pen: Pen, x: float, y: float, radius: float, teeth: int, colour: str) -> None:
    wheel = pen.area(oval(x, y, radius * 0.76)) | pen.stroke(spokes(x, y, 1, radius, teeth),
                                                             radius * 0.36)
    pen.shape(wheel - pen.area(oval(x, y, radius * 0.22)), colour, 2.2, 4)
    pen.fill(rim(pen, oval(x, y, radius * 0.52), 1.6), INK)


def spare_parts(pen: Pen) -> None:
    """What was left over when it was put back together."""
    gear(pen, 38, 40, 31, 9, GOLD)
    gear(pen, 82, 24, 18, 7, "#e0763c")
    gear(pen, 24, 84, 16, 6, STEEL)
    with pen.at(164, 134, 20):
        spanner = pen.area(box(-8, -40, 16, 88) + oval(0, -44, 21) + oval(0, 46, 14))
        pen.shape(spanner - pen.area(box(-8, -72, 16, 32) + oval(0, 46, 6)), "#d8dce8", 2.6, 4)
        pen.shape(box(-9, -14, 18, 42, 5), RED, 2, 5)
    with pen.at(28, 160, -28):
        pen.shape(box(-6, -14, 12, 38), STEEL, 2, 3)
        pen.hatch((-7, -4), (-7, 20), 5, (15, -4), 2)
        pen.shape(box(-14, -24, 28, 12), STEEL, 2, 3)
    pen.shape(pen.area(star(170, 30, 17, 17, 3)) - pen.area(oval(170, 30, 7)), GOLD, 2.2, 3)


def seal_of_approval(pen: Pen) -> None:
    """A gilt frame and some wax make anything a masterpiece."""
    frame = pen.shape(rim(pen, box(8, 8, 184, 184, 6), 11), GOLD, 2, 3)
    pen.fill(rim(pen, box(8, 8, 184, 184, 6), 1.4, 5), LEATHER, frame)
    for x, y in ((16, 16), (184, 16), (16, 184), (100, 14)):
        pen.shape("".join(oval(a, b, 6) for a, b in around(x, y, 6, 5)), GOLD, 1.8, 3)
        pen.dots([(x, y)], 3.4, RED)
    flourishes(pen, (20, 20, 160, 160), 0.9, GOLD)
    for turn in (20, -18):
        with pen.at(156, 136, turn):
            ribbon = pen.shape("M-12 0L12 0 12 58 0 48-12 58Z", BLUE, 2, 4)
            pen.line("M0 0L0 50", 5, WHITE, "none", ribbon)
    pen.shape(oval(156, 132, 28) + "".join(oval(x, y, 9) for x, y in around(156, 132, 25, 11)),
              RED, 2.4, 5)
    pen.shape(oval(156, 132, 22), "#a82c28", 1.4)
    pen.shape(star(156, 133, 18, 8), GOLD, 1.4, 3)


def black_market(pen: Pen) -> None:
    """A gentleman happens to have it inside his coat."""
    for mirror in (False, True):
        with pen.at(100, 0, mirror=mirror):
            flap = pen.shape("M14 44Q50 36 92 50L94 180 76 194 56 176Q72 96 14 44Z", COAT, 2.4)
            pen.fill(flap.buffer(-4), "#8c2c48")
            pen.shape("M8 52L24 24 50 40 44 66Z", COAT, 2.2)
            for x, y in ((75, 98), (77, 148)):
                pen.line(f"M{x} {y - 26}L{x} {y}", 2.4, GOLD, "none")
                pen.shape(oval(x, y, 11), GOLD, 1.6)
                pen.fill(oval(x, y, 7.5), WHITE)
                pen.line(f"M{x} {y - 6}L{x} {y} {x + 4} {y + 2}", 1.8, taper="none")
            pen.shape("".join(box(x, 42, 8, 20, 4) for x in (68, 77, 86)), WHITE, 1.6)
    pen.shape(oval(100, 38, 27, 19), "#1c1424", 2)
    for x in (89, 111):
        eye = pen.fill(f"M{x - 9} 37L{x + 9} 37C{x + 9} 51 {x - 9} 51 {x - 9} 37Z", WHITE)
        pen.fill(oval(x + 4, 40, 4), INK, eye)
    with pen.at(100, 31, -4, 0.68):
        stetson(pen, "#5a5070")


def auction_tag(pen: Pen) -> None:
    """Going, going, and about to be hit with a hammer."""
    pen.shape(wire(pen, "M36 112C20 80 50 60 62 78C68 92 44 96 36 112", 2.6), ROPE, 1.2)
    with pen.at(40, 148, 10):
        pen.shape("M-27-24L-11-42 11-42 27-24 27 40-27 40Z", "#fbe49a", 2.4, 5)
        pen.shape(oval(0, -32, 4), RED, 1.4)
        dollar(pen, 0, 8, 46, "#2f7a3a")
    pen.shape(star(108, 62, 19, 8, 8), "#ffe680", 1.8)
    with pen.at(128, 36, 32):
        pen.shape("M10-5L72-8Q82 0 72 8L10 5Z", "#c07c40", 2.4, 4)
        pen.shape(box(-15, -24, 30, 48) + box(-19, -28, 38, 12, 5) + box(-19, 16, 38, 12, 5),
                  LEATHER, 2.6, 7)
        pen.shape(box(-15, -6, 30, 12, 1), GOLD, 1.6, 3)


def fish(pen: Pen, x: float, y: float, scale: float) -> None:
    with pen.at(x, y, -6, scale):
        pen.shape("M-18 0L-34-13-30 0-34 13ZM-6-10L2-21 14-10Z", "#f08030", 1.4)
        pen.shape("M-22 0C-6-20 22-16 32-3L24 1 31 5C18 18-6 18-22 0Z", "#f4b040", 1.6, 4 * scale)
        pen.line("M11-9Q6 0 11 9M0-7Q-4 0 0 7", 1.6)
        pen.dots([(19, -5)], 2.6)


def tall_tale(pen: Pen) -> None:
    """It was this big, and so was the fish."""
    pen.shape(oval(30, 50, 23, 16) + "M20 60L12 78 34 62Z", WHITE, 2, 3, "#dcc8a0")
    fish(pen, 31, 50, 0.48)
    pen.shape(oval(138, 35, 54, 28) + "M160 54L188 76 178 48Z", WHITE, 2.2, 4, "#dcc8a0")
    fish(pen, 140, 37, 1.15)
    pen.shape("M36 150L52 138 52 146 148 146 148 138 164 150 148 162 148 154 52 154 52 162Z",
              "#ffe680", 2)
    for mirror in (False, True):
        with pen.at(100, 0, mirror=mirror):
            pen.shape("M72 170L68 146Q56 132 62 128Q68 128 72 136L70 106Q74 96 79 104Q86 98 88 110"
                      "Q94 108 94 122L92 170Z", SKIN, 2.2, 4)
            pen.line("M79 106L80 130M88 112L87 132", 1.6)
            pen.shape(box(68, 166, 27, 26), RED, 2.2, 5)


def mint_condition(pen: Pen) -> None:
    """Still in the packet, to be touched with white gloves only."""
    bubble = pen.area(box(14, 40, 172, 146, 36))
    card = pen.area(box(7, 7, 186, 186, 10)) - bubble
    hanger = pen.area(box(82, 19, 36, 8, 4) + oval(100, 18, 6))
    card = pen.shape(card - hanger, "#e8508c", 2)
    pen.line("".join(f"M{x} 42L{x + 24} 4" for x in (-8, 12, 32, 132, 152, 172)), 8, "#ffd0e0",
             "none", card)
    pen.fill(bubble, "#cfe4ff", opacity=0.16)
    pen.line("M128 51Q174 48 176 94M176 104L176 118M25 130Q24 168 52 175", 7, WHITE)
    pen.line("M30 110L92 50M38 118L106 52", 5, WHITE, opacity=0.55)
    pen.shape(star(160, 160, 33, 25, 14), GOLD, 2.2, 4)
    pen.shape("M143 155L151 145 169 145 177 155 160 177Z", "#cfe4ff", 1.8)
    pen.line("M143 155L177 155M153 155L160 176 167 155 160 146 153 155", 1.4, taper="none")
    for x, y, size in ((34, 52, 20), (150, 84, 13)):
        pen.shape(star(x, y, size, size / 4, 4), WHITE, 1.2)


def dead_weight(pen: Pen) -> None:
    """A ball and chain, and the last man who tried to lift them."""
    chain(pen, "M10 52C30 100 90 122 136 116", 15, STEEL)
    chain(pen, "M186 10C192 50 180 84 158 106", 15, STEEL)
    pen.shape(wire(pen, "M150 184L112 180M160 186L188 176", 9), BLUE, 2)
    pen.shape("M116 186L100 186 98 164Q108 162 109 174L116 175Z", LEATHER, 2)
    pen.shape(rim(pen, oval(150, 110, 13), 6), STEEL, 2)
    pen.shape(oval(152, 150, 38), IRON, 2.8, 10, "#2c2638")
    pen.line("M158 120Q178 126 182 146", 6, "#b0a8c8")
    pen.dots([(181, 155)], 2.6, "#b0a8c8")
    with pen.at(148, 150):
        pen.fill(oval(0, -3, 14, 12) + box(-8, 4, 16, 11), PAPER)
        pen.fill(oval(-6, -2, 4) + oval(6, -2, 4) + "M0 3L2 8-2 8Z", INK)
    drop(pen, 96, 146, -30)


def cheap_copy(pen: Pen) -> None:
    """A false nose, sticking plaster, and a spring that has sprung."""
    pen.shape(wire(pen, "M146 142C176 150 176 122 160 130C150 142 190 152 184 126"
                   "C176 110 160 128 180 122Q194 116 182 100", 3.6), STEEL, 1.6)
    pen.line("M60 112L50 128 62 136 44 160", 4.5)
    for turn in (38, -42):
        with pen.at(40, 160, turn):
            pen.shape(box(-31, -9, 62, 18, 7), "#f0c898", 1.8, 3)
            pen.dots([(-22, -3), (-22, 3), (22, -3), (22, 3)], 1.2, LEATHER)
    with pen.at(104, 52, 9):
        for mirror in (False, True):
            with pen.at(mirror=mirror):
                pen.shape(rim(pen, oval(29, 0, 23), 4) | wire(pen, "M52-4L76-14Q84-14 84-4", 4),
                          INK, 1)
                pen.line("M32-14Q42-12 44-2", 3, WHITE)
                pen.shape("M8-26Q14-44 30-38L34-43 38-37 46-39 46-33 58-26Q32-32 8-26Z", "#4a3020",
                          1.6)
                pen.shape("M0 26Q22 18 40 44L30 41 28 48 19 43 14 49 8 43 0 46Z", "#4a3020", 1.8)
        pen.shape("M-6-6L6-6Q9 10 16 18Q20 30 9 30Q0 40-9 30Q-20 30-16 18Q-9 10-6-6Z", "#f49a88",
                  2.2, 5)
        pen.line("M4 12Q9 18 7 25", 3, WHITE)
    with pen.at(158, 174, -8):
        pen.shape("M-30 0L-18-14 28-14 28 14-18 14Z", WHITE, 2, 3, "#dcc8a0")
        dollar(pen, 6, 0, 21, SAGE)
        pen.line("M-12 9L24-9", 4.5, RED)


def drawings() -> Iterator[tuple[str, Pen]]:
    yield from on_film(matching_pair, travel_stickers, spare_parts, seal_of_approval, black_market,
                       auction_tag, tall_tale, mint_condition, dead_weight, cheap_copy)
