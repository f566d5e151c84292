/* Joining by name, leaders, onlookers, and moving to another browser, as a phone meets them. */
#include <stdarg.h>
#include <stdlib.h>

#include "src/client/room.h"
#include "tests/phones/gathering.h"
#include "tests/support/checks.h"

typedef struct {
    char text[TOKEN_DIGITS + 1];
} Token;

static Gathering party;
static json_t *reply; /* the latest */

static void open_game(void)
{
    gathering_open(&party);
}

static void open_lobby(void)
{
    gathering_open(&party);
    party_init(&party.host->party);
    room_leave_game(party.room);
    room_open_lineup(party.room, false);
}

static void tear_down(void)
{
    json_decref(reply);
    reply = NULL;
    gathering_close(&party);
}

static const char *text_at(const json_t *json, const char *key)
{
    const char *text = json_string_value(json_object_get(json, key));

    return text ? text : "";
}

/* Sends JSON written with ' for ". Returns the refusal, or "". */
__attribute__((format(printf, 1, 2))) static const char *post(const char *format, ...)
{
    char text[MAX_REQUEST_BYTES];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *quote = text; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    char *body = gathering_send(&party, text, strlen(text)).body;

    json_decref(reply);
    reply = json_loads(body, 0, NULL);
    free(body);
    ck_assert_ptr_nonnull(reply);
    return text_at(reply, "refused");
}

static const char *knock(const char *ask, const char *name)
{
    return post("{'ask':'%s','code':'123456','name':'%s'}", ask, name);
}

static Token enter(const char *ask, const char *name)
{
    Token token;

    ck_assert_str_eq(knock(ask, name), "");
    SDL_strlcpy(token.text, text_at(reply, "token"), sizeof token.text);
    return token;
}

static Token join(const char *name)
{
    return enter("join", name);
}

static const char *ask(Token token, const char *what, const char *more)
{
    return post("{'ask':'%s','token':'%s'%s}", what, token.text, more);
}

static const char *look(Token token)
{
    return ask(token, "state", ",'stamp':0");
}

/* NONE for an onlooker. */
static Seat seat_of(Token token)
{
    ck_assert_str_eq(look(token), "");
    json_t *seat = json_object_get(reply, "seat");

    return json_is_null(seat) ? NONE : json_integer_value(seat);
}

static size_t cards_in_hand(Token token)
{
    ck_assert_str_eq(look(token), "");
    json_t *hand = json_object_get(json_object_get(json_object_get(reply, "game"), "view"), "hand");

    ck_assert(json_is_array(hand));
    return json_array_size(hand);
}

static void join_many(int count)
{
    for (int i = 0; i < count; i++) {
        join((char[]){'G', (char)('a' + i), '\0'});
    }
}

static void play_to_the_end(void)
{
    while (client_table(party.room)->phase != PHASE_GAME_OVER) {
        session_play(party.host->session,
                     gathering_find_move(&party, gathering_awaited(&party), MOVE_KIND_COUNT));
    }
    host_save(party.host);
}

static const struct {
    const char *typed, *refusal, *kept;
} names[] = {
    {"  Mary   Lou\\n", "", "Mary Lou"},  {"<b>&amp;", "", "<b>&amp;"},
    {"abcdefghijkl", "", "abcdefghijkl"}, {"一二三四五六", "", "一二三四五六"},
    {"Maximiliano", "", "Maximiliano"},   {"WWWWWWWWi", "name_too_long"},
    {"abcdefghijkln", "name_too_long"},   {"一二三四五六a", "name_too_long"},
    {" \\u200b\\u3000", "no_name"},       {" zoË  ann", "name_taken"},
    {"Zoe\\u0308Ann", "name_taken"},      {"Ｚoë A\\u200dnn", "name_taken"},
    {"doc  vesper", "name_of_leader"},
};

START_TEST(a_name_is_cleaned_limited_and_kept_apart)
{
    join("Zoë Ann");
    ck_assert_str_eq(knock("join", names[_i].typed), names[_i].refusal);
    ck_assert_str_eq(client_seat_name(party.room, 1), names[_i].kept ? names[_i].kept : "");
    ck_assert_int_eq(count_bits(client_seating(party.room).humans), names[_i].kept ? 2 : 1);
}

