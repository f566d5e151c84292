/* The aids at the table: when they show, and to whom. */
#include "src/scenarios/script.h"
#include "src/scenes/table/aids/hint.h"
#include "tests/support/driver.h"
#include "tests/support/screen.h"
#include "ui/prompt/hint_words.h"

static App *open_table(const char *second_player, Moment moment)
{
    App *app = driver_open();
    SeatInfo seats[] = {seat_info(HUMAN), seat_info(second_player)};

    app->shell->settings.values[SETTING_TIPS] = false;
    ck_assert(script_play_until(app, (Cast){setup_default(2, 2, 1), seats}, moment));
    app_tick(app);
    return app;
}

static void close_table(App *app)
{
    ck_assert_str_eq(app->shell->ui->missing_phrase, "");
    app_close(app);
}

/* The rival has played, and nobody has been hired by the first seat. */
static bool first_plan(const Table *table)
{
    return table->turns_played == 1 && table->active == 0 && table->phase == PHASE_PLAN;
}

static void expect_aid(App *app, Setting setting, HotspotId hotspot, const char *words)
{
    ck_assert(script_point(app, hotspot));
    ck_assert_msg(screen_says(app, words), "\"%s\" is not shown", words);
    app->shell->settings.values[setting] = false;
    ck_assert(!screen_says(app, words));
}

START_TEST(each_aid_can_be_switched_off)
{
    App *app = open_table("easy", first_plan);

    expect_aid(app, SETTING_AID_SLOTS, HOTSPOT(AT_SLOT, 0, 3), "No scoundrel works");
    expect_aid(app, SETTING_AID_ODDS, HOTSPOT(AT_SAFE, 0, 0), "on average");
    expect_aid(app, SETTING_AID_CARDS, HOTSPOT(AT_HAND, 1, 0), "57%");
    expect_aid(app, SETTING_AID_HINT, AT_AID, "master bot");
    driver_press(app, SDLK_h);
    app_tick(app);
    ck_assert(!screen_says(app, "I would"));
    close_table(app);
}
END_TEST

START_TEST(the_inspectors_tip_covers_none_of_the_odds_at_any_safe)
{
    App *app = open_table("easy", first_plan);

    for (uint32_t safes = session_table(app->host->session)->in_town; safes;) {
        ck_assert(script_point(app, HOTSPOT(AT_SAFE, take_bit(&safes), 0)));
        ck_assert(screen_says(app, "Marks may lie") && screen_says(app, "A safe of the"));
    }
    close_table(app);
}
END_TEST

START_TEST(a_hint_is_dropped_when_the_game_changes)
{
    App *app = open_table("easy", first_plan);

    app_draw(app);
    driver_choose(app, BY_MOUSE, AT_AID);
    app_tick(app);
    ck_assert(screen_says(app, "I would"));
    script_play_one(app);
    flow_catch_up(app->shell, scene_state(app->shell, &TABLE_SCENE));
    ck_assert(!screen_says(app, "I would"));
    close_table(app);
}
END_TEST

static void peek(App *app)
{
    script_act(app, ACTION_PEEK);
    script_wait(app, 2 * LOOK_AWAY_SECONDS);
}

START_TEST(on_a_shared_screen_a_hint_shows_only_to_the_asker_peeking)
{
    App *app = open_table(HUMAN, first_plan);

    driver_press(app, SDLK_h);
    app_tick(app);
    ck_assert(screen_says(app, "A hint for") && !screen_says(app, "I would"));
    peek(app);
    ck_assert(screen_says(app, "I would"));
    script_act(app, ACTION_RELEASE);
    ck_assert(!screen_says(app, "I would"));
    ck_assert(script_hold(app, HOTSPOT(AT_PEEK, 1, 0)));
    script_wait(app, 2 * LOOK_AWAY_SECONDS);
    ck_assert_int_eq(((TableScene *)scene_state(app->shell, &TABLE_SCENE))->peeker, 1);
    ck_assert(!screen_says(app, "I would"));
    close_table(app);
}
END_TEST

static bool has_seen_a_safe(const Table *table)
{
    return table->active == 0 && table->phase == PHASE_PLAN && table->safes[0].seen_by == bit(0) &&
           table->safes[1].seen_by == 0;
}

START_TEST(on_a_shared_screen_the_odds_use_secrets_only_during_a_peek)
{
    App *app = open_table(HUMAN, has_seen_a_safe);

    ck_assert(script_point(app, HOTSPOT(AT_SAFE, 1, 0)));
    ck_assert(screen_says(app, " in 6"));
    peek(app);
    ck_assert(screen_says(app, "on average") && !screen_says(app, " in 6"));
    close_table(app);
}
END_TEST

START_TEST(every_legal_move_can_be_put_into_words)
{
    App *app = open_table("easy", first_plan);
    View view;
    Narrator narrator = {app->shell->ui->phrases, LANGUAGE_EN, session_deck(app->host->session),
                         (const char *[]){"Ann", "Bo"}};
    MoveList moves;

    for (; !room_finished_record(app->shell->room); script_play_one(app)) {
        for (int seat = 0; seat < 2; seat++) {
            session_view(app->host->session, seat, &view);
            view_legal_moves(&view, narrator.deck, &moves);
            for (int i = 0; i < moves.count; i++) {
                Sentence words = hint_words(&narrator, &view.table, moves.moves[i]);
                ck_assert_msg(strstr(words.text, "I would") && !strchr(words.text, '{'), "%s",
                              words.text);
            }
        }
    }
    close_table(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("aids", each_aid_can_be_switched_off,
                      the_inspectors_tip_covers_none_of_the_odds_at_any_safe,
                      a_hint_is_dropped_when_the_game_changes,
                      on_a_shared_screen_a_hint_shows_only_to_the_asker_peeking,
                      on_a_shared_screen_the_odds_use_secrets_only_during_a_peek,
                      every_legal_move_can_be_put_into_words);
}
