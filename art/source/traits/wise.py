"""Wise: an owl who has read everything, with a bookworm to turn the pages."""

from kit import BRASS, DUSK, INK, PAPER, RUST, WHITE, Pen, box, oval
from kit.bust import long_johns, sunburst

from .anatomy import eye, lid, neck
from .scenery import horizon, sparkle

SKY = "#44608c"
PLUME = "#96704c"
SHADE = "#684838"
DISC = "#f0dcb4"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 11)
    horizon(pen, SKY, "M-4 310L346 306Q356 260 350 226L316 196 304 200 314 188 300 172 324 190 "
            "352 208 356 160 344 136 364 154 372 130 370 200 404 176 404 188 376 222"
            "Q376 280 392 306L404 404-4 404Z")
    for x, y, size in ((34, 110, 8), (84, 60, 6), (330, 70, 9), (22, 170, 5)):
        sparkle(pen, x, y, size)


def head(pen: Pen) -> None:
    neck(pen, PLUME, SHADE, 42)
    long_johns(pen, "#8c4c54")
    face = pen.shape("M134 118C116 150 108 190 112 226L104 244 120 246 120 268 138 266 146 288 "
                     "164 282 178 302 194 292 210 308 224 292 242 300 250 282 270 284 272 264 290 "
                     "260 286 242 298 234C298 190 288 150 268 118C250 54 152 54 134 118Z", PLUME,
                     3.8, 17, SHADE)
    pen.feather(face, 190, 262, 16)
    for x, y in ((180, 92), (206, 82), (232, 92), (194, 108), (220, 108), (208, 128), (156, 256),
                 (180, 272), (208, 282), (236, 272), (262, 256)):
        pen.line(f"M{x - 8} {y - 3}Q{x} {y + 11} {x + 8} {y - 3}", 4, DISC)
    pen.shape("M217 156C196 118 134 128 132 180C130 226 180 250 216 258C250 248 290 222 286 178"
              "C284 128 236 120 217 156Z", DISC, 2.6, 8, "#d0b088")
    pen.line("M152 206L142 214M162 218L154 228M178 224L174 236M194 226L192 240M246 224L250 236"
             "M262 216L270 226M272 204L280 210", 2.2)


def eyes(pen: Pen) -> None:
    for x, radius in ((179, 25), (251, 22)):
        ball = eye(pen, oval(x, 173, radius), (x + 1, 177), 13, INK, 3, "#f8b030")
        lid(pen, ball, f"M{x - radius - 4} 168Q{x} 161 {x + radius + 4} 168", "#b48c60", 5.5)
    for x, mirror in ((212, False), (222, True)):
        with pen.at(x, 152, scale=0.9 if mirror else 1, mirror=mirror):
            pen.shape("M2 4C-16-30-56-26-80-18Q-104-12-126-22Q-120-6-102-2L-114 6Q-96 10-82 2"
                      "L-84 12C-56-10-26-14 2 4Z", WHITE, 2.6, 4, "#c8bcb4")
            pen.line("M-24-13Q-60-18-96-6", 2)


def spectacles(pen: Pen) -> None:
    for x, half in ((181, 25), (252, 22)):
        lens = f"M{x - half} 192L{x + half} 192C{x + half} 224 {x - half} 224 {x - half} 192Z"
        pen.fill(lens, "#dcf0f8", opacity=0.55)
        pen.shape(pen.area(lens).buffer(1.6).difference(pen.area(lens).buffer(-1.8)), BRASS, 1.6)
        pen.line(f"M{x + 2} 208L{x + 12} 197", 3, WHITE)
    pen.shape("M218 186C238 192 240 224 220 246C204 228 198 194 218 186Z", "#e09c38", 3, 7)
    pen.line("M223 200Q229 210 225 224", 3.4, "#fde4a4")
    pen.shape(pen.stroke("M205 194Q218 184 231 194", 3.4), BRASS, 1.6)


def bookworm(pen: Pen) -> None:
    for x, y, turn, colour in ((56, 341, -2, "#a87c3c"), (58, 320, 0, "#58784c"),
                               (62, 299, -4, RUST), (56, 278, 3, DUSK)):
        with pen.at(x, y, turn):
            pen.shape(box(-40, -9, 80, 19, 5), colour, 2.6)
            pen.shape(box(-30, -5, 70, 10, 2), PAPER, 1)
            pen.line("M-22 0L36 0", 1.4)
    pen.shape(pen.stroke("M64 270C84 250 46 246 62 218", 15), "#a8cc60", 2.6, 4)
    pen.line("M62 260L76 262M56 248L68 244M51 234L65 235", 2)
    pen.shape(oval(67, 210, 16, 15), "#a8cc60", 2.6, 4)
    eye(pen, oval(63, 205, 7), (65, 206), 2.6)
    eye(pen, oval(79, 204, 6), (81, 205), 2.4)
    pen.line("M64 217Q72 223 78 216", 2.4)
    pen.shape("M44 196L62 184 86 188 68 197Z", INK, 1)
    pen.line("M62 189L46 195 44 208", 2.4, BRASS, "none")


def draw(pen: Pen) -> None:
    backdrop(pen)
    head(pen)
    eyes(pen)
    spectacles(pen)
    bookworm(pen)
