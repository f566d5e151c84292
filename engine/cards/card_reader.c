/* Turns one card's JSON into its struct, checking every field and filling in defaults. */
#include "engine/cards/card_reader.h"

#include <stdio.h>
#include <string.h>

#include "engine/base/text.h"

enum {
    MAX_ID_BYTES = 32,
    MAX_ICONS = 2,
};

static const char *op_keyword(int op)
{
    return op_terms[op].keyword;
}

static const char *per_keyword(int per)
{
    return per_terms[per].keyword;
}

static const char *condition_keyword(int condition)
{
    return condition_terms[condition].keyword;
}

static const char *location_keyword(int location)
{
    return location_terms[location].keyword;
}

static const char *trait_colour_keyword(int colour)
{
    return (const char *[]){"blue", "red"}[colour];
}

static const char *job_colour_keyword(int colour)
{
    return (const char *[]){"green", "purple", "black"}[colour];
}

static const char *slot_keyword(int index)
{
    return (const char *[]){"a", "2", "3", "4", "5", "6"}[index];
}

static int int_field(Reader *reader, const json_t *json, const char *key, int min, int max)
{
    return read_int(reader, json_object_get(json, key), key, min, max, 0);
}

Condition read_condition(Reader *reader, const json_t *json)
{
    return read_keyword(reader, json_object_get(json, "if"), "if", condition_keyword, IF_COUNT,
                        IF_ALWAYS);
}

/* Ids become file names, so they are lower-cased and kept to a few safe characters. */
const char *read_id(Reader *reader, json_t *json, const char *key, const char *fallback)
{
    char id[MAX_ID_BYTES + 1];

    if (!json_object_get(json, key) && fallback) {
        return fallback;
    }
    read_string_into(reader, json_object_get(json, key), key, id, sizeof id);
    lower_ascii(id);
    if (!*id || id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-_")]) {
        reader_fail(reader, "needs \"%s\", made of letters, digits, - and _", key);
        return "";
    }
    json_string_set(json_object_get(json, key), id);
    return json_string_value(json_object_get(json, key));
}

const char *read_line(Reader *reader, const json_t *json, const char *key, size_t max_bytes)
{
    const char *line = read_string(reader, json, key, max_bytes);

    for (const char *c = line; *c; c++) {
        if ((unsigned char)*c < ' ') {
            reader_fail(reader, "\"%s\" must be one line, with no control characters", key);
        }
    }
    return line;
}

/* Either {"en": ..., "zh": ...}, or one string for all. A missing language is left empty. */
static Words read_words(Reader *reader, const json_t *card, const char *key, size_t max_bytes)
{
    const json_t *json = json_object_get(card, key);
    bool translated = json_is_object(json);
    Words words;

    if (translated) {
        read_object(reader, json, language_codes());
    }
    for (Language language = 0; language < MAX_LANGUAGES; language++) {
        const json_t *line = translated ? json_object_get(json, language_code(language)) : json;

        words.in[language] = read_line(reader, line, key, max_bytes);
    }
    return words;
}

/* From the first language that has the words. */
static Words borrow_missing(Words words, const char *fallback)
{
    for (Language language = MAX_LANGUAGES - 1; language >= 0; language--) {
        fallback = *words.in[language] ? words.in[language] : fallback;
    }
    for (Language language = 0; language < MAX_LANGUAGES; language++) {
        words.in[language] = *words.in[language] ? words.in[language] : fallback;
    }
    return words;
}

/* Reads the id first, so that every later message can name the card. */
const char *open_card(Reader *reader, json_t *json, const char *kind, int number, const char *keys)
{
    reader_enter(reader, "%s %d", kind, number);
    const char *id = json_is_object(json) ? read_id(reader, json, "id", NULL) : "";

    if (*id) {
        reader_enter(reader, "%s \"%s\"", kind, id);
    }
    read_object(reader, json, keys);
    return id;
}

Words read_name(Reader *reader, const json_t *json, const char *id)
{
    return borrow_missing(read_words(reader, json, "name", MAX_CARD_NAME_BYTES), id);
}

static void read_face(Reader *reader, json_t *json, Face *face)
{
    face->picture = read_id(reader, json, "picture", face->id);
    face->name = read_name(reader, json, face->id);
    face->cost = int_field(reader, json, "cost", -MAX_AMOUNT, MAX_AMOUNT);
    face->tech = int_field(reader, json, "tech", 0, MAX_ICONS);
}

Words read_flavour(Reader *reader, const json_t *json)
{
    return borrow_missing(read_words(reader, json, "flavour", MAX_TEXT_BYTES), "");
}

Location read_location(Reader *reader, const json_t *json, const char *key)
{
    return read_keyword(reader, json, key, location_keyword, LOCATION_COUNT, REQUIRED);
}

Slot read_slot(Reader *reader, const json_t *json, const char *key)
{
    return json_is_string(json)
               ? FIRST_SLOT + read_keyword(reader, json, key, slot_keyword, LAST_SLOT, REQUIRED)
               : read_int(reader, json, key, FIRST_SLOT, LAST_SLOT, REQUIRED);
}

uint8_t read_slots(Reader *reader, const json_t *json)
{
    int count = read_list(reader, json, "slots", LAST_SLOT);
    uint8_t slots = 0;

    for (int i = 0; i < count; i++) {
        slots |= bit(read_slot(reader, json_array_get(json, i), "slots"));
    }
    return slots;
}

