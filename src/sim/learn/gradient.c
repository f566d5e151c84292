#include "src/sim/learn/gradient.h"

#include <math.h>
#include <string.h>

#include "engine/base/maths.h"

static inline void push_rows(float *rows, size_t width, const Signal *signals, int count,
                             const float *restrict pushes)
{
    for (const Signal *signal = signals; signal < signals + count; signal++) {
        Lanes *restrict row = (Lanes *)(rows + signal->index * width);
        float value = signal->value;

#pragma GCC unroll 24
        for (size_t i = 0; i < width / LANE_COUNT; i++) {
            row[i] += value * ((const Lanes *)pushes)[i];
        }
    }
}

/* From a push on a head's answer to those on its sums. */
static void push_answer(const Head *head, const HeadRow sums, float push, Head *gradient,
                        HeadRow pushes)
{
    for (int i = 0; i < HEAD_WIDTH; i++) {
        float firing = sums[i] > 0 ? push : 0;

        gradient->out[i] += firing * sums[i];
        pushes[i] = firing * head->out[i];
    }
}

/* And on from there to the trunk's units. */
static void push_units(const Head *head, const Signal *units, int count, const HeadRow pushes,
                       Head *gradient, TrunkRow on_trunk)
{
    push_rows((float *)gradient->from_trunk, HEAD_WIDTH, units, count, pushes);
    for (const Signal *unit = units; unit < units + count; unit++) {
        on_trunk[unit->index] += dot_product(head->from_trunk[unit->index], pushes);
    }
}

void push_player(const Network *network, const Thought *thought, const float *pushes, int count,
                 Network *gradient)
{
    const Head *head = &network->player.heads[thought->kind];
    Head *head_gradient = &gradient->player.heads[thought->kind];
    HeadRow on_all = {0};
    TrunkRow on_trunk = {0};

    for (int move = 0; move < count; move++) {
        HeadRow on_move;

        push_answer(head, thought->sums[move], pushes[move], head_gradient, on_move);
        push_rows((float *)gradient->player.moves[thought->kind], HEAD_WIDTH,
                  &thought->moves[thought->starts[move]],
                  thought->starts[move + 1] - thought->starts[move], on_move);
        for (int i = 0; i < HEAD_WIDTH; i++) {
            on_all[i] += on_move[i];
        }
    }
    push_units(head, thought->units, thought->unit_count, on_all, head_gradient, on_trunk);
    push_rows((float *)gradient->player.position, TRUNK_WIDTH, thought->position,
              thought->signal_count, on_trunk);
}

void push_judge(const Network *network, const Judgment *judgment, float outcome, float winning,
                Network *gradient)
{
    TrunkRow on_trunk = {0};
    HeadRow pushes;

    push_answer(&network->judge.outcome, judgment->outcome, outcome, &gradient->judge.outcome,
                pushes);
    push_units(&network->judge.outcome, judgment->units, judgment->unit_count, pushes,
               &gradient->judge.outcome, on_trunk);
    push_answer(&network->judge.winning, judgment->winning, winning, &gradient->judge.winning,
                pushes);
    push_units(&network->judge.winning, judgment->units, judgment->unit_count, pushes,
               &gradient->judge.winning, on_trunk);
    push_rows((float *)gradient->judge.position, TRUNK_WIDTH, judgment->position,
              judgment->signal_count, on_trunk);
    push_rows((float *)gradient->judge.secrets, TRUNK_WIDTH, judgment->secrets,
              judgment->secret_count, on_trunk);
}

void take_step(Weighting *weights, const Weighting *gradient, float rate, Momentum *momentum)
{
    const float mean_decay = 0.9f, square_decay = 0.998f;
    /* The shrinking tames the weights of rare inputs. The floor keeps the means of unused ones out
     * of the subnormal numbers, which are slow. */
    const float shrinking = 0.02f, floor = 1e-12f;
    float step = rate * sqrtf(1 - power(square_decay, (float)++momentum->steps));

    for (int i = 0; i < NETWORK_WEIGHTS; i++) {
        float push = gradient->all[i] + floor;
        float mean = mean_decay * momentum->mean.all[i] + (1 - mean_decay) * push;
        float square =
            square_decay * momentum->mean_square.all[i] + (1 - square_decay) * push * push;

        momentum->mean.all[i] = mean;
        momentum->mean_square.all[i] = square;
        weights->all[i] += step * (mean / sqrtf(square + 1e-2f) - shrinking * weights->all[i]);
    }
}

void start_weights(Weighting *weights, Rng *rng)
{
    const float spread = 0.12f;

    for (int i = 0; i < NETWORK_WEIGHTS; i++) {
        weights->all[i] = spread * (float)(rng_below(rng, 2001) - 1000) / 1000;
    }
    for (int kind = 0; kind < HEAD_COUNT; kind++) {
        memset(weights->named.player.heads[kind].out, 0, sizeof(HeadRow));
    }
}
