/* The pace of the table: each Event is shown in turn, and then whoever is awaited moves. */
#include "src/scenes/table/table_scene.h"

/* A bot waits this long whatever it is thinking, so that its pace gives nothing away. */
#define BOT_PAUSE 0.45F
#define AUTOMATIC_PAUSE 0.1F
#define LONGEST_STEP 0.1F

static void shuffle_hand(App *app, TableScene *scene)
{
    scene->order = SORTED_HAND;
    if (screen_viewer(app) == SEAT_ROOM) { /* or its place would give a card away */
        rng_shuffle(&app->dice, scene->order.cards, CARD_COUNT);
    }
}

/* A lone human keeps the sheet along the bottom. Several take it in turns. */
static void seat_home(const App *app, TableScene *scene, Seat active)
{
    SeatSet humans = session_humans(app->session);

    if (has_bit(humans, active)) {
        scene->home = active;
    } else if (humans && !has_bit(humans, scene->home)) {
        scene->home = lowest_bit(humans);
    }
}

static void come_to_rest(App *app, TableScene *scene)
{
    const Table *table = session_table(app->session);

    session_view(app->session, screen_viewer(app), &scene->animator.after);
    scene->revision = session_revision(app->session);
    scene->waited = 0;
    seat_home(app, scene, table->active);
}

void flow_catch_up(App *app, TableScene *scene)
{
    come_to_rest(app, scene);
    animator_reset(&scene->animator, &scene->animator.after);
    shuffle_hand(app, scene);
    scene->cursor = session_event_count(app->session);
    scene->selected = NO_HOTSPOT;
    scene->peeker = NONE;
    scene->hour = hour_of(&scene->animator.after.table);
}

void flow_show_deal(App *app, TableScene *scene)
{
    session_view_before_deal(app->session, screen_viewer(app), &scene->animator.after);
    scene->cursor = 0;
}

bool flow_at_rest(const App *app, const TableScene *scene)
{
    return !scene->animator.playing && scene->cursor == session_event_count(app->session);
}

static void show_showdown(App *app, TableScene *scene)
{
    int end = showdown_open(app, &scene->animator.after, scene->cursor);

    while (scene->cursor < end) {
        Event event = session_event(app->session, scene->cursor++, scene->animator.after.seat);
        view_apply_event(&scene->animator.after, &event);
    }
}

static void show_next_event(App *app, TableScene *scene, Audio *audio)
{
    Event event = session_event(app->session, scene->cursor++, scene->animator.after.seat);

    animator_begin(&scene->animator, &event, audio);
    talk_about(app, &scene->remark, &event, scene->cursor);
    guide_notice(app, scene, &event);
    if (event.kind == EVENT_TURN_STARTED) {
        seat_home(app, scene, event.seat);
        scene->last_call = 0;
    } else if (event.kind == EVENT_CARD_PLAYED || event.kind == EVENT_CARD_DRAWN) {
        shuffle_hand(app, scene);
    } else if (event.kind == EVENT_LAST_CALL &&
               table_undecided(session_table(app->session)) & session_humans(app->session)) {
        app_sound(app, SOUND_LAST_CALL);
    } else if (event.kind == EVENT_SHOWDOWN) {
        show_showdown(app, scene);
    }
}

static bool has_more_to_show(const App *app, const TableScene *scene)
{
    return scene_is_top(app, &TABLE_SCENE) && scene->cursor < session_event_count(app->session);
}

void flow_skip_to(App *app, TableScene *scene, int end)
{
    while (scene->cursor < end && has_more_to_show(app, scene)) {
        show_next_event(app, scene, NULL);
    }
    animator_finish(&scene->animator);
}

void flow_hurry(App *app, TableScene *scene)
{
    if (flow_at_rest(app, scene)) {
        scene->waited = fmaxf(scene->waited, BOT_PAUSE);
    } else {
        flow_skip_to(app, scene, session_event_count(app->session));
    }
}

bool flow_automatic_move(const App *app, Move *move)
{
    const Table *table = session_table(app->session);
    const Deck *deck = session_deck(app->session);
    MoveList moves;
    View view;

    if (!has_bit(screen_seats(app), table->active)) {
        return false;
    }
    session_view(app->session, table->active, &view);
    view_legal_moves(&view, deck, &moves);
    *move = (Move){.kind = MOVE_USE_LEADER, .seat = table->active};
    if (table->decision.purpose == PURPOSE_ARRANGE) {
        move->kind = MOVE_DONE_ARRANGING;
        return !table_position_matters(table, deck, table->active);
    }
    if (moves.count == 1 &&
        (moves.moves[0].kind == MOVE_SELL || table->decision.target == TARGET_RIVAL)) {
        *move = moves.moves[0];
        return true;
    }
    /* Alone, a leader's ability cannot come at a bad moment, and its pick can still be declined. */
    return table->phase == PHASE_ABILITIES && !table_is_deciding(table) &&
           table_usable_abilities(table, deck) == bit(SOURCE_LEADER);
}

static void move_on(App *app, TableScene *scene)
{
    Move move;

    if (session_finished_record(app->session)) {
        scene_switch(app, &SCORING_SCENE);
    } else if (session_awaits_bot(app->session) && !scene->scripted) {
        bool ready = session_bot_move(app->session, app->ui->canvas->synchronous, &move);
        bool answering = session_table(app->session)->phase == PHASE_LAST_CALL;
        if (ready && scene->waited >= (answering ? AUTOMATIC_PAUSE : BOT_PAUSE)) {
            session_play(app->session, move);
        }
    } else if (!scene->by_hand && scene->waited >= AUTOMATIC_PAUSE &&
               flow_automatic_move(app, &move)) {
        session_play(app->session, move);
    }
}

static void step(App *app, TableScene *scene, float seconds)
{
    animator_update(&scene->animator, seconds, app->ui->audio);
    while (!scene->animator.playing && has_more_to_show(app, scene)) {
        show_next_event(app, scene, app->ui->audio);
    }
    if (scene_is_top(app, &TABLE_SCENE) && flow_at_rest(app, scene)) {
        if (scene->revision != session_revision(app->session)) {
            come_to_rest(app, scene);
        }
        scene->waited += seconds;
        move_on(app, scene);
    }
}

static void time_last_call(App *app, TableScene *scene, float seconds)
{
    int limit = app_setting(app, SETTING_TIMER);
    float left = limit - scene->last_call;

    if (!limit || session_table(app->session)->phase != PHASE_LAST_CALL ||
        !flow_at_rest(app, scene)) {
        return;
    }
    scene->last_call += seconds;
    if (left <= seconds) {
        choices_let_go(app, session_humans(app->session));
    } else if (left <= 4 && floorf(left) != floorf(left - seconds)) {
        app_sound(app, SOUND_TICK);
    }
}

void flow_update(App *app, TableScene *scene, float seconds)
{
    float game_seconds = seconds * app_speed(app);
    int steps = (int)ceilf(game_seconds / LONGEST_STEP);

    if (scene->animator.after.seat != screen_viewer(app)) { /* a seat has changed hands */
        flow_catch_up(app, scene);
    }
    time_last_call(app, scene, seconds);
    for (int i = 0; i < steps && scene_is_top(app, &TABLE_SCENE); i++) {
        step(app, scene, game_seconds / steps);
    }
}
