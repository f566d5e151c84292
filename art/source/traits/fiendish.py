"""Fiendish: the Devil himself, all charm, toasting a marshmallow on the point of his tail."""

from kit import INK, WHITE, Pen, box

from .anatomy import eye, head, nose, torso
from .scenery import glow, night

SKIN, SHADE, HAIR, HORN, GLOSS = "#d8402e", "#94202e", "#22141e", "#f0dcac", "#ff9458"


def backdrop(pen: Pen) -> None:
    night(pen, "#3c1020", "#7c1820")
    glow(pen, 205, 130, 220, "#f88030", 0.9)
    flames = ("M0 0C-30-30-10-60-22-92C0-84 6-66 6-54C22-80 4-110 26-146C22-110 50-96 44-56"
              "Q58-64 58-84C80-50 66-20 60 0Z")
    for colour, scale in (("#c83820", 1.45), ("#f58428", 1), ("#ffd050", 0.58)):
        for x, mirror, height in ((-6, False, 0.9), (92, True, 0.66), (300, False, 0.85),
                                  (400, True, 1.1)):
            with pen.at(x, 350, 0, scale * height, mirror):
                pen.fill(flames, colour)
    pen.fill("M-4 344L14 316 30 342 52 330 200 350 340 336 362 308 376 340 404 326 404 404-4 404Z",
             HAIR)
    pen.dots([(40, 110), (84, 72), (330, 84), (360, 44), (312, 128), (24, 150)], 2.4, "#ffb040")


def horns(pen: Pen) -> None:
    for x, scale, mirror in ((136, 1, False), (268, 0.9, True)):
        with pen.at(x, 142, 0, scale, mirror):
            pen.shape("M2 44L-36 44C-26 56-22 72 6 78Z", SKIN, 3, 4, SHADE)
            pen.line("M-22 51Q-10 54-6 66", 4)
            pen.shape("M4-4C-30 12-58 6-70-32C-90 12-50 46 4 28Z", HORN, 3, 7, "#b89468")
            pen.line("M-14 3Q-22 16-14 31M-30 6Q-40 18-33 32M-46 1Q-58 10-53 25M-59-8L-71 7", 2.4)


def face(pen: Pen) -> None:
    skull = head(pen, "C128 150 130 176 128 196C140 216 150 240 172 258L208 292Q222 302 232 288"
                 "L258 248Q268 218 284 196C274 176 277 146", SKIN, SHADE)
    pen.fill("M150 146L210 166 206 186Q170 196 152 176ZM228 166L276 142 274 178Q250 194 230 184Z"
             "M140 202L172 212 166 244Z", SHADE, skull)
    eye(pen, "M156 157L203 173C184 186 162 178 156 157Z", (184, 169), 6.5, "#ff7a20", 2, "#ffe45c")
    eye(pen, "M233 173Q246 152 271 153C270 176 250 183 233 173Z", (252, 166), 6.5, "#ff7a20", 2,
        "#ffe45c")
    pen.line("M207 176Q182 162 150 155M230 175Q246 150 278 151", 5.5)
    pen.fill("M212 166L166 128 146 146 167 138ZM224 164L256 118 278 138 257 130Z", HAIR)
    pen.line("M162 191Q176 198 192 194M252 193Q266 193 275 186", 4.5, GLOSS)
    grin = pen.shape("M162 212C190 238 244 236 272 206C260 270 186 276 162 212Z", WHITE, 3)
    pen.line("M168 226L178 240 186 232 194 250 204 239 214 254 224 239 234 249 242 234 251 240"
             "L256 224 266 224", 2.2, INK, "none", grin)
    pen.line("M155 218Q156 206 167 204M266 200Q277 200 279 210", 3)
    pen.shape("M200 270L219 276 240 266C242 290 232 308 208 316Q218 304 210 296Q200 286 200 270Z",
              HAIR, 1.8)
    pen.line("M230 278Q230 292 223 302", 3, "#7a4868")
    nose(pen, "M220 170L236 198 246 214Q232 220 222 215C210 217 202 208 210 201", SKIN)
    pen.line("M224 184L238 209", 3.4, GLOSS)
    pen.shape("M132 176C114 110 134 58 200 56C262 56 282 96 274 138L258 100Q234 92 216 126"
              "Q190 90 156 104Q140 130 140 170Z", HAIR, 2.4)
    pen.line("M210 102Q200 78 204 64M192 86Q176 78 178 68M228 90Q238 78 234 68", 4, "#7a4868")


def marshmallow(pen: Pen) -> None:
    pen.shape(pen.stroke("M110 356C50 340 130 300 94 286Q74 282 64 266", 9).union(
        pen.area("M51 236L82 262 66 263 52 276Z")), SKIN, 2.8, 3, SHADE)
    with pen.at(46, 226, -24):
        pen.shape("M-17-6C-28-22-10-26-12-42Q0-36 0-26Q8-34 6-48C26-30 24-16 17-6Z", "#ffc23c", 2)
        sweet = pen.shape(box(-18, -15, 36, 32, 9), WHITE, 2.4, 5, "#e0c8b0")
        pen.fill("M-20-18L20-18 20-2Q12 4 6-4Q-2 4-8-3Q-14 2-20-2Z", "#b0682c", sweet)


def draw(pen: Pen) -> None:
    backdrop(pen)
    marshmallow(pen)
    torso(pen, SKIN, "#4a3050", 25, SHADE)
    horns(pen)
    face(pen)
