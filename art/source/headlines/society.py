"""News of learning, politics, religion and fashion."""

from collections.abc import Iterator

from kit import INK, Pen, box, oval, star
from kit.forms import around, rim, spokes
from pieces.parts import dollar, pip

from .cast import (arm, boards, body, cobweb, ground, head, indoors, money, outdoors,
                   sensation, shade, snore, sweat, wheel)
from .parts import BLANK, GREY, SPOT, Burin, engraved


def zero_discovered(pen: Burin) -> None:
    """Nought equals a dollar, a heart and a duck."""
    indoors(pen, 168)
    pen.limb("M130 140L120 188M262 140L272 188", 5)
    pen.shape(box(100, 16, 188, 132), SPOT, 2)
    pen.shape(box(107, 23, 174, 118, 1), INK)
    pen.fill(rim(pen, oval(146, 76, 23, 36), 7), BLANK)
    pen.line("M180 68L206 67M180 83L206 82", 5, BLANK, "none")
    dollar(pen, 230, 48, 32, BLANK)
    pen.fill(pip(pen, "heart", 260, 62, 26, 14), SPOT)
    pen.fill(oval(234, 94, 9) + "M226 104Q246 108 266 96Q270 128 242 128Q222 126 226 104Z", BLANK)
    pen.fill("M227 91L213 96 227 100Z", SPOT)
    pen.line("M240 112Q250 120 258 110", 1.6)
    pen.dots([(232, 92)], 1.6)
    pen.line("M120 128Q126 118 130 128Q136 118 142 128M150 124L160 124M168 130L172 118 190 118",
             1.4, BLANK)
    shade(pen, 54, 188, 40)
    with pen.at(52, 72, 0, 1.08):
        pen.limb("M40 30L72 10", 2.4)
        body(pen, GREY, ("M-15 28L-32 20-34 2", "M15 28L28 40 40 30"))
        pen.shape(star(0, -4, 34, 22, 12), BLANK, 1.4, 4)
        head(pen, "glad", "beard")
        pen.fill(rim(pen, oval(-5, -4, 8), 1.8) | rim(pen, oval(12, -4, 8), 1.8), INK)
        pen.shape("M-14-18L-14-28 14-28 14-18ZM-30-30L0-40 30-30 0-22Z", INK)
        pen.limb("M0-32L-24-28-26-14", 2.4, SPOT)


def aces_high(pen: Burin) -> None:
    """Five aces, and innocent for the first time in his life."""
    sensation(pen, 84, 70)
    for mirror in (False, True):
        with pen.at(84, 136, mirror=mirror):
            pen.shape("M20 0C34-10 44-40 72-44Q78-26 66-18Q76-10 60 0Q66 12 48 14Q44 28 20 24Z",
                      BLANK, 1.8, 5)
            pen.line("M66-18L46-8M60 0L42 4", 1.6)
    with pen.at(84, 92, -6, 1.7):
        body(pen, INK, ("M15 30L40 52 70 46",), ())
        head(pen, "smug", "waxed", "bowler", GREY)
        pen.shape(rim(pen, oval(0, -44, 22, 6), 4), SPOT, 1.4)
    for turn, suit in ((-44, "spade"), (-22, "heart"), (0, "club"), (22, "diamond"), (44, "")):
        with pen.at(210, 170, turn):
            pen.shape(box(-22, -104, 44, 74, 4), BLANK, 1.8)
            colour = INK if suit in ("spade", "club") else SPOT
            pen.line("M-17-84L-12-98-7-84M-15-89L-9-89", 2, colour, "none")
            pen.fill(pip(pen, suit, -8, -72, 16) if suit else star(2, -64, 18, 8), colour)
    pen.shape(box(188, 132, 44, 44, 16), BLANK, 1.8, 6)
    pen.limb("M198 150L212 128", 11)


