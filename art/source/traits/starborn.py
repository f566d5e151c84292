"""Starborn: a visitor passing for a local in a stuck-on moustache, while its saucer takes a cow."""

from kit import BRASS, INK, WHITE, Pen, box, oval
from kit.bust import long_johns

from .anatomy import eye, neck
from .scenery import glow, night, sparkle

SKIN = "#a8d060"
SHADE = "#64985c"
LIGHT = "#e0f4a0"
VOID = "#1c1030"


def backdrop(pen: Pen) -> None:
    night(pen, "#100828", "#54247c")
    glow(pen, 215, 190, 200, "#d060d8", 0.7)
    pen.dots([(20, 30), (70, 70), (110, 22), (300, 30), (384, 120), (330, 210), (380, 230),
              (12, 110), (250, 14), (160, 36)], 1.8, WHITE)
    for x, y, size in ((44, 84, 9), (310, 96, 7), (372, 180, 10)):
        sparkle(pen, x, y, size)
    pen.fill(oval(356, 64, 20), "#e8a078")
    pen.line("M340 62C300 84 350 84 376 64Q398 46 368 52", 3.4, "#fbdcb0")
    pen.fill("M-4 322L120 326 300 316 312 272 346 268 352 292 366 290 372 256 404 256 404 404-4 "
             "404Z", "#24103c")


def abduction(pen: Pen) -> None:
    pen.fill("M46 170L74 170 112 330 6 330Z", pen.gradient([(0, "#fff4a0", 0.9),
                                                            (1, "#fff4a0", 0.1)]))
    pen.shape("M42 154C40 128 78 126 80 152Z", "#f0b8e8", 2.2)
    pen.shape("M14 166Q56 136 106 160Q64 186 14 166Z", "#b8b8d0", 2.6, 5)
    pen.dots([(36, 164), (60, 164), (84, 161)], 3, "#fad23c")
    with pen.at(56, 246, -22):
        pen.line("M-18 8L-24 28M-9 10L-9 30M9 10L9 30M16 8L23 27M-23-6Q-36-8-34-22", 5, INK, "none")
        hide = pen.shape(box(-25, -14, 48, 29, 11), WHITE, 2.4)
        pen.fill(oval(-12, -9, 10, 9) + oval(6, 9, 9, 8), INK, hide)
        pen.shape("M18-24L14-34 24-26 32-26 40-34 37-22Z", BRASS, 1.4)
        pen.shape(oval(28, -14, 11, 13), WHITE, 2.2)
        pen.shape(oval(31, -4, 10, 7), "#f0a0a0", 1.8)
        pen.dots([(24, -18), (33, -18)], 2)


def head(pen: Pen) -> None:
    neck(pen, SKIN, SHADE, 13)
    long_johns(pen, "#a498c8")
    for x, mirror in ((128, False), (278, True)):
        with pen.at(x, 196, mirror=mirror):
            pen.shape(pen.stroke("M16 0C-8 16-22 8-16-8", 6), SKIN, 2.2)
            pen.shape(oval(-15, -12, 7), "#f888c0", 2.2, 3)
    face = pen.shape("M128 118C114 146 118 184 140 210C160 236 186 262 200 280Q216 294 230 280"
                     "C244 256 266 232 278 204C292 176 288 142 274 118C262 42 140 42 128 118Z",
                     SKIN, 3.8, 16, SHADE)
    pen.line("M228 72Q254 82 262 108M222 276L228 268", 6, LIGHT)
    pen.fill(oval(164, 96, 8, 6) + oval(184, 80, 5, 4) + oval(150, 118, 5) + oval(176, 110, 3.5),
             SHADE, face)
    eye(pen, "M196 132Q216 110 236 132Q216 150 196 132Z", (217, 131), 8, "#d848a8", 2.4)
    for outline in ("M140 150C176 142 204 166 206 196C168 202 140 184 140 150Z",
                    "M228 195C230 164 252 144 280 148C282 180 260 200 228 195Z"):
        ball = pen.shape(outline, VOID, 2.2)
        pen.line("M150 174Q168 196 200 190M236 190Q262 190 274 168", 5, "#7848b0", clip=ball)
    pen.fill(oval(178, 167, 8, 6) + oval(260, 162, 6.5, 6) + oval(190, 180, 2.6)
             + oval(248, 176, 2.4), WHITE)
    pen.line("M140 141Q166 134 188 148M248 144Q264 136 280 140M212 204L214 212M223 204L221 212",
             2.8)


def disguise(pen: Pen) -> None:
    pen.line("M204 258Q216 268 230 256", 3.6)
    with pen.at(217, 232, -11):
        pen.shape("M0-10C-20-22-30-2-52-10C-50 14-16 20 0 4C16 20 48 14 52-10C30-2 20-22 0-10Z",
                  "#844824", 2.6, 4)
        pen.line("M-8-4Q-20 6-38 2M8-4Q20 6 38 2", 2.2)
        for x, turn in ((-30, 24), (30, -20)):
            with pen.at(x, 0, turn):
                pen.shape("M-5-17L0-15 5-17 5 16 0 14-5 16Z", "#f4e4c0", 1.4)


def draw(pen: Pen) -> None:
    backdrop(pen)
    abduction(pen)
    head(pen)
    disguise(pen)
