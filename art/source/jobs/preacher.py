"""The preacher marks the place in the good book with a stick of dynamite."""

from kit import BRASS, INK, PAPER, RUST, WHITE, Pen, box, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import buttons

CLOTH = "#3f3644"
SHEEN = "#70647c"


def cassock(pen: Pen) -> None:
    coat(pen, CLOTH)
    pen.shape("M152 292C174 320 230 320 252 292L256 312C232 342 172 342 148 312Z", "#2f2630", 2.6)
    pen.shape("M190 315Q204 317 220 315L221 334Q204 337 189 334Z", WHITE, 2)
    pen.shape("M146 298L122 308C132 340 134 376 130 410L166 410C168 372 162 330 146 298Z"
              "M258 298L282 308C272 340 270 376 274 410L242 410C238 372 244 330 258 298Z",
              PAPER, 2.8, 7, "#c4a48c")
    pen.line("M149 358L149 394M137 371L161 371", 7, RUST, "none")
    pen.line("M94 360Q104 382 98 404M204 342L204 404", 3.4)
    pen.line("M62 354Q74 328 112 320", 5, SHEEN)
    buttons(pen, [(214, 358), (214, 384)], 3.6)


def flat_hat(pen: Pen) -> None:
    crown = pen.shape("M123 106L128 54C150 32 250 30 272 52L278 106Z", CLOTH, 4, 22)
    pen.feather(crown, 60, 86, 30, 8)
    pen.line("M130 55Q200 68 271 53", 3)
    pen.fill("M244 68L260 65 264 90 246 88Z", SHEEN)
    pen.line("M180 47Q222 42 252 51", 4, SHEEN)
    pen.shape("M126 84Q200 92 275 82L277 108 124 108Z", "#8a8090", 2.2, 14)
    pen.shape(box(204, 84, 26, 20, 2), BRASS, 2.2)
    pen.fill(box(211, 90, 12, 9, 1), INK)
    pen.shape("M34 116C60 98 110 100 126 101Q200 106 276 99C300 97 346 94 368 108"
              "C352 126 304 126 274 124Q200 114 128 128C96 132 52 132 34 116Z", CLOTH, 3.8, 7)
    pen.line("M150 110Q250 106 352 106", 4, SHEEN)


def good_book(pen: Pen) -> None:
    with pen.at(331, 350, 4), fist(pen, Arm("#cfc6c0", CLOTH, WHITE)):
        with pen.at(10, -112, 3):
            pen.line("M0-30C-2-48 16-42 14-58", 4, taper="none")
            pen.shape(box(-9, -34, 19, 50), "#d5402a", 2.6, 6)
            pen.shape(star(14, -60, 17, 7, 7), "#ffc93c", 1.8)
        pen.shape("M-34-104L-26-113 46-113 46-24 38-14Z", PAPER, 2.8)
        pen.line("M-24-108L42-108 42-24", 1.5)
        pen.shape(box(-38, -104, 76, 92, 5), "#6e2a26", 3, 11)
        pen.shape("M-2-92L8-92 8-77 22-77 22-67 8-67 8-38-2-38-2-67-16-67-16-77-2-77Z", BRASS, 1.8)
        pen.line("M-27-102L-27-16", 2.2)
        pen.fill("M22-104L38-104 38-88Z", BRASS)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    cassock(pen)
    flat_hat(pen)
    good_book(pen)
