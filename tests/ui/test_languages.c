/* Plurals, English in the gaps, and a third language from the files in tests/support/polish/. */
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/plural.h"
#include "engine/cards/card_text.h"
#include "tests/support/driver.h"
#include "tests/support/files.h"
#include "tests/support/screen.h"

#define POLISH SOURCE_ROOT "/tests/support/polish"

static Assets assets;
static Error error;

static StorePath asset(const char *name)
{
    return path_in(assets.root, name);
}

/* A new assets folder with the game's pictures and English, and room for one more language. */
static void make_assets(void)
{
    static const char *const folders[] = {
        "",   "engine",  "engine/cards",    "engine/cards/languages",
        "ui", "ui/lang", "ui/lang/phrases", "ui/lang/phrases/pl",
    };
    static const char *const shipped[] = {"art", "fonts", "ui/lang/phrases/en",
                                          "ui/lang/phrases/zh"};

    assets = (Assets){0};
    SDL_strlcpy(assets.root, driver_new_home(), sizeof assets.root);
    for (int i = 0; i < COUNT_OF(folders); i++) {
        mkdir(asset(folders[i]).text, 0700);
    }
    for (int i = 0; i < COUNT_OF(shipped); i++) {
        ck_assert(symlink(path_in(SOURCE_ROOT, shipped[i]).text, asset(shipped[i]).text) == 0);
    }
}

static Language add_polish(void)
{
    static const char *const files[] = {"engine/cards/languages/pl.json",
                                        "ui/lang/phrases/pl/some.json"};
    Language polish = LANGUAGE_EN;

    make_assets();
    for (int i = 0; i < COUNT_OF(files); i++) {
        ck_assert(symlink(path_in(POLISH, files[i]).text, asset(files[i]).text) == 0);
    }
    ck_assert_msg(languages_load(assets.root, &error), "%s", error.text);
    ck_assert(language_from_code("PL", &polish));
    return polish;
}

static const char *russian(unsigned n)
{
    if (n % 10 == 1 && n % 100 != 11) {
        return "one";
    }
    return n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14) ? "few" : "many";
}

static const char *french(unsigned n)
{
    return n <= 1 ? "one" : "other";
}

static const char *arabic(unsigned n)
{
    if (n <= 2) {
        return (const char *[]){"zero", "one", "two"}[n];
    }
    if (n % 100 <= 2) {
        return "other";
    }
    return n % 100 <= 10 ? "few" : "many";
}

/* The rules are taken from the manual, and checked against CLDR's formulas. */
START_TEST(the_manuals_plural_rules_are_right)
{
    static const struct {
        const char *row;
        const char *(*category)(unsigned n);
    } cases[] = {{"| Russian | `", russian}, {"| French | `", french}, {"| Arabic | `", arabic}};
    char *manual = read_text(path_in(SOURCE_ROOT, "docs/languages.md"));

    for (int i = 0; i < COUNT_OF(cases); i++) {
        CONTAINS(manual, cases[i].row);
        json_t *rule = json_loads(strstr(manual, cases[i].row) + strlen(cases[i].row),
                                  JSON_DISABLE_EOF_CHECK, NULL);

        for (unsigned n = 0; n < 1200; n++) {
            ck_assert_str_eq(plural_category(rule, n), cases[i].category(n));
        }
        json_decref(rule);
    }
    free(manual);
}
END_TEST

