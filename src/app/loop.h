/* The main loop: ticks at a fixed 60 Hz, draws between them, and sleeps when nothing moves. */
#ifndef SRC_APP_LOOP_H
#define SRC_APP_LOOP_H

#include "src/app/app.h"

/* Runs until app->quit. */
void loop_run(App *app);

#endif
