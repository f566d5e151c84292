"""The tinkerer has got one of the Traveler's gadgets going, and wired the hat to it."""

from kit import BRASS, TEAL, WHITE, Pen, box, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import IRON, STEEL, buttons, shirt_collar

TICKING = "#e3cfa4"
FELT = "#a8502e"


def apron(pen: Pen) -> None:
    shirt = coat(pen, TICKING)
    pen.line("M62 410Q64 356 84 320M82 410Q82 352 102 312M104 410Q102 350 122 304"
             "M186 320L186 360M222 320L222 360", 3, "#8a7a78", "none", shirt)
    shirt_collar(pen)
    pen.shape("M120 308L136 301 156 352 252 352 268 301 284 308 270 358 280 410 126 410 136 358Z",
              "#8a5632", 3, 9)
    buttons(pen, [(146, 360), (260, 360)], 4)
    pen.shape("M182 386L180 362C168 356 170 342 176 338L180 350 188 349 188 336"
              "C198 342 198 356 190 361L192 386Z", STEEL, 2.2)
    pen.shape("M208 386L212 350 217 342 220 351 217 386Z", BRASS, 2)
    pen.shape("M168 380L238 380 236 410 170 410Z", "#a87048", 2.4)
    pen.hatch((176, 386), (230, 386), 6, (6, 0), 2)


def bowler(pen: Pen) -> None:
    pen.line("M146 60L128 44 138 38 120 32 128 24 112 20", 3.6, taper="none")
    pen.fill(oval(108, 18, 15), TEAL, opacity=0.3)
    pen.shape(oval(108, 18, 7), TEAL, 2.4)
    crown = pen.shape("M122 110C114 56 150 28 200 28C252 28 286 56 279 110Z", FELT, 4, 22)
    pen.feather(crown, 42, 84, 26, 10)
    pen.line("M214 38Q250 42 264 66", 7, "#d98050")
    pen.shape("M122 82Q200 70 280 80L279 102 122 104Z", "#3d2a24", 2.2)
    pen.shape("M90 112C96 100 112 106 126 104C170 96 232 94 276 102C292 104 304 96 312 106"
              "C312 124 292 128 274 124C230 110 172 112 128 127C110 132 90 128 90 112Z",
              FELT, 3.8, 7)
    pen.shape(box(200, 72, 26, 9), BRASS, 2)
    for x, radius in ((183, 25), (243, 21)):
        pen.shape(oval(x, 78, radius), BRASS, 3, 5)
        lens = pen.shape(oval(x + 1, 77, radius - 8), "#55486e", 2)
        pen.line(f"M{x - 12} 88L{x + 12} 62", 7, "#cfc6dc", "none", lens)


def gadget(pen: Pen) -> None:
    with pen.at(333, 348, 5), fist(pen, Arm("#6a5c86", TICKING)):
        pen.fill(oval(0, -122, 54), TEAL, opacity=0.2)
        pen.fill(oval(0, -122, 42), TEAL, opacity=0.35)
        pen.shape(box(-9, -60, 19, 80), IRON, 2.6)
        pen.shape("M-28-84L28-84C28-62 18-48 11-40L-11-40C-18-48-28-62-28-84Z",
                  "#eef0ea", 3, 8, "#a8b4bc")
        pen.shape(oval(0, -84, 28, 7), "#173c48", 2.4)
        pen.fill("M-16-84L-27-118 27-118 16-84Z", TEAL, opacity=0.6)
        pen.shape(box(-12, -68, 26, 8), TEAL, 1.6)
        pen.shape(oval(0, -126, 27), TEAL, 3, 8, "#16a0a4")
        pen.fill(oval(3, -128, 18), "#c8fff4")
        pen.line("M3-143L3-126M1-128L15-120", 4.4, "#173c48", "none")
        with pen.at(0, -122, -20):
            pen.shape(pen.stroke("M-26-9C-62 2-30 14 0 14C30 14 62 2 26-9", 6, "both"), WHITE, 1.6)
        pen.shape("M-22-156L-32-168-24-170-32-188-13-168-21-165Z"
                  "M14-158L16-174 22-169 32-186 27-160 21-165Z", TEAL, 1.8)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    apron(pen)
    bowler(pen)
    gadget(pen)
