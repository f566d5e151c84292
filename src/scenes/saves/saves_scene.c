#include "src/scenes/saves/saves_scene.h"

#include "src/scenes/ending/replay.h"
#include "src/scenes/pager.h"
#include "src/scenes/saves/preview.h"
#include "src/scenes/scenes.h"
#include "src/shell/typing.h"
#include "ui/widgets/widgets.h"

enum { ROWS = 6, ROW_PITCH = 110 };

/* The widest name, in ems, that fits in a row. */
#define NAME_EMS 18.0F

typedef struct {
    SaveList list;
    Pager pager;
    int selected;
    bool in_game;
    char typed[MAX_NAME_BYTES];
    int asking; /* SAVES_SAVE, SAVES_LOAD or SAVES_DELETE, while it waits for a yes; or 0 */
} Saves;

SaveList *saves_on_show(const Shell *shell)
{
    return &((Saves *)scene_state(shell, &SAVES_SCENE))->list;
}

static void select_save(Saves *saves, int index)
{
    saves->selected = at_least(0, at_most(saves->list.count - 1, index));
    saves->pager.page = saves->selected / ROWS;
}

static void enter(Shell *shell, void *state)
{
    Saves *saves = state;

    saves->in_game = scene_state(shell, &TABLE_SCENE) && !demo_is_on(shell) &&
                     client_game_kind(shell->room) != GAME_PRACTICE;
    saves->pager.per_page = ROWS;
    saves_read(&saves->list, shell->store);
}

static void leave(Shell *shell, void *state)
{
    (void)shell;
    saves_clear(&((Saves *)state)->list);
}

/* What was typed or, failing that, a name that no other save has. */
static const char *name_to_save(Shell *shell, const Saves *saves)
{
    const char *progress = game_progress(shell->ui, client_table(shell->room)), *name = progress;

    for (int copy = 2; saves_find(&saves->list, name) >= 0 && copy <= saves->list.count + 1;
         copy++) {
        name = format(shell->ui, "%s (%d)", progress, copy);
    }
    return saves->typed[0] ? saves->typed : name;
}

static void save_game(Shell *shell, Saves *saves)
{
    const char *name = name_to_save(shell, saves);
    Error error;

    if (!room_save_as(shell->room, name, &error)) {
        toast_trouble(&shell->toast, "saves.not_saved", &error);
        return;
    }
    saves_read(&saves->list, shell->store);
    select_save(saves, saves_find(&saves->list, name));
    saves->typed[0] = '\0';
    shell->ui->hotspots.hot = SAVES_BACK;
    shell_sound(shell, SOUND_SAFE_DROP);
}

static void load_game(Shell *shell, Save *save)
{
    struct Record *record = save->record;

    save->record = NULL;
    games_load(shell, record);
}

static void delete_save(Shell *shell, Saves *saves)
{
    Error error;

    if (!store_delete(shell->store, saves->list.saves[saves->selected].file.name, &error)) {
        toast_trouble(&shell->toast, "saves.not_deleted", &error);
        return;
    }
    saves_read(&saves->list, shell->store);
    select_save(saves, saves->selected);
    shell_sound(shell, SOUND_DISCARD);
}

static void carry_out(Shell *shell, Saves *saves, int deed)
{
    if (deed == SAVES_SAVE) {
        save_game(shell, saves);
    } else if (deed == SAVES_LOAD) {
        load_game(shell, &saves->list.saves[saves->selected]);
    } else {
        delete_save(shell, saves);
    }
}

/* Whether a game would be lost or put aside by it. */
static bool needs_a_yes(Shell *shell, Saves *saves, int deed)
{
    if (deed == SAVES_SAVE) {
        return saves_find(&saves->list, name_to_save(shell, saves)) >= 0;
    }
    Save *first = &saves->list.saves[0], *chosen = &saves->list.saves[saves->selected];
    bool under_way =
        first->kind == SAVE_AUTOMATIC && save_open(first, shell->store) && !save_is_finished(first);

    return deed == SAVES_DELETE || (under_way && chosen != first && !save_is_finished(chosen));
}

