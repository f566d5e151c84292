"""What the scenes share: light, sky and desert."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

from shapely.affinity import translate

from kit import WHITE, Pen, Shape, box, star

WIDTH, HEIGHT = 2560, 1440
LAMP, FLAME, NIGHT = "#ffb648", "#ffe9a8", "#150f26"


class Stage(Pen):
    """A pen that can also shrink or stretch finished work, ink and all."""

    @contextmanager
    def zoomed(self, x: float, y: float, turn: float, across: float, down: float) -> Iterator[None]:
        """Unlike `at`, this acts on the page, so no `at` may be open around it."""
        self._elements.append(f'<g transform="translate({x:g} {y:g}) rotate({turn:g}) '
                              f'scale({across:g} {down:g})">')
        yield
        self._elements.append("</g>")


def glow(pen: Stage, x: float, y: float, rx: float, ry: float, colour: str,
         strength: float) -> None:
    # SDL2_image keeps a radial gradient round whatever it fills, so a circle is stretched.
    stops = [(0, colour, strength), (0.45, colour, strength * 0.4), (1, colour, 0)]
    with pen.zoomed(x, y, 0, 1, ry / rx):
        pen.fill(star(0, 0, rx, rx, 8), pen.gradient(stops, True))


def band(top: float, bottom: float) -> str:
    """Path data for the whole width of a scene between two heights."""
    return box(-8, top, WIDTH + 16, bottom - top)


def rim_light(pen: Pen, area: Shape, dx: float, dy: float, colour: str,
              opacity: float = 1) -> None:
    """Light along the edges of an area that face (dx, dy)."""
    pen.fill(area.difference(translate(area, -dx, -dy)), colour, opacity=opacity)


def stars(pen: Pen, count: int, bottom: float) -> None:
    dice = random.Random(count)
    places = [(dice.uniform(0, WIDTH), bottom * dice.random()**1.5) for _ in range(count)]
    for x, y in places:
        pen.dots([(x, y)], dice.uniform(1.2, 3), WHITE, round(0.9 - 0.7 * y / bottom, 2))
    for x, y in places[::14]:
        pen.fill(star(x, y, 13, 2.6, 4), WHITE, opacity=0.8)


def cloud(pen: Pen, x: float, y: float, scale: float, colour: str, lining: str) -> None:
    """A long evening cloud, lit from below."""
    with pen.at(x, y, scale=abs(scale), mirror=scale < 0):
        area = pen.fill("M-330 0Q-260-22-200-18Q-180-50-130-42Q-100-84-44-62Q-10-92 40-58"
                        "Q90-66 110-34Q170-44 200-20Q290-22 360-2Q250 12 150 8Q200 20 240 22"
                        "Q60 40-90 20Q-60 14-40 10Q-200 16-330 0Z", colour)
    rim_light(pen, area, 0, 11 * abs(scale), lining)


def butte(pen: Pen, x: float, y: float, scale: float, colour: str, light: str) -> None:
    """A mesa with its foot on (x, y); a negative scale mirrors it."""
    with pen.at(x, y, scale=abs(scale), mirror=scale < 0):
        rock = pen.fill("M-330 0L-190-70-160-104-150-236-128-250-120-272-20-280 0-262 44-258 56-130"
                        " 78-122 84-226 98-240 114-222 124-104 170-62 330 0Z", colour)
        pen.fill("M-20-280L0-262 44-258 56-130 30-112 22-230 6-170-4-240ZM98-240L114-222 124-104"
                 " 170-62 300-8 150-44 106-98Z", light, rock)
        pen.line("M-120-240L-126-110M-84-260L-90-160M-50-220L-54-100M-190-70Q-40-90 90-70"
                 "M-230-38Q-100-54 20-44", 6 * abs(scale), NIGHT, opacity=0.22)


def saguaro(pen: Pen, x: float, y: float, scale: float, colour: str, light: str) -> None:
    with pen.at(x, y, scale=scale):
        plant = pen.stroke("M0 0L2-300M0-110Q-72-104-70-160L-70-216M0-160Q66-156 64-206L64-250",
                           2).buffer(22 * scale)
        pen.fill(plant, colour)
        rim_light(pen, plant, 6 * scale, -2, light)
        pen.line("M-6 0L-5-300M8-20L9-290M-72-150L-72-220M63-196L63-254", 3 * scale, light,
                 opacity=0.35)


def lantern(pen: Stage, x: float, y: float, scale: float) -> None:
    """A lit lantern whose flame is at (x, y)."""
    glow(pen, x, y, 90 * scale, 90 * scale, LAMP, 0.6)
    with pen.at(x, y, scale=scale):
        pen.line("M-6-24C-12-42 12-42 6-24", 2.6 * scale, NIGHT, "none")
        pen.shape("M-14-15L14-15 10 17-10 17Z", LAMP, 2 * scale)
        pen.fill("M0-10Q12 10 0 13Q-11 10 0-10Z", WHITE)
        pen.fill("M-19-14L-6-27 6-27 19-14ZM-13 16L13 16 10 23-10 23Z", NIGHT)
