/* The levels of bot, and what every bot remembers. */
#include "engine/bots/bot.h"

#include <string.h>

#include "engine/bots/normal.h"

const char *bot_level_name(BotLevel level)
{
    static const char *const names[BOT_LEVEL_COUNT] = {"random", "easy", "normal", "hard"};

    return names[level];
}

bool bot_level_from_name(const char *name, BotLevel *level)
{
    for (int i = 0; i < BOT_LEVEL_COUNT; i++) {
        if (strcmp(name, bot_level_name(i)) == 0) {
            *level = i;
            return true;
        }
    }
    return false;
}

void bot_memory_init(BotMemory *memory, Seat seat)
{
    *memory = (BotMemory){.seat = seat};
}

void bot_observe(BotMemory *memory, const Event *event)
{
    Seat seat = event->seat;

    if (event->kind == EVENT_VERDICT) {
        memory->honest[seat] += event->card == event->slot;
        memory->bluffs[seat] += event->card != event->slot;
    }
    if (event->kind == EVENT_VERDICT || event->kind == EVENT_CARD_REVEALED) {
        memory->shown_today[seat] |= bit(event->card);
    } else if (event->kind == EVENT_CARD_SEEN && event->card != NONE) {
        memory->shown_today[event->rival] |= bit(event->card);
    } else if (event->kind == EVENT_CARDS_CLEARED) {
        memory->shown_yesterday[seat] = memory->shown_today[seat];
        memory->shown_today[seat] = 0;
    }
}

bool bot_choose(BotLevel level, const Deck *deck, const View *view, const BotMemory *memory,
                Rng *rng, Move *move)
{
    MoveList legal;

    view_legal_moves(view, deck, &legal);
    if (legal.count == 0) {
        return false;
    }
    *move = level == BOT_RANDOM ? legal.moves[rng_below(rng, legal.count)]
                                : normal_choose(deck, view, memory, &legal, rng);
    return true;
}
