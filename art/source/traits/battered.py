"""Battered: a shiner, a bent nose and three teeth, and he thinks he won. One has gone aloft."""

from kit import DUSK, WHITE, Pen, box, oval, star
from kit.bust import sunburst

from .anatomy import MOUTH, eye, head, nose, torso
from .scenery import billow, landscape

SKY, SKIN, HAIR, GAUZE = "#b89a68", "#dca078", "#6a4a34", "#f6ecd4"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 12)
    landscape(pen, SKY, box(356, 226, 18, 120) + oval(365, 222, 12),
              "M-4 262Q180 290 404 244M-4 288Q180 314 404 272M-4 314Q180 336 404 300", 6)


def face(pen: Pen) -> None:
    pen.shape(billow(pen, (120, 172, 13), (114, 186, 12), (122, 200, 11)), "#dc8468", 3, 4)
    pen.line("M124 170Q112 176 120 184Q112 192 124 198", 2.6)
    skull = head(pen, "C126 150 128 180 128 204C124 240 136 268 164 280L222 292Q254 290 266 268"
                 "C300 254 302 208 278 190Q278 150", SKIN)
    pen.fill("M120 224Q160 236 180 222L262 222 270 300 120 300Z", DUSK, skull, 0.16)
    pen.fill(oval(278, 226, 16, 22), "#e07868", skull)
    pen.line("M278 206Q288 214 288 226", 4, WHITE)
    pen.fill(oval(178, 171, 31, 28), "#a06a8c")
    pen.shape("M154 174C152 146 202 144 203 174C198 196 160 198 154 174Z", "#64407c", 2, 5)
    pen.line("M154 175Q180 169 204 177", 5.5)
    pen.line("M176 157Q188 156 194 164", 3.6, "#c0a0d4")
    eye(pen, oval(250, 167, 17, 18), (252, 162), 7, "#6c8c50")
    pen.line("M204 138Q180 128 154 144M230 140Q250 126 272 142", 9, HAIR)
    mouth = pen.shape("M168 230Q212 246 258 234C250 276 186 280 168 230Z", MOUTH, 3)
    pen.fill(oval(214, 272, 24, 14), "#d9604f", mouth)
    pen.shape("M186 230L201 234 199 252 186 248ZM230 234L244 232 244 248 232 251Z"
              "M208 258L221 257 222 274 208 274Z", WHITE, 1.4, clip=mouth)
    pen.line("M161 235Q162 224 173 223M262 228Q270 244 262 262", 3)
    nose(pen, "M220 162L232 180 224 192C244 194 248 214 232 220Q222 224 214 220C198 222 194 206 "
         "206 200", SKIN, oval(224, 212, 22, 14), "#d4745c")
    for turn in (-24, 34):
        with pen.at(221, 190, turn):
            pen.shape(box(-20, -5, 40, 10), "#f0d8a8", 1.6)
    pen.line("M142 212L160 246M141 224L153 218M146 234L158 228M151 243L162 237", 2.2)


def bandage(pen: Pen) -> None:
    pen.shape("M130 156C118 100 144 64 192 62L200 55 206 62C250 62 278 90 274 136L256 104 150 110Z",
              HAIR, 2.8, 7)
    pen.shape("M222 82C220 48 256 50 252 90Z", "#e88470", 2.4, 4)
    pen.shape("M128 132L100 138 108 146 100 156 130 144Z", GAUZE, 2.2)
    pen.shape("M128 112Q190 84 262 88L274 114Q196 108 127 142Z", GAUZE, 2.6, 5, "#d0c0a8")
    pen.line("M130 126Q196 96 268 102M176 98L214 112", 2)


def lost_tooth(pen: Pen) -> None:
    with pen.at(62, 232, -12):
        pen.shape("M-14-4C-26-26-42-24-48-16Q-40-14-42-6Q-34-8-32 2Q-22 0-14 6Z"
                  "M14-4C26-26 42-24 48-16Q40-14 42-6Q34-8 32 2Q22 0 14 6Z", "#d4e4f4", 2)
        pen.shape("M0-16C22-28 24 0 16 10Q14 30 7 28Q4 10 0 12Q-4 10-7 28Q-14 30-16 10"
                  "C-24 0-22-28 0-16Z", WHITE, 2.4, 4, "#d5c8b0")
        pen.line("M-11-6Q-7-2-3-6M3-6Q7-2 11-6M-4 2Q0 6 4 2", 2)
        pen.shape(pen.stroke(oval(0, -32, 14, 5), 3), "#ffd848", 1.3)
    for x, y, radius in ((80, 160, 14), (42, 172, 9), (306, 158, 13), (328, 186, 8)):
        pen.shape(star(x, y, radius, radius / 2), "#ffd848", 2)


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, SKIN, "#8ea0b4", 38)
    face(pen)
    bandage(pen)
    lost_tooth(pen)
