/* The main loop: ticks at a fixed 60 Hz, draws between them at the display's rate, and sleeps when
 * nothing moves. */
#ifndef SRC_APP_LOOP_H
#define SRC_APP_LOOP_H

#include "src/app/app.h"

/* Runs until the Shell says to quit. */
void loop_run(App *app);

/* The rest is that loop in parts, for timing it. */
typedef struct {
    App *app;
    bool vsync;         /* presenting waits for the display, or so the renderer says */
    double frame_start; /* in seconds */
    double due;         /* when this frame should have started */
    double lag;         /* the time that has yet to be ticked away */
    bool presented;     /* the last frame differed from the one before */
} Loop;

/* Draws a whole frame and presents it. False if the screen stays as it was. */
bool loop_show(App *app);

/* Shows the first frame, and turns the sound on. */
Loop loop_start(App *app);

/* All of a frame's work: ticks, input, drawing and presenting. */
void loop_frame(Loop *loop);

/* Waits until the next frame is due or, if nothing moves, until something happens. */
void loop_rest(Loop *loop);

#endif
