"""Lonesome: a long face, and no company but a tumbleweed that he has tied a bow on."""

from kit import WHITE, Pen, box, oval
from kit.bust import long_johns

from .anatomy import ear, eye, neck
from .scenery import horizon

SKY = "#7d8fa0"
SKIN = "#96603e"
SHADE = "#6c4030"
HAIR = "#a8a4a4"


def backdrop(pen: Pen) -> None:
    pen.fill(box(-4, -4, 408, 408), pen.gradient([(0, "#55688c", 1), (0.5, "#a898a4", 1),
                                                  (0.78, "#f4b878", 1)]))
    pen.fill(oval(205, 190, 158), WHITE, opacity=0.14)
    pen.fill(oval(352, 308, 36), "#fde4a4")
    pen.line("M-10 92L110 88M20 106L130 104M290 150L410 146M320 166L410 164", 8, WHITE, opacity=0.3)
    horizon(pen, SKY, "M-4 308L376 306 378 222 362 222 362 217 378 217 378 206 383 206 383 217 "
            "398 217 398 222 383 222 385 306 404 306 404 404-4 404Z")


def head(pen: Pen) -> None:
    neck(pen, SKIN, SHADE, 20)
    long_johns(pen, "#8c9c8c")
    ear(pen, 134, 192, 1.15, SKIN, SHADE, False, -22)
    face = pen.shape("M134 118C128 150 134 180 140 204C146 230 152 250 166 270"
                     "C176 296 196 308 218 308C242 308 252 290 256 268C268 244 266 222 270 200"
                     "C278 176 276 142 268 118C250 64 152 64 134 118Z", SKIN, 3.8, 15, SHADE)
    pen.fill("M146 232Q210 206 272 228L260 320 160 320Z", "#38303c", face, 0.3)
    pen.hatch((196, 286), (240, 287), 7, (0, 10), 1.8)
    pen.line("M154 208Q158 232 168 246M264 208Q258 220 260 234", 2.6)


def eyes(pen: Pen) -> None:
    left = eye(pen, "M158 180Q176 152 200 158C210 192 170 202 158 180Z", (180, 178), 12, "#74481e")
    right = eye(pen, "M233 158Q256 154 269 180C260 200 226 192 233 158Z", (246, 177), 11, "#74481e")
    pen.line("M158 186Q180 196 202 184", 5, "#b8d8f0", clip=left)
    pen.line("M232 184Q250 194 268 185", 5, "#b8d8f0", clip=right)
    pen.dots([(175, 182), (242, 181)], 2, WHITE)
    pen.line("M205 157Q176 154 152 184M229 157Q256 154 274 183", 6)
    pen.line("M162 200Q180 212 198 200M244 202Q256 205 264 196", 2.4)
    pen.line("M208 128C198 144 172 140 150 160M226 128C236 143 256 140 275 158", 9, "#3a281e",
             "tail")


def moustache(pen: Pen) -> None:
    pen.line("M200 264Q218 248 238 263", 5)
    pen.line("M208 268Q218 274 230 267", 3)
    pen.shape("M219 222C184 216 168 250 172 292L180 282 184 292Q188 254 219 244Q246 252 250 288"
              "L255 278 260 286C266 246 252 216 219 222Z", HAIR, 2.6, 5)
    pen.line("M204 232Q184 246 181 274M236 232Q254 246 255 270", 2.2)
    profile = "M220 164C222 190 240 208 238 226C236 242 214 242 210 229C198 230 197 216 206 212"
    nose = pen.fill(profile + "L210 170Z", SKIN)
    pen.fill(oval(226, 231, 18, 16), "#9c5440", nose)
    pen.line(profile, 4.2)
    pen.line("M225 208Q232 216 231 226", 3.6, "#c89064")


def hair(pen: Pen) -> None:
    pen.shape("M140 176L130 160 116 170C122 150 118 120 128 98C146 52 250 50 270 100"
              "Q280 124 286 160L274 150Q268 118 246 104C226 118 200 110 190 126L188 112"
              "Q168 114 158 122Q144 144 140 176Z", HAIR, 3, 7)
    pen.line("M236 92Q200 94 188 110M224 74Q166 72 140 118", 2.4)
    pen.line("M230 83Q196 82 170 98M248 84Q262 98 266 116", 4, WHITE)


def tumbleweed(pen: Pen) -> None:
    pen.fill(oval(72, 262, 40), "#c89c58", opacity=0.55)
    for turn in range(0, 360, 33):
        with pen.at(72, 262, turn):
            pen.shape(pen.stroke("M6 4C-14 16-34-4-24-24Q-6-48 26-40M-14-35L-20-50M8-42L18-53", 4,
                                 "tail"), "#f0d08c" if turn % 2 else "#c89850", 1.2)
    pen.shape("M64 220C38 186 22 222 40 236ZM64 220C74 184 106 202 92 224Z", "#ec7c98", 2.6, 4)
    pen.shape(oval(64, 220, 7), "#d05878", 2.2)


def draw(pen: Pen) -> None:
    backdrop(pen)
    head(pen)
    eyes(pen)
    moustache(pen)
    hair(pen)
    tumbleweed(pen)
