"""News of the town's buildings, streets and safes."""

from collections.abc import Iterator

from kit import INK, Pen, box, oval, star
from kit.forms import around, spokes

from .cast import (RUNNING, arm, boards, body, cloud, cobweb, ground, hat, head, indoors, outdoors,
                   sensation, shade, snore)
from .parts import BLANK, GREY, SPOT, TINT, Burin, engraved


def depot_cow(pen: Burin) -> None:
    """She fills the doorway. The town has sent a man with a white flag."""
    outdoors(pen, 160, (40, 120))
    boards(pen, "M92 176L92 50 196 12 304 50 304 176Z", SPOT, 90)
    pen.limb("M84 54L196 10 308 52", 7, GREY)
    pen.shape(box(112, 58, 172, 118), INK)
    shade(pen, 200, 188, 84)
    pen.limb("M170 150L168 182M192 154L192 184M246 150L246 184M266 144L270 182", 12)
    pen.shape("".join(box(x - 8, 180, 16, 9) for x in (168, 192, 246, 270)), INK, 1)
    pen.shape(oval(224, 160, 15, 11) + box(214, 164, 5, 14) + box(228, 164, 5, 14), TINT, 1.4)
    hide = pen.shape(box(150, 78, 132, 82, 36), BLANK, 2, 8)
    pen.fill("M214 70Q204 104 228 108Q250 106 246 70Z" + oval(272, 130, 18, 15) +
             oval(208, 142, 14, 10), INK, hide)
    pen.shape("M144 138L164 138 168 160 140 160Z", SPOT, 1.6, 4)
    for mirror in (False, True):
        with pen.at(152, 92, -6, mirror=mirror):
            pen.shape("M14-28Q36-30 36-50Q46-24 22-16Z")
            pen.shape("M22-16Q44-24 52-8Q36 2 22-4Z", TINT)
    with pen.at(152, 92, -6):
        face = pen.shape(box(-25, -32, 50, 62, 20), BLANK, 2, 5)
        pen.fill(oval(18, -18, 17, 20), INK, face)
        for x in (-11, 11):
            eye = pen.shape(oval(x, -8, 8), BLANK, 1.2)
            pen.fill(oval(x - 3, -6, 3.4), INK)
            pen.shape(box(x - 9, -18, 18, 10), TINT, 1.2, clip=eye)
        pen.shape(oval(0, 26, 32, 21), TINT, 2, 5)
        pen.fill(oval(-12, 19, 3.4, 5) + oval(12, 19, 3.4, 5), INK)
        pen.line("M-18 35Q0 32 20 37M-16 35Q-34 34-44 46", 2.2)
        pen.shape(star(-46, 48, 9, 5, 6), SPOT, 1.2)
    with pen.at(42, 108, -4, 0.76):
        pen.limb("M36 44L42-70", 2.4)
        pen.shape("M42-70Q22-80 0-68L2-42Q22-52 41-44Z", BLANK, 1.5, 3)
        body(pen, GREY, ("M-15 28L-28 44-16 54", "M15 28L26 42 34 34"))
        head(pen, "shocked", "walrus", "bowler", INK)


