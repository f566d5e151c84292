/* What a finished game leaves to take away: its achievements, its code and a daily's result. They
 * stand in the top corners of the scoring screen. */
#ifndef SRC_SCENES_ENDING_KEEPSAKES_H
#define SRC_SCENES_ENDING_KEEPSAKES_H

#include "engine/deals/terms.h"
#include "src/shell/shell.h"

/* Above the scoring screen's own kinds of hotspot. */
enum { KEEPSAKE_EARNED = 200, KEEPSAKE_CODE, KEEPSAKE_RESULT };

typedef struct {
    Code code;
} Keepsakes;

Keepsakes keepsakes_of(const Shell *shell);

void keepsakes_input(Shell *shell, const Keepsakes *keepsakes, const Intent *intent);

void keepsakes_draw(Shell *shell, const Keepsakes *keepsakes, Rect area);

#endif
