/* Follows a stop's game, and judges its goals. It knows only what the player does, so showing it
 * gives nothing away. */
#ifndef ENGINE_TRAIL_TALLY_H
#define ENGINE_TRAIL_TALLY_H

#include "engine/trail/stop.h"

typedef struct {
    int16_t all;
    int16_t in_slot[LAST_SLOT + 1];
    int16_t at[LOCATION_COUNT];
} DeedCount;

/* Flat, so `=` copies it. The stop must outlive it. */
typedef struct {
    const Stop *stop;
    View view;
    int turns_to_skip; /* the opening's, which are not the player's doing */
    int chain;         /* crew abilities used this turn */
    DeedCount deeds[DEED_MEASURES];
} Tally;

/* From worst to best. Once the game is over, only the first and the last remain. */
typedef enum {
    OUTLOOK_FAILED,  /* for good */
    OUTLOOK_OPEN,    /* not so yet */
    OUTLOOK_HOLDING, /* so for now */
    OUTLOOK_MET,     /* for good */
} Outlook;

typedef struct {
    int value; /* until the end, a place or a lead takes unseen safes at their average */
    Outlook outlook;
} AimProgress;

/* Takes the player's view_before_deal(), and then every Event in order, filtered or not. */
void tally_begin(Tally *tally, const Stop *stop, const View *before_deal);
void tally_follow(Tally *tally, const Event *event);
void tally_follow_log(Tally *tally, const EventLog *log);

AimProgress tally_progress(const Tally *tally, const Aim *aim);

/* That of its worst aim. */
Outlook tally_outlook(const Tally *tally, const Goal *goal);

/* None until the game is over, and none for a feat unless the goal is met too. */
StarSet tally_stars(const Tally *tally);

#endif
