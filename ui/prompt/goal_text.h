/* What a star asks, in words composed from its data. None ends with a full stop. */
#ifndef UI_PROMPT_GOAL_TEXT_H
#define UI_PROMPT_GOAL_TEXT_H

#include "engine/trail/stop.h"
#include "ui/prompt/wording.h"

/* "Catch at least 3 bluffs". */
Sentence aim_text(Wording wording, const Stop *stop, const Aim *aim);

/* All its aims, one after another. */
Sentence goal_text(Wording wording, const Stop *stop, const Goal *goal);

#endif
