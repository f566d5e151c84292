/* Names, devices and secrets stay with the person, whatever happens to the seats. */
#include "tests/host/evening.h"
#include "tests/support/files.h"

static Evening evening;
static Client *phones[MAX_PLAYERS];

static void seat_phones(int count)
{
    for (int seat = 0; seat < count; seat++) {
        phones[seat] = evening_join(&evening, seat);
        ck_assert_int_eq(client_seat(phones[seat]), seat);
    }
}

static void go_home(void)
{
    for (int i = 0; i < MAX_PLAYERS; i++) {
        client_close(phones[i]);
        phones[i] = NULL;
    }
    evening_close(&evening);
}

static char *save(void)
{
    return session_to_text(evening.host->session);
}

START_TEST(a_phone_that_takes_a_place_in_the_lobby_gets_no_seat_in_the_game_before)
{
    evening_open(&evening, false);
    EVENING_DEAL(&evening, 1, "human", "human");
    char *text = save();

    room_open_lineup(evening.room, true);
    seat_phones(1);
    evening_load(&evening, text);
    ck_assert_int_eq(client_seat(phones[0]), SEAT_ROOM);
    free(text);
    go_home();
}
END_TEST

START_TEST(a_game_that_two_have_sat_in_never_shows_a_hand_unasked_even_after_a_load)
{
    evening_open(&evening, false);
    EVENING_DEAL(&evening, 1, "human", "human", "normal");
    seat_phones(2);
    room_give_to_bot(evening.room, 0);
    room_release_phone(evening.room, 1);
    ck_assert_int_eq(room_screen_seats(evening.room), bit(1));
    ck_assert_int_eq(room_lone_seat(evening.room), SEAT_ROOM);
    char *text = save();

    evening_load(&evening, text);
    ck_assert_int_eq(room_lone_seat(evening.room), SEAT_ROOM);
    while (evening_play_one(&evening)) {
    }
    room_rematch(evening.room);
    ck_assert_int_eq(room_lone_seat(evening.room), 1);
    free(text);
    go_home();
}
END_TEST

START_TEST(a_loaded_game_seats_phones_by_name_and_never_by_number)
{
    evening_open(&evening, false);
    EVENING_DEAL(&evening, 1, "Bo=human", "Cy=human", "human", "Ann=human");
    char *other = save();

    EVENING_DEAL(&evening, 2, "Ann=human", "Bo=human", "human", "Di=human");
    char *own = save();

    seat_phones(MAX_PLAYERS);
    evening_load(&evening, own);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        ck_assert_int_eq(client_seat(phones[seat]), seat);
    }
    evening_load(&evening, other);
    ck_assert_int_eq(client_seat(phones[0]), 3);
    ck_assert_int_eq(client_seat(phones[1]), 0);
    ck_assert_int_eq(client_seat(phones[2]), SEAT_ROOM);
    ck_assert_int_eq(client_seat(phones[3]), SEAT_ROOM);
    free(other);
    free(own);
    go_home();
}
END_TEST

START_TEST(a_name_that_two_seats_bear_seats_nobody)
{
    evening_open(&evening, false);
    EVENING_DEAL(&evening, 1, "Ann=human", "Ann=human");
    char *twins = save();

    EVENING_DEAL(&evening, 2, "Ann=human", "normal");
    seat_phones(1);
    evening_load(&evening, twins);
    ck_assert_int_eq(client_seat(phones[0]), SEAT_ROOM);
    free(twins);
    go_home();
}
END_TEST

static void expect_named(const Client *phone, Seat seat, const char *name)
{
    ck_assert_int_eq(client_seat(phone), seat);
    ck_assert_str_eq(client_seat_name(phone, seat), name);
}

