/* What keys, buttons and troubles are called on the screen. */
#ifndef SRC_SHELL_LABELS_H
#define SRC_SHELL_LABELS_H

#include "src/shell/shell.h"

/* What to press for an action, on the device in use. */
const char *action_label(Shell *shell, Action action);

/* What pulls an enlarged card apart, which for a finger is a gesture. */
const char *split_label(Shell *shell);

/* The key that an action is bound to, in the current language. */
const char *key_label(Shell *shell, Action action);

/* An error's text, with its gist in the current language. */
const char *cause_label(Ui *ui, const Error *error);

#endif
