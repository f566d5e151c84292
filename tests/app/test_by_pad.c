/* Every game-night screen, in and out, with nothing but one gamepad. */
#include "src/scenarios/script.h"
#include "src/scenes/ending/recap/recap.h"
#include "src/scenes/ending/replay.h"
#include "src/scenes/gallery/gallery_scene.h"
#include "src/scenes/gallery/poster.h"
#include "src/scenes/manual/manual.h"
#include "src/scenes/saves/saves_scene.h"
#include "src/scenes/table/guide/parts.h"
#include "tests/support/known_game.h"
#include "tests/support/screen.h"
#include "tests/support/virtual_pad.h"

enum {
    A = SDL_CONTROLLER_BUTTON_A,
    B = SDL_CONTROLLER_BUTTON_B,
    X = SDL_CONTROLLER_BUTTON_X,
    LOOK = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    SPLIT = SDL_CONTROLLER_BUTTON_LEFTSTICK,
    DOWN = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    RIGHT = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    MOST_TICKS = 60000,
};

static VirtualPad pad;

static App *open_with_pad(void)
{
    App *app = driver_open();

    app_tick(app);
    virtual_pad_plug_in(app, &pad);
    return app;
}

static void press(App *app, int button)
{
    virtual_pad_press(app, &pad, button);
}

static void choose(App *app, HotspotId hotspot)
{
    virtual_pad_choose(app, &pad, hotspot);
}

static void go_to(App *app, const char *label, const Scene *scene)
{
    choose(app, driver_labelled(app, label));
    ck_assert_msg(scene_is_top(app->shell, scene), "%s led elsewhere", label);
}

static void back_to(App *app, const Scene *scene)
{
    press(app, B);
    ck_assert(scene_is_top(app->shell, scene));
}

START_TEST(the_tutorial_plays_to_its_end)
{
    App *app = open_with_pad();

    go_to(app, "title.learn", &LEARN_SCENE);
    go_to(app, "title.tutorial", &TABLE_SCENE);
    const TableScene *table = scene_state(app->shell, &TABLE_SCENE);
    back_to(app, &FAREWELL_SCENE);
    go_to(app, "lesson.resume", &TABLE_SCENE);
    for (int tick = 0; tick < MOST_TICKS && !tutorial_is_over(table); tick++) {
        HotspotId hotspot = tutorial_awaited_hotspot(app->shell, table);
        if (scene_is_top(app->shell, &SHOWDOWN_SCENE)) {
            script_wait(app, 10);
            go_to(app, "menu.continue", &TABLE_SCENE);
        } else if (hotspot_kind(hotspot) == AT_DOUBT) {
            press(app, X);
        } else if (hotspot != NO_HOTSPOT) {
            choose(app, hotspot);
        }
        app_tick(app);
    }
    ck_assert(scene_is_top(app->shell, &FAREWELL_SCENE));
    go_to(app, "lesson.play", &TRAIL_SCENE);
    app_close(app);
}
END_TEST

START_TEST(a_passer_by_takes_a_seat_closes_the_tip_and_plays_a_card)
{
    App *app = open_with_pad();

    go_to(app, "title.learn", &LEARN_SCENE);
    go_to(app, "title.demo", &TABLE_SCENE);
    back_to(app, &TITLE_SCENE);
    go_to(app, "title.learn", &LEARN_SCENE);
    go_to(app, "title.demo", &TABLE_SCENE);
    ck_assert(!screen_says(app, "Enter") && !screen_says(app, "Esc"));
    press(app, A);
    ck_assert_uint_eq(session_humans(app->host->session), bit(0));

    const Tips *tips = &((TableScene *)scene_state(app->shell, &TABLE_SCENE))->guide->tips;
    const Player *guest = &session_table(app->host->session)->players[0];
    int closed = 0;
    for (int tick = 0; tick < MOST_TICKS && !guest->slots_used; tick++) {
        HotspotId hotspot = driver_next_hotspot(app);
        if (hotspot != NO_HOTSPOT && tips->showing) {
            choose(app, VOICE_CLOSE);
            closed++;
        } else if (hotspot != NO_HOTSPOT) {
            choose(app, hotspot);
        }
        app_tick(app);
    }
    ck_assert(guest->slots_used && closed > 0 && !demo_runs_itself(app->shell));
    back_to(app, &PAUSE_SCENE);
    app_close(app);
}
END_TEST

