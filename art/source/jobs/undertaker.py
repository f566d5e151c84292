"""The undertaker has the tape out for your size, and a vulture dressed for dinner."""

from kit import BRASS, WHITE, Pen, box, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, pinch
from .notions import STEEL, buttons

CREPE = "#332c3c"
SHEEN = "#665a78"
TAPE = "#f4d060"
SKIN = "#e89888"


def frock_coat(pen: Pen) -> None:
    coat(pen, CREPE)
    pen.shape("M154 296C176 322 230 322 252 296L205 400Z", "#d8d0d8", 2.4, 7)
    pen.shape("M196 318L214 318Q230 348 205 384Q180 348 196 318Z", "#5a3a72", 2.4, 5)
    pen.shape("M152 280Q170 312 202 318L190 330Q156 324 146 300Z"
              "M252 280Q238 312 208 318L220 330Q250 324 258 300Z", WHITE, 2.4)
    pen.line("M144 302L130 330 146 338 136 350 186 404M262 302L276 330 260 338 270 350 226 404"
             "M64 352Q76 328 108 320", 3.4, SHEEN)
    buttons(pen, [(205, 346)], 4.5, WHITE)


def tall_hat(pen: Pen) -> None:
    pen.shape("M134 84C96 70 76 100 44 88L56 104 40 116C72 124 100 96 132 102Z", "#5a3a72", 3, 5)
    crown = pen.shape("M124 110L132 60 126 34 150 4 250 2 276 30 270 60 278 110Z", CREPE, 4, 20)
    pen.line("M142 92L146 58 141 36 157 14 244 12 261 33 256 60 260 90", 3, SHEEN, "none")
    pen.line("M202 22L202 62M188 35L216 35", 6, STEEL, "none")
    pen.fill("M120 74Q200 66 280 72L280 112 120 112Z", "#5a3a72", crown)
    pen.line("M130 74Q200 66 272 72M140 86Q200 78 250 92M190 96Q240 84 272 84", 2.6)
    pen.shape("M92 114Q100 102 124 104C170 98 232 96 278 102Q304 98 312 110Q300 126 274 123"
              "C230 111 172 112 128 127Q102 130 92 114Z", CREPE, 3.6)
    pen.line("M180 105Q240 100 300 110", 3.4, SHEEN)


def vulture(pen: Pen) -> None:
    body = pen.shape("M322 226C290 216 284 256 294 290L300 310 312 304 326 320 352 316 372 342 "
                     "378 326 390 330C394 280 392 214 362 222Z", "#4a4050", 3.6, 9)
    pen.line("M372 240Q382 280 376 316M362 262Q370 290 364 312M300 246Q298 272 306 296", 3, SHEEN,
             clip=body)
    pen.line("M322 310L320 326M310 328L322 322 330 332M342 312L342 332M332 338L342 328 350 342", 5,
             BRASS, "none")
    napkin = pen.shape("M310 236L358 236Q358 274 332 302Q310 274 310 236Z", WHITE, 2.4)
    pen.line("M318 230L318 300M334 230L334 304M350 230L350 300M300 254L364 254M300 270L364 270"
             "M300 286L364 286", 7, "#d5402a", "none", napkin, 0.6)
    pen.shape("".join(oval(x, y, 11) for x, y in ((314, 230), (328, 236), (344, 236), (358, 228),
                                                  (338, 222))), "#e8dcc8", 2.4, 4)
    pen.shape(pen.stroke("M338 228C336 206 376 206 370 178Q364 160 344 168", 15), SKIN, 2.8, 4)
    pen.shape("M318 176C314 150 348 144 356 166C360 186 338 196 322 190Z", SKIN, 2.8, 4)
    pen.shape("M322 168C298 164 284 182 292 206Q298 194 308 194L330 190Z", "#f0d890", 2.6, 4)
    pen.line("M300 190Q322 188 340 178", 2.6)
    pen.shape("M324 164L346 160C348 176 326 178 324 164Z", WHITE, 1.8)
    pen.dots([(332, 167)], 3.2)
    pen.line("M318 166L350 156", 5)


def tape_measure(pen: Pen) -> None:
    pen.shape(pen.stroke("M108 346Q190 404 278 366", 15).union(
        pen.stroke("M100 346Q62 356 70 410", 15)), TAPE, 2.4, 3)
    for i in range(1, 14):
        t = i / 14
        x, y = 108 + 164 * t + 6 * t * t, 339 + 116 * t - 96 * t * t
        pen.line(f"M{x} {y}L{x} {y + (10 if i % 2 else 6)}", 2, taper="none")
    arm = Arm("#c8c4cc", CREPE, WHITE)
    with pen.at(108, 346, 6, 0.8, mirror=True), pinch(pen, arm):
        pen.shape(box(-6, -9, 8, 18, 1), STEEL, 1.6)
    with pen.at(274, 368, 0, 0.8), pinch(pen, arm):
        pen.shape(box(-6, -9, 8, 18, 1), STEEL, 1.6)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    frock_coat(pen)
    tall_hat(pen)
    vulture(pen)
    tape_measure(pen)
