/* What a phone is told of the game as the screen shows it, and the onlookers' guesses. */
#include <stdlib.h>

#include "engine/record/wire.h"
#include "engine/rivals/rival.h"
#include "src/client/guests.h"
#include "src/client/room.h"
#include "tests/phones/gathering.h"
#include "tests/support/checks.h"

typedef struct {
    Gathering party;
    Session *session;
    char eve[TOKEN_DIGITS + 1], max[TOKEN_DIGITS + 1];
} Night;

static Night night;
static Gathering *const party = &night.party;
static char body[1 << 17]; /* of the latest reply */
static json_t *reply;

static void open_night(Night *at)
{
    gathering_open(&at->party);
    gathering_seat_all(&at->party);
    at->session = at->party.host->session;
    at->party.host->aids = bit(AID_SLOTS) | bit(AID_SAFES) | bit(AID_CARDS) | bit(AID_HINT);
    at->party.host->clock.pace.synchronous = true;
    ck_assert_int_eq(guests_welcome(at->party.room, "Eve", at->eve), OBJECTION_NONE);
    ck_assert_int_eq(guests_welcome(at->party.room, "Max", at->max), OBJECTION_NONE);
    room_caught_up(at->party.room);
    protocol_attend(&at->party.protocol);
}

static void set_up(void)
{
    open_night(&night);
}

static void tear_down(void)
{
    json_decref(reply);
    reply = NULL;
    gathering_close(party);
}

/* Takes over `request`. */
static int send_at(Night *at, const char *token, Stamp stamp, json_t *request)
{
    json_object_update_missing_new(request, json_pack("{ss sI ss}", "token", token, "stamp",
                                                      (json_int_t)stamp, "story", "recent"));
    char *text = json_dumps(request, JSON_COMPACT);
    Reply answer = gathering_send(&at->party, text, strlen(text));

    ck_assert_uint_lt(SDL_strlcpy(body, answer.body ? answer.body : "", sizeof body), sizeof body);
    json_decref(reply);
    reply = json_loads(body, 0, NULL);
    free(answer.body);
    free(text);
    json_decref(request);
    return answer.status;
}

static Stamp latest(Night *at)
{
    protocol_attend(&at->party.protocol);
    return at->party.protocol.stamp;
}

static void look_at(Night *at, const char *token)
{
    ck_assert_int_eq(send_at(at, token, 0, json_pack("{ss}", "ask", "state")), STATUS_OK);
}

static void look(Seat seat)
{
    look_at(&night, gathering_token(party, seat));
}

static int tap(Stamp stamp, Move move)
{
    return send_at(&night, gathering_token(party, move.seat), stamp,
                   json_pack("{ss so}", "ask", "move", "move", move_to_json(move)));
}

static int guess(Night *at, const char *token, int claim, const char *what)
{
    return send_at(at, token, latest(at),
                   json_pack("{ss si ss}", "ask", "guess", "claim", claim, "guess", what));
}

/* A part of the latest reply's game, such as "story.log.0.title". */
static json_t *part(const char *path)
{
    json_t *json = json_object_get(reply, "game");

    for (size_t length; *path; path += length + (path[length] == '.')) {
        length = strcspn(path, ".");
        json = json_is_array(json) ? json_array_get(json, strtoul(path, NULL, 10))
                                   : json_object_getn(json, path, length);
    }
    return json;
}

#define SAYS(path, words) ck_assert_pstr_eq(json_string_value(part(path)), words)

static const Table *table(void)
{
    return session_table(night.session);
}

static Seat rival(int offset)
{
    return (table()->active + offset) % GUESTS;
}

static void play(Move move)
{
    ck_assert_int_eq(session_play(night.session, move), REFUSAL_NONE);
    protocol_attend(&party->protocol);
}

static Move next_move(void)
{
    return gathering_find_move(party, gathering_awaited(party), MOVE_KIND_COUNT);
}

/* The highest card in the hand, on a slot that it does not match. */
static Move bluff(void)
{
    Move move = next_move();

    move.slot = move.card == 4 ? 3 : 4;
    return move;
}

static int find_event(EventKind kind)
{
    int index = 0;

    while (session_event(night.session, index, SEAT_ROOM).kind != kind) {
        index++;
    }
    return index;
}

static void play_until(Phase phase)
{
    while (table()->phase != phase) {
        room_caught_up(party->room);
        play(next_move());
    }
}

