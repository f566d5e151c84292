"""News of the Sheriff, his jail and the courts."""

from collections.abc import Iterator

from kit import INK, Pen, box, oval, star
from kit.forms import rim, spokes, wire
from pieces.parts import dollar, pip

from .cast import (RUNNING, arm, badge, body, bricks, cloud, hat, head, indoors, outdoors,
                   sensation, shade, snore, sweat, wheel)
from .parts import BLANK, GREY, SPOT, Burin, engraved


def dog(pen: Burin) -> None:
    """Sitting, with his head on the origin, facing right."""
    pen.limb("M-22 52Q-42 48-40 28", 5)
    coat = pen.shape("M-12 10Q-30 36-26 58L18 58Q20 50 12 50L12 10Z", BLANK, 1.7, 6)
    pen.fill(oval(-20, 36, 10), INK, coat)
    pen.line("M2 34L2 58M-18 46Q-6 42-6 58", 1.6)
    pen.shape(box(-14, 13, 28, 6), SPOT, 1.2)
    pen.shape(oval(0, 0, 16) + box(0, -2, 32, 17, 8), BLANK, 1.7, 3)
    pen.shape("M-8-14Q-28-12-24 14Q-10 14-8-14Z" + oval(31, 0, 5, 4), INK, 1)
    pen.line("M4 6Q12 13 26 10M-2-5Q2-11 6-5M8-6Q11-11 14-6", 2)


def convict(pen: Burin, arms: tuple[str, str]) -> None:
    body(pen, BLANK, arms, RUNNING)
    pen.line("M-18 38L18 38M-21 51L21 51M-20 64L20 64", 5, taper="none")


def jail_key_lost(pen: Burin) -> None:
    """The dog has it. A prisoner is doing the favour somewhere else."""
    outdoors(pen, 156, (210, 100))
    bricks(pen, box(-8, 22, 112, 146))
    pen.shape("M20 168L20 78C20 44 80 44 80 78L80 168Z", INK)
    pen.limb("M80 70L108 60 108 176 80 166M89 68L89 168M98 64L98 172M80 116L108 118", 2.6)
    with pen.at(52, 94, -8, 0.74, True):
        convict(pen, ("M-15 28L-30 36-26 20", "M15 28L30 40 36 26"))
        head(pen, "sly", "mask")
    shade(pen, 190, 186, 76)
    with pen.at(156, 66, 0, 1.12, True):
        body(pen, GREY, ("M-15 28L-38 16-28-6", "M15 28L28 48 42 42"), girth=25)
        pen.shape("M-22 62Q-42 60-38 74Q-28 78-20 70ZM22 62Q42 60 38 74Q28 78 20 70Z")
        badge(pen, 13, 42)
        head(pen, "shocked", "walrus", "stetson", BLANK)
    pen.line("M206 28C206 10 232 12 226 30Q216 36 217 46", 5, SPOT, "none")
    pen.dots([(217, 55)], 3.4, SPOT)
    with pen.at(240, 126):
        dog(pen)
        with pen.at(26, 14, 84):
            pen.shape(rim(pen, oval(8, 0, 12), 5) | pen.area(
                box(18, -3, 34, 6) + box(36, -15, 6, 15, 1) + box(46, -15, 6, 15, 1)), SPOT, 1.6)


