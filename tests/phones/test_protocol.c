/* Who gets in, which taps count, and what each phone is told. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/record/wire.h"
#include "src/client/room.h"
#include "tests/phones/gathering.h"
#include "tests/support/checks.h"

static Gathering party;
static Session *session;
static char body[32768]; /* of the latest reply */

static void set_up(void)
{
    gathering_open(&party);
    session = party.host->session;
}

static void set_up_seated(void)
{
    set_up();
    gathering_seat_all(&party);
}

static void tear_down(void)
{
    gathering_close(&party);
}

/* Sends JSON written with ' for ". A request that is refused must leave the game as it was. */
__attribute__((format(printf, 2, 3))) static int send_to(Gathering *to, const char *format, ...)
{
    char text[2 * MAX_REQUEST_BYTES];
    unsigned revision = client_progress(to->room).revision;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *quote = text; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    Reply reply = gathering_send(to, text, strlen(text));
    ck_assert_int_lt(snprintf(body, sizeof body, "%s", reply.body ? reply.body : ""), sizeof body);
    free(reply.body);
    ck_assert(reply.status == STATUS_OK || client_progress(to->room).revision == revision);
    return reply.status;
}

static int join(const char *code, Seat seat)
{
    return send_to(&party, "{'ask':'join','code':'%s','seat':%d}", code, seat);
}

static int ask(Gathering *to, const char *what, Seat seat, Stamp stamp)
{
    return send_to(to, "{'ask':'%s','token':'%s','stamp':%lld}", what, gathering_token(to, seat),
                   (long long)stamp);
}

static int tap_as(Seat seat, Stamp stamp, Move move)
{
    json_t *json = move_to_json(move);
    char *text = json_dumps(json, 0);
    int status = send_to(&party, "{'ask':'move','token':'%s','stamp':%lld,'move':%s}",
                         gathering_token(&party, seat), (long long)stamp, text);

    free(text);
    json_decref(json);
    return status;
}

static int tap(Stamp stamp, Move move)
{
    return tap_as(move.seat, stamp, move);
}

static Seat active(void)
{
    return session_table(session)->active;
}

static Seat rival(int offset)
{
    return (active() + offset) % GUESTS;
}

/* Makes a move on the shared screen, and returns the stamp that phones then see. */
static Stamp play(Move move)
{
    ck_assert_int_eq(session_play(session, move), REFUSAL_NONE);
    protocol_attend(&party.protocol);
    return party.protocol.stamp;
}

static Move plan(Slot slot)
{
    Move move = gathering_find_move(&party, active(), MOVE_PLAN);

    move.slot = slot;
    return move;
}

static void assert_refused(int status, Status expected, const char *reason)
{
    ck_assert_int_eq(status, expected);
    CONTAINS(body, reason);
    ck_assert_ptr_null(strstr(body, "hand"));
}

START_TEST(joining_needs_the_code_and_a_free_human_seat)
{
    room_give_to_bot(party.room, 2);
    assert_refused(join("123457", 0), STATUS_FORBIDDEN, "wrong_code");
    ck_assert_int_eq(join("123456", 0), STATUS_OK);
    CONTAINS(body, gathering_token(&party, 0));
    ck_assert_int_eq(strspn(gathering_token(&party, 0), "0123456789abcdef"), 128 / 4);
    assert_refused(join("123456", 0), STATUS_CONFLICT, "seat_taken");
    assert_refused(join("123456", 2), STATUS_CONFLICT, "seat_taken");
    assert_refused(join("123456", 3), STATUS_CONFLICT, "seat_taken");
    ck_assert_int_eq(client_seating(party.room).phones, bit(0));
}

START_TEST(the_same_seed_gives_other_tokens)
{
    ck_assert_int_eq(join("123456", 0), STATUS_OK);
    Person first = party.host->party.people[host_person_at(party.host, 0)];

    tear_down();
    set_up();
    ck_assert_int_eq(join("123456", 0), STATUS_OK);
    ck_assert_str_ne(gathering_token(&party, 0), first.token);
}

START_TEST(five_wrong_codes_make_that_device_wait_ten_seconds)
{
    for (int guess = 0; guess < 5; guess++) {
        ck_assert_int_eq(join("000000", 0), STATUS_FORBIDDEN);
    }
    party.now += 9999;
    assert_refused(join("123456", 0), STATUS_TOO_MANY, "too_many_guesses");
    party.peer = 1;
    ck_assert_int_eq(join("123456", 1), STATUS_OK);
    party.peer = 0;
    party.now += 1;
    ck_assert_int_eq(join("123456", 0), STATUS_OK);
}

