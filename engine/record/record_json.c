/* Writes a Record as JSON and reads it back. docs/formats.md describes the format. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/reader.h"
#include "engine/base/text.h"
#include "engine/cards/card_reader.h"
#include "engine/record/record.h"
#include "engine/record/wire.h"
#include "engine/record/wire_values.h"
#include "engine/rules/names.h"

#define RECORD_FORMAT "frontier-scoundrels-record"

enum { MAX_RECORD_MOVES = 50000 };

/* A name that is not UTF-8 is saved as blank, sooner than lose the game. */
static json_t *text_to_json(const char *text, size_t size)
{
    char whole[MAX_NAME_BYTES];

    snprintf(whole, sizeof whole, "%.*s", (int)size - 1, text);
    trim_broken_character(whole);
    json_t *json = json_string(whole);

    return json ? json : json_string("");
}

static json_t *seats_to_json(const Record *record)
{
    json_t *seats = json_array();

    for (Seat seat = 0; seat < record->setup.player_count; seat++) {
        const SeatInfo *info = &record->seats[seat];
        json_t *json =
            json_pack("{so ss so}", "name", text_to_json(info->name, sizeof info->name), "leader",
                      record->deck->leaders[record->setup.leaders[seat]].id, "controller",
                      text_to_json(info->controller, sizeof info->controller));

        if (info->formerly[0]) {
            json_object_set_new(json, "formerly",
                                text_to_json(info->formerly, sizeof info->formerly));
        }
        if (info->rival[0]) {
            json_object_set_new(json, "rival", text_to_json(info->rival, sizeof info->rival));
        }
        json_array_append_new(seats, json);
    }
    return seats;
}

static bool has_rivals(const Record *record)
{
    bool found = false;

    for (Seat seat = 0; seat < record->setup.player_count; seat++) {
        found |= record->seats[seat].rival[0] != '\0';
    }
    for (int i = 0; i < record->move_count; i++) {
        found |= record->moves[i].tell;
    }
    return found;
}

/* The oldest version that can hold the record, so that as many programs as possible can read it. */
static int version_of(const Record *record)
{
    const json_t *cards = record->deck->json;

    if (has_rivals(record) || record->setup.stop) {
        return 4;
    }
    if (record->setup.variants || json_object_get(cards, "abilities") ||
        json_object_get(cards, "sheriff")) {
        return 3;
    }
    for (Seat seat = 0; seat < record->setup.player_count; seat++) {
        if (record->seats[seat].formerly[0]) {
            return 2;
        }
    }
    return 1;
}

json_t *cards_in_play(const Deck *deck, VariantSet variants)
{
    json_t *cards = json_copy(deck->json);

    for (uint32_t off = ALL_VARIANTS & ~variants; off;) {
        json_object_del(cards, variant_section(take_bit(&off)));
    }
    return cards;
}

char *record_to_text(const Record *record)
{
    json_t *moves = json_array();
    char seed[SEED_DIGITS + 1];

    for (int i = 0; i < record->move_count; i++) {
        json_array_append_new(moves, move_to_json(record->moves[i]));
    }
    bool complete = json_array_size(moves) == (size_t)record->move_count;

    snprintf(seed, sizeof seed, "%" PRIu64, record->setup.seed);
    json_t *json =
        json_pack("{ss si ss si sb so so so}", "format", RECORD_FORMAT, "version",
                  version_of(record), "seed", seed, "days", record->setup.days, "fair_start",
                  record->setup.fair_start, "seats", seats_to_json(record), "moves", moves, "cards",
                  cards_in_play(record->deck, record->setup.variants));

    if (record->setup.variants) {
        complete &=
            json_object_set_new(json, "variants", variants_to_json(record->setup.variants)) == 0;
    }
    if (record->setup.stop) {
        complete &= json_object_set(json, "stop", record->setup.stop->json) == 0;
    }
    char *text = json && complete ? json_dumps(json, JSON_COMPACT) : NULL;

    json_decref(json);
    return text;
}

static void read_format(Reader *reader, const json_t *json)
{
    const char *format = json_string_value(json_object_get(json, "format"));

    if (!format || strcmp(format, RECORD_FORMAT) != 0) {
        reader_fail(reader, "not a Frontier Scoundrels game record");
    }
    read_version(reader, json, RECORD_VERSION, REQUIRED);
}

static void read_into(Reader *reader, const json_t *json, const char *key, char *text, size_t size)
{
    read_string_into(reader, json_object_get(json, key), key, text, size);
}

static void read_seat(Reader *reader, const json_t *json, Seat seat, Record *record)
{
    SeatInfo *info = &record->seats[seat];

    reader_enter(reader, "seat %d", seat);
    read_object(reader, json, "name, leader, controller, formerly, rival");
    const char *leader =
        read_string(reader, json_object_get(json, "leader"), "leader", MAX_NAME_BYTES);

    read_into(reader, json, "name", info->name, sizeof info->name);
    read_into(reader, json, "controller", info->controller, sizeof info->controller);
    read_into(reader, json, "formerly", info->formerly, sizeof info->formerly);
    read_into(reader, json, "rival", info->rival, sizeof info->rival);
    record->setup.leaders[seat] = deck_find_leader(record->deck, leader);
    if (record->setup.leaders[seat] == NONE) {
        reader_fail(reader, "there is no leader \"%s\"", leader);
    }
}

