/* The awards of a finished game. Each is earned by doing more of something than anybody else. */
#ifndef ENGINE_STORY_AWARDS_H
#define ENGINE_STORY_AWARDS_H

#include "engine/story/story.h"

enum { MAX_AWARDS = 5 };

typedef struct {
    const char *name; /* snake_case, as a key for translations */
    Deed deed;
    Seat seat;
    int amount;
} Award;

/* Returns how many were earned. They are spread over as many players as can be. */
int story_awards(const Story *story, Award awards[MAX_AWARDS]);

#endif
