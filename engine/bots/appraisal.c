#include "engine/bots/appraisal.h"

#include <math.h>

#include "engine/bots/search/imagination.h"
#include "engine/bots/search/playout.h"

static float chance_after(const Imagination *imagination, uint64_t seed, Move move)
{
    Style styles[MAX_PLAYERS];
    Rng rng = {seed};
    Game game;

    imagine_game(imagination, &rng, &game, styles);
    game_apply_legal(&game, imagination->deck, move, NULL);
    play_out(&game, imagination->deck, styles, rng_next(&rng));
    return 0.5f + outcome_for(&game.table, move.seat) / 12;
}

bool bot_appraise(const Deck *deck, const View *view, const BotMemory *memory, Rng *rng,
                  const BotBudget *budget, Move played, Appraisal *appraisal)
{
    Imagination imagination;
    MoveList legal;
    uint64_t seed = rng_next(rng);
    float top = -1, sum = 0, squares = 0;

    view_legal_moves(view, deck, &legal);
    imagination_start(&imagination, deck, view, memory);
    *appraisal = (Appraisal){.best = played, .rival = played};
    int games = at_least(8, budget->iterations / 32);

    for (int i = 0; i < legal.count; i++) {
        float total = 0;

        for (int game = 0; game < at_least(4, games / legal.count); game++) {
            total += chance_after(&imagination, seed + games + game, legal.moves[i]);
        }
        if (total > top && !move_equals(legal.moves[i], played)) {
            top = total;
            appraisal->rival = legal.moves[i];
        }
    }
    for (int game = 0; game < games; game++) {
        float chance = chance_after(&imagination, seed + game, played);
        float gain = chance - chance_after(&imagination, seed + game, appraisal->rival);

        appraisal->chance += chance / games;
        sum += gain;
        squares += gain * gain;
    }
    appraisal->gain =
        (Difference){sum / games, sqrtf(fmaxf(0, squares - sum * sum / games)) / games};
    if (sum < 0) {
        appraisal->best = appraisal->rival;
        appraisal->loss = (Difference){-appraisal->gain.mean, appraisal->gain.noise};
    }
    return !(budget->cancel && atomic_load(budget->cancel));
}
