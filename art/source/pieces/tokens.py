"""Money, reputation, technology and the other small signs; the stamp, the burst and the table."""

import random
from collections.abc import Iterator

from kit import BRASS, INK, RUST, TEAL, WHITE, Pen, box, darker, mix, oval, star
from kit.forms import around, rim, spokes

from .parts import GOLD, PURE_WHITE, coin, padlock


def tech() -> Pen:
    pen = Pen(48, 48)
    cell = pen.shape(star(24.4, 23.5, 21, 21, 3), "#123f4a", 1.8)
    pen.fill(star(24.4, 23.5, 21, 21, 3), "#1d6670", pen.area("M0 0L48 0 48 12 0 32Z"))
    pen.fill(rim(pen, cell, 2.4, 0.8), TEAL)
    pen.shape("M28 10L15.5 26 23 26 20.5 37 33.5 20.5 25.5 20.5Z", "#c4fff8", 0.8, 1.8, TEAL)
    return pen


def reputation() -> Pen:
    pen = Pen(48, 48)
    points = pen.area(star(24.4, 25.4, 20, 10.4))
    for x, y in around(24.4, 25.4, 19, 5):
        points = points.union(pen.area(oval(x, y, 2.8)))
    pen.shape(points, "#fff0c4", 1.7)
    for turn in range(0, 360, 72):
        with pen.at(24.4, 25.4, turn):
            pen.fill("M0 0L0 -19 -6.1 -8.4Z", "#d9ae62")
    return pen


def eye() -> Pen:
    pen = Pen(32, 32)
    white = pen.shape("M3 17Q16 2 29.5 17Q16 30 3 17Z", WHITE, 1.7)
    pen.shape(oval(16.3, 16, 6.2), "#b9782e", 0.8, clip=white)
    pen.dots([(16.3, 16)], 3.4)
    pen.dots([(18.4, 13.8)], 1.6, WHITE)
    pen.line("M1 17Q16 1 31 17", 2.8)
    return pen


def arrow() -> Pen:
    pen = Pen(48, 56)
    body = pen.shape("M14 4L24.5 8 35 4 33 27 44 24 24.5 51 5 24 16 27Z", "#fff3c0", 2.4)
    pen.fill("M24.5 0L24.5 56 0 56 0 0Z", GOLD, body)
    pen.line("M31 9L30 26M38 28L29 41", 1.8, PURE_WHITE)
    return pen


def rosette() -> Pen:
    pen = Pen(96, 120)
    for mirror in (False, True):
        with pen.at(48, 58, mirror=mirror):
            tail = pen.shape("M0 4L20 0 36 50 23 45 15 57Z", RUST, 2, 3)
            pen.line("M10 2L23 46", 4, GOLD, "none", tail)
    pen.shape(pen.area(star(48, 45, 40, 33, 18)).buffer(1), RUST, 2, 3)
    pen.line(spokes(48, 45, 22, 36, 18, 10), 2, darker(darker(RUST)))
    pen.shape(star(48, 45, 31, 27, 18), WHITE, 1.1, 2)
    coin(pen, 48, 45, 23)
    pen.shape(star(48, 45.6, 13, 5.6), BRASS, 0.9, 1.6)
    return pen


def stamp_ring() -> Pen:
    pen, chance = Pen(320, 120), random.Random(3)
    outline = box(4, 4, 312, 112, 16)
    ring = rim(pen, outline, 8).union(rim(pen, outline, 2.6, 12))
    for _ in range(420):
        x, y, size = chance.uniform(0, 320), chance.uniform(0, 120), chance.uniform(0.5, 1.9)
        ring = ring.difference(pen.area(oval(x, y, size * chance.uniform(1, 1.8), size)))
    for _ in range(22):
        x, y = chance.uniform(-20, 310), chance.choice((24, 124))
        ring = ring.difference(pen.stroke(f"M{x} {y}L{x + 34} {y - 26}", 1.8, "both"))
    pen.fill(ring, PURE_WHITE)
    return pen


def burst() -> Pen:
    pen = Pen(400, 400)
    # Nested fans stand in for blur. A gradient is centred on its shape, so each is symmetrical.
    for spread in (4, 7, 10):
        fan = pen.area(oval(200, 200, 12))
        for ray in range(16):
            half = spread * (2, 3.2)[ray % 2 == 0]
            with pen.at(200, 200, ray * 22.5):
                fan = fan.union(pen.area(f"M0 0L{-half} -199 {half} -199Z"))
        stops = [(0.0, PURE_WHITE, 0.6), (0.45, PURE_WHITE, 0.26), (1.0, PURE_WHITE, 0.0)]
        pen.fill(fan, pen.gradient(stops, radial=True))
    return pen


def wood() -> Pen:
    pen, chance = Pen(960, 280), random.Random(5)
    for row, tone in enumerate(("#4a2d22", "#42281f", "#4f3124", "#452a20")):
        top, dark = row * 70, mix(tone, "#150a0a", 0.3)
        board = pen.fill(box(-2, top, 964, 71, 0), tone)
        grain = [(chance.uniform(0, 960), top + chance.uniform(5, 66), chance.uniform(120, 420),
                  chance.uniform(-7, 7)) for _ in range(30)]
        joint, knot = (210, 690, 420, 860)[row], (640, 250, 810, 470)[row]
        for shift in (0, -960):  # what runs off the right comes back on the left
            for i, (x, y, length, bow) in enumerate(grain):
                with pen.at(x + shift, y):
                    pen.line(f"M0 0C{length / 3} {bow} {length / 2} {-bow} {length} 0", 1.9,
                             dark if i % 3 else mix(tone, BRASS, 0.11), clip=board)
        with pen.at(knot, top + 36):
            pen.fill(oval(0, 0, 30, 10), tone)
            pen.line("M-70 2Q-20 -2 -12 -8Q4 -15 20 -6Q34 0 76 -1M-60 5Q-20 5 -8 10Q8 14 50 3", 2,
                     dark)
            pen.fill(rim(pen, oval(2, 0, 12, 6), 1.5).union(pen.area(oval(2, 0, 5, 2.4))), dark)
        pen.fill(box(-2, top + 2.6, 964, 1.4, 0), BRASS, opacity=0.14)
        pen.fill(pen.area(box(-2, top, 964, 2.6, 0)).union(pen.area(box(joint, top, 2.4, 70, 0))),
                 "#20120e")
        pen.dots([(joint + dx, top + dy) for dx in (-9, 11) for dy in (16, 56)], 2.2, INK)
    return pen


def drawings() -> Iterator[tuple[str, Pen]]:
    money, lock = Pen(48, 48), Pen(32, 32)
    coin(money, 24.5, 23.4, 21)
    with lock.at(16.3, 16.2):
        padlock(lock, 1.4)
    yield from {"coin": money, "lock": lock, "tech": tech(), "star": reputation(), "eye": eye(),
                "arrow": arrow(), "rosette": rosette(), "stamp-ring": stamp_ring(),
                "burst": burst(), "wood": wood()}.items()
