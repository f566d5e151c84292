#include "src/scenes/saves/saves_scene.h"

#include "src/app/typing.h"
#include "src/scenes/ending/replay.h"
#include "src/scenes/pager.h"
#include "src/scenes/saves/preview.h"
#include "src/scenes/scenes.h"
#include "ui/widgets/widgets.h"

enum { ROWS = 6, ROW_PITCH = 110 };

/* The widest name, in ems, that fits in a row. */
#define NAME_EMS 18.0F

typedef struct {
    Shelf shelf;
    Pager pager;
    int selected;
    bool in_game;
    char typed[MAX_NAME_BYTES];
    int asking; /* SAVES_SAVE, SAVES_LOAD or SAVES_DELETE, while it waits for a yes; or 0 */
} Saves;

Shelf *saves_on_show(const App *app)
{
    return &((Saves *)scene_state(app, &SAVES_SCENE))->shelf;
}

static void select_save(Saves *saves, int index)
{
    saves->selected = at_least(0, at_most(saves->shelf.count - 1, index));
    saves->pager.page = saves->selected / ROWS;
}

static void enter(App *app, void *state)
{
    Saves *saves = state;

    saves->in_game = scene_state(app, &TABLE_SCENE) && !app->demo.on;
    saves->pager.per_page = ROWS;
    shelf_read(&saves->shelf, &app->store);
}

static void leave(App *app, void *state)
{
    (void)app;
    shelf_clear(&((Saves *)state)->shelf);
}

/* What was typed or, failing that, a name that no other save has. */
static const char *name_to_save(App *app, const Saves *saves)
{
    const char *progress = game_progress(app->ui, app->session), *name = progress;

    for (int copy = 2; shelf_find(&saves->shelf, name) >= 0 && copy <= saves->shelf.count + 1;
         copy++) {
        name = format(app->ui, "%s (%d)", progress, copy);
    }
    return saves->typed[0] ? saves->typed : name;
}

static void save_game(App *app, Saves *saves)
{
    const char *name = name_to_save(app, saves);
    Error error;

    if (!shelf_save(&app->store, app->session, name, &error)) {
        toast_trouble(&app->toast, "saves.not_saved", &error);
        return;
    }
    shelf_read(&saves->shelf, &app->store);
    select_save(saves, shelf_find(&saves->shelf, name));
    saves->typed[0] = '\0';
    app->ui->hotspots.hot = SAVES_BACK;
    app_sound(app, SOUND_SAFE_DROP);
}

static void load_game(App *app, Save *save)
{
    Session *session = save->session;

    save->session = NULL;
    games_resume(app, session, true);
    if (session_finished_record(session)) {
        scene_switch(app, &SCORING_SCENE);
    }
}

static void delete_save(App *app, Saves *saves)
{
    Error error;

    if (!store_delete(&app->store, saves->shelf.saves[saves->selected].file.name, &error)) {
        toast_trouble(&app->toast, "saves.not_deleted", &error);
        return;
    }
    shelf_read(&saves->shelf, &app->store);
    select_save(saves, saves->selected);
    app_sound(app, SOUND_DISCARD);
}

static void carry_out(App *app, Saves *saves, int deed)
{
    if (deed == SAVES_SAVE) {
        save_game(app, saves);
    } else if (deed == SAVES_LOAD) {
        load_game(app, &saves->shelf.saves[saves->selected]);
    } else {
        delete_save(app, saves);
    }
}

/* Whether a game would be lost or put aside by it. */
static bool needs_a_yes(App *app, Saves *saves, int deed)
{
    if (deed == SAVES_SAVE) {
        return shelf_find(&saves->shelf, name_to_save(app, saves)) >= 0;
    }
    Save *first = &saves->shelf.saves[0], *chosen = &saves->shelf.saves[saves->selected];
    bool under_way = first->kind == SAVE_AUTOMATIC && save_open(first, &app->store) &&
                     !session_finished_record(first->session);

    return deed == SAVES_DELETE ||
           (under_way && chosen != first && !session_finished_record(chosen->session));
}

