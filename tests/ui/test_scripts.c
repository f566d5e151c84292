/* Names and cards in every script: what is drawn, where lines break, and which fonts are opened. */
#include "engine/base/unicode.h"
#include "src/sim/coverage.h"
#include "tests/support/checks.h"
#include "ui/cards/scoundrel.h"
#include "ui/text/font_files.h"
#include "ui/text/wrap.h"

#include <unistr.h>

static Assets assets = {SOURCE_ROOT};
static SDL_Surface *screen;
static SDL_Renderer *renderer;
static Ui *ui;

static void set_up(void)
{
    screen =
        SDL_CreateRGBSurfaceWithFormat(0, CANVAS_MIN_W, CANVAS_MIN_H, 32, SDL_PIXELFORMAT_ARGB8888);
    renderer = SDL_CreateSoftwareRenderer(screen);
    ui = ui_open(&assets, NULL, renderer);
    ck_assert_msg(ui, "%s", assets.problem);
    ui->type.noting = true;
}

static void tear_down(void)
{
    ui_close(ui);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(screen);
}

/* A hash of the line's ink, or 0 if it has none. */
static uint64_t look_of(Font font, const char *text)
{
    char *visible = visible_text(text);
    Image line = fonts_render(ui->type.fonts, font, visible, 32, 0);
    uint64_t look = line.inked.y;

    for (int i = 0; i < line.inked.w * line.inked.h; i++) {
        look = look * 31 + (((const uint32_t *)line.surface->pixels)[i] >> 24);
    }
    image_free(line);
    free(visible);
    return look;
}

START_TEST(each_letter_has_a_shape_of_its_own)
{
    const char *letters = "ŻğŉǚɗẞễựИЇђӘΓώἩ陈陳龜鬱䶮𠮷﨑ずカーｶ々ㄅ김똠ㅎ";
    uint64_t seen[64] = {0, look_of(_i, "🤠")};

    for (int count = 2; *letters; count++) {
        char letter[5] = "";
        size_t length = letter_after(letters, 0);

        memcpy(letter, letters, length);
        letters += length;
        seen[count] = look_of(_i, letter);
        for (int other = 0; other < count; other++) {
            ck_assert_msg(seen[count] != seen[other], "%s is blank, or a box", letter);
        }
    }
}
END_TEST

START_TEST(a_line_looks_the_same_whichever_of_its_words_were_kept)
{
    const char *line = "Doc Vesper 偷走了 a safe";
    uint64_t fresh = look_of(FONT_BODY, line);

    ck_assert_uint_eq(look_of(FONT_BODY, line), fresh);
    for (int size = 100; size < 130; size++) { /* more than are kept */
        image_free(fonts_render(ui->type.fonts, FONT_BODY, line, size, 0));
    }
    ck_assert_uint_eq(look_of(FONT_BODY, line), fresh);
}
END_TEST

START_TEST(words_that_are_set_one_by_one_reach_as_far_as_the_whole_line)
{
    const char *line = "Mother Juniper wipes a mark off a safe, just for fun, if you pay $12.";
    TTF_Font *font = TTF_OpenFont(SOURCE_ROOT "/fonts/zilla-slab.ttf", 20);

    TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    for (int size = 20; size < 60; size += 5) {
        Image set = fonts_render(ui->type.fonts, FONT_BODY, line, size, 0);
        int whole = 0;

        TTF_SetFontSize(font, size);
        TTF_SizeUTF8(font, line, &whole, NULL);
        ck_assert_msg(abs(set.w - whole) <= 2, "%d against %d at size %d", set.w, whole, size);
        image_free(set);
    }
    TTF_CloseFont(font);
}
END_TEST

START_TEST(anything_else_is_a_visible_box)
{
    ck_assert_uint_ne(look_of(FONT_BODY, "□"), 0);
    ck_assert_uint_eq(look_of(FONT_SIGN, "🤠"), look_of(FONT_BODY, "□"));
    ck_assert_uint_eq(look_of(FONT_BODY, "ש"), look_of(FONT_BODY, "□"));
    ck_assert_float_eq(typeset_width(&ui->type, "🐎\uFE0F\u200Dก", (TextStyle){.size = 1}), 2);
    ck_assert(!fonts_have(ui->type.fonts, "Ann🤠"));
    ck_assert(fonts_have(ui->type.fonts, "Two\nlines"));
}
END_TEST

START_TEST(a_decomposed_name_is_set_as_the_composed_one)
{
    static const char *const pairs[][2] = {
        {"Nguye\u0302\u0303n", "Nguyễn"}, {"Viê\u0323t", "Việt"},
        {"Андреи\u0306", "Андрей"},       {"す\u3099", "ず"},
        {"\u1100\u1175\u11B7", "김"},     {"\u202AAnn\u202C", "Ann"}};

    const Rect box = {0, 0, 400, 50};

    for (int i = 0; i < COUNT_OF(pairs); i++) {
        ui_begin(ui, 0);
        draw_text(ui, box, pairs[i][0], .size = 30);
        draw_paragraph(ui, box, pairs[i][0], .size = 30);
        ck_assert_str_eq(ui->type.noted[0].text, pairs[i][1]);
        ck_assert_str_eq(ui->type.noted[1].text, pairs[i][1]);
    }
}
END_TEST

