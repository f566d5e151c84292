"""Bashful: a huge red-bearded bruiser, blushing to the ears, with a daisy that loves him not."""

from kit import INK, WHITE, Pen, box, oval
from kit.bust import long_johns, sunburst

from .anatomy import MOUTH, ear, eye, lid, neck
from .scenery import horizon

SKY = "#8cb878"
SKIN = "#f4c0a0"
SHADE = "#d88c78"
HAIR = "#b05428"
BLUSH = "#ec605c"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 10)
    horizon(pen, SKY, "M-4 316L4 300-4 298 10 270 2 270 22 222 42 270 34 270 52 300 40 302 44 314 "
            "310 312 322 272 312 272 332 236 324 236 346 184 368 236 360 236 372 258 388 214 404 "
            "254 404 404-4 404Z")


def head(pen: Pen) -> None:
    neck(pen, SKIN, SHADE, 40)
    long_johns(pen, "#e4d8c0")
    ear(pen, 125, 178, 1, "#f0806c", "#c84c48")
    ear(pen, 278, 176, 0.8, "#f0806c", "#c84c48", True)
    face = pen.shape("M132 118C124 150 124 190 126 230L282 230C282 190 280 146 270 118"
                     "C254 62 148 62 132 118Z", SKIN, 3.8, 14, SHADE)
    pen.fill(box(110, 160, 190, 50), pen.gradient([(0, BLUSH, 0), (0.7, BLUSH, 0.9)]), face)
    pen.hatch((150, 210), (184, 210), 6, (7, -16), 2.4, "#a82830")
    pen.hatch((250, 208), (270, 206), 4, (7, -16), 2.4, "#a82830")


def eyes(pen: Pen) -> None:
    left = eye(pen, "M165 180C162 154 198 150 200 176Q184 188 165 180Z", (175, 175), 9.5, "#4c7cb0")
    right = eye(pen, "M233 176C234 152 266 154 264 179Q248 186 233 176Z", (242, 174), 9, "#4c7cb0")
    lid(pen, left, "M158 174Q176 158 203 165", SKIN, 5.5)
    lid(pen, right, "M229 165Q252 158 270 173", SKIN, 5.5)
    pen.line("M164 170L153 164M168 166L160 157M265 169L275 162M260 166L267 156", 3, INK, "tail")
    pen.shape("M206 130C208 150 180 148 154 154L160 146 152 144Q184 140 196 126ZM226 130"
              "C226 148 250 148 276 154L270 146 276 142Q248 140 236 126Z", HAIR, 2.2)


def beard(pen: Pen) -> None:
    whiskers = pen.shape("M126 176L138 184Q140 216 174 220Q216 204 256 218Q274 210 274 182"
                         "L282 176Q294 200 290 222L298 230 290 238Q296 258 282 274"
                         "L284 284 270 286Q258 304 240 304L230 314 214 307 198 314 186 304"
                         "Q160 306 146 290L132 292 132 278Q114 266 116 246L108 240 116 230"
                         "Q112 200 126 176Z", HAIR, 3.6, 15)
    pen.feather(whiskers, 222, 284, 18)
    pen.line("M150 236Q146 256 158 272M172 262Q174 282 186 292M206 276Q204 290 210 300M236 274"
             "Q240 286 234 298M264 252Q268 268 258 282", 2.6)
    pen.line("M276 222Q284 240 278 258M250 264Q252 276 247 286M221 278L222 294", 4, "#e48c48")
    smile = pen.shape("M194 232L244 232C240 262 200 264 194 232Z", MOUTH, 2.4)
    pen.fill("M208 230L230 230 229 245 209 245Z", WHITE, smile)
    pen.line("M219 232L219 245", 1.8)
    pen.shape("M218 212C196 206 176 218 170 236Q196 244 218 229Q240 242 264 232"
              "C258 214 238 206 218 212Z", "#c86830", 2.6, 4)
    pen.shape("M204 204C200 184 236 180 238 202C238 220 206 222 204 204Z", "#ec7464", 2.8, 5)
    pen.line("M221 194Q228 194 231 201", 3.6, "#ffe4c4")


def hair(pen: Pen) -> None:
    pen.shape("M128 170C116 130 122 96 146 78Q160 58 190 62Q214 50 236 66C268 72 284 112 278 164"
              "L268 124Q250 120 244 104Q222 114 210 100Q200 118 182 112L188 104Q166 114 150 110"
              "Q138 136 138 168Z", HAIR, 3, 8)
    pen.line("M206 92Q190 72 160 92M216 88Q228 76 246 90", 2.4)
    pen.line("M222 68Q250 74 262 102", 4.5, "#e48c48")


def daisy(pen: Pen) -> None:
    pen.shape(pen.stroke("M134 262C104 264 84 246 78 214", 5), "#4c8040", 2)
    pen.shape("M100 254Q76 246 66 264Q88 272 100 254Z", "#68a04c", 2.2)
    for turn in (-150, -110, -70, -30, 10, 50, 90):
        with pen.at(76, 200, turn):
            pen.shape("M-3-8C-14-38 14-38 3-8Z", WHITE, 2.2, 3, "#dcd0d0")
    pen.shape(oval(76, 200, 11), "#fac830", 2.4, 4)
    for x, y, turn in ((52, 238, -130), (70, 284, -40)):
        with pen.at(x, y + 10, turn):
            pen.shape("M-2 0C-13-28 13-28 2 0Z", WHITE, 2)


def draw(pen: Pen) -> None:
    backdrop(pen)
    head(pen)
    eyes(pen)
    beard(pen)
    hair(pen)
    daisy(pen)