static void read_setup(Reader *reader, const json_t *json, Record *record)
{
    const json_t *seats = json_object_get(json, "seats");
    Setup *setup = &record->setup;
    Error cause;

    setup->seed = read_quoted_seed(reader, json_object_get(json, "seed"));
    setup->days =
        read_int(reader, json_object_get(json, "days"), "days", MIN_DAYS, MAX_DAYS, REQUIRED);
    setup->fair_start = read_bool(reader, json_object_get(json, "fair_start"), "fair_start");
    setup->variants = read_variant_list(reader, json_object_get(json, "variants"));
    setup->player_count = read_array(reader, seats, "seats", MIN_PLAYERS, MAX_PLAYERS);
    for (Seat seat = 0; seat < setup->player_count; seat++) {
        read_seat(reader, json_array_get(seats, seat), seat, record);
    }
    if (!setup_check(setup, &cause)) {
        reader_enter(reader, "seats");
        reader_fail(reader, "%s", cause.text);
    }
}

/* A deck or a stop from a newer game is not a damaged one. */
static void fail_with(Reader *reader, const Error *cause)
{
    if (!reader->failed) {
        reader_fail(reader, "%s", cause->text);
        reader->error->gist = cause->gist;
    }
}

/* The stop is read against the record's cards, which are those that it made when it was played. */
static void read_stop(Reader *reader, const json_t *json, Record *record)
{
    const Setup *stated = &record->setup;
    Error cause;

    reader_enter(reader, "%s", "");
    record->own_stop = stop_load_for_deck(json, record->deck, &cause);
    if (!record->own_stop) {
        fail_with(reader, &cause);
        return;
    }
    Setup setup = stop_setup(record->own_stop, stated->seed);

    if (setup.seed != stated->seed || setup.player_count != stated->player_count ||
        setup.days != stated->days || setup.variants != stated->variants || stated->fair_start ||
        memcmp(setup.leaders, stated->leaders, setup.player_count) != 0) {
        reader_fail(reader, "the set-up is not the one that its stop describes");
    }
    record->setup = setup;
}

/* Only a record's moves may have a tell: nobody sends one from a phone or down the pipe. */
static void read_move(Reader *reader, json_t *json, Game *game, Record *record)
{
    bool tell = read_bool(reader, json_object_get(json, "tell"), "tell");
    Move move;
    Error cause;

    json_object_del(json, "tell");
    if (!move_from_json(json, &move, &cause)) {
        reader_fail(reader, "%s", cause.text);
        return;
    }
    move.tell = tell;
    Refusal refusal = game_apply(game, record->deck, move, NULL);

    if (refusal != REFUSAL_NONE) {
        reader_fail(reader, "seat %d may not %s: %s", move.seat, move_kind_name(move.kind),
                    refusal_name(refusal));
    } else if (!record_append(record, move)) {
        reader_fail(reader, "out of memory");
    }
}

static void read_record(Reader *reader, const json_t *json, Record *record)
{
    const json_t *moves = json_object_get(json, "moves");
    Error cause;
    Game game;

    read_format(reader, json);
    read_object(reader, json,
                "format, version, seed, days, fair_start, variants, seats, moves, cards, stop");
    size_t move_count = read_array(reader, moves, "moves", 0, MAX_RECORD_MOVES);

    record->deck = deck_load_json(json_object_get(json, "cards"), "cards", &cause);
    if (!record->deck) {
        fail_with(reader, &cause);
        return;
    }
    read_setup(reader, json, record);
    if (!reader->failed && json_object_get(json, "stop")) {
        read_stop(reader, json_object_get(json, "stop"), record);
    }
    if (reader->failed) {
        return;
    }
    game_start(&game, record->deck, &record->setup, NULL);
    for (size_t i = 0; i < move_count && !reader->failed; i++) {
        reader_enter(reader, "move %zu", i + 1);
        read_move(reader, json_array_get(moves, i), &game, record);
    }
}

/* Takes over `json`, which is NULL if it could not be read. */
static bool build_record(Reader *reader, json_t *json, Record *record)
{
    *record = (Record){0};
    if (json) {
        read_record(reader, json, record);
    }
    json_decref(json);
    if (reader->failed) {
        record_free(record);
    }
    return !reader->failed;
}

bool record_from_text(Record *record, const char *text, size_t length, const char *origin,
                      Error *error)
{
    Reader reader = {.origin = origin, .error = error};

    return build_record(&reader, read_json_text(&reader, text, length), record);
}

bool record_load_file(Record *record, const char *path, Error *error)
{
    Reader reader = {.origin = path, .error = error};

    return build_record(&reader, read_json_file(&reader), record);
}
