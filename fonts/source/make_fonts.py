"""Make the game's fonts, their licence files and the list of what they cover."""

import argparse
import shutil
import tempfile
from itertools import groupby
from pathlib import Path

from fontTools import subset
from fontTools.merge import Merger
from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parent.parent
NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc")
NOTO_SC_FACE = 2
NOTO_SERIF = Path("/usr/share/fonts/truetype/noto/NotoSerif-Bold.ttf")
ROBOTO_SLAB = Path("/usr/share/fonts/opentype/roboto/slab/RobotoSlab-Bold.otf")
APACHE_LICENCE = Path("/usr/share/common-licenses/Apache-2.0")
COVERAGE = FONTS.parent / "src" / "sim" / "coverage_table.h"
COVERAGE_TEXT = """\
/* The ranges of characters that the fonts have, in order. Made by fonts/source/make_fonts.py. */
#ifndef SRC_SIM_COVERAGE_TABLE_H
#define SRC_SIM_COVERAGE_TABLE_H

#include <stdint.h>

/* clang-format off */
static const uint32_t COVERED[][2] = {
%s};
/* clang-format on */

#endif
"""
COPYRIGHT_NAME_ID = 0
# A font's header carries dates. They are fixed so that a rebuild gives the same bytes.
ZILLA_DATE = timestampSinceEpoch(1798176249)
NOTO_DATE = timestampSinceEpoch(1798176256)

# GB2312 leaves out many characters that are common in personal names.
NAME_HANZI = (
    "玥珺珂琤琇珮珣玙璟璠瑄瑀瑢瑆玏玚玮珩琍琯璘瓅喆堃垚犇淼焜煐燊燚烜炘烺煇熺昇昉昀旻旸晞暐暄暘"
    "曈曌晛昳旼祎祐祾禛祺禔婳婠媞媖嫚嬛姮姈娢婻婼嫄妘芃苡菡萱蓁蔄芠荇茜莳蕤蒨甯翀翃翙翾翯赟頔"
    "頫锜镕钖铖鋆錞鍇锳沄泺浛湉湜溦漪澂濛瀞洢洺沨渼潾濬滢弢彧劼勍骉飏龑竑紘纮絜缃棽棪楒榕槿樑"
    "橦桉梣枬栐杺峣崑嵚峘屾崧岽珅堉垿墡喦忞惇愔憓慜訢誩谞諟詠仝佺倓俶僖冏囧叡睎皛皞祂啰瞭吒後"
)
SYMBOL_RANGES = (
    (0x0020, 0x007E),  # ASCII
    (0x00A0, 0x00FF),  # Latin-1
    (0x2010, 0x203B),  # dashes, quotation marks, ellipsis
    (0x2190, 0x2199),  # arrows
    (0x2460, 0x2469),  # circled numbers
    (0x2660, 0x2667),  # suits
    (0x3000, 0x301F),  # CJK punctuation
    (0xFF01, 0xFF5E),  # full-width forms
)
SYMBOLS = "−≈≠≤≥∞★☆✓△▲▽▼▷▶◁◀○●□■◇◆⇄⇆⇧⏎・￥"

ALPHABET_RANGES = (
    (0x0020, 0x007E),  # ASCII, since a word is drawn in one font
    (0x00A0, 0x052F),  # Latin, phonetic letters, combining accents, Greek, Cyrillic
    (0x1D00, 0x1FFF),  # more of each, with Vietnamese and polytonic Greek
    (0x2000, 0x2122),  # punctuation, currencies, the numero sign
    (0x2C60, 0x2C7F),  # Latin Extended-C
    (0xA720, 0xA7FF),  # Latin Extended-D
)
EAST_ASIAN_RANGES = (
    (0x2100, 0x27BF),  # the symbols that input methods offer
    (0x3000, 0x31FF),  # punctuation, kana, bopomofo, Korean letters
    (0x3400, 0x9FFF),  # hanzi, kanji and hanja
    (0xAC00, 0xD7A3),  # Korean syllables
    (0xFA0E, 0xFA29),  # kanji of Japanese surnames
    (0xFE30, 0xFFEF),  # small, full-width and half-width forms
    (0x20000, 0x3FFFF),  # the rarer hanzi of names, and of Cantonese
)
# Zilla Slab's letters are small for its size. The other alphabets shrink to stand beside them.
ALPHABET_SCALE = 0.88


def codes_in(ranges: tuple[tuple[int, int], ...]) -> set[int]:
    return {code for first, last in ranges for code in range(first, last + 1)}


def codes_of(name: str) -> set[int]:
    return set(TTFont(FONTS / name).getBestCmap())


def gb2312_hanzi() -> str:
    """Return the 6763 hanzi in rows 16 to 87 of GB2312."""
    pairs = (bytes((row, cell)) for row in range(0xB0, 0xF8) for cell in range(0xA1, 0xFF))
    return "".join(pair.decode("gb2312", errors="ignore") for pair in pairs)


