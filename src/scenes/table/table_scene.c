#include "src/scenes/table/table_scene.h"

#include "ui/table/bars.h"
#include "ui/widgets/widgets.h"

/* The light moves in steps, since every change repaints the whole town. */
enum { HOUR_STEPS = 48, LOG_LINES = 2 };
#define HOURS_A_SECOND 0.12F
#define SPLIT_SECONDS 0.25F

static void enter(App *app, void *state)
{
    TableScene *scene = state;

    flow_catch_up(app, scene);
    scene->guide = guide_open(app);
    scene->aids = aids_open();
    prepare_town(app->ui);
}

static void leave(App *app, void *state)
{
    TableScene *scene = state;

    (void)app;
    guide_close(scene->guide);
    aids_close(scene->aids);
}

static void input(App *app, void *state, const Intent *intent)
{
    if (!guide_input(app, state, intent) && !aids_input(app, state, intent)) {
        choices_input(app, state, intent);
    }
}

static float approach(float value, float goal, float by)
{
    return value + clamp(goal - value, -by, by);
}

static void update(App *app, void *state, float seconds)
{
    TableScene *scene = state;
    float hour = hour_of(&scene->animator.after.table);
    int kind = hotspot_kind(app->ui->hotspots.hot);

    scene->splitting &= kind == AT_SALOON || kind == AT_CREW;
    scene->split = approach(scene->split, scene->splitting,
                            app->ui->reduced_motion ? 1 : seconds / SPLIT_SECONDS);
    scene->hour = hour < scene->hour
                      ? hour
                      : approach(scene->hour, hour, seconds * HOURS_A_SECOND * app_speed(app));
    scene->peeked += seconds;
    scene->remark.seconds_left -= seconds;
    aids_update(app, scene);
    if (guide_update(app, scene, seconds) && scene_is_top(app, &TABLE_SCENE)) {
        flow_update(app, scene, seconds);
    }
}

static bool shows_secrets(const TableScene *scene)
{
    return scene->peeker != NONE && scene->peeked >= LOOK_AWAY_SECONDS;
}

static void choose_view(const App *app, const TableScene *scene, float progress, View *view)
{
    if (shows_secrets(scene)) {
        session_view(app->session, scene->peeker, view);
    } else if (flow_at_rest(app, scene)) {
        session_view(app->session, screen_viewer(app), view);
    } else {
        animator_view(&scene->animator, progress, view);
    }
}

static void lay_board(App *app, const TableScene *scene, const View *view, Board *board)
{
    bool must_peek = screen_viewer(app) == SEAT_ROOM && screen_seats(app);

    *board = (Board){
        .ui = app->ui,
        .deck = session_deck(app->session),
        .view = view,
        .layout = table_layout(app->ui->canvas->screen, view->table.player_count,
                               shows_secrets(scene) ? scene->peeker : scene->home),
        .offers = choices_offers(app, scene),
        .selected = scene->selected,
        .order = scene->order,
        .hour = roundf(scene->hour * HOUR_STEPS) / HOUR_STEPS,
        .peekers = must_peek ? screen_seats(app) : 0,
        .peek_key = action_label(app, ACTION_PEEK),
        .split_key = action_label(app, ACTION_SPLIT),
        .split = scene->split,
        .confirm_key = app->ui->hotspots.by_pointer ? NULL : action_label(app, ACTION_CONFIRM),
    };
    memcpy(board->chain, scene->animator.chain, sizeof board->chain);
    seat_names(app, board->names);
    for (Seat seat = 0; seat < view->table.player_count; seat++) {
        board->doubt_keys[seat] =
            has_bit(screen_seats(app), seat) ? action_label(app, ACTION_DOUBT + seat) : NULL;
    }
}

static const char *last_call_prompt(App *app, const TableScene *scene, const Table *table)
{
    int limit = app_setting(app, SETTING_TIMER);

    return say(app->ui, limit ? "step.last_call.timed" : "step.last_call",
               card_label(table->turn.slot),
               numeral(app->ui, (int)ceilf(limit - scene->last_call)));
}

static void draw_table_prompt(App *app, const TableScene *scene, Board *board)
{
    Ui *ui = app->ui;
    const Table *table = &board->view->table;
    const Event *event = &scene->animator.event;
    Seat seat = table->active;

    if (!flow_at_rest(app, scene)) {
        const char *deed = narrate(ui, board->deck, board->names, event);
        if (deed) {
            draw_prompt(board, event->seat, deed, false);
        } else {
            draw_prompt(board, seat, describe_lull(ui, board->deck, event), false);
        }
    } else if (table->phase == PHASE_LAST_CALL &&
               table_undecided(table) & session_humans(app->session)) {
        draw_prompt(board, seat, last_call_prompt(app, scene, table), true);
    } else if (!has_bit(screen_seats(app), seat) || table->phase >= PHASE_GAME_OVER ||
               table->phase == PHASE_LAST_CALL) {
        draw_prompt(
            board, seat,
            say(ui, table->phase == PHASE_LAST_CALL ? "step.awaits_doubts" : "step.thinking"),
            false);
    } else if (table->phase == PHASE_PLAN && board->peekers && scene->selected == NO_HOTSPOT &&
               scene->peeker == NONE) {
        draw_prompt(board, seat, say(ui, "step.plan.peek", board->peek_key), true);
    } else {
        draw_prompt(board, seat, instruct(ui, table, scene->selected != NO_HOTSPOT), true);
    }
}

