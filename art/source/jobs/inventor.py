"""The inventor's helmet has the ideas, and the patent handshake machine delivers them."""

from kit import BRASS, RUST, WHITE, Pen, box, darker, oval, star
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

COPPER, STEEL, CLOTH, MITT = "#cf7440", "#a9afb8", "#3f5f8a", "#d5402a"


def cog(pen: Pen, x: float, y: float, radius: float, colour: str) -> None:
    teeth = pen.area(star(x, y, radius * 1.5, radius * 0.62, 8))
    wheel = teeth.intersection(pen.area(oval(x, y, radius)))
    pen.shape(wheel.union(pen.area(oval(x, y, radius * 0.76))), colour, 2.4, 3)
    pen.shape(oval(x, y, radius * 0.28), "#595266", 1.6)


def clothes(pen: Pen) -> None:
    coat(pen, CLOTH)
    pen.shape("M152 296C172 322 232 322 252 296L256 410 152 410Z", "#e0b04c", 2.6, 9)
    pen.shape("M156 300C176 322 230 322 250 300L206 366Z", WHITE, 2.2, 6)
    pen.shape("M150 292L112 282 122 326 138 334 128 348 168 410Q150 350 150 292Z"
              "M254 292L284 286 280 324 268 334 278 346 246 410Q256 350 254 292Z", "#6c8cb8", 2.8,
              6)
    with pen.at(205, 332, -14):
        pen.shape("M0 0C-14-14-40-14-42-2C-40 10-14 8 0 0C14-8 40-10 42 2C40 14 14 14 0 0Z",
                  MITT, 2.4, 4)
        pen.shape(oval(0, 0, 7), BRASS, 2)
    pen.line("M160 306Q176 306 184 314M228 352Q242 354 252 346", 2.6, WHITE)
    pen.dots([(206, 378), (206, 396)], 3.6)
    cog(pen, 84, 342, 28, BRASS)
    cog(pen, 112, 376, 18, STEEL)


def helmet(pen: Pen) -> None:
    pen.fill(oval(202, 30, 44, 36), "#ffe9a0", opacity=0.45)
    pen.line("M166 14L150 8M164 32L146 34M238 14L254 8M240 32L256 34", 5, "#ffe45c")
    pen.shape(pen.stroke("M130 84C84 84 112 62 92 62C70 64 84 38 102 44", 5), COPPER, 2.2)
    pen.shape(oval(104, 44, 8), STEEL, 2.2, 3)
    dome = pen.shape("M116 112C108 66 144 46 200 46C258 46 292 66 284 110Z", COPPER, 4, 20)
    pen.feather(dome, 62, 98, 24, 8)
    pen.line("M178 48Q160 68 160 96M226 48Q244 66 246 94", 2.6)
    pen.dots([(160, 62), (153, 76), (151, 90), (219, 60), (231, 72), (236, 86)], 2.4, "#ffd8a8")
    pen.shape("M190 44C190 36 180 34 180 22C182 0 222 0 224 22C224 34 214 36 214 44Z",
              "#ffe45c", 2.6, 5, "#f0b030")
    pen.line("M198 44L195 22 202 28 209 22 206 44", 2, RUST, "none")
    pen.shape(box(185, 42, 34, 13), STEEL, 2.4, 4)
    cog(pen, 276, 76, 25, STEEL)
    pen.shape("M110 102Q200 84 290 100L290 125Q200 106 112 130Z", BRASS, 3.4, 7)
    pen.dots([(126, 113), (150, 108), (252, 106), (276, 110)], 3)
    pen.shape(oval(200, 90, 23), BRASS, 2.8, 4)
    dial = pen.shape(oval(200, 90, 16), WHITE, 1.8)
    pen.fill("M200 90L212 68 224 96Z", MITT, dial)
    pen.line("M194 94L215 82", 4.5)


def machine(pen: Pen) -> None:
    pen.shape(star(346, 164, 54, 36, 9), "#ffe45c", 2)
    with pen.at(332, 366, 4), fist(pen, Arm("#8c9a78", CLOTH, WHITE)):
        pen.shape(box(-8, -44, 16, 74), "#595266", 2.6)
        for side, colour in ((1, darker(BRASS)), (-1, BRASS)):
            for y in (-52, -86, -120):
                with pen.at(0, y - 17, side * 57):
                    pen.shape(box(-5, -36, 10, 72, 5), colour, 2.2)
        pen.dots([(x, y) for x in (-26, 26) for y in (-52, -86, -120)], 2.8)
        pen.dots([(0, -69), (0, -103), (0, -137)], 2.8)
        pen.shape(box(-34, -54, 68, 14, 5), STEEL, 2.6, 4)
        pen.shape("M-24-168C-40-190-40-234-6-242C30-248 44-224 38-196L26-168Z", MITT, 3.4, 10)
        pen.shape("M-22-172C-48-178-52-208-36-212C-22-212-22-196-10-188Z", MITT, 2.6, 5)
        pen.line("M6-233Q30-232 30-208", 7, "#ff9a78")
        pen.shape(box(-29, -172, 58, 22, 5), WHITE, 2.8, 5)
        pen.line("M-8-168L8-154M8-168L-8-154", 2.4, taper="none")


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    helmet(pen)
    machine(pen)
