"""Howling: a werewolf in full voice, and a moon in a nightcap who was trying to sleep."""

from kit import INK, WHITE, Pen, oval

from .anatomy import eye, head, lid, torso
from .scenery import glow, landscape, night, sparkle

FUR, SHADE, PALE, MOON = "#7c7488", "#4e4664", "#d4c8bc", "#fbeeb0"


def backdrop(pen: Pen) -> None:
    night(pen, "#0e1230", "#344a84")
    glow(pen, 205, 130, 210, "#9cb8f0", 0.9)
    for x, y, size in ((40, 96, 8), (100, 50, 5), (320, 60, 9), (368, 120, 6), (340, 176, 5)):
        sparkle(pen, x, y, size)
    landscape(pen, "#1c2448", "M-4 300L50 312 300 316 330 270 316 258 404 240 404 340-4 340Z",
              "M372 250Q364 210 380 176M370 222L348 204 346 188M372 204L396 196", 6)


def moon(pen: Pen) -> None:
    glow(pen, 54, 226, 76, MOON, 0.6)
    pen.shape(oval(54, 228, 38), MOON, 2.6, 8, "#d8bc7c")
    pen.fill(oval(30, 240, 5) + oval(42, 256, 3.4), "#c4a468")
    for x in (52, 76):
        pen.fill(oval(x, 229, 10, 9), "#c8a098")
        ball = eye(pen, oval(x, 224, 8), (x + 4, 226), 3.4, ink=1.4)
        lid(pen, ball, f"M{x - 11} 222L{x + 11} 222", "#d8bc7c", 3.4)
    pen.line("M52 251Q64 240 78 249M42 211L61 217M68 217L86 210", 3.2)
    cap = pen.shape("M18 212C22 194 18 186 10 184C18 156 62 164 80 196Z", "#c8484c", 2.4, 4)
    pen.line("M20 196L66 178M16 182L46 164", 5, WHITE, "none", cap)
    pen.shape("M14 208Q46 188 80 190L85 200Q48 200 17 219Z" + oval(11, 188, 7), WHITE, 2)


def ruff(pen: Pen) -> None:
    for x, scale, mirror in ((134, 1, False), (268, 0.85, True)):
        with pen.at(x, 148, 0, scale, mirror):
            pen.shape("M6-22Q-30-30-62-18C-52 6-30 22 4 22Z", FUR, 3.2, 5, SHADE)
            pen.fill("M0-12Q-24-18-46-12L-30-4-34 2-18 4-20 10 0 10Z", "#a85868")
    skull = head(pen, "Q126 160 102 180L120 182Q112 200 96 210L118 210Q114 230 104 242L128 236"
                 "Q128 254 122 266L146 256Q148 274 146 286L168 274Q174 292 182 302L196 288"
                 "Q204 304 216 312L228 288 250 294 254 268 276 270 272 246Q288 246 298 238"
                 "L282 220 300 206 282 194 292 176Q274 160", FUR, SHADE)
    pen.fill("M200 194Q160 188 134 214L154 214Q144 226 142 240L162 232Q158 248 164 262L180 250"
             "L196 276 270 250 280 196Z", PALE, skull)
    pen.feather(skull, 186, 270, 18, -30)
    pen.fill("M132 116Q128 94 130 84L144 88Q148 70 160 62L168 72Q180 56 198 52L198 66Q218 54 238 60"
             "L232 70Q256 70 268 88L258 90Q272 102 272 118L250 104 246 120 230 106Q228 130 218 148"
             "Q204 130 200 108L184 122 180 104 160 120 158 106Z", SHADE)
    pen.line("M132 116Q128 94 130 84L144 88Q148 70 160 62L168 72Q180 56 198 52L198 66Q218 54 238 60"
             "L232 70Q256 70 268 88L258 90Q272 102 272 118", 4, INK, "none")
    pen.line("M176 94Q182 78 194 72M214 112Q212 88 226 74M240 96L250 84", 4, "#a8a8cc")
    pen.fill("M148 144L206 160 200 184Q160 190 148 144ZM230 156L274 138 270 172 240 178Z", SHADE)
    eye(pen, "M154 154L198 168C180 184 158 176 154 154Z", (181, 164), 5.6, INK, 2, "#ffd030")
    eye(pen, "M232 164L268 146C272 166 252 176 232 164Z", (253, 158), 5, INK, 2, "#ffd030")
    pen.shape("M208 168L196 146 188 146 176 134 172 139 146 134 154 142 142 146Q180 152 208 168Z"
              "M226 164L234 142 242 142 250 128 254 133 278 126 272 136 280 138Q246 150 226 164Z",
              "#30283e", 1.4)


def muzzle(pen: Pen) -> None:
    pen.shape("M176 228C182 268 214 296 250 290Q280 284 282 262L270 220Z", PALE, 3.2, 8, "#a0949c")
    maw = pen.shape("M182 226L284 204C266 226 268 246 274 264C256 290 204 278 182 226Z", "#40101c",
                    2.4)
    pen.shape("M204 256Q232 240 262 266L250 290 210 280Z", "#dc5c6c", 1.4, 4, clip=maw)
    pen.shape("M258 276L264 252 272 268ZM230 277L236 258 244 279ZM208 263L216 252 219 271Z"
              "M236 220L246 248 255 216ZM266 214L276 238 283 206ZM200 226L208 240 214 226Z"
              "M216 225L223 238 230 224Z", WHITE, 1.7)
    snout = "M214 178C236 170 258 166 284 166C304 176 300 204 282 214C250 228 212 234 178 226"
    top = pen.fill(snout + "Q180 196 214 178Z", PALE)
    pen.fill("M190 190Q230 164 290 160L280 184Q230 182 190 200Z", FUR, top)
    pen.line(snout, 6)
    pen.line("M206 186Q216 188 220 196M220 178Q230 182 232 190M172 234Q172 222 182 218", 2.6)
    pen.shape("M264 170Q282 152 302 164Q306 184 290 192Q270 188 264 170Z", "#2c2030", 2)
    pen.line("M278 165Q288 161 296 167", 3.6, "#b0b8e0")
    pen.dots([(252, 204), (262, 200), (260, 209), (243, 211)], 1.6)
    pen.line("M304 218Q312 232 302 250M318 208Q332 232 316 262", 4, MOON)


def draw(pen: Pen) -> None:
    backdrop(pen)
    moon(pen)
    torso(pen, FUR, "#a8483c", 40, SHADE)
    pen.shape("M134 354Q150 362 158 388Q140 376 134 354ZM148 348Q166 358 172 384Q154 370 148 348Z"
              "M162 350Q178 358 184 378Q168 368 162 350Z", FUR, 1.8)
    ruff(pen)
    muzzle(pen)
