/* A View as JSON. Sets become lists of their members. */
#include "engine/record/wire.h"
#include "engine/record/wire_values.h"
#include "engine/rules/names.h"

static void put(json_t *object, const char *key, json_t *value)
{
    json_object_set_new(object, key, value);
}

static void put_int(json_t *object, const char *key, int value)
{
    put(object, key, json_integer(value));
}

static json_t *set_to_json(uint32_t set)
{
    json_t *json = json_array();

    while (set) {
        json_array_append_new(json, json_integer(take_bit(&set)));
    }
    return json;
}

static json_t *seats_to_json(const Table *table, SeatSet seats)
{
    return set_to_json(seats & (bit(table->player_count) - 1));
}

static json_t *indices_to_json(const uint8_t *indices, int count)
{
    json_t *json = json_array();

    for (int i = 0; i < count; i++) {
        json_array_append_new(json, index_to_json(indices[i]));
    }
    return json;
}

static json_t *row_to_json(const Deck *deck, const Scoundrel *row, int count)
{
    json_t *json = json_array();

    for (int i = 0; i < count; i++) {
        json_array_append_new(json, scoundrel_to_json(deck, row[i]));
    }
    return json;
}

static json_t *rules_to_json(const Deck *deck, const RuleId *rules, int count)
{
    json_t *json = json_array();

    for (int i = 0; i < count; i++) {
        json_array_append_new(json, rule_to_json(deck, rules[i]));
    }
    return json;
}

/* What a safe would score for each seat, or null. */
static json_t *worth_to_json(const View *view, const Deck *deck, SafeId safe)
{
    json_t *json = view->pieces[safe] == NONE ? json_null() : json_array();

    for (Seat seat = 0; json_is_array(json) && seat < view->table.player_count; seat++) {
        json_array_append_new(json, json_integer(view_safe_worth(view, deck, safe, seat)));
    }
    return json;
}

/* In a crew, `tech` includes the icons that abilities have put on a scoundrel. */
static json_t *crew_to_json(const Table *table, const Deck *deck, Seat seat)
{
    json_t *crew = row_to_json(deck, table->players[seat].crew, CREW_SPACES);

    for (uint32_t spaces = table_crew(table, seat); spaces;) {
        int space = take_bit(&spaces);

        put_int(json_array_get(crew, space), "tech", table_icons_at(table, deck, seat, space));
    }
    return crew;
}

static json_t *played_to_json(const View *view, const Deck *deck, Seat seat)
{
    const Player *player = &view->table.players[seat];
    json_t *list = json_array();

    for (uint32_t slots = player->slots_used; slots;) {
        Slot slot = take_bit(&slots);
        const PlayedCard *played = &player->slots[slot];
        json_t *json = json_object();

        put_int(json, "slot", slot);
        put_int(json, "order", played->order);
        put(json, "card", index_to_json(view->played[seat][slot]));
        put(json, "honest",
            view->played[seat][slot] == NONE
                ? json_null()
                : json_boolean(view_is_honest(view, deck, seat, slot)));
        put(json, "face_up", json_boolean(played->face_up != NONE));
        put(json, "doubters", set_to_json(played->doubters));
        put(json, "seen_by", seats_to_json(&view->table, played->seen_by));
        json_array_append_new(list, json);
    }
    return list;
}

static json_t *score_to_json(Score score)
{
    return json_pack("{si si si si si si}", "safes", score.safes, "marks", score.marks,
                     "reputation", score.reputation, "icons", score.icons, "earned", score.earned,
                     "total", score.total);
}

static json_t *score_parts_to_json(const Deck *deck)
{
    json_t *json = json_array();

    for (int part = 0; part < score_part_count(deck); part++) {
        json_array_append_new(json, json_string(score_part_name(part)));
    }
    return json;
}

static json_t *player_to_json(const View *view, const Deck *deck, Seat seat)
{
    const Player *player = &view->table.players[seat];
    json_t *json = json_object();

    put(json, "leader", json_string(deck->leaders[player->leader].id));
    put(json, "talent", rule_to_json(deck, player->talent));
    put_int(json, "money", player->money);
    put_int(json, "reputation", player->reputation);
    put_int(json, "free_henchmen", player->free_henchmen);
    put_int(json, "jailed", player->jailed);
    put_int(json, "hand_size", player->hand_size);
    put_int(json, "deck_size", player->deck_size);
    put(json, "unused_marks", set_to_json(player->marks));
    put(json, "safes", set_to_json(player->safes));
    put_int(json, "safe_limit", table_safe_limit(&view->table, deck, seat));
    put(json, "played", played_to_json(view, deck, seat));
    put(json, "crew", crew_to_json(&view->table, deck, seat));
    put(json, "switched_on", set_to_json(player->switched_on));
    put(json, "score", score_to_json(view_score(view, deck, seat)));
    return json;
}