START_TEST(a_number_chooses_the_form_by_the_rule_of_the_phrases_own_language)
{
    static const char *const turns[][2] = {
        {"1", "1 tura"},   {"3", "3 tury"},   {"5", "5 tur"},   {"12", "12 tur"}, {"21", "21 tur"},
        {"22", "22 tury"}, {"−1", "−1 tura"}, {"+5", "+5 tur"}, {"½", "½ tury"},
    };
    Language polish = add_polish();
    Phrases *phrases = phrases_load(&assets);

    for (int i = 0; i < COUNT_OF(turns); i++) {
        Sentence said = sentence(phrases, polish, "setup.turns", turns[i][0]);

        ck_assert_str_eq(said.text, turns[i][1]);
        ck_assert(!said.missing);
    }
    Sentence by_second = sentence(phrases, polish, "recap.worked", "0", "1");
    Sentence borrowed = sentence(phrases, polish, "award.hawk_eye.why", "1");

    ck_assert_str_eq(by_second.text, "0 z 1 blefu");
    ck_assert_str_eq(borrowed.text, "Caught 1 bluff.");
    ck_assert(borrowed.missing);
    ck_assert_str_eq(assets.problem, "");

    Sentence unknown = sentence(phrases, polish, "no.such.key");
    ck_assert_str_eq(unknown.text, "…");
    CONTAINS(assets.problem, "no.such.key");
    phrases_free(phrases);
}
END_TEST

START_TEST(the_game_speaks_an_added_language_and_remembers_it)
{
    Language polish = add_polish();
    App *app = driver_open();

    *app->shell->ui->canvas->assets = assets;
    driver_press(app, SDLK_F2);
    ck_assert(screen_says(app, "Polski")); /* on the button that leads to it */
    ck_assert_str_eq(app->shell->ui->missing_phrase, "");
    driver_press(app, SDLK_F2);
    ck_assert(screen_says(app, "Graj sam"));
    ck_assert(screen_says(app, "English"));
    ck_assert(screen_says(app, say(app->shell->ui, "menu.quit")));
    ck_assert_str_eq(say(app->shell->ui, "menu.quit"), "Quit");
    ck_assert_str_eq(app->shell->ui->missing_phrase, "menu.quit");
    ck_assert_str_eq(app->shell->ui->canvas->assets->problem,
                     ""); /* so the English logo stood in */
    app_close(app);

    app = driver_open();
    *app->shell->ui->canvas->assets = assets;
    ck_assert_int_eq(app->shell->ui->language, polish);
    driver_press(app, SDLK_F2);
    ck_assert_int_eq(app->shell->ui->language, LANGUAGE_EN);
    app_close(app);
}
END_TEST

START_TEST(a_language_translates_the_standard_cards_and_leaves_the_decks_json_alone)
{
    Deck *before = deck_load_default(&error);
    Language polish = add_polish();
    Deck *deck = deck_load_default(&error);
    Scoundrel thief = {deck_find_trait(deck, "nervous"), deck_find_job(deck, "pickpocket")};
    CardText name = scoundrel_name(deck, thief, polish);
    CardText effect = job_effect(&deck->jobs[thief.job], polish);
    CardText brief = job_brief(&deck->jobs[thief.job], polish);

    ck_assert_str_eq(name.text, "Kieszonkowiec Nerwowy");
    ck_assert_str_eq(effect.text, "Ściągnij 2 dolary z rywala.");
    ck_assert_str_eq(brief.text, "Zabierz $2");
    CONTAINS(scoundrel_text(deck, thief, polish).text, "doubting a card: ściągnij");
    ck_assert_str_eq(deck->leaders[0].name.in[polish], "Doktor Vesper");
    ck_assert_str_eq(deck->leaders[1].name.in[polish], deck->leaders[1].name.in[LANGUAGE_EN]);
    ck_assert_str_eq(deck->pieces[0].name.in[polish], "Katapulta do chleba");
    ck_assert(json_equal(deck->json, before->json));
    deck_free(deck);
    deck_free(before);
}
END_TEST

START_TEST(a_card_that_reuses_an_id_keeps_its_own_words)
{
    static const char text[] =
        "{\"traits\": [{\"id\": \"nervous\", \"name\": {\"pl\": \"Spokojny\"}, \"slots\": [2]}],"
        " \"jobs\": [{\"id\": \"pickpocket\", \"name\": {\"en\": \"Taxman\"},"
        "           \"effect\": [{\"do\": \"take\", \"amount\": 5}]}]}";
    Language polish = add_polish();
    Deck *deck = deck_load_text(text, strlen(text), "mine", &error);

    ck_assert_msg(deck, "%s", error.text);
    CONTAINS(scoundrel_name(deck, (Scoundrel){0, 0}, polish).text, "Taxman Spokojny");
    CONTAINS(job_brief(&deck->jobs[0], polish).text, "Ściągnij 5 dolarów z rywala.");
    deck_free(deck);
}
END_TEST

