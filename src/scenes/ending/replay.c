#include "src/scenes/ending/replay.h"

#include "engine/deals/deal.h"
#include "engine/rules/names.h"
#include "engine/story/playback.h"
#include "engine/story/story.h"
#include "src/scenes/ending/recorded.h"
#include "src/scenes/scenes.h"
#include "ui/base/memory.h"
#include "ui/motion/animator.h"
#include "ui/table/bars.h"
#include "ui/widgets/widgets.h"

enum { AT_CONTROL = AT_KIND_COUNT, AT_TURN };

#define MOVE_PAUSE 0.35F
#define VERDICT_PAUSE 1.4F /* a verdict has no animation, and must be read */

typedef struct {
    const Record *record;
    Playback *playback;
    Story story;
    Animator animator;
    Briefing briefing;
    Event told;        /* what the prompt tells of */
    Table told_on;     /* as that Event found it */
    Table before_move; /* as the latest move found it */
    Sentence note;     /* shown in its place, unless it is empty */
    Seat home;
    bool playing;
    bool mid_move; /* the latest move is still being shown */
    float pause;   /* before the next Event or move */
} Replay;

HotspotId replay_hotspot(ReplayControl control)
{
    return HOTSPOT(AT_CONTROL, control, 0);
}

int replay_position(const Shell *shell)
{
    return playback_position(((const Replay *)scene_state(shell, &REPLAY_SCENE))->playback);
}

/* In the log's words, except that a played card is told as it really was. */
static Narration tell(Ui *ui, const Record *record, const Table *before, const Event *event)
{
    const char *names[MAX_PLAYERS] = {0};

    for (Seat seat = 0; seat < record->setup.player_count; seat++) {
        names[seat] = recorded_name(ui, record, seat);
    }
    switch (event->kind) {
    case EVENT_CARD_PLAYED:
        return (Narration){event->seat, say(ui,
                                            table_is_honest(before, record->deck, event->seat,
                                                            event->card, event->slot)
                                                ? "replay.honest"
                                                : "replay.bluff",
                                            card_label(event->card), card_label(event->slot))};
    case EVENT_TURN_STARTED:
    case EVENT_LET_GO:
    case EVENT_LAST_CALL:
    case EVENT_DAY_ENDED:
        return (Narration){event->seat,
                           say(ui, format(ui, "replay.%s", event_kind_name(event->kind)))};
    default:
        return narrate(ui, record->deck, names, before, event);
    }
}

/* At rest, a move is summed up by the turn or day that it led to, or else by its first deed. */
static void sum_up_move(Ui *ui, Replay *replay)
{
    const EventLog *log = playback_log(replay->playback);
    const Table *table = &replay->animator.after.table;
    bool between_turns = table->phase == PHASE_PLAN || table->phase >= PHASE_CHOOSE_FIRST;

    replay->told = (Event){EVENT_TURN_ENDED, .seat = table->active};
    replay->told_on = replay->before_move;
    for (int i = 0; i < log->count; i++) {
        const Event *event = &log->events[between_turns ? log->count - 1 - i : i];
        if (tell(ui, replay->record, &replay->told_on, event).words) {
            replay->told = *event;
            return;
        }
    }
}

/* How many turns began before a position. */
static int turns_before(const Story *story, int position)
{
    int turns = 0;

    while (turns < story->turn_count && story->plans[turns].move < position) {
        turns++;
    }
    return turns;
}

/* The deeds of the turn that a position falls in, which need only that turn's Events. */
static void brief_up_to(Replay *replay, int position)
{
    int turn = at_least(0, turns_before(&replay->story, position + 1) - 1);
    const Plan *plan = &replay->story.plans[turn];
    Event event = {EVENT_TURN_STARTED, .seat = plan->seat};
    View view;

    playback_seek(replay->playback, at_most(position, plan->move));
    playback_view(replay->playback, &view);
    turn_so_far_start(&replay->briefing.turn, &view.table);
    turn_so_far_observe(&replay->briefing.turn, &event);
    while (playback_position(replay->playback) < position && playback_advance(replay->playback)) {
        while (playback_take_event(replay->playback, &event)) {
            turn_so_far_observe(&replay->briefing.turn, &event);
        }
    }
}

