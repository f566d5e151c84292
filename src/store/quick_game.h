/* The set-up that a player last dealt for themselves alone. */
#ifndef SRC_STORE_QUICK_GAME_H
#define SRC_STORE_QUICK_GAME_H

#include "engine/bots/bot.h"
#include "src/store/store.h"

typedef struct {
    int bot_count;
    BotLevel bots[MAX_PLAYERS - 1];
    uint8_t days;
    bool fair_start;
    VariantSet variants;
    uint8_t leader; /* the player's */
    StorePath deck; /* empty for the standard one */
} QuickGame;

/* For NULL, a short game against two normal bots. */
QuickGame quick_game_read(Reader *reader, const json_t *json);

/* A new reference. */
json_t *quick_game_to_json(const QuickGame *game);

#endif
