/* Fills in the network's inputs. */
#ifndef ENGINE_BOTS_INSTINCT_SENSES_H
#define ENGINE_BOTS_INSTINCT_SENSES_H

#include "engine/bots/heuristics/judge.h"
#include "engine/bots/instinct/inputs.h"
#include "engine/bots/memory.h"
#include "engine/rules/game.h"

/* One seat's look round the table. Of the memory it reads only what the whole room saw, so one
 * memory serves every seat of an imagined game. */
typedef struct {
    BotContext bot;
    const BotMemory *memory;
    Guess guess;
    float scores[MAX_PLAYERS]; /* as the seat guesses them */
    Seat chief;
    float best_known; /* the worth of the best safe in town that it has seen, or 0 */
} Glance;

/* position.c */
void glance_round(const BotContext *bot, const BotMemory *memory, Glance *glance);
void sense_position(const Glance *glance, PositionInputs *inputs);
void sense_rule(const Rule *rule, RuleInputs *inputs);

/* secrets.c */
void sense_secrets(const Glance *glance, const Game *game, SecretsInputs *inputs);

/* options.c: the moves worth telling apart, each with its rating by the rules of thumb. */
typedef struct {
    HeadKind kind;
    Choices choices;
    float best;                   /* of the ratings */
    Prospects prospects;          /* these three are for a plan */
    Card spares[SLOTS];           /* what the rules of thumb would play in each */
    float looks_held[CARD_COUNT]; /* the seat's own cards, to its rivals */
} Options;

/* False if the rules of thumb are left to choose, from `options->choices`. */
bool list_options(const BotContext *bot, const BotMemory *memory, Options *options);

/* moves.c */
void sense_move(const Glance *glance, const Options *options, int index, MoveInputs *inputs);

static inline Side side_of(const Glance *glance, Seat seat)
{
    return seat == glance->bot.seat ? SIDE_OWN : seat == glance->chief ? SIDE_CHIEF : SIDE_OTHERS;
}

/* Sets the flag for an amount, or the nearest that there is. */
static inline void flag_step(float *steps, int count, int amount)
{
    steps[at_least(0, at_most(count - 1, amount))] += 1;
}

static inline void flag_each(float *flags, uint32_t set)
{
    while (set) {
        flags[take_bit(&set)] += 1;
    }
}

/* Keeps the wildest home-made deck within what the network was trained on. */
static inline float scaled(float amount, float unit)
{
    const float limit = 4;

    return larger(-limit, smaller(limit, amount / unit));
}

/* Rising flags, three tech apart, that are partly set in between. */
static inline void flag_lead(float steps[LEAD_STEPS], float lead)
{
    const int middle = LEAD_STEPS / 2;
    float place = larger(0, smaller(LEAD_STEPS - 1.001f, lead / 3 + (float)middle));
    int step = (int)place;

    steps[step] = 1 - (place - (float)step);
    steps[step + 1] = place - (float)step;
}

/* Those of a hand whose own slots are gone, or that have none. */
static inline int bound_to_bluff(CardSet hand, uint32_t slots_used)
{
    return count_bits(hand & (slots_used | ~ALL_SLOTS));
}

/* How many of a player's cards have been shown to be honest, or to be bluffs. */
int shown_claims(const Dossier *dossier, bool honest);

#endif
