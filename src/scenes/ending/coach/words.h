/* The coach's annotations in words. */
#ifndef SRC_SCENES_ENDING_COACH_WORDS_H
#define SRC_SCENES_ENDING_COACH_WORDS_H

#include "engine/coach/review.h"
#include "src/scenes/ending/recorded.h"

/* A move that was open in the dilemma: "Doubt Ruby's 5". */
const char *coach_move_words(Ui *ui, const Record *record, const Dilemma *dilemma, Move move);

const char *coach_why_words(Ui *ui, const Record *record, const Rationale *rationale);

/* One line for the replay. */
const char *coach_note(Ui *ui, const Record *record, const Annotation *annotation);

/* "42%". */
const char *coach_percent(Ui *ui, float chance);

#endif
