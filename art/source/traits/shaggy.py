"""Shaggy: somewhere in there is a man. A family of bluebirds has the lease on his beard."""

from kit import WHITE, Pen, box, oval
from kit.bust import sunburst

from .anatomy import eye, nose, shaded, torso
from .scenery import landscape

SKY, SKIN, HAIR, GLOSS = "#5f9468", "#e8ac84", "#9a5a2a", "#cf8f48"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 13)
    pines = ""
    for x, y in ((16, 196), (336, 226), (380, 176)):
        for tier in range(5):
            top, half = y + tier * 22, 13 + tier * 6
            pines += f"M{x} {top}L{x + half} {top + 44} {x - half} {top + 44}Z"
    landscape(pen, SKY, pines + box(-4, 310, 408, 30))


def beard(pen: Pen) -> None:
    mane = pen.shape("M130 116Q112 130 94 156L112 152Q96 176 92 202L106 194Q98 222 104 250"
                     "L116 240Q116 268 132 288L138 274Q148 296 168 306L170 294Q184 312 204 318"
                     "L206 306 222 316 234 302 246 306Q262 294 268 278L278 286Q290 264 290 242"
                     "L302 248Q304 220 296 196L310 200Q304 172 292 154L308 156Q290 128 270 116Z",
                     HAIR, 3.4, 16)
    pen.feather(mane, 200, 290, 20, -50)
    pen.line("M140 200Q134 230 146 260M160 250Q162 274 176 290M196 276Q196 292 204 304"
             "M230 278Q232 290 226 302M258 254Q262 272 252 288M280 190Q288 214 282 240", 2.6)
    pen.line("M150 206Q146 224 152 240M212 280L214 298M244 272Q246 282 242 292"
             "M272 214Q278 234 272 258M286 162Q296 176 298 188", 4.5, GLOSS)


def face(pen: Pen) -> None:
    pen.shape("M152 140L274 140Q280 180 268 204Q220 220 166 204Q148 180 152 140Z", SKIN, 2.4, 10,
              shaded(SKIN))
    pen.fill(oval(178, 196, 14, 8) + oval(258, 194, 10, 8), "#e0806a")
    eye(pen, oval(184, 170, 16, 16), (176, 175), 7, "#5c86b8")
    eye(pen, oval(247, 170, 14, 15), (240, 175), 6.6, "#5c86b8")
    pen.shape(oval(220, 254, 17, 11), "#cf6a5c", 2.4)
    pen.shape("M220 210C190 202 166 218 158 256L172 246 172 264 188 248 192 262 206 244 214 252"
              "L222 238 232 252 238 244 252 260 254 246 270 258 268 242 282 248"
              "C276 214 250 202 220 210Z", "#b46e32", 2.8, 6)
    pen.line("M200 222Q186 230 182 244M212 226L204 240M240 224Q252 232 254 244", 2.2)
    nose(pen, "M220 172C226 182 246 186 247 205C246 226 222 228 211 220C196 220 194 202 205 196",
         SKIN, oval(228, 210, 25, 18), "#e0806a")
    pen.line("M229 194Q238 197 240 206", 4.5, WHITE)


def fringe(pen: Pen) -> None:
    pen.shape("M128 114C130 84 150 66 176 62L178 54 196 59 212 52 218 60C254 62 274 86 273 114"
              "Q288 142 286 180L272 160Q272 178 262 190Q262 168 252 158L244 172 234 154"
              "Q230 174 218 184L210 152 198 164 192 148Q180 160 168 162L168 150Q160 176 144 192"
              "L144 168 124 188Q118 146 128 114Z", HAIR, 3, 9)
    pen.line("M190 78Q156 104 146 160M200 90Q180 116 170 148M208 96Q204 124 210 150"
             "M222 88Q238 120 234 152M236 82Q266 112 272 158", 2.6)
    pen.line("M194 116L190 140M220 112Q224 138 220 164M244 110Q254 130 254 150"
             "M226 68Q250 74 260 96", 5, GLOSS)
    pen.shape("M270 226Q276 206 296 210Q292 230 270 226Z", "#9ab84c", 1.8)


def nest(pen: Pen) -> None:
    for x, y, turn, scale in ((62, 222, -22, 1), (100, 216, 8, 1.15)):
        with pen.at(x, y, turn, scale):
            pen.shape("M-14 30C-20 10-18-14 0-14C18-14 20 10 14 30Z", "#5c9ae0", 2.4, 5)
            pen.fill(oval(2, 20, 10, 11), "#f3c088")
            pen.shape("M-9-6L-12-30 0-16 12-30 9-6Q0 0-9-6Z", "#f6c040", 1.8)
            pen.fill("M-5-8L-7-19 0-13 7-19 5-8Z", "#a02a24")
            pen.dots([(-9, 2), (9, 2)], 2.6)
    pen.shape("M40 240Q86 250 134 234C134 284 54 292 46 254L34 254 44 248Z", "#d4aa5c", 2.8, 8)
    pen.line("M48 252Q84 266 128 246M58 266Q92 274 122 260M62 248L78 274M88 250L100 274"
             "M116 244L106 270M126 242L146 232", 2)


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, HAIR, "#c4584a", 38)
    beard(pen)
    face(pen)
    fringe(pen)
    nest(pen)
