"""Sly: a fox who knows nothing about any hen, and has a feather in his teeth."""

from kit import INK, WHITE, Pen, oval
from kit.bust import long_johns, sunburst

from .anatomy import neck
from .scenery import horizon

SKY = "#4f7c70"
FUR = "#e07c30"
SHADE = "#b04c28"
CREAM = "#faecd0"
SOCKS = "#44282c"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 12)
    horizon(pen, SKY, "M-4 308L320 306 322 280 318 280 318 240 308 240 354 204 400 240 390 240 "
            "390 280 386 280 388 306 404 306 404 404-4 404ZM346 208"
            "L344 194 336 182 346 186 354 186 356 174 364 176 368 182 362 184 358 198 356 210Z")
    pen.fill("M342 276L342 254Q354 238 366 254L366 276Z", SKY)


def tail(pen: Pen) -> None:
    plume = pen.shape("M104 384C30 370 6 304 30 262L20 258C34 236 54 226 52 200"
                      "C84 214 100 240 96 268L104 262C108 300 110 320 140 340Z", FUR, 3.6, 14,
                      SHADE)
    pen.fill("M0 280L38 262 44 278 58 256 70 274 78 252 100 266 110 190 20 190Z", CREAM, plume)
    pen.line("M50 296Q52 324 72 342M78 288Q78 308 90 324M60 222Q70 234 68 248", 2.4)


def head(pen: Pen) -> None:
    neck(pen, CREAM, "#d4b8a0", 30)
    long_johns(pen, "#6c7c9c")
    for x, turn, mirror in ((140, 0, False), (264, 0, True)):
        with pen.at(x, 148, turn, 1, mirror):
            flap = pen.shape("M6-34C-24-38-60-32-92-20C-72 18-36 36 2 34Z", FUR, 3.6)
            pen.shape("M-4-14Q-36-18-60-8Q-40 14-8 18L-22 8-8 6-22-4Z", CREAM, 1.8)
            pen.fill("M-60-40L-100-22-62 20Q-72-8-60-40Z", SOCKS, flap)
    face = pen.shape("M134 118C126 140 126 164 122 182L102 204 120 206 104 230 128 228 124 248"
                     "C156 252 176 280 214 282C244 282 258 258 280 244"
                     "L276 230 298 224 284 208 296 200 280 182C278 160 276 138 268 118"
                     "C256 100 236 92 218 90L224 76 204 86 192 76 188 90C164 92 144 102 134 118Z",
                     FUR, 3.8, 15, SHADE)
    cheek = pen.fill("M96 206C140 186 170 194 200 212L250 206Q276 186 304 202L304 300 96 300Z",
                     CREAM, face)
    pen.fill("M96 196L134 200Q146 256 214 274L214 300 96 300Z", "#d4b8a0", cheek)
    pen.line("M228 100Q248 104 258 118", 5, "#f8b060")
    pen.line("M196 106L201 122M208 102L211 126", 2.2)


def eyes(pen: Pen) -> None:
    for outline, x in (("M154 160Q182 154 204 176C184 188 162 182 154 160Z", 174),
                       ("M234 174Q250 152 274 154C270 178 252 184 234 174Z", 249)):
        ball = pen.shape(outline, "#f4e060", 2.4)
        pen.fill(oval(x, 169, 4.5, 12), INK, ball)
        pen.fill(oval(x + 4, 168, 2.2), WHITE)
    pen.line("M210 184Q190 156 144 156M230 180Q246 152 282 149", 7.5)
    pen.line("M208 158Q184 142 156 144M230 150Q246 116 272 134", 8, SOCKS, "tail")


def snout(pen: Pen) -> None:
    grin = pen.shape("M160 212C190 238 240 246 286 232C268 270 190 278 160 212Z", WHITE, 3)
    pen.line("M170 230L182 228 188 248 200 238 208 258 220 244 230 261 241 245 251 256 260 242 "
             "270 248", 2.2, INK, "none", grin)
    pen.fill("M196 200Q240 196 294 214Q290 240 250 243Q200 240 166 214Z", CREAM)
    pen.fill("M214 170L226 172Q246 196 290 206L280 222Q230 222 196 204Z", FUR)
    pen.line("M224 172C238 192 262 200 286 205M160 211C196 244 270 256 293 222", 5)
    pen.line("M152 218Q154 206 166 204", 3)
    pen.line("M230 190Q246 203 266 208", 4, "#f8b060")
    pen.shape("M270 208C278 198 302 202 302 212C300 224 290 228 284 227Q272 220 270 208Z", SOCKS,
              2.4)
    pen.line("M283 208L295 210", 3.4, WHITE)
    pen.dots([(246, 228), (256, 232), (238, 233)], 1.5)


def hen_feather(pen: Pen) -> None:
    with pen.at(184, 244, -28):
        pen.shape("M-10 0C-18-16-40-16-52-12L-48-6-58-10Q-70-6-78 4C-64 14-50 16-42 14"
                  "L-38 8-34 14Q-16 12-10 0Z", "#c8482c", 2.4)
        pen.dots([(-26, -5), (-40, -7), (-52, 7), (-62, -1), (-26, 6)], 2.2, WHITE)
        pen.line("M4 0Q-36-2-72 4", 3.4, INK, "tail")


def draw(pen: Pen) -> None:
    backdrop(pen)
    tail(pen)
    head(pen)
    eyes(pen)
    snout(pen)
    hen_feather(pen)
