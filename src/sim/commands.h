/* The simulator's commands. Each prints JSON, or returns false with the cause in `error`. */
#ifndef SRC_SIM_COMMANDS_H
#define SRC_SIM_COMMANDS_H

#include "src/sim/options.h"

bool command_play(const Options *options, const Deck *deck, Error *error);
bool command_verify(const Options *options, const Deck *deck, Error *error);
bool command_cards(const Options *options, const Deck *deck, Error *error);

/* Prints one line of JSON, and takes over the reference. */
bool print_json(json_t *json, Error *error);

#endif
