/* No text is clipped, overlaps other text, lacks a glyph, is too small, or is too faint,
 * and no popup covers a choice or what the player is reading. */
#include "engine/trail/trail.h"
#include "src/scenarios/scenario.h"
#include "src/scenarios/script.h"
#include "src/scenes/table/guide/voice.h"
#include "src/scenes/trail/parts.h"
#include "tests/support/blank_pictures.h"
#include "tests/support/driver.h"
#include "ui/table/parts/parts.h"

#define LEAST_CONTRAST 4.5F

typedef struct {
    int w, h;
} Size;

static const Size SHARPNESS[] = {{1280, 720}, {1920, 1080}, {3840, 2160}};
static const Size SHAPES[] = {{1920, 1080}, {1680, 1050}, {1024, 768}, {2560, 1080}};

static int faults, lines_checked;

static App *open_app(Size size, Language language)
{
    App *app = driver_launch(
        (AppConfig){size.w, size.h, .offscreen = true, .no_storage = true, .language = language});

    app->shell->ui->type.noting = true;
    return app;
}

static void fault(const App *app, const char *where, const char *what, const char *text,
                  const char *other)
{
    static char told[8192];

    faults++;
    if (!strstr(told, text) &&
        SDL_strlcat(told, text, sizeof told) < sizeof told) { /* each line once */
        fprintf(stderr, "%s at %dx%d: \"%s\" %s %s\n", where, app->offscreen->w, app->offscreen->h,
                text, what, other);
    }
}

/* What opens unasked, such as speech or a tip, hides nothing that a move depends on. What explains
 * a safe hides nothing that it is weighed against. */
static bool must_stay_readable(const Hotspots *hotspots, HotspotId id)
{
    int kind = hotspot_kind(id);

    if (hotspots->hot == NO_HOTSPOT &&
        (kind == AT_CREW || kind == AT_NOTICE || kind == AT_TECH || kind == AT_SAFE)) {
        return true;
    }
    return (hotspots->hot == NO_HOTSPOT || hotspot_kind(hotspots->hot) == AT_SAFE) &&
           (kind == AT_SIGN || (kind == AT_SALOON && hotspot_first(id) != TOP_DISCARD));
}

static void check_popup(App *app, const char *where, const Popup *popup)
{
    const Hotspots *hotspots = &app->shell->ui->hotspots;
    const TableScene *table =
        scene_is_top(app->shell, &TABLE_SCENE) ? scene_state(app->shell, &TABLE_SCENE) : NULL;
    Rect banner = table_layout(app->shell->ui->canvas->screen, MIN_PLAYERS, 0, true).banner;
    const char *pointed = format(app->shell->ui, "a popup, with hotspot %x hot,", hotspots->hot);

    for (int i = 0; i < hotspots->count; i++) {
        const Hotspot *hotspot = &hotspots->list[i];
        bool its_own = i >= popup->over && hotspot->id == VOICE_CLOSE;
        if (hotspot_can_be_chosen(hotspot) && !its_own &&
            rects_overlap(hotspot->rect, popup->rect)) {
            fault(app, where, "covers the choice", pointed,
                  format(app->shell->ui, "%x", hotspot->id));
        } else if (table && must_stay_readable(hotspots, hotspot->id) &&
                   rects_overlap(hotspot->rect, popup->rect)) {
            fault(app, where, "hides", pointed, format(app->shell->ui, "%x", hotspot->id));
        }
    }
    if (table && table->peeker != NONE && rects_overlap(banner, popup->rect)) {
        fault(app, where, "covers", pointed, "the look-away banner");
    }
}

/* The table's tools are pictures, so a floating number on one has strayed there. */
static bool lies_on_a_tool(const App *app, const NotedLine *line)
{
    const Ui *ui = app->shell->ui;
    SDL_Rect tools =
        canvas_to_pixels(ui->canvas, table_layout(ui->canvas->screen, MIN_PLAYERS, 0, false).tools);

    return scene_is_top(app->shell, &TABLE_SCENE) && SDL_HasIntersection(&tools, &line->pixels);
}

