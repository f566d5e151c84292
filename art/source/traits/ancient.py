"""Ancient: he has sat still for so long that a spider has moved in."""

from kit import INK, WHITE, Pen, oval
from kit.bust import long_johns, sunburst

from .anatomy import MOUTH, ear, eye, neck
from .scenery import horizon

SKY = "#75608a"
SKIN = "#c98f62"
SHADE = "#a06444"
HAIR = "#f4eddc"
HAIR_SHADE = "#bdb0ac"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 9)
    horizon(pen, SKY, "M-4 300L20 294 17 264 5 265 4 257 16 256 15 242 23 241 25 255 37 254 38 "
            "262 26 263 29 292 63 288Q203 308 333 290L335 264Q349 244 363 264"
            "L362 286 404 294 404 404 -4 404Z")


def body(pen: Pen) -> None:
    neck(pen, SKIN, SHADE, 22)
    long_johns(pen, "#b9ae90")


def head(pen: Pen) -> None:
    pen.shape("M134 122C112 118 98 128 88 142L104 140 90 162 108 156 104 176 136 170ZM268 122"
              "C288 118 302 128 310 142L296 140 306 160 290 156 290 174 266 170Z", HAIR, 3)
    ear(pen, 126, 190, 1.25, SKIN, SHADE)
    pen.shape("M131 118C124 150 128 180 128 204C134 250 170 280 208 280C250 280 276 246 280 204"
              "C282 192 276 182 273 174C277 155 276 135 270 118C256 54 144 54 131 118Z", SKIN, 3.8,
              15, SHADE)
    pen.line("M164 104Q206 90 250 104M160 117Q182 108 204 114Q230 107 254 117", 2.4)
    pen.line("M214 80Q238 82 250 95", 6, "#edbd8c")
    pen.fill(oval(166, 90, 5, 3.5) + oval(180, 82, 3), SHADE)
    pen.line("M196 72Q188 60 198 56M206 71Q208 58 218 60", 2)


def eyes(pen: Pen) -> None:
    pen.fill(oval(180, 174, 25, 20) + oval(250, 173, 20, 21), SHADE)
    eye(pen, "M232 166C234 150 264 148 267 168C264 184 236 184 232 166Z", (249, 169), 7.5,
        "#8fa0b0", 2.4)
    pen.line("M158 174Q180 161 202 172", 6)
    pen.line("M162 178Q182 186 199 176M158 186Q180 199 198 185M238 189Q254 196 267 184M156 172"
             "L141 167M155 178L140 181M156 184L146 194", 2.4)
    pen.shape("M207 158C208 140 186 136 170 140C154 142 142 152 134 164"
              "L152 158 148 170 168 159 168 167 186 157 190 163Z", HAIR, 2.6, 4, HAIR_SHADE)
    pen.shape("M226 144C224 126 246 122 260 127C274 130 284 142 290 156"
              "L274 147 274 155 256 142 254 147 240 141Z", HAIR, 2.6, 4, HAIR_SHADE)


def beard(pen: Pen) -> None:
    pen.shape("M130 196C140 212 156 214 172 212L262 210Q276 206 281 196C292 214 294 232 288 246"
              "L296 252 280 262 282 274 264 278C256 294 240 298 230 298"
              "L214 312 200 300 182 305 174 292C160 292 152 284 148 274"
              "L130 274 134 260 116 250 124 242C118 228 122 210 130 196Z", HAIR, 3.2, 13,
              HAIR_SHADE)
    pen.line("M138 222Q134 240 144 254M162 262Q164 276 174 286M196 278Q196 290 202 299M226 278"
             "Q228 288 222 298M254 264Q254 276 246 286", 2.4)
    pen.shape("M196 240L244 238C242 270 202 274 196 240Z", MOUTH, 2.6)
    pen.shape("M222 266L222 253 232 252 232 262Z", "#f0d890", 1.6)
    pen.shape("M220 212C196 204 168 214 160 236Q156 250 144 256Q164 260 176 248L176 258"
              "C196 254 214 244 222 232C232 244 248 252 264 252L263 244Q274 254 288 248"
              "C274 240 276 206 220 212Z", HAIR, 3, 6, HAIR_SHADE)
    pen.line("M202 222Q182 228 176 248M211 228Q204 240 192 246M242 222Q258 228 263 244", 2.2)


def nose(pen: Pen) -> None:
    profile = "M220 160C224 178 246 186 249 205C251 226 222 232 211 218C196 222 190 204 204 198"
    snout = pen.fill(profile + "L210 168Z", SKIN)
    pen.fill(oval(230, 212, 26, 19), "#c46a4c", snout)
    pen.line(profile, 4.6)
    pen.line("M230 194Q240 197 241 207", 4.5, "#f0b890")
    pen.hatch((214, 212), (226, 218), 3, (4, -7))


def cobweb(pen: Pen) -> None:
    pen.line("M104 176L60 214M108 196L60 214M122 226L60 214M124 246L60 214M0 190Q30 208 62 214"
             "M94 184Q102 192 94 201Q104 210 100 222Q94 228 102 236M78 198Q84 204 79 208"
             "Q86 212 82 219L83 226M66 214L66 262", 1.3, WHITE, "none")
    pen.fill(oval(66, 268, 8), INK)
    pen.line("M50 258Q66 278 82 258M48 272Q66 262 84 272M54 284Q66 254 78 284", 2.4)
    pen.fill(oval(63, 269, 2.3) + oval(69, 269, 2.3), WHITE)


def draw(pen: Pen) -> None:
    backdrop(pen)
    body(pen)
    head(pen)
    eyes(pen)
    beard(pen)
    nose(pen)
    cobweb(pen)
