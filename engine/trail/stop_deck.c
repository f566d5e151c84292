/* Makes a stop's deck by editing the standard one as JSON, so that the deck's own reader checks the
 * result, and a record carries it like any other. */
#include <strings.h>

#include "engine/cards/card_reader.h"
#include "engine/trail/stop_reader.h"

static const char *id_of(const json_t *card)
{
    const char *id = json_string_value(json_object_get(card, "id"));

    return id ? id : "";
}

static json_t *find_card(const json_t *cards, const char *id)
{
    for (size_t i = 0; i < json_array_size(cards); i++) {
        if (strcasecmp(id_of(json_array_get(cards, i)), id) == 0) {
            return json_array_get(cards, i);
        }
    }
    return NULL;
}

/* `section` is "traits" or "jobs". */
static void keep_only(Reader *reader, const json_t *stop, const char *section, json_t *deck)
{
    const json_t *ids = json_object_get(stop, section);
    size_t count = ids ? read_array(reader, ids, section, 1, MAX_CARDS) : 0;
    json_t *kept = json_array();

    for (size_t i = 0; i < count; i++) {
        const char *id = read_string(reader, json_array_get(ids, i), section, MAX_KEY_BYTES);

        if (json_array_append(kept, find_card(json_object_get(deck, section), id)) != 0) {
            reader_fail(reader, "the deck's %s have no \"%s\"", section, id);
        }
    }
    if (ids) {
        json_object_set(deck, section, kept);
    }
    json_decref(kept);
}

static void set_values(Reader *reader, const json_t *json, json_t *deck)
{
    reader_enter(reader, "values");
    if (!json || !read_object(reader, json, "depot, estate, laboratory")) {
        return;
    }
    for (int location = 0; location < LOCATION_COUNT; location++) {
        const char *key = location_terms[location].keyword;
        const json_t *values = json_object_get(json, key);
        json_t *pieces = json_object_get(json_object_get(deck, "technology"), key);
        size_t count =
            values ? read_array(reader, values, key, PIECES_PER_LOCATION, PIECES_PER_LOCATION) : 0;

        for (size_t i = 0; i < count; i++) {
            json_object_set(json_array_get(pieces, i), "value", json_array_get(values, i));
        }
    }
}

/* Wherever a stop may name a rule by its id, it may write a new one out instead. */
static void add_rule(json_t *deck, Variant variant, const json_t *rule)
{
    if (json_is_object(rule)) {
        json_array_append_new(json_object_get(deck, variant_section(variant)),
                              json_deep_copy(rule));
    }
}

static void add_rules(Reader *reader, const json_t *stop, json_t *deck)
{
    static const struct {
        const char *list;
        const char *key; /* in each of the list's objects; NULL if it is a list of rules */
        Variant variant;
        int most;
    } places[] = {
        {"seats", "talent", VARIANT_TALENTS, MAX_PLAYERS},
        {"safes", "sheet", VARIANT_TRICK_SAFES, SAFE_COUNT},
        {"sheets", NULL, VARIANT_TRICK_SAFES, SHEETS_IN_PLAY},
        {"headlines", NULL, VARIANT_HEADLINES, MAX_DAYS},
    };

    for (size_t p = 0; p < sizeof places / sizeof *places; p++) {
        const json_t *list = json_object_get(stop, places[p].list);
        int count = read_list(reader, list, places[p].list, places[p].most);

        for (int i = 0; i < count; i++) {
            const json_t *item = json_array_get(list, i);

            add_rule(deck, places[p].variant,
                     places[p].key ? json_object_get(item, places[p].key) : item);
        }
    }
}

static void edit_deck(Reader *reader, const json_t *stop, json_t *deck)
{
    const json_t *cards = json_object_get(stop, "cards");

    if (cards && !json_is_object(cards)) {
        reader_fail(reader, "\"cards\" must be an object, with the sections of a deck");
    }
    json_object_update_new(deck, json_deep_copy(cards));
    keep_only(reader, stop, "traits", deck);
    keep_only(reader, stop, "jobs", deck);
    add_rules(reader, stop, deck);
    set_values(reader, json_object_get(stop, "values"), deck);
    reader_enter(reader, "%s", "");
}

Deck *read_stop_deck(Reader *reader, json_t *json)
{
    Error cause;
    json_t *cards = deck_standard_json();
    Deck *deck = NULL;

    edit_deck(reader, json, cards);
    if (!reader->failed && !(deck = deck_load_json(cards, "cards", &cause))) {
        reader_fail(reader, "%s", cause.text);
    }
    json_decref(cards);
    return deck;
}
