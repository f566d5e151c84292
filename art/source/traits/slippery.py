"""Slippery: a catfish with a salesman's smile, who has slipped every hook and kept the worm."""

from kit import INK, WHITE, Pen, box, darker, oval
from kit.bust import sunburst

from .anatomy import MOUTH, eye, head, lid, torso
from .scenery import droplet, landscape

SKY, SKIN, BELLY, FIN = "#7aa886", "#62809a", "#e6e0b8", "#d98a54"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 15)
    landscape(pen, SKY, "M-4 304L304 304 296 292 312 292 312 272 328 272 328 254 342 254 342 212"
              "L338 204 356 204 352 212 352 254 366 254 366 212 362 204 380 204 376 212 376 254"
              "L404 254 404 340-4 340Z" + box(10, 250, 9, 28, 4), "M14 310L14 240M28 310L36 276", 3)
    pen.hatch((322, 278), (394, 278), 7, (0, 12), 6, "#f0dc98")
    pen.line("M4 318Q16 310 28 318Q40 310 52 318M330 314Q342 306 354 314Q366 306 378 314", 3, WHITE)


def face(pen: Pen) -> None:
    for x, mirror in ((126, False), (280, True)):
        with pen.at(x, 172, 8 if mirror else -4, 0.9, mirror):
            pen.shape("M8-16Q-14-38-42-34Q-32-24-48-12Q-34-6-42 10Q-26 8-24 26L8 16Z", FIN, 2.8, 5)
            pen.line("M2-10L-36-30M0-4L-40-11M0 2L-36 8M0 8L-20 21", 2.2)
    skull = head(pen, "C124 150 112 190 112 220C112 268 160 292 214 292C266 292 298 262 296 220"
                 "C294 184 278 150", SKIN, darker(SKIN))
    pen.shape("M140 226Q220 250 300 214L300 300 150 300Z", BELLY, 1, 10, "#b8b494", skull)
    pen.line("M128 196Q120 220 130 246M139 196Q132 212 136 228", 3)
    pen.fill(oval(164, 104, 8, 6) + oval(184, 88, 5) + oval(150, 128, 5) + oval(186, 114, 4)
             + oval(166, 200, 4) + oval(154, 194, 3), darker(SKIN))
    pen.shape("M196 104C190 80 190 62 200 54Q204 66 214 58Q214 72 224 70Q216 86 212 106Z", FIN, 2.4)
    pen.line("M202 100L200 66M207 100L212 70", 1.8)
    pen.line("M236 90Q256 100 263 124", 6,
             "#cfe4ee")
    for x, radius in ((172, 22), (254, 19)):
        ball = eye(pen, oval(x, 162, radius), (x - 6, 167), 9, INK, 3, "#f6e070")
        lid(pen, ball, f"M{x - radius - 4} 163Q{x} 152 {x + radius + 4} 160", "#8aa6bc")
    pen.line("M148 138Q168 126 192 136M236 136Q254 122 274 136", 5)


def smile(pen: Pen) -> None:
    pen.shape(pen.stroke("M194 282Q178 292 182 306M244 280Q260 288 256 302", 8, "tail"), BELLY, 1.8)
    pen.shape("M142 216C150 190 280 184 294 208C296 292 150 300 142 216Z", "#a4bccc", 3, 6)
    mouth = pen.shape("M153 216Q220 232 284 210C274 278 172 284 153 216Z", MOUTH, 2.2)
    pen.fill(oval(220, 270, 34, 16), "#d9604f", mouth)
    pen.shape("M150 210L290 204 280 228Q220 254 160 234Z", WHITE, 1.4, clip=mouth)
    pen.line("M178 220L180 241M198 222L199 244M218 222L218 245M238 221L238 243M258 217L257 239",
             1.8)
    pen.line("M196 209Q222 212 250 206", 4, WHITE)
    pen.fill(oval(212, 186, 3, 4.5) + oval(228, 185, 3, 4.5), INK)
    pen.shape(pen.stroke("M162 206C122 190 116 226 112 254C106 288 76 284 86 264"
                         "M278 200C300 186 316 200 320 226Q324 246 338 238", 11, "tail"),
              "#a4bccc", 2.2)
    droplet(pen, 134, 288, 0, 0.6)
    droplet(pen, 124, 310, 0, 0.45)


def empty_hook(pen: Pen) -> None:
    pen.line("M46-4L46 200", 1.8, WHITE, "none")
    pen.shape(pen.stroke("M46 196L46 234C46 258 76 256 74 230", 5).union(
        pen.area("M73 218L76 236 64 234Z")), "#d4d8dc", 2)
    bobber = pen.shape(oval(46, 168, 15), WHITE, 2.4, 4)
    pen.shape(box(26, 148, 40, 20), "#d8402c", 1.2, clip=bobber)


def worm(pen: Pen) -> None:
    pen.shape(pen.stroke("M236 258C258 244 252 282 272 272", 9).union(pen.area(oval(275, 268, 8))),
              "#f8a8a0", 2)
    pen.dots([(273, 266), (279, 265)], 1.6)


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, BELLY, "#c9705a", 40, "#a8a488")
    face(pen)
    smile(pen)
    worm(pen)
    empty_hook(pen)
