/* Reads and writes files behind the game's back. Any trouble fails the test. */
#ifndef TESTS_SUPPORT_FILES_H
#define TESTS_SUPPORT_FILES_H

#include "src/app/app.h"

StorePath path_in(const char *folder, const char *name);

/* A file in the game's data folder, once all that the game has written has arrived. */
StorePath stored(App *app, const char *name);

/* Text for free(). */
char *read_text(StorePath path);
void write_text(StorePath path, const char *text);
void expect_text(StorePath path, const char *text);
void copy_fixture(const char *name, StorePath to);

#endif
