/* The places on the screen that can be pointed at. Drawing lists them each frame, so the mouse and
 * the focus always agree with what is seen. */
#ifndef UI_CORE_HOTSPOTS_H
#define UI_CORE_HOTSPOTS_H

#include "ui/gfx/geometry.h"

/* A kind of the scene's choosing, from 1, and two small numbers that say which one. */
typedef int HotspotId;

#define HOTSPOT(kind, first, second) ((kind) | (first) << 8 | (second) << 16)

enum { NO_HOTSPOT = 0, MAX_HOTSPOTS = 256, MAX_POPUPS = 8, MAX_KEPT_CLEAR = 16 };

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
    bool repeats; /* people press it again and again on purpose, as they do a stepper's arrow */
} Hotspot;

/* Something that opens over the scene: a tooltip, a tip, a speech bubble or an enlarged card. */
typedef struct {
    Rect rect;
    int over; /* how many hotspots were listed before it */
} Popup;

typedef struct {
    Hotspot list[MAX_HOTSPOTS];
    int count;
    Popup popups[MAX_POPUPS];
    int popup_count;
    Rect kept_clear[MAX_KEPT_CLEAR];
    int kept_clear_count;
    Rect warning;    /* which a popup avoids as it does a choice */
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

static inline bool hotspot_can_be_chosen(const Hotspot *hotspot)
{
    return hotspot->role == ROLE_CHOICE || hotspot->role == ROLE_ASIDE;
}

/* Forgets all that has been listed. */
void hotspots_clear(Hotspots *hotspots);

/* Lists a popup, so that a test can check that it covers no choice. */
void hotspots_add_popup(Hotspots *hotspots, Rect rect);

/* Asks later popups to stay off something that must be read. */
void hotspots_keep_clear(Hotspots *hotspots, Rect rect);

/* Lists a hotspot over those before it, and says whether it is the hot one. */
bool hotspots_add(Hotspots *hotspots, HotspotId id, Rect rect, HotspotRole role);

const Hotspot *hotspots_find(const Hotspots *hotspots, HotspotId id);

/* Whether anything that can be chosen lies under `rect`. */
bool hotspots_choice_under(const Hotspots *hotspots, Rect rect);

void hotspots_point(Hotspots *hotspots, Point pointer);

/* Moves the focus to the nearest hotspot that way, or round to the far side. */
void hotspots_step(Hotspots *hotspots, int dx, int dy);

/* Once a frame's hotspots are listed: finds the hot one again. True if that is another. */
bool hotspots_settle(Hotspots *hotspots);

#endif
