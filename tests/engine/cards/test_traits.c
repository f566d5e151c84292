/* Every trait fires when its card says, and every one of the 3000 scoundrels works. */
#include <string.h>

#include "tests/engine/support/invariants.h"
#include "tests/engine/support/position.h"

enum { HIRED = true };

/* `profit` is from one use, on the job that gains $7. */
static const struct {
    const char *id;
    const char *slots;
    int profit;
    Condition condition;
    bool when_hired;
} traits[] = {
    {"nervous", "134", 7, IF_UNDOUBTED, false},
    {"grinning", "26", 8, IF_ALWAYS, false},
    {"ancient", "16", 7, IF_ALWAYS, false},
    {"steely", "56", 7, IF_ALWAYS, false},
    {"stubborn", "6", 14, IF_ALWAYS, false},
    {"sleepy", "346", 7, IF_EVENING, false},
    {"hungry", "246", 7, IF_POOREST, false},
    {"dapper", "356", 7, IF_RICHEST, false},
    {"ragged", "14", 7, IF_ALWAYS, false},
    {"lonesome", "146", 7, IF_ALONE, false},
    {"greedy", "1345", 6, IF_ALWAYS, false},
    {"jolly", "236", 7, IF_FLANKED, false},
    {"hasty", "35", 7, IF_ALWAYS, HIRED},
    {"bashful", "256", 7, IF_AT_END, false},
    {"grumpy", "156", 7, IF_JAILED, false},
    {"prickly", "2456", 7, IF_DOUBTED, false},
    {"sly", "15", 7, IF_ALWAYS, HIRED},
    {"bullish", "46", 8, IF_ALWAYS, false},
    {"cocky", "124", 7, IF_MORNING, false},
    {"wise", "26", 7, IF_ALWAYS, HIRED},
    {"weepy", "123", 7, IF_DISREPUTABLE, false},
    {"sniffly", "12", 7, IF_ALWAYS, false},
    {"sunburnt", "34", 7, IF_ALWAYS, false},
    {"muddy", "24", 7, IF_ALWAYS, HIRED},
    {"one-eyed", "1", 14, IF_ALWAYS, false},
    {"shaggy", "23", 7, IF_ALWAYS, false},
    {"tipsy", "45", 12, IF_ALWAYS, false},
    {"smug", "1356", 7, IF_REPUTABLE, false},
    {"lovesick", "25", 8, IF_ALWAYS, false},
    {"singed", "45", 7, IF_ALWAYS, false},
    {"slippery", "356", 7, IF_NONE_JAILED, false},
    {"venomous", "16", 9, IF_ALWAYS, false},
    {"sheepish", "135", 7, IF_ROOM_FOR_SAFE, false},
    {"loud", "46", 7, IF_ALWAYS, HIRED},
    {"masked", "246", 7, IF_HAS_SAFE, false},
    {"pampered", "236", 6, IF_ALWAYS, false},
    {"bratty", "36", 7, IF_ALWAYS, false},
    {"battered", "25", 7, IF_ALWAYS, false},
    {"frosty", "123456", 7, IF_LAST_DAY, false},
    {"nosy", "12", 7, IF_ALWAYS, HIRED},
    {"ghostly", "16", 7, IF_ALWAYS, HIRED},
    {"clockwork", "36", 14, IF_ALWAYS, false},
    {"two-faced", "25", 14, IF_ALWAYS, false},
    {"deathless", "123456", 6, IF_ALWAYS, false},
    {"starborn", "6", 7, IF_ALWAYS, HIRED},
    {"fiendish", "56", 13, IF_ALWAYS, false},
    {"howling", "123456", 7, IF_EVENING, false},
    {"invisible", "1456", 7, IF_UNDOUBTED, false},
    {"electric", "246", 7, IF_ALWAYS, HIRED},
    {"gilded", "36", 9, IF_ALWAYS, false},
};

/* Brings a two-player game just inside or just outside a condition, and gives the crew space
 * that the scoundrel is to stand in. */
static int arrange(Condition condition, bool holds)
{
    const Scoundrel neighbour = {0, deck->job_count - 1};

    switch (condition) {
    case IF_POOREST:
    case IF_RICHEST:
        players[1].money = players[0].money + (holds ? 0 : condition == IF_RICHEST ? 1 : -1);
        break;
    case IF_JAILED:
    case IF_NONE_JAILED:
        players[0].jailed = holds == (condition == IF_JAILED);
        break;
    case IF_LAST_DAY:
        table->day = table->days - !holds;
        break;
    case IF_MORNING:
    case IF_EVENING:
        table->turns_played = holds == (condition == IF_MORNING) ? 2 : 4;
        break;
    case IF_HAS_SAFE:
    case IF_ROOM_FOR_SAFE:
        if (holds == (condition == IF_HAS_SAFE)) {
            give_safe(0, 0);
        }
        break;
    case IF_REPUTABLE:
    case IF_DISREPUTABLE:
        players[0].reputation = holds == (condition == IF_REPUTABLE);
        break;
    case IF_DOUBTED:
    case IF_UNDOUBTED:
        players[0].slots[FIRST_SLOT].doubters = holds == (condition == IF_DOUBTED) ? bit(1) : 0;
        break;
    case IF_AT_END:
        return holds ? 4 : 3;
    case IF_FLANKED:
        players[0].crew[0] = players[0].crew[holds ? 2 : 3] = neighbour;
        break;
    case IF_ALONE:
        players[0].crew[holds ? 3 : 2] = neighbour;
        break;
    case IF_BIG_CREW:
        players[0].crew[2] = players[0].crew[3] = players[0].crew[4] = neighbour;
        break;
    case IF_DOUBTING:
        players[0].free_henchmen -= holds;
        break;
    default:
        break;
    }
    return 1;
}

