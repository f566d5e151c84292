/* Typing a name into a field, by keyboard, input method or pad. A scene draws its fields with
 * text_field(), calls typing_start() when one is chosen, and then offers every intent to
 * typing_edit(). Enter, Esc and a click elsewhere come through as ACTION_BACK or ACTION_CONFIRM,
 * for it to call typing_stop(). */
#ifndef SRC_SHELL_TYPING_H
#define SRC_SHELL_TYPING_H

#include "src/shell/shell.h"
#include "ui/widgets/field.h"

/* text_field(shell, id, rect, .text = name, .size = 28): the rest are fields of Field. */
#define text_field(shell, id, rect, ...) draw_text_field(shell, id, rect, (Field){__VA_ARGS__})
void draw_text_field(Shell *shell, HotspotId id, Rect rect, Field field);

/* Opens a field that holds `name`, and takes nothing that would make it wider than `most_ems`. */
void typing_start(Shell *shell, HotspotId field, const char *name, float most_ems);

/* The same for what is not a name. Its whole text is then in shell->typing.line. */
void typing_start_line(Shell *shell, HotspotId field, const char *text, EditLimit limit);

void typing_stop(Shell *shell);

/* The open field, or NO_HOTSPOT. */
HotspotId typing_field(const Shell *shell);

/* Whether the letter board stands in for a keyboard. */
bool typing_on_board(const Shell *shell);

/* True if the open field has used the intent up. Either way, `name` gets its text as a clean line.
 */
bool typing_edit(Shell *shell, const Intent *intent, char name[MAX_NAME_BYTES]);

#endif
