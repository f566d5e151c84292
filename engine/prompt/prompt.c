/* Lists the choices of each step of a turn. The rules say which are barred. */
#include "engine/prompt/prompt.h"

#include "engine/prompt/routine.h"
#include "engine/rules/in_force.h"

typedef struct {
    Prompt *prompt;
    const View *view;
    const Table *table;
    const Deck *deck;
} Builder;

static Choice *add(const Builder *builder, MoveKind kind, int first, int second)
{
    Prompt *prompt = builder->prompt;
    Choice *choice = &prompt->choices[prompt->count++];

    choice->move = (Move){.kind = kind, .seat = prompt->seat, .target = first, .slot = second};
    choice->refusal = view_check_move(builder->view, builder->deck, choice->move);
    return choice;
}

static void preview(const Builder *builder, Choice *choice)
{
    if (choice->refusal == REFUSAL_NONE) {
        choice->payout = move_payout(builder->table, builder->deck, choice->move);
    }
}

static bool is_at_safe_limit(const Builder *builder)
{
    return !table_condition_holds(builder->table, builder->deck, builder->prompt->seat, NONE,
                                  IF_ROOM_FOR_SAFE);
}

static void list_plans(const Builder *builder)
{
    Payout payouts[LAST_SLOT + 1];

    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        payouts[slot] = slot_payout(builder->view, builder->deck, builder->prompt->seat, slot);
    }
    for (uint32_t cards = builder->view->hand; cards;) {
        Card card = take_bit(&cards);

        for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
            Choice *plan = add(builder, MOVE_PLAN, card, slot);

            plan->payout = payouts[slot];
            plan->honest =
                table_is_honest(builder->table, builder->deck, plan->move.seat, card, slot);
        }
    }
}

static void add_ability(const Builder *builder, MoveKind kind, int space)
{
    Choice *choice = add(builder, kind, space, 0);

    preview(builder, choice);
    choice->idle = choice->refusal == REFUSAL_NONE &&
                   move_is_idle(builder->table, builder->deck, choice->move);
}

static void list_abilities(const Builder *builder)
{
    Prompt *prompt = builder->prompt;
    Payout payout = list_free_abilities(builder->table, builder->deck, &prompt->free_abilities);

    if (prompt->free_abilities.count > 1) {
        prompt->choices[prompt->count++] = (Choice){prompt->free_abilities.moves[0],
                                                    .shortcut = SHORTCUT_COLLECT, .payout = payout};
    }
    add_ability(builder, MOVE_USE_LEADER, 0);
    for (uint32_t crew = table_crew(builder->table, prompt->seat); crew;) {
        add_ability(builder, MOVE_USE_CREW, take_bit(&crew));
    }
    add(builder, MOVE_END_ABILITIES, 0, 0);
}

static void add_hire(const Builder *builder, MoveKind kind, int space, int discount)
{
    Scoundrel scoundrel = table_on_offer(builder->table, space);
    Seat seat = builder->prompt->seat;

    if (scoundrel_exists(scoundrel)) {
        Choice *choice = add(builder, kind, space, 0);

        choice->cost = table_hire_cost(builder->table, builder->deck, seat, scoundrel, discount);
        choice->swaps = count_bits(table_crew(builder->table, seat)) == CREW_SPACES;
    }
}

static void list_deals(const Builder *builder)
{
    preview(builder, add(builder, MOVE_SELL, 0, 0));
    for (int count = 1; count <= MAX_BAIL; count++) {
        Choice *bail = add(builder, MOVE_BAIL, count, 0);

        bail->cost = table_bail_cost(builder->table, builder->deck, builder->prompt->seat, count);
        preview(builder, bail);
    }
    Choice *bribe = add(builder, MOVE_BRIBE, 0, 0);

    bribe->cost = table_bribe_cost(builder->table, builder->deck, builder->prompt->seat);
    bribe->swaps = is_at_safe_limit(builder);
    preview(builder, bribe);
}

/* Going in changes only the saloon, so the offers can be judged from the doorstep. */
static void list_deals_from_outside(const Builder *builder)
{
    Prompt *prompt = builder->prompt;
    View inside = *builder->view;
    int first = prompt->count;

    inside.table.phase = PHASE_SHERIFF;
    list_deals(&(Builder){prompt, &inside, &inside.table, builder->deck});
    for (int i = first; i < prompt->count; i++) {
        prompt->choices[i].shortcut = SHORTCUT_VIA_SHERIFF;
    }
}

static void list_hires(const Builder *builder)
{
    for (int space = 0; space < SALOON_SPACES; space++) {
        add_hire(builder, MOVE_HIRE, space, 0);
    }
    add(builder, MOVE_VISIT_SHERIFF, 0, 0);
    list_deals_from_outside(builder);
}

static void list_swaps(const Builder *builder)
{
    add(builder, MOVE_DONE_ARRANGING, 0, 0);
    for (int space = 0; space < CREW_SPACES; space++) {
        for (int other = space + 1; other < CREW_SPACES; other++) {
            add(builder, MOVE_SWAP_CREW, space, other);
        }
    }
}

static uint32_t targets_to_show(const Builder *builder)
{
    const Decision *decision = &builder->table->decision;

    switch (decision->purpose) {
    case PURPOSE_SCOUT:
        return builder->table->in_town;
    case PURPOSE_STEAL: /* to say why not, of any that is shut away */
        return decision->options |
               (builder->table->in_town &
                ~table_open_safes(builder->table, builder->deck, builder->prompt->seat));
    case PURPOSE_MARK_OWN:
        return builder->table->players[builder->prompt->seat].safes;
    case PURPOSE_HIRE:
        return decision->options | (decision->space == TOP_DISCARD ? 0 : bit(SALOON_SPACES) - 1);
    case PURPOSE_SWAP_CARD:
        return builder->view->hand;
    default:
        return decision->options;
    }
}

