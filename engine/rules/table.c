/* Questions that anybody at the table can answer: prices, limits, conditions and scores. */
#include "engine/rules/table.h"

#include "engine/rules/move.h"

SeatSet table_undecided(const Table *table)
{
    const PlayedCard *played = &table->players[table->active].slots[table->turn.slot];
    SeatSet undecided = 0;

    if (table->turn.slot == 0 || played->face_up != NONE) {
        return 0;
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        undecided |= (table->players[seat].free_henchmen > 0) << seat;
    }
    return undecided & ~(bit(table->active) | played->doubters | table->turn.let_go);
}

Scoundrel table_on_offer(const Table *table, unsigned space)
{
    if (space < SALOON_SPACES) {
        return table->saloon[space];
    }
    if (space == TOP_DISCARD && table->discard_count > 0) {
        return table->discards[table->discard_count - 1];
    }
    return NO_SCOUNDREL;
}

uint32_t table_safes_at(const Table *table, uint8_t where)
{
    uint32_t safes = 0;

    if (where == NONE) {
        return table->in_town;
    }
    for (int i = 0; i < SAFES_PER_LOCATION; i++) {
        SafeId safe = table->town[where * SAFES_PER_LOCATION + i];

        safes |= safe != NONE ? bit(safe) : 0;
    }
    return safes;
}

uint32_t table_crew(const Table *table, Seat seat)
{
    uint32_t occupied = 0;

    for (int space = 0; space < CREW_SPACES; space++) {
        occupied |= (uint32_t)scoundrel_exists(table->players[seat].crew[space]) << space;
    }
    return occupied;
}

uint8_t table_find_crew(const Table *table, Seat seat, uint8_t job)
{
    for (int space = 0; job != NONE && space < CREW_SPACES; space++) {
        if (table->players[seat].crew[space].job == job) {
            return space;
        }
    }
    return NONE;
}

uint32_t table_neighbours(const Table *table, Seat seat, unsigned space)
{
    return space < CREW_SPACES ? (bit(space) << 1 | bit(space) >> 1) & table_crew(table, seat) : 0;
}

int table_lasting(const Table *table, const Deck *deck, Seat seat, Op op)
{
    const Player *player = &table->players[seat];
    int total = 0;

    for (uint32_t spaces = player->switched_on; spaces;) {
        const Effect *effect = &deck->jobs[player->crew[take_bit(&spaces)].job].effect;

        for (int i = 0; i < effect->count; i++) {
            total += effect->steps[i].op == op ? effect->steps[i].amount : 0;
        }
    }
    return total;
}

int table_hire_cost(const Table *table, const Deck *deck, Seat seat, Scoundrel scoundrel)
{
    return at_least(0, scoundrel_cost(deck, scoundrel) -
                           table_lasting(table, deck, seat, OP_CHEAP_HIRES));
}

int table_bribe_cost(const Table *table, const Deck *deck, Seat seat)
{
    return at_least(0, BRIBE_PRICE - table_lasting(table, deck, seat, OP_CHEAP_BRIBES));
}

int table_sale_price(const Table *table, const Deck *deck, Seat seat)
{
    return SALE_PRICE + table_lasting(table, deck, seat, OP_BETTER_SALES);
}

int table_safe_limit(const Table *table, const Deck *deck, Seat seat)
{
    return table->day + table_lasting(table, deck, seat, OP_EXTRA_SAFE);
}

bool table_would_fire(const Table *table, const Deck *deck, Seat seat, unsigned space, Slot slot)
{
    Scoundrel scoundrel = table->players[seat].crew[space];

    return scoundrel_exists(scoundrel) && has_bit(deck->traits[scoundrel.trait].slots, slot) &&
           table_check_twist(table, deck, seat, space) == REFUSAL_NONE;
}

static bool condition_reads_position(Condition condition)
{
    return condition == IF_AT_END || condition == IF_FLANKED || condition == IF_ALONE;
}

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

static int count_prisoners(const Table *table)
{
    int prisoners = 0;

    for (Seat seat = 0; seat < table->player_count; seat++) {
        prisoners += table->players[seat].jailed;
    }
    return prisoners;
}

static int count_icons(const Table *table, const Deck *deck, Seat seat)
{
    int icons = 0;

    for (uint32_t spaces = table_crew(table, seat); spaces;) {
        icons += scoundrel_tech(deck, table->players[seat].crew[take_bit(&spaces)]);
    }
    return icons;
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
        return count_icons(table, deck, seat);
    default:
        return 1;
    }
}

static int count_true_marks(const Safe *safe, const Deck *deck, int value)
{
    int count = 0;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        count += safe->marks[seat] != NONE && deck->numbers.marks[safe->marks[seat]] == value;
    }
    return count;
}

Score table_score(const Table *table, const Deck *deck, const Piece *pieces, Seat seat)
{
    const Player *player = &table->players[seat];
    Score score = {
        .reputation = player->reputation * deck->numbers.reputation_worth,
        .icons = count_icons(table, deck, seat),
        .earned = player->tech,
    };

    for (uint32_t safes = player->safes; safes;) {
        SafeId safe = take_bit(&safes);

        if (pieces[safe] != NONE) {
            int value = deck->pieces[pieces[safe]].value;

            score.safes += value;
            score.marks += count_true_marks(&table->safes[safe], deck, value);
        }
    }
    score.total = score.safes + score.marks + score.reputation + score.icons + score.earned;
    return score;
}

const Effect *leader_effect(Slot slot)
{
    static const Effect effects[LAST_SLOT + 1] = {
        [1] = {{{.op = OP_SCOUT, .where = NONE}}, 1},
        [2] = {{{.op = OP_SCOUT, .where = NONE}}, 1},
        [3] = {{{.op = OP_GAIN, .where = NONE, .amount = 3}}, 1},
        [4] = {{{.op = OP_GAIN, .where = NONE, .amount = 4}}, 1},
        [5] = {{{.op = OP_STEAL, .where = NONE}}, 1},
    };

    return &effects[slot];
}
