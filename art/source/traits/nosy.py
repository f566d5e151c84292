"""Nosy: she has put it into other people's business once too often, and found a mousetrap."""

from kit import BRASS, DUSK, INK, WHITE, Pen, box, darker, oval
from kit.bust import sunburst

from .anatomy import ear, eye, head, nose, shaded, torso
from .scenery import landscape

SKY, SKIN, HAIR = "#bfa43e", "#eebc9c", "#8c8290"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 21)
    boards = "".join(f"M{x} 340L{x} 276 {x + 11} 262 {x + 22} 276 {x + 22} 340Z"
                     for x in range(-8, 400, 26))
    landscape(pen, SKY, boards + "M316 270L316 222 306 222 358 180 408 222 408 270Z")
    pen.fill(box(342, 218, 34, 32), "#f8e498")
    pen.line("M359 218L359 250M342 234L376 234", 3, DUSK, "none")


def face(pen: Pen) -> None:
    pen.shape(oval(290, 148, 22, 21), HAIR, 3, 6)
    pen.line("M284 134Q304 136 302 156M282 144Q294 146 292 160", 2.2)
    pen.shape(pen.stroke("M296 176L322 134", 3.4), BRASS, 1.5)
    skull = head(pen, "C126 146 130 176 134 200C140 226 156 244 164 262C160 286 184 292 202 280"
                 "C240 266 268 240 273 200Q279 150", SKIN)
    ear(pen, 274, 192, 1.35, SKIN, shaded(SKIN), True)
    pen.fill(oval(232, 214, 18, 12), "#e8907c", skull)
    pen.shape("M128 140C120 90 150 58 200 58C256 58 286 100 274 166C256 150 250 122 232 112"
              "Q196 112 180 96Q150 106 128 140Z", HAIR, 3, 7)
    pen.line("M180 96L184 64M194 90Q250 92 266 146M200 74Q250 76 268 114M170 82Q146 92 136 116",
             2.2)
    pen.line("M204 82Q236 84 252 102", 4.5, "#dcd8dc")
    for x, radius in ((154, 19), (214, 24)):
        pen.shape(pen.stroke(oval(x, 168, radius + 2), 3.6), BRASS, 1.6)
        pen.fill(oval(x, 168, radius - 1), "#dce4e4")
        eye(pen, oval(x, 168, radius - 5, radius - 7), (x - 7, 169), 9, "#6c8ca8")
        pen.line(f"M{x + 6} 152L{x + 16} 162", 2.6, WHITE)
    pen.line("M175 164Q182 158 189 164M240 166L268 172", 3.4, INK, "none")
    pen.line("M134 140Q150 126 170 138M194 134Q216 116 240 140", 5.5, darker(HAIR))
    pen.shape("M176 248Q178 234 188 238Q198 234 204 246Q198 262 186 260Q176 258 176 248Z",
              "#bc4858", 1.8)
    pen.fill(oval(189, 248, 5, 4.4), INK)
    pen.line("M206 224Q222 238 216 258M176 272Q186 268 196 271M206 200Q222 204 236 196", 2.4)
    pen.dots([(226, 250)], 3, "#8a5038")


def trapped_nose(pen: Pen) -> None:
    with pen.at(72, 234, -4):
        pen.shape("M-46 4L-34-10 52-10 44 4 44 16-46 16Z", "#e8c488", 2.6)
        pen.shape(box(-46, 4, 90, 12, 1), "#b07c44", 1.4)
        pen.shape("M-46 0L-46-20-36-28-18-12-18 0Z", "#fbd848", 2)
        pen.dots([(-39, -14), (-30, -6)], 2.8, "#c8901c")
    nose(pen, "M180 170C160 188 124 200 92 208L46 190Q66 222 96 224Q140 228 174 224"
         "C196 228 204 208 190 202", SKIN, oval(54, 204, 44, 30), "#f09078")
    pen.line("M104 222Q136 220 166 221", 6, shaded(SKIN))
    pen.line("M116 207Q142 202 162 191", 3.6, WHITE)
    pen.line("M170 218Q179 211 186 218", 4)
    pen.shape(pen.stroke("M116 232L90 204 82 210", 4).union(pen.area(oval(116, 232, 6))),
              "#c8ccd4", 1.7)
    pen.line(oval(116, 232, 2.6), 1.6, INK, "none")
    pen.line("M74 186L68 170M90 188L92 168M104 190L116 176", 4)


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, SKIN, "#9c7cac", 18)
    face(pen)
    trapped_nose(pen)
