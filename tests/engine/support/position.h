/* Stages a position and plays from it. Rules are tested with tests/fixtures/fixed-cards.json, so
 * that tuning the standard deck does not change the expected numbers. Besides the usual cast it
 * has two plain jobs: "coin" gains $7, and "cog" gains 1 tech and has one icon. */
#ifndef TESTS_ENGINE_SUPPORT_POSITION_H
#define TESTS_ENGINE_SUPPORT_POSITION_H

#include "engine/rules/game.h"
#include "tests/engine/support/suites.h"

extern const Deck *deck; /* the one in play: the fixed deck, unless a test says otherwise */
extern Deck *standard;
extern Game game;
extern Table *const table;
extern Player *const players;
extern EventLog last_events;

void load_decks(void);
void free_decks(void);

/* Day 1 with seat 0 to play. Everybody holds A, 2, 3 and 5 over a deck of 0, 4 and 6. The safes
 * hold 4 4 4 4 5, 2 3 4 5 6 and 2 2 2 6 7. The saloon's scoundrels cost $4, $2 and $1. */
void set_position(int player_count, int days);

Scoundrel scoundrel(const char *trait, const char *job);
void put_in_crew(Seat seat, int space, const char *trait, const char *job);
void give_safe(Seat seat, SafeId safe);
void give_mark(Seat seat, SafeId safe, Mark mark);

/* Makes a move that must be legal. */
void make(Move move);

/* The same, for the active player. */
void act(MoveKind kind, int argument);
void plan(Card card, Slot slot);
void pick(int target);
void doubt(Seat seat);

/* Skips any abilities, sells information if step 3 is still to do, and has the rivals let go. */
void finish_turn(void);

/* Plays out the day with no further doubts. */
void finish_day(void);

/* Tries a move, and checks that a refusal changed nothing. */
Refusal attempt(Move move);
Refusal attempt_act(MoveKind kind, int argument);

/* What has happened since the last call, such as "ability:1 money:2<1 tech:1". */
const char *trace(void);

#endif
