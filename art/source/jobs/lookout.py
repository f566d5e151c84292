"""The lookout has disguised the hat as a bush. Its prairie dog is facing the right way."""

from kit import BRASS, PAPER, WHITE, Pen, box, lighter, oval
from kit.bust import coat, hat_shadow

from .hands import Arm, fist
from .notions import IRON, STEEL, WOOD, buttons

LEAF = "#5f8c48"
CAPE = "#8a7a58"
PELT = "#d8a060"


def cape(pen: Pen) -> None:
    coat(pen, "#5a5040")
    cloth = pen.shape("M40 384C44 350 60 326 92 315L150 292C172 322 232 322 254 292L306 314"
                      "C338 326 354 352 358 384Q290 404 230 380L205 336 182 382Q110 408 40 384Z",
                      CAPE, 3.6, 14)
    pen.fill("M80 330Q110 316 120 336Q104 342 100 356Q76 356 80 330ZM130 360Q156 344 170 362"
             "Q160 386 140 376Q126 380 130 360ZM244 346Q270 330 284 352Q268 372 244 346Z",
             "#4f6a40", cloth)
    pen.feather(cloth, 334, 384, 26)
    pen.shape("M150 286C174 318 230 318 254 286Q274 296 270 314Q240 338 205 332Q166 340 134 314"
              "Q130 296 150 286Z", lighter(CAPE), 3, 6)
    pen.line("M200 332L206 372 212 332", 2.6, taper="none")
    pen.shape("M198 368L226 366 226 374 214 376C216 394 192 394 192 378Z", STEEL, 2.2, 3)


def prairie_dog(pen: Pen) -> None:
    with pen.at(166, 28, 6, 0.95):
        pen.shape(oval(14, -20, 6), PELT, 2.2)
        pen.shape("M-18 40L-16 10C-36 8-40-8-26-12C-20-30 16-30 20-6L26 40Z", PELT, 3, 6)
        pen.fill(oval(-6, 28, 9, 14), PAPER)
        pen.shape(box(-26, 4, 8, 10, 1), WHITE, 1.6)
        pen.shape(oval(-8, -10, 7.5), WHITE, 1.6)
        pen.dots([(-11, -10), (-33, -5)], 3.4)
        pen.line("M-30 4Q-16 8-8 2", 2.2)
        pen.shape("M2 12L-58 14Q-66 18-58 21L-44 21Q-42 29-32 26L4 24Z", PELT, 2.2)


def bush(pen: Pen) -> None:
    pen.shape(pen.stroke("M250 60L286 26M272 40L300 44M130 84L90 62M106 70L102 48", 6), WOOD, 2.2)
    leaves = pen.shape("M128 116L92 116C72 100 90 74 110 80C106 56 132 46 148 56"
                       "C160 40 184 46 190 52C198 26 236 26 242 44C266 32 288 52 282 68"
                       "C310 62 324 88 308 100L300 114 200 106Z", LEAF, 3.8, 14)
    pen.feather(leaves, 80, 112, 18)
    for x, y, turn in ((130, 100, -70), (156, 84, -30), (178, 106, -50), (204, 80, -10),
                       (226, 62, 20), (232, 102, 30), (258, 80, 40), (282, 102, 70),
                       (286, 28, 40), (298, 44, 90), (92, 63, -60), (102, 50, -5)):
        with pen.at(x, y, turn):
            pen.shape("M0 2C-12-4-10-18 0-24C10-18 12-4 0 2Z", "#8fb858", 1.8)
            pen.line("M0 2L0-17", 1.8)
    pen.shape("M62 142Q84 112 124 105C170 98 232 97 278 103Q316 108 340 134Q304 128 274 124"
              "C230 112 172 113 128 128Q94 134 62 142Z", CAPE, 3.6, 7)
    pen.line("M200 105Q270 102 318 122", 3.4, lighter(CAPE))
    buttons(pen, [(188, 72), (250, 58), (262, 92), (146, 92)], 4.5, "#d5402a")


def spyglass(pen: Pen) -> None:
    with pen.at(314, 352, 9), fist(pen, Arm("#8a5632", "#5a5040")):
        pen.shape(box(-11, -60, 22, 100), BRASS, 2.8, 5)
        pen.shape("M-18-44L-22-84 22-84 18-44Z", "#f0bc48", 3, 7)
        pen.shape("M-24-76L-40-146 40-146 24-76Q0-66-24-76Z", "#7a2f3c", 3.2, 10)
        pen.line("M-25-80Q0-68 25-80", 6, BRASS, "none")
        pen.line("M22-112L15-82", 5, "#b86060")
        pen.shape(oval(0, -152, 48, 44), BRASS, 3.4, 6)
        lens = pen.shape(oval(0, -153, 38, 34), WHITE, 2.4, 7, "#c8c0d8")
        pen.line("M-38-146L-24-150-20-142M-30-132L-18-138", 2, "#d5402a", clip=lens)
        pen.shape(oval(10, -153, 20), "#4f8ac0", 2, 5)
        pen.dots([(11, -153)], 10)
        pen.dots([(18, -161)], 5, WHITE)
        pen.shape("M-44-160Q0-184 44-166L40-196-40-196Z", IRON, 2.4, clip=lens)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    cape(pen)
    prairie_dog(pen)
    bush(pen)
    spyglass(pen)
