/* The text field, through SDL's events: the caret, pasting, and an input method. */
#include "src/scenes/saves/saves_scene.h"
#include "src/shell/typing.h"
#include "tests/support/known_game.h"
#include "tests/support/screen.h"
#include "tests/support/virtual_pad.h"

static App *open_saves(void)
{
    App *app = driver_open();

    app_resume(app, known_session(0), GAME_KEPT);
    scene_push(app->shell, &SAVES_SCENE);
    app_draw(app);
    return app;
}

static App *open_field(const char *text)
{
    App *app = open_saves();

    driver_choose(app, BY_MOUSE, SAVES_NAME);
    driver_type(app, text);
    return app;
}

/* The field's text, with "|" for its caret. */
static const char *typed(App *app)
{
    const LineEdit *line = &app->shell->typing.line;

    ck_assert_int_eq(typing_field(app->shell), SAVES_NAME);
    return format(app->shell->ui, "%.*s|%s", (int)line->caret, line->text,
                  line->text + line->caret);
}

static const char *after_key(App *app, SDL_Keycode key)
{
    driver_press(app, key);
    return typed(app);
}

static const char *after_paste(App *app, const char *text, SDL_Keysym key)
{
    ck_assert_int_eq(SDL_SetClipboardText(text), 0);
    driver_send(app, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}});
    return typed(app);
}

static const SDL_Keysym CTRL_V = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL};

/* As SDL sends it: a text too long for the event is for the program to free. */
static void compose(App *app, const char *text, int caret)
{
    SDL_Event event = {.edit = {SDL_TEXTEDITING, .start = caret, .length = -1}};

    if (SDL_strlcpy(event.edit.text, text, sizeof event.edit.text) >= sizeof event.edit.text) {
        event.editExt = (SDL_TextEditingExtEvent){SDL_TEXTEDITING_EXT, .text = SDL_strdup(text),
                                                  .start = caret, .length = -1};
    }
    driver_send(app, event);
}

/* A little to the right of where `start` ends. */
static const char *after_click(App *app, const char *start)
{
    Ui *ui = app->shell->ui;
    Rect field = hotspots_find(&ui->hotspots, SAVES_NAME)->rect;
    float along = 18 + typeset_width(&ui->type, start, (TextStyle){.size = 30});
    SDL_Rect at = canvas_to_window(ui->canvas, rect_in(field, along, field.h / 2, 1, 1));

    driver_send(app, (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                            .x = at.x, .y = at.y}});
    return typed(app);
}

static void expect_saved_as(App *app, const char *name)
{
    driver_choose(app, BY_MOUSE, SAVES_SAVE);
    ck_assert_int_ge(saves_find(saves_on_show(app->shell), name), 0);
    app_close(app);
}

START_TEST(the_caret_moves_and_erases_by_whole_letters)
{
    App *app = open_field("И陳ọ̀김");

    ck_assert_str_eq(after_key(app, SDLK_RIGHT), "И陳ọ̀김|");
    ck_assert_str_eq(after_key(app, SDLK_DELETE), "И陳ọ̀김|");
    ck_assert_str_eq(after_key(app, SDLK_LEFT), "И陳ọ̀|김");
    ck_assert_str_eq(after_key(app, SDLK_BACKSPACE), "И陳|김");
    ck_assert_str_eq(after_key(app, SDLK_HOME), "|И陳김");
    ck_assert_str_eq(after_key(app, SDLK_LEFT), "|И陳김");
    ck_assert_str_eq(after_key(app, SDLK_BACKSPACE), "|И陳김");
    ck_assert_str_eq(after_key(app, SDLK_RIGHT), "И|陳김");
    ck_assert_str_eq(after_key(app, SDLK_DELETE), "И|김");
    driver_type(app, "\u0306");
    ck_assert_str_eq(typed(app), "Й|김");
    ck_assert_str_eq(after_key(app, SDLK_END), "Й김|");
    driver_type(app, " ");
    expect_saved_as(app, "Й김");
}
END_TEST

START_TEST(a_click_places_the_caret)
{
    App *app = open_field("Dusty Иван 陳");
    uint64_t at_the_end = screen_hash(app);

    ck_assert_str_eq(after_click(app, "Du"), "Du|sty Иван 陳");
    ck_assert_str_eq(after_click(app, ""), "|Dusty Иван 陳");
    ck_assert_uint_ne(screen_hash(app), at_the_end);
    ck_assert_str_eq(after_click(app, "Dusty Иван 陳 and beyond"), "Dusty Иван 陳|");
    driver_press(app, SDLK_RETURN);
    ck_assert_str_eq(after_click(app, "Dusty Ив"), "Dusty Ив|ан 陳");
    app_close(app);
}
END_TEST

