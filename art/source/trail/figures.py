"""Who moves along the map, the stars that are won on it, and the furniture of its pages."""

from collections.abc import Iterator

from kit import BRASS, INK, TEAL, WHITE, Pen, box, oval, star
from kit.forms import around, rim, wire
from pieces.parts import GOLD, IRON, PURE_WHITE, STEEL, glow
from tech.parts import stetson

from .parts import LAMPLIGHT, landmarks

SKIN, COAT, HAT = "#e0a878", "#384478", "#282434"


def traveler(pen: Pen) -> None:
    """A tourist in a space helmet, who believes that the hat is a disguise."""
    glow(pen, 0, -88, 96, TEAL, 0.6)
    with pen.at(52, -4, -12):
        pen.shape(wire(pen, "M-8-50L-8-66 6-66 6-50", 3), STEEL, 1.3)
        pen.shape("M14-50L30-64 34-46 42-40 24-20Z", TEAL, 1.4)
        pen.shape(box(-20, -52, 42, 48, 7), "#f0c040", 2.2, 6)
        pen.fill(oval(-6, -38, 7) + box(0, -24, 15, 10), "#d44430")
        pen.shape(oval(-11, -1, 5) + oval(14, -1, 5), IRON, 1.3)
    for x, mirror in ((-14, True), (10, False)):
        with pen.at(x, 0, mirror=mirror):
            pen.shape(box(-5, -34, 10, 28), SKIN, 1.6)
            pen.shape("M-6-20L6-20 6-9 17-5 17 1-6 1Z", WHITE, 1.8)
            pen.line("M-6 0L18 0M3-9L8 0M-6-16L6-16", 2.8, "#8c4a2c", "none")
    pen.shape("M-26-52L22-52 25-28 2-28-2-38-6-28-29-28Z", "#d8c090", 2, 4)
    pen.shape(wire(pen, "M20-80L36-68M-24-80L-46-76-54-98", 9), SKIN, 1.8)
    pen.shape(oval(-55, -103, 8) + oval(38, -68, 7), SKIN, 1.8)
    shirt = pen.shape("M-18-94L14-94 32-80 24-68 25-47-29-47-28-70-38-72-36-88Z", "#f0607c", 2.2, 5)
    for x, y in ((-20, -58), (14, -56), (18, -80), (-26, -82), (-4, -50)):
        pen.fill(star(x, y, 7, 3.6), "#fff0a0", shirt)
    pen.line("M-14-92L-10-74M10-92L6-74", 1.8, taper="none")
    pen.shape(box(-14, -77, 24, 16), IRON, 1.4)
    pen.shape(oval(-2, -69, 5.4), TEAL, 1.2)
    pen.shape(box(-22, -98, 40, 9, 4), STEEL, 1.6)
    pen.shape(oval(-2, -124, 33), "#b0f4ec", 2.2, 5, "#6cd8d0")
    pen.shape(oval(-2, -120, 22, 23), SKIN, 1.6, 4)
    pen.shape("M-24-130L20-130 18-119Q8-114 0-122L-4-122Q-12-114-22-119Z", "#243048", 1)
    pen.line("M-18-122L-12-128M6-122L12-128", 2.2, TEAL)
    pen.shape("M-14-111Q-2-108 11-112Q8-101-2-101Q-11-101-14-111Z", WHITE, 1.3)
    pen.line("M18-142Q27-134 27-120", 3.4, WHITE)
    with pen.at(2, -155, 9, 0.66):
        stetson(pen)


def agent(pen: Pen, skin: str) -> None:
    pen.shape("M-16-20L-16-6-26 1-3 1-3-20ZM16-20L16-6 26 1 3 1 3-20Z", HAT, 1.6)
    pen.shape("M-30-16L-26-66Q-22-78 0-78Q22-78 26-66L30-16Z", COAT, 2.2, 7)
    pen.dots([(0, -56), (0, -43), (0, -30)], 2.4, BRASS)
    pen.shape(star(14, -58, 8, 4), GOLD, 1)
    pen.shape(oval(0, -90, 20), skin, 1.8, 4)
    pen.shape("M-15-96L-3-93-5-89-14-90ZM15-96L3-93 5-89 14-90Z", WHITE, 1)
    pen.dots([(-7, -92), (10, -92)], 2)
    pen.fill("M0-85Q-16-88-19-70Q-8-74 0-79Q8-74 19-70Q16-88 0-85Z", INK)
    pen.shape("M-18-102C-20-134 20-134 18-102Z", HAT, 1.8)
    pen.line("M-18-106L18-106", 4, BRASS, "none")
    pen.shape("M-32-104Q0-100 32-104Q24-95 0-97Q-24-95-32-104Z", HAT, 1.6)


