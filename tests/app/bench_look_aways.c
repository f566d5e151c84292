/* Counts how often three people on one keyboard must have the room look away in a short game.
 * docs/couch.md gives the method. */
#include <stdio.h>

#include "src/host/session.h"
#include "tests/support/driver.h"

enum { GAMES = 200, PEOPLE = 3 };

typedef enum { FOR_HAND, FOR_SAFE, FOR_RIVALS_CARD, NO_NEED } Need;

typedef struct {
    int looks[NO_NEED];
    int turns; /* with a look in them: one held peek serves them all */
} Tally;

/* What each player has yet to look at. */
typedef struct {
    HandOrder order;
    int hand_seen_at;
    bool safe, rivals_card;
} Unseen;

static void follow(Unseen unseen[], const Session *session, int index)
{
    Seat seat = session_event(session, index, SEAT_ROOM).seat;

    if (seat != NONE) {
        Event event = session_event(session, index, seat);

        hand_order_follow(&unseen[seat].order, &event, index, 0);
        unseen[seat].safe |= event.kind == EVENT_SAFE_SEEN && event.amount;
        unseen[seat].rivals_card |= event.kind == EVENT_CARD_SEEN;
    }
}

static Need need_to_peek(const Unseen *unseen, const Table *table)
{
    TargetKind target = table->decision.target;

    if ((table->phase == PHASE_PLAN || target == TARGET_HAND_CARD) &&
        unseen->hand_seen_at != unseen->order.changed_at) {
        return FOR_HAND;
    }
    if (unseen->rivals_card) {
        return FOR_RIVALS_CARD;
    }
    return unseen->safe && (target == TARGET_MARK || target == TARGET_SAFE) ? FOR_SAFE : NO_NEED;
}

static void play_game(Session *session, Tally *tally)
{
    const Table *table = session_table(session);
    Unseen unseen[MAX_PLAYERS] = {0};
    Rng dice = {1};
    int last_turn = NONE;

    for (int cursor = 0; !session_is_over(session);) {
        Seat seat = lowest_bit(table_awaited(table));
        View view;
        Move move;

        while (cursor < session_event_count(session)) {
            follow(unseen, session, cursor++);
        }
        Need need = need_to_peek(&unseen[seat], table);

        if (need != NO_NEED) { /* one peek shows everything */
            int turn = table->day * PEOPLE * TURNS_PER_DAY + table->turns_played;

            tally->looks[need]++;
            tally->turns += turn != last_turn;
            last_turn = turn;
            unseen[seat] = (Unseen){unseen[seat].order, unseen[seat].order.changed_at};
        }
        session_view(session, seat, &view);
        ck_assert(bot_choose(BOT_NORMAL, session_deck(session), &view,
                             session_memory(session, seat), &dice, &move));
        ck_assert_int_eq(session_play(session, move), REFUSAL_NONE);
    }
}

START_TEST(the_room_seldom_looks_away)
{
    const SeatInfo seats[PEOPLE] = {seat_info(HUMAN), seat_info(HUMAN), seat_info(HUMAN)};
    Tally tally = {0};
    Error error;
    Deck *deck = deck_load_default(&error);

    for (int number = 0; number < GAMES; number++) {
        Setup setup = setup_default(PEOPLE, MIN_DAYS, number);
        Session *session = session_start(&setup, seats, deck, &error);

        ck_assert_msg(session, "%s", error.text);
        play_game(session, &tally);
        session_close(session);
    }
    deck_free(deck);
    printf("%d games; look-aways a game: %.1f\n", GAMES, tally.turns / (double)GAMES);
    printf("looks in them: hands %.1f, safes %.1f, rivals' cards %.1f\n",
           tally.looks[FOR_HAND] / (double)GAMES, tally.looks[FOR_SAFE] / (double)GAMES,
           tally.looks[FOR_RIVALS_CARD] / (double)GAMES);
    fflush(stdout);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("look_aways", the_room_seldom_looks_away);
}
