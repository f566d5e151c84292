"""The blaster is about to push the plunger, and has not checked where the wire goes."""

from kit import BRASS, INK, PAPER, Pen, box, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, hang

STICK, CANVAS, TIN, WOOD = "#d5402a", "#d9922e", "#7c8088", "#a8683a"


def clothes(pen: Pen) -> None:
    body = coat(pen, CANVAS)
    quilt = "".join(f"M{x} 290L{x + 110} 410M{x + 110} 290L{x} 410" for x in range(-60, 340, 38))
    pen.line(quilt, 2, "#7a4426", "none", body)
    pen.fill("M62 410L70 372 82 382 84 350 98 368 110 346 114 372 134 364 124 390 140 410Z",
             "#332a36", body, 0.8)
    pen.shape(box(190, 330, 32, 90), "#6e4028", 2.6, 5)
    for y in (356, 384):
        pen.shape(box(182, y, 48, 11), "#b4bac2", 2)
    pen.shape("M146 284C170 318 234 318 258 284L274 306C250 352 160 352 130 306Z", "#6e4028", 3.2,
              9)
    pen.line("M148 308Q202 352 258 306", 2.4, PAPER)


def hat(pen: Pen) -> None:
    dome = pen.shape("M120 110C114 66 144 46 200 46C256 46 286 66 280 108Z", TIN, 4, 18)
    pen.feather(dome, 62, 96, 20, 6)
    for x, y, turn in ((132, 102, -15), (268, 99, 15), (159, 98, -9), (241, 96, 9),
                       (186, 95, -3), (214, 94, 3)):
        with pen.at(x, y, turn):
            pen.line("M0-64C-8-76 8-78 2-88", 3.4, taper="none")
            pen.shape(box(-12, -66, 24, 72, 4), STICK, 2.8, 7)
            pen.shape(oval(0, -64, 11, 4), PAPER, 1.6)
            pen.line("M6-56L6-34", 3.4, "#ff9a78")
    pen.shape("M112 72Q200 56 288 69L285 84Q200 70 116 88Z", "#453028", 2.4)
    pen.shape(box(190, 60, 24, 21), BRASS, 2.2)
    pen.fill(box(197, 66, 10, 9, 1), INK)
    pen.shape("M78 122Q96 102 122 100Q200 84 280 97L294 100 298 110 306 103Q318 108 324 118"
              "Q300 128 274 123Q200 110 128 128Q100 134 78 122Z", TIN, 3.8, 7)
    pen.line("M170 101Q226 96 276 106", 4, "#d0d4dc")
    pen.line("M124 112Q134 106 144 112", 2.4)


def detonator(pen: Pen) -> None:
    wire = ("M376 330C406 290 392 200 372 176C352 150 336 182 360 184C392 184 392 120 352 112"
            "C326 108 334 138 352 128C376 112 340 62 286 76")
    pen.shape(pen.stroke(wire, 4), "#ffd94a", 1.8)
    pen.shape(box(326, 236, 12, 70), "#ccd0d6", 2.6, 4)
    pen.hatch((326, 262), (326, 294), 5, (9, 0), 2.4)
    with pen.at(334, 232, 0, 0.92), hang(pen, Arm("#595266", CANVAS)):
        pen.shape(box(-50, -8, 100, 17, 8), WOOD, 3, 4)
    crate = pen.shape(box(282, 304, 102, 110, 4), STICK, 3.6, 13)
    pen.feather(crate, 322, 400, 16)
    pen.shape(box(277, 298, 112, 15), WOOD, 2.8, 4)
    pen.shape(box(364, 286, 13, 12) + box(290, 286, 13, 12), BRASS, 2)
    pen.shape(star(336, 352, 34, 17, 9), "#ffd94a", 2)
    pen.fill(star(336, 352, 17, 8, 9), STICK)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    hat(pen)
    detonator(pen)