static json_t *safe_to_json(const View *view, const Deck *deck, SafeId id)
{
    const Safe *safe = &view->table.safes[id];
    json_t *json = json_object();

    put(json, "back", json_string(location_name(location_of(id))));
    put(json, "space", index_to_json(safe->space));
    put(json, "holder", index_to_json(safe->holder));
    put(json, "marks", indices_to_json(safe->marks, view->table.player_count));
    put(json, "seen_by", seats_to_json(&view->table, safe->seen_by));
    put(json, "piece", piece_to_json(deck, view->pieces[id]));
    put(json, "sheet", rule_to_json(deck, view->sheets[id]));
    put(json, "sprung", json_boolean(safe->sprung != NO_RULE));
    put(json, "worth", worth_to_json(view, deck, id));
    return json;
}

static json_t *decision_to_json(const View *view, const Deck *deck)
{
    const Decision *decision = &view->table.decision;

    if (!table_is_deciding(&view->table)) {
        return json_null();
    }
    return json_pack("{ss ss si sb si so si so}", "purpose", purpose_name(decision->purpose),
                     "target", target_kind_name(decision->target), "asker", decision->asker,
                     "can_decline", decision->can_decline, "safe", decision->safe, "space",
                     index_to_json(decision->space), "amount", decision->amount, "rule",
                     rule_to_json(deck, decision->rule));
}

static void put_progress(json_t *json, const View *view, const Deck *deck)
{
    const Table *table = &view->table;

    put_int(json, "day", table->day);
    put_int(json, "days", table->days);
    put_int(json, "turns_played", table->turns_played);
    put_int(json, "first", table->first);
    put_int(json, "active", table->active);
    put(json, "phase", json_string(phase_name(table->phase)));
    put(json, "slot", table->turn.slot ? json_integer(table->turn.slot) : json_null());
    put(json, "undecided", set_to_json(table_undecided(table)));
    put(json, "decision", decision_to_json(view, deck));
    put(json, "winner", index_to_json(table->winner));
}

static void put_variants(json_t *json, const Table *table, const Deck *deck)
{
    int leader = table->players[table->active].leader;
    int offered = table->phase == PHASE_TALENTS ? deck_talent_count(deck, leader) : 0;

    put(json, "variants", variants_to_json(table->variants));
    put(json, "talents_offered", rules_to_json(deck, deck->talents[leader], offered));
    put(json, "sheets", rules_to_json(deck, table->sheets, table->sheet_count));
    put(json, "headline", rule_to_json(deck, table_headline(table)));
    put(json, "next_headline", rule_to_json(deck, table_next_headline(table)));
}

json_t *view_to_json(const View *view, const Deck *deck)
{
    const Table *table = &view->table;
    json_t *json = json_object();
    json_t *players = json_array();
    json_t *safes = json_array();

    for (Seat seat = 0; seat < table->player_count; seat++) {
        json_array_append_new(players, player_to_json(view, deck, seat));
    }
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        json_array_append_new(safes, safe_to_json(view, deck, safe));
    }
    put(json, "seat", view->seat == SEAT_ROOM ? json_null() : json_integer(view->seat));
    put(json, "hand", set_to_json(view->hand));
    put_progress(json, view, deck);
    put_variants(json, table, deck);
    put(json, "players", players);
    put(json, "safes", safes);
    put(json, "town", indices_to_json(table->town, SAFE_COUNT));
    put(json, "mark_numbers", indices_to_json(deck->numbers.marks, MARK_COUNT));
    put(json, "saloon", row_to_json(deck, table->saloon, SALOON_SPACES));
    put(json, "discards", row_to_json(deck, table->discards, table->discard_count));
    put_int(json, "pile_size", table->pile_size);
    put(json, "score_parts", score_parts_to_json(deck));
    return json;
}
