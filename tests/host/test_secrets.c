/* Whatever happens to seats and devices, no Client gets a secret of a seat that its person has not
 * been given. The test keeps its own account of who was given what, and never asks the Host. */
#include "tests/host/party.h"

enum { EVENINGS = 22 };

/* All that the Client yields is what that seat may know, or else what the room does. */
static bool expect_no_more_than(const Client *client, Seat seat)
{
    const Session *session = world.evening.host->session;
    View got, allowed;

    client_view(client, &got);
    Seat viewer = got.seat == seat ? seat : SEAT_ROOM;

    session_view(session, viewer, &allowed);
    ck_assert(got.hand == allowed.hand && !memcmp(got.played, allowed.played, sizeof got.played) &&
              !memcmp(got.pieces, allowed.pieces, sizeof got.pieces));
    for (int i = client_event_count(client) - 1; i >= 0; i -= 1 + roll(8)) {
        Event event = client_event(client, i), seen = session_event(session, i, viewer);

        if (event.card != seen.card || event.piece != seen.piece) {
            ck_abort_msg("Event %d told a secret", i);
        }
    }
    return got.hand != 0;
}

static void check(void)
{
    SeatSet on_phones = 0;

    expect_no_more_than(ROOM, NONE);
    EACH_GUEST (guest) {
        if (guest->client) {
            world.secrets_shown += expect_no_more_than(guest->client, seat_given(guest));
            on_phones |= seat_given(guest) == NONE ? 0 : bit(seat_given(guest));
        }
    }
    for (PersonId person = 0; person < MAX_PEOPLE; person++) {
        Client *screen = client_open_person(world.evening.host, person);
        Seat seat = client_seat(screen);

        ck_assert(seat == SEAT_ROOM || has_bit(client_humans(ROOM) & ~on_phones, seat));
        client_close(screen);
    }
    if (room_lone_seat(ROOM) != SEAT_ROOM) {
        ck_assert_uint_eq(world.ever_human & ~on_phones, bit(room_lone_seat(ROOM)));
        ck_assert_int_eq(count_bits(world.ever_human), 1);
        world.lone_views++;
    }
}

START_TEST(no_client_gets_a_secret_of_a_seat_that_its_person_was_not_given)
{
    for (int seed = 0; seed < EVENINGS; seed++) {
        party_open(seed);
        for (int step = 0; step < STEPS; step++) {
            party_step();
            if (world.game) {
                check();
            }
        }
        party_close();
    }
    ck_assert_int_gt(world.secrets_shown, 1000);
    ck_assert_int_gt(world.lone_views, 100);
    ck_assert_int_gt(world.reseated, 0);
    ck_assert_int_gt(world.seats_taken, 10);
    ck_assert_int_gt(world.moves_in, 10);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("secrets", no_client_gets_a_secret_of_a_seat_that_its_person_was_not_given);
}
