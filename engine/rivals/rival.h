/* The named rivals: each is a face, a manner of play and perhaps a tell. rivals.json lists them,
 * and docs/trail.md describes it. Their names and lines are phrases. */
#ifndef ENGINE_RIVALS_RIVAL_H
#define ENGINE_RIVALS_RIVAL_H

#include "engine/bots/bot.h"

enum { MAX_RIVALS = 16, MAX_RIVAL_ID_BYTES = 16 };

/* How many times in a hundred a tell comes with each kind of card. */
typedef struct {
    uint8_t bluff, honest;
} TellRates;

typedef struct {
    char gesture[MAX_RIVAL_ID_BYTES]; /* its picture; empty for a turn of phrase */
    TellRates rates;                  /* both 0 for a rival who has no tell */
    TellRates last_day;               /* the same, but for one who fakes it */
} Tell;

typedef struct Rival {
    char id[MAX_RIVAL_ID_BYTES];
    char trait[MAX_RIVAL_ID_BYTES], job[MAX_RIVAL_ID_BYTES]; /* the pictures of the face */
    BotLevel level;                                          /* unless a stop says otherwise */
    Manner manner;
    Tell tell;
} Rival;

/* In the order that the trail meets them. They never change, and any thread may ask. */
int rival_count(void);
const Rival *rival_at(int index);

/* NULL if nobody has the id. */
const Rival *rival_named(const char *id);

/* Reads a list such as rivals.json, and returns its length: 0, with the cause in `error`, if it
 * is wrong. */
int rivals_from_text(const char *text, size_t length, Rival rivals[MAX_RIVALS], Error *error);

/* For a seat with no rival, NULL: its bot keeps its leader's manner. */
static inline const Manner *rival_manner(const Rival *rival)
{
    return rival ? &rival->manner : NULL;
}

#endif
