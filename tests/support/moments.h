/* Moments that several tests play up to, beside those in src/scenarios/script.h. */
#ifndef TESTS_SUPPORT_MOMENTS_H
#define TESTS_SUPPORT_MOMENTS_H

#include "engine/rules/table.h"

/* The first seat is to play the game's first card. */
static inline bool first_turn(const Table *table)
{
    return table->active == 0 && table->turns_played == 0 && table->day == 1 &&
           table->phase == PHASE_PLAN;
}

/* The first seat is to hire, with money to spare. */
static inline bool hiring(const Table *table)
{
    return table->active == 0 && table->phase == PHASE_HIRE && !table_is_deciding(table) &&
           table->players[0].money >= 8;
}

#endif
