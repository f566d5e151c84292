#include "engine/bots/search/race.h"

#include <math.h>

#include "engine/base/parallel.h"
#include "engine/bots/search/foresight.h"

enum { OUTCOME_SCALE = 1024, EFFORT_OF_A_DEAL = 12 };

typedef struct {
    Race *race;
    int running;
    int games_played;
    long long tries; /* of one move in one game */
    atomic_llong effort;
    atomic_llong outcomes[MAX_MOVES];
} Heat;

static int try_move(Game game, const Imagination *imagination, const Style styles[], uint64_t seed,
                    Move move, Forecast *forecast)
{
    if (imagination->level == BOT_MASTER) {
        return look_ahead(&game, imagination, styles, seed, move, forecast);
    }
    game_apply_legal(&game, imagination->deck, move, NULL);
    int effort = 1 + play_out(&game, imagination->deck, styles, seed);

    *forecast = final_forecast(&game.table, move.seat);
    return effort;
}

int try_moves(const Race *race, uint64_t seed, const Move *moves, int count, Forecast *forecasts)
{
    const Imagination *imagination = race->imagination;
    Rng rng = {seed};
    Style styles[MAX_PLAYERS];
    int effort = EFFORT_OF_A_DEAL;
    Game game;

    imagine_game(imagination, &rng, &game, styles);
    uint64_t dice = rng_next(&rng);

    for (int i = 0; i < count; i++) {
        effort += try_move(game, imagination, styles, dice, moves[i], &forecasts[i]);
    }
    return effort;
}

static void try_runners(void *context, int index)
{
    Heat *heat = context;
    const Race *race = heat->race;
    Move moves[MAX_MOVES] = {0};
    Forecast forecasts[MAX_MOVES];
    int count = heat->running;

    if (is_cancelled(race->budget)) {
        return;
    }
    for (int i = 0; i < count; i++) {
        moves[i] = race->runners[i].move;
    }
    heat->effort +=
        try_moves(race, race->seed + heat->games_played + index, moves, count, forecasts);
    for (int i = 0; i < count; i++) {
        heat->outcomes[i] += lrintf(OUTCOME_SCALE * forecasts[i].outcome);
    }
}

void rank_runners(Runner *runners, int count)
{
    for (int i = 1; i < count; i++) {
        Runner moving = runners[i];
        int place = i;

        for (; place > 0 && runners[place - 1].score < moving.score; place--) {
            runners[place] = runners[place - 1];
        }
        runners[place] = moving;
    }
}

static void play_games(Heat *heat, int games)
{
    Race *race = heat->race;

    run_in_parallel(race->budget->threads, games, try_runners, heat);
    for (int i = 0; i < heat->running; i++) {
        Runner *runner = &race->runners[i];
        float before = heat->games_played ? runner->score - runner->head_start : 0;
        float added = (float)atomic_exchange(&heat->outcomes[i], 0) / OUTCOME_SCALE;

        runner->score = runner->head_start +
                        (before * heat->games_played + added) / (heat->games_played + games);
    }
    heat->games_played += games;
    heat->tries += (long long)games * heat->running;
}

int games_for(long long effort, long long each)
{
    const int most = INT32_MAX / 8;
    long long games = effort / (each + 1);

    return games < 0 ? 0 : games > most ? most : (int)games;
}

/* Every round gets the same share of the budget, however many moves are left in it. A first game
 * shows what a try costs, which a deck of long chains can make many times the usual. */
long long run_race(Race *race)
{
    Heat heat = {race, race->count};
    int rounds = 0;

    for (int count = race->count; count > 1; count = (count + 1) / 2) {
        rounds++;
    }
    for (int round = 1; round <= rounds && !is_cancelled(race->budget); round++) {
        if (round == 1) {
            play_games(&heat, 1);
        }
        long long share = effort_of(race) * round / rounds - heat.effort;

        play_games(&heat, games_for(share, heat.effort * heat.running / heat.tries));
        rank_runners(race->runners, heat.running);
        heat.running = (heat.running + 1) / 2;
    }
    return heat.effort;
}
