"""Grinning: a freckled redhead whose smile is wider than her face, with one gold tooth."""

from kit import SAGE, WHITE, Pen, box, darker, oval
from kit.bust import long_johns, sunburst

from .anatomy import MOUTH, ear, eye, neck
from .scenery import horizon

SKY = "#d29a3a"
SKIN = "#f3bf94"
SHADE = "#d98d68"
HAIR = "#c9521f"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 14)
    horizon(pen, SKY, "M-4 306L28 302 28 268Q9 268 9 248L9 232Q14 224 19 232L19 248Q19 257 28 257"
            "L28 210Q35 198 42 210L42 272Q51 272 51 263L51 245Q56 237 61 245L61 263Q61 283 42 283"
            "L42 301Q200 281 404 298L404 404 -4 404Z")


def body(pen: Pen) -> None:
    neck(pen, SKIN, SHADE, 25)
    long_johns(pen, "#e8d2a8")


def braids(pen: Pen) -> None:
    pen.shape("M128 118C104 136 102 186 120 222L280 216C296 184 294 138 272 118"
              "C268 48 134 46 128 118Z", darker(HAIR))
    for x, y, turn, flip in ((122, 200, 42, 1), (272, 206, -8, -1)):
        with pen.at(x, y, turn, 1 if flip > 0 else 0.8, flip < 0):
            pen.shape("M-6 66C-20 76-20 92-12 104L-6 92 2 110 8 92 18 98C20 84 16 74 6 66Z", HAIR,
                      3)
            pen.shape("M-14 0Q-26 14-15 26Q-23 40-11 48Q-16 62-4 70L6 70Q19 58 13 46Q25 34 16 22"
                      "Q24 8 14 0Z", HAIR, 3.2, 7)
            pen.line("M-15 24Q-2 24 8 10M16 22Q8 36-6 34M-11 48Q0 48 8 38M13 46Q8 58-3 57", 2.8)
            pen.shape(box(-10, 65, 21, 8), SAGE, 2.4)


def head(pen: Pen) -> None:
    ear(pen, 128, 188, 0.9, SKIN, SHADE)
    face = pen.shape("M134 118C126 150 127 175 127 200C127 246 166 276 196 284"
                     "C214 294 234 288 246 277C268 262 281 240 286 218C290 198 283 185 275 176"
                     "C279 155 277 135 270 118C250 70 150 70 134 118Z", SKIN, 3.8, 15, SHADE)
    pen.fill(oval(164, 196, 20, 13), "#ea8f72")
    pen.fill(oval(269, 192, 15, 11), "#ea8f72", face)
    pen.line("M262 184Q272 183 277 191M214 277Q224 279 233 274", 4, "#ffe4c4")


def eyes(pen: Pen) -> None:
    eye(pen, "M158 173C162 146 194 145 203 175C188 169 174 169 158 173Z", (187, 164), 10.5, SAGE)
    eye(pen, "M233 174C236 147 263 144 269 170C257 167 245 169 233 174Z", (251, 162), 10, SAGE)
    pen.line("M204 177C196 144 166 146 156 170L146 161M231 176C235 146 261 142 270 167L280 158",
             5.6)
    pen.line("M162 181Q180 174 196 180M240 180Q253 174 265 177", 2.2)
    pen.line("M207 151C192 142 176 126 154 143M231 142C238 122 258 119 272 135", 8, "#7a2a12",
             "tail")


def nose(pen: Pen) -> None:
    pen.fill("M202 202Q220 214 238 200Q234 215 218 215Q206 214 202 202Z", SHADE)
    pen.fill(oval(227, 196, 11, 9), "#ea8f72")
    pen.line("M219 170C220 186 241 182 240 197C239 206 228 210 219 208M206 193"
             "C197 199 201 209 212 206", 3.8)
    pen.fill(oval(231, 192, 3), WHITE)


def grin(pen: Pen) -> None:
    lips = pen.shape("M155 209C184 227 242 229 274 203C270 242 248 268 217 268"
                     "C187 268 163 244 155 209Z", MOUTH, 3)
    pen.fill(oval(212, 268, 28, 15), "#d9604f", lips)
    teeth = pen.fill("M150 200L280 196 276 220C250 252 186 252 156 226Z", WHITE, lips)
    pen.fill("M236 215L253 210 252 245 236 250Z", "#eeb030", teeth)
    pen.line("M176 217L178 241M195 221L196 247M236 220L236 247M253 215L252 241", 2)
    pen.line("M216 220L216 246", 5, taper="head", clip=teeth)
    pen.line("M147 214Q149 203 162 201M267 198Q278 196 281 206", 3.6)
    pen.line("M202 275Q217 279 232 273", 2.4)
    pen.shape("M250 218L253 228 263 231 253 234 250 244 247 234 238 231 247 228Z", WHITE, 1)
    pen.dots([(154, 190), (164, 188), (161, 196), (173, 193), (182, 191), (254, 189), (261, 194),
              (270, 191)], 1.6, "#a8502c")


def hair(pen: Pen) -> None:
    pen.shape("M222 98C206 122 178 128 156 128L164 118C148 130 140 150 139 182"
              "C124 170 118 140 128 114C132 72 172 60 204 64C244 60 270 82 273 116"
              "C282 130 282 146 278 160C270 130 246 122 222 98Z", HAIR, 3.2, 9)
    pen.line("M220 98Q218 80 206 66M208 92Q180 112 146 114M200 78Q164 80 144 102M230 90"
             "Q252 98 264 116", 2.6)
    pen.line("M206 85Q180 88 160 103M228 77Q248 80 258 96", 5, "#f08c3c")


def draw(pen: Pen) -> None:
    backdrop(pen)
    body(pen)
    braids(pen)
    head(pen)
    eyes(pen)
    nose(pen)
    grin(pen)
    hair(pen)
