"""The cowpoke has roped a cactus, which is giving itself up."""

from kit import INK, WHITE, Pen, box, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import LINEN, STEEL, buttons

FELT = "#f0e2c0"
ROPE = "#e0b868"
SHIRT = "#4f7ab0"
CACTUS = "#5f9c48"


def cowhide_vest(pen: Pen) -> None:
    coat(pen, SHIRT)
    vest = pen.shape("M104 313L150 294Q178 350 176 410L112 410Q122 356 104 313Z"
                     "M254 294L298 312Q282 356 292 410L234 410Q230 350 254 294Z",
                     WHITE, 3.2, 7, LINEN)
    pen.fill("M100 320C130 306 146 322 134 336C146 354 118 360 104 350Z"
             "M180 356C150 350 136 374 152 382C146 402 170 404 184 394Z"
             "M250 330C270 316 290 334 274 348C280 370 244 376 246 356Q236 344 250 330Z"
             "M110 384Q134 382 128 410L110 410Z", "#3d2a24", vest)
    buttons(pen, [(206, 362), (206, 386)], 4, WHITE)
    pen.shape("M244 316Q274 322 276 346Q252 344 242 322Q246 350 228 360Q220 336 238 316Z",
              "#f0b030", 2.4, 4)
    pen.shape("M150 288C174 318 230 318 254 288L260 304C236 340 170 342 143 305Z", "#f0b030", 3, 6)
    pen.line("M158 310Q190 334 228 322", 2.4)
    pen.shape(oval(241, 319, 8), "#f0b030", 2.2, 3)


def ten_gallon(pen: Pen) -> None:
    crown = pen.shape("M122 108C116 56 140 6 196 5C256 4 284 54 279 108Z", FELT, 4, 22, "#c8a888")
    pen.feather(crown, 30, 88, 24, 10)
    pen.fill("M212 12C236 22 244 46 236 66Q226 36 212 12Z", "#c8a888")
    pen.line("M208 10C234 22 246 46 236 68M176 22Q162 42 168 62", 3)
    pen.shape("M121 86Q200 78 280 84L279 108 122 108Z", "#8a5632", 2.2, 12)
    pen.shape("M30 92Q40 60 74 72L104 108 60 116ZM372 86Q360 54 328 68L298 106 344 112Z",
              "#c8a888", 3.4)
    pen.shape("M30 92C50 88 76 106 126 102C170 94 232 93 276 100C324 104 350 82 372 86"
              "C376 122 320 131 274 124C232 111 172 113 128 128C84 137 28 128 30 92Z",
              FELT, 4, 9, "#c8a888")
    pen.hatch((48, 106), (104, 118), 7, (6, 2), 2)
    pen.hatch((296, 115), (354, 103), 7, (6, -2), 2)
    pen.shape(pen.stroke("M194 68C180 98 230 98 216 68", 7), STEEL, 2)


def catch(pen: Pen) -> None:
    plant = pen.stroke("M340 300L340 176M340 238Q306 240 306 216L306 196"
                       "M340 228Q374 230 374 206L374 186", 20)
    plant = plant.union(pen.area(box(323, 154, 35, 150, 17) + oval(306, 196, 10)
                                 + oval(374, 186, 10)))
    pen.hatch((296, 194), (298, 226), 4, (-11, -3), 2.2)
    pen.hatch((384, 184), (382, 218), 4, (11, -3), 2.2)
    pen.shape(plant, CACTUS, 3.2, 7)
    pen.line("M332 214L332 298M349 214L349 298M306 196L306 222M374 186L374 212", 2)
    pen.shape(star(344, 152, 13, 6, 6), "#f078a0", 2)
    pen.shape(oval(333, 182, 7, 9) + oval(349, 182, 7, 9), WHITE, 1.6)
    pen.dots([(331, 184), (347, 184)], 2.8)
    pen.fill(oval(341, 203, 4.4, 6), INK)


def lasso(pen: Pen) -> None:
    for path in ("M318 270Q340 282 362 266", "M318 258Q340 270 362 254",
                 "M322 268Q316 300 330 324"):
        pen.shape(pen.stroke(path, 8), ROPE, 2.2, 2)
    pen.hatch((324, 258), (356, 254), 5, (3, 22), 1.6)
    with pen.at(334, 342, 4), fist(pen, Arm("#b87a40", SHIRT)):
        for turn in (24, 44):
            with pen.at(-6, -6, turn):
                pen.shape(pen.stroke(oval(0, 44, 26, 44), 7), ROPE, 2.2, 2)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    cowhide_vest(pen)
    ten_gallon(pen)
    catch(pen)
    lasso(pen)
