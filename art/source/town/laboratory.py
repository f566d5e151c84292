"""The Laboratory: a copper observatory and a lightning coil, fed by something from the future."""

from kit import BRASS, INK, RUST, TEAL, WHITE, box, darker, oval
from kit.forms import around, rim, spokes
from pieces.parts import GOLD, IRON, STEEL

from .materials import COPPER, beam, bricks, decking, ledge, rect, shade, shingles, signboard
from .site import Site, arch

MASONRY = "#9580a8"
FLOOR = "#5f6272"
PALE_TEAL = "#c4fff8"


def coil(site: Site) -> None:
    pen = site.day
    beam(pen, "M1372 156L1397 186M1397 186L1365 218M1365 218L1404 252M1404 252L1358 284"
         "M1392 156L1368 186M1368 186L1400 218M1400 218L1361 252M1361 252L1408 284", 1.6, "#8a849c")
    beam(pen, "M1357 286L1373 150M1409 286L1391 150", 4, STEEL)
    pen.shape(rect(1377, 100, 10, 50), IRON, 1.2)
    pen.shape(box(1360, 150, 44, 6, 2), IRON, 1.3)
    for turn in range(4):
        y, radius = 143 - turn * 10, 24 - turn * 3.4
        pen.shape(oval(1382, y, radius, 5), COPPER, 1.4, 3)
        pen.line(f"M1382 {y - 2}L{1379 + radius} {y - 1}", 1.8, WHITE)
    pen.shape(oval(1382, 90, 17), TEAL, 1.8, 5, "#1c9a9c")
    pen.fill(oval(1388, 83, 5, 4), WHITE)
    site.glow(1382, 90, 76, 0.7, TEAL)
    site.night.fill(oval(1382, 90, 16), TEAL)
    site.night.fill(oval(1384, 88, 11), PALE_TEAL)


def dome(site: Site) -> None:
    pen = site.day
    with pen.at(1250, 106, -38):
        for x, length, half in ((0, 40, 8), (36, 26, 11), (58, 9, 14)):
            pen.shape(box(x, -half, length, 2 * half, 2), GOLD, 1.5, 4)
        pen.shape(oval(68, 0, 3.6, 12), "#bfe0f0", 1.2)
        pen.line("M20 -4L34 -4M39 -7L56 -7", 2, WHITE)
    shell = pen.shape("M1138 152C1138 44 1302 44 1302 152Z", COPPER, 2.3, 17)
    pen.fill("M1150 116L1178 111Q1172 130 1172 152L1138 152Z"
             "M1232 72Q1254 86 1262 111L1240 109Z", "#86a880", shell, 0.75)
    pen.line("M1218 71Q1174 90 1172 152M1222 71Q1266 90 1268 152M1144 118Q1220 100 1296 118", 1.5,
             INK, "none", shell)
    pen.dots([(1220 + i * 10, 114 + i * i * 0.17) for i in range(-7, 8)], 1.1, darker(RUST))
    pen.line("M1258 86Q1284 102 1291 136", 4, "#ffe0b0")
    pen.feather(shell, 96, 150, 18)
    pen.shape(box(1209, 69, 22, 82, 3), IRON, 1.4)
    slit = pen.shape(box(1215, 78, 10, 68, 4), "#27a8a4", 0.8)
    pen.line("".join(f"M1215 {y}L1225 {y}" for y in range(88, 146, 12)), 1.2, taper="none")
    site.glow(1220, 110, 54, 0.5, TEAL)
    site.night.fill(slit, PALE_TEAL)
    beam(pen, "M1220 68L1220 46M1212 59L1228 59M1215 53L1225 53", 1.6, STEEL)
    site.bulb(1220, 44, "#ff6a50")


def boiler_house(site: Site) -> None:
    pen = site.day
    stack = bricks(pen, "M1072 136L1094 136 1097 208 1068 208Z", "#b0563a", 11, 7)
    shade(pen, rect(1066, 136, 11, 72), stack)
    pen.shape(box(1067, 131, 32, 7, 2), IRON, 1.4)
    wall = bricks(pen, rect(1052, 208, 68, 78), "#ac6450", 15, 8)
    shade(pen, "M1052 208L1120 208 1120 286 1104 286 1104 219 1052 219Z", wall)
    shingles(pen, "M1043 211L1060 188 1120 180 1120 211Z", "#5d5474", 10)
    site.pane(oval(1081, 247, 12), TEAL)
    beam(pen, "M1052 236Q1036 234 1037 250L1037 284", 5, COPPER)


def hall(site: Site) -> None:
    pen = site.day
    beam(pen, "M1326 232L1338 232Q1347 232 1347 242L1347 284", 7, COPPER)
    pen.shape(box(1341, 266, 12, 4, 1), BRASS, 1)
    pen.shape(oval(1347, 250, 7), WHITE, 1.6)
    pen.line("M1346 251L1352 246", 2, RUST, "tail")
    wall = bricks(pen, rect(1116, 156, 212, 130), MASONRY, 22, 11)
    shade(pen, rect(1116, 156, 11, 130), wall)
    pen.shape(rect(1108, 147, 228, 9), "#cabfd6", 1.7, 2.6)
    ledge(pen, 1114, 217, 216, "#cabfd6")
    for x in (1143, 1275):
        site.pane(arch(x, 237, 26, 38), TEAL)
    pen.shape(arch(1190, 229, 64, 57), "#cabfd6", 1.5)
    door = pen.shape(arch(1196, 235, 52, 51), IRON, 1)
    pen.dots([(x, y) for x, y in around(1222, 261, 22, 14) if y < 280], 1.2, STEEL)
    seam = pen.line("M1222 235L1222 250M1222 274L1222 286", 2.4, TEAL, "none", door)
    pen.shape(pen.stroke(spokes(1222, 262, 1, 12, 6), 2).union(rim(pen, oval(1222, 262, 9), 2.4)),
              GOLD, 0.9)
    site.night.fill(seam, PALE_TEAL)
    signboard(pen, 1097, 150, 250, 76, "#412f6c")


def draw_laboratory(site: Site) -> None:
    pen = site.day
    with site.posed((1222, 286), scale=0.82):
        coil(site)
        dome(site)
        boiler_house(site)
        hall(site)
    floor = decking(pen, 1018, 1452, 284, 373, FLOOR)
    pen.line("M1010 310L1460 310M1010 340L1460 340", 1.1, darker(FLOOR), "none", floor)
    shade(pen, "M1048 284L1330 284 1318 297 1030 297Z", floor)
    edge = pen.shape(rect(1018, 373, 434, 11), GOLD, 1.8)
    pen.line("".join(f"M{x} 388L{x + 16} 369" for x in range(1010, 1456, 22)), 8, IRON, "none",
             edge)
