#include "src/scenes/manual/sets.h"

#include "engine/rules/names.h"

enum {
    TOWN_X = 90,
    LOCATIONS_Y = 78,
    STREET_Y = -92,
    STREET_SHELF_H = 168,
    PLANKS_W = 960,
    PLANKS_H = 280
};

static const Rect CARD_TABLE = {0, -300, FILM_W, 844};
static const Rect NIGHT_STREET = {0, -110, FILM_W, 844};

/* On the smallest screen, the town's corner is the screen's. */
static TableLayout town_layout(float y)
{
    return table_layout((Rect){TOWN_X, y, CANVAS_MIN_W, CANVAS_MIN_H}, MIN_PLAYERS, 0, false);
}

Rect town_space_rect(int space)
{
    return town_layout(LOCATIONS_Y).spaces[space];
}

TableLayout street_layout(void)
{
    return town_layout(STREET_Y);
}

static Rect in_street(Rect in_town)
{
    return rect_moved(in_town, TOWN_X, STREET_Y);
}

Rect street_rect(float x, float y, float w, float h)
{
    return in_street((Rect){x, y, w, h});
}

static void draw_town(Canvas *canvas, float y)
{
    draw_gradient(canvas, (Rect){0, 0, FILM_W, y + 210}, 0x5E80BCFF, 0xFFCF86FF);
    draw_picture(canvas, "town/land", rect_moved(TOWN_LAND, TOWN_X, y));
    draw_picture(canvas, "town/buildings", rect_moved(TOWN_BUILDINGS, TOWN_X, y));
}

static void draw_shelf(Canvas *canvas, Rect shelf)
{
    canvas_fill(canvas, rect_inset(shelf, 0, -4), INK);

    Placement before = canvas_clip(canvas, shelf);
    draw_picture(canvas, "pieces/wood", rect_in(shelf, 0, 0, PLANKS_W, PLANKS_H));
    draw_picture(canvas, "pieces/wood", rect_in(shelf, PLANKS_W - 1, 0, PLANKS_W, PLANKS_H));
    canvas->place = before;
}

static void draw_sign(Ui *ui, Rect rect, const char *place, float size)
{
    draw_text(ui, rect, say(ui, format(ui, "place.%s", place)), .size = size, .colour = WHITE,
              .font = FONT_SIGN, .outlined = true);
}

static void draw_locations(Ui *ui)
{
    draw_town(ui->canvas, LOCATIONS_Y);
    for (Location location = 0; location < LOCATION_COUNT; location++) {
        draw_sign(ui, rect_moved(LOCATION_SIGNS[location], TOWN_X, LOCATIONS_Y),
                  location_name(location), 32);
    }
    draw_shelf(ui->canvas, (Rect){0, SHELF_Y, FILM_W, FILM_H - SHELF_Y});
}

static void draw_street(Ui *ui)
{
    draw_town(ui->canvas, STREET_Y);
    draw_sign(ui, in_street(SHERIFF_SIGN), "sheriff", 28);
    draw_sign(ui, in_street(SALOON_SIGN), "saloon", 36);
    draw_picture(ui->canvas, "pieces/deck-traits", street_layout().trait_pile);
    draw_picture(ui->canvas, "pieces/deck-jobs", street_layout().job_pile);
    draw_plate(ui->canvas, in_street(JAIL_SIGN), 5, PAPER);
    draw_text(ui, rect_inset(in_street(JAIL_SIGN), 5, 0), say(ui, "place.jail"), .size = 20,
              .colour = INK, .font = FONT_SIGN);
    draw_shelf(ui->canvas, (Rect){0, 0, FILM_W, STREET_SHELF_H});
}

void draw_film_set(const Shot *shot, FilmSet set)
{
    Ui *ui = shot->ui;

    canvas_fill(ui->canvas, (Rect){0, 0, FILM_W, FILM_H}, NIGHT);
    switch (set) {
    case SET_CARD_TABLE:
        draw_picture(ui->canvas, "scenes/saloon", CARD_TABLE);
        break;
    case SET_NIGHT:
        draw_picture(ui->canvas, "scenes/night", NIGHT_STREET);
        break;
    case SET_LOCATIONS:
        draw_locations(ui);
        break;
    case SET_STREET:
        draw_street(ui);
        break;
    }
}

void prepare_film_sets(Ui *ui, Rect frame)
{
    Placement before = canvas_zoom(ui->canvas, frame, FILM_W, FILM_H);

    prepare_picture(ui->canvas, "scenes/saloon", CARD_TABLE);
    prepare_picture(ui->canvas, "scenes/night", NIGHT_STREET);
    prepare_picture(ui->canvas, "town/land", TOWN_LAND);
    prepare_picture(ui->canvas, "town/buildings", TOWN_BUILDINGS);
    ui->canvas->place = before;
}
