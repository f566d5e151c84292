"""Mother Juniper, everybody's dear old granny, who stirs her tea with dynamite."""

from kit import BRASS, INK, WHITE, Pen, box, darker, lighter, oval, star

from .parts import CLUB, eye, fist, halo, pip

SKIN, HAIR, BONNET, SHAWL = "#e8b58e", "#ece8e4", "#24503a", "#6ea04c"


def shotgun(pen: Pen) -> None:
    with pen.at(96, 330, -17):
        for x in (-15, 1):
            pen.shape(box(x, -190, 15, 200), "#7e8698", 3, 5)
            pen.line(f"M{x + 10} -150L{x + 10} -70", 3, "#d0d6e0")
        pen.shape(box(-19, -172, 39, 34, 6), "#e8a0a8", 2.6, 7)
        pen.line("M-17-158L-11-164-5-156 1-164 7-156 13-164 19-157M-17-147L19-147", 2.4, WHITE)
        pen.shape(box(-19, -70, 39, 80, 8), "#8a5230", 3, 9)
        pen.line("M6-190Q4-206 12-218", 4, BONNET, "none")
        pip(pen, CLUB, 13, -226, 15, "#a4dc6c")


def clothes(pen: Pen) -> None:
    pen.shape("M120 290L286 290 320 410 90 410Z", "#35283c", 3)
    for mirror, x in ((False, 0), (True, 408)):
        with pen.at(x, 0, mirror=mirror):
            shawl = pen.shape("M30 410C32 346 66 304 146 282Q156 340 208 372L190 410Z",
                              SHAWL, 4, 16)
            pen.line("M124 290Q132 360 190 394M84 308Q92 370 132 410", 7, "#f0e0a8", "none", shawl)
            pen.line("M106 298"
                     "L98 316 116 322 108 342 128 344 124 366 144 366 144 388 164 386 168 406"
                     "M60 340L54 360 72 364 68 384 88 386 88 406", 3.4, BONNET, "none", shawl)
    pen.shape(oval(204, 376, 21, 23), BRASS, 2.8, 5)
    pen.shape(oval(204, 376, 14, 16), WHITE, 1.6)
    pip(pen, CLUB, 204, 376, 10, "#3c8a44")


def bonnet(pen: Pen) -> None:
    pen.shape("M100 150C66 90 110 22 186 26L260 90Z", BONNET, 3.8, 16)
    brim = pen.shape("M150 280C96 262 80 196 94 140C108 78 160 44 216 44C278 46 322 96 322 164"
                     "C322 222 300 264 262 280Z", "#2f6a48", 4, 10)
    lining = pen.shape(brim.buffer(-13), "#173226", 1.6)
    ring = lining.buffer(-15).exterior
    frills = [ring.interpolate(i / 26, normalized=True) for i in range(26)]
    pen.shape("".join(oval(p.x, p.y, 14) for p in frills), WHITE, 2, 4, "#c4c8b0")
    pen.line("".join(f"M{p.x} {p.y}L{p.x * 0.8 + 42} {p.y * 0.8 + 34}" for p in frills), 2.2)
    pen.fill(lining.buffer(-24), "#173226")
    for x, y, turn in ((122, 78, -70), (128, 72, -10), (116, 88, -130)):
        with pen.at(x, y, turn):
            pen.shape("M-3 0L-14-16-7-15-13-30-5-27 0-46 5-27 13-30 7-15 14-16 3 0Z", "#8cc05c", 2)
            pen.line("M0 0L0-34", 1.8)
    for x, y in ((114, 80), (130, 70), (129, 87)):
        pen.shape(oval(x, y, 9), "#6c74c4", 2.2, 4)
        pen.dots([(x + 3, y - 3)], 2, WHITE)


def skin(pen: Pen) -> None:
    head = pen.shape("M144 130C134 160 138 184 134 206C130 240 152 258 180 268Q194 292 218 291"
                     "Q240 290 248 266C274 254 286 230 280 204Q278 160 270 130"
                     "C250 84 166 84 144 130Z",
                     SKIN, 3.6, 15)
    pen.fill(oval(166, 219, 21, 16) + oval(262, 216, 17, 15), "#e0584c", head, 0.45)
    pen.shape("M214 108Q190 142 146 146L136 180C114 140 136 84 208 82C272 80 296 130 279 172"
              "L270 142Q232 136 214 108Z", HAIR, 2.6, 8, "#aaa4b8")
    pen.line("M212 86L214 108M204 96Q170 104 142 134M200 112Q180 130 156 136M222 96Q256 104 274 134"
             "M186 92Q156 98 140 118M228 112Q242 126 260 131", 1.8)


