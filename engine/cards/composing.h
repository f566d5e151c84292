/* Joins the words in languages/ into sentences, for card_text.c and rule_text.c. */
#ifndef ENGINE_CARDS_COMPOSING_H
#define ENGINE_CARDS_COMPOSING_H

#include <stdio.h>
#include <string.h>

#include "engine/base/text.h"
#include "engine/cards/card_text.h"

/* The steps, up to the full stop and with no capital. In a `duel`, which rival is meant is known.
 */
CardText effect_words(const Effect *effect, bool duel, Language language);

/* One of the words that join the phrases up. */
static inline const char *grammar(Language language, const char *key)
{
    return language_word(language, "grammar", key, 0);
}

static inline void add_bytes(CardText *out, const char *text, size_t length)
{
    size_t used = strlen(out->text);
    size_t fits = at_most(sizeof out->text - 1 - used, length);

    memcpy(out->text + used, text, fits);
    out->text[used + fits] = '\0';
    if (fits < length) {
        trim_broken_character(out->text);
    }
}

static inline void add(CardText *out, const char *text)
{
    add_bytes(out, text, strlen(text));
}

static inline void add_number(CardText *out, int number)
{
    char digits[12];

    snprintf(digits, sizeof digits, "%d", number);
    add(out, digits);
}

/* In a phrase, # is the amount and @ is the location, or other words. */
static inline void add_phrase(CardText *out, const char *phrase, int amount, const char *location)
{
    for (const char *c = phrase; *c; c++) {
        if (*c == '#') {
            add_number(out, amount);
        } else if (*c == '@') {
            add(out, location);
        } else {
            add_bytes(out, c, 1);
        }
    }
}

/* Adds one item to a list, unless it is empty. */
static inline void add_item(CardText *out, const char *separator, const char *phrase, int amount)
{
    if (*phrase) {
        add(out, *out->text ? separator : "");
        add_phrase(out, phrase, amount, "");
    }
}

static inline size_t character_bytes(const char *text)
{
    size_t length = 1;

    while ((text[length] & 0xC0) == 0x80) {
        length++;
    }
    return length;
}

/* Swaps a first letter found in `from` for the one at its place in `to`. The letters are data, as
 * toupper() and tolower() would follow the system's locale. */
static inline CardText with_initial(CardText text, const char *from, const char *to)
{
    for (; *from && *to; from += character_bytes(from), to += character_bytes(to)) {
        if (strncmp(text.text, from, character_bytes(from)) == 0) {
            CardText out = {""};

            add_bytes(&out, to, character_bytes(to));
            add(&out, text.text + character_bytes(from));
            return out;
        }
    }
    return text;
}

static inline CardText capitalised(CardText text, Language language)
{
    return with_initial(text, grammar(language, "small_letters"), grammar(language, "capitals"));
}

static inline const char *condition_words(Condition condition, const char *section,
                                          Language language)
{
    return language_word(language, section, condition_terms[condition].keyword, 0);
}

/* "A, 3 or 5" */
static inline void add_slot_list(CardText *out, uint32_t slots, Language language)
{
    while (slots) {
        add(out, card_label(take_bit(&slots)));
        if (slots) {
            add(out, grammar(language, count_bits(slots) == 1 ? "slot_or" : "slot_comma"));
        }
    }
}

/* A phrase with its "for each" and its "if", in the language's order. */
static inline void add_qualified(CardText *out, const char *phrase, const char *per, Condition when,
                                 Language language)
{
    const char *condition = condition_words(when, "conditions", language);

    if (language_puts(language, "qualifiers_first")) {
        add(out, condition);
        add(out, *condition ? grammar(language, "comma") : "");
        add(out, per);
        add(out, phrase);
    } else {
        add(out, phrase);
        add(out, per);
        add_item(out, grammar(language, "space"), condition, 0);
    }
}

#endif
