#include "src/game/thinker.h"

static int think(void *data)
{
    Thinker *thinker = data;
    Question *question = &thinker->question;
    const BotBudget budget = {BOT_DEFAULT_ITERATIONS, 1, &thinker->cancelled};

    thinker->has_move = bot_think(question->level, question->deck, &question->view,
                                  &question->memory, &question->rng, &budget, &thinker->move);
    atomic_store(&thinker->done, true);
    return 0;
}

static void join(Thinker *thinker)
{
    SDL_WaitThread(thinker->thread, NULL);
    thinker->thread = NULL;
}

void thinker_cancel(Thinker *thinker)
{
    atomic_store(&thinker->cancelled, true);
    join(thinker);
    thinker->asked = false;
}

void thinker_ask(Thinker *thinker, const Question *question)
{
    thinker_cancel(thinker);
    thinker->question = *question;
    thinker->asked = true;
    atomic_store(&thinker->cancelled, false);
    atomic_store(&thinker->done, false);
    /* Only a search is worth a thread. */
    if (question->level == BOT_HARD) {
        thinker->thread = SDL_CreateThread(think, "thinker", thinker);
    }
    if (!thinker->thread) {
        think(thinker);
    }
}

bool thinker_answer(Thinker *thinker, bool wait, Move *move)
{
    if (!thinker->asked || !(wait || atomic_load(&thinker->done))) {
        return false;
    }
    join(thinker);
    *move = thinker->move;
    return thinker->has_move;
}
