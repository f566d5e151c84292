/* One game of practice, and what the networks should learn from it. */
#ifndef SRC_SIM_LEARN_SELF_PLAY_H
#define SRC_SIM_LEARN_SELF_PLAY_H

#include "src/sim/learn/gradient.h"

enum { MAX_LESSONS = 512 }; /* choices in a game; any later ones teach nothing */

typedef struct {
    Seat seat;
    int count, chosen;
    float odds[MAX_MOVES];
    Forecast forecast;
    Thought thought;
    Judgment judgment;
} Lesson;

/* What one thread works in. */
typedef struct {
    Weighting gradient;
    Lesson lessons[MAX_LESSONS];
    double surprise; /* the judge's squared errors, summed */
    double entropy;  /* of the player's choices, summed */
    long choices;
} Practice;

/* Adds to `practice->gradient`. `mixing` is what a more even spread of choices is worth, in tech
 * for each nat: it keeps the player trying things, and hard to read. */
void practise(const Network *network, const Deck *deck, uint64_t seed, float mixing,
              Practice *practice);

#endif
