/* The face that a seat wears as the Events go by. */
#include "tests/support/driver.h"
#include "ui/cards/mood.h"

enum { CLAIMANT = 1, RIVAL = 0, SLOT = 3, ANOTHER_CARD = 5 };

static Mood after(Table *table, Event event)
{
    table_apply_event(table, &event);
    return seat_mood(table, CLAIMANT);
}

static Table table_with_claim(Card card)
{
    Table table = {.player_count = 2, .winner = NONE};

    table.players[RIVAL].free_henchmen = 1;
    table.players[CLAIMANT].hand_size = 1;
    table.players[CLAIMANT].slots[SLOT].face_up = NONE;
    ck_assert_int_eq(after(&table, (Event){EVENT_TURN_STARTED, .seat = CLAIMANT}), MOOD_CALM);
    ck_assert_int_eq(
        after(&table, (Event){EVENT_CARD_PLAYED, .seat = CLAIMANT, .slot = SLOT, .card = card}),
        MOOD_CLAIMING);
    return table;
}

static void expect_faces(Card card, Mood last)
{
    Table table = table_with_claim(card);

    ck_assert_int_eq(
        after(&table, (Event){EVENT_DOUBTED, .seat = RIVAL, .rival = CLAIMANT, .slot = SLOT}),
        MOOD_DOUBTED);
    ck_assert_int_eq(seat_mood(&table, RIVAL), MOOD_CALM);
    ck_assert_int_eq(
        after(&table, (Event){EVENT_CARD_REVEALED, .seat = CLAIMANT, .slot = SLOT, .card = card}),
        last);
    ck_assert_int_eq(after(&table, (Event){EVENT_TURN_ENDED, .seat = CLAIMANT}), MOOD_CALM);
}

START_TEST(a_bluff_and_the_truth_look_alike_until_turned_up)
{
    expect_faces(SLOT, MOOD_CLEARED);
    expect_faces(ANOTHER_CARD, MOOD_CAUGHT);
}
END_TEST

START_TEST(only_the_winner_gloats)
{
    Table table = table_with_claim(SLOT);

    ck_assert_int_eq(after(&table, (Event){EVENT_GAME_OVER, .seat = RIVAL}), MOOD_CALM);
    ck_assert_int_eq(seat_mood(&table, RIVAL), MOOD_WINNING);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("mood", a_bluff_and_the_truth_look_alike_until_turned_up,
                      only_the_winner_gloats);
}
