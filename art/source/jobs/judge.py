"""The judge has weighed the evidence: a feather of truth on one pan, gold on the other."""

from kit import BRASS, INK, WHITE, Pen, box, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

WIG, ROBE, GOLD, CURL = "#f2ecdc", "#a82c34", "#ffc93c", "#b4a8b4"


def robe(pen: Pen) -> None:
    coat(pen, ROBE)
    pen.line("M92 376L88 408M126 386L124 408M284 386L286 408", 3)
    cape = pen.shape("M54 354C62 332 76 322 92 316L150 293C172 322 232 322 254 293L306 314"
                     "C326 322 338 336 346 354Q320 378 284 372Q250 392 208 380Q160 394 122 374"
                     "Q84 380 54 354Z", WHITE, 3.4, 11)
    pen.feather(cape, 326, 362, 16)
    for x, y in ((92, 340), (122, 322), (128, 352), (158, 338), (162, 366), (250, 338), (250, 364),
                 (280, 324), (286, 350)):
        pen.fill(f"M{x} {y - 7}Q{x + 7} {y + 8} {x} {y + 9}Q{x - 7} {y + 8} {x} {y - 7}Z", INK)
    pen.shape("M150 288C172 320 232 320 254 288L256 304C232 334 172 334 148 304Z", "#332a36", 2.4)
    pen.shape("M202 322L192 321 180 384 202 386ZM208 322L218 321 230 384 208 386Z", WHITE, 2.4, 5)


def roll(pen: Pen, x: float, y: float, width: float, turn: float) -> None:
    """One sausage curl, with its coiled end at (x, y)."""
    with pen.at(x, y, turn):
        pen.shape(box(-12, -12, width, 24, 12), WIG, 2.6, 6, CURL)
        pen.line("M9 7C14-8-4-12-6-2C-7 6 4 6 3-1", 2.4)


def wig(pen: Pen) -> None:
    for y, x in ((160, 92), (138, 92), (116, 96)):
        roll(pen, x, y, 48, -6)
    hair = pen.shape("M112 124C100 62 140 34 200 34C262 34 298 62 288 122Q200 102 112 124Z",
                     WIG, 4, 16, CURL)
    pen.line("M200 108Q194 78 200 44M184 108Q170 78 182 46M168 110Q150 82 162 52"
             "M218 108Q226 78 218 46M236 108Q248 82 238 52", 2.6, "#7c7084", clip=hair)
    for y, x in ((110, 110), (88, 112), (66, 126)):
        roll(pen, x, y, 56, -10)
        with pen.at(402, 0, mirror=True):
            roll(pen, x, y - 1, 52, -8)
    with pen.at(206, 42, 7):
        pen.shape("M-30 0C-30-18-24-30-14-32Q0-24 14-32C26-28 30-16 30 0Z", "#332a36", 3, 7)
        pen.fill(box(-30, -12, 60, 7, 0), GOLD)
        pen.shape("M-58-16Q-42 0-28-5Q0-8 28-5Q44-2 58-18C58 6 34 10 0 7C-34 10-58 6-58-16Z",
                  "#453c4c", 2.8)


def pan(pen: Pen, x: float, y: float, drop: float) -> None:
    """A pan that hangs `drop` below its hook."""
    with pen.at(x, y + drop):
        pen.line(f"M-23 0L0 {-drop} 23 0", 2.4, taper="none")
        pen.shape("M-26 0L26 0Q20 16 0 16Q-20 16-26 0Z", BRASS, 2.6, 5)


def scales(pen: Pen) -> None:
    with pen.at(334, 362), fist(pen, Arm(WHITE, ROBE)):
        pen.shape("M-4-196L4-196 5-70Q16-58 6-46L7 30-7 30-6-46Q-16-58-5-70Z", BRASS, 2.6, 4)
    pen.shape(pen.stroke("M304 142Q322 150 334 168Q356 176 368 196", 9), BRASS, 2.6, 3)
    pen.shape("M334 134L342 152 334 166 326 152Z" + oval(334, 168, 9), GOLD, 2.4, 3)
    pen.shape("M294 200C292 182 304 172 320 168C320 186 312 198 294 200Z", WHITE, 1.8)
    pen.line("M290 204L314 176", 2)
    pan(pen, 306, 143, 58)
    pen.shape("M346 292C334 270 352 258 360 252L354 238 368 242 380 236 376 252C394 262 398 280 388"
              " 292Z", "#d2b075", 2.6, 6)
    pen.shape(oval(368, 273, 11), GOLD, 2, 3, "#c88a22")
    pen.line("M357 252L379 252", 4, ROBE, "none")
    pan(pen, 368, 196, 94)
    pen.shape(star(386, 226, 11, 3, 4), WHITE, 1.2)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    robe(pen)
    wig(pen)
    scales(pen)
