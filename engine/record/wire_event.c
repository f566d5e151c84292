/* An Event as JSON. Each kind carries just the fields that are declared for it. */
#include "engine/record/wire.h"
#include "engine/record/wire_values.h"
#include "engine/rules/event_fields.h"
#include "engine/rules/names.h"

json_t *event_to_json(const Event *event, const Deck *deck, Seat viewer)
{
    Event seen = event_seen_by(*event, viewer);
    const EventFields *fields = event_fields(seen.kind);
    unsigned used = fields->open | fields->secret;
    json_t *json = json_pack("{ss}", "kind", event_kind_name(seen.kind));
    const struct {
        unsigned field;
        uint8_t value;
        const char *key;
    } indices[] = {
        {FIELD_SEAT, seen.seat, "seat"},    {FIELD_RIVAL, seen.rival, "rival"},
        {FIELD_SLOT, seen.slot, "slot"},    {FIELD_CARD, seen.card, "card"},
        {FIELD_SAFE, seen.safe, "safe"},    {FIELD_MARK, seen.mark, "mark"},
        {FIELD_SPACE, seen.space, "space"}, {FIELD_OTHER_SPACE, seen.other_space, "other_space"},
    };

    for (size_t i = 0; i < sizeof indices / sizeof *indices; i++) {
        if (used & indices[i].field) {
            json_object_set_new(json, indices[i].key, index_to_json(indices[i].value));
        }
    }
    if (used & FIELD_PIECE) {
        json_object_set_new(json, "piece", piece_to_json(deck, seen.piece));
    }
    if ((used & FIELD_RULE) && seen.rule != NO_RULE && seen.rule != NONE) {
        json_object_set_new(json, "rule", rule_to_json(deck, seen.rule));
    }
    if (used & FIELD_PART) {
        json_object_set_new(json, "part", json_string(score_part_name(seen.part)));
    }
    if (used & FIELD_SCOUNDREL) {
        json_object_set_new(json, "scoundrel", scoundrel_to_json(deck, seen.scoundrel));
    }
    if (seen.kind == EVENT_CARD_PLAYED) {
        if (seen.amount) {
            json_object_set_new(json, "tell", json_true());
        }
    } else if (used & FIELD_AMOUNT) {
        json_object_set_new(json, "amount", json_integer(seen.amount));
    }
    return json;
}
