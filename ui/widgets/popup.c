/* Finds room for a popup. The best place always lies against an edge of something that it must
 * avoid, so only those places are tried. */
#include "ui/widgets/widgets.h"

enum { MAX_OBSTACLES = MAX_HOTSPOTS + MAX_KEPT_CLEAR + 2, MAX_STOPS = 2 * MAX_OBSTACLES + 1 };
enum { SCREEN_MARGIN = 4, ANCHOR_GAP = 12, CHOICE_GAP = 2 };

/* What a square unit of each costs to cover, against a unit of distance. */
#define CHOICE_COST 1000.0F
#define READING_COST 1.0F

typedef struct {
    struct {
        Rect rect;
        float cost;
    } list[MAX_OBSTACLES];
    int count;
} Obstacles;

/* Places along one axis, each once. */
typedef struct {
    float at[MAX_STOPS];
    int count;
} Stops;

static void add_obstacle(Obstacles *obstacles, Rect rect, float cost)
{
    obstacles->list[obstacles->count].rect = rect;
    obstacles->list[obstacles->count++].cost = cost;
}

static void find_obstacles(const Hotspots *hotspots, Rect anchor, Obstacles *obstacles)
{
    obstacles->count = 0;
    add_obstacle(obstacles, rect_inset(anchor, -ANCHOR_GAP, -ANCHOR_GAP), READING_COST);
    add_obstacle(obstacles, hotspots->warning, CHOICE_COST);
    for (int i = 0; i < hotspots->kept_clear_count; i++) {
        add_obstacle(obstacles, hotspots->kept_clear[i], READING_COST);
    }
    for (int i = 0; i < hotspots->count; i++) {
        if (hotspot_can_be_chosen(&hotspots->list[i])) {
            add_obstacle(obstacles, rect_inset(hotspots->list[i].rect, -CHOICE_GAP, -CHOICE_GAP),
                         CHOICE_COST);
        }
    }
}

static void add_stop(Stops *stops, float at)
{
    for (int i = 0; i < stops->count; i++) {
        if (stops->at[i] == at) {
            return;
        }
    }
    stops->at[stops->count++] = at;
}

static void add_stops(Stops *xs, Stops *ys, Rect box, Rect screen)
{
    box = rect_kept_in(box, screen);
    add_stop(xs, box.x);
    add_stop(ys, box.y);
}

/* Choices stand in rows, so above or below is better than to the side. It gives up at `limit`. */
static float cost_of(Rect box, Rect anchor, const Obstacles *obstacles, float limit)
{
    Point from = rect_centre(anchor), to = rect_centre(box);
    float cost = 1.2F * fabsf(to.x - from.x) + fabsf(to.y - from.y);

    for (int i = 0; i < obstacles->count && cost < limit; i++) {
        cost += obstacles->list[i].cost * rects_shared_area(box, obstacles->list[i].rect);
    }
    return cost;
}

static Rect best_place(const Ui *ui, Rect anchor, float w, float h)
{
    Rect screen = rect_inset(ui->canvas->screen, SCREEN_MARGIN, SCREEN_MARGIN);
    Rect best = rect_kept_in(rect_around(rect_centre(anchor), w, h), screen);
    Stops xs = {.count = 0}, ys = {.count = 0};
    float least = INFINITY;
    Obstacles obstacles;

    find_obstacles(&ui->hotspots, anchor, &obstacles);
    add_stops(&xs, &ys, best, screen);
    for (int i = 0; i < obstacles.count; i++) {
        Rect rect = obstacles.list[i].rect;
        add_stops(&xs, &ys, (Rect){rect.x - w, rect.y - h, w, h}, screen);
        add_stops(&xs, &ys, (Rect){rect_right(rect), rect_bottom(rect), w, h}, screen);
    }
    for (int i = 0; i < xs.count * ys.count; i++) {
        Rect box = {xs.at[i / ys.count], ys.at[i % ys.count], w, h};
        float cost = cost_of(box, anchor, &obstacles, least);
        if (cost < least) {
            least = cost;
            best = box;
        }
    }
    return best;
}

Rect place_popup(Ui *ui, Rect anchor, float w, float h)
{
    Rect best = best_place(ui, anchor, w, h);

    hotspots_add_popup(&ui->hotspots, best);
    return best;
}

bool popup_fits(const Ui *ui, Rect anchor, float w, float h)
{
    Rect best = best_place(ui, anchor, w, h);

    return !hotspots_choice_under(&ui->hotspots, best) &&
           !rects_overlap(best, ui->hotspots.warning);
}
