/* Runs the networks. The player's does not start from nothing: it learns how far to depart from
 * the rules of thumb. */
#include "engine/bots/instinct/instinct.h"

#include <string.h>

#include "engine/base/maths.h"
#include "engine/bots/instinct/senses.h"

const float INSTINCT_TEMPERATURE = 0.5f;

/* Log-odds lost for each tech that the rules of thumb rate a move below their best, up to a limit
 * that leaves the network a chance to find them wrong. */
static const float THUMB_WEIGHT = 3.5f;
static const float THUMB_LIMIT = 1.75f;

/* Training has to try odd moves. Play keeps this much of its temperature, and most where rivals
 * would otherwise learn to read it. */
static const float KEPT_MIXING[HEAD_COUNT] = {
    [HEAD_PLAN] = 0.35f, [HEAD_DOUBT] = 0.6f, [HEAD_MARK] = 0.8f,
    [HEAD_SAFE] = 0.25f, [HEAD_CREW] = 0.25f, [HEAD_OTHER] = 0.25f};

/* In tech. Left to itself, it doubts nearly every early 5, which gains little and is soon seen. */
static const float RESTRAINT = 0.7f;

static float habit_leaning(Habit habit)
{
    return habit == HABIT_USUAL ? 0 : habit == HABIT_ALWAYS ? CERTAIN : -CERTAIN;
}

/* In tech. The network is told nothing of a manner, which is added to its answer. */
static float leaning_to(const Style *style, HeadKind kind, Move move, const MoveInputs *inputs)
{
    const Manner *manner = &style->manner;

    switch (kind) {
    case HEAD_PLAN:
        return manner->slots[move.slot] + inputs->plan.slot[false][move.slot] *
                                              (manner->daring + habit_leaning(style->bluffs));
    case HEAD_DOUBT:
        return move.kind == MOVE_DOUBT ? manner->suspicion + habit_leaning(style->doubts) : 0;
    case HEAD_MARK:
        return inputs->mark.truth * manner->candour;
    default:
        return move.kind == MOVE_HIRE ? manner->spending : 0;
    }
}

static void think_of_position(const Network *network, const Glance *glance, Thought *thought,
                              HeadRow sums)
{
    PositionInputs inputs;
    TrunkRow trunk = {0};

    sense_position(glance, &inputs);
    thought->signal_count = find_signals(&inputs, POSITION_INPUTS, thought->position);
    feed_trunk(network->player.position, thought->position, thought->signal_count, trunk);
    thought->unit_count = fire_trunk(trunk, thought->units);
    feed_head(network->player.heads[thought->kind].from_trunk, thought->units, thought->unit_count,
              sums);
}

/* Returns its log-odds. `thought->sums[index]` must hold the position's share. */
static float think_of_move(const Network *network, const MoveInputs *inputs, int index,
                           Thought *thought)
{
    static const size_t sizes[HEAD_COUNT] = {sizeof(PlanInputs), sizeof(DoubtInputs),
                                             sizeof(MarkInputs), sizeof(SafeInputs),
                                             sizeof(CrewInputs), sizeof(OtherInputs)};
    const int most = sizeof thought->moves / sizeof *thought->moves / MAX_MOVES;
    size_t size = offsetof(MoveInputs, plan) + sizes[thought->kind];
    Signal signals[MOVE_INPUTS];
    int count = at_most(most, find_signals(inputs, (int)(size / sizeof(float)), signals));

    memcpy(&thought->moves[thought->starts[index]], signals, count * sizeof *signals);
    thought->starts[index + 1] = thought->starts[index] + count;
    feed_head(network->player.moves[thought->kind], signals, count, thought->sums[index]);
    return fire_head(&network->player.heads[thought->kind], thought->sums[index]);
}

bool instinct_rate(const Network *network, const BotContext *bot, const BotMemory *memory,
                   Choices *choices, Thought *thought)
{
    const Style plain = style_in_manner((Manner){.credulity = bot->style->manner.credulity});
    BotContext sensing = *bot;
    HeadRow from_position = {0};
    Options options;
    Glance glance;

    sensing.style = &plain;
    bool is_asked = list_options(&sensing, memory, &options);

    *choices = options.choices;
    choices->temperature = is_asked ? INSTINCT_TEMPERATURE + bot->style->haze : 0;
    if (!is_asked) {
        return false;
    }
    glance_round(&sensing, memory, &glance);
    thought->kind = options.kind;
    thought->starts[0] = 0;
    think_of_position(network, &glance, thought, from_position);
    for (int i = 0; i < choices->list.count; i++) {
        float shortfall = smaller(THUMB_LIMIT, options.best - options.choices.ratings[i]);
        MoveInputs inputs;

        sense_move(&glance, &options, i, &inputs);
        memcpy(thought->sums[i], from_position, sizeof from_position);
        choices->ratings[i] = INSTINCT_TEMPERATURE * (think_of_move(network, &inputs, i, thought) -
                                                      THUMB_WEIGHT * shortfall) +
                              leaning_to(bot->style, options.kind, choices->list.moves[i], &inputs);
    }
    return true;
}

Move instinct_choose(const BotContext *bot, const BotMemory *memory, Rng *rng)
{
    Style style = *bot->style;
    BotContext restrained = *bot;
    Choices choices;
    Thought thought;

    style.manner.suspicion -= RESTRAINT;
    restrained.style = &style;
    if (instinct_rate(trained_network(), &restrained, memory, &choices, &thought)) {
        choices.temperature *= KEPT_MIXING[thought.kind];
    }
    return choices.list.moves[choices_draw(&choices, rng)];
}

static float ask_judge(const Head *head, const Judgment *judgment, HeadRow sums)
{
    memset(sums, 0, sizeof(HeadRow));
    feed_head(head->from_trunk, judgment->units, judgment->unit_count, sums);
    return fire_head(head, sums);
}

Forecast instinct_judge(const Network *network, const Game *game, const Deck *deck,
                        const BotMemory *memory, Seat seat, Judgment *judgment)
{
    const Style plain = style_in_manner((Manner){0});
    const BotContext bot = bot_context_in_game(game, deck, &plain, seat);
    PositionInputs position;
    SecretsInputs secrets;
    TrunkRow trunk = {0};
    Glance glance;

    glance_round(&bot, memory, &glance);
    sense_position(&glance, &position);
    sense_secrets(&glance, game, &secrets);
    judgment->signal_count = find_signals(&position, POSITION_INPUTS, judgment->position);
    judgment->secret_count = find_signals(&secrets, SECRETS_INPUTS, judgment->secrets);
    feed_trunk(network->judge.position, judgment->position, judgment->signal_count, trunk);
    feed_trunk(network->judge.secrets, judgment->secrets, judgment->secret_count, trunk);
    judgment->unit_count = fire_trunk(trunk, judgment->units);
    return (Forecast){ask_judge(&network->judge.outcome, judgment, judgment->outcome),
                      chance_from(ask_judge(&network->judge.winning, judgment, judgment->winning))};
}
