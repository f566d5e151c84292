/* Times a tap: from a phone's opening its connection, to the end of the first frame that shows
 * the move. The program's own loop runs, and the linker lets this file see each frame go out. */
#include <stdatomic.h>

#include "src/app/loop.h"
#include "src/scenes/table/table_scene.h"
#include "tests/phones/guest.h"

enum { TAPS = 40, PLAYERS = 4, TARGET_MS = 100 };

static App *app;
static Guest guests[PLAYERS];
static SDL_sem *due; /* `move` is ready to be tapped */
static Move move;
static unsigned revision; /* before it; 0 between taps */
static int events_before;
static _Atomic Uint64 tapped_at;
static double delays[TAPS];
static int timed;

static int tap_when_due(void *unused)
{
    (void)unused;
    for (int tap = 0; tap < TAPS; tap++) {
        SDL_SemWait(due);
        Guest *guest = &guests[move.seat];
        guest_ask(guest, "state", "");
        SDL_Delay(50 + tap); /* so that taps fall all over the loop's cycle */
        tapped_at = SDL_GetPerformanceCounter();
        if (guest_tap(guest, move) != STATUS_OK) {
            abort();
        }
    }
    return 0;
}

static void choose_move(void)
{
    const Table *table = session_table(app->host->session);
    View view;
    MoveList moves;

    session_view(app->host->session, lowest_bit(table_awaited(table)), &view);
    view_legal_moves(&view, session_deck(app->host->session), &moves);
    move = moves.moves[0];
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names */
bool __real_painter_present(Painter *painter);
bool __wrap_painter_present(Painter *painter);

bool __wrap_painter_present(Painter *painter)
{
    bool presented = __real_painter_present(painter);
    const TableScene *table = scene_state(app->shell, &TABLE_SCENE);
    int events = session_event_count(app->host->session);
    bool ready =
        flow_at_rest(app->shell, table) || timed % 2; /* every other tap interrupts an animation */

    if (revision && revision != session_revision(app->host->session) &&
        (table->cursor > events_before || events == events_before)) {
        delays[timed++] = 1000.0 * (double)(SDL_GetPerformanceCounter() - tapped_at) /
                          (double)SDL_GetPerformanceFrequency();
        revision = 0;
        app->shell->quit = timed == TAPS;
    } else if (!revision && ready && !rasteriser_busy(app->shell->ui->canvas->rasteriser)) {
        revision = session_revision(app->host->session);
        events_before = events;
        choose_move();
        SDL_SemPost(due);
    }
    return presented;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(void)
{
    Setup setup = setup_default(PLAYERS, MIN_DAYS, 7);
    SeatInfo seats[PLAYERS] = {seat_info(HUMAN), seat_info(HUMAN), seat_info(HUMAN),
                               seat_info(HUMAN)};
    Error error;

    app = app_open(&(AppConfig){1920, 1080, .no_storage = true}, &error);
    if (!app || !phones_listen(app->shell->phones, (Address){LOOPBACK_HOST, 0}, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    app_deal(app, &setup, seats, GAME_KEPT);
    for (int seat = 0; seat < PLAYERS; seat++) {
        guests[seat] = guest_at(app);
        guest_join(&guests[seat], seat);
        guests[seat].app = NULL;
    }
    due = SDL_CreateSemaphore(0);
    SDL_Thread *phone = SDL_CreateThread(tap_when_due, "phone", NULL);
    loop_run(app);
    SDL_WaitThread(phone, NULL);
    SDL_DestroySemaphore(due);
    app_close(app);

    qsort(delays, TAPS, sizeof *delays, compare);
    printf("{\"taps\": %d, \"tap_ms_p50\": %.1f, \"tap_ms_max\": %.1f}\n", TAPS, delays[TAPS / 2],
           delays[TAPS - 1]);
    return delays[TAPS - 1] <= TARGET_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
