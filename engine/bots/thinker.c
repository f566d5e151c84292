#include "engine/bots/thinker.h"

static void *think(void *data)
{
    Thinker *thinker = data;
    Question *question = &thinker->question;
    const BotBudget budget = {BOT_DEFAULT_ITERATIONS, 1, &thinker->cancelled};

    thinker->has_move =
        bot_think_as(question->level, question->manner, question->deck, &question->view,
                     &question->memory, &question->rng, &budget, &thinker->move);
    atomic_store(&thinker->done, true);
    return NULL;
}

static void join(Thinker *thinker)
{
    if (thinker->has_thread) {
        pthread_join(thinker->thread, NULL);
    }
    thinker->has_thread = false;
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
    thinker->has_thread = bot_searches(question->level) &&
                          pthread_create(&thinker->thread, NULL, think, thinker) == 0;
    if (!thinker->has_thread) {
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
