/* The safes: where they stand, and how they are scouted, stolen and put back. */
#include "src/scenes/manual/props.h"
#include "src/scenes/manual/sets.h"

/* The safe that the films take from the Laboratory. */
enum { STOLEN = 2 * SAFES_PER_LOCATION + 1 };

static const Rect THIEF = {24, SHELF_Y + 8, 112, 112};
static const Rect LOOT = {160, SHELF_Y + 12, 99, 104};

static void draw_town(const Shot *shot)
{
    for (int space = 0; space < SAFE_COUNT; space++) {
        Placement before = enter_at(shot, town_space_rect(space), 0.07F * space);
        draw_shut_safe(shot->ui, location_of(space), town_space_rect(space));
        restore(shot, before);
    }
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        int location = piece / PIECES_PER_LOCATION;
        Rect rect = {20 + location * 500 + piece % PIECES_PER_LOCATION * 76, SHELF_Y + 20, 72, 76};
        Placement before = enter_at(shot, rect, 1.2F + 0.07F * piece);
        draw_open_safe(shot->ui, shot->deck, piece, rect, 1);
        restore(shot, before);
    }
}

static Blanks deck_sizes(const Shot *shot)
{
    const Deck *deck = shot->deck;

    return (Blanks){{numeral(shot->ui, deck->trait_count), numeral(shot->ui, deck->job_count),
                     numeral(shot->ui, deck->trait_count * deck->job_count)}};
}

const Topic TOWN_TOPIC = {
    .id = "town",
    .set = SET_LOCATIONS,
    .seconds = 3,
    .draw = draw_town,
    .blanks = deck_sizes,
};

/* The first mark that is neither blank nor true of a value. */
static Mark false_mark(const Numbers *numbers, int value)
{
    Mark lie = 0;

    while (lie < MARK_COUNT - 1 && (numbers->marks[lie] == 0 || numbers->marks[lie] == value)) {
        lie++;
    }
    return lie;
}

static void draw_scout(const Shot *shot)
{
    const Rect safe = {1020, 110, 285, 300}, seen = {440, 110, 209, 220}, row = {60, 410, 84, 84};
    const float pitch = 90;
    Ui *ui = shot->ui;
    Piece piece = best_piece(shot->deck, LOCATION_LABORATORY);
    Mark lie = false_mark(&shot->deck->numbers, shot->deck->pieces[piece].value);
    int number = shot->deck->numbers.marks[lie];

    show_rays(shot, seen, TEAL, 1.8F);
    draw_leader(ui, YOU, (Rect){70, 110, 220, 220});
    draw_shut_safe(shot->ui, LOCATION_LABORATORY, safe);
    show_picture(shot, "pieces/eye", (Rect){310, 170, 100, 100}, 0.5F);
    if (shot->time > 1) {
        Placement before = arrive_from(shot, safe, seen, beat(shot, 1, 0.8F));
        draw_open_safe(ui, shot->deck, piece, seen, beat(shot, 1.6F, 0.5F));
        restore(shot, before);
    }
    show_label(shot, (Point){370, 56}, label(shot, "you_see", NULL), GOLD, 1.8F);
    show_label(shot, (Point){1162, 56}, label(shot, "all_see", NULL), GOLD, 4.2F);
    draw_mark_row(shot, row, pitch, number);

    Rect mark = mark_rect(safe, YOU);
    Placement before =
        arrive_from(shot, rect_moved(row, lie * pitch, 0), mark, beat(shot, 4.4F, 1));
    draw_mark(ui, YOU, number, mark);
    restore(shot, before);
    show_label(shot, (Point){1162, 460}, label(shot, "lie", NULL), CORAL, 5.8F);
}

const Topic SCOUT_TOPIC = {
    .id = "scout",
    .set = SET_NIGHT,
    .seconds = 8,
    .draw = draw_scout,
    .cues = {{0.5F, SOUND_SCOUT}, {1.6F, SOUND_SAFE_OPEN}, {5.4F, SOUND_MARK}},
};

/* The town with one safe on its way to the thief. */
static void show_theft(const Shot *shot, Rect loot, float start)
{
    for (int space = 0; space < SAFE_COUNT; space++) {
        if (space != STOLEN) {
            draw_shut_safe(shot->ui, location_of(space), town_space_rect(space));
        }
    }
    draw_picture(shot->ui->canvas, "pieces/safe-gone", town_space_rect(STOLEN));
    draw_leader(shot->ui, YOU, THIEF);

    Placement before = arrive_from(shot, town_space_rect(STOLEN), loot, beat(shot, start, 1.4F));
    show_halo(shot, rect_inset(loot, 6, 6), start - 0.6F);
    draw_shut_safe(shot->ui, LOCATION_LABORATORY, loot);
    draw_mark(shot->ui, HEARTS, shot->deck->numbers.marks[0], mark_rect(loot, HEARTS));
    restore(shot, before);
}

static void draw_steal(const Shot *shot)
{
    Ui *ui = shot->ui;
    Rect limit = {390, SHELF_Y + 16, 0, 96};

    for (int day = 1; day <= MAX_DAYS; day++) {
        limit.w = 180 + day * 80;
        Placement before = enter_at(shot, limit, 3.2F + 0.5F * day);
        draw_plate(ui->canvas, limit, 12, PAPER);
        draw_text(ui, rect_in(limit, 12, 0, 150, limit.h), say(ui, "banner.day", numeral(ui, day)),
                  .size = 40, .colour = INK, .font = FONT_SIGN);
        for (int i = 0; i < day; i++) {
            draw_shut_safe(shot->ui, i, rect_in(limit, 170 + i * 80, 8, 76, 80));
        }
        restore(shot, before);
        limit.x += limit.w + 28;
    }
    show_theft(shot, LOOT, 1);
}

const Topic STEAL_TOPIC = {
    .id = "steal",
    .set = SET_LOCATIONS,
    .seconds = 7,
    .draw = draw_steal,
    .cues = {{1, SOUND_STEAL},
             {2.4F, SOUND_SAFE_DROP},
             {3.7F, SOUND_TICK},
             {4.2F, SOUND_TICK},
             {4.7F, SOUND_TICK}},
};

static void draw_putting_back(const Shot *shot)
{
    Rect space = town_space_rect(STOLEN);

    show_theft(shot, rect_moved(LOOT, 120, 0), 0.6F);

    Placement before = arrive_from(shot, LOOT, space, beat(shot, 2.4F, 1.4F));
    show_halo(shot, rect_inset(space, 6, 6), 2);
    draw_shut_safe(shot->ui, LOCATION_DEPOT, space);
    restore(shot, before);
    show_label(shot, (Point){940, SHELF_Y + 64}, label(shot, "put_back", NULL), GOLD, 2.4F);
}

const Topic SAFE_CASES_TOPIC = {
    .id = "safe_cases",
    .set = SET_LOCATIONS,
    .seconds = 4,
    .draw = draw_putting_back,
};
