/* Keeps the moves of a game, and replays them to resume or undo. */
#include "engine/record/record.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

bool record_init(Record *record, const Setup *setup, const Deck *deck, Error *error)
{
    *record = (Record){.setup = *setup};
    if (!setup_check(setup, error)) {
        return false;
    }
    record->deck = deck_load_json(deck->json, "cards", error);
    return record->deck != NULL;
}

void record_free(Record *record)
{
    deck_free(record->deck);
    free(record->moves);
    *record = (Record){0};
}

bool record_append(Record *record, Move move)
{
    if (record->move_count == record->capacity) {
        int capacity = at_least(FIRST_CAPACITY, record->capacity * 2);
        Move *moves = realloc(record->moves, capacity * sizeof *moves);

        if (!moves) {
            return false;
        }
        record->moves = moves;
        record->capacity = capacity;
    }
    record->moves[record->move_count++] = move;
    return true;
}

void record_replay(const Record *record, int move_count, Game *game)
{
    game_start(game, record->deck, &record->setup, NULL);
    for (int i = 0; i < at_most(record->move_count, move_count); i++) {
        game_apply(game, record->deck, record->moves[i], NULL);
    }
}

static bool can_be_taken_back(Move move, const EventLog *log)
{
    for (int i = 0; i < log->count; i++) {
        if (event_reveals(&log->events[i])) {
            return false;
        }
    }
    return move.kind != MOVE_DOUBT && move.kind != MOVE_LET_GO;
}

void undoable_follow(Undoable *undoable, Move move, const EventLog *log)
{
    int earlier = move.seat == undoable->seat ? undoable->moves : 0;

    *undoable = (Undoable){move.seat, can_be_taken_back(move, log) ? earlier + 1 : 0};
}
