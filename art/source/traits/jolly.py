"""Jolly: she laughs until she cries, so loudly that a bluebird has joined in."""

from kit import INK, RUST, WHITE, Pen, oval
from kit.bust import long_johns, sunburst

from .anatomy import MOUTH, neck
from .scenery import droplet, horizon

SKY = "#e8908c"
SKIN = "#ecb488"
SHADE = "#c8845c"
LIGHT = "#ffe0bc"
HAIR = "#5c2c20"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 16)
    horizon(pen, SKY, "M-4 312Q200 290 404 306L404 404-4 404Z")
    pen.line("M-4 92Q60 130 150 110M260 150Q340 190 404 150", 2, INK, "none", opacity=0.5)
    for x, y, turn, colour in ((14, 101, 24, RUST), (46, 112, 12, WHITE), (80, 117, 2, "#5c88b0"),
                               (322, 171, 4, WHITE), (354, 169, -10, RUST),
                               (386, 159, -24, "#5c88b0")):
        with pen.at(x, y, turn):
            pen.fill("M-13 0L13 0 0 28Z", colour, opacity=0.8)


def body(pen: Pen) -> None:
    pen.shape("M130 114Q108 110 102 130Q82 136 88 158Q78 178 98 188Q106 204 128 196L276 192"
              "Q298 198 304 180Q320 168 310 150Q312 128 294 124Q288 110 272 114Q280 90 260 80"
              "Q254 58 228 62Q206 46 184 60Q158 54 148 76Q122 84 130 114Z", HAIR)
    pen.line("M116 128Q104 132 108 144M98 152Q92 164 102 170M108 174Q110 186 120 184M286 134"
             "Q298 138 296 150M300 160Q302 172 292 176", 3.6, "#a86040")
    neck(pen, SKIN, SHADE, 38)
    long_johns(pen, "#6c9c7c")


def head(pen: Pen) -> None:
    pen.shape("M156 262C166 316 252 316 264 262Z", SKIN, 3.4, 12, SHADE)
    face = pen.shape("M136 118C128 140 130 164 126 182C106 226 140 292 212 292"
                     "C280 292 302 224 280 184C274 164 276 138 267 118C250 76 152 76 136 118Z",
                     SKIN, 3.8, 16, SHADE)
    pen.fill(oval(162, 200, 24, 18) + oval(268, 196, 20, 17), "#ec7c68", face)
    pen.line("M152 192Q162 185 174 189M262 186Q272 184 279 191M212 283Q224 285 236 280", 4.5, LIGHT)
    pen.shape(oval(120, 208, 8), WHITE, 2.2, 3, "#d9c3ae")


def eyes(pen: Pen) -> None:
    pen.line("M156 174C168 148 194 150 203 174M233 173C240 148 262 148 273 170", 8)
    pen.line("M161 167L148 160M166 160L157 151M268 163L279 156M263 157L270 148", 3.6, INK, "tail")
    pen.line("M164 180Q180 171 198 180M238 179Q252 171 268 177", 2.4)
    pen.line("M202 138Q178 122 156 141M232 137Q252 121 270 137", 6.5, HAIR, "tail")
    droplet(pen, 140, 180, 65, 0.7)
    droplet(pen, 294, 178, -70, 0.65)


def laugh(pen: Pen) -> None:
    pen.line("M220 176C224 184 236 186 237 196C234 205 224 206 217 205M207 190"
             "C197 195 201 207 211 203", 3.6)
    pen.fill(oval(226, 191, 4.5, 3.2), LIGHT)
    gape = pen.shape("M172 212Q216 228 262 208C262 252 244 273 218 273C192 273 174 250 172 212Z",
                     MOUTH, 3)
    pen.fill("M186 268Q196 242 218 250Q240 240 250 266L218 284Z", "#e47468", gape)
    pen.fill("M170 206L264 202 260 224Q218 242 176 228Z", WHITE, gape)
    pen.line("M218 222L218 234M200 221L200 232M236 219L236 231", 1.6, "#b89c88")
    pen.line("M164 217Q168 206 180 206M254 203Q266 201 270 212M218 250L218 261", 3)


def hair(pen: Pen) -> None:
    pen.shape("M132 160Q120 130 132 108C152 70 250 70 270 108Q280 130 274 152Q260 140 260 122"
              "Q244 124 236 108Q216 120 202 106Q184 122 168 114Q160 130 146 130Q146 150 132 160Z",
              HAIR, 1.5)
    pen.line("M152 104Q158 90 172 96M190 94Q202 82 214 94M236 92Q250 88 256 104", 3.6, "#a86040")
    pen.line("M176 70Q186 62 196 68M212 66Q224 62 232 72", 3.6, "#a86040")


def bluebird(pen: Pen) -> None:
    pen.line("M-4 306Q50 288 112 300M30 296L14 280", 7, "#5c4030", "tail")
    pen.line("M66 280L64 297M78 280L79 297", 2.6, INK, "none")
    pen.shape("M54 262L26 268 38 274 30 284 60 276Z", "#3864a8", 2.4)
    bird = pen.shape("M48 258C54 246 54 240 54 232C56 208 88 208 90 230C104 258 94 286 70 285"
                     "Q48 282 48 258Z", "#5890d8", 2.8, 6)
    pen.fill(oval(88, 266, 20, 24), "#f8b078", bird)
    pen.shape("M62 254C44 250 34 236 32 226C22 244 34 270 60 270Z", "#4878c0", 2.4)
    pen.shape("M82 220L96 206 91 226 108 226 88 237Z", "#fad23c", 2)
    pen.line("M66 231Q70 221 79 227", 3.4)
    pen.fill(oval(36, 204, 7, 5) + oval(56, 198, 7, 5)
             + "M40 204L40 174 63 168 63 198 60 198 60 176 43 181 43 204Z", INK)


def draw(pen: Pen) -> None:
    backdrop(pen)
    body(pen)
    head(pen)
    eyes(pen)
    laugh(pen)
    hair(pen)
    bluebird(pen)
