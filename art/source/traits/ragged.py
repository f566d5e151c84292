"""Ragged: even her cheek has a patch on it, and the moths have not finished."""

from kit import RUST, WHITE, Pen, darker, oval
from kit.bust import long_johns, sunburst

from .anatomy import MOUTH, ear, eye, lid, neck
from .scenery import horizon

SKY = "#a39a56"
SKIN = "#e6b48e"
SHADE = "#bc8266"
HAIR = "#8a6a48"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 13)
    horizon(pen, SKY, "M-4 320L8 318 14 232 20 232 18 318 380 316 376 200 383 200 390 316 404 316 "
            "404 404-4 404ZM16 240Q70 280 130 270L130 273Q68 284 16 243ZM34 254"
            "L68 270 64 312 56 304 52 312 50 286 40 306 36 296 28 300ZM290 236Q340 232 380 206"
            "L380 209Q340 236 290 239ZM322 232L358 220 370 238 358 240 362 272 352 264 346 276 "
            "338 266 330 274 328 248 316 250Z")


def body(pen: Pen) -> None:
    pen.shape("M130 112L102 130 114 134 90 166 106 162 90 206 106 196 100 246 116 228 122 270 136 "
              "246 150 272 260 262 274 240 286 258 288 224 304 234 296 198 312 198 294 164 308 "
              "162 288 132 296 128 272 112C270 44 132 44 130 112Z", darker(HAIR), 3.2)
    pen.line("M120 150Q108 190 114 216M130 200L126 244M286 160Q294 190 284 222", 3, HAIR)
    neck(pen, SKIN, SHADE, 19)
    long_johns(pen, "#b09a80")
    pen.shape("M122 352L156 346 160 378 126 384Z", RUST, 2.2)
    pen.hatch((126, 348), (152, 343), 4, (2, 12), 2.2)
    pen.shape("M246 362L256 360 258 354 272 357 280 354 284 366 280 376 270 375 264 382 252 377Z",
              SKIN, 2)


def head(pen: Pen) -> None:
    ear(pen, 129, 188, 1.1, SKIN, SHADE, False, -14)
    face = pen.shape("M134 118C126 150 126 184 134 206C140 224 156 232 166 248"
                     "C182 274 204 286 222 285C240 284 250 262 258 242C266 226 280 214 280 196"
                     "C276 174 278 144 269 118C250 68 152 68 134 118Z", SKIN, 3.8, 14, SHADE)
    pen.fill("M240 200Q256 190 276 196Q270 214 250 214ZM200 268Q216 262 236 270Q224 286 200 268Z",
             "#6a5048", face, 0.35)
    with pen.at(166, 214, -14):
        patch = pen.shape("M-19-15L18-16 19 15-17 17Z", "#6f8fb0", 2)
        pen.line("M-8-18L-8 18M7-18L7 18M-20-6L20-6M-20 7L20 7", 4, WHITE, "none", patch, 0.5)
        pen.line("M-11-22L-10-10M8-22L7-10M-10 11L-11 23M9 10L10 22M-25 0L-13 1M13-1L25 0", 2.8)


def eyes(pen: Pen) -> None:
    eye(pen, "M159 170C160 146 200 144 202 172C192 186 168 186 159 170Z", (187, 167), 10.5,
        "#7c9cb4")
    ball = eye(pen, "M233 172C234 152 264 150 267 169C260 182 242 183 233 172Z", (253, 169), 9,
               "#7c9cb4")
    lid(pen, ball, "M229 166Q252 159 277 164", SHADE, 5.5)
    pen.line("M204 172C200 142 164 144 158 168L148 162", 5)
    pen.line("M204 136Q180 124 156 142M231 148Q252 140 272 146", 6.5, "#4a3220", "tail")


def grin(pen: Pen) -> None:
    pen.fill(oval(231, 204, 11, 9), "#de8468")
    pen.line("M218 172C220 190 236 194 243 198C246 208 232 213 220 212M209 201"
             "C202 206 206 214 214 212", 3.6)
    gape = pen.shape("M194 242Q228 242 256 222C254 252 218 272 194 242Z", MOUTH, 2.8)
    pen.fill("M200 236L214 236 214 251 202 250ZM224 234L237 228 239 244 226 249ZM241 226"
             "L254 216 256 234 243 241Z", "#fbeab4", gape)
    pen.line("M250 218Q260 218 263 228M190 238Q188 244 191 249", 2.6)


def hair(pen: Pen) -> None:
    pen.shape("M132 190L122 150C116 110 132 78 160 68L156 58 180 62 194 54 202 62 228 56 226 64"
              "C262 70 280 104 280 160L268 128 262 136 250 112 240 126 226 106 218 142 206 110 "
              "188 126 186 110 162 132 162 118 146 152 142 142Z", HAIR, 3, 7)
    pen.line("M200 72Q176 86 164 114M206 76L206 106M222 74Q244 88 250 108M172 76Q142 96 134 136",
             2.4)
    pen.line("M232 76Q256 88 264 112M214 84L217 116", 4, "#c0a070")


def moths(pen: Pen) -> None:
    pen.line("M104 226C60 250 40 214 58 196M100 150Q86 132 70 150", 1.8, WHITE)
    for x, y, turn, size in ((60, 176, -24, 1.15), (86, 258, 30, 0.75), (326, 160, 20, 0.7)):
        with pen.at(x, y, turn, size):
            for mirror in (False, True):
                with pen.at(mirror=mirror):
                    pen.shape("M0-2C8-18 26-20 28-12Q26 2 14 4Q24 14 14 19Q4 18 0 4Z", "#ece0c8",
                              2.2)
                    pen.fill(oval(17, -8, 4) + oval(11, 12, 2.4), "#8a6a58")
                    pen.line("M1-10Q2-20 9-23", 2)
            pen.shape(oval(0, 2, 4, 13), "#8a6a58", 1.8)


def draw(pen: Pen) -> None:
    backdrop(pen)
    body(pen)
    head(pen)
    eyes(pen)
    grin(pen)
    hair(pen)
    moths(pen)
