#include "src/scenes/table/table_scene.h"

#include "src/scenes/table/guide/voice.h"
#include "src/scenes/trail/goal_strip.h"
#include "ui/table/bars.h"
#include "ui/widgets/widgets.h"

/* The light moves in steps, since every change repaints the whole town. */
enum { HOUR_STEPS = 48 };
#define HOURS_A_SECOND 0.12F
#define SPLIT_SECONDS 0.25F

static void enter(Shell *shell, void *state)
{
    TableScene *scene = state;

    scene->hands = hands_open(shell);
    flow_catch_up(shell, scene);
    scene->guide = guide_open(shell);
    scene->aids = aids_open();
    table_rest_pointer(shell, scene);
    prepare_town(shell->ui);
}

static void leave(Shell *shell, void *state)
{
    TableScene *scene = state;

    (void)shell;
    guide_close(scene->guide);
    aids_close(scene->aids);
    briefing_free(&scene->briefing);
}

/* While the table is moving, the focus may be on anything and chooses nothing. The pointer still
 * works whatever it is aimed at, but cannot give up a last call that has yet to be shown. */
static bool is_busy(const Shell *shell, const void *state)
{
    const Hotspots *hotspots = &shell->ui->hotspots;

    return !flow_at_rest(shell, state) && (hotspots->hot == HOTSPOT(AT_BUTTON, MOVE_LET_GO, 0) ||
                                           (!hotspots->by_pointer && !hotspots->looking));
}

void table_rest_pointer(const Shell *shell, TableScene *scene)
{
    scene->pointer_rests = true;
    scene->moved_at = shell->ui->hotspots.pointer;
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    TableScene *scene = state;
    unsigned revision = client_revision(shell->room);

    if (intent->action == ACTION_SAVE) {
        scene_push(shell, &SAVES_SCENE);
    } else if (hotspot_kind(intent->hotspot) == AT_GOALS) {
        goal_strip_choose(shell, intent->hotspot);
    } else if (!guide_input(shell, state, intent) && !aids_input(shell, state, intent)) {
        choices_input(shell, state, intent);
        if (client_revision(shell->room) != revision) {
            table_rest_pointer(shell, scene);
        }
    }
}

/* Whatever comes to lie under the pointer after a move was not asked about, and its explanation
 * would hide what the move leads to. */
static bool wants_explaining(TableScene *scene, const Hotspots *hotspots)
{
    enum { NUDGE = 8 };

    scene->pointer_rests &=
        hotspots->by_pointer && hypotf(hotspots->pointer.x - scene->moved_at.x,
                                       hotspots->pointer.y - scene->moved_at.y) < NUDGE;
    return !scene->pointer_rests;
}

static float approach(float value, float goal, float by)
{
    return value + clamp(goal - value, -by, by);
}

static bool shows_secrets(const TableScene *scene)
{
    return scene->peeker != NONE && scene->peeked >= LOOK_AWAY_SECONDS;
}

static void update(Shell *shell, void *state, float seconds)
{
    TableScene *scene = state;
    float hour = hour_of(&scene->animator.after.table);
    int kind = hotspot_kind(shell->ui->hotspots.hot);

    scene->splitting &= kind == AT_SALOON || kind == AT_CREW;
    scene->split = approach(scene->split, scene->splitting,
                            shell->ui->reduced_motion ? 1 : seconds / SPLIT_SECONDS);
    scene->hour = hour < scene->hour
                      ? hour
                      : approach(scene->hour, hour, seconds * HOURS_A_SECOND * shell_speed(shell));
    scene->peeked += seconds;
    if (shows_secrets(scene)) {
        hands_note_peek(&scene->hands, scene->peeker);
    }
    scene->remark.seconds_left -= seconds;
    shell_play_day_music(shell, &scene->animator.after.table);
    aids_update(shell, scene);
    if (guide_update(shell, scene, seconds) && scene_is_top(shell, &TABLE_SCENE)) {
        flow_update(shell, scene, seconds);
    }
}

static void choose_view(const Shell *shell, const TableScene *scene, float progress, View *view)
{
    if (shows_secrets(scene)) {
        client_view(couch_client(shell, scene->peeker), view);
    } else if (flow_at_rest(shell, scene)) {
        client_view(couch_viewer(shell), view);
    } else {
        animator_view(&scene->animator, progress, view);
    }
}

/* Brings the briefing up to the Events that have been shown, for whoever is looking. */
static void brief(const Shell *shell, TableScene *scene, const View *view)
{
    const Client *witness = couch_client(shell, view->seat);
    Briefing *briefing = &scene->briefing;

    if (briefing->viewer != view->seat || briefing->log.event_count > scene->cursor) {
        View before_deal;
        client_view_before_deal(witness, &before_deal);
        briefing_start(briefing, &before_deal, client_deck(witness));
    }
    while (briefing->log.event_count < scene->cursor) {
        Event event = client_event(witness, briefing->log.event_count);
        briefing_observe(briefing, &event);
    }
    if (flow_at_rest(shell, scene)) {
        briefing_price(briefing, view, client_deck(shell->room));
    }
}

static void lay_hand(Shell *shell, const TableScene *scene, Board *board)
{
    Seat seat = board->layout.home;
    /* In a swap, a pad's directions must move the focus, to reach the way out. */
    bool keys_pick = board->view->table.decision.target != TARGET_HAND_CARD ||
                     !couch_pad_for(shell, ACTION_CARD);

    board->order = scene->hands.orders[seat];
    if (keys_pick && hand_is_secret(board->order, board->view->table.players[seat].hand_size)) {
        for (int place = 0; place < HAND_SIZE; place++) {
            board->card_keys[place] = action_label(shell, ACTION_CARD + place);
        }
    }
}