static void choose(Shell *shell, Saves *saves, HotspotId hotspot)
{
    switch (hotspot_kind(hotspot)) {
    case SAVES_ROW:
        select_save(saves, pager_first(&saves->pager) + hotspot_first(hotspot));
        shell->ui->hotspots.hot = saves->list.saves[saves->selected].record ? SAVES_LOAD : hotspot;
        break;
    case SAVES_BACK:
        scene_pop(shell);
        break;
    case SAVES_NAME:
        typing_start(shell, hotspot, saves->typed, NAME_EMS);
        break;
    case SAVES_REPLAY:
        replay_open(shell, saves->list.saves[saves->selected].record, 0);
        break;
    case SAVES_SAVE:
    case SAVES_LOAD:
    case SAVES_DELETE:
        if (needs_a_yes(shell, saves, hotspot)) {
            saves->asking = hotspot;
        } else {
            carry_out(shell, saves, hotspot);
        }
        break;
    default:
        break;
    }
}

static void type_into(Shell *shell, Saves *saves, const Intent *intent)
{
    if (!typing_edit(shell, intent, saves->typed) &&
        (intent->action == ACTION_CONFIRM || intent->action == ACTION_BACK)) {
        typing_stop(shell);
        shell->ui->hotspots.hot = SAVES_SAVE;
        shell->ui->hotspots.by_pointer = intent->by_pointer; /* so that a second Enter saves */
        choose(shell, saves, intent->hotspot);
    }
}

static void answer(Shell *shell, Saves *saves, const Intent *intent)
{
    int deed = saves->asking;

    if (intent->hotspot == SAVES_YES || intent_leaves(intent, SAVES_NO)) {
        saves->asking = 0;
        shell->ui->hotspots.hot = deed;
    }
    if (intent->hotspot == SAVES_YES) {
        carry_out(shell, saves, deed);
    }
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Saves *saves = state;

    if (saves->asking) {
        answer(shell, saves, intent);
    } else if (typing_field(shell) == SAVES_NAME) {
        type_into(shell, saves, intent);
    } else if (pager_input(&saves->pager, SAVES_PAGER, intent)) {
        select_save(saves, pager_first(&saves->pager));
        shell_sound(shell, SOUND_PAGE);
    } else {
        choose(shell, saves, intent->action == ACTION_BACK ? SAVES_BACK : intent->hotspot);
    }
}

static void draw_saving(Shell *shell, const Saves *saves, Rect bar)
{
    Ui *ui = shell->ui;
    Rect field = rect_in(bar, 320, 18, 1090, 60);
    const char *name = name_to_save(shell, saves);
    bool typing = typing_field(shell) == SAVES_NAME;
    bool full = saves_count(&saves->list, SAVE_NAMED) >= MAX_NAMED_SAVES &&
                saves_find(&saves->list, name) < 0;

    draw_panel(ui, bar);
    button(ui, SAVES_SAVE, rect_in(bar, 1436, 16, 340, 64), .label = say(ui, "saves.save"),
           .primary = true, .size = 30, .why = full ? say(ui, "saves.full") : NULL);
    draw_text(ui, rect_in(bar, 30, 18, 270, 60), say(ui, "saves.name"), .size = 30, .colour = WHITE,
              .align = ALIGN_RIGHT);
    text_field(shell, SAVES_NAME, field, .text = name, .size = 30, .align = ALIGN_LEFT);
    if (!typing || !*shell->typing.line.composing) { /* which may run the length of the field */
        draw_text(ui, rect_in(field, 700, 0, 372, field.h),
                  say(ui, typing ? "saves.typing" : "saves.rename"), .size = 22,
                  .colour = FADED_INK, .align = ALIGN_RIGHT);
    }
}

static void draw_list(Shell *shell, Saves *saves, Rect panel)
{
    Ui *ui = shell->ui;
    int first = pager_first(&saves->pager);

    draw_panel(ui, panel);
    for (int i = first; i < pager_end(&saves->pager); i++) {
        Rect row = rect_in(panel, 22, 22 + (i - first) * ROW_PITCH, panel.w - 44, 100);
        save_open(&saves->list.saves[i], shell->store);
        draw_save_row(ui, &saves->list.saves[i], row, i == saves->selected);
        if (hotspots_add(&ui->hotspots, HOTSPOT(SAVES_ROW, i - first, 0), row, ROLE_CHOICE)) {
            draw_focus(ui, row, 12);
        }
    }
}

