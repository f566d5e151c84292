"""The main street in one-point perspective, for the title and for the last night.

The town is measured in centimetres: `across` from the middle of the road, `up` from the ground
and `depth` away from the viewer. A shop front is drawn flat and then projected.
"""

import random
from dataclasses import dataclass

from shapely.ops import transform

from kit import Pen, Shape, box, mix, oval

from .parts import FLAME, LAMP, NIGHT, Stage, lantern, rim_light

FOCUS, EYE, FRONTAGE, PORCH = 1250, 230, 700, 190

# Shop fronts, FRONTAGE wide, with y pointing up.
STEPPED = ("M0 0L0 640 110 640 110 720 230 720 230 800"
           " 470 800 470 720 590 720 590 640 700 640 700 0Z")
ARCHED = "M0 0L0 720 60 720 60 680 150 680C210 900 490 900 550 680L640 680 640 720 700 720 700 0Z"
GABLED = "M0 0L0 600 350 850 700 600 700 0Z"
SQUARE = "M0 0L0 660-25 690-25 740 725 740 725 690 700 660 700 0Z"
SHOPS = ((SQUARE, "#7c4a3c"), (ARCHED, "#a8482f"), (GABLED, "#5c6a58"), (STEPPED, "#a87848"),
         (SQUARE, "#5c5880"), (ARCHED, "#8c5a48"), (GABLED, "#94503c"))


