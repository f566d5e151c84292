"""The bartender's house special is dissolving its own tray, and breathes out a skull."""

from kit import DUSK, INK, RUST, WHITE, Pen, lighter, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, palm
from .notions import LINEN, STEEL, buttons, shirt_collar

VEST = "#2f6a4c"
FELT = "#b07a48"
BREW = "#b4d840"


def waistcoat(pen: Pen) -> None:
    shirt = coat(pen, "#f0d4c0")
    pen.shape(pen.stroke("M44 384Q76 378 110 396", 11), DUSK, 2, clip=shirt)
    pen.shape("M118 309L150 296Q160 370 205 384Q246 370 254 296L286 309Q272 360 282 410"
              "L124 410Q132 360 118 309Z", VEST, 3, 9)
    buttons(pen, [(205, 394)], 4.5)
    shirt_collar(pen)
    pen.shape("M204 324C182 308 178 336 202 329L188 360 198 358 205 332 214 360 223 358 208 329"
              "C232 336 228 308 204 324Z", "#3d2a24", 1.4)
    towel = pen.shape("M88 316Q108 300 136 298C150 330 146 364 152 390L106 396"
                      "C106 364 104 338 88 316Z",
                      WHITE, 3, 8, LINEN)
    pen.line("M100 382L156 376M100 371L156 365", 5, RUST, "none", towel)
    pen.line("M112 310Q126 334 124 360", 2.4)


def pork_pie(pen: Pen) -> None:
    pen.shape(pen.stroke("M156 60L140 18 112 14", 8), WHITE, 2.2)
    pen.line("M146 46L154 42M141 34L149 30M132 12L130 22M120 10L119 20", 4.4, RUST, "none")
    crown = pen.shape("M121 110L124 54Q130 42 150 44Q200 36 254 42Q272 40 277 52L281 110Z",
                      FELT, 4, 20)
    pen.feather(crown, 56, 86, 24, 4)
    pen.line("M136 52Q200 68 266 50M160 48Q200 44 244 47", 3)
    pen.shape("M122 84Q200 80 279 81L281 110 121 110Z", VEST, 2.4, 12)
    pen.shape("M102 96Q112 94 122 106C170 100 232 98 280 104Q290 90 302 94C304 116 290 126 274 123"
              "C230 112 172 113 128 127C108 128 98 114 102 96Z", FELT, 3.6, 7)
    pen.line("M190 106Q240 103 282 112", 3.4, lighter(FELT))
    with pen.at(272, 50, 30):
        pen.shape(oval(0, 0, 28), "#f4c828", 3, 4)
        pen.fill(oval(0, 0, 23), WHITE)
        for turn in range(0, 360, 45):
            with pen.at(turn=turn):
                pen.fill("M0-3L-7-19Q0-22 7-19Z", "#f8d850")


def special(pen: Pen) -> None:
    with pen.at(338, 310), palm(pen, Arm(WHITE, "#f0d4c0")):
        pen.shape("M-54-10L54-10Q50 2 38 2L-38 2Q-50 2-54-10Z", STEEL, 2.8, 4)
        pen.shape(pen.stroke("M24-72C58-80 56-26 24-30", 9), "#dce8f0", 2.6)
        glass = pen.shape("M-34-88L28-88 30-12-36-12Z", "#dce8f0", 3.2)
        pen.shape("M-29-84L23-84 24-22-30-22Z", BREW, 1, 10, "#6fa030")
        pen.line("M-16-70L-17-26M-2-70L-2-26M13-70L13-26", 5, WHITE, clip=glass, opacity=0.6)
        pen.shape("M-36-76C-50-84-40-104-26-98C-20-112 2-110 6-100C22-110 42-94 30-80"
                  "Q20-72 10-80Q0-70-12-80Q-22-78-24-60C-24-48-34-50-33-60Z",
                  "#eaf4b8", 2.6, 5, BREW)
        pen.shape("M-50-12Q-42-18-34-12L-38-4-42 14Q-36 26-45 26Q-53 24-47 12Z", BREW, 1.8)
    with pen.at(346, 160, 10):
        pen.shape("M0-30C30-30 34 2 16 10L15 22 6 22C8 32-2 34 0 44C-14 36-4 30-10 22L-16 22-16 10"
                  "C-34 2-30-30 0-30Z", "#eaf4b8", 2.4, 5, BREW)
        pen.fill(oval(-10, -7, 7, 8) + oval(11, -7, 7, 8) + "M0 1L4 9-4 9Z", INK)
        pen.hatch((-8, 12), (8, 12), 3, (0, 12), 2.2)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    waistcoat(pen)
    pork_pie(pen)
    special(pen)
