/* The rules on the screen: the illustrated rulebook, and the explanation for a whole room. */
#ifndef SRC_SCENES_MANUAL_MANUAL_H
#define SRC_SCENES_MANUAL_MANUAL_H

#include "src/shell/shell.h"

enum { RULES_PAGES = 21, TEACH_CHAPTERS = 12 };

/* The kinds of hotspot in both scenes. HOTSPOT(MANUAL_GO_TO, n, 0) leads to page or chapter n. */
enum {
    MANUAL_GO_TO = 1,
    MANUAL_PREVIOUS,
    MANUAL_NEXT,
    MANUAL_CLOSE,
    MANUAL_REFERENCE,
    MANUAL_REPLAY,
    MANUAL_PAUSE,
};

/* The page or chapter on show, counted from 0. Its scene must be open. */
int rules_page(const Shell *shell);
int teach_chapter(const Shell *shell);

/* Each opens its scene at a page or chapter whose illustration has just played out. */
void rules_open_at(Shell *shell, int page);
void teach_open_at(Shell *shell, int chapter);

#endif
