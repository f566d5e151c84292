/* Which moves are legal. Each rule is one check_ function, which listing and refusing share. */
#include "engine/rules/move.h"

#include "engine/rules/in_force.h"

static const Player *active_player(const Table *table)
{
    return &table->players[table->active];
}

static Refusal check_price(const Table *table, int price)
{
    return price <= active_player(table)->money ? REFUSAL_NONE : REFUSAL_CANNOT_AFFORD;
}

static uint32_t empty_slots(const Table *table)
{
    return ALL_SLOTS & ~active_player(table)->slots_used;
}

static Refusal check_plan(const Table *table, CardSet hand, Card card, Slot slot)
{
    if (!has_bit(hand, card)) {
        return REFUSAL_CARD_NOT_IN_HAND;
    }
    return has_bit(empty_slots(table), slot) ? REFUSAL_NONE : REFUSAL_SLOT_TAKEN;
}

/* Letting it go is open to just those who could doubt. */
static Refusal check_doubt(const Table *table, Seat seat)
{
    const PlayedCard *played = &active_player(table)->slots[table->turn.slot];

    if (has_bit(table_undecided(table), seat)) {
        return REFUSAL_NONE;
    }
    if (table->turn.slot == 0) {
        return REFUSAL_NOTHING_TO_DOUBT;
    }
    if (seat == table->active) {
        return REFUSAL_OWN_CARD;
    }
    if (has_bit(played->doubters, seat)) {
        return REFUSAL_ALREADY_DOUBTED;
    }
    if (has_bit(table->turn.let_go, seat)) {
        return REFUSAL_ALREADY_LET_GO;
    }
    return played->face_up != NONE ? REFUSAL_CARD_FACE_UP : REFUSAL_NO_FREE_HENCHMAN;
}

static Refusal check_leader(const Table *table, const Deck *deck)
{
    if (deck->abilities[table->turn.slot].count == 0) {
        return REFUSAL_WRONG_SLOT;
    }
    return table->turn.leader_used ? REFUSAL_ALREADY_USED : REFUSAL_NONE;
}

Refusal table_check_twist(const Table *table, const Deck *deck, Seat seat, unsigned space)
{
    const Player *player = &table->players[seat];
    const Trait *trait = &deck->traits[player->crew[space].trait];
    const Step *first = &deck->jobs[player->crew[space].job].effect.steps[0];
    int fee = first->op == OP_PAY && first->condition == IF_ALWAYS ? first->amount : 0;

    if (trait->condition != IF_ALWAYS &&
        !table_condition_holds(table, deck, seat, space, trait->condition)) {
        return REFUSAL_CONDITION_NOT_MET;
    }
    if (player->money < trait->price + at_least(0, fee - trait->bonus)) {
        return REFUSAL_CANNOT_AFFORD;
    }
    return REFUSAL_NONE;
}

uint32_t table_would_fire(const Table *table, const Deck *deck, Seat seat, Slot slot)
{
    uint32_t firing = 0;

    for (uint32_t crew = table_crew(table, seat); crew;) {
        int space = take_bit(&crew);

        if (has_bit(deck->traits[table->players[seat].crew[space].trait].slots, slot) &&
            table_check_twist(table, deck, seat, space) == REFUSAL_NONE) {
            firing |= bit(space);
        }
    }
    return firing;
}

/* The crew spaces whose traits name this turn's slot. */
static uint32_t crew_on_slot(const Table *table, const Deck *deck)
{
    uint32_t spaces = 0;

    for (int space = 0; space < CREW_SPACES; space++) {
        uint8_t trait = active_player(table)->crew[space].trait;
        bool named = has_bit(deck->traits[trait % MAX_CARDS].slots, table->turn.slot);

        spaces |= (uint32_t)(named & (trait != NONE)) << space;
    }
    return spaces;
}

