/* Each player's progress is their own, is added to once, and outlasts the program. */
#include <unistd.h>

#include "engine/trail/trail.h"
#include "src/client/progress.h"
#include "src/client/stop.h"
#include "src/host/profiles.h"
#include "src/store/cosmetics.h"
#include "tests/host/evening.h"
#include "tests/support/files.h"

static Date march(int day)
{
    return date_of((CalendarDay){2026, 3, day});
}

static void play_out(Evening *evening)
{
    while (evening_play_one(evening)) {
    }
    host_save(evening->host);
}

static void reopen(Evening *evening)
{
    evening_close(evening);
    evening_open(evening, true);
}

static void open_fixture(Evening *evening)
{
    driver_new_home();
    evening_open(evening, true);
    copy_fixture(PROGRESS_FILE, store_path(&evening->store, PROGRESS_FILE));
    reopen(evening);
}

START_TEST(the_fixture_keeps_its_meaning_and_its_unknown_ids_through_a_write)
{
    Evening evening;

    open_fixture(&evening);
    ck_assert_uint_eq(profile_add_stars(room_profile(evening.room), "a_stop_to_come", 3), 2);
    reopen(&evening);
    const Profile *kit = room_profile(evening.room);

    ck_assert_str_eq(kit->name, "Kit");
    ck_assert_uint_eq(profile_stars(kit, "a_stop_to_come"), 7);
    ck_assert_int_eq(profile_star_count(kit), 6);
    ck_assert(profile_has_seen(kit, "prologue") && !profile_has_seen(kit, "epilogue"));
    ck_assert_int_eq(profile_tally(kit, "a_rival_to_come", "bluffs"), 7);
    ck_assert(profile_has_achievement(kit, "a_deed_to_come"));
    ck_assert_str_eq(profile_cosmetic(kit, COSMETIC_CARD_BACK), "a_back_to_come");
    ck_assert_int_eq(profile_daily(kit, march(1)).score, -2);
    ck_assert_int_eq(profile_daily(kit, march(2)).state, TRY_BEGUN);
    ck_assert_int_eq(profile_streak(kit, march(2)), 3);
    ck_assert_ptr_eq(profiles_find(evening.host->profiles, "ＫＴＩ"), kit);
    ck_assert_int_eq(profile_star_count(profiles_find(evening.host->profiles, "阿梅")), 0);
    evening_close(&evening);
}
END_TEST

START_TEST(progress_stops_growing_at_its_limits_and_still_opens)
{
    Evening evening;
    char id[MAX_PROFILE_ID];

    driver_new_home();
    evening_open(&evening, true);
    for (int i = 0; i <= MAX_PROFILE_IDS; i++) {
        snprintf(id, sizeof id, "id%d", i);
        profile_add_stars(room_profile(evening.room), id, 1);
        profile_note_seen(room_profile(evening.room), id);
        profile_add_tally(room_profile(evening.room), "pip", id, 1);
        profiles_add(evening.host->profiles, id);
    }
    for (int i = 0; i <= MAX_DAILIES; i++) {
        profile_set_daily(room_profile(evening.room), march(1) + i,
                          (DailyTry){TRY_FINISHED, 1, 30});
    }
    reopen(&evening);
    ck_assert_int_eq(room_profile_count(evening.room), MAX_PROFILES);
    ck_assert_int_eq(profile_star_count(room_profile(evening.room)), MAX_PROFILE_IDS);
    ck_assert_int_eq(profile_streak(room_profile(evening.room), march(1) + MAX_DAILIES),
                     MAX_DAILIES);
    evening_close(&evening);
}
END_TEST

START_TEST(a_streak_forgives_one_day_and_a_wrong_clock_takes_nothing_from_it)
{
    const DailyTry done = {TRY_FINISHED, 2, 20};
    Profile profile = {0};

    profile_set_daily(&profile, march(1), done);
    profile_set_daily(&profile, march(2), done);
    profile_set_daily(&profile, march(4), done);
    profile_set_daily(&profile, LAST_DATE, done);
    profile_set_daily(&profile, FIRST_DATE, done);
    ck_assert_int_eq(profile_streak(&profile, FIRST_DATE), 1);
    ck_assert_int_eq(profile_streak(&profile, march(3)), 3);
    ck_assert_int_eq(profile_streak(&profile, march(4)), 3);
    ck_assert_int_eq(profile_streak(&profile, march(6)), 3);
    ck_assert_int_eq(profile_streak(&profile, march(7)), 0);
    profile_free(&profile);
}
END_TEST

