/* The rationales, one file for each kind of choice. Each gives the first that holds, from the most
 * telling down, or one with no name. */
#ifndef ENGINE_COACH_REASONS_REASONS_H
#define ENGINE_COACH_REASONS_REASONS_H

#include "engine/coach/rationale.h"

typedef struct {
    const Dilemma *dilemma;
    const Deck *deck;
    const View *view;
    const Table *table;
    const Player *player;
    Seat seat;
    Move better, worse;
} Comparison;

#define BECAUSE(name, ...) ((Rationale){name, {__VA_ARGS__}})
#define NO_RATIONALE ((Rationale){0})

#define NUMBER(value) ((Fact){FACT_NUMBER, .number = (value)})
#define TENTHS(value) ((Fact){FACT_TENTHS, .number = (value)})
#define CARD(value) ((Fact){FACT_CARD, .number = (value)})
#define SEAT(value) ((Fact){FACT_SEAT, .number = (value)})
#define SCOUNDREL(value) ((Fact){FACT_SCOUNDREL, .scoundrel = (value)})
#define PAYOUT(value) ((Fact){FACT_PAYOUT, .payout = (value)})

Rationale reason_to_doubt(const Comparison *moves);
Rationale reason_to_let_go(const Comparison *moves);
Rationale reason_for_late_doubt(const Comparison *moves);
Rationale reason_for_plan(const Comparison *moves);
Rationale reason_for_safe(const Comparison *moves);
Rationale reason_for_mark(const Comparison *moves);
Rationale reason_for_hire(const Comparison *moves);
Rationale reason_at_sheriff(const Comparison *moves);

static inline bool is_last_day(const Table *table)
{
    return table->day == table->days;
}

/* How many cards some players have still to play today. */
static inline int cards_to_come(const Table *table, uint32_t seats)
{
    int cards = 0;

    while (seats) {
        cards += table->players[take_bit(&seats)].hand_size;
    }
    return cards;
}

#endif
