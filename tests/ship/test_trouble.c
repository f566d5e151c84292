/* When nothing can be saved, the player is told, play goes on, and the last good save survives. */
#include <errno.h>
#include <linux/capability.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "src/shell/labels.h"
#include "tests/ship/support.h"
#include "tests/support/screen.h"

/* Permissions do not bind root, unless it gives up its capabilities. */
static void obey_permissions(void)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {{0}};

    ck_assert_int_eq(syscall(SYS_capset, &header, none), 0);
}

static App *open_after_one_move(void)
{
    App *app = open_unseen();

    deal_for_bots(app, 1);
    await_move(app);
    return app;
}

/* In Chinese the gist comes first, and then the cause in English. */
static void expect_told(App *app, const char *cause, const char *gist)
{
    ck_assert_str_eq(app->shell->toast.key, "toast.not_saving");
    ck_assert(app->shell->toast.seconds_left > 0);
    app->shell->ui->language = LANGUAGE_ZH;
    CONTAINS(cause_label(app->shell->ui, &app->shell->toast.cause), cause);
    CONTAINS(cause_label(app->shell->ui, &app->shell->toast.cause), gist);
}

static bool pause_menu_says(App *app, const char *key)
{
    char words[128];

    SDL_strlcpy(words, say(app->shell->ui, key), sizeof words);
    app->shell->ui->type.noting = true;
    scene_push(app->shell, &PAUSE_SCENE);
    bool said = screen_says(app, words);

    scene_pop(app->shell);
    return said;
}

START_TEST(a_full_disk_keeps_the_last_save_and_saving_resumes_once_there_is_room)
{
    const char *home = driver_new_home();
    App *app = open_after_one_move();

    for (int i = 0; i < 3; i++) { /* the next write, and no other, meets a full device */
        ck_assert_int_eq(symlink("/dev/full", path_in(home, AUTOSAVE ".draft").text), 0);
        await_move(app);
        expect_told(app, strerror(ENOSPC), "磁盘已满");
        ck_assert_int_eq(saved_moves(home), 1);
    }
    ck_assert(pause_menu_says(app, "pause.not_saved") && !pause_menu_says(app, "pause.saved"));
    await_move(app);
    ck_assert(pause_menu_says(app, "pause.saved"));
    ck_assert_int_eq(saved_moves(home), 5);
    app_close(app);
}
END_TEST

START_TEST(a_folder_that_turns_read_only_keeps_the_last_save)
{
    const char *home = driver_new_home();
    App *app = open_after_one_move();

    obey_permissions();
    chmod(home, 0500);
    await_move(app);
    expect_told(app, strerror(EACCES), "只读");
    await_move(app);
    app_close(app);
    chmod(home, 0700);
    ck_assert_int_eq(saved_moves(home), 1);
}
END_TEST

START_TEST(a_game_in_a_read_only_folder_can_be_continued)
{
    const char *home = driver_new_home();

    app_close(open_after_one_move());
    obey_permissions();
    chmod(path_in(home, "lock").text, 0400);
    chmod(home, 0500);
    App *app = open_unseen();
    expect_told(app, strerror(EACCES), "只读");
    Session *saved = autosave_load(&app->store);
    ck_assert_ptr_nonnull(saved);
    app_resume(app, saved, GAME_KEPT);
    await_move(app);
    app_close(app);
    chmod(home, 0700);
    ck_assert_int_eq(saved_moves(home), 1);
}
END_TEST

START_TEST(a_second_copy_plays_without_touching_the_files_of_the_first)
{
    const char *home = driver_new_home();
    App *first = open_after_one_move(), *second = open_unseen();
    char *save = read_text(path_in(home, AUTOSAVE));

    expect_told(second, "another copy", "另一个窗口");
    deal_for_bots(second, 2);
    await_move(second);
    shell_step_setting(second->shell, SETTING_MUSIC, 1);
    ck_assert(!store_has(&second->store, "settings.json"));
    app_close(second);
    expect_text(path_in(home, AUTOSAVE), save);
    await_move(first);
    ck_assert_int_eq(saved_moves(home), 2);
    ck_assert_str_eq(first->shell->toast.cause.text, "");
    app_close(first);
    free(save);
}
END_TEST

START_TEST(a_game_can_be_played_with_no_home)
{
    unsetenv("HOME");
    unsetenv("XDG_DATA_HOME");

    App *app = open_unseen();
    expect_told(app, "HOME is not set", "主目录");
    deal_for_bots(app, 1);
    await_move(app);
    app_close(app);
}
END_TEST

START_TEST(a_home_with_spaces_and_chinese_gets_its_data_folder)
{
    StorePath home = path_in(driver_new_home(), "狂徒 的家");

    setenv("HOME", home.text, 1);
    unsetenv("XDG_DATA_HOME");
    app_close(open_after_one_move());
    ck_assert_int_eq(saved_moves(path_in(home.text, ".local/share/frontier-scoundrels").text), 1);
}
END_TEST

int main(void)
{
    return DRIVER_RUN(
        "trouble", a_full_disk_keeps_the_last_save_and_saving_resumes_once_there_is_room,
        a_folder_that_turns_read_only_keeps_the_last_save,
        a_game_in_a_read_only_folder_can_be_continued,
        a_second_copy_plays_without_touching_the_files_of_the_first,
        a_game_can_be_played_with_no_home, a_home_with_spaces_and_chinese_gets_its_data_folder);
}
