/* The whole program with a phone at the table: what the shared screen shows, and what it keeps. */
#include <stdlib.h>

#include "src/client/guests.h"
#include "src/scenarios/script.h"
#include "tests/phones/caller.h"
#include "tests/phones/guest.h"
#include "tests/support/driver.h"
#include "tests/support/screen.h"

static App *open_app(bool no_storage)
{
    App *app = driver_launch((AppConfig){640, 360, .offscreen = true, .no_storage = no_storage});

    app->shell->ui->type.noting = true;
    return app;
}

static void deal(App *app, const char *rival)
{
    Setup setup = setup_default(2, MIN_DAYS, 7);

    app_deal(app, &setup, (SeatInfo[]){seat_info(HUMAN), seat_info(rival)}, GAME_KEPT);
    flow_hurry(app->shell, app->shell->scenes.top->state);
}

static Guest arrive(App *app)
{
    Error error;

    ck_assert_msg(phones_invitation(app->shell->phones) ||
                      phones_listen(app->shell->phones, (Address){LOOPBACK_HOST, 0}, &error),
                  "%s", error.text);
    return guest_at(app);
}

static Guest invite(App *app, Seat seat)
{
    Guest guest = arrive(app);

    ck_assert_int_eq(guest_join(&guest, seat), STATUS_OK);
    return guest;
}

static Move plan_for(const App *app, Seat seat, bool lowest_card)
{
    View view;
    MoveList moves;

    session_view(app->host->session, seat, &view);
    view_legal_moves(&view, session_deck(app->host->session), &moves);
    return (Move){MOVE_PLAN, seat, .card = moves.moves[lowest_card ? 0 : moves.count - 1].card,
                  .slot = 4};
}

static void play_until_turn_of(App *app, Seat seat)
{
    while (session_table(app->host->session)->active != seat) {
        script_play_one(app);
    }
    flow_catch_up(app->shell, app->shell->scenes.top->state);
}

/* A lone human's hand lies open on the screen, so this is the hardest case. */
START_TEST(a_phones_secrets_change_no_pixel_of_the_shared_screen)
{
    App *apps[2];
    Guest guests[2];

    for (int i = 0; i < 2; i++) {
        deal(apps[i] = open_app(true), "easy");
        play_until_turn_of(apps[i], 0);
        guests[i] = invite(apps[i], 0);
        ck_assert_int_eq(guest_play(&guests[i], plan_for(apps[i], 0, i)), STATUS_OK);
    }
    for (int frame = 0; frame < 20; frame++) {
        for (int i = 0; i < 2; i++) {
            script_wait(apps[i], 0.1F);
            if (frame == 10) {
                script_act(apps[i], ACTION_PEEK);
            }
        }
        ck_assert_msg(screen_hash(apps[0]) == screen_hash(apps[1]), "frame %d differs", frame);
    }
    for (int i = 0; i < 2; i++) {
        phones_turn_off(apps[i]->shell->phones);
        app_tick(apps[i]);
    }
    ck_assert_msg(screen_hash(apps[0]) != screen_hash(apps[1]),
                  "the two games had the same secrets");
    app_close(apps[0]);
    app_close(apps[1]);
}

static int count_offers(const App *app, Seat seat)
{
    Offers offers = choices_offers(app->shell, app->shell->scenes.top->state);
    int count = 0;

    for (int i = 0; i < offers.count; i++) {
        count += offers.list[i].move.seat == seat;
    }
    return count;
}

START_TEST(a_tap_is_shown_at_the_next_tick_whatever_was_playing)
{
    App *app = open_app(true);

    deal(app, HUMAN);
    const TableScene *table = app->shell->scenes.top->state;
    Seat seat = session_table(app->host->session)->active;
    Guest player = invite(app, seat), rival = invite(app, !seat);

    ck_assert_int_eq(guest_play(&player, plan_for(app, seat, true)), STATUS_OK);
    ck_assert_int_eq(guest_play(&rival, (Move){MOVE_DOUBT, !seat}), STATUS_OK);
    app_tick(app);
    ck_assert_int_eq(table->animator.event.kind, EVENT_DOUBTED);
    app_close(app);
}

START_TEST(the_screen_offers_no_move_for_a_phones_seat_and_follows_its_undo)
{
    App *app = open_app(true);

    deal(app, HUMAN);
    TableScene *table = app->shell->scenes.top->state;
    Seat seat = session_table(app->host->session)->active;
    ck_assert_int_gt(count_offers(app, seat), 0);
    Guest guest = invite(app, seat);
    ck_assert_int_eq(count_offers(app, seat), 0);

    ck_assert_int_eq(guest_play(&guest, plan_for(app, seat, true)), STATUS_OK);
    script_wait(app, 2);
    ck_assert_int_eq(table->animator.after.table.turn.slot, 4);
    ck_assert_int_eq(guest_ask(&guest, "undo", ""), STATUS_OK);
    ck_assert_int_eq(table->animator.after.table.turn.slot, 0);
    app_close(app);
}