def estate_in_laws(pen: Burin) -> None:
    """She has brought all her luggage. The burglar leaves without any."""
    outdoors(pen, 160, (120, 90))
    pen.shape(box(-4, 60, 96, 104), GREY)
    pen.shape("M-14 62L40 28 102 62Z", BLANK, 1.8, 5)
    pen.limb("M12 66L12 160M44 66L44 160M76 66L76 160", 9, BLANK, 3)
    for x, y, width, colour in ((6, 160, 62, SPOT), (12, 136, 48, BLANK), (20, 116, 34, SPOT)):
        pen.shape(box(x, y, width, 26), colour, 1.8, 5)
        pen.line(f"M{x + 9} {y}L{x + 9} {y + 26}M{x + width - 9} {y}L{x + width - 9} {y + 26}", 3,
                 taper="none")
    shade(pen, 180, 190, 100)
    with pen.at(122, 62, 0, 1.25):
        pen.shape("M-18 18L18 18Q38 40 22 56Q48 76 46 100L-46 100Q-48 76-22 56Q-36 40-18 18Z", INK)
        pen.line("M-36 82Q0 94 36 82M-40 92Q0 102 40 92M-18 56L18 56", 2, BLANK)
        arm(pen, "M-18 28L-38 44-24 54", GREY)
        pen.limb("M40 22L66-38", 2, INK)
        pen.shape("M44 0L68-42 58 8Q52 0 44 0Z", SPOT, 1.5, 3)
        arm(pen, "M18 28L34 36 40 22", GREY)
        pen.shape("".join(oval(x, y, 7) for x, y in around(0, -4, 21, 9)), GREY, 1.2)
        pen.shape(oval(2, 20, 16, 9))
        head(pen, "cross")
        pen.fill("M-1 16Q4 9 10 16Q4 19-1 16Z", SPOT)
        pen.shape("".join(oval(x, 38 - x * x / 36, 2.8) for x in range(-18, 20, 6)), BLANK, 0.6)
        pen.shape("M-6-24Q-14-48-38-40Q-28-26-6-24Z", BLANK, 1.4, 4)
        pen.shape("M-30-14Q-16-22-14-32L14-34Q16-24 32-20Q0-10-30-14Z", SPOT, 1.6, 4)
    cloud(pen, 204, 172, 0.6)
    with pen.at(252, 98, 16, 0.84):
        body(pen, SPOT, ("M-15 28L-30 14-30-6", "M15 28L32 20 38 2"), RUNNING)
        head(pen, "shocked", "mask")
        with pen.at(-14, -22, -30):
            hat(pen, "stetson", INK)


def laboratory_fine(pen: Burin) -> None:
    """The roof is still on its way up."""
    sensation(pen, 130, 150)
    ground(pen, 150)
    for x, y, scale in ((176, 124, 1.3), (200, 96, 1.1), (216, 72, 0.8), (54, 110, 1)):
        cloud(pen, x, y, scale, GREY)
    with pen.at(244, 42, 26):
        pen.limb("M4-16L22-34", 7, GREY)
        dome = pen.shape("M-34 8C-34-36 34-36 34 8Z", SPOT, 1.8, 7)
        pen.line("M0-26Q-20-12-18 8M0-26Q20-12 18 8M0-26L0 8", 1.3, clip=dome)
        pen.shape("M-38 6L38 6 36 16 26 12 18 20 6 13-6 21-16 13-26 19-38 14Z")
    pen.shape(oval(130, 160, 92, 20), INK)
    with pen.at(122, 88, 0, 1.4):
        body(pen, BLANK, ("M-15 28L-30 42-22 52", "M15 28L36 36 44 22"), ())
        pen.limb("M40 16L35 8M43 14L42 4M47 14L49 4M50 17L56 9", 3.6)
        pen.fill(oval(45, 18, 5.4), BLANK)
        pen.shape(star(0, -8, 38, 22, 13), INK)
        head(pen, "glad", nose=SPOT)
        for x in (-5, 12):
            pen.shape(oval(x, -5, 8), BLANK, 2)
            pen.dots([(x + (3 if x > 0 else -3), -5 + x / 4)], 2)
        pen.shape("M-22-32Q-32-42-22-54Q-22-46-16-48Q-8-38-22-32Z", SPOT, 1.2)
    pen.shape("M10 196L36 158 52 170 70 166 88 178 110 172 130 180 152 172 172 178 192 166 208 170 "
              "224 156 256 196 256 204 10 204Z", BLANK, 2, 7)
    pen.line("M70 168L58 196M110 174L106 198M152 174L158 198M192 168L206 196", 2)
    for x, y, turn in ((52, 40, -30), (274, 128, 40)):
        with pen.at(x, y, turn):
            pen.shape("M-4-16L4-16 4-4 14 14-14 14-4-4Z")
            pen.fill("M-8 4L8 4 13 13-13 13Z", SPOT)


