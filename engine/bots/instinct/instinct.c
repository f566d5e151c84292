/* Hands each kind of choice to the rule that rates it, and draws a move from the ratings. */
#include <math.h>

#include "engine/bots/instinct/judge.h"

Mind mind_of_view(const View *view, const Deck *deck, const Style *style)
{
    return (Mind){&view->table, deck,       style,
                  view->seat,   view->hand, view->played[view->table.active],
                  view->pieces};
}

/* Money is taken from the rich, and everything else from whoever seems to lead. */
static float rate_rival(const Mind *mind, Seat seat)
{
    const Player *rival = &mind->table->players[seat];
    const Decision *decision = &mind->table->decision;
    int lead = rival->reputation * mind->deck->numbers.reputation_worth + rival->tech +
               5 * count_bits(rival->safes);

    if (decision->purpose == PURPOSE_TAKE_MONEY) {
        return at_most(decision->amount, rival->money) + 0.01f * (rival->money + lead);
    }
    if (decision->purpose == PURPOSE_JAIL) {
        return 0.05f * lead - rival->free_henchmen;
    }
    return 0.1f * lead;
}

static float rate_pick(const Mind *mind, const Guess *guess, uint8_t target)
{
    switch (mind->table->decision.target) {
    case TARGET_SAFE:
        return rate_safe_pick(mind, guess, target);
    case TARGET_MARK:
        return rate_mark_pick(mind, target);
    case TARGET_RIVAL:
        return rate_rival(mind, target);
    case TARGET_PLAYED_CARD:
    case TARGET_HAND_CARD:
        return rate_card_pick(mind, target);
    default:
        return rate_scoundrel_pick(mind, target);
    }
}

static float rate_first_player(const Mind *mind, Seat first)
{
    const Weights *weights = mind->style->weights;

    if (first == mind->seat) {
        return weights->go_first;
    }
    return first == (mind->seat + 1) % mind->table->player_count ? weights->go_last : 0;
}

/* Declining, letting go and ending the abilities are the zero that the rest are measured from. */
static float rate_move(const Mind *mind, const Guess *guess, Move move)
{
    switch (move.kind) {
    case MOVE_DOUBT:
        return rate_doubt(mind);
    case MOVE_USE_LEADER:
    case MOVE_USE_CREW:
        return rate_ability(mind, move);
    case MOVE_HIRE:
        return rate_hire(mind, move.space, 0);
    case MOVE_VISIT_SHERIFF:
    case MOVE_SELL:
    case MOVE_BAIL:
    case MOVE_BRIBE:
        return rate_sheriff(mind, move);
    case MOVE_PICK:
        return rate_pick(mind, guess, move.target);
    case MOVE_CHOOSE_FIRST:
        return rate_first_player(mind, move.target);
    default:
        return 0;
    }
}

/* Whatever rivals could read is mixed. Not even a beginner forgets an ability. */
static float temperature_of(const Mind *mind)
{
    const Table *table = mind->table;

    if (mind->seat != table->active) {
        return DOUBT_TEMPERATURE + mind->style->hunches + mind->style->haze;
    }
    if (table->decision.target == TARGET_MARK) {
        return MARK_TEMPERATURE;
    }
    return table->phase == PHASE_ABILITIES && !table_is_deciding(table) ? 0 : mind->style->haze;
}

void instinct_rate(const Mind *mind, Choices *choices)
{
    const Table *table = mind->table;
    bool active = mind->seat == table->active;
    Guess guess;

    if (table->phase == PHASE_PLAN) {
        Prospects prospects;

        survey_slots(mind, &prospects);
        rate_plans(&prospects, mind->style, mind->seat, mind->hand, choices);
        return;
    }
    table_list_moves(table, mind->deck, mind->hand, mind->seat, &choices->list);
    if (active && table->decision.target == TARGET_ARRANGEMENT) {
        rate_swaps(mind, choices);
        return;
    }
    choices->temperature = temperature_of(mind);
    choices->ratings[0] = 0;
    if (table->decision.target == TARGET_SAFE) {
        guess_safes(mind, &guess);
    }
    for (int i = 0; choices->list.count > 1 && i < choices->list.count; i++) {
        choices->ratings[i] = rate_move(mind, &guess, choices->list.moves[i]);
    }
}

/* The first of the best, counting round from `start`. */
static int best_choice(const Choices *choices, int start)
{
    int best = start;

    for (int i = 0; i < choices->list.count; i++) {
        int next = start + i < choices->list.count ? start + i : start + i - choices->list.count;

        best = choices->ratings[next] > choices->ratings[best] ? next : best;
    }
    return best;
}

void choices_odds(const Choices *choices, float odds[MAX_MOVES])
{
    float top = choices->ratings[best_choice(choices, 0)];
    float sharpness = 1 / choices->temperature;
    float total = 0;

    for (int i = 0; i < choices->list.count; i++) {
        float shortfall = (top - choices->ratings[i]) * sharpness;

        odds[i] = shortfall < 12 ? expf(-shortfall) : 0;
        total += odds[i];
    }
    for (int i = 0; i < choices->list.count; i++) {
        odds[i] /= total;
    }
}

int draw_by_odds(Rng *rng, const float *odds, int count)
{
    float total = 0;
    int drawn = 0;

    for (int i = 0; i < count; i++) {
        total += odds[i];
    }
    float left = total * (float)(rng_next(rng) >> 40) * 0x1p-24f;

    for (int i = 0; i < count && left >= 0; i++) {
        drawn = odds[i] > 0 ? i : drawn;
        left -= odds[i];
    }
    return drawn;
}

Move instinct_choose(const Mind *mind, Rng *rng)
{
    Choices choices;
    float odds[MAX_MOVES];

    instinct_rate(mind, &choices);
    if (choices.temperature == 0) {
        return choices.list.moves[best_choice(&choices, rng_below(rng, choices.list.count))];
    }
    choices_odds(&choices, odds);
    return choices.list.moves[draw_by_odds(rng, odds, choices.list.count)];
}
