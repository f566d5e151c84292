"""The professor carries the set books, topped by an apple whose worm has also graduated."""

from kit import INK, PAPER, RUST, WHITE, Pen, box, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, palm

GOWN, HOOD, GOLD = "#3a3444", "#b02f44", "#ffc93c"


def gown(pen: Pen) -> None:
    coat(pen, GOWN)
    pen.line("M84 340Q76 372 80 406M104 336Q98 372 102 406", 3.4, lighter(GOWN))
    pen.shape("M152 296C172 322 232 322 252 296L250 410 158 410Z", "#a98a52", 2.4, 8)
    vest = pen.area("M156 320L252 320 250 410 158 410Z")
    pen.fill("".join(star(x, y, 15, 11, 2) for x in (183, 205, 227) for y in (366, 396)),
             "#4f6a48", vest)
    pen.shape("M152 288C172 320 232 320 252 288L250 310 206 350 156 312Z", WHITE, 2.4, 6)
    pen.shape("M204 322L186 356 201 359ZM207 322L211 359 227 355Z", WHITE, 2)
    pen.shape("M150 292L104 310C122 334 134 372 138 410L172 410Q160 340 150 292Z"
              "M254 292L296 310C280 334 272 372 270 410L238 410Q246 340 254 292Z", HOOD, 3, 8)
    pen.line("M112 313C130 336 140 372 145 410M288 312C273 336 265 372 262 410", 5, GOLD, "none")


def mortarboard(pen: Pen) -> None:
    cap = pen.shape("M120 130L118 56 282 54 281 124Q246 108 214 119Q170 108 120 130Z", GOWN, 4, 18)
    pen.feather(cap, 84, 118, 24, 6)
    pen.line("M258 84L260 106", 7, lighter(GOWN))
    pen.shape("M52 56L214 80 350 42 350 52 214 92 52 66Z", "#26202e", 3.2)
    board = pen.shape("M52 56L184 14 350 42 214 80Z", "#524a60", 3.2)
    pen.line("M222 48L240 32 272 46ZM232 40L238 46M150 36L170 30M154 42L174 36", 2.4, WHITE, "none",
             board, 0.85)
    pen.line("M218 76L340 43", 3, lighter(GOWN))
    pen.shape(pen.stroke("M200 46Q130 50 96 64L94 92", 4.5), GOLD, 1.8)
    pen.shape(oval(200, 45, 9, 5), GOLD, 2)
    pen.shape("M88 96L100 96 108 134Q94 140 78 134Z" + oval(94, 94, 8), GOLD, 2.4, 4, "#c88a22")
    pen.line("M91 106L87 134M97 106L98 134M86 101L102 101", 2)


def book(pen: Pen, height: float, colour: str, spine: bool) -> None:
    """A volume lying on y=0, with its spine or its pages showing."""
    pen.shape(box(-44, -height, 88, height, 5), colour, 2.8, 5)
    if spine:
        pen.line(f"M-30-2L-30 {2 - height}M30-2L30 {2 - height}", 4, GOLD, "none")
        pen.shape(box(-16, 6 - height, 32, height - 12, 1), PAPER, 1.4)
    else:
        pen.shape(box(-36, 5 - height, 78, height - 10, 2), WHITE, 1.4)
        pen.hatch((40, 9 - height), (40, -9), 3, (-64, 0), 1.4)


def books(pen: Pen) -> None:
    with pen.at(340, 332), palm(pen, Arm("#cfc6c0", GOWN)):
        for x, y, turn, height, colour, spine in (
                (-2, 2, 0, 30, "#3f5f8a", True), (5, -29, 4, 26, RUST, False),
                (-5, -56, -4, 25, "#4f7a52", True), (3, -82, 3, 23, "#6a4488", False)):
            with pen.at(x, y, turn):
                book(pen, height, colour, spine)


def apple(pen: Pen) -> None:
    pen.shape("M338 180C312 164 298 196 314 218Q326 232 338 226Q354 232 364 216"
              "C378 192 362 166 338 180Z", "#d5402a", 3, 8)
    pen.line("M338 184Q336 170 330 164", 5, taper="head")
    pen.line("M318 190Q320 182 328 183", 4, "#ff9a78")
    pen.fill(oval(352, 198, 9, 8), INK)
    pen.shape(pen.stroke("M352 199C384 196 372 176 368 158", 12).union(
        pen.area(oval(366, 154, 15, 14))), "#b4d45c", 2.4, 4)
    pen.shape(oval(358, 153, 6.5) + oval(373, 153, 6.5), WHITE, 2)
    pen.dots([(357, 154), (372, 154)], 2.4)
    pen.line("M360 163Q366 167 372 163M366 176L378 174M368 186L377 190", 2)
    pen.shape("M354 144L354 134 378 134 378 144Z", GOWN, 1.8)
    pen.shape("M342 133L366 124 391 132 366 139Z", "#524a60", 2)
    pen.line("M388 133L389 148", 3.4, GOLD, "none")


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    gown(pen)
    mortarboard(pen)
    books(pen)
    apple(pen)
