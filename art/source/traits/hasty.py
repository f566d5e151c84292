"""Hasty: she is going so fast that her spectacles have been left behind."""

from kit import INK, RUST, WHITE, Pen, box, oval
from kit.bust import long_johns

from .anatomy import droplet, ear, eye, horizon, neck

SKY = "#58a4b8"
SKIN = "#e0a878"
SHADE = "#b87c58"
HAIR = "#f0c858"


def backdrop(pen: Pen) -> None:
    pen.fill(box(-4, -4, 408, 408), SKY)
    pen.fill(oval(205, 190, 158), WHITE, opacity=0.22)
    horizon(pen, SKY, "M-4 316L300 306 322 262 372 258 366 284 404 280 404 404-4 404Z")
    pen.line("M-40 30L200 26M180 48L440 44M-60 76L150 74M260 96L460 92M-40 112L110 110M290 150"
             "L460 148M310 196L440 194M-60 262L120 262M300 232L460 230M-20 366L100 364M300 356"
             "L440 354", 7, WHITE, opacity=0.45)
    pen.fill(oval(10, 322, 30) + oval(48, 318, 26) + oval(80, 330, 24) + oval(30, 298, 20),
             "#e4cca0")
    pen.line("M22 318C22 300 46 300 46 314M56 330Q66 316 80 324", 3, "#b09068")


def body(pen: Pen) -> None:
    pen.shape("M140 112C104 132 70 116 30 130Q52 146 76 144Q44 156 12 152Q38 180 82 172"
              "Q66 186 44 190Q80 206 112 194L98 210Q130 212 156 196L272 130C280 40 130 40 124 116Z",
              HAIR, 3.4, 8, "#cc9438")
    pen.line("M134 134Q100 146 70 138M130 154Q90 168 46 164M128 176Q104 188 78 190", 2.6)
    neck(pen, SKIN, SHADE, 22)
    long_johns(pen, "#c85c50")


def head(pen: Pen) -> None:
    ear(pen, 134, 186, 0.9, SKIN, SHADE, False, -24)
    face = pen.shape("M136 118C130 150 134 180 138 200C126 214 132 240 152 248"
                     "C176 266 206 284 236 284C254 284 258 270 258 258C272 240 276 216 275 196"
                     "C280 172 278 142 268 118C250 70 154 70 136 118Z", SKIN, 3.8, 13, SHADE)
    pen.fill(oval(166, 203, 20, 10), "#ec8c70", face)
    pen.line("M160 214Q148 226 160 242M150 212Q140 226 148 238", 2.6)


def eyes(pen: Pen) -> None:
    eye(pen, "M160 162Q184 146 208 162C208 190 166 192 160 162Z", (199, 170), 8, "#4878a8", 2.4)
    eye(pen, "M236 163Q254 146 273 154C278 184 242 190 236 163Z", (266, 166), 7.5, "#4878a8", 2.4)
    pen.line("M211 165Q186 146 146 158M233 166Q252 146 277 152", 6.5)
    pen.line("M164 157L146 147M160 164L144 167", 3.6, INK, "tail")
    pen.line("M212 150Q186 130 154 132M233 149Q252 130 274 128", 7, "#94601c", "tail")


def mouth(pen: Pen) -> None:
    gape = pen.shape("M166 222C182 212 214 240 256 228C258 244 250 254 238 257"
                     "C214 261 196 248 176 250C160 248 156 230 166 222Z", WHITE, 3)
    pen.line("M160 235Q180 232 200 241Q230 250 258 240", 2.6, clip=gape)
    pen.line("M180 216L178 252M196 222L194 254M212 228L211 258M228 230L228 260M243 230L244 256",
             1.8, clip=gape)
    pen.line("M222 268Q234 272 246 266", 2.6)
    droplet(pen, 118, 270, -95, 0.6)
    profile = "M223 168C226 184 240 192 252 194C258 204 242 216 224 214"
    pen.fill("M212 214L250 208Q236 224 214 220Z", SHADE)
    pen.fill(oval(243, 202, 9, 7), "#ec8c70")
    pen.line(profile + "M216 200C206 205 210 215 220 212", 4.2)
    pen.dots([(164, 200), (174, 204), (182, 198), (264, 200), (258, 192)], 1.6, "#a8502c")


def hair(pen: Pen) -> None:
    pen.shape("M274 128C284 84 250 58 208 60C176 58 150 66 126 84L142 84Q126 98 122 122L112 160"
              "Q140 156 152 126L156 134Q180 104 214 106Q252 100 274 128Z", HAIR, 3, 7, "#cc9438")
    pen.line("M258 104Q210 78 160 108M240 78Q196 66 154 86M152 104Q136 120 130 144", 2.4)
    pen.line("M254 92Q222 76 190 84", 5, WHITE)


def spectacles(pen: Pen) -> None:
    with pen.at(70, 232, -16):
        pen.line("M-36-2L-52-18-60-12M36-2L24-22 14-20", 3, INK, "none")
        for x in (-20, 20):
            pen.fill(oval(x, 0, 15), "#e4f4f8", opacity=0.75)
            pen.shape(pen.area(oval(x, 0, 17)).difference(pen.area(oval(x, 0, 13))), RUST, 2)
            pen.line(f"M{x - 6} 5L{x + 5}-7", 3.4, WHITE)
        pen.line("M-6-3Q0-10 6-3", 4, INK, "none")


def draw(pen: Pen) -> None:
    backdrop(pen)
    body(pen)
    head(pen)
    eyes(pen)
    mouth(pen)
    hair(pen)
    spectacles(pen)
