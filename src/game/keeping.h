/* What is kept of the running game: the automatic save after every move, people's hires for the
 * collection and, at the end, the statistics and the record. */
#ifndef SRC_GAME_KEEPING_H
#define SRC_GAME_KEEPING_H

#include "src/app/app.h"

/* For when the App has a new session: with `keep` it is saved from now on, and otherwise never. */
void keeping_begin(App *app, bool keep);

/* Writes down whatever has changed since the last call. */
void keeping_save(App *app);

/* The automatic save if it is still to be finished, or NULL. One that is damaged is reported. */
Session *keeping_load(App *app);

#endif
