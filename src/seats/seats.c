#include "src/seats/seats.h"

SeatInfo seat_info(const char *controller)
{
    SeatInfo seat = {0};

    SDL_strlcpy(seat.controller, controller, sizeof seat.controller);
    return seat;
}

SeatInfo bot_seat(BotLevel level)
{
    return seat_info(bot_level_name(level));
}

const char *player_name(const Ui *ui, const Deck *deck, const char *own_name, int leader)
{
    return own_name[0] ? own_name : deck->leaders[leader].name.in[ui->language];
}

const char *seat_name(const App *app, Seat seat)
{
    return session_name(app->ui, app->session, seat);
}

const char *session_name(const Ui *ui, const Session *session, Seat seat)
{
    return player_name(ui, session_deck(session), session_seat(session, seat)->name,
                       session_table(session)->players[seat].leader);
}

const char *recorded_name(const Ui *ui, const Record *record, Seat seat)
{
    return player_name(ui, record->deck, record->seats[seat].name, record->setup.leaders[seat]);
}

const char *recorded_names(Ui *ui, const Record *record, SeatSet seats)
{
    uint32_t left = seats;
    const char *names = recorded_name(ui, record, take_bit(&left));

    while (left) {
        const char *next = recorded_name(ui, record, take_bit(&left));
        names = say(ui, left ? "list.comma" : "after.and", names, next);
    }
    return names;
}

void seat_names(const App *app, const char *names[MAX_PLAYERS])
{
    for (Seat seat = 0; seat < session_table(app->session)->player_count; seat++) {
        names[seat] = seat_name(app, seat);
    }
}

SeatSet screen_seats(const App *app)
{
    return session_humans(app->session) & ~app->phone_seats;
}

Seat screen_viewer(const App *app)
{
    bool alone = count_bits(session_humans(app->session)) == 1 && screen_seats(app);

    return alone ? lowest_bit(screen_seats(app)) : SEAT_ROOM;
}
