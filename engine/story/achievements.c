#include "engine/story/achievements.h"

#include <limits.h>

#include "engine/story/story.h"

/* One seat's game, in numbers. */
typedef enum {
    BLUFFS,
    BLUFFS_WORKED,
    BLUFFS_CAUGHT,
    BLUFFS_WORKED_IN_A_DAY,
    THEFTS_CLAIMED_WITH_ZERO, /* and not doubted */
    DOUBTS,
    CATCHES_WITH_NO_MISS,
    RIVALS_JAILED,
    RIVALS_FOOLED,
    TRUE_MARKS,
    LOCATIONS_ROBBED,
    LONGEST_CHAIN,
    CREW,
    CREW_OVER_SAFES, /* in tech */
    MONEY,
    REPUTATION,
    STEPS_FROM_TOP, /* of the reputation track */
    COMEBACK,
    LEAD,
    VARIANTS,
    OPPOSITION,
    FACT_COUNT
} Fact;

typedef struct {
    const char *id;
    enum { WIN_OR_LOSE, WINNING } result;
    Fact fact;
    enum { AT_LEAST, AT_MOST } bound;
    int amount;
} Achievement;

static const Achievement ACHIEVEMENTS[ACHIEVEMENT_COUNT] = {
    {"first_win", WINNING, LEAD, AT_LEAST, 0},
    {"photo_finish", WINNING, LEAD, AT_MOST, 1},
    {"landslide", WINNING, LEAD, AT_LEAST, 15},
    {"comeback", WINNING, COMEBACK, AT_LEAST, 12},
    {"three_rings", WINNING, VARIANTS, AT_LEAST, VARIANT_COUNT},

    {"poker_face", WIN_OR_LOSE, BLUFFS_WORKED, AT_LEAST, 5},
    {"perfect_day", WIN_OR_LOSE, BLUFFS_WORKED_IN_A_DAY, AT_LEAST, TURNS_PER_DAY},
    {"thin_air", WIN_OR_LOSE, THEFTS_CLAIMED_WITH_ZERO, AT_LEAST, 1},
    {"shameless", WINNING, BLUFFS_CAUGHT, AT_LEAST, 4},
    {"choirboy", WINNING, BLUFFS, AT_MOST, 0},

    {"bloodhound", WIN_OR_LOSE, CATCHES_WITH_NO_MISS, AT_LEAST, 4},
    {"honey_trap", WIN_OR_LOSE, RIVALS_JAILED, AT_LEAST, 6},
    {"trusting", WINNING, DOUBTS, AT_MOST, 0},
    {"pillar", WIN_OR_LOSE, STEPS_FROM_TOP, AT_MOST, 0},
    {"outlaw", WINNING, REPUTATION, AT_MOST, -2},

    {"fools_gold", WIN_OR_LOSE, RIVALS_FOOLED, AT_LEAST, 1},
    {"appraiser", WIN_OR_LOSE, TRUE_MARKS, AT_LEAST, 4},
    {"grand_tour", WIN_OR_LOSE, LOCATIONS_ROBBED, AT_LEAST, LOCATION_COUNT},
    {"tycoon", WINNING, MONEY, AT_LEAST, 15},
    {"lone_wolf", WINNING, CREW, AT_MOST, 0},

    {"clockwork", WIN_OR_LOSE, LONGEST_CHAIN, AT_LEAST, 9},
    {"brain_trust", WINNING, CREW_OVER_SAFES, AT_LEAST, 1},
    {"tough_customer", WINNING, OPPOSITION, AT_LEAST, BOT_TOUGH},
    {"giant_killer", WINNING, OPPOSITION, AT_LEAST, BOT_HARD},
    {"top_gun", WINNING, OPPOSITION, AT_LEAST, BOT_MASTER},
};

const char *achievement_id(int achievement)
{
    return ACHIEVEMENTS[achievement].id;
}

int achievement_amount(int achievement)
{
    return ACHIEVEMENTS[achievement].amount;
}

/* Days are counted back from the last, since a stop of the trail may begin in the middle of one. */
static void measure_plans(const Story *story, const Deck *deck, Seat seat, int facts[])
{
    int turns = 0, today = 0;

    for (int turn = story->turn_count - 1; turn >= 0; turn--) {
        const Plan *plan = &story->plans[turn];
        bool worked = plan_is_bluff(plan) && !plan->doubters;

        if (plan->seat == seat) {
            today = (turns++ % TURNS_PER_DAY ? today : 0) + worked;
            facts[BLUFFS_WORKED_IN_A_DAY] = at_least(facts[BLUFFS_WORKED_IN_A_DAY], today);
            facts[THEFTS_CLAIMED_WITH_ZERO] +=
                worked && plan->card == 0 && plan->slot == deck->steal_slot;
        }
    }
}

static void measure_safes(const Story *story, Seat seat, int facts[])
{
    uint32_t robbed = 0;

    for (uint32_t safes = story->end.table.players[seat].safes; safes;) {
        robbed |= bit(location_of(take_bit(&safes)));
    }
    facts[LOCATIONS_ROBBED] = count_bits(robbed);
    for (const Lie *lie = story->lies; lie < story->lies + story->lie_count; lie++) {
        facts[RIVALS_FOOLED] += lie->seat == seat && lie->fooled;
    }
}

static int lead_of(const Table *table, Seat seat)
{
    int lead = INT_MAX;

    for (uint32_t rivals = table_rivals(table, seat); rivals;) {
        lead = at_most(lead, table->scores[seat].total - table->scores[take_bit(&rivals)].total);
    }
    return lead;
}

AchievementSet achievements_earned(const Story *story, const Deck *deck, Seat seat,
                                   BotLevel opposition)
{
    const Table *table = &story->end.table;
    const Player *player = &table->players[seat];
    const int *deeds = story->deeds[seat];
    int facts[FACT_COUNT] = {
        [BLUFFS] = deeds[DEED_BLUFFS],
        [BLUFFS_WORKED] = deeds[DEED_BLUFFS_WORKED],
        [BLUFFS_CAUGHT] = deeds[DEED_BLUFFS] - deeds[DEED_BLUFFS_WORKED],
        [DOUBTS] = deeds[DEED_DOUBTS_RIGHT] + deeds[DEED_DOUBTS_WRONG],
        [CATCHES_WITH_NO_MISS] = deeds[DEED_DOUBTS_WRONG] ? 0 : deeds[DEED_DOUBTS_RIGHT],
        [RIVALS_JAILED] = deeds[DEED_RIVALS_JAILED],
        [TRUE_MARKS] = table->scores[seat].marks,
        [LONGEST_CHAIN] = deeds[DEED_LONGEST_CHAIN],
        [CREW] = count_bits(table_crew(table, seat)),
        [CREW_OVER_SAFES] = table->scores[seat].icons - table->scores[seat].safes,
        [MONEY] = player->money,
        [REPUTATION] = player->reputation,
        [STEPS_FROM_TOP] = deck->numbers.reputation_max - player->reputation,
        [COMEBACK] = deeds[DEED_COMEBACK],
        [LEAD] = lead_of(table, seat),
        [VARIANTS] = count_bits(table->variants),
        [OPPOSITION] = opposition,
    };
    AchievementSet earned = 0;

    measure_plans(story, deck, seat, facts);
    measure_safes(story, seat, facts);
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        const Achievement *each = &ACHIEVEMENTS[i];
        int value = facts[each->fact];
        bool met = each->bound == AT_LEAST ? value >= each->amount : value <= each->amount;

        earned |= met && (each->result == WIN_OR_LOSE || seat == table->winner) ? bit(i) : 0;
    }
    return earned;
}
