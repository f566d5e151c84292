"""Stubborn: a mule who will finish his straw first, and then still not move."""

from kit import BRASS, INK, WHITE, Pen, box, oval
from kit.bust import long_johns, sunburst

from .anatomy import MOUTH, eye, neck
from .scenery import horizon

SKY = "#5f7f9a"
SKIN = "#9a8572"
SHADE = "#6f5a56"
MUZZLE = "#ecd7b4"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 11)
    horizon(pen, SKY, "M-4 306L10 305 8 232 20 228 22 304 330 300 332 250 343 252 342 300 380 300 "
            "384 244 395 247 392 300 404 300 404 404 -4 404ZM-4 246L60 236 60 245 -4 256ZM-4 280"
            "L110 286 110 295 -4 290ZM300 266L404 258 404 267 300 275Z")


def body(pen: Pen) -> None:
    neck(pen, SKIN, SHADE, 40)
    long_johns(pen, "#cf7c62")


def ears(pen: Pen) -> None:
    for x, y, turn, size, flip in ((138, 142, -12, 1, 1), (264, 142, -2, 0.92, -1)):
        with pen.at(x, y, turn, size, flip < 0):
            part = pen.shape("M4-14C-30-26-84-18-116 18C-74 38-26 28 4 12Z", SKIN, 3.6)
            pen.fill("M-8 0C-36-10-72-4-96 16C-64 25-34 18-8 0Z", "#cf8f80")
            pen.fill("M-92-10L-124 14-98 32Q-104 12-92-10Z", INK, part)
            pen.line("M-4 1C-36-12-72-5-98 17", 3.6)
            pen.hatch((-22, 2), (-46, 2), 4, (-12, 10))


def head(pen: Pen) -> None:
    face = pen.shape("M134 118C124 144 122 170 124 192L116 204 128 206 122 222 136 220"
                     "C146 250 170 268 196 276L284 216C276 196 274 184 276 168"
                     "C278 150 274 134 267 118C250 62 150 62 134 118Z", SKIN, 3.8, 17, SHADE)
    pen.fill("M208 110L230 110C226 150 234 176 250 196L204 204C216 170 214 140 208 110Z", MUZZLE)
    pen.feather(face, 226, 262, 18)


def eyes(pen: Pen) -> None:
    for x, half in ((178, 23), (250, 17)):
        part = eye(pen, oval(x, 168, half, 18), (x + 1, 171), 8.5, "#8a4a1c", 2.6)
        pen.fill(box(x - 30, 140, 60, 26), SHADE, part)
        pen.line(f"M{x - half - 7} 165L{x + half + 6} 167", 6)
    pen.line("M206 150Q182 136 152 138M231 146Q248 126 272 130", 9, INK, "tail")
    pen.line("M160 191Q176 198 194 191", 2.4)


def muzzle(pen: Pen) -> None:
    pen.shape("M186 256C186 286 208 300 240 299C268 298 288 284 286 258Z", MUZZLE, 3.4, 9,
              "#c4a48c")
    pen.shape("M194 250L280 250C276 288 208 290 194 250Z", MOUTH, 2)
    pen.shape("M210 252L212 276Q242 286 272 274L274 252Z", "#fbeab4", 2.2)
    pen.line("M226 258L227 281M243 258L243 284M259 258L258 281", 2.2)
    pen.shape("M170 236C170 206 206 192 244 190C280 188 302 206 301 232C300 254 278 262 246 262"
              "C226 263 206 254 190 257C178 258 170 250 170 236Z", MUZZLE, 3.4, 10, "#c4a48c")
    pen.fill("M206 222C204 206 226 206 232 226C226 234 208 236 206 222ZM268 224"
             "C270 204 288 206 288 218C288 230 274 232 268 224Z", INK)
    pen.line("M199 222C198 198 226 196 236 214M176 268Q174 256 186 250", 3)
    pen.line("M244 199Q262 195 276 201", 5, WHITE)
    pen.hatch((236, 244), (264, 243), 4, (1, 9))


def straw(pen: Pen) -> None:
    pen.line("M192 258Q150 248 108 262", 6.5)
    pen.line("M190 258Q150 248 108 262", 2.6, BRASS)
    pen.shape("M122 258Q118 246 106 247L107 251Q100 247 92 252L94 256Q80 256 70 270Q84 274 94 269"
              "L94 274Q104 274 108 268L110 272Q120 268 122 258Z", BRASS, 2.2)
    pen.line("M118 259L80 267M107 252L112 260 108 268M95 256L100 263 94 269M78 262L58 264M76 270"
             "L60 280", 1.8)


def forelock(pen: Pen) -> None:
    pen.shape("M156 92C160 70 180 62 194 62L200 56 210 63 228 58 228 67C246 72 252 88 250 106"
              "L238 98C238 112 232 124 222 134L216 114 198 132 196 110 174 122 180 98Z", "#3d2a24",
              2.6)
    pen.line("M206 74Q192 84 188 104M220 74Q228 90 226 108", 4, "#75564a")


def draw(pen: Pen) -> None:
    backdrop(pen)
    body(pen)
    ears(pen)
    head(pen)
    eyes(pen)
    muzzle(pen)
    straw(pen)
    forelock(pen)
