/* Rivals in the Host's seats: their tells, a resumed game, and the notebook. */
#include <limits.h>

#include "engine/rivals/rival.h"
#include "src/client/progress.h"
#include "src/store/notebook.h"
#include "tests/host/evening.h"

static void deal_duel(Evening *evening, SeatInfo first, SeatInfo second)
{
    Setup setup = setup_default(MIN_PLAYERS, MIN_DAYS, 3);

    host_deal(evening->host, &setup, (SeatInfo[]){first, second}, GAME_KEPT);
}

/* The Host's own bots make their moves. Returns how many came with a tell. */
static int play_moves(Evening *evening, int most)
{
    Session *session = evening->host->session;
    int tells = 0;
    Move move;

    for (; most > 0 && !session_is_over(session); most--) {
        if (session_bot_move(session, true, &move)) {
            ck_assert_int_eq(session_play(session, move), REFUSAL_NONE);
            tells += move.tell;
        } else {
            evening_play_one(evening);
        }
    }
    host_save(evening->host);
    return tells;
}

START_TEST(no_level_of_the_ladder_has_a_tell)
{
    enum { ABOUT_A_DAY = 60 };
    const SeatInfo pip = rival_seat(rival_named("pip"));
    Evening evening;

    evening_open(&evening, false);
    deal_duel(&evening, pip, pip);
    ck_assert_int_gt(play_moves(&evening, ABOUT_A_DAY), 0);
    for (BotLevel level = BOT_EASY; level < BOT_LEVEL_COUNT; level++) {
        deal_duel(&evening, bot_seat(level), bot_seat(level));
        ck_assert_int_eq(play_moves(&evening, ABOUT_A_DAY), 0);
    }
    evening_close(&evening);
}
END_TEST

START_TEST(a_resumed_game_has_the_same_rivals_and_the_same_tells)
{
    Evening evening;

    evening_open(&evening, false);
    deal_duel(&evening, rival_seat(rival_named("pip")), rival_seat(rival_named("quill")));
    ck_assert_int_gt(play_moves(&evening, 60), 0);
    char *halfway = session_to_text(evening.host->session);

    ck_assert_int_gt(play_moves(&evening, INT_MAX), 0);
    char *straight = session_to_text(evening.host->session);

    evening_load(&evening, halfway);
    ck_assert_ptr_eq(client_rival(evening.room, 1), rival_named("quill"));
    play_moves(&evening, INT_MAX);
    char *resumed = session_to_text(evening.host->session);

    ck_assert(strcmp(resumed, straight) == 0);
    free(halfway);
    free(straight);
    free(resumed);
    evening_close(&evening);
}
END_TEST

START_TEST(a_rival_leaves_while_a_person_has_the_seat_and_is_not_noted)
{
    const Rival *widow = rival_named("widow");
    Evening evening;

    evening_open(&evening, false);
    deal_duel(&evening, seat_info(HUMAN), rival_seat(widow));
    room_give_to_person(evening.room, 1);
    ck_assert_ptr_null(client_rival(evening.room, 1));
    room_give_to_bot(evening.room, 1);
    ck_assert_ptr_eq(client_rival(evening.room, 1), widow);
    play_moves(&evening, INT_MAX);
    ck_assert_int_eq(notebook_notes(room_profile(evening.room), "widow").counts[NOTE_GAMES], 0);
    room_rematch(evening.room);
    ck_assert_ptr_eq(client_rival(evening.room, 1), widow);
    play_moves(&evening, INT_MAX);
    ck_assert_int_eq(notebook_notes(room_profile(evening.room), "widow").counts[NOTE_GAMES], 1);
    evening_close(&evening);
}
END_TEST

START_TEST(a_finished_game_is_noted_once_and_outlasts_the_program)
{
    Evening evening;

    driver_new_home();
    evening_open(&evening, true);
    deal_duel(&evening, seat_info(HUMAN), rival_seat(rival_named("pip")));
    int tells = play_moves(&evening, 60);
    char *halfway = session_to_text(evening.host->session);

    ck_assert_int_eq(notebook_notes(room_profile(evening.room), "pip").counts[NOTE_TURNS], 0);
    tells += play_moves(&evening, INT_MAX);
    evening_load(&evening, halfway);
    play_moves(&evening, INT_MAX);
    evening_close(&evening);
    evening_open(&evening, true);
    Notes notes = notebook_notes(room_profile(evening.room), "pip");

    ck_assert_int_eq(notes.counts[NOTE_GAMES], 1);
    ck_assert_int_eq(notes.counts[NOTE_TURNS], MIN_DAYS * TURNS_PER_DAY);
    ck_assert_int_eq(notes.counts[NOTE_TELLS], tells);
    free(halfway);
    evening_close(&evening);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("rivals", no_level_of_the_ladder_has_a_tell,
                      a_resumed_game_has_the_same_rivals_and_the_same_tells,
                      a_rival_leaves_while_a_person_has_the_seat_and_is_not_noted,
                      a_finished_game_is_noted_once_and_outlasts_the_program);
}
