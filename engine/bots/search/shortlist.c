#include "engine/bots/search/shortlist.h"

#include <math.h>

#include "engine/base/maths.h"
#include "engine/bots/heuristics/judge.h"

enum { MOST_RUNNERS = 6 };

/* A move starts behind by PRIOR for each tech that the rules of thumb rate it below the best, up
 * to HOPELESS. That steadies a short search, and lets the leader's manner through. */
static const float PRIOR = 0.15f;
static const float HOPELESS = 3;

/* Moves within about this much tech of each other are mixed, so that rivals cannot read them. */
static const float MIXING = 0.04f;

/* In tech, the lead that a doubt needs: real rivals are harder to read than imagined ones. */
static const float WARINESS = 0.35f;

/* What `master` does with its instinct, for each kind of question. It trusts it most where the
 * answer turns on how rivals think, and mixes most where they would learn to read it. */
static const struct {
    float trust; /* in tech, for each unit of log-odds */
    float mixing;
    float effort;
} QUESTIONS[HEAD_COUNT] = {
    [HEAD_PLAN] = {0.05f, 0.5f, 1.7f}, [HEAD_DOUBT] = {0.2f, 0.2f, 0.7f},
    [HEAD_MARK] = {0.2f, 0.6f, 0.5f},  [HEAD_SAFE] = {0.05f, 0.2f, 0.6f},
    [HEAD_CREW] = {0.05f, 0.2f, 0.7f}, [HEAD_OTHER] = {0.05f, 0.2f, 0.7f},
};

static const float HIRE_EFFORT = 1.7f, STEAL_EFFORT = 1, ORDER_EFFORT = 0.15f;

/* Brings the time of an average turn level with `hard`'s. */
static const float THRIFT = 0.82f;

/* A move so many log-odds behind the best is not worth its share of the budget. */
static const float UNTHINKABLE = 9;

/* In tech, what another order of abilities must gain over that of the rules of thumb. */
static const float BOTHER = 0.1f;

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

void enter_by_thumb(Race *race, const BotContext *bot, Rng *rng)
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

    for (int i = 0; i < choices.list.count && race->count < MOST_RUNNERS; i++) {
        Runner runner = race->runners[i];

        if (!repeats(race, bot->table, &runner)) {
            runner.head_start =
                PRIOR * fmaxf(-HOPELESS, runner.score - best) + MIXING * gumbel(rng);
            runner.head_start -= runner.move.kind == MOVE_DOUBT ? WARINESS : 0;
            race->runners[race->count++] = runner;
        }
    }
}

float trust_in_instinct(HeadKind kind)
{
    return QUESTIONS[kind].trust / INSTINCT_TEMPERATURE;
}

/* Instinct has no opinion on which ability goes first, though one may set up the next. */
static void enter_routine(Race *race, const Table *table, const Choices *choices, Rng *rng)
{
    bool is_ordering = table->phase == PHASE_ABILITIES && !table_is_deciding(table);
    int usual = choices_draw(choices, rng);

    enter_only(race, choices->list.moves[usual]);
    for (int i = 0; is_ordering && i < choices->list.count; i++) {
        if (i != usual && choices->list.moves[i].kind != MOVE_END_ABILITIES) {
            race->runners[race->count++] = (Runner){choices->list.moves[i], -BOTHER};
        }
    }
}

/* Early games are longer to play out, and their ends are further apart. */
static float effort_for(const BotContext *bot, HeadKind kind)
{
    const Table *table = bot->table;
    Purpose purpose = table->decision.purpose;
    bool is_hiring = purpose == PURPOSE_HIRE || (!purpose && table->phase == PHASE_HIRE);
    float effort = is_hiring                  ? HIRE_EFFORT
                   : purpose == PURPOSE_STEAL ? STEAL_EFFORT
                                              : QUESTIONS[kind].effort;
    int half_the_turns = TURNS_PER_DAY * table->days / 2;

    return effort * (float)(turns_left(bot) + 2) / (float)(half_the_turns + 2);
}

float enter_by_instinct(Race *race, const BotContext *bot, const BotMemory *memory, Rng *rng)
{
    Runner *runners = race->runners;
    Choices choices;
    Thought thought;

    if (!instinct_rate(trained_network(), bot, memory, &choices, &thought)) {
        enter_routine(race, bot->table, &choices, rng);
        return THRIFT * ORDER_EFFORT;
    }
    for (int i = 0; i < choices.list.count; i++) {
        float liking =
            choices.ratings[i] / choices.temperature + QUESTIONS[thought.kind].mixing * gumbel(rng);

        runners[i] =
            (Runner){choices.list.moves[i], QUESTIONS[thought.kind].trust * liking, liking};
    }
    rank_runners(runners, choices.list.count);
    race->count = at_most(MOST_RUNNERS, choices.list.count);
    while (race->count > 2 && runners[race->count - 1].score < runners[0].score - UNTHINKABLE) {
        race->count--;
    }
    return THRIFT * effort_for(bot, thought.kind);
}
