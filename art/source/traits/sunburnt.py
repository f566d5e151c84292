"""Sunburnt: scarlet but for where his spectacles were. The sun has come in close to finish."""

from kit import WHITE, Pen, oval, star
from kit.bust import sunburst

from .anatomy import ear, eye, head, nose, shaded, torso
from .scenery import landscape

SKY, SKIN, PALE, HAIR = "#e9b53c", "#e4573f", "#fbe2c4", "#f3dc94"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 24)
    landscape(pen, "#d98a30", "M-4 306Q50 280 130 312Q300 316 350 288Q380 280 404 298L404 340"
              "L-4 340Z", "M22 310Q14 280 34 276M38 306Q32 282 50 280M54 306Q50 286 64 286")
    pen.line("M312 216Q302 202 312 190Q322 178 312 164M334 226Q324 212 334 200Q344 188 334 174",
             4.5, WHITE)


def sun(pen: Pen) -> None:
    pen.shape(star(56, 204, 52, 35, 12), "#f58428", 2.6)
    pen.shape(oval(56, 204, 32), "#ffe266", 2.4, 7, "#f8bc38")
    pen.line("M38 190L57 198M82 188L66 198", 4.5)
    pen.dots([(52, 202), (73, 201)], 3.4)
    pen.shape("M40 210Q62 220 80 209C76 232 48 234 40 210Z", WHITE, 1.8)
    pen.line("M52 214L53 226M62 215L62 228M71 213L70 224", 1.6)


def face(pen: Pen) -> None:
    ear(pen, 130, 182, 1.15, SKIN, shaded(SKIN))
    ear(pen, 274, 180, 0.9, SKIN, shaded(SKIN), True)
    skull = head(pen, "C126 150 130 184 138 206C140 232 142 250 156 264Q186 292 224 290"
                 "Q254 288 262 262C268 240 266 222 272 202C279 176 278 146", SKIN)
    pen.fill(oval(181, 170, 28, 25) + oval(250, 169, 22, 24), PALE, skull)
    pen.line("M204 164Q218 156 232 164M156 166L128 158", 7, PALE, "none", skull)
    eye(pen, "M165 172Q180 154 198 168Q184 182 165 172Z", (177, 169), 6, "#6f9fd0")
    eye(pen, "M236 168Q250 154 265 170Q250 181 236 168Z", (245, 168), 5.6, "#6f9fd0")
    pen.line("M160 175Q178 152 201 167M233 168Q250 151 269 173", 4.6)
    pen.line("M168 185Q182 189 196 181M240 184Q252 188 262 182", 2)
    pen.shape("M204 130Q180 142 156 140L152 149Q186 153 207 140Z"
              "M230 129Q250 140 270 138L274 147Q246 150 227 138Z", HAIR, 1.8)
    pen.line("M252 204Q260 203 266 198M226 279Q240 280 248 272", 5, "#ffab8c")
    pen.line("M156 208Q160 230 168 240M196 274Q210 268 224 272", 2.6)
    mouth = pen.shape("M174 244Q180 232 206 236L248 238Q256 250 246 258L204 256Q176 270 174 244Z",
                      WHITE, 3)
    pen.line("M174 249Q210 243 254 248M190 232L191 264M206 234L206 258M222 234L222 258"
             "M237 236L237 260", 1.8, clip=mouth)


def peeling(pen: Pen) -> None:
    nose(pen, "M221 168C228 184 246 200 250 214C248 226 230 226 220 223C204 228 194 214 206 205",
         SKIN, oval(236, 214, 22, 18), "#c8302c")
    pen.fill("M222 196L234 194 240 204 236 212 226 208Z"
             "M160 204L172 201 184 206 180 216 168 218Z", "#f9b09a")
    pen.shape("M234 194Q246 184 254 192Q244 194 241 205ZM168 218L181 215Q184 228 172 230Z",
              PALE, 1.5)
    pen.shape("M132 160L122 142 128 112C128 90 142 76 160 68L160 59 178 63 188 54 200 61 218 54"
              "L224 63 244 62 246 72C268 82 276 102 275 134L260 106 250 112 240 98 224 108 214 96"
              "L196 108 190 96 170 110 166 102Q144 122 142 154Z", HAIR, 2.8, 8, "#d4a858")
    pen.line("M176 74L172 92M204 70L202 88M232 74L238 90", 2.2)


def draw(pen: Pen) -> None:
    backdrop(pen)
    sun(pen)
    torso(pen, SKIN, "#efe2c4", 23)
    pen.line("M212 298Q222 305 212 313", 2.8)
    face(pen)
    peeling(pen)