def sheriff_in_debt(pen: Burin) -> None:
    """He goes home in a barrel, with his star marked down. The dog had a good night."""
    indoors(pen)
    shade(pen, 84, 188, 44)
    with pen.at(84, 50, 0, 1.2):
        pen.limb("M-9 84L-12 112-24 114M9 84L12 112 24 114", 7)
        pen.shape("M-22 40Q-22 18 0 18Q22 18 22 40Z", BLANK, 1.7, 5)
        barrel = pen.shape("M-28 36L28 36Q40 64 28 94L-28 94Q-40 64-28 36Z", BLANK, 2, 10)
        pen.line("M-14 36Q-20 64-14 94M0 36L0 94M14 36Q20 64 14 94", 1.1, taper="none")
        pen.line("M-40 43Q0 50 40 43M-40 83Q0 90 40 83", 5, INK, "none", barrel)
        arm(pen, "M-18 26L-40 26-32 36", BLANK)
        arm(pen, "M18 26L40 26 32 36", BLANK)
        badge(pen, 0, 66, 16)
        pen.line("M10 66L32 66", 1.2, taper="none")
        pen.shape("M28 66L38 56 58 60 55 80 35 77Z")
        dollar(pen, 45, 68, 15)
        pen.line("M35 76L56 61", 3, SPOT)
        head(pen, "cross", "walrus", nose=SPOT)
        pen.line("M-4-21L-8-31M2-22L2-33M8-21L12-30", 1.6)
    with pen.at(236, 84, 0, 1.3, True):
        dog(pen)
        with pen.at(-2, -1, -10, 0.8):
            hat(pen, "stetson", GREY)
    pen.shape(box(222, 146, 14, 40) + box(200, 182, 58, 7), INK)
    pen.shape(oval(230, 144, 66, 12), SPOT, 2, 4)
    for x, count in ((184, 5), (204, 3), (268, 7)):
        for level in range(count):
            pen.shape(box(x - 9, 140 - level * 5, 18, 5, 2), BLANK, 1.1)
    for turn in (-22, 0, 22):
        with pen.at(234, 146, turn):
            pen.shape(box(-8, -30, 16, 24, 2), BLANK, 1.2)
            pen.fill(pip(pen, "heart", 0, -20, 9), SPOT)


def lawyer_arrives(pen: Burin) -> None:
    """The horse is served first."""
    outdoors(pen, 150, (110, 96))
    pen.shape(box(232, 46, 50, 18), GREY)
    pen.shape("M222 64L310 64 310 150 240 150Q218 130 222 64Z", SPOT, 2, 8)
    pen.shape(box(240, 76, 24, 30) + box(272, 76, 24, 30), INK)
    wheel(pen, 270, 154, 30)
    shade(pen, 140, 186, 110)
    pen.limb("M182 140L176 182M194 144L194 182M226 140L222 182M238 136L242 182", 7)
    pen.shape("".join(box(x - 6, 178, 12, 8, 2) for x in (176, 194, 222, 242)), INK, 1)
    pen.shape("M178 44Q210 40 208 66L216 72 208 80 218 90 208 98 218 112 190 110Z", INK)
    pen.shape("M168 80Q176 100 172 122Q174 152 204 150L232 148Q252 138 244 116Q230 104 204 108"
              "L194 56Z", BLANK, 1.8, 8)
    pen.limb("M172 108Q190 124 206 104", 6, INK)
    pen.shape("M170 44L170 22 182 40ZM184 42L194 24 195 50Z")
    pen.shape("M162 48Q186 30 198 58Q198 80 164 96Q136 102 134 82Q136 70 152 64Z", BLANK, 1.8, 5)
    pen.shape("M140 90Q154 90 166 80L162 98Q148 104 140 90Z", INK, 1)
    pen.dots([(144, 78)], 2.4)
    for x in (164, 179):
        pen.shape(oval(x, 56, 7.5, 10), BLANK, 1.2)
        pen.dots([(x - 2, 58)], 2)
    sweat(pen, 204, 40)
    with pen.at(54, 66, 4, 1.12):
        body(pen, INK, ("M-15 28L-28 50-28 64", "M15 28L32 42 46 34"), girth=15)
        pen.shape(box(-44, 72, 32, 24), SPOT, 1.6, 5)
        head(pen, "smug", "waxed", "topper", INK)
        pen.shape("M50 20L76 22Q68 60 86 92L58 96Q44 60 50 20Z", BLANK, 1.6)
        pen.rule("M54 28L70 29Q66 50 70 68L55 70Z", 0, 5, 1.2)
        pen.shape(star(69, 83, 8, 6, 9), SPOT, 1)


