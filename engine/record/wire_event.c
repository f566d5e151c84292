/* An Event as JSON. Each kind carries just the fields that it uses. */
#include "engine/record/wire.h"
#include "engine/record/wire_values.h"
#include "engine/rules/names.h"

enum {
    SEAT = 1 << 0,
    RIVAL = 1 << 1,
    SLOT = 1 << 2,
    CARD = 1 << 3,
    SAFE = 1 << 4,
    PIECE = 1 << 5,
    MARK = 1 << 6,
    SPACE = 1 << 7,
    OTHER_SPACE = 1 << 8,
    PART = 1 << 9,
    SCOUNDREL = 1 << 10,
    AMOUNT = 1 << 11,
};

static const unsigned event_fields[EVENT_KIND_COUNT] = {
    [EVENT_DAY_STARTED] = SEAT | AMOUNT,
    [EVENT_TURN_STARTED] = SEAT,
    [EVENT_LAST_CALL] = SEAT,
    [EVENT_TURN_ENDED] = SEAT,
    [EVENT_DAY_ENDED] = SEAT,
    [EVENT_CARD_DRAWN] = SEAT | CARD,
    [EVENT_CARD_BURIED] = SEAT | CARD,
    [EVENT_CARD_PLAYED] = SEAT | SLOT | CARD,
    [EVENT_CARD_SEEN] = SEAT | RIVAL | SLOT | CARD,
    [EVENT_CARD_REVEALED] = SEAT | SLOT | CARD,
    [EVENT_VERDICT] = SEAT | SLOT | CARD,
    [EVENT_CARDS_CLEARED] = SEAT,
    [EVENT_DOUBTED] = SEAT | RIVAL | SLOT,
    [EVENT_LET_GO] = SEAT,
    [EVENT_DOUBT_WON] = SEAT | RIVAL | SLOT,
    [EVENT_DOUBT_LOST] = SEAT | RIVAL | SLOT,
    [EVENT_JAILED] = SEAT,
    [EVENT_FREED] = SEAT,
    [EVENT_MONEY] = SEAT | RIVAL | AMOUNT,
    [EVENT_REPUTATION] = SEAT | AMOUNT,
    [EVENT_TECH] = SEAT | AMOUNT,
    [EVENT_ABILITY] = SEAT | SPACE | SLOT | SCOUNDREL,
    [EVENT_COPIED] = SEAT | SPACE | SCOUNDREL,
    [EVENT_SWITCHED_ON] = SEAT | SPACE,
    [EVENT_SAFE_SEEN] = SEAT | SAFE | PIECE | AMOUNT,
    [EVENT_MARK_PLACED] = SEAT | SAFE | MARK,
    [EVENT_MARK_REMOVED] = SEAT | SAFE | MARK,
    [EVENT_SAFE_STOLEN] = SEAT | SAFE | SPACE,
    [EVENT_SAFE_PUT_BACK] = SEAT | SAFE | SPACE,
    [EVENT_SAFES_SWAPPED] = SEAT | SPACE | OTHER_SPACE,
    [EVENT_SCOUNDREL_MADE] = SCOUNDREL | SPACE,
    [EVENT_RUN_OUT] = SEAT | SCOUNDREL | SPACE,
    [EVENT_HIRED] = SEAT | SCOUNDREL | SPACE | OTHER_SPACE,
    [EVENT_DISMISSED] = SEAT | SCOUNDREL | SPACE,
    [EVENT_CREW_SWAPPED] = SEAT | SPACE | OTHER_SPACE,
    [EVENT_SHERIFF] = SEAT,
    [EVENT_SOLD] = SEAT,
    [EVENT_BAILED] = SEAT | AMOUNT,
    [EVENT_BRIBED] = SEAT,
    [EVENT_SAFE_OPENED] = SEAT | SAFE | PIECE,
    [EVENT_SCORED] = SEAT | PART | AMOUNT,
    [EVENT_GAME_OVER] = SEAT,
};

json_t *event_to_json(const Event *event, const Deck *deck, Seat viewer)
{
    Event seen = event_seen_by(*event, viewer);
    unsigned used = event_fields[seen.kind];
    json_t *json = json_pack("{ss}", "kind", event_kind_name(seen.kind));
    const struct {
        unsigned field;
        uint8_t value;
        const char *key;
    } indices[] = {
        {SEAT, seen.seat, "seat"},    {RIVAL, seen.rival, "rival"},
        {SLOT, seen.slot, "slot"},    {CARD, seen.card, "card"},
        {SAFE, seen.safe, "safe"},    {MARK, seen.mark, "mark"},
        {SPACE, seen.space, "space"}, {OTHER_SPACE, seen.other_space, "other_space"},
    };

    for (size_t i = 0; i < sizeof indices / sizeof *indices; i++) {
        if (used & indices[i].field) {
            json_object_set_new(json, indices[i].key, index_to_json(indices[i].value));
        }
    }
    if (used & PIECE) {
        json_object_set_new(json, "piece", piece_to_json(deck, seen.piece));
    }
    if (used & PART) {
        json_object_set_new(json, "part", json_string(score_part_name(seen.part)));
    }
    if (used & SCOUNDREL) {
        json_object_set_new(json, "scoundrel", scoundrel_to_json(deck, seen.scoundrel));
    }
    if (used & AMOUNT) {
        json_object_set_new(json, "amount", json_integer(seen.amount));
    }
    return json;
}