static void seek(Shell *shell, Replay *replay, int position)
{
    View view;

    replay->note.text[0] = '\0';
    brief_up_to(replay, position);
    playback_seek(replay->playback, at_least(0, position - 1));
    playback_view(replay->playback, &view);
    replay->before_move = view.table;
    playback_seek(replay->playback, position);
    playback_view(replay->playback, &view);
    briefing_price(&replay->briefing, &view, replay->record->deck);
    animator_reset(&replay->animator, &view);
    sum_up_move(shell->ui, replay);
    replay->mid_move = false;
    replay->pause = MOVE_PAUSE;
}

void replay_open(Shell *shell, const Record *record, int position)
{
    Replay *replay = scene_push(shell, &REPLAY_SCENE);

    replay->record = record;
    replay->playback = or_abort(playback_open(record));
    story_tell(&replay->story, record);
    seek(shell, replay, position);
    replay->home = position ? replay->animator.after.table.active : terms_of(record).player;
    shell->ui->hotspots.hot = replay_hotspot(REPLAY_PLAY);
}

void replay_open_with_note(Shell *shell, const Record *record, int position, Seat seat,
                           const char *note)
{
    replay_open(shell, record, position);
    Replay *replay = scene_state(shell, &REPLAY_SCENE);

    replay->home = seat;
    SDL_utf8strlcpy(replay->note.text, note, sizeof replay->note.text);
}

static void leave(Shell *shell, void *state)
{
    (void)shell;
    free(((Replay *)state)->playback);
}

static void show_event(Shell *shell, Replay *replay, const Event *event)
{
    animator_begin(&replay->animator, event, shell->ui->audio);
    turn_so_far_observe(&replay->briefing.turn, event);
    if (tell(shell->ui, replay->record, &replay->animator.before.table, event).words) {
        replay->told = *event;
        replay->told_on = replay->animator.before.table;
    }
    if (event->kind == EVENT_VERDICT) {
        shell_sound(shell, event_shows_honest(event) ? SOUND_HONEST : SOUND_BLUFF);
        replay->pause = VERDICT_PAUSE;
    }
}

static void start_move(Replay *replay)
{
    replay->note.text[0] = '\0';
    replay->before_move = replay->animator.after.table;
    replay->mid_move = playback_advance(replay->playback);
    replay->playing &= replay->mid_move;
    replay->pause = 0;
}

static void finish_move(Shell *shell, Replay *replay)
{
    replay->mid_move = false;
    playback_view(replay->playback, &replay->animator.after);
    briefing_price(&replay->briefing, &replay->animator.after, replay->record->deck);
    if (!replay->playing) {
        sum_up_move(shell->ui, replay);
    }
    replay->pause = playback_log(replay->playback)->count > 0 ? MOVE_PAUSE : 0;
}

static void update(Shell *shell, void *state, float seconds)
{
    Replay *replay = state;
    Event event;

    shell_play_day_music(shell, &replay->animator.after.table);
    animator_update(&replay->animator, seconds * shell_speed(shell), shell->ui->audio);
    replay->pause -= seconds * shell_speed(shell);
    while (!replay->animator.playing && replay->pause <= 0 &&
           (replay->mid_move || replay->playing)) {
        if (!replay->mid_move) {
            start_move(replay);
        } else if (playback_take_event(replay->playback, &event)) {
            show_event(shell, replay, &event);
        } else {
            finish_move(shell, replay);
        }
    }
}

static void seek_turn(Shell *shell, Replay *replay, int turn)
{
    const Story *story = &replay->story;

    seek(shell, replay,
         turn < story->turn_count ? story->plans[at_least(0, turn)].move
                                  : replay->record->move_count);
    shell_sound(shell, SOUND_PAGE);
}

