/* `play` has bots play one game, and `verify` replays its record to the same result. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/record/record.h"
#include "engine/rules/error.h"
#include "src/sim/commands.h"

/* A game in progress shows only what the room can see: no safes in the scores, and no seed. */
static json_t *summarise(const Record *record)
{
    json_t *players = json_array();
    json_t *scores = json_array();
    json_t *money = json_array();
    Game game;
    View room;
    char seed[24];

    record_replay(record, record->move_count, &game);
    game_view(&game, SEAT_ROOM, &room);
    for (Seat seat = 0; seat < room.table.player_count; seat++) {
        json_array_append_new(players, json_string(record->seats[seat].controller));
        json_array_append_new(scores, json_integer(view_score(&room, record->deck, seat).total));
        json_array_append_new(money, json_integer(room.table.players[seat].money));
    }
    bool over = game_is_over(&game);

    snprintf(seed, sizeof seed, "%" PRIu64, record->setup.seed);
    return json_pack("{so so sb so so si ss? si}", "scores", scores, "winner",
                     over ? json_integer(room.table.winner) : json_null(), "finished", over,
                     "money", money, "players", players, "days", room.table.days, "seed",
                     over ? seed : NULL, "moves", record->move_count);
}

/* Rivals answer before the active player goes on, as people at a table would. */
static bool next_move(const Game *game, const Deck *deck, const BotLevel *levels,
                      const BotMemory *memories, Rng *rngs, Move *move)
{
    for (int place = 1; place <= game->table.player_count; place++) {
        Seat seat = (game->table.active + place) % game->table.player_count;
        View view;

        game_view(game, seat, &view);
        if (bot_choose(levels[seat], deck, &view, &memories[seat], &rngs[seat], move)) {
            return true;
        }
    }
    return false;
}

static bool play_game(Record *record, const BotLevel *levels, Error *error)
{
    BotMemory memories[MAX_PLAYERS];
    Rng rngs[MAX_PLAYERS];
    Rng seeder = {~record->setup.seed};
    EventLog log;
    Game game;
    Move move;

    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        bot_memory_init(&memories[seat], seat);
        rngs[seat].state = rng_next(&seeder);
    }
    game_start(&game, record->deck, &record->setup, &log);
    while (!game_is_over(&game)) {
        for (Seat seat = 0; seat < game.table.player_count; seat++) {
            for (int i = 0; i < log.count; i++) {
                Event seen = event_seen_by(log.events[i], seat);

                bot_observe(&memories[seat], &seen);
            }
        }
        if (!next_move(&game, record->deck, levels, memories, rngs, &move) ||
            game_apply(&game, record->deck, move, &log) != REFUSAL_NONE) {
            return error_set(error, "no bot made a legal move after move %d", record->move_count);
        }
        if (!record_append(record, move)) {
            return error_set(error, "out of memory");
        }
    }
    return true;
}

static bool save_record(const Record *record, const char *path, Error *error)
{
    char *text = record_to_text(record);
    FILE *file = text ? fopen(path, "w") : NULL;
    bool written = file && fprintf(file, "%s\n", text) > 0;

    written = file && fclose(file) == 0 && written;
    if (!written) {
        error_set(error, "%s: %s", path, strerror(errno));
    }
    free(text);
    return written;
}

bool command_play(const Options *options, const Deck *deck, Error *error)
{
    Record record;

    if (!record_init(&record, &options->setup, deck, error)) {
        return false;
    }
    for (Seat seat = 0; seat < options->setup.player_count; seat++) {
        SeatInfo *info = &record.seats[seat];

        snprintf(info->name, sizeof info->name, "%s",
                 deck->leaders[options->setup.leaders[seat]].name.in[LANGUAGE_EN]);
        snprintf(info->controller, sizeof info->controller, "%s",
                 bot_level_name(options->players[seat]));
    }
    bool done = play_game(&record, options->players, error) &&
                (!options->save || save_record(&record, options->save, error)) &&
                print_json(summarise(&record), error);

    record_free(&record);
    return done;
}

bool command_verify(const Options *options, const Deck *deck, Error *error)
{
    Record record;

    (void)deck;
    if (!record_load_file(&record, options->file, error)) {
        return false;
    }
    bool done = print_json(summarise(&record), error);

    record_free(&record);
    return done;
}
