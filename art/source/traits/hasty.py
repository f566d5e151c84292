"""Hasty: she puffs like an express train, and a snail on her plait is having the ride of its
life.
"""

from kit import INK, RUST, WHITE, Pen, box, oval
from kit.bust import long_johns

from .anatomy import MOUTH, eye, neck
from .scenery import horizon

SKY = "#e4cc6c"
SKIN = "#c88858"
SHADE = "#9c5c40"
LIGHT = "#f0bc88"
HAIR = "#40242c"
SHEEN = "#906068"


def backdrop(pen: Pen) -> None:
    pen.fill(box(-4, -4, 408, 408), SKY)
    pen.fill(oval(205, 190, 158), WHITE, opacity=0.22)
    horizon(pen, SKY, "M-4 316L300 306 322 262 372 258 366 284 404 280 404 404-4 404Z")
    pen.line("M-40 30L200 26M180 48L440 44M-60 76L150 74M260 96L460 92M-40 112L110 110M290 150"
             "L460 148M310 196L440 194M-60 272L120 272M-20 366L100 364M300 356L440 354", 8, WHITE,
             opacity=0.6)
    pen.line("M-60 52L110 50M300 20L460 18M310 122L460 120M-40 136L70 135M330 174L460 172", 4, RUST,
             opacity=0.5)
    pen.shape("M-8 300Q6 280 26 292Q46 278 60 298Q84 294 86 316Q112 318 116 338L-8 346Z", "#f0e0bc",
              2, 6, "#ccb08c")
    pen.line("M20 322C20 304 44 304 44 318M58 328Q66 316 78 324", 2.6, "#a08060")


def plait(pen: Pen) -> None:
    pen.shape("M50 226C36 206 20 214 4 206L14 222 0 228 16 234 8 248C26 244 40 246 50 234Z", HAIR,
              2.6)
    pen.shape("M150 208Q128 198 114 212Q98 202 86 214Q68 208 52 222L52 236Q68 250 86 243"
              "Q102 254 116 244Q136 252 156 236Z", HAIR, 3)
    pen.line("M132 212Q120 218 118 228L132 240M106 214Q94 220 92 229L106 241M80 218Q68 222 66 229"
             "L78 239", 3.6, SHEEN)
    pen.shape("M50 230L28 202 48 200ZM50 230L26 260 48 262Z", "#dc3c34", 2.2)
    pen.shape(box(44, 219, 12, 22, 5), "#dc3c34", 2.2)
    pen.shape("M140 114Q112 132 76 128Q90 144 110 144Q102 152 92 154Q106 164 120 162"
              "L126 226 160 226 272 130C280 40 130 40 124 116Z", HAIR, 3)


def snail(pen: Pen) -> None:
    pen.shape("M52 206Q76 212 98 200C96 182 110 176 116 186Q120 210 104 215Q72 220 52 206Z",
              "#b8d080", 2.2)
    pen.shape(oval(78, 191, 19, 18), "#dc8444", 2.6, 5)
    pen.line("M80 192C72 196 70 184 80 183C94 184 90 204 76 203Q64 200 64 188", 2.6)
    pen.line("M106 182Q104 170 92 166M112 182Q114 170 108 164", 3, INK, "none")
    eye(pen, oval(89, 165, 6), (91, 165), 2.4, ink=1.6)
    eye(pen, oval(106, 162, 6), (108, 162), 2.4, ink=1.6)
    pen.fill(oval(109, 197, 4, 6), MOUTH)


def head(pen: Pen) -> None:
    neck(pen, SKIN, SHADE, 21)
    long_johns(pen, "#5c84b0")
    face = pen.shape("M138 118C130 146 134 174 140 194C128 230 150 264 186 272Q214 290 240 276"
                     "C270 268 296 240 284 208Q280 198 274 192C280 168 277 142 268 118"
                     "C250 70 154 70 138 118Z", SKIN, 3.8, 14, SHADE)
    pen.fill(oval(186, 226, 27, 22) + oval(276, 220, 14, 18), "#d86c54", face)
    pen.line("M188 210Q200 210 206 220M272 206Q279 212 280 222", 4.5, LIGHT)
    pen.line("M204 202C228 214 228 250 200 260", 3)


def eyes(pen: Pen) -> None:
    eye(pen, "M162 166C170 148 200 150 207 172C196 188 168 186 162 166Z", (195, 168), 10.5,
        "#74481e")
    eye(pen, "M237 172C240 150 264 148 271 164C268 184 246 186 237 172Z", (262, 167), 9.5,
        "#74481e")
    pen.line("M210 176C200 146 172 148 160 164L144 160M234 175C240 148 264 144 274 163", 6)
    pen.line("M170 156L150 151M180 152L162 143M252 151L240 144", 3.6, INK, "tail")
    pen.line("M211 152Q190 130 160 132M234 148Q252 128 274 132", 6, HAIR, "tail")
    pen.line("M224 174C228 188 242 192 246 199Q242 208 230 208", 3.8)


def puff(pen: Pen) -> None:
    pen.fill(oval(249, 242, 6, 7.5), INK)
    pen.line("M236 232Q230 242 236 252M242 258Q250 261 256 256", 2.6)
    pen.shape("M251 243Q282 246 292 240C298 226 318 230 316 244C330 252 320 270 306 266"
              "C296 278 280 270 282 258Z", WHITE, 2, 4, "#dcd0c8")


def hair(pen: Pen) -> None:
    pen.shape("M275 132C284 84 250 58 208 60C176 58 150 66 128 86L138 88Q124 104 124 130L126 190"
              "Q146 168 152 130L154 138Q180 108 220 106Q256 104 275 132Z", HAIR, 2.4)
    pen.line("M258 102Q210 80 164 108M240 80Q196 68 154 88M150 106Q134 126 134 160", 4.5, SHEEN)


def draw(pen: Pen) -> None:
    backdrop(pen)
    plait(pen)
    snail(pen)
    head(pen)
    eyes(pen)
    puff(pen)
    hair(pen)
