/* `tune`: improves the rules of thumb by self-play, and prints engine/bots/heuristics/weights.c.
 *
 * Every weight is nudged up or down at random, the nudged bot plays its opposite from both sides
 * of one deal, and the weights drift towards whichever did better (simultaneous perturbation). */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "engine/bots/search/playout.h"
#include "src/sim/commands.h"
#include "src/sim/measure/batch.h"

enum { WEIGHT_COUNT = sizeof(Weights) / sizeof(float), TRIALS = 1024 };

static const float FIRST_RATE = 0.25f; /* it falls to 0 over the run */

/* A pull back to the starting weights. Without it, bluffing and doubting chase each other round,
 * and the weights of rare cards wander. */
static const float TETHER = 0.015f;

typedef union {
    Weights named;
    float all[WEIGHT_COUNT];
} Vector;

typedef struct {
    const char *name;
    size_t offset; /* in bytes */
    size_t size;
    float nudge; /* about the least change that shows in play */
} Field;

// clang-format off
#define FIELD(name, nudge) {#name, offsetof(Weights, name), sizeof tuned_weights.name, nudge}
// clang-format on

/* A nudge of 0 holds a weight still: `icon` to keep the rest in tech, and those of marks because
 * self-play settles on marking truly and believing every mark, which any liar would punish. */
static const Field fields[] = {
    FIELD(dollar, 0.05f),
    FIELD(dollar_per_turn, 0.008f),
    FIELD(dollar_glut, 0.015f),
    FIELD(dollar_to_bribe, 0.08f),
    FIELD(dollar_later, 0.05f),
    FIELD(dollar_last_day, 0.05f),
    FIELD(op, 0.25f),
    FIELD(chance, 0.15f),
    FIELD(typical, 0.4f),
    FIELD(slot_use, 0.12f),
    FIELD(holds_now, 0.1f),
    FIELD(second_use, 0.2f),
    FIELD(many_slots, 0.04f),
    FIELD(same_slot, 0.06f),
    FIELD(today, 0.15f),
    FIELD(welcome, 0.2f),
    FIELD(stale_news, 0.15f),
    FIELD(slot, 0.2f),
    FIELD(haste, 0.2f),
    FIELD(bluff, 0.3f),
    FIELD(risk, 0.15f),
    FIELD(risk_per_rival, 0.1f),
    FIELD(risk_last_day, 0.12f),
    FIELD(bluff_now, 0.2f),
    FIELD(bluff_unwatched, 0.3f),
    FIELD(bluff_doubted, 0.4f),
    FIELD(bluff_now_doubted, 0.4f),
    FIELD(truth_now_doubted, 0.4f),
    FIELD(crew_share, 0.2f),
    FIELD(steal_room, 0.15f),
    FIELD(steal_swap, 0.2f),
    FIELD(steal_haste, 0.12f),
    FIELD(go_first, 0.3f),
    FIELD(go_last, 0.3f),
    FIELD(suspicion, 0.2f),
    FIELD(suspicion_by_order, 0.15f),
    FIELD(suspicion_by_spare, 0.15f),
    FIELD(suspicion_per_card, 0.03f),
    FIELD(suspicion_last_day, 0.15f),
    FIELD(suspicion_crew, 0.1f),
    FIELD(suspicion_shared, 0.2f),
    FIELD(suspicion_steal_due, 0.15f),
    FIELD(suspicion_of_leader, 0.07f),
    FIELD(trust, 0),
    FIELD(par, 0.3f),
    FIELD(scout_upside, 0.3f),
    FIELD(scout_rumour, 0.2f),
    FIELD(scout_seen, 0.15f),
    FIELD(steal_blind, 0.3f),
    FIELD(steal_upside, 0.3f),
    FIELD(mark_true, 0),
    FIELD(mark_true_due, 0),
    FIELD(mark_plausible, 0),
    FIELD(mark_high, 0),
    FIELD(mark_lure, 0),
    FIELD(mark_blank, 0),
    FIELD(hire, 0.2f),
    FIELD(icon, 0),
    FIELD(crew_space, 0.05f),
    FIELD(bail, 0.2f),
    FIELD(bail_empty, 0.2f),
    FIELD(bail_per_day, 0.15f),
    FIELD(bail_second, 0.2f),
    FIELD(bribe, 0.6f),
    FIELD(bribe_share, 0.15f),
};

enum { FIELD_COUNT = sizeof fields / sizeof *fields };

typedef struct {
    const Options *options;
    const Deck *deck;
    Vector weights;
    Vector nudges;
    int round;
    float results[TRIALS];
} Tuner;

static Setup trial_setup(const Tuner *tuner, int trial)
{
    static const uint8_t players[] = {2, 2, 3, 2, 4};
    Setup setup = batch_setup(&tuner->options->setup, tuner->round * TRIALS + trial);

    setup.player_count = players[trial % sizeof players];
    setup.days = trial % 3 == 0 ? MAX_DAYS : MIN_DAYS;
    return setup;
}

