"""The experiments of the Laboratory: three toys and three marvels, and nobody knows which."""

from collections.abc import Iterator

from kit import BRASS, INK, TEAL, WHITE, Pen, box, oval, star

from .parts import (CHROME, DEEP, GLARE, GOLD, LEATHER, PLASTIC, RED, ROPE, SLATE, glowing,
                    horseshoe, puff, rope, sparkle)


def lava_lamp(pen: Pen) -> None:
    """Corked and served as whiskey. The wax has taken the shape of a cactus."""
    with pen.at(88, 100):
        pen.shape("M-9-68L-12-86 12-86 9-68Z", ROPE, 2.2, 5)
        glass = pen.shape("M-15-56L15-56 37 28Q38 38 30 42L-30 42Q-38 38-37 28Z", TEAL, 3, 9,
                          "#20a8a8")
        wax = pen.stroke("M0 40L0-18M0 20Q-19 20-16 0M0 12Q17 12 14-8", 2).buffer(5)
        pen.shape(wax | pen.area(oval(0, 42, 30, 12) + oval(3, -39, 6, 7)), "#ff7848", 1.4, 3,
                  clip=glass)
        pen.line("M13-44L29 22", 4, GLARE)
        pen.shape("M-12-70L12-70 17-53-17-53Z", CHROME, 2.4, 6)
        pen.shape("M-35 38Q0 46 35 38L18 60 36 82Q0 90-36 82L-18 60Z", CHROME, 3, 9)
        pen.line("M-18 60Q0 64 18 60", 2.2)
        pen.line("M12 66L22 80", 4, WHITE)
    pen.shape("M136 138L174 138 169 180 141 180Z", GLARE, 2.4)
    pen.fill("M140 152L170 152 167 172 143 172Z", "#ff7848")
    pen.line("M148 142L150 174M162 142L161 174", 1.8)
    pen.shape(oval(156, 122, 6) + oval(165, 104, 3.5), "#ff7848", 1.6)


def spinner(pen: Pen) -> None:
    """Taken for a spur, and worn as one."""
    boot = pen.shape("M44 26Q60 36 72 24Q86 36 102 26L96 96Q102 118 98 142L96 160 74 160 72 146"
                     "Q50 162 16 158Q8 146 22 138Q50 126 52 98Z", LEATHER, 3, 9)
    pen.shape("M36 20L108 20 100 86 74 98 46 86Z", RED, 1.8, 8, clip=boot)
    pen.shape(star(75, 58, 14, 6), WHITE, 1.2)
    pen.line("M14 156Q50 162 72 144L98 144", 5, INK, "none")
    pen.shape(pen.stroke("M52 112L74 130 100 128M74 130L66 148", 8), SLATE, 1.8)
    pen.shape(pen.stroke("M76 130L140 124", 7), GOLD, 2)
    for turn in (20, 140, 260):
        with pen.at(140, 124, turn):
            pen.line("M20-46Q44-34 50-8", 4.5, GLARE)
    lobes = []
    for turn in (10, 130, 250):
        with pen.at(140, 124, turn):
            lobes.append(pen.area(oval(0, -28, 17) + box(-9, -24, 18, 28)))
    pen.shape((lobes[0] | lobes[1] | lobes[2]).buffer(10).buffer(-10), TEAL, 2.8, 5)
    for turn in (10, 130, 250):
        with pen.at(140, 124, turn):
            pen.shape(oval(0, -28, 9), CHROME, 1.8)
            pen.dots([(0, -28)], 4.5)
    pen.shape(oval(140, 124, 10), GOLD, 2, 3)


def toothbrush(pen: Pen) -> None:
    """It shakes the gold tooth loose from a set of false ones."""
    with pen.at(70, 104, 17):
        pen.shape(box(6, -76, 20, 28), GLARE, 2)
        pen.line("M8-69L26-69M8-62L26-62M8-55L26-55", 3, "#20a8a8", "none")
        pen.shape("M-7-12L-4-46Q-9-80 0-82Q10-82 8-46L7-12Z", PLASTIC, 2.6, 4)
        pen.shape("M-12-14L12-14Q20 30 16 72Q0 84-16 72Q-20 30-12-14Z", PLASTIC, 3, 8)
        pen.shape(box(-7, 2, 15, 56, 7), "#4868b8", 1.6)
        pen.shape(oval(0.5, 14, 5.5), TEAL, 1.4)
        pen.dots([(0.5, 32), (0.5, 40), (0.5, 48)], 2.2, TEAL)
        pen.shape(box(-13, -17, 26, 7), CHROME, 1.8)
        pen.line("M-18-76L-26-66-18-58-26-48M-26-14L-33-4-26 4-33 14", 3, GLARE, "none")
    with pen.at(136, 134, 8):
        pen.shape("M-34-18L40-14Q48 4 38 22L-32 22Z", "#5a1820", 2)
        for flip, tilt, y in ((1, 12, -14), (-1, -4, 22)):
            with pen.at(0, y, tilt):
                pen.shape(f"M-42 {-flip * 8}Q-42 {-flip * 26} 0 {-flip * 24}"
                          f"Q40 {-flip * 22} 42 0Z", "#e87080", 2.6, 4)
                for x in (-40, -25, 5, 20) if flip > 0 else (-40, -25, -10, 5, 20):
                    pen.shape(box(x, -8 - flip * 1, 14, 17, 5), WHITE, 1.6)
    with pen.at(156, 62, 30):
        pen.shape("M-11-10Q-6-16 0-11Q6-16 11-10Q12 2 7 15L0 4-7 15Q-12 2-11-10Z", GOLD, 2.2, 4)
    sparkle(pen, 174, 44, 11)
    puff(pen, 116, 34, 0.8)


