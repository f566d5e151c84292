/* What keys, buttons and troubles are called on the screen. */
#ifndef SRC_SHELL_LABELS_H
#define SRC_SHELL_LABELS_H

#include "src/shell/shell.h"

/* What to press for an action, on the device in use. */
const char *action_label(Shell *shell, Action action);

/* What pulls an enlarged card apart, which for a finger is a gesture. */
const char *split_label(Shell *shell);

/* A phrase's key, or that of its ".touch" form if it has one and a finger was used last. */
const char *phrase_for_device(const Shell *shell, const char *key);

/* The key that an action is bound to, in the current language. */
const char *key_label(Shell *shell, Action action);

/* An error's text, with its gist in the current language. */
const char *cause_label(Ui *ui, const Error *error);

#endif