def spectacles(pen: Pen) -> None:
    for x, radius in ((182, 23), (255, 20)):
        lens = pen.fill(oval(x, 188, radius, 19), WHITE, opacity=0.1)
        pen.shape(lens.buffer(1.6).difference(lens.buffer(-1.2)), "#ffd450", 1.2)
        pen.line(f"M{x + 4} 202L{x + 15} 190", 3, WHITE)


def nose(pen: Pen) -> None:
    pen.fill("M214 180L226 180C236 196 246 204 242 216Q232 232 216 226Q200 224 202 212Z", SKIN)
    pen.fill("M203 212Q220 226 242 216Q232 234 216 228Q202 226 203 212Z", darker(SKIN))
    pen.line("M223 176C230 196 248 204 242 218Q232 232 216 226M208 207Q196 218 210 224", 3.6)
    pen.line("M226 200Q234 206 234 213", 5, lighter(SKIN))
    pen.line("M205 186Q220 176 235 186", 3, "#ffd450", "none")


def face(pen: Pen) -> None:
    skin(pen)
    eye(pen, "M164 177Q182 164 202 180Q182 190 164 177Z", 187, 177, 7.5, "#5c9c48")
    eye(pen, "M234 178Q250 154 270 173Q254 188 234 178Z", 254, 172, 8, "#5c9c48")
    pen.line("M158 177Q182 163 205 181M231 180Q250 153 274 173", 5)
    pen.shape("M206 166Q186 146 158 156Q184 156 206 166Z"
              "M230 156Q246 132 272 150Q250 145 230 156Z", HAIR, 2)
    pen.line("M156 181L145 180M157 186L147 192M202 138Q214 134 226 137M207 146L222 145"
             "M198 214Q174 228 176 254M244 212Q264 224 258 250M204 277Q218 283 232 275", 2.4)
    mouth = pen.shape("M184 236Q220 250 254 230Q242 264 218 264Q196 262 184 236Z", "#5a1820", 2.2)
    pen.fill(oval(220, 265, 18, 9), "#d8606a", mouth)
    pen.shape("M200 240L213 243 212 253 202 251Z", WHITE, 1.4)
    pen.shape("M226 242L238 238 237 249 227 252Z", "#ffd450", 1.4)
    pen.line("M179 239Q182 232 188 231M250 226Q257 227 259 233", 2.6)
    spectacles(pen)
    nose(pen)


def bow(pen: Pen) -> None:
    for mirror in (False, True):
        with pen.at(208, 306, mirror=mirror):
            pen.shape("M0 0L-30 44-16 40-10 52 4 6Z", "#e8a0a8", 2.4, 5)
            pen.shape("M0-2C-30-28-62-26-54 2C-50 24-20 16 0 6Z", "#e8a0a8", 2.8, 7)
            pen.line("M-8 0Q-24-8-38-4", 2.4)
    pen.shape(box(197, 297, 22, 22, 8), "#e8a0a8", 2.4, 5)


def dynamite(pen: Pen) -> None:
    pen.shape(box(-11, -78, 22, 82), "#d83828", 2.8, 7)
    pen.shape(box(-11, -60, 22, 13, 1), "#f0e0a8", 1.6)


def teacup(pen: Pen) -> None:
    with pen.at(336, 366, 0, 0.9):
        fist(pen, "#d8d0e4", "#35283c", WHITE)
    pen.shape(pen.stroke("M372 296C400 284 396 322 362 322", 6), WHITE, 2.2)
    pen.shape("M284 334Q334 326 384 334Q366 348 334 348Q302 348 284 334Z", WHITE, 2.6, 5, "#b8c0b4")
    pen.shape("M291 284Q334 300 377 284Q376 324 350 335L318 335Q292 324 291 284Z",
              WHITE, 2.8, 11, "#b8c0b4")
    pen.line("M293 292Q334 307 375 292", 3, BRASS, "none")
    pip(pen, CLUB, 337, 317, 10, "#3c8a44")


def tea(pen: Pen) -> None:
    pen.shape(oval(334, 284, 42, 10), "#7c4526", 3)
    with pen.at(340, 290, 12):
        pen.line("M0-76C-4-96 16-94 10-114", 4, INK, "none")
        dynamite(pen)
        pen.shape(star(10, -120, 21, 8, 7), "#ffd450", 2)
        pen.fill(star(10, -120, 10, 4, 7), WHITE)
    teacup(pen)


def draw(pen: Pen) -> None:
    halo(pen, CLUB, "#4c9c48")
    shotgun(pen)
    clothes(pen)
    bonnet(pen)
    face(pen)
    bow(pen)
    tea(pen)