static void check_lines(App *app, const char *where)
{
    const Typesetter *type = &app->shell->ui->type;
    SDL_Rect screen = {0, 0, app->offscreen->w, app->offscreen->h}, shared;

    for (const NotedLine *line = type->noted; line < type->noted + type->noted_count; line++) {
        lines_checked++;
        if (line->overflows || !SDL_IntersectRect(&line->pixels, &screen, &shared) ||
            !SDL_RectEquals(&shared, &line->pixels)) {
            fault(app, where, "does not fit", line->text, "");
        }
        if (line->outlined && lies_on_a_tool(app, line)) {
            fault(app, where, "lies on a tool", line->text, "");
        }
        if (line->lacks_glyph) {
            fault(app, where, "lacks a glyph", line->text, "");
        }
        if (line->size < MIN_TEXT_SIZE - 0.01F) {
            fault(app, where, "is too small", line->text, "");
        }
        for (const NotedLine *other = type->noted; other < line; other++) {
            if (SDL_IntersectRect(&line->pixels, &other->pixels, &shared) && shared.w > 1 &&
                shared.h > 1) {
                fault(app, where, "overlaps", line->text, other->text);
            }
        }
    }
    for (int i = 0; i < app->shell->ui->hotspots.popup_count; i++) {
        check_popup(app, where, &app->shell->ui->hotspots.popups[i]);
    }
    if (app->shell->ui->missing_phrase[0]) {
        fault(app, where, "has no phrase", app->shell->ui->missing_phrase, "");
        app->shell->ui->missing_phrase[0] = '\0';
    }
}

static float luminance(Rgba colour)
{
    static const float weights[] = {0.0722F, 0.7152F, 0.2126F};
    float sum = 0;

    for (int i = 0; i < 3; i++) {
        float level = colour_channel(colour, CHANNEL_BLUE + 8 * i) / 255.0F;
        sum += weights[i] *
               (level <= 0.04045F ? level / 12.92F : powf((level + 0.055F) / 1.055F, 2.4F));
    }
    return sum;
}

static bool stands_out(Rgba text, Rgba ground)
{
    float a =
        luminance(colour_mix(ground, text, colour_channel(text, CHANNEL_ALPHA) / 255.0F)) + 0.05F;
    float b = luminance(ground) + 0.05F;

    return fmaxf(a, b) / fminf(a, b) >= LEAST_CONTRAST;
}

/* A line's box also takes in slivers of the plate's own edge, so a tenth of it may be anything. */
static bool is_readable(const SDL_Surface *ground, const NotedLine *line)
{
    SDL_Rect box;
    int samples = 0, faint = 0;

    if (line->outlined || !SDL_IntersectRect(&line->pixels, &ground->clip_rect, &box)) {
        return stands_out(line->colour, INK);
    }
    for (int y = box.y; y < box.y + box.h; y += 2) {
        const Uint32 *row = (const Uint32 *)((const char *)ground->pixels + y * ground->pitch);
        for (int x = box.x; x < box.x + box.w; x += 3, samples++) {
            faint += !stands_out(line->colour, row[x] << 8 | 0xFF);
        }
    }
    return faint * 10 <= samples;
}

/* Paints the frame without its letters, to see what each line really lies on. */
static void check_contrast(App *app, const char *where)
{
    const Typesetter *type = &app->shell->ui->type;
    Painter *painter = &app->shell->ui->canvas->painter;

    for (int i = 0; i < type->noted_count; i++) {
        painter->commands[type->noted[i].command].clip = (SDL_Rect){0};
    }
    SDL_Surface *ground = painter_capture(painter);
    for (int i = 0; i < type->noted_count; i++) {
        if (!is_readable(ground, &type->noted[i])) {
            fault(app, where, "is too faint", type->noted[i].text,
                  format(app->shell->ui, "at %d, %d", type->noted[i].pixels.x,
                         type->noted[i].pixels.y));
        }
    }
    SDL_FreeSurface(ground);
}

static void check_pulled_apart(App *app, const char *where)
{
    const Hotspots *hotspots = &app->shell->ui->hotspots;
    TableScene *table = scene_state(app->shell, &TABLE_SCENE);

    table->split = 1;
    app_draw(app);
    for (int i = 0; i < hotspots->popup_count; i++) {
        check_popup(app, where, &hotspots->popups[i]);
    }
    table->split = 0;
}

static void point_at_everything(App *app, const char *where)
{
    Hotspots hotspots = app->shell->ui->hotspots;

    for (int i = 0; i < hotspots.count; i++) {
        script_point(app, hotspots.list[i].id);
        app_draw(app);
        check_lines(app, where);
        if (hotspot_kind(hotspots.list[i].id) == AT_SALOON &&
            scene_is_top(app->shell, &TABLE_SCENE)) {
            check_pulled_apart(app, where);
        }
    }
    hotspots_point(&app->shell->ui->hotspots, (Point){-1, -1});
}

