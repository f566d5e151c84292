#include "src/shell/couch.h"

Client *couch_client(const Shell *shell, Seat seat)
{
    for (int i = 0; i < MAX_PEOPLE && seat < SEAT_ROOM; i++) {
        if (client_seat(shell->people[i]) == seat) {
            return shell->people[i];
        }
    }
    return shell->room;
}

Client *couch_viewer(const Shell *shell)
{
    return couch_client(shell, room_lone_seat(shell->room));
}

SeatSet couch_pad_seats(const Shell *shell, int pad)
{
    SeatSet seats = room_screen_seats(shell->room);
    Seat own = room_pad_seat(shell->room, pad);

    if (shell->devices.pads.pads[pad].passed_round) {
        return seats;
    }
    return has_bit(seats, own) ? bit(own) : 0;
}

static int pad_of(const Shell *shell, Seat seat)
{
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (room_pad_seat(shell->room, pad) == seat) {
            return pad;
        }
    }
    return NO_PAD;
}

const Pad *couch_pad_for(const Shell *shell, Action action)
{
    int pad = shell->devices.pad_in_use;

    if (action >= ACTION_DOUBT && count_bits(room_screen_seats(shell->room)) != 1) {
        pad = pad_of(shell, action - ACTION_DOUBT);
    }
    return pad == NO_PAD ? NULL : &shell->devices.pads.pads[pad];
}

void couch_forget_pad(Shell *shell, int pad)
{
    shell->devices.pads.pads[pad] = (Pad){0};
    room_give_pad(shell->room, pad, NONE);
}