static void use_control(Shell *shell, Replay *replay, ReplayControl control)
{
    int position = playback_position(replay->playback);

    switch (control) {
    case REPLAY_PREVIOUS_TURN:
        seek_turn(shell, replay, turns_before(&replay->story, position) - 1);
        break;
    case REPLAY_NEXT_TURN:
        seek_turn(shell, replay, turns_before(&replay->story, position + 1));
        break;
    case REPLAY_PREVIOUS_MOVE:
        replay->playing = false;
        seek(shell, replay, position - 1);
        break;
    case REPLAY_NEXT_MOVE:
        replay->playing = false;
        if (replay->mid_move) {
            seek(shell, replay, position);
        }
        start_move(replay);
        break;
    case REPLAY_PLAY:
        replay->playing = !replay->playing;
        if (replay->playing && position == replay->record->move_count && !replay->mid_move) {
            seek(shell, replay, 0);
        }
        break;
    case REPLAY_NEXT_SEAT:
        replay->home = (replay->home + 1) % replay->record->setup.player_count;
        break;
    case REPLAY_TAKE_SEAT:
        if (position < replay->record->move_count) {
            games_practise(shell, or_abort(playback_branch(replay->playback)), replay->home);
        }
        break;
    default:
        scene_pop(shell);
        break;
    }
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    if (intent->action == ACTION_BACK && shell->ui->hotspots.looking) {
        shell->ui->hotspots.looking = false;
    } else if (intent->action == ACTION_BACK) {
        use_control(shell, state, REPLAY_LEAVE);
    } else if (intent->action == ACTION_SCROLL) {
        use_control(shell, state, intent->y < 0 ? REPLAY_PREVIOUS_MOVE : REPLAY_NEXT_MOVE);
    } else if (hotspot_kind(intent->hotspot) == AT_CONTROL) {
        use_control(shell, state, hotspot_first(intent->hotspot));
    } else if (hotspot_kind(intent->hotspot) == AT_TURN) {
        seek_turn(shell, state, hotspot_first(intent->hotspot));
    }
}

/* Those that steer stand in `row`, and the first and the last where the game has its tools. */
static void draw_controls(Ui *ui, const Replay *replay, Rect row, Rect tools)
{
    static const struct {
        const char *label, *icon;
    } controls[REPLAY_CONTROL_COUNT] = {
        {"menu.back", "cross"},  {"replay.turn", "left"},  {"replay.move", "left"},
        {"replay.play", "play"}, {"replay.move", "right"}, {"replay.turn", "right"},
        {"replay.seat", "swap"},
    };

    for (ReplayControl control = 0; control < REPLAY_CONTROL_COUNT; control++) {
        bool pauses = control == REPLAY_PLAY && replay->playing;
        Rect rect = control == REPLAY_LEAVE || control == REPLAY_NEXT_SEAT
                        ? rect_column(tools, control == REPLAY_LEAVE, 2, 4)
                        : rect_column(row, control - 1, REPLAY_CONTROL_COUNT - 2, 3);
        button(ui, replay_hotspot(control), rect,
               .label = say(ui, pauses ? "replay.pause" : controls[control].label),
               .icon = pauses ? "pause" : controls[control].icon, .size = 23,
               .primary = control == REPLAY_PLAY,
               .repeats = control != REPLAY_LEAVE && control != REPLAY_PLAY);
    }
}

static void draw_take_seat(Ui *ui, const Replay *replay, Rect rect)
{
    bool over = playback_position(replay->playback) == replay->record->move_count;

    if (button(ui, replay_hotspot(REPLAY_TAKE_SEAT), rect, .label = say(ui, "practice.take"),
               .icon = "person", .size = 23, .why = over ? say(ui, "practice.over") : NULL) &&
        !over) {
        ui->tooltip = (Tooltip){
            rect, say(ui, "practice.about", recorded_name(ui, replay->record, replay->home))};
    }
}

