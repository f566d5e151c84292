/* Tells one game from another, on disk. It is made from the seed, so it is as secret. */
#ifndef SRC_STORE_GAME_ID_H
#define SRC_STORE_GAME_ID_H

#include <stdbool.h>
#include <string.h>

enum { GAME_ID_DIGITS = 16 };

typedef struct {
    char text[GAME_ID_DIGITS + 1];
} GameId;

struct Record;

/* Made from the deal and the players, so every save of a game has the same, however it ends. */
GameId game_id(const struct Record *record);

static inline bool same_game(GameId a, GameId b)
{
    return strcmp(a.text, b.text) == 0;
}

#endif
