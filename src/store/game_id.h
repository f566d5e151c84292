/* Tells one game from another, on disk. It is made from the seed, so it is as secret. */
#ifndef SRC_STORE_GAME_ID_H
#define SRC_STORE_GAME_ID_H

#include <stdbool.h>
#include <string.h>

#include "engine/base/reader.h"

enum { GAME_ID_DIGITS = 16, MAX_COUNTED_GAMES = 2000 };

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

/* The latest games that something has been done for, so that it is done once. */
typedef struct {
    int count;
    GameId games[MAX_COUNTED_GAMES]; /* the latest last */
} CountedGames;

/* False if it was there already. */
bool counted_games_add(CountedGames *counted, GameId id);

void counted_games_read(Reader *reader, const json_t *object, const char *key,
                        CountedGames *counted);

/* A new reference. */
json_t *counted_games_to_json(const CountedGames *counted);

#endif
