/* What the tests of the game-night features share. The known game is between Kit, a nameless human
 * as Calloway, and a bot. */
#ifndef TESTS_SUPPORT_KNOWN_GAME_H
#define TESTS_SUPPORT_KNOWN_GAME_H

#include "tests/support/driver.h"

#define KNOWN_GAME TEST_FIXTURES "/finished-game.json"

enum { KNOWN_MOVES = 198 };

/* Each is for the caller to free. The session stands after that many moves. */
Record known_record(void);
Session *known_session(int moves);

/* Makes the known game's moves from number `from` up to, but without, `to`. */
void play_known_game(Session *session, int from, int to);

/* Resumes the known game before its last move, and makes that move. */
void finish_known_game(App *app);

void put_file(App *app, const char *name, const char *text);
void assert_file_holds(App *app, const char *name, const char *text);

/* Whether any line on the screen contains the text. */
bool screen_says(App *app, const char *text);

#endif
