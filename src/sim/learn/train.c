/* `train`: teaches the networks by self-play, and writes engine/bots/instinct/network.bin. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "src/sim/commands.h"
#include "src/sim/learn/self_play.h"
#include "src/sim/measure/batch.h"
#include "src/sim/recording.h"

/* A step's games are played in a fixed number of shares, so the threads change nothing. */
enum { SHARES = 2, GAMES_IN_A_SHARE = 12, REPORTS = 20 };

/* Each falls from the first to the last over a run. */
static const float FIRST_RATE = 6e-4f, LAST_RATE = 1e-5f;
static const float FIRST_MIXING = 0.05f, LAST_MIXING = 0.025f;

typedef struct {
    const Deck *deck;
    Weighting weights;
    Momentum momentum;
    Practice shares[SHARES];
    uint64_t seed;
    float mixing;
} Training;

static void play_share(void *context, int index)
{
    Training *training = context;
    Practice *practice = &training->shares[index];
    Rng rng = {training->seed + index};

    memset(&practice->gradient, 0, sizeof practice->gradient);
    for (int game = 0; game < GAMES_IN_A_SHARE; game++) {
        practise(&training->weights.named, training->deck, rng_next(&rng), training->mixing,
                 practice);
    }
}

static void train_step(Training *training, float progress, int threads)
{
    Weighting *gradient = &training->shares[0].gradient;

    training->mixing = FIRST_MIXING + (LAST_MIXING - FIRST_MIXING) * progress;
    run_in_parallel(threads, SHARES, play_share, training);
    for (int share = 1; share < SHARES; share++) {
        for (int i = 0; i < NETWORK_WEIGHTS; i++) {
            gradient->all[i] += training->shares[share].gradient.all[i];
        }
    }
    take_step(&training->weights, gradient, FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress,
              &training->momentum);
}

static void report(Practice *practice, float progress)
{
    fprintf(stderr, "train %3.0f%%: the judge is out by %.3f, and a choice holds %.3f nats\n",
            100 * progress, sqrt(practice->surprise / (double)practice->choices),
            practice->entropy / (double)practice->choices);
    practice->surprise = practice->entropy = 0;
    practice->choices = 0;
}

static bool save_weights(const Weighting *weights, const char *path, Error *error)
{
    static unsigned char bytes[2 * NETWORK_WEIGHTS];

    for (size_t i = 0; i < NETWORK_WEIGHTS; i++) {
        int parts = (int)lrintf(weights->all[i] * WEIGHT_PARTS);
        uint16_t word = (uint16_t)at_least(INT16_MIN, at_most(INT16_MAX, parts));

        bytes[2 * i] = word & 0xFF;
        bytes[2 * i + 1] = word >> 8;
    }
    FILE *file = fopen(path, "wb");

    if (!file) {
        return error_from_errno(error, path);
    }
    bool written = fwrite(bytes, sizeof bytes, 1, file) == 1;

    return (fclose(file) == 0 && written) || error_from_errno(error, path);
}

/* It saves at every report, so a run that is cut short leaves its work so far. */
static bool train(Training *training, const Options *options, Error *error)
{
    int steps = at_least(1, options->games / (SHARES * GAMES_IN_A_SHARE));
    Rng rng = {options->setup.seed};
    bool saved = true;

    start_weights(&training->weights, &rng);
    for (long step = 0; saved && step < steps; step++) {
        training->seed = rng_next(&rng);
        train_step(training, (float)step / (float)steps, batch_threads(options));
        if ((step + 1) * REPORTS / steps != step * REPORTS / steps) {
            report(&training->shares[0], (float)(step + 1) / (float)steps);
            saved = save_weights(&training->weights, options->save, error);
        }
    }
    return saved;
}

bool command_train(const Options *options, const Deck *deck, Error *error)
{
    static Training training; /* too large for a stack, and malloc() may not align it */

    training.deck = deck;
    return check_save(options, error) && train(&training, options, error) &&
           print_json(json_pack("{si si}", "games", options->games, "weights", NETWORK_WEIGHTS),
                      error);
}
