/* The simulator's commands. Each prints JSON, or returns false with the cause in `error`. */
#ifndef SRC_SIM_COMMANDS_H
#define SRC_SIM_COMMANDS_H

#include "src/sim/options.h"
#include "src/sim/output.h"

bool command_play(const Options *options, const Deck *deck, Error *error);
bool command_verify(const Options *options, const Deck *deck, Error *error);
bool command_coach(const Options *options, const Deck *deck, Error *error);
bool command_cards(const Options *options, const Deck *deck, Error *error);
bool command_match(const Options *options, const Deck *deck, Error *error);
bool command_balance(const Options *options, const Deck *deck, Error *error);
bool command_bench(const Options *options, const Deck *deck, Error *error);
bool command_rivals(const Options *options, const Deck *deck, Error *error);
bool command_tune(const Options *options, const Deck *deck, Error *error);
bool command_train(const Options *options, const Deck *deck, Error *error);
bool command_trail(const Options *options, const Deck *deck, Error *error);
bool command_solve(const Options *options, const Deck *deck, Error *error);
bool command_pipe(const Options *options, const Deck *deck, Error *error);

#endif