START_TEST(changing_address_buys_no_more_than_twenty_guesses)
{
    for (party.peer = 0; party.peer < 20; party.peer++) {
        ck_assert_int_eq(join("000000", 0), STATUS_FORBIDDEN);
    }
    ck_assert_int_eq(join("000000", 0), STATUS_TOO_MANY);
}

static const char *const malformed[] = {
    "",
    "[]",
    "{'ask':'join'",
    "{'ask':'rob'}",
    "{'ask':'\xff'}",
    "{'ask':'seats','code':123456}",
    "{'ask':'seats','code':'1234567'}",
    "{'ask':'seats','code':'123456','language':'fr'}",
    "{'ask':'seats','code':'123456','more':1}",
    "{'ask':'join','code':'123456','seat':4}",
    "{'ask':'join','code':'123456','seat':0,'name':'Eve'}",
    "{'ask':'claim','code':'123456','name':7}",
    "{'ask':'leader','token':'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','leader':4}",
    "{'ask':'sit','token':'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'}",
    "{'ask':'state','token':'','stamp':0}",
    "{'ask':'undo','token':'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'}",
    "{'ask':'move','token':'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','stamp':1}",
    "{'ask':'move','token':'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','stamp':1,'move':{'kind':'win'}}",
};

START_TEST(a_malformed_request_is_refused_with_its_cause)
{
    assert_refused(send_to(&party, "%s", malformed[_i]), STATUS_MALFORMED, "\"detail\":\"");
}

START_TEST(a_wrong_token_is_told_nothing)
{
    assert_refused(
        send_to(&party, "{'ask':'state','token':'%.31sb','stamp':0}", gathering_token(&party, 0)),
        STATUS_FORBIDDEN, "wrong_token");
}

START_TEST(a_phone_moves_only_for_its_own_seat_and_in_its_turn)
{
    Move move = plan(4);

    assert_refused(tap_as(rival(1), party.protocol.stamp, move), STATUS_CONFLICT, "not_your_seat");
    move.seat = rival(1);
    assert_refused(tap(party.protocol.stamp, move), STATUS_CONFLICT, "not_your_turn");
    ck_assert_int_eq(tap(party.protocol.stamp, plan(4)), STATUS_OK);
}

START_TEST(a_repeated_tap_is_refused_even_where_it_would_be_legal)
{
    play(plan(4));
    Stamp stamp = play((Move){.kind = MOVE_USE_LEADER, .seat = active()});

    ck_assert_int_eq(ask(&party, "undo", active(), stamp), STATUS_OK);
    ck_assert(session_can_undo(session, active()));
    assert_refused(ask(&party, "undo", active(), stamp), STATUS_CONFLICT, "stale");
    assert_refused(ask(&party, "undo", active(), INT64_MAX), STATUS_CONFLICT, "stale");
}

START_TEST(a_doubt_counts_however_far_that_turn_has_gone)
{
    Stamp stamp = play(plan(4));

    play((Move){.kind = MOVE_USE_LEADER, .seat = active()});
    ck_assert_int_eq(tap(stamp, (Move){.kind = MOVE_DOUBT, .seat = rival(1)}), STATUS_OK);
    assert_refused(tap(stamp, (Move){.kind = MOVE_DOUBT, .seat = rival(1)}), STATUS_CONFLICT,
                   "already_doubted");
}

START_TEST(a_doubt_never_lands_on_a_later_card)
{
    Move doubt = {.kind = MOVE_DOUBT, .seat = rival(2)};
    Stamp stamp = play(plan(4));

    ck_assert(session_undo(session, active()));
    protocol_attend(&party.protocol);
    Stamp replanned = play(plan(3));
    assert_refused(tap(stamp, doubt), STATUS_CONFLICT, "stale");

    while (session_table(session)->turns_played == 0) {
        play(gathering_find_move(&party, gathering_awaited(&party), MOVE_KIND_COUNT));
    }
    Stamp next_turn = play(plan(3));
    assert_refused(tap(replanned, doubt), STATUS_CONFLICT, "stale");
    ck_assert_int_eq(tap(next_turn, doubt), STATUS_OK);
}