START_TEST(dates_read_as_they_are_written)
{
    static const char *const wrong[] = {"2026-02-29", "2026-13-01", "2026-00-10", "2026-1-001",
                                        "1969-12-31", "3000-01-01", "2026-03-1",  ""};
    Date read;

    for (Date date = FIRST_DATE; date <= LAST_DATE; date += 97) {
        ck_assert(date_from_text(date_text(date).text, &read) && read == date);
    }
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        ck_assert_msg(!date_from_text(wrong[i], &read), "%s", wrong[i]);
    }
    ck_assert_str_eq(date_text(19782).text, "2024-02-29");
    ck_assert_str_eq(date_text(LAST_DATE).text, "2999-12-31");
    ck_assert_int_eq(date_weekday(march(2)), 0);
}
END_TEST

START_TEST(named_people_get_their_own_and_a_game_is_credited_once)
{
    Evening evening;

    driver_new_home();
    evening_open(&evening, true);
    for (int time = 0; time < 2; time++) {
        EVENING_DEAL(&evening, 1, "Ann=human", "human", "easy");
        play_out(&evening);
        ck_assert_str_eq(room_seat_profile(evening.room, 0)->name, "Ann");
        ck_assert(!room_seat_profile(evening.room, 1) && !room_seat_profile(evening.room, 2));
        reopen(&evening);
        ck_assert_int_eq(evening.host->profiles->file.count, 2);
        ck_assert_int_eq(evening.host->profiles->file.credited.count, 1);
    }
    EVENING_DEAL(&evening, 2, "human", "easy");
    ck_assert_ptr_eq(room_seat_profile(evening.room, 0), room_profile(evening.room));
    evening_close(&evening);
}
END_TEST

static AchievementSet play_for_achievements(Evening *evening, uint64_t seed)
{
    EVENING_DEAL(evening, seed, "human", "random");
    play_out(evening);
    return room_earnings(evening->room)->seats[0].achievements;
}

START_TEST(an_achievement_is_new_once_and_the_second_opens_a_card_back)
{
    AchievementSet earned = 0;
    Evening evening;

    evening_open(&evening, false);
    Profile *profile = room_profile(evening.room);

    profile_choose_cosmetic(profile, COSMETIC_CARD_BACK, "serape");
    ck_assert_str_eq(cosmetic_in_use(profile, COSMETIC_CARD_BACK)->id, "plain");
    for (uint64_t seed = 1; seed <= 10; seed++) {
        AchievementSet fresh = play_for_achievements(&evening, seed);
        bool opens = count_bits(earned) < 2 && count_bits(earned | fresh) >= 2;

        ck_assert_uint_eq(fresh & earned, 0);
        ck_assert_int_eq(has_bit(room_earnings(evening.room)->seats[0].cosmetics, 1), opens);
        earned |= fresh;
    }
    ck_assert_uint_eq(achievements_of(profile), earned);
    ck_assert(profile_has_achievement(profile, "first_win"));
    ck_assert(!profile_has_achievement(profile, "tough_customer"));
    ck_assert_str_eq(cosmetic_in_use(profile, COSMETIC_CARD_BACK)->id, "serape");
    evening_close(&evening);
}
END_TEST

START_TEST(a_stops_stars_go_to_its_player)
{
    Stop *stop = trail_open_stop("sixth-slot", &(Error){0});
    unsigned stars = 0;
    Evening evening;

    evening_open(&evening, false);
    for (int try = 0; try < 10; try++) {
        ck_assert(room_deal_stop(evening.room, stop, "Ann", &(Error){0}));
        play_out(&evening);
        unsigned won = record_stars(room_finished_record(evening.room));

        ck_assert_uint_eq(room_earnings(evening.room)->seats[0].stars, won & ~stars);
        stars |= won;
    }
    ck_assert(stars && profile_stars(room_seat_profile(evening.room, 0), stop->id) == stars);
    ck_assert_int_eq(profile_star_count(room_profile(evening.room)), 0);
    stop_free(stop);
    evening_close(&evening);
}
END_TEST

START_TEST(a_stop_in_progress_is_its_own_players_who_is_playing_again_once_it_is_resumed)
{
    Stop *stop = trail_open_stop("sixth-slot", &(Error){0});
    Evening evening;

    evening_open(&evening, false);
    ck_assert(room_deal_stop(evening.room, stop, "", &(Error){0}));
    room_leave_game(evening.room);
    ck_assert_str_eq(room_unfinished_stop(evening.room), stop->id);
    room_play_as(evening.room, "Bo");
    ck_assert_str_eq(room_unfinished_stop(evening.room), "");
    room_continue(evening.room);
    ck_assert_str_eq(room_profile(evening.room)->name, "");
    stop_free(stop);
    evening_close(&evening);
}
END_TEST

START_TEST(a_stop_that_is_finished_again_from_a_save_brings_its_stars)
{
    Stop *stop = trail_open_stop("sixth-slot", &(Error){0});
    unsigned won = 0;
    Evening evening;

    evening_open(&evening, false);
    for (int try = 0; try < 10 && !won; try++) {
        ck_assert(room_deal_stop(evening.room, stop, "", &(Error){0}));
        char *save = session_to_text(evening.host->session);

        play_out(&evening);
        profile_free(room_profile(evening.room)); /* as if it had been lost */
        evening_load(&evening, save);
        play_out(&evening);
        won = record_stars(room_finished_record(evening.room));
        free(save);
    }
    ck_assert(won && profile_stars(room_profile(evening.room), stop->id) == won);
    stop_free(stop);
    evening_close(&evening);
}
END_TEST

