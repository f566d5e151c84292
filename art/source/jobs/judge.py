"""The judge keeps a kangaroo court. The kangaroo has its own wig, and does the hammering."""

from kit import INK, WHITE, Pen, box, oval
from kit.bust import coat, hat_shadow

WIG, ROBE, GOLD, CURL = "#f2ecdc", "#a82c34", "#ffc93c", "#b4a8b4"
FUR, WOOD = "#d08c4c", "#8a4a2a"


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


def kangaroo(pen: Pen) -> None:
    pen.shape("M352 306C388 312 392 350 380 392C372 362 366 344 340 338Z", FUR, 3, 6)
    body = pen.shape("M300 324C290 290 306 262 310 226L340 224C352 256 378 290 366 330"
                     "Q334 342 300 324Z", FUR, 3.2, 9)
    pen.fill(oval(328, 296, 21, 38), "#f4dcae", body)
    pen.shape(oval(328, 296, 9), GOLD, 1.8)
    pen.shape("M308 298Q328 308 349 297Q346 326 328 326Q310 324 308 298Z", "#e8c088", 2.2)
    pen.shape(box(288, 322, 36, 14, 7) + box(336, 330, 40, 14, 7), FUR, 2.4, 4)
    with pen.at(324, 204):
        pen.shape("M-16-22C-34-40-30-66-22-76C-8-62-2-44-4-26Z"
                  "M2-26C0-48 12-68 26-72C32-56 28-36 14-20Z", FUR, 2.6)
        pen.line("M-12-30Q-22-46-21-66M9-30Q18-44 22-62", 7, "#e89a90")
        pen.shape("M-22-8C-22-34 18-36 24-12C32-4 42 2 42 12C38 28 14 28 0 26C-16 22-22 8-22-8Z",
                  FUR, 3, 6)
        pen.shape(oval(-1, -6, 8) + oval(17, -8, 6, 7), WHITE, 1.6)
        pen.dots([(1, -4), (18, -6)], 3)
        pen.line("M-12-15L8-8M26-16L11-10M4 19Q18 12 32 21", 4)
        pen.shape(oval(36, 6, 7, 5), INK, 1)
        pen.shape(oval(-22, 14, 9) + oval(-24, 0, 9), WIG, 2, 3, CURL)
        pen.shape("M-28-10C-34-36 16-44 24-20Q0-26-16-14Z", WIG, 2, 3, CURL)
        pen.line("M-26 0Q-22-6-19 1M-25 14Q-20 9-18 15M-12-22L-8-31M2-25L5-33", 2)


def gavel(pen: Pen) -> None:
    with pen.at(368, 266, 1):
        pen.shape(box(-4, -96, 9, 112), WOOD, 2.4, 3)
        pen.shape(box(-22, -116, 38, 28), WOOD, 2.8, 6)
        pen.shape(box(-28, -120, 10, 36, 4) + box(10, -120, 10, 36, 4), GOLD, 2.2, 3)
    pen.shape("M338 250Q352 260 364 254C380 250 380 272 366 273Q346 278 332 266Z", FUR, 2.4, 4)
    pen.line("M366 260L376 261M365 266L374 267", 1.8)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    robe(pen)
    wig(pen)
    kangaroo(pen)
    gavel(pen)
