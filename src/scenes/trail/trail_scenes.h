/* The ways into the screens of the Traveler's Trail, and their hotspots. */
#ifndef SRC_SCENES_TRAIL_TRAIL_SCENES_H
#define SRC_SCENES_TRAIL_TRAIL_SCENES_H

#include "src/client/stop.h"
#include "src/scenes/scenes.h"

enum {
    MAP_STOP = 1,
    MAP_NOTEBOOK,
    MAP_BACK,
    MAP_ENDING
}; /* a stop is HOTSPOT(MAP_STOP, index, 0) */
enum { STORY_NEXT = 1, STORY_SKIP };
enum { STOP_PLAY = 1, STOP_CONTINUE, STOP_RETRY, STOP_STORY, STOP_MAP, STOP_BACK };
enum { OUTCOME_ONWARD = 1, OUTCOME_RETRY, OUTCOME_SCORES };

/* NULL unless the running game is a stop that is played for stars, which practice is not. */
static inline const Stop *stop_in_play(const Shell *shell)
{
    return client_game_kind(shell->room) == GAME_KEPT ? client_stop(shell->room) : NULL;
}

/* Leaves whatever is on the screen for the map, with the way back to the title under it. */
void map_open(Shell *shell);

/* A stop's page, after its opening story if the player has not yet heard that. */
void stop_page_open(Shell *shell, const char *id);

/* The page of the stop that is being played. */
void stop_page_open_running(Shell *shell);

void story_open_stop(Shell *shell, const char *id);
void story_open_ending(Shell *shell);

/* For the scoring screen: its headline, and a row with the stars and the goal. */
const char *outcome_verdict(Shell *shell, StarSet stars);
void outcome_draw_summary(Shell *shell, StarSet stars, Rect row);

#endif
