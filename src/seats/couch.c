#include "src/seats/couch.h"

#include "src/scenes/menus/setup.h"
#include "src/scenes/table/table_scene.h"

SeatSet couch_pad_seats(const App *app)
{
    SeatSet seats = 0;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        seats |= pads_find(&app->pads, seat) != NO_PAD ? bit(seat) : 0;
    }
    return seats;
}

const Pad *couch_pad_for(const App *app, Action action)
{
    int pad = app->pad_in_use;

    if (action >= ACTION_DOUBT) {
        pad = pads_find(&app->pads, action - ACTION_DOUBT);
        pad = count_bits(app->session ? screen_seats(app) : 0) == 1 ? app->pad_in_use : pad;
    }
    return pad == NO_PAD ? NULL : &app->pads.pads[pad];
}

static bool has_seat(const App *app, const Pad *pad)
{
    return pad->seat == PASSED_ROUND || has_bit(screen_seats(app), pad->seat);
}

/* True if the press has been used up in telling the room whose pad it is. */
static bool claim_seat(App *app, Pad *pad)
{
    pad->seat = NONE;

    SeatSet unclaimed = screen_seats(app) & ~couch_pad_seats(app);
    if (!unclaimed) {
        return false;
    }
    pad->seat = lowest_bit(unclaimed);
    if (count_bits(screen_seats(app)) == 1) {
        return false;
    }
    toast_news(&app->toast, "pads.claimed", seat_name(app, pad->seat));
    pad_rumble(pad);
    return true;
}

/* There is one focus, and it belongs to whoever is choosing. */
static bool may_steer(const App *app, SeatSet seats)
{
    return (table_awaited(session_table(app->session)) & screen_seats(app) & ~seats) == 0;
}

static void doubt(App *app, const Pad *pad, SeatSet seats)
{
    const Table *table = session_table(app->session);
    SeatSet able = table_undecided(table) & seats;

    if (count_bits(able) != 1) { /* a shared pad picks among several doubters with the focus */
        app_sound(app, SOUND_REFUSE);
        return;
    }
    unsigned before = session_revision(app->session);
    app_handle_intent(app, (Intent){.action = ACTION_DOUBT + lowest_bit(able), .seats = seats});
    if (session_revision(app->session) != before) {
        pad_rumble(pad);
    }
}

static void act_at_table(App *app, Pad *pad, PadNews news)
{
    Action action = news.action;

    if (action != ACTION_RELEASE && !has_seat(app, pad) && claim_seat(app, pad)) {
        return;
    }
    SeatSet seats = (pad->seat == PASSED_ROUND ? EVERYONE : bit(pad->seat)) & screen_seats(app);
    const Table *table = session_table(app->session);
    bool for_anyone = news.wants_menu || action == ACTION_HELP || action == ACTION_PEEK ||
                      action == ACTION_RELEASE;

    if (action == ACTION_DOUBT && seats) {
        doubt(app, pad, seats);
    } else if (for_anyone || may_steer(app, seats)) {
        app_handle_intent(app, (Intent){.action = action, .seats = seats});
    } else if (action == ACTION_CONFIRM && table->phase == PHASE_LAST_CALL) {
        choices_let_go(app, seats);
    } else if (action == ACTION_CONFIRM && seats && !has_bit(couch_pad_seats(app), table->active)) {
        toast_news(&app->toast, "pads.not_yours", seat_name(app, pad->seat));
    }
}

static void act(App *app, PadNews news)
{
    Pad *pad = &app->pads.pads[news.pad];

    app->pad_in_use = news.pad;
    if (scene_is_top(app, &TABLE_SCENE)) {
        act_at_table(app, pad, news);
    } else if (!(scene_is_top(app, &SETUP_SCENE) && news.action != ACTION_RELEASE &&
                 lineup_seat_pad(app, setup_lineup(app), pad))) {
        app_handle_intent(app, (Intent){.action = news.action, .seats = EVERYONE});
    }
}

static void unplugged(App *app, int index)
{
    Pad *pad = &app->pads.pads[index];
    bool playing = scene_state(app, &TABLE_SCENE) && has_seat(app, pad);

    if (app->pad_in_use == index) {
        app->pad_in_use = NO_PAD;
    }
    if (!playing) {
        *pad = (Pad){.seat = NONE};
    } else if (!scene_is_top(app, &PADS_SCENE)) {
        pads_scene_open_for_game(app);
    }
}

void couch_hear(App *app, PadNews news)
{
    if (news.kind == PAD_ACTED) {
        act(app, news);
    } else if (news.kind == PAD_UNPLUGGED) {
        unplugged(app, news.pad);
    }
}
