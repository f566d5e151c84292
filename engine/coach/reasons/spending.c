/* Why to hire one scoundrel, or to go to the Sheriff, and what to do there. */
#include "engine/coach/reasons/reasons.h"

/* What a hire would bring. It is all 0 for a move that hires nobody. */
typedef struct {
    bool hires;
    Scoundrel scoundrel;
    int cost, icons;
    Slot slot; /* the one that it would add most to, of those still to be played */
    Payout adds;
    int slots, worth; /* how many it would add to, and how much in all */
} Prospect;

static Payout difference(Payout with, Payout without)
{
    return (Payout){.money = (int16_t)(with.money - without.money),
                    .tech = (int16_t)(with.tech - without.tech),
                    .reputation = (int16_t)(with.reputation - without.reputation),
                    .henchmen = (int16_t)(with.henchmen - without.henchmen),
                    .peeks = at_least(0, with.peeks - without.peeks),
                    .scouts = at_least(0, with.scouts - without.scouts),
                    .steals = at_least(0, with.steals - without.steals),
                    .swaps = at_least(0, with.swaps - without.swaps),
                    .blows = at_least(0, with.blows - without.blows),
                    .more = with.more && !without.more};
}

static int turns_to_come(const Comparison *moves)
{
    return moves->player->hand_size + (moves->table->days - moves->table->day) * TURNS_PER_DAY;
}

/* Prices every slot with and without the newcomer, who in a full crew displaces the last. */
static Prospect prospect_of(const Comparison *moves, Move move)
{
    if (move.kind != MOVE_HIRE && move.kind != MOVE_PICK) {
        return (Prospect){0};
    }
    const Deck *deck = moves->deck;
    int space = lowest_bit(~table_crew(moves->table, moves->seat) | bit(CREW_SPACES - 1));
    Prospect prospect = {true, table_on_offer(moves->table, move.space)};
    View without = *moves->view;
    Player *player = &without.table.players[moves->seat];

    player->slots_used = is_last_day(moves->table) ? player->slots_used : 0;
    player->crew[space] = NO_SCOUNDREL;
    player->icons[space] = 0;
    player->switched_on &= ~bit(space);
    View with = without;

    with.table.players[moves->seat].crew[space] = prospect.scoundrel;
    prospect.icons = table_icons_at(&with.table, deck, moves->seat, space);
    prospect.cost = table_hire_cost(moves->table, deck, moves->seat, prospect.scoundrel,
                                    move.kind == MOVE_PICK ? moves->table->decision.amount : 0);
    for (int slot = FIRST_SLOT, most = 0; slot <= LAST_SLOT; slot++) {
        Payout adds = difference(slot_payout(&with, deck, moves->seat, slot),
                                 slot_payout(&without, deck, moves->seat, slot));
        int worth = payout_worth(&adds, deck) + adds.more;

        prospect.slots += worth > 0;
        prospect.worth += at_least(0, worth);
        if (worth > most) {
            prospect.slot = slot;
            prospect.adds = adds;
            most = worth;
        }
    }
    return prospect;
}

static bool has_room_for_safe(const Comparison *moves)
{
    return count_bits(moves->player->safes) <
           table_safe_limit(moves->table, moves->deck, moves->seat);
}

static Rationale reason_to_bail(const Comparison *moves)
{
    int claims = cards_to_come(moves->table, table_rivals(moves->table, moves->seat));

    return moves->player->jailed > 0 && (claims > 0 || !is_last_day(moves->table))
               ? BECAUSE("need_bail", NUMBER(moves->player->jailed))
               : NO_RATIONALE;
}

