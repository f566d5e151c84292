/* The one try at a daily deal, and dealing by a code. */
#include <limits.h>

#include "engine/trail/trail.h"
#include "src/client/deals.h"
#include "src/client/progress.h"
#include "src/host/deals.h"
#include "src/host/profiles.h"
#include "src/store/decks.h"
#include "tests/host/evening.h"
#include "tests/support/files.h"

enum { TODAY = 20800, EARLY = 10, LATE = 40 };

static Evening evening;

static void open_on(Date date)
{
    evening_open(&evening, true);
    host_pin_date(evening.host, date);
}

static void restart_on(Date date)
{
    evening_close(&evening);
    open_on(date);
}

static const Record *running(void)
{
    return session_record(evening.host->session);
}

static void play_to(int moves)
{
    while (running()->move_count < moves && evening_play_one(&evening)) {
    }
    host_save(evening.host);
}

static DailyTry try_on(Date date)
{
    return profile_daily(room_profile(evening.room), date);
}

static void push_out_of_the_saves(void)
{
    for (int seed = 1; seed <= 2; seed++) {
        EVENING_DEAL(&evening, seed, "human", "easy");
        play_to(LATE);
    }
}

START_TEST(no_way_back_to_a_daily_deal_gives_a_second_try)
{
    Deal deal = daily_deal(TODAY);

    driver_new_home();
    open_on(TODAY);
    room_deal_daily(evening.room, TODAY);
    play_to(EARLY);
    char *early = session_to_text(evening.host->session);

    play_to(LATE);
    for (int way = 0; way < 6; way++) {
        if (way % 2) {
            push_out_of_the_saves();
            restart_on(TODAY);
        }
        if (way < 2) {
            room_deal_daily(evening.room, TODAY);
        } else if (way < 4) {
            ck_assert_int_eq(room_deal_code(evening.room, deal_to_code(&deal).text), CODE_SOUND);
        } else {
            evening_load(&evening, early);
        }
        ck_assert_int_eq(running()->move_count, LATE);
        ck_assert_int_eq(try_on(TODAY).state, TRY_BEGUN);
    }
    play_to(INT_MAX);
    DailyTry result = try_on(TODAY);

    ck_assert(result.state == TRY_FINISHED && result.place >= 1);
    ck_assert_int_eq(result.score, session_table(evening.host->session)->scores[0].total);
    restart_on(TODAY);
    ck_assert_int_eq(store_list(&evening.store, "daily-").count, 0);
    evening_load(&evening, early);
    ck_assert(running()->move_count == EARLY && !room_daily_try(evening.room, &(Date){0}));
    room_give_to_bot(evening.room, 0);
    play_to(INT_MAX);
    ck_assert_int_eq(try_on(TODAY).place, result.place);
    free(early);
    evening_close(&evening);
}
END_TEST

START_TEST(a_try_is_its_players_and_its_dates_whatever_the_clock_and_the_deck)
{
    driver_new_home();
    open_on(TODAY);
    ck_assert(room_choose_deck(evening.room, TEST_FIXTURES "/fixed-cards.json", &(Error){0}));
    room_deal_daily(evening.room, TODAY);
    ck_assert(!json_equal(running()->deck->json, evening.host->deck->json));
    play_to(LATE);
    room_leave_game(evening.room);
    room_rename_player(evening.room, "Ann");
    room_play_as(evening.room, "Bo");
    room_deal_daily(evening.room, TODAY);
    ck_assert_int_eq(running()->move_count, 0);
    restart_on(TODAY - 400);
    room_play_as(evening.room, "ann");
    room_deal_daily(evening.room, TODAY);
    ck_assert_int_eq(running()->move_count, LATE);
    play_to(INT_MAX);
    ck_assert_int_eq(profile_streak(room_profile(evening.room), TODAY + 1), 1);
    room_deal_daily(evening.room, TODAY - 1);
    ck_assert_int_eq(try_on(TODAY - 1).state, TRY_UNUSED);
    room_play_as(evening.room, "Bo");
    ck_assert_int_eq(try_on(TODAY).state, TRY_BEGUN);
    evening_close(&evening);
}
END_TEST

START_TEST(a_look_at_a_rivals_cards_costs_the_place_and_the_achievements)
{
    driver_new_home();
    open_on(TODAY);
    room_deal_daily(evening.room, TODAY);
    room_give_to_person(evening.room, 1);
    room_give_to_bot(evening.room, 1);
    play_to(INT_MAX);
    ck_assert(try_on(TODAY).state == TRY_FINISHED && try_on(TODAY).place == 0);
    ck_assert_uint_eq(room_earnings(evening.room)->seats[0].achievements, 0);
    evening_close(&evening);
}
END_TEST

/* Finishes the running game, and has a friend with another data folder ready. */
static Code pass_to_friend(char **dealt)
{
    *dealt = session_to_text(evening.host->session);
    ck_assert_str_eq(room_code(evening.room).text, "");
    play_to(INT_MAX);
    Code code = room_code(evening.room);

    driver_new_home();
    restart_on(TODAY);
    return code;
}

static void expect_dealt_again(Code code, char *dealt)
{
    ck_assert_int_eq(room_deal_code(evening.room, code.text), CODE_SOUND);
    char *again = session_to_text(evening.host->session);

    ck_assert_msg(strcmp(again, dealt) == 0, "%s deals another game", code.text);
    free(again);
    free(dealt);
}

START_TEST(a_code_deals_a_game_or_a_stop_again_for_a_friend)
{
    Stop *stop = trail_open_stop("heavy-pockets", &(Error){0});
    char *dealt = NULL;

    driver_new_home();
    open_on(TODAY);
    EVENING_DEAL(&evening, UINT64_MAX - 5, "easy", "human", "master");
    Code code = pass_to_friend(&dealt);

    expect_dealt_again(code, dealt);
    ck_assert(room_deal_stop(evening.room, stop, "", &(Error){0}));
    code = pass_to_friend(&dealt);
    ck_assert_str_eq(room_read_code(evening.room, code.text).stop, stop->id);
    expect_dealt_again(code, dealt);
    stop_free(stop);
    evening_close(&evening);
}
END_TEST

START_TEST(a_code_with_a_home_made_deck_waits_for_its_file)
{
    char *dealt = NULL;

    driver_new_home();
    open_on(TODAY);
    ck_assert(room_choose_deck(evening.room, TEST_FIXTURES "/own-rules.json", &(Error){0}));
    EVENING_DEAL(&evening, 3, "human", "easy");
    Code code = pass_to_friend(&dealt);

    ck_assert_int_eq(room_deal_code(evening.room, code.text), CODE_NO_DECK);
    ck_assert_ptr_null(evening.host->session);
    write_text(deck_file_path(&evening.store, "a broken one.json"), "{");
    copy_fixture("own-rules.json", deck_file_path(&evening.store, "from Kit.txt"));
    expect_dealt_again(code, dealt);
    evening_close(&evening);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("deals", no_way_back_to_a_daily_deal_gives_a_second_try,
                      a_try_is_its_players_and_its_dates_whatever_the_clock_and_the_deck,
                      a_look_at_a_rivals_cards_costs_the_place_and_the_achievements,
                      a_code_deals_a_game_or_a_stop_again_for_a_friend,
                      a_code_with_a_home_made_deck_waits_for_its_file);
}