@dataclass
class Street:
    pen: Stage
    vanishing: tuple[float, float]
    haze: str  # what far things fade into
    moonlight: str  # what catches the rooftops
    gloom: float  # from 0, daylight, to 1

    def point(self, across: float, up: float, depth: float) -> tuple[float, float]:
        x, y = self.vanishing
        return x + across * FOCUS / depth, y + (EYE - up) * FOCUS / depth

    def polygon(self, *corners: tuple[float, float, float]) -> str:
        return "M" + " ".join("{:.1f} {:.1f}".format(*self.point(*c)) for c in corners) + "Z"

    def wall(self, flat: str | Shape, across: float, depth: float) -> Shape:
        """A flat drawing, stood along the street."""
        return transform(lambda x, y: self.point(across, y, depth + x), self.pen.area(flat))

    def tone(self, colour: str, depth: float) -> str:
        distance = min(0.75, max(0, depth - 1600) / 8000)
        return mix(mix(colour, NIGHT, self.gloom), self.haze, distance)

    def row(self, across: float, nearest: float, first: int, lit: float) -> None:
        """One side of the street, far to near; `lit` is the share of windows with a lamp."""
        dice = random.Random(first)
        for i in reversed(range(7)):
            outline, paint = SHOPS[(first + i) % len(SHOPS)]
            depth = nearest + i * (FRONTAGE + 130)
            self.side_wall(across, depth, paint)
            self.front(outline, across, depth, paint)
            for x, y, height in ((90, 410, 150), (295, 410, 150), (500, 410, 150), (70, 90, 160),
                                 (520, 90, 160)):
                self.window(across, depth + x, y, height, dice.random() < lit)
            self.porch(across, depth, paint)

    def side_wall(self, across: float, depth: float, paint: str) -> None:
        back = across * 1.9
        wall = self.pen.shape(self.polygon((across, 0, depth), (across, 590, depth),
                                           (back, 520, depth), (back, 0, depth)),
                              self.tone(mix(paint, NIGHT, 0.5), depth), 4000 / depth)
        boards = "".join(self.polygon((across, up, depth), (back, up, depth))[:-1]
                         for up in range(40, 590, 45))
        self.pen.line(boards, 4500 / depth, NIGHT, "none", wall, 0.45)

    def front(self, outline: str, across: float, depth: float, paint: str) -> None:
        pen, ink = self.pen, 5500 / depth
        flat = pen.area(outline)
        wall = pen.shape(self.wall(flat, across, depth), self.tone(paint, depth), ink)
        boards = pen.stroke("".join(f"M0 {y}L700 {y}" for y in range(30, 860, 38)), 4, "both")
        pen.fill(self.wall(boards & flat, across, depth), NIGHT, opacity=0.45)
        trim = self.tone("#e0c08c", depth)
        cornice = flat - flat.buffer(-26) - pen.area(box(-40, -9, 780, 590))
        pen.shape(self.wall(cornice, across, depth), trim, ink / 2)
        rim_light(pen, wall, 0, -ink * 1.6, self.moonlight, 0.8)
        pen.shape(self.wall(box(200, 605, 300, 76, 24), across, depth),
                  self.tone("#40242c", depth), ink / 2)
        scroll = pen.stroke("M225 643Q270 675 315 643M385 643Q430 611 475 643", 12, "both")
        pen.fill(self.wall(scroll | pen.area(oval(350, 643, 22)), across, depth), trim)
        pen.shape(self.wall(box(270, 25, 160, 235), across, depth), NIGHT, ink / 2)
        doors = "M275 90L275 200Q320 200 346 170L346 90ZM425 90L425 200Q380 200 354 170L354 90Z"
        pen.fill(self.wall(doors, across, depth), trim)

    def window(self, across: float, depth: float, up: float, height: float, lit: bool) -> None:
        pen = self.pen
        pen.shape(self.wall(box(-14, up - 14, 138, height + 28), across, depth),
                  self.tone("#c8a478", depth), 2800 / depth)
        pen.fill(self.wall(box(0, up, 110, height), across, depth), NIGHT)
        panes = "".join(box(x, up + y, 46, height / 2 - 9) for x in (5, 59)
                        for y in (5, height / 2 + 4))
        glass = (pen.gradient([(0, "#f08c38", 1), (1, FLAME, 1)]) if lit
                 else self.tone("#484878", depth))
        pen.fill(self.wall(panes, across, depth), glass)
        if lit and up < EYE:
            road, wall = across * 0.45, across * 0.84
            pen.fill(self.polygon((wall, 0, depth), (wall, 0, depth + 110), (road, 0, depth + 150),
                                  (road, 0, depth - 60)), LAMP, opacity=0.13)

    def porch(self, across: float, depth: float, paint: str) -> None:
        pen, ink, end = self.pen, 3500 / depth, depth + FRONTAGE
        kerb = across - PORCH * (1 if across > 0 else -1)
        timber = self.tone("#6c4430", depth)
        boardwalk = self.polygon((across, 25, depth), (across, 25, end), (kerb, 25, end),
                                 (kerb, 0, end), (kerb, 0, depth), (across, 0, depth))
        pen.shape(boardwalk, timber, ink)
        posts = "".join(box(x, 25, 20, 280) for x in (0, 226, 454, 680))
        rails = "".join(box(x, 110, 230, 12) + "".join(box(x + i * 45, 25, 9, 90) for i in range(5))
                        for x in (0, 460))
        braces = pen.stroke("".join(f"M{x} 245L{x + 55} 305M{x + 226} 245L{x + 171} 305"
                                    for x in (10, 236, 464)), 12)
        pen.shape(self.wall(pen.area(posts + rails) | braces, kerb, depth), timber, ink * 0.6)
        pen.shape(self.polygon((across, 360, depth), (kerb, 318, depth), (kerb, 300, end),
                               (across, 320, end), (across, 320, depth)),
                  self.tone("#301c28", depth), ink)
        fringe = "".join(oval(x, 298, 25, 20) for x in range(25, 700, 50))
        pen.shape(self.wall(box(0, 296, 700, 32) + fringe, kerb, depth),
                  self.tone(mix(paint, "#f0d8a8", 0.4), depth), ink)
        lantern(pen, *self.point(kerb, 240, depth + 345), 1500 / (depth + 345))

    def ruts(self, colour: str) -> None:
        """Wheel tracks and stones."""
        dice = random.Random(4)
        for across in (-520, -330, -150, 60, 250, 470):
            track = self.polygon((across, 0, 9000), (across - 14, 0, 480), (across + 8, 0, 480))
            self.pen.fill(track, colour, opacity=0.3)
        for _ in range(130):
            depth = 520 * 6**dice.random()
            x, y = self.point(dice.uniform(-900, 900), 0, depth)
            size = dice.uniform(5000, 16000) / depth
            self.pen.line(f"M{x - size * 3} {y}L{x + size * 3} {y}", size / 3, colour, opacity=0.4)
            if dice.random() < 0.4:
                self.pen.fill(f"M{x - size} {y}Q{x - size / 2} {y - size * 1.5} {x + size} {y}Z",
                              colour)


def water_tower(pen: Pen, x: float, y: float, scale: float, colour: str, light: str) -> None:
    with pen.at(x, y, scale=scale):
        pen.line("M-70 0L-46-260M70 0L46-260M-64-60L54-160-46-260M64-60L-54-160 46-260"
                 "M-54-160L54-160", 8 * scale, colour, "none")
        tank = pen.fill("M-78-250L-78-264-64-264-60-380-76-380 0-436 76-380 60-380 64-264 78-264"
                        " 78-250Z", colour)
        rim_light(pen, tank, 5, -4, light)
        pen.line("M-60-350Q0-340 60-350M-62-296Q0-286 62-296M-66-380L66-380", 4, light, opacity=0.4)