static Refusal check_ready(const Table *table, const Deck *deck, unsigned space)
{
    uint8_t job = active_player(table)->crew[space].job;

    if (roster_has(&table->turn.used, job) || roster_has(&table->turn.resolved[1], job)) {
        return REFUSAL_ALREADY_USED;
    }
    return table_check_twist(table, deck, table->active, space);
}

static Refusal check_crew(const Table *table, const Deck *deck, unsigned space)
{
    if (!scoundrel_exists(active_player(table)->crew[space])) {
        return REFUSAL_EMPTY_SPACE;
    }
    return has_bit(crew_on_slot(table, deck), space) ? check_ready(table, deck, space)
                                                     : REFUSAL_WRONG_SLOT;
}

uint32_t table_usable_abilities(const Table *table, const Deck *deck)
{
    uint32_t usable = check_leader(table, deck) == REFUSAL_NONE ? bit(SOURCE_LEADER) : 0;

    for (uint32_t spaces = crew_on_slot(table, deck); spaces;) {
        int space = take_bit(&spaces);

        usable |= check_ready(table, deck, space) == REFUSAL_NONE ? bit(space) : 0;
    }
    return usable;
}

static Refusal check_hire(const Table *table, const Deck *deck, unsigned space)
{
    if (!scoundrel_exists(table->saloon[space])) {
        return REFUSAL_EMPTY_SPACE;
    }
    return check_price(table, table_hire_cost(table, deck, table->active, table->saloon[space], 0));
}

static Refusal check_bail(const Table *table, const Deck *deck, int count)
{
    if (active_player(table)->jailed < count) {
        return REFUSAL_TOO_FEW_JAILED;
    }
    return check_price(table, table_bail_cost(table, deck, table->active, count));
}

static Refusal check_bribe(const Table *table, const Deck *deck)
{
    if (!table_takes_bribes(table, deck, table->active)) {
        return REFUSAL_NOT_LAST_DAY;
    }
    if (table_open_safes(table, deck, table->active) == 0) {
        return REFUSAL_TOWN_EMPTY;
    }
    return check_price(table, table_bribe_cost(table, deck, table->active));
}

static uint32_t pickable(const Decision *decision, CardSet hand)
{
    return decision->target == TARGET_HAND_CARD ? decision->options & hand : decision->options;
}

/* The reason most worth telling, for a target that is not among the options. */
static Refusal explain_bad_pick(const Table *table, const Deck *deck, uint8_t target)
{
    Purpose purpose = table->decision.purpose;

    if (table->decision.target == TARGET_HAND_CARD) {
        return REFUSAL_CARD_NOT_IN_HAND;
    }
    if (purpose_enters_town(purpose) &&
        has_bit(table->in_town & ~table_open_safes(table, deck, table->active), target)) {
        return REFUSAL_SHUT;
    }
    if ((purpose == PURPOSE_SCOUT || purpose == PURPOSE_MARK_OWN) && target < SAFE_COUNT &&
        table->safes[target].marks[table->active] != NONE) {
        return REFUSAL_ALREADY_MARKED;
    }
    if (purpose == PURPOSE_HIRE && target < SALOON_SPACES && table->decision.space != TOP_DISCARD &&
        scoundrel_exists(table->saloon[target])) {
        return REFUSAL_CANNOT_AFFORD;
    }
    return REFUSAL_BAD_TARGET;
}

static Refusal check_swap(uint32_t crew, unsigned space, unsigned other_space)
{
    return crew & (bit(space) | bit(other_space)) ? REFUSAL_NONE : REFUSAL_EMPTY_SPACE;
}

