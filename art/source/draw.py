"""Bakes drawings into SVG files: draw.py [FOLDER | FOLDER/MODULE]..., or everything.

A module in source/FOLDER has either `draw(pen)`, one 400 x 400 portrait layer named after it,
or `drawings()`, which yields a (name, pen) pair for each member of a family.
Modules with neither hold shared parts.
"""

import importlib
import sys
from collections.abc import Iterator
from pathlib import Path

from kit import Pen

SOURCE = Path(__file__).resolve().parent


def drawings_in(file: Path) -> Iterator[tuple[str, Pen]]:
    module = importlib.import_module(f"{file.parent.name}.{file.stem}")
    if hasattr(module, "drawings"):
        yield from module.drawings()
    elif hasattr(module, "draw"):
        pen = Pen()
        module.draw(pen)
        yield file.stem, pen


def bake(target: str) -> None:
    files = sorted(SOURCE.glob(f"{target}.py" if "/" in target else f"{target}/*.py"))
    if not files:
        sys.exit(f"draw.py: there is no drawing or folder called {target}")
    for file in files:
        for name, pen in drawings_in(file):
            folder = SOURCE.parent / file.parent.name
            folder.mkdir(exist_ok=True)
            (folder / f"{name.replace('_', '-')}.svg").write_text(pen.svg(), encoding="utf-8")


if __name__ == "__main__":
    for argument in sys.argv[1:] or ["*"]:
        bake(argument)