START_TEST(people_keep_their_phones_pads_and_names_as_the_places_close_up_and_in_a_new_game)
{
    static const char *const names[MAX_PLAYERS] = {"Ann", "Bo", "Cy", "Di"};

    evening_open(&evening, false);
    room_open_lineup(evening.room, true);
    for (int place = 0; place < MAX_PLAYERS; place++) {
        room_set_sitter(evening.room, place, SITTER_HUMAN);
        room_set_name(evening.room, place, names[place]);
    }
    seat_phones(3);
    room_give_pad(evening.room, 0, 3);
    room_set_sitter(evening.room, 0, SITTER_NOBODY);
    for (int game = 0; game < 2; game++) {
        room_deal_set_up(evening.room);
        ck_assert_int_eq(client_seat(phones[0]), SEAT_ROOM);
        expect_named(phones[1], 0, "Bo");
        expect_named(phones[2], 1, "Cy");
        ck_assert_str_eq(client_seat_name(evening.room, room_pad_seat(evening.room, 0)), "Di");
        room_open_lineup(evening.room, true);
    }
    go_home();
}
END_TEST

START_TEST(a_hard_seat_is_hard_again_after_a_person_has_had_it)
{
    evening_open(&evening, false);
    room_open_lineup(evening.room, true);
    room_set_sitter(evening.room, 1, SITTER_HARD);
    room_give_to_person(evening.room, 1);
    room_give_to_bot(evening.room, 1);
    room_deal_set_up(evening.room);
    room_give_to_person(evening.room, 1);
    char *text = save();

    evening_load(&evening, text);
    room_give_to_bot(evening.room, 1);
    ck_assert_str_eq(session_seat(evening.host->session, 1)->controller, "hard");
    free(text);
    go_home();
}
END_TEST

START_TEST(a_version_2_record_remembers_who_has_had_each_seat)
{
    char *text = read_text(path_in(TEST_FIXTURES, "changed-hands.json"));

    evening_open(&evening, false);
    evening_load(&evening, text);
    ck_assert_int_eq(client_humans(evening.room), bit(1));
    ck_assert_int_eq(room_lone_seat(evening.room), SEAT_ROOM);
    room_give_to_bot(evening.room, 1);
    ck_assert_str_eq(session_seat(evening.host->session, 1)->controller, "hard");
    free(text);
    go_home();
}
END_TEST

/* Opens the program with a file of phones and a saved game, as a released version left them. */
static void restart_with(const char *phones_fixture)
{
    const char *home = driver_new_home();
    Error error;

    evening_open(&evening, true);
    evening_close(&evening);
    copy_fixture(phones_fixture, path_in(home, PHONES_FILE));
    copy_fixture("changed-hands.json", path_in(home, AUTOSAVE));
    ck_assert_msg(store_open(&evening.store, &error), "%s", error.text);
    evening.host = host_open(&evening.store, deck_load_default(&error));
    evening.room = client_open_room(evening.host);
}

START_TEST(a_remembered_phone_comes_back_to_its_own_game_and_to_no_other)
{
    static const char *const fixtures[] = {"phones.json", "phones-2.json"};
    char address[MAX_ADDRESS_BYTES];

    for (size_t i = 0; i < SDL_arraysize(fixtures); i++) {
        restart_with(fixtures[i]);
        EVENING_DEAL(&evening, 9, "human", "human");
        ck_assert(!guests_remembered(evening.room, address));
        char *earlier = read_text(store_path(&evening.store, "save-previous.json"));

        evening_load(&evening, earlier);
        ck_assert(guests_remembered(evening.room, address));
        ck_assert(guests_admit(evening.room, address, &(Error){0}));
        phones[0] = guests_open(evening.room, "0123456789abcdef0123456789abcdef");
        ck_assert_int_eq(client_seat(phones[0]), 1);
        free(earlier);
        go_home();
    }
}
END_TEST

int main(void)
{
    return DRIVER_RUN(
        "people", a_phone_that_takes_a_place_in_the_lobby_gets_no_seat_in_the_game_before,
        a_game_that_two_have_sat_in_never_shows_a_hand_unasked_even_after_a_load,
        a_loaded_game_seats_phones_by_name_and_never_by_number,
        a_name_that_two_seats_bear_seats_nobody,
        people_keep_their_phones_pads_and_names_as_the_places_close_up_and_in_a_new_game,
        a_hard_seat_is_hard_again_after_a_person_has_had_it,
        a_version_2_record_remembers_who_has_had_each_seat,
        a_remembered_phone_comes_back_to_its_own_game_and_to_no_other);
}
