"""Singed: she has survived the first bang, and has not yet noticed that her braid is a fuse."""

from kit import DUSK, INK, WHITE, Pen, darker, oval, star
from kit.bust import sunburst

from .anatomy import MOUTH, eye, head, lid, nose, torso
from .scenery import billow, landscape

SKY, SKIN, HAIR, SOOT = "#d8742f", "#f2c8a0", "#a8482a", "#5c545c"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 17)
    pen.fill(billow(pen, (352, 236, 18), (344, 206, 22), (362, 174, 28), (346, 134, 30),
                    (384, 120, 34)), DUSK, opacity=0.3)
    landscape(pen, SKY, "M-4 312L312 310 314 250 324 266 330 244 340 286 366 290 374 256 382 270"
              "L392 236 398 310 404 340-4 340Z", "M20 320L8 284M30 320L52 292M336 290L372 240", 7)


def face(pen: Pen) -> None:
    pen.shape("M130 116Q116 134 94 132L108 146Q100 156 86 158Q98 170 112 168L102 186 130 194"
              "L272 194 300 190 290 172Q306 172 316 160L294 150 304 132Q284 132 270 116Z",
              HAIR, 3, 7)
    pen.line("M126 144L106 140M124 160L98 160M280 146L296 138M282 164L304 162", 4, SOOT)
    skull = head(pen, "C126 150 128 184 132 206C138 238 168 258 192 276Q214 292 234 278"
                 "C256 258 276 234 278 204Q280 156", SKIN)
    for smudge in (billow(pen, (146, 204, 19), (164, 214, 15), (156, 232, 13), (178, 206, 7)),
                   billow(pen, (262, 130, 18), (244, 122, 13), (274, 150, 10)),
                   billow(pen, (234, 276, 12), (246, 264, 8))):
        pen.fill(smudge.buffer(4), SOOT, skull, 0.25)
        pen.fill(smudge.buffer(-2), SOOT, skull, 0.55)
    pen.hatch((146, 200), (168, 208), 5, (-6, 18), 1.8)
    pen.fill(oval(262, 204, 14, 10), "#ec9074", skull)
    near = eye(pen, oval(180, 169, 20, 17), (184, 173), 8, "#6f8fb0")
    lid(pen, near, "M155 168Q180 161 204 165", "#a8908c")
    eye(pen, oval(250, 167, 17, 20), (250, 167), 6, "#6f8fb0")
    pen.line("M162 166L151 163 153 156M263 154L272 149 269 142M164 191Q180 197 196 189", 3)
    pen.line("M202 143Q180 132 158 144M232 138L244 133", 7, darker(HAIR), "tail")
    nose(pen, "M219 176C222 190 240 194 242 204C238 214 226 213 220 212C208 215 202 206 209 200",
         SKIN, oval(230, 203, 16, 12), "#e8947c")
    mouth = pen.shape("M184 240Q216 242 252 224C250 260 206 270 184 240Z", MOUTH, 2.8)
    pen.shape("M184 228L216 232 216 249 192 249ZM226 230L254 218 252 236 227 246Z", WHITE, 1.2,
              clip=mouth)
    pen.line("M203 239L203 249M239 230L240 241M247 219Q257 218 259 226M206 267Q218 270 228 266",
             2.2)


def hair(pen: Pen) -> None:
    for x, y in ((316, 146), (342, 112), (90, 122)):
        pen.shape(billow(pen, (x, y, 9), (x + 10, y - 8, 11), (x - 2, y - 14, 9)), "#b8b0b0", 2, 4)
    mop = pen.shape("M132 160Q120 130 126 92L138 98Q138 80 148 66L162 78Q168 62 182 54L190 70"
                    "Q202 56 220 53L218 70Q236 60 252 68L246 80Q262 82 272 96L264 102"
                    "Q278 120 275 142Q264 112 244 106L240 116 222 102Q208 118 188 118L194 104"
                    "Q176 116 158 114Q140 128 132 160Z", HAIR, 2.8, 7)
    pen.fill(mop.difference(pen.area(star(202, 132, 72, 60, 16))), "#40343a")
    pen.line("M160 106L162 78M186 98L190 70M210 100L218 70M234 98L246 80", 2.2)
    pen.dots([(149, 70), (183, 58), (216, 56), (248, 70), (92, 159), (310, 161)], 3, "#ffb03c")
    with pen.at(286, 190, 8, 1.3):
        pen.shape("M0 6C-2-8 10-10 10-26Q20-18 19-10Q26-14 26-22C38 0 22 18 0 6Z", "#ffc23c", 2)
        pen.fill("M8 4Q12-4 14-10Q28 8 8 4Z", WHITE)


def fuse(pen: Pen) -> None:
    for x, y, turn in ((128, 204, 10), (122, 224, 24), (110, 242, 50), (92, 251, 84),
                       (74, 247, 122), (62, 233, 154)):
        with pen.at(x, y, turn):
            pen.shape("M-11-12Q-16 6 0 15Q16 6 11-12Z", HAIR, 2.4, 4)
            pen.line("M8-8Q4 4-5 9", 2.2)
    pen.line("M58 224Q50 212 54 198", 5, INK, "none")
    pen.fill(oval(54, 188, 50), pen.gradient([(0, "#fff0a0", 0.9), (1, "#fff0a0", 0)], True))
    pen.shape("M54 158L60 176 78 164 70 184 88 190 69 196 76 214 58 202 48 218 45 200 24 204"
              "L38 189 24 172 46 176Z", "#ffd040", 2)
    pen.fill(star(54, 189, 14, 7, 7), WHITE)
    pen.dots([(90, 170), (30, 152), (16, 190), (74, 148), (30, 222)], 2.6, "#fff0a0")


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, SKIN, "#cbbba0", 22)
    pen.fill("M112 346L134 336 132 348 150 346 138 358 152 366 130 368 124 382 116 364 100 366Z",
             SOOT, opacity=0.7)
    fuse(pen)
    face(pen)
    hair(pen)