static void count_out(Night *at, int parts)
{
    room_show(at->party.room,
              (Showing){session_event_count(at->session), 0, 1, bit(SAFE_COUNT) - 1, parts});
}

START_TEST(a_claim_reaches_rivals_with_the_screen_and_its_player_at_once)
{
    ck_assert_int_eq(tap(latest(&night), bluff()), STATUS_OK);
    CONTAINS(json_string_value(part("story.claim.own.truth")), "a bluff!");
    SAYS("prompt.question", "abilities");
    look(rival(1));
    ck_assert(json_is_null(part("story.claim")) && json_is_null(part("view.slot")));
    ck_assert_uint_eq(json_array_size(part("moves")), 0);

    Stamp before = latest(&night);
    room_caught_up(party->room);
    ck_assert(latest(&night) > before);
    look(rival(1));
    SAYS("story.claim.evidence.count.chance", "57%");
    SAYS("prompt.question", "doubt");
}

START_TEST(a_phone_that_asks_for_no_story_is_told_the_live_game)
{
    play(bluff());
    send_at(&night, gathering_token(party, rival(1)), 0,
            json_pack("{ss ss}", "ask", "state", "story", "none"));
    ck_assert(json_is_integer(part("view.slot")) && !part("story"));
    ck_assert_uint_eq(json_array_size(part("moves")), 2);
}

START_TEST(a_rival_may_doubt_while_the_screen_trails_and_the_player_plays_on)
{
    play(bluff());
    room_caught_up(party->room);
    ck_assert_int_eq(tap(latest(&night), (Move){MOVE_USE_LEADER, table()->active}), STATUS_OK);
    look(rival(1));
    ck_assert_uint_eq(json_array_size(part("story.log.0.lines")), 1);
    SAYS("prompt.question", "doubt");
    ck_assert_int_eq(tap(latest(&night), (Move){MOVE_DOUBT, rival(1)}), STATUS_OK);
    ck_assert_uint_eq(json_array_size(part("story.log.0.lines")), 3);
    look(table()->active);
    SAYS("prompt.question", "hire");
}

START_TEST(no_doubt_is_offered_on_a_card_that_the_game_has_left_behind)
{
    Seat third = rival(2);

    play(bluff());
    room_caught_up(party->room);
    while (table()->turns_played == 0 || table()->turn.slot == 0) {
        play(next_move());
    }
    look(third);
    ck_assert(json_is_object(part("story.claim")));
    ck_assert_uint_eq(json_array_size(part("prompt.choices")), 0);
}

START_TEST(the_countdown_waits_for_the_screen_and_a_late_doubt_is_told_why)
{
    Move doubt = {MOVE_DOUBT, rival(2)};

    party->host->clock.pace.timer = 10;
    play_until(PHASE_LAST_CALL);
    host_update(party->host, 60);
    room_caught_up(party->room);
    host_update(party->host, 3.5F);
    look(doubt.seat);
    ck_assert_int_eq(json_integer_value(part("story.claim.countdown.left")), 7);

    Stamp stamp = latest(&night);
    host_update(party->host, 7);
    ck_assert_int_eq(tap(stamp, doubt), STATUS_CONFLICT);
    CONTAINS(body, "\"because\":\"turn_over\"");
}

START_TEST(the_showdown_comes_verdict_by_verdict_and_the_choice_after_it)
{
    Move doubt = {MOVE_DOUBT, rival(1)};

    play(bluff());
    room_caught_up(party->room);
    ck_assert_int_eq(guess(&night, night.eve, 0, "bluff"), STATUS_OK);
    ck_assert_int_eq(guess(&night, night.max, 0, "honest"), STATUS_OK);
    play(doubt);
    play_until(PHASE_CHOOSE_FIRST);
    ck_assert_int_eq(table()->active, doubt.seat);

    room_show(party->room, (Showing){find_event(EVENT_VERDICT), .verdict = 1});
    look(doubt.seat);
    SAYS("story.act", "showdown");
    SAYS("prompt.question", "none");
    SAYS("story.showdown.verdicts.0.audience", "");
    ck_assert(json_is_null(part("story.showdown.verdicts.0.card")));
    ck_assert_ptr_null(strstr(body, "earns you"));
    ck_assert_int_eq(guess(&night, night.eve, 1, "bluff"), STATUS_CONFLICT);
    CONTAINS(body, "guessing_closed");

    room_show(party->room, (Showing){find_event(EVENT_CARDS_CLEARED), .verdict = 1});
    look(doubt.seat);
    SAYS("story.showdown.verdicts.0.mood", "caught");
    SAYS("story.showdown.verdicts.0.audience", "Called it: Eve. Fooled: Max");
    SAYS("prompt.question", "none");
    room_caught_up(party->room);
    look(doubt.seat);
    SAYS("prompt.question", "choose_first");
}