def slow_news(pen: Burin) -> None:
    """The press has turned out for a snail, who is asleep."""
    outdoors(pen, 140, (216, 112))
    pen.limb("M272 150L272 92M258 104Q256 124 272 124M286 100Q288 116 272 116", 8, GREY)
    shade(pen, 90, 186, 70)
    pen.limb("M122 110L100 186M122 110L146 186M122 110L124 180", 3)
    with pen.at(44, 80, 0, 0.98):
        body(pen, GREY, ("M-15 28L-28 14-26-14", "M15 28L34 36 48 28"))
        head(pen, "shocked", "waxed", "bowler", SPOT)
        pen.limb("M-26-20L-26-42M-36-42L-14-42", 3, INK)
        pen.shape(star(-22, -56, 17, 8, 8), SPOT, 1.2)
    with pen.at(122, 96, 22):
        pen.shape("M-22-22Q-44-20-42 26L-22 18Z", INK)
        pen.shape(box(-24, -22, 22, 40), SPOT, 1.8, 5)
        pen.rule(pen.shape("M-2-19L26-12 26 10-2 15Z"), 112, 4, 1.8)
        pen.shape(box(26, -15, 6, 28, 1) + box(30, -9, 14, 16, 1), INK)
    shade(pen, 212, 180, 30)
    pen.shape("M190 178Q180 160 190 158Q198 158 200 170L240 178Z")
    pen.line("M188 159Q186 148 178 150M193 158Q194 146 186 144M187 165Q190 168 193 165", 1.6)
    pen.shape(oval(216, 161, 17, 16), SPOT, 1.8, 4)
    pen.line("M204 172C194 148 228 142 228 162C226 174 210 172 211 162Q214 156 219 162", 1.8)
    snore(pen, 198, 132)


def train_late(pen: Burin) -> None:
    """One passenger is still waiting. The sign keeps an eye on the freight."""
    outdoors(pen, 140, (150, 104))
    boards(pen, box(-6, 164, 312, 16), BLANK, 90)
    pen.rule(box(0, 182, 300, 18), 90, 14, 5)
    pen.limb("M-4 190L304 190", 3)
    pen.limb("M150 60L150 164", 5, INK)
    pen.shape(oval(150, 40, 27), SPOT, 2)
    pen.shape(oval(150, 40, 21), BLANK, 1.2)
    pen.line(spokes(150, 40, 17, 20, 12), 1.4, taper="none")
    pen.line("M150 22L150 54", 4)
    pen.dots([(150, 40)], 3)
    cobweb(pen, 148, 70, 90, 1.1)
    pen.shape(box(14, 96, 104, 9) + box(14, 110, 104, 9) + box(10, 130, 112, 8) +
              box(18, 96, 7, 70) + box(106, 96, 7, 70), SPOT, 1.5)
    with pen.at(64, 66, 6):
        pen.limb("M-6 62L-10 76-6 98-16 100M8 62L22 70 24 94 34 94", 4)
        pen.limb("M0 18L0 62M-10 62L10 62M-15 28L-28 46-14 58M15 28L32 44 42 28", 4)
        pen.limb("M-15 30Q0 22 15 30M-15 39Q0 31 15 39M-12 48Q0 41 12 48", 3.6)
        pen.shape(oval(44, 20, 9), BLANK, 1.8)
        pen.line("M44 13L44 20 49 23", 1.6, SPOT, "none")
        pen.shape(oval(0, -2, 19, 17) + box(-8, 6, 22, 16), BLANK, 1.8, 4)
        pen.fill(oval(-4, 0, 5.5, 6) + oval(11, 0, 5, 6) + "M4 6L7 12 1 12Z", INK)
        pen.line("M-7 16L13 16M-2 14L-2 21M3 14L3 21M8 14L8 21", 1.2, taper="none")
        hat(pen, "bowler", INK)
    for x, y, side in ((180, 122, 46), (228, 114, 54), (246, 78, 36)):
        pen.shape(box(x, y, side, side, 1), GREY)
        pen.limb(f"M{x + 3} {y + 3}L{x + side - 3} {y + 3} {x + side - 3} {y + side - 3} {x + 3} "
                 f"{y + side - 3} {x + 3} {y + 3} {x + side - 3} {y + side - 3}", 4)
    with pen.at(214, 92, -8):
        pen.limb("M0 10L0 80", 4)
        pen.shape(box(-29, -20, 58, 38), BLANK, 2)
        pen.shape("M-20 0Q0-16 20 2Q0 18-20 0Z", BLANK, 1.6)
        pen.dots([(0, 1)], 7, SPOT)
        pen.dots([(0, 1)], 3)
        pen.line("M-22-15L22-3", 6)