START_TEST(a_broken_phrase_file_is_named_and_the_rest_still_serve)
{
    static const char *const cases[][2] = {
        {"{\"a\": \"b\",}", "line 1: remove the comma"},
        {"[]", "expected an object"},
        {"{\"a\": 1}", "\"a\": must be text"},
        {"{\"a\": {\"one\": \"b\"}}", "\"a\": must be text, or plural forms with \"other\""},
        {"{\"a\": {\"other\": \"b\", \"lots\": \"c\"}}", "\"a\": unknown key \"lots\""},
        {"{\"a\": {\"other\": \"b\", \"by\": 10}}", "\"a\": \"by\" must be a whole number"},
        {"\xEF\xBB\xBF{\"a\": \"b\"}\r\n", NULL},
    };
    Language polish = add_polish();

    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_text(asset("ui/lang/phrases/pl/more.json"), cases[i][0]);
        assets.problem[0] = '\0';
        Phrases *phrases = phrases_load(&assets);

        ck_assert_str_eq(assets.problem, ""); /* it is not read until it is wanted */
        ck_assert_str_eq(phrases_find(phrases, polish, "title.new"), "Nowa gra");
        if (cases[i][1]) {
            CONTAINS(assets.problem, "ui/lang/phrases/pl/more.json: ");
            CONTAINS(assets.problem, cases[i][1]);
        } else {
            ck_assert_str_eq(phrases_find(phrases, polish, "a"), "b");
        }
        phrases_free(phrases);
    }
}
END_TEST

#define FILE_WITH(more) "{\"name\": \"X\", \"plurals\": {}, " more "}"

START_TEST(a_broken_language_file_is_named)
{
    static const char *const cases[][2] = {
        {"{", "line 1"},
        {"{\"plurals\": {}}", "needs a \"name\""},
        {"{\"name\": \"X\"}", "plurals: expected an object"},
        {"{\"name\": \"X\", \"plurals\": {\"*123\": \"one\"}}", "\"*123\" must be a number"},
        {"{\"name\": \"X\", \"plurals\": {\"1\": \"single\"}}", "cannot be \"single\""},
        {FILE_WITH("\"operations\": {\"gian\": \"\"}"), "\"gian\": en.json has no such word"},
        {FILE_WITH("\"grammar\": {\"then\": 1}"), "\"then\": must be text"},
        {FILE_WITH("\"tags\": []"), "tags: expected an object"},
        {FILE_WITH("\"cards\": {\"job\": {}}"), "unknown key \"job\""},
    };
    StorePath path;

    make_assets();
    path = asset("engine/cards/languages/xx.json");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_text(path, cases[i][0]);
        ck_assert(!languages_load(assets.root, &error));
        CONTAINS(error.text, "xx.json: ");
        CONTAINS(error.text, cases[i][1]);
        ck_assert(!language_from_code("xx", &(Language){0}));
    }
    write_text(path, FILE_WITH("\"cards\": {\"jobs\": {\"pickpocket\": {\"brief\": \"{2}\"}}}"));
    ck_assert(languages_load(assets.root, &error));
    ck_assert_ptr_null(deck_load_default(&error));
    CONTAINS(error.text, "xx.json: cards: jobs: \"pickpocket\": in \"brief\", braces must");
}
END_TEST

int main(void)
{
    return DRIVER_RUN("languages", the_manuals_plural_rules_are_right,
                      a_number_chooses_the_form_by_the_rule_of_the_phrases_own_language,
                      the_game_speaks_an_added_language_and_remembers_it,
                      a_language_translates_the_standard_cards_and_leaves_the_decks_json_alone,
                      a_card_that_reuses_an_id_keeps_its_own_words,
                      a_broken_phrase_file_is_named_and_the_rest_still_serve,
                      a_broken_language_file_is_named);
}
