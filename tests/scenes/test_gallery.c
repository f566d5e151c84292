/* The gallery, its collection of hires, and the posters. */
#include <SDL_image.h>

#include "src/scenarios/script.h"
#include "src/scenes/gallery/gallery_scene.h"
#include "src/scenes/gallery/poster.h"
#include "tests/support/driver.h"
#include "tests/support/files.h"
#include "tests/support/moments.h"
#include "tests/support/screen.h"

static Scoundrel named(const App *app, const char *trait, const char *job)
{
    return (Scoundrel){deck_find_trait(app->host->deck, trait),
                       deck_find_job(app->host->deck, job)};
}

static Gallery *open_gallery(App *app)
{
    Gallery *gallery = scene_push(app->shell, &GALLERY_SCENE);

    app_draw(app);
    return gallery;
}

/* Hires the saloon's first scoundrel in a game that is being kept. */
static Scoundrel hire(App *app)
{
    SeatInfo seats[] = {seat_info(HUMAN), seat_info(HUMAN)};

    app->shell->settings.values[SETTING_TIPS] = false;
    ck_assert(script_play_until(app, (Cast){setup_default(2, 2, 1), seats}, hiring));
    host_set_kind(app->host, GAME_KEPT);

    Scoundrel hired = session_table(app->host->session)->saloon[0];
    ck_assert_int_eq(session_play(app->host->session, (Move){.kind = MOVE_HIRE}), REFUSAL_NONE);
    script_wait(app, 5);
    return hired;
}

START_TEST(a_hire_is_remembered_once_and_outlasts_the_program)
{
    App *app = driver_open();
    Scoundrel hired = hire(app);

    hire(app);
    app_close(app);
    app = driver_open();

    Gallery *gallery = open_gallery(app);
    ck_assert_int_eq(gallery->hired, 1);
    ck_assert(collection_has(&gallery->collection, app->host->deck, hired));
    app_close(app);
}
END_TEST

START_TEST(a_first_version_collection_opens_and_keeps_another_decks_cards)
{
    App *app = driver_open();

    copy_fixture("gallery.json", stored(app, COLLECTION_FILE));
    hire(app);

    Gallery *gallery = open_gallery(app);
    ck_assert(collection_has(&gallery->collection, app->host->deck, named(app, "sly", "spy")));
    ck_assert(!collection_has(&gallery->collection, app->host->deck, named(app, "sly", "gambler")));
    ck_assert_int_eq(gallery->hired, 4);
    ck_assert_int_eq(gallery->collection.size, 5);
    app_close(app);
}
END_TEST

START_TEST(a_collection_that_is_damaged_or_newer_is_set_aside_whole)
{
    static const char *const texts[] = {
        "{\"version\": 1, \"hir", "{\"version\": 2, \"hired\": {}}", "{\"version\": 1}",
        "{\"version\": 1, \"hired\": {\"sly\": [7]}}", "{\"version\": 1, \"hired\": {\"sly\": 7}}"};
    App *app = driver_open();

    for (int i = 0; i < (int)SDL_arraysize(texts); i++) {
        app->shell->toast.cause.text[0] = '\0';
        write_text(stored(app, COLLECTION_FILE), texts[i]);
        hire(app);
        CONTAINS(app->shell->toast.cause.text, COLLECTION_FILE);
        expect_text(stored(app, format(app->shell->ui, COLLECTION_FILE ".unreadable-%d", i + 1)),
                    texts[i]);
    }
    app_close(app);
}
END_TEST

static void choose(App *app, Device device, Scoundrel scoundrel)
{
    driver_choose(app, device, HOTSPOT(GALLERY_TILE, LAYER_TRAIT, scoundrel.trait));
    driver_choose(app, device, HOTSPOT(GALLERY_TILE, LAYER_JOB, scoundrel.job));
}

/* No tick waits for the work, so the first cannot see it done. */
static void save_poster(App *app, Device device, const char *name)
{
    driver_choose(app, device, POSTER_SAVE);
    ck_assert(!store_has(&app->store, name));
    app_tick(app);
    ck_assert(screen_says(app, "Saving"));
    screen_await(app, "Saved");
    ck_assert(store_has(&app->store, name));
}

START_TEST(a_poster_is_a_new_file_every_time)
{
    App *app = driver_open();

    open_gallery(app);
    choose(app, BY_KEYBOARD, named(app, "sly", "spy"));
    driver_choose(app, BY_KEYBOARD, GALLERY_POSTER);
    save_poster(app, BY_KEYBOARD, "posters/sly-spy.png");
    write_text(stored(app, "posters/sly-spy.png"), "retouched");
    save_poster(app, BY_MOUSE, "posters/sly-spy-2.png");
    expect_text(stored(app, "posters/sly-spy.png"), "retouched");

    SDL_Surface *poster = IMG_Load(store_path(&app->store, "posters/sly-spy-2.png").text);
    ck_assert_ptr_nonnull(poster);
    ck_assert_int_eq(poster->w, 1200);
    ck_assert_int_eq(poster->h, 1650);
    SDL_FreeSurface(poster);
    ck_assert_str_eq(app->shell->ui->missing_phrase, "");
    app_close(app);
}
END_TEST

START_TEST(quitting_while_a_poster_is_being_saved_leaves_it_whole)
{
    App *app = driver_open();
    StorePath path = stored(app, "posters/sly-spy.png");

    poster_open(app->shell, named(app, "sly", "spy"));
    driver_choose(app, BY_MOUSE, POSTER_SAVE);
    app_close(app);

    SDL_Surface *poster = IMG_Load(path.text);

    ck_assert_ptr_nonnull(poster);
    SDL_FreeSurface(poster);
}
END_TEST

START_TEST(a_poster_that_cannot_be_saved_says_why)
{
    App *app = driver_open();

    write_text(stored(app, POSTER_FOLDER), "not a folder");

    PosterOutcome outcome =
        printing_finish(printing_start(app->shell, named(app, "sly", "spy")), app->shell);

    ck_assert(!outcome.saved);
    CONTAINS(outcome.error.text, "posters/sly-spy.png: Not a directory");
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("gallery", a_hire_is_remembered_once_and_outlasts_the_program,
                      a_first_version_collection_opens_and_keeps_another_decks_cards,
                      a_collection_that_is_damaged_or_newer_is_set_aside_whole,
                      a_poster_is_a_new_file_every_time,
                      quitting_while_a_poster_is_being_saved_leaves_it_whole,
                      a_poster_that_cannot_be_saved_says_why);
}
