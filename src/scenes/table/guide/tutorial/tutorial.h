/* Plays the lesson on the real table: the pupil's moves one at a time, and all the others. */
#ifndef SRC_SCENES_TABLE_GUIDE_TUTORIAL_TUTORIAL_H
#define SRC_SCENES_TABLE_GUIDE_TUTORIAL_TUTORIAL_H

#include "src/scenes/table/guide/tutorial/lesson.h"
#include "src/scenes/table/guide/voice.h"

typedef struct {
    int beat;          /* LESSON_LENGTH once it is over */
    unsigned revision; /* of the game, when the beat began */
    float waited;      /* seconds that the table has been at rest in this beat */
    const Beat *said;  /* the beat whose line is on the screen */
    float age;         /* of that line */
} Tutorial;

void tutorial_start(Shell *shell);

bool tutorial_input(Shell *shell, TableScene *table, const Intent *intent);
void tutorial_update(Shell *shell, TableScene *table, float seconds);
void tutorial_narrow(const Shell *shell, const TableScene *table, Offers *offers);
void tutorial_draw(Shell *shell, const TableScene *table, Board *board);

/* The hotspot that the lesson is waiting for the pupil to choose, or NO_HOTSPOT. */
HotspotId tutorial_awaited_hotspot(const Shell *shell, const TableScene *table);

bool tutorial_is_over(const TableScene *table);

#endif
