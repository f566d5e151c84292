/* "Teach the table": the main topics' films in a row, with captions for a room to read. */
#include "src/scenes/manual/manual.h"
#include "src/scenes/manual/sets.h"
#include "src/scenes/scenes.h"
#include "ui/widgets/widgets.h"

enum { FRAME_W = 1860, FRAME_H = FRAME_W * FILM_H / FILM_W, MAX_CAPTIONS = 3 };

typedef struct {
    const Topic *topic;
    float captions_change[MAX_CAPTIONS - 1]; /* when the second and third come on, or 0 */
} Chapter;

static const Chapter CHAPTERS[TEACH_CHAPTERS] = {
    {&GOAL_TOPIC, {3.4F}},           {&PLAN_TOPIC, {4.6F}},    {&ABILITIES_TOPIC, {4.4F}},
    {&SCOUT_TOPIC, {3.8F}},          {&STEAL_TOPIC, {3.3F}},   {&HIRE_TOPIC, {0}},
    {&SCOUNDRELS_TOPIC, {3.4F}},     {&SHERIFF_TOPIC, {0}},    {&DOUBT_TOPIC, {4}},
    {&SHOWDOWN_TOPIC, {3.5F, 7.1F}}, {&SCORING_TOPIC, {5.8F}}, {&CONTROLS_TOPIC, {3}},
};

typedef struct {
    int chapter;
    float time;
    bool paused;
} Lesson;

int teach_chapter(const Shell *shell)
{
    const Lesson *lesson = scene_state(shell, &TEACH_SCENE);

    return lesson->chapter;
}

void teach_open_at(Shell *shell, int chapter)
{
    Lesson *lesson = scene_push(shell, &TEACH_SCENE);

    *lesson = (Lesson){.chapter = chapter, .time = CHAPTERS[chapter].topic->seconds - 0.5F};
}

static void play_chapter(Shell *shell, Lesson *lesson, int chapter)
{
    if (chapter == TEACH_CHAPTERS) {
        scene_pop(shell);
    } else {
        *lesson = (Lesson){.chapter = SDL_max(chapter, 0)};
    }
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Lesson *lesson = state;

    if (intent_leaves(intent, MANUAL_CLOSE)) {
        scene_pop(shell);
    } else if (intent->hotspot == MANUAL_PAUSE || intent->action == ACTION_PEEK) {
        lesson->paused = !lesson->paused;
    } else if (hotspot_kind(intent->hotspot) == MANUAL_GO_TO) {
        play_chapter(shell, lesson, hotspot_first(intent->hotspot));
    } else if (intent_turn(intent)) {
        shell->ui->hotspots.hot = MANUAL_PAUSE; /* left and right turn chapters, not the focus */
        play_chapter(shell, lesson, lesson->chapter + intent_turn(intent));
    }
}

static void update(Shell *shell, void *state, float seconds)
{
    Lesson *lesson = state;
    const Topic *topic = CHAPTERS[lesson->chapter].topic;

    if (lesson->paused) {
        return;
    }
    topic_sound(topic, shell, lesson->time, lesson->time + seconds);
    lesson->time += seconds;
    if (lesson->time >= topic->seconds) {
        play_chapter(shell, lesson, lesson->chapter + 1);
    }
}

static void draw_caption(const Shot *shot, const Chapter *chapter, Rect paper)
{
    Ui *ui = shot->ui;
    int caption = 1;

    for (int i = 0; i < MAX_CAPTIONS - 1; i++) {
        caption += chapter->captions_change[i] > 0 && shot->time >= chapter->captions_change[i];
    }
    draw_paper(ui, paper);
    draw_paragraph(ui, rect_inset(paper, 50, 16),
                   topic_words(chapter->topic, shot, format(ui, "caption.%d", caption)), .size = 60,
                   .min_size = 48, .colour = INK);
}

/* One length of bar for each chapter, which leads to it. */
static void draw_progress(const Shot *shot, const Lesson *lesson, Rect row)
{
    Ui *ui = shot->ui;
    float whole = 0, x = 0;

    for (int i = 0; i < TEACH_CHAPTERS; i++) {
        whole += CHAPTERS[i].topic->seconds;
    }
    for (int i = 0; i < TEACH_CHAPTERS; i++) {
        const Topic *topic = CHAPTERS[i].topic;
        Rect cell = rect_in(row, x, 0, row.w * topic->seconds / whole, row.h);
        Rect bar = rect_inset(cell, 3, row.h / 2 - 11), filled = bar;
        filled.w *= i == lesson->chapter ? lesson->time / topic->seconds : i < lesson->chapter;
        draw_plate(ui->canvas, bar, 8, 0x6B5A80FF);

        Placement before = canvas_clip(ui->canvas, filled);
        draw_plate(ui->canvas, bar, 8, GOLD);
        ui->canvas->place = before;
        if (hotspots_add(&ui->hotspots, HOTSPOT(MANUAL_GO_TO, i, 0), cell, ROLE_ASIDE)) {
            draw_focus(ui, bar, 8);
            ui->tooltip = (Tooltip){cell, topic_words(topic, shot, "name")};
        }
        x += cell.w;
    }
}

static void draw_transport(Ui *ui, const Lesson *lesson, Rect row)
{
    button(ui, MANUAL_PREVIOUS, rect_in(row, 0, 0, 84, row.h), .icon = "left", .repeats = true,
           .aside = true);
    button(ui, MANUAL_PAUSE, rect_in(row, 98, 0, 200, row.h),
           .icon = lesson->paused ? "play" : "pause",
           .label = say(ui, lesson->paused ? "manual.play" : "manual.pause"), .primary = true);
    button(ui, MANUAL_NEXT, rect_in(row, 312, 0, 84, row.h), .icon = "right", .repeats = true,
           .aside = true);
}

static void draw(Shell *shell, void *state)
{
    const Lesson *lesson = state;
    const Chapter *chapter = &CHAPTERS[lesson->chapter];
    Ui *ui = shell->ui;
    Shot shot = shot_at(shell, lesson->time);
    Rect area = rect_around(rect_centre(ui->canvas->screen), FRAME_W, CANVAS_MIN_H);
    Rect film = rect_in(area, 0, 116, FRAME_W, FRAME_H);

    draw_gradient(ui->canvas, ui->canvas->screen, DUSK, NIGHT);
    draw_text(ui, rect_in(area, 0, 22, 250, 70),
              format(ui, "%d / %d", lesson->chapter + 1, TEACH_CHAPTERS), .size = 36,
              .colour = MIST, .align = ALIGN_LEFT);
    draw_heading(ui, rect_in(area, 270, 10, FRAME_W - 540, 92),
                 topic_words(chapter->topic, &shot, "title"), 68);
    topic_draw(chapter->topic, &shot, film);
    prepare_film_sets(ui, film);
    draw_caption(&shot, chapter, rect_in(area, -6, 784, FRAME_W + 12, 184));
    draw_transport(ui, lesson, rect_in(area, 0, 992, 396, 66));
    draw_progress(&shot, lesson, rect_in(area, 424, 992, FRAME_W - 424, 66));
    button(ui, MANUAL_CLOSE, rect_in(area, FRAME_W - 220, 24, 220, 64),
           .label = say(ui, "manual.skip"), .key = action_label(shell, ACTION_BACK));
    ui->moving |= !lesson->paused;
}

const Scene TEACH_SCENE = {
    .state_size = sizeof(Lesson), .input = input, .update = update, .draw = draw};
