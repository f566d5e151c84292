"""Cocky: a rooster who takes the credit for the sunrise, and wears a medal for it."""

from kit import INK, WHITE, Pen, lighter, oval, star
from kit.bust import long_johns, sunburst

from .anatomy import eye, lid
from .scenery import glow, horizon, sparkle

SKY = "#70a8d0"
PLUME = "#f8ecd0"
SHADE = "#d0b498"
COMB = "#dc3830"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 20)
    glow(pen, 350, 280, 130, "#fde48c", 0.95)
    pen.fill(oval(350, 290, 44), "#fad040")
    horizon(pen, SKY, "M-4 306Q200 290 404 304L404 404-4 404Z")


def tail(pen: Pen) -> None:
    for arc, colour in (("M110 380C90 290 30 270 8 336", "#28503c"),
                        ("M120 370C110 250 40 210 12 284", "#40784c"),
                        ("M130 360C130 220 70 150 26 224", "#384070")):
        pen.shape(pen.stroke(arc, 32, "both"), colour, 3, 5)
        pen.line(arc, 2.6, lighter(colour))


def head(pen: Pen) -> None:
    long_johns(pen, "#587850")
    ruff = pen.shape("M140 200C132 250 142 290 140 330L160 316 164 346 184 326 200 352 216 326 "
                     "238 346 242 316 262 328C256 290 268 250 264 200Z", "#e89c38", 3.4, 13)
    pen.line("M166 280L168 314M188 288L190 322M214 294L212 322M242 284L238 314", 2.4, clip=ruff)
    face = pen.shape("M134 118C124 146 124 180 122 204L110 228 128 222 122 256 144 242 148 276 "
                     "168 256 180 286 198 264 216 288 250 262 270 264 270 240 284 242"
                     "C276 210 282 160 268 118C252 76 150 76 134 118Z", PLUME, 3.8, 16, SHADE)
    pen.line("M146 204Q146 220 154 230M166 226Q168 240 176 248", 2.4, clip=face)


def comb(pen: Pen) -> None:
    pen.shape("M160 110C130 104 128 76 152 78C146 54 176 48 184 70C188 46 220 46 220 70"
              "C234 50 260 62 248 84C274 82 276 110 252 114C246 130 232 146 220 154"
              "C208 140 206 122 196 114Q178 108 160 110Z", COMB, 3.2, 8)
    pen.line("M196 64Q204 56 211 66M232 70Q240 66 243 74M232 112L224 134", 4, "#f89078")
    pen.line("M152 78L168 94M184 70L192 92M220 70L216 92M248 84L234 98", 2.4)


def eyes(pen: Pen) -> None:
    pen.fill("M150 168C150 136 200 138 214 176L226 176C234 134 276 134 275 170Q272 200 240 204"
             "L196 208Q152 204 150 168Z", "#ec6850")
    ball = eye(pen, oval(181, 171, 21, 17), (185, 174), 9, "#e8a020", 2.6)
    lid(pen, ball, "M154 166Q182 164 207 170", "#b82c2c")
    ball = eye(pen, oval(250, 167, 16, 19), (251, 169), 8.5, "#e8a020", 2.6)
    lid(pen, ball, "M230 163Q250 154 271 160", "#b82c2c", 5)
    pen.line("M208 156Q182 140 148 146M232 142Q250 112 280 132", 9, INK, "tail")


def beak(pen: Pen) -> None:
    pen.shape("M212 244C186 280 204 308 220 302Q232 298 234 280C244 304 272 292 252 244Z", COMB, 3,
              7)
    pen.line("M232 256L234 284", 2.4)
    pen.line("M250 264Q256 274 253 283M222 272Q225 284 220 293", 3.4, "#f89078")
    pen.shape("M186 214C204 258 250 262 280 238L240 216Z", "#e09c28", 3, 5)
    grin = pen.shape("M188 212C210 246 250 246 276 232L240 210Z", WHITE, 2)
    pen.line("M206 216L204 234M221 220L220 242M237 222L237 244M253 222L254 242", 1.8, clip=grin)
    pen.shape("M182 206Q204 206 218 184C252 176 294 200 302 238C268 220 216 232 182 206Z",
              "#fac838", 3.2, 5, "#e09c28")
    pen.line("M175 213Q176 202 186 198M232 197L243 200", 3.6)
    pen.line("M250 194Q274 202 286 218", 4, WHITE)
    sparkle(pen, 214, 233, 10)


def medal(pen: Pen) -> None:
    with pen.at(160, 240, 8):
        pen.shape("M-11-14L11-14 11 4 0 12-11 4Z", "#3864a8", 2.2)
        pen.line("M0-14L0 11", 6, WHITE, "none")
        pen.shape(star(0, 27, 20, 13, 10), "#f4c038", 2.2)
        pen.shape(oval(0, 27, 8), "#fde48c", 1.4)


def draw(pen: Pen) -> None:
    backdrop(pen)
    tail(pen)
    head(pen)
    comb(pen)
    eyes(pen)
    beak(pen)
    medal(pen)
