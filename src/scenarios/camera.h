/* Pictures of the screen, for --screenshot. */
#ifndef SRC_SCENARIOS_CAMERA_H
#define SRC_SCENARIOS_CAMERA_H

#include "src/app/app.h"

/* Saves the screen as a PNG or, with `frames`, as a numbered series that plays on. */
bool camera_photograph(App *app, const char *path, int frames, Error *error);

#endif
