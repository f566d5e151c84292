"""Weepy: a great stubbled bruiser who cries so steadily that he keeps a daisy watered."""

from kit import DUSK, RUST, WHITE, Pen, oval
from kit.bust import sunburst

from .anatomy import MOUTH, ear, head, nose, shaded, torso
from .scenery import droplet, landscape

SKY, SKIN, HAIR, TEARS = "#62799f", "#d9a070", "#3a2822", "#b4dcf6"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 10)
    for y in (20, 76, 132, 188):
        pen.hatch((10 + y % 30, y), (410, y + 14), 11, (-10, 32), 2, TEARS, 0.45)
    landscape(pen, SKY, "M-4 300Q50 280 130 312L348 310 352 250 344 286 336 246 326 290 318 244"
              "L306 280Q296 196 352 190Q410 186 404 290L392 250 384 288 374 246 366 252 372 306"
              "L404 304 404 340-4 340Z")


def face(pen: Pen) -> None:
    ear(pen, 127, 184, 0.85, SKIN, shaded(SKIN))
    skull = head(pen, "C126 150 126 176 120 204C108 256 136 290 186 294Q216 302 244 292"
                 "C286 282 298 248 286 208C278 180 278 146", SKIN)
    pen.fill("M110 214Q150 236 176 212Q220 196 262 210Q280 222 300 208L300 310 110 310Z",
             DUSK, skull, 0.24)
    pen.hatch((136, 250), (166, 280), 6, (-3, 7), 1.8)
    pen.hatch((278, 246), (266, 274), 4, (3, 7), 1.8)
    pen.fill(oval(180, 176, 26, 15) + oval(251, 175, 21, 14), "#cf7562", skull)
    pen.line("M156 172Q180 158 203 171M233 170Q252 156 273 169", 7)
    pen.line("M201 171Q184 172 170 182M235 170Q250 171 262 181M212 134L213 154M223 133L222 153",
             2.8)
    pen.shape("M204 126C196 140 172 138 150 154C176 154 202 152 208 138Z"
              "M230 125C238 138 256 136 276 151C254 152 232 150 227 137Z", HAIR, 1.6)
    pen.shape("M132 166L124 150C116 100 140 66 180 62L186 55 198 61 212 54 220 62C258 66 280 92 "
              "275 140L262 106Q240 96 222 108Q208 120 204 100Q178 96 154 108L142 162Z", HAIR, 2.6)
    pen.line("M166 82Q190 70 214 74M232 76Q252 82 260 96", 4, "#6b4c3c")


def wail(pen: Pen) -> None:
    mouth = pen.shape("M170 262C168 232 192 220 218 220C246 220 266 234 264 260"
                      "C262 278 246 268 234 267Q216 262 200 268C186 272 172 280 170 262Z",
                      MOUTH, 3.2)
    pen.fill(oval(217, 268, 27, 16), "#d9604f", mouth)
    pen.shape("M186 216L250 216 248 233Q218 227 188 235Z", WHITE, 1.4, clip=mouth)
    pen.line("M203 222L203 232M218 220L218 231M234 222L233 232M217 253L217 262", 1.8)
    pen.line("M196 282Q203 274 210 281Q217 287 224 280Q231 273 238 281"
             "M180 216Q160 230 160 256M254 214Q272 226 273 250", 3)
    nose(pen, "M221 170C224 182 244 184 244 199C244 212 228 213 219 211C204 216 192 204 204 193",
         SKIN, oval(226, 202, 24, 13), "#d4604c")
    pen.line("M227 191Q235 192 237 199", 3.6, WHITE)


def waterworks(pen: Pen) -> None:
    pen.shape("M162 170C134 132 72 130 52 204Q60 198 64 208Q70 196 78 206C90 156 130 150 160 178Z"
              "M268 167C292 134 338 136 354 186Q346 180 342 190Q338 178 330 184"
              "C318 156 292 154 270 175Z", TEARS, 2.4, 5, "#74a8d8")
    pen.shape("M160 176L174 176Q162 200 158 222Q162 238 150 238Q140 234 148 220Q156 196 160 176Z",
              TEARS, 1.6)
    pen.line("M140 156Q92 136 68 184M288 157Q322 142 340 172", 3.4, WHITE)
    for x, y, turn in ((36, 216, 40), (100, 214, -30), (354, 208, -15)):
        droplet(pen, x, y, turn, 0.7)


def daisy(pen: Pen) -> None:
    pen.shape(pen.stroke("M66 250Q56 280 64 300", 4).union(
        pen.area("M61 286Q42 288 36 270Q56 268 61 286ZM62 288Q70 270 90 274Q82 292 62 288Z")),
        "#78a850", 2)
    pen.shape("M42 304L86 304 80 340 48 340ZM38 296L90 296 90 307 38 307Z", RUST, 2.6, 7)
    pen.line("M42 308L86 308", 2.4)
    for turn in range(0, 360, 45):
        with pen.at(68, 242, turn):
            pen.shape(oval(0, -16, 6, 10), WHITE, 1.7)
    pen.shape(oval(68, 242, 11), "#f2c040", 1.8)
    pen.dots([(64, 239), (72, 239)], 1.6)
    pen.line("M62 244Q68 252 75 244", 2.2)


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, SKIN, "#b9b49a", 40)
    face(pen)
    wail(pen)
    waterworks(pen)
    daisy(pen)
