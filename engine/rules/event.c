/* Who may know what an Event shows, and stepping a Table by one. */
#include "engine/rules/event.h"

#include "engine/rules/apply_event.h"

Event event_seen_by(Event event, Seat viewer)
{
    if (event.private_to != 0 && !has_bit(event.private_to, viewer)) {
        if (event.kind == EVENT_SAFE_SEEN) {
            event.piece = NONE;
        } else {
            event.card = NONE;
        }
    }
    return event;
}

bool event_reveals(const Event *event)
{
    switch (event->kind) {
    case EVENT_SAFE_SEEN:
        return event->amount != 0;
    case EVENT_CARD_DRAWN:
    case EVENT_CARD_SEEN:
    case EVENT_CARD_REVEALED:
    case EVENT_SCOUNDREL_MADE:
    case EVENT_SHOWDOWN:
        return true;
    default:
        return false;
    }
}

void table_apply_event(Table *table, const Event *event)
{
    apply_event(table, event);
}
