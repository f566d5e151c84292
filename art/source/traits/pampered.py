"""Pampered: ringlets, pearls and a lifted nose. Somebody is paid to hold the grapes."""

from kit import BRASS, INK, WHITE, Pen, box, lighter, oval
from kit.bust import sunburst

from .anatomy import eye, head, lid, nose, torso
from .scenery import landscape

SKY, SKIN, HAIR, GLOSS = "#b394cc", "#8c5638", "#33202a", "#7c5868"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 22)
    landscape(pen, SKY, box(-4, 290, 408, 8) + box(-4, 324, 408, 20),
              "".join(f"M{x} 294L{x} 330" for x in range(6, 400, 20)), 9)
    for x, mirror in ((-4, False), (404, True)):
        with pen.at(x, -4, 0, 1, mirror):
            pen.shape("M0 0L84 0Q76 100 16 150Q34 220 26 300L0 300Z", "#963c68", 2.6, 8)
            pen.line("M60 0Q56 90 10 144M32 0Q34 80 6 138M10 160Q18 220 12 290", 2.6)
            pen.shape("M0 142L22 146 20 157 0 156Z", BRASS, 2)


def ringlets(pen: Pen) -> None:
    for x, top, count in ((142, 150, 6), (118, 140, 5), (280, 142, 6)):
        for i in reversed(range(count)):
            with pen.at(x, top + i * 21, -16, 1 - i * 0.05):
                pen.shape(box(-18, -12, 36, 25, 12), HAIR, 2.4)
                pen.line("M-8-1Q4 5 14-3", 4, GLOSS)


def face(pen: Pen) -> None:
    skull = head(pen, "C132 150 134 176 134 202C134 248 168 276 196 282Q216 294 238 280"
                 "C266 266 282 236 280 202Q278 160", SKIN)
    pen.fill(oval(170, 208, 20, 14) + oval(264, 202, 14, 13), "#b8564c", skull)
    pen.line("M256 194Q266 191 272 198M212 266Q222 269 232 264", 4, lighter(SKIN))
    pen.line("M196 276Q216 282 236 274", 2.2)
    near = eye(pen, "M158 168C164 146 196 146 202 170Q180 186 158 168Z", (174, 173), 8, "#a87434")
    lid(pen, near, "M150 164Q180 176 204 168", "#e09ab8")
    far = eye(pen, "M234 168C238 145 264 144 270 164Q254 183 234 168Z", (246, 171), 7.5, "#a87434")
    lid(pen, far, "M231 167Q254 172 278 159", "#e09ab8")
    pen.line("M162 168L150 173M268 164L279 168M202 140Q180 122 158 142M232 138Q250 120 270 136",
             4.4)
    nose(pen, "M220 170C220 184 232 184 239 190C242 200 230 205 221 204C210 208 202 199 209 193",
         SKIN)
    pen.line("M224 188L234 191", 3.4, lighter(SKIN))
    pen.shape("M200 240Q208 226 216 229L221 232 227 228Q236 228 242 238C234 254 208 254 200 240Z",
              "#a82c50", 1.6)
    pen.line("M195 243Q220 234 247 240", 3.4)
    pen.line("M214 245L228 244", 2.8, "#e890a8")
    pen.dots([(252, 224)], 2.8)
    pen.shape("M130 146C116 100 146 56 202 56C256 56 284 96 274 140C250 132 226 118 212 98"
              "C196 122 160 130 130 146Z", HAIR, 2.8)
    pen.line("M200 92Q178 114 146 122M196 74Q160 80 144 104M224 94Q242 116 264 120", 4, GLOSS)
    pen.shape("M178 82L174 62 192 72 206 54 220 72 238 62 234 82Q206 74 178 82Z", "#f0c860", 2, 3)
    for x, y in ((178, 296), (228, 297), (189, 303), (216, 304), (202, 306)):
        pen.shape(oval(x, y, 6.4), WHITE, 1.5, 2, "#d8c8d0")


def grapes(pen: Pen) -> None:
    for x, y in ((66, 276), (57, 262), (74, 261), (49, 246), (82, 245), (65, 247), (56, 231),
                 (74, 230)):
        pen.shape(oval(x, y, 9), "#8cbc4c", 1.9, 3)
        pen.fill(oval(x + 3, y - 3, 2), WHITE)
    pen.line("M66 224Q62 212 68 200", 4, INK, "none")
    pen.shape("M-6 166L24 168 22 200-6 204Z", "#30283c", 2.4)
    pen.shape("M28 172C44 160 62 164 74 178Q82 192 73 204Q66 206 66 190Q56 186 56 194L66 202"
              "Q66 210 56 208Q40 204 28 196Z", WHITE, 2.4, 4, "#d5c8c0")
    pen.shape("M44 168Q46 148 56 146Q62 150 55 168Z" + box(20, 166, 11, 36), WHITE, 2.2)
    pen.line("M52 174Q64 176 68 186M36 180L46 180M36 187L45 188", 1.8)


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, SKIN, "#f2c4cc", 26)
    ringlets(pen)
    face(pen)
    grapes(pen)
