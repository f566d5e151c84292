/* What each operation of the card vocabulary does. One that needs a target asks for it here, and
 * decisions.c finishes it. Targets are worked out from public facts alone. */
#include "engine/rules/play/play.h"

static bool offer(Play *play, Purpose purpose, uint32_t options)
{
    return ask(play, (Decision){.options = options, .purpose = purpose});
}

static uint32_t two_or_more(uint32_t options)
{
    return count_bits(options) >= 2 ? options : 0;
}

static void take_from_each(Play *play, uint32_t rivals, int amount)
{
    while (rivals) {
        take_money(play, take_bit(&rivals), amount);
    }
}

static uint32_t rivals_with_free_henchmen(const Table *table)
{
    uint32_t rivals = table_rivals(table, table->active);

    for (Seat seat = 0; seat < table->player_count; seat++) {
        rivals &= table->players[seat].free_henchmen == 0 ? ~bit(seat) : rivals;
    }
    return rivals;
}

static void do_tally_step(Play *play, Op op, int amount, uint8_t space)
{
    Seat seat = active_seat(play);
    SeatSet rivals = table_rivals(play->table, seat);
    bool affordable = amount <= active_player(play)->money;

    switch (op) {
    case OP_GAIN:
        gain_money(play, seat, amount);
        break;
    case OP_PAY:
        pay_money(play, affordable ? amount : 0);
        require(play, affordable);
        break;
    case OP_TAKE:
        ask(play, (Decision){rivals, PURPOSE_TAKE_MONEY, .amount = amount});
        break;
    case OP_TAKE_EACH:
        take_from_each(play, rivals, amount);
        break;
    case OP_TECH:
        gain_tech(play, amount);
        break;
    case OP_ICONS:
        add_icons(play, space, amount);
        break;
    case OP_REPUTATION:
        change_reputation(play, seat, amount);
        break;
    case OP_DISGRACE:
        change_reputation(play, seat, -amount);
        break;
    case OP_SMEAR:
        ask(play, (Decision){rivals, PURPOSE_SMEAR, .amount = amount});
        break;
    case OP_FREE:
        free_henchmen(play, amount);
        break;
    case OP_JAIL:
        offer(play, PURPOSE_JAIL, rivals_with_free_henchmen(play->table));
        break;
    default: /* OP_SURRENDER */
        require(play, jail_henchman(play, seat));
    }
}

static void do_safe_step(Play *play, Op op, uint8_t where)
{
    const Table *table = play->table;
    const Player *player = active_player(play);
    Seat seat = active_seat(play);
    uint32_t held_by_rivals = (bit(SAFE_COUNT) - 1) & ~(table->in_town | player->safes);

    switch (op) {
    case OP_SCOUT:
        offer(play, PURPOSE_SCOUT, table_safes_at(table, where) & ~safes_marked_by(table, seat));
        break;
    case OP_LOOK:
        offer(play, PURPOSE_LOOK, table_safes_at(table, where) & ~safes_seen_by(table, seat));
        break;
    case OP_SPY_SAFE:
        offer(play, PURPOSE_SPY_SAFE, held_by_rivals & ~safes_seen_by(table, seat));
        break;
    case OP_MARK_OWN:
        offer(play, PURPOSE_MARK_OWN,
              player->marks ? player->safes & ~safes_marked_by(table, seat) : 0);
        break;
    case OP_CHANGE_MARK:
        offer(play, PURPOSE_CHANGE_MARK, player->marks ? safes_marked_by(table, seat) : 0);
        break;
    case OP_SWAP_MARKS:
        offer(play, PURPOSE_SWAP_MARKS, two_or_more(safes_marked_by(table, seat)));
        break;
    case OP_WIPE_MARKS:
        offer(play, PURPOSE_WIPE_MARKS, safes_marked_by_rivals(table, seat));
        break;
    case OP_VOUCH:
        require(play, offer(play, PURPOSE_VOUCH, safes_to_test(table, play->deck, bit(seat))));
        break;
    case OP_EXPOSE:
        require(play, offer(play, PURPOSE_EXPOSE,
                            safes_to_test(table, play->deck, table_rivals(table, seat))));
        break;
    case OP_STEAL:
        offer(play, PURPOSE_STEAL, table_safes_at(table, where));
        break;
    default: /* OP_SWAP_SAFES */
        offer(play, PURPOSE_SWAP_SAFES, two_or_more(table->in_town));
    }
}

