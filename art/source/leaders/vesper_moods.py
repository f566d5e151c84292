"""Doc Vesper keeps a straight face for as long as she can. The raven never could."""

from collections.abc import Iterator

from kit import BRASS, INK, RUST, WHITE, Pen, box, oval

from . import vesper as doc
from .acting import (GOLD, card_back, eyelid, gritted, head, moods, mouth, nimbus, screwed_shut,
                     sparkle, stray_card, sweat, wide_eye)
from .parts import SPADE, fist

BLUE, AMBER, LIDS, LIPS, BEAK = "#3f7fd0", "#e0a63c", "#5a76c4", "#a82c50", "#8d8fa6"
BRIM, PERCH = (204, 116), (76, 326)


def bare_face(pen: Pen) -> None:
    doc.hair(pen)
    pen.fill(box(128, 104, 150, 40), doc.HAIR)
    doc.skin(pen)
    doc.nose(pen)
    doc.forelock(pen)


def glove(pen: Pen) -> None:
    fist(pen, "#e9e4f0", doc.COAT, doc.SILK)


def raven(pen: Pen) -> None:
    """With a rim of light, to part it from her hair."""
    pen.line("M72 199Q110 192 110 228L109 243 115 254 109 260Q114 290 92 304", 6, "#8fa4e0")
    doc.raven_body(pen)


def squawk(pen: Pen) -> None:
    pen.shape("M98 222L128 212 124 246 98 238Z", "#e8687a", 1.6)
    pen.shape("M96 214Q118 198 144 204L100 228Z", BEAK, 2.4, 4)
    pen.shape("M100 230L136 252Q112 254 97 240Z", BEAK, 2.4, 4)


def wing(pen: Pen) -> None:
    pen.shape("M66 276Q70 220 22 168L22 194 2 182 12 212-6 208 10 236-4 238 18 260 8 266 44 288Z",
              "#262238", 3)
    pen.line("M52 262Q44 226 28 204M42 268Q30 244 16 230", 3.4, "#626ca8")


def claiming(pen: Pen) -> None:
    """She listens to the card, and pronounces it sound."""
    doc.clothes(pen)
    with head(pen, 6, -8):
        bare_face(pen)
        eyelid(pen, wide_eye(pen, (181, 171), (21, 13), (-1, 3), 9, AMBER),
               "M150 164Q178 173 205 172", LIDS)
        eyelid(pen, wide_eye(pen, (250, 167), (18, 16), (-3, 3), 9, AMBER),
               "M230 168Q252 160 278 158", LIDS)
        pen.line("M207 160Q182 146 152 150M228 146Q246 114 274 134", 8, INK, "tail")
        pen.shape("M192 238Q208 231 216 230L222 232 228 227Q242 228 254 218Q246 250 220 251"
                  "Q202 250 192 238Z", LIPS, 1.4)
        pen.line("M186 236Q228 248 257 217M250 212Q260 214 261 224", 3.8)
        pen.line("M216 246L232 243", 2.6, "#e08a90")
        with pen.posed(BRIM, -9, (-6, 4)):
            doc.hat(pen)
    with pen.posed(PERCH, -4, (-8, 6)):
        raven(pen)
        doc.key(pen)
        doc.beak(pen)
        pen.line("M74 222Q84 232 96 222", 4, WHITE)
    pen.shape(pen.stroke("M196 368C200 410 270 400 280 360Q286 310 306 296", 7), RUST, 2.2)
    with pen.at(340, 312, 7, 1.12):
        card_back(pen, SPADE, BLUE)
    with pen.at(-6, 10):
        doc.chestpiece(pen)
    with pen.at(340, 334, 4):
        glove(pen)


def doubted(pen: Pen) -> None:
    """She takes her own pulse, and does not care for it."""
    pen.line("M-4 130L22 130 32 96 46 168 60 60 74 150 84 130 312 190 324 190 334 130 348 250"
             " 362 96 376 220 384 190 404 190", 6, "#ff6858", "none")
    doc.clothes(pen)
    with head(pen, -3, 0, 8):
        bare_face(pen)
        eyelid(pen, wide_eye(pen, (181, 172), (21, 14), (11, 1), 8, AMBER),
               "M152 170Q180 164 204 160", LIDS)
        eyelid(pen, wide_eye(pen, (250, 169), (18, 14), (9, 1), 8, AMBER),
               "M231 158Q254 160 277 166", LIDS)
        pen.line("M204 136Q186 154 152 154M230 134Q248 150 276 150", 8, INK, "tail")
        pen.shape("M194 244Q208 228 221 233Q236 227 246 240Q238 253 220 252Q204 254 194 244Z",
                  LIPS, 1.4)
        pen.line("M186 250Q198 237 208 243Q219 247 228 240Q240 236 253 246", 4)
        with pen.posed(BRIM, 4, (-2, -4)):
            doc.hat(pen)
        sweat(pen, (134, 156, 0, 1.2), (294, 160, -110, 0.8))
    with pen.posed(PERCH, -12, (-4, 10)):
        raven(pen)
        doc.beak(pen)
        wide_eye(pen, (84, 220), (12, 13), (5, 0), 2.4, INK)
    sweat(pen, (26, 212, 130, 0.8))
    pen.shape(pen.stroke("M150 310C140 400 200 410 246 358", 7), RUST, 2.2)
    with pen.posed((313, 279), 0, (-60, 70), 1.4):
        doc.chestpiece(pen)
    with pen.at(298, 366, -58):
        glove(pen)


