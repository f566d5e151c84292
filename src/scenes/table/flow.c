/* Shows each Event in turn, and tells the Host when the table has caught up. */
#include "src/scenes/table/table_scene.h"

enum { TICKING_SECONDS = 4 };

/* A lone person at the screen keeps the sheet along the bottom. Several take it in turns. */
static void seat_home(const Shell *shell, TableScene *scene, Seat active)
{
    SeatSet people = room_screen_seats(shell->room);

    if (has_bit(people, active)) {
        scene->home = active;
    } else if (people && !has_bit(people, scene->home)) {
        scene->home = lowest_bit(people);
    }
}

static void come_to_rest(Shell *shell, TableScene *scene)
{
    const Table *table = client_table(shell->room);

    client_view(couch_viewer(shell), &scene->animator.after);
    scene->rested = client_revision(shell->room);
    seat_home(shell, scene, table->active);
}

void flow_catch_up(Shell *shell, TableScene *scene)
{
    come_to_rest(shell, scene);
    animator_reset(&scene->animator, &scene->animator.after);
    scene->briefing.viewer = NONE; /* so that it starts over */
    scene->progress = client_progress(shell->room);
    scene->cursor = scene->progress.events;
    room_show(shell->room, (Showing){scene->cursor});
    hands_rewind(&scene->hands);
    hands_follow(&scene->hands, shell, scene->cursor);
    scene->selected = NO_HOTSPOT;
    scene->drag = (Drag){0};
    scene->peeker = NONE;
    scene->hour = hour_of(&scene->animator.after.table);
}

void flow_show_deal(Shell *shell, TableScene *scene)
{
    client_view_before_deal(couch_viewer(shell), &scene->animator.after);
    scene->cursor = 0;
    room_show(shell->room, (Showing){0});
    hands_rewind(&scene->hands);
}

bool flow_at_rest(const Shell *shell, const TableScene *scene)
{
    return !scene->animator.playing && scene->cursor == client_event_count(shell->room);
}

static void show_showdown(Shell *shell, TableScene *scene)
{
    int end = showdown_open(shell, &scene->animator.after, scene->cursor);

    while (scene->cursor < end) {
        Event event =
            client_event(couch_client(shell, scene->animator.after.seat), scene->cursor++);
        view_apply_event(&scene->animator.after, &event);
    }
}

static void show_next_event(Shell *shell, TableScene *scene, Audio *audio)
{
    Event event = client_event(couch_client(shell, scene->animator.after.seat), scene->cursor++);

    /* People wait through the bots' turns. With none playing, those turns are the show. */
    scene->animator.brisk_seats = client_humans(shell->room) ? ~client_humans(shell->room) : 0;
    animator_begin(&scene->animator, &event, audio);
    if (event.kind == EVENT_CARD_PLAYED) { /* or talk of the last card would seem to be of this */
        scene->remark.seconds_left = 0;
    }
    talk_about(shell, &scene->remark, scene->cursor - 1);
    guide_notice(shell, scene, &event);
    if (event.kind == EVENT_TURN_STARTED) {
        seat_home(shell, scene, event.seat);
    } else if (event.kind == EVENT_LAST_CALL &&
               table_undecided(client_table(shell->room)) & client_humans(shell->room)) {
        shell_sound(shell, SOUND_LAST_CALL);
    } else if (event.kind == EVENT_SHOWDOWN) {
        show_showdown(shell, scene);
    }
    hands_follow(&scene->hands, shell, scene->cursor);
}

static bool has_more_to_show(const Shell *shell, const TableScene *scene)
{
    return scene_is_top(shell, &TABLE_SCENE) && scene->cursor < client_event_count(shell->room);
}

/* Finishes the animation of the Events before `end`. */
static void flow_skip_to(Shell *shell, TableScene *scene, int end)
{
    while (scene->cursor < end && has_more_to_show(shell, scene)) {
        show_next_event(shell, scene, NULL);
    }
    animator_finish(&scene->animator);
}

void flow_hurry(Shell *shell, TableScene *scene)
{
    if (flow_at_rest(shell, scene)) {
        room_hurry(shell->room);
    } else {
        flow_skip_to(shell, scene, client_event_count(shell->room));
    }
}

void flow_notice(Shell *shell, void *state)
{
    TableScene *scene = state;
    Progress now = client_progress(shell->room);
    bool peeker_left =
        scene->peeker != NONE && !has_bit(room_screen_seats(shell->room), scene->peeker);

    if (now.undos != scene->progress.undos || peeker_left ||
        scene->animator.after.seat != room_lone_seat(shell->room)) {
        flow_catch_up(shell, scene);
    } else if (now.tapped_at != scene->progress.tapped_at && now.tapped_at < now.events) {
        flow_skip_to(shell, scene, now.tapped_at); /* a tap does not queue behind older animation */
    }
    scene->progress = now;
}

static void sound_clock(Shell *shell, TableScene *scene)
{
    int left = (int)ceilf(client_seconds_left(shell->room));

    if (left < scene->seconds_left && left > 0 && left < TICKING_SECONDS) {
        shell_sound(shell, SOUND_TICK);
    }
    scene->seconds_left = left;
}

void flow_update(Shell *shell, TableScene *scene, float seconds)
{
    animator_update(&scene->animator, seconds * shell_speed(shell), shell->ui->audio);
    while (!scene->animator.playing && has_more_to_show(shell, scene)) {
        show_next_event(shell, scene, shell->ui->audio);
    }
    if (!scene_is_top(shell, &TABLE_SCENE)) {
        return;
    }
    room_show(shell->room, (Showing){scene->cursor - scene->animator.playing});
    if (!flow_at_rest(shell, scene)) {
        return;
    }
    if (scene->rested != client_revision(shell->room)) {
        come_to_rest(shell, scene);
    }
    sound_clock(shell, scene);
    room_caught_up(shell->room);
    if (client_table(shell->room)->phase == PHASE_GAME_OVER) {
        scene_switch(shell, &SCORING_SCENE);
    }
}
