"""Baron Ortega, who owns the mine and the railway, and lights his cigar with the small notes."""

from kit import BRASS, INK, WHITE, Pen, box, darker, lighter, oval

from .parts import DIAMOND, eye, fist, halo, pip

SKIN, HAIR, SILVER, COAT, FELT = "#d39664", "#33262a", "#d8d4d0", "#4a2438", "#f4e6c4"


def clothes(pen: Pen) -> None:
    body = pen.shape("M10 410C12 350 36 316 90 302L200 280 312 302C364 316 386 350 390 410Z",
                     COAT, 4.2, 22)
    pen.feather(body, 330, 404, 32)
    pen.shape("M140 280L266 280 270 410 136 410Z", "#e6b032", 3, 14)
    for x, y in ((166, 374), (184, 396), (238, 374), (224, 396)):
        with pen.at(x, y, scale=0.08):
            pen.fill(DIAMOND, "#b07418")
    pen.shape("M150 272L258 272 250 322 204 384 158 322Z", WHITE, 2.6, 8, "#d4bfa8")
    pen.shape("M180 306L230 306Q236 346 204 378Q174 346 180 306Z", "#a82830", 2.4, 8)
    pip(pen, DIAMOND, 205, 347, 14, "#fff0b0")
    for mirror, x in ((False, 0), (True, 406)):
        with pen.at(x, 0, mirror=mirror):
            pen.shape("M146 256L120 252 122 260Q98 260 84 276L94 278Q70 290 66 312L78 308"
                      "Q66 332 76 354L84 344Q86 372 104 386L106 376Q114 400 130 412L160 412"
                      "Q146 380 156 358L148 360Q150 330 156 312Z", FELT, 3.2, 12, "#c9a888")
            for left, top in ((108, 284), (130, 310), (96, 322), (120, 350), (138, 384)):
                pen.line(f"M{left} {top}Q{left - 5} {top + 8} {left} {top + 19}", 6.5, INK, "head")


def skin(pen: Pen) -> None:
    pen.shape("M134 166C108 150 104 196 130 210Z", SKIN, 3, 6)
    pen.line("M126 174Q114 174 124 196", 2.4)
    head = pen.shape("M134 110C124 150 130 178 124 208C116 262 156 298 210 298"
                     "C262 298 290 258 282 210Q276 188 278 168Q280 136 270 110Z", SKIN, 3.8, 20)
    pen.fill("M120 104L290 104 290 130Q200 122 130 150Z", darker(SKIN), head)
    pen.fill(oval(168, 206, 20, 12) + oval(264, 204, 14, 11), "#d8503c", head, 0.35)
    pen.shape("M128 116L152 116Q142 150 150 196L134 212Q136 170 124 160Z", SILVER, 2, 5)
    pen.line("M141 130Q134 156 141 194", 1.8)


def monocle(pen: Pen) -> None:
    with pen.at(253, 168, scale=0.3):
        lens = pen.fill(DIAMOND, WHITE, opacity=0.12)
    pen.shape(lens.buffer(3).difference(lens.buffer(-1.6)), "#ffd450", 1.6)


def face(pen: Pen) -> None:
    skin(pen)
    eye(pen, "M162 171L202 172Q184 188 162 171Z", 185, 173, 7.5, "#6a3c1c")
    pen.line("M154 170Q180 166 205 173", 5.6)
    pen.line("M164 186Q182 195 199 185M156 175L149 181M166 163Q182 158 198 165", 2.2)
    eye(pen, "M235 172Q250 148 270 168Q254 186 235 172Z", 252, 168, 8.5, "#6a3c1c")
    pen.line("M232 173Q250 146 273 168", 4.6)
    pen.shape("M208 160Q188 140 168 141L150 136 156 146 146 152Q180 150 208 160Z", HAIR, 2)
    pen.shape("M228 144Q238 122 262 124L282 122 274 130 284 138Q252 128 228 144Z", HAIR, 2)
    monocle(pen)


def goatee(pen: Pen) -> None:
    beard = pen.shape("M166 236Q168 282 190 300Q204 312 216 334Q232 310 246 296Q266 274 266 232Z",
                      HAIR, 2.8)
    pen.fill("M204 282L211 274 217 281 224 273 231 280Q228 304 216 330Q206 304 204 282Z",
             SILVER, beard)
    pen.line("M180 262Q184 284 198 296M254 262Q250 282 238 294", 3, "#75606a")
    pen.line("M217 284L216 314", 1.8)


