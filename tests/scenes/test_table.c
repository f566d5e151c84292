/* Playing at the table: clicks, undo, doubts, the last call, and coming back to a game. */
#include "src/scenarios/script.h"
#include "tests/support/driver.h"
#include "tests/support/moments.h"
#include "tests/support/screen.h"

static App *open_first_turn(int humans)
{
    SeatInfo seats[MAX_PLAYERS];
    App *app = driver_open();

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        seats[seat] = seat_info(seat < humans ? HUMAN : "normal");
    }
    app->shell->settings.values[SETTING_TIPS] = false;
    ck_assert(
        script_play_until(app, (Cast){setup_default(MAX_PLAYERS, MIN_DAYS, 1), seats}, first_turn));
    host_set_kind(app->host, GAME_KEPT);
    return app;
}

static void click_and_wait(App *app, HotspotId hotspot)
{
    driver_choose(app, BY_MOUSE, hotspot);
    script_wait(app, 5);
}

static void plan(App *app, Slot slot)
{
    click_and_wait(app, HOTSPOT(AT_HAND_CARD, 0, 0));
    click_and_wait(app, HOTSPOT(AT_SLOT, 0, slot));
}

static void plan_and_sell(App *app)
{
    plan(app, 4);
    click_and_wait(app, HOTSPOT(AT_SHERIFF, 0, 0));
    click_and_wait(app, HOTSPOT(AT_NOTICE, NOTICE_SELL, 0));
}

START_TEST(a_turn_can_be_clicked_step_by_step)
{
    App *app = open_first_turn(MAX_PLAYERS);
    const Table *table = session_table(app->host->session);

    plan_and_sell(app);
    ck_assert_int_eq(table->players[0].money, STARTING_MONEY + 4 + 2);
    ck_assert_int_eq(table->phase, PHASE_LAST_CALL);
    app_close(app);
}
END_TEST

START_TEST(nothing_opens_under_a_pointer_that_has_not_moved_since_its_move)
{
    App *app = open_first_turn(1);
    const Hotspots *hotspots = &app->shell->ui->hotspots;

    plan(app, 4);
    app_draw(app);
    int unasked = hotspots->popup_count;

    ck_assert(script_point(app, HOTSPOT(AT_MONEY, 0, 0)) &&
              script_point(app, HOTSPOT(AT_SLOT, 0, 4)));
    app_draw(app);
    ck_assert_int_eq(hotspots->popup_count, unasked + 1);
    app_close(app);
}
END_TEST

START_TEST(a_scout_that_starts_by_itself_can_still_be_skipped)
{
    App *app = open_first_turn(1);
    const Table *table = session_table(app->host->session);

    plan(app, 2);
    ck_assert_int_eq(table->decision.purpose, PURPOSE_SCOUT);
    click_and_wait(app, HOTSPOT(AT_BUTTON, MOVE_DECLINE, 0));
    ck_assert_int_eq(table->phase, PHASE_HIRE);
    ck_assert_int_eq(count_bits(table->players[0].marks), MARK_COUNT);
    app_close(app);
}
END_TEST

START_TEST(undo_goes_back_past_steps_that_took_themselves)
{
    App *app = open_first_turn(1);
    const Table *table = session_table(app->host->session);

    plan(app, 3);
    ck_assert_int_eq(table->players[0].money, STARTING_MONEY + 3);
    driver_press(app, SDLK_u);
    script_wait(app, 2);
    ck_assert_int_eq(table->phase, PHASE_PLAN);
    ck_assert_int_eq(table->players[0].money, STARTING_MONEY);
    app_close(app);
}
END_TEST

START_TEST(undo_stops_at_a_safe_that_was_seen)
{
    App *app = open_first_turn(1);

    plan(app, 1);
    click_and_wait(app, HOTSPOT(AT_SAFE, 0, 0));
    driver_press(app, SDLK_u);
    ck_assert_int_eq(session_table(app->host->session)->decision.purpose, PURPOSE_MARK);
    app_close(app);
}
END_TEST

START_TEST(a_doubt_key_works_in_the_middle_of_a_rivals_choice_and_stops_undo)
{
    App *app = open_first_turn(MAX_PLAYERS);
    const Table *table = session_table(app->host->session);

    driver_press(app, SDLK_z); /* too early: there is no card */
    plan(app, 1);
    ck_assert_int_eq(table->players[0].slots[1].doubters, 0);
    driver_press(app, SDLK_z);
    driver_press(app, SDLK_q); /* the active player's own key */
    ck_assert_int_eq(table->players[0].slots[1].doubters, bit(2));
    driver_press(app, SDLK_u);
    ck_assert_int_eq(table->decision.purpose, PURPOSE_SCOUT);
    app_close(app);
}
END_TEST

