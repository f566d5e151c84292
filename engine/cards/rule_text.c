#include "engine/cards/rule_text.h"

#include <stdlib.h>

#include "engine/cards/composing.h"

static CardText slot_words(const Clause *clause, Language language)
{
    CardText out = {""};

    add_slot_list(&out, clause->slots, language);
    return out;
}

static void add_trigger(CardText *out, const Clause *clause, Language language)
{
    const char *key = moment_keyword(clause->moment);
    const char *opening = language_word(language, "occasions", key, 0);
    CardText deed = {""};
    CardText place = {""};

    if (clause->slots != ALL_SLOTS) {
        add_phrase(&place, grammar(language, "in_slots"), 0, slot_words(clause, language).text);
    }
    add_phrase(&deed, language_word(language, "moments", key, 0), 0, place.text);
    if (!*opening) {
        opening = grammar(language, clause->first ? "first_time" : "every_time");
    }
    add_phrase(out, opening, 0, deed.text);
    add_item(out, grammar(language, "comma"),
             condition_words(clause->condition, "conditions", language), 0);
    add(out, grammar(language, "comma"));
    add(out, effect_words(&clause->effect, clause->moment >= WHEN_FIRST_DUEL, language).text);
}

/* "bail_up", "bail_down" or "bail_to"; and "bail_none", where there are words for setting it to 0.
 */
static const char *change_words(const Clause *clause, Language language)
{
    const char *figure = figure_keyword(clause->figure);
    const char *way = clause->sets ? "to" : clause->amount > 0 ? "up" : "down";
    char key[32];

    snprintf(key, sizeof key, "%s_none", figure);
    if (clause->amount != 0 || !*language_word(language, "figures", key, 0)) {
        snprintf(key, sizeof key, "%s_%s", figure, way);
    }
    return language_word(language, "figures", key, abs(clause->amount));
}

static void add_change(CardText *out, const Clause *clause, Language language)
{
    const char *section = clause->per < PER_COUNT ? "multipliers" : "sheet_multipliers";
    CardText change = {""};

    add_phrase(&change, change_words(clause, language), abs(clause->amount), "");
    add_qualified(out, change.text,
                  language_word(language, section, sheet_per_keyword(clause->per), 0),
                  clause->condition, language);
    add(out, grammar(language, "full_stop"));
}

static void add_honest(CardText *out, const Clause *clause, Language language)
{
    bool anywhere = (clause->slots | bit(clause->card)) >> FIRST_SLOT == ALL_SLOTS >> FIRST_SLOT;

    add_phrase(out, grammar(language, "your_card"), 0, card_label(clause->card));
    add_phrase(out, grammar(language, anywhere ? "honest_anywhere" : "honest_in"), 0,
               slot_words(clause, language).text);
    add(out, grammar(language, "full_stop"));
}

CardText clause_text(const Clause *clause, Language language)
{
    CardText out = {""};

    switch (clause->kind) {
    case CLAUSE_WHEN:
        add_trigger(&out, clause, language);
        break;
    case CLAUSE_CHANGE:
        add_change(&out, clause, language);
        break;
    case CLAUSE_HONEST:
        add_honest(&out, clause, language);
        break;
    default: /* CLAUSE_SHUT */
        add_phrase(&out, grammar(language, "shut"), 0,
                   language_word(language, "locations", location_terms[clause->where].keyword, 0));
        add(&out, grammar(language, "full_stop"));
    }
    return capitalised(out, language);
}

CardText rule_text(const Rule *rule, Language language)
{
    CardText out = {""};

    for (int i = 0; i < rule->count; i++) {
        add(&out, i > 0 ? grammar(language, "space") : "");
        add(&out, clause_text(&rule->clauses[i], language).text);
    }
    return out;
}