def jail_full(pen: Burin) -> None:
    """The walls bulge, and one more guest has come with his luggage."""
    outdoors(pen, 160, (240, 110))
    shade(pen, 116, 184, 104)
    bricks(pen, "M40 44Q112 24 186 44Q226 110 190 182L36 182Q0 110 40 44Z")
    pen.limb("M70 34L60 14M150 30L164 12", 10, GREY)
    pen.shape("M54 18L50 6 34 10 36 16 48 16ZM160 8L170 18 186 8 182 2 170 6Z", INK)
    pen.shape("M22 50Q112 6 204 50L198 60Q112 24 28 60Z", SPOT, 1.8, 4)
    window = pen.shape("M46 68Q112 52 180 68Q192 108 180 150Q112 162 46 150Q34 108 46 68Z", INK)
    for x, y, turn, mood, whiskers in ((70, 88, -16, "cross", "walrus"), (112, 82, 170, "glad", ""),
                                       (156, 88, 14, "shocked", "beard"),
                                       (68, 130, 10, "sly", "mask"), (112, 130, 0, "smug", ""),
                                       (156, 132, -24, "asleep", "waxed")):
        with pen.at(x, y, turn, 0.9):
            head(pen, mood, whiskers)
    pen.shape(wire(pen, "M92 50Q86 110 92 170M134 50Q140 110 134 170", 3.4), SPOT, 1.2, clip=window)
    arm(pen, "M182 120L206 112", GREY)
    pen.shape(box(204, 88, 18, 20, 2), SPOT, 1.4, 4)
    cloud(pen, 216, 74, 0.45)
    pen.line("M14 84Q8 108 14 132M200 150L212 158M198 162L206 174", 2)
    with pen.at(260, 96, 0, 0.84, True):
        body(pen, BLANK, ("M-15 28L-26 50-26 62", "M15 28L30 34 38 22"))
        pen.shape(box(-42, 70, 34, 24), SPOT, 1.6, 5)
        head(pen, "sly", "mask", "stetson", INK)


def deputy_awake(pen: Burin) -> None:
    """The doctor has never seen the inside of those eyelids."""
    sensation(pen, 116, 86)
    with pen.at(116, 98, -3, 2.1):
        body(pen, GREY, ("M-15 28L-32 46-38 34",), ())
        badge(pen, 15, 38, 8)
        head(pen, "shocked", "walrus")
        for x in (-6, 13):
            pen.shape(oval(x, -8, 11, 12), BLANK, 1.8)
            pen.line(spokes(x, -8, 7, 11, 7, x * 5), 1.2, SPOT)
            pen.dots([(x, -8)], 2.2)
        with pen.at(-2, -11, -8, 0.8):
            hat(pen, "stetson", SPOT)
        pen.shape(rim(pen, oval(-48, 22, 5), 3) | pen.area(box(-46, 14, 16, 16, 2)), SPOT, 1.6, 4)
        pen.line("M-42 10Q-47 4-42 0Q-38-4-42-9M-35 10Q-39 4-35 0", 2)
    with pen.at(248, 96, -10, 1.5, True):
        body(pen, INK, ("M15 28L30 40 36 26",), ())
        head(pen, "shocked", "beard", "topper", INK)
        pen.limb("M38 20L42 4", 3, INK)
        pen.shape(rim(pen, oval(43, -9, 14), 4), SPOT, 1.4)
        pen.line("M38-17Q47-19 51-11", 2)


def governor_signs(pen: Burin) -> None:
    """The sandwich faces its end bravely."""
    outdoors(pen, 150, (214, 96))
    pen.limb("M280 170L280 22 206 22M280 52L252 22", 9, BLANK, 4)
    pen.shape(box(166, 150, 130, 10) + box(174, 158, 9, 32) + box(276, 158, 9, 32), GREY)
    pen.limb("M214 26L214 76", 2.6)
    pen.shape(box(209, 52, 10, 18), GREY, 1.4)
    with pen.at(214, 108, 6):
        pen.shape(box(-38, 14, 76, 15, 7), BLANK, 1.8, 4)
        pen.shape(box(-42, 6, 84, 9, 4), INK)
        pen.shape("M-44 0L44 0 40 9 30 5 20 16 8 6-6 12-16 5-28 12-36 5Z", SPOT, 1.4)
        pen.shape("M-40 1C-40-38 40-38 40 1Z", BLANK, 1.8, 6)
        pen.limb("M0-32L-3 30", 2.4)
        pen.shape("M-36-16L36-16 38-7-38-7ZM36-12L54-22 52-10 56 0Z", INK, 1)
    with pen.at(72, 78, 0, 1.45):
        body(pen, INK, ("M-15 28L-34 44-18 50",), (), 28)
        pen.limb("M-14 24L22 60", 7, SPOT)
        head(pen, "asleep", "walrus", "topper", GREY, SPOT)
    pen.shape(box(-6, 156, 156, 50), BLANK, 2, 0)
    pen.rule(box(-6, 166, 156, 40), 90, 2.6, 0.9)
    pen.shape("M78 152L136 152 142 192 84 192Z")
    pen.line("M92 172Q98 156 100 170Q104 180 110 166Q114 178 130 168", 2, SPOT)
    pen.shape("M116 162Q112 122 146 98Q148 130 116 162Z", BLANK, 1.4, 5)
    arm(pen, "M96 122L106 146 118 144", INK)
    snore(pen, 116, 70)


