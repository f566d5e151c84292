/* Stages any screen by really playing up to it, for screenshots and for the layout test. */
#ifndef SRC_STAGING_STAGING_H
#define SRC_STAGING_STAGING_H

#include "src/app/app.h"

/* NULL past the last. */
const char *staged_name(int index);

bool stage_scene(App *app, const char *name, const Setup *setup, const SeatInfo seats[],
                 Error *error);

#endif