START_TEST(the_shared_screen_and_the_phones_keep_their_names_apart)
{
    Token ann = join("Ann");

    room_set_sitter(party.room, 1, SITTER_HUMAN);
    ck_assert_int_eq(room_set_name(party.room, 1, "ANN"), OBJECTION_NAME_TAKEN);
    ck_assert_int_eq(room_set_name(party.room, 1, "Bo"), OBJECTION_NONE);
    ck_assert_int_eq(room_set_name(party.room, 2, "Rex"), OBJECTION_NONE);
    ck_assert_str_eq(ask(ann, "name", ",'name':'bo'"), "name_taken");
    ck_assert_str_eq(ask(ann, "name", ",'name':'rex'"), "name_taken");
    ck_assert_str_eq(knock("join", room_deck(party.room)->leaders[3].name.in[LANGUAGE_ZH]),
                     "name_of_leader");
    ck_assert_str_eq(ask(ann, "name", ",'name':'ANN'"), "");
    ck_assert_str_eq(client_seat_name(party.room, 0), "ANN");
}

START_TEST(a_guest_takes_any_leader_but_another_persons)
{
    Token ann = join("Ann"), bo = join("Bo");

    ck_assert_str_eq(ask(ann, "leader", ",'leader':1"), "leader_taken");
    ck_assert_str_eq(ask(bo, "leader", ",'leader':3"), "");
    ck_assert_str_eq(ask(ann, "leader", ",'leader':1"), "");
    ck_assert_mem_eq(client_seating(party.room).leaders, ((uint8_t[]){1, 3, 2, 0}), MAX_PLAYERS);
}

START_TEST(a_place_goes_back_to_what_it_was_when_its_guest_leaves)
{
    room_set_sitter(party.room, 0, SITTER_HARD);
    Token ann = join("Ann");

    ck_assert_str_eq(ask(ann, "leave", ""), "");
    ck_assert_int_eq(room_lineup(party.room)->sitters[0], SITTER_HARD);
    ck_assert_str_eq(client_seat_name(party.room, 0), "");
    ck_assert_str_eq(look(ann), "wrong_token");
    room_set_sitter(party.room, 0, SITTER_NOBODY);
    join_many(MAX_PLAYERS - 1);
    ck_assert_str_eq(ask(join("Ann"), "leave", ""), "");
    ck_assert_int_eq(room_lineup(party.room)->sitters[0], SITTER_NOBODY);
}

START_TEST(eight_may_watch_and_a_silent_one_gives_way)
{
    Token player = join("Ann");

    join_many(MAX_PLAYERS - 1);
    Token silent = join("Quiet");
    party.now += GIVE_WAY_MS - 1;
    for (int i = 1; i < MAX_ONLOOKERS; i++) {
        ck_assert_int_eq(seat_of(join((char[]){(char)('0' + i), '\0'})), NONE);
    }
    ck_assert_str_eq(knock("join", "Late"), "audience_full");
    ck_assert_str_eq(ask(player, "stand", ""), "audience_full");
    party.now++;
    join("Late");
    ck_assert_str_eq(look(silent), "wrong_token");
    ck_assert_int_eq(seat_of(player), 0);
    ck_assert_int_eq(client_audience(party.room).count, MAX_ONLOOKERS);
}

START_TEST(the_party_keeps_its_names_phones_and_standings_through_a_change_of_seats)
{
    Token ann = join("Ann"), bo = join("Bo");

    join_many(2);
    Token eve = join("Eve");
    ck_assert_str_eq(ask(eve, "leader", ",'leader':0"), "table_full");
    room_deal_set_up(party.room);
    ck_assert_int_eq(cards_in_hand(ann), 4);
    ck_assert_int_eq(cards_in_hand(eve), 0);
    play_to_the_end();
    int tech = client_table(party.room)->scores[1].total;

    room_open_lineup(party.room, false);
    ck_assert_str_eq(ask(ann, "stand", ""), "");
    ck_assert_str_eq(ask(eve, "leader", ",'leader':0"), "");
    room_deal_set_up(party.room);
    ck_assert_int_eq(cards_in_hand(ann), 0);
    ck_assert_int_eq(seat_of(eve), 0);
    ck_assert_int_eq(seat_of(bo), 1);
    play_to_the_end();
    const Standings *standings = client_standings(party.room);
    int wins = 0;

    ck_assert_int_eq(standings->count, 5);
    for (const Standing *row = standings->rows; row < standings->rows + 5; row++) {
        ck_assert_int_eq(row->games, strchr("AE", row->name[0]) ? 1 : 2);
        ck_assert(row->name[0] != 'B' ||
                  row->tech == tech + client_table(party.room)->scores[1].total);
        wins += row->wins;
    }
    ck_assert_int_eq(wins, 2);
}

