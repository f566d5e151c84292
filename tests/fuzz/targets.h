/* Everything that the game parses, as functions that must survive any bytes. */
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include <stdbool.h>
#include <stddef.h>

/* Parses the text and, if it is accepted, uses the result as the game would. Returns whether it
 * was accepted. Aborts if a refusal names no cause, or an accepted text breaks a promise. */
typedef bool (*Target)(const char *text, size_t length);

/* By the name of its folder in seeds/. Exits if there is none. */
Target target_named(const char *name);

/* Aborts unless it is kept. */
void promise(bool kept, const char *what);

/* In translation.c. */
bool try_language(const char *text, size_t length);
bool try_phrases(const char *text, size_t length);

/* In phone.c. */
bool try_phone_requests(const char *text, size_t length);
bool try_lobby_requests(const char *text, size_t length);

#endif
