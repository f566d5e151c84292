/* The notes hold what one viewer was shown, and remarks wait for evidence. */
#include "engine/rivals/findings.h"
#include "tests/engine/support/position.h"

enum { READER = 1 };

static NoteTaker taker;

static void begin(void)
{
    set_position(3, 2);
    taker = (NoteTaker){0};
    game_view(&game, READER, &taker.view);
}

static void hear(Event event)
{
    Event seen = event_seen_by(event, READER);

    notes_take(&taker, deck, &seen);
}

static void lay(Slot slot, Card card, bool tell)
{
    hear((Event){EVENT_CARD_PLAYED, bit(0), .slot = slot, .card = card, .amount = tell});
}

static void expect_share(Share share, int part, int whole)
{
    ck_assert_int_eq(share.part, part);
    ck_assert_int_eq(share.whole, whole);
}

START_TEST(only_a_card_that_the_reader_saw_is_noted_and_only_once)
{
    const Notes *notes = &taker.of[0];

    begin();
    lay(4, 5, true);
    lay(2, 2, false);
    lay(6, 3, true);
    hear((Event){EVENT_CARD_SEEN, bit(2), .seat = 2, .rival = 0, .slot = 6, .card = 3});
    expect_share(tendency_share(notes, TENDENCY_BLUFFS), 0, 0);
    ck_assert_int_eq(notes->counts[NOTE_TELLS], 2);
    ck_assert_int_eq(notes->counts[opening_note(4)], 1);
    ck_assert_int_eq(notes->counts[opening_note(2)], 0);

    hear((Event){EVENT_CARD_SEEN, bit(READER), READER, .rival = 0, .slot = 4, .card = 5});
    expect_share(bluffs_seen(notes, false, true), 1, 1);
    hear((Event){EVENT_VERDICT, .slot = 4, .card = 5});
    hear((Event){EVENT_VERDICT, .slot = 2, .card = 2});
    expect_share(bluffs_seen(notes, false, true), 1, 1);
    expect_share(bluffs_seen(notes, false, false), 0, 1);
    expect_share(bluffs_seen(notes, true, true), 0, 0);
}
END_TEST

START_TEST(a_mark_is_judged_only_on_a_safe_that_the_reader_saw_into)
{
    /* The depot's safes hold 4 4 4 4 5, and the marks are 2, 3, 4, 5, 6, 7 and the blank. */
    const Mark marks[] = {2, 0, 1, 6};

    begin();
    for (SafeId safe = 0; safe < COUNT_OF(marks); safe++) {
        hear((Event){EVENT_MARK_PLACED, .safe = safe, .mark = marks[safe]});
        hear((Event){EVENT_SAFE_SEEN, bit(safe == 2 ? 2 : READER), safe == 2 ? 2 : READER,
                     .safe = safe, .piece = game.secrets.pieces[safe]});
    }
    hear((Event){EVENT_GAME_OVER, .seat = 0});
    expect_share(tendency_share(&taker.of[0], TENDENCY_TRUE_MARKS), 1, 2);
    ck_assert_int_eq(taker.of[0].counts[NOTE_GAMES], 1);
    ck_assert_int_eq(taker.of[0].counts[NOTE_BEATEN], 0);
}
END_TEST

static bool finds(const Notes *notes, FindingKind kind, int about)
{
    Finding findings[MAX_FINDINGS];
    bool found = false;

    for (int i = notes_findings(notes, findings) - 1; i >= 0; i--) {
        found |= findings[i].kind == kind && findings[i].about == about;
    }
    return found;
}

START_TEST(a_tell_is_remarked_on_once_it_shows_and_a_fake_once_it_turns)
{
    Notes notes = {{[NOTE_TELLS] = 2}};

    notes.counts[card_note(false, true, true)] = 1;
    notes.counts[card_note(false, false, false)] = 1;
    ck_assert(finds(&notes, FINDING_GESTURE, 0) && !finds(&notes, FINDING_TELL, 0));

    notes.counts[card_note(false, true, true)] = 3;
    notes.counts[card_note(false, false, false)] = 3;
    ck_assert(finds(&notes, FINDING_TELL, 0) && !finds(&notes, FINDING_FAKE, 0));

    notes.counts[card_note(true, true, false)] = 3;
    notes.counts[card_note(true, false, true)] = 2;
    ck_assert(finds(&notes, FINDING_TELL, 0) && finds(&notes, FINDING_FAKE, 0));
}
END_TEST

START_TEST(a_habit_needs_enough_cases)
{
    Notes notes = {{[NOTE_DOUBTS] = 3}};
    Finding findings[MAX_FINDINGS];

    notes.counts[opening_note(5)] = 2;
    ck_assert_int_eq(notes_findings(&notes, findings), 0);
    notes.counts[NOTE_DOUBTS] = 8;
    notes.counts[NOTE_FALSE_MARKS] = 8;
    notes.counts[opening_note(5)] = 4;
    ck_assert(finds(&notes, FINDING_OFTEN, TENDENCY_DOUBTS));
    ck_assert(finds(&notes, FINDING_SELDOM, TENDENCY_TRUE_MARKS));
    ck_assert(finds(&notes, FINDING_FAVOURITE, 5));
    notes.counts[NOTE_LET_GOES] = 8;
    ck_assert(!finds(&notes, FINDING_OFTEN, TENDENCY_DOUBTS));
}
END_TEST

void add_notes_tests(TCase *tests)
{
    tcase_add_test(tests, only_a_card_that_the_reader_saw_is_noted_and_only_once);
    tcase_add_test(tests, a_mark_is_judged_only_on_a_safe_that_the_reader_saw_into);
    tcase_add_test(tests, a_tell_is_remarked_on_once_it_shows_and_a_fake_once_it_turns);
    tcase_add_test(tests, a_habit_needs_enough_cases);
}
