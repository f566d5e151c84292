/* The town as a picture: its sky, its light from morning to night, and what moves in it. */
#include "ui/table/parts/parts.h"

enum { HORIZON = 210 };

typedef struct {
    Rgba zenith, horizon, land, clouds;
} Light;

static const Light LIGHTS[] = {
    {0x5C7FBCFF, 0xFFC898FF, 0xE8CCC0FF, 0xFFE9D6FF}, /* morning */
    {0x4C9AD8FF, 0xD4ECEEFF, 0xF0E8E0FF, 0xFFFFFFFF}, /* noon */
    {0x5E80BCFF, 0xFFCF86FF, 0xF0CCA8FF, 0xFFE2B4FF}, /* afternoon */
    {0x3A2260FF, 0xFA8444FF, 0xDCA2A4FF, 0xEE8078FF}, /* sunset */
    {0x110E2CFF, 0x46326EFF, 0x8480BCFF, 0x585088FF}, /* night */
};

static Light light_at(float hour)
{
    int last = SDL_arraysize(LIGHTS) - 1, i = SDL_min((int)(hour * last), last - 1);
    Light a = LIGHTS[i], b = LIGHTS[i + 1];
    float t = hour * last - i;

    return (Light){colour_mix(a.zenith, b.zenith, t), colour_mix(a.horizon, b.horizon, t),
                   colour_mix(a.land, b.land, t), colour_mix(a.clouds, b.clouds, t)};
}

static void draw_sprite(const Board *board, const char *name, Rect in_town, Rgba tint)
{
    draw_picture_tinted(board->ui->canvas, name, layout_in_town(&board->layout, in_town), tint);
}

/* One of the numbered frames of a flip-book. */
static const char *frame_of(Ui *ui, const char *name, int frames, float count)
{
    return format(ui, "town/%s-%d", name, (int)count % frames + 1);
}

/* The page after this one is made meanwhile. */
static void draw_flip_book(const Board *board, const char *name, int frames, float count,
                           Rect in_town, Rgba tint)
{
    draw_sprite(board, frame_of(board->ui, name, frames, count), in_town, tint);
    draw_sprite(board, frame_of(board->ui, name, frames, count + 1), in_town, CLEAR);
}

/* How far something has drifted across a span, which it leaves right and enters left. */
static float drift(float start, float speed, float time, float span)
{
    return fmodf(start + speed * time, span);
}

static void draw_sky(const Board *board, Light light, float time)
{
    Ui *ui = board->ui;
    const TableLayout *layout = &board->layout;
    Rect sky = layout->sky;
    float hour = board->hour, night = part_of(hour, 0.68F, 1), sunk = part_of(hour, 0, 0.88F);
    float left = sky.x - layout->town.x - 260, span = sky.w + 260, high = -layout->town.y;

    draw_gradient(ui->canvas, rect_in(sky, 0, 0, sky.w, layout->town.y + HORIZON), light.zenith,
                  light.horizon);
    draw_sprite(board, "town/stars", (Rect){0, high / 2 - 40, TOWN_W, 362},
                colour_faded(UNTINTED, night));
    draw_sprite(board, "town/moon", (Rect){826, lerp(100, 0, night), 108, 108},
                colour_faded(UNTINTED, night));
    if (sunk < 1) {
        Point sun = {lerp(910, 440, sunk), lerp(110, 280, sunk * sunk * sunk) - 90 * arch(sunk)};
        draw_sprite(board, "town/sun", rect_around(sun, 170, 170), UNTINTED);
    }
    for (int i = 0; i < 4; i++) {
        Rect cloud = {left + drift(300 + i * 450, 3 + i, time, span),
                      lerp(high + 10, 70, (i * 3 % 4) / 3.0F), 260, 70};
        draw_sprite(board, frame_of(ui, "cloud", 3, i), cloud, light.clouds);
    }
    for (int i = 0; i < 3 && night < 0.5F; i++) {
        Rect bird = {left + drift(760 + i * 34, 26, time, span * 1.6F), 54 + (i * 2 % 3) * 14, 36,
                     20};
        draw_flip_book(board, "bird", 2, time * 3 + i * 0.7F, bird, light.land);
    }
}

static void draw_smoke(const Board *board, Point chimney, Rgba tint, float time)
{
    for (int puff = 0; puff < 3; puff++) {
        float age = fmodf(time / 5 + puff / 3.0F + chimney.x, 1), side = 20 + 4 * floorf(age * 8);
        Point at = {chimney.x - 34 * age * age, chimney.y - 6 - 72 * age};
        draw_sprite(board, "town/smoke", rect_around(at, side, side),
                    colour_faded(tint, floorf(16 * fminf(age * 6, 1) * (1 - age)) / 16));
    }
}

/* Passers-by keep to the open ground behind the Sheriff's Office and the Saloon. */
static void draw_traffic(const Board *board, Rgba tint, float time)
{
    float weed = drift(500, 70, time, 2600) - 40;
    Rect ball = {weed, 328 - 16 * arch(fmodf(weed / 50 + 9, 1)), 28, 28};

    draw_flip_book(board, "rider", 4, time * 5,
                   (Rect){drift(240, 12, time, 680) + 190, 318, 54, 60}, tint);
    draw_picture_turned(board->ui->canvas, "town/tumbleweed", layout_in_town(&board->layout, ball),
                        weed > 190 && weed < 870 ? tint : CLEAR, weed * 3.6F);
}

void draw_scenery(Board *board)
{
    Ui *ui = board->ui;
    Light light = light_at(board->hour);
    float time = ui_idle_time(ui);
    Placement before = canvas_clip(ui->canvas, board->layout.sky);

    draw_sky(board, light, time);
    draw_sprite(board, "town/land", TOWN_LAND, light.land);
    draw_traffic(board, light.land, time);
    draw_sprite(board, "town/buildings", TOWN_BUILDINGS, light.land);
    draw_sprite(board, "town/lights", TOWN_BUILDINGS,
                colour_faded(UNTINTED, part_of(board->hour, 0.55F, 0.8F)));
    draw_smoke(board, (Point){348, 130}, light.clouds, time);
    draw_smoke(board, (Point){1002, 89}, light.clouds, time);
    draw_flip_book(board, "flag", 3, time * 5, (Rect){691, 8, 28, 20}, light.land);
    draw_flip_book(board, "spark", 3, time * 6, (Rect){1164, 15, 118, 88},
                   fmodf(time, 4) < 1.2F ? UNTINTED : CLEAR);
    ui->canvas->place = before;
}

void prepare_town(Ui *ui)
{
    prepare_picture(ui->canvas, "town/buildings", TOWN_BUILDINGS);
    prepare_picture(ui->canvas, "town/land", TOWN_LAND);
    prepare_picture(ui->canvas, "town/lights", TOWN_BUILDINGS);
}
