#include "engine/bots/search/foresight.h"

#include "engine/base/maths.h"
#include "engine/bots/heuristics/judge.h"
#include "engine/bots/search/playout.h"

enum { TURNS_AHEAD = 2 };

/* What each takes, against a move by the rules of thumb. */
enum { EFFORT_OF_A_COUNT = 2, EFFORT_OF_A_JUDGMENT = 16, EFFORT_OF_A_THOUGHT = 22 };

/* The log-odds that a thinking rival doubts a claim, as weights on those of the rules of thumb and
 * on how false it looks. They are logistic fits to `hard`'s doubts. */
typedef struct {
    float thumb, looks, base;
} Doubter;

static const Doubter FIRST_DAY_READER = {0.42f, 2, 1};
static const Doubter LATER_READER = {0.7f, 0.7f, 0.1f};
static const Doubter CARD_COUNTER = {0.6f, -3.5f, 1.4f}; /* by the chance that the card is held */

typedef struct {
    Game *game;
    const Imagination *imagination;
    const Style *styles;
    uint64_t seed;
    BotMemory memory;
    int effort;
} Outlook;

static bool is_the_turn_in_hand(const Outlook *outlook)
{
    const Table *now = &outlook->imagination->view->table, *then = &outlook->game->table;

    return then->day == now->day && then->turns_played == now->turns_played;
}

static float log_odds_of(float chance)
{
    chance = larger(0.02f, smaller(0.98f, chance));
    return logarithm(chance / (1 - chance));
}

/* False if the rules of thumb will do: there is nothing to count, or the doubter is sure. */
static bool weigh_doubt(Outlook *outlook, const BotContext *doubter, float *log_odds)
{
    const Table *table = doubter->table;
    const Imagination *imagination = outlook->imagination;
    bool is_read =
        has_bit(imagination->own_claims.slots, table->turn.slot) && is_the_turn_in_hand(outlook);
    float rating = rate_doubt(doubter, table->active, table->turn.slot);
    float held[CARD_COUNT];

    if ((!is_read && table->day == 1) || rating >= SURE_BLUFF || rating <= -SURE_BLUFF) {
        return false;
    }
    if (!is_read) {
        count_in_public(table, &outlook->memory, table->active, table->turn.slot, held);
        outlook->effort += EFFORT_OF_A_COUNT;
    }
    Doubter kind = !is_read ? CARD_COUNTER : table->day == 1 ? FIRST_DAY_READER : LATER_READER;
    float looks = is_read ? log_odds_of(imagination->own_claims.look_false[table->turn.slot])
                          : held[table->turn.slot];
    float by_thumb = larger(-3.9f, smaller(1.3f, rating / DOUBT_TEMPERATURE));

    *log_odds = kind.thumb * by_thumb + kind.looks * looks + kind.base;
    return true;
}

/* The mover's next hire and next plan count for most, and instinct makes them better. */
static bool is_worth_a_thought(const Outlook *outlook, const BotContext *bot)
{
    return bot->seat == outlook->imagination->view->seat && !table_is_deciding(bot->table) &&
           (bot->table->phase == PHASE_PLAN ||
            (bot->table->phase == PHASE_HIRE && is_the_turn_in_hand(outlook)));
}

static Move next_move(Outlook *outlook)
{
    const Game *game = outlook->game;
    Seat seat = game_waiting_for(game);
    BotContext bot =
        bot_context_in_game(game, outlook->imagination->deck, &outlook->styles[seat], seat);
    Rng dice = dice_for(&game->table, seat, outlook->seed);
    float log_odds;

    if (game->table.phase == PHASE_LAST_CALL && weigh_doubt(outlook, &bot, &log_odds)) {
        float odds[] = {chance_from(log_odds), 1 - chance_from(log_odds)};

        return (Move){draw_by_odds(&dice, odds, 2) == 0 ? MOVE_DOUBT : MOVE_LET_GO, seat};
    }
    if (is_worth_a_thought(outlook, &bot)) {
        Choices choices;
        Thought thought;

        instinct_rate(trained_network(), &bot, &outlook->memory, &choices, &thought);
        choices.temperature = 0;
        outlook->effort += EFFORT_OF_A_THOUGHT;
        return choices.list.moves[choices_draw(&choices, &dice)];
    }
    return heuristic_choose(&bot, &dice);
}

/* True if it stopped short of the end. */
static bool play_with_care(Outlook *outlook, Move move)
{
    const Table *table = &outlook->game->table;
    const Seat mover = move.seat;
    EventLog log;

    for (int turns = 0;; move = next_move(outlook)) {
        game_apply_legal(outlook->game, outlook->imagination->deck, move, &log);
        bot_observe_all(&outlook->memory, &log);
        outlook->effort++;
        turns += table->active == mover && table->phase == PHASE_PLAN && !table_is_deciding(table);
        if (game_is_over(outlook->game) || turns == TURNS_AHEAD) {
            return !game_is_over(outlook->game);
        }
    }
}

int look_ahead(Game *game, const Imagination *imagination, const Style styles[], uint64_t seed,
               Move move, Forecast *forecast)
{
    Outlook outlook = {game, imagination, styles, seed, *imagination->memory};
    Judgment judgment;

    if (!play_with_care(&outlook, move)) {
        *forecast = final_forecast(&game->table, move.seat);
        return outlook.effort;
    }
    Forecast judged = instinct_judge(trained_network(), game, imagination->deck, &outlook.memory,
                                     move.seat, &judgment);
    int rest = play_out(game, imagination->deck, styles, seed);
    Forecast played = final_forecast(&game->table, move.seat);

    *forecast =
        (Forecast){(judged.outcome + played.outcome) / 2, (judged.chance + played.chance) / 2};
    return outlook.effort + EFFORT_OF_A_JUDGMENT + rest;
}
