"""Ruby Calloway plays every scene to the back row, and her gunsmoke plays along."""

from collections.abc import Iterator

from kit import INK, WHITE, Pen, Shape, box, oval, star

from . import calloway as ruby
from .acting import (GOLD, TONGUE, WATER, card_back, eyelid, gritted, head, moods, mouth, nimbus,
                     screwed_shut, sparkle, stray_card, sweat, wide_eye)
from .parts import HEART, fist, pip

RED, GREEN, LIDS, LIPS, BROWS = "#e0484c", "#4f9a58", "#b5688a", "#d41c3c", "#7c2a1c"
BRIM = (200, 108)


def bare_face(pen: Pen) -> None:
    pen.shape("M120 140C110 56 280 44 284 130Z", ruby.HAIR, 3.6, 12)
    pen.line("M240 100Q200 76 156 96M244 98Q250 88 240 80", 2.6)
    ruby.skin(pen)
    ruby.nose(pen)
    ruby.fringe(pen)


def bust(pen: Pen, turn: float, x: float = 0, y: float = 0) -> None:
    """Her hair hangs behind her shoulders, so it is posed apart from the face."""
    with head(pen, turn, x, y):
        ruby.hair(pen)
    ruby.clothes(pen)


def hat(pen: Pen, turn: float, x: float, y: float, scale: float = 1) -> None:
    with pen.posed(BRIM, turn, (x, y), scale):
        ruby.plumes(pen)
        ruby.hat(pen)


def smoke(pen: Pen, cloud: Shape) -> None:
    pen.shape(cloud, WHITE, 2, 3, "#e8b4b0")


def claiming(pen: Pen) -> None:
    """Sealed with a kiss."""
    bust(pen, 7, -14)
    with head(pen, 7, -14):
        bare_face(pen)
        eyelid(pen, wide_eye(pen, (182, 170), (21, 16), (0, 4), 10, GREEN),
               "M148 162Q176 170 205 171", LIDS)
        eyelid(pen, wide_eye(pen, (250, 169), (18, 15), (-2, 4), 10, GREEN),
               "M230 171Q254 168 282 159", LIDS)
        pen.line("M162 166L150 152M170 167L162 153M266 164L276 150M258 166L265 152", 3.4)
        pen.line("M204 144Q182 128 158 142M230 144Q250 126 270 140", 6, BROWS, "tail")
        pen.shape("M206 238Q210 220 222 223L227 227 232 222Q246 220 248 236Q248 256 228 257"
                  "Q208 256 206 238Z", LIPS, 1.8, 4)
        pen.line("M202 236Q226 243 251 235", 3)
        pen.fill(oval(228, 239, 5, 4), INK)
        pen.line("M224 251L238 249", 3, "#ff9aa0")
        hat(pen, -3, 0, 2)
    with pen.at(340, 326, 8, 1.1):
        card_back(pen, HEART, RED)
    with pen.at(336, 344, 6):
        fist(pen, "#4a3048", ruby.VELVET, WHITE)
    for x, y, size in ((288, 250, 10), (322, 176, 14), (364, 150, 21)):
        pip(pen, HEART, x, y, size, "#ff5878")


def doubted(pen: Pen) -> None:
    """Who, me? The smile is nailed on, and even the smoke has questions."""
    bust(pen, -5, -6, 6)
    with head(pen, -5, -6, 6):
        bare_face(pen)
        wide_eye(pen, (182, 168), (21, 21), (10, 1), 7, GREEN)
        wide_eye(pen, (250, 167), (18, 20), (8, 1), 7, GREEN)
        pen.line("M164 156L151 148M170 150L161 139M264 154L277 146M259 149L268 138", 4)
        pen.line("M206 128Q196 140 172 140M228 126Q238 138 260 138", 6, BROWS, "tail")
        gritted(pen, "M184 228Q220 236 252 224Q256 238 246 246Q218 256 190 248Q180 240 184 228Z",
                "M180 238Q220 248 256 234", LIPS)
        hat(pen, 2, 0, -8)
        sweat(pen, (136, 166, 0, 1.2))
    sweat(pen, (52, 214, 70, 1), (44, 262, 50, 0.75))
    smoke(pen, pen.stroke("M328 142C326 104 384 104 382 140C380 166 352 162 353 192", 14))
    smoke(pen, pen.area(oval(353, 212, 8)))
    with pen.at(342, 350, 6):
        ruby.derringer(pen)
    pen.line("M312 250Q306 266 310 282M384 256Q390 272 384 288", 3.4, WHITE)


