#include "tests/support/known_game.h"

void play_known_game(Session *session, int from, int to)
{
    Record record = known_record();

    for (int i = from; i < to; i++) {
        ck_assert_int_eq(session_play(session, record.moves[i]), REFUSAL_NONE);
    }
    record_free(&record);
}

Session *known_session(int moves)
{
    Record record = known_record();
    Session *session = session_start(&record.setup, record.seats, record.deck, &(Error){0});

    record_free(&record);
    play_known_game(session, 0, moves);
    return session;
}

void finish_known_game(App *app)
{
    app_resume(app, known_session(KNOWN_MOVES - 1), GAME_KEPT);
    play_known_game(app->host->session, KNOWN_MOVES - 1, KNOWN_MOVES);
    app_settle(app);
}
