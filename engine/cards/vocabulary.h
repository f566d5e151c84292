/* The words that cards are written in: operations, multipliers and conditions. */
#ifndef ENGINE_CARDS_VOCABULARY_H
#define ENGINE_CARDS_VOCABULARY_H

#include "engine/base/types.h"
#include "engine/cards/language.h"

/* languages/en.json says what each of these does, in the words that are printed on the cards. */
typedef enum {
    OP_GAIN,
    OP_PAY,
    OP_TAKE,
    OP_TAKE_EACH,
    OP_TECH, /* only in a deck of version 1, where it scores on a fifth line */
    OP_ICONS,
    OP_REPUTATION,
    OP_DISGRACE,
    OP_SMEAR,
    OP_FREE,
    OP_JAIL,
    OP_SURRENDER,
    OP_SCOUT,
    OP_LOOK,
    OP_SPY_SAFE,
    OP_MARK_OWN,
    OP_CHANGE_MARK,
    OP_SWAP_MARKS,
    OP_WIPE_MARKS,
    OP_VOUCH,
    OP_EXPOSE,
    OP_STEAL,
    OP_SWAP_SAFES,
    OP_SPY_CARD,
    OP_SWAP_CARD,
    OP_REVEAL_HONEST,
    OP_REVEAL_BLUFF,
    OP_DOUBT,
    OP_CALL_OFF,
    OP_HIRE,
    OP_REHIRE,
    OP_RUN_OUT,
    OP_DISMISS,
    OP_ARRANGE,
    OP_FIRE_NEIGHBOUR,
    OP_FIRE_BOTH,
    OP_COPY_NEIGHBOUR,
    OP_COPY_SALOON,
    OP_LEADER,
    /* The rest last: once switched on, they work for as long as the scoundrel stays. */
    OP_EXTRA_SAFE,
    OP_CHEAP_HIRES,
    OP_CHEAP_BRIBES,
    OP_BETTER_SALES,
    OP_BOUNTY,
    OP_COUNT,

    /* The operations are grouped by what they touch, beginning with the tallies. */
    OP_FIRST_SAFE = OP_SCOUT,
    OP_FIRST_POKER = OP_SPY_CARD,
    OP_FIRST_CREW = OP_HIRE,
    OP_FIRST_LASTING = OP_EXTRA_SAFE
} Op;

typedef enum {
    PER_ONCE,
    PER_CREW,
    PER_EMPTY_SPACE,
    PER_NEIGHBOUR,
    PER_MARK,
    PER_SAFE,
    PER_FREE_HENCHMAN,
    PER_PRISONER,
    PER_DOUBTER,
    PER_CARD_PLAYED,
    PER_REPUTATION,
    PER_DAY,
    PER_ICON,
    PER_SAFE_MARK,
    PER_DOUBT,
    PER_COUNT
} Per;

/* Every condition reads public facts only. */
typedef enum {
    IF_ALWAYS,
    IF_POOREST,
    IF_RICHEST,
    IF_JAILED,
    IF_NONE_JAILED,
    IF_LAST_DAY,
    IF_MORNING,
    IF_EVENING,
    IF_HAS_SAFE,
    IF_ROOM_FOR_SAFE,
    IF_REPUTABLE,
    IF_DISREPUTABLE,
    IF_DOUBTED,
    IF_UNDOUBTED,
    IF_AT_END,
    IF_FLANKED,
    IF_ALONE,
    IF_SMALL_CREW,
    IF_BIG_CREW,
    IF_HENCHMAN_FREE,
    IF_DOUBTING,
    IF_COUNT
} Condition;

/* Whether it reads a scoundrel's place in the crew. */
static inline bool condition_reads_position(Condition condition)
{
    return condition == IF_AT_END || condition == IF_FLANKED || condition == IF_ALONE;
}

/* A word of the vocabulary. */
typedef struct {
    const char *keyword; /* in a deck, and in the files of languages/ */
} Term;

extern const Term op_terms[OP_COUNT];
extern const Term per_terms[PER_COUNT];
extern const Term condition_terms[IF_COUNT];
extern const Term location_terms[LOCATION_COUNT];

bool op_takes_amount(Op op);
bool op_takes_per(Op op);
bool op_takes_location(Op op);

#endif
