/* Tonight's standings, in one row. */
#ifndef SRC_SCENES_ENDING_TONIGHT_H
#define SRC_SCENES_ENDING_TONIGHT_H

#include "src/shell/shell.h"

/* Draws nothing while it would only repeat one person's one score. */
void tonight_draw(Shell *shell, Rect row);

#endif
