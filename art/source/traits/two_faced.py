"""Two-faced: a choirboy on one side and a stage villain on the other, stitched down the middle."""

from kit import INK, PAPER, WHITE, Pen, oval
from kit.bust import long_johns

from .anatomy import MOUTH, ear, eye, neck
from .scenery import glow, night, sparkle

SKIN = "#f4c8a4"
SHADE = "#d8987c"
VILE = "#94a474"
VILE_SHADE = "#5c6c58"
FAIR = "#f0c450"
SLICK = "#241c2c"


def backdrop(pen: Pen) -> None:
    night(pen, "#34305c", "#c88c78")
    glow(pen, 110, 200, 170, "#fde4a4", 0.85)
    pen.fill("M-4 310L10 308 10 262 22 246 30 212 38 246 50 262 50 306 204 310 204 404-4 404Z",
             "#584468")
    pen.fill("M214-4L196 40 216 70 204 404 404 404 404-4Z", pen.gradient([(0, "#180c18", 1),
                                                                          (0.8, "#9c1c28", 1)]))
    pen.line("M214-4L196 40 216 70", 5, "#fde4a4", "none")
    pen.fill("M372 40L336 116 354 114 322 190 380 100 360 102 392 40Z", "#f8b070")
    pen.fill("M204 330L300 326 316 270 326 304 346 236 360 290 380 250 404 300 404 404 204 404Z",
             "#200c18")


def head(pen: Pen) -> None:
    left = pen.area("M0 0L204 0 204 70Q222 170 217 290L204 310 204 410 0 410Z")
    throat = neck(pen, SKIN, SHADE, 28)
    pen.fill(throat.difference(left), VILE_SHADE)
    suit = long_johns(pen, "#ece0cc")
    pen.fill(suit.difference(left), SLICK, opacity=0.8)
    pen.shape("M270 164L310 140Q304 186 272 206Z", VILE, 3.2)
    pen.line("M280 176L298 158 282 192", 2.6)
    ear(pen, 129, 184, 1, SKIN, SHADE)
    face = pen.shape("M134 118C126 146 130 170 128 188C116 236 160 284 214 286"
                     "L234 300 246 274 270 246 274 218 287 196 275 176C278 156 276 136 268 118"
                     "C252 66 150 66 134 118Z", SKIN, 3.8, 14, SHADE)
    dark = pen.fill(face.difference(left), VILE)
    pen.fill("M222 150L280 134 278 184Q248 196 226 182ZM284 200L258 206 272 226ZM216 270"
             "L244 264 234 302 214 288Z", VILE_SHADE, dark)
    pen.fill(oval(160, 210, 19, 14), "#f4907c")


def sweet_half(pen: Pen) -> None:
    eye(pen, "M158 176C156 142 202 140 202 176Q180 188 158 176Z", (181, 163), 13, "#5890d0", 2.4)
    sparkle(pen, 185, 160, 8)
    pen.line("M163 159L151 152M169 152L161 142M159 167L147 164", 3.2, INK, "tail")
    pen.line("M202 131Q178 122 156 138", 6, "#b08028", "tail")
    pen.line("M212 192C198 194 198 212 216 212M174 230Q190 252 218 248M168 234Q170 225 180 224"
             "M202 260Q210 263 217 262", 4)


def sour_half(pen: Pen) -> None:
    ball = pen.shape("M229 176L272 154C272 180 246 190 229 176Z", "#f8e048", 2.4)
    pen.fill(oval(250, 172, 3.6, 11), "#901c20", ball)
    pen.line("M222 176Q246 158 280 148", 7)
    pen.line("M222 162L258 128 282 138", 10, SLICK, "both")
    pen.shape("M218 176L250 212 218 214Z", VILE, 0.1)
    pen.line("M222 178L250 212 218 214", 4)
    leer = pen.shape("M218 236Q248 236 272 212C268 246 244 264 218 260Z", MOUTH, 2.6)
    pen.fill("M216 230L274 200 268 234 260 226 256 246 246 234 240 254 232 238 225 254 216 240Z",
             WHITE, leer)
    pen.line("M219 222C244 216 262 228 284 220C300 212 294 196 284 204", 7, SLICK, "tail")


def seam(pen: Pen) -> None:
    pen.shape("M210 108Q200 124 184 114Q168 130 154 120Q152 142 138 144L134 166Q114 158 122 140"
              "Q112 124 128 112Q124 86 148 82Q152 60 178 66Q192 54 206 64Z", FAIR, 3, 7, "#c89030")
    pen.line("M180 98Q180 82 196 86M148 108Q146 94 162 94M132 136Q130 124 142 124", 2.6)
    pen.shape("M206 64C250 60 278 88 276 118L278 158Q268 118 250 106Q228 112 214 134L210 108Z",
              SLICK, 2.4)
    pen.line("M222 78Q250 80 262 104", 4.5, "#80709c")
    pen.line("M213 126Q221 200 217 288", 3, INK, "none")
    pen.line("M208 146L222 144M210 160L223 159M211 176L224 176M211 270L224 271M210 280L223 282",
             2.6)


def halo(pen: Pen) -> None:
    glow(pen, 72, 158, 50, WHITE, 0.6)
    with pen.at(72, 158, -22):
        pen.shape(pen.area(oval(0, 0, 32, 14)).difference(pen.area(oval(0, -1, 23, 7))), "#fad848",
                  2.2)
    pen.line("M92 158L106 178 104 200 126 206", 3, INK, "none")
    pen.shape("M88 154L98 150 102 164 93 168Z", PAPER, 1.6)


def draw(pen: Pen) -> None:
    backdrop(pen)
    head(pen)
    sweet_half(pen)
    sour_half(pen)
    seam(pen)
    halo(pen)
