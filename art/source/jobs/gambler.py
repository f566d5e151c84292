"""The gambler holds two aces of hearts, and keeps a spare in the hatband."""

from kit import BRASS, DUSK, INK, RUST, WHITE, Pen, box
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import HEART, LINEN, SPADE, bow_tie, shirt_collar

VELVET = "#5a3a72"
SHEEN = "#8a68a0"


def clothes(pen: Pen) -> None:
    coat(pen, VELVET)
    pen.shape("M152 298C172 322 232 322 252 298L262 410 148 410Z", RUST, 2.6)
    pen.dots([(172, 372), (180, 388), (234, 372), (228, 390), (244, 386)], 2.2, BRASS)
    pen.shape("M160 304C180 322 226 322 246 304L206 390Z", WHITE, 2.4, 8, LINEN)
    pen.line("M205 340Q196 348 206 354Q214 360 205 368M206 388L206 404", 2.6)
    pen.shape("M150 292L118 318 134 334 116 344 164 410 172 410C158 372 152 334 150 292Z"
              "M254 292L284 316 270 332 286 342 246 410 238 410C250 372 254 334 254 292Z",
              DUSK, 2.8)
    shirt_collar(pen)
    bow_tie(pen, BRASS)
    pen.line("M96 360Q106 382 100 404M70 350Q82 338 98 336", 3)
    pen.line("M96 326L120 316", 4, SHEEN)


def top_hat(pen: Pen) -> None:
    crown = pen.shape("M126 112C130 80 124 46 112 22C150 2 246 0 286 16C276 44 272 80 276 112Z",
                      VELVET, 4, 26)
    pen.fill("M246 30L264 27C257 50 256 70 257 92L244 92Q242 60 246 30Z", SHEEN)
    pen.line("M114 23C160 36 244 32 284 17", 3)
    pen.feather(crown, 30, 78, 30, 8)
    with pen.at(176, 60, -14):
        pen.shape(box(-16, -26, 32, 50), WHITE, 2.4)
        pen.fill(SPADE, INK)
    pen.shape("M127 78Q200 70 274 76L276 106 126 108Z", RUST, 2.6, 12)
    pen.line("M214 82L264 83", 4, "#e07a4a")
    pen.shape("M78 96C92 88 104 106 126 104C170 94 232 92 276 102C298 104 310 84 324 92"
              "C330 116 300 130 274 124C230 110 172 112 128 127C100 132 74 120 78 96Z",
              VELVET, 3.8, 7)
    pen.line("M170 103Q224 96 274 108Q300 112 316 98", 3.4, "#a484b8")


def aces(pen: Pen) -> None:
    with pen.at(334, 336, 4, 1.08), fist(pen, Arm(WHITE, VELVET)):
        for turn, pip, x, y, size in ((-19, HEART, -9, -85, 0.8), (-2, HEART, -9, -85, 0.8),
                                      (15, SPADE, 1, -68, 1.45)):
            with pen.at(-2, -4, turn):
                pen.shape(box(-20, -100, 42, 78, 4), WHITE, 2.6)
                with pen.at(x, y, scale=size):
                    pen.fill(pip, RUST if pip == HEART else INK)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    top_hat(pen)
    aces(pen)
