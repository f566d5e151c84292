/* The recap and the replay of the known game, through real input events. */
#include "src/scenes/ending/recap/recap.h"
#include "src/scenes/ending/recorded.h"
#include "src/scenes/ending/replay.h"
#include "tests/support/known_game.h"
#include "tests/support/screen.h"

enum { LONGEST_REPLAY_TICKS = 60 * 60 * 20 };

static App *open_recap(void)
{
    App *app = driver_open();

    app->shell->ui->reduced_motion = true;
    app_resume(app, known_session(KNOWN_MOVES), GAME_STAGED);
    scene_switch(app->shell, &SCORING_SCENE);
    scene_push(app->shell, &RECAP_SCENE);
    app_draw(app);
    return app;
}

static int position_after(App *app, ReplayControl control)
{
    driver_choose(app, BY_KEYBOARD, replay_hotspot(control));
    return replay_position(app->shell);
}

START_TEST(the_keyboard_reaches_every_page_and_the_rematch)
{
    static const char *const says[PAGE_COACH] = {"Got away", "Said 2. It held 7.",
                                                 "Nobody ever looked", "24", "Raked in $28."};
    App *app = open_recap();

    for (RecapPage page = 0; page < PAGE_COACH; page++) {
        driver_choose(app, BY_KEYBOARD, HOTSPOT(RECAP_TAB, page, 0));
        ck_assert_msg(screen_says(app, says[page]), "no \"%s\"", says[page]);
    }
    driver_choose(app, BY_KEYBOARD, RECAP_REMATCH);
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE));
    ck_assert_ptr_null(room_finished_record(app->shell->room));
    ck_assert_str_eq(session_seat(app->host->session, 0)->name, "Kit");
    ck_assert_str_eq(app->shell->ui->missing_phrase, "");
    app_close(app);
}
END_TEST

static int height_of_name(App *app, const Recap *recap, Seat seat)
{
    const Ui *ui = app->shell->ui;

    app_draw(app);
    for (int i = 0; i < ui->type.noted_count; i++) {
        if (strcmp(ui->type.noted[i].text, recorded_name(ui, recap->record, seat)) == 0) {
            return -ui->type.noted[i].pixels.y;
        }
    }
    ck_abort_msg("seat %d is not named", seat);
    return 0;
}

START_TEST(the_chart_breaks_a_tie_for_second_place_by_money)
{
    App *app = open_recap();
    Recap *recap = scene_state(app->shell, &RECAP_SCENE);
    Table *table = &recap->story.end.table;

    driver_choose(app, BY_KEYBOARD, HOTSPOT(RECAP_TAB, PAGE_SCORES, 0));
    table->scores[0].total = table->scores[2].total = 1;
    table->players[2].money = table->players[0].money + 1;
    ck_assert_int_gt(height_of_name(app, recap, 1), height_of_name(app, recap, 2));
    ck_assert_int_gt(height_of_name(app, recap, 2), height_of_name(app, recap, 0));
    app_close(app);
}
END_TEST

START_TEST(a_bluff_opens_the_replay_which_steps_both_ways)
{
    App *app = open_recap();

    driver_choose(app, BY_MOUSE, HOTSPOT(RECAP_PLAN, 3, 0));
    ck_assert_int_eq(replay_position(app->shell), 24);
    ck_assert(screen_says(app, "plays the 0 on slot 5: a bluff!"));
    ck_assert_int_eq(position_after(app, REPLAY_NEXT_MOVE), 25);
    ck_assert_int_eq(position_after(app, REPLAY_NEXT_MOVE), 26);
    ck_assert_int_eq(position_after(app, REPLAY_PREVIOUS_MOVE), 25);
    ck_assert_int_eq(position_after(app, REPLAY_PREVIOUS_TURN), 23);
    ck_assert_int_eq(position_after(app, REPLAY_PREVIOUS_TURN), 15);
    ck_assert_int_eq(position_after(app, REPLAY_NEXT_TURN), 23);
    ck_assert_int_eq(position_after(app, REPLAY_NEXT_TURN), 32);
    driver_press(app, SDLK_ESCAPE);
    ck_assert(scene_is_top(app->shell, &RECAP_SCENE));
    app_close(app);
}
END_TEST

START_TEST(the_replay_plays_on_and_stops_at_both_ends)
{
    App *app = open_recap();

    driver_choose(app, BY_MOUSE, RECAP_REPLAY);
    ck_assert_int_eq(position_after(app, REPLAY_PREVIOUS_MOVE), 0);
    ck_assert_int_eq(position_after(app, REPLAY_PREVIOUS_TURN), 0);
    position_after(app, REPLAY_PLAY);
    for (int tick = 0; tick < LONGEST_REPLAY_TICKS; tick++) {
        if (tick % 600 == 0 && !screen_says(app, "Pause")) {
            break;
        }
        app_tick(app);
    }
    ck_assert_int_eq(replay_position(app->shell), KNOWN_MOVES);
    ck_assert(!screen_says(app, "Pause"));
    ck_assert_int_eq(position_after(app, REPLAY_NEXT_MOVE), KNOWN_MOVES);
    ck_assert_int_eq(position_after(app, REPLAY_NEXT_TURN), KNOWN_MOVES);
    ck_assert_str_eq(app->shell->ui->missing_phrase, "");
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("recap", the_keyboard_reaches_every_page_and_the_rematch,
                      a_bluff_opens_the_replay_which_steps_both_ways,
                      the_replay_plays_on_and_stops_at_both_ends,
                      the_chart_breaks_a_tie_for_second_place_by_money);
}
