"""The freight at the Depot: household machines, put to work by people with no manual."""

from collections.abc import Iterator

from kit import INK, TEAL, WHITE, Pen, box, lighter, oval, star

from .parts import (CHROME, DEEP, GLARE, GOLD, LEATHER, PLASTIC, RED, ROPE, SLATE, glowing,
                    horseshoe, puff, rope, sparkle, stetson)


def toaster(pen: Pen) -> None:
    """The blacksmith's new forge."""
    pen.shape(box(46, 164, 20, 12) + box(130, 164, 20, 12) + box(160, 110, 22, 11, 5), SLATE, 2.4)
    body = pen.shape("M30 160L30 116Q30 82 62 82L136 82Q168 82 168 116L168 160Z", CHROME, 3.2, 16)
    pen.line("M34 108Q100 120 166 106", 2.2)
    pen.shape(box(54, 89, 92, 13, 6), "#f08030", 2)
    pen.line("M156 116L156 150", 7, WHITE)
    pen.line("M28 138Q70 128 100 142Q130 152 170 140", 9, "#8894b0", "none", body)
    pen.feather(body, 116, 156, 15)
    pen.shape(box(25, 155, 148, 13, 5), RED, 2.6, 5)
    pen.shape(oval(100, 134, 14), TEAL, 2.4, 4)
    pen.line("M100 134L108 124", 3.4, INK, "none")
    with pen.at(100, 52, 14, 1.05):
        horseshoe(pen, "#ff9838")
        pen.line("M-6-28Q14-32 24-14", 2.6, "#fff0a0")
    pen.line("M58 72Q46 60 54 50Q60 42 52 30M146 72Q156 62 150 52Q146 44 154 34", 4.5, WHITE)


def flashlight(pen: Pen) -> None:
    """It has a holster, and moths."""
    with pen.at(92, 108, -42):
        pen.fill("M40-22L100-50Q118 0 100 50L40 22Z", GLARE, opacity=0.6)
        pen.fill("M40-14L104-24Q110 0 104 24L40 14Z", WHITE, opacity=0.8)
        pen.shape(box(-88, -15, 104, 30, 8), RED, 3, 8)
        pen.shape(box(-8, -22, 16, 8), TEAL, 2)
        pen.shape("M12-16L30-28 46-28 46 28 30 28 12 16Z", CHROME, 3, 8)
        pen.line("M30-27L30 27M36-27L36 27", 2)
        pen.shape(oval(47, 0, 9, 27), TEAL, 2.4)
        pen.fill(oval(48, 0, 5, 16), WHITE)
        pen.shape("M-76-19L-16-22Q-26 6-10 36Q-44 40-52 22L-76 19Z", LEATHER, 2.8, 7)
        pen.hatch((-70, -14), (-28, -16), 7, (4, 0), 2, ROPE)
        pen.shape(star(-39, 7, 12, 5.5), GOLD, 1.4)
        pen.line("M-72 21L-76 34M-65 22L-68 37M-58 24L-60 39", 4, LEATHER, "tail")
    for x, y, turn in ((132, 36, -25), (168, 76, 30)):
        with pen.at(x, y, turn):
            pen.shape("M0 0Q-20-18-17 2Q-14 14 0 4Q14 14 17 2Q20-18 0 0Z", "#d8b890", 1.8)
            pen.line("M0-6L0 11", 5)
            pen.line("M0-4L-5-13M0-4L5-13", 1.6)
            pen.dots([(-10, 0), (10, 0)], 2.4, LEATHER)


def skateboard(pen: Pen) -> None:
    """Saddled, since it bucks."""
    with pen.at(100, 118, -18):
        for x in (-48, 50):
            pen.shape(f"M{x - 13} 6L{x + 13} 6 {x} 28Z", CHROME, 2)
            pen.shape(oval(x, 32, 15), TEAL, 2.8, 5)
            pen.shape(oval(x, 32, 5), WHITE, 1.8)
        deck = pen.shape("M-86-20Q-80-26-62-12L62-12Q80-28 87-20Q88-4 64 11L-62 11Q-86 0-86-20Z",
                         GOLD, 3, 5)
        pen.line("M-88-22Q-76-8-62-8L62-8Q76-10 88-24", 11, SLATE, "none", deck)
        blanket = pen.shape("M-38-22L38-22 42 16-42 16Z", RED, 2.4)
        pen.line("M-42 10L-32 3-22 10-12 3 0 10 12 3 22 10 32 3 42 10", 3, WHITE, "none", blanket)
        pen.shape("M24-38L28-58 22-62Q32-70 44-62L37-57 38-34Z", LEATHER, 2.4, 4)
        pen.shape("M-44-52Q-34-56-24-40Q0-28 22-46Q40-48 40-28L30-14Q22 0 0 0Q-34-2-38-24Z",
                  LEATHER, 2.8, 7)
        pen.line("M-34-40Q-4-10 32-34", 2.2)
        pen.line("M-16-33Q2-29 18-39", 3, lighter(LEATHER))
        pen.shape(box(-7, -18, 12, 44), "#6a3820", 2)
        pen.shape(pen.stroke("M-1 24Q-16 34-13 46L11 46Q14 34-1 24", 4), CHROME, 1.8)
    pen.line("M10 104L36 94M16 88L40 80", 4, GLARE)


