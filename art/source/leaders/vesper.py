"""Doc Vesper, whose only patients are locks. Her raven has already taken the key."""

from kit import BRASS, INK, RUST, WHITE, Pen, box, darker, lighter, oval

from .parts import SPADE, eye, fist, halo, pip

SKIN, HAIR, COAT, SILK, STEEL = "#a96b48", "#2b2236", "#27376e", "#5d9be0", "#b9c2cf"


def hair(pen: Pen) -> None:
    pen.shape("M134 112Q100 116 104 146Q84 160 96 184Q80 206 100 222Q92 250 120 254Q126 282 156 272"
              "L250 270Q282 280 286 252Q312 242 300 216Q316 196 298 178Q308 152 288 142"
              "Q290 112 262 112Z", HAIR, 3.6)
    pen.line("M120 146Q106 156 112 172M108 190Q100 204 114 214M114 228Q114 246 132 246"
             "M284 156Q296 168 286 182M290 196Q300 210 286 220M286 232Q284 248 268 250",
             4, "#5f5f92")


def clothes(pen: Pen) -> None:
    pen.fill(box(146, 260, 116, 50), HAIR)
    body = pen.shape("M26 410C30 358 46 330 90 318L160 294 244 294 308 316"
                     "C346 328 362 362 366 410Z",
                     COAT, 4.2, 22)
    pen.feather(body, 336, 404, 34)
    neck = pen.shape("M176 250L174 310 204 336 232 308 232 250Z", SKIN, 3.2)
    pen.fill("M170 250L236 250 234 282Q204 298 188 286L186 330 168 320Z", darker(SKIN), neck)
    pen.shape("M168 298Q204 316 238 296L250 410 160 410Z", "#3f69b4", 3, 10)
    pen.shape("M170 292Q204 310 236 292L238 310Q204 330 168 312Z", WHITE, 2.6, 6, "#b9b8d0")
    pen.shape("M194 322Q172 346 186 354Q178 372 196 374Q196 392 207 394Q220 390 218 374"
              "Q234 368 226 352Q236 342 214 322Z", WHITE, 2.4, 7, "#b9b8d0")
    pen.line("M188 353Q206 360 224 351M197 373L216 373M204 334L201 350", 2)
    for side in ("M166 300L134 262Q112 290 112 322L140 332 122 348 174 410 180 410"
                 "Q162 352 166 300Z",
                 "M240 298L274 262Q294 290 294 320L268 332 284 348 238 410 232 410"
                 "Q246 352 240 298Z"):
        lapel = pen.shape(side, "#1c2550", 3.2)
        pen.fill(lapel.buffer(-4).difference(lapel.buffer(-6.2)), SILK)
    pip(pen, SPADE, 204, 321, 13, SILK)


def skin(pen: Pen) -> None:
    head = pen.shape("M140 118C132 150 134 184 140 206C146 236 176 262 204 274Q218 279 230 270"
                     "C250 254 264 232 268 208Q275 192 270 172Q274 142 266 118Z", SKIN, 3.6)
    pen.fill("M120 110L280 110 280 134Q200 126 160 144Q148 176 156 198Q166 212 182 216"
             "Q166 218 170 232Q184 260 222 278L120 290Z", darker(SKIN), head)
    pen.fill(oval(178, 204, 17, 9) + oval(256, 201, 11, 8), "#c2564a", head, 0.4)


def nose(pen: Pen) -> None:
    pen.fill("M204 208Q220 218 237 207Q230 220 218 219Z", darker(SKIN))
    pen.line("M223 174C225 190 236 197 236 204Q234 212 220 212M209 200Q200 207 212 211", 3.2)


def forelock(pen: Pen) -> None:
    pen.dots([(176, 222)], 2.4)
    pen.shape("M132 116L186 116Q150 136 146 170Q144 190 152 202Q132 200 128 178Z", HAIR, 1.6)
    pen.line("M172 120Q132 136 137 190", 7, "#dfe2f0")


def face(pen: Pen) -> None:
    skin(pen)
    pen.fill("M156 166Q172 144 202 166ZM232 166Q252 142 272 160Z", "#4a62a8")
    eye(pen, "M160 168Q182 160 202 173Q176 188 160 168Z", 189, 171, 8.5, "#e0a63c")
    eye(pen, "M233 172Q248 156 268 164Q260 184 233 172Z", 257, 168, 8.2, "#e0a63c")
    pen.line("M148 160Q160 168 172 164Q190 162 205 175M230 174Q246 155 266 162L279 154", 6)
    pen.line("M206 156Q180 140 152 148M228 150Q246 124 272 138", 7.5, INK, "tail")
    pen.line("M170 186Q184 190 196 185M240 184Q252 185 260 180", 1.8)
    nose(pen)
    pen.line("M219 180L226 199M244 192Q256 194 264 187M210 264Q220 267 228 262", 4.5, "#cf9468")
    lips = pen.shape("M188 235Q204 228 214 226L221 229 227 224Q238 227 250 224"
                     "Q240 252 218 252Q198 250 188 235Z", "#8c2a44", 1.2)
    pen.fill("M194 236Q222 238 246 227Q238 241 219 242Q204 242 194 236Z", WHITE, lips)
    pen.line("M184 234Q222 241 253 223", 3.6)
    pen.line("M249 217Q256 221 256 229", 2.4)
    pen.line("M214 247L230 245", 2.6, "#e08a90")
    forelock(pen)


