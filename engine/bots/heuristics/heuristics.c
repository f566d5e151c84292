/* Hands each kind of choice to the rule that rates it, and draws a move from the ratings. */
#include "engine/base/maths.h"
#include "engine/bots/heuristics/judge.h"

/* High, so that a leader does not bring the same talent every night. */
static const float TALENT_TEMPERATURE = 1.5f;

BotContext bot_context_of_view(const View *view, const Deck *deck, const Style *style)
{
    return (BotContext){
        &view->table, deck,
        style,        view->seat,
        view->hand,   {view->played[0], view->played[1], view->played[2], view->played[3]},
        view->pieces, view->sheets};
}

BotContext bot_context_in_game(const Game *game, const Deck *deck, const Style *style, Seat seat)
{
    const Secrets *secrets = &game->secrets;
    const PokerCards *cards = secrets->cards;

    return (BotContext){&game->table,
                        deck,
                        style,
                        seat,
                        cards[seat].hand,
                        {cards[0].played, cards[1].played, cards[2].played, cards[3].played},
                        secrets->pieces,
                        secrets->sheets};
}

/* Money is taken from the rich, and everything else from whoever seems to lead. */
static float rate_rival(const BotContext *bot, Seat seat)
{
    const Player *rival = &bot->table->players[seat];
    const Decision *decision = &bot->table->decision;
    int lead = rival->reputation * bot->deck->numbers.reputation_worth + rival->tech +
               table_icons(bot->table, bot->deck, seat) +
               (int)bot->deck->mean_safe * count_bits(rival->safes);

    if (decision->purpose == PURPOSE_TAKE_MONEY) {
        return at_most(decision->amount, rival->money) + 0.01f * (rival->money + lead);
    }
    if (decision->purpose == PURPOSE_JAIL) {
        return 0.05f * lead - rival->free_henchmen;
    }
    return 0.1f * lead;
}

static float rate_pick(const BotContext *bot, const Guess *guess, uint8_t target)
{
    switch (bot->table->decision.target) {
    case TARGET_SAFE:
        return rate_safe_pick(bot, guess, target);
    case TARGET_MARK:
        return rate_mark_pick(bot, target);
    case TARGET_RIVAL:
        return rate_rival(bot, target);
    case TARGET_PLAYED_CARD:
    case TARGET_HAND_CARD:
        return rate_card_pick(bot, target);
    case TARGET_TALENT:
        return rate_talent(bot, target);
    default:
        return rate_scoundrel_pick(bot, target);
    }
}

static float rate_first_player(const BotContext *bot, Seat first)
{
    const Weights *weights = bot->style->weights;

    if (first == bot->seat) {
        return weights->go_first;
    }
    return first == (bot->seat + 1) % bot->table->player_count ? weights->go_last : 0;
}

/* Declining, letting go and ending the abilities are the zero that the rest are measured from. */
static float rate_move(const BotContext *bot, const Guess *guess, Move move)
{
    switch (move.kind) {
    case MOVE_DOUBT:
        return rate_doubt(bot, bot->table->active, bot->table->turn.slot);
    case MOVE_USE_LEADER:
    case MOVE_USE_CREW:
        return rate_ability(bot, move);
    case MOVE_HIRE:
        return rate_hire(bot, move.space, 0);
    case MOVE_VISIT_SHERIFF:
    case MOVE_SELL:
    case MOVE_BAIL:
    case MOVE_BRIBE:
        return rate_sheriff(bot, move);
    case MOVE_PICK:
        return rate_pick(bot, guess, move.target);
    case MOVE_CHOOSE_FIRST:
        return rate_first_player(bot, move.target);
    default:
        return 0;
    }
}

/* Whatever rivals could read is mixed. Not even a beginner forgets an ability. */
static float temperature_of(const BotContext *bot)
{
    const Table *table = bot->table;

    if (bot->seat != table->active) {
        return DOUBT_TEMPERATURE + bot->style->hunches + bot->style->haze;
    }
    if (table->decision.target == TARGET_MARK) {
        return MARK_TEMPERATURE;
    }
    if (table->decision.target == TARGET_TALENT) {
        return TALENT_TEMPERATURE;
    }
    return table->phase == PHASE_ABILITIES && !table_is_deciding(table) ? 0 : bot->style->haze;
}

/* However tempting a claim is to doubt, it is sometimes let go unless it is known to be a bluff.
 * Only a manner makes a habit of doubting. */
static float unsure_haze(const BotContext *bot, float rating)
{
    const float most_log_odds = 1.3f;
    float suspicion = rating - bot->style->manner.suspicion;

    return rating < SURE_BLUFF ? larger(0, suspicion / most_log_odds - DOUBT_TEMPERATURE) : 0;
}

void heuristic_rate(const BotContext *bot, Choices *choices)
{
    const Table *table = bot->table;
    bool active = bot->seat == table->active;
    Guess guess;

    if (table->phase == PHASE_PLAN) {
        Prospects prospects;

        survey_slots(bot, &prospects);
        rate_plans(&prospects, bot->style, bot->seat, bot->hand, choices);
        return;
    }
    table_list_moves(table, bot->deck, bot->hand, bot->seat, &choices->list);
    if (active && table->decision.target == TARGET_ARRANGEMENT) {
        rate_swaps(bot, choices);
        return;
    }
    choices->temperature = temperature_of(bot);
    choices->ratings[0] = 0;
    if (table->decision.target == TARGET_SAFE) {
        guess_safes(bot, &guess);
    }
    for (int i = 0; choices->list.count > 1 && i < choices->list.count; i++) {
        choices->ratings[i] = rate_move(bot, &guess, choices->list.moves[i]);
        if (choices->list.moves[i].kind == MOVE_DOUBT) {
            choices->temperature += unsure_haze(bot, choices->ratings[i]);
        }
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

        odds[i] = shortfall < 12 ? exponential(-shortfall) : 0;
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

int choices_draw(const Choices *choices, Rng *rng)
{
    float odds[MAX_MOVES];

    if (choices->temperature == 0) {
        return best_choice(choices, rng_below(rng, choices->list.count));
    }
    choices_odds(choices, odds);
    return draw_by_odds(rng, odds, choices->list.count);
}

Move heuristic_choose(const BotContext *bot, Rng *rng)
{
    Choices choices;

    heuristic_rate(bot, &choices);
    return choices.list.moves[choices_draw(&choices, rng)];
}
