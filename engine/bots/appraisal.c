/* Half the budget finds the best of the other moves, by a race. The other half sets that against
 * the move played, in fresh games: those that picked a winner would flatter it. */
#include "engine/bots/appraisal.h"

#include <math.h>

#include "engine/base/parallel.h"
#include "engine/bots/search/shortlist.h"

enum { MAX_RIVAL_MOVES = 6, FIRST_GAMES = 8, CHANCE_SCALE = 1 << 16 };

typedef struct {
    const Race *race;
    Move moves[2]; /* the one played, and its rival */
    uint64_t seed;
    int games;
    atomic_llong effort, chances, gains, squares, leads;
} Duel;

static void fight(void *context, int index)
{
    Duel *duel = context;
    Forecast forecasts[2];

    if (is_cancelled(duel->race->budget)) {
        return;
    }
    duel->effort +=
        try_moves(duel->race, duel->seed + duel->games + index, duel->moves, 2, forecasts);
    long long gain = lrintf(CHANCE_SCALE * (forecasts[0].chance - forecasts[1].chance));

    duel->chances += lrintf(CHANCE_SCALE * forecasts[0].chance);
    duel->leads += lrintf(CHANCE_SCALE * (forecasts[0].outcome - forecasts[1].outcome));
    duel->gains += gain;
    duel->squares += gain * gain;
}

static void run_duel(Duel *duel)
{
    const BotBudget *budget = duel->race->budget;

    run_in_parallel(budget->threads, FIRST_GAMES, fight, duel);
    duel->games = FIRST_GAMES;
    int more = games_for(effort_of(duel->race) - duel->effort, duel->effort / FIRST_GAMES);

    run_in_parallel(budget->threads, more, fight, duel);
    duel->games += more;
}

/* The best of the other moves, with the head start that `master` gives it over the one played. */
static Runner best_other(Race *race, const View *view, Move played)
{
    const Imagination *imagination = race->imagination;
    const Style style = style_in_manner((Manner){0});
    const BotContext bot = bot_context_of_view(view, imagination->deck, &style);
    Runner chosen = {played};
    Choices choices;
    Thought thought = {.kind = HEAD_OTHER};

    instinct_rate(trained_network(), &bot, imagination->memory, &choices, &thought);
    for (int i = 0; i < choices.list.count; i++) {
        Runner *runner =
            move_equals(choices.list.moves[i], played) ? &chosen : &race->runners[race->count++];

        *runner =
            (Runner){choices.list.moves[i], trust_in_instinct(thought.kind) * choices.ratings[i],
                     choices.ratings[i]};
    }
    rank_runners(race->runners, race->count);
    race->count = at_most(MAX_RIVAL_MOVES, race->count);
    run_race(race);
    Runner best = race->count > 0 ? race->runners[0] : chosen;

    best.head_start -= chosen.head_start;
    return best;
}

bool bot_appraise(const Deck *deck, const View *view, const BotMemory *memory, Rng *rng,
                  const BotBudget *budget, Move played, Appraisal *appraisal)
{
    Imagination imagination;
    Race race = {&imagination, budget, .share = 0.5f, .seed = rng_next(rng)};

    imagination_start(&imagination, BOT_MASTER, deck, view, memory);
    Runner rival = best_other(&race, view, played);
    Duel duel = {&race, {played, rival.move}, rng_next(rng)};

    run_duel(&duel);
    double games = duel.games;
    double mean = (double)duel.gains / games;
    double variance = fmax(0, (double)duel.squares / games - mean * mean);
    Difference gain = {(float)(mean / CHANCE_SCALE),
                       (float)(sqrt(variance / (games - 1)) / CHANCE_SCALE)};

    *appraisal = (Appraisal){(float)((double)duel.chances / games / CHANCE_SCALE), played,
                             rival.move, .gain = gain};
    /* Imagined rivals are not real ones, so `master` overrules its instinct only for enough. */
    if (gain.mean < 0 && (double)duel.leads / games / CHANCE_SCALE < rival.head_start) {
        appraisal->best = rival.move;
        appraisal->loss = (Difference){-gain.mean, gain.noise};
    }
    return !is_cancelled(budget);
}
