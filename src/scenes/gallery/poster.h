/* Wanted posters: the preview, and the PNG that it saves. */
#ifndef SRC_SCENES_GALLERY_POSTER_H
#define SRC_SCENES_GALLERY_POSTER_H

#include "src/app/app.h"

#define POSTER_FOLDER "posters"

enum { POSTER_W = 800, POSTER_H = 1100 };

typedef enum { POSTER_SAVE = 1, POSTER_BACK } PosterHotspot;

/* Previews one of app->deck's scoundrels. */
void poster_open(App *app, Scoundrel scoundrel);

/* `rect` has the proportions of POSTER_W x POSTER_H. */
void draw_poster(Ui *ui, const Deck *deck, Scoundrel scoundrel, Rect rect);

/* Writes a new file in POSTER_FOLDER, and gives its path. */
bool poster_save(App *app, Scoundrel scoundrel, StorePath *path, Error *error);

#endif
