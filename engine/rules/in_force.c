#include "engine/rules/in_force.h"

#include <string.h>

bool table_has_rule(const Table *table, const Deck *deck, RuleId rule)
{
    for (Seat seat = 0; table_plays(table, VARIANT_TALENTS) && seat < table->player_count; seat++) {
        const Player *player = &table->players[seat];

        if (player->talent != NO_RULE
                ? player->talent == rule
                : memchr(deck->talents[player->leader], rule, MAX_TALENTS_EACH) != NULL) {
            return true;
        }
    }
    return memchr(table->sheets, rule, table->sheet_count) ||
           memchr(table->headlines, rule, sizeof table->headlines);
}

Clauses table_clauses(const Table *table, const Deck *deck, Seat seat, ClauseKind kind)
{
    const RuleId rules[] = {table->players[seat].talent, table_headline(table)};
    Clauses found;

    found.count = 0;
    for (size_t i = 0; i < sizeof rules; i++) {
        const Rule *rule = &deck->rules[rules[i]];

        for (int index = 0; index < rule->count; index++) {
            if (rule->clauses[index].kind == kind) {
                found.each[found.count].rule = rules[i];
                found.each[found.count].index = index;
                found.each[found.count++].clause = &rule->clauses[index];
            }
        }
    }
    return found;
}

static bool holds(const Table *table, const Deck *deck, Seat seat, const Clause *clause)
{
    return table_condition_holds(table, deck, seat, NONE, clause->condition);
}

bool table_clause_is_ready(const Table *table, const Deck *deck, Seat seat, RuleId rule, int index,
                           Slot slot)
{
    const Player *player = &table->players[seat];
    const Clause *clause = &deck->rules[rule].clauses[index];

    if (clause->first && has_bit(player->fired_today, clause_bit(player, rule, index))) {
        return false;
    }
    return (clause->moment != WHEN_PLAY || has_bit(clause->slots, slot)) &&
           holds(table, deck, seat, clause);
}

/* A "to" replaces the usual number, and every "by" is added to that. */
int changed_figure(const Table *table, const Deck *deck, Seat seat, Figure figure, int usual)
{
    Clauses changes = table_clauses(table, deck, seat, CLAUSE_CHANGE);
    int added = 0;

    for (int i = 0; i < changes.count; i++) {
        const Clause *clause = changes.each[i].clause;

        if (clause->figure != figure || !holds(table, deck, seat, clause)) {
            continue;
        }
        if (clause->sets) {
            usual = (int)clause->amount;
        } else {
            added += clause->amount * table_multiplier(table, deck, seat, NONE, clause->per);
        }
    }
    return at_least(0, usual + added);
}

RuleId table_excuse(const Table *table, const Deck *deck, Seat seat, Card card, Slot slot)
{
    if (!table->variants || card == slot) {
        return NO_RULE;
    }
    Clauses excuses = table_clauses(table, deck, seat, CLAUSE_HONEST);

    for (int i = 0; i < excuses.count; i++) {
        if (excuses.each[i].clause->card == card && has_bit(excuses.each[i].clause->slots, slot)) {
            return excuses.each[i].rule;
        }
    }
    return NO_RULE;
}

CardSet table_honest_cards(const Table *table, const Deck *deck, Seat seat, Slot slot)
{
    Clauses excuses = table_clauses(table, deck, seat, CLAUSE_HONEST);
    CardSet cards = bit(slot);

    for (int i = 0; i < excuses.count; i++) {
        const Clause *clause = excuses.each[i].clause;

        cards |= has_bit(clause->slots, slot) ? bit(clause->card) : 0;
    }
    return cards;
}

uint32_t table_shut(const Table *table, const Deck *deck, Seat seat)
{
    Clauses closures = table_clauses(table, deck, seat, CLAUSE_SHUT);
    uint32_t shut = 0;

    for (int i = 0; i < closures.count; i++) {
        shut |= bit(closures.each[i].clause->where);
    }
    return shut;
}

uint32_t table_open_safes(const Table *table, const Deck *deck, Seat seat)
{
    uint32_t open = table->in_town;

    for (uint32_t shut = table->variants ? table_shut(table, deck, seat) : 0; shut;) {
        open &= ~table_safes_at(table, take_bit(&shut));
    }
    return open;
}

static int number_in(const Deck *deck, const Piece *pieces, SafeId safe)
{
    return pieces[safe] == NONE ? -1 : deck->pieces[pieces[safe]].value;
}

static int count_marks(const Table *table, const Deck *deck, int number, SafeId safe, Seat holder,
                       SheetPer per)
{
    const Mark *marks = table->safes[safe].marks;
    int count = 0;

    for (Seat seat = 0; seat < table->player_count; seat++) {
        if (marks[seat] != NONE) {
            count += per == PER_RIVAL_MARK
                         ? seat != holder
                         : number > 0 && deck->numbers.marks[marks[seat]] != number;
        }
    }
    return count;
}

static int count_from_safe(const Table *table, const Deck *deck, const Piece *pieces, SafeId safe,
                           Seat holder, SheetPer per)
{
    int number = number_in(deck, pieces, safe);
    int count = 0;

    if (per == PER_FALSE_MARK || per == PER_RIVAL_MARK) {
        return count_marks(table, deck, number, safe, holder, per);
    }
    for (uint32_t others = table->players[holder].safes & ~bit(safe); others;) {
        SafeId other = take_bit(&others);

        count += per == PER_TWIN
                     ? number > 0 && number_in(deck, pieces, other) == number
                     : (location_of(other) == location_of(safe)) == (per == PER_SAME_BACK);
    }
    return count;
}

int table_sheet_bonus(const Table *table, const Deck *deck, const Piece *pieces, RuleId sheet,
                      SafeId safe, Seat holder)
{
    const Rule *rule = &deck->rules[sheet];
    int number = number_in(deck, pieces, safe);
    int base = number;
    int added = 0;

    for (const Clause *clause = rule->clauses; clause < rule->clauses + rule->count; clause++) {
        if (clause->kind != CLAUSE_CHANGE || !holds(table, deck, holder, clause)) {
            continue;
        }
        if (clause->sets) {
            base = (int)clause->amount;
        } else if (clause->per < PER_COUNT) {
            added += clause->amount * table_multiplier(table, deck, holder, NONE, clause->per);
        } else {
            added +=
                clause->amount * count_from_safe(table, deck, pieces, safe, holder, clause->per);
        }
    }
    return number < 0 ? added : at_most(MAX_TALLY, at_least(0, base + added)) - number;
}
