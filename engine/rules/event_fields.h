/* Which fields each kind of Event has, and who may know them. What is not declared is hidden. */
#ifndef ENGINE_RULES_EVENT_FIELDS_H
#define ENGINE_RULES_EVENT_FIELDS_H

#include "engine/rules/event.h"

enum {
    FIELD_KIND = 1 << 0, /* with `private_to`; open in every kind that is declared */
    FIELD_SEAT = 1 << 1,
    FIELD_RIVAL = 1 << 2,
    FIELD_SLOT = 1 << 3,
    FIELD_CARD = 1 << 4,
    FIELD_SAFE = 1 << 5,
    FIELD_PIECE = 1 << 6,
    FIELD_MARK = 1 << 7,
    FIELD_SPACE = 1 << 8,
    FIELD_OTHER_SPACE = 1 << 9,
    FIELD_PART = 1 << 10,
    FIELD_SCOUNDREL = 1 << 11,
    FIELD_AMOUNT = 1 << 12,
    FIELD_RULE = 1 << 13, /* shares its byte with FIELD_PART */
};

typedef struct {
    uint16_t open;                /* to everyone; 0 for a kind that is not declared */
    uint16_t secret;              /* to all but the event's `private_to` */
    Event open_mask, secret_mask; /* the same two, with all the bits of those fields set */
} EventFields;

const EventFields *event_fields(EventKind kind);

#endif
