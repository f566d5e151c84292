"""The federal agents riding in by lantern light: two frames of one gallop."""

from collections.abc import Iterator

from kit import BRASS, INK, WHITE, Pen, darker, lighter, mix, oval, star
from tech.parts import puff

from .parts import NIGHT, Stage, lantern, rim_light

MOONLIGHT = "#aab4f0"
# Hip or shoulder, knee, fetlock and hoof of the far hind, far fore, near hind and near fore legs.
STRETCHED = (((-52, 6), (-78, 48), (-112, 66), (-122, 80)),
             ((44, 10), (78, 40), (92, 72), (102, 82)),
             ((-56, 0), (-98, 34), (-134, 42), (-148, 52)),
             ((44, 8), (92, 22), (126, 42), (141, 46)))
GATHERED = (((-52, 6), (-50, 52), (-26, 84), (-16, 94)),
            ((44, 10), (42, 54), (18, 82), (8, 92)),
            ((-52, 0), (-30, 46), (4, 60), (16, 70)),
            ((44, 8), (76, 40), (52, 64), (40, 70)))
Leg = tuple[tuple[int, int], ...]


def leg(pen: Pen, joints: Leg, colour: str) -> None:
    knobs = [pen.area(oval(x, y, radius)) for (x, y), radius in zip(joints, (21, 7.5, 5, 6.5))]
    thigh, shin, foot = ((a | b).convex_hull for a, b in zip(knobs, knobs[1:]))
    pen.shape(thigh | shin | foot, colour, 2.2, 4)
    pen.shape(knobs[3].minimum_rotated_rectangle.buffer(-2).buffer(2) & foot.buffer(2), INK, 1.4)


def horse(pen: Pen, colour: str, gathered: bool) -> None:
    legs = GATHERED if gathered else STRETCHED
    for i, joints in enumerate(legs):
        leg(pen, joints, darker(colour) if i < 2 else colour)
    with pen.at(-70, -20, -16 if gathered else 6):
        pen.shape("M4-4Q-24-26-52-16L-78-22-62-8-84 2-58 4-68 18Q-30 16-18 2L4 8Z", "#241c2c", 2)
        pen.line("M-10-6Q-34-16-58-8", 2.4, MOONLIGHT, opacity=0.6)
    pen.shape("M98-78L72-88 78-78 52-78 62-68 36-62 48-54 24-44 40-30Z", "#241c2c", 2)
    body = pen.shape("M-76-8C-74-40-36-36-10-28Q14-26 30-34C50-50 66-72 88-76L86-94 100-78"
                     "Q112-72 140-42Q146-30 134-24Q124-22 116-32Q98-32 92-44C80-26 80 4 58 22"
                     "Q20 36-28 22Q-70 30-76-8Z", colour, 2.6, 8)
    rim_light(pen, body, 2, -3, lighter(colour))
    pen.line("M-34-12Q-26 6-36 20M46-14Q34 2 42 18M92-44Q86-54 94-60M124-28L136-30", 2.2)
    pen.line("M108-70L136-42", 5, WHITE)
    pen.shape("M102-62L113-56Q104-50 102-62Z", WHITE, 1.2)
    pen.dots([(108, -57), (136, -37)], 2)
    pen.line("M128-52L117-32M96-74L100-36M120-34Q76-28 36-58", 2.4, INK, "none")
    pen.shape("M-30-32L26-32 24 4-28 2Z", "#8c2c30", 2, 4)
    pen.line("M-28-4L24-2", 2.6, BRASS, "none")


def rider(pen: Pen, coat: str, skin: str, gathered: bool) -> None:
    with pen.at(-6, -44, -10 if gathered else 4):
        pen.shape("M6-24Q-26-10-66-18L-54-6-68 2Q-30 18 0 10Z", darker(coat), 2.2)
    pen.shape(pen.stroke("M-4-36L22-18 12 10", 2).buffer(8), "#2c2838", 2, 3)
    pen.shape("M5-6L22-4 20 12 34 18 32 23 4 22Z", "#5c3424", 2)
    pen.shape(pen.stroke("M34-50Q56-170 96-136", 3), "#b08048", 1.4)
    chest = pen.shape("M-16-32Q-14-70 4-90L28-84Q32-60 16-34Z", coat, 2.4, 7)
    rim_light(pen, chest, 2, -2, MOONLIGHT)
    pen.shape("M10-112L34-110 35-102 41-96 34-94 32-84Q14-80 10-94Z", skin, 1.8, 4)
    pen.fill("M36-95Q22-98 20-84Q30-88 38-90Z", INK)
    pen.line("M23-106L35-102", 4)
    pen.shape("M8-112Q6-136 24-134Q38-132 36-110Z", "#282434", 2)
    pen.line("M8-116L36-114", 3.4, BRASS, "none")
    brim = pen.shape("M-4-116Q22-110 50-113Q44-105 22-107Q0-108-4-116Z", "#282434", 1.8)
    rim_light(pen, brim, 0, -1.5, MOONLIGHT)
    pen.shape(pen.stroke("M6-76L12-56 34-58", 2).buffer(5.5), coat, 1.8, 3)
    pen.shape(oval(38, -59, 6), "#d8c8a8", 1.6)
    pen.shape(star(22, -73, 7, 3.2), "#ffd450", 1)


def frame(beat: int) -> Pen:
    pen = Stage(640, 300)
    posse = ((484, 174, 0.94, "#a8602c", "#d09868"), (314, 186, 0.9, "#b4acb4", "#a06444"),
             (146, 200, 0.86, "#6c4438", "#eab890"))
    for i, (x, y, scale, hide, skin) in enumerate(posse):
        gathered = (i + beat) % 2 == 0
        ground = y + 100 * scale
        pen.fill(oval(x, ground, 110 * scale, 7), NIGHT, opacity=0.35)
        puff(pen, x - (112 if gathered else 96) * scale, ground - 14, 1.2 if gathered else 0.8,
             "#a89088")
        with pen.zoomed(x, y + (0 if gathered else -6), 3 if gathered else -3, scale, scale):
            horse(pen, mix(hide, NIGHT, 0.1), gathered)
            rider(pen, "#384478", skin, gathered)
            lantern(pen, 95, -116, 0.62)
    return pen


def drawings() -> Iterator[tuple[str, Pen]]:
    for beat in (1, 2):
        yield f"agents-{beat}", frame(beat)
