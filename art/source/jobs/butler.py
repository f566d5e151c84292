"""The butler serves a lit bomb, with garnish, and does not spill the tea on top of the hat."""

from kit import PAPER, WHITE, Pen, box, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, palm
from .notions import IRON

CLOTH, SILVER, CHINA = "#37323f", "#ccd0d6", "#4f72b0"


def clothes(pen: Pen) -> None:
    coat(pen, CLOTH)
    vest = pen.shape("M152 298C172 322 232 322 252 298L268 410 140 410Z", "#e2b544", 2.6)
    pen.line("".join(f"M130 {y}Q205 {y + 14} 280 {y}" for y in range(330, 410, 12)),
             4.5, CLOTH, "none", vest)
    pen.shape("M158 302C180 322 226 322 248 302C250 350 232 380 206 382C178 380 158 350 158 302Z",
              WHITE, 2.4, 9)
    pen.dots([(207, 352), (207, 368)], 3.2)
    pen.shape("M150 292L122 310C122 350 140 390 160 410L176 410C154 374 150 334 150 292Z"
              "M254 292L282 310C284 350 268 390 250 410L236 410C254 374 256 334 254 292Z",
              "#595266", 2.8, 6)
    pen.shape("M152 284Q170 310 204 316Q236 310 252 284L254 304Q236 330 204 330Q168 328 150 304Z",
              WHITE, 2.4, 5)
    pen.shape("M205 328L180 320 178 342 205 334 232 342 230 320Z", CLOTH, 2.4)
    pen.shape(box(199, 324, 12, 13), "#595266", 2)
    towel = pen.shape("M72 326Q88 310 114 308C110 340 116 366 120 392L76 398C78 370 66 350 72 326Z",
                      WHITE, 2.8, 8)
    pen.line("M70 380L124 374M70 388L124 382", 3.4, CHINA, "none", towel)
    pen.line("M94 322Q90 346 98 368", 2.4)


def hat(pen: Pen) -> None:
    crown = pen.shape("M120 112C112 66 138 46 200 46C262 46 286 66 280 110Z", CLOTH, 4, 20)
    pen.feather(crown, 62, 92, 24, 8)
    pen.line("M232 57Q260 60 268 78", 6, lighter(CLOTH))
    pen.shape("M119 90Q200 78 281 88L280 106 120 108Z", "#8a8496", 2.2, 14)
    pen.shape("M98 96C106 90 112 104 126 104C170 96 232 96 276 102C290 102 294 88 303 94"
              "C308 116 294 128 274 124C230 112 172 112 128 127C106 132 92 116 98 96Z",
              CLOTH, 3.8, 6)
    pen.line("M180 105Q230 102 276 111Q294 112 299 100", 3, lighter(CLOTH))
    pen.shape("M156 42L246 42Q232 55 200 55Q170 55 156 42Z", WHITE, 2.4, 4)
    pen.shape(pen.stroke("M226 18C254 6 250 38 218 36", 6), WHITE, 2.2)
    cup = pen.shape("M170 12L232 12C232 32 222 40 214 45L188 45C178 40 170 30 170 12Z",
                    WHITE, 2.6, 7)
    pen.line("M168 25Q176 33 184 26Q192 34 200 27Q208 34 216 26Q224 33 234 23", 3.6, CHINA,
             "none", cup)
    pen.shape(oval(201, 12, 30, 4.5), "#a8602e", 2)


def dinner(pen: Pen) -> None:
    with pen.at(338, 298), palm(pen, Arm(WHITE, CLOTH)):
        pen.shape("M-58-16L57-16Q48 0 30 2L-30 2Q-48 0-58-16Z", SILVER, 2.8, 5)
        pen.shape(oval(0, -17, 57, 9), "#eef0ea", 2.4)
        pen.line("M12-110C14-134 34-120 32-146", 6, taper="none")
        pen.line("M12-110C14-134 34-120 32-146", 2.4, PAPER, "none")
        pen.shape("M-2-114L24-110 22-94-4-98Z", IRON, 2.6, 4)
        pen.shape(oval(2, -60, 42), "#3c3848", 3.6, 13)
        pen.line("M12-90Q32-82 35-60", 8, "#b8b4c8")
        pen.shape("M-48-18C-58-30-44-36-38-30C-36-42-22-38-20-28C-12-36-2-32 0-24C10-34 20-30 22-26"
                  "C30-40 42-34 40-28C54-32 54-20 46-16Q0-4-48-18Z", "#7fae4c", 2.2, 4)
        pen.shape("M-8-14C-10-38 22-40 24-16Z", "#ffd94a", 2)
        pen.line("M8-16L-1-27M8-16L8-31M8-16L18-27", 1.8, WHITE)
        pen.shape(star(32, -152, 21, 8, 7), "#ff9a2c", 2)
        pen.fill(star(32, -152, 11, 5, 7), WHITE)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    hat(pen)
    dinner(pen)
