"""The four leaders, small and lit from behind, all on one rope for once.

Each is drawn round (x, y), where the hands grip it, and wears the head from the portrait.
"""

from kit import BRASS, WHITE, Pen
from leaders import calloway as ruby
from leaders import juniper as mother
from leaders import ortega as baron
from leaders import vesper as doc
from tech.parts import Drawing

from .parts import NIGHT, Stage, rim_light

RIM, BOOT = "#8ff5e6", "#2a1c2c"


def cloth(pen: Pen, outline: str, colour: str) -> None:
    rim_light(pen, pen.shape(outline, colour, 3, 9), 3.5, -3, RIM, 0.9)


def limb(pen: Pen, path: str, width: float, colour: str) -> None:
    area = pen.shape(pen.stroke(path, 2).buffer(width / 2), colour, 2.6, 5)
    rim_light(pen, area, 2, -3, RIM, 0.8)


def grip(pen: Pen, glove: str) -> None:
    with pen.at(0, 0, -34):
        cloth(pen, "M-15-8Q-12-16-6-12Q0-17 5-12Q14-16 16-6L14 10Q0 18-14 12Z", glove)
        pen.line("M-6-12L-6 2M5-12L4 2", 2.2)


def boot(pen: Pen, x: float, y: float, turn: float) -> None:
    with pen.at(x, y, turn):
        cloth(pen, "M-13-34L13-34 11-8Q34-4 38 8L2 8 0 12-13 12Z", BOOT)


def head(pen: Stage, x: float, y: float, turn: float, *parts: Drawing) -> None:
    """Parts of a leader's portrait, with the chin on (x, y)."""
    with pen.zoomed(x, y, turn, 0.42, 0.42), pen.zoomed(-210, -280, 0, 1, 1):
        for part in parts:
            part(pen)


def ortega(pen: Stage, x: float, y: float) -> None:
    with pen.at(x, y):
        limb(pen, "M-50 70L-44 116-66 150", 26, "#34243c")
        boot(pen, -68, 162, 8)
        limb(pen, "M-30 62L20 98 44 146", 28, "#44304c")
        boot(pen, 50, 158, -26)
        cloth(pen, "M-110-38Q-70-62-40-30Q22 10-4 76Q-50 96-78 90L-150 124Q-136 60-122 30Z",
              "#5c2c44")
        cloth(pen, "M-50-26Q18 8-4 72Q-24 78-36 70Q-24 20-50-26Z", "#d09c2c")
        cloth(pen, "M-128-24Q-130-58-96-58L-48-44Q-34-22-44 0L-60-18-70-8-84-22-102-12-110-26Z",
              "#dcc8a8")
        pen.line("M-104 40Q-106 80-126 108M-84 50Q-86 72-94 92", 3)
        pen.dots([(-10, 30), (-7, 44), (-8, 58)], 2.6)
        pen.hatch((-116, -40), (-100, -22), 3, (-3, 12), 4)
        limb(pen, "M-84-2L-48 26-8 6", 24, "#5c2c44")
        grip(pen, "#e8dcc8")
    head(pen, x - 72, y - 26, -16, baron.face, baron.whiskers, baron.hat)


def calloway(pen: Stage, x: float, y: float) -> None:
    with pen.at(x, y):
        limb(pen, "M-30 130L-48 196", 16, BOOT)
        boot(pen, -50, 222, 6)
        limb(pen, "M0 130L50 196", 16, BOOT)
        boot(pen, 62, 218, -30)
        cloth(pen, "M-58 56L-22 48Q36 96 50 158Q20 186-10 176Q-44 196-72 178Q-110 186-128 156"
                   "Q-74 130-58 56Z", "#b02440")
        pen.line("M-46 80Q-54 140-76 172M-30 80Q-14 130-12 170M-18 72Q16 110 26 160", 3)
        cloth(pen, "M-86-10L-54-22Q-22 0-30 22L-22 52-58 62Q-66 24-86-10Z", "#8e1730")
        pen.line("M-58 60L-22 50", 7, BRASS, "none")
        pen.line("M-120 154Q-100 174-72 166Q-44 184-10 164Q18 174 44 150", 6, BOOT)
        limb(pen, "M-64 2L-36 22-6 4", 15, "#b02440")
        grip(pen, "#4a3048")
    head(pen, x - 64, y - 14, -14, ruby.plumes, ruby.hair, ruby.face, ruby.hat)


def vesper(pen: Stage, x: float, y: float) -> None:
    with pen.at(x, y):
        cloth(pen, "M-50 110L-14 130Q-40 206-112 226L-100 196-132 198Q-70 164-50 110Z", "#1c2550")
        limb(pen, "M-22 140L-10 208-34 262", 19, "#34243c")
        boot(pen, -38, 286, 20)
        limb(pen, "M-12 136L44 176 58 236", 20, "#44304c")
        boot(pen, 64, 258, -20)
        cloth(pen, "M-70 46L-36 32Q-6 60-8 96L6 142-42 158Q-46 100-70 46Z", "#30448c")
        cloth(pen, "M-46 36L-30 36Q-12 56-12 80Q-34 66-46 36Z", WHITE)
        pen.line("M-42 132L-32 154M-8 112L-2 140", 2.6)
        pen.line("M-46 116L-6 102", 8, BRASS, "none")
        limb(pen, "M-46 58L-6 48 0 8", 17, "#30448c")
        grip(pen, "#e9e4f0")
    head(pen, x - 48, y + 34, -12, doc.hair, doc.face, doc.hat)


def juniper(pen: Stage, x: float, y: float) -> None:
    """Clean off her feet, and has not spilt a drop."""
    with pen.at(x, y):
        limb(pen, "M40 160L52 200", 12, "#e8dcc8")
        boot(pen, 50, 222, 20)
        limb(pen, "M70 150L96 180", 12, "#e8dcc8")
        boot(pen, 112, 200, -30)
        cloth(pen, "M6 110L52 102Q96 120 106 156Q70 196 4 186Q-8 146 6 110Z", "#2f6a48")
        pen.line("M18 130Q14 160 24 182M38 128Q48 156 52 180M54 122Q76 140 82 168", 3)
        limb(pen, "M50 100L88 118 116 108", 12, "#35283c")
        cloth(pen, "M106 80L132 80Q132 100 119 100Q106 100 106 80Z"
                   "M100 101L138 101 130 106 108 106Z", WHITE)
        limb(pen, "M6 92L-14 52-2 6", 13, "#35283c")
        cloth(pen, "M0 76L56 80Q72 104 52 122L-16 132Q-8 100 0 76Z", "#6ea04c")
        grip(pen, "#d8d0e4")
    head(pen, x + 44, y + 88, 14, mother.bonnet, mother.face, mother.bow)


def shadow(pen: Pen, x: float, y: float) -> None:
    pen.fill(f"M{x - 70} {y}Q{x} {y - 24} {x + 70} {y}L{x - 30} {y + 220}L{x - 330} {y + 220}Z",
             pen.gradient([(0, NIGHT, 0.6), (1, NIGHT, 0)]))