def election_day(pen: Burin) -> None:
    """The debate is conducted at nose's length. A bird has moved in."""
    outdoors(pen, 156)
    for i in range(12):
        with pen.at(12 + i * 25, 20 - (i - 5.5) ** 2 * 0.5, (5.5 - i) * 2.4):
            pen.shape("M-12 0L12 0 0 22Z", SPOT if i % 2 else BLANK, 1.3)
    for x, mirror, coat, whiskers, tilt in ((48, False, INK, "walrus", -12),
                                            (252, True, SPOT, "beard", 12)):
        boards(pen, box(x - 32, 168, 64, 26, 1))
        with pen.at(x, 72, 0, 0.92, mirror):
            body(pen, coat, ("M-15 28L-32 18-34-2", "M17 28L28 46 10 44"), girth=27)
            pen.shape(star(-12, 42, 8, 6, 9), BLANK, 1)
            head(pen, "smug", whiskers, "topper", GREY)
            with pen.at(4, 3, tilt * 0.5 + 4):
                pen.shape("M0-5L170-3Q176 0 170 3L0 6Q-5 0 0-5Z", BLANK, 1.6, 3)
    with pen.at(150, 58):
        pen.line("M-2 6L-2 15M4 6L4 15", 1.4, taper="none")
        pen.shape(oval(0, 0, 11, 8) + oval(9, -8, 6) + "M-8-4L-22-10-12 4ZM13-11L22-7 13-5Z", INK)
        pen.dots([(10, -9)], 1.6, BLANK)
    for x, mood, wears in ((112, "plain", "stetson"), (188, "asleep", "bowler"),
                           (150, "shocked", "bowler")):
        with pen.at(x, 168 if x != 150 else 176, 0, 0.8, x > 150):
            body(pen, GREY, (), ())
            head(pen, mood, "", wears, BLANK)


def long_sermon(pen: Burin) -> None:
    """His notes run down the aisle. One sinner has heard his own name."""
    indoors(pen, 170)
    window = "M170 96L170 46Q172 24 192 12Q212 24 214 46L214 96Z"
    pen.rule(pen.shape(window, BLANK, 2.4), 45, 9, 1)
    pen.rule(window, -45, 9, 1)
    cobweb(pen, 297, 3, 90, 1.4)
    with pen.at(60, 52, 8, 1.15):
        body(pen, INK, ("M-15 28L-34 14-32-8",), ())
        pen.shape(star(-2, -4, 29, 20, 11), BLANK, 1.3)
        head(pen, "cross")
        pen.shape(oval(4, 16, 7, 6), INK, 1)
        arm(pen, "M15 28L52 26", INK, True)
    boards(pen, "M16 116L104 116 94 204 26 204Z", GREY, 90)
    pen.shape(box(10, 108, 100, 11), SPOT, 1.8)
    for x, y, turn, mood, whiskers in ((166, 130, -24, "asleep", "beard"),
                                       (268, 130, 24, "asleep", "walrus"),
                                       (218, 112, 0, "shocked", "mask")):
        with pen.at(x, y, turn, 0.95, True):
            body(pen, INK if mood == "shocked" else GREY, (), ())
            head(pen, mood, whiskers, "stetson" if mood == "shocked" else "", BLANK)
    sweat(pen, 242, 100)
    snore(pen, 274, 94)
    snore(pen, 144, 104)
    boards(pen, box(134, 162, 172, 44), SPOT)
    notes = pen.shape("M44 104L78 104Q76 160 110 166Q150 160 190 176L186 198Q146 184 104 192"
                      "Q42 186 44 104Z")
    pen.rule(notes.buffer(-5), -24, 5, 1.1)
    pen.shape(oval(192, 185, 12))
    pen.line("M184 190C180 174 202 174 199 187Q194 194 190 185", 1.5)


def clown(pen: Burin, mood: str) -> None:
    pen.shape(oval(-21, -8, 10) + oval(21, -9, 9), SPOT, 1.4)
    pen.shape(star(0, 22, 22, 15, 11), BLANK, 1.3)
    head(pen, mood, nose=SPOT)
    pen.shape(oval(8, 4, 8), SPOT, 1.3)
    pen.shape("M-11-19L2-46 12-19Z", GREY, 1.4)
    pen.shape(oval(2, -46, 4), SPOT, 1.2)