static void choose(App *app, Saves *saves, HotspotId hotspot)
{
    switch (hotspot_kind(hotspot)) {
    case SAVES_ROW:
        select_save(saves, pager_first(&saves->pager) + hotspot_first(hotspot));
        app->ui->hotspots.hot = saves->shelf.saves[saves->selected].session ? SAVES_LOAD : hotspot;
        break;
    case SAVES_BACK:
        scene_pop(app);
        break;
    case SAVES_NAME:
        typing_start(app, hotspot);
        break;
    case SAVES_REPLAY:
        replay_open(app, session_finished_record(saves->shelf.saves[saves->selected].session), 0);
        break;
    case SAVES_SAVE:
    case SAVES_LOAD:
    case SAVES_DELETE:
        if (needs_a_yes(app, saves, hotspot)) {
            saves->asking = hotspot;
        } else {
            carry_out(app, saves, hotspot);
        }
        break;
    default:
        break;
    }
}

static void type_into(App *app, Saves *saves, const Intent *intent)
{
    if (!typing_edit(app, intent, saves->typed, NAME_EMS) &&
        (intent->action == ACTION_CONFIRM || intent->action == ACTION_BACK)) {
        typing_stop(app);
        app->ui->hotspots.hot = SAVES_SAVE;
        app->ui->hotspots.by_pointer = intent->by_pointer; /* so that a second Enter saves */
        choose(app, saves, intent->hotspot);
    }
}

static void answer(App *app, Saves *saves, const Intent *intent)
{
    int deed = saves->asking;

    if (intent->hotspot == SAVES_YES || intent_leaves(intent, SAVES_NO)) {
        saves->asking = 0;
        app->ui->hotspots.hot = deed;
    }
    if (intent->hotspot == SAVES_YES) {
        carry_out(app, saves, deed);
    }
}

static void input(App *app, void *state, const Intent *intent)
{
    Saves *saves = state;

    if (saves->asking) {
        answer(app, saves, intent);
    } else if (app->key_mode == KEYS_TYPE) {
        type_into(app, saves, intent);
    } else if (pager_input(&saves->pager, SAVES_PAGER, intent)) {
        select_save(saves, pager_first(&saves->pager));
        app_sound(app, SOUND_PAGE);
    } else {
        choose(app, saves, intent->action == ACTION_BACK ? SAVES_BACK : intent->hotspot);
    }
}

static void draw_saving(App *app, const Saves *saves, Rect bar)
{
    Ui *ui = app->ui;
    Rect field = rect_in(bar, 320, 18, 1090, 60);
    const char *name = name_to_save(app, saves);
    bool typing = app->key_mode == KEYS_TYPE;
    bool full = shelf_count(&saves->shelf, SAVE_NAMED) >= MAX_NAMED_SAVES &&
                shelf_find(&saves->shelf, name) < 0;

    draw_panel(ui, bar);
    button(ui, SAVES_SAVE, rect_in(bar, 1436, 16, 340, 64), .label = say(ui, "saves.save"),
           .primary = true, .size = 30, .why = full ? say(ui, "saves.full") : NULL);
    draw_text(ui, rect_in(bar, 30, 18, 270, 60), say(ui, "saves.name"), .size = 30, .colour = WHITE,
              .align = ALIGN_RIGHT);
    draw_field(ui, SAVES_NAME, field, typing);
    draw_text(ui, rect_inset(field, 18, 0), typing ? format(ui, "%s|", saves->typed) : name,
              .size = 30, .colour = INK, .align = ALIGN_LEFT);
    draw_text(ui, rect_in(field, 700, 0, 372, field.h),
              say(ui, typing ? "saves.typing" : "saves.rename"), .size = 22, .colour = FADED_INK,
              .align = ALIGN_RIGHT);
}

