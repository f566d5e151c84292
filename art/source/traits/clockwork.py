"""Clockwork: a wind-up automaton with a dial for one eye, and a spring that has got loose."""

from kit import INK, PAPER, WHITE, Pen, box, darker, oval
from kit.bust import long_johns

from .anatomy import lid, neck
from .scenery import glow, night

METAL = "#dca444"
SHADE = "#a0682c"
LIGHT = "#fce098"
COPPER = "#c0643c"
IRON = "#585060"


def cog(pen: Pen, x: float, y: float, radius: float, colour: str, ink: float) -> None:
    with pen.at(x, y, scale=radius):
        wheel = pen.area(oval(0, 0, 0.82))
        for turn in range(0, 360, 36):
            with pen.at(turn=turn):
                wheel = wheel.union(pen.area("M-.17-.7L-.11-1 .11-1 .17-.7Z"))
        for turn in range(0, 360, 90):
            with pen.at(turn=turn):
                wheel = wheel.difference(pen.area("M.1-.24L.1-.6Q.5-.5 .6-.1L.24-.1Z"))
    pen.shape(wheel, colour, ink)


def backdrop(pen: Pen) -> None:
    night(pen, "#1c1014", "#6c2c18")
    glow(pen, 205, 210, 210, "#f88c30", 0.8)
    for x, y, radius in ((24, 60, 74), (370, 96, 84), (376, 246, 64), (20, 330, 70),
                         (350, 376, 60)):
        cog(pen, x, y, radius, "#4c281c", 1.4)


def key(pen: Pen) -> None:
    pen.shape(box(84, 214, 52, 14), "#a8a8b4", 2.8, 4)
    bow = pen.area("M92 214C98 168 44 166 48 198Q50 214 68 221Q50 228 48 244C44 276 98 274 92 228Z")
    pen.shape(bow.difference(pen.area(oval(70, 197, 9, 10) + oval(70, 245, 9, 10))), "#c4c4d0", 3.2,
              5)
    pen.line("M38 186Q26 220 38 256M26 198Q20 220 26 244", 3, LIGHT)


def head(pen: Pen) -> None:
    neck(pen, IRON, INK, 22)
    for y in (284, 296, 308):
        pen.shape(box(174, y, 58, 9, 4), "#a8a8b4", 2.2, 3)
    long_johns(pen, "#74808c")
    cog(pen, 128, 168, 27, COPPER, 2.4)
    pen.shape(box(268, 154, 20, 36, 6), COPPER, 2.8)
    pen.shape("M150 220L268 220 262 262 160 262Z", "#281418", 3)
    cog(pen, 196, 250, 17, COPPER, 1)
    cog(pen, 230, 234, 17, "#a8a8b4", 1)
    jaw = pen.shape("M136 214L158 214 172 256 256 256 264 214 278 214 272 266Q262 290 236 290"
                    "L184 290Q152 288 142 264Z", COPPER, 3.8, 10)
    pen.line("M236 280Q254 280 262 266", 4, "#f0a070", clip=jaw)
    for x in range(178, 250, 15):
        pen.shape(box(x, 247, 12, 11), PAPER, 1.8)
        pen.shape(box(x, 222, 12, 13), PAPER, 1.8)
    face = pen.shape("M132 118C126 150 128 186 132 214Q150 228 172 224L258 224Q274 222 280 208"
                     "C280 176 278 144 270 118C256 54 146 54 132 118Z", METAL, 3.8, 16, SHADE)
    pen.line("M128 124Q204 104 274 124M210 68Q218 90 217 170M132 204Q160 198 176 224M280 198"
             "Q260 202 254 224", 2.6, INK, "none", face)
    pen.line("M230 80Q252 88 260 108M270 186L271 198", 6, LIGHT)
    for x, y in ((148, 112), (172, 107), (196, 104), (234, 106), (208, 86), (146, 212), (162, 215),
                 (172, 276), (200, 279), (228, 279)):
        pen.shape(oval(x, y, 2.6), LIGHT, 1.3)
    pen.shape(oval(146, 234, 11), "#a8a8b4", 2.4, 3)
    pen.line("M139 239L153 229", 3, INK, "none")
    pen.shape("M216 164L224 164 240 208 220 214 204 208Z", COPPER, 2.8)
    pen.fill("M216 164L220 164 220 214 204 208Z", darker(COPPER))


def eyes(pen: Pen) -> None:
    pen.shape(oval(179, 168, 29), IRON, 2.6)
    pen.shape(oval(179, 168, 23), WHITE, 1.6, 4, "#dcc8a8")
    for turn in range(0, 360, 30):
        with pen.at(179, 168, turn):
            pen.line("M0-21L0-16", 2.2, INK, "none")
    pen.line("M179 168L190 152M179 168L168 161", 5, INK, "tail")
    pen.dots([(179, 168)], 5)
    pen.shape(oval(251, 169, 20), IRON, 2.6)
    lamp = pen.shape(oval(251, 169, 14), "#f85828", 1.6)
    pen.dots([(252, 171)], 7, "#fff0a0")
    lid(pen, lamp, "M232 166L270 160", IRON, 4)
    glow(pen, 252, 172, 30, "#ff9040", 0.45)
    pen.shape("M150 134L204 130 205 138 151 142ZM230 144L272 132 274 140 232 152Z", IRON, 2)


def spring(pen: Pen) -> None:
    coil = ("M288 170C300 150 312 186 300 180C290 170 316 140 322 164C324 178 306 170 314 154"
            "Q322 140 336 146")
    pen.line(coil, 6.5, INK, "none")
    pen.line(coil, 3, "#d4d4e0", "none")
    cog(pen, 346, 144, 13, METAL, 1.8)


def draw(pen: Pen) -> None:
    backdrop(pen)
    key(pen)
    head(pen)
    eyes(pen)
    spring(pen)
