/* A pad's first press sits its holder down. It then works their own card, all pads at once, until
 * they say that they are ready; only after that does it move the focus that everybody shares. */
#include "src/scenes/lobby/lobby.h"
#include "src/shell/typing.h"

static int place_of_pad(const Shell *shell, int pad)
{
    Seat seat = room_pad_seat(shell->room, pad);

    return seat == NONE ? NONE : lineup_place_of(room_lineup(shell->room), seat);
}

const Pad *lobby_pad_choosing(const Shell *shell, const Lobby *lobby, int place)
{
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (has_bit(lobby->choosing, pad) && place_of_pad(shell, pad) == place) {
            return &shell->devices.pads.pads[pad];
        }
    }
    return NULL;
}

/* Whoever opened a game for one is sitting there already. So is somebody at a full table. */
static int place_for_pad(const Shell *shell, const Lobby *lobby)
{
    const Lineup *lineup = room_lineup(shell->room);
    Seating seating = client_seating(shell->room);
    int free_place = room_free_place(shell->room);
    SeatSet waiting = free_place == NONE ? seating.humans & ~seating.pads & ~seating.phones
                      : lobby->for_one   ? seating_free_seats(&seating)
                                         : 0;

    return waiting ? lineup_place_of(lineup, lowest_bit(waiting)) : free_place;
}

static bool sit_down(Shell *shell, Lobby *lobby, int pad)
{
    int place = place_for_pad(shell, lobby);

    if (place == NONE) {
        return false;
    }
    room_set_sitter(shell->room, place, SITTER_HUMAN);
    room_give_pad(shell->room, pad, lineup_seat_at(room_lineup(shell->room), place));
    lobby->choosing |= bit(pad);
    pad_rumble(&shell->devices.pads.pads[pad]);
    shell_sound(shell, SOUND_HIRE);
    return true;
}

/* Goes round the remembered names that are free, and no name. */
static void step_name(Shell *shell, int place, int step)
{
    Regulars regulars = room_absent_regulars(shell->room, place);
    int at = 0, choices = regulars.count + 1;

    while (at < regulars.count &&
           strcmp(regulars.names[at], room_lineup(shell->room)->names[place]) != 0) {
        at++;
    }
    at = (at + choices + step) % choices;
    room_set_name(shell->room, place, at < regulars.count ? regulars.names[at] : "");
}

static void work_own_card(Shell *shell, Lobby *lobby, PadNews news, int place)
{
    Action action = news.action;

    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        places_step_leader(shell, place, action == ACTION_LEFT ? -1 : 1);
    } else if ((action == ACTION_UP || action == ACTION_DOWN) && lobby->naming != place) {
        step_name(shell, place, action == ACTION_UP ? -1 : 1);
    } else if (action == ACTION_UNDO && lobby->naming == NONE) {
        naming_start(shell, lobby, place, news.pad);
    } else if (action == ACTION_CONFIRM || news.wants_menu) {
        lobby->choosing &= ~bit(news.pad);
        shell->ui->hotspots.by_pointer = false;
    } else if (action == ACTION_BACK && lobby->naming != place) {
        places_vacate(shell, place);
    } else {
        return;
    }
    shell_sound(shell, SOUND_CLICK);
}

/* True if the press is for the shared focus. */
static bool hear(Shell *shell, Lobby *lobby, PadNews news)
{
    int place = place_of_pad(shell, news.pad);
    bool goes_back = news.action == ACTION_BACK && !news.wants_menu;

    if (lobby->naming != NONE && lobby->typist == news.pad) {
        return true;
    }
    if (place == NONE && !goes_back && !shell->devices.pads.pads[news.pad].passed_round &&
        sit_down(shell, lobby, news.pad)) {
        return false;
    }
    if (place != NONE && has_bit(lobby->choosing, news.pad)) {
        work_own_card(shell, lobby, news, place);
    } else if (place != NONE && goes_back) {
        lobby->choosing |= bit(news.pad);
        shell_sound(shell, SOUND_BACK);
    } else if (lobby->naming == NONE && news.wants_menu) {
        if (!lobby_why_not_deal(shell, lobby)) {
            games_deal_set_up(shell);
        }
    } else {
        return lobby->naming == NONE;
    }
    return false;
}

bool lobby_hear_pad(Shell *shell, void *state, PadNews news, Intent *intent)
{
    Lobby *lobby = state;
    bool shared = news.action != ACTION_RELEASE && hear(shell, lobby, news);

    (void)intent;
    if (lobby->naming != NONE) { /* the letter board belongs to whoever is typing */
        shell->devices.pad_in_use = lobby->typist;
    }
    return shared;
}