START_TEST(a_game_for_one_does_not_break_the_party_up)
{
    Token ann = join("Ann");
    Lineup alone = lineup_against(SITTER_EASY);

    room_set_sitter(party.room, 1, SITTER_HUMAN);
    room_set_name(party.room, 1, "Bo");
    room_deal(party.room, &alone, GAME_KEPT);
    ck_assert_int_eq(cards_in_hand(ann), 0);
    room_open_lineup(party.room, true);
    ck_assert_int_eq(seat_of(ann), 0);
    ck_assert_str_eq(client_seat_name(party.room, 1), "Bo");
}

START_TEST(whoever_leaves_after_a_game_is_a_bot_in_the_rematch)
{
    Token ann = join("Ann"), bo = join("Bo");

    room_deal_set_up(party.room);
    play_to_the_end();
    ck_assert_str_eq(ask(ann, "leave", ""), "");
    ck_assert_str_eq(client_seat_name(party.room, 0), "Ann");
    room_rematch(party.room);
    ck_assert_int_eq(client_humans(party.room), bit(1));
    ck_assert_str_eq(client_seat_name(party.room, 0), "");
    ck_assert_int_eq(seat_of(bo), 1);
}

START_TEST(only_the_first_phone_calls_for_the_deal)
{
    Token ann = join("Ann"), bo = join("Bo");

    ck_assert_str_eq(ask(bo, "next", ""), "not_your_call");
    ck_assert(!room_take_call(party.room));
    ck_assert_str_eq(ask(ann, "next", ""), "");
    ck_assert(room_take_call(party.room) && !room_take_call(party.room));
    room_deal_set_up(party.room);
    ck_assert_str_eq(ask(ann, "next", ""), "not_in_lobby");
}

START_TEST(a_demo_can_be_watched_and_not_played)
{
    Token ann = join("Ann");
    Lineup bots = {{SITTER_EASY, SITTER_EASY, SITTER_EASY, SITTER_EASY}, {""}, {0, 1, 2, 3}, 2};

    room_deal(party.room, &bots, GAME_DEMO);
    room_give_to_person(party.room, 0);
    ck_assert_int_eq(cards_in_hand(ann), 0);
    ck_assert(json_is_true(json_object_get(reply, "demo")));
    Stamp stamp = party.protocol.stamp;

    ck_assert_str_eq(ask(ann, "sit", ",'seat':0"), "not_in_lobby");
    session_play(party.host->session,
                 gathering_find_move(&party, gathering_awaited(&party), MOVE_PLAN));
    ck_assert_int_eq(cards_in_hand(join("Bo")), 0);
    ck_assert_int_gt(party.protocol.stamp, stamp + 1);
}

START_TEST(an_onlooker_cannot_move_and_takes_a_free_seat_under_their_own_name)
{
    Token eve = join("Eve");

    ck_assert_str_eq(
        post("{'ask':'move','token':'%s','stamp':%lld,'move':{'kind':'doubt','seat':0}}", eve.text,
             (long long)party.protocol.stamp),
        "not_your_seat");
    ck_assert_str_eq(ask(eve, "sit", ",'seat':2"), "");
    ck_assert_int_eq(cards_in_hand(eve), 4);
    ck_assert_str_eq(client_seat_name(party.room, 2), "Eve");
    ck_assert_str_eq(ask(eve, "sit", ",'seat':0"), "seat_taken");
    ck_assert_str_eq(ask(join("Fay"), "sit", ",'seat':2"), "seat_taken");
    room_give_to_bot(party.room, 2);
    ck_assert_int_eq(cards_in_hand(eve), 0);
}