static Rationale reason_not_to_hire(const Comparison *moves, const Prospect *hire)
{
    const Table *table = moves->table;
    int money = moves->player->money, bribe = table_bribe_cost(table, moves->deck, moves->seat);
    bool bribes = table_takes_bribes(table, moves->deck, moves->seat) && table->in_town;
    bool hires_outright = moves->worse.kind == MOVE_HIRE;

    if (hires_outright && bribes && money >= bribe && has_room_for_safe(moves)) {
        return BECAUSE("bribe_room", NUMBER(money), NUMBER(bribe));
    }
    if (hire->icons == 0 && turns_to_come(moves) == 0) {
        return BECAUSE("late_hire", SCOUNDREL(hire->scoundrel));
    }
    if (!hires_outright) {
        return NO_RATIONALE;
    }
    if (bribes && money >= bribe) {
        return BECAUSE("bribe_swap", NUMBER(bribe));
    }
    if (moves->player->free_henchmen == 0 && reason_to_bail(moves).name) {
        return reason_to_bail(moves);
    }
    return BECAUSE("keep_money", SCOUNDREL(hire->scoundrel), NUMBER(hire->cost), NUMBER(money),
                   NUMBER(table_sale_price(table, moves->deck, moves->seat)));
}

/* For a hire that pays no more today, has no more tech and costs no less. */
static Rationale reason_in_trait(const Comparison *moves, Scoundrel better, Scoundrel worse)
{
    const Trait *chosen = &moves->deck->traits[better.trait];
    const Trait *other = &moves->deck->traits[worse.trait];

    if (chosen->condition == IF_ALWAYS && other->condition != IF_ALWAYS) {
        return BECAUSE("surer_hire", SCOUNDREL(better), SCOUNDREL(worse));
    }
    return count_bits(chosen->slots) > count_bits(other->slots)
               ? BECAUSE("busier_hire", SCOUNDREL(better), NUMBER(count_bits(chosen->slots)),
                         NUMBER(count_bits(other->slots)))
               : NO_RATIONALE;
}

Rationale reason_for_hire(const Comparison *moves)
{
    Prospect better = prospect_of(moves, moves->better), worse = prospect_of(moves, moves->worse);
    Fact who = SCOUNDREL(better.scoundrel);

    if (!better.hires) {
        return reason_not_to_hire(moves, &worse);
    }
    if (better.icons > worse.icons && is_last_day(moves->table)) {
        return BECAUSE("late_tech", who, NUMBER(better.icons), NUMBER(better.cost));
    }
    if (better.worth > worse.worth) {
        Fact turns = NUMBER(turns_to_come(moves)), adds = PAYOUT(better.adds);

        return better.slots > 1 ? BECAUSE("hire_is_busy", turns, who, NUMBER(better.slots), adds)
                                : BECAUSE("hire_pays", turns, who, CARD(better.slot), adds);
    }
    if (better.icons > worse.icons) {
        return BECAUSE("hire_tech", who, NUMBER(better.icons), NUMBER(better.cost));
    }
    if (!worse.hires) {
        return NO_RATIONALE;
    }
    return better.cost < worse.cost
               ? BECAUSE("cheaper_hire", who, NUMBER(better.cost), NUMBER(worse.cost))
               : reason_in_trait(moves, better.scoundrel, worse.scoundrel);
}

Rationale reason_at_sheriff(const Comparison *moves)
{
    int bribe = table_bribe_cost(moves->table, moves->deck, moves->seat);
    Fact sale = NUMBER(table_sale_price(moves->table, moves->deck, moves->seat));

    if (moves->better.kind == MOVE_BRIBE) {
        return has_room_for_safe(moves)
                   ? BECAUSE("bribe_room", NUMBER(moves->player->money), NUMBER(bribe))
                   : BECAUSE("bribe_swap", NUMBER(bribe));
    }
    if (moves->worse.kind == MOVE_BRIBE) {
        if (!has_room_for_safe(moves)) {
            return BECAUSE("hands_full", NUMBER(bribe));
        }
        return turns_to_come(moves) ? BECAUSE("early_bribe", NUMBER(bribe)) : NO_RATIONALE;
    }
    if (moves->better.kind == MOVE_SELL) {
        return BECAUSE(
            "sell_not_bail", sale,
            NUMBER(table_bail_cost(moves->table, moves->deck, moves->seat, moves->worse.count)));
    }
    bool frees_more = moves->worse.kind == MOVE_SELL || moves->better.count > moves->worse.count;

    return frees_more ? reason_to_bail(moves) : NO_RATIONALE;
}
