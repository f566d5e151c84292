"""Bratty: pigtails, a stuck-out tongue, and a lollipop that has been in her hair since Tuesday."""

from kit import DUSK, INK, WHITE, Pen, box, oval, star
from kit.bust import sunburst

from .anatomy import MOUTH, eye, head, lid, nose, torso
from .scenery import droplet, landscape

SKY, SKIN, HAIR, BOW = "#78ad5a", "#f4c8a0", "#eeb63c", "#d83848"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 19)
    landscape(pen, SKY, "M-4 312L320 310 320 268 350 246 350 226 346 226 362 208 378 226 374 226"
              "L374 246 404 268 404 340-4 340Z",
              "M10 320L10 288M26 320L26 288M42 320L50 290M58 320L58 288M-4 300L70 300", 8)
    pen.fill(box(346, 270, 30, 30), "#f0e0a0")
    pen.fill(star(362, 284, 14, 5, 7), DUSK)


def pigtails(pen: Pen) -> None:
    for x, turn, scale, mirror in ((126, 0, 1, False), (278, -8, 0.8, True)):
        with pen.at(x, 158, turn, scale, mirror):
            pen.shape("M0-6C-24-34-70-24-78 14Q-80 32-92 40Q-76 46-66 36Q-66 52-74 62"
                      "Q-52 58-46 40L-40 52C-26 36-34 10 0 8Z", HAIR, 3, 8, "#c8842c")
            pen.line("M-14-4Q-56-16-66 32M-18 2Q-42 6-46 38", 2.4)
            pen.line("M-22-14Q-42-20-56-8", 4, WHITE)
            pen.shape("M-6 0L-22-22Q-6-30 6-22ZM-6 0L-22 24Q-6 30 6 22Z", BOW, 2.4, 4)
            pen.shape(oval(-6, 0, 7), BOW, 2)
    pen.shape(pen.stroke("M70 214L98 276", 5), WHITE, 1.8)
    sweet = pen.shape(oval(66, 206, 23), WHITE, 2.4)
    pen.line("M66 206C72 198 78 212 66 215C52 216 52 194 68 193C90 194 88 226 64 226"
             "C40 224 38 186 66 182", 6, "#ee4c88", "head", sweet)
    pen.shape(pen.stroke("M74 172Q58 192 44 200M88 176Q84 198 88 214", 6, "tail"), HAIR, 1.4)


def face(pen: Pen) -> None:
    skull = head(pen, "C126 146 130 170 126 194C114 236 152 274 210 276C264 276 294 236 282 196"
                 "C276 176 277 146", SKIN)
    pen.fill(oval(160, 214, 20, 14) + oval(268, 208, 15, 13), "#f0907c", skull)
    pen.dots([(154, 204), (165, 200), (163, 211), (175, 206), (259, 200), (269, 203), (263, 210)],
             1.8, "#b05c34")
    pen.line("M158 160Q184 164 200 178Q180 176 158 184", 6.5, INK, "none")
    ball = eye(pen, oval(249, 172, 19, 20), (245, 175), 10, "#4c84c0")
    lid(pen, ball, "M227 168Q248 156 276 154", SKIN)
    pen.line("M208 160Q188 144 162 142M226 154Q244 136 270 136", 7, "#8a501c", "tail")
    nose(pen, "M218 186C222 192 234 190 235 200C234 208 224 208 219 207C210 210 204 202 210 197",
         SKIN)
    pen.shape("M184 230Q216 220 252 226Q244 244 218 244Q196 244 184 230Z", MOUTH, 2.8)
    pen.shape("M198 233Q220 226 242 231C252 256 250 282 228 284C204 284 198 258 198 233Z",
              "#ee6478", 2.4, 6)
    pen.line("M220 234Q224 250 226 266M177 236Q177 225 186 222M251 218Q260 221 259 231", 2.8)
    pen.line("M236 246Q240 258 238 268", 4, "#ffc0c4")
    droplet(pen, 266, 278, 140, 0.45)
    droplet(pen, 186, 288, -140, 0.4)
    pen.shape("M130 160C114 100 146 58 202 58C256 58 284 96 275 150L266 122 240 126 236 110 230 126"
              "L196 130 192 104 180 106 178 130 144 130Z", HAIR, 3, 9, "#c8842c")
    pen.line("M202 60L204 82M186 76Q160 92 156 126M210 92L212 126M226 80Q250 96 254 120", 2.2)
    pen.line("M222 70Q248 76 260 98", 4.5, WHITE)


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, SKIN, "#e89ca4", 19)
    pigtails(pen)
    face(pen)
