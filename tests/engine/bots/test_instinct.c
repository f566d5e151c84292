/* The trained networks, what they are told, and what a search with them costs. */
#include <math.h>

#include "engine/bots/counting.h"
#include "engine/bots/search/shortlist.h"
#include "tests/engine/support/position.h"

extern const size_t network_bytes_size;

static BotMemory memory;

/* A change to the inputs needs `scoundrels-sim train` to be run again. */
START_TEST(the_weights_fit_the_networks)
{
    ck_assert_uint_eq(network_bytes_size, 2 * (size_t)NETWORK_WEIGHTS);
}
END_TEST

static void start(const Deck *cards, uint64_t seed)
{
    const Setup setup = setup_default(2, 2, seed);

    deck = cards;
    bot_memory_init(&memory, SEAT_ROOM);
    game_start(&game, deck, &setup, &last_events);
    bot_observe_all(&memory, &last_events);
}

static void play_by_instinct(Rng *rng)
{
    const Style style = style_in_manner((Manner){0});
    const BotContext bot = bot_context_in_game(&game, deck, &style, game_waiting_for(&game));

    make(instinct_choose(&bot, &memory, rng));
    bot_observe_all(&memory, &last_events);
}

/* The fixed deck is not the one that it was trained on. A coin's squared error would be 0.25. */
START_TEST(the_judge_foresees_the_winner_with_other_cards)
{
    enum { GAMES = 200 };
    const Deck *fixed = deck;
    float error = 0;
    Rng rng = {1};

    for (int number = 0; number < GAMES; number++) {
        Judgment judgment;

        for (start(fixed, number); table->day < 2 || table->phase != PHASE_PLAN;) {
            play_by_instinct(&rng);
        }
        Seat seat = table->active;
        float chance =
            instinct_judge(trained_network(), &game, deck, &memory, seat, &judgment).chance;

        while (!game_is_over(&game)) {
            play_by_instinct(&rng);
        }
        error += powf(chance - (float)(table->winner == seat), 2);
    }
    ck_assert_float_lt(error / GAMES, 0.2f);
}
END_TEST

/* Yesterday seat 1 put 2, 3, 4 and 5 in their own slots, and all were turned up. */
START_TEST(the_quick_count_follows_the_deck_cycle)
{
    float chances[CARD_COUNT];

    set_position(2, 2);
    bot_memory_init(&memory, 0);
    for (Card card = 2; card <= 5; card++) {
        bot_observe(&memory, &(Event){EVENT_CARD_PLAYED, .seat = 1, .slot = card, .card = NONE});
        bot_observe(&memory, &(Event){EVENT_VERDICT, .seat = 1, .slot = card, .card = card});
    }
    table->day = 2;
    count_in_public(table, &memory, 1, 0, chances);
    for (Card card = 0; card < CARD_COUNT; card++) {
        ck_assert_float_eq_tol(chances[card], card >= 2 && card <= 5 ? 0.25f : 1, 0.01f);
    }
}
END_TEST

/* Every scoundrel, when hired, twice gains tech and hires another. */
static Deck *deck_of_chains(void)
{
    json_t *traits = json_array(), *jobs = json_array();
    Error error;

    for (int i = 0; i < 50; i++) {
        json_array_append_new(traits, json_pack("{so s[ii] sb sb}", "id", json_sprintf("t%d", i),
                                                "slots", 2, 3, "when_hired", 1, "twice", 1));
        json_array_append_new(jobs, json_pack("{so s[{ss} {ss}]}", "id", json_sprintf("j%d", i),
                                              "effect", "do", "tech", "do", "hire"));
    }
    json_t *json = json_pack("{so so}", "traits", traits, "jobs", jobs);
    Deck *chains = deck_load_json(json, "chains", &error);

    json_decref(json);
    ck_assert_msg(chains, "%s", error.text);
    return chains;
}

/* Both ways of looking ahead, with the standard deck and with one whose turns are long. */
START_TEST(a_race_takes_its_budget_whatever_the_deck)
{
    const BotBudget budget = {2000, 1, NULL};
    Deck *chains = deck_of_chains();
    Imagination imagination;
    Race race = {&imagination, &budget, .share = 1, .count = 4};
    MoveList legal;
    View view;

    start(_i / 2 ? chains : standard, 1);
    game_view(&game, table->active, &view);
    view_legal_moves(&view, deck, &legal);
    for (int i = 0; i < race.count; i++) {
        race.runners[i].move = legal.moves[i];
    }
    imagination_start(&imagination, _i % 2 ? BOT_MASTER : BOT_HARD, deck, &view, &memory);
    ck_assert_double_eq_tol((double)run_race(&race) / (double)effort_of(&race), 1, 0.25);
    deck_free(chains);
}
END_TEST

START_TEST(master_tries_each_ability_first_but_never_skips_them)
{
    const Style style = style_in_manner((Manner){0});
    uint32_t spaces = 0;
    Race race = {0};

    set_position(2, 2);
    bot_memory_init(&memory, 0);
    put_in_crew(0, 0, "sunburnt", "coin");
    put_in_crew(0, 1, "sunburnt", "cog");
    plan(3, 3);
    const BotContext bot = bot_context_in_game(&game, deck, &style, 0);

    enter_by_instinct(&race, &bot, &memory, &(Rng){1});
    for (const Runner *runner = race.runners; runner < race.runners + race.count; runner++) {
        ck_assert_int_ne(runner->move.kind, MOVE_END_ABILITIES);
        spaces |= runner->move.kind == MOVE_USE_CREW ? bit(runner->move.space) : 0;
    }
    ck_assert_uint_eq(spaces, bit(0) | bit(1));
}
END_TEST

void add_instinct_tests(TCase *tests)
{
    tcase_add_test(tests, the_weights_fit_the_networks);
    tcase_add_test(tests, the_judge_foresees_the_winner_with_other_cards);
    tcase_add_test(tests, the_quick_count_follows_the_deck_cycle);
    tcase_add_loop_test(tests, a_race_takes_its_budget_whatever_the_deck, 0, 4);
    tcase_add_test(tests, master_tries_each_ability_first_but_never_skips_them);
}