def termites(pen: Burin) -> None:
    """He has dressed for dinner."""
    indoors(pen)
    shade(pen, 150, 186, 124)
    pen.shape(box(40, 170, 20, 14) + box(122, 170, 20, 14), INK)
    bite = pen.area(oval(128, 38, 19) + oval(150, 44, 12) + oval(140, 62, 19) + oval(158, 78, 17))
    safe = pen.shape(pen.area(box(28, 42, 126, 132, 9)) - bite, GREY, 2.4)
    pen.shape(pen.area(box(42, 56, 98, 104)) - bite.buffer(2), BLANK, 1.6, 6)
    pen.shape(oval(88, 110, 21), SPOT, 2, 4)
    pen.line(spokes(88, 110, 14, 20, 12), 1.4, taper="none")
    pen.shape(oval(88, 110, 8))
    pen.fill(oval(60, 76, 11) + oval(124, 140, 13) + oval(56, 146, 8) + oval(150, 112, 9) +
             oval(94, 62, 6), INK, safe)
    for x, y in ((56, 76), (64, 76), (119, 140), (129, 140)):
        pen.dots([(x, y)], 3.8, BLANK)
        pen.dots([(x + 1, y)], 1.6)
    belly = pen.shape(oval(244, 150, 40, 32), BLANK, 2, 9)
    pen.line("M244 116Q262 150 246 184M260 118Q278 150 262 182", 2, clip=belly)
    pen.limb("M216 160L198 168 196 184 186 184M232 172L222 186 212 186M208 112L184 122 178 104"
             "M238 110L266 110 272 90", 3.4, INK)
    pen.shape(oval(222, 118, 22, 26), TINT)
    pen.shape("M202 96L242 96 236 124 220 142 204 122Z", SPOT, 1.5)
    pen.dots([(212, 112), (228, 112), (220, 126)], 3, BLANK)
    pen.limb("M178 108L176 78M169 60L170 78 182 78 182 60M176 78L175 60", 2.4)
    pen.shape("M270 96L270 48Q284 58 280 78L274 80 274 96Z")
    pen.line("M212 48Q206 24 190 24M232 48Q240 22 256 24", 3, taper="none")
    pen.dots([(190, 24), (256, 24)], 4)
    pen.shape(oval(220, 72, 30, 28), TINT, 2, 5)
    pen.shape("M196 76Q218 84 242 74Q236 96 218 96Q202 94 196 76Z", INK, 1)
    pen.fill("M200 78L204 87 209 80 214 89 219 81 224 89 229 80 234 86 238 77Q218 83 200 78Z",
             BLANK)
    for x in (208, 226):
        pen.shape(oval(x, 62, 8, 10), BLANK, 1.3)
        pen.dots([(x - 3, 64)], 3.2)
    pen.dots([(164, 150), (172, 172), (160, 180), (168, 134), (178, 182)], 2.2)


