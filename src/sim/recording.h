/* The record of a game that a command is playing, and --save. */
#ifndef SRC_SIM_RECORDING_H
#define SRC_SIM_RECORDING_H

#include "engine/record/record.h"
#include "src/sim/options.h"

bool start_record(Record *record, const Options *options, const Deck *deck, Error *error);
bool play_and_record(Arena *arena, Record *record, Move move, Error *error);

/* Has the options' bots play a record that is only started. */
bool play_with_bots(Record *record, const Options *options, Error *error);

/* A game in progress shows only what the room can see: no safes in the scores, and no seed. */
json_t *summarise(const Record *record);

/* Refuses, before any game is played, a --save that would fail or would cost the deck. */
bool check_save(const Options *options, Error *error);

/* If it fails, the file is as it was. */
bool save_record(const Record *record, const char *path, Error *error);

#endif
