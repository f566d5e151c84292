/* Points, rectangles and easing, in canvas units: one unit is one pixel at 1920 x 1080. */
#ifndef UI_GFX_GEOMETRY_H
#define UI_GFX_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

#define PI 3.14159265F

typedef struct {
    float x, y;
} Point;

typedef struct {
    float x, y, w, h;
} Rect;

static inline Point rect_centre(Rect r)
{
    return (Point){r.x + r.w / 2, r.y + r.h / 2};
}

static inline Rect rect_around(Point centre, float w, float h)
{
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

/* A rectangle given relative to the top left corner of another. */
static inline Rect rect_in(Rect outer, float x, float y, float w, float h)
{
    return (Rect){outer.x + x, outer.y + y, w, h};
}

static inline Rect rect_inset(Rect r, float by_x, float by_y)
{
    return (Rect){r.x + by_x, r.y + by_y, r.w - 2 * by_x, r.h - 2 * by_y};
}

static inline Rect rect_moved(Rect r, float dx, float dy)
{
    return (Rect){r.x + dx, r.y + dy, r.w, r.h};
}

static inline Rect rect_scaled(Rect r, float factor)
{
    return rect_around(rect_centre(r), r.w * factor, r.h * factor);
}

/* Cell `index` of `count` that stand side by side, `pitch` apart, in the middle of `row`. */
static inline Rect centred_cell(Rect row, int index, int count, float pitch, float w)
{
    return rect_in(row, (row.w - w) / 2 + (index - (count - 1) / 2.0F) * pitch, 0, w, row.h);
}

static inline float rect_right(Rect r)
{
    return r.x + r.w;
}

static inline float rect_bottom(Rect r)
{
    return r.y + r.h;
}

/* From the top left of `first` to the bottom right of `last`. */
static inline Rect rect_spanning(Rect first, Rect last)
{
    return (Rect){first.x, first.y, rect_right(last) - first.x, rect_bottom(last) - first.y};
}

/* Each takes a column or a row off one side of `room`, and then a gap. */

static inline Rect cut_left(Rect *room, float w, float gap)
{
    Rect column = {room->x, room->y, w, room->h};

    *room = (Rect){room->x + w + gap, room->y, room->w - w - gap, room->h};
    return column;
}

static inline Rect cut_right(Rect *room, float w, float gap)
{
    room->w -= w + gap;
    return (Rect){rect_right(*room) + gap, room->y, w, room->h};
}

static inline Rect cut_top(Rect *room, float h, float gap)
{
    Rect row = {room->x, room->y, room->w, h};

    *room = (Rect){room->x, room->y + h + gap, room->w, room->h - h - gap};
    return row;
}

static inline Rect cut_bottom(Rect *room, float h, float gap)
{
    room->h -= h + gap;
    return (Rect){room->x, rect_bottom(*room) + gap, room->w, h};
}

/* One of `count` equal columns, or rows, that fill `room`. */

static inline Rect rect_column(Rect room, int index, int count, float gap)
{
    float pitch = (room.w + gap) / count;

    return rect_in(room, index * pitch, 0, pitch - gap, room.h);
}

static inline Rect rect_row(Rect room, int index, int count, float gap)
{
    float pitch = (room.h + gap) / count;

    return rect_in(room, 0, index * pitch, room.w, pitch - gap);
}

/* The largest rectangle of this shape, width over height, in the middle of `room`. */
static inline Rect rect_fitted(Rect room, float shape)
{
    float h = fminf(room.h, room.w / shape);

    return rect_around(rect_centre(room), h * shape, h);
}

/* The area that two rectangles have in common. */
static inline float rects_shared_area(Rect a, Rect b)
{
    float w = fminf(rect_right(a), rect_right(b)) - fmaxf(a.x, b.x);
    float h = fminf(rect_bottom(a), rect_bottom(b)) - fmaxf(a.y, b.y);

    return w > 0 && h > 0 ? w * h : 0;
}

static inline bool rect_contains(Rect r, Point p)
{
    return p.x >= r.x && p.x < rect_right(r) && p.y >= r.y && p.y < rect_bottom(r);
}

static inline bool rects_overlap(Rect a, Rect b)
{
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}

static inline float clamp(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}

/* Moves `r` as little as it can to lie inside `bounds`. */
static inline Rect rect_kept_in(Rect r, Rect bounds)
{
    return (Rect){clamp(r.x, bounds.x, rect_right(bounds) - r.w),
                  clamp(r.y, bounds.y, rect_bottom(bounds) - r.h), r.w, r.h};
}

static inline float lerp(float from, float to, float t)
{
    return from + (to - from) * t;
}

static inline Rect rect_lerp(Rect a, Rect b, float t)
{
    return (Rect){lerp(a.x, b.x, t), lerp(a.y, b.y, t), lerp(a.w, b.w, t), lerp(a.h, b.h, t)};
}

/* How far `t` has come through the stretch from `start` to `end`, from 0 to 1. */
static inline float part_of(float t, float start, float end)
{
    return clamp((t - start) / (end - start), 0, 1);
}

static inline float ease(float t)
{
    return t * t * (3 - 2 * t);
}

static inline float ease_out(float t)
{
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

/* Rises from 0 to 1 and falls back. */
static inline float arch(float t)
{
    return 4 * t * (1 - t);
}

#endif
