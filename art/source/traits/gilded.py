"""Gilded: a noble statue in solid gold, trying to ignore the mouse who has staked a claim."""

from kit import RUST, Pen, box, oval, star

from .anatomy import ear, eye, head, nose, torso
from .scenery import glow, night, sparkle

GOLD, SHADE, DEEP, SHINE = "#eab434", "#b4701c", "#7a4014", "#fff2a8"


def backdrop(pen: Pen) -> None:
    night(pen, "#2c1424", "#3c1c28")
    niche = "M56 404L56 180C56-10 354-10 354 180L354 404"
    pen.fill(niche + "Z", "#5c1c30")
    glow(pen, 205, 120, 190, "#e86048", 0.85)
    for turn in range(-90, 91, 18):
        with pen.at(205, 180, turn):
            pen.line("M0-70L0-142", 7, GOLD, "head", opacity=0.45)
    pen.line(niche, 9, DEEP, "none")
    pen.line(niche, 2.4, GOLD, "none")
    for x in (8, 366):
        pen.shape(box(x, 110, 26, 300) + box(x - 6, 98, 38, 14), "#4c3444", 2.2, 7)
        pen.hatch((x + 9, 116), (x + 20, 116), 2, (0, 420), 2)
    for x, y in ((340, 362), (368, 366), (354, 350), (384, 352), (370, 338), (30, 366), (50, 356)):
        pen.shape(oval(x, y, 15, 6), GOLD, 2, 3, SHADE)


def face(pen: Pen) -> None:
    ear(pen, 130, 190, 1, GOLD, SHADE)
    skull = head(pen, "C128 150 130 180 134 210L146 252 196 286Q222 296 246 284L268 248 278 196"
                 "Q278 150", GOLD, SHADE)
    pen.fill("M152 154Q182 140 212 156L210 204 200 182Q170 192 154 176Z"
             "M230 156Q250 142 276 152L272 176 236 184ZM142 202L184 214 166 224 174 268 146 252Z"
             "M202 258Q220 252 238 257Q222 270 202 258Z", SHADE, skull)
    pen.line("M138 150Q136 200 152 248L194 280", 5, DEEP)
    pen.line("M164 195Q178 202 194 198M246 196Q262 198 272 188M266 212L258 246M214 278L238 276", 7,
             SHINE)
    for outline, x in (("M158 170Q178 150 201 170Q180 186 158 170Z", 168),
                       ("M234 170Q252 150 270 168Q254 185 234 170Z", 242)):
        eye(pen, outline, (x, 173), 6.4, SHADE, 2, SHINE)
    pen.line("M154 171Q178 152 204 169M231 169Q252 151 275 167", 5)
    pen.line("M212 156Q186 136 152 148M226 152Q246 124 274 138", 7.5, DEEP)
    nose(pen, "M223 152L240 204Q240 214 228 214L220 216C208 217 202 208 209 201", GOLD)
    pen.line("M221 160L232 206", 6, SHINE)
    pen.shape("M196 242Q208 230 217 231L222 234 227 230Q238 231 247 241Q222 260 196 242Z", SHADE,
              1.4)
    pen.line("M189 246Q218 236 252 242", 4)
    pen.line("M214 247L232 246", 3.4, SHINE)
    pen.line("M146 214L158 222 155 232 166 240M158 222L168 220", 2.2)


def laurels(pen: Pen) -> None:
    for x, y, radius in ((166, 80, 19), (198, 74, 19), (230, 78, 19), (252, 96, 17), (144, 102, 17),
                         (262, 118, 12), (134, 152, 13), (138, 128, 15), (170, 106, 16),
                         (200, 102, 16), (230, 104, 16)):
        pen.shape(oval(x, y, radius), GOLD, 2.4, 5, SHADE)
        with pen.at(x, y, x, radius / 16):
            pen.line("M0 0C6-4 8 6 0 7C-10 6-8-8 2-9", 2.6, DEEP)
        pen.fill(oval(x + radius / 2, y - radius / 2, 3, 2), SHINE)
    for x, y, turn in ((128, 146, -104), (128, 138, -58), (142, 120, -14), (146, 118, 62),
                       (166, 102, 10), (170, 102, 84), (274, 146, 100), (274, 138, 56)):
        with pen.at(x, y, turn):
            pen.shape("M0 0Q-12-14 0-30Q12-14 0 0Z", "#f8d860", 2, 3, SHADE)
            pen.line("M0-2L0-24", 1.6, DEEP)
    for x, y, size in ((272, 192, 20), (304, 166, 11), (250, 76, 14)):
        sparkle(pen, x, y, size)


def miner(pen: Pen) -> None:
    ladder = pen.stroke("M56 350L66 254M90 350L98 254M58 326L92 326M60 304L94 304M63 282L96 282", 5)
    pen.shape(ladder.union(pen.area(box(42, 252, 78, 7))), "#a87040", 2)
    pen.line("M62 244C38 250 46 222 30 226", 3.4, "#f0a0a0", "tail")
    pen.shape("M58 250C52 222 66 208 78 208C92 214 94 236 90 250Z", "#5078b0", 2.2, 5)
    pen.shape(oval(58, 188, 12), "#b8b0ac", 2.2)
    pen.fill(oval(58, 188, 7), "#f0a0a0")
    pen.shape("M62 202C60 182 86 180 104 198C94 214 66 218 62 202Z", "#b8b0ac", 2.2, 3)
    pen.dots([(85, 195), (104, 198)], 2.8)
    pen.shape("M66 186Q68 168 86 174L90 184 98 188Z", RUST, 1.8)
    pen.shape(pen.stroke("M80 234L116 212", 4), "#d8a860", 1.6)
    pen.shape("M102 196Q124 204 132 228Q118 212 102 196Z", "#d8dce4", 2)
    pen.shape(oval(90, 228, 5), "#f0a0a0", 1.5)
    for x, y in ((126, 250), (134, 272), (116, 282)):
        pen.shape(star(x, y, 6, 4.4, 3), GOLD, 1.6)


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, GOLD, GOLD, 32, SHADE)
    pen.line("M262 334Q300 344 310 380M226 296L226 312", 7, SHINE)
    face(pen)
    laurels(pen)
    miner(pen)