START_TEST(the_result_waits_for_the_count_and_adds_up)
{
    play(bluff());
    room_caught_up(party->room);
    guess(&night, night.max, 0, "bluff");
    guess(&night, night.eve, 0, "honest");
    play_until(PHASE_GAME_OVER);
    room_caught_up(party->room);
    count_out(&night, SCORE_PART_COUNT - 1);
    look_at(&night, night.eve);
    SAYS("story.act", "scoring");
    ck_assert(json_is_null(part("view.winner")));
    ck_assert_uint_eq(json_array_size(part("story.guesses.eyes")), 0);

    count_out(&night, SCORE_PART_COUNT);
    look_at(&night, night.eve);
    SAYS("story.guesses.sharpest", "Sharpest eye: Max, with 1 of 1 right");
    ck_assert(json_is_false(part("story.guesses.claims.0.right")));
    ck_assert_int_eq(json_integer_value(part("story.scoring.0.seat")), table()->winner);
    for (int place = 0; place < GUESTS; place++) {
        json_t *row = json_array_get(part("story.scoring"), place);

        ck_assert_int_eq(json_integer_value(json_object_get(row, "total")),
                         table()->scores[json_integer_value(json_object_get(row, "seat"))].total);
    }
}

START_TEST(only_onlookers_guess_and_a_guess_goes_with_a_card_taken_back)
{
    Seat player = table()->active;

    play(bluff());
    ck_assert_int_eq(guess(&night, night.eve, 0, "bluff"), STATUS_CONFLICT);
    room_caught_up(party->room);
    ck_assert_int_eq(guess(&night, gathering_token(party, rival(1)), 0, "bluff"), STATUS_CONFLICT);
    CONTAINS(body, "not_watching");
    ck_assert_int_eq(guess(&night, night.eve, MAX_CLAIMS, "bluff"), STATUS_MALFORMED);
    ck_assert_int_eq(guess(&night, night.eve, 0, "bluff"), STATUS_OK);
    SAYS("story.guesses.claims.0.guess", "bluff");

    ck_assert_int_eq(send_at(&night, gathering_token(party, player), latest(&night),
                             json_pack("{ss}", "ask", "undo")),
                     STATUS_OK);
    play(next_move());
    room_caught_up(party->room);
    look_at(&night, night.eve);
    ck_assert(json_is_null(part("story.guesses.claims.0.guess")));
}

START_TEST(each_aid_follows_its_switch)
{
    const char *token = gathering_token(party, table()->active);

    ck_assert_int_eq(send_at(&night, token, latest(&night), json_pack("{ss}", "ask", "hint")),
                     STATUS_OK);
    CONTAINS(body, "I would");
    play(bluff());
    room_caught_up(party->room);
    look(rival(1));
    ck_assert(json_is_array(part("story.aids.safes")) && json_is_array(part("story.aids.cards")));

    party->host->aids = 0;
    look(rival(1));
    ck_assert(json_is_null(part("story.aids.safes")) && json_is_null(part("story.aids.cards")));
    ck_assert(json_is_null(part("story.claim.evidence.count")) &&
              json_is_false(part("story.aids.slots")));
    ck_assert_int_eq(send_at(&night, token, latest(&night), json_pack("{ss}", "ask", "hint")),
                     STATUS_CONFLICT);
    CONTAINS(body, "hints_off");
}

static bool told_the_same(Night *twin, const char *token, const char *twins_token)
{
    static char first[sizeof body];

    look_at(&night, token);
    SDL_strlcpy(first, body, sizeof first);
    look_at(twin, twins_token);
    return strcmp(first, body) == 0;
}

/* In one game seat 0 plays its highest card and Eve cries bluff. In the other it plays its lowest,
 * and she believes it. Nobody doubts, so the room sees no card until the end. */
