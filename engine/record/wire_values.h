/* The small values that Views and Events share, as JSON. NONE is always null. */
#ifndef ENGINE_RECORD_WIRE_VALUES_H
#define ENGINE_RECORD_WIRE_VALUES_H

#include "engine/cards/deck.h"

static inline json_t *index_to_json(uint8_t index)
{
    return index == NONE ? json_null() : json_integer(index);
}

static inline json_t *rule_to_json(const Deck *deck, RuleId rule)
{
    return rule == NO_RULE || rule == NONE ? json_null() : json_string(deck->rules[rule].id);
}

static inline json_t *variants_to_json(VariantSet variants)
{
    json_t *json = json_array();

    for (uint32_t left = variants; left;) {
        json_array_append_new(json, json_string(variant_name(take_bit(&left))));
    }
    return json;
}

static inline json_t *piece_to_json(const Deck *deck, Piece piece)
{
    if (piece == NONE) {
        return json_null();
    }
    return json_pack("{ss si}", "id", deck->pieces[piece].id, "value", deck->pieces[piece].value);
}

static inline json_t *scoundrel_to_json(const Deck *deck, Scoundrel scoundrel)
{
    if (!scoundrel_exists(scoundrel)) {
        return json_null();
    }
    return json_pack("{ss ss si si}", "trait", deck->traits[scoundrel.trait].face.id, "job",
                     deck->jobs[scoundrel.job].face.id, "cost", scoundrel_cost(deck, scoundrel),
                     "tech", scoundrel_tech(deck, scoundrel));
}

#endif
