"""Masked: nobody could know her in that domino, except the raccoon who takes her for family."""

from kit import BRASS, INK, WHITE, Pen, box, oval
from kit.bust import sunburst

from .anatomy import eye, head, nose, torso
from .scenery import landscape

SKY, SKIN, HAIR, MASK, FUR = "#5a62a6", "#ecc49c", "#8a2c28", "#2c2438", "#9a948e"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 8)
    landscape(pen, SKY, "M-4 300L300 304 300 270 330 244 344 256 344 232 356 232 356 266 366 274"
              "L366 226 404 226 404 340-4 340Z")
    pen.fill(box(378, 242, 14, 20) + box(320, 276, 14, 18), "#f0d070")
    pen.fill("M346 136C320 142 322 182 352 184Q364 184 370 174C346 178 334 154 346 136Z", WHITE)


def face(pen: Pen) -> None:
    pen.shape("M130 116C106 150 124 190 112 224C106 256 130 280 160 274L256 270"
              "C292 274 302 246 290 220C282 190 300 150 270 116Z", HAIR, 3.2, 12)
    pen.line("M128 220Q118 250 144 264M280 226Q288 248 272 260", 3.6, "#c8583c")
    head(pen, "C128 150 130 180 136 204C144 238 186 268 210 284Q222 290 232 280"
         "C252 256 274 226 276 196Q279 150", SKIN)
    pen.fill(oval(170, 212, 16, 8) + oval(259, 209, 10, 7), "#ec9c84")
    nose(pen, "M221 180C224 194 234 202 236 209C232 216 224 216 220 215C212 217 207 212 211 206",
         SKIN)
    pen.shape("M196 240Q208 232 216 231L222 234 228 229Q240 232 252 228C244 252 208 262 196 240Z",
              "#c42c3c", 1.5)
    pen.line("M190 239Q222 248 256 226M252 221Q260 224 260 232", 3.6)
    pen.line("M216 250Q226 250 234 246", 2.8, "#f8a8a0")
    pen.dots([(254, 243)], 2.4)


def domino(pen: Pen) -> None:
    pen.shape("M132 160Q104 134 72 146L84 152 76 162Q106 152 130 170Z", MASK, 2)
    pen.shape("M126 140C160 134 196 140 218 154C238 140 262 134 288 136C286 176 272 196 250 194"
              "Q230 192 220 180Q204 198 178 197C146 196 130 176 126 140Z", MASK, 2.6)
    pen.line("M136 146Q176 140 206 155M234 152Q256 141 280 142", 3, "#8a7cb0")
    eye(pen, "M156 162Q182 152 202 174C182 186 162 180 156 162Z", (171, 168), 9, "#58a060", 1)
    eye(pen, "M234 173Q248 153 272 160C268 178 250 184 234 173Z", (246, 168), 8.4, "#58a060", 1)
    pen.dots([(142, 166), (149, 179), (161, 188), (277, 168), (269, 182)], 1.9, BRASS)
    pen.shape("M236 98C216 130 166 116 136 142L126 150C116 96 150 58 200 58C252 56 282 90 275 134"
              "Q256 122 236 98Z", HAIR, 3, 8)
    pen.line("M236 98Q236 76 222 62M222 94Q190 112 146 116M212 78Q170 78 146 102", 2.4)
    pen.line("M218 86Q190 96 164 100M246 82Q262 94 266 114", 4.5, "#c8583c")


def raccoon(pen: Pen) -> None:
    tail = pen.shape("M50 322C10 330 0 290 10 264C30 270 26 296 52 296Z", FUR, 2.6)
    pen.line("M0 284L30 274M6 308L36 288M28 328L44 294", 8, MASK, "none", tail)
    pen.shape("M36 338Q32 280 50 250L88 250Q108 284 102 338Z", FUR, 2.8, 9)
    pen.fill(oval(74, 298, 16, 28), "#dcd4c4")
    pen.shape("M34 214Q22 186 36 182Q52 186 56 200ZM78 198Q84 180 100 180Q110 190 98 212Z", MASK, 2)
    pen.shape("M20 238L30 226C32 188 98 186 102 222L114 234Q96 264 68 264Q38 264 20 238Z", FUR,
              2.8, 5)
    pen.fill("M28 230Q42 200 67 216Q90 198 106 226Q94 260 68 261Q42 260 28 230Z", WHITE)
    pen.fill("M26 236Q42 208 67 224Q90 206 108 232Q88 246 68 234Q48 250 26 236Z", MASK)
    eye(pen, oval(52, 229, 8), (55, 227), 5, ink=1)
    eye(pen, oval(84, 227, 8), (87, 225), 5, ink=1)
    pen.fill(oval(71, 243, 6, 4.4), INK)
    pen.line("M58 250Q70 260 82 249", 2.6)
    pen.shape("M48 270Q42 292 66 292L68 282Q56 282 58 270ZM94 268Q102 290 76 292L74 282"
              "Q86 280 84 270Z", FUR, 1.8)
    pen.shape(oval(66, 286, 6) + oval(76, 286, 6) + oval(50, 337, 13, 5) + oval(92, 337, 13, 5),
              MASK, 1.4)


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, SKIN, "#d8c8a8", 21)
    face(pen)
    pen.shape("M176 290Q204 304 228 290L229 299Q204 312 175 299Z", MASK, 1.2)
    domino(pen)
    raccoon(pen)
