#include "engine/trail/goal.h"

#include "engine/cards/card_reader.h"

const char *measure_keyword(int measure)
{
    static const char *const keywords[MEASURE_COUNT] = {
        [MEASURE_PLAYS] = "plays",
        [MEASURE_BLUFFS] = "bluffs",
        [MEASURE_GETAWAYS] = "getaways",
        [MEASURE_CAUGHT] = "caught",
        [MEASURE_DOUBTS] = "doubts",
        [MEASURE_CATCHES] = "catches",
        [MEASURE_MISSES] = "misses",
        [MEASURE_TRAPS] = "traps",
        [MEASURE_HIRES] = "hires",
        [MEASURE_SALES] = "sales",
        [MEASURE_BAILS] = "bails",
        [MEASURE_BRIBES] = "bribes",
        [MEASURE_LOOKS] = "looks",
        [MEASURE_STEALS] = "steals",
        [MEASURE_PUT_BACKS] = "put_backs",
        [MEASURE_CHAIN] = "chain",
        [MEASURE_PLACE] = "place",
        [MEASURE_LEAD] = "lead",
        [MEASURE_TECH] = "tech",
        [MEASURE_MONEY] = "money",
        [MEASURE_REPUTATION] = "reputation",
        [MEASURE_JAILED] = "jailed",
        [MEASURE_CREW] = "crew",
        [MEASURE_ICONS] = "icons",
        [MEASURE_SAFES] = "safes",
        [MEASURE_LOCATIONS] = "locations",
        [MEASURE_SAFE_TECH] = "safe_tech",
        [MEASURE_TRUE_MARKS] = "true_marks",
        [MEASURE_DUPES] = "dupes",
    };

    return keywords[measure];
}

static const char *keys_of(Measure measure)
{
    switch (measure) {
    case MEASURE_PLAYS:
    case MEASURE_BLUFFS:
        return "count, at_least, at_most, slot";
    case MEASURE_STEALS:
    case MEASURE_SAFES:
        return "count, at_least, at_most, at";
    case MEASURE_PLACE:
        return "count, at_most, seat";
    case MEASURE_LEAD:
        return "count, at_least";
    default:
        return "count, at_least, at_most";
    }
}

static void read_bound(Reader *reader, const json_t *json, int player_count, Aim *aim)
{
    const json_t *least = json_object_get(json, "at_least");
    const json_t *most = json_object_get(json, "at_most");
    const char *key = most ? "at_most" : "at_least";
    bool is_place = aim->measure == MEASURE_PLACE;
    int lowest = aim->measure == MEASURE_REPUTATION ? -MAX_AMOUNT : is_place || least ? 1 : 0;

    if (!least == !most) {
        reader_fail(reader, "a count needs either \"at_least\" or \"at_most\"");
    }
    aim->at_most = most != NULL;
    aim->amount = read_int(reader, json_object_get(json, key), key, lowest,
                           is_place ? player_count - 1 : MAX_TALLY, REQUIRED);
}

static Aim read_aim(Reader *reader, const json_t *json, int player_count)
{
    const json_t *slot = json_object_get(json, "slot");
    const json_t *where = json_object_get(json, "at");
    Aim aim = {.measure = read_keyword(reader, json_object_get(json, "count"), "count",
                                       measure_keyword, MEASURE_COUNT, REQUIRED)};

    read_object(reader, json, keys_of(aim.measure));
    read_bound(reader, json, player_count, &aim);
    aim.slot = slot ? read_slot(reader, slot, "slot") : 0;
    aim.where = where ? (int)read_location(reader, where, "at") : NONE;
    aim.seat =
        read_int(reader, json_object_get(json, "seat"), "seat", 0, player_count - 1, PLAYER_SEAT);
    return aim;
}

Goal read_goal(Reader *reader, const json_t *json, const char *name, int player_count)
{
    Goal goal = {1, {{MEASURE_PLACE, .at_most = true, .amount = 1, .where = NONE}}};

    if (json) {
        goal.count = (int)read_array(reader, json, name, 1, MAX_AIMS);
        for (int i = 0; i < goal.count; i++) {
            goal.aims[i] = read_aim(reader, json_array_get(json, i), player_count);
        }
    }
    return goal;
}
