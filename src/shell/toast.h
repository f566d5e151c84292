/* A line across the top of the screen, for news or trouble that does not stop the game. */
#ifndef SRC_SHELL_TOAST_H
#define SRC_SHELL_TOAST_H

#include "engine/base/error.h"
#include "ui/core/ui.h"

typedef struct {
    char key[48]; /* of the phrase */
    Error cause;  /* fills its blank */
    float seconds_left;
    bool trouble;
} Toast;

void toast_news(Toast *toast, const char *key, const char *blank);

/* News that asks for something to be done stays as long as trouble. */
void toast_advice(Toast *toast, const char *key, const char *blank);

/* Trouble stays longer, and goes to the terminal too. */
void toast_trouble(Toast *toast, const char *key, const Error *cause);

/* Puts text on the clipboard, and says how that went. */
void toast_copy(Toast *toast, const char *text);

void toast_update(Toast *toast, float seconds);
void toast_draw(const Toast *toast, Ui *ui);

#endif