def wet_paint(pen: Burin) -> None:
    """A drip is expected. One of them has brought a telescope."""
    outdoors(pen, 150, (120, 100))
    shade(pen, 240, 182, 60)
    for x in range(190, 300, 22):
        plank = pen.shape(f"M{x} 176L{x} 44 {x + 10} 30 {x + 20} 44 {x + 20} 176Z", BLANK, 1.7, 3)
        low = 96 + x * 7 % 30
        pen.fill(box(x - 2, 20, 26, low - 20) + box(x + 2, 60, 6, low - 38) +
                 box(x + 12, 60, 5, low - 50), SPOT, plank)
        pen.line(f"M{x + 15} 48L{x + 15} 84", 2.4, BLANK)
    pen.shape("M180 84Q192 102 180 106Q168 102 180 84Z", SPOT, 1.4)
    pen.line(spokes(180, 98, 13, 19, 8), 1.4)
    pen.shape(oval(222, 190, 34, 5) + box(226, 160, 28, 28), SPOT, 1.5)
    pen.shape(box(226, 168, 28, 20, 1), GREY, 1.4)
    for x, y, mood, whiskers, wears, coat in ((40, 62, "shocked", "beard", "topper", INK),
                                              (100, 70, "plain", "walrus", "stetson", GREY),
                                              (30, 138, "asleep", "", "bowler", GREY),
                                              (130, 140, "shocked", "waxed", "bowler", INK),
                                              (80, 150, "glad", "", "stetson", SPOT)):
        with pen.at(x, y, 6):
            body(pen, coat, (), ())
            head(pen, mood, whiskers, wears, BLANK if wears == "stetson" else INK)
    with pen.at(112, 67, 22):
        pen.shape(box(0, -4, 18, 8, 1) + box(16, -6, 18, 12, 1), BLANK, 1.4, 3)
        pen.shape(box(32, -8, 20, 16, 1), SPOT, 1.4, 4)


def gold_in_street(pen: Burin) -> None:
    """The nugget has roots, and the dentist is coming."""
    sensation(pen, 120, 44)
    ground(pen, 160)
    shade(pen, 100, 190, 50)
    pen.shape(star(108, 44, 56, 40, 12), SPOT, 1.4)
    with pen.at(92, 102, -6, 0.86):
        body(pen, GREY, ("M-15 28L-34 8-18-32", "M15 28L42 8 46-30"), RUNNING)
        head(pen, "glad", "beard", "stetson", BLANK, SPOT)
    with pen.at(108, 42, 10):
        pen.shape("M0-24C24-40 40-18 28 4Q26 34 14 34Q8 10 0 10Q-8 10-14 34Q-26 34-28 4"
                  "C-40-18-24-40 0-24Z", BLANK, 2.2, 7)
        pen.line("M0-24Q6-16 14-16", 2)
        pen.shape(star(30, -24, 13, 3.4, 4), BLANK, 1)
    cloud(pen, 276, 178, 0.7)
    with pen.at(236, 84, -14, 1, True):
        body(pen, BLANK, ("M-15 28L-32 36-38 22", "M15 28L34 28 42 14"), RUNNING)
        head(pen, "cross", "waxed")
        pen.shape(box(-20, -19, 40, 5), INK, 1)
        pen.shape(oval(8, -22, 9), BLANK, 1.6)
        pen.dots([(8, -22)], 2.4)
        pen.limb("M40 22L52-6Q70-12 66-30M50 22L48-6Q36-22 50-34", 3.6, INK)
    pen.limb("M28 186L38 146", 3.4)
    pen.shape("M16 150Q38 134 60 158Q38 146 16 150Z", INK)


def drawings() -> Iterator[tuple[str, Pen]]:
    yield from engraved(depot_cow, estate_in_laws, laboratory_fine, slow_news, train_late, termites,
                        wet_paint, gold_in_street)
