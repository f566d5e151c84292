/* Typing into a field, by keyboard or by pad. */
#ifndef SRC_APP_TYPING_H
#define SRC_APP_TYPING_H

#include "src/app/app.h"

/* Sends keys as text, with any input method's candidates shown at the field. */
void typing_start(App *app, HotspotId field);
void typing_stop(App *app);

/* Whether the letter board stands in for a keyboard. */
bool typing_by_pad(const App *app);

/* Adds to a name or erases from it, refusing what would be wider than `most_ems`. False if the
 * intent asks for neither. */
bool typing_edit(App *app, const Intent *intent, char name[MAX_NAME_BYTES], float most_ems);

#endif
