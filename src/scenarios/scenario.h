/* Stages any screen by really playing up to it, for screenshots and for the layout test. */
#ifndef SRC_SCENARIOS_SCENARIO_H
#define SRC_SCENARIOS_SCENARIO_H

#include "src/app/app.h"

/* NULL past the last. */
const char *scenario_name(int index);

bool scenario_play(App *app, const char *name, const Setup *setup, const SeatInfo seats[],
                   Error *error);

#endif
