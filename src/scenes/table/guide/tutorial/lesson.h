/* The tutorial's script: one day of a real game, move by move, with what is said at each. Its
 * deal is in src/host/lesson/. */
#ifndef SRC_SCENES_TABLE_GUIDE_TUTORIAL_LESSON_H
#define SRC_SCENES_TABLE_GUIDE_TUTORIAL_LESSON_H

#include "ui/table/offers.h"

enum { PUPIL, RIVAL };

typedef enum {
    BEAT_READ, /* waits for "Next" */
    BEAT_ASK,  /* waits for the pupil to make the move */
    BEAT_PLAY, /* the move makes itself */
} BeatKind;

typedef struct {
    BeatKind kind;
    HotspotId shows;  /* what a BEAT_READ points at */
    const char *line; /* of the phrase "lesson.LINE"; NULL leaves the last one standing */
    Move move;
    bool pictures_cycle; /* it shows how the pupil's new hand was drawn */
} Beat;

extern const Beat LESSON[];
extern const int LESSON_LENGTH;

#endif
