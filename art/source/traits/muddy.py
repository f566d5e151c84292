"""Muddy: she wrestled the pig, and the pig, who is spotless, won."""

from kit import BRASS, INK, WHITE, Pen, Shape, oval, star
from kit.bust import sunburst

from .anatomy import eye, head, lid, nose, shaded, torso
from .scenery import landscape, sparkle

SKY, SKIN, HAIR, MUD, PIG = "#7fa8a8", "#ecb98c", "#d9a23c", "#75603a", "#f5aaa4"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 12)
    landscape(pen, SKY, "M318 330L318 252 332 222 366 204 400 222 404 232 404 330Z",
              "M-4 262L140 270M-4 292L140 296M12 244L14 330M280 280L330 276M292 260L292 330", 9)
    pen.line("M338 262L390 312M390 262L338 312M338 262L390 262 390 312 338 312Z", 3, SKY, "none")


def face(pen: Pen) -> Shape:
    pen.shape("M130 116C106 130 108 166 112 186L140 210 256 262Q284 276 306 252Q292 250 294 234"
              "Q308 232 312 216Q296 214 296 190C300 152 290 128 270 116Z", HAIR, 3, 10)
    pen.line("M284 150Q292 186 290 218M286 236Q284 254 292 260", 2.4)
    skull = head(pen, "C126 150 124 176 124 204C124 254 164 284 212 284C258 284 286 250 285 210"
                 "C284 190 277 182 276 170Q277 140", SKIN)
    pen.fill(oval(262, 206, 17, 12), "#e88c70", skull)
    pen.shape("M132 150C116 96 150 58 202 58C254 58 282 92 274 146L256 112 246 122 228 104 "
              "L204 118 190 102Z", HAIR, 3, 8)
    pen.line("M222 68Q246 78 256 100M238 68Q260 80 266 104", 2.2)
    return skull


def mud(pen: Pen) -> None:
    pen.shape("M128 116C128 80 160 56 200 58C216 62 214 76 230 80C246 88 230 104 232 122"
              "C230 138 218 132 218 120C214 108 204 112 204 126C198 138 192 126 186 120"
              "C170 116 160 128 158 140C154 152 146 146 146 160C146 182 128 182 128 162Z",
              MUD, 2.6, 9)
    pen.shape("M150 200Q146 186 156 190Q164 198 174 194Q190 188 186 200Q182 206 192 212"
              "Q198 222 184 220Q176 222 178 238C176 250 166 246 167 234Q162 224 158 236"
              "C160 274 142 270 147 238Q146 222 134 222Q122 214 136 208Q148 208 150 200Z",
              MUD, 2.2, 5)
    pen.line("M168 78Q186 66 202 70M218 88Q228 96 224 112M153 242L154 258M162 202Q174 202 178 210"
             "M140 150L139 168", 4, "#c0a870")
    pen.fill(oval(264, 222, 6, 5) + oval(274, 210, 3) + oval(254, 196, 3) + oval(180, 262, 5)
             + oval(190, 272, 2.5) + oval(238, 124, 4), MUD)
    pen.shape("M124 332L152 320Q164 334 152 344Q148 352 150 372Q142 384 139 368Q138 350 130 354"
              "Q112 358 112 342Z", MUD, 2)
    pen.dots([(170, 362), (162, 384), (244, 352), (280, 372)], 3.4, MUD)


def glare(pen: Pen) -> None:
    near = eye(pen, oval(177, 168, 20, 18), (165, 173), 8, "#5a8a4a")
    lid(pen, near, "M152 158Q178 160 202 166", shaded(SKIN))
    far = eye(pen, oval(249, 168, 17, 17), (239, 173), 7.6, "#5a8a4a")
    lid(pen, far, "M229 166Q250 159 272 158", shaded(SKIN))
    pen.line("M228 149Q248 134 272 137M203 148Q182 136 154 139M266 159L279 151", 7, INK, "tail")
    nose(pen, "M221 178C222 188 240 186 240 200C238 210 226 211 219 209C208 213 200 204 207 197",
         SKIN, oval(232, 194, 10, 8), MUD)
    pen.shape("M202 240Q222 226 244 236Q238 254 222 254Q208 253 202 240Z", "#cf6a5c", 1.6)
    pen.line("M192 248Q216 232 250 239M248 232Q255 238 253 246M210 263Q222 266 232 262", 4)
    pen.line("M218 247L232 245", 2.6, WHITE)


def pig(pen: Pen) -> None:
    pen.line("M20 316C2 318 4 298 12 302C18 308 4 312 2 294", 4, PIG)
    pen.shape("M18 334C4 300 22 270 40 256L90 256C108 276 116 306 104 334Z", PIG, 3, 10)
    for x in (36, 92):
        with pen.at(x, 340, mirror=x > 64):
            pen.fill("M-10-40L-8 0 10 0 12-30Z", PIG)
            pen.line("M-11-38L-8 0M12-32L10 0", 3.4)
            pen.shape("M-8-8L10-8 11 2 3 2 1-3-1 2-9 2Z", "#6a4448", 1.8)
    pen.shape("M38 216Q18 208 14 186Q42 182 54 204ZM72 204Q84 182 108 188Q106 208 90 216Z",
              "#e8848a", 2.6)
    pen.shape("M22 244C20 212 42 200 64 200C88 200 106 216 106 244C104 282 24 284 22 244Z",
              PIG, 3, 8)
    pen.shape(oval(72, 240, 18, 13), "#e8848a", 2.2)
    pen.fill(oval(66, 240, 3, 5) + oval(79, 240, 3, 5), INK)
    pen.line("M38 226Q46 216 55 224M76 221Q84 213 93 222M40 246Q52 268 78 261M36 249L45 243", 3.6)
    pen.shape("M54 290L46 318 56 314 61 321 64 296 68 320 74 312 83 315 72 288Z", "#3f68b8", 2)
    pen.shape(star(63, 286, 15, 12, 12), "#3f68b8", 2)
    pen.shape(oval(63, 286, 7), BRASS, 1.4)
    sparkle(pen, 96, 210, 12)
    sparkle(pen, 20, 226, 9)


def draw(pen: Pen) -> None:
    backdrop(pen)
    pig(pen)
    torso(pen, SKIN, "#dcc9a0", 27)
    face(pen)
    mud(pen)
    glare(pen)