START_TEST(the_nameless_player_who_takes_a_known_name_has_the_progress_of_both)
{
    Evening evening;

    open_fixture(&evening);
    ck_assert_int_eq(room_rename_player(evening.room, "阿梅"), OBJECTION_NAME_TAKEN);
    room_choose_profile(evening.room, 0);
    profile_add_stars(room_profile(evening.room), "a_stop_to_come", 2);
    profile_add_tally(room_profile(evening.room), "a_rival_to_come", "games", 1);
    ck_assert_int_eq(room_rename_player(evening.room, " kit "), OBJECTION_NONE);
    reopen(&evening);
    const Profile *kit = room_profile(evening.room);

    ck_assert_int_eq(room_profile_count(evening.room), 2);
    ck_assert_str_eq(room_profile_at(evening.room, 1)->name, "阿梅");
    ck_assert_int_eq(profile_star_count(kit), 6);
    ck_assert_int_eq(profile_tally(kit, "a_rival_to_come", "games"), 4);
    ck_assert_int_eq(profile_streak(kit, march(1)), 3);
    ck_assert(profile_has_seen(kit, "prologue") && profile_has_achievement(kit, "first_win"));
    ck_assert(profile_quick_game(kit).bots[0] == BOT_HARD && profile_quick_game(kit).days == 3);
    evening_close(&evening);
}
END_TEST

START_TEST(only_a_kept_game_played_through_in_ones_own_seat_is_credited)
{
    Evening evening;

    evening_open(&evening, false);
    EVENING_DEAL(&evening, 1, "Ann=human", "easy");
    host_set_kind(evening.host, GAME_DEMO);
    play_out(&evening);
    EVENING_DEAL(&evening, 2, "Ann=human", "easy");
    room_give_to_bot(evening.room, 0);
    room_give_to_person(evening.room, 0);
    play_out(&evening);
    ck_assert_int_eq(evening.host->profiles->file.credited.count, 0);
    evening_close(&evening);
}
END_TEST

START_TEST(a_rematch_is_credited_though_seats_changed_hands_in_the_game_before)
{
    Evening evening;

    evening_open(&evening, false);
    EVENING_DEAL(&evening, 2, "Ann=human", "easy", "easy");
    room_give_to_bot(evening.room, 0);
    room_give_to_person(evening.room, 0);
    room_give_to_person(evening.room, 1);
    room_rematch(evening.room);
    ck_assert_int_eq(client_humans(evening.room), bit(0) | bit(1));
    ck_assert(!record_has_changed_hands(session_record(evening.host->session)));
    play_out(&evening);
    ck_assert_int_eq(evening.host->profiles->file.credited.count, 1);
    evening_close(&evening);
}
END_TEST

START_TEST(progress_that_met_a_full_disk_is_written_at_the_next_chance)
{
    const char *home = driver_new_home();
    Evening evening;
    Error error;

    evening_open(&evening, true);
    ck_assert_int_eq(symlink("/dev/full", path_in(home, PROGRESS_FILE ".draft").text), 0);
    profile_note_seen(room_profile(evening.room), "prologue");
    host_save(evening.host);
    ck_assert(!store_has(&evening.store, PROGRESS_FILE));
    ck_assert(store_take_failure(&evening.store, &error) && error.gist == GIST_DISK_FULL);
    reopen(&evening);
    ck_assert(profile_has_seen(room_profile(evening.room), "prologue"));
    evening_close(&evening);
}
END_TEST

int main(void)
{
    return DRIVER_RUN(
        "progress", the_fixture_keeps_its_meaning_and_its_unknown_ids_through_a_write,
        progress_stops_growing_at_its_limits_and_still_opens,
        a_streak_forgives_one_day_and_a_wrong_clock_takes_nothing_from_it,
        dates_read_as_they_are_written, named_people_get_their_own_and_a_game_is_credited_once,
        an_achievement_is_new_once_and_the_second_opens_a_card_back, a_stops_stars_go_to_its_player,
        a_stop_in_progress_is_its_own_players_who_is_playing_again_once_it_is_resumed,
        a_stop_that_is_finished_again_from_a_save_brings_its_stars,
        the_nameless_player_who_takes_a_known_name_has_the_progress_of_both,
        only_a_kept_game_played_through_in_ones_own_seat_is_credited,
        a_rematch_is_credited_though_seats_changed_hands_in_the_game_before,
        progress_that_met_a_full_disk_is_written_at_the_next_chance);
}
