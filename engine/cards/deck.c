/* Loads a deck. A section that a file leaves out is taken from the standard deck. */
#include "engine/cards/deck.h"

#include <stdlib.h>
#include <string.h>

#include "engine/cards/card_reader.h"
#include "engine/cards/rule_reader.h"
#include "engine/cards/translation.h"

enum { DECK_VERSION = 2, MAX_NUMBER = 20 };

/* deck.json, deck_v1.json and variants.json, by way of embed.c. */
extern const unsigned char standard_deck[];
extern const size_t standard_deck_size;
extern const unsigned char standard_deck_v1[];
extern const size_t standard_deck_v1_size;
extern const unsigned char standard_variants[];
extern const size_t standard_variants_size;

static json_t *read_built_in(Reader *reader, const unsigned char *text, size_t size)
{
    json_t *json = read_json_text(reader, (const char *)text, size);

    json_object_update_new(
        json, read_json_text(reader, (const char *)standard_variants, standard_variants_size));
    return json;
}

static json_t *read_standard_deck(Reader *reader)
{
    return read_built_in(reader, standard_deck, standard_deck_size);
}

static void fill_in_sections(json_t *json, json_t *standard)
{
    json_object_update_missing(json_object_get(json, "numbers"),
                               json_object_get(standard, "numbers"));
    json_object_update_missing(json, standard);
}

static bool has_brief(const json_t *deck, const json_t *brief)
{
    const json_t *jobs = json_object_get(deck, "jobs");

    for (size_t i = 0; i < json_array_size(jobs); i++) {
        if (json_equal(brief, json_object_get(json_array_get(jobs, i), "brief"))) {
            return true;
        }
    }
    return false;
}

/* Saves, and decks that began as a copy of a standard one, carry its briefs with them. */
static void find_own_briefs(Deck *deck, const json_t *standard, const json_t *standard_v1)
{
    const json_t *jobs = json_object_get(deck->json, "jobs");

    for (int i = 0; i < deck->job_count; i++) {
        const json_t *brief = json_object_get(json_array_get(jobs, i), "brief");

        deck->jobs[i].has_own_brief =
            brief && !has_brief(standard, brief) && !has_brief(standard_v1, brief);
    }
}

static void read_row(Reader *reader, const json_t *object, const char *key, uint8_t *row,
                     size_t count, int max)
{
    const json_t *json = json_object_get(object, key);

    count = read_array(reader, json, key, count, count);
    for (size_t i = 0; i < count; i++) {
        row[i] = read_int(reader, json_array_get(json, i), key, 0, max, REQUIRED);
    }
}

static void read_piles(Reader *reader, const json_t *json, Numbers *numbers)
{
    reader_enter(reader, "numbers: piles");
    read_object(reader, json, "2x2, 2x3, 3x2, 3x3, 4x2, 4x3");
    for (int players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
        for (int days = MIN_DAYS; days <= MAX_DAYS; days++) {
            const char key[] = {'0' + players, 'x', '0' + days, '\0'};
            uint8_t *row = numbers->piles[players][days];

            read_row(reader, json, key, row, COLOUR_COUNT, MAX_PILE);
            int traits = row[COLOUR_BLUE] + row[COLOUR_RED];

            if (traits != row[COLOUR_GREEN] + row[COLOUR_PURPLE] + row[COLOUR_BLACK] ||
                traits < 1 || traits > MAX_PILE) {
                reader_fail(reader, "\"%s\" needs as many traits as jobs, from 1 to %d", key,
                            MAX_PILE);
            }
        }
    }
}

static void read_fair_start(Reader *reader, const json_t *json, Numbers *numbers)
{
    reader_enter(reader, "numbers: fair_start");
    read_object(reader, json, "2, 3, 4");
    for (int players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
        const char key[] = {'0' + players, '\0'};

        read_row(reader, json, key, numbers->fair_start[players], players, MAX_NUMBER);
    }
}

static void read_reputation(Reader *reader, const json_t *json, Numbers *numbers)
{
    reader_enter(reader, "numbers: reputation");
    read_object(reader, json, "min, max, worth");
    numbers->reputation_min =
        read_int(reader, json_object_get(json, "min"), "min", -MAX_NUMBER, 0, REQUIRED);
    numbers->reputation_max =
        read_int(reader, json_object_get(json, "max"), "max", 0, MAX_NUMBER, REQUIRED);
    numbers->reputation_worth =
        read_int(reader, json_object_get(json, "worth"), "worth", 0, MAX_NUMBER, REQUIRED);
}

static void read_numbers(Reader *reader, const json_t *json, Numbers *numbers)
{
    reader_enter(reader, "numbers");
    read_object(reader, json, "piles, marks, reputation, fair_start");
    read_row(reader, json, "marks", numbers->marks, MARK_COUNT, MAX_NUMBER);
    read_piles(reader, json_object_get(json, "piles"), numbers);
    read_reputation(reader, json_object_get(json, "reputation"), numbers);
    read_fair_start(reader, json_object_get(json, "fair_start"), numbers);
}

/* `found` is the first card with the id of the one just read. */
static void require_unique(Reader *reader, int found, int index)
{
    if (found != index) {
        reader_fail(reader, "this id is used twice");
    }
}

/* So a card that is carried over from a deck of version 1 follows today's rules. */
static void turn_tech_into_icons(Job *job)
{
    job->ops = 0;
    for (Step *step = job->effect.steps; step < job->effect.steps + job->effect.count; step++) {
        step->op = step->op == OP_TECH ? OP_ICONS : step->op;
        job->ops |= UINT64_C(1) << step->op;
    }
}

