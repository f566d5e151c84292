/* Keeps the moves of a game, and replays them to resume or undo. */
#include "engine/record/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/trail/tally.h"

enum { FIRST_CAPACITY = 256 };

bool record_init(Record *record, const Setup *setup, const Deck *deck, Error *error)
{
    *record = (Record){.setup = *setup};
    if (!setup_check(setup, error)) {
        return false;
    }
    record->deck = deck_load_json(deck->json, "cards", error);
    if (record->deck && setup->stop) {
        record->own_stop = stop_load_for_deck(setup->stop->json, record->deck, error);
        if (!record->own_stop) {
            record_free(record);
            return false;
        }
        record->setup = stop_setup(record->own_stop, setup->seed);
    }
    return record->deck != NULL;
}

bool record_init_stop(Record *record, const Stop *stop, uint64_t seed, Error *error)
{
    Setup setup = stop_setup(stop, seed);

    if (!record_init(record, &setup, stop->deck, error)) {
        return false;
    }
    for (Seat seat = 0; seat < stop->player_count; seat++) {
        SeatInfo *info = &record->seats[seat];

        snprintf(info->controller, sizeof info->controller, "%s",
                 seat == PLAYER_SEAT ? HUMAN : bot_level_name(stop->seats[seat].level));
        snprintf(info->rival, sizeof info->rival, "%s", stop->seats[seat].rival);
    }
    return true;
}

void record_free(Record *record)
{
    stop_free(record->own_stop);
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

bool record_leads_to(const Record *earlier, const Record *record)
{
    return earlier->setup.seed == record->setup.seed && earlier->move_count <= record->move_count &&
           (earlier->move_count == 0 ||
            memcmp(earlier->moves, record->moves, earlier->move_count * sizeof(Move)) == 0);
}

bool record_has_changed_hands(const Record *record)
{
    for (Seat seat = 0; seat < record->setup.player_count; seat++) {
        if (record->seats[seat].formerly[0]) {
            return true;
        }
    }
    return false;
}

StarSet record_stars(const Record *record)
{
    View before_deal;
    Tally tally;
    EventLog log;
    Game game;

    if (!record->setup.stop || record_has_changed_hands(record)) {
        return 0;
    }
    view_before_deal(&before_deal, record->deck, &record->setup, PLAYER_SEAT);
    tally_begin(&tally, record->setup.stop, &before_deal);
    game_start(&game, record->deck, &record->setup, &log);
    tally_follow_log(&tally, &log);
    for (int i = 0; i < record->move_count; i++) {
        game_apply(&game, record->deck, record->moves[i], &log);
        tally_follow_log(&tally, &log);
    }
    return tally_stars(&tally);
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
