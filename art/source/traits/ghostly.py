"""Ghostly: a wailing lady whose head has come adrift, haunted by a smaller ghost of her own."""

from kit import WHITE, Pen, box, oval
from kit.bust import long_johns

from .scenery import glow, night

PALE = "#d4e4f4"
SHADE = "#94a4d4"
HAIR = "#a8b4e8"
HOLLOW = "#1c1838"


def backdrop(pen: Pen) -> None:
    night(pen, "#10122c", "#38407c")
    glow(pen, 205, 200, 200, "#a8c0f8", 0.75)
    pen.fill("M-4 306L14 302 12 268Q28 246 44 266L46 300Q200 320 310 296"
             "L312 232 304 232 330 200 336 150 344 200 364 222 384 200 404 226 404 404-4 404Z",
             "#181a3c")
    pen.fill(box(330, 236, 9, 16) + box(378, 236, 9, 16), "#f4dc88")
    pen.line("M-40 326Q40 306 140 330M270 322Q340 300 440 322M-40 364Q30 350 100 368M300 362"
             "Q360 348 440 366", 18, PALE, opacity=0.3)


def tresses(pen: Pen) -> None:
    hair = pen.area("M130 116C102 136 112 170 98 196C84 226 112 240 96 268Q86 284 68 284"
                    "C96 304 126 284 130 264C138 284 130 296 122 306C156 300 166 270 164 250"
                    "L250 250C250 276 262 294 288 296Q274 280 282 262C292 274 310 270 318 258"
                    "C292 254 312 220 302 192C292 166 298 136 272 116C272 42 130 42 130 116Z")
    pen.fill(hair.buffer(7), PALE, opacity=0.25)
    pen.fill(hair.buffer(2.6).difference(hair), HOLLOW)
    pen.fill(hair, pen.gradient([(0, "#e4e8fc", 1), (0.5, HAIR, 0.95), (1, HAIR, 0.35)]))
    pen.line("M122 150C120 190 100 210 112 240Q116 262 102 276M284 160C286 196 302 216 292 246"
             "M134 220Q150 260 142 286", 2.8, "#5c64a8")


def head(pen: Pen) -> None:
    long_johns(pen, "#9ca8d8")
    pen.shape(oval(202, 316, 36, 9), HOLLOW, 2)
    pen.shape("M176 266C176 292 214 286 208 302Q204 312 192 314C226 318 238 296 236 266Z", PALE, 2,
              7, SHADE)
    face = pen.shape("M135 118C126 150 126 180 136 206C146 230 166 246 184 268"
                     "C200 288 228 290 242 268C254 246 272 228 277 200C280 170 277 142 268 118"
                     "C250 72 152 72 135 118Z", PALE, 3.2, 15, SHADE)
    pen.fill("M150 208Q172 212 182 240Q162 230 150 208ZM270 206Q254 214 250 240Q266 226 270 206Z",
             SHADE, face)
    pen.fill(oval(180, 174, 28, 27) + oval(250, 173, 23, 26), SHADE, face)
    pen.fill("M156 180C156 158 180 150 198 152C210 176 198 196 180 196Q160 196 156 180ZM234 152"
             "C252 150 270 160 270 180Q266 196 250 195C232 192 226 172 234 152Z", HOLLOW)
    pen.line("M166 190Q170 206 167 222M178 192L179 210M258 190Q256 202 259 214M160 172L146 168"
             "M163 164L151 156M266 168L278 162", 4.4, HOLLOW, "tail")
    for x in (184, 249):
        glow(pen, x, 174, 16, "#b8d8ff", 0.9)
        pen.dots([(x, 174)], 5, WHITE)
    pen.line("M204 130Q186 144 156 148M229 130Q246 144 272 148", 5, HOLLOW, "tail")
    pen.line("M220 190Q232 204 226 210L216 211", 3, HOLLOW)
    pen.shape("M202 236Q210 222 217 228Q226 222 233 236C238 276 198 278 202 236Z", "#6c64a8", 1.8)
    pen.fill("M208 239Q217 230 227 239C231 268 205 268 208 239Z", HOLLOW)
    pen.shape("M130 196C114 150 122 106 142 86C172 56 236 56 262 88C280 110 286 150 278 186"
              "C272 140 240 126 214 96C190 128 142 130 130 196Z", "#dce0f8", 2.6, 7, HAIR)
    pen.line("M214 96L208 68M202 92Q150 112 134 152M194 78Q152 88 136 118M224 90Q260 114 272 146",
             2.4, "#5c64a8")


def little_ghost(pen: Pen) -> None:
    glow(pen, 58, 196, 54, PALE, 0.5)
    pen.shape("M36 190C30 148 84 146 82 184L96 174Q102 190 82 202C80 222 66 238 40 240"
              "Q50 232 46 224L34 228 36 214 24 214 34 202Q16 196 20 182Z", WHITE, 2.4, 6, "#c4cce8")
    pen.fill(oval(54, 178, 4, 6.5) + oval(70, 177, 3.6, 6) + oval(63, 196, 5.5, 8), HOLLOW)


def draw(pen: Pen) -> None:
    backdrop(pen)
    tresses(pen)
    head(pen)
    little_ghost(pen)
