#include "src/shell/names.h"

#include "ui/cards/faces.h"

const char *player_name(const Ui *ui, const Deck *deck, const char *own_name, int leader)
{
    return own_name[0] ? own_name : deck->leaders[leader].name.in[ui->language];
}

const char *saved_seat_name(const Ui *ui, const Deck *deck, const SeatInfo *seat, int leader)
{
    return seat_rival(seat) ? rival_name(ui, seat_rival(seat))
                            : player_name(ui, deck, seat->name, leader);
}

const char *seat_name(const Shell *shell, Seat seat)
{
    const struct Rival *rival = client_rival(shell->room, seat);

    if (rival) {
        return rival_name(shell->ui, rival);
    }
    return player_name(shell->ui, client_deck(shell->room), client_seat_name(shell->room, seat),
                       client_seating(shell->room).leaders[seat]);
}

void seat_names(const Shell *shell, const char *names[MAX_PLAYERS])
{
    for (Seat seat = 0, count = client_seating(shell->room).count; seat < count; seat++) {
        names[seat] = seat_name(shell, seat);
    }
}

void seat_rivals(const Shell *shell, const struct Rival *rivals[MAX_PLAYERS])
{
    for (Seat seat = 0, count = client_seating(shell->room).count; seat < count; seat++) {
        rivals[seat] = client_rival(shell->room, seat);
    }
}
