"""Prickly: a scowling saguaro whose balloon has every reason to sweat."""

from kit import INK, WHITE, Pen, oval
from kit.bust import long_johns, sunburst

from .anatomy import eye, neck
from .scenery import droplet, horizon

SKY = "#e89860"
SKIN = "#6fa050"
SHADE = "#447044"
LIGHT = "#a8cc70"


def spines(pen: Pen, spots: list[tuple[int, int, int]]) -> None:
    """Tufts of three needles, each given as x, y and turn."""
    for x, y, turn in spots:
        with pen.at(x, y, turn):
            pen.shape("M-2 0L-11-13 0-3ZM-1.6 0L0-19 1.6 0ZM2 0L11-13 0-3Z", "#fbeab4", 1.2)
            pen.dots([(0, 0)], 2.6)


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 15)
    horizon(pen, SKY, "M-4 300L30 290 120 306 300 304 318 282 324 226 316 214 340 204 362 214 354 "
            "228 358 270 376 276 380 250 404 248 404 404-4 404Z")


def arm(pen: Pen) -> None:
    limb = pen.shape("M140 274C84 282 62 258 62 222C60 194 98 194 98 220C98 240 110 242 140 238Z",
                     SKIN, 3.6, 9, SHADE)
    pen.line("M80 204C76 250 90 262 134 257", 2.6, clip=limb)
    spines(pen, [(62, 236, -95), (82, 270, -140), (98, 220, 70), (68, 207, -45)])


def head(pen: Pen) -> None:
    neck(pen, SKIN, SHADE, 40)
    long_johns(pen, "#d8bc88")
    face = pen.shape("M130 130C126 40 276 40 272 130C282 170 284 216 274 250"
                     "C266 284 238 294 206 294C168 294 138 282 130 250C120 216 122 170 130 130Z",
                     SKIN, 3.8, 18, SHADE)
    pen.line("M200 62C144 90 144 230 164 292M204 62Q180 90 178 136M208 62Q218 90 217 140M212 62"
             "Q250 84 254 132M178 198Q176 250 190 294M218 264L216 296M260 196Q262 250 244 292", 4.5,
             SHADE, clip=face)
    pen.line("M198 80Q194 100 195 126M228 80Q238 100 238 124M270 194Q274 224 266 252M234 266"
             "L230 286", 5, LIGHT)
    spines(pen, [(126, 152, -85), (123, 190, -90), (125, 226, -100), (140, 270, -130),
                 (277, 150, 80), (280, 192, 90), (277, 234, 100), (260, 276, 140), (154, 212, -70),
                 (192, 276, -170), (236, 278, 165), (166, 108, -20), (218, 104, 5), (250, 108, 25)])


def scowl(pen: Pen) -> None:
    eye(pen, "M158 156L204 172C196 196 156 190 158 156Z", (175, 173), 8, "#c87820", 2.6, "#fbf0b8")
    eye(pen, "M232 172L270 154C274 188 238 194 232 172Z", (245, 174), 7.5, "#c87820", 2.6,
        "#fbf0b8")
    pen.shape("M212 172L148 154 134 142 152 145 146 130 164 144 164 128 178 147 182 132 192 152 "
              "198 140ZM224 172L280 152 292 138 276 143 280 128 264 143 262 128 252 148 246 134 "
              "240 154 234 142Z", "#f0dc98", 2.4)
    pen.line("M162 194Q180 202 198 193M240 194Q254 199 266 190", 2.4)
    pen.shape("M216 182C230 178 246 200 240 214C232 226 206 222 205 208Q205 192 216 182Z",
              "#cc4468", 2.8, 6)
    pen.dots([(218, 198), (230, 206), (220, 212)], 1.6, "#fbeab4")
    gape = pen.shape("M178 256C180 228 212 236 232 232C252 226 260 240 256 254"
                     "C230 248 204 254 178 256Z", WHITE, 3)
    pen.line("M178 248L190 240 198 252 208 239 217 250 227 237 236 248 245 235 256 246", 2.4, INK,
             "none", gape)
    pen.line("M170 250Q168 260 176 264", 2.6)


def blossom(pen: Pen) -> None:
    for turn in range(0, 360, 60):
        with pen.at(128, 136, turn):
            pen.shape("M0 0Q-14-12 0-25Q14-12 0 0Z", "#f47ca0", 2)
    pen.shape(oval(128, 136, 7), "#fad23c", 2)


def balloon(pen: Pen) -> None:
    pen.line("M54 196C30 214 52 236 34 250Q30 270 70 262", 2, INK, "none")
    pen.shape("M54 188L46 200 62 199Z", "#dc3c34", 2)
    pen.shape("M54 190C18 178 14 126 52 124C92 124 90 174 54 190Z", "#e4483c", 3, 7)
    pen.line("M62 131Q72 134 76 143", 4, WHITE)
    eye(pen, oval(47, 153, 8, 10), (50, 157), 3, ink=1.8)
    eye(pen, oval(66, 153, 7, 9), (68, 157), 3, ink=1.8)
    pen.line("M44 174L50 170 55 174 60 170 66 173", 2.2, INK, "none")
    droplet(pen, 96, 152, -110, 0.55)


def draw(pen: Pen) -> None:
    backdrop(pen)
    arm(pen)
    head(pen)
    scowl(pen)
    blossom(pen)
    balloon(pen)
