/* What can be told of one step of an effect before it is done, from public facts alone. */
#ifndef ENGINE_RULES_STEPS_H
#define ENGINE_RULES_STEPS_H

#include "engine/rules/table.h"

/* Whether the rest of its effect happens only if this does. */
static inline bool op_is_price(Op op)
{
    return op == OP_PAY || op == OP_SURRENDER || op == OP_DISMISS || op == OP_REVEAL_HONEST ||
           op == OP_REVEAL_BLUFF || op == OP_VOUCH || op == OP_EXPOSE;
}

/* Whether it could do nothing for the active player. `space` is NONE for the leader. */
bool step_is_idle(const Table *table, const Deck *deck, const Step *step, uint8_t space);

#endif
