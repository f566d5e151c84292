#include "engine/rivals/notes.h"

const char *note_name(Note note)
{
    static const char *const names[NOTE_COUNT] = {"games",
                                                  "beaten",
                                                  "turns",
                                                  "tells",
                                                  "hires",
                                                  "doubts",
                                                  "let_goes",
                                                  "doubts_right",
                                                  "doubts_wrong",
                                                  "true_marks",
                                                  "false_marks",
                                                  "opens_a",
                                                  "opens_2",
                                                  "opens_3",
                                                  "opens_4",
                                                  "opens_5",
                                                  "opens_6",
                                                  "honest",
                                                  "bluffs",
                                                  "tell.honest",
                                                  "tell.bluffs",
                                                  "last_day.honest",
                                                  "last_day.bluffs",
                                                  "last_day.tell.honest",
                                                  "last_day.tell.bluffs"};

    return names[note];
}

/* A card may be peeked at first, and turned up later. It counts once. */
static void note_card(NoteTaker *taker, Seat owner, const Event *event)
{
    const Table *table = &taker->view.table;

    if (event->card != NONE && taker->view.played[owner][event->slot] == NONE) {
        bool tell = has_bit(table->players[owner].tells, event->slot);

        taker->of[owner]
            .counts[card_note(table->day == table->days, tell, !event_shows_honest(event))]++;
    }
}

static void note_marks(NoteTaker *taker, const Deck *deck, Seat seat)
{
    for (uint32_t safes = taker->marked[seat]; safes;) {
        SafeId safe = take_bit(&safes);
        uint32_t claim = table_claims(&taker->view.table, deck, safe, bit(seat));
        int value = view_safe_value(&taker->view, deck, safe);

        if (claim && value >= 0) {
            taker->of[seat].counts[has_bit(claim, value) ? NOTE_TRUE_MARKS : NOTE_FALSE_MARKS]++;
        }
    }
}

static void note_ending(NoteTaker *taker, const Deck *deck, Seat winner)
{
    const View *view = &taker->view;

    for (Seat seat = 0; seat < view->table.player_count; seat++) {
        bool beaten = view->seat == winner ||
                      (view->seat != SEAT_ROOM && view_score(view, deck, view->seat).total >
                                                      view_score(view, deck, seat).total);

        taker->of[seat].counts[NOTE_GAMES]++;
        taker->of[seat].counts[NOTE_BEATEN] += beaten;
        note_marks(taker, deck, seat);
    }
}

void notes_take(NoteTaker *taker, const Deck *deck, const Event *event)
{
    int *counts = taker->of[event->seat < MAX_PLAYERS ? event->seat : 0].counts;

    switch (event->kind) {
    case EVENT_CARD_PLAYED:
        counts[NOTE_TURNS]++;
        counts[NOTE_TELLS] += event->amount;
        counts[opening_note(event->slot)] += !taker->view.table.players[event->seat].slots_used;
        taker->hired = false;
        break;
    case EVENT_HIRED:
        counts[NOTE_HIRES] += !taker->hired;
        taker->hired = true;
        break;
    case EVENT_DOUBTED:
        counts[NOTE_DOUBTS]++;
        break;
    case EVENT_LET_GO:
        counts[NOTE_LET_GOES]++;
        break;
    case EVENT_DOUBT_WON:
        counts[NOTE_DOUBTS_RIGHT]++;
        break;
    case EVENT_DOUBT_LOST:
        counts[NOTE_DOUBTS_WRONG]++;
        break;
    case EVENT_CARD_SEEN:
        note_card(taker, event->rival, event);
        break;
    case EVENT_CARD_REVEALED:
    case EVENT_VERDICT:
        note_card(taker, event->seat, event);
        break;
    case EVENT_MARK_PLACED:
        taker->marked[event->seat] |= bit(event->safe);
        break;
    case EVENT_GAME_OVER:
        note_ending(taker, deck, event->seat);
        break;
    default:
        break;
    }
    view_apply_event(&taker->view, event);
}
