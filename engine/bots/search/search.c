/* Draws up a short list of moves, and races them. `hard` lists by the rules of thumb and plays to
 * the end; `master` lists by instinct, and has the judge cut its games short. */
#include "engine/bots/search/search.h"

#include <math.h>

#include "engine/base/maths.h"
#include "engine/bots/instinct/instinct.h"
#include "engine/bots/search/race.h"

enum { RUNNERS_BY_THUMB = 6, RUNNERS_BY_INSTINCT = 4 };

/* A move starts behind by PRIOR for each tech that the rules of thumb rate it below the best, up
 * to HOPELESS. That steadies a short search, and lets the leader's manner through. */
static const float PRIOR = 0.15f;
static const float HOPELESS = 3;

/* Moves within about this much tech of each other are mixed, so that rivals cannot read them. */
static const float MIXING = 0.04f;

/* In tech, for each unit of log-odds that instinct gives a move. */
static const float TRUST = 0.07f, TRUST_IN_DOUBTS = 0.14f;

/* How much of instinct's mixing is kept: more of a plan's, which rivals try to read. */
static const float PLAN_MIXING = 0.7f, OTHER_MIXING = 0.2f;

/* A move so many log-odds behind the best is not worth its share of the budget. */
static const float UNTHINKABLE = 6;

/* In tech, the lead that a doubt needs: real rivals are harder to read than imagined ones. */
static const float WARINESS = 0.35f;

/* Noise that makes "take the best" draw each move with odds of e^score. */
static float gumbel(Rng *rng)
{
    return -logarithm(-logarithm(((float)(rng_next(rng) >> 41) + 0.5f) * 0x1p-23f));
}

/* The order of abilities and of the crew are left to the rules of thumb, as are choices where one
 * playout looks like another. */
static bool is_worth_playing_out(const Table *table)
{
    switch (table->decision.purpose) {
    case PURPOSE_NONE:
        return table->phase != PHASE_ABILITIES;
    case PURPOSE_SCOUT:
    case PURPOSE_MARK:
    case PURPOSE_STEAL:
    case PURPOSE_SWAP_CARD:
    case PURPOSE_HIRE:
    case PURPOSE_MAKE_ROOM:
    case PURPOSE_DISMISS:
    case PURPOSE_REVEAL_HONEST:
    case PURPOSE_REVEAL_BLUFF:
    case PURPOSE_DOUBT:
    case PURPOSE_VOUCH:
    case PURPOSE_EXPOSE:
    case PURPOSE_SMEAR:
    case PURPOSE_COPY_SALOON:
    case PURPOSE_TALENT:
        return true;
    default:
        return false;
    }
}

/* Safes that the rules of thumb cannot tell apart are one choice. */
static bool repeats(const Race *race, const Table *table, const Runner *runner)
{
    for (int i = 0; table->decision.target == TARGET_SAFE && i < race->count; i++) {
        const Runner *other = &race->runners[i];

        if (other->score == runner->score && other->move.kind == runner->move.kind &&
            location_of(other->move.target) == location_of(runner->move.target)) {
            return true;
        }
    }
    return false;
}

static void enter_only(Race *race, Move move)
{
    race->runners[race->count++] = (Runner){move};
}

static void enter_by_thumb(Race *race, const BotContext *bot, Rng *rng)
{
    uint8_t order[MAX_MOVES];
    Choices choices;

    if (!is_worth_playing_out(bot->table)) {
        enter_only(race, heuristic_choose(bot, rng));
        return;
    }
    heuristic_rate(bot, &choices);
    for (int i = 0; i < MAX_MOVES; i++) {
        order[i] = i;
    }
    rng_shuffle(rng, order, choices.list.count);
    for (int i = 0; i < choices.list.count; i++) {
        race->runners[i] =
            (Runner){choices.list.moves[order[i]], .score = choices.ratings[order[i]]};
    }
    rank_runners(race->runners, choices.list.count);
    float best = race->runners[0].score;

    for (int i = 0; i < choices.list.count && race->count < RUNNERS_BY_THUMB; i++) {
        Runner runner = race->runners[i];

        if (!repeats(race, bot->table, &runner)) {
            runner.head_start =
                PRIOR * fmaxf(-HOPELESS, runner.score - best) + MIXING * gumbel(rng);
            race->runners[race->count++] = runner;
        }
    }
}

static void enter_by_instinct(Race *race, const BotContext *bot, const BotMemory *memory, Rng *rng)
{
    Runner *runners = race->runners;
    Choices choices;
    Thought thought;

    /* What a mark is worth turns on how rivals read it, which imagined ones get wrong. */
    if (!instinct_rate(trained_network(), bot, memory, &choices, &thought) ||
        thought.kind == QUESTION_MARK) {
        enter_only(race, instinct_choose(bot, memory, rng));
        return;
    }
    float trust = thought.kind == QUESTION_DOUBT ? TRUST_IN_DOUBTS : TRUST;
    float mixing = thought.kind == QUESTION_PLAN ? PLAN_MIXING : OTHER_MIXING;

    for (int i = 0; i < choices.list.count; i++) {
        float liking = choices.ratings[i] / choices.temperature + mixing * gumbel(rng);

        runners[i] = (Runner){choices.list.moves[i], trust * liking, liking};
    }
    rank_runners(runners, choices.list.count);
    race->count = at_most(RUNNERS_BY_INSTINCT, choices.list.count);
    while (race->count > 2 && runners[race->count - 1].score < runners[0].score - UNTHINKABLE) {
        race->count--;
    }
}

bool search_move(BotLevel level, const BotContext *bot, const View *view, const BotMemory *memory,
                 Rng *rng, const BotBudget *budget, Move *move)
{
    Rng dice = {rng_next(rng)};
    Imagination imagination;
    Race race = {&imagination, budget, .seed = rng_next(&dice)};

    if (level == BOT_MASTER) {
        race.turns_ahead = TURNS_AHEAD;
        enter_by_instinct(&race, bot, memory, &dice);
    } else {
        enter_by_thumb(&race, bot, &dice);
    }
    for (Runner *runner = race.runners; runner < race.runners + race.count; runner++) {
        runner->head_start -= runner->move.kind == MOVE_DOUBT ? WARINESS : 0;
    }
    if (race.count > 1) {
        imagination_start(&imagination, bot->deck, view, memory);
        run_race(&race);
    }
    *move = race.runners[0].move;
    return !is_cancelled(budget);
}
