/* A stop of the Traveler's Trail: a game with its own cards, rivals, opening and goals.
 * docs/trail.md describes the file. */
#ifndef ENGINE_TRAIL_STOP_H
#define ENGINE_TRAIL_STOP_H

#include "engine/bots/bot.h"
#include "engine/rules/opening.h"
#include "engine/trail/goal.h"

enum { STAR_COUNT = 3 };

/* bit(0) is the goal's star, and the next two are the feats'. */
typedef uint8_t StarSet;

typedef struct {
    const char *rival; /* an id; empty for the player, and for a plain bot */
    BotLevel level;    /* of any seat but the player's */
    uint8_t leader;
} StopSeat;

/* Never changed once loaded, so threads may share one. */
typedef struct Stop {
    const char *id;
    bool heist;
    bool has_seed; /* so that every try is dealt alike */
    uint64_t seed;
    uint8_t player_count;
    uint8_t days;
    VariantSet variants;
    StopSeat seats[MAX_PLAYERS];
    Opening opening;
    Goal goals[STAR_COUNT]; /* by star */
    const Deck *deck;
    Deck *own_deck; /* the same, or NULL if that is borrowed */
    json_t *json;   /* the whole stop; owns the strings */
} Stop;

/* Each returns a stop for stop_free(), or NULL with the cause in `error`. */
Stop *stop_load_file(const char *path, Error *error);
Stop *stop_load_text(const char *text, size_t length, const char *origin, Error *error);

/* The same for a stop whose deck was made before, as a record's was. The deck must outlive it. */
Stop *stop_load_for_deck(const json_t *json, const Deck *deck, Error *error);

void stop_free(Stop *stop);

#endif
