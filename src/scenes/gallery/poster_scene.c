/* Shows a wanted poster, saves it, and says where it went. */
#include "src/scenes/gallery/poster.h"
#include "src/scenes/scenes.h"
#include "ui/widgets/widgets.h"

typedef enum { OFFERED, SAVING, SAVED } Progress;

typedef struct {
    Scoundrel scoundrel;
    Progress progress;
    StorePath path;
} Preview;

static void input(App *app, void *state, const Intent *intent)
{
    Preview *preview = state;

    if (preview->progress == SAVING) {
        return;
    }
    if (intent_leaves(intent, POSTER_BACK)) {
        scene_pop(app);
    } else if (intent->action == ACTION_CONFIRM && intent->hotspot == POSTER_SAVE) {
        preview->progress = SAVING;
    }
}

/* Saving holds the screen still, so it waits for the frame after the one that says so. */
static void update(App *app, void *state, float seconds)
{
    Preview *preview = state;
    Error error;

    (void)seconds;
    if (preview->progress != SAVING) {
        return;
    }
    bool saved = poster_save(app, preview->scoundrel, &preview->path, &error);
    preview->progress = saved ? SAVED : OFFERED;
    app_sound(app, saved ? SOUND_MARK : SOUND_REFUSE);
    if (!saved) {
        toast_trouble(&app->toast, "poster.not_saved", &error);
    }
}

static void draw(App *app, void *state)
{
    static const char *const headings[] = {
        [OFFERED] = "gallery.poster", [SAVING] = "poster.saving", [SAVED] = "poster.saved"};
    const Preview *preview = state;
    Ui *ui = app->ui;
    bool saved = preview->progress == SAVED;
    Rect area = draw_set(ui, "scenes/saloon"), panel = rect_in(area, 1020, 300, 680, 480);

    draw_veil(ui);
    draw_poster(ui, app->deck, preview->scoundrel, rect_in(area, 220, 28, 744, 1023));
    draw_panel(ui, panel);
    draw_heading(ui, rect_in(panel, 30, 26, 620, 64), say(ui, headings[preview->progress]), 46);
    draw_paragraph(ui, rect_in(panel, 40, 104, 600, 240),
                   saved ? preview->path.text : say(ui, "poster.offer"), .size = 28,
                   .colour = saved ? LIME : WHITE);
    button(ui, POSTER_SAVE, rect_in(panel, 40, 364, 380, 76), .label = say(ui, "poster.save"),
           .primary = !saved);
    button(ui, POSTER_BACK, rect_in(panel, 440, 364, 200, 76), .label = say(ui, "menu.back"),
           .primary = saved);
    ui->moving |= preview->progress == SAVING;
}

const Scene POSTER_SCENE = {
    .state_size = sizeof(Preview), .input = input, .update = update, .draw = draw};

void poster_open(App *app, Scoundrel scoundrel)
{
    Preview *preview = scene_push(app, &POSTER_SCENE);

    preview->scoundrel = scoundrel;
    app_sound(app, SOUND_PAGE);
}
