#include "engine/cards/translation.h"

#include <stdio.h>

#include "engine/cards/card_reader.h"

typedef struct {
    Reader reader; /* of the language's file */
    Language language;
    const json_t *deck;
    const json_t *standard;

    /* The card in hand: as this deck has it, as the standard one does, and in the language. */
    const json_t *card;
    const json_t *original;
    const json_t *words;
} Translator;

static const json_t *card_with_id(const json_t *cards, const json_t *id)
{
    for (size_t i = 0; i < json_array_size(cards); i++) {
        if (json_equal(json_object_get(json_array_get(cards, i), "id"), id)) {
            return json_array_get(cards, i);
        }
    }
    return NULL;
}

/* Only technology has a `location`. */
static const json_t *cards_of(const json_t *deck, const char *section, const char *location)
{
    const json_t *cards = json_object_get(deck, section);

    return location ? json_object_get(cards, location) : cards;
}

static void pick_up(Translator *translator, const char *section, const char *location, int index,
                    const char *keys)
{
    const json_t *card = json_array_get(cards_of(translator->deck, section, location), index);
    const json_t *id = json_object_get(card, "id");
    const json_t *all_words = json_object_get(language_cards(translator->language), section);

    translator->card = card;
    translator->original = card_with_id(cards_of(translator->standard, section, location), id);
    translator->words = json_object_get(all_words, json_string_value(id));
    reader_enter(&translator->reader, "cards: %s", section);
    if (all_words && !json_is_object(all_words)) {
        reader_fail(&translator->reader, "expected an object, with ids as its keys");
    }
    reader_enter(&translator->reader, "cards: %s: \"%s\"", section, json_string_value(id));
    if (translator->words) {
        read_object(&translator->reader, translator->words, keys);
    }
}

static bool is_standard(const Translator *translator, const char *key)
{
    const json_t *ours = json_object_get(translator->card, key);
    const json_t *theirs = json_object_get(translator->original, key);

    return translator->original && (ours == theirs || json_equal(ours, theirs));
}

static void translate(Translator *translator, const char *key, size_t max_bytes, Words *words)
{
    const char *line =
        read_line(&translator->reader, json_object_get(translator->words, key), key, max_bytes);

    if (*line && is_standard(translator, key)) {
        words->in[translator->language] = line;
    }
}

static void translate_wording(Translator *translator, const char *key, Job *job, Words *words)
{
    if (is_standard(translator, "effect")) {
        translate(translator, key, MAX_TEXT_BYTES, words);
        check_wording(&translator->reader, words->in[translator->language], key, &job->effect);
    }
}

static void translate_portrait(Translator *translator, Portrait *portrait)
{
    translate(translator, "name", MAX_CARD_NAME_BYTES, &portrait->name);
    translate(translator, "flavour", MAX_TEXT_BYTES, &portrait->flavour);
}

static void translate_rules(Translator *translator, Deck *deck)
{
    for (int id = NO_RULE + 1; id < deck->rule_count; id++) {
        Rule *rule = &deck->rules[id];

        pick_up(translator, variant_section(rule->variant), NULL,
                id - deck->sections[rule->variant].first, "name, flavour");
        translate(translator, "name", MAX_CARD_NAME_BYTES, &rule->name);
        translate(translator, "flavour", MAX_TEXT_BYTES, &rule->flavour);
    }
}

static void translate_deck(Translator *translator, Deck *deck)
{
    for (int i = 0; i < deck->trait_count; i++) {
        pick_up(translator, "traits", NULL, i, "name");
        translate(translator, "name", MAX_CARD_NAME_BYTES, &deck->traits[i].face.name);
    }
    for (int i = 0; i < deck->job_count; i++) {
        Job *job = &deck->jobs[i];

        pick_up(translator, "jobs", NULL, i, "name, text, brief");
        translate(translator, "name", MAX_CARD_NAME_BYTES, &job->face.name);
        translate_wording(translator, "text", job, &job->text);
        translate_wording(translator, "brief", job, &job->brief);
    }
    for (int i = 0; i < LEADER_COUNT; i++) {
        pick_up(translator, "leaders", NULL, i, "name, flavour");
        translate_portrait(translator, &deck->leaders[i]);
    }
    for (int i = 0; i < PIECE_COUNT; i++) {
        pick_up(translator, "technology", location_terms[i / PIECES_PER_LOCATION].keyword,
                i % PIECES_PER_LOCATION, "name, flavour");
        translate_portrait(translator, &deck->pieces[i]);
    }
}

void translate_standard_cards(Reader *reader, Deck *deck, const json_t *standard)
{
    for (Language language = 0; language < language_count() && !reader->failed; language++) {
        if (language_cards(language)) {
            char file[64];
            Translator translator = {
                {.origin = file, .error = reader->error}, language, deck->json, standard};

            snprintf(file, sizeof file, "languages/%s.json", language_code(language));
            translate_deck(&translator, deck);
            translate_rules(&translator, deck);
            reader->failed = translator.reader.failed;
        }
    }
}
