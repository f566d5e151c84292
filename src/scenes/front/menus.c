/* The two plain menus behind the title: ways to learn, and all the rest. */
#include "src/scenes/demo.h"
#include "src/scenes/front/front.h"
#include "src/scenes/table/guide/tutorial/tutorial.h"

enum { ITEM = PAGE_HOTSPOT_END };
enum { COLUMNS = 4, LEARN_W = 480, LEARN_H = 640 };

typedef struct {
    const char *label; /* its line is LABEL.line */
    Likeness face;
    const Scene *opens;
    void (*start)(Shell *shell); /* if it opens no scene */
} Item;

static void next_language(Shell *shell)
{
    shell_step_setting(shell, SETTING_LANGUAGE, 1);
}

static const Item WAYS_TO_LEARN[] = {
    {"title.tutorial", {"jolly", "deputy"}, .start = tutorial_start},
    {"menu.rules", {"grumpy", "judge"}, &RULES_SCENE},
    {"title.demo", {"electric", "magician"}, .start = demo_start},
};

static const Item THE_REST[] = {
    {"achievements.title", {"gilded", "mayor"}, &ACHIEVEMENTS_SCENE},
    {"looks.title", {"lovesick", "painter"}, &LOOKS_SCENE},
    {"title.gallery", {"smug", "curator"}, &GALLERY_SCENE},
    {"title.statistics", {"greedy", "appraiser"}, &STATISTICS_SCENE},
    {"menu.saves", {"sleepy", "porter"}, &SAVES_SCENE},
    {"menu.settings", {"clockwork", "tinkerer"}, &SETTINGS_SCENE},
    {"menu.other_language", {"two-faced", "conductor"}, .start = next_language},
    {"title.credits", {"bashful", "busker"}, &CREDITS_SCENE},
};

static void choose(Shell *shell, const Item items[], const Intent *intent)
{
    if (page_input(shell, intent) || hotspot_kind(intent->hotspot) != ITEM) {
        return;
    }
    const Item *item = &items[hotspot_first(intent->hotspot)];

    if (item->opens) {
        scene_push(shell, item->opens);
    } else {
        item->start(shell);
    }
}

static Playbill bill_of(Ui *ui, const Item *item)
{
    return (Playbill){item->face, say(ui, item->label),
                      say(ui, format(ui, "%s.line", item->label))};
}

static void learn_input(Shell *shell, void *state, const Intent *intent)
{
    (void)state;
    choose(shell, WAYS_TO_LEARN, intent);
}

static void learn_draw(Shell *shell, void *state)
{
    Ui *ui = shell->ui;
    Page page = draw_page(ui, say(ui, "title.learn"));
    Rect row = rect_around(rect_centre(page.body), page.body.w, LEARN_H);
    int count = SDL_arraysize(WAYS_TO_LEARN);

    (void)state;
    for (int i = 0; i < count; i++) {
        Playbill bill = bill_of(ui, &WAYS_TO_LEARN[i]);

        bill.primary = i == 0;
        bill.tag = bill.primary ? say(ui, "title.start_here") : NULL;
        draw_playbill(ui, HOTSPOT(ITEM, i, 0),
                      centred_cell(row, i, count, LEARN_W + 2 * PAGE_GAP, LEARN_W), bill);
    }
    draw_page_foot(shell, page.foot);
}

static void more_input(Shell *shell, void *state, const Intent *intent)
{
    (void)state;
    choose(shell, THE_REST, intent);
}

static void more_draw(Shell *shell, void *state)
{
    Ui *ui = shell->ui;
    Page page = draw_page(ui, say(ui, "more.title"));
    int count = SDL_arraysize(THE_REST);

    (void)state;
    for (int i = 0; i < count; i++) {
        Rect row = rect_row(page.body, i / COLUMNS, count / COLUMNS, PAGE_GAP);

        draw_playbill(ui, HOTSPOT(ITEM, i, 0), rect_column(row, i % COLUMNS, COLUMNS, PAGE_GAP),
                      bill_of(ui, &THE_REST[i]));
    }
    draw_page_foot(shell, page.foot);
}

const Scene LEARN_SCENE = {.music = MUSIC_TITLE, .input = learn_input, .draw = learn_draw};
const Scene MORE_SCENE = {.music = MUSIC_TITLE, .input = more_input, .draw = more_draw};
