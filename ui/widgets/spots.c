#include "ui/widgets/spots.h"

#include <stddef.h>

bool spots_add(Spots *spots, SpotId id, Rect rect, SpotRole role)
{
    if (spots->count < MAX_SPOTS) {
        spots->list[spots->count++] = (Spot){id, rect, role};
    }
    return id == spots->hot;
}

const Spot *spots_find(const Spots *spots, SpotId id)
{
    for (int i = spots->count - 1; i >= 0; i--) {
        if (spots->list[i].id == id) {
            return &spots->list[i];
        }
    }
    return NULL;
}

static SpotId under_pointer(const Spots *spots)
{
    for (int i = spots->count - 1; i >= 0; i--) {
        if (rect_contains(spots->list[i].rect, spots->pointer)) {
            return spots->list[i].id;
        }
    }
    return NO_SPOT;
}

void spots_point(Spots *spots, Point pointer)
{
    spots->by_pointer = true;
    spots->looking = false;
    spots->pointer = pointer;
    spots->hot = under_pointer(spots);
}

static bool takes_focus(const Spots *spots, const Spot *spot)
{
    return spot && (spots->looking || spot->role >= ROLE_BARRED);
}

static SpotId first_choice(const Spots *spots)
{
    for (int i = 0; i < spots->count; i++) {
        if (spots->list[i].role == ROLE_CHOICE) {
            return spots->list[i].id;
        }
    }
    return spots->looking && spots->count > 0 ? spots->list[0].id : NO_SPOT;
}

static float gap(float start_a, float length_a, float start_b, float length_b)
{
    return fmaxf(fmaxf(start_a - start_b - length_b, start_b - start_a - length_a), 0);
}

/* Spots in line with the focus come first, and those behind it only when none is ahead. */
static float step_cost(Rect from, Rect to, int dx, int dy)
{
    const float behind = 100000;
    Point a = rect_centre(from), b = rect_centre(to);
    float along = (b.x - a.x) * dx + (b.y - a.y) * dy;
    float off_line = dx ? gap(from.y, from.h, to.y, to.h) : gap(from.x, from.w, to.x, to.w);
    float off_centre = fabsf(dx ? b.y - a.y : b.x - a.x);

    return along + 4 * off_line + off_centre / 4 + (along < 8 ? behind : 0);
}

void spots_step(Spots *spots, int dx, int dy)
{
    const Spot *from = spots_find(spots, spots->hot);
    float least = INFINITY;

    spots->by_pointer = false;
    if (!takes_focus(spots, from)) {
        spots->hot = first_choice(spots);
        return;
    }
    for (const Spot *spot = spots->list; spot < spots->list + spots->count; spot++) {
        float cost = step_cost(from->rect, spot->rect, dx, dy);
        if (spot->id != from->id && takes_focus(spots, spot) && cost < least) {
            least = cost;
            spots->hot = spot->id;
        }
    }
}

bool spots_settle(Spots *spots)
{
    SpotId before = spots->hot;

    if (spots->by_pointer) {
        spots->hot = under_pointer(spots);
    } else if (!takes_focus(spots, spots_find(spots, spots->hot))) {
        spots->hot = first_choice(spots);
    }
    return spots->hot != before;
}
