"""Smug: nine parts chin. The cage is empty, and he has no idea where that feather came from."""

from kit import BRASS, DUSK, INK, Pen, box, lighter, oval
from kit.bust import sunburst

from .anatomy import ear, eye, head, lid, nose, shaded, torso
from .scenery import landscape

SKY, SKIN, HAIR, CANARY = "#5878b8", "#c48a5c", "#241c28", "#fbd83c"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 16)
    landscape(pen, SKY, "M300 246L354 212 408 246 408 256 300 256ZM-4 312L404 308 404 340-4 340Z",
              "M314 254L314 320M340 254L340 320M366 254L366 320M392 254L392 320", 11)


def face(pen: Pen) -> None:
    ear(pen, 130, 180, 0.9, SKIN, shaded(SKIN))
    head(pen, "C126 150 130 180 134 206C136 232 150 250 170 262C176 292 200 310 226 302"
         "Q234 298 238 300C268 308 284 284 274 254C270 236 278 210 276 186Q279 146", SKIN)
    pen.line("M236 276Q239 288 235 299M206 262Q228 252 250 256", 3.2)
    pen.line("M252 266Q266 272 263 288M252 194L268 188", 6, lighter(SKIN))
    near = eye(pen, oval(181, 168, 21, 13), (171, 172), 8, "#5a3a20")
    lid(pen, near, "M155 170Q180 166 205 170", shaded(SKIN))
    far = eye(pen, oval(250, 166, 17, 13), (242, 170), 7.5, "#5a3a20")
    lid(pen, far, "M230 168Q250 163 272 166", shaded(SKIN))
    pen.line("M164 186Q182 190 198 184M206 150Q180 144 156 152", 2.2)
    pen.line("M207 149Q180 140 152 148M229 146C236 120 260 120 274 138", 9, INK, "tail")
    pen.line("M186 232C208 244 244 238 262 212", 5)
    pen.line("M255 207Q266 207 269 218M210 248Q226 251 240 243", 3)
    pen.line("M219 217Q200 226 182 218Q176 212 182 208M227 216Q242 218 252 204", 6, HAIR, "tail")
    nose(pen, "M220 162C224 178 240 184 246 192C248 204 232 208 222 207C208 212 200 202 208 194",
         SKIN)
    pen.fill(oval(218, 203, 5, 3) + oval(236, 200, 4, 3), INK)
    pen.line("M226 180L238 190", 3.6, lighter(SKIN))


def pomade(pen: Pen) -> None:
    pen.shape("M136 200L128 160C116 120 126 92 144 80C160 48 240 46 262 76Q282 94 275 140"
              "L262 108C236 120 200 114 176 100Q150 112 148 140L152 192Z", HAIR, 2.4)
    pen.line("M178 90C196 64 236 64 254 84M196 96Q226 80 256 98M164 90Q140 104 136 136", 4.5,
             "#6c6490")


def evidence(pen: Pen) -> None:
    pen.line("M6 330L6 160Q10 128 40 130Q60 134 60 156", 5, INK, "none")
    pen.fill("M26 248L26 200C26 152 94 152 94 200L94 248Z", DUSK, opacity=0.4)
    bars = ("M26 248L26 200C26 152 94 152 94 200L94 248M42 248L42 200Q44 170 60 164"
            "Q76 170 78 200M26 204L94 204M60 164L60 204M94 210L116 218 116 252 94 246"
            "M105 214L105 249")
    pen.line(bars, 6, INK, "none")
    pen.line(bars, 2.6, BRASS, "none")
    pen.shape(box(20, 246, 80, 11) + oval(60, 160, 6), BRASS, 2.2, 3)
    for x, y, turn, scale in ((192, 235, -22, 1.15), (84, 284, 20, 0.7), (52, 290, -40, 0.55)):
        with pen.at(x, y, turn, scale):
            pen.shape("M0 0C-10-14-30-14-50 0L-38 1-42 7-28 6-28 11Q-10 12 0 0Z", CANARY, 1.9)
            pen.line("M3 0Q-18-4-38-2M-16-2L-24-8M-14-1L-20 6", 1.8, "#a8701c")


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, SKIN, "#e6d6b8", 31)
    face(pen)
    pomade(pen)
    evidence(pen)
