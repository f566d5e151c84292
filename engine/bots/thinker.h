/* One bot's thinking, on its own thread. It gets copies, so it shares nothing that changes. */
#ifndef ENGINE_BOTS_THINKER_H
#define ENGINE_BOTS_THINKER_H

#include <pthread.h>
#include <stdatomic.h>

#include "engine/bots/bot.h"

typedef struct {
    BotLevel level;
    const Manner *manner; /* NULL for its leader's; it must outlast the thinking */
    const Deck *deck;
    View view;
    BotMemory memory;
    Rng rng;
} Question;

/* Zeroed, it is at rest. */
typedef struct {
    Question question;
    pthread_t thread;
    bool has_thread;
    bool asked;
    atomic_bool cancelled;
    atomic_bool done;
    bool has_move;
    Move move;
} Thinker;

void thinker_ask(Thinker *thinker, const Question *question);

/* True once there is a move. With `wait`, returns only when the thinking is over. */
bool thinker_answer(Thinker *thinker, bool wait, Move *move);

/* Drops the question, answered or not. */
void thinker_cancel(Thinker *thinker);

#endif
