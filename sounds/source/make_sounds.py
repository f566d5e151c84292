"""Render the effects and the music to Ogg Vorbis."""

import argparse
import subprocess
import zlib
from pathlib import Path

import numpy as np

from dsp import RATE, Random, Wave, burst_loudness, gain, peak
from effects import EFFECTS, finish
from mixdown import mix_piece
from music import PIECES

SOUNDS = Path(__file__).resolve().parent.parent
TABLE_QUALITY = -1  # The table has 19 minutes of music, which plays softly under the effects.


def effect_path(name: str, variant: int) -> Path:
    return SOUNDS / "effects" / f"{name}-{variant + 1}.ogg"


def music_path(name: str) -> Path:
    return SOUNDS / "music" / f"{name}.ogg"


def random_for(path: Path) -> Random:
    """Seed by file name, so that changing one sound leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(path.name.encode()))


def write_ogg(path: Path, wave: Wave, quality: float = 5) -> None:
    if peak(wave) >= 1:
        raise ValueError(f"{path.name} would clip at its loudness")
    path.parent.mkdir(exist_ok=True)
    subprocess.run(
        ["oggenc", "--quiet", f"--quality={quality}", "--serial=1", "--raw",
         f"--raw-rate={RATE}", f"--raw-chan={wave.ndim}", f"--output={path}", "-"],
        input=np.round(wave * 32767).astype("<i2").tobytes(), check=True)


def make_effect(name: str) -> None:
    effect = EFFECTS[name]
    for variant in range(effect.variants):
        path = effect_path(name, variant)
        wave = finish(effect.recipe(random_for(path), variant))
        write_ogg(path, wave * gain(effect.level - burst_loudness(wave)))


def make_music(name: str) -> None:
    path, piece = music_path(name), PIECES[name]
    write_ogg(path, mix_piece(random_for(path), piece), 5 if piece.loops else TABLE_QUALITY)


def main() -> None:
    makers = dict.fromkeys(EFFECTS, make_effect) | dict.fromkeys(PIECES, make_music)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="effects or pieces to render (default: all)")
    names = parser.parse_args().names or list(makers)
    if unknown := [name for name in names if name not in makers]:
        parser.error(f"no sound is called {', '.join(unknown)}")
    for name in names:
        makers[name](name)


if __name__ == "__main__":
    main()
