/* The rule-based bot: it rates every legal move by rules of thumb, and makes the best. */
#include "engine/bots/normal.h"

#include <math.h>

#include "engine/bots/appraise.h"

typedef struct {
    const Deck *deck;
    const View *view;
    const Table *table;
    const Player *me;
    const BotMemory *memory;
} Mind;

static float slot_worth(const Mind *mind, Slot slot)
{
    const Effect *leader = leader_effect(slot);
    bool steals = leader->count > 0 && leader->steps[0].op == OP_STEAL;
    float worth = steals ? steal_worth(mind->view, mind->deck, NONE)
                         : effect_worth(mind->view, mind->deck, leader, NONE);

    for (int space = 0; space < CREW_SPACES; space++) {
        if (table_would_fire(mind->table, mind->deck, mind->view->seat, space, slot)) {
            worth += fmaxf(0, use_worth(mind->view, mind->deck, mind->me->crew[space], space));
        }
    }
    /* The steal can wait for some scouting, as long as it is not left out. */
    return steals && mind->me->hand_size > 2 ? fminf(worth, 0.8F) : worth;
}

static float rate_plan(const Mind *mind, Move move)
{
    float risk = 0;

    for (uint32_t rivals = table_rivals(mind->table, move.seat); rivals;) {
        risk += mind->table->players[take_bit(&rivals)].free_henchmen > 0 ? 0.5F : 0;
    }
    if (move.card == move.slot) {
        return slot_worth(mind, move.slot) + 0.2F;
    }
    bool wastes_card = has_bit(ALL_SLOTS & ~mind->me->slots_used, move.card);
    float waste = wastes_card ? 0.2F + 0.1F * slot_worth(mind, move.card) : 0;

    return slot_worth(mind, move.slot) - fminf(risk, 0.9F) - waste;
}

static float chance_of_bluff(const Mind *mind)
{
    Seat rival = mind->table->active;
    Slot slot = mind->table->turn.slot;
    Card seen = mind->view->played[rival][slot];
    CardSet yesterday = mind->memory->shown_yesterday[rival];
    float bluffs = mind->memory->bluffs[rival];
    float habit = (bluffs + 2) / (bluffs + (float)mind->memory->honest[rival] + 5);

    if (seen != NONE) {
        return seen != slot;
    }
    if (has_bit(mind->memory->shown_today[rival], slot)) {
        return 1;
    }
    float lacks_card =
        has_bit(yesterday, slot) ? 0.75F : 0.43F - 0.05F * (float)count_bits(yesterday);

    /* Everybody wants the steal, whatever they hold; other slots are bluffed when cards run short.
     */
    return slot == 5 ? lacks_card
                     : lacks_card * (habit + 0.2F * (float)(TURNS_PER_DAY - 1 -
                                                            mind->table->players[rival].hand_size));
}

static float rate_doubt(const Mind *mind)
{
    const Table *table = mind->table;
    float chance = chance_of_bluff(mind);
    int turns_to_come = table->player_count * TURNS_PER_DAY - table->turns_played - 1;
    bool spare =
        table->day == table->days && turns_to_come - mind->me->hand_size < mind->me->free_henchmen;

    return spare ? 1 : chance - (mind->me->free_henchmen > 1 ? 0.38F : 0.45F);
}

static float crew_member_worth(const Mind *mind, uint8_t space)
{
    return scoundrel_worth(mind->view, mind->deck, mind->me->crew[space], space);
}

static float rate_hire(const Mind *mind, uint8_t space, int discount)
{
    Scoundrel scoundrel = table_on_offer(mind->table, space);
    int cost = table_hire_cost(mind->table, mind->deck, mind->view->seat, scoundrel);
    float displaced = INFINITY;

    for (int crew = 0; crew < CREW_SPACES; crew++) {
        displaced = fminf(
            displaced, scoundrel_exists(mind->me->crew[crew]) ? crew_member_worth(mind, crew) : 0);
    }
    return scoundrel_worth(mind->view, mind->deck, scoundrel, NONE) - displaced -
           (float)at_least(0, cost - discount) * dollar_worth(mind->view);
}

static float rate_sheriff(const Mind *mind, Move move)
{
    float dollar = dollar_worth(mind->view);

    if (move.kind == MOVE_SELL) {
        return (float)table_sale_price(mind->table, mind->deck, move.seat) * dollar;
    }
    if (move.kind == MOVE_BAIL) {
        return (float)move.count * (henchman_worth(mind->view) - BAIL_PRICE * dollar);
    }
    return steal_worth(mind->view, mind->deck, NONE) -
           (float)table_bribe_cost(mind->table, mind->deck, move.seat) * dollar;
}

static float rate_visit(const Mind *mind)
{
    Table inside = *mind->table;
    MoveList offers;
    float best = 0;

    inside.phase = PHASE_SHERIFF;
    table_list_moves(&inside, mind->deck, 0, inside.active, &offers);
    for (int i = 0; i < offers.count; i++) {
        best = fmaxf(best, rate_sheriff(mind, offers.moves[i]));
    }
    return best;
}

/* True on a safe worth having, since that scores; high on a poor one, to mislead. */
static float rate_mark(const Mind *mind, SafeId safe, Mark mark)
{
    int value = view_safe_value(mind->view, mind->deck, safe);
    int number = mind->deck->numbers.marks[mark];
    bool wanted = value >= 5 || has_bit(mind->me->safes, safe);

    if (wanted) {
        return number == value ? 2 : -0.1F * (float)number;
    }
    return number == 4 || number == 5 ? 0.5F : -0.1F * (float)number;
}

