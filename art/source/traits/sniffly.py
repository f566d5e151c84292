"""Sniffly: always one breath from a sneeze, with her handkerchiefs pegged out along her braid."""

from kit import WHITE, Pen, box, darker, lighter, oval, star
from kit.bust import sunburst

from .anatomy import MOUTH, eye, head, lid, nose, torso
from .scenery import droplet, landscape

SKY, SKIN, HAIR = "#a3ac4e", "#f3d6b8", "#7a4c2c"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 18)
    landscape(pen, SKY, "M-4 312Q200 296 404 306L404 340-4 340Z",
              "M24 320Q30 290 18 262M26 300L8 286M26 292L42 276M340 320Q336 270 350 226"
              "M340 286L320 266M342 270L364 254M380 320Q384 290 376 266M382 298L398 282")
    for x, y in ((18, 260), (44, 274), (351, 222), (318, 262), (366, 250), (376, 266)):
        pen.fill(star(x, y, 11, 7, 9), "#f4dc58")
    pen.dots([(330, 190), (312, 216), (358, 176), (300, 196), (338, 156), (376, 200)], 2.6,
             "#fbee9a")


def face(pen: Pen) -> None:
    pen.shape("M128 118C108 150 112 200 126 232Q140 250 156 236L262 230Q280 240 286 218"
              "C294 186 290 146 272 118Z", HAIR, 3.2, 12)
    skull = head(pen, "C126 156 130 190 140 216C152 248 184 274 208 284Q222 290 234 280"
                 "C256 258 272 226 275 196C279 170 277 144", SKIN)
    pen.fill(oval(180, 180, 25, 17) + oval(251, 178, 20, 19), "#e0a8a0", skull)
    ball = eye(pen, oval(250, 170, 17, 15), (248, 170), 7, "#7e9c5c", white="#ffe6dc")
    lid(pen, ball, "M230 168Q250 160 274 168", "#e0a8a0")
    pen.line("M152 168Q178 180 203 172M158 171L148 178M168 176L161 184M270 166L280 161", 5)
    pen.line("M164 190Q182 198 198 186M238 191Q254 196 266 186M166 162Q184 158 200 168", 2.2)
    pen.line("M205 140Q186 154 158 150M230 132Q246 128 270 146", 6.5, darker(HAIR), "tail")
    mouth = pen.shape("M190 256C194 238 222 236 238 244Q248 256 236 258Q214 252 200 262"
                      "Q190 264 190 256Z", MOUTH, 2.6)
    pen.shape(box(206, 234, 22, 16), WHITE, 1.2, clip=mouth)
    pen.line("M217 240L217 250M192 218Q178 232 180 250", 2.2)
    pen.line("M204 267Q218 259 234 265", 5, "#d07870")


def red_nose(pen: Pen) -> None:
    beak = nose(pen, "M218 166C222 184 242 192 258 204C266 218 242 224 224 221C206 228 194 212 "
                "206 202", SKIN, oval(236, 214, 42, 30), "#f0a090")
    pen.fill(oval(246, 214, 28, 18), "#e05448", beak.buffer(-2))
    pen.line("M210 217Q216 212 224 219", 4)
    pen.line("M238 199Q248 202 253 209", 4, WHITE)
    pen.line("M208 178Q214 174 220 177M207 186Q215 181 224 185", 2)
    droplet(pen, 254, 238, 0, 0.95)


def hair(pen: Pen) -> None:
    pen.shape("M190 92C176 122 148 128 138 186C118 160 120 128 130 106C140 50 256 46 272 110"
              "Q282 136 278 160C262 124 220 124 190 92Z", HAIR, 3, 9)
    pen.shape("M132 196Q120 226 132 244L138 232 146 244Q146 216 140 180Z", HAIR, 2.2)
    pen.line("M190 92L186 66M178 86Q146 104 134 146M204 88Q232 108 258 116", 2.4)
    pen.line("M206 72Q244 76 260 104M170 76Q152 84 144 100", 5, lighter(HAIR))


def washing(pen: Pen) -> None:
    pen.shape(pen.stroke("M126 168Q80 192 24 166", 13), HAIR, 2.6, 4)
    pen.shape("M26 160Q12 146 2 152L10 160 0 164 10 168 6 176Q18 178 26 172Z", HAIR, 2.2)
    pen.hatch((34, 165), (116, 168), 8, (-4, 12), 2)
    pen.shape("M34 178L70 186Q74 214 62 246Q46 232 24 236Q36 208 34 178Z", WHITE, 2.4, 6, "#d5c8c0")
    pen.line("M28 226Q48 222 65 235M40 190Q42 206 37 218", 2.6, "#6f8fc0")
    pen.shape("M78 186L112 182Q108 216 118 250Q98 246 82 260Q84 222 78 186Z", "#c8443a", 2.4, 6)
    pen.dots([(92, 204), (104, 214), (92, 224), (106, 234), (92, 243)], 3, WHITE)
    for x, y in ((52, 168), (95, 169)):
        pen.shape(box(x - 3, y, 7, 26, 2), "#e2bc7c", 1.8)
        pen.line(f"M{x + 0.5} {y + 10}L{x + 0.5} {y + 27}", 2)
    droplet(pen, 60, 266, 0, 0.55)
    droplet(pen, 84, 280, 0, 0.55)


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, SKIN, "#8f9fc4", 20)
    washing(pen)
    face(pen)
    red_nose(pen)
    hair(pen)
