/* What a finished game adds to its people's progress. */
#include "src/host/noting.h"
#include "src/host/profiles.h"

/* A seat that has changed hands was partly played by another. */
static SeatSet seats_to_credit(const Session *session)
{
    SeatSet seats = session_humans(session);

    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        seats &= session_seat(session, seat)->formerly[0] ? ~bit(seat) : EVERYONE;
    }
    return seats;
}

void profiles_credit(Profiles *profiles, const Session *session)
{
    const Record *record = session_record(session);
    uint32_t seats = seats_to_credit(session);

    if (!seats || !counted_games_add(&profiles->file.credited, game_id(record))) {
        return;
    }
    profiles->changed = true;
    while (seats) {
        Seat seat = take_bit(&seats);
        Profile *profile = profiles_of_seat(profiles, session, seat);

        if (profile) {
            note_rivals(profile, session, seat);
        }
    }
}
