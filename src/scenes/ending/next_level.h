/* The scoring's offer of stronger rivals, to a person who has outgrown these. */
#ifndef SRC_SCENES_ENDING_NEXT_LEVEL_H
#define SRC_SCENES_ENDING_NEXT_LEVEL_H

#include "src/shell/shell.h"

/* Above the scoring screen's own kinds of hotspot. */
enum { NEXT_LEVEL = 100 };

typedef struct {
    bool earned;
    Sitter bots;
    const char *outgrown; /* a level's name */
    int wins, games;
} NextLevel;

/* By the statistics, for the game that has just ended. */
NextLevel next_level_earned(Shell *shell);

/* That of the open scoring, for a scenario to fill in. */
NextLevel *next_level_on_show(const Shell *shell);

void next_level_draw(Ui *ui, const NextLevel *next, Rect row);

#endif
