"""The tracker has found the raccoon's print. The raccoon is the hat."""

from kit import BRASS, INK, PAPER, WHITE, Pen, box, lighter, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

BUCKSKIN = "#c08c50"
FUR = "#8f8078"
MASK = "#3a2e30"


def buckskins(pen: Pen) -> None:
    coat(pen, BUCKSKIN)
    for i in range(15):
        x, y = 72 + i * 15, 334 + 22 * (1 - abs(i - 8.6) / 8.6)
        pen.shape(f"M{x} {y - 8}L{x + 11} {y - 8} {x + 9} {y + 30 + i % 3 * 4} {x + 1} {y + 32}Z",
                  lighter(BUCKSKIN), 1.8, 3, BUCKSKIN)
    pen.shape("M66 334Q76 322 92 317L150 294C172 322 232 322 254 294L306 315 300 346 204 364Z",
              "#9a6436", 3, 6)
    pen.hatch((90, 331), (170, 349), 8, (7, 1.5), 2.4, PAPER)
    pen.shape("M188 316L220 316 205 358Z", MASK, 2)
    pen.line("M186 322L220 334 192 344M222 322L188 334 216 344", 3.4, PAPER, "none")


def raccoon(pen: Pen) -> None:
    tail = pen.shape("M134 80C100 62 58 72 46 104L40 102Q36 122 48 142L52 134 62 150 66 136 76 142"
                     "C76 120 96 110 130 116Z", FUR, 3.6, 7)
    pen.line("M104 60L112 122M66 72L94 122M34 108L84 134", 14, MASK, "none", tail)
    body = pen.shape("M122 128L112 116 118 112 108 96 116 94 112 76 122 76 124 58 134 60"
                     "C150 36 176 30 196 30L192 22 214 30C260 30 286 66 284 98L292 106 284 110 "
                     "288 122 272 124 262 116 248 120 236 113 220 118 206 112 190 118 176 114 "
                     "164 122 150 119 138 129Z", FUR, 3.8, 14)
    pen.feather(body, 64, 120, 24)
    pen.line("M146 78C176 70 186 96 172 108M160 50L176 44M168 60L184 52", 3)
    pen.shape("M150 108L176 104Q190 116 180 121L152 124Z"
              "M258 104L280 104Q288 120 276 125L258 122Z", MASK, 2)
    with pen.at(240, 70, 8):
        pen.shape("M-38-14C-50-44-30-50-12-32ZM38-14C50-44 30-50 12-32Z", WHITE, 3)
        pen.fill("M-34-20C-40-38-30-40-20-30ZM34-20C40-38 30-40 20-30Z", MASK)
        head = pen.shape("M0-36C24-36 38-22 42-8L56 6 44 8 48 18C30 24 16 34 0 34C-16 34-30 24-48 "
                         "18L-44 8-56 6-42-8C-38-22-24-36 0-36Z", "#e8dcc8", 3.2, 5)
        pen.fill("M-44-14Q-20-28 0-10Q20-28 44-14L30-40-30-40Z", FUR, head)
        pen.fill("M0-4C10-18 34-14 44 10Q24 22 10 8L-10 8Q-24 22-44 10C-34-14-10-18 0-4Z", MASK)
        pen.fill("M-29-4L-11-1Q-12 9-21 8Q-29 6-29-4ZM29-4L11-1Q12 9 21 8Q29 6 29-4Z", WHITE)
        pen.dots([(-15, 3), (25, 2)], 3.6)
        pen.fill("M-8 13Q0 9 8 13Q6 21 0 21Q-6 21-8 13Z", INK)
        pen.line("M-12 24Q4 31 17 19", 2.8)


def magnifier(pen: Pen) -> None:
    with pen.at(330, 348, 4), fist(pen, Arm("#6e4a34", BUCKSKIN)):
        pen.shape(box(-8, -66, 16, 90), "#7a2f3c", 2.8, 4)
        pen.shape(box(-11, -66, 22, 16), BRASS, 2.4, 4)
        pen.shape(oval(0, -108, 49), BRASS, 3.6, 6)
        lens = pen.shape(oval(0, -108, 39), "#dce8f0", 2.4, 8, "#a8b8d0")
        with pen.at(0, -104, -12):
            pen.fill("M0-4C14-4 20 14 12 22Q6 26 0 22Q-6 26-12 22C-20 14-14-4 0-4Z", MASK)
            for turn in (-58, -29, 0, 29, 58):
                with pen.at(0, 6, turn):
                    pen.fill(oval(0, -23, 4.2, 9), MASK)
        pen.line("M8-140Q30-134 34-112", 5, WHITE, clip=lens)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    buckskins(pen)
    raccoon(pen)
    magnifier(pen)
