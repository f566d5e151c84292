/* Each achievement is earned by a game that just deserves it, and not by one that falls short. */
#include <string.h>

#include "engine/story/achievements.h"
#include "engine/story/story.h"
#include "tests/engine/support/suites.h"
#include "tests/support/known_record.h"

enum { ME, RIVAL, MY_SCORE = 30, DAYS = 2 };

static Story story;
static Table *const table = &story.end.table;
static BotLevel opposition;
static AchievementSet tried;

/* I win by 5, with every card honest. */
static void tell_a_dull_story(void)
{
    story = (Story){.turn_count = 2 * DAYS * TURNS_PER_DAY};
    *table = (Table){.player_count = 2, .winner = ME};
    table->scores[ME].total = MY_SCORE;
    table->scores[RIVAL].total = MY_SCORE - 5;
    memset(table->players[ME].crew, NONE, sizeof table->players[ME].crew);
    for (int turn = 0; turn < story.turn_count; turn++) {
        story.plans[turn] = (Plan){.seat = turn % 2, .slot = 3, .card = 3};
    }
    opposition = BOT_NORMAL;
}

static bool earns(const Deck *deck, const char *id)
{
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        if (strcmp(achievement_id(i), id) == 0) {
            tried |= bit(i);
            return has_bit(achievements_earned(&story, deck, ME, opposition), i);
        }
    }
    ck_abort_msg("there is no %s", id);
    return false;
}

/* The first change to the dull story earns it, and the second then takes it away. */
#define EXPECT(id, earning, missing)                                                               \
    tell_a_dull_story();                                                                           \
    (void)(earning);                                                                               \
    ck_assert_msg(earns(deck, id), "not earned: " id);                                             \
    (void)(missing);                                                                               \
    ck_assert_msg(!earns(deck, id), "earned: " id)

static int bluff_in_my_turns(int first, int last)
{
    for (int turn = 0; turn < DAYS * TURNS_PER_DAY; turn++) {
        story.plans[2 * turn].card = turn >= first && turn <= last ? 4 : 3;
    }
    return 0;
}

static void try_ways_to_win(const Deck *deck)
{
    Score *mine = &table->scores[ME], *theirs = &table->scores[RIVAL];
    Player *me = &table->players[ME];

    EXPECT("first_win", theirs->total = MY_SCORE, table->winner = RIVAL);
    EXPECT("photo_finish", theirs->total = MY_SCORE - 1, theirs->total--);
    EXPECT("landslide", theirs->total = MY_SCORE - 15, theirs->total++);
    EXPECT("comeback", story.deeds[ME][DEED_COMEBACK] = 12, story.deeds[ME][DEED_COMEBACK]--);
    EXPECT("three_rings", table->variants = ALL_VARIANTS, table->variants--);
    EXPECT("outlaw", me->reputation = -2, me->reputation++);
    EXPECT("tycoon", me->money = 15, me->money--);
    EXPECT("lone_wolf", table->players[RIVAL].crew[0].job = 1, me->crew[4].job = 1);
    EXPECT("brain_trust", (mine->icons = 13, mine->safes = 12), mine->safes++);
    EXPECT("tough_customer", opposition = BOT_TOUGH, opposition--);
    EXPECT("giant_killer", opposition = BOT_HARD, opposition--);
    EXPECT("top_gun", opposition = BOT_MASTER, opposition--);
}

static void try_cards(const Deck *deck)
{
    int *deeds = story.deeds[ME];
    Plan *plan = &story.plans[0];

    EXPECT("poker_face", deeds[DEED_BLUFFS_WORKED] = 5, deeds[DEED_BLUFFS_WORKED]--);
    EXPECT("perfect_day", bluff_in_my_turns(0, 3), bluff_in_my_turns(1, 6));
    EXPECT("perfect_day", bluff_in_my_turns(4, 7), story.plans[8].doubters = bit(RIVAL));
    EXPECT("thin_air", (plan->slot = 5, plan->card = 0), plan->doubters = bit(RIVAL));
    EXPECT("thin_air", (plan->slot = 5, plan->card = 0), plan->slot = 4);
    EXPECT("shameless", deeds[DEED_BLUFFS] = 4, deeds[DEED_BLUFFS_WORKED] = 1);
    EXPECT("choirboy", story.deeds[RIVAL][DEED_BLUFFS] = 1, deeds[DEED_BLUFFS] = 1);
    EXPECT("bloodhound", deeds[DEED_DOUBTS_RIGHT] = 4, deeds[DEED_DOUBTS_WRONG] = 1);
    EXPECT("honey_trap", deeds[DEED_RIVALS_JAILED] = 6, deeds[DEED_RIVALS_JAILED]--);
    EXPECT("trusting", story.deeds[RIVAL][DEED_DOUBTS_RIGHT] = 1, deeds[DEED_DOUBTS_WRONG] = 1);
    EXPECT("clockwork", deeds[DEED_LONGEST_CHAIN] = 9, deeds[DEED_LONGEST_CHAIN]--);
}

static void try_the_town(const Deck *deck)
{
    Player *me = &table->players[ME];

    EXPECT("pillar", (table->winner = RIVAL, me->reputation = 5), me->reputation--);
    EXPECT("fools_gold", story.lies[story.lie_count++].fooled = bit(RIVAL),
           story.lies[0].seat = RIVAL);
    EXPECT("appraiser", table->scores[ME].marks = 4, table->scores[ME].marks--);
    EXPECT("grand_tour", me->safes = bit(4) | bit(5) | bit(10), me->safes ^= bit(10) | bit(9));
}

START_TEST(each_is_earned_at_its_mark_and_missed_just_short_of_it)
{
    Deck *deck = deck_load_default(&(Error){0});

    try_ways_to_win(deck);
    try_cards(deck);
    try_the_town(deck);
    ck_assert_int_eq(count_bits(tried), ACHIEVEMENT_COUNT);
    deck_free(deck);
}
END_TEST

START_TEST(only_the_winner_of_the_known_game_has_a_first_win)
{
    Record record = known_record();

    story_tell(&story, &record);
    for (Seat seat = 0; seat < record.setup.player_count; seat++) {
        AchievementSet earned = achievements_earned(&story, record.deck, seat, BOT_NORMAL);

        ck_assert_str_eq(achievement_id(0), "first_win");
        ck_assert_int_eq(has_bit(earned, 0), seat == table->winner);
    }
    record_free(&record);
}
END_TEST

void add_achievements_tests(TCase *tests)
{
    tcase_add_test(tests, each_is_earned_at_its_mark_and_missed_just_short_of_it);
    tcase_add_test(tests, only_the_winner_of_the_known_game_has_a_first_win);
}
