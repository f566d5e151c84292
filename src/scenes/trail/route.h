/* The trail as one player finds it: where the stops stand, and which of them are open. */
#ifndef SRC_SCENES_TRAIL_ROUTE_H
#define SRC_SCENES_TRAIL_ROUTE_H

#include "engine/trail/trail.h"
#include "src/store/profile.h"
#include "ui/base/assets.h"
#include "ui/gfx/geometry.h"

/* On the 1920 x 1080 map. */
typedef struct {
    Point at;       /* the foot of the landmark */
    Point approach; /* on the road that leads to it */
} Place;

/* Reads art/trail/places.json: a place for each stop, and after those one for the rift. */
bool route_read_places(const Assets *assets, const Trail *trail, Place places[MAX_STOPS + 1],
                       Error *error);

/* The stop after the furthest that has been won, which is the trail's count once the last has. One
 * that was won far ahead, by a friend's code, waits for the road to reach it. */
int route_next_stop(const Trail *trail, const Profile *profile);

/* One stop more than the next is open, so that no single stop can bar the way. */
static inline bool route_is_open(int stop, int next_stop)
{
    return stop <= next_stop + 1;
}

#endif
