#include "engine/rules/event_fields.h"

#define ONES(set, field) ((set) & (field) ? NONE : 0)

/* A member of Event that is left out here is 0 in every mask, and so is hidden. */
#define MASK(set)                                                                                  \
    {                                                                                              \
        .kind = ONES(set, FIELD_KIND), .private_to = ONES(set, FIELD_KIND),                        \
        .seat = ONES(set, FIELD_SEAT), .rival = ONES(set, FIELD_RIVAL),                            \
        .slot = ONES(set, FIELD_SLOT), .card = ONES(set, FIELD_CARD),                              \
        .safe = ONES(set, FIELD_SAFE), .piece = ONES(set, FIELD_PIECE),                            \
        .mark = ONES(set, FIELD_MARK), .space = ONES(set, FIELD_SPACE),                            \
        .other_space = ONES(set, FIELD_OTHER_SPACE), .part = ONES(set, FIELD_PART),                \
        .scoundrel = {ONES(set, FIELD_SCOUNDREL), ONES(set, FIELD_SCOUNDREL)},                     \
        .amount = ONES(set, FIELD_AMOUNT) ? -1 : 0,                                                \
    }

#define WITH_SECRET(open, secret)                                                                  \
    {                                                                                              \
        FIELD_KIND | (open), secret, MASK(FIELD_KIND | (open)), MASK(secret)                       \
    }
#define PUBLIC(open) WITH_SECRET(open, 0)

static const EventFields DECLARED[EVENT_KIND_COUNT] = {
    [EVENT_DAY_STARTED] = PUBLIC(FIELD_SEAT | FIELD_AMOUNT),
    [EVENT_TURN_STARTED] = PUBLIC(FIELD_SEAT),
    [EVENT_LAST_CALL] = PUBLIC(FIELD_SEAT),
    [EVENT_TURN_ENDED] = PUBLIC(FIELD_SEAT),
    [EVENT_SHOWDOWN] = PUBLIC(FIELD_KIND),
    [EVENT_DAY_ENDED] = PUBLIC(FIELD_SEAT),
    [EVENT_CARD_DRAWN] = WITH_SECRET(FIELD_SEAT, FIELD_CARD),
    [EVENT_CARD_BURIED] = WITH_SECRET(FIELD_SEAT, FIELD_CARD),
    [EVENT_CARD_PLAYED] = WITH_SECRET(FIELD_SEAT | FIELD_SLOT, FIELD_CARD),
    [EVENT_CARD_SEEN] = WITH_SECRET(FIELD_SEAT | FIELD_RIVAL | FIELD_SLOT, FIELD_CARD),
    [EVENT_CARD_REVEALED] = PUBLIC(FIELD_SEAT | FIELD_SLOT | FIELD_CARD),
    [EVENT_VERDICT] = PUBLIC(FIELD_SEAT | FIELD_SLOT | FIELD_CARD),
    [EVENT_CARDS_CLEARED] = PUBLIC(FIELD_SEAT),
    [EVENT_DOUBTED] = PUBLIC(FIELD_SEAT | FIELD_RIVAL | FIELD_SLOT),
    [EVENT_LET_GO] = PUBLIC(FIELD_SEAT),
    [EVENT_DOUBT_WON] = PUBLIC(FIELD_SEAT | FIELD_RIVAL | FIELD_SLOT),
    [EVENT_DOUBT_LOST] = PUBLIC(FIELD_SEAT | FIELD_RIVAL | FIELD_SLOT),
    [EVENT_JAILED] = PUBLIC(FIELD_SEAT),
    [EVENT_FREED] = PUBLIC(FIELD_SEAT),
    [EVENT_MONEY] = PUBLIC(FIELD_SEAT | FIELD_RIVAL | FIELD_AMOUNT),
    [EVENT_REPUTATION] = PUBLIC(FIELD_SEAT | FIELD_AMOUNT),
    [EVENT_TECH] = PUBLIC(FIELD_SEAT | FIELD_AMOUNT),
    [EVENT_ABILITY] = PUBLIC(FIELD_SEAT | FIELD_SPACE | FIELD_SLOT | FIELD_SCOUNDREL),
    [EVENT_COPIED] = PUBLIC(FIELD_SEAT | FIELD_SPACE | FIELD_SCOUNDREL),
    [EVENT_SWITCHED_ON] = PUBLIC(FIELD_SEAT | FIELD_SPACE),
    [EVENT_SAFE_SEEN] = WITH_SECRET(FIELD_SEAT | FIELD_SAFE | FIELD_AMOUNT, FIELD_PIECE),
    [EVENT_MARK_PLACED] = PUBLIC(FIELD_SEAT | FIELD_SAFE | FIELD_MARK),
    [EVENT_MARK_REMOVED] = PUBLIC(FIELD_SEAT | FIELD_SAFE | FIELD_MARK),
    [EVENT_SAFE_STOLEN] = PUBLIC(FIELD_SEAT | FIELD_SAFE | FIELD_SPACE),
    [EVENT_SAFE_PUT_BACK] = PUBLIC(FIELD_SEAT | FIELD_SAFE | FIELD_SPACE),
    [EVENT_SAFES_SWAPPED] = PUBLIC(FIELD_SEAT | FIELD_SPACE | FIELD_OTHER_SPACE),
    [EVENT_SCOUNDREL_MADE] = PUBLIC(FIELD_SCOUNDREL | FIELD_SPACE),
    [EVENT_RUN_OUT] = PUBLIC(FIELD_SEAT | FIELD_SCOUNDREL | FIELD_SPACE),
    [EVENT_HIRED] = PUBLIC(FIELD_SEAT | FIELD_SCOUNDREL | FIELD_SPACE | FIELD_OTHER_SPACE),
    [EVENT_DISMISSED] = PUBLIC(FIELD_SEAT | FIELD_SCOUNDREL | FIELD_SPACE),
    [EVENT_CREW_SWAPPED] = PUBLIC(FIELD_SEAT | FIELD_SPACE | FIELD_OTHER_SPACE),
    [EVENT_RESHUFFLED] = PUBLIC(FIELD_KIND),
    [EVENT_SHERIFF] = PUBLIC(FIELD_SEAT),
    [EVENT_SOLD] = PUBLIC(FIELD_SEAT),
    [EVENT_BAILED] = PUBLIC(FIELD_SEAT | FIELD_AMOUNT),
    [EVENT_BRIBED] = PUBLIC(FIELD_SEAT),
    [EVENT_SAFE_OPENED] = PUBLIC(FIELD_SEAT | FIELD_SAFE | FIELD_PIECE),
    [EVENT_SCORED] = PUBLIC(FIELD_SEAT | FIELD_PART | FIELD_AMOUNT),
    [EVENT_GAME_OVER] = PUBLIC(FIELD_SEAT),
};

const EventFields *event_fields(EventKind kind)
{
    return &DECLARED[kind < EVENT_KIND_COUNT ? kind : EVENT_HIDDEN];
}
