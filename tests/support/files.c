#include "tests/support/files.h"

#include "src/platform/platform.h"
#include "tests/support/checks.h"

StorePath path_in(const char *folder, const char *name)
{
    StorePath path;

    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

StorePath stored(App *app, const char *name)
{
    store_has(&app->store, name); /* which waits for the write */
    return store_path(&app->store, name);
}

char *read_text(StorePath path)
{
    char *loaded = SDL_LoadFile(path.text, NULL);

    ck_assert_msg(loaded, "%s cannot be read", path.text);
    char *text = strdup(loaded);
    SDL_free(loaded);
    return text;
}

void write_text(StorePath path, const char *text)
{
    Error error;

    ck_assert_msg(platform_write_atomically(path.text, text, &error), "%s", error.text);
}

void expect_text(StorePath path, const char *text)
{
    char *found = read_text(path);

    ck_assert_msg(strcmp(found, text) == 0, "%s has changed", path.text);
    free(found);
}

void copy_fixture(const char *name, StorePath to)
{
    char *text = read_text(path_in(TEST_FIXTURES, name));

    write_text(to, text);
    free(text);
}
