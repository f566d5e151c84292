"""The burglar brought a crowbar and a cat, who has done this before and already has the pearls."""

from kit import BRASS, WHITE, Pen, box, darker, lighter, oval, star
from kit.bust import SHOULDERS, hat_shadow

from .hands import Arm, hang

KNIT, FUR, MASK, BAR = "#434058", "#e8923c", "#2f2836", "#c8382f"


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


def cat(pen: Pen) -> None:
    tail = pen.shape(pen.stroke("M356 316C396 322 362 366 378 378Q392 384 392 364", 15), FUR, 2.8)
    pen.line("M366 338L390 332M360 354L384 356", 6, darker(FUR), "none", tail)
    body = pen.shape("M298 318C288 280 304 246 336 242C372 244 386 290 370 326Q336 338 298 318Z",
                     FUR, 3.4, 10)
    pen.fill(oval(334, 292, 19, 34), WHITE, body)
    pen.line("M380 284L360 292M382 300L362 306M292 290L308 294", 6, darker(FUR), clip=body)
    pen.shape(oval(314, 322, 14, 9) + oval(348, 330, 14, 9), WHITE, 2.2, 3)
    pen.line("M312 322L311 331M319 323L319 331M346 330L345 339M353 330L353 339", 1.8)
    for x, y in ((309, 256), (312, 267), (318, 277), (327, 284), (338, 286), (349, 282),
                 (357, 273), (361, 262)):
        pen.shape(oval(x, y, 5.4), "#e4dcf8", 1.8)
    pen.shape("M337 290L346 300 337 313 328 300Z", "#e0384c", 2, 3)
    with pen.at(338, 220, 8):
        head = pen.shape("M-48 14L-40 4Q-44-24-36-58Q-18-48-12-32Q0-35 12-32Q18-48 36-58"
                         "Q44-24 40 4L48 14Q28 38 0 38Q-28 38-48 14Z", FUR, 3.2, 7)
        pen.fill("M-34-26L-33-48-20-32ZM34-26L33-48 20-32Z", "#f2a0a0")
        pen.line("M0-35L0-20M-8-33L-7-23M8-33L7-23", 4, darker(FUR))
        pen.fill(oval(0, 24, 24, 15), WHITE, head)
        pen.fill("M-44-14Q-20-22 0-12Q20-22 44-14L42 4Q20 16 0 4Q-20 16-42 4Z", MASK)
        pen.fill("M-31-9L-9-4Q-22 12-31-9ZM31-9L9-4Q22 12 31-9Z", "#d4ec6c")
        pen.line("M-23-9L-23 4M18-8L18 4", 4.5)
        pen.shape("M-5 11L5 11 0 17Z", "#e87c88", 1.4)
        pen.line("M0 17Q-6 28-16 20M0 17Q10 30 21 16", 3)
        pen.line("M-24 18L-54 22M-23 24L-48 34M26 18L54 18M25 24L52 30", 1.8)


def crowbar(pen: Pen) -> None:
    with pen.at(200, 372, -74, 0.9):
        pen.shape(pen.stroke("M0 96L0-120C0-162 44-164 48-132", 15), BAR, 3, 4)
        pen.shape("M40-136L56-138 60-108 50-118 42-106Z", "#ccd0d6", 2.4)
        pen.line("M3-44L3-120Q6-142 20-148", 3.4, "#ff9a78")
    with pen.at(176, 366, 16, 0.92), hang(pen, Arm("#6c707e", KNIT, MASK)):
        pen.line("M-30 0L30 0", 14, BAR, "none")


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    jersey(pen)
    cap(pen)
    cat(pen)
    crowbar(pen)
