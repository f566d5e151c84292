"""Ruby Calloway, who breaks hearts at twenty paces: even her gunsmoke flirts."""

from kit import BRASS, INK, WHITE, Pen, box, darker, lighter, oval

from .parts import HEART, eye, fist, halo, pip

SKIN, SHADE, HAIR, VELVET, LACE = "#f6c9a2", "#d9957c", "#d9581f", "#8e1730", "#30202e"


def plumes(pen: Pen) -> None:
    pen.shape("M160 84C150 30 96 0 52 22L66 28Q40 32 30 52L48 48Q28 66 32 88L44 74Q48 92 60 96"
              "Q58 62 92 62Q120 66 136 100Z", WHITE, 3, 9, "#e8b4b0")
    pen.line("M146 88C126 44 84 30 52 60M112 50L100 28M92 43L76 30M126 62L122 38M84 44L70 62", 2.2)


def hair(pen: Pen) -> None:
    mane = pen.shape("M128 120C92 140 108 176 88 198C66 226 92 246 76 268C62 296 86 322 116 316"
                     "L262 300C296 296 304 268 290 246C310 220 288 198 292 172Q296 126 272 96Z",
                     HAIR, 3.8, 18)
    pen.fill(oval(200, 250, 72, 70), "#7c2a1c", mane)
    pen.line("M122 160C116 200 90 212 100 246M124 214C110 244 116 256 96 280Q92 300 110 304"
             "M280 176C276 204 294 222 280 244M276 256Q286 276 268 288", 3)
    pen.line("M118 196Q104 218 110 236M106 282Q104 294 116 296M286 200Q296 220 290 232",
             4, "#ffa552")


def clothes(pen: Pen) -> None:
    chest = pen.shape("M178 250Q184 298 160 308L104 326 100 410 310 410 300 324 248 306"
                      "Q228 296 232 250Z", SKIN, 3.4)
    pen.fill("M160 250L240 250 232 280Q210 292 194 286Q196 312 150 326L100 340Z", SHADE, chest)
    pen.line("M166 324Q184 322 196 330M220 330Q232 321 248 322", 2.2, darker(SHADE))
    pen.shape("M178 288Q206 298 233 286L237 297Q206 311 174 299Z", LACE, 1.8)
    pip(pen, HEART, 208, 316, 13, "#f0304a")
    frill = "".join(oval(x, y, 11) for x, y in (
        (140, 340), (156, 352), (174, 360), (192, 367), (210, 372), (228, 366), (246, 357),
        (262, 346), (274, 334)))
    pen.shape(frill, LACE, 1.6)
    pen.shape("M110 330Q150 368 210 380Q264 364 292 326L316 410 96 410Z", "#c42440", 3, 12)
    pen.line("M194 386L226 402M226 386L194 402M164 374L170 404M256 370L250 404", 3, BRASS)
    for mirror, x in ((False, 0), (True, 404)):
        with pen.at(x, 0, mirror=mirror):
            pen.shape("M36 410Q22 370 48 338Q72 306 128 314Q146 360 134 410Z", VELVET, 4, 16)
            pen.line("M122 324Q84 330 66 372M126 338Q102 360 100 400M108 320Q74 320 54 346", 2.8)
            pen.line("M116 338Q92 350 84 384", 5, "#d04a5c")


def skin(pen: Pen) -> None:
    head = pen.shape("M140 112C130 150 132 186 140 210C150 240 182 264 206 272Q218 275 228 268"
                     "C250 252 266 230 269 206Q274 190 269 172Q274 136 262 104Z", SKIN, 3.4)
    pen.fill("M120 100L280 96 280 124Q200 122 162 152Q148 186 160 218Q176 254 222 276L120 290Z",
             SHADE, head)
    pen.fill(oval(174, 206, 18, 11) + oval(256, 202, 13, 10), "#f0606a", head, 0.42)


def nose(pen: Pen) -> None:
    pen.fill("M206 207Q220 214 234 204Q228 217 218 216Z", SHADE)
    pen.line("M222 180Q224 193 234 200Q234 208 221 209M211 202Q205 207 213 209", 2.8)
    pen.dots([(170, 200), (180, 204), (174, 209), (188, 199), (248, 198), (257, 202)], 1.4,
             "#b5603c")


def fringe(pen: Pen) -> None:
    with pen.at(170, 230, -12, 0.042):
        pen.fill(HEART, INK)
    pen.shape("M244 104C220 132 176 118 156 152C144 176 156 196 142 218Q132 232 140 246"
              "C110 236 126 204 120 182Q112 124 150 104Z", HAIR, 2.6, 7)
    pen.shape("M238 104Q270 130 268 160Q284 150 282 126L268 98Z", HAIR, 2.4, 4)
    pen.line("M196 118Q146 124 138 168Q140 196 132 216", 2.4)
    pen.line("M184 126Q156 134 147 160", 3.6, "#ffa552")


