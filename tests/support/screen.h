/* What is on the screen. Those that take the App draw it first. */
#ifndef TESTS_SUPPORT_SCREEN_H
#define TESTS_SUPPORT_SCREEN_H

#include "src/app/app.h"

/* Whether any line contains the text. */
bool screen_says(App *app, const char *text);

/* Ticks until it does, for what another thread is to finish. */
void screen_await(App *app, const char *text);

/* Of every pixel. */
uint64_t screen_hash(App *app);

/* Fails unless every line that has been drawn is whole, and fits. */
void expect_lines_fit(const Ui *ui);

/* Fails unless the guide's words are at the table, fit, and hide no choice. */
void check_voice(App *app);

#endif