static float rate_safe(const Mind *mind, Purpose purpose, SafeId safe)
{
    float worth = safe_worth(mind->view, mind->deck, safe);
    bool unknown = mind->view->pieces[safe] == NONE;

    switch (purpose) {
    case PURPOSE_SCOUT:
    case PURPOSE_LOOK:
        return worth + (unknown ? 1 + (float)location_of(safe) / 2 : 0);
    case PURPOSE_PUT_BACK:
        return -worth;
    case PURPOSE_CHANGE_MARK:
        return has_bit(mind->me->safes, safe) &&
                       worth == (float)view_safe_value(mind->view, mind->deck, safe)
                   ? 1.0F
                   : -1.0F;
    case PURPOSE_SWAP_MARKS:
    case PURPOSE_SWAP_SAFES:
        return -1;
    default:
        return worth;
    }
}

static float rate_played_card(const Mind *mind, Purpose purpose, uint8_t target)
{
    Seat owner = target_seat(target);
    Slot slot = target_slot(target);
    bool honest = mind->view->played[owner][slot] == slot;

    if (purpose == PURPOSE_SPY_CARD) {
        return 1;
    }
    return honest == (purpose == PURPOSE_REVEAL_HONEST) ? 1.0F : -1.0F;
}

static float rate_scoundrel(const Mind *mind, const Decision *decision, uint8_t space)
{
    Scoundrel scoundrel = decision->target == TARGET_CREW ? mind->me->crew[space]
                                                          : table_on_offer(mind->table, space);

    switch (decision->purpose) {
    case PURPOSE_HIRE:
        return rate_hire(mind, space, decision->amount);
    case PURPOSE_MAKE_ROOM:
    case PURPOSE_DISMISS:
        return 2 - crew_member_worth(mind, space);
    case PURPOSE_RUN_OUT:
        return -rate_hire(mind, space, 0);
    default:
        return effect_worth(mind->view, mind->deck, &mind->deck->jobs[scoundrel.job].effect,
                            decision->asker);
    }
}

static float rate_pick(const Mind *mind, uint8_t target)
{
    const Decision *decision = &mind->table->decision;

    switch (decision->target) {
    case TARGET_SAFE:
        return rate_safe(mind, decision->purpose, target);
    case TARGET_MARK:
        return rate_mark(mind, decision->safe, target);
    case TARGET_RIVAL:
        return decision->purpose == PURPOSE_TAKE_MONEY
                   ? mind->table->players[target].money
                   : view_score(mind->view, mind->deck, target).total;
    case TARGET_PLAYED_CARD:
        return rate_played_card(mind, decision->purpose, target);
    case TARGET_HAND_CARD:
        return has_bit(ALL_SLOTS & ~mind->me->slots_used, target) ? -1.0F : 1.0F;
    case TARGET_YES_NO:
        return use_worth(mind->view, mind->deck, mind->me->crew[decision->asker], decision->asker);
    default:
        return rate_scoundrel(mind, decision, target);
    }
}

static float arrangement_worth(const View *view, const Deck *deck)
{
    float worth = 0;

    for (uint32_t spaces = table_crew(&view->table, view->seat); spaces;) {
        int space = take_bit(&spaces);
        Scoundrel scoundrel = view->table.players[view->seat].crew[space];
        const Job *job = &deck->jobs[scoundrel.job];

        worth += scoundrel_worth(view, deck, scoundrel, space);
        if (job_has_op(job, OP_FIRE_NEIGHBOUR) || job_has_op(job, OP_FIRE_BOTH) ||
            job_has_op(job, OP_COPY_NEIGHBOUR)) {
            worth += (float)count_bits(table_neighbours(&view->table, view->seat, space));
        }
    }
    return worth;
}

static float rate_swap(const Mind *mind, Move move)
{
    View after = *mind->view;

    view_apply_event(&after, &(Event){EVENT_CREW_SWAPPED, .seat = move.seat, .space = move.space,
                                      .other_space = move.other_space});
    return arrangement_worth(&after, mind->deck) - arrangement_worth(mind->view, mind->deck) - 0.2F;
}

/* Declining, letting go and being done all rate 0. */
static float rate(const Mind *mind, Move move)
{
    switch (move.kind) {
    case MOVE_PLAN:
        return rate_plan(mind, move);
    case MOVE_DOUBT:
        return rate_doubt(mind);
    case MOVE_USE_LEADER:
        return 0.5F;
    case MOVE_USE_CREW:
        return use_worth(mind->view, mind->deck, mind->me->crew[move.space], move.space);
    case MOVE_HIRE:
        return rate_hire(mind, move.space, 0);
    case MOVE_VISIT_SHERIFF:
        return rate_visit(mind);
    case MOVE_SELL:
    case MOVE_BAIL:
    case MOVE_BRIBE:
        return rate_sheriff(mind, move);
    case MOVE_PICK:
        return rate_pick(mind, move.target);
    case MOVE_SWAP_CREW:
        return rate_swap(mind, move);
    case MOVE_CHOOSE_FIRST:
        return move.target == move.seat;
    default:
        return 0;
    }
}

Move normal_choose(const Deck *deck, const View *view, const BotMemory *memory,
                   const MoveList *legal, Rng *rng)
{
    const Mind mind = {deck, view, &view->table, &view->table.players[view->seat], memory};
    Move best = legal->moves[0];
    float best_rating = -INFINITY;

    for (int i = 0; i < legal->count; i++) {
        /* A little noise settles ties, and keeps the bot from being read like a book. */
        float rating = rate(&mind, legal->moves[i]) + (float)rng_below(rng, 100) / 1000;

        if (rating > best_rating) {
            best = legal->moves[i];
            best_rating = rating;
        }
    }
    return best;
}
