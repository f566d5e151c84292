/* The map of the trail: its stops and their stars, the Traveler ahead and the agents behind. */
#include "src/scenes/trail/parts.h"
#include "src/scenes/trail/route.h"
#include "ui/table/board.h"

enum { LANDMARK = 168, FIGURE = 124, PLATE_W = 204, PLATE_H = 36, STAR = 34 };

/* Of a landmark's or a figure's height, this much is above its foot. */
#define ABOVE_FOOT 0.92F
#define WALK_SECONDS 1.4F
#define LOCKED_TINT 0xB4ACC8FFU

typedef struct {
    Trail *trail; /* NULL if the map cannot be shown */
    Place places[MAX_STOPS + 1];
    int next;
    int unfinished; /* the stop that has a game to go back to, or -1 */
    float age;
} Map;

void map_open(Shell *shell)
{
    scene_switch(shell, &TITLE_SCENE);
    scene_push(shell, &ALONE_SCENE);
    scene_push(shell, &TRAIL_SCENE);
}

/* Where the player is most likely to go. */
static int beckoning(const Map *map)
{
    return map->unfinished >= 0 ? map->unfinished : map->next;
}

static void enter(Shell *shell, void *state)
{
    Map *map = state;
    Error error;

    map->trail = trail_load(&error);
    if (!map->trail ||
        !route_read_places(shell->ui->canvas->assets, map->trail, map->places, &error)) {
        toast_trouble(&shell->toast, "trail.trouble", &error);
        trail_free(map->trail);
        map->trail = NULL;
        return;
    }
    map->next = route_next_stop(map->trail, room_profile(shell->room));
    map->unfinished = trail_find(map->trail, room_unfinished_stop(shell->room));
    shell->ui->hotspots.hot = HOTSPOT(MAP_STOP, beckoning(map), 0);
}

static void leave(Shell *shell, void *state)
{
    (void)shell;
    trail_free(((Map *)state)->trail);
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    const Map *map = state;

    if (intent_leaves(intent, MAP_BACK)) {
        scene_pop(shell);
    } else if (intent->hotspot == MAP_NOTEBOOK) {
        scene_push(shell, &NOTEBOOK_SCENE);
    } else if (intent->hotspot == MAP_ENDING) {
        story_open_ending(shell);
    } else if (hotspot_kind(intent->hotspot) == MAP_STOP) {
        stop_page_open(shell, map->trail->stops[hotspot_first(intent->hotspot)].id);
    }
}

static void update(Shell *shell, void *state, float seconds)
{
    (void)shell;
    ((Map *)state)->age += seconds;
}

static Rect standing_at(Rect sheet, Point foot, float side)
{
    return rect_in(sheet, foot.x - side / 2, foot.y - side * ABOVE_FOOT, side, side);
}

static Rect plate_at(Rect sheet, Point foot)
{
    return rect_in(sheet, foot.x - PLATE_W / 2.0F, foot.y + 6, PLATE_W, PLATE_H);
}

static void draw_landmark(Ui *ui, const Map *map, int index, Rect sheet)
{
    bool open = route_is_open(index, map->next);
    Rect picture = standing_at(sheet, map->places[index].at, LANDMARK);
    Rect whole = {picture.x - (PLATE_W - LANDMARK) / 2.0F, picture.y, PLATE_W,
                  LANDMARK + PLATE_H + STAR};
    bool hot = hotspots_add(&ui->hotspots, HOTSPOT(MAP_STOP, index, 0), whole,
                            open ? ROLE_CHOICE : ROLE_BARRED);

    if (hot && open) {
        draw_picture_tinted(ui->canvas, "trail/halo", rect_scaled(picture, 1.5F), GOLD);
    } else if (hot) {
        ui->tooltip = (Tooltip){whole, say(ui, "trail.locked")};
    }
    draw_picture_tinted(ui->canvas, landmark_picture(ui, map->trail->stops[index].id), picture,
                        open ? UNTINTED : LOCKED_TINT);
}

static void draw_label(Shell *shell, const Map *map, int index, Rect sheet)
{
    Ui *ui = shell->ui;
    const TrailStop *stop = &map->trail->stops[index];
    StarSet stars = profile_stars(room_profile(shell->room), stop->id);
    bool open = route_is_open(index, map->next);
    Rect plate = plate_at(sheet, map->places[index].at), name = rect_inset(plate, 6, 0);
    Rect under = rect_in(plate, 0, PLATE_H - 2, PLATE_W, STAR);

    draw_plate(ui->canvas, plate, 9, open ? PAPER : DUSK);
    if (stop->heist) {
        draw_picture(ui->canvas, "pieces/sign-steal", cut_left(&name, PLATE_H - 8, 0));
    }
    draw_text(ui, name, stop_words(ui, stop->id, "name"), .size = 24, .colour = open ? INK : MIST);
    if (ui->hotspots.hot == HOTSPOT(MAP_STOP, index, 0)) {
        draw_focus(ui, plate, 9);
    }
    for (int star = 0; open && star < STAR_COUNT; star++) {
        draw_star(ui, has_bit(stars, star), centred_cell(under, star, STAR_COUNT, STAR, STAR));
    }
    if (!open) {
        draw_picture(ui->canvas, "pieces/lock", rect_fitted(rect_inset(under, 0, 2), 1));
    }
}