static void check_scenes(Size size, Language language, bool with_contrast)
{
    /* The widest names that are allowed, and the longest of the leaders'. */
    const SeatInfo seats[] = {{"WWWWWWWW", HUMAN},
                              {"一二三四五六", "normal"},
                              {"OOOOOOOOOOOO", "normal"},
                              {"", "normal"}};
    Setup setup = setup_default(MAX_PLAYERS, MAX_DAYS, 1);
    App *app = open_app(size, language);
    Error error;

    wants_real_pictures = with_contrast;
    for (int i = 0; scenario_name(i); i++) {
        ck_assert_msg(scenario_play(app, scenario_name(i), &setup, seats, &error), "%s",
                      error.text);
        app_draw(app);
        check_lines(app, scenario_name(i));
        if (with_contrast) {
            check_contrast(app, scenario_name(i));
        } else if (size.h < CANVAS_MIN_H && (scene_is_top(app->shell, &TABLE_SCENE) ||
                                             scene_is_top(app->shell, &REPLAY_SCENE))) {
            point_at_everything(app, scenario_name(i));
        }
        phones_turn_off(app->shell->phones);
    }
    app_close(app);
    wants_real_pictures = false;
}

static void expect_no_faults(int least_lines)
{
    ck_assert_int_eq(faults, 0);
    ck_assert_int_gt(lines_checked, least_lines);
}

START_TEST(every_scene_reads_well_in_both_languages_from_720p_to_4k)
{
    for (Language language = 0; language < language_count(); language++) {
        for (size_t i = 0; i < SDL_arraysize(SHARPNESS); i++) {
            check_scenes(SHARPNESS[i], language, SHARPNESS[i].h == CANVAS_MIN_H);
        }
    }
    expect_no_faults(5000);
}
END_TEST

static void check_stop(App *app, const char *id)
{
    const Rect closing = {100, 100, 1040, 310};
    Shell *shell = app->shell;

    map_open(shell);
    stop_page_open(shell, id);
    for (int screen = 0; screen < 3; screen++) { /* the story, the page and the table */
        script_wait(app, 2);
        app_draw(app);
        check_lines(app, id);
        script_click(app, screen == 0 ? STORY_NEXT : screen == 1 ? STOP_PLAY : NO_HOTSPOT);
    }
    ck_assert_str_eq(stop_in_play(shell)->id, id);
    for (int won = 0; won <= 1; won++) {
        ui_begin(shell->ui, 0);
        const char *dialogue = stop_words(shell->ui, id, won ? "won" : "lost");
        ck_assert_int_le(dialogue_length(dialogue), CLOSING_LINES);
        draw_dialogue(shell->ui, dialogue, 0, CLOSING_LINES, INFINITY, closing);
        check_lines(app, id);
    }
}

START_TEST(every_stop_of_the_trail_has_its_words_and_they_fit)
{
    Trail *trail = trail_load(&(Error){0});

    for (Language language = 0; language < language_count(); language++) {
        App *app = open_app(SHARPNESS[0], language);
        for (int i = 0; i < trail->count; i++) {
            check_stop(app, trail->stops[i].id);
        }
        app_close(app);
    }
    expect_no_faults(trail->count * 100);
    trail_free(trail);
}
END_TEST

static void check_cards(App *app)
{
    Ui *ui = app->shell->ui;
    const Deck *deck = app->host->deck;
    Rect tile = table_layout((Rect){0, 0, CANVAS_MIN_W, CANVAS_MIN_H}, MAX_PLAYERS, 0, false)
                    .seats[1]
                    .crew[0];
    Rect least_tile = table_layout((Rect){0, 0, CANVAS_MIN_W, CANVAS_MIN_H}, MAX_PLAYERS, 0, true)
                          .seats[3]
                          .crew[0];

    for (int i = 0; i < deck->trait_count * deck->job_count; i++) {
        ScoundrelCard card =
            scoundrel_card(deck, (Scoundrel){i / deck->job_count, i % deck->job_count});
        ui_begin(ui, 0);
        draw_small_card(ui, card, (Rect){20, 20, SMALL_CARD_W, SMALL_CARD_H});
        draw_large_card(ui, card, (Rect){300, 20, 360, 504}, 0);
        draw_card_tile(ui, card, tile);
        draw_card_tile(ui, card, least_tile);
        check_lines(app, scoundrel_name(deck, card.scoundrel, LANGUAGE_EN).text);
    }
}

START_TEST(all_3000_cards_fit_in_both_languages_from_720p_to_4k)
{
    for (Language language = 0; language < language_count(); language++) {
        for (size_t i = 0; i < SDL_arraysize(SHARPNESS); i++) {
            App *app = open_app(SHARPNESS[i], language);
            check_cards(app);
            app_close(app);
        }
    }
    expect_no_faults(3000 * 6 * 8);
}
END_TEST

