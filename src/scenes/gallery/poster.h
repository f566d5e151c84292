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

/* Writes a new file in POSTER_FOLDER, and gives its path. */
bool poster_save(Shell *shell, Scoundrel scoundrel, StorePath *path, Error *error);

#endif
