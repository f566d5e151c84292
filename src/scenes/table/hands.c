#include "src/scenes/table/hands.h"

#include "src/shell/couch.h"

Hands hands_open(Shell *shell)
{
    return (Hands){.salt = rng_next(&shell->dice)};
}

void hands_follow(Hands *hands, const Shell *shell, int end)
{
    SeatSet sharing = room_lone_seat(shell->room) == SEAT_ROOM ? room_screen_seats(shell->room) : 0;

    for (; hands->cursor < end; hands->cursor++) {
        Seat seat = client_event(shell->room, hands->cursor).seat;

        if (seat != NONE && has_bit(sharing, seat)) {
            Event event = client_event(couch_client(shell, seat), hands->cursor);

            hand_order_follow(&hands->orders[seat], &event, hands->cursor, hands->salt);
        }
    }
}

void hands_rewind(Hands *hands)
{
    hands->cursor = 0;
    SDL_zeroa(hands->orders);
}

void hands_note_peek(Hands *hands, Seat seat)
{
    hands->seen_at[seat] = hands->orders[seat].changed_at;
}

bool hands_need_peek(const Hands *hands, Seat seat)
{
    return hands->seen_at[seat] != hands->orders[seat].changed_at;
}