static void draw_act_sign(Ui *ui, const Map *map, int index, Rect sheet)
{
    enum { SIGN_W = 96, SIGN_H = 36, DROP = 52, MARGIN = 22 };
    Point road = map->places[index].approach;
    Rect sign = rect_in(sheet, road.x - SIGN_W / 2.0F, road.y + DROP, SIGN_W, SIGN_H);

    draw_tag(ui, rect_kept_in(sign, rect_inset(sheet, MARGIN, MARGIN)),
             say(ui, "trail.act", numeral(ui, map->trail->stops[index].act)), GOLD);
}

/* Each time that the map opens, a figure hops up the road to where it now waits. */
static void draw_figure(Ui *ui, const Map *map, const char *picture, int before_stop, Rect sheet)
{
    enum { HOPS = 5, HOP_H = 14 };
    float t = ui->reduced_motion ? 1 : part_of(map->age, 0, WALK_SECONDS);
    Point to = map->places[before_stop].approach;
    Point from = before_stop > 0 ? map->places[before_stop - 1].at : to;
    Point foot = {lerp(from.x, to.x, t), lerp(from.y, to.y, t) - HOP_H * arch(fmodf(t * HOPS, 1))};

    draw_picture(ui->canvas, picture, rect_kept_in(standing_at(sheet, foot, FIGURE), sheet));
    ui->moving |= t < 1;
}

static void draw_pointer(Ui *ui, const Map *map, Rect sheet)
{
    enum { ARROW_W = 54, ARROW_H = 63, BOB = 5, TAG_W = 170, TAG_H = 34 };
    Rect landmark = standing_at(sheet, map->places[beckoning(map)].at, LANDMARK);
    Point tip = {rect_centre(landmark).x, landmark.y - ARROW_H / 4.0F};

    if (map->unfinished >= 0) {
        draw_tag(ui, rect_around(tip, TAG_W, TAG_H), say(ui, "trail.in_progress"), LIME);
        return;
    }
    tip.y += BOB * sinf(ui_idle_time(ui) * 4);
    draw_picture(ui->canvas, "pieces/arrow", rect_around(tip, ARROW_W, ARROW_H));
}

/* Under the rift, for somebody who missed it or would see it again. */
static void draw_way_to_ending(Ui *ui, Rect sheet)
{
    enum { LEFT = 1570, TOP = 150, WIDTH = 240, HEIGHT = 58 };

    button(ui, MAP_ENDING, rect_in(sheet, LEFT, TOP, WIDTH, HEIGHT),
           .label = say(ui, "trail.to_ending"), .primary = true);
}

static void draw_stops(Shell *shell, const Map *map, Rect sheet)
{
    Ui *ui = shell->ui;
    const Trail *trail = map->trail;

    for (int i = trail->count - 1; i >= 0; i--) { /* the far ones first */
        draw_landmark(ui, map, i, sheet);
    }
    if (map->next < trail->count) {
        draw_figure(ui, map, "trail/traveler", map->next + 1, sheet);
    }
    if (map->next > 0 && map->next < trail->count) {
        draw_figure(ui, map, "trail/agents", map->next, sheet);
    }
    for (int i = 0; i < trail->count; i++) {
        draw_label(shell, map, i, sheet);
        if (i == 0 || trail->stops[i].act != trail->stops[i - 1].act) {
            draw_act_sign(ui, map, i, sheet);
        }
    }
    if (beckoning(map) < trail->count) {
        draw_pointer(ui, map, sheet);
    }
    if (map->next == trail->count) {
        draw_way_to_ending(ui, sheet);
    }
}

static void draw_header(Shell *shell, const Map *map, Rect sheet)
{
    enum { LEFT = 70, TOP = 30, WIDTH = 660, HEADING_H = 80, ROW_H = 58, BUTTON_W = 200, GAP = 14 };
    Ui *ui = shell->ui;
    Rect room = rect_in(sheet, LEFT, TOP, WIDTH, HEADING_H + ROW_H);

    draw_text(ui, cut_top(&room, HEADING_H, 0), say(ui, "trail.title"), .size = 58, .colour = GOLD,
              .font = FONT_SIGN, .outlined = true, .align = ALIGN_LEFT);
    button(ui, MAP_BACK, cut_left(&room, BUTTON_W, GAP), .label = say(ui, "menu.back"));
    button(ui, MAP_NOTEBOOK, cut_left(&room, BUTTON_W, GAP), .label = say(ui, "notebook.title"));
    if (map->trail) {
        draw_star(ui, true, cut_left(&room, ROW_H, GAP / 2.0F));
        draw_text(ui, room,
                  format(ui, "%d / %d", profile_star_count(room_profile(shell->room)),
                         map->trail->count * STAR_COUNT),
                  .size = 40, .colour = WHITE, .outlined = true, .align = ALIGN_LEFT);
    }
}

static void draw(Shell *shell, void *state)
{
    const Map *map = state;
    Ui *ui = shell->ui;
    Rect sheet = rect_around(rect_centre(ui->canvas->screen), CANVAS_MIN_W, CANVAS_MIN_H);

    canvas_fill(ui->canvas, ui->canvas->screen, WOOD);
    draw_picture(ui->canvas, "trail/land", sheet);
    if (map->trail) {
        draw_stops(shell, map, sheet);
    }
    draw_header(shell, map, sheet);
    prepare_town(ui);
}

const Scene TRAIL_SCENE = {.state_size = sizeof(Map),
                           .music = MUSIC_TITLE,
                           .enter = enter,
                           .input = input,
                           .update = update,
                           .draw = draw,
                           .leave = leave};
