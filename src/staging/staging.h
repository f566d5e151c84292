/* Stages any screen by really playing up to it, for screenshots and for the layout test. */
#ifndef SRC_STAGING_STAGING_H
#define SRC_STAGING_STAGING_H

#include "src/app/app.h"

/* NULL past the last. */
const char *staged_name(int index);

bool stage_scene(App *app, const char *name, const Setup *setup, const SeatInfo seats[],
                 Error *error);

/* Saves the screen as a PNG or, with `frames`, as a numbered series that plays on. */
bool stage_photograph(App *app, const char *path, int frames, Error *error);

#endif