def circus_bankrupt(pen: Burin) -> None:
    """They are still getting out, and the elephant is next."""
    outdoors(pen, 146, (170, 100))
    tent = pen.shape("M6 148L14 104Q50 96 60 50Q74 108 120 116L128 148Z", BLANK, 1.6)
    pen.fill("M60 50L18 150 36 150ZM60 50L56 150 76 150ZM60 50L96 150 118 150Z", SPOT, tent)
    pen.line("M60 52L66 30 80 38", 2, taper="none")
    pen.shape("M80 38L86 58 72 50Z", INK, 1)
    shade(pen, 150, 188, 130)
    pen.limb("M60 140C30 140 40 112 22 112Q12 112 12 102", 10, GREY)
    pen.shape("M42 174L42 132Q68 116 94 132L94 174Z", SPOT, 2, 5)
    pen.shape(box(62, 136, 26, 38), INK)
    pen.shape(oval(70, 146, 4, 5) + oval(80, 146, 4, 5), BLANK, 0.6)
    pen.dots([(71, 147), (81, 147)], 1.8)
    wheel(pen, 50, 176, 12)
    wheel(pen, 88, 178, 10)
    for x, y, scale, mood in ((114, 134, 0.48, "shocked"), (144, 118, 0.62, "plain"),
                              (186, 100, 0.8, "cross"), (246, 72, 1.08, "glad")):
        with pen.at(x, y, 0, scale):
            body(pen, BLANK, ("M-15 28L-28 46-22 58", "M15 28L28 46 38 42"), girth=24)
            pen.dots([(-12, 48), (12, 56), (-4, 64)], 4.5, SPOT)
            pen.shape(oval(-20, 102, 18, 6) + oval(22, 102, 18, 6), SPOT, 1.3)
            clown(pen, mood)


def poverty_chic(pen: Burin) -> None:
    """The tramp is the toast of the town, and a banker takes scissors to his own coat."""
    sensation(pen, 150, 80)
    ground(pen, 166)
    pen.shape("M116 172L184 172 200 204 100 204Z", SPOT, 1.8, 6)
    with pen.at(150, 62, -3, 1.08):
        pen.limb("M34 36L-44 6", 2.4)
        pen.shape("M-42 8Q-64 20-54 34Q-38 42-32 28Q-32 16-42 8Z", SPOT, 1.5)
        pen.dots([(-50, 26), (-41, 31), (-42, 20)], 2, BLANK)
        body(pen, GREY, ("M-15 28L-32 46-19 56", "M15 28L28 46 32 36"))
        pen.shape("M-20 68L-22 82-13 73-8 84 0 73 8 83 13 73 22 81 20 68Z", GREY, 1.3)
        for x, y in ((-16, 44), (6, 54), (4, 84)):
            pen.shape(box(x, y, 12, 11, 1), SPOT, 1.1)
            pen.hatch((x + 1, y - 2), (x + 11, y - 2), 3, (0, 6), 1.2)
        pen.shape(oval(27, 100, 5, 4) + oval(-27, 100, 5, 4), BLANK, 1.1)
        head(pen, "plain", "beard", "topper", GREY, SPOT)
        pen.shape("M-20-47L8-58 10-54-17-44Z")
    for x, y in ((104, 30), (198, 36), (204, 128)):
        pen.shape(star(x, y, 11, 3, 4), BLANK, 1.1)
    with pen.at(44, 108, 8, 1.05):
        body(pen, INK, ("M15 28L32 38 38 26",), girth=26)
        head(pen, "shocked", "walrus", "topper", INK)
        pen.fill(pip(pen, "heart", 36, -12, 16, 14) | pip(pen, "heart", 30, -32, 10), SPOT)
    with pen.at(256, 100, 0, 1.05, True):
        body(pen, INK, ("M-15 28L-32 46-20 54",), girth=26)
        pen.fill(star(4, 58, 12, 7, 7), BLANK)
        head(pen, "glad", "waxed", "topper", INK)
        pen.limb("M38 50L12 60M38 62L12 50", 2.6)
        pen.shape(rim(pen, oval(42, 48, 6), 2.4) | rim(pen, oval(42, 64, 6), 2.4), SPOT, 1.2)
        arm(pen, "M15 28L38 32 44 42", INK)