/* A notch for each turn, in its player's colour. The tall ones are bluffs. */
static void draw_timeline(Ui *ui, const Replay *replay, Rect bar)
{
    const Story *story = &replay->story;
    const Setup *setup = &replay->record->setup;
    int now = turns_before(story, playback_position(replay->playback) + !replay->mid_move) - 1;
    float pitch = (bar.w - 20) / story->turn_count;

    draw_plate(ui->canvas, bar, 10, NIGHT);
    for (int turn = 0; turn < story->turn_count; turn++) {
        const Plan *plan = &story->plans[turn];
        Rect cell = rect_in(bar, 10 + turn * pitch, 5, pitch, bar.h - 10);
        Rgba colour = suit_light(setup->leaders[plan->seat]);
        bool hot = hotspots_add(&ui->hotspots, HOTSPOT(AT_TURN, turn, 0), cell, ROLE_ASIDE);

        if (turn == now || hot) {
            draw_ring(ui->canvas, rect_inset(cell, -1, -1), 4, 2, hot ? GOLD : WHITE);
        }
        canvas_fill(ui->canvas, rect_inset(cell, 2, plan_is_bluff(plan) ? 4 : cell.h / 3),
                    turn <= now ? colour : colour_mix(colour, NIGHT, 0.55F));
        if (hot) {
            ui->tooltip =
                (Tooltip){bar, say(ui, plan_is_bluff(plan) ? "replay.notch.bluff" : "replay.notch",
                                   turn_label(ui, setup->player_count, turn),
                                   recorded_name(ui, replay->record, plan->seat))};
        }
    }
}

static void draw(Shell *shell, void *state)
{
    enum { CONTROLS_H = 54, TAKE_SEAT_W = 176 };
    Replay *replay = state;
    Ui *ui = shell->ui;
    uint8_t players = replay->record->setup.player_count;
    float progress = animator_progress(&replay->animator, shell_blend(shell));
    Narration deed = tell(ui, replay->record, &replay->told_on, &replay->told);
    CardSet hands[MAX_PLAYERS];
    View view;

    animator_view(&replay->animator, progress, &view);
    view.seat = replay->home;
    view.hand = playback_hand(replay->playback, replay->home);
    Board board = {.ui = ui,
                   .deck = replay->record->deck,
                   .view = &view,
                   .settled = &replay->animator.after,
                   .briefing = &replay->briefing,
                   .aids = {.slots = true, .safes = true},
                   .open_hands = hands,
                   .prompt = {TONE_TELLING, deed.actor,
                              .text = deed.words ? deed.words : say(ui, "replay.goes_on")},
                   .layout = table_layout(ui->canvas->screen, players, replay->home, false),
                   .hour = hour_of(&view.table)};
    memcpy(board.chain, replay->animator.chain, sizeof board.chain);
    for (Seat seat = 0; seat < players; seat++) {
        board.names[seat] = recorded_name(ui, replay->record, seat);
        board.rivals[seat] = seat_rival(&replay->record->seats[seat]);
        hands[seat] = playback_hand(replay->playback, seat);
    }
    if (replay->note.text[0]) {
        board.prompt.tone = TONE_HINT;
        board.prompt.seat = NONE;
        board.prompt.text = replay->note.text;
    }
    Rect timeline = board.layout.claim.note;
    draw_board(&board);
    draw_controls(ui, replay, cut_top(&timeline, CONTROLS_H, 12), board.layout.tools);
    draw_take_seat(ui, replay, cut_right(&timeline, TAKE_SEAT_W, 6));
    draw_timeline(ui, replay, timeline);
    draw_prompt(&board);
    draw_animation(&board, &replay->animator, progress);
    draw_inspector(&board);
    ui->moving |= replay->playing || replay->mid_move;
}

const Scene REPLAY_SCENE = {
    .state_size = sizeof(Replay), .input = input, .update = update, .draw = draw, .leave = leave};
