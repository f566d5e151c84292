"""The medium has reached the other side, where a late cowboy is in the middle of his coffee."""

from kit import INK, WHITE, Pen, box, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, palm

VELVET, GOLD, GHOST, LACE = "#4a2c62", "#ffc93c", "#e8f0ff", "#2a2234"


def shawl(pen: Pen) -> None:
    coat(pen, LACE)
    pen.hatch((60, 358), (196, 404), 16, (-4, 26), 4, GOLD)
    wrap = pen.shape("M52 358C60 334 74 322 92 316L150 292Q164 350 208 384Q246 346 254 292L306 314"
                     "C330 324 344 344 350 366L208 410Q120 390 52 358Z", "#8a3070", 3.4, 12)
    pen.line("M58 350Q120 380 208 402L346 358", 4, GOLD, "none", wrap)
    pen.line("M130 312Q140 352 178 380M104 322Q112 346 132 364", 2.6)
    pen.shape("M150 288C172 320 232 320 254 288L254 304C232 336 172 336 150 304Z", WHITE, 2.2, 4)
    pen.hatch((166, 314), (240, 314), 9, (0, 14), 1.8)
    pen.shape("M182 354Q206 330 230 354Q206 376 182 354Z", GOLD, 2.4)
    pen.shape("M191 354Q206 341 221 354Q206 366 191 354Z", WHITE, 1.2)
    pen.dots([(207, 353)], 5.4, VELVET)


def candle(pen: Pen, x: float, y: float, height: float) -> None:
    with pen.at(x, y):
        pen.fill(oval(0, -height - 12, 17), "#c8b8ff", opacity=0.45)
        pen.shape(box(-8, -height, 16, height + 6), WHITE, 2.4, 4)
        with pen.at(0, -height):
            pen.line("M-3 0Q-4 16 1 13Q4 10 4 0", 1.8)
            pen.shape("M0-2C-12-6-4-16 2-25C2-16 12-6 0-2Z", "#a8b8ff", 1.8)


def hat(pen: Pen) -> None:
    """A seance table, with its cloth and candles."""
    veil = pen.fill("M96 104Q70 130 78 176L90 166 98 178 108 164 120 172 130 120Z", LACE,
                    opacity=0.6)
    pen.line("M60 130L130 170M60 150L130 190M70 112L130 148M130 120L70 160M130 142L70 182", 1.4,
             INK, "none", veil)
    cloth = pen.shape("M112 54Q200 40 290 52C292 80 302 100 312 116Q296 128 276 122Q256 124 240 116"
                      "Q220 122 204 115Q184 122 168 117Q148 128 130 126Q106 134 88 122"
                      "C100 104 110 82 112 54Z", VELVET, 4, 18)
    pen.feather(cloth, 66, 112, 24, 6)
    pen.line("M94 114Q200 94 306 109", 7, GOLD, "none", cloth)
    pen.line("M140 70Q138 96 130 122M172 72L168 114M242 72L242 112M268 68Q270 98 277 118", 2.8)
    pen.shape(oval(201, 54, 89, 13), "#7a50a0", 2.8)
    pen.shape("M197 94C182 84 192 70 206 70C220 70 230 84 215 94L214 101 198 101Z", GHOST, 1.8)
    pen.dots([(199, 84), (213, 84)], 4.4)
    pen.line("M203 94L203 102M209 94L209 102", 1.8)
    for x, y, height in ((142, 52, 18), (200, 54, 24), (258, 51, 14)):
        candle(pen, x, y, height)


def ghost(pen: Pen) -> None:
    pen.shape("M334 252C348 232 312 226 312 190C310 156 324 146 344 146C368 146 376 166 374 192"
              "C372 226 362 230 350 254Z", GHOST, 2.8, 9, "#a8b0e0")
    pen.shape("M326 146C324 118 336 120 344 125C354 118 364 122 362 146Z", "#b8c0ec", 2.4, 5)
    pen.shape("M302 136Q318 148 344 142Q370 148 386 134C384 158 360 156 344 154C326 156 304 158 302"
              " 136Z", "#b8c0ec", 2.4)
    pen.fill(oval(333, 171, 4.5, 6) + oval(353, 171, 4.5, 6), INK)
    pen.line("M325 162L340 167M361 162L346 167", 3)
    pen.shape("M343 182C330 178 326 192 318 196Q334 202 343 190Q352 202 368 196C360 192 356 178 343"
              " 182Z", "#8890c8", 1.6)
    pen.shape(box(368, 200, 20, 21, 4), "#4f72b0", 2, 4)
    pen.shape(oval(366, 213, 7, 6), GHOST, 1.8)
    pen.line("M380 196Q374 188 382 182Q388 176 382 168", 3, WHITE)


def crystal(pen: Pen) -> None:
    with pen.at(340, 336), palm(pen, Arm("#6a5c86", LACE, WHITE)):
        pen.shape("M-24-22L24-22 34 2-34 2Z", GOLD, 2.6, 6, "#c88a22")
        pen.shape(oval(0, -54, 43), "#9a78e0", 3.2, 10, "#6448b0")
        pen.line("M2-96C-4-76 28-66 20-42C12-22-22-28-20-50C-18-66 6-62 2-48", 11, GHOST, "tail")
        pen.line("M20-86Q34-76 36-58", 5, WHITE)
        pen.fill(star(-24, -74, 8, 2.4, 4), WHITE)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    shawl(pen)
    hat(pen)
    ghost(pen)
    crystal(pen)
