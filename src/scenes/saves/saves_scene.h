/* The list of saved games: saving, loading, replaying and deleting. */
#ifndef SRC_SCENES_SAVES_SAVES_SCENE_H
#define SRC_SCENES_SAVES_SAVES_SCENE_H

#include "src/shell/shell.h"
#include "src/store/saves.h"

/* The kinds of hotspot. */
enum {
    SAVES_ROW = 1, /* its place on the page */
    SAVES_BACK,
    SAVES_PAGER,
    SAVES_NAME,
    SAVES_SAVE,
    SAVES_LOAD,
    SAVES_REPLAY,
    SAVES_DELETE,
    SAVES_YES,
    SAVES_NO,
};

/* What SAVES_SCENE, which must be open, is showing. */
SaveList *saves_on_show(const Shell *shell);

#endif