START_TEST(a_heading_keeps_to_one_kind_of_type)
{
    ck_assert_int_eq(fonts_suiting(ui->type.fonts, FONT_SIGN, "Thợ rèn"), FONT_BODY);
    ck_assert_int_eq(fonts_suiting(ui->type.fonts, FONT_SIGN, "Rusé × 陳 2"), FONT_SIGN);
}
END_TEST

static const struct {
    float ems;
    const char *text, *lines;
} BREAKS[] = {
    {5, "достопримечательность рядом", "достопримечательность|рядом"},
    {5, "Người đưa thư tới", "Người đưa|thư tới"},
    {4, "從銀行裡，拿走「錢」", "從銀行|裡，拿走|「錢」"},
    {3, "あのショーです。", "あの|ショー|です。"},
    {5, "현상금 사냥꾼이 온다", "현상금|사냥꾼이|온다"},
    {3, "현상금사냥꾼", "현상금|사냥꾼"},
    {3, "维斯珀·科尔", "维斯|珀·科|尔"},
    {5, "七张牌里摸四。", "七张牌里|摸四。"},
    {3.2F, "Gains +$1", "Gains|+$1"},
};

static const char *broken(const char *text, float ems)
{
    Wrapped wrapped = wrap_again(ui->type.wraps, ui->type.fonts, FONT_BODY, text, ems);
    const char *lines = "";

    for (int i = 0; i < wrapped.count; i++) {
        lines = format(ui, "%s%s%.*s", lines, i ? "|" : "", (int)wrapped.lines[i].length,
                       wrapped.lines[i].start);
    }
    return lines;
}

START_TEST(lines_break_as_each_script_asks)
{
    for (int time = 0; time < 2; time++) { /* the second time, the breaks are recalled */
        ck_assert_str_eq(broken(BREAKS[_i].text, BREAKS[_i].ems), BREAKS[_i].lines);
        ck_assert_str_eq(broken(BREAKS[_i].text, 99), BREAKS[_i].text);
    }
}
END_TEST

START_TEST(a_deck_in_many_scripts_is_drawn_whole)
{
    Error error;
    Deck *deck = deck_load_file(TEST_FIXTURES "/many-scripts.json", &error);

    ck_assert_msg(deck, "%s", error.text);
    for (int trait = 0; trait < deck->trait_count; trait++) {
        ui_begin(ui, 0);
        draw_large_card(ui, scoundrel_card(deck, (Scoundrel){trait, trait % deck->job_count}),
                        (Rect){0, 0, 500, 700}, 0);
        ck_assert_int_ge(ui->type.noted_count, 4);
        for (int i = 0; i < ui->type.noted_count; i++) {
            const NotedLine *line = &ui->type.noted[i];

            ck_assert_msg(!line->lacks_glyph && !line->overflows, "cannot show %s", line->text);
        }
    }
    deck_free(deck);
}
END_TEST

START_TEST(the_simulators_list_matches_the_fonts)
{
    for (uint32_t character = ' '; character <= 0x3FFFF; character++) {
        uint8_t text[5] = "";

        if (u8_uctomb(text, character, 4) > 0 &&
            fonts_cover(character) != fonts_have(ui->type.fonts, (const char *)text)) {
            ck_abort_msg("U+%04X differs: run fonts/source/make_fonts.py", character);
        }
    }
}
END_TEST

START_TEST(a_spare_font_is_opened_when_needed_and_named_if_lost)
{
    Assets moved = assets;
    FontFiles files;

    ck_assert(font_files_open(&files, &moved));
    ck_assert(!font_file_has(&files, FILE_EAST_ASIAN, U'И'));
    ck_assert(font_file_has(&files, FILE_SLAB, U'И'));
    ck_assert(!files.list[FILE_EAST_ASIAN].tried && !files.list[FILE_SERIF].tried);

    SDL_strlcat(moved.root, "/nowhere", sizeof moved.root);
    ck_assert(!font_file_has(&files, FILE_EAST_ASIAN, U'김'));
    ck_assert_str_eq(moved.problem, "fonts/noto-sans-cjk.otf: the file cannot be opened");
    font_files_close(&files);
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("scripts");
    TCase *tests = tcase_create("scripts");

    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, each_letter_has_a_shape_of_its_own, FONT_BODY, FONT_SIGN + 1);
    tcase_add_test(tests, a_line_looks_the_same_whichever_of_its_words_were_kept);
    tcase_add_test(tests, words_that_are_set_one_by_one_reach_as_far_as_the_whole_line);
    tcase_add_test(tests, anything_else_is_a_visible_box);
    tcase_add_test(tests, a_decomposed_name_is_set_as_the_composed_one);
    tcase_add_test(tests, a_heading_keeps_to_one_kind_of_type);
    tcase_add_loop_test(tests, lines_break_as_each_script_asks, 0, COUNT_OF(BREAKS));
    tcase_add_test(tests, a_deck_in_many_scripts_is_drawn_whole);
    tcase_add_test(tests, the_simulators_list_matches_the_fonts);
    tcase_add_test(tests, a_spare_font_is_opened_when_needed_and_named_if_lost);
    suite_add_tcase(suite, tests);
    return run_suite(suite);
}