START_TEST(one_click_ends_the_last_call_for_everyone)
{
    App *app = open_first_turn(MAX_PLAYERS);
    const Table *table = session_table(app->host->session);

    plan_and_sell(app);
    driver_press(app, SDLK_p);
    script_wait(app, 30);
    ck_assert_int_eq(table_undecided(table), bit(2) | bit(3));
    click_and_wait(app, HOTSPOT(AT_BUTTON, MOVE_LET_GO, 0));
    ck_assert_int_eq(table->active, 1);
    ck_assert_int_eq(table->players[0].slots[4].doubters, bit(1));
    app_close(app);
}
END_TEST

START_TEST(the_last_turn_is_told_until_the_next_card_is_down)
{
    App *app = open_first_turn(MAX_PLAYERS);

    plan_and_sell(app);
    click_and_wait(app, HOTSPOT(AT_BUTTON, MOVE_LET_GO, 0));
    ck_assert(screen_says(app, "claimed 4: earned $4"));
    click_and_wait(app, HOTSPOT(AT_HAND_CARD, 0, 0));
    click_and_wait(app, HOTSPOT(AT_SLOT, 1, 3));
    ck_assert(!screen_says(app, "claimed 4"));
    app_close(app);
}
END_TEST

START_TEST(the_sheet_shows_the_limit_on_safes_and_the_honest_slot)
{
    App *app = open_first_turn(1);

    ck_assert(screen_says(app, "Room") && screen_says(app, "day 2"));
    ck_assert(!screen_says(app, "Honest"));
    click_and_wait(app, HOTSPOT(AT_HAND_CARD, HAND_SIZE - 1, 0)); /* the highest, so not the 0 */
    ck_assert(screen_says(app, "Honest"));
    app_close(app);

    app = open_first_turn(2);
    click_and_wait(app, HOTSPOT(AT_HAND_CARD, HAND_SIZE - 1, 0));
    ck_assert(!screen_says(app, "Honest"));
    app_close(app);
}
END_TEST

static bool end_of_first_day(const Table *table)
{
    return table->day == 1 && count_bits(table->players[1].slots_used) == TURNS_PER_DAY;
}

START_TEST(a_rivals_hand_lists_yesterdays_claims)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info("normal")};
    Cast cast = {setup_default(MIN_PLAYERS, MIN_DAYS, 1), seats};
    App *app = driver_open();

    ck_assert(script_play_until(app, cast, end_of_first_day));
    uint8_t claimed = client_table(app->shell->room)->players[1].slots_used;

    ck_assert(script_play_until(app, cast, late_plan));
    ck_assert(script_point(app, HOTSPOT(AT_HAND, 1, 0)));
    ck_assert(screen_says(app, "Yesterday's claims"));
    const TableScene *table = scene_state(app->shell, &TABLE_SCENE);

    ck_assert_int_eq(table->briefing.claimed_yesterday[1], claimed);
    app_close(app);
}
END_TEST

static bool talent_asks(const Table *table)
{
    return table->active == 0 && table_is_deciding(table) && table->decision.rule != NO_RULE;
}

static bool scoundrel_asks(const Table *table)
{
    return table->active == 0 && table_is_deciding(table) && table->decision.asker < CREW_SPACES;
}

START_TEST(a_question_names_the_rule_or_the_scoundrel_that_asks_it)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info("normal")};
    Cast cast = {setup_default(MIN_PLAYERS, MAX_DAYS, 1), seats};
    App *app = driver_open();

    cast.setup.variants = bit(VARIANT_TALENTS);
    ck_assert(script_play_until(app, cast, talent_asks));
    const Table *table = client_table(app->shell->room);
    const Deck *deck = client_deck(app->shell->room);
    char words[sizeof(CardText) + 8];

    snprintf(words, sizeof words, "%s · ", deck->rules[table->decision.rule].name.in[LANGUAGE_EN]);
    ck_assert(screen_says(app, words));

    ck_assert(script_play_until(app, cast, scoundrel_asks));
    table = client_table(app->shell->room);
    snprintf(words, sizeof words, "%s · ",
             scoundrel_name(client_deck(app->shell->room),
                            table->players[0].crew[table->decision.asker], LANGUAGE_EN)
                 .text);
    ck_assert(screen_says(app, words));
    app_close(app);
}
END_TEST

static const Deck *staged_deck;

static bool skipping_pays(const Table *table)
{
    return table->active == 0 && table_is_deciding(table) && table->decision.can_decline &&
           move_payout(table, staged_deck, (Move){.kind = MOVE_DECLINE}).money > 0;
}