static Refusal check_answer(const Table *table, const Deck *deck, CardSet hand, Move move)
{
    const Decision *decision = &table->decision;
    bool arranging = decision->target == TARGET_ARRANGEMENT;

    if (move.kind == MOVE_PICK && !arranging) {
        return has_bit(pickable(decision, hand), move.target)
                   ? REFUSAL_NONE
                   : explain_bad_pick(table, deck, move.target);
    }
    if (move.kind == MOVE_DECLINE && !arranging) {
        return decision->can_decline ? REFUSAL_NONE : REFUSAL_MUST_CHOOSE;
    }
    if (move.kind == MOVE_SWAP_CREW && arranging) {
        return check_swap(table_crew(table, move.seat), move.space, move.other_space);
    }
    return move.kind == MOVE_DONE_ARRANGING && arranging ? REFUSAL_NONE : REFUSAL_DECISION_PENDING;
}

static Refusal check_step(const Table *table, const Deck *deck, CardSet hand, Move move)
{
    static const uint32_t kinds_in_phase[PHASE_COUNT] = {
        [PHASE_PLAN] = 1 << MOVE_PLAN,
        [PHASE_ABILITIES] = 1 << MOVE_USE_LEADER | 1 << MOVE_USE_CREW | 1 << MOVE_END_ABILITIES,
        [PHASE_HIRE] = 1 << MOVE_HIRE | 1 << MOVE_VISIT_SHERIFF,
        [PHASE_SHERIFF] = 1 << MOVE_SELL | 1 << MOVE_BAIL | 1 << MOVE_BRIBE,
        [PHASE_CHOOSE_FIRST] = 1 << MOVE_CHOOSE_FIRST,
    };

    if (!has_bit(kinds_in_phase[table->phase], move.kind)) {
        return REFUSAL_WRONG_STEP;
    }
    switch (move.kind) {
    case MOVE_PLAN:
        return check_plan(table, hand, move.card, move.slot);
    case MOVE_USE_LEADER:
        return check_leader(table, deck);
    case MOVE_USE_CREW:
        return check_crew(table, deck, move.space);
    case MOVE_HIRE:
        return check_hire(table, deck, move.space);
    case MOVE_BAIL:
        return check_bail(table, deck, move.count);
    case MOVE_BRIBE:
        return check_bribe(table, deck);
    default:
        return REFUSAL_NONE;
    }
}

static bool is_well_formed(const Table *table, Move move)
{
    if (move.tell && move.kind != MOVE_PLAN) {
        return false;
    }
    switch (move.kind) {
    case MOVE_PLAN:
        return move.card < CARD_COUNT && has_bit(ALL_SLOTS, move.slot);
    case MOVE_SWAP_CREW:
        return move.space < CREW_SPACES && move.other_space < CREW_SPACES &&
               move.space != move.other_space;
    case MOVE_USE_CREW:
        return move.space < CREW_SPACES && move.slot == 0;
    case MOVE_HIRE:
        return move.space < SALOON_SPACES && move.slot == 0;
    case MOVE_BAIL:
        return move.count >= 1 && move.count <= MAX_BAIL && move.slot == 0;
    case MOVE_CHOOSE_FIRST:
        return move.target < table->player_count && move.slot == 0;
    case MOVE_PICK:
        return move.slot == 0;
    default:
        return move.kind < MOVE_KIND_COUNT && move.target == 0 && move.slot == 0;
    }
}

Refusal table_check_move(const Table *table, const Deck *deck, CardSet hand, Move move)
{
    if (move.seat >= table->player_count || !is_well_formed(table, move)) {
        return REFUSAL_MALFORMED;
    }
    if (table->phase == PHASE_GAME_OVER) {
        return REFUSAL_GAME_OVER;
    }
    if (move.kind == MOVE_DOUBT || move.kind == MOVE_LET_GO) {
        return check_doubt(table, move.seat);
    }
    if (move.seat != table->active) {
        return REFUSAL_NOT_YOUR_TURN;
    }
    return table_is_deciding(table) ? check_answer(table, deck, hand, move)
                                    : check_step(table, deck, hand, move);
}

/* The move is written either way, to spare a branch that cannot be predicted; and field by field,
 * because a copy of five bytes that were just stored singly stalls the processor. */
