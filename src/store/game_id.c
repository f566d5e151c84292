#include "src/store/game_id.h"

#include <inttypes.h>
#include <stdio.h>

#include "engine/base/hash.h"
#include "engine/record/record.h"

GameId game_id(const Record *record)
{
    const Setup *setup = &record->setup;
    uint64_t hash = hash_number(hash_number(HASH_START, setup->seed), setup->days);
    GameId id;

    for (Seat seat = 0; seat < setup->player_count; seat++) {
        hash = hash_text(hash_number(hash, setup->leaders[seat]), record->seats[seat].name);
    }
    if (setup->stop) {
        hash = hash_text(hash, setup->stop->id);
    }
    snprintf(id.text, sizeof id.text, "%016" PRIx64, hash);
    return id;
}

bool counted_games_add(CountedGames *counted, GameId id)
{
    for (int i = 0; i < counted->count; i++) {
        if (same_game(counted->games[i], id)) {
            return false;
        }
    }
    if (counted->count == MAX_COUNTED_GAMES) {
        memmove(counted->games, counted->games + 1, --counted->count * sizeof id);
    }
    counted->games[counted->count++] = id;
    return true;
}

void counted_games_read(Reader *reader, const json_t *object, const char *key,
                        CountedGames *counted)
{
    const json_t *list = json_object_get(object, key);

    counted->count = (int)read_array(reader, list, key, 0, MAX_COUNTED_GAMES);
    for (int i = 0; i < counted->count; i++) {
        read_string_into(reader, json_array_get(list, i), key, counted->games[i].text,
                         GAME_ID_DIGITS + 1);
    }
}

json_t *counted_games_to_json(const CountedGames *counted)
{
    json_t *list = json_array();

    for (int i = 0; i < counted->count; i++) {
        json_array_append_new(list, json_string(counted->games[i].text));
    }
    return list;
}
