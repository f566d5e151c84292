"""Mother Juniper's moods run the length of one fuse."""

from collections.abc import Iterator

from kit import INK, WHITE, Pen, box, oval, star
from kit.forms import around, spokes

from . import juniper as mother
from .acting import (GOLD, card_back, eyelid, head, moods, mouth, nimbus, screwed_shut, sparkle,
                     sweat, wide_eye)
from .parts import CLUB, fist

GREEN, IRIS, SOOT = "#4c9c48", "#5c9c48", "#40343c"
CUP = (336, 330)


def bare_face(pen: Pen) -> None:
    mother.bonnet(pen)
    mother.skin(pen)
    pen.line("M198 214Q176 226 176 250M244 212Q264 224 260 248M204 279Q218 285 232 277", 2.4)


def brows(pen: Pen, path: str) -> None:
    pen.shape(pen.stroke(path, 8), mother.HAIR, 2)


def bow(pen: Pen) -> None:
    with pen.at(0, 18):
        mother.bow(pen)


def brew(pen: Pen) -> None:
    pen.shape(oval(334, 284, 42, 10), "#7c4526", 3)


def spark(pen: Pen, x: float, y: float, size: float, colour: str = GOLD) -> None:
    pen.shape(star(x, y, size, size * 0.42, 8), colour, 2)
    pen.fill(star(x, y, size / 2, size * 0.2, 8), WHITE)


def claiming(pen: Pen) -> None:
    """Butter would not melt. She dunks the card like a biscuit."""
    mother.shotgun(pen)
    mother.clothes(pen)
    with head(pen, 8, -18, -6):
        bare_face(pen)
        for x, width in ((182, 22), (255, 19)):
            wide_eye(pen, (x, 184), (width, 22), (0, -2), 15, IRIS)
            pen.dots([(x - 6, 189)], 2.6, "#ffffff")
        brows(pen, "M204 142Q186 154 158 158M232 140Q250 152 276 154")
        mother.spectacles(pen)
        pen.shape("M206 246Q220 266 236 244Z", "#d8606a", 1.4)
        pen.line("M194 240Q220 260 246 238M190 244Q192 237 198 236M242 234Q249 235 250 241", 3.8)
        pen.shape("M222 250L232 247 232 257 223 259Z", GOLD, 1.4)
        mother.nose(pen)
    bow(pen)
    with pen.posed(CUP, 0, (4, 16)):
        brew(pen)
        with pen.at(334, 294, 6):
            card_back(pen, CLUB, GREEN)
        mother.teacup(pen)


def doubted(pen: Pen) -> None:
    """One eye on the doubter and one on the fuse, while the cup rattles."""
    with pen.posed((96, 330), -4, (-16, 0)):
        mother.shotgun(pen)
    mother.clothes(pen)
    with head(pen, -4, -10, 2):
        bare_face(pen)
        eyelid(pen, wide_eye(pen, (182, 185), (19, 11), (9, 2), 6, IRIS),
               "M158 176Q182 180 205 186", mother.SKIN)
        wide_eye(pen, (255, 180), (20, 25), (9, 7), 5, IRIS)
        brows(pen, "M208 176Q186 160 154 162M232 150Q252 130 278 150")
        mother.spectacles(pen)
        pen.line("M188 254Q194 242 202 250Q210 258 217 248Q224 240 231 249Q240 258 248 246", 5)
        pen.line("M204 236L206 243M218 234L218 241M232 235L230 241M204 260L202 267M218 258L218 267"
                 "M233 260L235 266", 2.4)
        mother.nose(pen)
        sweat(pen, (138, 166, 0, 1.2), (216, 136, 0, 0.85))
    bow(pen)
    with pen.posed(CUP, -6, (10, 16)):
        brew(pen)
        with pen.at(340, 300, 14):
            mother.dynamite(pen)
            spark(pen, 0, -92, 32, "#ff9c38")
        mother.teacup(pen)
        pen.shape("M294 284Q274 262 284 250Q298 256 306 284Z", "#7c4526", 2)
    pen.line("M282 318Q276 330 282 342M392 268Q398 280 394 292", 3.4, WHITE)


