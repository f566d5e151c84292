"""Invisible: dark glasses, a false nose and a grin. A moth is unwinding the rest of him."""

from kit import BRASS, INK, RUST, WHITE, Pen, oval, star
from kit.bust import long_johns

from .anatomy import head
from .scenery import glow, landscape, night

GAUZE, SHADE, HOLLOW = "#eee2c6", "#b0a098", "#6a5c64"


def backdrop(pen: Pen) -> None:
    night(pen, "#183430", "#2c5a44")
    glow(pen, 205, 160, 230, "#88c890", 0.9)
    landscape(pen, "#16302c", "M-4 280L20 280 20 256 50 256 50 290 90 290 90 322 280 322"
              "L280 280 300 280 300 246 330 246 330 290 404 290 404 340-4 340Z",
              "M362 330L362 196M350 198L374 198", 5)
    # The railings show through him, or the gap would pass for green skin.
    railings = "".join(f"M{x} 340L{x} 206" for x in range(-2, 404, 19))
    pen.line(railings + "M-4 236L404 236M-4 308L404 308", 4.5, "#1c3430", "none")
    pen.fill("".join(star(x, 206, 10, 4, 4) for x in range(-2, 404, 19)), "#1c3430")
    glow(pen, 362, 180, 46, "#f8e890")
    pen.shape("M352 196L347 168 362 156 377 168 372 196Z", "#f8e890", 2.4)
    pen.line("M-4 308Q50 294 120 310M290 304Q350 290 404 304", 12, "#a8d8a0", opacity=0.3)


def collar(pen: Pen) -> None:
    long_johns(pen, "#8c5c8c")
    pen.shape(oval(202, 316, 42, 12), "#2c1c30", 2.4)
    pen.shape("M170 292Q202 280 234 288L234 300Q202 292 170 304Z", HOLLOW, 2)
    pen.shape("M170 292Q202 306 234 288L235 302Q202 320 169 306Z", GAUZE, 2.4, 6, SHADE)


def wrappings(pen: Pen) -> None:
    pen.shape("M150 250Q206 280 268 244L262 264Q242 288 212 288Q172 284 150 250Z", GAUZE, 3, 7,
              SHADE)
    pen.line("M184 272Q216 282 252 266", 2)
    skull = head(pen, "C126 150 128 180 134 206Q200 228 276 204Q280 160", GAUZE, SHADE)
    for band in ("M120 96Q200 104 260 70", "M140 76Q210 84 280 122", "M120 134Q200 128 280 98",
                 "M120 116Q200 146 284 138", "M120 166Q200 150 284 150", "M120 178Q200 214 284 186",
                 "M126 204L196 196"):
        with pen.at(0, 4):
            pen.line(band, 7, SHADE, clip=skull, opacity=0.7)
        pen.line(band, 3, clip=skull)
    pen.shape("M134 132L108 124 114 136 102 146 132 144Z", GAUZE, 2.2, 3, SHADE)


def disguise(pen: Pen) -> None:
    pen.line("M128 160L158 164M202 164Q216 156 232 164", 5, INK, "none")
    for x, radius in ((180, 23), (251, 20)):
        pen.shape(oval(x, 169, radius + 3, 25), BRASS, 2)
        lens = pen.shape(oval(x, 169, radius - 1, 21), "#1c2430", 1)
        pen.line(f"M{x - 14} 186L{x + 12} 148", 9, "#78b890", "none", lens)
        pen.line(f"M{x} 188L{x + 22} 156", 3, "#78b890", "none", lens)
    pen.line("M204 140Q180 126 156 138M230 136Q250 116 274 130", 9)
    pen.shape("M218 172C226 184 244 196 246 208C240 220 212 222 205 208Q214 192 218 172Z",
              "#eca088", 2.4, 5)
    pen.line("M226 192L236 204", 3.4, WHITE)
    grin = pen.shape("M182 232Q218 244 252 228C244 262 196 266 182 232Z", WHITE, 2.4)
    pen.line("M196 232L198 258M210 236L211 260M224 236L224 260M238 232L237 256"
             "M186 242Q218 254 250 238", 1.7, clip=grin)


def moth(pen: Pen) -> None:
    ribbon = pen.shape(pen.stroke("M156 256C126 240 122 286 92 280C58 270 112 230 72 212", 14),
                       GAUZE, 2.4, 4, SHADE)
    pen.hatch((94, 270), (140, 246), 4, (4, 16), 1.4, INK, 0.5)
    pen.line("M78 244L100 250M76 228L94 220", 1.6, clip=ribbon)
    with pen.at(56, 196, -36):
        for mirror in (False, True):
            with pen.at(mirror=mirror):
                pen.shape("M2 0C26-2 34 20 20 24Q6 22 2 0Z", "#c89058", 2)
                pen.shape("M2-4C12-28 42-32 42-16Q36 4 2 4Z", "#f0cc80", 2, 3)
                pen.shape(oval(27, -13, 5), RUST, 1.2)
                pen.line("M2-18Q4-32 13-34", 2.6, WHITE)
        pen.shape(oval(0, 4, 6, 17) + oval(0, -14, 7), "#a87850", 2)
        pen.dots([(-3, -15), (3, -15)], 2, WHITE)


def draw(pen: Pen) -> None:
    backdrop(pen)
    collar(pen)
    moth(pen)
    wrappings(pen)
    disguise(pen)