static void read_cards(Reader *reader, const json_t *json, Deck *deck)
{
    const json_t *traits = json_object_get(json, "traits");
    const json_t *jobs = json_object_get(json, "jobs");
    const json_t *leaders = json_object_get(json, "leaders");

    deck->trait_count = read_array(reader, traits, "traits", 1, MAX_CARDS);
    deck->job_count = read_array(reader, jobs, "jobs", 1, MAX_CARDS);
    read_array(reader, leaders, "leaders", LEADER_COUNT, LEADER_COUNT);
    for (int i = 0; i < deck->trait_count; i++) {
        read_trait(reader, json_array_get(traits, i), i + 1, &deck->traits[i]);
        require_unique(reader, deck_find_trait(deck, deck->traits[i].face.id), i);
    }
    for (int i = 0; i < deck->job_count; i++) {
        read_job(reader, json_array_get(jobs, i), i + 1, &deck->jobs[i]);
        require_unique(reader, deck_find_job(deck, deck->jobs[i].face.id), i);
        if (deck->version > 1) {
            turn_tech_into_icons(&deck->jobs[i]);
        }
    }
    for (int i = 0; i < LEADER_COUNT; i++) {
        read_leader(reader, json_array_get(leaders, i), i + 1, &deck->leaders[i]);
        require_unique(reader, deck_find_leader(deck, deck->leaders[i].id), i);
    }
}

static void read_technology(Reader *reader, const json_t *json, Deck *deck)
{
    for (int location = 0; location < LOCATION_COUNT; location++) {
        const char *key = location_terms[location].keyword;
        const json_t *pieces = json_object_get(json, key);

        reader_enter(reader, "technology");
        read_object(reader, json, "depot, estate, laboratory");
        read_array(reader, pieces, key, PIECES_PER_LOCATION, PIECES_PER_LOCATION);
        for (int i = 0; i < PIECES_PER_LOCATION; i++) {
            int piece = location * PIECES_PER_LOCATION + i;

            read_piece(reader, json_array_get(pieces, i), piece + 1, &deck->pieces[piece]);
            deck->mean_safe += (float)deck->pieces[piece].value / PIECE_COUNT;
        }
    }
}

/* Takes over `json`, which is NULL if it could not be read. */
static Deck *build_deck(Reader *reader, json_t *json)
{
    Deck *deck = json ? calloc(1, sizeof *deck) : NULL;

    if (!deck) {
        reader_fail(reader, "out of memory");
        json_decref(json);
        return NULL;
    }
    deck->json = json;
    deck->version = read_version(reader, json, DECK_VERSION, 1);
    if (read_object(reader, json,
                    "version, numbers, abilities, sheriff, traits, jobs, leaders, technology, "
                    "talents, sheets, headlines")) {
        json_t *standard = read_standard_deck(reader);
        json_t *standard_v1 = read_built_in(reader, standard_deck_v1, standard_deck_v1_size);

        /* A deck borrows from the standard one of its own version, so that it never changes. */
        fill_in_sections(json, deck->version == 1 ? standard_v1 : standard);
        read_cards(reader, json, deck);
        find_own_briefs(deck, standard, standard_v1);
        read_technology(reader, json_object_get(json, "technology"), deck);
        read_numbers(reader, json_object_get(json, "numbers"), &deck->numbers);
        read_house_rules(reader, json, deck);
        read_rule_changes(reader, json, deck);
        translate_standard_cards(reader, deck, standard);
        json_decref(standard);
        json_decref(standard_v1);
    }
    if (reader->failed) {
        deck_free(deck);
        return NULL;
    }
    return deck;
}

json_t *deck_standard_json(void)
{
    return read_standard_deck(&(Reader){.error = &(Error){.gist = GIST_OTHER}});
}

Deck *deck_load_default(Error *error)
{
    Reader reader = {.origin = "deck.json", .error = error};

    return build_deck(&reader, read_standard_deck(&reader));
}

Deck *deck_load_file(const char *path, Error *error)
{
    Reader reader = {.origin = path, .error = error};

    return build_deck(&reader, read_json_file(&reader));
}

Deck *deck_load_text(const char *text, size_t length, const char *origin, Error *error)
{
    Reader reader = {.origin = origin, .error = error};

    return build_deck(&reader, read_json_text(&reader, text, length));
}

Deck *deck_load_json(const json_t *json, const char *origin, Error *error)
{
    Reader reader = {.origin = origin, .error = error};

    return build_deck(&reader, read_json_copy(&reader, json));
}

void deck_free(Deck *deck)
{
    if (deck) {
        json_decref(deck->json);
        free(deck);
    }
}

uint8_t deck_find_trait(const Deck *deck, const char *id)
{
    for (int i = 0; i < deck->trait_count; i++) {
        if (strcmp(deck->traits[i].face.id, id) == 0) {
            return i;
        }
    }
    return NONE;
}

uint8_t deck_find_job(const Deck *deck, const char *id)
{
    for (int i = 0; i < deck->job_count; i++) {
        if (strcmp(deck->jobs[i].face.id, id) == 0) {
            return i;
        }
    }
    return NONE;
}

uint8_t deck_find_leader(const Deck *deck, const char *id)
{
    for (int i = 0; i < LEADER_COUNT; i++) {
        if (strcmp(deck->leaders[i].id, id) == 0) {
            return i;
        }
    }
    return NONE;
}

RuleId deck_find_rule(const Deck *deck, const char *id)
{
    for (int i = NO_RULE + 1; i < deck->rule_count; i++) {
        if (strcmp(deck->rules[i].id, id) == 0) {
            return i;
        }
    }
    return NO_RULE;
}

int deck_talent_count(const Deck *deck, int leader)
{
    int count = 0;

    while (count < MAX_TALENTS_EACH && deck->talents[leader][count] != NO_RULE) {
        count++;
    }
    return count;
}