def statue_for_sale(pen: Burin) -> None:
    """The hero is finished but for the head. An applicant has brought a bag that fits."""
    outdoors(pen, 160, (128, 80))
    shade(pen, 170, 190, 110)
    with pen.at(128, 46):
        pen.shape("M-14 22Q-50 50-56 88Q-30 78-10 92Z", GREY)
        pen.shape("M-39 2L-62-36-33-2Z")
        pen.limb("M-45 4L-29-4", 3, INK)
        body(pen, BLANK, ("M-17 28L-34 24-36 8", "M17 28L32 44 19 56"))
        pen.shape(box(-28, 20, 16, 7) + box(12, 20, 16, 7), SPOT, 1.2)
        pen.shape(box(-7, 14, 16, 7, 1), GREY, 1.4)
        pen.fill(rim(pen, oval(1, -11, 22, 24), 2) - pen.stroke(spokes(1, -11, 9, 30, 14), 4), INK)
        pen.line("M-7-18C-7-31 12-29 8-16Q0-11 1-4", 4.5, SPOT, "none")
        pen.dots([(1, 3)], 2.8, SPOT)
    pen.shape(box(92, 156, 72, 28, 1), BLANK, 1.8, 7)
    pen.shape(box(86, 150, 84, 8, 1) + box(82, 182, 92, 9, 1), GREY)
    dollar(pen, 130, 170, 18, SPOT)
    with pen.at(240, 92, -4, 0.92, True):
        body(pen, INK, ("M-15 28L-32 42-12 44", "M15 28L36 20 42 2"), girth=29)
        head(pen, "smug", "waxed", "topper", INK, SPOT)
    for x, y, scale in ((196, 68, 0.95), (280, 176, 0.7)):
        with pen.at(x, y, scale=scale):
            pen.shape("M-6-20L-12-32 12-32 6-20C30-4 28 22 0 22C-28 22-30-4-6-20Z", BLANK, 1.8, 5)
            pen.limb("M-7-20L7-20", 3, SPOT)
        dollar(pen, x, y + 2, 24 * scale)
    with pen.at(44, 176):
        pen.line("M-2 6L-2 14M4 6L4 14", 1.4, taper="none")
        pen.shape(oval(0, 0, 13, 9) + oval(10, -11, 7) + "M-8-4L-24-8-12 5ZM15-15L24-14 16-9Z",
                  GREY)
        pen.dots([(12, -13)], 1.8)


def letters_page(pen: Burin) -> None:
    """Granny is paid by the word, and every letter points at somebody."""
    indoors(pen)
    with pen.at(88, 84, 4, 1.55):
        body(pen, INK, ("M-15 28L-30 46-10 48",), (), 24)
        pen.shape("".join(oval(x, y, 7) for x, y in around(0, -3, 25, 13)), SPOT, 1.4)
        pen.shape("".join(oval(x, y, 6) for x, y in around(0, -5, 18, 10)), GREY, 1)
        head(pen, "sly")
        pen.shape("M-20-8Q-18-26 1-24Q20-26 21-8Q8-12 1-20Q-6-12-20-8Z", GREY, 1.2)
        pen.fill(rim(pen, oval(-4, -3, 7.5), 1.6) | rim(pen, oval(12, -3, 7.5), 1.6), INK)
    pen.shape(box(-6, 162, 312, 44), GREY, 2)
    pen.shape("M96 158L166 158 176 194 100 194Z")
    pen.rule("M104 164L160 164 166 188 106 188Z", 0, 5, 1.1)
    pen.shape("M140 166Q132 120 166 88Q174 126 140 166Z", SPOT, 1.5, 5)
    arm(pen, "M112 128L124 152 138 146", INK)
    for x, count in ((196, 3), (220, 6), (244, 8), (268, 5)):
        for level in range(count):
            pen.shape(box(x - 11 + level % 2 * 2, 170 - level * 6, 21, 6, 2), SPOT, 1.1)
    money(pen, 34, 178, 9)
    for x, y, turn in ((178, 58, -16), (240, 92, 8), (244, 28, -6)):
        with pen.at(x, y, turn):
            pen.shape(box(-20, -14, 40, 28, 1))
            pen.line("M-20-14L0 3 20-14M-36-6L-26-6M-40 4L-26 4", 1.5, taper="none")
            pen.dots([(0, 3)], 4, SPOT)
            arm(pen, "M22 2L25 2", INK, True)


def drawings() -> Iterator[tuple[str, Pen]]:
    yield from engraved(zero_discovered, aces_high, election_day, long_sermon, circus_bankrupt,
                        poverty_chic, statue_for_sale, letters_page)
