"""Dapper: his moustache is waxed so stiff that a canary in a top hat lodges on it."""

from kit import DUSK, INK, RUST, WHITE, Pen, box, oval
from kit.bust import long_johns, sunburst

from .anatomy import ear, eye, lid, neck
from .scenery import horizon, sparkle

SKY = "#b8607e"
SKIN = "#8a5236"
SHADE = "#623628"
LIGHT = "#b87c52"
HAIR = "#211a22"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 20)
    horizon(pen, SKY, "M-4 314L18 314 22 304 22 206 14 200 8 172 25 158 42 172 36 200 28 206 28 "
            "304 32 314 310 310 310 246 322 246 322 228Q356 196 390 228"
            "L390 246 404 246 404 404-4 404Z")
    pen.fill("M15 175L35 175 31 196 19 196Z" + box(332, 250, 12, 22) + box(368, 250, 12, 22),
             "#fbd890")


def head(pen: Pen) -> None:
    neck(pen, SKIN, SHADE, 24)
    long_johns(pen, "#efe2c8")
    ear(pen, 132, 182, 0.95, SKIN, SHADE)
    pen.shape("M135 118C128 150 130 184 138 212C146 244 178 268 200 286Q220 298 238 284"
              "C256 262 270 236 273 206C279 186 276 144 268 118C252 62 152 62 135 118Z", SKIN, 3.8,
              16, SHADE)
    pen.line("M164 194Q178 201 194 195M246 200Q258 202 267 195M222 168L231 194", 5, LIGHT)
    pen.shape("M211 264L231 263Q230 280 222 290Q212 280 211 264Z", HAIR, 1)


def eyes(pen: Pen) -> None:
    ball = eye(pen, "M160 171Q180 150 203 171Q182 186 160 171Z", (186, 172), 8.5, "#7a4a20")
    lid(pen, ball, "M154 170Q182 164 207 171", SHADE)
    eye(pen, "M233 169Q248 146 267 166Q252 184 233 169Z", (252, 166), 8.5, "#7a4a20")
    pen.line("M230 170Q247 143 270 165", 5)
    pen.line("M206 152Q180 142 154 152M229 141Q246 112 274 138", 8, HAIR, "tail")
    pen.fill(oval(250, 167, 23), WHITE, opacity=0.18)
    pen.shape(pen.area(oval(250, 167, 26)).difference(pen.area(oval(250, 167, 21))), "#f0c050", 2)
    pen.line("M258 151Q265 155 267 162", 3, WHITE)
    pen.line("M275 174C300 210 290 270 258 292", 2.6, "#f0c050", "none")


def moustache(pen: Pen) -> None:
    pen.line("M220 166C224 184 240 196 241 207C238 216 228 216 220 216M206 201"
             "C197 206 200 216 211 214", 3.8)
    pen.shape("M198 246Q220 238 244 242Q238 260 220 259Q206 259 198 246Z", "#8c4038", 1.6)
    pen.shape("M194 240Q222 246 250 234Q240 252 220 251Q204 250 194 240Z", WHITE, 2)
    pen.shape("M221 221C196 206 178 232 140 231C112 230 92 228 76 224C56 218 60 200 72 204"
              "C58 188 38 214 64 230C110 254 196 252 221 232C240 246 290 244 304 218"
              "C312 200 292 188 286 204C298 198 302 214 288 220C266 228 246 208 221 221Z", HAIR,
              1.8)
    pen.line("M208 223C190 222 176 238 136 237M234 222Q256 224 270 230", 3.4, "#7a6c88")
    sparkle(pen, 243, 243, 9)


def hair(pen: Pen) -> None:
    pen.shape("M136 204L131 160C118 130 122 96 144 78C170 50 244 54 264 86Q279 104 274 140"
              "C266 120 258 108 244 102Q200 114 166 102C150 116 146 140 146 166L154 200Z", HAIR, 2)
    pen.line("M172 88Q186 76 200 82Q214 88 226 80Q240 76 252 90M176 74Q188 64 202 69"
             "Q216 74 228 68M160 88Q142 102 138 128", 4, "#7a6c88")
    pen.line("M136 166L144 166M137 176L146 175M138 186L148 185", 3, "#d5d0d0")


def canary(pen: Pen) -> None:
    pen.line("M94 212L93 229M103 212L104 231", 2.4, INK, "none")
    pen.shape("M84 196L64 184 70 198 62 200 86 208Z", "#e0a020", 2)
    pen.shape("M80 198C84 190 88 188 88 180C90 162 114 164 114 182C122 204 108 218 94 216"
              "Q82 212 80 198Z", "#fad23c", 2.6, 5, "#e0a020")
    pen.shape("M112 176L123 180 113 185Z", RUST, 1.6)
    pen.line("M86 198Q94 210 104 196M101 178Q105 182 109 177", 2.6)
    pen.shape("M87 170L86 166 91 165 86 146 107 143 107 162 114 161 114 166Z", DUSK, 2)
    pen.line("M91 161L107 158", 4, RUST, "none")


def draw(pen: Pen) -> None:
    backdrop(pen)
    head(pen)
    eyes(pen)
    moustache(pen)
    hair(pen)
    canary(pen)
