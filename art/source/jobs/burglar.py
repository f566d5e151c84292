"""The burglar brought a crowbar and a partner, who was born masked and already has the pearls."""

from kit import BRASS, INK, WHITE, Pen, box, lighter, oval, star
from kit.bust import SHOULDERS, hat_shadow

from .hands import Arm, fist

KNIT, FUR, MASK, BAR = "#434058", "#9a94a0", "#2f2836", "#c8382f"


def jersey(pen: Pen) -> None:
    body = pen.shape(SHOULDERS, "#ece6d4", 4.2, 20)
    pen.line("".join(f"M20 {y + 14}Q110 {y - 26} 160 {y - 2}Q205 {y + 16} 250 {y - 2}"
                     f"Q300 {y - 22} 380 {y + 14}" for y in (334, 364, 394)), 15, MASK, "none",
             body)
    pen.feather(body, 334, 404, 26)
    pen.shape("M148 286C172 318 232 318 256 286L262 308C236 344 168 344 142 308Z", KNIT, 3, 7)
    for x, y in ((156, 304), (170, 313), (186, 318), (203, 320), (220, 318), (236, 312),
                 (249, 303)):
        pen.line(f"M{x} {y - 4}L{x + (x - 203) * 0.08} {y + 14}", 2.4)


def cap(pen: Pen) -> None:
    pen.shape(star(108, 44, 23, 17, 11), BAR, 2.6, 6)
    wool = pen.shape("M120 104C112 86 114 70 122 60C106 46 128 22 172 22C244 18 286 48 282 102Z",
                     KNIT, 4, 18)
    pen.line("M124 60Q140 56 152 42M150 88Q150 54 176 34M182 84Q186 52 192 32M214 82Q216 52 206 32"
             "M246 84Q246 54 224 34", 2.8, clip=wool)
    pen.line("M250 44Q268 58 271 80", 5, lighter(KNIT))
    with pen.at(244, 58, 24):
        pen.shape(box(-3, -26, 7, 56) + "M2-26L16-26 16-20 10-20 10-15 16-15 16-9 2-9Z", BRASS, 2)
    pen.shape("M112 92Q200 66 288 88Q294 108 286 125Q200 104 116 131Q106 112 112 92Z",
              "#5c5878", 3.6, 9)
    for x in range(126, 284, 13):
        y = 82 + ((x - 206) / 26) ** 2
        pen.line(f"M{x} {y}Q{x - 2} {y + 16} {x} {y + 32}", 2.6)


def raccoon(pen: Pen) -> None:
    tail = pen.shape("M350 298C398 296 402 364 366 392C360 368 366 344 336 330Z", FUR, 3, 7)
    pen.line("M356 326L390 310M360 346L398 346M356 364L388 380", 10, MASK, "none", tail)
    body = pen.shape("M298 318C288 280 304 246 336 242C372 244 386 290 370 326Q336 338 298 318Z",
                     FUR, 3.4, 10)
    pen.fill(oval(334, 296, 20, 28), "#dcd6d4", body)
    pen.shape(oval(306, 320, 15, 8) + oval(352, 331, 15, 8), MASK, 2.2)
    with pen.at(338, 220, 8):
        pen.shape("M-38-12C-46-34-38-48-30-48Q-14-42-10-28ZM38-12C46-34 38-48 30-48Q14-42 10-28Z",
                  FUR, 2.8)
        pen.fill("M-33-22Q-36-36-30-40L-20-28ZM33-22Q36-36 30-40L20-28Z", MASK)
        head = pen.shape("M-52 12L-42 2-46-4C-32-42 32-42 46-4L42 2 52 12Q28 36 0 36Q-28 36-52 12Z",
                         "#dcd6d4", 3.2, 6)
        pen.fill("M-50-20Q0-60 50-20Q20-28 4-12L-4-12Q-20-28-50-20Z", FUR, head)
        pen.fill("M-46 8Q-30-22-2-6Q30-22 46 8Q24 22 0 4Q-24 22-46 8Z", MASK)
        pen.fill("M-29-3L-9 1Q-20 14-29-3ZM29-3L9 1Q20 14 29-3Z", WHITE)
        pen.dots([(-21, 2), (17, 2)], 3)
        pen.shape("M-14 22Q2 26 18 18Q6 38-14 22Z", WHITE, 1.8)
        pen.shape(oval(0, 14, 7, 5), INK, 1)
    for x, y in ((310, 272), (313, 283), (319, 293), (328, 300), (339, 301), (349, 295),
                 (356, 285), (359, 274)):
        pen.shape(oval(x, y, 5.4), WHITE, 1.6)
    pen.shape(oval(308, 266, 9, 8) + oval(361, 267, 9, 8), MASK, 2)


def crowbar(pen: Pen) -> None:
    with pen.at(188, 368, -72, 0.9), fist(pen, Arm("#595266", "#ece6d4", MASK)):
        pen.shape(pen.stroke("M0 90L0-120C0-162 48-164 52-130", 15), BAR, 3, 4)
        pen.shape("M44-134L60-136 64-106 54-116 46-104Z", "#ccd0d6", 2.4)
        pen.line("M3-44L3-120Q6-142 20-148", 3.4, "#ff9a78")


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    jersey(pen)
    cap(pen)
    raccoon(pen)
    crowbar(pen)
