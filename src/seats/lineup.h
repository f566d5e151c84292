/* Who will sit where, while a game is being set up. There are always four places, and those that
 * are not empty close up to make the seats. */
#ifndef SRC_SEATS_LINEUP_H
#define SRC_SEATS_LINEUP_H

#include "src/app/app.h"

typedef enum {
    SITTER_HUMAN,
    SITTER_EASY,
    SITTER_NORMAL,
    SITTER_HARD,
    SITTER_NOBODY,
    SITTER_COUNT
} Sitter;

typedef struct {
    Sitter sitters[MAX_PLAYERS];
    char names[MAX_PLAYERS][MAX_NAME_BYTES];
    Setup setup; /* with its leaders by place */
} Lineup;

/* A SeatInfo.controller, or "empty". */
const char *sitter_name(Sitter sitter);

/* One person and two bots, and whoever still has a pad or a phone from the last game. */
Lineup lineup_default(App *app);

/* The seat that a place would be in the game. For MAX_PLAYERS, how many seats there are. */
Seat lineup_seat_at(const Lineup *lineup, int place);
int lineup_place_of(const Lineup *lineup, Seat seat);

Seating lineup_seating(const Lineup *lineup);
bool lineup_has_device(const App *app, const Lineup *lineup, int place);

void lineup_set_sitter(App *app, Lineup *lineup, int place, Sitter sitter);

/* Whoever had the next leader gets this place's old one. */
void lineup_step_leader(Lineup *lineup, int place, int step);

/* Seats a pad that has no seat yet, making room if need be. False if nothing changed. */
bool lineup_seat_pad(App *app, Lineup *lineup, Pad *pad);

void lineup_start_game(App *app, const Lineup *lineup);

#endif