START_TEST(secrets_and_guesses_change_no_byte_for_others_until_they_are_shown)
{
    static Night twin;
    const char *third = gathering_token(party, 2);
    int claims = 0, differences = 0;

    open_night(&twin);
    while (table()->phase != PHASE_GAME_OVER) {
        Move move = next_move();
        View view;

        play(move);
        session_view(twin.session, 0, &view);
        if (move.kind == MOVE_PLAN && move.seat == 0) {
            move.card = lowest_bit(view.hand);
        }
        ck_assert_int_eq(session_play(twin.session, move), REFUSAL_NONE);
        ck_assert(told_the_same(&twin, third, third));
        room_caught_up(party->room);
        room_caught_up(twin.party.room);
        if (move.kind == MOVE_PLAN) {
            ck_assert_int_eq(guess(&night, night.eve, claims, "bluff"), STATUS_OK);
            ck_assert_int_eq(guess(&twin, twin.eve, claims++, "honest"), STATUS_OK);
            differences += !told_the_same(&twin, night.eve, twin.eve);
        }
        ck_assert(told_the_same(&twin, third, third) && told_the_same(&twin, night.max, twin.max));
    }
    ck_assert_int_eq(differences, claims);
    count_out(&night, SCORE_PART_COUNT);
    count_out(&twin, SCORE_PART_COUNT);
    ck_assert(!told_the_same(&twin, night.max, twin.max));
    gathering_close(&twin.party);
}

START_TEST(a_guess_leaves_the_record_as_it_was)
{
    play(bluff());
    room_caught_up(party->room);
    char *before = session_to_text(night.session);

    ck_assert_int_eq(guess(&night, night.eve, 0, "bluff"), STATUS_OK);
    char *after = session_to_text(night.session);

    ck_assert(strcmp(before, after) == 0);
    free(before);
    free(after);
}

START_TEST(passers_by_guess_in_a_demo_and_each_game_starts_afresh)
{
    host_set_kind(party->host, GAME_DEMO);
    play(bluff());
    room_caught_up(party->room);
    ck_assert_int_eq(guess(&night, night.eve, 0, "bluff"), STATUS_OK);
    SAYS("story.guesses.claims.0.guess", "bluff");

    host_deal_next_demo(party->host);
    night.session = party->host->session;
    play(bluff());
    room_caught_up(party->room);
    look_at(&night, night.eve);
    ck_assert(json_is_null(part("story.guesses.claims.0.guess")));
}

START_TEST(a_rivals_name_face_and_tell_reach_the_phones)
{
    const Rival *named = rival_named(_i ? "magpie" : "pip");
    const SeatInfo seats[] = {rival_seat(named), rival_seat(named)};
    Setup setup = setup_default(MIN_PLAYERS, MIN_DAYS, 1);

    host_deal(party->host, &setup, seats, GAME_KEPT);
    night.session = party->host->session;
    Move move = bluff();

    move.tell = true;
    play(move);
    room_caught_up(party->room);
    look_at(&night, night.eve);
    CONTAINS(body, _i ? "\"name\":\"Magpie Mae\"" : "\"trait\":\"ragged\"");
    SAYS("story.claim.gesture", _i ? NULL : "nose");
    CONTAINS(json_string_value(part("story.claim.words")), _i ? "my heart" : "Sign here");
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("story");
    TCase *tests = tcase_create("story");

    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_claim_reaches_rivals_with_the_screen_and_its_player_at_once);
    tcase_add_test(tests, a_phone_that_asks_for_no_story_is_told_the_live_game);
    tcase_add_test(tests, a_rival_may_doubt_while_the_screen_trails_and_the_player_plays_on);
    tcase_add_test(tests, no_doubt_is_offered_on_a_card_that_the_game_has_left_behind);
    tcase_add_test(tests, the_countdown_waits_for_the_screen_and_a_late_doubt_is_told_why);
    tcase_add_test(tests, the_showdown_comes_verdict_by_verdict_and_the_choice_after_it);
    tcase_add_test(tests, the_result_waits_for_the_count_and_adds_up);
    tcase_add_test(tests, only_onlookers_guess_and_a_guess_goes_with_a_card_taken_back);
    tcase_add_test(tests, each_aid_follows_its_switch);
    tcase_add_test(tests, secrets_and_guesses_change_no_byte_for_others_until_they_are_shown);
    tcase_add_test(tests, a_guess_leaves_the_record_as_it_was);
    tcase_add_test(tests, passers_by_guess_in_a_demo_and_each_game_starts_afresh);
    tcase_add_loop_test(tests, a_rivals_name_face_and_tell_reach_the_phones, 0, 2);
    tcase_set_timeout(tests, 120);
    suite_add_tcase(suite, tests);
    return run_suite(suite);
}
