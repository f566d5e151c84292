/* What the variants have changed: which talents, sheets and headlines are in play, and what they
 * come to. Every answer holds for the classic game too. engine/cards/rule_text.h has their words,
 * and table.h the prices and limits, with these changes made. */
#ifndef ENGINE_RULES_IN_FORCE_H
#define ENGINE_RULES_IN_FORCE_H

#include "engine/rules/table.h"

static inline bool table_plays(const Table *table, Variant variant)
{
    return has_bit(table->variants, variant);
}

/* Each may be NO_RULE. Between two days, today is still the one that has ended. */
static inline RuleId table_headline(const Table *table)
{
    return table->headlines[table->day];
}

static inline RuleId table_next_headline(const Table *table)
{
    return table->day < table->days ? table->headlines[table->day + 1] : NO_RULE;
}

/* Whether it is a sheet in play, a headline that has been printed, or a talent that a player has
 * or may still choose. */
bool table_has_rule(const Table *table, const Deck *deck, RuleId rule);

/* The clauses that bind a player now: their talent's, and then today's headline's. */
typedef struct {
    int count;
    struct {
        RuleId rule;
        uint8_t index; /* in Rule.clauses */
        const Clause *clause;
    } each[2 * MAX_CLAUSES];
} Clauses;

Clauses table_clauses(const Table *table, const Deck *deck, Seat seat, ClauseKind kind);

/* Whether a CLAUSE_WHEN of the player's would act if its moment came now, in this slot. */
bool table_clause_is_ready(const Table *table, const Deck *deck, Seat seat, RuleId rule, int index,
                           Slot slot);

int changed_figure(const Table *table, const Deck *deck, Seat seat, Figure figure, int usual);

/* What a number that is `usual` in the classic game comes to for a player now. Never below 0. */
static inline int table_figure(const Table *table, const Deck *deck, Seat seat, Figure figure,
                               int usual)
{
    return table->variants ? changed_figure(table, deck, seat, figure, usual) : usual;
}

/* The rule that makes a player's card honest today in a slot that is not its own, or NO_RULE. */
RuleId table_excuse(const Table *table, const Deck *deck, Seat seat, Card card, Slot slot);

static inline bool table_is_honest(const Table *table, const Deck *deck, Seat seat, Card card,
                                   Slot slot)
{
    return card == slot || table_excuse(table, deck, seat, card, slot) != NO_RULE;
}

/* The cards that are honest for a player today in a slot. */
CardSet table_honest_cards(const Table *table, const Deck *deck, Seat seat, Slot slot);

/* bit(location) for each that is shut to a player today. */
uint32_t table_shut(const Table *table, const Deck *deck, Seat seat);

/* The safes in town that a player may scout, look into or steal, wherever they came from. */
uint32_t table_open_safes(const Table *table, const Deck *deck, Seat seat);

/* Whether a decision picks from those alone. */
static inline bool purpose_enters_town(Purpose purpose)
{
    return purpose == PURPOSE_SCOUT || purpose == PURPOSE_LOOK || purpose == PURPOSE_STEAL;
}

/* What a sheet adds to a safe, or takes from it, if `holder` had it and the game ended now. A safe
 * whose entry in `pieces` is NONE counts as matching nothing. */
int table_sheet_bonus(const Table *table, const Deck *deck, const Piece *pieces, RuleId sheet,
                      SafeId safe, Seat holder);

#endif
