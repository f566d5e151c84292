"""Sheepish: a sheep with a guilty smile, who has eaten most of her own wanted poster."""

from kit import INK, RUST, WHITE, Pen, box, oval, star
from kit.bust import sunburst

from .anatomy import eye, shaded, torso
from .scenery import billow, droplet, landscape

SKY, SKIN, WOOL, WOOL_SHADE = "#7fb0d2", "#d9b49c", "#fbf2dc", "#cfc0b8"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 13)
    landscape(pen, "#8cb884", "M-4 290Q60 270 160 316Q320 270 404 296L404 340-4 340Z"
              + star(362, 216, 30, 9, 10), "M346 300L362 216 378 300M352 268L376 292"
              "M372 268L348 292M362 216L400 212", 3.5)


def fleece(pen: Pen) -> None:
    pen.shape(billow(pen, (136, 140, 22), (130, 180, 22), (130, 214, 22), (144, 246, 23),
                     (170, 274, 23), (204, 288, 24), (240, 278, 22), (266, 250, 21),
                     (278, 216, 19), (278, 180, 18), (270, 140, 20), (204, 200, 80)),
              WOOL, 3.2, 11, WOOL_SHADE)
    pen.line("M128 206Q118 220 134 224M146 238Q134 252 152 256M168 268Q162 284 180 284"
             "M282 212Q290 224 276 228M266 246Q274 258 258 262", 2.4)
    for x, mirror, scale in ((148, False, 1), (262, True, 0.85)):
        with pen.at(x, 148, 0, scale, mirror):
            pen.shape("M2-10C-30-22-62 0-72 34C-40 38-8 26 2 8Z", SKIN, 3, 5, shaded(SKIN))
            pen.fill("M-8 2C-30-4-50 10-59 27C-38 26-18 18-8 2Z", "#e8908c")
            pen.line("M-6 2C-30-5-50 9-60 28", 2.8)


def face(pen: Pen) -> None:
    skull = pen.shape("M150 110C138 150 144 190 164 218C170 256 192 280 222 280"
                      "C252 278 266 252 266 218C278 186 274 146 262 110Z", SKIN, 3.4, 12,
                      shaded(SKIN))
    pen.fill(oval(172, 202, 20, 12) + oval(262, 200, 14, 11), "#ee8080", skull)
    pen.hatch((164, 197), (184, 197), 4, (-4, 11), 1.8, "#b03c44")
    for x, radius in ((182, 19), (247, 16)):
        eye(pen, oval(x, 170, radius, 19), (x + 6, 165), 9.5, "#b88434")
    pen.line("M160 172Q164 150 190 150M238 152Q262 148 266 172M163 164L153 160M264 162L274 157", 4)
    pen.line("M204 128Q190 144 162 144M228 128Q242 142 266 142", 6, INK, "tail")
    pen.shape("M208 208Q226 200 244 207Q240 220 227 225Q212 220 208 208Z", "#c8686c", 2.4)
    pen.line("M227 224L227 242M214 208Q226 204 236 207", 2.6)
    pen.shape(billow(pen, (146, 110, 20), (160, 86, 21), (188, 76, 22), (220, 76, 22),
                     (246, 90, 20), (258, 110, 17), (178, 108, 18), (206, 112, 19),
                     (234, 108, 17)), WOOL, 3, 8, WOOL_SHADE)
    pen.line("M170 84Q158 98 176 102M208 72Q192 84 208 92M238 88Q228 102 244 104"
             "M206 106Q198 118 212 120", 2.4)
    droplet(pen, 304, 206, -20, 0.7)


def poster(pen: Pen) -> None:
    pen.shape(box(52, 196, 14, 142), "#8a5c38", 2.6, 5)
    with pen.at(58, 244, -7):
        pen.shape("M-36-46L36-46 36-10Q22-12 24 2Q8 0 12 16Q-4 16 2 32Q-10 34-8 44L-36 44Z",
                  "#eed49a", 2.4, 5, "#d4b070")
        pen.line("M-27-34L27-34", 7, RUST, "none")
        pen.shape(billow(pen, (-14, -12, 8), (-4, -17, 8), (6, -12, 8), (-15, 2, 8)), WHITE, 1.5)
        pen.shape("M-12-10L4-10Q6 12-4 13Q-14 10-12-10ZM-12-8L-28 0-14 0Z", SKIN, 1.5)
        pen.dots([(-8, -3), (0, -3), (0, -42)], 1.8)
        pen.line("M-28 26L-8 26M-28 34L-14 34", 3, INK, "none")
    pen.shape("M186 236Q206 246 227 241Q244 244 256 232C252 266 200 272 186 236Z", WHITE, 2.6)
    pen.line("M212 243L213 260M227 242L227 261M241 241L240 257M180 240Q182 230 191 230", 2)
    pen.shape("M204 250L190 276 180 270 174 276 152 258 162 254 162 246 188 240Z", "#eed49a", 2)
    pen.line("M168 254L184 264M178 249L190 256", 2.6, RUST, "none")


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, WOOL, "#c9705a", 38, WOOL_SHADE)
    fleece(pen)
    face(pen)
    poster(pen)
