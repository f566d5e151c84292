/* Every kind of stored file, with every kind of damage: it is named with the cause, and kept. */
#include "src/scenes/table/guide/tips/tips.h"
#include "tests/ship/support.h"
#include "tests/support/known_game.h"
#include "ui/base/memory.h"

/* Each of these makes the game read a file and then write it. */

static void use_save(App *app)
{
    deal_for_bots(app, 1);
    app_tick(app);
}

static void use_settings(App *app)
{
    shell_step_setting(app->shell, SETTING_MUSIC, 1);
}

static void use_gallery(App *app)
{
    app_resume(app, known_session(0), GAME_KEPT);
    play_known_game(app->host->session, 0, KNOWN_MOVES - 1);
    app_settle(app);
}

static void use_tips(App *app)
{
    Tips tips = {0};

    tips_open(app->shell, &tips);
    tips_note_lesson(app->shell, &tips);
}

typedef struct {
    const char *name, *fixture;
    void (*use)(App *app);
} File;

static const File FILES[] = {
    {AUTOSAVE, "game-in-progress.json", use_save},
    {"settings.json", "settings.json", use_settings},
    {"statistics.json", "statistics.json", finish_known_game},
    {"gallery.json", "gallery.json", use_gallery},
    {"tips.json", "tips.json", use_tips},
    {"progress.json", "progress.json", finish_known_game},
    {"history.json", "history.json", finish_known_game},
};

/* Each changes a sound file's text, which has ROOM to grow. */
enum { ROOM = 2 * MAX_JSON_BYTES };

static void cut_off(char *text)
{
    text[strlen(text) / 2] = '\0';
}

static void garble(char *text)
{
    text[strlen(text) / 2] = '\xFF';
}

static void make_newer(char *text)
{
    json_t *json = json_loads(text, 0, NULL);

    json_object_set_new(json, "version", json_integer(99));
    json_object_set_new(json, "a field to come", json_true());
    text[json_dumpb(json, text, ROOM - 1, 0)] = '\0';
    json_decref(json);
}

static void make_huge(char *text)
{
    memset(text + strlen(text), ' ', MAX_JSON_BYTES);
}

static void nest_deeply(char *text)
{
    SDL_strlcpy(text, "{\"version\": 1, \"deep\": [[[[[[[[[[[[1]]]]]]]]]]]]}", ROOM);
}

static void nest_endlessly(char *text)
{
    memset(text, '[', MAX_JSON_BYTES / 2);
}

static const struct {
    void (*apply)(char *text);
    const char *cause;
} DAMAGES[] = {
    {cut_off, "line "},
    {garble, "line "},
    {make_newer, "version"},
    {make_huge, "larger than 4 MB"},
    {nest_deeply, "nested more than 10 deep"},
    {nest_endlessly, "line "},
};

static char *roomy_copy(const char *folder, const char *name)
{
    char *text = read_text(path_in(folder, name)), *copy = allocate(ROOM);

    SDL_strlcpy(copy, text, ROOM);
    free(text);
    return copy;
}

static const char *home_with(const char *name, const char *text)
{
    const char *home = driver_new_home();
    Store store = {0};

    ck_assert(store_open(&store, &(Error){0}));
    store_close(&store);
    write_text(path_in(home, name), text);
    return home;
}

/* One run of the game. Returns what the player was told. */
static Toast run_game(const File *file)
{
    App *app = open_unseen();

    file->use(app);
    app_settle(app);
    Toast toast = app->shell->toast;
    app_close(app);
    return toast;
}

static void expect_named_and_kept(const File *file, const char *text, const char *cause)
{
    const char *home = home_with(file->name, text);
    Toast toast = run_game(file);
    char aside[STORE_NAME_MAX];

    ck_assert_str_eq(toast.key, "toast.unreadable");
    CONTAINS(toast.cause.text, file->name);
    CONTAINS(toast.cause.text, cause);
    ck_assert_int_eq(toast.cause.gist, strcmp(cause, "version") ? GIST_DAMAGED : GIST_NEWER);
    snprintf(aside, sizeof aside, "%s.unreadable-1", file->name);
    expect_text(path_in(home, aside), text);
    remove(path_in(home, aside).text); /* some are large */
}

