"""Baron Ortega's moustache rises and falls with the market."""

from collections.abc import Iterator

from kit import BRASS, INK, WHITE, Pen, box, darker, lighter, oval

from . import ortega as baron
from .acting import (GOLD, card_back, eyelid, gritted, head, moods, mouth, nimbus, sparkle,
                     stray_card, sweat, wide_eye)
from .parts import DIAMOND, pip

YELLOW, BROWN, GREEN = "#dc9c20", "#6a3c1c", "#2c8a44"
BRIM = (202, 112)

# The left half of a moustache, from under the nose.
PROUD = "M0-6C-22-20-44 6-66-4Q-84-16-74-40C-106-24-98 20-58 24Q-18 26 0 8Z"
FRAZZLED = "M0-6L-22-12-38 0-54-12-66 0-92-10-70 18-54 8-38 20-22 10 0 10Z"
WILTED = "M0-8C-40-20-64 6-62 44Q-62 64-72 78C-36 70-44 16 0 10Z"


def bare_face(pen: Pen) -> None:
    pen.shape("M132 130C126 50 278 48 273 130Z", baron.SKIN, 3.8, 16)
    baron.skin(pen)


def whiskers(pen: Pen, half: str) -> None:
    with pen.at(219, 222):
        left = pen.area(half)
    with pen.at(218, 222, -3, 0.9, mirror=True):
        both = pen.shape(left.union(pen.area(half)), baron.HAIR, 2.2)
    pen.fill(both.buffer(-7.5), "#5c4a54")
    baron.nose(pen)


def brows(pen: Pen, path: str) -> None:
    pen.shape(pen.stroke(path, 12, "tail"), baron.HAIR, 1.6)


def dollar(pen: Pen, x: float, y: float, scale: float, colour: str) -> None:
    with pen.at(x, y, scale=scale):
        pen.line("M9-9C2-17-12-12-9-4C-7 1 7-1 9 5C12 13-3 17-10 9M0-19L0 19", 5 * scale, colour,
                 "none")


def coin(pen: Pen, x: float, y: float, width: float) -> None:
    pen.shape(oval(x, y, width, 15), GOLD, 2.4, 4, BRASS)
    pip(pen, DIAMOND, x + 1, y, 6, WHITE)


def claiming(pen: Pen) -> None:
    """A salesman's smile, with every tooth on offer."""
    baron.clothes(pen)
    with head(pen, 5, -14, -4):
        bare_face(pen)
        pen.line("M156 174Q180 158 204 176M158 178L148 184M160 168L148 166", 6)
        eyelid(pen, wide_eye(pen, (253, 168), (17, 16), (-3, 3), 8.5, BROWN),
               "M233 165Q252 158 273 163", darker(baron.SKIN))
        brows(pen, "M206 160Q180 142 150 150M228 140Q250 116 284 132")
        baron.monocle(pen)
        baron.goatee(pen)
        gritted(pen, "M170 230L266 226Q256 272 218 273Q182 272 170 230Z",
                "M170 246Q218 266 266 242")
        pen.shape(box(205, 238, 11, 17, 1), "#ffc830", 1)
        whiskers(pen, PROUD)
        sparkle(pen, 204, 252, 17)
        with pen.posed(BRIM, -7, (0, -4)):
            baron.hat(pen)
    with pen.at(344, 328, 7, 1.1):
        card_back(pen, DIAMOND, "#a83848")
    with pen.at(340, 346, 3):
        baron.glove(pen)


def doubted(pen: Pen) -> None:
    """An audit. He has bitten through the cigar, and the note has burnt down to the glove."""
    baron.clothes(pen)
    with head(pen, -3, -8, 8):
        bare_face(pen)
        wide_eye(pen, (180, 172), (19, 17), (10, 0), 5.5, BROWN)
        wide_eye(pen, (253, 168), (18, 20), (9, 2), 5.5, BROWN)
        brows(pen, "M206 138Q186 154 150 154M228 130Q250 142 284 142")
        baron.monocle(pen)
        baron.goatee(pen)
        gritted(pen, "M180 238Q218 228 256 236Q264 252 256 266Q218 256 182 268Q172 254 180 238Z",
                "M172 254Q218 244 264 252")
        pen.shape("M240 244L268 246 262 260 240 257Z", "#7c4526", 2.2)
        with pen.at(266, 254, 66, 0.8):
            baron.cigar(pen)
        whiskers(pen, FRAZZLED)
        with pen.posed(BRIM, 3, (2, -10)):
            baron.hat(pen)
        sweat(pen, (138, 160, 0, 1.2))
    sweat(pen, (56, 190, 100, 1), (58, 238, 60, 0.8), (346, 178, -100, 0.9))
    pen.shape("M330 330C312 306 334 298 332 276Q344 282 346 292Q356 280 354 260"
              "C376 284 388 310 368 332Z", "#f0602c", 2.4)
    pen.fill("M338 330Q332 310 344 302L350 308 358 292Q372 314 360 330Z", "#ffe070")
    with pen.at(346, 354, 3):
        baron.glove(pen)


