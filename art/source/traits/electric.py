"""Electric: she flew a kite in a thunderstorm, and would very much like to do it again."""

from kit import INK, WHITE, Pen, box, oval, star

from .anatomy import head, nose, torso
from .scenery import billow, glow, landscape, night

SKIN, SHADE, HAIR, BOLT = "#e4d4ec", "#a48ccc", "#9cc4f8", "#fff064"


def backdrop(pen: Pen) -> None:
    night(pen, "#30206c", "#50308c")
    pen.fill(star(205, 186, 196, 128, 13), "#a878f0", opacity=0.3)
    glow(pen, 205, 140, 190, "#e0b0ff", 0.8)
    pen.fill(billow(pen, (0, 30, 50), (60, 14, 46), (120, -6, 40), (290, -6, 40), (346, 20, 46),
                    (400, 44, 50)), "#30285c")
    landscape(pen, "#281c50", box(-4, 312, 408, 30),
              "M366 330L366 226M346 240L386 240M350 256L382 256M24 330L24 284M10 292L38 292", 5)
    pen.shape("M350 60L330 122 348 118 336 168 352 164 364 226 366 148 352 152 368 100 350 104"
              "L372 62Z", BOLT, 1.6)


def shock_of_hair(pen: Pen) -> None:
    for x, scale, mirror in ((140, 1, False), (264, 0.85, True)):
        with pen.at(x, 178, 0, scale, mirror):
            pen.shape("M0-62Q-24-50-60-58L-42-42Q-64-34-92-38Q-74-20-54-18L-84-4Q-64 6-44 2"
                      "Q-52 20-72 30Q-46 36-30 26Q-32 48-44 66Q-20 60-10 48L-4 84 30 50 20-50Z",
                      HAIR, 3, 7, "#6078d0")
            pen.line("M-8-30L-28-36-32-26-70-30M-8-4L-28-14-32-4-62-6M-8 16L-24 12-26 22-52 26", 6,
                     WHITE, "tail")
            pen.line("M-8-44L-36-48M-8-18L-48-18M-6 6L-42 3M-6 30L-24 48", 2.2)


def face(pen: Pen) -> None:
    skull = head(pen, "C128 150 130 176 132 198C138 232 176 260 202 280Q218 292 232 280"
                 "C254 256 278 228 279 196Q276 160", SKIN, SHADE)
    pen.line("M272 194Q274 224 252 252M213 278Q222 281 230 274", 5, BOLT, clip=skull)
    pen.fill("M148 148Q190 130 208 176Q170 202 148 148ZM229 176Q240 134 278 144Q276 194 229 176Z",
             "#7850b0", skull)
    for outline, x in (("M158 160C174 144 198 152 202 174C184 192 160 182 158 160Z", 182),
                       ("M234 173C236 150 258 144 271 157C272 180 250 190 234 173Z", 252)):
        ball = pen.shape(outline, BOLT, 2.2)
        pen.fill(oval(x, 168, 13), WHITE, ball)
        with pen.at(x, 168, 0, 1.2):
            pen.fill("M5-13L-8 3-1 3-5 13 8-4 1-4Z", INK, ball)
    pen.line("M204 177C198 148 172 146 158 160L144 150M232 176C236 148 258 144 271 157L284 146", 6)
    pen.line("M207 150L186 130 182 139 154 130M229 148L246 127 251 136 275 126", 7, INK, "tail")
    nose(pen, "M221 178C223 192 233 198 236 205C233 212 225 212 220 211C212 213 206 207 211 201",
         SKIN)
    pen.shape("M178 226Q204 230 216 226L222 229 228 224Q244 224 262 216C254 270 194 276 178 226Z",
              "#5c2c88", 1.6)
    grin = pen.shape("M183 230Q222 242 258 221C246 260 200 266 183 230Z", WHITE, 1.4)
    pen.line("M186 238L200 246 204 240 218 250 223 241 236 246 238 237 256 232", 2.4, INK, "none",
             grin)
    pen.line("M172 231Q173 222 182 220M257 211Q266 211 268 219", 2.8)
    pen.shape("M131 156Q120 126 124 94L136 102Q134 84 140 70L156 84Q158 66 170 56L182 74"
              "Q190 58 204 52L210 72Q224 58 240 58L238 78Q252 72 264 76L260 96 276 98"
              "Q278 122 273 146Q264 110 240 106L216 116Q196 100 164 108Q140 120 131 156Z",
              HAIR, 3, 7, "#6078d0")
    pen.line("M186 100L174 90 180 86 170 66M222 102L228 88 220 86 232 68M250 102L254 84"
             "M152 108L144 86M204 98L200 66", 6, WHITE, "tail")
    pen.line("M164 106L156 84M196 100L182 74M214 110L210 72M238 104L238 78", 2.2)


def kite(pen: Pen) -> None:
    pen.line("M52 270Q40 300 70 296Q96 290 92 268Q100 246 150 246", 2, WHITE, "none")
    with pen.at(44, 238, -14):
        sail = pen.shape("M0-40L28-10 0 36-28-10Z", "#e8504c", 2.4)
        pen.fill("M0-40L28-10-28-10 0 36Z", WHITE, sail)
        pen.line("M0-40L0 36M-28-10L28-10", 2.2, INK, "none")
    glow(pen, 94, 278, 34, BOLT, 0.8)
    pen.shape(pen.stroke(oval(94, 264, 7) + "M94 271L94 298M94 295L104 295M94 287L102 287", 4),
              "#f8c840", 1.7)


def draw(pen: Pen) -> None:
    backdrop(pen)
    shock_of_hair(pen)
    torso(pen, SKIN, "#c8a03c", 21, SHADE)
    face(pen)
    kite(pen)