START_TEST(pasted_text_becomes_one_clean_line)
{
    const SDL_Keysym shift_insert = {SDL_SCANCODE_INSERT, SDLK_INSERT, KMOD_LSHIFT};
    const SDL_Keysym in_russian = {SDL_SCANCODE_V, U'м', KMOD_RCTRL};
    const SDL_Keysym alt_gr = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL | KMOD_RALT};
    App *app = open_field("()");

    driver_press(app, SDLK_LEFT);
    ck_assert_str_eq(after_paste(app, "\uFEFF Le\u0302\r\n\tAn\u200B\x10h\u3000\n", CTRL_V),
                     "(Lê An h|)");
    ck_assert_str_eq(after_paste(app, "1", shift_insert), "(Lê An h1|)");
    ck_assert_str_eq(after_paste(app, "2\xFF", in_russian), "(Lê An h12\uFFFD|)");
    ck_assert_str_eq(after_paste(app, "3", alt_gr), "(Lê An h12\uFFFD|)");
    ck_assert_str_eq(after_paste(app, "", CTRL_V), "(Lê An h12\uFFFD|)");
    app_close(app);
}
END_TEST

START_TEST(a_long_paste_is_cut_at_the_width_or_the_bytes)
{
    static char book[3 * 100000 + 1];
    App *app = open_field("");

    for (size_t at = 0; at + 1 < sizeof book; at += 3) {
        SDL_strlcpy(book + at, "陳", 4);
    }
    ck_assert_str_eq(after_paste(app, book, CTRL_V), format(app->shell->ui, "%.54s|", book));
    app_close(app);

    app = open_field("");
    memset(book, 'i', sizeof book - 1);
    driver_type(app, "ếếếếếếếếếế");
    ck_assert_uint_eq(strlen(after_paste(app, book, CTRL_V)), MAX_NAME_BYTES);
    app_close(app);
}
END_TEST

START_TEST(an_input_method_composes_in_place_and_keeps_its_keys)
{
    static const SDL_Keycode its_own[] = {SDLK_RETURN, SDLK_ESCAPE, SDLK_BACKSPACE, SDLK_LEFT};
    App *app = open_field("AB");

    driver_press(app, SDLK_LEFT);
    compose(app, "wang", 4);
    ck_assert(screen_says(app, "AwangB"));
    for (int i = 0; i < COUNT_OF(its_own); i++) {
        ck_assert_str_eq(after_key(app, its_own[i]), "A|B");
    }
    compose(app, "zhong hua ren min gong he guo wan sui", -1);
    ck_assert(screen_says(app, "Azhong hua ren min gong he guo wan suiB"));
    compose(app, "", 0);
    ck_assert(screen_says(app, "AB"));
    compose(app, "wang", 4);
    driver_type(app, "王");
    ck_assert(screen_says(app, "A王B"));
    driver_press(app, SDLK_RETURN);
    ck_assert_int_eq(typing_field(app->shell), NO_HOTSPOT);
    expect_saved_as(app, "A王B");
}
END_TEST

START_TEST(a_space_follows_the_korean_syllable_that_it_ends)
{
    App *app = open_field("");

    compose(app, "김", 1);
    driver_type(app, " ");
    driver_type(app, "김");
    compose(app, "민", 1);
    driver_type(app, "민");
    driver_type(app, "2");
    ck_assert_str_eq(typed(app), "김 민2|");
    app_close(app);
}
END_TEST

START_TEST(clicking_away_keeps_the_syllable_being_composed)
{
    App *app = open_field("김민");

    compose(app, "수", 1);
    expect_saved_as(app, "김민수");
}
END_TEST

START_TEST(an_idle_input_method_leaves_the_letter_board_up)
{
    App *app = open_saves();
    VirtualPad pad;

    app_tick(app);
    virtual_pad_plug_in(app, &pad);
    virtual_pad_choose(app, &pad, SAVES_NAME);
    compose(app, "", 0);
    ck_assert(typing_on_board(app->shell));
    virtual_pad_press(app, &pad, SDL_CONTROLLER_BUTTON_A);
    ck_assert_str_eq(typed(app), "A|");
    virtual_pad_choose(app, &pad, driver_labelled(app, "pads.erase"));
    ck_assert_str_eq(typed(app), "|");
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("typing", the_caret_moves_and_erases_by_whole_letters,
                      a_click_places_the_caret, pasted_text_becomes_one_clean_line,
                      a_long_paste_is_cut_at_the_width_or_the_bytes,
                      an_input_method_composes_in_place_and_keeps_its_keys,
                      a_space_follows_the_korean_syllable_that_it_ends,
                      clicking_away_keeps_the_syllable_being_composed,
                      an_idle_input_method_leaves_the_letter_board_up);
}
