/* The game is killed at random moments. KILLS says how many; the full measure is 200. */
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "tests/ship/support.h"

enum { USUAL_KILLS = 20, LONGEST_LIFE_MICROSECONDS = 150000, MOVES_A_GAME = 150 };

/* Goes on with the saved game, or deals one. After every tick, which is when a frame would show
 * it, it tells the parent how many moves have been made since. It never pauses, and so is nearly
 * always in the middle of saving. */
static void play_until_killed(int parent, uint64_t seed)
{
    App *app = open_unseen();
    Session *saved = autosave_load(&app->store);

    if (saved) {
        app_resume(app, saved, GAME_KEPT);
    } else {
        deal_for_bots(app, seed);
    }
    app->shell->settings.values[SETTING_SPEED] = setting_info(SETTING_SPEED)->most;
    unsigned first = session_revision(app->host->session);
    for (int told = -1; !app->shell->toast.cause.text[0];) {
        app_tick(app);
        int made = (int)(session_revision(app->host->session) - first);
        if (made != told && write(parent, &made, sizeof made) != sizeof made) {
            break;
        }
        told = made;
        if (scene_is_top(app->shell, &SHOWDOWN_SCENE)) {
            scene_pop(app->shell);
        }
    }
    _exit(EXIT_FAILURE);
}

/* Returns the moves that the child had shown. */
static int run_and_kill(Rng *rng)
{
    uint64_t seed = rng_below(rng, INT32_MAX);
    int ends[2], shown = 0, status = 0;

    ck_assert_int_eq(pipe(ends), 0);
    pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        close(ends[0]);
        play_until_killed(ends[1], seed);
    }
    close(ends[1]);
    bool started = read(ends[0], &shown, sizeof shown) == sizeof shown;
    nanosleep(&(struct timespec){0, 1000L * rng_below(rng, LONGEST_LIFE_MICROSECONDS)}, NULL);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    ck_assert_msg(started && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL,
                  "the game did not resume and play on");
    while (read(ends[0], &shown, sizeof shown) == sizeof shown) {
    }
    close(ends[0]);
    return shown;
}

START_TEST(a_killed_game_resumes_at_the_last_move_or_the_one_before)
{
    const char *home = driver_new_home(), *wanted = getenv("KILLS");
    int kills = wanted ? atoi(wanted) : USUAL_KILLS, moves = 0, behind = 0, played = 0;
    Rng rng = {1};

    for (int i = 0; i < kills; i++) {
        int shown = moves + run_and_kill(&rng), saved = saved_moves(home);
        /* One more is possible too: a move that was saved in the instant before it was shown. */
        ck_assert_msg(abs(saved - shown) <= 1, "%d moves were shown and %d saved", shown, saved);
        behind += saved < shown;
        played += SDL_max(saved, 0) - moves;
        moves = SDL_max(saved, 0);
        if (moves > MOVES_A_GAME) {
            remove(path_in(home, AUTOSAVE).text);
            moves = 0;
        }
    }
    printf("%d kills over %d moves: %d resumed one move back\n", kills, played, behind);
    fflush(stdout);
    ck_assert_int_gt(played, 0);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("kills", a_killed_game_resumes_at_the_last_move_or_the_one_before);
}