START_TEST(rivals_answering_do_not_spoil_the_players_tap)
{
    Stamp stamp = play(plan(4));

    play((Move){.kind = MOVE_DOUBT, .seat = rival(1)});
    play((Move){.kind = MOVE_LET_GO, .seat = rival(2)});
    ck_assert_int_eq(tap(stamp, (Move){.kind = MOVE_USE_LEADER, .seat = active()}), STATUS_OK);
}

START_TEST(a_tap_from_before_a_restart_or_a_new_game_is_stale)
{
    Stamp stamp = party.protocol.stamp;

    party.host->phones.runs++;
    protocol_open(&party.protocol, party.room, party.phrases);
    assert_refused(tap(stamp, plan(4)), STATUS_CONFLICT, "stale");
    stamp = party.protocol.stamp;
    party.host->game_number++;
    assert_refused(tap(stamp, plan(4)), STATUS_CONFLICT, "stale");
}

static int choose(Seat seat, const char *move, const char *shortcut)
{
    return send_to(&party,
                   "{'ask':'choose','token':'%s','stamp':%lld,'language':'zh','shortcut':'%s',"
                   "'move':{'seat':%d,%s}}",
                   gathering_token(&party, seat), (long long)party.protocol.stamp, shortcut, seat,
                   move);
}

START_TEST(a_move_is_one_step_and_a_choice_takes_the_routine_ones_too)
{
    const Table *table = session_table(session);
    Seat seat = active();
    char card[64];

    snprintf(card, sizeof card, "'kind':'plan','card':%d,'slot':3", plan(3).card);
    ck_assert_int_eq(tap(party.protocol.stamp, plan(3)), STATUS_OK);
    ck_assert_int_eq(table->phase, PHASE_ABILITIES);
    ck_assert_int_eq(ask(&party, "undo", seat, party.protocol.stamp), STATUS_OK);

    ck_assert_int_eq(choose(seat, card, "none"), STATUS_OK);
    ck_assert_int_eq(table->phase, PHASE_HIRE);
    CONTAINS(body, "\"question\":\"hire\"");
    CONTAINS(body, "治安官只在最后一天收受贿赂。");
    assert_refused(choose(seat, "'kind':'bribe'", "via_sheriff"), STATUS_CONFLICT, "not_last_day");
    assert_refused(choose(seat, "'kind':'sell'", "collect"), STATUS_CONFLICT, "wrong_step");
    assert_refused(choose(seat, "'kind':'sell'", "window"), STATUS_MALFORMED, "shortcut");
    ck_assert_int_eq(choose(seat, "'kind':'sell'", "via_sheriff"), STATUS_OK);
    ck_assert_int_eq(table->phase, PHASE_LAST_CALL);
}
END_TEST

START_TEST(nobody_moves_in_a_paused_game)
{
    party.host->clock.pace.paused = true;
    assert_refused(tap(party.protocol.stamp, plan(4)), STATUS_CONFLICT, "paused");
}

START_TEST(a_phone_with_the_latest_state_waits_for_news)
{
    Stamp stamp = party.protocol.stamp;

    ck_assert_int_eq(ask(&party, "state", 1, stamp), 0);
    play(plan(4));
    ck_assert_int_eq(ask(&party, "state", 1, stamp), STATUS_OK);
    ck_assert_int_eq(protocol_present(&party.protocol, party.now), bit(1));
    ck_assert_int_eq(protocol_present(&party.protocol, party.now + ABSENT_MS), 0);
}

START_TEST(a_seat_that_is_released_or_given_to_a_bot_loses_its_token)
{
    char tokens[GUESTS][TOKEN_DIGITS + 1];

    for (int seat = 0; seat < GUESTS; seat++) {
        memcpy(tokens[seat], gathering_token(&party, seat), sizeof tokens[seat]);
    }
    room_release_phone(party.room, 0);
    room_give_to_bot(party.room, 1);
    for (int seat = 0; seat < GUESTS; seat++) {
        ck_assert_int_eq(send_to(&party, "{'ask':'state','token':'%s','stamp':0}", tokens[seat]),
                         seat < 2 ? STATUS_FORBIDDEN : STATUS_OK);
    }
}

static void admit_onlooker(Gathering *to, char token[TOKEN_DIGITS + 1])
{
    ck_assert_int_eq(guests_welcome(to->room, "Eve", token), OBJECTION_NONE);
}

