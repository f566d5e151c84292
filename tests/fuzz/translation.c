/* A translator's two kinds of file. Both are read only from an assets folder, so each text gets
 * one to itself. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/cards/card_text.h"
#include "tests/fuzz/targets.h"
#include "ui/base/memory.h"
#include "ui/lang/phrases.h"

enum { EXIT_REFUSED = 3 }; /* a sanitiser exits with 1 */

typedef struct {
    Assets assets;
    AssetPath file;
} Scratch;

static Scratch put_file(const char *folder, const char *text, size_t length)
{
    Scratch scratch = {.assets.root = "/tmp/scoundrels-fuzz-XXXXXX"};

    promise(mkdtemp(scratch.assets.root), "there is a folder to work in");
    scratch.file = asset_path(&scratch.assets, folder, "xx", ".json");
    char *slash = scratch.file.text + strlen(scratch.assets.root);

    while ((slash = strchr(slash + 1, '/'))) {
        *slash = '\0';
        mkdir(scratch.file.text, 0700);
        *slash = '/';
    }
    FILE *file = or_abort(fopen(scratch.file.text, "wb"));

    fwrite(text, 1, length, file);
    fclose(file);
    return scratch;
}

static void clear_away(Scratch *scratch)
{
    char *path = scratch->file.text;

    while (strlen(path) >= strlen(scratch->assets.root)) {
        remove(path);
        *strrchr(path, '/') = '\0';
    }
}

static void say_all(Phrases *phrases)
{
    json_t *all = phrases_to_json(phrases, LANGUAGE_EN), *phrase = NULL;
    const char *key = NULL;

    json_object_foreach(all, key, phrase)
    {
        Sentence said = sentence(phrases, LANGUAGE_EN, key, "1", "−22", "狂徒");
        json_t *as_utf8 = json_string(said.text);

        promise(!said.missing && as_utf8, "every phrase that was read makes a sentence of UTF-8");
        json_decref(as_utf8);
    }
    json_decref(all);
}

bool try_phrases(const char *text, size_t length)
{
    Scratch scratch = put_file("ui/lang/phrases/en", text, length);
    Phrases *phrases = phrases_load(&scratch.assets);
    bool accepted = phrases;

    promise(accepted || scratch.assets.problem[0], "a refusal names its cause");
    if (accepted) {
        say_all(phrases);
    }
    phrases_free(phrases);
    clear_away(&scratch);
    return accepted;
}

static int word_the_cards(const char *assets)
{
    Error error = {0};
    Deck *deck = languages_load(assets, &error) ? deck_load_default(&error) : NULL;

    if (!deck) {
        promise(error.text[0], "a refusal names its cause");
        return EXIT_REFUSED;
    }
    for (int i = 0; i < deck->trait_count || i < deck->job_count; i++) {
        Scoundrel scoundrel = {i % deck->trait_count, i % deck->job_count};
        Language added = language_count() - 1;

        scoundrel_name(deck, scoundrel, added);
        scoundrel_text(deck, scoundrel, added);
        trait_tag(&deck->traits[scoundrel.trait], added);
        job_brief(&deck->jobs[scoundrel.job], added);
    }
    deck_free(deck);
    return EXIT_SUCCESS;
}

/* A language stays loaded until the program ends, so each is tried in a process of its own. */
bool try_language(const char *text, size_t length)
{
    Scratch scratch = put_file("engine/cards/languages", text, length);
    pid_t child = fork();
    int status = 0;

    if (child == 0) {
        _exit(word_the_cards(scratch.assets.root));
    }
    promise(child > 0, "the trial starts");
    while (waitpid(child, &status, 0) != child) {
        promise(errno == EINTR, "only libFuzzer's alarm cuts the wait short");
    }
    clear_away(&scratch);
    promise(WIFEXITED(status) &&
                (WEXITSTATUS(status) == EXIT_SUCCESS || WEXITSTATUS(status) == EXIT_REFUSED),
            "a language is refused, or words every card");
    return WEXITSTATUS(status) == EXIT_SUCCESS;
}