def top_hat(pen: Pen) -> None:
    crown = pen.shape("M140 106Q142 64 126 26Q198 2 280 24Q264 62 264 106Z", COAT, 4, 24)
    pen.feather(crown, 32, 78, 26)
    pen.line("M134 28Q200 42 272 27", 2.6)
    pen.line("M256 40Q249 56 248 70", 8, "#5874b8")
    pen.shape("M130 74Q200 88 270 72L268 110 134 110Z", SILK, 2.4, 18, clip=crown)
    pen.shape("M88 96Q104 84 128 100Q200 114 274 98Q302 80 320 92Q318 120 284 126Q204 120 122 134"
              "Q90 124 88 96Z", COAT, 3.8, 8)
    pen.line("M190 114Q260 112 306 95", 3.6, "#5874b8")


def goggles(pen: Pen) -> None:
    pen.shape(box(204, 76, 24, 8), BRASS, 2)
    for x, radius in ((188, 21), (241, 19)):
        pen.shape(oval(x, 81, radius), BRASS, 2.8, 5)
        lens = pen.shape(oval(x + 1, 81, radius - 7), "#f08a3c", 1.8, 6)
        pen.line(f"M{x - 4} 94L{x + 11} 68", 6, "#ffe9b8", clip=lens)


def hat(pen: Pen) -> None:
    top_hat(pen)
    goggles(pen)


def raven_body(pen: Pen) -> None:
    black, sheen = "#262238", "#626ca8"
    pen.line("M66 300L68 326 58 334M68 326L76 331M84 298L88 320 80 327M88 320L98 323",
             4.5, BRASS, "none")
    pen.shape("M62 216L52 204 66 207 62 194 76 202Q104 198 106 226L104 244 110 254 104 256"
              "Q112 296 72 308L20 344 24 332 8 336 34 292Q32 256 56 238Z", black, 3.2)
    pen.line("M72 252Q88 280 36 306M62 264Q64 282 44 294M52 310L28 330M74 208Q88 203 98 212",
             3.6, sheen)


def key(pen: Pen) -> None:
    pen.shape(oval(128, 246, 9), BRASS, 2)
    pen.fill(oval(128, 247, 4), INK)
    pen.shape("M125 254L131 254 131 290 116 290 116 285 121 285 121 281 116 281 116 276 125 276Z",
              "#f3cf78", 2)


def beak(pen: Pen) -> None:
    pen.shape("M98 216Q124 216 138 238L98 238Q104 228 98 216Z", "#8d8fa6", 2.4, 5)
    pen.line("M98 231L134 236", 2)


def raven(pen: Pen) -> None:
    raven_body(pen)
    key(pen)
    beak(pen)
    eye(pen, "M76 218L94 222Q92 233 84 232Q76 230 76 218Z", 87, 225, 3.6, BRASS)


def earpieces(pen: Pen) -> None:
    pen.shape(pen.stroke("M142 198C128 250 170 300 170 346M270 204C280 250 240 290 238 316"
                         "C234 350 190 376 170 346", 4), STEEL, 1.8)


def chestpiece(pen: Pen) -> None:
    pen.shape(oval(313, 279, 14), STEEL, 2.6, 4)
    pen.shape(oval(313, 279, 5), WHITE, 1.6)


def patient(pen: Pen) -> None:
    earpieces(pen)
    pen.shape(pen.stroke("M196 358C200 410 270 400 280 350Q286 300 310 286", 7), RUST, 2.2)
    with pen.at(340, 266, 10):
        pen.shape(pen.stroke("M-20-20L-20-42C-20-72 20-72 20-44L20-36", 11), STEEL, 3, 4)
        pen.shape("M-34-24L34-24Q42 24 0 44Q-42 24-34-24Z", BRASS, 3.4, 10)
        pen.fill(oval(4, -2, 7) + "M1 0L7 0 10 22-2 22Z", INK)
        pen.line("M26-16Q29 2 22 14", 4.5, lighter(BRASS))
        pen.line("M36-44L46-52M40-32L52-33M30-66L35-76", 3.6, WHITE)
    chestpiece(pen)
    with pen.at(340, 326, 4):
        fist(pen, "#e9e4f0", COAT, SILK)


def draw(pen: Pen) -> None:
    halo(pen, SPADE, "#3f7fd0")
    hair(pen)
    clothes(pen)
    face(pen)
    with pen.at(-6, 15, -4):
        hat(pen)
    raven(pen)
    patient(pen)
