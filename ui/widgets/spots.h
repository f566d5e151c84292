/* The places on the screen that can be pointed at. Drawing lists them each frame, so the mouse and
 * the focus always agree with what is seen. */
#ifndef UI_WIDGETS_SPOTS_H
#define UI_WIDGETS_SPOTS_H

#include "ui/gfx/geometry.h"

/* A kind of the scene's choosing, from 1, and two small numbers that say which one. */
typedef int SpotId;

#define SPOT(kind, first, second) ((kind) | (first) << 8 | (second) << 16)

enum { NO_SPOT = 0, MAX_SPOTS = 256 };

typedef enum {
    ROLE_INFO,   /* only explains itself */
    ROLE_ASIDE,  /* can be chosen, but has a key of its own, so the focus passes it by */
    ROLE_BARRED, /* a choice that is not allowed now */
    ROLE_CHOICE,
} SpotRole;

typedef struct {
    SpotId id;
    Rect rect;
    SpotRole role;
} Spot;

typedef struct {
    Spot list[MAX_SPOTS];
    int count;
    SpotId hot;      /* under the pointer, or holding the focus */
    bool by_pointer; /* the mouse was used more lately than keys or pads */
    Point pointer;
    bool looking; /* the focus may go to anything, to have it explained */
} Spots;

static inline int spot_kind(SpotId id)
{
    return id & 0xFF;
}

static inline int spot_first(SpotId id)
{
    return id >> 8 & 0xFF;
}

static inline int spot_second(SpotId id)
{
    return id >> 16 & 0xFF;
}

/* Lists a spot over those before it, and says whether it is the hot one. */
bool spots_add(Spots *spots, SpotId id, Rect rect, SpotRole role);

const Spot *spots_find(const Spots *spots, SpotId id);

void spots_point(Spots *spots, Point pointer);

/* Moves the focus to the nearest spot that way, or round to the far side. */
void spots_step(Spots *spots, int dx, int dy);

/* Once a frame's spots are listed: finds the hot one again. True if that is another. */
bool spots_settle(Spots *spots);

#endif