Card read_poker_card(Reader *reader, const json_t *json, const char *key)
{
    return json_is_string(json) ? read_slot(reader, json, key)
                                : read_int(reader, json, key, 0, LAST_SLOT, REQUIRED);
}

VariantSet read_variant_list(Reader *reader, const json_t *json)
{
    int count = read_list(reader, json, "variants", VARIANT_COUNT);
    VariantSet variants = 0;

    for (int i = 0; i < count; i++) {
        variants |= bit(read_keyword(reader, json_array_get(json, i), "variants", variant_name,
                                     VARIANT_COUNT, REQUIRED));
    }
    return variants;
}

void read_trait(Reader *reader, json_t *json, int number, Trait *trait)
{
    trait->face.id = open_card(
        reader, json, "trait", number,
        "id, name, picture, colour, cost, tech, slots, when_hired, if, price, bonus, twice");
    read_face(reader, json, &trait->face);
    trait->face.colour = COLOUR_BLUE + read_keyword(reader, json_object_get(json, "colour"),
                                                    "colour", trait_colour_keyword, 2, 0);
    trait->slots = read_slots(reader, json_object_get(json, "slots"));
    trait->when_hired = read_bool(reader, json_object_get(json, "when_hired"), "when_hired");
    trait->condition = read_condition(reader, json);
    trait->price = int_field(reader, json, "price", 0, MAX_AMOUNT);
    trait->bonus = int_field(reader, json, "bonus", 0, MAX_AMOUNT);
    trait->twice = read_bool(reader, json_object_get(json, "twice"), "twice");
    if (!trait->slots && !trait->when_hired) {
        reader_fail(reader, "it would never fire: give it \"slots\" or \"when_hired\"");
    }
}

static const json_t *step_field(Reader *reader, const json_t *json, const char *key, Op op,
                                bool allowed)
{
    const json_t *value = json_object_get(json, key);

    if (value && !allowed) {
        reader_fail(reader, "\"%s\" takes no \"%s\"", op_keyword(op), key);
    }
    return value;
}

Step read_step(Reader *reader, const json_t *json)
{
    read_object(reader, json, "do, amount, per, at, if");
    Op op = read_keyword(reader, json_object_get(json, "do"), "do", op_keyword, OP_COUNT, REQUIRED);
    const json_t *amount = step_field(reader, json, "amount", op, op_takes_amount(op));
    const json_t *per = step_field(reader, json, "per", op, op_takes_per(op));
    const json_t *where = step_field(reader, json, "at", op, op_takes_location(op));
    Step step = {.op = op};

    step.amount = read_int(reader, amount, "amount", 0, MAX_AMOUNT, op_takes_amount(op));
    step.per = read_keyword(reader, per, "per", per_keyword, PER_COUNT, PER_ONCE);
    step.where = read_keyword(reader, where, "at", location_keyword, LOCATION_COUNT, NONE);
    step.condition = read_condition(reader, json);
    return step;
}

static void read_effect(Reader *reader, const json_t *json, Job *job)
{
    job->effect.count = read_array(reader, json, "effect", 1, MAX_STEPS);
    for (int i = 0; i < job->effect.count; i++) {
        Step step = read_step(reader, json_array_get(json, i));

        if (step.op >= OP_FIRST_LASTING && job->ops >> OP_FIRST_LASTING) {
            reader_fail(reader, "a job can have only one step that lasts");
        }
        job->effect.steps[i] = step;
        job->ops |= UINT64_C(1) << step.op;
    }
}

void check_wording(Reader *reader, const char *wording, const char *key, const Effect *effect)
{
    for (const char *c = strchr(wording, '{'); c; c = strchr(c + 1, '{')) {
        int step = c[1] - '1';

        if (step < 0 || step >= effect->count || c[2] != '}' ||
            !op_takes_amount(effect->steps[step].op)) {
            reader_fail(reader,
                        "in \"%s\", braces must hold the number of a step that has an amount, "
                        "such as {1}",
                        key);
        }
    }
}

static Words read_wording(Reader *reader, const json_t *json, const char *key, const Effect *effect)
{
    Words words = read_words(reader, json, key, MAX_TEXT_BYTES);

    for (Language language = 0; language < language_count(); language++) {
        check_wording(reader, words.in[language], key, effect);
    }
    return words;
}

void read_job(Reader *reader, json_t *json, int number, Job *job)
{
    job->face.id = open_card(reader, json, "job", number,
                             "id, name, picture, colour, cost, tech, effect, text, brief");
    read_face(reader, json, &job->face);
    job->face.colour = COLOUR_GREEN + read_keyword(reader, json_object_get(json, "colour"),
                                                   "colour", job_colour_keyword, 3, 0);
    read_effect(reader, json_object_get(json, "effect"), job);
    job->text = read_wording(reader, json, "text", &job->effect);
    job->brief = read_wording(reader, json, "brief", &job->effect);
}

static void read_portrait(Reader *reader, const json_t *json, Portrait *portrait)
{
    portrait->name = read_name(reader, json, portrait->id);
    portrait->flavour = read_flavour(reader, json);
}

void read_leader(Reader *reader, json_t *json, int number, Portrait *leader)
{
    leader->id = open_card(reader, json, "leader", number, "id, name, flavour");
    read_portrait(reader, json, leader);
}

void read_piece(Reader *reader, json_t *json, int number, Portrait *piece)
{
    piece->id = open_card(reader, json, "technology", number, "id, name, flavour, value");
    read_portrait(reader, json, piece);
    piece->value =
        read_int(reader, json_object_get(json, "value"), "value", 1, MAX_AMOUNT, REQUIRED);
}
