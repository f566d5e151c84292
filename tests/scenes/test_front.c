/* The title and the screens behind it. */
#include "src/host/deals.h"
#include "src/scenes/ending/keepsakes.h"
#include "src/scenes/front/front.h"
#include "src/store/cosmetics.h"

#include "tests/support/files.h"
#include "tests/support/screen.h"
#include "tests/support/virtual_pad.h"
#include "ui/cards/pieces.h"

enum { TODAY = 20800, BY_PAD = BY_TOUCH + 1 };

static VirtualPad pad;

static App *open_afresh(void)
{
    driver_new_home();
    App *app = driver_open();

    host_pin_date(app->host, TODAY);
    app_tick(app);
    return app;
}

static void choose(App *app, int device, const char *label)
{
    if (device == BY_PAD) {
        virtual_pad_choose(app, &pad, driver_labelled(app, label));
    } else {
        driver_choose(app, device, driver_labelled(app, label));
    }
}

static void go_back(App *app, int device)
{
    if (device == BY_PAD) {
        virtual_pad_press(app, &pad, SDL_CONTROLLER_BUTTON_B);
    } else {
        driver_press(app, SDLK_ESCAPE);
    }
}

static const Record *running(const App *app)
{
    return session_record(app->host->session);
}

START_TEST(the_title_has_six_buttons_and_points_a_newcomer_at_learning)
{
    App *app = open_afresh();
    Hotspots *hotspots = &app->shell->ui->hotspots;

    hotspots->by_pointer = false;
    ck_assert_int_eq(driver_labelled(app, "title.learn"), hotspots->hot);
    ck_assert_int_eq(hotspots->count, 6);
    choose(app, BY_KEYBOARD, "title.alone");
    choose(app, BY_KEYBOARD, "title.quick");
    scene_switch(app->shell, &TITLE_SCENE);
    ck_assert_int_eq(driver_labelled(app, "menu.continue"), hotspots->hot);
    ck_assert_int_eq(hotspots->count, 6);
    app_close(app);
}
END_TEST

START_TEST(every_screen_is_two_presses_from_the_title_on_every_device)
{
    static const struct {
        const char *menu, *label;
        const Scene *scene;
    } ways[] = {
        {"title.alone", "daily.title", &DAILY_SCENE},
        {"title.alone", "code.title", &CODE_SCENE},
        {"title.alone", "notebook.title", &NOTEBOOK_SCENE},
        {"title.alone", "players.title", &PLAYERS_SCENE},
        {"title.learn", "menu.rules", &RULES_SCENE},
        {"title.more", "achievements.title", &ACHIEVEMENTS_SCENE},
        {"title.more", "looks.title", &LOOKS_SCENE},
        {"title.more", "title.gallery", &GALLERY_SCENE},
        {"title.more", "title.statistics", &STATISTICS_SCENE},
        {"title.more", "menu.saves", &SAVES_SCENE},
        {"title.more", "menu.settings", &SETTINGS_SCENE},
        {"title.more", "title.credits", &CREDITS_SCENE},
    };
    static const int devices[] = {BY_MOUSE, BY_KEYBOARD, BY_PAD};
    App *app = open_afresh();

    virtual_pad_plug_in(app, &pad);
    for (int i = 0; i < COUNT_OF(ways) * COUNT_OF(devices); i++) {
        int way = i % COUNT_OF(ways), device = devices[i / COUNT_OF(ways)];

        choose(app, device, ways[way].menu);
        choose(app, device, ways[way].label);
        ck_assert_msg(scene_is_top(app->shell, ways[way].scene), "%s", ways[way].label);
        go_back(app, device);
        go_back(app, device);
        ck_assert(scene_is_top(app->shell, &TITLE_SCENE));
    }
    choose(app, BY_PAD, "title.alone");
    choose(app, BY_PAD, "alone.trail");
    ck_assert_ptr_nonnull(scene_state(app->shell, &TRAIL_SCENE));
    app_close(app);
}
END_TEST

static App *restart_for_quick_game(App *app)
{
    app_close(app);
    app = driver_open();
    driver_choose(app, BY_MOUSE, driver_in_menu(app, &ALONE_SCENE, "title.quick"));
    return app;
}

