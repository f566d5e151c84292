/* The rulebook and "Teach the table", as a reader meets them. */
#include "src/scenarios/script.h"
#include "src/scenes/manual/manual.h"
#include "src/scenes/scenes.h"
#include "tests/support/driver.h"
#include "tests/support/screen.h"

enum { TICKS_A_SECOND = 60, SHOWDOWN_PAGE = 11 };

static App *open_rules(Device device)
{
    App *app = driver_open();

    driver_choose(app, device, driver_in_menu(app, &LEARN_SCENE, "menu.rules"));
    ck_assert(scene_is_top(app->shell, &RULES_SCENE));
    return app;
}

static App *open_lesson(Device device)
{
    App *app = driver_open();

    scene_push(app->shell, &SETUP_SCENE);
    driver_choose(app, device, driver_labelled(app, "setup.teach"));
    ck_assert(scene_is_top(app->shell, &TEACH_SCENE));
    return app;
}

static void check_words(App *app)
{
    app_draw(app);
    ck_assert_int_gt(app->shell->ui->type.noted_count, 0);
    expect_lines_fit(app->shell->ui);
}

START_TEST(the_contents_lead_to_every_page_by_mouse_and_by_keyboard)
{
    for (Device device = BY_MOUSE; device <= BY_KEYBOARD; device++) {
        App *app = open_rules(device);
        for (int page = RULES_PAGES - 1; page >= 0; page--) {
            driver_choose(app, device, HOTSPOT(MANUAL_GO_TO, page, 0));
            ck_assert_int_eq(rules_page(app->shell), page);
        }
        driver_choose(app, device, MANUAL_CLOSE);
        ck_assert(scene_is_top(app->shell, &LEARN_SCENE));
        app_close(app);
    }
}
END_TEST

START_TEST(pages_turn_one_at_a_time_and_stop_at_the_covers)
{
    App *app = open_rules(BY_KEYBOARD);

    driver_press(app, SDLK_LEFT);
    ck_assert_int_eq(rules_page(app->shell), 0);
    for (int page = 1; page <= RULES_PAGES; page++) {
        driver_press(app, SDLK_RIGHT);
        ck_assert_int_eq(rules_page(app->shell), SDL_min(page, RULES_PAGES - 1));
    }
    driver_choose(app, BY_MOUSE, MANUAL_PREVIOUS);
    ck_assert_int_eq(rules_page(app->shell), RULES_PAGES - 2);
    driver_send(app, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    ck_assert_int_eq(rules_page(app->shell), RULES_PAGES - 3);
    app_close(app);
}
END_TEST

START_TEST(the_reference_card_leads_back_to_the_same_page)
{
    App *app = open_rules(BY_MOUSE);

    driver_choose(app, BY_MOUSE, MANUAL_NEXT);
    driver_choose(app, BY_MOUSE, MANUAL_REFERENCE);
    ck_assert(scene_is_top(app->shell, &REFERENCE_SCENE));
    driver_choose(app, BY_MOUSE, driver_labelled(app, "reference.rules"));
    ck_assert_int_eq(rules_page(app->shell), 1);
    driver_press(app, SDLK_ESCAPE);
    ck_assert(scene_is_top(app->shell, &LEARN_SCENE));
    app_close(app);
}
END_TEST

START_TEST(the_rulebook_takes_its_numbers_from_the_deck_in_use)
{
    App *app = driver_open();

    rules_open_at(app->shell, SHOWDOWN_PAGE);
    ck_assert(!screen_says(app, "+9"));
    app->host->deck->numbers.reputation_max = 9;
    ck_assert(screen_says(app, "+9"));
    app_close(app);
}
END_TEST

START_TEST(every_page_reads_in_both_languages_even_with_a_deck_of_one_card)
{
    App *app = driver_open();

    app->host->deck->trait_count = app->host->deck->job_count = 1;
    for (int page = 0; page < RULES_PAGES; page++) {
        rules_open_at(app->shell, page);
        for (Language language = 0; language < language_count(); language++) {
            app->shell->ui->language = language;
            check_words(app);
        }
        scene_pop(app->shell);
    }
    app_close(app);
}
END_TEST

START_TEST(the_lesson_lasts_ninety_seconds_reads_throughout_and_ends_at_the_set_up)
{
    App *app = open_lesson(BY_MOUSE);
    uint32_t chapters_seen = 0;
    int ticks = 0;

    for (; scene_is_top(app->shell, &TEACH_SCENE) && ticks < 200 * TICKS_A_SECOND; ticks++) {
        chapters_seen |= bit(teach_chapter(app->shell));
        for (Language language = 0;
             language < language_count() && ticks % (2 * TICKS_A_SECOND) == 0; language++) {
            app->shell->ui->language = language;
            check_words(app);
        }
        app_tick(app);
    }
    ck_assert_int_eq(ticks / TICKS_A_SECOND, 90);
    ck_assert_int_eq(count_bits(chapters_seen), TEACH_CHAPTERS);
    ck_assert(scene_is_top(app->shell, &SETUP_SCENE));
    app_close(app);
}
END_TEST

START_TEST(arrows_and_the_progress_bar_lead_to_every_chapter)
{
    App *app = open_lesson(BY_KEYBOARD);

    for (int chapter = 1; chapter < TEACH_CHAPTERS; chapter++) {
        driver_press(app, SDLK_RIGHT);
        ck_assert_int_eq(teach_chapter(app->shell), chapter);
    }
    driver_press(app, SDLK_LEFT);
    ck_assert_int_eq(teach_chapter(app->shell), TEACH_CHAPTERS - 2);
    for (int chapter = 0; chapter < TEACH_CHAPTERS; chapter++) {
        driver_choose(app, BY_MOUSE, HOTSPOT(MANUAL_GO_TO, chapter, 0));
        ck_assert_int_eq(teach_chapter(app->shell), chapter);
    }
    driver_choose(app, BY_MOUSE, MANUAL_NEXT);
    ck_assert(scene_is_top(app->shell, &SETUP_SCENE));
    app_close(app);
}
END_TEST

START_TEST(the_lesson_can_be_paused_resumed_and_skipped)
{
    for (Device device = BY_MOUSE; device <= BY_KEYBOARD; device++) {
        App *app = open_lesson(device);
        driver_choose(app, device, MANUAL_PAUSE);
        script_wait(app, 10);
        ck_assert_int_eq(teach_chapter(app->shell), 0);
        driver_choose(app, device, MANUAL_PAUSE);
        script_wait(app, 10);
        ck_assert_int_eq(teach_chapter(app->shell), 1);
        driver_choose(app, device, MANUAL_CLOSE);
        ck_assert(scene_is_top(app->shell, &SETUP_SCENE));
        app_close(app);
    }
}
END_TEST

int main(void)
{
    return DRIVER_RUN("manual", the_contents_lead_to_every_page_by_mouse_and_by_keyboard,
                      pages_turn_one_at_a_time_and_stop_at_the_covers,
                      the_reference_card_leads_back_to_the_same_page,
                      the_rulebook_takes_its_numbers_from_the_deck_in_use,
                      every_page_reads_in_both_languages_even_with_a_deck_of_one_card,
                      the_lesson_lasts_ninety_seconds_reads_throughout_and_ends_at_the_set_up,
                      arrows_and_the_progress_bar_lead_to_every_chapter,
                      the_lesson_can_be_paused_resumed_and_skipped);
}
