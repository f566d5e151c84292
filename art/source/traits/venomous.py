"""Venomous: a rattlesnake with long lashes, whose tail ends in a baby's rattle, bow and all."""

from kit import INK, RUST, WHITE, Pen, box, lighter, mix, oval
from kit.bust import sunburst

from .anatomy import MOUTH, head, torso
from .scenery import landscape

SKY, SKIN, BELLY, MARK, VENOM = "#a8688c", "#9aa844", "#f0e0a0", "#55602c", "#c4f03c"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 12)
    landscape(pen, SKY, "M-4 296L30 290 60 312 296 312C304 260 306 214 350 206Q392 200 404 226"
              "L404 340 384 316C388 240 336 226 330 314L404 316 404 340-4 340Z")


def rattle(pen: Pen) -> None:
    tail = pen.shape(pen.stroke("M118 356C30 330 104 290 66 240", 24), SKIN, 3, 7)
    pen.fill("M72 258L84 268 78 282 66 272ZM74 292L84 306 76 320 64 306Z", MARK, tail)
    with pen.at(66, 240, -14):
        for y, half in ((-66, 8), (-53, 13), (-39, 17), (-24, 19), (-9, 17)):
            pen.shape(box(-half, y - 8, 2 * half, 17, 8), "#e8c07c", 2.3, 5)
        pen.shape("M0 4L-24-6Q-30 6-22 16ZM0 4L24-6Q30 6 22 16Z", "#e8587c", 2.2, 3)
        pen.shape(oval(0, 4, 6), "#e8587c", 2)
        pen.line("M-24-62Q-34-44-30-24M-36-58Q-43-46-41-32M24-62Q34-44 30-24", 3.2, WHITE)


def face(pen: Pen) -> None:
    skull = head(pen, "C128 140 112 164 112 188C114 214 146 226 164 240C176 272 200 292 226 292"
                 "C252 290 262 262 268 236C286 220 294 200 290 180C286 158 274 140", SKIN,
                 mix(SKIN, MARK, 0.55))
    for x, y, scale in ((204, 84, 1), (214, 122, 1.1), (160, 106, 0.8), (252, 106, 0.7),
                        (132, 186, 0.9)):
        with pen.at(x, y, 0, scale):
            pen.fill("M0-22L19 0 0 22-19 0Z", BELLY, skull)
            pen.fill("M0-17L14 0 0 17-14 0Z", MARK, skull)
            pen.fill("M0-7L6 0 0 7-6 0Z", RUST, skull)
    pen.line("M204 160Q210 168 216 160Q222 168 228 160M208 174Q215 182 222 174Q228 181 234 174"
             "M152 196Q158 204 164 197Q170 205 177 199M262 192Q268 198 274 190", 2)
    for outline, x in (("M152 152Q184 152 200 174C180 192 152 180 152 152Z", 178),
                       ("M236 172Q250 152 278 150C280 176 256 188 236 172Z", 258)):
        ball = pen.shape(outline, "#ffc83c", 2.4, 5, "#ee8a24")
        pen.line(f"M{x} 150L{x} 186", 7.5, clip=ball)
        pen.fill(oval(x + 7, 168, 2.6), WHITE)
    pen.fill("M144 146Q186 130 202 172Q180 152 144 146ZM234 170Q246 134 284 144Z", "#7a3c8c")
    pen.line("M204 178Q184 150 138 146M232 176Q250 150 290 144", 8)
    pen.line("M156 150L144 134M168 154L160 137M274 149L284 134M264 153L269 137", 4, INK, "tail")
    pen.line("M218 194L226 202M252 192L246 201", 5)
    pen.line("M226 186Q238 182 248 185", 4, lighter(SKIN))


def fangs(pen: Pen) -> None:
    pen.shape("M150 210C178 236 180 286 226 288C260 286 262 240 282 206Z", BELLY, 1.6, 5)
    mouth = pen.shape("M148 206Q190 222 218 218Q236 226 250 216Q270 214 284 202"
                      "C258 236 256 274 226 275C190 274 184 232 148 206Z", MOUTH, 2.8)
    pen.fill(oval(224, 274, 30, 22), "#c4506c", mouth)
    pen.shape("M220 250C216 276 196 290 170 276L148 286 160 272 146 260 172 268"
              "C196 278 208 266 210 250Z", "#e8384c", 2)
    pen.shape("M186 217L204 220Q198 240 202 260Q184 244 186 217Z"
              "M246 219L262 214Q264 238 250 256Q252 236 246 219Z", WHITE, 2, 3, "#d5c8b0")
    pen.shape("M250 258C254 268 259 272 257 279C252 287 242 282 244 274Z", VENOM, 1.8)
    pen.line("M141 211Q143 200 154 198", 3)


def draw(pen: Pen) -> None:
    backdrop(pen)
    rattle(pen)
    throat = torso(pen, SKIN, "#e0cca4", 30, MARK)
    pen.shape(box(192, 270, 40, 52, 12), BELLY, 1.4, clip=throat)
    pen.line("M190 300Q212 308 234 299M190 311Q212 319 234 310", 2.2)
    face(pen)
    fangs(pen)
