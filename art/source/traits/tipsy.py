"""Tipsy: a merry aunt on her fifth cordial, attended by a small pink elephant."""

from kit import DUSK, WHITE, Pen, box, darker, lighter, mix, oval
from kit.bust import sunburst

from .anatomy import MOUTH, eye, head, lid, nose, torso
from .scenery import billow, landscape, sparkle

SKY, SKIN, HAIR, PINK = "#8f4a72", "#f0c0a0", "#b8542c", "#f7a6c4"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 11)
    with pen.at(350, 330, 13):
        pen.fill("M-44 20L-44-92-30-92-30-106Q0-128 30-106L30-92 44-92 44 20Z", mix(SKY, DUSK, 0.6))
        pen.fill(box(-28, -80, 18, 24) + box(8, -80, 18, 24) + box(-14, -38, 28, 40), "#e8b860")
    landscape(pen, SKY, "M-4 290L140 318 140 340-4 340Z", "M30 320Q44 290 24 268M12 272L36 260", 6)
    for x, y, radius in ((300, 196, 7), (320, 168, 11), (346, 146, 6)):
        pen.fill(oval(x, y, radius), WHITE, opacity=0.3)
        pen.line(oval(x, y, radius), 2, WHITE, "none")


def face(pen: Pen) -> None:
    pen.shape(billow(pen, (128, 146, 20), (122, 176, 17), (276, 146, 17), (284, 172, 14)), HAIR,
              3, 7)
    pen.line("M122 138Q110 150 124 156M116 170Q110 184 124 184M284 142Q292 152 282 158", 2.4)
    skull = head(pen, "C128 150 130 170 124 196C114 236 138 262 162 272C176 298 238 302 256 274"
                 "C284 258 294 226 284 198C276 176 277 146", SKIN)
    pen.fill(oval(162, 210, 23, 18) + oval(268, 200, 19, 16), "#ec7c74", skull)
    pen.hatch((152, 206), (174, 204), 4, (-4, 11), 1.8, "#b03c44")
    pen.line("M184 274Q212 286 240 272", 2.8)
    near = eye(pen, oval(180, 175, 20, 16), (190, 181), 7.5, "#6c9060")
    lid(pen, near, "M154 182Q178 180 203 173", "#b98ab8")
    far = eye(pen, oval(249, 164, 17, 19), (242, 162), 7.5, "#6c9060")
    lid(pen, far, "M229 159Q248 150 272 155", "#b98ab8")
    pen.line("M161 181L150 190M170 181L163 191M266 154L279 146", 3.4)
    pen.line("M200 148Q176 140 156 160M230 136Q248 120 268 136", 5.5, darker(HAIR))
    pen.shape("M184 240Q204 232 216 228L223 231 230 224Q246 226 260 218C258 250 240 264 220 264"
              "Q196 262 184 240Z", "#c82c44", 2)
    mouth = pen.shape("M190 241Q226 240 255 225C248 256 208 262 190 241Z", MOUTH, 1.2)
    pen.fill("M196 230L250 220 248 236Q224 248 200 247Z", WHITE, mouth)
    pen.line("M186 244Q172 250 168 262", 7, "#c82c44", "tail")
    pen.line("M178 244Q178 234 188 232M254 215Q264 214 267 223", 3)
    nose(pen, "M218 174C220 186 242 184 243 200C243 214 228 216 220 213C208 218 198 208 206 199",
         SKIN, oval(230, 202, 18, 15), "#dc4c54")
    pen.fill(oval(233, 196, 3.6), WHITE)


def hair(pen: Pen) -> None:
    pen.shape(billow(pen, (150, 106, 24), (170, 84, 24), (204, 80, 25), (236, 86, 24),
                     (254, 108, 20), (184, 102, 18), (222, 100, 16)), HAIR, 3, 8)
    pen.line("M146 96Q134 112 152 118M172 76Q156 90 174 98M208 70Q190 84 208 94"
             "M240 80Q228 96 244 100", 2.6)
    pen.line("M210 62Q222 66 222 78M246 74Q256 82 254 92", 4, lighter(HAIR))
    pen.shape(pen.stroke("M214 108C226 124 202 128 208 140C214 150 224 142 216 138", 8, "tail"),
              HAIR, 1.8)


def elephant(pen: Pen) -> None:
    with pen.at(60, 218, -14):
        pen.shape("M-14-12C-20-44-40-46-46-34Q-36-32-40-24Q-30-24-32-14Z", WHITE, 2)
        pen.line("M-34 12Q-48 10-46 24", 3.4)
        pen.shape("M-36 14C-38-18 10-22 20 4L26 38 12 41 6 28-12 30-18 44-32 40Z", PINK, 2.6, 7)
        pen.shape("M-4-8C-4-34 28-36 32-16Q42-18 38-42L50-44C56-10 44 4 26 6C12 14-4 8-4-8Z",
                  PINK, 2.6, 4)
        pen.shape("M6-22C-14-38-28-12-16 4Q-4 16 6 0Z", "#ee7cac", 2.2)
        pen.line("M14-14Q19-21 25-14M16-2Q22 3 28-2M40-24L48-23M41-31L49-31", 2.6)
    sparkle(pen, 28, 274, 8, PINK)
    sparkle(pen, 100, 262, 10, PINK)


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, SKIN, "#a8b88a", 34)
    face(pen)
    hair(pen)
    elephant(pen)
