"""The janitor wears the pail, because the mop is wearing the cap."""

from kit import BRASS, DUSK, PAPER, RUST, WHITE, Pen, box, lighter, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import IRON, STEEL, WOOD, buttons

OVERALLS = "#6f8496"
TIN = "#a8b0b4"
SUDS = "#bfe0f4"


def overalls(pen: Pen) -> None:
    coat(pen, OVERALLS)
    pen.shape("M160 302C180 322 226 322 246 302L205 352Z", PAPER, 2.4)
    pen.shape("M152 290Q166 326 205 352L172 350 168 334 146 336 134 306Z"
              "M252 290Q242 326 205 352L236 350 240 334 260 336 270 304Z",
              lighter(OVERALLS), 2.8, 4)
    pen.line("M205 352L205 404M220 356L220 404M84 352Q92 380 88 404", 2.8)
    pen.shape(pen.stroke(oval(128, 346, 17), 4), STEEL, 2)
    for turn, metal in ((38, BRASS), (2, STEEL), (-36, "#c87848")):
        with pen.at(128, 346, turn):
            pen.shape("M-3 28C-13 22-8 11 0 11C8 11 13 22 3 28L3 40 10 40 10 45 3 45 10 48 10 53"
                      "-3 53Z", metal, 1.8)
            pen.dots([(0, 19)], 3)


def pail(pen: Pen) -> None:
    pen.shape(pen.stroke("M130 98C76 60 44 96 70 122Q96 136 122 118", 5), IRON, 2)
    tin = pen.shape("M116 118L134 34Q196 14 260 28L286 112Q200 100 116 118Z", TIN, 4, 24)
    pen.feather(tin, 44, 106, 24, 0)
    pen.line("M134 35Q198 44 260 29M128 62Q198 56 269 56M126 72Q198 65 272 66", 2.8)
    pen.line("M242 38L260 100", 9, lighter(lighter(TIN)))
    pen.line("M196 78Q212 82 208 96M214 80Q222 86 218 92", 2.8)
    pen.fill("M156 42L182 42Q178 54 170 50Q168 62 162 52Q154 54 156 42Z", RUST, opacity=0.7)
    pen.shape("M112 113Q200 94 288 107Q296 116 288 123Q200 108 114 128Q106 122 112 113Z",
              STEEL, 3, 4)
    buttons(pen, [(134, 98)], 6, IRON)
    pen.shape("M254 122C238 118 244 100 256 104C258 90 278 90 280 102C298 96 306 116 292 122"
              "C294 140 282 140 282 126Q268 130 254 122Z", WHITE, 2, 4, SUDS)
    pen.shape(oval(298, 82, 8) + oval(290, 58, 5) + oval(312, 62, 4), SUDS, 1.6)


def mop(pen: Pen) -> None:
    with pen.at(332, 352, 3), fist(pen, Arm("#e0703c", OVERALLS)):
        pen.shape(box(-6, -170, 13, 240), WOOD, 2.8, 4)
        pen.shape("M-24-168Q2-178 28-168L34-100-28-100Z", "#a89878", 2.6)
        for strand in ("M-18-168C-46-140-26-116-44-88", "M22-168C52-142 34-112 50-92",
                       "M-12-168C-32-136-14-108-28-72", "M16-168C38-134 20-104 34-70",
                       "M-4-168C-16-130 0-104-12-80", "M10-168C22-134 6-108 18-82",
                       "M3-168C0-130 8-116 2-94"):
            pen.shape(pen.stroke(strand, 13), "#ece0c0", 2, 4, "#c0ae90")
        pen.shape("M-28-64Q-38-48-28-46Q-18-48-28-64ZM38-62Q28-46 38-44Q48-46 38-62Z", SUDS, 1.8)
        with pen.at(2, -168, 10):
            pen.shape("M-28 2C-46-12-32-36 0-36C32-38 44-16 28 0Z", "#3f5274", 3, 8)
            pen.line("M0-36Q-16-22-14-2M2-36Q18-24 16-4", 2.2)
            pen.shape("M-29-3Q10-12 32-5Q48 0 50 10Q10 2-28 8Z", DUSK, 2.6)
            buttons(pen, [(2, -18)], 5)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    overalls(pen)
    pail(pen)
    mop(pen)
