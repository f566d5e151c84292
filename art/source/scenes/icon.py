"""The program's icon: a masked scoundrel whose eyes have caught the Traveler's light."""

from collections.abc import Iterator

from kit import BRASS, INK, TEAL, WHITE, Pen, box, oval, star


def drawings() -> Iterator[tuple[str, Pen]]:
    pen = Pen(256, 256)
    pen.fill(box(4, 4, 248, 248, 56), INK)
    pen.fill(box(10, 10, 236, 236, 50), BRASS)
    sky = pen.fill(box(18, 18, 220, 220, 43),
                   pen.gradient([(0, "#f09040", 1), (0.5, "#ffd878", 1), (1, "#f09040", 1)]))
    pen.fill("M10 240L10 190 26 184 30 156 52 154 58 190 200 196 206 168 228 166 246 200 246 240Z",
             "#74305c", sky)
    face = pen.shape("M68 96L188 96 190 170 66 170Z", "#e8a870", 5)
    pen.fill("M60 96L196 96 196 122 60 130Z", "#a8603c", face)
    for mirror in (False, True):
        with pen.at(128, 138, mirror=mirror):
            white = pen.shape("M10 6L50-8Q48 16 28 15Q16 14 10 6Z", WHITE, 2.6)
            pen.fill(oval(30, 3, 11), TEAL, white)
            pen.fill(oval(30, 3, 5), INK, white)
            pen.line("M4 6L58-15", 12)
    pen.shape("M68 166L34 156 42 178 30 200 70 184Z", "#b82c28", 4)
    pen.shape("M62 160Q100 166 128 152Q156 166 194 160Q192 206 128 240Q64 206 62 160Z",
              "#dc3c30", 5, 14)
    pen.line("M88 184Q128 200 170 182M106 208Q128 218 152 206", 5)
    crown = pen.shape("M72 96Q70 44 98 24Q114 22 128 34Q144 20 160 24Q186 44 184 96Z",
                      "#503048", 5, 16)
    pen.line("M66 78Q128 92 190 78", 17, BRASS, "none", crown)
    pen.line("M162 36Q174 50 174 66", 7, "#907088")
    pen.shape("M14 72Q46 98 128 96Q210 98 242 70Q242 122 128 118Q16 124 14 72Z", "#503048", 5, 8)
    pen.shape(star(128, 76, 21, 10), "#ffe9a8", 3)
    yield "icon", pen