static bool dawns_with_a_middle_scoundrel(const Table *table)
{
    return table->phase == PHASE_PLAN && !table->players[0].slots_used &&
           scoundrel_exists(table->players[0].crew[CREW_SPACES / 2]);
}

START_TEST(the_table_says_what_skipping_keeps_and_who_cannot_work_where_they_stand)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info("normal")};
    Cast cast = {setup_default(MIN_PLAYERS, MAX_DAYS, 1), seats};
    App *app = driver_open();

    staged_deck = app->host->deck;
    ck_assert(script_play_until(app, cast, skipping_pays));
    ck_assert(screen_says(app, "Just take $"));
    ck_assert(script_play_until(app, cast, dawns_with_a_middle_scoundrel));
    Scoundrel middle = client_table(app->shell->room)->players[0].crew[CREW_SPACES / 2];

    /* No bot would leave such a scoundrel there. */
    ((Deck *)client_deck(app->shell->room))->traits[middle.trait].condition = IF_AT_END;
    ck_assert(screen_says(app, "Won't work"));
    app_close(app);
}
END_TEST

START_TEST(a_timer_that_runs_out_lets_the_card_go)
{
    App *app = open_first_turn(MAX_PLAYERS);
    const Table *table = session_table(app->host->session);

    app->shell->settings.values[SETTING_TIMER] = 10;
    plan_and_sell(app);
    ck_assert_int_eq(table->phase, PHASE_LAST_CALL);
    script_wait(app, 7);
    ck_assert_int_eq(table->active, 1);
    app_close(app);
}
END_TEST

START_TEST(continue_resumes_exactly_with_secrets_hidden)
{
    App *app = open_first_turn(2);

    plan(app, 1);
    click_and_wait(app, HOTSPOT(AT_SAFE, 7, 0));
    driver_key_down(app, SDLK_SPACE);
    char *before = session_to_text(app->host->session);
    app_close(app);

    app = driver_open();
    driver_choose(app, BY_KEYBOARD, driver_labelled(app, "menu.continue"));
    const TableScene *table = scene_state(app->shell, &TABLE_SCENE);
    char *after = session_to_text(app->host->session);
    ck_assert(strcmp(before, after) == 0);
    ck_assert_int_eq(session_table(app->host->session)->decision.safe, 7);
    ck_assert_int_eq(table->peeker, NONE);
    ck_assert_int_eq(table->animator.after.seat, SEAT_ROOM);
    free(before);
    free(after);
    app_close(app);
}
END_TEST

START_TEST(a_new_game_keeps_the_unfinished_one_that_it_replaces)
{
    App *app = open_first_turn(1);
    Error error;

    plan(app, 3);
    scene_switch(app->shell, &TITLE_SCENE);
    driver_choose(app, BY_MOUSE, driver_in_menu(app, &ALONE_SCENE, "title.quick"));
    ck_assert(store_has(&app->store, "save-previous.json"));

    Session *previous = session_load(store_path(&app->store, "save-previous.json").text, &error);
    ck_assert_msg(previous, "%s", error.text);
    ck_assert_int_eq(session_table(previous)->turn.slot, 3);
    session_close(previous);
    app_close(app);
}
END_TEST

START_TEST(clicks_land_on_their_targets_with_a_margin_on_a_resized_window)
{
    App *app = open_first_turn(1);

    app->shell->settings.values[SETTING_MARGIN] = 8;
    SDL_SetWindowSize(app->window, 900, 700);
    driver_send(app, (SDL_Event){.type = SDL_USEREVENT});
    plan(app, 3);
    ck_assert_int_eq(app->shell->ui->canvas->painter.w, 900);
    ck_assert_int_eq(session_table(app->host->session)->turn.slot, 3);
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN(
        "table", a_turn_can_be_clicked_step_by_step,
        nothing_opens_under_a_pointer_that_has_not_moved_since_its_move,
        a_scout_that_starts_by_itself_can_still_be_skipped,
        undo_goes_back_past_steps_that_took_themselves, undo_stops_at_a_safe_that_was_seen,
        a_doubt_key_works_in_the_middle_of_a_rivals_choice_and_stops_undo,
        one_click_ends_the_last_call_for_everyone,
        the_last_turn_is_told_until_the_next_card_is_down,
        the_table_says_what_skipping_keeps_and_who_cannot_work_where_they_stand,
        a_rivals_hand_lists_yesterdays_claims,
        the_sheet_shows_the_limit_on_safes_and_the_honest_slot,
        a_question_names_the_rule_or_the_scoundrel_that_asks_it,
        a_timer_that_runs_out_lets_the_card_go, continue_resumes_exactly_with_secrets_hidden,
        a_new_game_keeps_the_unfinished_one_that_it_replaces,
        clicks_land_on_their_targets_with_a_margin_on_a_resized_window);
}
