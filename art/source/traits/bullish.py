"""Bullish: he is seeing red, and all on account of one ladybird on his nose."""

from kit import INK, WHITE, Pen, oval
from kit.bust import long_johns, sunburst

from .anatomy import eye, neck
from .scenery import horizon

SKY = "#c8483c"
HIDE = "#6c4838"
SHADE = "#482c2c"
MUZZLE = "#dca48c"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 17)
    horizon(pen, SKY, "M-4 320L8 320 8 250 18 250 18 320 316 316 316 236 306 226 404 216 404 228 "
            "328 236 328 316 404 316 404 404-4 404ZM-4 262L100 268 100 276-4 270ZM-4 288"
            "L100 292 100 300-4 296Z")


def horns(pen: Pen) -> None:
    for x, mirror in ((136, False), (266, True)):
        with pen.at(x, 150, mirror=mirror):
            pen.shape("M0 22C-20 14-40 22-52 40C-30 56-8 50 4 40Z", HIDE, 3.2)
            pen.fill("M-8 32Q-26 26-40 39Q-22 46-8 38Z", "#c4847c")
            horn = pen.shape("M4-18C-40-4-92 2-116-46C-124 10-60 32 4 16Z", "#f4e4bc", 3.6, 6,
                             "#c8ac84")
            pen.fill("M-130-50L-92-30Q-100-16-116-6Z", SHADE, horn)
            pen.line("M-16-14Q-22 4-14 22M-30-10Q-36 6-30 22M-44-8Q-48 0-46 8", 2.2, clip=horn)


def head(pen: Pen) -> None:
    neck(pen, HIDE, SHADE, 44)
    long_johns(pen, "#d8c8a0")
    face = pen.shape("M132 118C120 150 118 190 122 222C126 258 150 282 190 290L260 280"
                     "C284 250 286 210 282 184C280 156 278 136 270 118C254 64 148 64 132 118Z",
                     HIDE, 3.8, 18, SHADE)
    pen.feather(face, 196, 268, 20)
    pen.line("M262 192Q274 198 276 212", 5, "#a07858")
    eye(pen, "M158 158L202 176C190 192 156 188 158 158Z", (190, 177), 6.5, "#d83828", 2.6,
        "#fbe8b8")
    eye(pen, "M236 176L272 156C276 186 246 192 236 176Z", (246, 177), 6, "#d83828", 2.6, "#fbe8b8")
    pen.line("M212 180Q186 158 146 148M226 180Q248 158 282 146", 14)
    pen.line("M158 142Q186 148 204 162M236 160Q252 146 272 140", 4, "#a07858")
    pen.line("M202 192Q220 182 240 191M216 148L218 170", 2.6)
    pen.shape("M146 108Q134 88 156 82Q158 62 180 68Q194 52 212 64Q234 56 242 74Q264 76 258 100"
              "Q264 118 244 120Q240 138 220 130Q204 144 192 126Q170 134 166 116Q150 122 146 108Z",
              "#38242a", 2.6)
    pen.line("M168 98Q170 82 186 86M198 80Q212 70 222 84M230 92Q246 92 242 108M194 114"
             "Q196 98 212 102Q222 110 214 118", 3.6, "#84604c")


def muzzle(pen: Pen) -> None:
    pen.shape("M170 256C168 304 272 306 276 254Z", "#c48c78", 3.4, 8)
    teeth = pen.shape("M176 256L270 254 268 278Q224 266 180 282Z", WHITE, 2.4)
    pen.line("M192 258L193 280M208 258L208 278M240 258L240 276M255 258L254 278", 2, clip=teeth)
    pen.shape("M162 238C160 206 194 200 224 200C256 199 286 206 284 236C284 256 274 266 262 260"
              "Q224 250 186 264C172 268 162 256 162 238Z", MUZZLE, 3.4, 9)
    pen.fill("M182 222C188 210 208 218 210 234C198 242 180 236 182 222ZM268 220"
             "C262 208 242 218 240 233C252 240 270 234 268 220Z", INK)
    pen.line("M175 226C176 204 200 206 210 218M274 222C272 204 252 206 242 216", 2.8)
    pen.line("M214 207Q226 204 238 207", 4.5, WHITE)
    pen.shape(pen.stroke("M206 234C184 282 266 282 244 233", 8), "#f0bc40", 2.4, 3)
    pen.line("M238 262Q246 254 247 244", 2.6, WHITE)


def snort(pen: Pen) -> None:
    pen.shape("M188 230C160 232 140 238 122 236C112 220 88 226 88 242C66 240 62 268 80 272"
              "C80 294 110 296 116 280C134 286 146 270 140 260Q160 240 188 230Z", WHITE, 2.4, 6,
              "#dcc8c0")
    pen.line("M98 252Q108 242 118 252M94 270Q102 280 112 270", 2.2)


def ladybird(pen: Pen) -> None:
    with pen.at(222, 198, 0, 0.95):
        pen.line("M-8 0L-11 7M1 0L1 7M9 0L12 6M19-8Q22-18 28-17M17-8Q16-20 20-22", 2.2, INK, "none")
        pen.shape(oval(16, -4, 6), INK, 1)
        pen.shape("M-15 1C-16-24 14-24 14 1Z", "#f04030", 2.4)
        pen.dots([(-7, -5), (0, -12), (6, -4)], 2.6)
        pen.dots([(18, -5)], 1.8, WHITE)


def draw(pen: Pen) -> None:
    backdrop(pen)
    horns(pen)
    head(pen)
    muzzle(pen)
    snort(pen)
    ladybird(pen)