START_TEST(the_host_turns_phones_on_releases_a_seat_and_gives_it_to_a_bot)
{
    App *app = driver_open();

    deal(app, "easy");
    scene_push(app->shell, &PAUSE_SCENE);
    driver_choose(app, BY_KEYBOARD, driver_labelled(app, "menu.phones"));
    ck_assert_ptr_null(phones_invitation(app->shell->phones));
    driver_choose(app, BY_KEYBOARD, driver_labelled(app, "phones.turn_on"));
    Guest first = invite(app, 0);
    ck_assert_int_eq(first.invitation.address.host, LOOPBACK_HOST);

    driver_choose(app, BY_KEYBOARD, driver_labelled(app, "phones.release"));
    Guest second = invite(app, 0);
    ck_assert_int_eq(guest_ask(&first, "state", ""), STATUS_FORBIDDEN);
    ck_assert_int_eq(guest_ask(&second, "state", ""), STATUS_OK);

    driver_choose(app, BY_KEYBOARD, driver_labelled(app, "phones.to_bot"));
    ck_assert_int_eq(session_humans(app->host->session), 0);
    ck_assert_int_eq(guest_ask(&second, "state", ""), STATUS_FORBIDDEN);
    driver_choose(app, BY_KEYBOARD, driver_labelled(app, "phones.turn_off"));
    ck_assert_ptr_null(phones_invitation(app->shell->phones));
    app_close(app);
}

START_TEST(a_phone_that_joins_at_the_set_up_has_its_seat_in_the_game)
{
    App *app = open_app(true);

    scene_push(app->shell, &SETUP_SCENE);
    room_set_sitter(app->shell->room, 2, SITTER_HUMAN);
    Guest guest = invite(app, 2);
    app_draw(app);
    script_act(app, ACTION_CONFIRM);
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE));
    ck_assert_int_eq(guest_ask(&guest, "state", ""), STATUS_OK);
    ck_assert_int_eq(room_screen_seats(app->shell->room), bit(0));
    app_close(app);
}

/* Quits with a phone at the table and, if asked, after starting a game without phones. */
static void quit_and_continue(bool had_phones)
{
    driver_new_home();
    App *app = open_app(false);
    deal(app, HUMAN);
    Guest guest = invite(app, 1);
    app_close(app);
    if (!had_phones) {
        deal(app = open_app(false), HUMAN);
        app_close(app);
    }
    guest.app = app = open_app(false);
    scene_push(app->shell, &TITLE_SCENE);
    script_wait(app, 0.1F);
    app_draw(app);
    ck_assert_ptr_null(phones_invitation(app->shell->phones));
    script_act(app, ACTION_CONFIRM);
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE));
    ck_assert_int_eq(phones_invitation(app->shell->phones) != NULL, had_phones);
    ck_assert_int_eq(client_seating(app->shell->room).phones, had_phones ? bit(1) : 0);
    ck_assert(!had_phones || guest_ask(&guest, "state", "") == STATUS_OK);
    app_close(app);
}

START_TEST(continuing_a_game_listens_again_only_if_it_had_phones)
{
    quit_and_continue(true);
    quit_and_continue(false);
}

static Guest welcome(App *app, const char *name)
{
    Guest guest = arrive(app);

    ck_assert_int_eq(guest_knock(&guest, "join", name), STATUS_OK);
    return guest;
}

static Seat seat_of(const Guest *guest)
{
    Client *phone = guests_open(guest->app->shell->room, guest->token);

    ck_assert_ptr_nonnull(phone);
    Seat seat = client_seat(phone);

    client_close(phone);
    return seat;
}

/* The two rooms differ in every token, and then in the card that Ann plays. Their codes are on
 * show, so the second room borrows the first's. */
START_TEST(tokens_and_secrets_change_no_pixel_of_the_lobby_or_of_a_watched_game)
{
    App *apps[2];
    Guest anns[2];

    for (int i = 0; i < 2; i++) {
        App *app = apps[i] = open_app(true);

        host_pin_seeds(app->host, 7);
        scene_push(app->shell, &LOBBY_SCENE);
        anns[i] = welcome(app, "Ann");
        welcome(app, "Eve");
        room_give_to_bot(app->shell->room, 1);
        *(Invitation *)phones_invitation(app->shell->phones) = anns[0].invitation;
        script_wait(app, 2);
    }
    ck_assert(screen_says(apps[0], "Eve") && screen_hash(apps[0]) == screen_hash(apps[1]));
    for (int i = 0; i < 2; i++) {
        games_deal_set_up(apps[i]->shell);
        flow_hurry(apps[i]->shell, apps[i]->shell->scenes.top->state);
        play_until_turn_of(apps[i], 0);
        ck_assert_int_eq(guest_play(&anns[i], plan_for(apps[i], 0, i)), STATUS_OK);
        script_wait(apps[i], 1);
    }
    ck_assert(screen_hash(apps[0]) == screen_hash(apps[1]));
    for (int i = 0; i < 2; i++) {
        games_continue(apps[i]->shell);
        scene_push(apps[i]->shell, &LOBBY_SCENE);
    }
    ck_assert(screen_hash(apps[0]) == screen_hash(apps[1]));
    app_close(apps[0]);
    app_close(apps[1]);
}