def ray_gun(pen: Pen) -> None:
    """Given a proper walnut grip, with three notches."""
    with pen.at(92, 94, -18):
        pen.shape(pen.stroke("M-22 40Q10 46 8 16M-8 20L-5 32", 4), BRASS, 1.8)
        pen.shape("M-46 10L-16 16Q-22 44-34 72Q-56 78-72 64Q-52 44-46 10Z", LEATHER, 3, 7)
        pen.shape(star(-43, 50, 9, 4), GOLD, 1.2)
        pen.line("M-54 34L-44 36M-52 28L-42 30M-50 22L-40 24", 2.6, ROPE, "tail")
        pen.shape("M-44-18L-64-48Q-30-48-8-24Z", GOLD, 2.6, 6)
        pen.shape("M10-9L70-4 70 4 10 9Z", CHROME, 2.4, 4)
        body = pen.shape("M-72 0C-50-36 4-32 22-12L22 12C4 32-50 36-72 0Z", RED, 3.2, 9)
        pen.line("M-48-16Q-22-28 4-17", 4, "#ffb090")
        pen.line("M10-26Q18 0 10 26", 6, GOLD, "none", body)
        pen.shape(box(-44, -8, 46, 18, 9), DEEP, 2)
        pen.line("M-39 2L-30-3-24 6-16-3-10 5-3 0", 3, TEAL, "none")
        for x, radius in ((33, 22), (46, 17), (58, 12)):
            pen.shape(oval(x, 0, 4.5, radius), TEAL, 2)
        pen.shape(star(78, 0, 21, 9, 8), GLARE, 1.4)
        pen.shape(oval(77, 0, 7), TEAL, 1.6)


def jetpack(pen: Pen) -> None:
    """Tied to the hitching post, like anything else that bolts."""
    pen.shape("M22 184L24 138 40 136 42 184Z", LEATHER, 2.6, 6)
    rope(pen, "M20 152L44 148M20 158L44 154M42 150Q62 134 72 92")
    with pen.at(116, 84, 20):
        pen.shape(pen.stroke("M-34-30C-66-34-66 20-38 22M34-30C66-34 66 20 38 22", 7), LEATHER, 2)
        for x, mirror in ((-24, False), (24, True)):
            with pen.at(x, 0, mirror=mirror):
                pen.shape("M-13 46Q-24 66-10 80L-7 72Q-6 90 2 100Q20 72 13 46Z", TEAL, 1.8)
                pen.fill("M-7 46Q-10 64 1 80Q10 62 7 46Z", WHITE)
                pen.shape("M-10 30L10 30 16 48-16 48Z", SLATE, 2.4, 5)
                pen.shape("M-18 8L-34 42-16 32Z", RED, 2.2)
                tank = pen.shape("M-19 32L-19-30Q-17-54 0-66Q17-54 19-30L19 32Z", CHROME, 3, 9)
                pen.shape("M-22-34Q0-28 22-34L22-70-22-70Z", RED, 1.6, 6, clip=tank)
                pen.dots([(-12, 25), (-4, 26), (4, 26), (12, 25)], 1.6)
            pen.line(f"M{x + 11} -26L{x + 11} 20", 4, WHITE)
        pen.shape(box(-44, -6, 88, 12), LEATHER, 2)
        pen.shape(oval(0, 0, 15), GOLD, 2.2, 4)
        pen.shape(oval(0, 0, 9), TEAL, 1.4)
        pen.line("M-2 2L6-6", 2.6, INK, "none")


def time_engine(pen: Pen) -> None:
    """The Traveler's own engine, kept going with a wagon wheel and a lucky horseshoe."""
    pen.shape(pen.area(oval(100, 104, 66)) - pen.area(oval(100, 104, 55)), LEATHER, 2.8, 4)
    for turn in range(15, 375, 30):
        with pen.at(100, 104, turn):
            pen.shape(box(-3, -56, 6, 30), ROPE, 1.4)
            pen.dots([(0, -60.5)], 2, GOLD)
    with pen.at(100, 30, 180, 0.52):
        horseshoe(pen, CHROME)
    pen.line("M88 16L96 10 100 20 106 10 112 16", 2.6, GLARE, "none")
    pen.shape("M76 148L124 148 142 180 58 180Z", SLATE, 2.8, 8)
    pen.dots([(82, 170), (100, 170), (118, 170)], 4, TEAL)
    pen.shape(star(100, 104, 49, 41, 16), GOLD, 2.4, 5)
    dial = pen.shape(oval(100, 104, 35), TEAL, 2.4)
    pen.line("M100 104C110 96 116 114 100 120C80 122 78 90 100 84C130 82 134 126 102 134",
             7, GLARE, clip=dial)
    for turn in range(0, 360, 30):
        with pen.at(100, 104, turn):
            pen.line("M0-34L0-27", 2.4, DEEP, "none")
    pen.line("M100 104L84 84M100 104L127 94", 6, INK, "tail")
    pen.shape(oval(100, 104, 4.5), GOLD, 1.6)
    with pen.at(100, 108, -18):
        pen.shape(pen.stroke("M-66-16C-120 8-50 34 0 32C60 32 116 4 66-18", 7, "both"), GLARE, 1.6)
        pen.shape(oval(66, 20, 8), TEAL, 2, 3)
    sparkle(pen, 166, 40, 12)
    sparkle(pen, 30, 62)


def drawings() -> Iterator[tuple[str, Pen]]:
    return glowing(lava_lamp, spinner, toothbrush, ray_gun, jetpack, time_engine)
