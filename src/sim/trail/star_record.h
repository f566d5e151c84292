/* --save: the record of a try that earned a star. */
#ifndef SRC_SIM_TRAIL_STAR_RECORD_H
#define SRC_SIM_TRAIL_STAR_RECORD_H

#include "src/sim/trail/attempt.h"

/* So that a mistyped folder is refused before the games, and not after them. NULL passes. */
bool check_save_folder(const char *folder, Error *error);

/* Plays the attempt, writes it to FOLDER/ID-STAR.json, and adds it in shorthand to the list
 * "saved" in `report`. `star` counts from 0, and the attempt must earn it. */
bool save_star(const Attempt *attempt, int star, const char *folder, json_t *report, Error *error);

#endif
