/* What `master` makes of a move, going only by what its player knew. */
#ifndef ENGINE_BOTS_APPRAISAL_H
#define ENGINE_BOTS_APPRAISAL_H

#include "engine/bots/bot.h"

/* A difference in the chance of winning, where 1 is the whole game. */
typedef struct {
    float mean;
    float noise; /* its standard error */
} Difference;

typedef struct {
    float chance;    /* of winning, from 0 to 1, after the move that was played */
    Move best;       /* master's own, which may be the one played */
    Move rival;      /* the best of those that were not played; the one played if there is none */
    Difference loss; /* how far `best` beats the move played; 0 if they are the same */
    Difference gain; /* how far the move played beats `rival`; below 0 if it does not */
} Appraisal;

/* `played` must be legal for the viewer. The time taken goes with budget->iterations, as a move's
 * does. False only if it was cancelled. */
bool bot_appraise(const Deck *deck, const View *view, const BotMemory *memory, Rng *rng,
                  const BotBudget *budget, Move played, Appraisal *appraisal);

#endif
