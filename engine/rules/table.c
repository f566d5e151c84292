/* Questions that anybody at the table can answer: who is where, prices, limits and scores. */
#include "engine/rules/table.h"

#include "engine/rules/in_force.h"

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

SeatSet table_awaited(const Table *table)
{
    if (table->phase == PHASE_LAST_CALL) {
        return table_undecided(table);
    }
    return table->phase == PHASE_GAME_OVER ? 0 : bit(table->active);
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

int table_hire_cost(const Table *table, const Deck *deck, Seat seat, Scoundrel scoundrel,
                    int discount)
{
    int cost = table_figure(table, deck, seat, FIGURE_HIRE, scoundrel_cost(deck, scoundrel));

    return at_least(0, cost - discount - table_lasting(table, deck, seat, OP_CHEAP_HIRES));
}

int table_bribe_cost(const Table *table, const Deck *deck, Seat seat)
{
    int cost = table_figure(table, deck, seat, FIGURE_BRIBE, deck->sheriff.bribe);

    return at_least(0, cost - table_lasting(table, deck, seat, OP_CHEAP_BRIBES));
}

int table_bail_cost(const Table *table, const Deck *deck, Seat seat, int henchmen)
{
    return henchmen * table_figure(table, deck, seat, FIGURE_BAIL, deck->sheriff.bail);
}

bool table_takes_bribes(const Table *table, const Deck *deck, Seat seat)
{
    return table->day >= table_figure(table, deck, seat, FIGURE_BRIBE_DAY, table->days);
}

int table_sale_price(const Table *table, const Deck *deck, Seat seat)
{
    return table_figure(table, deck, seat, FIGURE_SALE, deck->sheriff.sale) +
           table_lasting(table, deck, seat, OP_BETTER_SALES);
}

int table_safe_limit(const Table *table, const Deck *deck, Seat seat)
{
    return table_figure(table, deck, seat, FIGURE_SAFE_LIMIT, table->day) +
           table_lasting(table, deck, seat, OP_EXTRA_SAFE);
}

int table_icons_at(const Table *table, const Deck *deck, Seat seat, unsigned space)
{
    const Player *player = &table->players[seat];

    return scoundrel_tech(deck, player->crew[space]) + player->icons[space];
}

int table_icons(const Table *table, const Deck *deck, Seat seat)
{
    int icons = 0;

    for (uint32_t spaces = table_crew(table, seat); spaces;) {
        icons += table_icons_at(table, deck, seat, take_bit(&spaces));
    }
    return icons;
}

uint32_t table_claims(const Table *table, const Deck *deck, SafeId safe, SeatSet markers)
{
    uint32_t numbers = 0;

    for (uint32_t seats = markers; seats;) {
        Mark mark = table->safes[safe].marks[take_bit(&seats)];

        numbers |= mark != NONE ? bit(deck->numbers.marks[mark]) : 0;
    }
    return numbers & ~bit(0);
}

int safe_true_marks(const Safe *safe, const Deck *deck, int value)
{
    int count = 0;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        count += safe->marks[seat] != NONE && deck->numbers.marks[safe->marks[seat]] == value;
    }
    return count;
}

Score table_score(const Table *table, const Deck *deck, const Piece *pieces, const RuleId *sheets,
                  Seat seat)
{
    const Player *player = &table->players[seat];
    Score score = {
        .reputation = player->reputation * deck->numbers.reputation_worth,
        .icons = table_icons(table, deck, seat),
        .earned = player->tech,
    };

    for (uint32_t safes = player->safes; safes;) {
        SafeId safe = take_bit(&safes);

        if (pieces[safe] != NONE) {
            int value = deck->pieces[pieces[safe]].value;
            RuleId sheet = table->sheet_count > 0 ? sheets[safe] : NO_RULE;

            score.safes += value + table_sheet_bonus(table, deck, pieces, sheet, safe, seat);
            score.marks += safe_true_marks(&table->safes[safe], deck, value);
        }
    }
    score.marks *= table_figure(table, deck, seat, FIGURE_TRUE_MARK, 1);
    score.total = score.safes + score.marks + score.reputation + score.icons + score.earned;
    return score;
}