START_TEST(quick_game_remembers_the_last_set_up_and_says_if_its_deck_has_gone)
{
    App *app = open_afresh();
    StorePath deck = stored(app, "my deck.json");

    copy_fixture("own-rules.json", deck);
    scene_push(app->shell, &SETUP_SCENE);
    room_set_name(app->shell->room, 0, "Kit");
    room_set_sitter(app->shell->room, 1, SITTER_EASY);
    room_set_sitter(app->shell->room, 3, SITTER_TOUGH);
    lineup_choose_leader(&app->host->lineup, 0, 3);
    room_set_rules(app->shell->room, MAX_DAYS, true);
    room_set_variants(app->shell->room, bit(VARIANT_HEADLINES));
    ck_assert(room_choose_deck(app->shell->room, deck.text, &(Error){0}));
    choose(app, BY_MOUSE, "setup.start");
    json_t *cards = json_incref(running(app)->deck->json);

    app = restart_for_quick_game(app);
    const Record *record = running(app);

    ck_assert(record->setup.player_count == 4 && record->setup.days == MAX_DAYS);
    ck_assert(record->setup.fair_start && record->setup.variants == bit(VARIANT_HEADLINES));
    ck_assert_str_eq(record->seats[0].name, "Kit");
    ck_assert_int_eq(record->setup.leaders[0], 3);
    ck_assert_str_eq(record->seats[1].controller, "easy");
    ck_assert_str_eq(record->seats[3].controller, "tough");
    ck_assert(json_equal(record->deck->json, cards));
    ck_assert_int_eq(room_profile_count(app->shell->room), 1);
    remove(deck.text);
    app = restart_for_quick_game(app);
    CONTAINS(app->shell->toast.cause.text, "my deck.json");
    ck_assert(scene_is_top(app->shell, &SETUP_SCENE));
    ck_assert_int_eq(room_lineup(app->shell->room)->sitters[3], SITTER_TOUGH);
    json_decref(cards);
    app_close(app);
}
END_TEST

static void expect_copied(const char *part)
{
    char *copied = SDL_GetClipboardText();

    CONTAINS(copied, part);
    SDL_free(copied);
}

START_TEST(a_daily_deal_ends_with_a_result_and_a_code_to_copy_and_paste)
{
    App *app = open_afresh();
    Deal deal = daily_deal(TODAY);

    app->shell->settings.values[SETTING_SPEED] = 400;
    driver_choose(app, BY_KEYBOARD, driver_in_menu(app, &ALONE_SCENE, "daily.title"));
    choose(app, BY_KEYBOARD, "setup.start");
    driver_play_out(app, BY_MOUSE);
    driver_press(app, SDLK_ESCAPE); /* ends the count */
    driver_choose(app, BY_KEYBOARD, KEEPSAKE_RESULT);
    expect_copied("daily, 2026-12-13: ");
    expect_copied("Streak: 1.");
    driver_choose(app, BY_KEYBOARD, KEEPSAKE_CODE);
    expect_copied(deal_to_code(&deal).text);
    scene_switch(app->shell, &TITLE_SCENE);
    driver_choose(app, BY_MOUSE, driver_in_menu(app, &ALONE_SCENE, "daily.title"));
    ck_assert(screen_says(app, "Copy result") && !screen_says(app, "Deal!"));
    go_back(app, BY_KEYBOARD);
    choose(app, BY_MOUSE, "code.title");
    choose(app, BY_MOUSE, "code.paste");
    choose(app, BY_MOUSE, "setup.start");
    ck_assert(running(app)->setup.seed == deal.seed && running(app)->move_count == 0);
    ck_assert_ptr_null(room_daily_try(app->shell->room, &(Date){0}));
    app_close(app);
}
END_TEST

/* The letter board draws its keys last, so theirs is the last line that is just that letter. */
static void type_by_pad(App *app, char letter)
{
    const Typesetter *type = &app->shell->ui->type;

    app_draw(app);
    const NotedLine *line = type->noted + type->noted_count - 1;

    while (SDL_strcasecmp(line->text, (char[]){letter, '\0'}) != 0) {
        ck_assert(line-- > type->noted);
    }
    Hotspots hotspots = app->shell->ui->hotspots;

    hotspots_point(&hotspots,
                   canvas_from_window(app->shell->ui->canvas, line->pixels.x, line->pixels.y));
    virtual_pad_choose(app, &pad, hotspots.hot);
}

