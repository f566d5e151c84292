/* The way out of the tutorial: what was learnt, and the way on to the trail. */
#include "src/scenes/table/guide/parts.h"
#include "src/scenes/trail/trail_scenes.h"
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

static bool is_finished(const Shell *shell)
{
    return tutorial_is_over(scene_state(shell, &TABLE_SCENE));
}

static int pupils_leader(const Shell *shell)
{
    return client_table(shell->room)->players[PUPIL].leader;
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    (void)state;
    if (intent->hotspot == PLAY) {
        map_open(shell);
    } else if (intent->hotspot == SET_UP) {
        scene_switch(shell, &TITLE_SCENE);
        scene_push(shell, &SETUP_SCENE);
    } else if (intent_leaves(intent, RESUME) && !is_finished(shell)) {
        scene_pop(shell);
    } else if (intent_leaves(intent, TO_TITLE)) {
        scene_switch(shell, &TITLE_SCENE);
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

static void draw(Shell *shell, void *state)
{
    static const char *const labels[] = {[RESUME] = "lesson.resume",
                                         [PLAY] = "lesson.play",
                                         [SET_UP] = "lesson.set_up",
                                         [TO_TITLE] = "menu.to_title"};
    Ui *ui = shell->ui;
    int first = is_finished(shell) ? PLAY : RESUME;
    Rect room = draw_dialog(ui, 1300, 690, say(ui, first == PLAY ? "lesson.done" : "lesson.left"));
    float pitch = (room.w - 20) / (TO_TITLE - first + 1);

    (void)state;
    draw_leader(ui, pupils_leader(shell), rect_in(room, 20, 6, 372, 372));
    draw_morals(ui, rect_in(room, 430, 6, room.w - 450, 372));
    draw_text(ui, rect_in(room, 20, 400, room.w - 40, 44), say(ui, "lesson.offer"), .size = 26,
              .colour = GOLD);
    for (int item = first; item <= TO_TITLE; item++) {
        button(ui, item, rect_in(room, 20 + (item - first) * pitch, 466, pitch - 20, 76),
               .label = say(ui, labels[item]), .primary = item == first, .size = 30);
    }
}

const Scene FAREWELL_SCENE = {.overlay = true, .input = input, .draw = draw};
