/* Who will sit where, while a game is being set up. There are always four places, and those that
 * are not empty close up to make the seats. */
#ifndef SRC_HOST_LINEUP_H
#define SRC_HOST_LINEUP_H

#include "engine/cards/rule_vocabulary.h"
#include "engine/record/seat_info.h"

typedef enum {
    SITTER_HUMAN,
    SITTER_EASY,
    SITTER_NORMAL,
    SITTER_TOUGH,
    SITTER_HARD,
    SITTER_MASTER,
    SITTER_NOBODY,
    SITTER_COUNT
} Sitter;

typedef struct {
    Sitter sitters[MAX_PLAYERS]; /* by place, as are the next two */
    char names[MAX_PLAYERS][MAX_NAME_BYTES];
    uint8_t leaders[MAX_PLAYERS];
    uint8_t days;
    bool fair_start;
    VariantSet variants;
} Lineup;

/* A SeatInfo.controller, or "empty". */
const char *sitter_name(Sitter sitter);

/* A short game for one person and two bots of a level. */
Lineup lineup_against(Sitter bots);

/* The seat that a place would be in the game. For MAX_PLAYERS, how many seats there are. */
Seat lineup_seat_at(const Lineup *lineup, int place);
int lineup_place_of(const Lineup *lineup, Seat seat);

/* The leaders that people have, but for the person in one place, or NONE. */
uint32_t lineup_taken_leaders(const Lineup *lineup, int except);

/* Whoever had that leader gets this place's old one. */
void lineup_choose_leader(Lineup *lineup, int place, uint8_t leader);

#endif
