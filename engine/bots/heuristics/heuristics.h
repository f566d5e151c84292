/* Rules of thumb. They are all there is to `easy` and `normal`, and the search plays every
 * imagined game out by them, so they must be quick. */
#ifndef ENGINE_BOTS_HEURISTICS_HEURISTICS_H
#define ENGINE_BOTS_HEURISTICS_HEURISTICS_H

#include "engine/base/rng.h"
#include "engine/bots/heuristics/style.h"
#include "engine/rules/game.h"

/* One seat, about to move. It points into a View, or into a game that is only imagined; so
 * `played`, `pieces` and `sheets` are read only where the table says that the seat has seen them.
 */
typedef struct {
    const Table *table;
    const Deck *deck;
    const Style *style;
    Seat seat;
    CardSet hand;
    const Card *played[MAX_PLAYERS]; /* by Slot */
    const Piece *pieces;
    const RuleId *sheets;
} BotContext;

/* The moves worth a thought. Each is chosen with odds of e^(rating / temperature). */
typedef struct {
    MoveList list;
    float ratings[MAX_MOVES];
    float temperature; /* 0 always takes the best */
} Choices;

BotContext bot_context_of_view(const View *view, const Deck *deck, const Style *style);
BotContext bot_context_in_game(const Game *game, const Deck *deck, const Style *style, Seat seat);

/* The seat must have a legal move. */
void heuristic_rate(const BotContext *bot, Choices *choices);
Move heuristic_choose(const BotContext *bot, Rng *rng);

/* Fills `odds` with the chance of each choice. The temperature must not be 0. */
void choices_odds(const Choices *choices, float odds[MAX_MOVES]);

/* The index of the choice that the dice make. */
int choices_draw(const Choices *choices, Rng *rng);

/* The index of one of `count` items, drawn in proportion to `odds`. */
int draw_by_odds(Rng *rng, const float *odds, int count);

/* What step 1 looks like from a seat, whatever its hand. All but the steal's worth is public. */
typedef struct {
    float worth[LAST_SLOT + 1];
    float bluff_cost[LAST_SLOT + 1];
    float haste[LAST_SLOT + 1];
    float bluff_now[LAST_SLOT + 1]; /* these two add to `haste` */
    float truth_now[LAST_SLOT + 1];
    CardSet excused[LAST_SLOT + 1]; /* honest in each slot, though not its own card */
    uint8_t empty_slots;
} Prospects;

void survey_slots(const BotContext *bot, Prospects *prospects);

/* Prices the bluffs again, by the chance that the rival with the most free henchmen doubts each
 * slot. That is NONE if no rival has any. */
void expect_doubts(const BotContext *bot, Seat keenest, const float doubted[LAST_SLOT + 1],
                   Prospects *prospects);

/* One plan for each empty slot: the card that would best go in it. */
void rate_plans(const Prospects *prospects, const Style *style, Seat seat, CardSet hand,
                Choices *choices);

/* How much a seat likes putting the mark with this number on a safe in town that holds `value`. */
float rate_town_mark(const BotContext *bot, Location location, int value, int number);

extern const float MARK_TEMPERATURE;

#endif
