/* Draws a wanted poster, in the units of art/scenes/poster.svg, and saves it. */
#include "src/scenes/gallery/poster.h"

#include <SDL_image.h>
#include <errno.h>

#include "src/client/progress.h"
#include "src/platform/platform.h"
#include "src/store/cosmetics.h"
#include "ui/cards/scoundrel.h"

#define PRINT 0x4A2C1CFFU

enum { PNG_W = 1200, PNG_H = 1650, REWARD_STEP = 100, MOST_COPIES = 9999 };

/* The dearer the scoundrel, the more the Sheriff will pay. */
static int reward(const Deck *deck, Scoundrel scoundrel)
{
    return (1 + scoundrel_cost(deck, scoundrel) + scoundrel_tech(deck, scoundrel)) * REWARD_STEP;
}

void draw_poster(Ui *ui, const Client *room, Scoundrel scoundrel, Rect rect)
{
    const Deck *deck = room_deck(room);
    const char *frame =
        cosmetic_picture(cosmetic_in_use(room_profile(room), COSMETIC_POSTER_FRAME));
    Placement before = canvas_zoom(ui->canvas, rect, POSTER_W, POSTER_H);

    draw_picture(ui->canvas, "scenes/poster", (Rect){0, 0, POSTER_W, POSTER_H});
    draw_portrait(ui, deck, scoundrel, POSTER_PICTURE);
    canvas_fill(ui->canvas, POSTER_PICTURE, colour_faded(BRASS, 0.12F));
    if (frame) {
        draw_picture(ui->canvas, format(ui, "posters/%s", frame), (Rect){0, 0, POSTER_W, POSTER_H});
    }
    draw_text(ui, ((Rect){100, 80, 600, 145}), say(ui, "poster.wanted"), .size = 124,
              .colour = PRINT, .font = FONT_SIGN);
    draw_text(ui, ((Rect){100, 842, 600, 76}), scoundrel_name(deck, scoundrel, ui->language).text,
              .size = 60, .colour = PRINT, .font = FONT_SIGN);
    draw_text(ui, ((Rect){100, 918, 600, 62}),
              say(ui, "poster.reward", numeral(ui, reward(deck, scoundrel))), .size = 48,
              .colour = RUST, .font = FONT_SIGN);
    ui->canvas->place = before;
}

/* With a Ui of its own, so that the file is the same whatever the window's size. */
static SDL_Surface *photograph(Shell *shell, Scoundrel scoundrel)
{
    SDL_Surface *sheet =
        SDL_CreateRGBSurfaceWithFormat(0, PNG_W, PNG_H, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = sheet ? SDL_CreateSoftwareRenderer(sheet) : NULL;
    Ui *ui = renderer ? ui_open(shell->ui->canvas->assets, NULL, renderer) : NULL;
    SDL_Surface *photo = NULL;

    if (ui) {
        ui->language = shell->ui->language;
        ui->canvas->synchronous = true;
        ui_begin(ui, 0);
        canvas_fill(ui->canvas, ui->canvas->screen, WOOD);
        draw_poster(ui, shell->room, scoundrel, ui->canvas->screen);
        photo = painter_capture(&ui->canvas->painter);
        ui_close(ui);
    }
    if (renderer) {
        SDL_DestroyRenderer(renderer);
    }
    SDL_FreeSurface(sheet);
    return photo;
}

/* TRAIT-JOB.png or, if that is taken, TRAIT-JOB-2.png and so on. */
static FILE *create_file(const Shell *shell, Scoundrel scoundrel, StorePath *path)
{
    FILE *file = NULL;

    if (!platform_make_folder(store_path(shell->store, POSTER_FOLDER).text)) {
        *path = store_path(shell->store, POSTER_FOLDER);
        return NULL;
    }
    errno = EEXIST;
    for (int copy = 1; !file && errno == EEXIST && copy <= MOST_COPIES; copy++) {
        *path =
            store_path(shell->store, format(shell->ui, POSTER_FOLDER "/%s-%s%s.png",
                                            room_deck(shell->room)->traits[scoundrel.trait].face.id,
                                            room_deck(shell->room)->jobs[scoundrel.job].face.id,
                                            copy > 1 ? format(shell->ui, "-%d", copy) : ""));
        file = platform_create(path->text);
    }
    return file;
}

/* Closes the file, and removes it if it is not whole. */
static bool write_png(SDL_Surface *photo, FILE *file, const char *path, Error *error)
{
    bool encoded = IMG_SavePNG_RW(photo, SDL_RWFromFP(file, SDL_FALSE), 1) == 0;
    bool written = !ferror(file);

    if (fclose(file) != 0 || !written) {
        error_from_errno(error, path);
    } else if (!encoded) {
        error_set(error, "%s: %s", path, SDL_GetError());
    } else {
        return true;
    }
    remove(path);
    return false;
}

bool poster_save(Shell *shell, Scoundrel scoundrel, StorePath *path, Error *error)
{
    if (!shell->store->folder[0]) {
        return error_set(error, "there is no data folder");
    }
    SDL_Surface *photo = photograph(shell, scoundrel);
    if (!photo) {
        return error_set(error, "the poster cannot be drawn: %s", SDL_GetError());
    }
    FILE *file = create_file(shell, scoundrel, path);
    bool saved =
        file ? write_png(photo, file, path->text, error) : error_from_errno(error, path->text);
    SDL_FreeSurface(photo);
    return saved;
}
