/* The simulator's commands. Each prints JSON, or returns false with the cause in `error`. */
#ifndef SRC_SIM_COMMANDS_H
#define SRC_SIM_COMMANDS_H

#include "engine/record/record.h"
#include "src/sim/options.h"

bool command_play(const Options *options, const Deck *deck, Error *error);
bool command_verify(const Options *options, const Deck *deck, Error *error);
bool command_cards(const Options *options, const Deck *deck, Error *error);
bool command_match(const Options *options, const Deck *deck, Error *error);
bool command_balance(const Options *options, const Deck *deck, Error *error);
bool command_bench(const Options *options, const Deck *deck, Error *error);
bool command_tune(const Options *options, const Deck *deck, Error *error);
bool command_pipe(const Options *options, const Deck *deck, Error *error);

/* play.c: keeping the record of a game, its result as `play` prints it, and its file. */
bool start_record(Record *record, const Options *options, const Deck *deck, Error *error);
bool play_and_record(Arena *arena, Record *record, Move move, Error *error);
json_t *summarise(const Record *record);
bool save_record(const Record *record, const char *path, Error *error);

/* Prints one line of JSON, and takes over the reference. */
bool print_json(json_t *json, Error *error);

#endif
