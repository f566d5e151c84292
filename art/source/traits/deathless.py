"""Deathless: a skull with an arrow through it, which a vulture has given up waiting on."""

from kit import RUST, WHITE, Pen, box, oval
from kit.bust import long_johns

from .anatomy import eye, lid
from .scenery import glow, night

BONE = "#f0e4c4"
SHADE = "#b8a08c"
HOLLOW = "#24101c"


def backdrop(pen: Pen) -> None:
    night(pen, "#1c0c1c", "#701c2c")
    glow(pen, 205, 190, 220, "#f04830", 0.7)
    pen.fill(oval(205, 186, 146), "#d04c34")
    pen.fill(oval(316, 196, 16, 22) + oval(100, 120, 14, 18) + oval(296, 104, 10), "#b43830")
    pen.fill("M-4 310Q60 296 120 316L330 304 336 262 320 260 321 250 337 252 340 232 350 234 348 "
             "254 364 256 363 266 347 264 344 302 370 300 372 280Q386 262 400 280L404 404-4 404Z",
             "#280c1c")


def arrow(pen: Pen) -> None:
    pen.shape(pen.stroke("M60 164L330 146", 7), "#b07c48", 2.4)
    pen.shape("M322 146L316 130 358 144 318 162Z", "#a8b0c0", 2.6, 4)
    pen.shape("M62 164L14 168 4 150 46 148ZM62 164L14 168 8 186 48 180Z", WHITE, 2.2)
    pen.line("M20 151L30 166 24 183M34 150L44 165 38 181", 3.4, RUST, "none")


def skull(pen: Pen) -> None:
    long_johns(pen, "#5c5064")
    pen.shape(oval(202, 318, 38, 11), HOLLOW, 2)
    for y in (310, 296, 282):
        pen.shape(f"M184 {y}L222 {y}Q232 {y + 6} 220 {y + 12}L186 {y + 12}Q174 {y + 6} 184 {y}Z",
                  BONE, 2.4, 5, SHADE)
    pen.shape("M152 206L268 206 260 262 168 262Z", HOLLOW, 2)
    pen.shape("M146 206L160 210Q164 250 182 258L252 258Q264 240 264 210L274 206Q278 246 264 270"
              "Q252 296 220 295Q186 296 170 276Q146 262 146 206Z", BONE, 3.6, 9, SHADE)
    for x, y in ((184, 252), (198, 255), (226, 256), (240, 252)):
        pen.shape(box(x, y, 12, 15, 4), WHITE, 1.8)
    for x, y in ((176, 226), (190, 230), (204, 232), (218, 232), (232, 230), (246, 226)):
        pen.shape(box(x, y, 13, 18, 4), "#f4c038" if x == 232 else WHITE, 1.9)
    dome = pen.shape("M130 118C120 146 126 168 134 182C122 196 130 216 152 216Q170 214 172 230"
                     "Q218 244 260 229Q260 214 272 212C290 206 286 190 277 180"
                     "C282 160 280 138 272 118C256 50 146 50 130 118Z", BONE, 3.8, 15, SHADE)
    pen.feather(dome, 122, 176, 16)
    pen.line("M196 68L202 88 190 100 198 116M202 88L216 94M224 294L220 282 226 276M150 204"
             "Q164 202 176 212M272 200Q260 202 254 212", 2.8)
    pen.line("M230 80Q254 88 262 112", 6, WHITE)
    pen.fill("M152 158C156 142 184 146 206 164C208 190 190 200 172 196C154 192 148 174 152 158Z"
             "M229 160C236 134 268 132 271 160C274 184 262 196 248 194C232 192 226 176 229 160Z"
             "M218 188C226 196 234 210 228 218L219 213 208 218C202 210 210 196 218 188Z", HOLLOW)
    pen.line("M148 144Q180 132 210 156M228 144Q248 116 274 140", 3.4)
    for x, y in ((182, 174), (250, 168)):
        glow(pen, x, y, 22, "#ff7020", 0.9)
        pen.dots([(x, y)], 6, "#ffe070")


def vulture(pen: Pen) -> None:
    pen.shape(pen.stroke("M64 306L62 404", 12), "#5c4030", 2)
    pen.shape("M60 244C28 232 18 280 30 318L42 304 48 316 58 304C90 310 104 280 90 254Z", "#44384c",
              2.8, 7)
    pen.line("M64 262Q72 284 54 298M46 262Q50 280 40 294", 2.6, "#847494")
    pen.shape("M50 246Q50 232 62 236Q74 228 82 238Q98 238 92 254Q88 264 76 260Q60 264 50 246Z",
              WHITE, 2.2)
    pen.shape(pen.stroke("M72 246C58 220 68 204 88 212", 11).union(pen.area(oval(90, 216, 13, 12))),
              "#e49c94", 2.4, 3)
    pen.shape("M99 209Q122 212 116 238Q110 226 96 225Z", "#f0c860", 2.2)
    ball = eye(pen, oval(90, 214, 7), (92, 217), 3, ink=1.6)
    lid(pen, ball, "M80 214L100 213", "#a86c74", 3)


def draw(pen: Pen) -> None:
    backdrop(pen)
    arrow(pen)
    skull(pen)
    vulture(pen)