def caught(pen: Pen) -> None:
    """The tea has gone off, and taken her teeth with it."""
    with pen.posed((96, 330), -16, (-10, 10)):
        mother.shotgun(pen)
    mother.clothes(pen)
    with head(pen, -9, -4, -4):
        mother.bonnet(pen)
        pen.shape(star(208, 138, 96, 62, 12), mother.HAIR, 2.6, 8, "#aaa4b8")
        mother.skin(pen)
        pen.hatch((146, 222), (176, 246), 5, (20, -14), 4.5, SOOT, 0.8)
        pen.hatch((246, 232), (262, 246), 4, (20, -18), 4.5, SOOT, 0.8)
        pen.hatch((196, 142), (224, 146), 4, (12, -18), 4.5, SOOT, 0.8)
        wide_eye(pen, (180, 172), (22, 26), (-4, -3), 3.2, INK)
        wide_eye(pen, (254, 172), (18, 20), (4, 4), 3.2, INK)
        mouth(pen, "M200 246Q218 230 238 244Q246 276 220 279Q194 278 200 246Z", "#d8908a",
              tongue=oval(220, 280, 15, 14))
        with pen.posed((218, 188), 17, (0, 14)):
            mother.spectacles(pen)
            pen.line("M168 176L180 188 174 200M180 188L198 184", 2.2, WHITE, "none")
        pen.shape(oval(224, 212, 18, 16), mother.SKIN, 2.6, 5)
        brows(pen, "M198 134Q176 126 156 146M238 140Q256 132 274 150")
    bow(pen)
    pen.shape("".join(oval(*puff) for puff in (
        (346, 280, 14), (352, 254, 16), (348, 226, 20), (326, 196, 24), (356, 180, 30),
        (382, 204, 22))), "#8c8494", 2.6, 8)
    with pen.at(340, 372, 0, 0.9):
        fist(pen, "#948ca0", "#35283c", WHITE)
    pen.shape("M288 340Q338 332 388 340Q370 354 338 354Q306 354 288 340Z", WHITE, 2.6, 5, "#b8c0b4")
    pen.shape("M300 300L316 314 324 296 338 316 352 294 360 314 378 298Q374 332 354 341L322 341"
              "Q302 332 300 300Z", WHITE, 2.8, 10, "#b8c0b4")
    with pen.at(350, 74, 24):
        for turn in (-16, 196):
            with pen.at(0, 0, turn, mirror=turn > 90):
                pen.shape("".join(box(x, -16, 10, 13) for x in (-14, -2, 10, 22)), "#ffffff", 1.8)
                pen.shape("M-28 0Q-30-28 0-28Q34-28 35-14L-18-14Z", "#f08090", 2.2)


def cleared(pen: Pen) -> None:
    """Not angry, dear. Only disappointed. The dynamite is a daisy."""
    mother.clothes(pen)
    with head(pen, -9, 0, 6):
        bare_face(pen)
        pen.line("M163 182Q182 198 201 183M238 182Q255 197 272 180", 6)
        brows(pen, "M204 156Q182 142 158 162M232 152Q252 138 276 156")
        mother.spectacles(pen)
        pen.line("M184 236Q220 272 254 232M179 241Q181 232 189 231M249 227Q258 228 260 236", 4.6)
        pen.line("M208 264Q220 268 232 263", 4, "#d8606a")
        mother.nose(pen)
        nimbus(pen, 210, 54, 84, 3)
    bow(pen)
    with pen.posed(CUP, 0, (6, 14)):
        brew(pen)
        pen.shape(pen.stroke("M336 290Q334 240 348 200", 6), GREEN, 2)
        pen.shape("M338 262Q346 236 372 240Q364 264 338 262Z", "#8cc05c", 2)
        for x, y in around(350, 188, 22, 8):
            pen.shape(oval(x, y, 11), "#ffffff", 2)
        pen.shape(oval(350, 188, 13), GOLD, 2, 4)
        mother.teacup(pen)
    sparkle(pen, 46, 110, 22)


def winning(pen: Pen) -> None:
    """A cackle, both barrels, and fireworks with the tea."""
    with pen.posed((96, 330), -2, (-12, 14)):
        mother.shotgun(pen)
    spark(pen, 30, 140, 48, "#ff9c38")
    mother.clothes(pen)
    with head(pen, 8, -14, -8):
        bare_face(pen)
        screwed_shut(pen, "M164 174L198 184 164 194M272 172L240 183 272 192")
        brows(pen, "M206 162Q184 140 156 158M230 158Q250 136 276 154")
        mother.spectacles(pen)
        mouth(pen, "M174 226Q220 244 264 220Q260 282 220 285Q184 282 174 226Z",
              tongue=oval(220, 284, 26, 20))
        pen.shape("M194 233L210 236 209 251 196 248Z", WHITE, 1.4)
        pen.shape("M230 235L246 230 245 246 231 250Z", GOLD, 1.4)
        mother.nose(pen)
        sparkle(pen, 248, 244, 13)
    bow(pen)
    with pen.posed(CUP, 0, (6, 14)):
        brew(pen)
        for x, turn in ((318, -14), (356, 18), (336, 2)):
            with pen.at(x, 300, turn, 0.85):
                mother.dynamite(pen)
        mother.teacup(pen)
    for x, y, size, colour in ((362, 142, 26, "#ff5878"), (338, 222, 20, GOLD),
                               (382, 214, 16, "#8fc0ff")):
        pen.line(spokes(x, y, size * 1.1, size * 1.7, 8, 22), 4, "#ffffff")
        spark(pen, x, y, size, colour)


def drawings() -> Iterator[tuple[str, Pen]]:
    return moods("juniper", CLUB, GREEN, claiming, doubted, caught, cleared, winning)
