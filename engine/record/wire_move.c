/* A Move as JSON, and back. */
#include <stdio.h>

#include "engine/base/reader.h"
#include "engine/record/wire.h"
#include "engine/rules/names.h"

/* The keys of each move's arguments. */
static const struct {
    const char *first;
    const char *second;
} arguments[MOVE_KIND_COUNT] = {
    [MOVE_PLAN] = {"card", "slot"},
    [MOVE_USE_CREW] = {.first = "space"},
    [MOVE_HIRE] = {.first = "space"},
    [MOVE_BAIL] = {.first = "count"},
    [MOVE_PICK] = {.first = "target"},
    [MOVE_SWAP_CREW] = {"space", "other_space"},
    [MOVE_CHOOSE_FIRST] = {.first = "target"},
};

json_t *move_to_json(Move move)
{
    json_t *json = json_pack("{ss si}", "kind", move_kind_name(move.kind), "seat", move.seat);

    if (arguments[move.kind].first) {
        json_object_set_new(json, arguments[move.kind].first, json_integer(move.target));
    }
    if (arguments[move.kind].second) {
        json_object_set_new(json, arguments[move.kind].second, json_integer(move.slot));
    }
    if (move.tell) {
        json_object_set_new(json, "tell", json_true());
    }
    return json;
}

json_t *move_list_to_json(const MoveList *list)
{
    json_t *json = json_array();

    for (int i = 0; i < list->count; i++) {
        json_array_append_new(json, move_to_json(list->moves[i]));
    }
    return json;
}

static const char *move_keyword(int kind)
{
    return move_kind_name(kind);
}

static uint8_t read_argument(Reader *reader, const json_t *json, const char *key)
{
    return key ? read_int(reader, json_object_get(json, key), key, 0, UINT8_MAX, REQUIRED) : 0;
}

bool move_from_json(const json_t *json, Move *move, Error *error)
{
    Reader reader = {.error = error};
    char keys[64];

    if (!json_is_object(json)) {
        reader_fail(&reader, "a move must be an object with \"kind\" and \"seat\"");
    }
    MoveKind kind = read_keyword(&reader, json_object_get(json, "kind"), "kind", move_keyword,
                                 MOVE_KIND_COUNT, REQUIRED);
    const char *first = arguments[kind].first;
    const char *second = arguments[kind].second;

    snprintf(keys, sizeof keys, "kind, seat%s%s%s%s", first ? ", " : "", first ? first : "",
             second ? ", " : "", second ? second : "");
    read_object(&reader, json, keys);
    *move = (Move){.kind = kind};
    move->seat =
        read_int(&reader, json_object_get(json, "seat"), "seat", 0, MAX_PLAYERS - 1, REQUIRED);
    move->target = read_argument(&reader, json, first);
    move->slot = read_argument(&reader, json, second);
    return !reader.failed;
}
