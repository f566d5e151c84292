/* A stop of the trail on the Host: dealt for a person, put aside, finished, and tried again. */
#include "engine/trail/trail.h"
#include "src/client/stop.h"
#include "tests/host/evening.h"
#include "tests/support/files.h"

static Evening evening;

static void deal_stop(const char *id)
{
    Error error = {0};
    Stop *stop = trail_open_stop(id, &error);

    host_pin_seeds(evening.host, 1);
    ck_assert_msg(stop && room_deal_stop(evening.room, stop, "Ann", &error), "%s", error.text);
    stop_free(stop);
}

static void play_to_the_end(void)
{
    while (evening_play_one(&evening)) {
    }
}

/* Tries again until the goal is met. */
static void earn_a_star(void)
{
    for (play_to_the_end(); client_stars(evening.room) == 0; play_to_the_end()) {
        ck_assert_uint_lt(client_progress(evening.room).game, 20);
        room_rematch(evening.room);
    }
}

START_TEST(a_stop_resumes_after_a_restart_and_only_its_player_has_the_tally)
{
    View before, after;
    Tally tally;

    driver_new_home();
    evening_open(&evening, true);
    ck_assert_ptr_null(client_stop(evening.room));
    deal_stop("sixth-slot");
    ck_assert(evening_play_one(&evening) && evening_play_one(&evening));
    session_view(evening.host->session, PLAYER_SEAT, &before);
    evening_close(&evening);

    evening_open(&evening, true);
    room_continue(evening.room);
    Client *player = client_open_person(evening.host, host_person_at(evening.host, PLAYER_SEAT));

    client_view(player, &after);
    ck_assert_mem_eq(&before, &after, sizeof after);
    ck_assert_str_eq(client_stop(evening.room)->id, "sixth-slot");
    ck_assert_str_eq(client_seat_name(evening.room, PLAYER_SEAT), "Ann");
    ck_assert(!client_tally(evening.room, 0, &tally));
    ck_assert(client_tally(player, 0, &tally) && tally.deeds[MEASURE_PLAYS].all == 0);
    ck_assert(client_tally(player, INT32_MAX, &tally) && tally.deeds[MEASURE_PLAYS].all == 1);
    earn_a_star();
    ck_assert(client_tally(player, INT32_MAX, &tally));
    ck_assert_int_eq(tally_stars(&tally), client_stars(evening.room));
    client_close(player);
    evening_close(&evening);
}
END_TEST

START_TEST(a_seat_that_changes_hands_costs_the_stars_until_the_next_try)
{
    evening_open(&evening, false);
    deal_stop("sixth-slot");
    earn_a_star();
    uint64_t seed = room_finished_record(evening.room)->setup.seed;

    room_give_to_person(evening.room, 1);
    ck_assert_int_eq(client_stars(evening.room), 0);
    room_rematch(evening.room);
    ck_assert_str_eq(client_stop(evening.room)->id, "sixth-slot");
    ck_assert_str_eq(client_seat_name(evening.room, PLAYER_SEAT), "Ann");
    ck_assert_int_eq(client_humans(evening.room), bit(PLAYER_SEAT));
    ck_assert_uint_ne(session_record(evening.host->session)->setup.seed, seed);
    earn_a_star();
    evening_close(&evening);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("stops", a_stop_resumes_after_a_restart_and_only_its_player_has_the_tally,
                      a_seat_that_changes_hands_costs_the_stars_until_the_next_try);
}
