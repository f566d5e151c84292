/* After the game, and between games: the recap, the replay, statistics and named saves. */
#ifndef SRC_GAME_KEEPING_H
#define SRC_GAME_KEEPING_H

#include "src/app/app.h"

extern const Scene RECAP_SCENE; /* of the finished game in app->session */
extern const Scene STATISTICS_SCENE;
extern const Scene SAVES_SCENE; /* over the title it loads; over the pause menu it also saves */

/* Counts a game that was just played to its end, and keeps it to be replayed. */
void after_game(App *app);

#endif
