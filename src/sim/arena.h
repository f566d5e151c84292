/* A game with a contestant in every seat. Each bot gets its View and its Events, and no more. */
#ifndef SRC_SIM_ARENA_H
#define SRC_SIM_ARENA_H

#include "engine/bots/bot.h"
#include "engine/bots/heuristics/style.h"
#include "engine/rivals/rival.h"
#include "engine/rules/game.h"

typedef enum {
    CONTESTANT_BOT,
    CONTESTANT_ONE_TRICK, /* `normal`, but for one habit */
    CONTESTANT_OUTSIDER,  /* a program at the other end of the pipe */
} ContestantKind;

typedef struct {
    const char *name;
    ContestantKind kind;
    BotLevel level;
    Habit bluffs;
    Habit doubts;
    bool never_hires;
    bool knows_tells;
    const Rival *rival; /* whose manner and tell a bot has, or NULL */
} Contestant;

/* Ends with an entry that has no name. */
extern const Contestant contestants[];

/* One of those, or a rival at their own level. NULL if nobody has the name. Not for threads. */
const Contestant *contestant_named(const char *name);

typedef struct {
    const Deck *deck;
    const Contestant *seats[MAX_PLAYERS];
    BotBudget budget;
    Game game;
    EventLog log; /* of the deal, or of the last move */
    BotMemory memories[MAX_PLAYERS];
    uint64_t seed; /* with the count of moves, it decides the bots' dice */
    int move_count;
} Arena;

void arena_start(Arena *arena, const Deck *deck, const Setup *setup,
                 const Contestant *const seats[], int iterations);

/* For the next move. */
Rng arena_dice(const Arena *arena);

/* The move of the bot that the game is waiting for. */
Move arena_bot_move(Arena *arena);

Refusal arena_play(Arena *arena, Move move);

#endif
