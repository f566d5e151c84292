/* Who may know what an Event shows, and stepping a Table by one. */
#include "engine/rules/event.h"

#include "engine/rules/apply_event.h"
#include "engine/rules/event_fields.h"

static int field_as_seen(EventFields fields, unsigned field, int value)
{
    if (fields.open & field) {
        return value;
    }
    return fields.secret & field ? NONE : 0;
}

/* Built up from nothing, so that a field which is left out here stays hidden too. */
Event event_seen_by(Event event, Seat viewer)
{
    EventFields fields = event_fields(event.kind);

    if (!fields.open) {
        return (Event){.kind = EVENT_HIDDEN};
    }
    if (has_bit(event.private_to, viewer)) {
        fields.open |= fields.secret;
    }
    return (Event){
        .kind = event.kind,
        .private_to = event.private_to,
        .seat = field_as_seen(fields, FIELD_SEAT, event.seat),
        .rival = field_as_seen(fields, FIELD_RIVAL, event.rival),
        .slot = field_as_seen(fields, FIELD_SLOT, event.slot),
        .card = field_as_seen(fields, FIELD_CARD, event.card),
        .safe = field_as_seen(fields, FIELD_SAFE, event.safe),
        .piece = field_as_seen(fields, FIELD_PIECE, event.piece),
        .mark = field_as_seen(fields, FIELD_MARK, event.mark),
        .space = field_as_seen(fields, FIELD_SPACE, event.space),
        .other_space = field_as_seen(fields, FIELD_OTHER_SPACE, event.other_space),
        .part = field_as_seen(fields, FIELD_PART, event.part),
        .scoundrel.trait = field_as_seen(fields, FIELD_SCOUNDREL, event.scoundrel.trait),
        .scoundrel.job = field_as_seen(fields, FIELD_SCOUNDREL, event.scoundrel.job),
        .amount = fields.open & FIELD_AMOUNT ? event.amount : 0,
    };
}

bool event_is_known_to(const Event *event, Seat viewer)
{
    EventFields fields = event_fields(event->kind);

    return fields.open && (!fields.secret || has_bit(event->private_to, viewer));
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