def face(pen: Pen) -> None:
    skin(pen)
    pen.fill("M156 168Q174 142 202 168ZM232 172Q250 150 270 166Q250 166 232 172Z", "#b5688a")
    eye(pen, "M160 171Q180 152 202 175Q178 192 160 171Z", 184, 172, 10, "#4f9a58")
    pen.line("M146 162Q156 171 166 164Q188 154 205 177M230 177Q250 162 270 173L281 166", 6.4)
    pen.line("M164 165L154 155M172 162L165 151M262 171L268 182M254 170L257 182M268 172L277 179", 3)
    pen.line("M204 147Q180 126 154 144M230 156Q250 143 270 151", 6, "#7c2a1c", "tail")
    nose(pen)
    pen.shape("M186 228Q204 227 213 221L220 225 227 220Q238 224 251 221Q244 256 219 257"
              "Q196 254 186 228Z", "#d41c3c", 1.4)
    mouth = pen.shape("M191 230Q222 236 247 225Q238 246 219 246Q202 245 191 230Z", "#5a1020", 1.2)
    pen.fill("M188 226L250 220 244 233Q220 244 194 236Z", WHITE, mouth)
    pen.line("M186 222Q180 227 182 234M250 215Q257 218 257 226", 2.2)
    pen.line("M214 251L230 249", 3, "#ff9aa0")
    fringe(pen)


def hat(pen: Pen) -> None:
    crown = pen.shape("M132 104Q126 56 150 40Q172 32 190 44Q216 24 240 32Q264 52 266 92Z",
                      VELVET, 3.8, 20)
    pen.line("M190 44Q196 56 194 66", 3)
    pen.line("M234 42Q246 50 250 64", 6, "#d04a5c")
    pen.shape("M124 80Q196 82 268 64L272 100 126 112Z", LACE, 2, clip=crown)
    brim = pen.shape("M40 140Q70 104 132 100Q220 96 274 76Q312 48 344 56Q346 96 290 112"
                     "Q210 112 150 130Q84 162 40 140Z", "#b01e3a", 4, 9)
    pen.fill(brim.buffer(-3.5).difference(brim.buffer(-5.3)), BRASS)
    with pen.at(176, 76, -16):
        pen.shape(box(-14, -26, 28, 40), WHITE, 2)
        with pen.at(0, -10, scale=0.08):
            pen.fill(HEART, "#d41c3c")
        pen.dots([(1, -11)], 2.6)
    pen.shape("M128 92Q124 72 142 72Q156 64 164 80Q178 90 166 102Q160 118 144 112Q124 112 128 92Z",
              "#f0566a", 2.6, 6)
    pen.line("M148 92Q142 86 150 84Q160 88 154 98Q142 104 137 92Q136 80 148 78M160 84"
             "Q168 98 152 106",
             2.2)


def derringer(pen: Pen) -> None:
    pen.shape("M-14-108L16-108 16-40-14-40Z", "#c9ccd6", 3, 7)
    pen.line("M1-108L1-52", 2.4, INK, "none")
    pen.line("M9-102L9-60", 3.4, WHITE)
    pen.shape(box(-17, -113, 36, 9), BRASS, 2.2)
    pen.shape(pen.stroke("M-14-50Q-38-44-22-22M18-44L32-48 34-56", 5), BRASS, 2)
    pen.shape("M-17-58L19-58Q26-30 16-10L-14-10Z", BRASS, 2.8, 6)
    pen.line("M-6-40Q0-54 8-46Q10-38 2-40", 2.4, lighter(BRASS))
    fist(pen, "#4a3048", VELVET, WHITE)
    pip(pen, HEART, -8, 6, 7, "#f0304a")


def pistol(pen: Pen) -> None:
    with pen.at(350, 146, 12, 0.31):
        heart = pen.area(HEART)
    smoke = heart.buffer(3).difference(heart.buffer(-7)).union(
        pen.stroke("M343 176C326 192 362 198 346 222", 9, "tail"))
    pen.shape(smoke, WHITE, 2, 3, "#e8b4b0")
    with pen.at(336, 334, 6):
        derringer(pen)


def draw(pen: Pen) -> None:
    halo(pen, HEART, "#e0484c")
    plumes(pen)
    hair(pen)
    clothes(pen)
    face(pen)
    hat(pen)
    pistol(pen)