def caught(pen: Pen) -> None:
    """The crash: off go the hat, the monocle and a toupee that nobody knew about."""
    baron.clothes(pen)
    with head(pen, 5, -12, 2):
        bare_face(pen)
        scalp = pen.fill("M133 150L135 112C144 58 262 56 270 112L274 150Z", baron.SKIN)
        pen.fill("M120 60L190 60Q150 90 150 152L120 152Z", darker(baron.SKIN), scalp)
        pen.shape("M128 116L152 122Q142 150 150 196L134 212Q136 170 124 160L112 150 122 144"
                  " 110 128 122 128 116 108Z", baron.SILVER, 2, 5)
        pen.line("M214 84Q242 86 254 104", 7, lighter(lighter(baron.SKIN)))
        wide_eye(pen, (178, 164), (22, 26), (2, 0), 3.2, INK)
        wide_eye(pen, (252, 160), (24, 30), (-2, 0), 3.2, INK)
        brows(pen, "M202 118Q176 114 150 138M228 114Q256 108 282 130")
        with pen.posed((216, 280), 0, (0, 16)):
            baron.goatee(pen)
        mouth(pen, "M194 234L244 232Q254 296 218 298Q184 296 194 234Z", "#b5604c",
              box(190, 228, 60, 18), oval(218, 296, 19, 20))
        whiskers(pen, WILTED)
        with pen.at(236, 52, 18):
            pen.shape("M-40 10Q-44-16-16-16L-20-26Q0-24 6-16Q40-24 44 8L32 2 30 12 16 2 8 12-4 2"
                      "-14 12-24 2Z", baron.HAIR, 2.4)
            pen.line("M-26-4Q-8-14 2-8M10-10Q26-14 32-4", 3, "#8a7680")
    with pen.posed(BRIM, -36, (-118, -36), 0.56):
        baron.hat(pen)
    pen.line("M292 250C340 270 316 200 346 176", 3, INK, "none")
    with pen.posed((253, 168), 28, (106, -22)):
        baron.monocle(pen)
    with pen.at(292, 300, 52):
        baron.cigar(pen)
    stray_card(pen, DIAMOND, 40, 226, -30, "#d41c3c")
    stray_card(pen, DIAMOND, 366, 270, 24, "#d41c3c")


def cleared(pen: Pen) -> None:
    """He has kept the receipt. All of it."""
    baron.clothes(pen)
    with head(pen, -10, 0, 2):
        bare_face(pen)
        pen.line("M156 168Q180 188 204 170M236 168Q254 184 272 164", 6.5)
        brows(pen, "M204 146Q180 132 152 152M228 138Q254 122 284 140")
        baron.monocle(pen)
        baron.goatee(pen)
        pen.shape("M190 240Q218 284 250 238Z", "#c87058", 1.6)
        pen.line("M188 244Q220 266 252 240", 4)
        with pen.at(244, 250, -8):
            baron.cigar(pen)
        whiskers(pen, PROUD)
        with pen.posed(BRIM, 2, (2, -6), 0.92):
            baron.hat(pen)
        nimbus(pen, 204, 50, 96, 2)
    pen.shape("M314 272L378 276C372 330 392 360 380 410L308 410C324 360 304 330 314 272Z",
              "#ffffff", 3, 7, "#d4bfa8")
    pen.line("M326 300L352 301M360 302L368 302M327 314L348 315M360 316L370 316M328 328L372 330",
             3, INK, "none")
    pen.shape("M328 364L337 355 346 367 366 340 375 349 346 388Z", "#4cb050", 2)
    pen.shape(box(306, 260, 80, 20, 10), WHITE, 2.6, 5, "#d4bfa8")
    with pen.at(292, 372, 24, 0.85, mirror=True):
        baron.glove(pen)
    sparkle(pen, 358, 150, 22)


def winning(pen: Pen) -> None:
    """The only thing that he has ever seen clearly."""
    baron.clothes(pen)
    with head(pen, -7, -4, -4):
        bare_face(pen)
        for x, y in ((178, 168), (253, 165)):
            pen.shape(oval(x, y, 24, 26), "#ffffff", 2.6)
            dollar(pen, x, y, 1.15, GREEN)
        with pen.posed((216, 280), 0, (0, 10)):
            baron.goatee(pen)
        inside = mouth(pen, "M174 230L262 226Q258 290 218 292Q182 290 174 230Z", "#b5604c",
                       "M170 220L266 220 262 246Q218 260 174 248Z", oval(220, 290, 24, 18))
        pen.fill(box(201, 236, 13, 18, 1), "#ffc830", inside)
        whiskers(pen, PROUD)
        with pen.posed(BRIM, 5, (2, -12)):
            baron.hat(pen)
    pen.shape("M328 286C276 330 290 384 344 384C400 384 408 330 360 286L374 262 316 262Z",
              "#d8b880", 3.4, 12)
    pen.shape(box(322, 280, 44, 10, 5), "#a82830", 2)
    dollar(pen, 346, 338, 1.5, GREEN)
    for x, y, width in ((332, 254, 15), (360, 250, 13), (366, 204, 9), (48, 168, 14), (40, 258, 10),
                        (72, 224, 15), (352, 160, 14)):
        coin(pen, x, y, width)


def drawings() -> Iterator[tuple[str, Pen]]:
    return moods("ortega", DIAMOND, YELLOW, claiming, doubted, caught, cleared, winning)
