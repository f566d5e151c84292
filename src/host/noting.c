#include "src/host/noting.h"

#include "engine/rivals/rival.h"
#include "engine/trail/stop.h"
#include "src/store/notebook.h"

void note_rivals(Profile *profile, const Session *session, Seat seat)
{
    const Stop *stop = session_record(session)->setup.stop;
    NoteTaker taker = {0};

    if (stop && stop->heist) {
        return; /* most of its cards were laid by its author */
    }
    session_view_before_deal(session, seat, &taker.view);
    for (int index = 0; index < session_event_count(session); index++) {
        Event event = session_event(session, index, seat);

        notes_take(&taker, session_deck(session), &event);
    }
    for (Seat other = 0; other < taker.view.table.player_count; other++) {
        const Rival *rival = seat_rival(session_seat(session, other));

        /* What a person did in a rival's seat says nothing of the rival. */
        if (rival && !has_bit(session_seats_ever_human(session), other)) {
            notebook_add(profile, rival->id, &taker.of[other]);
        }
    }
}