def use_lining_figures(font: TTFont) -> None:
    """Map digits and their signs to the lining forms: SDL2_ttf cannot ask for a feature."""
    gsub = font["GSUB"].table
    lining: dict[str, str] = {}
    for record in gsub.FeatureList.FeatureRecord:
        if record.FeatureTag == "lnum":
            for index in record.Feature.LookupListIndex:
                lining.update(gsub.LookupList.Lookup[index].SubTable[0].mapping)
    for table in font["cmap"].tables:
        for code in map(ord, "0123456789$¢£¥€#%"):
            if table.cmap.get(code) in lining:
                table.cmap[code] = lining[table.cmap[code]]


def save(font: TTFont, name: str, date: int) -> None:
    font.recalcTimestamp = False
    font["head"].modified = date
    font.save(FONTS / name)


def make_zilla_slab(package: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        parts = []
        for name in ("latin", "latin-ext"):
            part = TTFont(package / "files" / f"zilla-slab-{name}-600-normal.woff")
            part.flavor = None
            use_lining_figures(part)
            parts.append(f"{folder}/{name}.ttf")
            part.save(parts[-1])
        font = Merger().merge(parts)
        font["head"].created = ZILLA_DATE
        save(font, "zilla-slab.ttf", ZILLA_DATE)
    shutil.copy(package / "LICENSE", FONTS / "LICENSE-zilla-slab.txt")


def cut_down(font: TTFont, codes: set[int], features: list[str]) -> None:
    subsetter = subset.Subsetter(subset.Options(layout_features=features, name_IDs=["*"]))
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)


def write_licence(font: TTFont, name: str, licence: str) -> None:
    notice = font["name"].getDebugName(COPYRIGHT_NAME_ID)
    (FONTS / f"LICENSE-{name}.txt").write_text(f"{notice}\n{licence}", encoding="utf-8")


def make_noto_sans(licence: str) -> None:
    """Make two files: what the Chinese game needs at every launch, and all the rest."""
    common = codes_in(SYMBOL_RANGES) | set(map(ord, gb2312_hanzi() + NAME_HANZI + SYMBOLS))
    parts: list[tuple[str, set[int], list[str]]] = [
        ("noto-sans-sc.otf", common, ["kern"]),
        ("noto-sans-cjk.otf", codes_in(EAST_ASIAN_RANGES) - common, []),
    ]
    for name, codes, features in parts:
        font = TTFont(NOTO, fontNumber=NOTO_SC_FACE)
        cut_down(font, codes, features)
        save(font, name, NOTO_DATE)
    write_licence(font, "noto-sans-sc", licence)


def make_alphabets(source: Path, name: str, licence: str) -> None:
    font = TTFont(source)
    cut_down(font, codes_in(ALPHABET_RANGES), ["kern", "ccmp", "mark", "mkmk"])
    em = font["head"].unitsPerEm = round(font["head"].unitsPerEm / ALPHABET_SCALE)
    if "CFF " in font:
        font["CFF "].cff.topDictIndex[0].FontMatrix = [1 / em, 0, 0, 1 / em, 0, 0]
    save(font, name + source.suffix, NOTO_DATE)
    write_licence(font, name, licence)


def write_coverage() -> None:
    """List what the text font and its fallbacks draw, for the program that cannot open them."""
    fonts = (path.name for path in FONTS.glob("*.?tf"))
    codes = sorted(code for code in set().union(*map(codes_of, fonts)) if code >= ord(" "))
    runs = ([code for _, code in run]
            for _, run in groupby(enumerate(codes), lambda pair: pair[1] - pair[0]))
    ranges = [f"{{0x{run[0]:04X}, 0x{run[-1]:04X}}}," for run in runs]
    rows = (f"    {' '.join(ranges[i:i + 5])}\n" for i in range(0, len(ranges), 5))
    COVERAGE.write_text(COVERAGE_TEXT % "".join(rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", type=Path, help="the folder node_modules/@fontsource")
    packages = parser.parse_args().packages
    rye = packages / "rye"
    # "Rye" is a reserved font name, so this file must stay as it was published.
    shutil.copy(rye / "files" / "rye-latin-400-normal.woff", FONTS / "rye.woff")
    shutil.copy(rye / "LICENSE", FONTS / "LICENSE-rye.txt")
    make_zilla_slab(packages / "zilla-slab")
    # The Open Font License is one text; only the first line, the copyright notice, differs.
    open_font_licence = (rye / "LICENSE").read_text(encoding="utf-8").partition("\n")[2]
    make_noto_sans(open_font_licence)
    make_alphabets(NOTO_SERIF, "noto-serif", open_font_licence)
    make_alphabets(ROBOTO_SLAB, "roboto-slab", APACHE_LICENCE.read_text(encoding="utf-8"))
    write_coverage()


if __name__ == "__main__":
    main()
