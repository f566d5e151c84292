/* Rasterising would take most of these tests' time, and they read only words and spots. The linker
 * sends the game's calls here, and chooses the odd name. */
#include <SDL.h>

// NOLINTBEGIN(bugprone-reserved-identifier)
SDL_Surface *__wrap_IMG_LoadSizedSVG_RW(SDL_RWops *file, int w, int h);

SDL_Surface *__wrap_IMG_LoadSizedSVG_RW(SDL_RWops *file, int w, int h)
{
    (void)file;
    (void)w;
    (void)h;
    return SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_ARGB8888);
}
// NOLINTEND(bugprone-reserved-identifier)