static void draw_list(App *app, Saves *saves, Rect panel)
{
    Ui *ui = app->ui;
    int first = pager_first(&saves->pager);

    draw_panel(ui, panel);
    for (int i = first; i < pager_end(&saves->pager); i++) {
        Rect row = rect_in(panel, 22, 22 + (i - first) * ROW_PITCH, panel.w - 44, 100);
        save_open(&saves->shelf.saves[i], &app->store);
        draw_save_row(ui, &saves->shelf.saves[i], row, i == saves->selected);
        if (hotspots_add(&ui->hotspots, HOTSPOT(SAVES_ROW, i - first, 0), row, ROLE_CHOICE)) {
            draw_focus(ui, row, 12);
        }
    }
}

static void draw_selected(Ui *ui, const Saves *saves, Rect panel)
{
    const Save *save = &saves->shelf.saves[saves->selected];
    bool finished = save->session && session_finished_record(save->session);
    Rect row = rect_in(panel, 0, panel.h - 90, panel.w, 66);
    int count = 2 + finished;

    draw_panel(ui, panel);
    draw_save_preview(ui, save, rect_in(panel, 30, 20, panel.w - 60, panel.h - 124));
    button(ui, SAVES_LOAD, centred_cell(row, 0, count, 310, 290),
           .label = say(ui, finished ? "saves.scoring" : "saves.load"), .primary = true,
           .why = save->session ? NULL : say(ui, "saves.damaged"));
    if (finished) {
        button(ui, SAVES_REPLAY, centred_cell(row, 1, count, 310, 290),
               .label = say(ui, "recap.replay"));
    }
    button(ui, SAVES_DELETE, centred_cell(row, count - 1, count, 310, 290),
           .label = say(ui, "saves.delete"),
           .why = save->kind == SAVE_AUTOMATIC ? say(ui, "saves.keeps_itself") : NULL);
}

static void draw_question(App *app, const Saves *saves)
{
    static const char *const keys[] = {[SAVES_SAVE] = "saves.replace",
                                       [SAVES_LOAD] = "saves.load",
                                       [SAVES_DELETE] = "saves.delete"};
    Ui *ui = app->ui;
    const char *key = keys[saves->asking];
    const char *name = saves->asking == SAVES_SAVE
                           ? saves->typed
                           : save_title(ui, &saves->shelf.saves[saves->selected]);
    Rect room = draw_dialog(ui, 900, 440, say(ui, format(ui, "%s.title", key)));
    Rect row = rect_in(room, 0, room.h - 68, room.w, 68);

    draw_paragraph(ui, rect_in(room, 0, 0, room.w, 190), say(ui, format(ui, "%s.ask", key), name),
                   .size = 32, .colour = WHITE);
    button(ui, SAVES_NO, centred_cell(row, 0, 2, 350, 320), .label = say(ui, "saves.cancel"));
    button(ui, SAVES_YES, centred_cell(row, 1, 2, 350, 320), .label = say(ui, key));
}

static void draw(App *app, void *state)
{
    Saves *saves = state;
    Ui *ui = app->ui;
    Rect area = draw_set(ui, "scenes/saloon");
    Rect room = rect_in(area, 60, saves->in_game ? 254 : 200, 1800, 694);

    saves->pager.count = saves->shelf.count;
    draw_heading(ui, rect_in(area, 360, saves->in_game ? 24 : 54, 1200, 100), say(ui, "menu.saves"),
                 72);
    if (saves->in_game) {
        draw_saving(app, saves, rect_in(area, 60, 138, 1800, 96));
    }
    if (saves->shelf.count > 0) {
        draw_list(app, saves, rect_in(room, 0, 0, 800, room.h));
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
        draw_question(app, saves);
    }
}

const Scene SAVES_SCENE = {
    .state_size = sizeof(Saves), .enter = enter, .input = input, .draw = draw, .leave = leave};