START_TEST(each_trait_fires_on_its_slots_with_its_twist)
{
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        for (int holds = traits[_i].condition == IF_ALWAYS; holds <= 1; holds++) {
            bool fires = holds && strchr(traits[_i].slots, '0' + slot);

            set_position(2, 3);
            int space = arrange(traits[_i].condition, holds);

            put_in_crew(0, space, traits[_i].id, "coin");
            ck_assert_int_eq(has_bit(table_would_fire(table, deck, 0, slot), space), fires);
            plan(1, slot);
            ck_assert_int_eq(attempt_act(MOVE_USE_CREW, space) == REFUSAL_NONE, fires);
            if (fires) {
                act(MOVE_USE_CREW, space);
                ck_assert_int_eq(players[0].money, STARTING_MONEY + traits[_i].profit);
            }
        }
    }
}
END_TEST

START_TEST(only_a_trait_that_says_so_fires_when_hired)
{
    set_position(2, 2);
    table->saloon[0] = scoundrel(traits[_i].id, "cog");
    plan(1, 6);
    act(MOVE_HIRE, 0);
    if (table->decision.purpose == PURPOSE_ARRANGE) {
        act(MOVE_DONE_ARRANGING, 0);
    }
    if (table_is_deciding(table)) {
        pick(0);
    }
    ck_assert_int_eq(players[0].tech, traits[_i].when_hired);
}
END_TEST

START_TEST(a_refusal_says_whether_the_slot_the_condition_or_the_price_is_wrong)
{
    set_position(2, 2);
    put_in_crew(0, 0, "steely", "coin");
    put_in_crew(0, 1, "frosty", "cog");
    put_in_crew(0, 2, "greedy", "tinkerer");
    players[0].money = 2;
    plan(3, 3);
    ck_assert_int_eq(attempt_act(MOVE_USE_CREW, 0), REFUSAL_WRONG_SLOT);
    ck_assert_int_eq(attempt_act(MOVE_USE_CREW, 1), REFUSAL_CONDITION_NOT_MET);
    ck_assert_int_eq(attempt_act(MOVE_USE_CREW, 2), REFUSAL_CANNOT_AFFORD);
}
END_TEST

START_TEST(every_standard_trait_is_listed_here)
{
    ck_assert_int_eq(standard->trait_count, COUNT_OF(traits));
    for (int i = 0; i < COUNT_OF(traits); i++) {
        ck_assert_msg(deck_find_trait(standard, traits[i].id) != NONE, "%s", traits[i].id);
    }
}
END_TEST

/* Quiet moves: with 3000 scoundrels, the assertions in make() would be most of the time. */
static void step(Move move, int *resolutions, Scoundrel hero)
{
    EXPECT(game_apply(&game, deck, move, &last_events) == REFUSAL_NONE);
    for (int i = 0; i < last_events.count; i++) {
        const Event *event = &last_events.events[i];

        *resolutions += event->kind == EVENT_ABILITY && event->scoundrel.job == hero.job;
    }
}

static void answer_at_random(Rng *rng, int *resolutions, Scoundrel hero)
{
    while (table_is_deciding(table)) {
        MoveList legal;

        game_legal_moves(&game, deck, 0, &legal);
        step(legal.moves[rng_below(rng, legal.count)], resolutions, hero);
    }
}

static void hire_and_fire(const Game *start, Scoundrel hero, Rng *rng)
{
    const Trait *trait = &deck->traits[hero.trait];
    int resolutions = 0;

    game = *start;
    table->saloon[0] = hero;
    step((Move){MOVE_PLAN, 0, .card = 1, .slot = LAST_SLOT}, &resolutions, hero);
    step((Move){MOVE_HIRE, 0, .space = 0}, &resolutions, hero);
    EXPECT(players[0].money == start->table.players[0].money - scoundrel_cost(deck, hero));
    EXPECT(players[0].crew[0].job == hero.job && players[0].crew[0].trait == hero.trait);
    answer_at_random(rng, &resolutions, hero);

    /* A fresh turn, in a position that meets the trait's condition. */
    game = *start;
    resolutions = 0;
    int space = arrange(trait->condition, true);

    players[0].crew[space] = hero;
    step((Move){MOVE_PLAN, 0, .card = 1, .slot = lowest_bit(trait->slots)}, &resolutions, hero);
    step((Move){MOVE_USE_CREW, 0, .space = space}, &resolutions, hero);
    answer_at_random(rng, &resolutions, hero);
    EXPECT(resolutions >= 1 && resolutions <= 2);
    EXPECT(table->turn.task_count == 0);
}

START_TEST(each_of_the_3000_scoundrels_is_hired_and_fired)
{
    const Deck *fixed = deck;
    Rng rng = {3};
    int count = 0;

    deck = standard;
    set_position(2, 3);
    players[0].money = 50;
    Game start = game;

    for (int trait = 0; trait < deck->trait_count; trait++) {
        for (int job = 0; job < deck->job_count; job++, count++) {
            hire_and_fire(&start, (Scoundrel){trait, job}, &rng);
        }
    }
    deck = fixed;
    ck_assert_int_eq(count, 3000);
}
END_TEST

void add_traits_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_trait_fires_on_its_slots_with_its_twist, 0, COUNT_OF(traits));
    tcase_add_loop_test(tests, only_a_trait_that_says_so_fires_when_hired, 0, COUNT_OF(traits));
    tcase_add_test(tests, a_refusal_says_whether_the_slot_the_condition_or_the_price_is_wrong);
    tcase_add_test(tests, every_standard_trait_is_listed_here);
    tcase_add_test(tests, each_of_the_3000_scoundrels_is_hired_and_fired);
}