/* One safe, mark or card pays the same as another, as far as the room can tell. */
static bool picks_pay_differently(const Decision *decision)
{
    return decision->target == TARGET_RIVAL || decision->purpose == PURPOSE_FIRE ||
           decision->purpose == PURPOSE_COPY_NEIGHBOUR ||
           decision->purpose == PURPOSE_COPY_SALOON || decision->purpose == PURPOSE_WHEN_HIRED;
}

static void list_picks(const Builder *builder)
{
    const Decision *decision = &builder->table->decision;

    builder->prompt->swaps =
        (decision->purpose == PURPOSE_STEAL && is_at_safe_limit(builder)) ||
        (decision->purpose == PURPOSE_MARK &&
         builder->table->safes[decision->safe].marks[builder->prompt->seat] != NONE);
    for (uint32_t targets = targets_to_show(builder); targets;) {
        int target = take_bit(&targets);

        if (decision->purpose == PURPOSE_HIRE) {
            add_hire(builder, MOVE_PICK, target, decision->amount);
        } else if (picks_pay_differently(decision)) {
            preview(builder, add(builder, MOVE_PICK, target, 0));
        } else {
            add(builder, MOVE_PICK, target, 0)->swaps = builder->prompt->swaps;
        }
    }
    if (decision->can_decline) {
        Choice *skip = add(builder, MOVE_DECLINE, 0, 0);

        /* What the rest of the job still pays. */
        skip->payout.money = move_payout(builder->table, builder->deck, skip->move).money;
    }
}

static void list_answers(const Builder *builder)
{
    builder->prompt->decision = builder->table->decision;
    if (builder->table->decision.target == TARGET_ARRANGEMENT) {
        list_swaps(builder);
    } else {
        list_picks(builder);
    }
}

static void list_letting_go(const Builder *builder)
{
    if (has_bit(table_undecided(builder->table), builder->prompt->seat)) {
        add(builder, MOVE_LET_GO, 0, 0);
    }
}

static void list_first_players(const Builder *builder)
{
    for (Seat seat = 0; seat < builder->table->player_count; seat++) {
        add(builder, MOVE_CHOOSE_FIRST, seat, 0);
    }
}

static QuestionKind question_for(const Table *table, Seat seat)
{
    static const QuestionKind steps[PHASE_COUNT] = {
        [PHASE_PLAN] = QUESTION_PLAN,
        [PHASE_ABILITIES] = QUESTION_ABILITIES,
        [PHASE_HIRE] = QUESTION_HIRE,
        [PHASE_SHERIFF] = QUESTION_SHERIFF,
        [PHASE_CHOOSE_FIRST] = QUESTION_CHOOSE_FIRST,
    };

    if (seat == table->active) {
        return table_is_deciding(table) ? QUESTION_DECISION : steps[table->phase];
    }
    if (table->turn.slot == 0) {
        return QUESTION_NONE;
    }
    return table->phase == PHASE_LAST_CALL ? QUESTION_LAST_CALL : QUESTION_DOUBT;
}

void prompt_from_view(Prompt *prompt, const View *view, const Deck *deck)
{
    static void (*const lists[QUESTION_COUNT])(const Builder *) = {
        [QUESTION_PLAN] = list_plans,           [QUESTION_ABILITIES] = list_abilities,
        [QUESTION_HIRE] = list_hires,           [QUESTION_SHERIFF] = list_deals,
        [QUESTION_DECISION] = list_answers,     [QUESTION_DOUBT] = list_letting_go,
        [QUESTION_LAST_CALL] = list_letting_go, [QUESTION_CHOOSE_FIRST] = list_first_players,
    };
    const Builder builder = {prompt, view, &view->table, deck};

    *prompt = (Prompt){.seat = view->seat, .slot = view->table.turn.slot, .hand = view->hand};
    if (view->seat >= view->table.player_count) {
        return;
    }
    prompt->crew = table_crew(&view->table, view->seat);
    prompt->question = question_for(&view->table, view->seat);
    if (lists[prompt->question]) {
        lists[prompt->question](&builder);
    }
    add(&builder, MOVE_DOUBT, 0, 0);
}

const Choice *prompt_find(const Prompt *prompt, Move move, Shortcut shortcut)
{
    if (move.kind == MOVE_SWAP_CREW && move.space > move.other_space) {
        move = (Move){move.kind, move.seat, .space = move.other_space, .other_space = move.space};
    }
    for (int i = 0; i < prompt->count; i++) {
        const Choice *choice = &prompt->choices[i];

        if (choice->shortcut == shortcut && move_equals(choice->move, move)) {
            return choice;
        }
    }
    return NULL;
}

void prompt_moves(const Prompt *prompt, const Choice *choice, MoveList *moves)
{
    moves->count = 0;
    if (choice->shortcut == SHORTCUT_COLLECT) {
        *moves = prompt->free_abilities;
        return;
    }
    if (choice->shortcut == SHORTCUT_VIA_SHERIFF) {
        moves->moves[moves->count++] = (Move){.kind = MOVE_VISIT_SHERIFF, .seat = prompt->seat};
    }
    moves->moves[moves->count++] = choice->move;
}

const char *question_name(QuestionKind question)
{
    static const char *const names[QUESTION_COUNT] = {"none",  "plan",      "abilities",
                                                      "hire",  "sheriff",   "decision",
                                                      "doubt", "last_call", "choose_first"};

    return names[question];
}

const char *shortcut_name(Shortcut shortcut)
{
    static const char *const names[SHORTCUT_COUNT] = {"none", "via_sheriff", "collect"};

    return names[shortcut];
}
