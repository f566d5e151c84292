/* Loads a stop: who sits at it, and what its stars ask. */
#include "engine/trail/stop.h"

#include <stdlib.h>

#include "engine/cards/card_reader.h"
#include "engine/rivals/rival.h"
#include "engine/trail/setup.h"
#include "engine/trail/stop_reader.h"

enum { STOP_VERSION = 1 };

Setup stop_setup(const Stop *stop, uint64_t seed)
{
    Setup setup = setup_default(stop->player_count, stop->days, stop->has_seed ? stop->seed : seed);

    for (Seat seat = 0; seat < stop->player_count; seat++) {
        setup.leaders[seat] = stop->seats[seat].leader;
    }
    setup.variants = stop->variants;
    setup.opening = &stop->opening;
    setup.stop = stop;
    return setup;
}

static void read_seat(Reader *reader, json_t *json, Seat seat, Stop *stop)
{
    const json_t *rival = json_object_get(json, "rival");
    const json_t *level = json_object_get(json, "level");
    StopSeat *sitter = &stop->seats[seat];

    reader_enter(reader, "seat %d", seat);
    read_object(
        reader, json,
        "leader, rival, level, money, reputation, jailed, talent, crew, hand, draw, played");
    if (seat == PLAYER_SEAT && (rival || level)) {
        reader_fail(reader, "this seat is the player's, so it takes no \"rival\" or \"level\"");
    }
    const char *leader = read_id(reader, json, "leader", NULL);

    sitter->leader = deck_find_leader(stop->deck, leader);
    if (sitter->leader == NONE) {
        reader_fail(reader, "there is no leader \"%s\"", leader);
    }
    read_string(reader, rival, "rival", MAX_RIVAL_ID_BYTES - 1);
    sitter->rival = read_id(reader, json, "rival", "");
    const Rival *known = rival_named(sitter->rival);

    /* A record's stop may name one whom this version does not know, and then seats a plain bot. */
    if (rival && !known && stop->own_deck) {
        reader_fail(reader, "there is no rival \"%s\"", sitter->rival);
    }
    sitter->level = read_keyword(reader, level, "level", bot_level_name, BOT_LEVEL_COUNT,
                                 known ? (int)known->level : BOT_NORMAL);
}

static void read_seats(Reader *reader, const json_t *json, Stop *stop)
{
    Error cause;

    stop->player_count = read_array(reader, json, "seats", MIN_PLAYERS, MAX_PLAYERS);
    for (Seat seat = 0; seat < stop->player_count; seat++) {
        read_seat(reader, json_array_get(json, seat), seat, stop);
    }
    Setup setup = stop_setup(stop, 0);

    if (!setup_check(&setup, &cause)) {
        reader_enter(reader, "seats");
        reader_fail(reader, "%s", cause.text);
    }
}

static void read_terms(Reader *reader, const json_t *json, Stop *stop)
{
    const json_t *seed = json_object_get(json, "seed");

    stop->heist = read_bool(reader, json_object_get(json, "heist"), "heist");
    stop->days =
        read_int(reader, json_object_get(json, "days"), "days", MIN_DAYS, MAX_DAYS, MIN_DAYS);
    stop->has_seed = seed != NULL;
    stop->seed = seed ? read_quoted_seed(reader, seed) : 0;
    stop->variants = read_variant_list(reader, json_object_get(json, "variants"));
}

static void read_goals(Reader *reader, const json_t *json, Stop *stop)
{
    const json_t *feats = json_object_get(json, "feats");

    reader_enter(reader, "%s", "");
    read_array(reader, feats, "feats", STAR_COUNT - 1, STAR_COUNT - 1);
    reader_enter(reader, "goal");
    stop->goals[0] = read_goal(reader, json_object_get(json, "goal"), "goal", stop->player_count);
    for (int star = 1; star < STAR_COUNT; star++) {
        reader_enter(reader, "feat %d", star);
        stop->goals[star] =
            read_goal(reader, json_array_get(feats, star - 1), "feat", stop->player_count);
    }
}

static void read_stop(Reader *reader, json_t *json, Stop *stop)
{
    read_version(reader, json, STOP_VERSION, 1);
    if (!read_object(reader, json,
                     "version, id, heist, seed, days, variants, seats, goal, feats, cards, traits, "
                     "jobs, values, day, first, safes, open_safes, sheets, headlines, saloon, "
                     "coming, discards, pile")) {
        return;
    }
    stop->id = read_id(reader, json, "id", NULL);
    read_terms(reader, json, stop);
    if (!stop->deck && !reader->failed) {
        stop->deck = stop->own_deck = read_stop_deck(reader, json);
    }
    if (!stop->deck) {
        return;
    }
    read_seats(reader, json_object_get(json, "seats"), stop);
    if (!reader->failed) {
        read_opening(reader, stop);
        read_goals(reader, json, stop);
    }
}

/* Takes over `json`, which is NULL if it could not be read. */
static Stop *build_stop(Reader *reader, json_t *json, const Deck *deck)
{
    Stop *stop = json ? calloc(1, sizeof *stop) : NULL;

    if (!stop) {
        reader_fail(reader, "out of memory");
        json_decref(json);
        return NULL;
    }
    stop->json = json;
    stop->deck = deck;
    read_stop(reader, json, stop);
    if (reader->failed) {
        stop_free(stop);
        return NULL;
    }
    return stop;
}

Stop *stop_load_file(const char *path, Error *error)
{
    Reader reader = {.origin = path, .error = error};

    return build_stop(&reader, read_json_file(&reader), NULL);
}

Stop *stop_load_text(const char *text, size_t length, const char *origin, Error *error)
{
    Reader reader = {.origin = origin, .error = error};

    return build_stop(&reader, read_json_text(&reader, text, length), NULL);
}

Stop *stop_load_for_deck(const json_t *json, const Deck *deck, Error *error)
{
    Reader reader = {.origin = "stop", .error = error};

    return build_stop(&reader, read_json_copy(&reader, json), deck);
}

void stop_free(Stop *stop)
{
    if (stop) {
        deck_free(stop->own_deck);
        json_decref(stop->json);
        free(stop);
    }
}