def cigar(pen: Pen) -> None:
    pen.shape("M0-6Q30-12 62-8L62 8Q30 12 0 6Z", "#7c4526", 2.4, 5)
    pen.shape(box(20, -9, 11, 18, 1), "#ffd450", 1.6)
    pen.shape("M60-8Q74-8 74 0Q74 8 60 8Z", "#f0602c", 2)


def moustache(pen: Pen) -> None:
    pen.shape("M218 216C196 200 176 226 152 222Q136 216 144 200C120 208 124 242 160 246"
              "Q200 248 218 230Q240 244 270 236C302 228 302 198 282 192Q290 208 276 213"
              "C256 218 240 200 218 216Z", HAIR, 2.2)
    pen.line("M206 222Q180 238 150 233M232 222Q256 231 282 220", 3, "#8a7680")


def nose(pen: Pen) -> None:
    bridge = pen.fill("M212 164L226 164C232 184 246 194 243 208Q238 222 220 221Q198 222 198 208"
                      "Q208 194 212 164Z", SKIN)
    pen.fill("M190 196L208 196Q208 216 244 212L240 226 194 226Z", darker(SKIN), bridge)
    pen.line("M224 162C230 184 248 194 243 210Q234 224 216 220M205 197Q190 210 206 219", 3.8)
    pen.line("M223 182Q232 194 233 204", 5, lighter(SKIN))


def whiskers(pen: Pen) -> None:
    goatee(pen)
    pen.shape("M184 244Q218 292 254 240Z", "#b5604c", 1.6)
    teeth = pen.shape("M180 232L258 228Q248 258 218 259Q192 258 180 232Z", WHITE, 2.2)
    pen.fill(box(201, 236, 13, 26), "#ffc830", teeth)
    pen.line("M201 238L201 256M214 238L214 260M228 238L228 258", 1.8)
    with pen.at(240, 248, 10):
        cigar(pen)
    moustache(pen)
    nose(pen)


def hat(pen: Pen) -> None:
    crown = pen.shape("M132 102L140 36Q200 16 262 34L272 102Z", FELT, 3.8, 22, "#c9a888")
    pen.feather(crown, 42, 74, 22)
    pen.line("M146 38Q200 52 256 37", 2.6)
    pen.shape("M126 72Q200 86 276 70L278 110 124 110Z", COAT, 2.2, clip=crown)
    for x, y in ((152, 86), (180, 90), (240, 88), (260, 84)):
        pip(pen, DIAMOND, x, y, 6, "#ffd450")
    brim = pen.shape("M48 108Q70 90 130 98Q200 110 274 96Q330 84 356 100Q340 124 282 120"
                     "Q204 116 124 130Q66 132 48 108Z", FELT, 3.8, 8, "#c9a888")
    pen.fill(brim.buffer(-3).difference(brim.buffer(-5.2)), BRASS)
    pip(pen, DIAMOND, 211, 84, 17, "#ffd450")


def glove(pen: Pen) -> None:
    fist(pen, WHITE, COAT, BRASS)
    pip(pen, DIAMOND, -10, -6, 8, "#ffd450")
    pip(pen, DIAMOND, -6, 17, 7, "#e0484c")


def banknote(pen: Pen) -> None:
    pen.fill(oval(340, 240, 62), pen.gradient([(0, WHITE, 0.8), (1, "#ffb030", 0)], True))
    pen.shape("M322 278C298 250 326 236 322 212Q336 218 338 230C350 212 340 196 354 178"
              "C356 206 382 216 374 244L382 238Q386 268 366 284Z", "#f0602c", 2.4)
    pen.fill("M330 276Q320 256 334 240L342 250Q354 236 353 218Q374 252 360 280Z", "#ffe070")
    with pen.at(340, 344, 3):
        note = pen.shape("M-24-10L-26-74-14-68-6-80 6-68 14-76 26-68 22-10Z", "#9cbc84", 2.6, 6)
        pen.line("M-18-14L-19-62M17-14L19-62", 2, "#3c603c", "none")
        pen.shape(oval(0, -48, 10, 12), "#dce8c0", 1.6)
        pen.line("M-28-74L-14-68-6-80 6-68 14-76 28-68", 11, INK, "none", note)
        glove(pen)


def draw(pen: Pen) -> None:
    halo(pen, DIAMOND, "#dc9c20")
    clothes(pen)
    face(pen)
    whiskers(pen)
    with pen.at(5, -8, 2.5):
        hat(pen)
    banknote(pen)
