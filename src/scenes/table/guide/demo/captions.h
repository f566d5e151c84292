/* What the demo says about an Event. It reads no secret field, so it can give nothing away. */
#ifndef SRC_SCENES_TABLE_GUIDE_DEMO_CAPTIONS_H
#define SRC_SCENES_TABLE_GUIDE_DEMO_CAPTIONS_H

#include "engine/rules/event.h"
#include "ui/core/ui.h"

typedef struct {
    const char *line; /* of the phrase "caption.LINE"; NULL if there is nothing to say */
    Seat seat;        /* whom it is about */
    Seat rival;       /* or NONE */
    Slot slot;
    int number;
    Scoundrel scoundrel;
} Caption;

/* `table` is as the Event leaves it. */
Caption caption_for(const Table *table, const Deck *deck, const Event *event);

const char *caption_words(Ui *ui, const Deck *deck, const char *const names[], Caption caption);

#endif
