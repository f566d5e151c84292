/* Puts every thread to work at once. It has most to say under TSan: tests/ship/tsan.sh. */
#include "src/app/loop.h"
#include "tests/ship/support.h"

enum { ITERATIONS = 200, MOVES = 3 };

START_TEST(a_search_gives_the_same_move_on_any_number_of_threads)
{
    driver_new_home();

    App *app = open_unseen();
    Move moves[2];
    View view;
    deal_for_bots(app, 1);
    session_view(app->host->session, session_table(app->host->session)->active, &view);
    for (int i = 0; i < 2; i++) {
        BotBudget budget = {ITERATIONS, .threads = 1 + 3 * i};
        ck_assert(bot_think(BOT_HARD, app->host->deck, &view,
                            session_memory(app->host->session, view.seat), &(Rng){1}, &budget,
                            &moves[i]));
    }
    ck_assert(move_equals(moves[0], moves[1]));
    app_close(app);
}
END_TEST

START_TEST(the_loop_draws_sounds_and_saves_while_a_bot_thinks_and_is_interrupted)
{
    const char *home = driver_new_home();
    App *app = driver_launch((AppConfig){640, 360, .language = -1});

    app->shell->settings.values[SETTING_SPEED] = setting_info(SETTING_SPEED)->most;
    deal_for_bots(app, 1);
    Loop loop = loop_start(app);
    ck_assert_ptr_nonnull(app->shell->ui->audio);
    for (int move = 0; move < MOVES; move++) {
        for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
            session_hand_over(app->host->session, seat, bot_level_name(BOT_HARD));
        }
        session_bot_move(app->host->session, false, &(Move){0});
        loop_frame(&loop);
        for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
            session_hand_over(app->host->session, seat, bot_level_name(BOT_NORMAL));
        }
        await_move(app);
    }
    ck_assert_str_eq(app->shell->toast.cause.text, "");
    app_close(app);
    ck_assert_int_ge(saved_moves(home), MOVES);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("threads", a_search_gives_the_same_move_on_any_number_of_threads,
                      the_loop_draws_sounds_and_saves_while_a_bot_thinks_and_is_interrupted);
}
