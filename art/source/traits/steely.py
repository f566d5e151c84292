"""Steely: a scar, a toothpick and a stare that nobody has outlasted."""

from kit import BRASS, INK, Pen
from kit.bust import long_johns, sunburst

from .anatomy import ear, eye, neck
from .scenery import horizon

SKY = "#c25a30"
SKIN = "#a0623f"
SHADE = "#74402e"
LIGHT = "#c98c5e"
HAIR = "#33242c"


def backdrop(pen: Pen) -> None:
    sunburst(pen, SKY, 7)
    horizon(pen, SKY, "M-4 262L14 258 20 224 54 222 59 244 71 248 79 278 119 294 289 294 313 276 "
            "321 234 343 231 347 245 361 243 367 217 393 219 404 249 404 404 -4 404Z")


def hair_back(pen: Pen) -> None:
    pen.shape("M128 116Q100 118 98 142Q78 156 88 180Q72 200 88 218Q82 244 108 250Q116 274 146 266"
              "L256 262Q284 268 292 242Q314 230 304 206Q318 186 304 168Q310 144 292 136"
              "Q290 118 272 116Q276 88 252 80Q242 60 216 66Q198 54 180 66Q152 62 146 82"
              "Q124 90 128 116Z", HAIR)
    pen.line("M112 142Q98 150 102 166M100 186Q90 200 102 212M102 226Q104 242 120 242M290 160"
             "Q300 174 292 186M294 206Q298 222 284 232", 4, "#66546e")


def body(pen: Pen) -> None:
    neck(pen, SKIN, SHADE, 27)
    long_johns(pen, "#a9b08c")


def head(pen: Pen) -> None:
    ear(pen, 131, 184, 0.9, SKIN, SHADE)
    pen.shape(pen.stroke("M123 203C100 212 108 240 124 240C142 240 144 212 126 204", 3.4, "none"),
              BRASS, 1.8)
    face = pen.shape("M135 118C128 150 130 180 134 204C137 226 144 240 156 251L200 281"
                     "Q220 289 238 280C254 264 268 244 271 220C273 208 281 196 279 186L273 168"
                     "C277 150 275 134 268 118C250 78 152 78 135 118Z", SKIN, 3.8)
    pen.fill("M120 100L158 110C146 140 146 170 150 190C156 206 172 210 184 214"
             "C168 216 162 222 166 234C176 256 200 276 240 278L220 300 120 260Z", SHADE, face)
    pen.fill("M152 154L208 158 214 190 202 196 202 174 156 172ZM228 160L274 150 272 170 234 174Z",
             SHADE, face)
    pen.line("M164 188Q178 196 194 190M248 190Q262 192 272 184M221 176L230 198M212 272"
             "Q224 275 234 269", 5.5, LIGHT)
    pen.line("M150 200Q160 212 176 214M268 208Q258 216 256 230", 2.4)


def eyes(pen: Pen) -> None:
    eye(pen, "M160 163L202 169C192 180 170 179 160 163Z", (186, 168), 8.5, "#c98a30")
    eye(pen, "M233 169L269 161C264 177 244 180 233 169Z", (252, 167), 8, "#c98a30")
    pen.line("M206 172Q182 161 148 159M230 172Q252 160 279 156", 7)
    pen.line("M168 182Q184 186 198 180M240 181Q252 184 263 179M213 144L215 160M223 144L221 158",
             2.2)
    pen.line("M209 159C194 150 182 141 172 140Q162 140 150 147M227 159C238 149 250 138 259 137"
             "Q268 138 275 144", 9.5, INK, "tail")


def scar(pen: Pen) -> None:
    pen.line("M168 126Q172 142 173 155M175 181Q177 196 184 208", 4.6, "#dba585")
    pen.line("M171 191L183 188M175 201L186 197", 1.8)


def nose(pen: Pen) -> None:
    pen.fill("M200 208Q220 218 240 207Q232 220 218 220Q206 219 200 208Z", SHADE)
    pen.line("M223 168C226 186 238 194 239 204C238 212 228 214 220 214M207 198"
             "C197 204 201 214 212 211", 3.6)


def mouth(pen: Pen) -> None:
    pen.fill("M190 243Q204 230 216 231L222 234 228 230Q240 231 249 238Q238 254 220 254"
             "Q202 254 190 243Z", "#6a2a2a")
    pen.fill("M198 244L242 241Q234 253 220 253Q206 253 198 244Z", "#96463c")
    pen.line("M184 247C200 237 226 243 253 237", 4.6)
    pen.line("M184 240Q180 246 183 253M208 260Q220 263 232 258", 2.4)
    pen.line("M216 247L232 246", 3, "#cf8a70")
    pen.shape("M236 239L286 246 236 243Z", "#e8c078", 1.5)


def hair_front(pen: Pen) -> None:
    pen.shape("M134 176C122 150 124 126 134 106C150 72 250 70 268 106Q278 124 276 146"
              "C266 124 252 110 232 102C204 116 172 110 156 122C142 134 140 156 134 176Z", HAIR,
              1.5)
    pen.fill("M234 102C210 78 160 84 138 112C122 128 112 160 118 170C124 144 136 126 150 116"
             "C176 98 208 110 234 102Z", "#d5d0d0")
    pen.line("M220 99C180 88 144 104 126 140", 2.2)
    pen.line("M236 82Q254 90 260 104M170 76Q190 68 210 76", 4, "#66546e")


def draw(pen: Pen) -> None:
    backdrop(pen)
    hair_back(pen)
    body(pen)
    head(pen)
    eyes(pen)
    scar(pen)
    nose(pen)
    mouth(pen)
    hair_front(pen)