static void draw_selected(Ui *ui, const Saves *saves, Rect panel)
{
    const Save *save = &saves->list.saves[saves->selected];
    bool finished = save_is_finished(save);
    Rect row = rect_in(panel, 0, panel.h - 90, panel.w, 66);
    int count = 2 + finished;

    draw_panel(ui, panel);
    draw_save_preview(ui, save, rect_in(panel, 30, 20, panel.w - 60, panel.h - 124));
    button(ui, SAVES_LOAD, centred_cell(row, 0, count, 310, 290),
           .label = say(ui, finished ? "saves.scoring" : "saves.load"), .primary = true,
           .why = save->record ? NULL : say(ui, "saves.damaged"));
    if (finished) {
        button(ui, SAVES_REPLAY, centred_cell(row, 1, count, 310, 290),
               .label = say(ui, "recap.replay"));
    }
    button(ui, SAVES_DELETE, centred_cell(row, count - 1, count, 310, 290),
           .label = say(ui, "saves.delete"),
           .why = save->kind == SAVE_AUTOMATIC ? say(ui, "saves.keeps_itself") : NULL);
}

static void draw_question(Shell *shell, const Saves *saves)
{
    static const char *const keys[] = {[SAVES_SAVE] = "saves.replace",
                                       [SAVES_LOAD] = "saves.load",
                                       [SAVES_DELETE] = "saves.delete"};
    Ui *ui = shell->ui;
    const char *key = keys[saves->asking];
    const char *name = saves->asking == SAVES_SAVE
                           ? saves->typed
                           : save_title(ui, &saves->list.saves[saves->selected]);
    Rect room = draw_dialog(ui, 900, 440, say(ui, format(ui, "%s.title", key)));
    Rect row = rect_in(room, 0, room.h - 68, room.w, 68);

    draw_paragraph(ui, rect_in(room, 0, 0, room.w, 190), say(ui, format(ui, "%s.ask", key), name),
                   .size = 32, .colour = WHITE);
    button(ui, SAVES_NO, centred_cell(row, 0, 2, 350, 320), .label = say(ui, "saves.cancel"));
    button(ui, SAVES_YES, centred_cell(row, 1, 2, 350, 320), .label = say(ui, key));
}

static void draw(Shell *shell, void *state)
{
    Saves *saves = state;
    Ui *ui = shell->ui;
    Rect area = draw_set(ui, "scenes/saloon");
    Rect room = rect_in(area, 60, saves->in_game ? 254 : 200, 1800, 694);

    saves->pager.count = saves->list.count;
    draw_heading(ui, rect_in(area, 360, saves->in_game ? 24 : 54, 1200, 100), say(ui, "menu.saves"),
                 72);
    if (saves->in_game) {
        draw_saving(shell, saves, rect_in(area, 60, 138, 1800, 96));
    }
    if (saves->list.count > 0) {
        draw_list(shell, saves, rect_in(room, 0, 0, 800, room.h));
        draw_selected(ui, saves, rect_in(room, 820, 0, 980, room.h));
    } else {
        Rect panel = rect_around(rect_centre(room), 900, 420);
        draw_panel(ui, panel);
        draw_picture(ui->canvas, "pieces/safe-depot-open", rect_in(panel, 355, 40, 190, 200));
        draw_paragraph(ui, rect_in(panel, 50, 260, 800, 130), say(ui, "saves.empty"), .size = 32,
                       .colour = WHITE);
    }
    draw_pager(ui, &saves->pager, SAVES_PAGER, 0, rect_in(room, 260, room.h + 30, 280, 60));
    button(ui, SAVES_BACK, rect_in(room, 730, room.h + 24, 340, 72), .label = say(ui, "menu.back"),
           .size = 32);
    if (saves->asking) {
        draw_question(shell, saves);
    }
}

const Scene SAVES_SCENE = {
    .state_size = sizeof(Saves), .enter = enter, .input = input, .draw = draw, .leave = leave};
