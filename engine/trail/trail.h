/* The Traveler's Trail: the stops that are built into the program, in order. */
#ifndef ENGINE_TRAIL_TRAIL_H
#define ENGINE_TRAIL_TRAIL_H

#include "engine/trail/stop.h"

enum { MAX_ACTS = 8, MAX_STOPS = 64 };

typedef struct {
    const char *id;
    uint8_t act; /* from 1 */
    bool heist;
} TrailStop;

typedef struct {
    int count;
    TrailStop stops[MAX_STOPS];
    json_t *json; /* owns the strings */
} Trail;

/* For trail_free(); or NULL, with the cause in `error`. */
Trail *trail_load(Error *error);
void trail_free(Trail *trail);

/* A stop's index, or -1. */
int trail_find(const Trail *trail, const char *id);

/* For stop_free(); or NULL, with the cause in `error`. It builds a deck, so keep it for a while. */
Stop *trail_open_stop(const char *id, Error *error);

#endif
