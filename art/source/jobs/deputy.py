"""The deputy has been issued a hat to grow into, a very large star, and a gun that fires a cork."""

from kit import BRASS, WHITE, Pen, box, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

FELT, SHIRT, STEEL = "#e2cfa6", "#6f93b8", "#9aa0aa"


def clothes(pen: Pen) -> None:
    coat(pen, SHIRT)
    vest = pen.shape("M98 315L146 297Q160 360 196 410L92 410Q112 360 98 315Z"
                     "M258 297L298 313 304 410 222 410Q250 360 258 297Z", WHITE, 3, 8)
    pen.fill("M90 312L128 300Q134 322 112 330ZM150 380Q176 366 190 410L140 410ZM256 330Q284 316 290"
             " 346Q274 368 252 356ZM232 392Q262 374 274 410L226 410Z", "#5a3626", vest)
    pen.shape("M152 288Q170 314 204 320L178 342Q152 322 146 300Z"
              "M252 288Q238 314 206 320L234 342Q256 322 260 300Z", lighter(SHIRT), 2.6)
    pen.line("M204 326L196 372M208 326L218 368", 3.4, taper="none")
    pen.shape(oval(206, 330, 8), STEEL, 2)
    with pen.at(112, 346, -16):
        pen.shape(star(0, 0, 46, 23), "#dfe4ea", 3, 5, STEEL)
        for turn in range(0, 360, 72):
            with pen.at(turn=turn):
                pen.shape(oval(0, -45, 5.5), "#dfe4ea", 2)
        pen.shape(oval(0, 0, 15), BRASS, 1.8)
        pen.fill(star(0, 0, 10, 4), WHITE)


def hat(pen: Pen) -> None:
    crown = pen.shape("M122 110C104 66 122 12 176 6C190 6 196 14 204 13C214 12 218 4 232 7"
                      "C282 20 294 68 278 110Z", FELT, 4, 24)
    pen.feather(crown, 30, 92, 28, 8)
    pen.line("M204 14Q214 36 208 60M160 26Q150 44 156 62", 3.2)
    pen.line("M244 22Q270 42 272 72", 7, WHITE)
    pen.shape("M117 84Q200 72 283 82L280 106 122 108Z", "#5a3626", 2.2)
    pen.shape("M226 84L224 56 232 62 238 52 246 62 254 56 250 84Z", WHITE, 2, 4)
    pen.line("M232 68L246 67M232 74L245 73", 1.8)
    pen.shape("M56 112C40 84 70 68 84 88Q98 106 126 102C170 92 232 92 278 100Q304 102 316 84"
              "C332 64 360 84 344 110C330 130 300 129 276 124C232 113 172 114 128 129"
              "C98 134 68 132 56 112Z", FELT, 4, 9)
    pen.line("M66 96Q70 118 104 118M334 92Q328 114 298 114", 2.8)
    pen.line("M170 103Q226 98 276 109", 4, WHITE)


def popgun(pen: Pen) -> None:
    pen.line("M348 226C396 236 396 200 380 198C362 198 400 176 374 160", 2.6, taper="none")
    pen.shape(star(338, 186, 30, 15, 8), WHITE, 2)
    with pen.at(362, 150, 32, 1.15):
        pen.shape("M-16-17L16-17 11 17-11 17Z", "#d29a58", 2.8, 6)
        pen.dots([(4, -8), (-3, 2), (6, 8)], 1.8)
    with pen.at(324, 354, 5), fist(pen, Arm("#8c9a78", SHIRT)):
        pen.shape("M-24-156L24-156C10-140 9-124 9-60L-9-60C-9-124-10-140-24-156Z", STEEL, 3, 6)
        pen.shape(oval(0, -157, 24, 6), "#3a3440", 2.4)
        pen.line("M9-142Q3-120 4-98", 3.4, WHITE)
        pen.shape("M-13-92L13-92 17-30 12 28-12 28-16-30Z", "#8a4a2a", 3, 6)
        pen.shape(box(-15, -96, 30, 9), BRASS, 2)
        pen.shape("M14-46Q32-46 30-66L38-62Q42-36 16-34Z", STEEL, 2.2)
        pen.line("M4-80Q0-62 6-44", 2)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    hat(pen)
    popgun(pen)