def caught(pen: Pen) -> None:
    """Floods of tears, a wilted pistol, and the rest of the aces out of her hat."""
    bust(pen, -8, 0, 4)
    with head(pen, -8, 0, 4):
        bare_face(pen)
        pen.fill("M160 176Q172 200 164 232L172 214 176 226 180 176ZM250 176L252 218 257 206"
                 " 260 216 264 174Z", "#6a4868")
        for tears in ("M168 172C130 130 76 150 60 226Q70 240 84 228C92 180 130 160 168 180Z",
                      "M264 168C296 130 340 146 354 206Q344 220 332 210C322 170 296 156 264 176Z"):
            pen.shape(tears, WATER, 2.2, 5, "#58a8e8")
        screwed_shut(pen, "M160 154L200 170 158 180M272 152L234 168 274 177")
        pen.line("M206 130Q194 146 166 144M228 128Q240 144 266 142", 6.5, BROWS, "tail")
        mouth(pen, "M192 228Q218 214 244 226Q260 256 250 276Q218 264 188 278Q178 256 192 228Z",
              LIPS, box(186, 214, 66, 18), oval(218, 274, 22, 19))
        hat(pen, -9, -14, -14, 0.88)
    for x, y, turn in ((318, 92, 20), (366, 96, 48), (356, 38, -14)):
        stray_card(pen, HEART, x, y, turn, LIPS)
    sweat(pen, (46, 278, 10, 0.8))
    with pen.at(322, 360, 2):
        pen.shape(pen.stroke("M1-50C-4-124 56-122 54-66", 27), "#c9ccd6", 3, 6)
        pen.line("M1-50C-4-124 56-122 54-66", 2.4, INK, "none")
        pen.shape(box(37, -70, 35, 9), "#d9a441", 2.2)
        pen.shape("M-17-58L19-58Q26-30 16-10L-14-10Z", "#d9a441", 2.8, 6)
        fist(pen, "#4a3048", ruby.VELVET, WHITE)
    sweat(pen, (378, 326, 0, 0.7))


def cleared(pen: Pen) -> None:
    """An angel, by her own smoke ring, and not above sticking out her tongue."""
    bust(pen, 9, -14, 4)
    with head(pen, 9, -14, 4):
        bare_face(pen)
        pen.fill("M158 168Q180 146 204 170Q180 184 158 168ZM232 168Q250 148 270 164"
                 "Q252 182 232 168Z", LIDS)
        pen.line("M150 162Q178 190 205 170M230 168Q254 188 279 158", 6.5)
        pen.line("M166 174L158 186M177 178L173 191M189 178L188 190M264 172L272 183M254 177L257 189",
                 3.2)
        pen.line("M204 140Q182 126 158 144M230 140Q250 126 270 142", 6, BROWS, "tail")
        pen.shape("M188 226Q206 228 213 222L220 226 227 221Q240 225 252 220Q244 250 219 251"
                  "Q196 248 188 226Z", LIPS, 1.4)
        pen.shape("M206 238L240 235Q248 272 227 275Q206 276 206 238Z", TONGUE, 2.2, 5)
        pen.line("M182 223Q218 254 257 217M223 241L226 262", 3.4)
        hat(pen, -6, -2, -2, 0.94)
        nimbus(pen, 196, 46, 84, -12)
    smoke(pen, pen.stroke("M356 170C336 192 372 206 352 232", 10, "tail"))
    nimbus(pen, 358, 160, 30, 8)
    with pen.at(340, 346, 6):
        ruby.derringer(pen)
    sparkle(pen, 40, 130, 20)


def winning(pen: Pen) -> None:
    """In love at last, with the money, and firing hearts at the ceiling."""
    bust(pen, -9, -2)
    with head(pen, -9, -2):
        bare_face(pen)
        for x, size in ((180, 25), (251, 23)):
            pip(pen, HEART, x, 168, size, "#ff2850")
            pen.fill(oval(x + 11, 157, 5, 4), "#ffffff")
        mouth(pen, "M184 222Q220 232 255 216Q250 270 220 274Q192 268 184 222Z", LIPS,
              "M170 210L266 204 260 228Q220 246 176 234Z", oval(221, 272, 21, 17))
        hat(pen, -2, -4, -10)
    pen.shape(star(356, 196, 52, 24, 9), "#ff9c38", 2.6)
    pen.fill(star(356, 196, 32, 15, 9), "#ffffff")
    for x, y, size in ((358, 128, 25), (326, 160, 11), (386, 160, 11)):
        pip(pen, HEART, x, y, size, "#ff2850")
    with pen.at(338, 326, 8):
        ruby.derringer(pen)
    sparkle(pen, 60, 250, 22, GOLD)


def drawings() -> Iterator[tuple[str, Pen]]:
    return moods("calloway", HEART, RED, claiming, doubted, caught, cleared, winning)
