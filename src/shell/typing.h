/* Typing into a field, by keyboard or by pad. */
#ifndef SRC_SHELL_TYPING_H
#define SRC_SHELL_TYPING_H

#include "src/shell/shell.h"

/* Sends keys as text, with any input method's candidates shown at the field. */
void typing_start(Shell *shell, HotspotId field);
void typing_stop(Shell *shell);

/* Whether the letter board stands in for a keyboard. */
bool typing_by_pad(const Shell *shell);

/* Adds to a name or erases from it, refusing what would be wider than `most_ems`. False if the
 * intent asks for neither. */
bool typing_edit(Shell *shell, const Intent *intent, char name[MAX_NAME_BYTES], float most_ems);

#endif
