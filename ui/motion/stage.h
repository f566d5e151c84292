/* Shows the game one Event at a time. The rules never wait for it: it trails behind them, and
 * can be made to catch up at any moment. How long an event takes and how it sounds depend only on
 * what is public, so that a bluff cannot be told from the truth. */
#ifndef UI_MOTION_STAGE_H
#define UI_MOTION_STAGE_H

#include "ui/table/board.h"

/* How far into the making of a scoundrel its two layers meet. */
#define SHEET_LOCKS_AT 0.42F

typedef struct {
    View before, after;
    Event event;
    bool playing;
    float progress; /* from 0 to 1 */
    float last_step;
    uint8_t chain[SOURCE_LEADER + 1]; /* see Board */
    uint8_t chain_length;
    Scoundrel acting; /* whose ability is being resolved, if anybody's */
} Stage;

/* Shows `view` at rest. */
void stage_reset(Stage *stage, const View *view);

void stage_begin(Stage *stage, const Event *event, Audio *audio);
void stage_update(Stage *stage, float seconds, Audio *audio);
void stage_finish(Stage *stage);

/* The progress to draw, `blend` of the way from the last update to the next. */
float stage_progress(const Stage *stage, float blend);

/* The table as it lies meanwhile: without the piece that is in the air. */
void stage_view(const Stage *stage, float progress, View *view);

/* That piece, and whatever else shows the event happening. In flights.c. */
void draw_stage(Board *board, const Stage *stage, float progress);

#endif
