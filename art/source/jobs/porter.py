"""The porter carries a leaning tower of luggage, and does not ask about the tentacle."""

from kit import BRASS, PAPER, RUST, WHITE, Pen, box, lighter, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, palm
from .notions import buttons

LIVERY = "#c23a30"
NAVY = "#2f3552"


def livery(pen: Pen) -> None:
    coat(pen, LIVERY)
    pen.shape("M134 326L272 326 250 410 158 410Z", lighter(LIVERY), 2.6, 8, LIVERY)
    buttons(pen, [(155, 348), (162, 370), (169, 392), (252, 348), (246, 370), (240, 392)], 6)
    pen.shape("M150 288C174 316 230 316 254 288L259 310C234 342 170 342 145 310Z", NAVY, 2.8)
    pen.line("M149 307Q172 332 200 330M210 330Q236 329 255 307", 3.4, BRASS, "none")
    pen.shape(pen.stroke("M84 324L138 303", 13), BRASS, 2.4)
    pen.hatch((90, 316), (130, 300), 6, (7, 11), 2)
    pen.line("M100 356Q110 380 104 404", 3)


def pillbox(pen: Pen) -> None:
    pen.shape(oval(196, 36, 10, 8), BRASS, 2.4, 3)
    cap = pen.shape("M119 127L116 58C140 32 246 30 276 50L283 122Q200 104 119 127Z", LIVERY, 4, 22)
    pen.fill("M117 58C140 33 246 31 275 50C250 68 150 74 117 58Z", lighter(LIVERY))
    pen.shape(pen.stroke("M116 58C150 74 250 68 276 50", 5), BRASS, 1.6)
    pen.feather(cap, 72, 100, 22, 0)
    pen.shape("M118 104Q200 86 281 98L283 122Q200 104 119 127Z", NAVY, 2.2)
    pen.line("M119 115Q200 95 282 110", 4.4, BRASS, "none")
    pen.line("M254 68L257 92", 8, lighter(LIVERY))
    pen.shape("M190 100C190 72 226 72 226 99L231 105 185 106Z", "#f0bc48", 2.4, 5)
    pen.shape(box(203, 73, 10, 5, 2), BRASS, 1.8)


def hatbox(pen: Pen) -> None:
    with pen.at(10, -114, 7):
        pen.line("M-14-36C-14-58 14-58 14-36", 4, taper="none")
        body = pen.shape(box(-28, -32, 56, 34), "#f0c8c8", 3, 8)
        pen.line("M-16-32L-16 2M0-32L0 2M16-32L16 2", 6, "#c05a78", "none", body)
        pen.shape(box(-32, -40, 64, 12), "#c05a78", 2.6, 3)


def luggage(pen: Pen) -> None:
    with pen.at(338, 304), palm(pen, Arm(WHITE, LIVERY, BRASS)):
        pen.shape("M-50 2L-50-50Q-50-74-26-74L28-74Q52-74 52-50L52 2Z", "#8a5632", 3.4, 10)
        pen.shape(box(-34, -75, 11, 77, 1) + box(26, -75, 11, 77, 1), BRASS, 2)
        pen.line("M-50-46L52-46", 7, taper="none")
        with pen.at(-2, -76, -6):
            pen.shape(box(-42, -36, 88, 36, 6), "#54698a", 3.2, 8)
            pen.line("M-42-24L46-24", 2.4, taper="none")
            pen.shape(oval(20, -14, 12, 8), PAPER, 1.6)
            pen.shape("M-24-20L-6-18-8-5-26-7Z", RUST, 1.6)
        hatbox(pen)
        pen.shape("M-14-47L8-47C12-30-4-22-20-20C-34-18-40-8-34-2C-30 2-24-2-26-6C-14 0-24 14-38 8"
                  "C-56-2-48-28-26-34Q-14-38-14-47Z", "#8fc050", 2.6, 4)
        pen.dots([(0, -36), (-9, -28), (-21, -25), (-33, -20), (-41, -10)], 2.8, PAPER)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    livery(pen)
    pillbox(pen)
    luggage(pen)
