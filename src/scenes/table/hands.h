/* The hands of the people who share the screen: where each card lies, and who has looked. */
#ifndef SRC_SCENES_TABLE_HANDS_H
#define SRC_SCENES_TABLE_HANDS_H

#include "src/shell/shell.h"
#include "ui/table/hand_order.h"

typedef struct {
    uint64_t salt;
    int cursor; /* the first Event that has not been followed */
    HandOrder orders[MAX_PLAYERS];
    int seen_at[MAX_PLAYERS]; /* the order's changed_at, when its owner last peeked */
} Hands;

Hands hands_open(Shell *shell);

/* Follows the Events up to `end`. */
void hands_follow(Hands *hands, const Shell *shell, int end);

/* Starts over, after an undo or a change of seats. What has been seen stays seen. */
void hands_rewind(Hands *hands);

void hands_note_peek(Hands *hands, Seat seat);

/* Whether a hand has a card that its owner has not seen where it lies. */
bool hands_need_peek(const Hands *hands, Seat seat);

#endif
