#include "tests/support/blank_pictures.h"

#include <SDL.h>

bool wants_real_pictures;

/* The linker sends the game's calls here, and chooses the odd names. */
// NOLINTBEGIN(bugprone-reserved-identifier)
SDL_Surface *__real_IMG_LoadSizedSVG_RW(SDL_RWops *file, int w, int h);
SDL_Surface *__wrap_IMG_LoadSizedSVG_RW(SDL_RWops *file, int w, int h);

SDL_Surface *__wrap_IMG_LoadSizedSVG_RW(SDL_RWops *file, int w, int h)
{
    return wants_real_pictures
               ? __real_IMG_LoadSizedSVG_RW(file, w, h)
               : SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_ARGB8888);
}
// NOLINTEND(bugprone-reserved-identifier)
