/* Which way to move each of the networks' weights, found by going back over their answers. */
#ifndef SRC_SIM_LEARN_GRADIENT_H
#define SRC_SIM_LEARN_GRADIENT_H

#include "engine/bots/instinct/instinct.h"

typedef union {
    _Alignas(sizeof(Lanes)) Network named;
    float all[NETWORK_WEIGHTS];
} Weighting;

/* Adds to `gradient` what raises the log-odds of each of `count` moves by its push. */
void push_player(const Network *network, const Thought *thought, const float *pushes, int count,
                 Network *gradient);

/* Likewise for the judge's two answers. */
void push_judge(const Network *network, const Judgment *judgment, float outcome, float winning,
                Network *gradient);

/* Kingma and Ba's Adam: each weight's step is scaled by how steady its gradient has been. */
typedef struct {
    Weighting mean;
    Weighting mean_square;
    int steps;
} Momentum;

void take_step(Weighting *weights, const Weighting *gradient, float rate, Momentum *momentum);

/* Small random weights, with which the player's network follows the rules of thumb exactly. */
void start_weights(Weighting *weights, Rng *rng);

#endif