/* Adds a trial's own pattern of nudges, scaled. */
static void nudge(const Tuner *tuner, int trial, float scale, Vector *vector)
{
    Rng signs = {~trial_setup(tuner, trial).seed};

    for (int i = 0; i < WEIGHT_COUNT; i++) {
        vector->all[i] += (float)(rng_below(&signs, 2) * 2 - 1) * scale * tuner->nudges.all[i];
    }
}

static void play_trial(void *context, int trial)
{
    Tuner *tuner = context;
    Setup setup = trial_setup(tuner, trial);
    Vector sides[2] = {tuner->weights, tuner->weights};
    Style styles[MAX_PLAYERS];
    float result = 0;
    Game game;

    nudge(tuner, trial, 1, &sides[0]);
    nudge(tuner, trial, -1, &sides[1]);
    for (int swap = 0; swap < 2; swap++) {
        for (int seat = 0; seat < setup.player_count; seat++) {
            styles[seat] = style_of_leader(setup.leaders[seat]);
            styles[seat].weights = &sides[(seat + swap) % 2].named;
        }
        game_start(&game, tuner->deck, &setup, NULL);
        play_out(&game, tuner->deck, styles, setup.seed + 1);
        for (int seat = 0; seat < setup.player_count; seat++) {
            result += outcome_for(&game.table, seat) * ((seat + swap) % 2 == 0 ? 1 : -1);
        }
    }
    tuner->results[trial] = result / 2;
}

static int round_count(const Options *options)
{
    return at_least(1, options->games / (2 * TRIALS));
}

static void run_round(void *context, int round)
{
    Tuner *tuner = context;
    const Vector start = {tuned_weights};
    float rate = FIRST_RATE * (1 - (float)round / round_count(tuner->options));

    tuner->round = round;
    run_in_parallel(batch_threads(tuner->options), TRIALS, play_trial, tuner);
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        tuner->weights.all[i] += rate * TETHER * (start.all[i] - tuner->weights.all[i]);
    }
    for (int trial = 0; trial < TRIALS; trial++) {
        nudge(tuner, trial, rate * tuner->results[trial] / TRIALS, &tuner->weights);
    }
}

static void print_weights(const Vector *weights)
{
    puts("/* Written by `scoundrels-sim tune`. weights.h says what each number means. */\n"
         "#include \"engine/bots/heuristics/weights.h\"\n\n"
         "const Weights tuned_weights = {");
    for (const Field *field = fields; field < fields + FIELD_COUNT; field++) {
        printf("    .%s = %s", field->name, field->size > sizeof(float) ? "{" : "");
        for (size_t i = 0; i < field->size / sizeof(float); i++) {
            printf("%s%.3ff", i > 0 ? ", " : "", weights->all[field->offset / sizeof(float) + i]);
        }
        puts(field->size > sizeof(float) ? "}," : ",");
    }
    puts("};");
}

/* A weight that nothing reads would only drift, so it is left alone. An operation with large
 * amounts gets small nudges. */
static void fit_nudges_to_deck(const Deck *deck, Weights *nudges)
{
    int largest[OP_COUNT] = {0};
    uint32_t conditions = 0;
    uint32_t multipliers = 0;

    for (int trait = 0; trait < deck->trait_count; trait++) {
        conditions |= bit(deck->traits[trait].condition);
    }
    for (const Job *job = deck->jobs; job < deck->jobs + deck->job_count; job++) {
        for (int i = 0; i < job->effect.count; i++) {
            const Step *step = &job->effect.steps[i];

            largest[step->op] = at_least(largest[step->op], at_least(1, step->amount));
            conditions |= bit(step->condition);
            multipliers |= bit(step->per);
        }
    }
    for (int op = 0; op < OP_COUNT; op++) {
        bool is_a_unit = op == OP_GAIN || op == OP_PAY || op == OP_TECH || op == OP_ICONS;

        nudges->op[op] = largest[op] > 0 && !is_a_unit ? nudges->op[op] / largest[op] : 0;
    }
    for (int condition = 0; condition < IF_COUNT; condition++) {
        nudges->chance[condition] *= condition != IF_ALWAYS && has_bit(conditions, condition);
    }
    for (int per = 0; per < PER_COUNT; per++) {
        nudges->typical[per] *= per != PER_ONCE && has_bit(multipliers, per);
    }
    nudges->slot_use[0] = nudges->slot[0] = nudges->haste[0] = 0;
    nudges->bluff[0] = nudges->suspicion[0] = 0;
}

bool command_tune(const Options *options, const Deck *deck, Error *error)
{
    Tuner tuner = {options, deck, .weights.named = tuned_weights};
    Options in_order = *options;

    (void)error;
    for (const Field *field = fields; field < fields + FIELD_COUNT; field++) {
        for (size_t i = 0; i < field->size / sizeof(float); i++) {
            tuner.nudges.all[field->offset / sizeof(float) + i] = field->nudge;
        }
    }
    fit_nudges_to_deck(deck, &tuner.nudges.named);
    in_order.threads = 1;
    run_batch(&in_order, "tune", round_count(options), run_round, &tuner);
    print_weights(&tuner.weights);
    return true;
}
