/* Named rivals at the table, and the notebook. */
#include "engine/rivals/rival.h"
#include "src/client/progress.h"
#include "src/host/noting.h"
#include "src/scenarios/script.h"

static bool shows_tell(const Table *table)
{
    return table->phase == PHASE_LAST_CALL && table_undecided(table) == bit(0) &&
           has_bit(table->players[table->active].tells, table->turn.slot);
}

/* The notes are those of real games, which the `normal` bot plays in both seats. */
static bool open_notebook(App *app, int games)
{
    enum { RIVALS_MET = 6 };

    for (int game = 0; game < games * RIVALS_MET; game++) {
        SeatInfo seats[] = {seat_info(HUMAN), rival_seat(rival_at(game % RIVALS_MET))};
        Session *session = script_game_at(
            app->host->deck, (Cast){setup_default(MIN_PLAYERS, MAX_DAYS, game), seats}, game_over);

        if (!session) {
            return false;
        }
        note_rivals(room_profile(app->shell->room), session, 0);
        session_close(session);
    }
    scene_push(app->shell, &NOTEBOOK_SCENE);
    return true;
}

const Scenario RIVAL_SCENARIOS[] = {
    {"tell", shows_tell, .rival = "pip"},
    {"tell-phrase", shows_tell, .rival = "quill"},
    {"notebook", .turns_to = open_notebook, .page = 4},
    {"notebook-empty", .opens = &NOTEBOOK_SCENE},
    {0},
};