static void lay_board(Shell *shell, TableScene *scene, const View *view, Board *board)
{
    bool must_peek = room_lone_seat(shell->room) == SEAT_ROOM && room_screen_seats(shell->room);

    *board = (Board){
        .ui = shell->ui,
        .deck = client_deck(shell->room),
        .view = view,
        .settled =
            shows_secrets(scene) || flow_at_rest(shell, scene) ? view : &scene->animator.after,
        .briefing = &scene->briefing,
        .aids = {.slots = shell_setting(shell, SETTING_AID_SLOTS),
                 .safes = shell_setting(shell, SETTING_AID_ODDS),
                 .cards = shell_setting(shell, SETTING_AID_CARDS)},
        .people = room_screen_seats(shell->room),
        .layout = table_layout(shell->ui->canvas->screen, view->table.player_count,
                               shows_secrets(scene) ? scene->peeker : scene->home,
                               count_bits(room_screen_seats(shell->room)) > 1),
        .offers = choices_offers(shell, scene),
        .selected = scene->selected,
        .hour = roundf(scene->hour * HOUR_STEPS) / HOUR_STEPS,
        .peekers = must_peek ? room_screen_seats(shell->room) : 0,
        .peek_key = action_label(shell, ACTION_PEEK),
        .split_key = split_label(shell),
        .split = scene->split,
        .confirm_key = shell->ui->hotspots.by_pointer ? NULL : action_label(shell, ACTION_CONFIRM),
    };
    if (goal_strip_height(shell) > 0) {
        layout_add_goals(&board->layout, view->table.player_count, goal_strip_height(shell));
    }
    memcpy(board->chain, scene->animator.chain, sizeof board->chain);
    seat_names(shell, board->names);
    seat_rivals(shell, board->rivals);
    lay_hand(shell, scene, board);
    for (Seat seat = 0; seat < view->table.player_count; seat++) {
        board->doubt_keys[seat] = has_bit(room_screen_seats(shell->room), seat)
                                      ? action_label(shell, ACTION_DOUBT + seat)
                                      : NULL;
    }
}

static void draw_tools(Shell *shell, const Board *board)
{
    static const struct {
        const char *name;
        Action key;
    } tools[TOOL_COUNT] = {
        {"menu", ACTION_BACK}, {"undo", ACTION_UNDO}, {"help", ACTION_HELP}, {"log", ACTION_LOG}};
    Ui *ui = shell->ui;

    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        Rect rect = layout_tool(&board->layout, tool);
        const char *why =
            tool == TOOL_UNDO && !choices_can_undo(shell) ? say(ui, "tool.no_undo") : NULL;
        if (button(ui, HOTSPOT(AT_TOOL, tool, 0), rect, .icon = tools[tool].name, .aside = true,
                   .why = why) &&
            !why) {
            ui->tooltip = (Tooltip){rect, say(ui, format(ui, "tool.%s", tools[tool].name),
                                              action_label(shell, tools[tool].key))};
        }
    }
}

static void draw_look_away(Shell *shell, const TableScene *scene, const Board *board)
{
    Ui *ui = shell->ui;
    Rect banner = board->layout.banner;

    ui->hotspots.warning = banner;
    draw_ring(ui->canvas, ui->canvas->screen, 0, 8,
              suit_light(suit_of(&board->view->table, scene->peeker)));
    draw_panel(ui, banner);
    banner = rect_inset(banner, 24, 6);
    draw_text(ui, cut_bottom(&banner, 28, 0), say(ui, "table.keep_holding"), .size = 23,
              .colour = WHITE);
    draw_paragraph(ui, banner, say(ui, "table.look_away", board->names[scene->peeker]), .size = 38,
                   .colour = GOLD);
}

static void draw(Shell *shell, void *state)
{
    TableScene *scene = state;
    float progress = animator_progress(&scene->animator, shell_blend(shell));
    View view;
    Board board;

    choose_view(shell, scene, progress, &view);
    brief(shell, scene, &view);
    lay_board(shell, scene, &view, &board);
    draw_board(&board);
    draw_tools(shell, &board);
    goal_strip_draw(shell, board.layout.goals, scene->cursor, AT_GOALS);
    board.prompt = narration_prompt(shell, scene, &board);
    if (scene->peeker != NONE) {
        draw_look_away(shell, scene, &board);
    }
    guide_draw(shell, scene, &board);
    aids_draw_hint(shell, scene, &board);
    draw_recent_log(&board);
    draw_prompt(&board);
    draw_arrow_at(shell->ui, board.arrow_at);
    if (!shows_secrets(scene)) {
        draw_animation(&board, &scene->animator, progress);
    }
    if (scene->remark.seconds_left > 0 && !animation_needs_quiet(&board, &scene->animator)) {
        draw_speech(&board, scene->remark.seat, remark_words(shell->ui, &scene->remark));
    }
    if (!drag_draw(&scene->drag, &board) && wants_explaining(scene, &shell->ui->hotspots)) {
        aids_draw_note(shell, &board);
        draw_inspector(&board);
    }
    table_prepare_ahead(shell, scene, &board);
    shell->ui->moving |= !flow_at_rest(shell, scene) || client_awaits_host(shell->room) ||
                         scene->split != scene->splitting ||
                         (scene->peeker != NONE && !shows_secrets(scene));
}

const Scene TABLE_SCENE = {.state_size = sizeof(TableScene),
                           .runs_game = true,
                           .enter = enter,
                           .input = input,
                           .update = update,
                           .draw = draw,
                           .leave = leave,
                           .notice = flow_notice,
                           .is_busy = is_busy,
                           .hear_pad = table_hear_pad,
                           .touch_rule = table_touch_rule};
