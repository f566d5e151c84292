/* A tell at the table, and the notebook. */
#include "engine/rivals/rival.h"
#include "src/client/progress.h"
#include "src/scenarios/script.h"
#include "src/store/notebook.h"
#include "tests/support/blank_pictures.h"
#include "tests/support/screen.h"
#include "tests/support/virtual_pad.h"
#include "ui/cards/faces.h"

static bool rival_plans(const Table *table)
{
    return table->active == 1 && table->phase == PHASE_PLAN;
}

/* The screen once the rival has put one of their cards on slot 6, which it may or may not match. */
static uint64_t claim_screen(const Rival *rival, bool other_card, bool tell)
{
    App *app = driver_launch((AppConfig){640, 360, .offscreen = true, .no_storage = true});
    SeatInfo seats[] = {seat_info(HUMAN), rival_seat(rival)};
    Session *session =
        script_game_at(app->host->deck, (Cast){setup_default(2, 2, 1), seats}, rival_plans);
    View view;

    session_view(session, 1, &view);
    Card card = lowest_bit(other_card ? view.hand & (view.hand - 1) : view.hand);

    ck_assert_int_eq(session_play(session, (Move){MOVE_PLAN, 1, {card}, {LAST_SLOT}, tell}),
                     REFUSAL_NONE);
    app_resume(app, session, GAME_STAGED);
    app->shell->ui->type.noting = true;
    ck_assert(screen_says(app, rival_name(app->shell->ui, rival)));
    uint64_t hash = screen_hash(app);

    app_close(app);
    return hash;
}

START_TEST(the_table_shows_the_tell_and_nothing_of_the_card)
{
    const Rival *gesturing = rival_named("pip"), *talking = rival_named("magpie");

    wants_real_pictures = true;
    for (const Rival *rival = gesturing; rival <= talking; rival++) {
        uint64_t told = claim_screen(rival, false, true);

        ck_assert_uint_ne(told, claim_screen(rival, false, false));
        ck_assert_uint_eq(told, claim_screen(rival, true, true));
    }
    wants_real_pictures = false;
}
END_TEST

static App *open_notebook(const Notes *notes, int rivals_met)
{
    App *app = driver_open();

    for (int i = 0; i < rivals_met; i++) {
        notebook_add(room_profile(app->shell->room), rival_at(i)->id, notes);
    }
    scene_push(app->shell, &NOTEBOOK_SCENE);
    script_wait(app, 1);
    return app;
}

static HotspotId tab(App *app, int index)
{
    app_draw(app);
    return app->shell->ui->hotspots.list[index].id;
}

START_TEST(the_pages_turn_by_mouse_keyboard_and_pad_and_keep_strangers_strange)
{
    App *app = open_notebook(&(Notes){{[NOTE_GAMES] = 1}}, 3);
    VirtualPad pad;

    ck_assert(screen_says(app, "Deacon Amos") && screen_says(app, "Not enough to go on"));
    ck_assert(!screen_says(app, "collar"));
    driver_choose(app, BY_MOUSE, tab(app, 0));
    ck_assert(screen_says(app, "Pip"));
    driver_choose(app, BY_KEYBOARD, tab(app, 1));
    ck_assert(screen_says(app, "Magpie Mae"));
    virtual_pad_plug_in(app, &pad);
    virtual_pad_choose(app, &pad, tab(app, 3));
    ck_assert(screen_says(app, "A stranger") && !screen_says(app, "Moneybags"));
    virtual_pad_press(app, &pad, SDL_CONTROLLER_BUTTON_B);
    ck_assert(scene_is_top(app->shell, &TITLE_SCENE));
    virtual_pad_unplug(app, &pad);
    app_close(app);
}
END_TEST

/* Enough of everything for a remark on each thing, either all one way or all the other. */
static Notes thick_notes(bool often)
{
    enum { MANY = 4000 };
    Notes notes = {{[NOTE_GAMES] = MANY, [NOTE_TURNS] = MANY, [NOTE_TELLS] = MANY}};

    notes.counts[NOTE_HIRES] = often ? MANY : 0;
    notes.counts[often ? NOTE_DOUBTS : NOTE_LET_GOES] = MANY;
    notes.counts[often ? NOTE_DOUBTS_RIGHT : NOTE_DOUBTS_WRONG] = MANY;
    notes.counts[often ? NOTE_TRUE_MARKS : NOTE_FALSE_MARKS] = MANY;
    notes.counts[opening_note(5)] = MANY;
    notes.counts[card_note(false, true, true)] = notes.counts[card_note(true, false, true)] =
        often ? MANY : 1;
    notes.counts[card_note(false, false, false)] = notes.counts[card_note(true, true, false)] =
        often ? 10 : MANY;
    return notes;
}

static void expect_page_fits(App *app)
{
    Ui *ui = app->shell->ui;

    ck_assert(screen_says(app, sentence(ui->phrases, ui->language, "notebook.fake").text));
    ck_assert(
        screen_says(app, sentence(ui->phrases, ui->language, "notebook.favourite", "5").text));
    expect_lines_fit(ui);
}

START_TEST(every_remark_fits_on_every_page_in_both_languages)
{
    for (int often = 0; often < 2; often++) {
        Notes notes = thick_notes(often);

        driver_new_home();
        App *app = open_notebook(&notes, rival_count());

        for (int page = 0; page < 2 * rival_count(); page++) {
            app->shell->ui->language = page % 2;
            driver_choose(app, BY_MOUSE, tab(app, page / 2));
            expect_page_fits(app);
        }
        app_close(app);
    }
}
END_TEST

START_TEST(the_pause_menu_opens_it_at_the_rival_who_is_being_played)
{
    App *app = driver_open();
    SeatInfo seats[] = {seat_info(HUMAN), bot_seat(BOT_EASY)};
    Setup setup = setup_default(2, 2, 1);

    app_deal(app, &setup, seats, GAME_STAGED);
    scene_push(app->shell, &PAUSE_SCENE);
    ck_assert(!screen_says(app, "Notebook"));
    notebook_add(room_profile(app->shell->room), "pip", &(Notes){{[NOTE_GAMES] = 1}});
    notebook_add(room_profile(app->shell->room), "lucky", &(Notes){{[NOTE_GAMES] = 1}});
    seats[1] = rival_seat(rival_named("pip"));
    app_deal(app, &setup, seats, GAME_STAGED);
    scene_push(app->shell, &PAUSE_SCENE);
    driver_choose(app, BY_MOUSE, driver_labelled(app, "notebook.title"));
    ck_assert(scene_is_top(app->shell, &NOTEBOOK_SCENE) && screen_says(app, "Pip"));
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("rivals", the_table_shows_the_tell_and_nothing_of_the_card,
                      the_pages_turn_by_mouse_keyboard_and_pad_and_keep_strangers_strange,
                      every_remark_fits_on_every_page_in_both_languages,
                      the_pause_menu_opens_it_at_the_rival_who_is_being_played);
}
