"""The gunslinger won the duel, by about an inch of hat."""

from kit import BRASS, DUSK, INK, PAPER, RUST, SAGE, WHITE, Pen, box, darker, star
from kit.bust import hat_shadow

from .hands import Arm, fist
from .notions import IRON, LINEN, STEEL

FELT = "#8a5632"
SHEEN = "#bd8650"


def poncho(pen: Pen) -> None:
    wool = pen.shape("M28 410C40 364 56 330 92 316L150 294C172 322 232 322 254 294L306 314"
                     "C340 328 358 364 366 410Z", SAGE, 4.2, 22)
    pen.line("M56 330Q130 372 206 392Q280 368 346 330", 22, PAPER, "none", wool)
    pen.line("M62 334L78 350 90 340 104 362 118 354 132 374 146 366 162 386 176 376 192 394 "
             "206 384 220 392 232 376 248 382 260 364 276 370 288 350", 4.4, RUST, "none", wool)
    pen.line("M36 352Q110 392 180 410", 7, DUSK, "none", wool)
    pen.line("M124 324Q108 360 110 402", 3)
    pen.feather(wool, 356, 404, 30)
    pen.shape("M144 296L118 280Q110 296 124 304L106 318Q126 326 146 308Z", RUST, 2.8, 5)
    pen.shape("M148 286C172 320 232 320 256 286L264 302C256 330 236 348 216 368"
              "C186 354 148 332 140 302Z", RUST, 3.2, 10)
    pen.line("M154 308Q190 340 244 320M178 338Q202 352 230 338", 2.8)
    pen.line("M212 324Q238 320 252 304", 3.4, "#e07a4a")


def stetson(pen: Pen) -> None:
    crown = pen.shape("M122 110C122 76 132 40 152 20C168 8 184 28 202 26C220 24 234 6 250 16"
                      "C270 38 278 76 279 110Z", FELT, 4, 22)
    pen.feather(crown, 30, 84, 28, 10)
    pen.fill("M186 30Q204 38 222 26Q212 54 202 66Q190 50 186 30Z", darker(FELT))
    pen.line("M182 27Q190 52 202 68", 3)
    pen.line("M244 26Q260 46 264 74", 6, SHEEN)
    pen.fill(star(236, 54, 14, 7, 7), INK)
    pen.line("M229 58Q238 67 245 56", 2.4, PAPER)
    pen.shape("M125 84Q200 74 277 82L279 108 122 108Z", "#3d2a24", 2)
    for x in (176, 196, 216, 236):
        pen.shape(f"M{x} 98L{x} 80Q{x + 4} 68 {x + 9} 80L{x + 9} 98Z", BRASS, 1.6)
    pen.shape("M40 70C62 72 84 104 124 103C170 92 232 92 278 101C316 100 336 66 360 62"
              "C368 102 326 130 276 125C232 112 172 114 128 129C76 136 34 110 40 70Z", FELT, 4, 10)
    pen.line("M176 102Q230 98 278 108C314 108 336 84 353 73", 4, SHEEN)
    pen.hatch((60, 96), (92, 116), 5, (8, -6))


def revolver(pen: Pen) -> None:
    with pen.at(338, 346, 4, 1.06), fist(pen, Arm("#c8442f", PAPER)):
        pen.shape("M0-163C-14-172 6-178 4-184C-8-188-4-202 8-201C12-212 30-210 30-198"
                  "C40-192 32-180 22-183C20-172 0-174 0-163Z", WHITE, 1.8, 4, LINEN)
        pen.shape("M8-156L16-152 16-144 8-140Z", STEEL, 2)
        pen.shape(box(-16, -122, 10, 46), IRON, 2.2)
        pen.shape(box(-7, -158, 17, 84, 2), STEEL, 3, 5)
        pen.line("M4-152L4-92", 3, WHITE)
        pen.shape(pen.stroke("M-14-52C-42-54-42-22-12-24", 4), BRASS, 2)
        pen.shape("M18-42L34-46 38-36 28-34 20-26Z", IRON, 2.4)
        pen.shape("M-18-84L14-86 21-76 21-30 6 20-16-20Z", IRON, 2.8)
        pen.shape(box(-22, -80, 45, 35, 7), STEEL, 2.8, 6)
        pen.fill("".join(box(x, -79, 7, 21, 3.4) for x in (-15, -3, 10)), "#4a4450")
        pen.line("M-20-52L22-52", 2)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    poncho(pen)
    stetson(pen)
    revolver(pen)