START_TEST(the_rulebook_turns_its_pages_and_names_the_pads_buttons)
{
    enum { CONTROLS_PAGE = 17 };
    App *app = open_with_pad();

    go_to(app, "title.learn", &LEARN_SCENE);
    go_to(app, "menu.rules", &RULES_SCENE);
    press(app, RIGHT);
    ck_assert_int_eq(rules_page(app->shell), 1);
    for (int page = 2; page < RULES_PAGES; page++) {
        press(app, DOWN);
        ck_assert_int_eq(rules_page(app->shell), page);
        ck_assert(page != CONTROLS_PAGE || (screen_says(app, "RB") && !screen_says(app, "Space")));
    }
    go_to(app, "action.help", &REFERENCE_SCENE);
    back_to(app, &RULES_SCENE);
    back_to(app, &LEARN_SCENE);
    app_close(app);
}
END_TEST

START_TEST(teach_the_table_steps_pauses_and_is_skipped)
{
    App *app = open_with_pad();

    go_to(app, "title.alone", &ALONE_SCENE);
    go_to(app, "title.new", &SETUP_SCENE);
    press(app, A); /* claims a seat */
    press(app, A); /* is ready */
    go_to(app, "setup.teach", &TEACH_SCENE);
    press(app, RIGHT);
    press(app, A);
    script_wait(app, 20);
    ck_assert_int_eq(teach_chapter(app->shell), 1);
    back_to(app, &SETUP_SCENE);
    app_close(app);
}
END_TEST

START_TEST(the_gallery_pairs_splits_and_offers_a_poster)
{
    App *app = open_with_pad();

    go_to(app, "title.more", &MORE_SCENE);
    go_to(app, "title.gallery", &GALLERY_SCENE);
    const Gallery *gallery = scene_state(app->shell, &GALLERY_SCENE);
    choose(app, HOTSPOT(GALLERY_TILE, LAYER_TRAIT, 9));
    choose(app, HOTSPOT(GALLERY_TILE, LAYER_JOB, 17));
    ck_assert(gallery_chosen(gallery).trait == 9 && gallery_chosen(gallery).job == 17);
    press(app, SPLIT);
    ck_assert(gallery->splitting && screen_says(app, "LS"));
    choose(app, GALLERY_POSTER);
    choose(app, POSTER_SAVE);
    screen_await(app, "Saved");
    back_to(app, &GALLERY_SCENE);
    back_to(app, &MORE_SCENE);
    app_close(app);
}
END_TEST

START_TEST(a_finished_game_leads_to_its_statistics_replay_and_recap)
{
    App *app = open_with_pad();

    finish_known_game(app);
    scene_switch(app->shell, &TITLE_SCENE);
    go_to(app, "title.more", &MORE_SCENE);
    go_to(app, "title.statistics", &STATISTICS_SCENE);
    ck_assert(screen_says(app, "Kit"));
    back_to(app, &MORE_SCENE);

    go_to(app, "menu.saves", &SAVES_SCENE);
    choose(app, HOTSPOT(SAVES_ROW, saves_on_show(app->shell)->count - 1, 0));
    go_to(app, "saves.delete", &SAVES_SCENE);
    press(app, B); /* says no */
    go_to(app, "recap.replay", &REPLAY_SCENE);
    choose(app, replay_hotspot(REPLAY_NEXT_MOVE));
    ck_assert_int_eq(replay_position(app->shell), 1);
    back_to(app, &SAVES_SCENE);
    back_to(app, &MORE_SCENE);

    go_to(app, "menu.saves", &SAVES_SCENE);
    go_to(app, "saves.scoring", &SCORING_SCENE);
    script_wait(app, 60);
    go_to(app, "scoring.recap", &RECAP_SCENE);
    const Recap *recap = scene_state(app->shell, &RECAP_SCENE);
    for (int page = PAGE_COUNT - 1; page >= 0; page--) {
        choose(app, HOTSPOT(RECAP_TAB, page, 0));
        ck_assert_int_eq(recap->page, page);
    }
    script_wait(app, 2);
    choose(app, HOTSPOT(RECAP_PLAN, 3, 0));
    ck_assert_int_eq(replay_position(app->shell), 24);
    press(app, LOOK);
    back_to(app, &REPLAY_SCENE); /* it only stops looking, as at the table */
    back_to(app, &RECAP_SCENE);
    back_to(app, &SCORING_SCENE);
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("by pad", the_tutorial_plays_to_its_end,
                      a_passer_by_takes_a_seat_closes_the_tip_and_plays_a_card,
                      the_rulebook_turns_its_pages_and_names_the_pads_buttons,
                      teach_the_table_steps_pauses_and_is_skipped,
                      the_gallery_pairs_splits_and_offers_a_poster,
                      a_finished_game_leads_to_its_statistics_replay_and_recap);
}
