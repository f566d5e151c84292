/* Each write of a deal, a load and a finish fails in turn, and no game on the disk is lost. */
#include <errno.h>
#include <stdatomic.h>

#include "src/store/save_files.h"
#include "tests/host/evening.h"
#include "tests/support/files.h"

enum { MOST_GAMES = 16, UNDER_WAY = 20 };

static Evening evening;
static atomic_int calls, failing_call; /* from 1; 0 for none */
static atomic_bool stays_full;         /* so every later write fails too, though renaming works */

static bool fails(bool needs_room)
{
    int call = ++calls;

    errno = ENOSPC;
    return failing_call &&
           (call == failing_call || (needs_room && stays_full && call > failing_call));
}

/* The linker sends the game's calls here, and chooses the odd names. */
// NOLINTBEGIN(bugprone-reserved-identifier)
int __wrap_fsync(int file);
int __wrap_rename(const char *from, const char *to);
int __real_rename(const char *from, const char *to);

int __wrap_fsync(int file)
{
    (void)file;
    return fails(true) ? -1 : 0;
}

int __wrap_rename(const char *from, const char *to)
{
    return fails(false) ? -1 : __real_rename(from, to);
}
// NOLINTEND(bugprone-reserved-identifier)

typedef struct {
    int count;
    struct {
        uint64_t seed;
        int moves;
    } games[MOST_GAMES];
} Inventory;

static Inventory take_inventory(void)
{
    Inventory inventory = {0};
    SaveList list = {0};

    saves_read(&list, &evening.store);
    for (Save *save = list.saves; save < list.saves + list.count; save++) {
        ck_assert_msg(save_open(save, &evening.store), "%s", save->damage.text);
        inventory.games[inventory.count].seed = save->record->setup.seed;
        inventory.games[inventory.count++].moves = save->record->move_count;
    }
    saves_clear(&list);
    return inventory;
}

static bool holds(const Inventory *inventory, uint64_t seed, int least_moves)
{
    for (int i = 0; i < inventory->count; i++) {
        if (inventory->games[i].seed == seed && inventory->games[i].moves >= least_moves) {
            return true;
        }
    }
    return false;
}

static void play_game(uint64_t seed, int moves)
{
    EVENING_DEAL(&evening, seed, "Ann=human", "normal");
    while (moves-- > 0 && evening_play_one(&evening)) {
    }
    host_save(evening.host);
    store_wait(&evening.store);
}

enum { FINISHED = 1, NAMED, PREVIOUS, RUNNING, NEW };

/* A finished game, a named save, a previous game, and the running one three moves from its end. */
static void play_the_games(void)
{
    play_game(RUNNING, INT32_MAX);
    int length = session_record(evening.host->session)->move_count;

    evening_close(&evening);
    driver_new_home();
    evening_open(&evening, true);
    play_game(FINISHED, INT32_MAX);
    play_game(NAMED, UNDER_WAY);
    ck_assert(room_save_as(evening.room, "Friday", &(Error){0}));
    play_game(PREVIOUS, UNDER_WAY);
    play_game(RUNNING, length - 3);
}

/* They are played once, and their files copied after that. */
static void fill_folder(void)
{
    static StoredFiles files;
    static char *texts[MOST_GAMES];

    if (!files.count) {
        evening_open(&evening, false);
        play_the_games();
        files = store_list(&evening.store, "");
        for (int i = 0; i < files.count; i++) {
            texts[i] = read_text(store_path(&evening.store, files.files[i].name));
        }
        evening_close(&evening);
    }
    driver_new_home();
    evening_open(&evening, true);
    store_wait(&evening.store);
    for (int i = 0; i < files.count; i++) {
        write_text(store_path(&evening.store, files.files[i].name), texts[i]);
    }
    room_continue(evening.room);
}

static void deal(void)
{
    play_game(NEW, 0);
}

static void load(const char *name)
{
    Session *session = session_load(
        store_path(&evening.store, save_file(SAVE_NAMED, name).name).text, &(Error){0});

    host_resume(evening.host, session, GAME_KEPT);
}

static void load_named(void)
{
    load("Friday");
}

static void load_previous(void)
{
    load("previous");
}

static void finish(void)
{
    while (evening_play_one(&evening)) {
    }
    host_save(evening.host);
}

static void finish_and_deal(void)
{
    finish();
    deal();
}

/* Returns whether the failure was reached. The previous game gives way only to one that arrives. */
static bool fail_during(void (*deed)(void), int call, bool for_good)
{
    static Inventory before;

    fill_folder();
    before = before.count ? before : take_inventory();
    calls = 0;
    stays_full = for_good;
    failing_call = call;
    deed();
    store_wait(&evening.store);
    bool reached = calls >= call, told = store_take_failure(&evening.store, &(Error){0});
    Inventory after = take_inventory();
    bool replaced = after.games[0].seed != RUNNING && after.games[0].seed != PREVIOUS;

    ck_assert(told == reached);
    ck_assert(!room_is_saved(evening.room) ||
              holds(&after, session_record(evening.host->session)->setup.seed,
                    session_record(evening.host->session)->move_count));
    for (int i = 0; i < before.count; i++) {
        ck_assert_msg(holds(&after, before.games[i].seed, before.games[i].moves) ||
                          (before.games[i].seed == PREVIOUS && replaced),
                      "game %d was lost when call %d failed", (int)before.games[i].seed, call);
    }
    failing_call = 0;
    evening_close(&evening);
    return reached;
}

START_TEST(no_failed_write_loses_a_game)
{
    static void (*const deeds[])(void) = {deal, load_named, load_previous, finish, finish_and_deal};

    for (size_t i = 0; i < 2 * SDL_arraysize(deeds); i++) {
        int call = 1;

        while (fail_during(deeds[i / 2], call, i % 2)) {
            call++;
        }
        ck_assert_int_gt(call, 4);
    }
}
END_TEST

START_TEST(a_game_that_could_not_take_over_does_so_once_there_is_room)
{
    fill_folder();
    calls = 0;
    stays_full = true;
    failing_call = 1;
    play_game(NEW, 1);
    ck_assert(!room_is_saved(evening.room) && take_inventory().games[0].seed == RUNNING);
    failing_call = 0;
    evening_play_one(&evening);
    host_save(evening.host);
    Inventory after = take_inventory();

    ck_assert(room_is_saved(evening.room) && holds(&after, NEW, 2));
    ck_assert(holds(&after, RUNNING, UNDER_WAY));
    evening_close(&evening);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("failed writes", no_failed_write_loses_a_game,
                      a_game_that_could_not_take_over_does_so_once_there_is_room);
}
