"""Greedy: a dowager with gold in her eyes, who bites every coin and wears her purse as an
earring.
"""

from kit import INK, RUST, WHITE, Pen, box, oval, star
from kit.bust import long_johns, sunburst

from .anatomy import ear, neck
from .scenery import horizon, sparkle

SKY = "#3f8058"
SKIN = "#eed0b4"
SHADE = "#c89a88"
HAIR = "#b4a4c4"
GOLD = "#f4c038"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 18)
    horizon(pen, SKY, "M-4 280Q30 262 56 290L120 320 290 316Q310 290 322 286"
            "L322 236 314 236 360 208 404 234 404 404-4 404Z")
    pen.fill(box(332, 244, 9, 44) + box(354, 244, 9, 44) + box(376, 244, 9, 44), SKY)
    for x, y in ((16, 310), (48, 322), (18, 298), (46, 310), (15, 286), (49, 298), (18, 274)):
        pen.shape(box(x - 17, y, 34, 10, 4), "#c49c3c", 1.4)


def body(pen: Pen) -> None:
    pen.shape("M130 114Q98 116 98 142Q82 160 102 178L296 174Q316 156 300 138Q298 116 272 114"
              "Q282 84 254 76Q246 54 218 60Q200 48 182 60Q152 56 146 78Q120 86 130 114Z", HAIR, 3.4,
              9)
    pen.line("M122 128C102 130 106 152 120 146M106 154Q100 170 116 168M280 128"
             "C298 130 296 150 284 148", 2.6)
    neck(pen, SKIN, SHADE, 19)
    long_johns(pen, "#8c5c8c")
    for x, y in ((178, 292), (188, 298), (200, 301), (212, 300), (224, 295)):
        pen.shape(oval(x, y, 6), WHITE, 1.8)


def head(pen: Pen) -> None:
    ear(pen, 129, 182, 1, SKIN, SHADE)
    face = pen.shape("M134 118C128 146 126 176 130 198C132 220 156 238 176 256"
                     "C196 270 214 290 238 294C258 294 258 276 254 262C262 240 282 214 280 194"
                     "C274 172 277 142 268 118C250 72 152 72 134 118Z", SKIN, 3.8, 14, SHADE)
    pen.fill(oval(161, 202, 17, 11) + oval(274, 196, 12, 10), "#e8848c", face)
    pen.fill("M156 158Q176 136 206 166ZM231 166Q250 138 272 154Z", "#8fae78")
    pen.line("M154 172L142 170M155 179L143 183M232 282Q242 286 248 278M166 189Q184 196 200 186",
             2.2)
    pen.dots([(176, 240)], 3)


def eyes(pen: Pen) -> None:
    for outline, x in (("M156 162Q180 152 204 170C198 192 162 192 156 162Z", 183),
                       ("M232 170Q250 152 271 158C272 186 240 192 232 170Z", 251)):
        ball = pen.shape(outline, WHITE, 2.4)
        pen.shape(oval(x, 169, 13), GOLD, 1.4, clip=ball)
        pen.fill(star(x, 170, 9, 4), "#8a5410", ball)
    pen.line("M207 173Q180 150 148 156M229 173Q250 150 278 152", 6.5)
    pen.line("M210 157C196 146 176 118 152 140M226 157C238 142 256 118 275 134", 6, INK, "tail")


def bite(pen: Pen) -> None:
    gape = pen.shape("M176 220Q214 246 266 216C258 250 236 262 220 262C200 260 184 244 176 220Z",
                     "#b82c40", 2.4)
    gape = pen.shape("M182 226Q216 249 260 222C248 262 198 264 182 226Z", WHITE, 2)
    pen.line("M184 232Q218 260 258 230M197 232L196 252M210 236L210 258M225 236L225 258M240 232"
             "L241 254", 1.8, clip=gape)
    pen.line("M169 226Q170 215 181 213", 2.8)
    pen.shape(pen.area(oval(246, 256, 21,
                            20)).difference(pen.area("M214 220L270 214 262 232Q244 246 214 249Z")),
              GOLD, 2.6, 4, "#c88c20")
    pen.line("M232 252C230 276 262 276 260 246", 1.8)
    pen.fill(star(246, 257, 8, 3.5), "#a8701c")
    sparkle(pen, 266, 246, 12)
    pen.fill("M208 210L246 204Q236 220 214 218Z", SHADE)
    pen.line("M220 168C222 188 236 190 246 184C256 196 242 210 222 211M212 196"
             "C202 201 205 213 215 211", 4.2)
    pen.fill(oval(235, 201, 5, 3), INK)
    pen.line("M238 192L245 191", 3, WHITE)


def hair(pen: Pen) -> None:
    pen.shape("M132 164Q116 140 128 112C140 74 180 72 208 84C240 68 270 86 274 116"
              "Q282 134 276 148Q262 134 258 118Q228 126 210 102Q190 126 152 120Q146 148 132 164Z",
              HAIR, 2.8, 7)
    pen.line("M204 92Q180 112 148 108M194 84Q160 84 140 108M218 92Q238 112 260 108M180 70"
             "Q200 60 222 70", 2.4)
    pen.line("M228 86Q252 86 262 102M194 96Q178 102 160 102", 4, WHITE)


def purse(pen: Pen) -> None:
    pen.shape(pen.stroke("M122 200C106 204 106 220 110 226", 4), GOLD, 1.8)
    pen.shape("M96 232L88 216 102 220 110 212 116 222 128 220 118 236C146 262 132 292 100 290"
              "C62 288 62 252 96 232Z", "#dcc08c", 3.2, 10)
    pen.shape("M94 229L121 232 119 239 92 236Z", RUST, 1.8)
    pen.line("M98 240L90 252M114 242L118 252", 2.2)
    pen.shape(oval(103, 267, 13), GOLD, 2)
    pen.fill(star(103, 267, 9, 4), "#a8701c")
    pen.shape(oval(70, 214, 9, 7) + oval(56, 186, 6, 9), GOLD, 2, 3)
    sparkle(pen, 82, 188, 11)


def draw(pen: Pen) -> None:
    backdrop(pen)
    body(pen)
    head(pen)
    eyes(pen)
    bite(pen)
    hair(pen)
    purse(pen)