def agents(pen: Pen) -> None:
    """Three of them, with one moustache, one lantern and a warrant that reaches the ground."""
    for x, y, turn, scale, skin in ((-44, -6, -7, 1.08, "#a06444"), (42, -6, 7, 1.22, "#eab890"),
                                    (0, 4, 0, 1.02, "#d09868")):
        with pen.at(x, y, turn, scale):
            agent(pen, skin)
    pen.shape("M-74-70L-42-70-40-10Q-40 6-58 6L-92 6Q-74 2-74-12Z", WHITE, 1.8, 3, "#d8c8a8")
    pen.line("".join(f"M-68 {y}L-47 {y}" for y in range(-60, -20, 8)), 2, "#7a6a5c", "none")
    pen.dots([(-56, -10)], 6, "#b82c3c")
    glow(pen, 70, -44, 30, LAMPLIGHT, 0.9)
    pen.shape(rim(pen, oval(72, -66, 8), 2), HAT, 0.8)
    pen.shape("M60-56L84-56 81-28 63-28Z", LAMPLIGHT, 2)
    pen.shape("M57-55L66-64 78-64 87-55ZM61-29L83-29 81-23 63-23Z", HAT, 1)
    pen.fill("M72-52Q80-36 72-33Q64-36 72-52Z", WHITE)


def prize(won: bool) -> Pen:
    """Plumper than the sheriff's star, which stands for reputation."""
    pen = Pen(100, 100)
    outline = pen.area(star(50, 53, 41, 21)).buffer(4)
    if not won:
        pen.shape(outline, "#6c5c6c", 3.4)
        pen.fill(outline.buffer(-5), "#463850")
        return pen
    pen.shape(outline, "#ffd23c", 3.4)
    facets = zip(around(50, 53, 50, 5), around(50, 53, 27, 5, -36))
    pen.fill("".join(f"M50 53L{a} {b} {c} {d}Z" for (a, b), (c, d) in facets), "#f09c20", outline)
    pen.line("M53 20L60 37 80 39", 4, WHITE)
    return pen


def traveler_face() -> Pen:
    pen = Pen(200, 200, tolerance=0.1)
    pen.fill(box(0, 0, 200, 200, 0), "#12505c")
    with pen.posed((0, 0), move=(104, 322), scale=1.75):
        traveler(pen)
    pen.fill(rim(pen, box(-4, -4, 208, 208, 0), 9), INK)
    pen.fill(rim(pen, box(0, 0, 200, 200, 0), 3, 3), BRASS)
    return pen


def vignette() -> Pen:
    """A sunset in a brass ring, for a landmark to stand in."""
    pen = Pen(200, 200)
    pen.shape(oval(100, 100, 97), BRASS, 1.4)
    sky = pen.fill(oval(100, 100, 93),
                   pen.gradient([(0, "#5c3c84", 1), (0.45, "#e0786c", 1), (0.75, "#ffd890", 1)]))
    pen.fill(star(100, 150, 260, 20, 14), WHITE, sky, 0.13)
    pen.fill("M0 150L8 124 14 104 30 104 34 128 50 146 150 146 164 132 168 112 186 112 192 140 "
             "200 150Z", "#b8606c", sky)
    pen.fill("M0 146Q100 138 200 146L200 200 0 200Z", "#e8b874", sky)
    pen.fill(rim(pen, sky, 1.6), INK)
    return pen


def halo() -> Pen:
    """White, to take any tint."""
    pen = Pen(100, 100)
    pen.fill(star(50, 50, 50, 22, 14),
             pen.gradient([(0.3, PURE_WHITE, 1), (1, PURE_WHITE, 0)], radial=True))
    return pen


def tail() -> Pen:
    """Of a speech bubble whose speaker is on its left."""
    pen = Pen(26, 26)
    pen.fill("M26 1L0 13 26 25Z", WHITE)
    return pen


def drawings() -> Iterator[tuple[str, Pen]]:
    yield from landmarks(traveler, agents)
    yield "traveler-face", traveler_face()
    yield "vignette", vignette()
    yield "halo", halo()
    yield "tail", tail()
    yield "star", prize(True)
    yield "no-star", prize(False)
