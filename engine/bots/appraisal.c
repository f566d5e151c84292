/* Half the budget finds the best of the other moves, by a race. The other half sets that against
 * the move played, in fresh games: those that picked a winner would flatter it. */
#include "engine/bots/appraisal.h"

#include <math.h>

#include "engine/base/parallel.h"
#include "engine/bots/search/race.h"

enum { MAX_RIVAL_MOVES = 6, FIRST_GAMES = 8, CHANCE_SCALE = 1 << 16 };

/* In tech, for each that instinct rates a move by. */
static const float INSTINCT_WEIGHT = 0.05f;

typedef struct {
    const Race *race;
    Move moves[2]; /* the one played, and its rival */
    uint64_t seed;
    int games;
    atomic_llong effort, chances, gains, squares;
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
    duel->gains += gain;
    duel->squares += gain * gain;
}

static void run_duel(Duel *duel)
{
    const BotBudget *budget = duel->race->budget;

    run_in_parallel(budget->threads, FIRST_GAMES, fight, duel);
    duel->games = FIRST_GAMES;
    int more = games_for(effort_of(budget) - duel->effort, duel->effort / FIRST_GAMES);

    run_in_parallel(budget->threads, more, fight, duel);
    duel->games += more;
}

static Move best_other(Race *race, const View *view, Move played)
{
    const Imagination *imagination = race->imagination;
    const Style style = style_in_manner((Manner){0});
    const BotContext bot = bot_context_of_view(view, imagination->deck, &style);
    Choices choices;
    Thought thought;

    instinct_rate(trained_network(), &bot, imagination->memory, &choices, &thought);
    for (int i = 0; i < choices.list.count; i++) {
        if (!move_equals(choices.list.moves[i], played)) {
            race->runners[race->count++] = (Runner){
                choices.list.moves[i], INSTINCT_WEIGHT * choices.ratings[i], choices.ratings[i]};
        }
    }
    rank_runners(race->runners, race->count);
    race->count = at_most(MAX_RIVAL_MOVES, race->count);
    run_race(race);
    return race->count > 0 ? race->runners[0].move : played;
}

bool bot_appraise(const Deck *deck, const View *view, const BotMemory *memory, Rng *rng,
                  const BotBudget *budget, Move played, Appraisal *appraisal)
{
    const BotBudget half = {budget->iterations / 2, budget->threads, budget->cancel};
    Imagination imagination;
    Race race = {&imagination, &half, TURNS_AHEAD, rng_next(rng)};

    imagination_start(&imagination, deck, view, memory);
    Move rival = best_other(&race, view, played);
    Duel duel = {&race, {played, rival}, rng_next(rng)};

    run_duel(&duel);
    double games = duel.games;
    double mean = (double)duel.gains / games;
    double variance = fmax(0, (double)duel.squares / games - mean * mean);
    Difference gain = {(float)(mean / CHANCE_SCALE),
                       (float)(sqrt(variance / (games - 1)) / CHANCE_SCALE)};

    *appraisal = (Appraisal){(float)((double)duel.chances / games / CHANCE_SCALE), played, rival,
                             .gain = gain};
    if (gain.mean < 0) {
        appraisal->best = rival;
        appraisal->loss = (Difference){-gain.mean, gain.noise};
    }
    return !is_cancelled(budget);
}
