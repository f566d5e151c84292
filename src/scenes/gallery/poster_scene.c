/* Shows a wanted poster, saves it, and says where it went. */
#include "src/scenes/gallery/poster.h"
#include "src/scenes/scenes.h"
#include "ui/widgets/widgets.h"

typedef enum { OFFERED, SAVING, SAVED } PosterStep;

typedef struct {
    Scoundrel scoundrel;
    PosterStep step;
    Printing *printing; /* while SAVING */
    StorePath path;
} Preview;

static void input(Shell *shell, void *state, const Intent *intent)
{
    Preview *preview = state;

    if (preview->step == SAVING) {
        return;
    }
    if (intent_leaves(intent, POSTER_BACK)) {
        scene_pop(shell);
    } else if (intent->action == ACTION_CONFIRM && intent->hotspot == POSTER_SAVE) {
        preview->step = SAVING;
        preview->printing = printing_start(shell, preview->scoundrel);
    }
}

static void finish_saving(Shell *shell, void *state)
{
    Preview *preview = state;

    if (preview->step != SAVING) {
        return;
    }
    PosterOutcome outcome = printing_finish(preview->printing, shell);

    preview->step = outcome.saved ? SAVED : OFFERED;
    preview->path = outcome.path;
    shell_sound(shell, outcome.saved ? SOUND_MARK : SOUND_REFUSE);
    if (!outcome.saved) {
        toast_trouble(&shell->toast, "poster.not_saved", &outcome.error);
    }
}

static void update(Shell *shell, void *state, float seconds)
{
    Preview *preview = state;

    (void)seconds;
    if (preview->step == SAVING && printing_is_done(preview->printing, shell)) {
        finish_saving(shell, preview);
    }
}

static void draw(Shell *shell, void *state)
{
    static const char *const headings[] = {
        [OFFERED] = "gallery.poster", [SAVING] = "poster.saving", [SAVED] = "poster.saved"};
    const Preview *preview = state;
    Ui *ui = shell->ui;
    bool saved = preview->step == SAVED;
    Rect area = draw_set(ui, "scenes/saloon"), panel = rect_in(area, 1020, 300, 680, 480);

    draw_veil(ui);
    draw_poster(ui, shell->room, preview->scoundrel, rect_in(area, 220, 28, 744, 1023));
    draw_panel(ui, panel);
    draw_heading(ui, rect_in(panel, 30, 26, 620, 64), say(ui, headings[preview->step]), 46);
    draw_paragraph(ui, rect_in(panel, 40, 104, 600, 240),
                   saved ? preview->path.text : say(ui, "poster.offer"), .size = 28,
                   .colour = saved ? LIME : WHITE);
    button(ui, POSTER_SAVE, rect_in(panel, 40, 364, 380, 76), .label = say(ui, "poster.save"),
           .primary = !saved);
    button(ui, POSTER_BACK, rect_in(panel, 440, 364, 200, 76), .label = say(ui, "menu.back"),
           .primary = saved);
    ui->moving |= preview->step == SAVING;
}

const Scene POSTER_SCENE = {.state_size = sizeof(Preview),
                            .input = input,
                            .update = update,
                            .draw = draw,
                            .leave = finish_saving};

void poster_open(Shell *shell, Scoundrel scoundrel)
{
    Preview *preview = scene_push(shell, &POSTER_SCENE);

    preview->scoundrel = scoundrel;
    shell_sound(shell, SOUND_PAGE);
}
