"""Loud: this is her indoor voice. It has blown most of the feathers off a passing hen."""

from kit import BRASS, INK, WHITE, Pen, lighter, oval, star
from kit.bust import sunburst

from .anatomy import ear, eye, head, nose, shaded, torso
from .scenery import landscape

SKY, SKIN, HAIR = "#d4553e", "#f0bc94", "#6c3a24"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 26)
    pen.fill(star(208, 214, 200, 138, 14), "#fbd060", opacity=0.6)
    landscape(pen, SKY, "M-4 286L24 290 34 314 330 312 340 262 352 258 356 204 404 196 404 340"
              "L-4 340Z")
    pen.line("M312 196Q322 226 312 258M328 182Q346 226 328 272", 6, WHITE)


def face(pen: Pen) -> None:
    pen.shape("M130 116C110 128 100 134 88 130Q92 150 104 154Q112 166 104 180Q120 196 112 222"
              "Q104 246 118 262Q140 276 160 262L264 260Q296 268 302 244Q288 232 294 204"
              "Q304 182 296 164Q312 158 314 140Q292 140 270 116Z", HAIR, 3)
    pen.line("M122 140Q112 150 116 166M122 232Q118 252 134 258M284 146Q294 176 286 204", 4,
             "#b0703c")
    ear(pen, 130, 188, 0.8, SKIN, shaded(SKIN))
    pen.shape("M122 204L106 214 110 232 126 222Z", BRASS, 2, 3)
    skull = head(pen, "C126 146 126 176 130 204C132 256 162 306 214 308C262 306 282 256 282 208"
                 "C286 186 277 176 276 164Q276 140", SKIN)
    pen.fill(oval(158, 190, 17, 10) + oval(270, 184, 12, 9), "#ec7c64", skull)
    eye(pen, "M162 150L201 162C194 178 162 176 162 150Z", (186, 163), 6.4, "#5c8c58")
    eye(pen, "M234 161L268 147C272 172 242 177 234 161Z", (248, 162), 6, "#5c8c58")
    pen.line("M205 165Q180 152 150 147M230 164Q250 150 279 143", 6)
    pen.line("M208 150Q186 126 156 132M227 149Q246 124 272 129", 8, INK, "tail")
    pen.shape("M134 164C116 120 130 96 140 88C150 46 254 44 266 90Q280 110 275 142"
              "C264 110 244 106 222 100C186 116 144 104 134 164Z", HAIR, 2.6)
    pen.line("M214 90Q170 76 146 108M206 72Q176 66 158 84M230 88Q232 70 222 64M244 92L246 74", 4,
             "#b0703c")


def bellow(pen: Pen) -> None:
    pen.shape("M160 222C160 196 196 196 210 196L219 199 228 195C246 194 272 196 270 222"
              "C268 268 250 298 215 298C180 298 162 264 160 222Z", "#d0605c", 2.4)
    mouth = pen.shape("M167 222C168 202 196 205 218 206C240 204 264 202 263 222"
                      "C260 264 246 289 215 289C184 289 170 260 167 222Z", "#4a1218", 1.6)
    pen.fill(oval(217, 242, 26, 24), "#240a10")
    pen.shape("M212 216L224 216Q220 230 225 238C226 250 208 250 210 238Q215 230 212 216Z",
              "#e8706c", 1)
    pen.shape("M176 290C176 254 206 256 216 264C230 252 256 258 254 290Z", "#e8706c", 1.4, 5,
              clip=mouth)
    pen.shape("M166 196L266 196 260 219Q216 226 172 219ZM186 282Q216 276 246 281L246 296 186 296Z",
              WHITE, 1.4, clip=mouth)
    pen.hatch((188, 204), (246, 203), 5, (0, 21), 1.7)
    pen.line("M216 264L216 274M196 186Q154 190 149 226M246 184Q274 188 277 208", 2.8)
    nose(pen, "M220 164C222 172 238 172 239 182C238 191 226 191 220 190C208 194 200 184 208 178",
         SKIN)
    pen.line("M224 177L232 180", 3, lighter(SKIN))


def hen(pen: Pen) -> None:
    with pen.at(58, 232, -24):
        pen.line("M6 18L26 34 36 30M26 34L32 42M-4 20L6 44 16 46M6 44L2 52", 3.2, INK, "none")
        pen.shape("M-18 0L-42-14-34-2-46 2-22 12Z", WHITE, 2)
        pen.shape("M0-46Q-8-62 4-57Q8-68 14-57Q26-60 20-44Z", "#c42828", 2)
        pen.shape("M-26 4C-24-16 2-8 4-18L4-34 16-34C14-16 28-8 24 8C16 30-24 28-26 4Z", "#f6c0a8",
                  2.4, 5)
        pen.shape("M20-44L38-44 25-37 34-28 18-32Z", "#f8b830", 1.8)
        pen.shape(oval(10, -39, 13), WHITE, 2.2)
        eye(pen, oval(12, -41, 6), (14, -41), 2.2, ink=1.4)
        pen.line("M6 0Q-12-4-12 8Q-4 12 2 8", 2.4)
    for x, y, turn in ((22, 170, 30), (84, 160, 70), (24, 284, -20)):
        with pen.at(x, y, turn):
            pen.shape("M-14 0Q2-12 14 0Q2 8-14 0Z", WHITE, 1.6)
            pen.line("M-6 0L20 0", 1.6)
    pen.line("M104 228L92 226M104 266L92 272M128 282L108 294", 4, WHITE)


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, SKIN, "#7f9ab8", 33)
    face(pen)
    bellow(pen)
    hen(pen)
