/* The recap: the truth about a finished game, on six pages. recap.c turns them. */
#ifndef SRC_SCENES_ENDING_RECAP_RECAP_H
#define SRC_SCENES_ENDING_RECAP_RECAP_H

#include "engine/story/story.h"
#include "src/scenes/ending/coach/coaching.h"
#include "src/scenes/ending/recorded.h"
#include "src/scenes/pager.h"
#include "ui/cards/pieces.h"
#include "ui/table/words.h"
#include "ui/widgets/widgets.h"

typedef enum {
    PAGE_BLUFFS,
    PAGE_MARKS,
    PAGE_SAFES,
    PAGE_SCORES,
    PAGE_AWARDS,
    PAGE_COACH,
    PAGE_COUNT
} RecapPage;

/* The kinds of hotspot. A plan, a lie, a turn and an annotation each open the replay there. */
enum {
    RECAP_TAB = 1, /* RecapPage */
    RECAP_BACK,
    RECAP_REPLAY,
    RECAP_REMATCH,
    RECAP_PAGER,
    RECAP_PLAN,       /* turn */
    RECAP_LIE,        /* its place on the page */
    RECAP_TURN,       /* turn */
    RECAP_PIECE,      /* Piece */
    RECAP_ANNOTATION, /* as in coaching_annotation(); then 1 for its badge in the chart */
    RECAP_PUPIL,      /* Seat */
};

enum { LIES_ACROSS = 4, LIES_DOWN = 3 };

typedef struct {
    const Record *record;
    Story story;
    RecapPage page;
    Pager lies;
    Coaching coaching;
    float shown; /* how far the page has come into sight, from 0 to 1 */
} Recap;

/* How far item `index` of `count` has come into sight, if they appear one after another. */
static inline float recap_item_shown(const Recap *recap, int index, int count)
{
    float start = 0.7F * index / count;

    return recap->shown < 1 ? part_of(recap->shown, start, start + 0.3F) : 1;
}

/* Each fills a room of 1800 x 724. */
void draw_bluffs_page(Ui *ui, const Recap *recap, Rect page);
void draw_marks_page(Ui *ui, const Recap *recap, Rect room);
void draw_safes_page(Ui *ui, const Recap *recap, Rect room);
void draw_scores_page(Ui *ui, const Recap *recap, Rect room);
void draw_awards_page(Ui *ui, const Recap *recap, Rect room);
void draw_coach_page(Ui *ui, const Recap *recap, Rect room);

/* A face for each person whose review can be opened, if there are several, and a note. */
void draw_coach_foot(Ui *ui, const Recap *recap, Rect row);

/* In place of a page that has nothing to list. */
void draw_empty_page(Ui *ui, Rect room, const char *words);

#endif