/* In the narrowest room, beside two columns of slots. */
static void check_lack(App *app, Lack lack)
{
    Ui *ui = app->shell->ui;

    ui_begin(ui, 0);
    draw_card_note(ui, (Rect){20, 20, 112, 76}, note_on_work(&(Board){ui}, &(Work){.lack = lack}),
                   CORAL, INK);
    check_lines(app, "lack");
}

START_TEST(every_reason_for_falling_short_has_words_that_fit_on_a_card)
{
    static const Op proofs[] = {OP_VOUCH, OP_EXPOSE, OP_REVEAL_HONEST, OP_REVEAL_BLUFF};

    for (Language language = 0; language < language_count(); language++) {
        App *app = open_app(SHARPNESS[0], language);

        for (Op op = 0; op < OP_FIRST_LASTING; op++) {
            if (op != OP_ARRANGE) {
                check_lack(app, (Lack){op == OP_PAY ? LACK_MONEY : LACK_TARGET, {op}});
            }
        }
        for (Condition condition = IF_ALWAYS + 1; condition < IF_COUNT; condition++) {
            check_lack(app, (Lack){LACK_CONDITION, {.condition = condition}});
        }
        for (size_t i = 0; i < SDL_arraysize(proofs); i++) {
            check_lack(app, (Lack){LACK_PROOF, {proofs[i]}});
        }
        for (LackKind kind = LACK_MARKS; kind <= LACK_TIME; kind++) {
            check_lack(app, (Lack){kind});
        }
        check_lack(app, (Lack){LACK_COUNT});
        app_close(app);
    }
    expect_no_faults(OP_FIRST_LASTING * 2);
}
END_TEST

static void check_whole_game(Size size, Language language, int players)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info("normal"),
                              seat_info(players == 3 || size.w == 1680 ? HUMAN : "normal"),
                              seat_info("normal")};
    Setup setup = setup_default(players, MIN_DAYS, size.w + language);
    App *app = open_app(size, language);

    app->shell->settings.values[SETTING_SPEED] = 400;
    app_deal(app, &setup, seats, GAME_STAGED);
    for (int step = 1; !scene_is_top(app->shell, &SCORING_SCENE); step++) {
        script_wait(app, 0.2F);
        app_draw(app);
        check_lines(app, "playing");
        if (step % 200 == 0) {
            point_at_everything(app, "pointing");
        }
        if (scene_is_top(app->shell, &SHOWDOWN_SCENE)) {
            script_act(app, ACTION_CONFIRM);
        } else if (driver_next_hotspot(app) != NO_HOTSPOT) {
            script_click(app, driver_next_hotspot(app));
        }
    }
    app_close(app);
}

START_TEST(the_table_fits_through_whole_games_of_every_size_on_every_shape_of_screen)
{
    for (size_t shape = 0; shape < SDL_arraysize(SHAPES); shape++) {
        for (int players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
            check_whole_game(SHAPES[shape], (shape + players) % language_count(), players);
        }
    }
    expect_no_faults(100000);
}
END_TEST

START_TEST(the_checks_notice_what_they_are_for)
{
    App *app = open_app(SHAPES[0], LANGUAGE_EN);
    Ui *ui = app->shell->ui;

    ui_begin(ui, 0);
    draw_text(ui, ((Rect){0, 0, 40, 30}), "(expected) too long", .size = 20, .colour = WHITE);
    draw_text(ui, ((Rect){0, 100, 400, 30}), "(expected) 𠀀", .size = 20, .colour = WHITE);
    draw_text(ui, ((Rect){0, 200, 400, 30}), "(expected) small", .size = 12, .colour = WHITE);
    draw_text(ui, ((Rect){0, 200, 400, 30}), "(expected) dark", .size = 20, .colour = DUSK);
    hotspots_add(&ui->hotspots, 1, (Rect){0, 300, 100, 100}, ROLE_CHOICE);
    hotspots_add_popup(&ui->hotspots, (Rect){99, 399, 100, 100});
    check_lines(app, "planted");
    check_contrast(app, "planted");
    ck_assert_int_eq(faults, 6);
    app_close(app);
}
END_TEST

int main(void)
{
    Error error;

    if (!languages_load(SOURCE_ROOT, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    return DRIVER_RUN("layout", the_checks_notice_what_they_are_for,
                      every_scene_reads_well_in_both_languages_from_720p_to_4k,
                      every_stop_of_the_trail_has_its_words_and_they_fit,
                      every_reason_for_falling_short_has_words_that_fit_on_a_card,
                      all_3000_cards_fit_in_both_languages_from_720p_to_4k,
                      the_table_fits_through_whole_games_of_every_size_on_every_shape_of_screen);
}
