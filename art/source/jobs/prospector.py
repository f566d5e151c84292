"""The prospector works by a candle on the hat, and has missed the nugget in the shirt pocket."""

from kit import DUSK, RUST, SAGE, WHITE, Pen, box, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import IRON, LINEN, WOOD, buttons, sparkle

DENIM = "#54698a"
FELT = "#c49a5c"


def clothes(pen: Pen) -> None:
    shirt = coat(pen, RUST)
    pen.line("M60 410Q66 350 98 310M104 410Q104 350 128 300M186 320L184 410M226 320L228 410"
             "M40 356Q200 322 350 352M30 392Q200 360 360 388", 11, DUSK, "none", shirt, 0.35)
    pen.shape("M138 376L270 376 276 410 132 410Z", DENIM, 3)
    pen.shape("M116 309L138 301Q154 340 160 384L138 386Q134 344 116 309Z"
              "M266 301L286 309Q270 344 268 386L248 384Q252 340 266 301Z", DENIM, 2.8)
    buttons(pen, [(149, 384), (258, 384)], 7)
    pen.shape("M148 288C172 320 232 320 256 288L264 304C252 336 226 352 208 372"
              "C184 354 150 336 140 304Z", "#e6b84e", 3.2, 9)
    pen.line("M156 312Q190 340 236 326M180 340Q202 352 224 342", 2.6)
    pen.dots([(170, 328), (206, 325), (246, 316), (208, 358), (232, 334)], 2.6, RUST)


def nugget(pen: Pen) -> None:
    pen.shape("M80 360Q78 350 86 348Q88 338 98 342Q110 338 111 349Q120 354 116 364L112 378 84 378Z",
              "#ffc93c", 2.8, 6, "#c88a22")
    pen.line("M88 356Q92 350 98 353M102 362Q107 359 110 364", 2)
    sparkle(pen, 108, 339)
    pen.shape("M74 370Q98 366 122 370L120 394 98 403 76 394Z", FELT, 2.6, 6)
    pen.hatch((82, 377), (110, 377), 4, (6, 0), 2)


def slouch_hat(pen: Pen) -> None:
    crown = pen.shape("M120 112C116 80 128 52 150 42C168 34 180 46 198 42C226 30 254 38 268 58"
                      "C278 74 282 94 281 114Z", "#a87c48", 4, 18)
    pen.feather(crown, 52, 100, 22)
    pen.line("M160 50Q176 62 196 54", 3)
    pen.shape("M58 150C66 122 96 108 122 102C134 78 160 68 192 68L198 80 206 67"
              "C240 66 268 78 282 102C308 104 334 114 346 136L328 134 326 142"
              "C306 130 290 126 274 124C232 108 172 110 128 127C104 132 82 138 58 150Z",
              FELT, 3.8, 9)
    pen.fill("M128 127C150 92 250 86 274 124C232 108 172 110 128 127Z", "#86583c")
    pen.line("M124 126C150 92 250 86 278 122", 2.8)
    pen.hatch((92, 120), (116, 112), 4, (4, 12))
    pen.line("M216 76Q252 78 270 100", 4, "#ecca8c")
    with pen.at(160, 90, -18):
        pen.shape(box(-14, -10, 28, 20, 1), SAGE, 2)
        pen.hatch((-9, -14), (9, -14), 3, (0, 10), 2.2)


def candle(pen: Pen) -> None:
    pen.fill(oval(232, 26, 25), "#ffe9a0", opacity=0.4)
    pen.shape("M221 38L243 36 244 64Q254 70 246 74L218 74Q212 68 221 64Z", WHITE, 2.6, 6, LINEN)
    pen.line("M229 38Q226 56 232 54Q236 52 236 38", 2)
    pen.shape("M234 6C234 16 244 20 240 29C236 37 224 35 224 26C224 18 232 16 234 6Z", "#ffc23c", 2)


def pickaxe(pen: Pen) -> None:
    with pen.at(330, 342, 5), fist(pen, Arm("#8c9a78", RUST)):
        pen.shape("M-8-162L9-162 8 30-7 30Z", WOOD, 3, 5)
        pen.line("M2-118Q-1-84 3-56", 1.8)
        pen.shape("M-52-108C-42-142-16-154 0-154C18-154 44-142 54-104C36-122 18-127 0-127"
                  "C-18-127-36-122-52-108Z", "#a3a7ad", 3, 6)
        pen.shape(box(-12, -157, 25, 35), IRON, 2.6)
        pen.line("M18-145Q34-140 45-126", 3.4, WHITE)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    nugget(pen)
    slouch_hat(pen)
    candle(pen)
    pickaxe(pen)
