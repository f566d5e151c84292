/* Saves a poster while the screen goes on. It has a canvas of its own, so that the file is the same
 * whatever the window's size. That canvas's thread makes the pictures, and another the PNG. */
#include <SDL_image.h>
#include <errno.h>
#include <stdatomic.h>

#include "src/platform/platform.h"
#include "src/scenes/gallery/poster.h"
#include "ui/base/memory.h"

enum { PNG_W = 1200, PNG_H = 1650, MOST_COPIES = 9999 };

struct Printing {
    Scoundrel scoundrel;
    SDL_Surface *sheet;
    SDL_Renderer *renderer;
    Canvas *canvas;
    SDL_Thread *writer; /* which has the canvas to itself */
    FILE *file;
    PosterOutcome outcome;
    atomic_bool done;
};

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

static int write_poster(void *data)
{
    Printing *printing = data;
    PosterOutcome *outcome = &printing->outcome;
    SDL_Surface *photo = or_abort(painter_capture(&printing->canvas->painter));

    outcome->saved = write_png(photo, printing->file, outcome->path.text, &outcome->error);
    SDL_FreeSurface(photo);
    printing->done = true;
    return 0;
}

/* Lists the poster's draw commands. False if it still lacks a picture. */
static bool compose(Printing *printing, Shell *shell)
{
    Ui *ui = shell->ui;
    Canvas *screen = ui->canvas, *canvas = printing->canvas;

    ui->canvas = ui->type.canvas = canvas;
    canvas_begin(canvas, 0);
    canvas_fill(canvas, canvas->screen, WOOD);
    draw_poster(ui, shell->room, printing->scoundrel, canvas->screen);
    ui->canvas = ui->type.canvas = screen;
    rasteriser_wake(canvas->rasteriser);
    return !rasteriser_busy(canvas->rasteriser);
}

Printing *printing_start(Shell *shell, Scoundrel scoundrel)
{
    Printing *printing = allocate(sizeof *printing);

    printing->scoundrel = scoundrel;
    printing->sheet =
        or_abort(SDL_CreateRGBSurfaceWithFormat(0, PNG_W, PNG_H, 32, SDL_PIXELFORMAT_RGB888));
    printing->renderer = or_abort(SDL_CreateSoftwareRenderer(printing->sheet));
    printing->canvas = canvas_open(shell->ui->canvas->assets, NULL, printing->renderer);
    if (!shell->store->folder[0]) {
        error_set(&printing->outcome.error, "there is no data folder");
        printing->done = true;
    }
    return printing;
}

bool printing_is_done(Printing *printing, Shell *shell)
{
    PosterOutcome *outcome = &printing->outcome;

    if (printing->done || printing->writer || !compose(printing, shell)) {
        return printing->done;
    }
    printing->file = create_file(shell, printing->scoundrel, &outcome->path);
    if (printing->file) {
        printing->writer = or_abort(SDL_CreateThread(write_poster, "poster", printing));
    } else {
        error_from_errno(&outcome->error, outcome->path.text);
        printing->done = true;
    }
    return printing->done;
}

PosterOutcome printing_finish(Printing *printing, Shell *shell)
{
    while (!printing_is_done(printing, shell)) {
        SDL_Delay(1);
    }
    SDL_WaitThread(printing->writer, NULL);

    PosterOutcome outcome = printing->outcome;

    canvas_close(printing->canvas);
    SDL_DestroyRenderer(printing->renderer);
    SDL_FreeSurface(printing->sheet);
    free(printing);
    return outcome;
}