START_TEST(a_code_is_typed_with_a_slip_that_is_mended_or_is_spelt_out_on_a_pad)
{
    App *app = open_afresh();
    Deal deal = daily_deal(TODAY + 1);
    const Code code = deal_to_code(&deal);
    size_t last = strlen(code.text) - 1;

    driver_choose(app, BY_KEYBOARD, driver_in_menu(app, &ALONE_SCENE, "code.title"));
    app_tick(app); /* the field opens by itself */
    driver_type(app, format(app->shell->ui, "%.*s", (int)last, code.text));
    ck_assert(!screen_says(app, "too short"));
    driver_type(app, code.text[last] == 'X' ? "ｙ" : "ｘ");
    ck_assert(screen_says(app, "does not add up"));
    driver_press(app, SDLK_BACKSPACE);
    driver_type(app, code.text + last);
    driver_press(app, SDLK_RETURN);
    driver_press(app, SDLK_RETURN);
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE) && running(app)->setup.seed == deal.seed);

    scene_switch(app->shell, &TITLE_SCENE);
    virtual_pad_plug_in(app, &pad);
    virtual_pad_choose(app, &pad, driver_in_menu(app, &ALONE_SCENE, "code.title"));
    choose(app, BY_PAD, "code.placeholder");
    for (const char *letter = code.text; *letter; letter++) {
        type_by_pad(app, *letter);
    }
    go_back(app, BY_PAD);
    virtual_pad_press(app, &pad, SDL_CONTROLLER_BUTTON_A);
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE) && running(app)->setup.seed == deal.seed);
    app_close(app);
}
END_TEST

START_TEST(a_whole_message_is_pasted_for_the_code_in_it)
{
    App *app = open_afresh();
    Deal deal = daily_deal(TODAY + 1);

    SDL_SetClipboardText(
        format(app->shell->ui, "%-300s%s!", "Beat this:", deal_to_code(&deal).text));
    driver_choose(app, BY_KEYBOARD, driver_in_menu(app, &ALONE_SCENE, "code.title"));
    app_tick(app);
    driver_send(app,
                (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL}}});
    ck_assert(!screen_says(app, "Beat this"));
    driver_press(app, SDLK_RETURN);
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE) && running(app)->setup.seed == deal.seed);
    app_close(app);
}
END_TEST

START_TEST(a_chosen_card_back_shows_on_its_players_suit_and_not_for_the_next_player)
{
    App *app = open_afresh();

    profile_add_stars(room_profile(app->shell->room), "a", 7);
    profile_add_stars(room_profile(app->shell->room), "b", 3);
    driver_choose(app, BY_MOUSE, driver_in_menu(app, &MORE_SCENE, "looks.title"));
    choose(app, BY_KEYBOARD, "looks.back.rails");
    choose(app, BY_MOUSE, "looks.back.rift");
    app = restart_for_quick_game(app);
    const char *const *backs = app->shell->ui->card_backs;

    ck_assert_pstr_eq(backs[running(app)->setup.leaders[0]], "rails");
    ck_assert_ptr_null(backs[running(app)->setup.leaders[1]]);

    scene_switch(app->shell, &TITLE_SCENE);
    driver_choose(app, BY_KEYBOARD, driver_in_menu(app, &ALONE_SCENE, "players.title"));
    choose(app, BY_KEYBOARD, "setup.name"); /* the last field that shows it: somebody new */
    driver_type(app, "小明");
    driver_press(app, SDLK_RETURN);
    app = restart_for_quick_game(app);
    ck_assert_str_eq(running(app)->seats[0].name, "小明");
    ck_assert_ptr_null(app->shell->ui->card_backs[running(app)->setup.leaders[0]]);
    app_close(app);
}
END_TEST

START_TEST(every_card_back_and_frame_has_its_pictures)
{
    App *app = open_afresh();
    Ui *ui = app->shell->ui;

    for (int i = 0; i < COSMETIC_COUNT * LEADER_COUNT; i++) {
        const Cosmetic *each = cosmetic_at(i / LEADER_COUNT);
        const char *picture = cosmetic_picture(each);

        ck_assert(!picture ||
                  picture_exists(ui->canvas, each->kind == COSMETIC_CARD_BACK
                                                 ? card_back_picture(ui, picture, i % LEADER_COUNT)
                                                 : format(ui, "posters/%s", picture)));
    }
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("front", the_title_has_six_buttons_and_points_a_newcomer_at_learning,
                      every_screen_is_two_presses_from_the_title_on_every_device,
                      quick_game_remembers_the_last_set_up_and_says_if_its_deck_has_gone,
                      a_daily_deal_ends_with_a_result_and_a_code_to_copy_and_paste,
                      a_code_is_typed_with_a_slip_that_is_mended_or_is_spelt_out_on_a_pad,
                      a_whole_message_is_pasted_for_the_code_in_it,
                      a_chosen_card_back_shows_on_its_players_suit_and_not_for_the_next_player,
                      every_card_back_and_frame_has_its_pictures);
}
