/* Shows the game one Event at a time. The rules never wait for it: it trails behind them, and
 * can be made to catch up at any moment. How long an event takes and how it sounds depend only on
 * what is public, so that a bluff cannot be told from the truth. */
#ifndef UI_MOTION_ANIMATOR_H
#define UI_MOTION_ANIMATOR_H

#include "ui/table/board.h"

/* How far into the making of a scoundrel its two layers meet. */
#define SHEET_LOCKS_AT 0.42F

/* How far into its event the first tech icon reaches the scoundrel. */
#define ICONS_LAND_AT 0.6F

typedef struct {
    View before, after;
    Event event;
    bool playing;
    float progress; /* from 0 to 1 */
    float last_step;
    uint8_t chain[SOURCE_LEADER + 1]; /* see Board */
    uint8_t chain_length;
    Scoundrel acting;    /* whose ability is being resolved, if anybody's */
    Table at_ability;    /* as that ability found it */
    Roster newcomers;    /* the jobs hired this turn */
    SeatSet brisk_seats; /* whose turns are shown quickly */
} Animator;

/* Shows `view` at rest. */
void animator_reset(Animator *animator, const View *view);

void animator_begin(Animator *animator, const Event *event, Audio *audio);
void animator_update(Animator *animator, float seconds, Audio *audio);
void animator_finish(Animator *animator);

/* The neighbour who has put the acting scoundrel to work, if its own slots or condition would not
 * have let it act. Otherwise NO_SCOUNDREL. */
Scoundrel animator_boss(const Animator *animator, const Deck *deck);

/* The progress to draw, `blend` of the way from the last update to the next. */
float animator_progress(const Animator *animator, float blend);

/* The table as it lies meanwhile: without the piece that is in the air. */
void animator_view(const Animator *animator, float progress, View *view);

/* That piece, and whatever else shows the event happening. In flights.c. */
void draw_animation(Board *board, const Animator *animator, float progress);

/* Whether a card or a safe is held up where the leaders' talk would hide it. */
bool animation_needs_quiet(const Board *board, const Animator *animator);

#endif
