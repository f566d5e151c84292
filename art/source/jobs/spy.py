"""The spy has a disguise on a stick. The carrier pigeon on the hat is under cover too."""

from kit import BRASS, INK, WHITE, Pen, box, darker, lighter, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import buttons

TRENCH = "#b89c6c"
FELT = "#55505c"
PIGEON = "#c8d0e8"


def trench_coat(pen: Pen) -> None:
    coat(pen, TRENCH)
    pen.shape("M156 298C176 322 230 322 250 298L205 366Z", "#2f2630", 2.4)
    pen.shape("M258 310L296 336 206 410 170 410Z", TRENCH, 2.8, 6)
    pen.shape("M146 310L108 338 214 410 236 392Z", lighter(TRENCH), 2.8, 6, TRENCH)
    pen.shape("M152 292L108 266Q104 306 132 334L186 342Q160 320 152 292Z"
              "M252 292L288 268Q296 306 272 332L222 342Q246 320 252 292Z", TRENCH, 3.2, 8)
    pen.line("M116 280Q116 306 136 326M282 282Q284 306 268 324", 2)
    buttons(pen, [(140, 388), (262, 388)], 6, "#5a3524")
    pen.line("M88 356Q98 380 94 404", 3)


def fedora(pen: Pen) -> None:
    crown = pen.shape("M120 108C120 80 128 54 144 44Q190 60 226 44Q244 34 256 42Q276 70 281 106Z",
                      FELT, 4, 20)
    pen.feather(crown, 56, 86, 22, 6)
    pen.line("M232 54Q248 62 246 78M156 56Q190 68 216 56", 3.2)
    pen.shape("M121 82Q200 86 277 82L281 108 119 108Z", "#2f2630", 2.2)
    pen.shape("M66 84C86 78 100 98 122 99Q200 104 280 98C312 102 338 120 350 142"
              "C322 132 296 128 274 124C230 112 172 114 128 126C94 126 66 110 66 84Z", FELT, 3.8, 7)
    pen.line("M220 105Q296 102 332 128", 4, lighter(FELT))


def pigeon(pen: Pen) -> None:
    with pen.at(186, 62, scale=1.05):
        pen.shape("M-24-16L-62-30-56-18-66-12-54-8-58 0-24 2Z", darker(PIGEON), 2.4)
        pen.shape("M-34-8C-30-26-8-28 2-26C0-48 36-48 34-26C48-4 30 12 0 12Q-28 12-34-8Z",
                  PIGEON, 2.8, 6)
        pen.shape("M-36-8C-24-22 4-20 12-12L24-20 22-8 38-18C42 2 26 14 0 14Q-28 12-36-8Z",
                  TRENCH, 2.2, 5)
        pen.line("M-24-6Q-6 10 8-6", 2.6)
        pen.shape("M33-31L50-25 34-21Z", "#f0a050", 1.6)
        pen.fill("M4-37L40-38Q40-26 30-27L25-33Q22-23 13-26Z", INK)
        pen.shape("M-8-38L5-42 7-53 17-50 28-54 32-43 48-41Q20-34-8-38Z", FELT, 2)


def disguise(pen: Pen) -> None:
    with pen.at(334, 346, 2), fist(pen, Arm("#3f3644", TRENCH, TRENCH)):
        pen.shape(box(-3, -110, 7, 136), BRASS, 2.2)
        with pen.at(2, -140, 6):
            for mirror in (False, True):
                with pen.at(mirror=mirror):
                    pen.shape("M0 34C12 22 26 40 38 38Q48 36 46 24C60 34 52 58 30 58Q8 58 0 46Z",
                              "#b8582c", 2.8, 5)
                    pen.line("M10 40Q24 52 42 46", 2)
                    pen.shape(oval(24, -10, 21), "#2f2630", 2)
                    pen.shape(oval(24, -10, 15), "#dce8f0", 1)
                    pen.shape("M6-32Q8-50 20-46L22-52 30-46 36-50 40-42 52-38Q30-40 6-32Z",
                              "#b8582c", 2.4)
            pen.line("M-32-2L-18-20M16-2L30-20", 5, WHITE)
            pen.shape("M-6-12L6-12C8 6 22 14 19 28C16 42-16 42-19 28C-22 14-8 6-6-12Z",
                      "#f09080", 2.8, 6)
            pen.fill(oval(7, 20, 4, 6), WHITE)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    trench_coat(pen)
    fedora(pen)
    pigeon(pen)
    disguise(pen)
