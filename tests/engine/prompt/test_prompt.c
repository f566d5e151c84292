/* A Prompt agrees with the rules, in every position of seeded games with plain decks and wild. */
#include "engine/prompt/prompt.h"
#include "engine/prompt/routine.h"
#include "tests/engine/support/position.h"
#include "tests/engine/support/random_cases.h"

/* ck_assert() reports each success, which is too slow for this many. */
#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            ck_abort_msg("%s", #condition);                                                        \
        }                                                                                          \
    } while (0)

static const Deck *cards;

static void prompt_for(Prompt *prompt, const Game *position, Seat seat)
{
    View view;

    game_view(position, seat, &view);
    prompt_from_view(prompt, &view, cards);
}

static Refusal play_choice(Game *copy, const Prompt *prompt, const Choice *choice)
{
    Refusal refusal = REFUSAL_NONE;
    MoveList moves;

    prompt_moves(prompt, choice, &moves);
    for (int i = 0; i < moves.count && refusal == REFUSAL_NONE; i++) {
        refusal = game_apply(copy, cards, moves.moves[i], NULL);
    }
    return refusal;
}

static void check_legality(const Prompt *prompt)
{
    MoveList legal;
    int allowed = 0;

    game_legal_moves(&game, cards, prompt->seat, &legal);
    for (const Choice *choice = prompt->choices; choice < prompt->choices + prompt->count;
         choice++) {
        Game copy = game;

        require(play_choice(&copy, prompt, choice) == choice->refusal);
        allowed += choice->refusal == REFUSAL_NONE && choice->shortcut == SHORTCUT_NONE;
    }
    require(allowed == legal.count);
    for (int i = 0; i < legal.count; i++) {
        const Choice *choice = prompt_find(prompt, legal.moves[i], SHORTCUT_NONE);

        require(choice && choice->refusal == REFUSAL_NONE);
    }
}

static int tech_gained(const Player *player)
{
    int tech = player->tech;

    for (int space = 0; space < CREW_SPACES; space++) {
        tech += player->icons[space];
    }
    return tech;
}

static bool has_paid(const Game *after, Seat seat, const Payout *payout)
{
    const Player *was = &players[seat];
    const Player *is = &after->table.players[seat];

    return is->money - was->money == payout->money &&
           tech_gained(is) - tech_gained(was) == payout->tech &&
           is->reputation - was->reputation == payout->reputation &&
           was->jailed - is->jailed == payout->henchmen &&
           count_bits(is->safes) - count_bits(was->safes) == payout->steals;
}

static bool is_worth_trying(const Table *position, Move move, bool first)
{
    TargetKind target = position->decision.target;

    if (move.kind == MOVE_PICK && (target == TARGET_SAFE || target == TARGET_MARK)) {
        return first;
    }
    return move.kind != MOVE_SWAP_CREW && move.kind != MOVE_END_ABILITIES &&
           (move.kind != MOVE_PICK || position->decision.purpose != PURPOSE_HIRE);
}

/* Whether some way of going on, in the real game with its secrets, pays just this. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool can_pay(const Game *from, const Payout *payout, bool with_abilities)
{
    bool deciding = table_is_deciding(&from->table);
    MoveList moves = {0};

    if (!deciding && has_paid(from, table->active, payout)) {
        return true;
    }
    if (deciding || (with_abilities && from->table.phase == PHASE_ABILITIES)) {
        game_legal_moves(from, cards, table->active, &moves);
    }
    for (int i = 0; i < moves.count; i++) {
        Game next = *from;

        if (is_worth_trying(&from->table, moves.moves[i], i == 0)) {
            game_apply_legal(&next, cards, moves.moves[i], NULL);
            if (can_pay(&next, payout, with_abilities)) {
                return true;
            }
        }
    }
    return false;
}

static void check_preview(const Prompt *prompt, const Choice *choice)
{
    MoveKind kind = choice->move.kind;
    bool hires =
        kind == MOVE_HIRE || (kind == MOVE_PICK && table->decision.purpose == PURPOSE_HIRE);
    bool previewed = memcmp(&choice->payout, &(Payout){0}, sizeof(Payout)) != 0;
    /* No preview can know what a trick safe will do. */
    bool may_spring = table->sheet_count > 0 && choice->payout.steals + choice->payout.swaps > 0;
    Game after = game;

    if (hires) {
        game_apply(&after, cards, choice->move, &last_events);
        require(choice->cost == 0
                    ? last_events.count == 0 || last_events.events[0].kind != EVENT_MONEY
                    : last_events.events[0].amount == -choice->cost);
        require(choice->swaps == (after.table.decision.purpose == PURPOSE_MAKE_ROOM));
    } else if ((previewed || choice->idle || kind == MOVE_PLAN) && !may_spring) {
        play_choice(&after, prompt, choice);
        require(can_pay(&after, &choice->payout, kind == MOVE_PLAN));
    }
    if (choice->shortcut == SHORTCUT_COLLECT) {
        require(!table_is_deciding(&after.table) && choice->payout.money >= 0);
    }
}

