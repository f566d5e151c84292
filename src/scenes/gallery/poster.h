/* Wanted posters: the preview, and the PNG that it saves. */
#ifndef SRC_SCENES_GALLERY_POSTER_H
#define SRC_SCENES_GALLERY_POSTER_H

#include "src/shell/shell.h"

#define POSTER_FOLDER "posters"

enum { POSTER_W = 800, POSTER_H = 1100 };

#define POSTER_PICTURE ((Rect){120, 250, 560, 560})

typedef enum { POSTER_SAVE = 1, POSTER_BACK } PosterHotspot;

/* Previews one of room_deck(shell->room)'s scoundrels. */
void poster_open(Shell *shell, Scoundrel scoundrel);

/* In the frame of whoever is playing. `rect` has the proportions of POSTER_W x POSTER_H. */
void draw_poster(Ui *ui, const Client *room, Scoundrel scoundrel, Rect rect);

/* In printing.c: a poster on its way to a new file in POSTER_FOLDER. */
typedef struct Printing Printing;

typedef struct {
    bool saved;
    StorePath path;
    Error error; /* if it was not */
} PosterOutcome;

Printing *printing_start(Shell *shell, Scoundrel scoundrel);

/* Moves it along, and never waits. */
bool printing_is_done(Printing *printing, Shell *shell);

/* Waits for whatever is left to do, and frees it. */
PosterOutcome printing_finish(Printing *printing, Shell *shell);

#endif
