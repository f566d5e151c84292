/* The way out of the tutorial: what was learnt, and the offer of a real game. */
#include "src/game/keeping.h"
#include "src/scenes/table/guide/parts.h"
#include "ui/widgets/widgets.h"

enum { RESUME = 1, PLAY, SET_UP, TO_TITLE };

static const struct {
    const char *picture, *line;
} MORALS[] = {
    {"pieces/card-back-heart", "lesson.moral.plan"},
    {"pieces/deck-jobs", "lesson.moral.hire"},
    {"pieces/henchman-heart", "lesson.moral.doubt"},
    {"pieces/safe-laboratory", "lesson.moral.steal"},
};

static bool is_finished(const App *app)
{
    return tutorial_is_over(scene_state(app, &TABLE_SCENE));
}

static void start_first_game(App *app)
{
    const SeatInfo seats[] = {seat_info(HUMAN), bot_seat(BOT_EASY), bot_seat(BOT_EASY)};
    Setup setup = setup_default(SDL_arraysize(seats), MIN_DAYS, games_new_seed(app));
    uint8_t teacher = lesson_setup().leaders[PUPIL];

    setup.leaders[teacher] = setup.leaders[PUPIL];
    setup.leaders[PUPIL] = teacher;
    games_start(app, &setup, seats, true);
}

/* The state is whether there is a game in progress, which a new one would replace. */
static void enter(App *app, void *state)
{
    Session *saved = keeping_load(app);

    *(bool *)state = saved != NULL;
    session_close(saved);
}

static void input(App *app, void *state, const Intent *intent)
{
    (void)state;
    if (intent->hotspot == PLAY) {
        start_first_game(app);
    } else if (intent->hotspot == SET_UP) {
        scene_switch(app, &TITLE_SCENE);
        scene_push(app, &SETUP_SCENE);
    } else if (intent_leaves(intent, RESUME) && !is_finished(app)) {
        scene_pop(app);
    } else if (intent_leaves(intent, TO_TITLE)) {
        scene_switch(app, &TITLE_SCENE);
    }
}

static void draw_morals(Ui *ui, Rect room)
{
    for (size_t i = 0; i < SDL_arraysize(MORALS); i++) {
        Rect row = rect_in(room, 0, i * 96.0F, room.w, 84);
        draw_picture(ui->canvas, MORALS[i].picture, rect_in(row, 0, 0, 84, 84));
        draw_paragraph(ui, rect_in(row, 104, 0, row.w - 104, row.h), say(ui, MORALS[i].line),
                       .size = 28, .colour = WHITE, .align = ALIGN_LEFT);
    }
}

static void draw(App *app, void *state)
{
    static const char *const labels[] = {[RESUME] = "lesson.resume",
                                         [PLAY] = "lesson.play",
                                         [SET_UP] = "lesson.set_up",
                                         [TO_TITLE] = "menu.to_title"};
    Ui *ui = app->ui;
    bool replaces = *(const bool *)state;
    int first = is_finished(app) ? PLAY : RESUME;
    Rect room = draw_dialog(ui, 1300, 690, say(ui, first == PLAY ? "lesson.done" : "lesson.left"));
    float pitch = (room.w - 20) / (TO_TITLE - first + 1);

    draw_leader(ui, lesson_setup().leaders[PUPIL], rect_in(room, 20, 6, 372, 372));
    draw_morals(ui, rect_in(room, 430, 6, room.w - 450, 372));
    draw_text(ui, rect_in(room, 20, 400, room.w - 40, 44),
              say(ui, "lesson.offer", replaces ? say(ui, "title.replaces") : ""), .size = 26,
              .colour = GOLD);
    for (int item = first; item <= TO_TITLE; item++) {
        button(ui, item, rect_in(room, 20 + (item - first) * pitch, 466, pitch - 20, 76),
               .label = say(ui, labels[item]), .primary = item == first, .size = 30);
    }
}

const Scene FAREWELL_SCENE = {
    .state_size = sizeof(bool), .overlay = true, .enter = enter, .input = input, .draw = draw};