START_TEST(a_damaged_or_newer_file_is_named_with_the_cause_and_never_overwritten)
{
    for (size_t i = 0; i < SDL_arraysize(FILES); i++) {
        for (size_t damage = 0; damage < SDL_arraysize(DAMAGES); damage++) {
            char *text = roomy_copy(TEST_FIXTURES, FILES[i].fixture);
            DAMAGES[damage].apply(text);
            expect_named_and_kept(&FILES[i], text, DAMAGES[damage].cause);
            free(text);
        }
    }
}
END_TEST

START_TEST(a_second_damaged_file_does_not_replace_the_first)
{
    const char *home = home_with(AUTOSAVE, "first");

    run_game(&FILES[0]);
    write_text(path_in(home, AUTOSAVE), "");
    CONTAINS(run_game(&FILES[0]).cause.text, AUTOSAVE);
    expect_text(path_in(home, AUTOSAVE ".unreadable-1"), "first");
    expect_text(path_in(home, AUTOSAVE ".unreadable-2"), "");
    ck_assert_int_eq(saved_moves(home), 0);
}
END_TEST

START_TEST(a_damaged_deck_is_named_with_the_cause)
{
    StorePath path = path_in(home_with("我的 deck.json", ""), "我的 deck.json");

    for (size_t damage = 0; damage < SDL_arraysize(DAMAGES); damage++) {
        char *text = roomy_copy(TEST_FIXTURES, "fixed-cards.json");
        Error error;
        DAMAGES[damage].apply(text);
        write_text(path, text);
        ck_assert_ptr_null(app_open(&(AppConfig){.offscreen = true, .cards = path.text}, &error));
        CONTAINS(error.text, "我的 deck.json");
        CONTAINS(error.text, DAMAGES[damage].cause);
        ck_assert_ptr_null(strstr(error.text, "unknown key"));
        expect_text(path, text);
        free(text);
    }
}
END_TEST

static char *as_notepad_saves(const char *text)
{
    char *copy = allocate(2 * strlen(text) + 4), *end = stpcpy(copy, "\xEF\xBB\xBF");

    for (; *text; *end++ = *text++) {
        end = *text == '\n' ? stpcpy(end, "\r") : end;
    }
    return copy;
}

/* What the game makes of a file that it has no complaint about. */
static char *rewritten(const File *file, const char *text)
{
    const char *home = home_with(file->name, text);

    ck_assert_str_eq(run_game(file).cause.text, "");
    return read_text(path_in(home, file->name));
}

START_TEST(every_fixture_opens_and_a_byte_order_mark_and_crlf_make_no_difference)
{
    for (size_t i = 0; i < SDL_arraysize(FILES); i++) {
        char *plain = read_text(path_in(TEST_FIXTURES, FILES[i].fixture));
        char *marked = as_notepad_saves(plain);
        char *from_plain = rewritten(&FILES[i], plain), *from_marked = rewritten(&FILES[i], marked);
        ck_assert_msg(strcmp(from_plain, from_marked) == 0, "%s differs", FILES[i].name);
        free(from_marked);
        free(from_plain);
        free(marked);
        free(plain);
    }
}
END_TEST

START_TEST(the_settings_fixture_keeps_its_meaning)
{
    char *text = read_text(path_in(TEST_FIXTURES, "settings.json"));

    home_with("settings.json", text);
    App *app = open_unseen();
    ck_assert_int_eq(app->shell->ui->language, LANGUAGE_ZH);
    ck_assert(app->shell->ui->reduced_motion && shell_setting(app->shell, SETTING_MUTE));
    ck_assert_int_eq(shell_setting(app->shell, SETTING_MARGIN), 3);
    ck_assert_int_eq(shell_setting(app->shell, SETTING_MUSIC), 40);
    ck_assert_int_eq(shell_setting(app->shell, SETTING_SPEED), 150);
    ck_assert_int_eq(shell_setting(app->shell, SETTING_TIMER), 10);
    ck_assert_int_eq(app->shell->settings.keymap.keys[ACTION_UNDO], SDLK_k);
    ck_assert_int_eq(app->shell->settings.keymap.keys[ACTION_PEEK], SDLK_LSHIFT);
    app_close(app);
    free(text);
}
END_TEST

int main(void)
{
    return DRIVER_RUN(
        "damage", a_damaged_or_newer_file_is_named_with_the_cause_and_never_overwritten,
        a_second_damaged_file_does_not_replace_the_first, a_damaged_deck_is_named_with_the_cause,
        every_fixture_opens_and_a_byte_order_mark_and_crlf_make_no_difference,
        the_settings_fixture_keeps_its_meaning);
}