def outlaws_unionise(pen: Burin) -> None:
    """Their placards ask for a short day and a long fuse."""
    sensation(pen, 150, 150)
    for x, turn in ((56, -8), (246, 7)):
        with pen.at(x, 46, turn):
            pen.limb("M0 20L0 140", 4)
            pen.shape(box(-44, -32, 88, 60), BLANK, 2, 3)
    pen.shape(oval(56, 44, 23), BLANK, 2.4)
    pen.fill("M56 44L56 22Q66 22 72 29Z", SPOT)
    pen.line(spokes(56, 44, 18, 22, 12) + "M56 26L56 44 68 32", 2, taper="none")
    with pen.at(246, 46, 7):
        pen.shape(box(-36, -12, 13, 34), SPOT, 1.4, 4)
        pen.line("M-30-12C-30-32-6-28-12-6C-18 24 10 24 4-4C0-30 26-28 20 0C18 20 34 18 32 0", 1.8,
                 taper="none")
        pen.fill(star(33, -6, 9, 3.4, 7), SPOT)
    for x, y, scale, wears, coat, mirror in ((88, 128, 1.15, "bowler", GREY, False),
                                             (214, 128, 1.15, "topper", GREY, True),
                                             (150, 104, 1.45, "stetson", INK, False)):
        with pen.at(x, y, 0, scale, mirror):
            body(pen, coat, ("M-15 28L-26 40-20 26",), ())
            head(pen, "cross", "mask", wears, BLANK if coat == INK else INK)


def snitch_of_the_year(pen: Burin) -> None:
    """Second and third inform on each other. Of the champion there are only boots."""
    sensation(pen, 150, 90)
    pen.shape(box(22, 166, 256, 40), GREY)
    pen.shape(box(110, 136, 80, 70), BLANK, 2, 7)
    pen.shape("M140 172L134 196 146 190ZM160 172L166 196 154 190Z", SPOT, 1.2)
    pen.shape(star(150, 164, 20, 16, 12), SPOT, 1.4)
    pen.line("M144 159L151 154 151 174", 4, BLANK, "none")
    for mirror in (False, True):
        with pen.at(150, 135, mirror=mirror):
            pen.shape("M4-30L20-30 19-12Q36-10 36 0L4 0Z", SPOT, 1.6, 4)
            pen.line("M12-34Q4-44 12-52Q18-58 12-68", 2.6)
    with pen.at(150, 36):
        pen.limb("M-16-16C-36-20-32 4-12 4M16-16C36-20 32 4 12 4", 3)
        pen.shape("M-19-24L19-24Q20 6 4 12L4 20 14 26-14 26-4 20-4 12Q-20 6-19-24Z", BLANK, 1.8, 7)
        pen.fill(star(2, -8, 9, 4), SPOT)
    for x, mirror, wears, whiskers in ((52, False, "bowler", "waxed"), (248, True, "stetson", "")):
        with pen.at(x, 68, 0, 0.94, mirror):
            body(pen, INK if mirror else SPOT, ("M-15 28L-28 36-16 16",))
            head(pen, "sly", whiskers, wears)
            arm(pen, "M15 28L46 22", INK if mirror else SPOT, True)


def drawings() -> Iterator[tuple[str, Pen]]:
    yield from engraved(jail_key_lost, sheriff_in_debt, lawyer_arrives, jail_full, deputy_awake,
                        governor_signs, outlaws_unionise, snitch_of_the_year)
