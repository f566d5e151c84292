"""Nervous: a jug-eared beanpole who sweats in all directions."""

from kit import INK, RUST, WHITE, Pen, oval
from kit.bust import long_johns, sunburst

from .anatomy import ear, eye, neck
from .scenery import droplet, horizon

SKY = "#74925e"
SKIN = "#e9cb9c"
SHADE = "#c49a74"
HAIR = "#54331f"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 22)
    horizon(pen, SKY, "M-4 312L12 312 19 256 14 256 14 222 10 222 40 202 70 222 66 222 66 256 61 "
            "256 68 312 60 312 54 258 26 258 20 312Q208 298 312 308"
            "L312 282 300 282 312 268 312 240 326 240 326 231 338 231Q346 221 354 231"
            "L366 231 366 240 380 240 380 276 404 288 404 404 -4 404ZM22 260"
            "L26 258 62 306 58 310ZM58 260L54 258 18 306 22 310Z")


def body(pen: Pen) -> None:
    neck(pen, SKIN, SHADE, 17)
    long_johns(pen, "#c9705a")
    pen.line("M210 284Q224 293 210 303", 3)


def head(pen: Pen) -> None:
    ear(pen, 128, 182, 1.45, SKIN, "#d9866c", False, -8)
    ear(pen, 274, 178, 1.15, SKIN, "#d9866c", True, 8)
    face = pen.shape("M131 118C124 150 130 185 141 208C148 238 168 256 188 266"
                     "C196 282 224 283 232 266C252 252 263 228 266 202C277 175 278 145 270 118"
                     "C255 62 145 62 131 118Z", SKIN, 3.8, 14, SHADE)
    pen.fill(oval(180, 178, 27, 25), "#cfa088")
    pen.fill(oval(246, 177, 23, 23), "#cfa088", face)


def eyes(pen: Pen) -> None:
    eye(pen, oval(181, 169, 23, 25), (170, 171), 5, ink=2.6)
    eye(pen, oval(245, 169, 19, 22), (236, 171), 4.6, ink=2.6)
    pen.line("M160 195Q178 208 198 195M238 198Q252 201 263 191", 2.4)
    pen.line("M202 176L194 174 190 178M198 184L190 183M263 174L255 175", 1.6, RUST)
    pen.line("M204 123C194 138 172 134 150 148M226 123C236 137 254 134 272 149", 8.5, INK, "tail")
    pen.line("M211 126Q213 136 210 146M219 126Q217 135 220 144", 2)


def mouth(pen: Pen) -> None:
    lips = pen.shape("M172 238C174 226 188 229 200 233C214 238 228 230 238 232"
                     "C248 236 245 250 236 251C226 250 216 249 204 251C190 253 171 256 172 238Z",
                     WHITE, 3)
    pen.line("M166 243Q180 237 196 242Q214 246 228 241L252 241", 2.6, clip=lips)
    pen.line("M184 226L183 256M199 230L199 256M214 232L214 254M229 229L229 254", 1.8, clip=lips)
    pen.line("M168 226Q160 232 162 242M198 266Q210 260 222 265", 2.8)


def nose(pen: Pen) -> None:
    pen.fill("M202 212L246 218Q226 232 204 222Z", SHADE)
    profile = "M214 166C218 186 240 196 254 208C262 219 244 224 222 218"
    snout = pen.fill(profile + "L204 214 208 184Z", SKIN)
    pen.fill(oval(246, 213, 20, 14), "#dd8066", snout)
    pen.line(profile + "M208 203C198 209 202 220 214 218", 4.2)
    pen.line("M234 201Q243 204 248 211", 3.4, WHITE)


def hair(pen: Pen) -> None:
    pen.shape("M134 166L124 146 106 148 120 134 104 126 126 118C126 88 146 70 172 66"
              "L168 58 194 64 208 56 212 65C248 64 272 88 274 118L294 126 280 132 290 146 275 143"
              "C268 120 250 108 232 104L236 114C222 110 210 102 204 92C194 106 180 112 164 114"
              "L168 106C146 116 140 138 134 166Z", HAIR, 3)
    pen.line("M192 76Q158 80 142 108M216 76Q246 80 260 104", 5, "#8a5a34")
    pen.line("M204 94L201 68", 2.6)


def sweat(pen: Pen) -> None:
    for x, y, turn, size in ((146, 160, 4, 0.85), (72, 160, 110, 1.1), (92, 228, 55, 0.9),
                             (322, 152, -118, 1)):
        droplet(pen, x, y, turn, size)
    pen.line("M126 232Q131 250 144 262M114 240Q118 256 130 266M278 226Q275 242 266 252", 2.8)


def draw(pen: Pen) -> None:
    backdrop(pen)
    body(pen)
    head(pen)
    eyes(pen)
    mouth(pen)
    nose(pen)
    hair(pen)
    sweat(pen)
