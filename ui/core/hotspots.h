/* The places on the screen that can be pointed at. Drawing lists them each frame, so the mouse and
 * the focus always agree with what is seen. */
#ifndef UI_CORE_HOTSPOTS_H
#define UI_CORE_HOTSPOTS_H

#include "ui/gfx/geometry.h"

/* A kind of the scene's choosing, from 1, and two small numbers that say which one. */
typedef int HotspotId;

#define HOTSPOT(kind, first, second) ((kind) | (first) << 8 | (second) << 16)

enum { NO_HOTSPOT = 0, MAX_HOTSPOTS = 256 };

typedef enum {
    ROLE_INFO,   /* only explains itself */
    ROLE_ASIDE,  /* can be chosen, but has a key of its own, so the focus passes it by */
    ROLE_BARRED, /* a choice that is not allowed now */
    ROLE_CHOICE,
} HotspotRole;

typedef struct {
    HotspotId id;
    Rect rect;
    HotspotRole role;
} Hotspot;

typedef struct {
    Hotspot list[MAX_HOTSPOTS];
    int count;
    HotspotId hot;   /* under the pointer, or holding the focus */
    bool by_pointer; /* the mouse was used more lately than keys or pads */
    Point pointer;
    bool looking; /* the focus may go to anything, to have it explained */
} Hotspots;

static inline int hotspot_kind(HotspotId id)
{
    return id & 0xFF;
}

static inline int hotspot_first(HotspotId id)
{
    return id >> 8 & 0xFF;
}

static inline int hotspot_second(HotspotId id)
{
    return id >> 16 & 0xFF;
}

/* Lists a hotspot over those before it, and says whether it is the hot one. */
bool hotspots_add(Hotspots *hotspots, HotspotId id, Rect rect, HotspotRole role);

const Hotspot *hotspots_find(const Hotspots *hotspots, HotspotId id);

void hotspots_point(Hotspots *hotspots, Point pointer);

/* Moves the focus to the nearest hotspot that way, or round to the far side. */
void hotspots_step(Hotspots *hotspots, int dx, int dy);

/* Once a frame's hotspots are listed: finds the hot one again. True if that is another. */
bool hotspots_settle(Hotspots *hotspots);

#endif
