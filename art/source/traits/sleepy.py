"""Sleepy: she brought her pillow to the heist, and is halfway through a yawn."""

from kit import INK, WHITE, Pen, box, oval
from kit.bust import long_johns, sunburst

from .anatomy import MOUTH, eye, lid, neck
from .scenery import droplet, horizon, sparkle

SKY = "#5563a3"
SKIN = "#dba572"
SHADE = "#b47854"
HAIR = "#3c2c38"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 8)
    pen.fill(pen.area(oval(346, 176, 30)).difference(pen.area(oval(333, 168, 27))), "#fbeab4")
    for x, y, size in ((40, 96, 9), (78, 50, 6), (352, 92, 8), (382, 128, 5)):
        sparkle(pen, x, y, size)
    horizon(pen, SKY, "M-4 300Q40 262 110 296L290 296Q350 250 404 280L404 404-4 404Z")


def pillow(pen: Pen) -> None:
    ticking = pen.shape("M42 150Q70 158 96 146Q140 132 190 140L190 290Q130 306 98 298"
                        "Q76 294 58 310Q62 284 52 262Q38 222 50 188Q54 168 42 150Z", "#f4eddc", 3.8,
                        12, "#c5bccb")
    pen.line("M62 146Q48 230 76 312M84 140Q68 230 98 312M108 134Q92 230 120 312M132 130"
             "Q116 230 142 312", 6, "#7c93c4", "none", ticking, 0.6)
    pen.line("M50 158Q70 176 96 180M62 300Q74 272 100 262M70 222Q84 218 100 222", 2.8)
    pen.shape("M20 140Q14 112 42 100Q44 128 20 140Z", WHITE, 1.8)
    pen.line("M16 148Q26 126 38 108", 2)


def body(pen: Pen) -> None:
    pen.shape("M130 116C98 134 92 180 102 214C96 250 120 280 156 276L256 272"
              "C290 280 308 250 296 220C306 180 298 136 272 116C272 44 130 44 130 116Z", HAIR)
    pen.line("M114 150Q104 180 112 206M112 232Q114 256 134 264M290 176Q294 196 288 216", 4,
             "#625678")
    neck(pen, SKIN, SHADE, 24)
    long_johns(pen, "#e2b7c0")


def head(pen: Pen) -> None:
    face = pen.shape("M134 118C124 150 122 186 132 214C142 256 176 298 216 298"
                     "C250 298 270 254 277 212C282 186 278 146 269 118C250 70 152 70 134 118Z",
                     SKIN, 3.8, 15, SHADE)
    pen.fill(oval(162, 210, 17, 10) + oval(268, 204, 13, 10), "#de8468", face)
    pen.fill(oval(179, 182, 25, 16) + oval(250, 179, 20, 15), "#b9848a", face)


def eyes(pen: Pen) -> None:
    pen.fill(oval(179, 169, 23, 16), "#c4907c")
    pen.line("M204 170Q182 192 152 174", 6.5)
    pen.line("M162 179L155 188M172 182L168 192M184 182L183 192", 3, INK, "tail")
    ball = eye(pen, oval(249, 169, 18, 16), (248, 178), 7.5, "#6a4020")
    lid(pen, ball, "M226 172Q250 180 276 170", "#c4907c", 6.5)
    pen.line("M158 166Q176 146 200 160M168 199Q184 202 198 192M238 192Q252 198 266 188", 2.2)
    pen.line("M202 136Q180 130 154 150M232 134Q252 128 272 146", 7, HAIR, "tail")
    droplet(pen, 146, 190, 25, 0.6)


def yawn(pen: Pen) -> None:
    pen.line("M219 176C222 188 234 192 233 201C231 208 224 208 218 207M207 196"
             "C199 201 203 209 211 207", 3.6)
    pen.line("M224 193L228 199", 3.4, "#f8d3a4")
    gape = pen.shape("M218 220C244 218 248 244 242 264C238 288 200 290 194 266"
                     "C186 246 192 222 218 220Z", MOUTH, 3)
    pen.line("M200 282Q218 296 238 280", 5, "#c4645c")
    pen.fill("M190 276Q200 254 216 262Q232 252 246 274L220 290Z", "#e07868", gape)
    pen.fill("M196 220L240 220 238 231Q217 236 198 231Z", WHITE, gape)
    pen.fill(oval(218, 241, 3.5, 7), "#b8504c")
    pen.line("M194 212Q180 224 180 242M244 210Q254 220 255 234M216 262L217 274", 2.4)


def hair(pen: Pen) -> None:
    pen.shape("M128 190C112 150 120 110 140 88C170 54 244 56 266 92Q284 120 280 156"
              "C268 128 246 120 232 100C214 126 180 126 160 124C142 138 140 168 128 190Z", HAIR, 2)
    pen.line("M220 90Q190 112 150 108M206 74Q168 76 146 96M240 86Q258 98 266 118", 4, "#625678")
    for x, y, turn in ((118, 148, -68), (288, 148, 66), (116, 206, -104)):
        with pen.at(x, y, turn):
            pen.shape(box(-22, -7, 44, 14, 5), "#f09cae", 2.4)
            pen.shape(box(-13, -11, 26, 22, 6), HAIR, 2)
            pen.line("M-6-9L-6 9M1-9L1 9M7-9L7 9", 2.6, "#8a7ca0")


def draw(pen: Pen) -> None:
    backdrop(pen)
    pillow(pen)
    body(pen)
    head(pen)
    eyes(pen)
    yawn(pen)
    hair(pen)
