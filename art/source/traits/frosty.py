"""Frosty: so cold a man that his moustache is icicles, and the snowman has had to wrap up."""

from kit import INK, Pen, oval, star
from kit.bust import sunburst

from .anatomy import ear, eye, head, nose, torso
from .scenery import billow, landscape

SKY, SKIN, SHADE, ICE, SNOW = "#45709e", "#b4cce0", "#8496c0", "#dcf0fa", "#fbfcf6"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 6)
    landscape(pen, SKY, "M-4 270L30 230 120 320 280 310 352 196 404 262 404 340-4 340Z")
    pen.fill("M352 196L380 232 364 226 356 242 344 226 328 234Z"
             "M-4 332Q60 316 200 328Q340 334 404 318L404 404-4 404Z", ICE)
    for x, y in ((40, 130), (92, 88), (318, 96), (362, 146), (312, 184), (100, 160), (366, 60)):
        pen.fill(star(x, y, 9, 2.4, 6), SNOW)


def face(pen: Pen) -> None:
    ear(pen, 129, 184, 1, "#c8b0d4", SHADE)
    skull = head(pen, "C126 150 128 176 132 198L146 216 152 258Q180 288 216 290Q246 288 260 260"
                 "L264 216 278 196Q279 150", SKIN, SHADE)
    pen.fill("M152 154L208 156 204 188Q176 198 156 184ZM230 156L276 152 270 186Q250 194 232 186Z"
             "M146 204L180 212 160 240Z", SHADE, skull)
    eye(pen, "M160 165L202 167Q184 188 160 165Z", (184, 168), 7.5, "#8cc8f4")
    eye(pen, "M234 167L269 164Q254 187 234 167Z", (251, 167), 7, "#8cc8f4")
    pen.line("M154 164L206 167M230 167L276 163", 6)
    pen.shape("M210 152Q184 132 150 138L152 154 159 146 165 160 172 148 180 158 186 151 198 161Z"
              "M226 152Q250 130 280 136L278 154 271 144 264 158 257 147 248 157 243 150 234 159Z",
              SNOW, 2)
    pen.shape("M130 166L122 118C124 40 280 42 277 116L274 146 264 112 256 124 248 106"
              "Q200 96 164 110L156 134 148 118 140 150Z", "#8890a8", 2.8, 6)
    pen.shape("M128 102C132 44 266 40 272 98Q262 110 250 98Q236 90 226 102Q212 114 198 100"
              "Q184 92 172 104Q156 116 148 102Q138 110 128 102Z", SNOW, 2.4, 7, "#c4d8ec")


def icicles(pen: Pen) -> None:
    pen.shape("M190 280L196 304 204 288 214 314 224 288 232 302 240 280Q216 272 190 280Z", ICE, 2,
              3, "#94c0e4")
    pen.line("M196 258Q218 246 242 257M208 266Q220 262 230 266", 4)
    pen.shape("M220 214C194 206 168 216 160 232L166 282 176 240 184 268 192 238 200 252 208 234"
              "L220 242 232 234 240 252 246 236 254 268 260 238 268 278 274 228"
              "C264 212 244 208 220 214Z", ICE, 2.4, 4, "#94c0e4")
    pen.line("M174 228Q190 218 206 221M240 220Q256 218 266 230M268 236L268 256", 3.6, SNOW)
    nose(pen, "M220 162L242 204Q244 216 230 217L220 219C206 220 200 210 208 202", SKIN,
         oval(230, 212, 22, 16), "#d488a8")
    pen.line("M226 182L235 202", 3.4, SNOW)


def snowman(pen: Pen) -> None:
    pen.shape(billow(pen, (60, 304, 38), (62, 262, 29)), SNOW, 2.8, 9, "#b4cce4")
    pen.shape(oval(62, 216, 25), SNOW, 2.6, 6, "#b4cce4")
    pen.line("M38 212C34 178 88 178 86 212", 4, INK, "none")
    pen.shape(oval(37, 214, 8, 11) + oval(87, 212, 6, 10), "#e8a838", 2)
    pen.shape("M36 232Q62 244 88 230L90 244Q70 254 54 251L52 282 36 278 42 248 34 244Z", "#d0403c",
              2.2, 4)
    pen.line("M38 262L53 265M37 271L52 274", 3, SNOW, "none")
    pen.dots([(56, 210), (73, 209)], 3)
    pen.line("M49 205L59 200M70 199L79 204M52 230L57 226 61 231 66 226 70 231 75 226", 2, INK,
             "none")
    pen.shape("M64 214L94 222 64 223Z", "#f08428", 1.6)
    pen.line("M90 256L62 274 56 270M62 274L60 281M56 258L86 276", 3.4, "#6a4428", "none")
    pen.line("M22 226Q16 238 21 250M13 232Q9 240 12 248M102 236Q108 248 103 260", 2.6, SNOW)


def draw(pen: Pen) -> None:
    backdrop(pen)
    snowman(pen)
    torso(pen, SKIN, "#b8544c", 25, SHADE)
    face(pen)
    icicles(pen)
