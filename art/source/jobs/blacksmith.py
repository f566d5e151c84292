"""The blacksmith wears the spare anvil, and has tied a red-hot horseshoe in a bow."""

from kit import BRASS, INK, PAPER, RUST, Pen, box, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

IRON, HIDE, HOT = "#6c707e", "#6e4028", "#ff8a2c"


def clothes(pen: Pen) -> None:
    body = coat(pen, "#a8402e")
    pen.line("M60 372Q84 362 108 376M56 386Q82 376 108 390", 3.4, clip=body)
    pen.shape("M152 290C172 320 232 320 252 290L256 304C232 336 172 336 148 304Z", PAPER, 2.4, 5)
    pen.shape("M114 309L138 301 158 346 138 356ZM266 301L290 309 272 356 252 346Z", "#453028", 2.6)
    apron = pen.shape("M134 344Q205 332 276 344L290 412 118 412Z", HIDE, 3.4, 12)
    pen.feather(apron, 354, 404, 18)
    pen.hatch((146, 353), (260, 353), 12, (6, 0), 2, PAPER)
    pen.shape(oval(146, 346, 6) + oval(264, 346, 6), BRASS, 2)
    pen.shape(pen.stroke("M192 366C172 404 240 404 220 366", 10), "#b4bac2", 2.2, 3)
    pen.fill(oval(250, 384, 12, 8) + oval(160, 390, 8, 6), INK, opacity=0.4)
    with pen.at(88, 322, -34):
        pen.shape(box(-7, 0, 14, 120), "#c99a54", 2.8, 4)
        pen.shape("M-36-20L26-20 40-8 40 8 26 20-36 20Z", IRON, 3.2, 8)
        pen.line("M-26-19L-26 19M20-19L20 19", 2.4)
        pen.line("M-18-12L18-12", 4, "#d0d4dc")


def anvil(pen: Pen) -> None:
    cap = pen.shape("M118 126C112 90 118 66 140 52L262 52C284 66 288 90 282 122Q200 106 118 126Z",
                    "#e4dcc8", 4, 16)
    pen.line("".join(f"M{x} 50L{x + (x - 200) * 0.2} 126" for x in range(128, 280, 14)), 4,
             "#4f6a98", "none", cap)
    pen.feather(cap, 72, 100, 22, 6)
    pen.shape("M118 112C96 98 82 106 76 118Q96 124 110 120Q98 130 98 144Q118 138 124 120Z", RUST,
              2.6, 4)
    pen.shape("M114 102Q200 84 286 98L284 124Q200 107 118 130Z", RUST, 3, 9)
    pen.line("M134 114Q170 102 206 103M214 108Q246 104 274 112", 2.4)
    block = pen.shape("M92 14L252 12 254 20 336 20C322 42 286 50 252 52Q232 56 234 66Q240 76 262 78"
                      "L264 92 226 90Q200 78 176 91L136 94 138 80Q164 76 168 66Q166 50 128 46L92"
                      " 38Z", IRON, 4, 10)
    pen.feather(block, 20, 44, 26, 4)
    pen.fill("M92 14L252 12 254 20 336 20 330 27 250 27 248 22 92 23Z", "#d0d4dc", block)
    pen.line("M252 28L252 50M186 34L200 40M206 32L214 38", 2.4)
    pen.line("M222 48Q216 64 226 74", 4, lighter(IRON))


def tongs(pen: Pen) -> None:
    pen.fill(oval(342, 190, 60), pen.gradient([(0.4, "#ffe45c", 0.8), (1, HOT, 0)], True))
    with pen.at(332, 350, 4), fist(pen, Arm("#595266", "#a8402e")):
        for mirror in (False, True):
            with pen.at(mirror=mirror):
                pen.shape(pen.stroke("M8 30Q20-50 0-88C-24-104-20-124-6-142", 9), IRON, 2.6, 3)
        pen.shape(oval(0, -88, 7), "#d0d4dc", 2)
    with pen.at(342, 196, 6):
        for mirror in (False, True):
            with pen.at(mirror=mirror):
                for path in ("M0 0Q18 8 26 34", "M0-2C8-52 50-56 40-18C36-2 16 0 0-2"):
                    pen.shape(pen.stroke(path, 13), HOT, 2.6, 3, "#d5402a")
                    pen.line(path, 4, "#ffe88c")
                pen.shape(box(17, 30, 20, 9), HOT, 2.2)
                pen.dots([(14, -28), (28, -39), (40, -28), (20, 18)], 2.2)
        pen.shape(box(-10, -12, 20, 22, 7), "#ffc23c", 2.6)
    pen.shape(star(342, 134, 11, 3, 4) + star(386, 250, 10, 3, 4) + star(300, 256, 8, 3, 4),
              "#ffe45c", 1.2)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    anvil(pen)
    tongs(pen)
