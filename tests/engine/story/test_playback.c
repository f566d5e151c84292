/* Playing the known game back, with every secret shown. */
#include <stdlib.h>

#include "engine/story/playback.h"
#include "tests/engine/support/suites.h"
#include "tests/support/known_record.h"

START_TEST(playback_shows_the_hands_as_they_were_at_every_move)
{
    Record record = known_record();
    Playback *playback = playback_open(&record);
    Game game;
    View view;

    ck_assert_int_eq(playback_hand(playback, 1), bit(0) | bit(1) | bit(3) | bit(4));
    for (int position = KNOWN_MOVES; position >= 0; position--) {
        playback_seek(playback, position);
        playback_view(playback, &view);
        record_replay(&record, position, &game);
        ck_assert_mem_eq(view.pieces, game.secrets.pieces, SAFE_COUNT);
        for (Seat seat = 0; seat < 3; seat++) {
            ck_assert_int_eq(playback_hand(playback, seat), game.secrets.cards[seat].hand);
            ck_assert_mem_eq(view.played[seat], game.secrets.cards[seat].played, LAST_SLOT + 1);
        }
    }
    free(playback);
    record_free(&record);
}
END_TEST

START_TEST(a_hand_changes_with_each_event_and_not_before)
{
    Record record = known_record();
    Playback *playback = playback_open(&record);
    Event event;
    View view;

    for (playback_view(playback, &view); playback_advance(playback);) {
        while (playback_take_event(playback, &event)) {
            table_apply_event(&view.table, &event);
            for (Seat seat = 0; seat < 3; seat++) {
                ck_assert_int_eq(count_bits(playback_hand(playback, seat)),
                                 view.table.players[seat].hand_size);
            }
        }
    }
    ck_assert_int_eq(playback_position(playback), KNOWN_MOVES);
    free(playback);
    record_free(&record);
}
END_TEST

START_TEST(playback_shows_the_sheet_over_every_safe)
{
    Deck *cards = deck_load_default(&(Error){0});
    Setup setup = setup_default(2, MIN_DAYS, 1);
    Record record;
    Game game;
    View view;

    setup.variants = bit(VARIANT_TRICK_SAFES);
    ck_assert(record_init(&record, &setup, cards, &(Error){0}));
    Playback *playback = playback_open(&record);

    playback_view(playback, &view);
    record_replay(&record, 0, &game);
    ck_assert_mem_eq(view.sheets, game.secrets.sheets, SAFE_COUNT);
    free(playback);
    record_free(&record);
    deck_free(cards);
}
END_TEST

void add_playback_tests(TCase *tests)
{
    tcase_add_test(tests, playback_shows_the_sheet_over_every_safe);
    tcase_add_test(tests, playback_shows_the_hands_as_they_were_at_every_move);
    tcase_add_test(tests, a_hand_changes_with_each_event_and_not_before);
}
