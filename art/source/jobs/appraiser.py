"""The appraiser needs every lens on the hat to find the diamond, and a moth is living in it."""

from kit import BRASS, INK, RUST, WHITE, Pen, box, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

PLUSH, GOLD, GLASS, CLOTH = "#2f6048", "#ffc93c", "#cfe6f8", "#7a3a4c"


def clothes(pen: Pen) -> None:
    body = coat(pen, CLOTH)
    for x, y in ((84, 356), (104, 388), (72, 394), (108, 334), (296, 344)):
        pen.line(f"M{x - 7} {y + 6}C{x - 10} {y - 14} {x + 14} {y - 8} {x + 2} {y + 2}", 3.4, BRASS,
                 clip=body)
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


def magnifier(pen: Pen) -> None:
    with pen.at(334, 352, 3), fist(pen, Arm(WHITE, CLOTH, PLUSH)):
        pen.shape("M-6-84L6-84 11-40 9 30-9 30-11-40Z", "#453844", 2.8, 4)
        pen.shape(box(-11, -92, 22, 20, 5), GOLD, 2.4, 4, "#c88a22")
    with pen.at(340, 210):
        pen.shape(oval(0, 0, 54), GOLD, 3.4, 5, "#c88a22")
        pen.shape(oval(0, 0, 45), "#4a3f78", 2, 8)
        gem = pen.shape("M-36-8L-20-28 20-28 36-8 0 38Z", GLASS, 2.4)
        pen.fill("M-36-8L-14-8 0 38ZM-20-28L0-28-14-8Z", "#8cb0dc")
        pen.fill("M14-8L0-28 20-28ZM14-8L36-8 0 38Z", "#ffffff")
        pen.line("M-36-8L36-8M-20-28L-14-8 0 38 14-8 20-28M-14-8L0-28 14-8", 1.6, INK, "none", gem)
        pen.line("M12-28L4-14 12-6 0 4 6 12", 4.5, taper="tail")
        pen.shape(star(38, -44, 20, 5, 4), WHITE, 1.6)
    with pen.at(372, 276, 24):
        pen.shape("M0-7L20-7 20 13 0 13-9 3Z", WHITE, 2)
        pen.line("M3-3L16 9M16-3L3 9", 3.4, RUST)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    cap(pen)
    magnifier(pen)
