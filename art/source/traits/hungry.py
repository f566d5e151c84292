"""Hungry: he licks his lips and thinks of nothing but a roast chicken."""

from kit import INK, WHITE, Pen, oval
from kit.bust import long_johns, sunburst

from .anatomy import MOUTH, ear, eye, neck
from .scenery import horizon, sparkle

SKY = "#c9673f"
SKIN = "#f2c6a0"
SHADE = "#d6946e"
HAIR = "#d9a23a"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 12)
    horizon(pen, SKY, "M-4 310Q10 262 34 262Q58 262 66 296Q84 280 104 310"
            "L306 306 306 250 346 216 368 234 368 212 380 212 380 244 404 262 404 404-4 404Z")
    pen.line("M374 204C360 186 390 176 376 152", 9, WHITE, opacity=0.4)


def head(pen: Pen) -> None:
    neck(pen, SKIN, SHADE, 38)
    long_johns(pen, "#9db4c4")
    pen.shape("M152 262C160 316 256 318 268 262Z", SKIN, 3.4, 12, SHADE)
    ear(pen, 129, 176, 0.95, SKIN, SHADE)
    face = pen.shape("M134 118C128 144 132 168 130 186C104 210 110 264 160 278"
                     "C190 294 244 294 266 274C306 258 304 208 275 186C276 160 276 136 268 118"
                     "C252 62 150 62 134 118Z", SKIN, 3.8, 16, SHADE)
    pen.fill(oval(156, 220, 23, 18) + oval(276, 216, 18, 17), "#f09a80", face)
    pen.line("M150 209Q158 205 166 209M276 204Q284 207 286 215", 4.5, "#ffe4c4")


def eyes(pen: Pen) -> None:
    eye(pen, "M160 182C154 140 204 138 202 180Q182 186 160 182Z", (172, 164), 12, "#5c8a4a", 2.6)
    eye(pen, "M231 180C228 140 270 142 266 180Q248 184 231 180Z", (241, 164), 11, "#5c8a4a", 2.6)
    sparkle(pen, 175, 161, 8)
    sparkle(pen, 244, 161, 7)
    pen.line("M152 190Q176 180 200 190M234 189Q254 181 276 190", 2.6)
    pen.line("M200 133Q178 124 156 143M232 132Q252 125 270 142", 7, "#9a6420", "tail")


def mouth(pen: Pen) -> None:
    pen.fill(oval(220, 208, 18, 9), SHADE)
    pen.shape("M204 200C200 182 236 178 238 198C238 212 206 214 204 200Z", "#f2ac8c", 2.6)
    pen.fill(oval(214, 201, 3.2, 4.5) + oval(229, 200, 3, 4.5), INK)
    pen.line("M218 188Q226 186 231 190", 3, WHITE)
    gape = pen.shape("M176 228Q216 242 258 224C254 270 190 278 176 228Z", MOUTH, 3)
    pen.fill("M198 226L232 226 231 245 199 246Z", WHITE, gape)
    pen.line("M215 234L215 246M168 232Q172 222 184 221M206 276Q220 281 234 274", 2.8)
    pen.shape("M216 258C226 246 238 240 242 222C246 202 274 206 272 230C270 256 240 268 216 258Z",
              "#e56a66", 2.8, 5)
    pen.line("M258 220Q254 240 238 252", 2.4)
    pen.shape("M180 240Q188 252 196 256Q188 262 190 278C198 298 170 300 176 280Q183 262 180 240Z",
              "#dbe8f0", 2)
    pen.line("M180 282Q179 288 184 290", 2.4, "#8fa8c8")


def hair(pen: Pen) -> None:
    pen.shape("M130 168C116 130 120 100 140 80C170 50 240 52 264 84Q282 108 277 144"
              "L266 120 256 124 250 110 236 121 226 108 210 122 200 109 182 122 176 111 160 124 "
              "150 120Q138 138 130 168Z", HAIR, 3, 9)
    pen.line("M200 68Q180 84 176 110M208 68Q200 88 200 108M218 68Q228 86 226 106M190 68"
             "Q156 80 146 108", 2.2)
    pen.line("M232 74Q252 86 258 104", 5, "#f8d878")


def daydream(pen: Pen) -> None:
    pen.shape("M22 168C6 146 34 126 50 136C60 118 92 122 96 138C122 136 128 164 116 176"
              "C128 200 102 218 86 208C74 226 42 222 38 206C12 210 4 180 22 168Z", WHITE, 2.8, 6,
              "#e2cfb8")
    pen.shape(oval(86, 234, 8, 7) + oval(100, 251, 4.5), WHITE, 2.2)
    pen.shape(oval(66, 195, 40, 8), "#9db4c4", 2.2)
    pen.shape("M36 190C30 158 70 150 86 170Q98 182 94 192Q64 200 36 190Z", "#c9772c", 2.6, 6)
    pen.shape(pen.stroke("M82 170L98 156", 6).union(pen.area(oval(97, 151, 5) + oval(103, 157, 5))),
              WHITE, 2)
    pen.shape("M88 167C82 198 52 192 58 176Q64 164 84 163Z", "#e09a40", 2.4)
    pen.line("M44 174Q48 166 56 164M66 174L76 170", 3.4, "#fbe0a0")
    pen.line("M48 156Q42 150 50 142M64 152Q58 144 68 134", 2.6, "#b8a490")


def draw(pen: Pen) -> None:
    backdrop(pen)
    head(pen)
    eyes(pen)
    mouth(pen)
    hair(pen)
    daydream(pen)
