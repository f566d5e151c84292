/* Several pads at one table: which seat each acts for, and who may move the focus. */
#include "src/scenes/table/table_scene.h"

/* True if the press has been used up in telling the room whose pad it is. */
static bool claim_seat(Shell *shell, int pad)
{
    SeatSet seats = room_screen_seats(shell->room);
    SeatSet unclaimed = seats & ~client_seating(shell->room).pads;

    if (!unclaimed) {
        return false;
    }
    room_give_pad(shell->room, pad, lowest_bit(unclaimed));
    if (count_bits(seats) == 1) {
        return false;
    }
    toast_news(&shell->toast, "pads.claimed", seat_name(shell, lowest_bit(unclaimed)));
    pad_rumble(&shell->devices.pads.pads[pad]);
    return true;
}

/* There is one focus, and it belongs to whoever is choosing. */
static bool may_steer(const Shell *shell, SeatSet seats)
{
    return (table_awaited(client_table(shell->room)) & room_screen_seats(shell->room) & ~seats) ==
           0;
}

static void doubt(Shell *shell, TableScene *scene, int pad, SeatSet seats)
{
    SeatSet able = table_undecided(client_table(shell->room)) & seats;
    unsigned before = client_revision(shell->room);

    if (count_bits(able) != 1) { /* a shared pad picks among several doubters with the focus */
        shell_sound(shell, SOUND_REFUSE);
        return;
    }
    choices_input(shell, scene,
                  &(Intent){.action = ACTION_DOUBT + lowest_bit(able), .seats = seats});
    if (client_revision(shell->room) != before) {
        pad_rumble(&shell->devices.pads.pads[pad]);
    }
}

static bool picks_card(const Shell *shell, const TableScene *scene, Action action, SeatSet seats)
{
    return action <= ACTION_RIGHT && !shell->ui->hotspots.looking && may_steer(shell, seats) &&
           choices_await_secret_card(shell, scene);
}

bool table_hear_pad(Shell *shell, void *state, PadNews news, Intent *intent)
{
    const Table *table = client_table(shell->room);
    Action action = news.action;

    if (action != ACTION_RELEASE && !couch_pad_seats(shell, news.pad) &&
        claim_seat(shell, news.pad)) {
        return false;
    }
    SeatSet seats = intent->seats = couch_pad_seats(shell, news.pad);
    bool for_anyone = news.wants_menu || action == ACTION_HELP || action == ACTION_PEEK ||
                      action == ACTION_RELEASE;

    if (action == ACTION_DOUBT && seats) {
        doubt(shell, state, news.pad, seats);
    } else if (picks_card(shell, state, action, seats)) {
        intent->action = pad_card_action(&shell->devices.pads.pads[news.pad], action);
        return true;
    } else if (for_anyone || may_steer(shell, seats)) {
        return true;
    } else if (action == ACTION_CONFIRM && (intent->only_hurries || !flow_at_rest(shell, state))) {
        flow_hurry(shell, state);
    } else if (action == ACTION_CONFIRM && table->phase == PHASE_LAST_CALL) {
        choices_let_go(shell, seats);
    } else if (action == ACTION_CONFIRM && seats &&
               !has_bit(client_seating(shell->room).pads, table->active)) {
        toast_news(&shell->toast, "pads.not_yours", seat_name(shell, lowest_bit(seats)));
    }
    return false;
}
