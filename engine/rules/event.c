/* Who may know what an Event shows, and stepping a Table by one. */
#include "engine/rules/event.h"

#include "engine/rules/apply_event.h"
#include "engine/rules/event_fields.h"

/* Byte by byte through masks, which is a few instructions; bots do this for every event. */
Event event_seen_by(Event event, Seat viewer)
{
    const EventFields *fields = event_fields(event.kind);
    const uint8_t *open = (const uint8_t *)&fields->open_mask;
    const uint8_t *secret = (const uint8_t *)&fields->secret_mask;
    uint8_t *bytes = (uint8_t *)&event;
    uint8_t blind = has_bit(event.private_to, viewer) ? 0 : NONE;

    if (!fields->open) {
        return (Event){.kind = EVENT_HIDDEN};
    }
    for (size_t i = 0; i < sizeof event; i++) {
        bytes[i] = (bytes[i] & open[i]) | ((bytes[i] | blind) & secret[i]);
    }
    return event;
}

bool event_is_known_to(const Event *event, Seat viewer)
{
    const EventFields *fields = event_fields(event->kind);

    return fields->open && (!fields->secret || has_bit(event->private_to, viewer));
}

bool event_reveals(const Event *event)
{
    switch (event->kind) {
    case EVENT_SAFE_SEEN:
        return event->amount != 0;
    case EVENT_CARD_DRAWN:
    case EVENT_CARD_SEEN:
    case EVENT_CARD_REVEALED:
    case EVENT_SAFE_SHOWN:
    case EVENT_SCOUNDREL_MADE:
    case EVENT_SHOWDOWN:
    case EVENT_HEADLINE:
    case EVENT_SHEET_SPRUNG:
        return true;
    default:
        return false;
    }
}

void table_apply_event(Table *table, const Event *event)
{
    apply_event(table, event);
}