static bool onlookers_told_the_same(Gathering *twin, char tokens[2][TOKEN_DIGITS + 1])
{
    static char first[sizeof body];

    for (int i = 0; i < 2; i++) {
        memcpy(first, body, sizeof body);
        ck_assert_int_eq(
            send_to(i ? twin : &party, "{'ask':'state','token':'%s','stamp':0}", tokens[i]),
            STATUS_OK);
    }
    return strcmp(first, body) == 0;
}

static bool told_the_same(Gathering *twin, Seat seat)
{
    static char first[sizeof body];

    ck_assert_int_eq(ask(&party, "state", seat, 0), STATUS_OK);
    memcpy(first, body, sizeof body);
    ck_assert_int_eq(ask(twin, "state", seat, 0), STATUS_OK);
    return strcmp(first, body) == 0;
}

/* In one game seat 0 always plays its highest card, and in the other its lowest. */
START_TEST(one_seats_secrets_change_no_byte_that_the_others_are_sent)
{
    Gathering twin;
    char onlookers[2][TOKEN_DIGITS + 1];
    int differences = 0;

    gathering_open(&twin);
    gathering_seat_all(&twin);
    admit_onlooker(&party, onlookers[0]);
    admit_onlooker(&twin, onlookers[1]);
    while (session_table(session)->phase != PHASE_GAME_OVER) {
        Move move = gathering_find_move(&party, gathering_awaited(&party), MOVE_KIND_COUNT);
        View view;

        play(move);
        if (move.kind == MOVE_PLAN && move.seat == 0) {
            session_view(twin.host->session, 0, &view);
            move.card = lowest_bit(view.hand);
        }
        ck_assert_int_eq(session_play(twin.host->session, move), REFUSAL_NONE);
        ck_assert(told_the_same(&twin, 1) && told_the_same(&twin, 2));
        ck_assert(onlookers_told_the_same(&twin, onlookers));
        differences += !told_the_same(&twin, 0);
    }
    ck_assert_int_gt(differences, 50);
    room_open_lineup(party.room, false);
    room_open_lineup(twin.room, false);
    ck_assert(told_the_same(&twin, 1) && onlookers_told_the_same(&twin, onlookers));
    CONTAINS(body, "\"lobby\":{");
    gathering_close(&twin);
}

int main(void)
{
    Suite *suite = suite_create("protocol");
    TCase *guests = tcase_create("guests");
    TCase *players = tcase_create("players");

    tcase_add_checked_fixture(guests, set_up, tear_down);
    tcase_add_test(guests, joining_needs_the_code_and_a_free_human_seat);
    tcase_add_test(guests, the_same_seed_gives_other_tokens);
    tcase_add_test(guests, five_wrong_codes_make_that_device_wait_ten_seconds);
    tcase_add_test(guests, changing_address_buys_no_more_than_twenty_guesses);
    tcase_set_timeout(guests, 60);
    suite_add_tcase(suite, guests);

    tcase_add_checked_fixture(players, set_up_seated, tear_down);
    tcase_add_loop_test(players, a_malformed_request_is_refused_with_its_cause, 0,
                        COUNT_OF(malformed));
    tcase_add_test(players, a_wrong_token_is_told_nothing);
    tcase_add_test(players, a_phone_moves_only_for_its_own_seat_and_in_its_turn);
    tcase_add_test(players, a_repeated_tap_is_refused_even_where_it_would_be_legal);
    tcase_add_test(players, a_doubt_counts_however_far_that_turn_has_gone);
    tcase_add_test(players, a_doubt_never_lands_on_a_later_card);
    tcase_add_test(players, rivals_answering_do_not_spoil_the_players_tap);
    tcase_add_test(players, a_tap_from_before_a_restart_or_a_new_game_is_stale);
    tcase_add_test(players, a_move_is_one_step_and_a_choice_takes_the_routine_ones_too);
    tcase_add_test(players, nobody_moves_in_a_paused_game);
    tcase_add_test(players, a_phone_with_the_latest_state_waits_for_news);
    tcase_add_test(players, a_seat_that_is_released_or_given_to_a_bot_loses_its_token);
    tcase_add_test(players, one_seats_secrets_change_no_byte_that_the_others_are_sent);
    tcase_set_timeout(players, 60);
    suite_add_tcase(suite, players);
    return run_suite(suite);
}