/* A showdown would add its own gains and losses to those of the day's last move. */
static bool may_end_the_day(void)
{
    return table->turns_played == table->player_count * TURNS_PER_DAY - 1 &&
           table->phase != PHASE_PLAN && table->phase != PHASE_ABILITIES;
}

static void check_position(bool with_previews)
{
    Prompt prompt;
    Move routine;

    for (Seat seat = 0; seat < table->player_count; seat++) {
        prompt_for(&prompt, &game, seat);
        check_legality(&prompt);
        for (int i = 0; with_previews && !may_end_the_day() && i < prompt.count; i++) {
            if (prompt.choices[i].refusal == REFUSAL_NONE) {
                check_preview(&prompt, &prompt.choices[i]);
            }
        }
    }
    prompt_for(&prompt, &game, SEAT_ROOM);
    require(prompt.count == 0);
    if (routine_move(table, cards, &routine) != ROUTINE_NONE) {
        require(table_check_move(table, cards, 0, routine) == REFUSAL_NONE);
    }
}

static void check_game(int number, bool with_previews)
{
    Rng rng = {number};
    Setup setup = varied_setup_for(number);

    /* A preview reads public facts alone, so it cannot foresee a trap. */
    setup.variants &= with_previews ? ~bit(VARIANT_TRICK_SAFES) : ALL_VARIANTS;
    game_start(&game, cards, &setup, NULL);
    for (Seat seat = 0; seat < setup.player_count; seat++) {
        players[seat].money += number % 3 * 10; /* for full crews */
    }
    while (!game_is_over(&game)) {
        MoveList list;

        check_position(with_previews);
        game_legal_moves(&game, cards, game_waiting_for(&game), &list);
        game_apply_legal(&game, cards, list.moves[rng_below(&rng, list.count)], NULL);
    }
    check_position(false);
}

START_TEST(choices_are_the_legal_moves_and_previews_come_true)
{
    cards = standard;
    for (int number = 0; number < 96; number++) {
        check_game(number, true);
    }
}
END_TEST

START_TEST(choices_are_the_legal_moves_in_any_deck)
{
    Rng rng = {1};

    for (int number = 0; number < 96; number++) {
        Deck *wild = wild_deck(&rng);

        cards = wild;
        check_game(number, false);
        deck_free(wild);
    }
}
END_TEST

START_TEST(a_steal_at_the_limit_is_called_a_swap)
{
    Prompt prompt;

    cards = deck;
    set_position(2, 2);
    give_safe(0, 3);
    plan(5, 5);
    act(MOVE_USE_LEADER, 0);
    prompt_for(&prompt, &game, 0);
    ck_assert(prompt.swaps && prompt.choices[0].swaps);
}
END_TEST

void add_prompt_tests(TCase *tests)
{
    tcase_add_test(tests, choices_are_the_legal_moves_and_previews_come_true);
    tcase_add_test(tests, choices_are_the_legal_moves_in_any_deck);
    tcase_add_test(tests, a_steal_at_the_limit_is_called_a_swap);
}
