/* What the two fields for a player's name share: the lobby's, and that of who is playing. */
#ifndef SRC_SCENES_NAME_FIELD_H
#define SRC_SCENES_NAME_FIELD_H

#include "src/host/names.h"
#include "ui/core/ui.h"

/* Room to type a name that is too long, and be told so. */
#define NAME_FIELD_EMS 14.0F

static inline const char *name_objection_words(Ui *ui, Objection objection)
{
    return say(ui, format(ui, "refusal.%s", objection_name(objection)),
               numeral(ui, MAX_NAME_WIDTH));
}

#endif