START_TEST(another_browser_gets_the_seat_back_with_one_confirmation)
{
    App *app = open_app(true);

    scene_push(app->shell, &LOBBY_SCENE);
    Guest in_app = welcome(app, "Ann"), real = guest_at(app);

    games_deal_set_up(app->shell);
    ck_assert_int_eq(guest_knock(&real, "claim", "ann"), STATUS_OK);
    ck_assert(screen_says(app, "Is that you, Ann?"));
    script_click(app, driver_labelled(app, "petition.yes")); /* too soon to have been meant */
    ck_assert_int_eq(guest_ask(&real, "state", ""), STATUS_CONFLICT);
    script_wait(app, 1);
    script_click(app, driver_labelled(app, "petition.yes"));
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE));
    ck_assert_int_eq(seat_of(&real), 0);
    ck_assert_int_eq(guest_ask(&in_app, "state", ""), STATUS_FORBIDDEN);
    app_close(app);
}

START_TEST(a_waiting_phone_is_told_when_phones_are_turned_off)
{
    App *app = open_app(true);
    char body[MAX_REQUEST_BYTES];

    scene_push(app->shell, &LOBBY_SCENE);
    Guest ann = welcome(app, "Ann");
    int line = caller_dial(ann.invitation.address.port, 1);

    guest_ask(&ann, "state", "");
    snprintf(body, sizeof body, "{'ask':'state','token':'%s','stamp':%lld}", ann.token,
             (long long)ann.stamp);
    caller_post(line, body);
    guest_ask(&ann, "state", ""); /* by its answer, the first has been parked */
    phones_turn_off(app->shell->phones);
    CONTAINS(caller_read(line).text, "{\"refused\":\"offline\",\"phones_off\":true}");
    app_close(app);
}

/* Two games with the seats the other way round in the second, and then a restart. */
static void quit_and_come_back(bool by_loading)
{
    driver_new_home();
    App *app = open_app(false);

    scene_push(app->shell, &LOBBY_SCENE);
    Guest guests[] = {welcome(app, "Ann"), welcome(app, "Bo"), welcome(app, "Eve")};

    room_give_to_bot(app->shell->room, 2);
    games_deal_set_up(app->shell);
    char *first = session_to_text(app->host->session);

    scene_switch(app->shell, &LOBBY_SCENE);
    PersonId ann = host_person_at(app->host, 0);

    host_put_in_place(app->host, 0, host_person_at(app->host, 1));
    host_put_in_place(app->host, 1, ann);
    games_deal_set_up(app->shell);
    app_close(app);

    app = open_app(false);
    if (by_loading) {
        Record *record = malloc(sizeof *record);

        ck_assert(record_from_text(record, first, strlen(first), "save", &(Error){0}));
        games_load(app->shell, record);
    } else {
        games_continue(app->shell);
    }
    const Seat seats[] = {!by_loading, by_loading, SEAT_ROOM};

    for (int i = 0; i < 3; i++) {
        guests[i].app = app;
        ck_assert_int_eq(guest_ask(&guests[i], "state", ""), STATUS_OK);
        ck_assert_int_eq(seat_of(&guests[i]), seats[i]);
    }
    ck_assert_str_eq(client_audience(app->shell->room).names[0], "Eve");
    free(first);
    app_close(app);
}

START_TEST(players_and_onlookers_come_back_to_a_game_that_is_continued_or_loaded)
{
    quit_and_come_back(false);
    quit_and_come_back(true);
}

START_TEST(a_remembered_phone_does_not_make_a_keyboard_game_listen)
{
    driver_new_home();
    App *app = open_app(false);

    scene_push(app->shell, &LOBBY_SCENE);
    welcome(app, "Ann");
    games_deal_set_up(app->shell);
    app_close(app);

    app = open_app(false);
    scene_push(app->shell, &SETUP_SCENE);
    room_set_name(app->shell->room, 0, "Ann");
    games_deal_set_up(app->shell);
    games_continue(app->shell);
    ck_assert_ptr_null(phones_invitation(app->shell->phones));
    app_close(app);
}

int main(void)
{
    return DRIVER_RUN("hosting", the_host_turns_phones_on_releases_a_seat_and_gives_it_to_a_bot,
                      a_tap_is_shown_at_the_next_tick_whatever_was_playing,
                      a_phones_secrets_change_no_pixel_of_the_shared_screen,
                      the_screen_offers_no_move_for_a_phones_seat_and_follows_its_undo,
                      a_phone_that_joins_at_the_set_up_has_its_seat_in_the_game,
                      continuing_a_game_listens_again_only_if_it_had_phones,
                      tokens_and_secrets_change_no_pixel_of_the_lobby_or_of_a_watched_game,
                      another_browser_gets_the_seat_back_with_one_confirmation,
                      a_waiting_phone_is_told_when_phones_are_turned_off,
                      players_and_onlookers_come_back_to_a_game_that_is_continued_or_loaded,
                      a_remembered_phone_does_not_make_a_keyboard_game_listen);
}
