"""The busker is a whole band: a drum for a hat, and a banjo that has just lost a string."""

from kit import BRASS, PAPER, RUST, WHITE, Pen, box, lighter, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, forearm, point
from .notions import IRON, LINEN, STEEL, WOOD, shirt_collar

JACKET = "#3f7a8c"
DRUM = "#c8442f"
ARM = Arm("#f0c860", JACKET, WHITE)


def jacket(pen: Pen) -> None:
    cloth = coat(pen, JACKET)
    for x in range(70, 340, 36):
        pen.line(f"M{x + 14} 296Q{x} 350 {x} 410", 12, PAPER, "none", cloth, 0.55)
    pen.shape("M152 294C174 320 230 320 252 294L240 410 168 410Z", RUST, 2.6, 8)
    shirt_collar(pen, PAPER)


def drum(pen: Pen) -> None:
    pen.shape(box(198, 14, 6, 36), STEEL, 2)
    with pen.at(202, 22, -9):
        pen.shape("M-50 6Q-26-2-13-5Q0-17 13-5Q26-2 50 6Q0 14-50 6Z", "#f0bc48", 2.6, 4)
        pen.line("M8-1L36 5", 2.6, WHITE)
    pen.line("M140 18L128 12M140 28L124 29M262 8L274 3M264 18L280 18", 3.4)
    shell = pen.shape("M118 56Q200 36 284 54L284 116Q200 106 118 122Z", DRUM, 4, 22)
    pen.feather(shell, 68, 108, 20, 0)
    pen.line("M258 62L258 104", 9, lighter(DRUM))
    pen.shape(pen.stroke("M122 64L138 108 160 58 182 104 204 54 226 102 248 56 268 106 282 62", 4),
              WHITE, 1.2, clip=shell)
    pen.shape("M112 50Q200 32 290 48L290 63Q200 48 112 66Z"
              "M112 111Q200 94 290 108L290 124Q200 108 112 128Z", BRASS, 3, 4)
    pen.line("M212 46Q250 47 280 53M212 106Q250 107 280 114", 3, lighter(BRASS))


def banjo(pen: Pen) -> None:
    pen.shape(oval(306, 308, 22, 28), ARM.glove, 3)
    with pen.at(312, 330, -16, 0.9):
        forearm(pen, ARM)
    with pen.at(146, 378, 62):
        pen.shape("M-12-40L-9-212 9-212 12-40Z", "#5a3524", 3)
        for y in range(-200, -60, 17):
            pen.line(f"M-10 {y}L10 {y}", 2, BRASS, "none")
        pen.shape(oval(-21, -224, 6) + oval(-22, -243, 6) + oval(21, -224, 6) + oval(22, -243, 6),
                  WHITE, 2)
        pen.shape("M-9-208C-22-216-10-232-17-248Q-8-254 0-264Q8-254 17-248C10-232 22-216 9-208Z",
                  WOOD, 3, 5)
        pen.shape(star(0, 0, 62, 54, 18), IRON, 2)
        pen.shape(oval(0, 0, 56), STEEL, 3.2, 5)
        pen.shape(oval(0, 0, 46), "#f6e8c4", 2, 10, LINEN)
        pen.line("M-6 34L-5-232M0 34L0-244M6 34L5-60", 1.3, "#8a7a78", "none")
        pen.shape(box(-16, 14, 32, 6, 1), WOOD, 1.8)
        pen.shape("M22-196C6-204-16-200-14-191Q-13-186-4-187C-20-184-16-172-4-174"
                  "C-18-170-12-159 0-162Q14-158 24-164Z", ARM.glove, 2.6, 4)
        pen.line("M-4-187L14-186M-4-174L14-174", 2.2)
    pen.line("M358 262C346 240 378 232 372 246C366 256 346 226 362 216C378 208 378 232 362 222"
             "Q350 212 360 198", 3.4, taper="tail")
    with pen.at(116, 384, 38, 0.8):
        point(pen, ARM)


def notes(pen: Pen) -> None:
    with pen.at(322, 216, -12):
        pen.shape("M4 0L4-34 34-42 34-8C34 4 16 6 16-3Q18-11 29-11L29-29 9-24 9 2"
                  "C9 14-10 16-10 7Q-8-1 4 0Z", WHITE, 2.2)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    jacket(pen)
    drum(pen)
    banjo(pen)
    notes(pen)
