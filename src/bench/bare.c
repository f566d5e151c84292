/* bench-bare [FRAMES]: the yardstick. It starts the game's libraries, then draws one backdrop and
 * 30 blended cards with SDL's software renderer, as fast as it can. */
#include <SDL_image.h>
#include <SDL_mixer.h>
#include <SDL_ttf.h>

#include "src/bench/timings.h"

enum { SCREEN_W = 1920, SCREEN_H = 1080, CARDS = 30, CARD_W = 200, CARD_H = 280, FRAMES = 300 };

static void *checked(void *made)
{
    if (!made) {
        fprintf(stderr, "bench-bare: %s\n", SDL_GetError());
        exit(EXIT_FAILURE);
    }
    return made;
}

static SDL_Texture *plain_texture(SDL_Renderer *renderer, int w, int h, Uint32 format, Uint32 pixel)
{
    SDL_Surface *surface = checked(SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, format));

    SDL_FillRect(surface, NULL, pixel);
    SDL_Texture *texture = checked(SDL_CreateTextureFromSurface(renderer, surface));
    SDL_FreeSurface(surface);
    return texture;
}

static void draw(SDL_Renderer *renderer, SDL_Texture *backdrop, SDL_Texture *card, int frame)
{
    SDL_PumpEvents();
    SDL_RenderCopy(renderer, backdrop, NULL, NULL);
    for (int i = 0; i < CARDS; i++) {
        SDL_Rect to = {i % 10 * 180 + frame % 100, 60 + i / 10 * 330, CARD_W, CARD_H};
        SDL_RenderCopy(renderer, card, NULL, &to);
    }
    SDL_RenderPresent(renderer);
}

int main(int argc, char **argv)
{
    static Timings timings;
    int frames = argc > 1 ? atoi(argv[1]) : FRAMES;

    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Init(SDL_INIT_VIDEO);
    IMG_Init(IMG_INIT_JPG);
    TTF_Init();
    SDL_Window *window = checked(SDL_CreateWindow("bare", 0, 0, SCREEN_W, SCREEN_H, 0));
    SDL_Renderer *renderer = checked(SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE));
    SDL_Texture *backdrop =
        plain_texture(renderer, SCREEN_W, SCREEN_H, SDL_PIXELFORMAT_RGB888, 0xC08040);
    SDL_Texture *card =
        plain_texture(renderer, CARD_W, CARD_H, SDL_PIXELFORMAT_ARGB8888, 0xC0F1E0B8);

    draw(renderer, backdrop, card, 0);
    Mix_OpenAudio(MIX_DEFAULT_FREQUENCY, AUDIO_S16SYS, 2, 1024); /* as late as the game does */
    for (int frame = 1; frame <= frames && !SDL_HasEvent(SDL_QUIT); frame++) {
        Uint64 start = SDL_GetPerformanceCounter();
        draw(renderer, backdrop, card, frame);
        timings_add(&timings, start);
    }
    timings_print(&timings, json_object());
    Mix_CloseAudio();
    SDL_Quit();
    return EXIT_SUCCESS;
}
