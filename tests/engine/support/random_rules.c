/* Makes up the parts of a deck that set or change the rules. */
#include "engine/cards/rule_reader.h"
#include "tests/engine/support/random_cases.h"

static int any_amount(Rng *rng)
{
    return rng_below(rng, 4) ? 1 + rng_below(rng, 3) : 20;
}

static const char *any_condition(Rng *rng)
{
    Condition condition = rng_below(rng, 4) ? IF_ALWAYS : rng_below(rng, IF_COUNT);

    return condition_terms[condition_reads_position(condition) ? IF_ALWAYS : condition].keyword;
}

static const char *any_per(Rng *rng, int count)
{
    int per = rng_below(rng, count);

    return sheet_per_keyword(per == PER_NEIGHBOUR ? PER_ONCE : per);
}

static json_t *any_steps(Rng *rng, When moment)
{
    json_t *steps = json_array();

    for (int wanted = 1 + rng_below(rng, MAX_STEPS); wanted > 0;) {
        Op op = rng_below(rng, OP_COUNT);

        if (rule_can_do(op, moment)) {
            json_array_append_new(
                steps,
                json_pack("{ss ss so* ss*}", "do", op_terms[op].keyword, "if", any_condition(rng),
                          "amount", op_takes_amount(op) ? json_integer(any_amount(rng)) : NULL,
                          "per", op_takes_per(op) ? any_per(rng, PER_COUNT) : NULL));
            wanted--;
        }
    }
    return steps;
}

static json_t *any_trigger(Rng *rng, When moment)
{
    bool repeats = moment < WHEN_STOLEN || moment >= WHEN_FIRST_DUEL;

    return json_pack("{ss sb ss so}", "when", moment_keyword(moment), "first",
                     repeats && rng_below(rng, 3) == 0, "if", any_condition(rng), "effect",
                     any_steps(rng, moment));
}

static json_t *any_change(Rng *rng, Figure figure)
{
    const char *name = figure_keyword(figure);

    if (figure == FIGURE_BRIBE_DAY || rng_below(rng, 4) == 0) {
        return json_pack("{ss si}", "change", name, "to", 1 + rng_below(rng, MAX_DAYS));
    }
    return json_pack("{ss si ss ss}", "change", name, "by",
                     rng_below(rng, 2) ? any_amount(rng) : -any_amount(rng), "if",
                     any_condition(rng), "per",
                     any_per(rng, figure == FIGURE_WORTH ? (int)SHEET_PER_COUNT : PER_COUNT));
}

static json_t *any_clause(Rng *rng, Variant variant, bool is_first)
{
    When moment = rng_below(rng, WHEN_COUNT);
    Figure figure = rng_below(rng, variant == VARIANT_TALENTS ? FIGURE_WORTH : FIGURE_TRUE_MARK);
    int lot = rng_below(rng, 8);

    if (variant == VARIANT_TRICK_SAFES) {
        return lot < 4 ? any_trigger(rng, WHEN_STOLEN) : any_change(rng, FIGURE_WORTH);
    }
    if (lot == 0) {
        return json_pack("{si}", "honest", rng_below(rng, CARD_COUNT));
    }
    if (lot == 1) {
        return json_pack("{ss}", "shut", location_terms[rng_below(rng, LOCATION_COUNT)].keyword);
    }
    if (lot < 4 && figure != FIGURE_SAFE_LIMIT) {
        return any_change(rng, figure);
    }
    if (lot < 4 && is_first) {
        return json_pack("{ss si}", "change", figure_keyword(figure), "by", 1);
    }
    return any_trigger(rng, moment == WHEN_STOLEN ? WHEN_STEAL : moment);
}

static json_t *any_rules(Rng *rng, Variant variant, int count)
{
    static const char *const suits[LEADER_COUNT] = {"spades", "hearts", "diamonds", "clubs"};
    json_t *rules = json_array();

    for (int i = 0; i < count; i++) {
        json_t *clauses = json_array();

        for (int clause = rng_below(rng, MAX_CLAUSES); clause >= 0; clause--) {
            json_array_append_new(clauses, any_clause(rng, variant, clause == 0));
        }
        json_array_append_new(
            rules, json_pack("{so so ss*}", "id", json_sprintf("%s%d", variant_noun(variant), i),
                             "rules", clauses, "suit",
                             variant == VARIANT_TALENTS ? suits[i % LEADER_COUNT] : NULL));
    }
    return rules;
}

void add_wild_rules(json_t *deck_json, Rng *rng)
{
    json_t *abilities = json_object();

    for (const char *slot = "a23456"; *slot; slot++) {
        json_object_setn_new(abilities, slot, 1,
                             rng_below(rng, 6) ? any_steps(rng, WHEN_PLAY) : json_array());
    }
    if (rng_below(rng, 2)) {
        json_object_set(deck_json, "abilities", abilities);
    }
    json_decref(abilities);
    json_object_set_new(deck_json, "sheriff",
                        json_pack("{si si si}", "sale", rng_below(rng, 21), "bail",
                                  rng_below(rng, 4), "bribe", rng_below(rng, 21)));
    json_object_set_new(deck_json, "talents",
                        any_rules(rng, VARIANT_TALENTS, 8 + rng_below(rng, 5)));
    json_object_set_new(deck_json, "sheets",
                        any_rules(rng, VARIANT_TRICK_SAFES, 1 + rng_below(rng, 9)));
    json_object_set_new(deck_json, "headlines",
                        any_rules(rng, VARIANT_HEADLINES, 1 + rng_below(rng, 5)));
}