static void do_poker_step(Play *play, Op op)
{
    const Table *table = play->table;
    Seat seat = active_seat(play);

    if (op == OP_SPY_CARD) {
        offer(play, PURPOSE_SPY_CARD, cards_unseen_by(table, table_rivals(table, seat), seat));
    } else if (op == OP_SWAP_CARD) {
        offer(play, PURPOSE_SWAP_CARD, active_player(play)->hand_size > 0 ? ALL_CARDS : 0);
    } else if (op == OP_DOUBT) {
        offer(play, PURPOSE_DOUBT, cards_open_to_late_doubt(table, seat));
    } else if (op == OP_CALL_OFF) {
        offer(play, PURPOSE_CALL_OFF, earlier_doubted_cards(table, seat));
    } else {
        /* Any face-down card is offered, honest or not, so the offer tells the rivals nothing. */
        Purpose purpose = op == OP_REVEAL_HONEST ? PURPOSE_REVEAL_HONEST : PURPOSE_REVEAL_BLUFF;

        require(play, offer(play, purpose, cards_unseen_by(table, bit(seat), SEAT_ROOM)));
    }
}

static uint32_t copyable(const Deck *deck, const Scoundrel *row, uint32_t spaces)
{
    uint32_t options = 0;

    while (spaces) {
        int space = take_bit(&spaces);

        options |= job_can_be_copied(&deck->jobs[row[space].job]) ? bit(space) : 0;
    }
    return options;
}

static uint32_t neighbours_able_to_fire(const Play *play, uint8_t space)
{
    uint32_t able = 0;

    for (uint32_t spaces = table_neighbours(play->table, active_seat(play), space); spaces;) {
        int beside = take_bit(&spaces);

        if (!roster_has(&play->table->turn.resolved[1], active_player(play)->crew[beside].job)) {
            able |= bit(beside);
        }
    }
    return able;
}

/* Tasks are a stack, so the left neighbour is pushed last to go first. */
static void fire_both_neighbours(Play *play, uint8_t space)
{
    uint32_t able = neighbours_able_to_fire(play, space);

    for (int beside = CREW_SPACES - 1; beside >= 0; beside--) {
        if (has_bit(able, beside)) {
            fire_scoundrel(play, beside);
        }
    }
}

static void do_crew_step(Play *play, Op op, int amount, uint8_t space)
{
    const Table *table = play->table;
    Seat seat = active_seat(play);
    uint32_t others = table_crew(table, seat) & ~(space != NONE ? bit(space) : 0);

    switch (op) {
    case OP_HIRE:
        offer_hire(play, saloon_occupied(table), amount);
        break;
    case OP_REHIRE:
        offer_hire(play, bit(TOP_DISCARD), amount);
        break;
    case OP_RUN_OUT:
        offer(play, PURPOSE_RUN_OUT, saloon_occupied(table));
        break;
    case OP_DISMISS:
        require(play, offer(play, PURPOSE_DISMISS, others));
        break;
    case OP_ARRANGE:
        offer_arrangement(play, MAX_SWAPS);
        break;
    case OP_FIRE_NEIGHBOUR:
        offer(play, PURPOSE_FIRE, neighbours_able_to_fire(play, space));
        break;
    case OP_FIRE_BOTH:
        fire_both_neighbours(play, space);
        break;
    case OP_COPY_NEIGHBOUR:
        offer(
            play, PURPOSE_COPY_NEIGHBOUR,
            copyable(play->deck, active_player(play)->crew, table_neighbours(table, seat, space)));
        break;
    case OP_COPY_SALOON:
        offer(play, PURPOSE_COPY_SALOON,
              copyable(play->deck, table->saloon, saloon_occupied(table)));
        break;
    default: /* OP_LEADER */
        use_leader(play);
    }
}

static void switch_on(Play *play, uint8_t space)
{
    if (space != NONE && !has_bit(active_player(play)->switched_on, space)) {
        emit(play, (Event){EVENT_SWITCHED_ON, .seat = active_seat(play), .space = space});
    }
}

/* `space` is where the scoundrel doing it stands: NONE for the leader, or if it has left. */
void do_step(Play *play, const Step *step, uint8_t space)
{
    Seat seat = active_seat(play);

    if (!table_condition_holds(play->table, play->deck, seat, space, step->condition)) {
        return;
    }
    int amount = step->amount * table_multiplier(play->table, play->deck, seat, space, step->per);

    if (step->op < OP_FIRST_SAFE) {
        do_tally_step(play, step->op, amount, space);
    } else if (step->op < OP_FIRST_POKER) {
        do_safe_step(play, step->op, step->where);
    } else if (step->op < OP_FIRST_CREW) {
        do_poker_step(play, step->op);
    } else if (step->op < OP_FIRST_LASTING) {
        do_crew_step(play, step->op, amount, space);
    } else {
        switch_on(play, space);
    }
}
