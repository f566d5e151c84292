"""One-eyed: a hard old woman with a patch. The crow behind her knows where the glass one went."""

from kit import BRASS, INK, WHITE, Pen, box, lighter, oval, star
from kit.bust import sunburst

from .anatomy import ear, eye, head, lid, nose, shaded, torso
from .scenery import landscape

SKY, SKIN, HAIR, CROW = "#bb6a48", "#b07a52", "#d4d0cc", "#38324a"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 9)
    landscape(pen, SKY, "M-4 314L300 310 318 270 346 266 352 236 388 238 396 280 404 284 404 340"
              "L-4 340Z")
    pen.shape("M-4 330L-4 200 6 150 12 206 14 262Q50 262 104 250L86 264 106 272 76 270"
              "Q40 278 22 284L28 334Z", "#6b4a38", 2.6, 6)


def face(pen: Pen) -> None:
    pen.shape("M268 130C296 140 300 176 290 200C300 226 288 250 270 258L250 200Z", HAIR, 3, 6)
    pen.line("M280 150Q292 174 282 200Q290 226 276 246", 2.2)
    ear(pen, 130, 188, 0.9, SKIN, shaded(SKIN))
    skull = head(pen, "C126 146 126 176 132 198C140 212 142 232 152 246C170 262 190 268 202 284"
                 "C216 300 246 296 250 274C252 256 264 244 266 222C282 204 280 188 274 176"
                 "Q278 146", SKIN)
    pen.fill("M146 200Q166 216 186 212Q166 226 170 256L140 250Z" + oval(250, 170, 23, 22),
             shaded(SKIN), skull)
    pen.line("M252 203Q264 204 272 195M222 281Q234 285 241 276", 5, lighter(SKIN))
    pen.line("M150 208Q164 219 180 217M196 216Q180 230 180 254M250 218Q260 226 258 240"
             "M236 193Q252 199 266 188M210 266Q224 260 238 264M216 140L218 158", 2.6)
    eye(pen, "M231 171C236 150 262 148 270 164C268 186 240 190 231 171Z", (248, 168), 10, "#d9a030")
    pen.line("M228 173C238 150 260 148 278 163", 6)
    pen.shape("M226 152Q240 124 260 126Q272 130 278 144Q256 130 231 157Z", HAIR, 1.8)
    mouth = pen.shape("M190 248Q212 238 232 236Q248 226 252 238Q250 252 232 249Q210 246 190 248Z",
                      WHITE, 2.6)
    pen.fill(box(231, 226, 10, 28), BRASS, mouth)
    pen.line("M220 236L220 250M231 232L231 250M241 230L241 250M204 235L205 242M213 232L213 239",
             1.7)
    nose(pen, "M221 164C236 172 246 196 243 216Q236 228 224 219C210 222 200 212 209 203", SKIN)
    pen.line("M227 178Q236 190 237 206", 4, lighter(SKIN))


def patch(pen: Pen) -> None:
    pen.line("M170 126L186 212", 5, "#dca888")
    pen.line("M176 200L190 197M166 138L179 135", 2)
    pen.line("M128 182L166 162 246 108", 6.5, INK, "none")
    pen.shape("M154 160Q180 144 204 152C210 178 198 196 180 196C162 196 152 180 154 160Z",
              "#3a2c34", 2.4, 6, INK)
    pen.shape(star(181, 172, 12, 5), BRASS, 0.8)
    pen.line("M188 155Q198 154 200 164", 2.6, "#8a7884")
    pen.shape("M134 176C116 150 120 122 130 104C142 46 258 46 272 108Q278 126 276 140"
              "C262 112 240 106 214 90C196 112 146 112 134 176Z", HAIR, 3, 9, "#9a94a0")
    pen.line("M214 90L210 64M200 86Q150 100 132 140M196 72Q160 78 142 104M226 82Q252 92 266 114",
             2.2)


def crow(pen: Pen) -> None:
    pen.line("M52 244L50 266M66 242L68 264M42 266L58 265M60 265L77 261", 3.4, BRASS, "none")
    pen.shape("M44 172L36 158 50 162 50 150 62 160C84 158 88 180 80 196C92 226 76 250 50 248"
              "L18 270 22 256 10 256C30 230 32 200 44 172Z", CROW, 2.8, 8)
    pen.line("M58 200C72 214 60 234 34 244M54 216Q50 230 40 236", 3, "#7f7aa4")
    pen.shape("M76 168Q100 160 116 174L80 180ZM78 186L108 204Q88 206 76 194Z", BRASS, 2)
    eye(pen, oval(102, 188, 12), (105, 188), 7, "#d9a030")
    ball = eye(pen, oval(66, 177, 6.5), (68, 178), 3)
    lid(pen, ball, "M57 172L75 176", CROW, 3)


def draw(pen: Pen) -> None:
    backdrop(pen)
    torso(pen, SKIN, "#8c9a78", 21)
    face(pen)
    patch(pen)
    crow(pen)
