#include "src/shell/names.h"

const char *player_name(const Ui *ui, const Deck *deck, const char *own_name, int leader)
{
    return own_name[0] ? own_name : deck->leaders[leader].name.in[ui->language];
}

const char *seat_name(const Shell *shell, Seat seat)
{
    return player_name(shell->ui, client_deck(shell->room), client_seat_name(shell->room, seat),
                       client_seating(shell->room).leaders[seat]);
}

void seat_names(const Shell *shell, const char *names[MAX_PLAYERS])
{
    for (Seat seat = 0, count = client_seating(shell->room).count; seat < count; seat++) {
        names[seat] = seat_name(shell, seat);
    }
}
