"""A contact sheet, as SDL2_image draws it: sheet.py OUT.png CELL_WIDTH COLUMNS CELL...

A cell is an SVG file, or several joined by + and laid over one another in that order.
"""

import ctypes
import ctypes.util
import sys

GAP = 6
ARGB8888 = 0x16362004
BACKGROUND = 0xFF6B5A50


class Surface(ctypes.Structure):
    """The leading fields of SDL_Surface."""

    _fields_ = [("flags", ctypes.c_uint32), ("format", ctypes.c_void_p),
                ("w", ctypes.c_int), ("h", ctypes.c_int)]


sdl = ctypes.CDLL(ctypes.util.find_library("SDL2"))
image = ctypes.CDLL(ctypes.util.find_library("SDL2_image"))
sdl.SDL_RWFromFile.restype = ctypes.c_void_p
sdl.SDL_CreateRGBSurfaceWithFormat.restype = ctypes.POINTER(Surface)
image.IMG_LoadSizedSVG_RW.restype = ctypes.POINTER(Surface)


def rasterise(path: str, width: int) -> Surface:
    file = sdl.SDL_RWFromFile(path.encode(), b"rb")
    surface = file and image.IMG_LoadSizedSVG_RW(ctypes.c_void_p(file), width, 0)
    if not surface:
        sys.exit(f"sheet.py: cannot draw {path}")
    layer: Surface = surface.contents
    return layer


def main(out: str, width: int, columns: int, cells: list[str]) -> None:
    stacks = [[rasterise(path, width) for path in cell.split("+")] for cell in cells]
    pitch_x, pitch_y = width + GAP, max(stack[0].h for stack in stacks) + GAP
    rows = -(-len(stacks) // columns)
    sheet = sdl.SDL_CreateRGBSurfaceWithFormat(0, columns * pitch_x, rows * pitch_y, 32, ARGB8888)
    sdl.SDL_FillRect(sheet, None, BACKGROUND)
    for i, stack in enumerate(stacks):
        for layer in stack:
            place = (ctypes.c_int * 4)(i % columns * pitch_x, i // columns * pitch_y, 0, 0)
            sdl.SDL_UpperBlit(ctypes.byref(layer), None, sheet, place)
    if image.IMG_SavePNG(sheet, out.encode()) != 0:
        sys.exit(f"sheet.py: cannot write {out}")


if __name__ == "__main__":
    if len(sys.argv) < 5:
        sys.exit(__doc__)
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4:])
