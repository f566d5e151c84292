/* The conditions and multipliers of the card vocabulary, and which of them read a place in the
 * crew. */
#include "engine/rules/table.h"

enum { SMALL_CREW = 3 };

static bool step_reads_position(const Step *step)
{
    /* A job copied from the saloon may turn out to read it. */
    return condition_reads_position(step->condition) || step->per == PER_NEIGHBOUR ||
           step->op == OP_FIRE_NEIGHBOUR || step->op == OP_FIRE_BOTH ||
           step->op == OP_COPY_NEIGHBOUR || step->op == OP_COPY_SALOON;
}

bool scoundrel_reads_position(const Deck *deck, Scoundrel scoundrel)
{
    const Effect *effect = &deck->jobs[scoundrel.job].effect;

    for (int i = 0; i < effect->count; i++) {
        if (step_reads_position(&effect->steps[i])) {
            return true;
        }
    }
    return condition_reads_position(deck->traits[scoundrel.trait].condition);
}

bool table_position_matters(const Table *table, const Deck *deck, Seat seat)
{
    for (uint32_t spaces = table_crew(table, seat); spaces;) {
        if (scoundrel_reads_position(deck, table->players[seat].crew[take_bit(&spaces)])) {
            return true;
        }
    }
    return false;
}

/* Whether no rival has more money (sign 1), or less (sign -1). */
static bool leads_in_money(const Table *table, Seat seat, int sign)
{
    for (Seat rival = 0; rival < table->player_count; rival++) {
        if (sign * (table->players[rival].money - table->players[seat].money) > 0) {
            return false;
        }
    }
    return true;
}

static int count_doubters(const Player *player)
{
    int doubters = 0;

    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        doubters += count_bits(player->slots[slot].doubters);
    }
    return doubters;
}

/* The player's own henchmen that stand on cards. */
static int count_doubts(const Player *player)
{
    return HENCHMEN - player->free_henchmen - player->jailed;
}

static int count_marks_on(const Table *table, uint32_t safes)
{
    int marks = 0;

    while (safes) {
        const Safe *safe = &table->safes[take_bit(&safes)];

        for (Seat seat = 0; seat < table->player_count; seat++) {
            marks += safe->marks[seat] != NONE;
        }
    }
    return marks;
}

static int count_prisoners(const Table *table)
{
    int prisoners = 0;

    for (Seat seat = 0; seat < table->player_count; seat++) {
        prisoners += table->players[seat].jailed;
    }
    return prisoners;
}

static bool is_morning(const Table *table)
{
    return table->turns_played < table->player_count * TURNS_PER_DAY / 2;
}

bool table_condition_holds(const Table *table, const Deck *deck, Seat seat, unsigned space,
                           Condition condition)
{
    const Player *player = &table->players[seat];

    switch (condition) {
    case IF_POOREST:
        return leads_in_money(table, seat, -1);
    case IF_RICHEST:
        return leads_in_money(table, seat, 1);
    case IF_JAILED:
        return player->jailed > 0;
    case IF_NONE_JAILED:
        return player->jailed == 0;
    case IF_LAST_DAY:
        return table->day == table->days;
    case IF_MORNING:
        return is_morning(table);
    case IF_EVENING:
        return !is_morning(table);
    case IF_HAS_SAFE:
        return player->safes != 0;
    case IF_ROOM_FOR_SAFE:
        return count_bits(player->safes) < table_safe_limit(table, deck, seat);
    case IF_REPUTABLE:
        return player->reputation > 0;
    case IF_DISREPUTABLE:
        return player->reputation <= 0;
    case IF_DOUBTED:
        return count_doubters(player) > 0;
    case IF_UNDOUBTED:
        return count_doubters(player) == 0;
    case IF_AT_END:
        return space == 0 || space == CREW_SPACES - 1;
    case IF_FLANKED:
        return count_bits(table_neighbours(table, seat, space)) == 2;
    case IF_ALONE:
        return table_neighbours(table, seat, space) == 0;
    case IF_SMALL_CREW:
        return count_bits(table_crew(table, seat)) <= SMALL_CREW;
    case IF_BIG_CREW:
        return count_bits(table_crew(table, seat)) > SMALL_CREW;
    case IF_HENCHMAN_FREE:
        return player->free_henchmen > 0;
    case IF_DOUBTING:
        return count_doubts(player) > 0;
    default:
        return true;
    }
}

int table_multiplier(const Table *table, const Deck *deck, Seat seat, unsigned space, Per per)
{
    const Player *player = &table->players[seat];

    switch (per) {
    case PER_CREW:
        return count_bits(table_crew(table, seat));
    case PER_EMPTY_SPACE:
        return CREW_SPACES - count_bits(table_crew(table, seat));
    case PER_NEIGHBOUR:
        return count_bits(table_neighbours(table, seat, space));
    case PER_MARK:
        return MARK_COUNT - count_bits(player->marks);
    case PER_SAFE:
        return count_bits(player->safes);
    case PER_FREE_HENCHMAN:
        return player->free_henchmen;
    case PER_PRISONER:
        return count_prisoners(table);
    case PER_DOUBTER:
        return count_doubters(player);
    case PER_CARD_PLAYED:
        return count_bits(player->slots_used);
    case PER_REPUTATION:
        return at_least(0, player->reputation);
    case PER_DAY:
        return table->day;
    case PER_ICON:
        return table_icons(table, deck, seat);
    case PER_SAFE_MARK:
        return count_marks_on(table, player->safes);
    case PER_DOUBT:
        return count_doubts(player);
    default:
        return 1;
    }
}
