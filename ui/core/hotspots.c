#include "ui/core/hotspots.h"

#include <stddef.h>

void hotspots_clear(Hotspots *hotspots)
{
    hotspots->count = hotspots->popup_count = hotspots->kept_clear_count = 0;
    hotspots->warning = (Rect){0};
}

void hotspots_add_popup(Hotspots *hotspots, Rect rect)
{
    if (hotspots->popup_count < MAX_POPUPS) {
        hotspots->popups[hotspots->popup_count++] = (Popup){rect, hotspots->count};
    }
}

void hotspots_keep_clear(Hotspots *hotspots, Rect rect)
{
    if (hotspots->kept_clear_count < MAX_KEPT_CLEAR) {
        hotspots->kept_clear[hotspots->kept_clear_count++] = rect;
    }
}

bool hotspots_add(Hotspots *hotspots, HotspotId id, Rect rect, HotspotRole role)
{
    if (hotspots->count < MAX_HOTSPOTS) {
        hotspots->list[hotspots->count++] = (Hotspot){id, rect, role};
    }
    return id == hotspots->hot;
}

const Hotspot *hotspots_find(const Hotspots *hotspots, HotspotId id)
{
    for (int i = hotspots->count - 1; i >= 0; i--) {
        if (hotspots->list[i].id == id) {
            return &hotspots->list[i];
        }
    }
    return NULL;
}

bool hotspots_choice_under(const Hotspots *hotspots, Rect rect)
{
    for (int i = 0; i < hotspots->count; i++) {
        if (hotspot_can_be_chosen(&hotspots->list[i]) &&
            rects_overlap(rect, hotspots->list[i].rect)) {
            return true;
        }
    }
    return false;
}

static HotspotId under_pointer(const Hotspots *hotspots)
{
    for (int i = hotspots->count - 1; i >= 0; i--) {
        if (rect_contains(hotspots->list[i].rect, hotspots->pointer)) {
            return hotspots->list[i].id;
        }
    }
    return NO_HOTSPOT;
}

void hotspots_point(Hotspots *hotspots, Point pointer)
{
    hotspots->by_pointer = true;
    hotspots->looking = false;
    hotspots->pointer = pointer;
    hotspots->hot = under_pointer(hotspots);
}

static bool takes_focus(const Hotspots *hotspots, const Hotspot *hotspot)
{
    return hotspot && (hotspots->looking || hotspot->role >= ROLE_BARRED);
}

static HotspotId first_choice(const Hotspots *hotspots)
{
    for (int i = 0; i < hotspots->count; i++) {
        if (hotspots->list[i].role == ROLE_CHOICE) {
            return hotspots->list[i].id;
        }
    }
    return hotspots->looking && hotspots->count > 0 ? hotspots->list[0].id : NO_HOTSPOT;
}

static float gap(float start_a, float length_a, float start_b, float length_b)
{
    return fmaxf(fmaxf(start_a - start_b - length_b, start_b - start_a - length_a), 0);
}

/* Hotspots in line with the focus come first, and those behind it only when none is ahead. */
static float step_cost(Rect from, Rect to, int dx, int dy)
{
    const float behind = 100000;
    Point a = rect_centre(from), b = rect_centre(to);
    float along = (b.x - a.x) * dx + (b.y - a.y) * dy;
    float off_line = dx ? gap(from.y, from.h, to.y, to.h) : gap(from.x, from.w, to.x, to.w);
    float off_centre = fabsf(dx ? b.y - a.y : b.x - a.x);

    return along + 4 * off_line + off_centre / 4 + (along < 8 ? behind : 0);
}

void hotspots_step(Hotspots *hotspots, int dx, int dy)
{
    const Hotspot *from = hotspots_find(hotspots, hotspots->hot);
    float least = INFINITY;

    hotspots->by_pointer = false;
    if (!takes_focus(hotspots, from)) {
        hotspots->hot = first_choice(hotspots);
        return;
    }
    for (const Hotspot *hotspot = hotspots->list; hotspot < hotspots->list + hotspots->count;
         hotspot++) {
        float cost = step_cost(from->rect, hotspot->rect, dx, dy);
        if (hotspot->id != from->id && takes_focus(hotspots, hotspot) && cost < least) {
            least = cost;
            hotspots->hot = hotspot->id;
        }
    }
}

bool hotspots_settle(Hotspots *hotspots)
{
    HotspotId before = hotspots->hot;

    if (hotspots->by_pointer) {
        hotspots->hot = under_pointer(hotspots);
    } else if (!takes_focus(hotspots, hotspots_find(hotspots, hotspots->hot))) {
        hotspots->hot = first_choice(hotspots);
    }
    return hotspots->hot != before;
}
