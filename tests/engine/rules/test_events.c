/* Hiding fails closed: whatever is forgotten, a viewer learns less and never more. */
#include <string.h>

#include "engine/record/wire.h"
#include "tests/engine/support/position.h"

/* Every byte is 1, even in a field that is added after this was written. */
static Event full_event(EventKind kind, SeatSet private_to)
{
    Event event;

    memset(&event, 1, sizeof event);
    event.kind = kind;
    event.private_to = private_to;
    return event;
}

static void expect_seen(Event event, Seat viewer, Event wanted, const char *wanted_json)
{
    Event seen = event_seen_by(event, viewer);
    json_t *json = event_to_json(&event, deck, viewer);
    char text[256] = "";

    ck_assert_mem_eq(&seen, &wanted, sizeof seen);
    json_dumpb(json, text, sizeof text - 1, JSON_COMPACT);
    ck_assert_str_eq(text, wanted_json);
    json_decref(json);
}

START_TEST(an_undeclared_kind_is_hidden_whole)
{
    /* The first is in the enum with no declaration, as a new kind would be. */
    const EventKind kinds[] = {EVENT_HIDDEN, EVENT_KIND_COUNT};

    for (int i = 0; i < COUNT_OF(kinds); i++) {
        expect_seen(full_event(kinds[i], EVERYONE), _i, (Event){.kind = EVENT_HIDDEN},
                    "{\"kind\":\"hidden\"}");
    }
}
END_TEST

START_TEST(an_undeclared_field_is_hidden)
{
    expect_seen(full_event(EVENT_SOLD, EVERYONE), _i, (Event){EVENT_SOLD, EVERYONE, .seat = 1},
                "{\"kind\":\"sold\",\"seat\":1}");
}
END_TEST

START_TEST(a_secret_that_names_no_witness_is_hidden_from_all)
{
    const EventKind kinds[] = {EVENT_CARD_DRAWN, EVENT_CARD_BURIED, EVENT_CARD_PLAYED,
                               EVENT_CARD_SEEN, EVENT_SAFE_SEEN};
    Setup setup = setup_default(MAX_PLAYERS, MIN_DAYS, 1);

    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Event event = full_event(kinds[i], 0), seen = event_seen_by(event, _i);
        View view;

        ck_assert_int_eq(kinds[i] == EVENT_SAFE_SEEN ? seen.piece : seen.card, NONE);
        view_before_deal(&view, deck, &setup, _i);
        view_apply_event(&view, &event);
        ck_assert_int_eq(view.hand, 0);
        ck_assert_int_eq(view.played[1][1], NONE);
        ck_assert_int_eq(view.pieces[1], NONE);
    }
}
END_TEST

START_TEST(a_secret_reaches_its_witness_alone)
{
    Event drawn = full_event(EVENT_CARD_DRAWN, bit(1));

    expect_seen(drawn, _i, (Event){EVENT_CARD_DRAWN, bit(1), .seat = 1, .card = _i == 1 ? 1 : NONE},
                _i == 1 ? "{\"kind\":\"card_drawn\",\"seat\":1,\"card\":1}"
                        : "{\"kind\":\"card_drawn\",\"seat\":1,\"card\":null}");
}
END_TEST

void add_events_tests(TCase *tests)
{
    const int viewers = SEAT_ROOM + 1;

    tcase_add_loop_test(tests, an_undeclared_kind_is_hidden_whole, 0, viewers);
    tcase_add_loop_test(tests, an_undeclared_field_is_hidden, 0, viewers);
    tcase_add_loop_test(tests, a_secret_that_names_no_witness_is_hidden_from_all, 0, viewers);
    tcase_add_loop_test(tests, a_secret_reaches_its_witness_alone, 0, viewers);
}
