"""Make the game's three fonts and their licence files from the upstream releases."""

import argparse
import shutil
import tempfile
from pathlib import Path

from fontTools import subset
from fontTools.merge import Merger
from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parent.parent
NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc")
NOTO_SC_FACE = 2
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


def make_noto_sans(licence: str) -> None:
    font = TTFont(NOTO, fontNumber=NOTO_SC_FACE)
    codes = {code for first, last in SYMBOL_RANGES for code in range(first, last + 1)}
    codes.update(map(ord, gb2312_hanzi() + NAME_HANZI + SYMBOLS))
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], name_IDs=["*"]))
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    save(font, "noto-sans-sc.otf", NOTO_DATE)
    notice = font["name"].getDebugName(COPYRIGHT_NAME_ID)
    (FONTS / "LICENSE-noto-sans-sc.txt").write_text(f"{notice}\n{licence}", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", type=Path, help="the folder node_modules/@fontsource")
    packages = parser.parse_args().packages
    rye = packages / "rye"
    # "Rye" is a reserved font name, so this file must stay as it was published.
    shutil.copy(rye / "files" / "rye-latin-400-normal.woff", FONTS / "rye.woff")
    shutil.copy(rye / "LICENSE", FONTS / "LICENSE-rye.txt")
    make_zilla_slab(packages / "zilla-slab")
    # All three share one licence text; only the first line, the copyright notice, differs.
    make_noto_sans((rye / "LICENSE").read_text(encoding="utf-8").partition("\n")[2])


if __name__ == "__main__":
    main()
