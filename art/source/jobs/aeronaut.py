"""The aeronaut's balloon has shrunk in the wash, and a goose has taken it over."""

from kit import BRASS, DUSK, INK, PAPER, WHITE, Pen, box, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

HIDE, FLEECE, RED, GOLD = "#7a4630", "#f0e2c0", "#d5402a", "#ffc93c"


def jacket(pen: Pen) -> None:
    coat(pen, HIDE)
    pen.line("M92 358Q102 382 98 406M230 360L228 410", 3)
    pen.shape(oval(244, 378, 5) + oval(244, 398, 5), BRASS, 2)
    for x, mirror in ((0, False), (406, True)):
        with pen.at(x, 0, mirror=mirror):
            pen.shape("M152 294Q134 286 126 298Q108 300 112 316Q102 330 118 338Q118 356 136 354"
                      "Q146 370 160 360Q176 366 184 350Z", FLEECE, 2.8, 6)
            pen.line("M124 320Q130 312 134 322M138 340Q146 332 148 344", 2)
    silk = pen.shape("M152 300C120 282 100 316 70 300Q46 286 18 296L30 306 16 314 30 322 20 332"
                     "Q48 320 70 330C106 342 124 312 152 318Z", "#4f8cc8", 2.8, 6)
    pen.line("M44 286L44 330M58 288L56 334", 5, WHITE, "none", silk)
    pen.shape("M146 286C170 318 234 318 258 286L264 306C240 346 166 346 140 308Z", "#4f8cc8", 3, 8)
    pen.line("M156 310Q196 338 244 316", 2.6)
    pen.shape("M182 380Q160 368 134 372Q146 390 172 390L182 394 192 390Q214 390 224 372Q202 368 182"
              " 380Z" + oval(181, 383, 7), GOLD, 1.8)


def helmet(pen: Pen) -> None:
    pen.line("M200 40L200 14", 5, taper="none")
    sock = pen.shape("M198 8Q160 2 124 22L126 34Q160 26 198 32Z", WHITE, 2.4)
    pen.line("M188 0L188 40M160 0L162 40M132 0L136 40", 14, RED, "none", sock)
    pen.shape("M126 100L104 104C88 122 78 150 88 160C108 164 126 140 132 118Z", HIDE, 3.2, 7)
    pen.shape("M276 98L294 100C312 104 330 96 338 106C332 128 296 130 274 120Z", HIDE, 3.2, 6)
    pen.dots([(97, 148), (324, 110)], 3.4, BRASS)
    cap = pen.shape("M116 116C106 62 146 36 200 36C256 36 294 62 285 112Z", HIDE, 4, 18)
    pen.feather(cap, 58, 98, 22, 8)
    pen.line("M184 38Q166 50 160 68M218 38Q238 48 244 66", 2.4, FLEECE)
    pen.shape("M112 110Q122 96 136 104Q148 92 164 100Q180 90 194 98Q210 90 224 98Q242 92 254 101"
              "Q272 96 278 106Q294 110 286 122Q276 128 266 121Q200 110 138 124Q116 138 112 110Z",
              FLEECE, 3, 5)
    pen.shape("M113 80Q200 64 288 78L288 92Q200 80 112 95Z", "#332a36", 2.2)
    for x, mirror in ((209, False), (213, True)):
        with pen.at(x, 78, mirror=mirror):
            pen.shape("M2-8C8-26 50-26 58-8C62 14 36 22 20 18Q2 12 2-8Z", BRASS, 2.8, 4)
            lens = pen.shape("M10-6C16-18 44-18 50-5C50 8 34 13 22 10Q10 6 10-6Z", "#8cc0ec", 1.6)
            pen.fill(oval(26, 4, 9, 5) + oval(35, 0, 8, 7), WHITE, lens)


def balloon(pen: Pen) -> None:
    with pen.at(326, 372, 4, 0.9), fist(pen, Arm("#595266", HIDE, FLEECE)):
        pen.shape(pen.stroke("M0 30L0-30Q-6-50 10-70", 6), PAPER, 2)
    pen.line("M322 232L320 284M364 232L366 284", 2.4, taper="none")
    with pen.at(343, 184):
        bag = pen.shape("M-18 54C-26 36-50 22-50-8C-50-68 50-68 50-8C50 22 26 36 18 54Z", GOLD, 3.4)
        pen.fill("M0-56C-52-40-40 20-14 56L-6 56C-16 20-22-36 0-56Z"
                 "M0-56C52-40 40 20 14 56L6 56C16 20 22-36 0-56Z", RED, bag)
        pen.fill(bag.difference(pen.area(oval(12, -10, 50, 62))), DUSK, opacity=0.3)
        pen.line("M-50-2Q-38 16-25 0Q-12 20 0 2Q12 20 25 0Q38 16 50-2", 3, INK, "none", bag)
        pen.shape("M14-38L34-32 30-14 10-20Z", "#4f8cc8", 1.6)
        pen.shape(box(-21, 48, 42, 9), HIDE, 2.2)
    pen.shape("M330 290C334 276 346 274 350 266C348 246 374 244 376 262C376 274 362 276 360 290Z",
              WHITE, 2.4, 4)
    pen.shape("M372 254L394 252 380 262 392 270 372 268Z", "#ff9a2c", 1.8)
    pen.dots([(365, 259)], 2.8)
    pen.line("M358 252L371 256", 3)
    basket = pen.shape("M316 286L370 286 364 316 322 316Z", "#d2a055", 2.8, 6)
    pen.line("M316 297L370 297M316 307L370 307M332 286L334 316M344 286L344 316M356 286L354 316",
             1.6, INK, "none", basket)
    pen.shape(box(312, 281, 62, 9, 4), HIDE, 2.2)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    jacket(pen)
    helmet(pen)
    balloon(pen)
