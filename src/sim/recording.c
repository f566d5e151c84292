#include "src/sim/recording.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "src/platform/platform.h"

bool start_record(Record *record, const Options *options, const Deck *deck, Error *error)
{
    if (!record_init(record, &options->setup, deck, error)) {
        return false;
    }
    for (Seat seat = 0; seat < options->setup.player_count; seat++) {
        const Contestant *player = options->players[seat];
        SeatInfo *info = &record->seats[seat];

        if (player->rival) {
            *info = rival_seat(player->rival);
            continue;
        }
        snprintf(info->name, sizeof info->name, "%s",
                 deck->leaders[options->setup.leaders[seat]].name.in[LANGUAGE_EN]);
        snprintf(info->controller, sizeof info->controller, "%s",
                 player->kind == CONTESTANT_OUTSIDER ? HUMAN : player->name);
    }
    return true;
}

bool play_and_record(Arena *arena, Record *record, Move move, Error *error)
{
    if (arena_play(arena, move) != REFUSAL_NONE) {
        return error_set(error, "a bot made an illegal move after move %d", record->move_count);
    }
    return record_append(record, move) || error_set(error, "out of memory");
}

bool play_with_bots(Record *record, const Options *options, Error *error)
{
    Arena arena;

    arena_start(&arena, record->deck, &record->setup, options->players, options->iterations);
    while (!game_is_over(&arena.game)) {
        if (!play_and_record(&arena, record, arena_bot_move(&arena), error)) {
            return false;
        }
    }
    return true;
}

json_t *summarise(const Record *record)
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
        const SeatInfo *info = &record->seats[seat];

        json_array_append_new(players,
                              json_string(seat_rival(info) ? info->rival : info->controller));
        json_array_append_new(scores, json_integer(view_score(&room, record->deck, seat).total));
        json_array_append_new(money, json_integer(room.table.players[seat].money));
    }
    bool over = game_is_over(&game);

    snprintf(seed, sizeof seed, "%" PRIu64, record->setup.seed);
    json_t *summary = json_pack("{so so sb so so si ss? si}", "scores", scores, "winner",
                                over ? json_integer(room.table.winner) : json_null(), "finished",
                                over, "money", money, "players", players, "days", room.table.days,
                                "seed", over ? seed : NULL, "moves", record->move_count);

    if (record->setup.stop) {
        StarSet stars = record_stars(record);

        json_object_update_new(summary,
                               json_pack("{ss s[bbb]}", "stop", record->setup.stop->id, "stars",
                                         has_bit(stars, 0), has_bit(stars, 1), has_bit(stars, 2)));
    }
    return summary;
}

bool check_save(const Options *options, Error *error)
{
    if (!options->save) {
        return true;
    }
    if (options->cards && platform_same_file(options->save, options->cards)) {
        return error_set(error, "--save %s would overwrite the --cards file", options->save);
    }
    return platform_check_user_file(options->save, error);
}

bool save_record(const Record *record, const char *path, Error *error)
{
    char *text = record_to_text(record);
    size_t size = text ? strlen(text) + sizeof "\n" : 0;
    char *line = text ? malloc(size) : NULL;

    if (line) {
        snprintf(line, size, "%s\n", text);
    }
    platform_survive_failed_writes();
    bool saved =
        line ? platform_write_user_file(path, line, error) : error_set(error, "out of memory");

    free(line);
    free(text);
    return saved;
}