static void offer(MoveList *list, Refusal refusal, Move move)
{
    Move *next = &list->moves[list->count];

    list->count += refusal == REFUSAL_NONE;
    next->kind = move.kind;
    next->seat = move.seat;
    next->target = move.target;
    next->slot = move.slot;
    next->tell = false;
}

static void offer_plain(MoveList *list, MoveKind kind, Seat seat)
{
    offer(list, REFUSAL_NONE, (Move){.kind = kind, .seat = seat});
}

static void offer_targets(MoveList *list, MoveKind kind, Seat seat, uint32_t targets)
{
    while (targets) {
        offer(list, REFUSAL_NONE, (Move){.kind = kind, .seat = seat, .target = take_bit(&targets)});
    }
}

static void list_swaps(const Table *table, Seat seat, MoveList *list)
{
    uint32_t crew = table_crew(table, seat);

    for (int space = 0; space < CREW_SPACES; space++) {
        for (int other = space + 1; other < CREW_SPACES; other++) {
            offer(list, check_swap(crew, space, other),
                  (Move){MOVE_SWAP_CREW, seat, .space = space, .other_space = other});
        }
    }
    offer_plain(list, MOVE_DONE_ARRANGING, seat);
}

static void list_answers(const Table *table, CardSet hand, Seat seat, MoveList *list)
{
    if (table->decision.target == TARGET_ARRANGEMENT) {
        list_swaps(table, seat, list);
        return;
    }
    offer_targets(list, MOVE_PICK, seat, pickable(&table->decision, hand));
    if (table->decision.can_decline) {
        offer_plain(list, MOVE_DECLINE, seat);
    }
}

static void list_plans(const Table *table, CardSet hand, Seat seat, MoveList *list)
{
    for (uint32_t cards = hand; cards;) {
        Card card = take_bit(&cards);

        for (uint32_t slots = empty_slots(table); slots;) {
            offer(list, REFUSAL_NONE,
                  (Move){MOVE_PLAN, seat, .card = card, .slot = take_bit(&slots)});
        }
    }
}

static void list_step(const Table *table, const Deck *deck, CardSet hand, Seat seat, MoveList *list)
{
    switch (table->phase) {
    case PHASE_PLAN:
        list_plans(table, hand, seat, list);
        break;
    case PHASE_ABILITIES:
        offer(list, check_leader(table, deck), (Move){.kind = MOVE_USE_LEADER, .seat = seat});
        offer_targets(list, MOVE_USE_CREW, seat,
                      table_usable_abilities(table, deck) & ~bit(SOURCE_LEADER));
        offer_plain(list, MOVE_END_ABILITIES, seat);
        break;
    case PHASE_HIRE:
        for (int space = 0; space < SALOON_SPACES; space++) {
            offer(list, check_hire(table, deck, space), (Move){MOVE_HIRE, seat, .space = space});
        }
        offer_plain(list, MOVE_VISIT_SHERIFF, seat);
        break;
    case PHASE_SHERIFF:
        offer_plain(list, MOVE_SELL, seat);
        for (int count = 1; count <= MAX_BAIL; count++) {
            offer(list, check_bail(table, deck, count), (Move){MOVE_BAIL, seat, .count = count});
        }
        offer(list, check_bribe(table, deck), (Move){.kind = MOVE_BRIBE, .seat = seat});
        break;
    case PHASE_CHOOSE_FIRST:
        offer_targets(list, MOVE_CHOOSE_FIRST, seat, bit(table->player_count) - 1);
        break;
    default:
        break;
    }
}

void table_list_moves(const Table *table, const Deck *deck, CardSet hand, Seat seat, MoveList *list)
{
    list->count = 0;
    if (seat != table->active) {
        if (has_bit(table_undecided(table), seat)) {
            offer_plain(list, MOVE_DOUBT, seat);
            offer_plain(list, MOVE_LET_GO, seat);
        }
    } else if (table_is_deciding(table)) {
        list_answers(table, hand, seat, list);
    } else {
        list_step(table, deck, hand, seat, list);
    }
}