def vacuum(pen: Pen) -> None:
    """It has horns, a brand and a herd of one."""
    puff(pen, 32, 160, 1.1, "#d8b890")
    pen.shape("M28 108L28 132C32 176 168 176 172 132L172 108Z", SLATE, 3.2, 12)
    pen.line("M36 134Q100 172 164 134", 4, TEAL)
    top = pen.shape(oval(100, 108, 72, 35), PLASTIC, 2.8, 7)
    pen.fill("M30 96Q60 84 62 102Q76 114 58 122Q50 136 28 124ZM128 116Q142 100 154 108"
             "L176 104 166 134"
             "Q136 142 128 116Z", LEATHER, top)
    pen.shape(oval(100, 120, 16, 9), TEAL, 2, 3)
    pen.line("M100 115L100 121M94 118Q100 130 106 118", 1.8)
    for mirror in (False, True):
        with pen.at(100, 92, mirror=mirror):
            horn = pen.shape("M8-10C40-10 62-18 72-58C94-12 52 14 8 10Z", "#f4e2b4", 2.8, 6)
            pen.fill("M56-30L90-22 80-66Z", INK, horn)
            pen.line("M32-10Q38-2 34 8M42-13Q49-5 46 5", 1.8)
    pen.shape(box(86, 78, 28, 26, 7), ROPE, 2.4, 4)
    pen.hatch((92, 80), (109, 80), 4, (-2, 26), 2)
    pen.shape(pen.stroke("M92 158C78 186 122 186 108 158", 4.5), GOLD, 1.8)
    pen.line("M156 158L182 160M156 158L174 174M156 158L158 178", 3.4, INK, "tail")


def microwave(pen: Pen) -> None:
    """Fitted with a stovepipe, and given the beans still in the tin."""
    pen.shape("M120 72L120 44 138 44 138 72Z", SLATE, 2.6, 6)
    pen.shape("M112 46L129 32 146 46Z", SLATE, 2.4, 4)
    puff(pen, 160, 30, 0.9)
    for x, mirror in ((44, False), (156, True)):
        with pen.at(x, 156, mirror=mirror):
            pen.shape("M-8 0Q-4 12-16 22L-2 22Q10 12 12 0Z", SLATE, 2.4)
    pen.shape(box(22, 68, 158, 92, 9), PLASTIC, 3.2, 8)
    window = pen.shape(box(35, 80, 100, 68, 8), TEAL, 2.6)
    pen.fill(star(85, 112, 52, 26, 10), GLARE, window)
    pen.shape("M68 106Q60 122 68 140Q85 147 102 140Q110 122 102 106Z", RED, 2.2, 7)
    pen.shape("M68 106L56 90 78 98 86 92 92 100 106 96 102 107Q84 112 68 106Z", CHROME, 1.8)
    pen.shape("M76 124Q78 116 86 120Q98 116 96 126Q88 136 76 124Z", ROPE, 1.4)
    for x, y in ((48, 104), (116, 92), (122, 116), (92, 86), (50, 128)):
        pen.shape(oval(x, y, 4.5, 3.2), LEATHER, 1.2)
    pen.shape(box(145, 81, 26, 14), DEEP, 1.8)
    pen.hatch((151, 84), (166, 84), 4, (0, 10), 2.4, TEAL)
    pen.dots([(x, y) for x in (149, 158, 167) for y in (105, 114)], 3, SLATE)
    pen.shape(oval(158, 137, 9), CHROME, 2, 3)
    pen.line("M158 137L163 130", 2.4, INK, "none")


def drone(pen: Pen) -> None:
    """The cattle rustler of the future starts small."""
    for mirror in (False, True):
        with pen.at(100, 68, mirror=mirror):
            pen.shape(pen.stroke("M16 4L60-4M14 16L34 32 34 40", 7), SLATE, 2.2)
            pen.shape(box(52, -18, 16, 22, 5), CHROME, 2.2, 4)
            pen.shape(oval(60, -22, 29, 6), GLARE, 1.6)
            pen.line("M36-22L60-22M60-22L84-22", 4.5)
    rope(pen, "M100 88L100 134")
    pen.shape("M66 68Q70 50 100 50Q130 50 134 68Q128 96 100 96Q72 96 66 68Z", PLASTIC, 3, 8)
    pen.shape(oval(102, 76, 13), SLATE, 2)
    pen.fill(oval(102, 76, 8.5), TEAL)
    sparkle(pen, 105, 73, 6)
    with pen.at(100, 52, -5, 0.72):
        stetson(pen)
    with pen.at(102, 150, 8):
        pen.line("M-6 16L-14 32-22 32M-14 32L-14 39M6 18L12 33 20 31M12 33L13 40", 3.4, GOLD,
                 "none")
        pen.shape(oval(22, -36, 5) + oval(29, -35, 5) + oval(32, -14, 4, 6), RED, 1.6)
        pen.shape("M33-26L45-26 36-21 43-15 31-18Z", GOLD, 1.6)
        pen.shape("M-38-22L-28-18-30-28Q-18-12 10-14C10-38 38-38 34-16C36 10 20 20-2 20"
                  "Q-28 18-32-4L-42-10-33-12Z", WHITE, 2.4, 6)
        pen.line("M14-2Q8 16-18 4L-8 2-20-4", 2.2)
        pen.dots([(25, -23)], 2.6)
        rope(pen, "M-4-18Q4 2-2 22")
    sparkle(pen, 44, 130)


def drawings() -> Iterator[tuple[str, Pen]]:
    return glowing(toaster, flashlight, skateboard, vacuum, microwave, drone)
