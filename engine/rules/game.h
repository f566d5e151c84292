/* A whole game, secrets included. It is flat, so `=` copies it, and no move allocates. */
#ifndef ENGINE_RULES_GAME_H
#define ENGINE_RULES_GAME_H

#include "engine/base/rng.h"
#include "engine/rules/opening.h"
#include "engine/rules/view.h"

typedef struct {
    uint64_t seed;
    uint8_t player_count;
    uint8_t days;
    uint8_t leaders[MAX_PLAYERS]; /* indices into Deck.leaders, all different */
    bool fair_start;              /* later seats start with Numbers.fair_start more money */
    VariantSet variants;
    const Opening *opening;  /* NULL for the usual one */
    const struct Stop *stop; /* of the trail, or NULL; the rules do not read it */
} Setup;

typedef struct {
    CardSet hand;
    Card deck[CARD_COUNT];      /* the top one first; Player.deck_size of them */
    Card played[LAST_SLOT + 1]; /* by Slot; NONE if empty */
} PokerCards;

typedef struct {
    Rng rng;
    PokerCards cards[MAX_PLAYERS];
    Piece pieces[SAFE_COUNT];
    RuleId sheets[SAFE_COUNT];
    uint8_t traits[MAX_PILE]; /* the top one last; Table.pile_size of each */
    uint8_t jobs[MAX_PILE];
} Secrets;

typedef struct {
    Table table;
    Secrets secrets;
} Game;

/* A set-up with the leaders in their usual order. */
Setup setup_default(int player_count, int days, uint64_t seed);

/* False, with the cause in `error`, if no game can be played with this set-up. */
bool setup_check(const Setup *setup, Error *error);

/* The bare table or an opening's standing pieces, from which the Events of game_start() lead to the
 * first turn. */
void view_before_deal(View *view, const Deck *deck, const Setup *setup, Seat viewer);

/* Deals a game from a valid set-up. Here and below, `log` is overwritten, and may be NULL. */
void game_start(Game *game, const Deck *deck, const Setup *setup, EventLog *log);

/* Makes a move, then carries on until somebody has a choice. A refused move changes nothing. */
Refusal game_apply(Game *game, const Deck *deck, Move move, EventLog *log);

/* The same without the check, for a move fresh from game_legal_moves(). */
void game_apply_legal(Game *game, const Deck *deck, Move move, EventLog *log);

void game_legal_moves(const Game *game, const Deck *deck, Seat seat, MoveList *list);

/* The first of table_awaited(), or NONE once the game is over. */
Seat game_waiting_for(const Game *game);

/* `viewer` is a seat or SEAT_ROOM. */
void game_view(const Game *game, Seat viewer, View *view);

/* Makes up a game that agrees with a view, dealing at random all that the viewer cannot see. */
void game_from_view(Game *game, const Deck *deck, const View *view, Rng *rng);

static inline bool game_is_over(const Game *game)
{
    return game->table.phase == PHASE_GAME_OVER;
}

#endif
