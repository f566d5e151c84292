/* Abilities that put marks to the test, or wipe them away. */
#include "engine/rules/play/play.h"

uint32_t safes_marked_by_rivals(const Table *table, Seat seat)
{
    uint32_t safes = 0;

    for (uint32_t rivals = table_rivals(table, seat); rivals;) {
        safes |= safes_marked_by(table, take_bit(&rivals));
    }
    return safes;
}

/* The safes that have not been shown, and on which one of `markers` has put a number. True or
 * false, every such mark is offered, so the offer tells nobody anything. */
uint32_t safes_to_test(const Table *table, const Deck *deck, SeatSet markers)
{
    uint32_t safes = 0;

    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        safes |= table_claims(table, deck, safe, markers) ? bit(safe) : 0;
    }
    return safes & ~safes_seen_by(table, SEAT_ROOM);
}

/* Opens a safe for everybody, and says whether all the numbers that `markers` put on it are true.
 */
bool test_marks(Play *play, SafeId safe, SeatSet markers)
{
    Piece piece = play->secrets->pieces[safe];

    emit(play, (Event){EVENT_SAFE_SHOWN, .seat = active_seat(play), .safe = safe, .piece = piece,
                       .rule = play->secrets->sheets[safe]});
    return table_claims(play->table, play->deck, safe, markers) ==
           bit(play->deck->pieces[piece].value);
}

/* Each goes back to its owner, who may use it again. */
void wipe_rival_marks(Play *play, SafeId safe)
{
    for (uint32_t rivals = table_rivals(play->table, active_seat(play)); rivals;) {
        Seat rival = take_bit(&rivals);
        Mark mark = play->table->safes[safe].marks[rival];

        if (mark != NONE) {
            emit(play, (Event){EVENT_MARK_REMOVED, .seat = rival, .safe = safe, .mark = mark});
        }
    }
}
