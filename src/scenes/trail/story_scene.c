/* The story that opens a stop, and the one that ends the trail. */
#include "src/scenes/trail/parts.h"

enum { LINES_A_PAGE = 4 };

typedef struct {
    char stop[MAX_PROFILE_ID]; /* empty for the ending */
    int page;
    float age; /* of the page */
} Telling;

void story_open_stop(Shell *shell, const char *id)
{
    Telling *telling = scene_push(shell, &STORY_SCENE);

    SDL_strlcpy(telling->stop, id, sizeof telling->stop);
}

void story_open_ending(Shell *shell)
{
    map_open(shell);
    scene_push(shell, &STORY_SCENE);
}

static const char *dialogue_of(Ui *ui, const Telling *telling)
{
    return telling->stop[0] ? stop_words(ui, telling->stop, "open") : say(ui, "trail.ending");
}

static int pages_of_dialogue(Ui *ui, const Telling *telling)
{
    return (dialogue_length(dialogue_of(ui, telling)) + LINES_A_PAGE - 1) / LINES_A_PAGE;
}

/* The ending has one page more, for the curtain. */
static bool has_next_page(Ui *ui, const Telling *telling)
{
    return telling->page + 1 < pages_of_dialogue(ui, telling) + !telling->stop[0];
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Telling *telling = state;

    if (intent->hotspot == STORY_NEXT && has_next_page(shell->ui, telling)) {
        telling->page++;
        telling->age = 0;
        shell_sound(shell, SOUND_PAGE);
    } else if (intent->hotspot == STORY_NEXT || intent_leaves(intent, STORY_SKIP)) {
        scene_pop(shell);
    }
}

static void update(Shell *shell, void *state, float seconds)
{
    (void)shell;
    ((Telling *)state)->age += seconds;
}

static void draw_curtain(Shell *shell)
{
    enum { LEFT = 90, WIDTH = 720, TOP = 90, HEADING_H = 170, STARS_H = 110, WORDS_H = 190 };
    Ui *ui = shell->ui;

    draw_veil(ui);
    Rect area = draw_set(ui, "scenes/title");
    Rect column = rect_in(area, LEFT, TOP, WIDTH, area.h - TOP);
    draw_heading(ui, cut_top(&column, HEADING_H, 10), say(ui, "trail.the_end"), 130);

    Rect stars = rect_inset(cut_top(&column, STARS_H, 30), WIDTH / 3.0F, 0);
    draw_star(ui, true, cut_left(&stars, STARS_H, 0));
    draw_heading(ui, stars, numeral(ui, profile_star_count(room_profile(shell->room))), 80);

    Rect words = cut_top(&column, WORDS_H, 40);
    draw_panel(ui, words);
    draw_paragraph(ui, rect_inset(words, 30, 16), say(ui, "trail.thanks"), .size = 32,
                   .colour = PAPER);
    draw_menu_row(ui, cut_top(&column, MENU_ROW_H, 0), &(MenuItem){STORY_NEXT, "trail.to_map"}, 1);
}

static void draw(Shell *shell, void *state)
{
    static const MenuItem items[] = {{STORY_NEXT, "menu.continue"}, {STORY_SKIP, "trail.skip"}};
    enum { WIDTH = 1600, HEIGHT = 760, ENDING_HEIGHT = 860, PICTURE = 440, GAP = 30 };
    const Telling *telling = state;
    Ui *ui = shell->ui;
    bool ending = !telling->stop[0];

    if (ending && !has_next_page(ui, telling)) {
        draw_curtain(shell);
        return;
    }
    Rect room =
        draw_dialog(ui, WIDTH, ending ? ENDING_HEIGHT : HEIGHT,
                    ending ? say(ui, "trail.title") : stop_words(ui, telling->stop, "name"));
    draw_menu_row(ui, cut_bottom(&room, MENU_ROW_H, GAP), items,
                  has_next_page(ui, telling) ? 2 : 1);
    draw_vignette(ui, ending ? "traveler" : telling->stop,
                  rect_fitted(cut_left(&room, PICTURE, GAP), 1));
    draw_dialogue(ui, dialogue_of(ui, telling), telling->page * LINES_A_PAGE, LINES_A_PAGE,
                  telling->age, room);
    if (ending) {
        prepare_backdrop(ui->canvas, "scenes/title");
    }
}

const Scene STORY_SCENE = {
    .state_size = sizeof(Telling), .overlay = true, .input = input, .update = update, .draw = draw};
