"""The appraiser has tried every lens on the hat, and doubts the diamond: it is melting."""

from kit import BRASS, INK, WHITE, Pen, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, pinch

PLUSH, GOLD, GLASS, CLOTH = "#2f6048", "#ffc93c", "#cfe6f8", "#7a3a4c"


def clothes(pen: Pen) -> None:
    body = coat(pen, CLOTH)
    for x, y in ((84, 356), (104, 388), (72, 394), (108, 334), (296, 344)):
        pen.fill(star(x, y, 8, 5, 2), BRASS, body)
    pen.shape("M152 290C172 320 232 320 252 290L240 410 170 410Z", WHITE, 2.4, 7)
    pen.shape("M178 314Q206 326 234 314C238 340 222 350 220 380L192 380C188 350 174 340 178 314Z",
              "#e2b544", 2.4, 6)
    pen.line("M192 330Q204 346 202 372M222 330Q212 342 212 356", 2.2)
    for path in ("M254 292L284 308C290 360 240 392 200 412L186 400Q250 360 254 292Z",
                 "M150 292L120 310C118 360 170 396 200 412L222 398Q156 360 150 292Z"):
        lapel = pen.shape(path, PLUSH, 2.8, 6)
        quilt = "".join(f"M100 {y}L300 {y + 120}M300 {y}L100 {y + 120}"
                        for y in range(200, 400, 18))
        pen.line(quilt, 1.4, lighter(PLUSH), "none", lapel)


def lens(pen: Pen, x: float, y: float, radius: float, colour: str) -> None:
    pen.shape(oval(x, y, radius), BRASS, 2.6, 3)
    glass = pen.shape(oval(x, y, radius * 0.74), colour, 1.6, 4)
    pen.line(f"M{x - radius} {y + radius * 0.6}L{x + radius * 0.6} {y - radius}", radius * 0.3,
             WHITE, "none", glass)


def cap(pen: Pen) -> None:
    for arm in ("M150 80L112 62 104 44", "M186 60L172 40 182 26", "M240 70L250 44 268 34",
                "M264 100L300 92 306 76"):
        pen.shape(pen.stroke(arm, 6), BRASS, 2.2)
    lens(pen, 98, 38, 22, "#f0a8b8")
    lens(pen, 190, 21, 16, "#c8e890")
    lens(pen, 276, 30, 24, GLASS)
    lens(pen, 314, 76, 15, "#ffe88c")
    crown = pen.shape("M120 128L116 60Q120 48 200 46Q280 46 285 58L282 124Q200 106 120 128Z",
                      PLUSH, 4, 18)
    pen.feather(crown, 62, 96, 22, 6)
    pen.line("M118 61Q200 72 284 59", 2.8)
    pen.line("".join(f"M{x} 88C{x - 4} 70 {x + 20} 72 {x + 12} 84" for x in range(142, 270, 25)),
             3.4, GOLD)
    pen.shape("M117 102Q200 84 285 98L284 116Q200 100 119 121Z", "#453028", 2.4)
    pen.shape("M218 82L252 76 260 108 222 112Z", "#453844", 2.6, 6)
    lens(pen, 258, 92, 19, GLASS)
    pen.dots([(136, 108), (160, 103), (184, 101)], 3, GOLD)


def ring(pen: Pen) -> None:
    with pen.at(332, 326, 14, 0.9), pinch(pen, Arm(WHITE, CLOTH, PLUSH)):
        band = pen.area(oval(-14, -34, 36)).difference(pen.area(oval(-14, -35, 25)))
        pen.shape(band, GOLD, 2.8, 4, "#c88a22")
    with pen.at(338, 196, 6):
        gem = pen.shape("M-52-8L-30-40 30-40 52-8 48 0C50 30 38 34 38 14L30 22 0 62-26 28"
                        "C-24 66-42 66-38 44L-40 8Z", GLASS, 3.2)
        pen.fill("M-52-8L-20-8 0 62-30 70-50 70ZM-30-40L0-40-20-8Z", "#8cb0dc", gem)
        pen.fill("M20-8L0-40 30-40ZM20-8L52-8 0 62Z", "#ffffff", gem)
        pen.line("M-52-8L52-8M-30-40L-20-8 0 60 20-8 30-40M-20-8L0-40 20-8", 2, INK, "none", gem)
        pen.line("M-32 24Q-30 40-33 52", 3, WHITE)
        pen.shape("M-16 70L-22 38-8 52 0 36 8 52 22 38 16 70Z", GOLD, 2.4, 5, "#c88a22")
        pen.shape(star(36, -44, 20, 5, 4), WHITE, 1.6)
    for x, y in ((380, 246), (382, 272)):
        with pen.at(x, y):
            pen.shape("M0-11C3-4 7-1 6 4C4 10-5 10-6 4C-7-1-3-4 0-11Z", GLASS, 1.8)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    cap(pen)
    ring(pen)