def caught(pen: Pen) -> None:
    """She would rather not look. The lock is on the doctor now, and there goes the key."""
    doc.clothes(pen)
    with head(pen, 7, 0, 12):
        bare_face(pen)
        screwed_shut(pen, "M160 166L200 178 162 188")
        pen.line("M206 146Q190 160 158 154", 7, INK, "tail")
        gritted(pen, "M186 238Q214 226 244 236Q250 246 242 252Q214 244 190 260Q180 250 186 238Z",
                "M178 250Q214 234 254 246", LIPS)
        with pen.posed(BRIM, 23, (22, 20), 0.96):
            doc.top_hat(pen)
            with pen.posed((214, 81), -16, (0, -6)):
                doc.goggles(pen)
                pen.line("M180 68L190 82 182 94M190 82L202 80", 2.4, INK, "none")
        sweat(pen, (146, 136, 20, 1))
    stray_card(pen, SPADE, 118, 40, -28, INK)
    stray_card(pen, SPADE, 52, 92, -62, INK)
    with pen.posed(PERCH, -12, (6, -22), 1.15):
        wing(pen)
        raven(pen)
        squawk(pen)
        wide_eye(pen, (82, 216), (12, 14), (0, 0), 2, INK)
    with pen.posed((128, 266), 40, (-12, 62), 1.2):
        doc.key(pen)
    with pen.at(346, 282, 8):
        glove(pen)
        pen.shape("M-30 110L52 110 56 140-34 140Z", doc.COAT, 0.1)
        pen.shape(box(-32, 26, 74, 22, 8), doc.STEEL, 3, 6)
        pen.shape(pen.stroke("M-12 74L-12 52C-12 32 18 32 18 52L18 74", 8), doc.STEEL, 2.4)
        pen.shape("M-24 68L30 68Q36 106 3 120Q-30 106-24 68Z", BRASS, 3, 8)
        pen.fill(oval(5, 86, 6) + "M2 88L8 88 10 106 0 106Z", INK)


def cleared(pen: Pen) -> None:
    """A clean bill of health, signed by herself. The raven takes some of the credit."""
    doc.clothes(pen)
    with head(pen, -11, 8, 2):
        bare_face(pen)
        pen.fill("M158 168Q180 146 204 170Q180 186 158 168ZM232 168Q250 146 272 164"
                 "Q252 182 232 168Z", LIDS)
        pen.line("M150 162Q178 192 205 170M230 168Q254 188 279 158", 6.5)
        pen.line("M204 142Q180 126 154 146M230 140Q250 124 272 140", 7, INK, "tail")
        pen.shape("M188 228Q206 232 214 228L221 231 228 227Q240 229 252 222Q244 253 220 253"
                  "Q198 252 188 228Z", LIPS, 1.4)
        pen.line("M182 224Q218 258 256 219M178 230Q179 222 187 220M250 214Q259 215 261 223", 3.6)
        with pen.posed(BRIM, -2, (-4, 0), 0.92):
            doc.hat(pen)
        nimbus(pen, 198, 52, 98, -2)
    with pen.posed(PERCH, -14, (0, 8)):
        raven(pen)
        doc.key(pen)
        doc.beak(pen)
        pen.line("M74 226Q84 212 96 226", 4, WHITE)
        nimbus(pen, 82, 184, 26)
    with pen.at(342, 330, 6):
        pen.shape(box(-40, -128, 82, 116), WHITE, 3, 7, "#d4bfa8")
        pen.line("M-24-46L28-46M-24-34L12-34", 3)
        pen.shape("M-26-88L-16-98-6-84 22-120 32-110-6-60Z", "#4cb050", 2)
        glove(pen)
    sparkle(pen, 344, 140, 22)


def winning(pen: Pen) -> None:
    """Goggles down for the mad doctor's laugh. The raven has crowned itself."""
    doc.clothes(pen)
    with head(pen, -8, 6):
        bare_face(pen)
        mouth(pen, "M180 222Q220 234 258 214Q254 274 220 278Q190 272 180 222Z", LIPS,
              "M170 210L266 204 260 228Q220 248 176 234Z", oval(222, 276, 22, 17))
        with pen.posed(BRIM, -6, (-6, -2)):
            doc.top_hat(pen)
        pen.shape("M134 160L278 154 278 170 134 178Z", "#5a3420", 2)
        with pen.posed((214, 81), -2, (1, 84), 1.3):
            doc.goggles(pen)
        sparkle(pen, 262, 152, 20)
    with pen.posed(PERCH, -12, (8, 4)):
        wing(pen)
        raven(pen)
        squawk(pen)
        pen.line("M74 226Q84 212 96 226", 4, WHITE)
        pen.shape("M62 204L54 172 70 184 78 164 88 182 102 168 98 200Z", GOLD, 2.4, 5, BRASS)
    with pen.posed((128, 266), 190, (224, -30), 2.5):
        doc.key(pen)
    with pen.at(344, 306, 8):
        glove(pen)
    sparkle(pen, 372, 150, 20)


def drawings() -> Iterator[tuple[str, Pen]]:
    return moods("vesper", SPADE, BLUE, claiming, doubted, caught, cleared, winning)