START_TEST(a_seat_that_is_not_free_needs_the_rooms_yes)
{
    Token eve = join("Eve");

    room_give_to_bot(party.room, 1);
    ck_assert_str_eq(ask(eve, "sit", ",'seat':0"), "");
    ck_assert_int_eq(cards_in_hand(eve), 0);
    room_answer_petition(party.room, false);
    ck_assert_int_eq(seat_of(eve), NONE);
    ck_assert_str_eq(ask(eve, "sit", ",'seat':1"), "");
    room_answer_petition(party.room, true);
    ck_assert_int_eq(seat_of(eve), 1);
    ck_assert_int_eq(client_humans(party.room), 7);
}

START_TEST(another_browser_gets_the_seat_only_once_the_room_says_yes)
{
    Token old = join("Eve");

    ask(old, "sit", ",'seat':2");
    Token refused = enter("claim", " eve");
    ck_assert_str_eq(look(refused), "unconfirmed");
    ck_assert_str_eq(knock("claim", "Ann"), "another_asks");
    room_answer_petition(party.room, false);
    ck_assert_str_eq(look(refused), "wrong_token");
    ck_assert_str_eq(knock("claim", "Nobody"), "nobody_there");

    Token new = enter("claim", "Eve");
    ck_assert_int_eq(seat_of(old), 2);
    room_answer_petition(party.room, true);
    ck_assert_int_eq(seat_of(new), 2);
    ck_assert_str_eq(look(old), "wrong_token");
    ck_assert_str_eq(look(refused), "wrong_token");
}

START_TEST(a_question_lapses_with_its_game_and_cannot_be_put_for_ever)
{
    Token token = enter("claim", "Ann");

    room_rematch(party.room);
    room_answer_petition(party.room, true);
    ck_assert_str_eq(look(token), "wrong_token");
    for (int i = 1; i < PETITION_BURST; i++) {
        enter("claim", "Ann");
        room_answer_petition(party.room, false);
    }
    ck_assert_str_eq(knock("claim", "Ann"), "asked_too_often");
}

int main(void)
{
    Suite *suite = suite_create("party");
    TCase *lobby = tcase_create("lobby"), *game = tcase_create("game");

    tcase_add_checked_fixture(lobby, open_lobby, tear_down);
    tcase_add_loop_test(lobby, a_name_is_cleaned_limited_and_kept_apart, 0, COUNT_OF(names));
    tcase_add_test(lobby, the_shared_screen_and_the_phones_keep_their_names_apart);
    tcase_add_test(lobby, a_guest_takes_any_leader_but_another_persons);
    tcase_add_test(lobby, a_place_goes_back_to_what_it_was_when_its_guest_leaves);
    tcase_add_test(lobby, eight_may_watch_and_a_silent_one_gives_way);
    tcase_add_test(lobby, the_party_keeps_its_names_phones_and_standings_through_a_change_of_seats);
    tcase_add_test(lobby, a_game_for_one_does_not_break_the_party_up);
    tcase_add_test(lobby, whoever_leaves_after_a_game_is_a_bot_in_the_rematch);
    tcase_add_test(lobby, only_the_first_phone_calls_for_the_deal);
    tcase_add_test(lobby, a_demo_can_be_watched_and_not_played);
    tcase_set_timeout(lobby, 60);
    suite_add_tcase(suite, lobby);

    tcase_add_checked_fixture(game, open_game, tear_down);
    tcase_add_test(game, an_onlooker_cannot_move_and_takes_a_free_seat_under_their_own_name);
    tcase_add_test(game, a_seat_that_is_not_free_needs_the_rooms_yes);
    tcase_add_test(game, another_browser_gets_the_seat_only_once_the_room_says_yes);
    tcase_add_test(game, a_question_lapses_with_its_game_and_cannot_be_put_for_ever);
    tcase_set_timeout(game, 60);
    suite_add_tcase(suite, game);
    return run_suite(suite);
}
