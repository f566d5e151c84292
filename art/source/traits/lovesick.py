"""Lovesick: a moonstruck youth with a rose in his teeth. Cupid has needed several shots."""

from kit import INK, WHITE, Pen, box, lighter, oval
from kit.bust import sunburst

from .anatomy import ear, head, nose, shaded, torso
from .scenery import billow, landscape

SKY, SKIN, HAIR, RED = "#dd8794", "#8f5a3a", "#2c1e1e", "#e0304a"
HEART = "M0-9C6-24 26-18 23-1C21 10 8 16 0 24C-8 16-21 10-23-1C-26-18-6-24 0-9Z"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 20)
    with pen.at(205, 170, 0, 7.6):
        pen.fill(HEART, WHITE, opacity=0.25)
    landscape(pen, SKY, "M-4 312Q160 300 322 308L322 272 344 254 344 226 358 186 372 226 372 254"
              "L394 272 394 308 404 308 404 340-4 340Z")
    pen.fill("M352 246L352 232Q358 222 364 232L364 246Z", WHITE, opacity=0.6)


def face(pen: Pen) -> None:
    ear(pen, 129, 186, 1.1, SKIN, shaded(SKIN))
    ear(pen, 275, 182, 0.85, SKIN, shaded(SKIN), True)
    skull = head(pen, "C126 150 128 184 134 208C142 246 176 280 214 282C248 282 272 242 276 206"
                 "Q280 156", SKIN)
    pen.fill(oval(166, 208, 19, 11) + oval(263, 205, 13, 10), "#c4544c", skull)
    for x, width, turn in ((180, 23, -8), (250, 19, 8)):
        pen.shape(oval(x, 171, width, 22), WHITE, 2.4)
        with pen.at(x, 170, turn, width / 30):
            pen.shape(HEART, RED, 1.4, 3)
            pen.fill(oval(11, -7, 4.5), WHITE)
    pen.line("M204 130Q184 130 156 150M230 129Q250 128 274 148", 7.5, INK, "tail")
    nose(pen, "M220 180C222 190 238 192 239 204C238 214 226 215 219 213C206 217 198 207 207 199",
         SKIN)
    pen.line("M225 196Q232 197 233 204M208 272Q222 275 234 269", 4, lighter(SKIN))
    mouth = pen.shape("M178 228Q216 240 256 226C250 268 190 272 178 228Z", WHITE, 2.8)
    pen.line("M196 232L197 262M213 234L213 264M230 232L229 262M244 230L242 256", 1.7, clip=mouth)
    pen.line("M171 232Q173 223 183 221M251 220Q261 220 263 229", 3)
    pen.shape(billow(pen, (136, 140, 13), (138, 114, 15), (148, 92, 17), (170, 76, 18),
                     (200, 73, 19), (230, 76, 18), (252, 92, 17), (264, 114, 12), (166, 100, 16),
                     (194, 96, 17), (224, 98, 17)), HAIR, 2.4)
    pen.line("M164 72Q176 64 182 76M202 66Q214 64 214 78M234 72Q246 76 242 88M188 94Q198 86 204 98"
             "M146 96Q154 88 160 98", 3.4, "#6a5058")


def rose(pen: Pen) -> None:
    pen.shape(pen.stroke("M276 240Q210 254 136 240", 5).union(pen.area(
        "M168 246Q166 268 146 270Q146 250 168 246ZM262 242L268 232 270 242Z")), "#5c9444", 1.9)
    pen.shape("M146 240C146 220 130 214 120 220C104 216 100 232 104 240C98 256 114 266 124 260"
              "C138 262 146 254 146 240Z", RED, 2.4, 6)
    pen.line("M120 240C126 232 132 244 122 248C108 248 110 226 126 228Q140 234 134 252", 2.4)


def arrows(pen: Pen) -> None:
    for x, y, turn in ((118, 172, 12), (116, 190, -12)):
        with pen.at(x, y, turn):
            pen.shape(box(-84, -2, 90, 4, 1), "#e8c078", 1.8)
            pen.shape("M-58 0L-70-11-94-11-84 0-94 11-70 11Z", WHITE, 2)
            pen.line("M-58 0L-86 0M-68 0L-78-10M-68 0L-78 10", 2.6, RED)
    for x, y, turn, scale in ((58, 254, -18, 0.85), (88, 286, 14, 0.45), (320, 166, 18, 0.65)):
        with pen.at(x, y, turn, scale):
            pen.shape(HEART, RED, 2.2, 4)
            pen.line("M9-12Q18-12 18-2", 3, WHITE)


def draw(pen: Pen) -> None:
    backdrop(pen)
    arrows(pen)
    torso(pen, SKIN, "#efe0c8", 20)
    face(pen)
    rose(pen)
