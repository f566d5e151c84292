/* The notebook's two pages about one rival. */
#ifndef SRC_SCENES_NOTEBOOK_PAGES_H
#define SRC_SCENES_NOTEBOOK_PAGES_H

#include "engine/rivals/findings.h"
#include "engine/rivals/rival.h"
#include "ui/core/ui.h"

#define PENCIL 0x454458FFU
#define RULED_LINE 0xB9C2C4FFU

typedef struct {
    const Rival *rival;
    Notes notes;
} Entry;

static inline bool entry_is_blank(const Entry *entry)
{
    return entry->notes.counts[NOTE_GAMES] == 0;
}

/* The face or, until they have been met, only a hat and a coat. */
void draw_entry_face(Ui *ui, const Entry *entry, Rect square);

/* "Rubs his nose". */
const char *tell_label(Ui *ui, const Rival *rival);

/* Who they are, and the pencilled remarks. */
void draw_remarks_page(Ui *ui, const Entry *entry, Rect page);

/* The counts that those rest on. */
void draw_counts_page(Ui *ui, const Entry *entry, Rect page);

#endif
