/* Plays a game out by the rules of thumb, each seat going by what it has seen in that game. */
#ifndef ENGINE_BOTS_SEARCH_PLAYOUT_H
#define ENGINE_BOTS_SEARCH_PLAYOUT_H

#include "engine/bots/heuristics/heuristics.h"
#include "engine/rules/game.h"

BotContext bot_context_in_game(const Game *game, const Deck *deck, const Style *style, Seat seat);

/* `styles` is by seat. Playouts with one seed throw the same dice for the same choices, so that
 * what differs between them comes from how they began. */
void play_out(Game *game, const Deck *deck, const Style styles[], uint64_t seed);

/* How well a finished game went for a seat: its lead in tech, flattened where it no longer
 * matters. It tells more than a bare win or loss, so fewer playouts are needed. */
float outcome_for(const Table *table, Seat seat);

#endif