static void draw_short_log(App *app, const TableScene *scene, Board *board)
{
    Ui *ui = app->ui;
    Rect log = board->layout.log;
    int row = LOG_LINES;

    draw_plate(ui->canvas, log, 10, NIGHT);
    if (hotspots_add(&ui->hotspots, AT_LOG, log, ROLE_ASIDE)) {
        draw_focus(ui, log, 10);
        ui->hint = (Hint){log, say(ui, "tool.log", action_label(app, ACTION_LOG))};
    }
    for (int i = scene->cursor - 1; i >= 0 && row > 0; i--) {
        Event event = session_event(app->session, i, SEAT_ROOM);
        const char *deed = narrate(ui, board->deck, board->names, &event);
        if (deed) {
            draw_log_line(ui, rect_in(log, 10, 3 + --row * 23, log.w - 18, 23),
                          suit_of(&board->view->table, event.seat), board->names[event.seat], deed,
                          20);
        }
    }
}

static void draw_tools(App *app, const Board *board)
{
    static const struct {
        const char *name;
        Action key;
    } tools[TOOL_COUNT] = {
        {"menu", ACTION_BACK}, {"undo", ACTION_UNDO}, {"help", ACTION_HELP}, {"log", ACTION_LOG}};
    Ui *ui = app->ui;

    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        Rect rect = layout_tool(&board->layout, tool);
        const char *why =
            tool == TOOL_UNDO && !choices_can_undo(app) ? say(ui, "tool.no_undo") : NULL;
        if (button(ui, HOTSPOT(AT_TOOL, tool, 0), rect, .icon = tools[tool].name, .aside = true,
                   .why = why) &&
            !why) {
            ui->hint = (Hint){rect, say(ui, format(ui, "tool.%s", tools[tool].name),
                                        action_label(app, tools[tool].key))};
        }
    }
}

static void draw_look_away(App *app, const TableScene *scene, const Board *board)
{
    Ui *ui = app->ui;
    Rect town = board->layout.town;
    Rect banner = shows_secrets(scene) ? rect_in(town, 300, 90, 860, 64)
                                       : rect_around(rect_centre(town), 1100, 220);

    draw_ring(ui->canvas, ui->canvas->screen, 0, 8,
              suit_light(suit_of(&board->view->table, scene->peeker)));
    draw_panel(ui, banner);
    draw_paragraph(ui, rect_inset(banner, 24, 10),
                   say(ui, "table.look_away", board->names[scene->peeker]),
                   .size = shows_secrets(scene) ? 30 : 56, .colour = GOLD);
}

/* The cards that the coming Events will make, and the screen that ends the day. */
static void prepare_ahead(App *app, const TableScene *scene, const Board *board)
{
    const Table *table = &board->view->table;

    for (int i = scene->cursor; i < session_event_count(app->session); i++) {
        Event event = session_event(app->session, i, SEAT_ROOM);
        if (event.kind == EVENT_SCOUNDREL_MADE) {
            prepare_large_card(app->ui, scoundrel_card(board->deck, event.scoundrel),
                               board->layout.spotlight);
            prepare_small_card(app->ui, scoundrel_card(board->deck, event.scoundrel));
        }
    }
    if (table->turns_played >= table->player_count * TURNS_PER_DAY - 1) {
        prepare_backdrop(app->ui->canvas, "scenes/saloon");
    }
}

static void draw(App *app, void *state)
{
    const TableScene *scene = state;
    float progress = animator_progress(&scene->animator, app_blend(app));
    Move automatic;
    View view;
    Board board;

    choose_view(app, scene, progress, &view);
    lay_board(app, scene, &view, &board);
    draw_board(&board);
    draw_tools(app, &board);
    draw_table_prompt(app, scene, &board);
    draw_short_log(app, scene, &board);
    if (!shows_secrets(scene)) {
        draw_animation(&board, &scene->animator, progress);
    }
    if (scene->remark.seconds_left > 0) {
        draw_speech(&board, scene->remark.seat, say(app->ui, scene->remark.key));
    }
    guide_draw(app, scene, &board);
    aids_draw(app, scene, &board);
    if (scene->peeker != NONE) {
        draw_look_away(app, scene, &board);
    }
    draw_inspector(&board);
    prepare_ahead(app, scene, &board);
    app->ui->moving |= !flow_at_rest(app, scene) || session_awaits_bot(app->session) ||
                       scene->split != scene->splitting ||
                       (scene->peeker != NONE && !shows_secrets(scene)) ||
                       (!scene->by_hand && flow_automatic_move(app, &automatic));
}

const Scene TABLE_SCENE = {.state_size = sizeof(TableScene),
                           .music = MUSIC_DAY,
                           .enter = enter,
                           .input = input,
                           .update = update,
                           .draw = draw,
                           .leave = leave};
