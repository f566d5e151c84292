"""Grumpy: a granny whose jaw is set so hard that her pipe smoke has turned to thunder."""

from kit import WHITE, Pen, oval
from kit.bust import long_johns, sunburst

from .anatomy import ear, eye, neck
from .scenery import horizon

SKY = "#6c7884"
SKIN = "#cfa07c"
SHADE = "#a07058"
HAIR = "#d4d0cc"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 9)
    horizon(pen, SKY, "M-4 304L316 304 320 254 310 256 350 222 374 240 376 222 388 224 386 250 "
            "404 262 404 404-4 404Z")
    pen.hatch((10, 210), (390, 196), 16, (-14, 44), 2, WHITE, 0.3)
    pen.hatch((20, 40), (400, 90), 14, (-14, 44), 2, WHITE, 0.3)


def head(pen: Pen) -> None:
    neck(pen, SKIN, SHADE, 28)
    long_johns(pen, "#7c6c94")
    pen.shape("M166 86C150 42 250 42 236 86Z", HAIR, 3, 7, "#9c98a4")
    pen.line("M182 72Q198 56 220 66", 2.2)
    ear(pen, 127, 190, 1.1, SKIN, SHADE)
    pen.shape(oval(117, 220, 6, 8), "#b04c6c", 2.2)
    pen.shape("M134 118C126 146 128 176 128 198C116 232 122 274 156 278Q170 280 180 274"
              "C194 296 242 296 254 272C288 278 294 232 279 198C276 170 277 142 268 118"
              "C252 66 150 66 134 118Z", SKIN, 3.8, 15, SHADE)
    pen.line("M198 204C176 216 166 244 178 276M244 204C264 218 268 248 254 274", 3.4)
    pen.line("M146 216Q140 240 148 258M204 276Q218 268 234 276M210 130L213 152M224 130L221 152"
             "M174 118Q216 128 256 116", 2.4)
    pen.line("M270 214Q278 228 278 244", 4.5, "#f0cca4")
    pen.fill(oval(243, 272, 4), "#74483c")
    pen.line("M245 274L256 288M243 275L246 291", 1.6)


def eyes(pen: Pen) -> None:
    pen.fill(oval(180, 178, 24, 19) + oval(250, 177, 19, 18), SHADE)
    eye(pen, "M161 162L202 172C196 188 164 188 161 162Z", (184, 174), 6)
    eye(pen, "M234 172L268 161C268 186 240 188 234 172Z", (250, 173), 5.6)
    pen.line("M160 190Q178 204 198 191M240 191Q256 200 268 186M154 172L141 172M155 180L144 187",
             2.4)
    pen.shape("M214 162L206 174Q180 162 150 158L156 152 148 144 162 144 162 138Q192 144 214 162Z"
              "M222 162L230 174Q254 160 280 157L275 151 282 142 270 143 268 137Q240 144 222 162Z",
              "#6c6870", 2.4)
    pen.line("M168 148L196 158M242 157L266 148", 3, HAIR)


def scowl(pen: Pen) -> None:
    pen.line("M178 258C190 224 244 222 256 256", 6.5)
    pen.line("M204 214L206 224M218 216L218 223M232 214L230 224M198 254Q218 246 238 253", 2.2)
    pen.shape("M230 234L232 221 241 224 240 239Z", "#f0dca0", 1.6)
    profile = "M221 172C224 182 240 186 240 200C238 214 216 216 211 207C198 210 196 194 208 191"
    pen.fill(profile + "Z", "#cc8468")
    pen.line(profile, 4)
    pen.line("M225 189Q232 192 233 199", 3.4, "#f0cca4")


def hair(pen: Pen) -> None:
    pen.shape("M130 176C116 140 120 104 144 84C172 62 236 62 260 86C280 106 282 136 277 164"
              "C268 126 240 116 212 96C188 116 146 116 138 172Z", HAIR, 3, 8, "#9c98a4")
    pen.line("M212 96L208 72M202 90Q156 98 136 132M196 78Q156 82 138 108M222 90Q256 102 270 128"
             "M222 78Q252 84 266 106", 2.2)


def pipe(pen: Pen) -> None:
    pen.shape(pen.stroke("M190 244Q146 268 92 272", 6), "#6c4028", 2.4)
    cob = pen.shape("M70 244L102 242 102 280Q88 292 74 282Z", "#ecc060", 3, 7)
    pen.line("M70 255L104 253M70 265L104 263M70 275L104 273M81 244L83 288M92 244L93 288", 1.8,
             clip=cob)
    pen.shape(oval(86, 243, 16, 5), "#c8482c", 2.2)


def thundercloud(pen: Pen) -> None:
    pen.shape(pen.stroke("M88 240C74 226 104 216 86 190", 16, "head"), "#4c4c60", 2.2)
    pen.shape("M54 186L38 218 52 216 38 254 72 206 58 208 72 186Z", "#fadc48", 2.4)
    pen.shape("M32 192C8 190 10 162 30 160C28 138 56 130 68 144C80 128 108 138 104 158"
              "C124 162 120 190 100 191Q88 202 72 193Q50 204 32 192Z", "#55546a", 3, 9)
    pen.line("M74 148Q88 138 97 152M38 156Q42 142 56 146", 3.6, "#9c9cb4")
    pen.line("M46 176Q50 164 64 170M78 178Q88 164 100 174", 2.4)


def draw(pen: Pen) -> None:
    backdrop(pen)
    head(pen)
    eyes(pen)
    scowl(pen)
    hair(pen)
    pipe(pen)
    thundercloud(pen)
