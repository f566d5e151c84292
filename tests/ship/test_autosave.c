/* However one game takes over from another, the unfinished one is not lost. */
#include "src/store/collection.h"
#include "tests/ship/support.h"
#include "tests/support/known_game.h"

#define PREVIOUS "save-previous.json"

enum { UNDER_WAY = 24 };

/* Opens the game with the known game under way. Returns that save's text, for free(). */
static char *open_with_a_game(App **app)
{
    driver_new_home();
    *app = open_unseen();
    app_resume(*app, known_session(UNDER_WAY), GAME_KEPT);
    return session_to_text((*app)->host->session);
}

static void deal_another(App *app)
{
    deal_for_bots(app, 1);
}

static void load_another(App *app)
{
    app_resume(app, known_session(UNDER_WAY - 1), GAME_KEPT);
}

static void rematch_a_finished_game(App *app)
{
    app_resume(app, known_session(KNOWN_MOVES), GAME_KEPT);
    games_rematch(app->shell);
}

static void (*const TAKEOVERS[])(App *app) = {deal_another, load_another, rematch_a_finished_game};

START_TEST(an_unfinished_game_moves_to_previous)
{
    for (size_t i = 0; i < SDL_arraysize(TAKEOVERS); i++) {
        App *app;
        char *unfinished = open_with_a_game(&app);

        TAKEOVERS[i](app);
        expect_text(stored(app, PREVIOUS), unfinished);
        free(unfinished);
        app_close(app);
    }
}
END_TEST

START_TEST(a_damaged_save_in_the_way_is_set_aside)
{
    static const char *const names[] = {AUTOSAVE, PREVIOUS};

    for (size_t i = 0; i < SDL_arraysize(TAKEOVERS) * SDL_arraysize(names); i++) {
        App *app;
        const char *name = names[i % SDL_arraysize(names)];

        free(open_with_a_game(&app));
        write_text(stored(app, name), "{\"version\": 99}");
        TAKEOVERS[i / SDL_arraysize(names)](app);
        expect_text(stored(app, format(app->shell->ui, "%s.unreadable-1", name)),
                    "{\"version\": 99}");
        app_close(app);
    }
}
END_TEST

START_TEST(a_game_that_was_only_dealt_or_is_continued_pushes_out_nothing)
{
    App *app;
    char *unfinished = open_with_a_game(&app);

    app_resume(app, known_session(0), GAME_KEPT);
    app_resume(app, known_session(2 * UNDER_WAY), GAME_KEPT);
    app_resume(app, autosave_load(&app->store), GAME_KEPT);
    expect_text(stored(app, PREVIOUS), unfinished);
    free(unfinished);
    app_close(app);
}
END_TEST

START_TEST(opening_a_finished_game_spares_the_automatic_save)
{
    App *app;
    char *unfinished = open_with_a_game(&app);

    app_resume(app, known_session(KNOWN_MOVES), GAME_KEPT);
    app_tick(app);
    expect_text(stored(app, AUTOSAVE), unfinished);
    free(unfinished);
    app_close(app);
}
END_TEST

static int hires_in_collection(App *app)
{
    Collection collection = {0};

    store_read(&app->store, COLLECTION_FILE, collection_parse, &collection);
    int size = collection.size;
    collection_free(&collection);
    return size;
}

static int hires_by_people(const Session *session)
{
    int hires = 0;

    for (int i = 0; i < session_event_count(session); i++) {
        Event event = session_event(session, i, SEAT_ROOM);
        hires += event.kind == EVENT_HIRED && has_bit(session_humans(session), event.seat);
    }
    return hires;
}

START_TEST(hires_reach_the_collection_without_being_shown)
{
    driver_new_home();
    App *app = open_unseen();

    app_resume(app, known_session(0), GAME_KEPT);
    play_known_game(app->host->session, 0, KNOWN_MOVES);
    app_settle(app);
    ck_assert_int_gt(hires_in_collection(app), 0);
    ck_assert_int_eq(hires_in_collection(app), hires_by_people(app->host->session));
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("autosave", an_unfinished_game_moves_to_previous,
                      a_damaged_save_in_the_way_is_set_aside,
                      a_game_that_was_only_dealt_or_is_continued_pushes_out_nothing,
                      opening_a_finished_game_spares_the_automatic_save,
                      hires_reach_the_collection_without_being_shown);
}
