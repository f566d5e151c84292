/* A Move is all that a player can do to a game, and a Refusal is why they may not. */
#ifndef ENGINE_RULES_MOVE_H
#define ENGINE_RULES_MOVE_H

#include "engine/rules/table.h"

typedef enum {
    MOVE_PLAN, /* card, slot */
    MOVE_DOUBT,
    MOVE_LET_GO, /* at the last call, or any time before it */
    MOVE_USE_LEADER,
    MOVE_USE_CREW, /* space */
    MOVE_END_ABILITIES,
    MOVE_HIRE, /* space, in the saloon */
    MOVE_VISIT_SHERIFF,
    MOVE_SELL,
    MOVE_BAIL,  /* count */
    MOVE_BRIBE, /* PURPOSE_STEAL follows */
    MOVE_PICK,  /* target, which answers the pending Decision */
    MOVE_DECLINE,
    MOVE_SWAP_CREW, /* space, other_space; either way round, though only one is listed */
    MOVE_DONE_ARRANGING,
    MOVE_CHOOSE_FIRST, /* target, a Seat */
    MOVE_KIND_COUNT
} MoveKind;

/* Arguments that a kind does not take are 0. */
typedef struct {
    uint8_t kind; /* MoveKind */
    Seat seat;
    union {
        uint8_t target;
        uint8_t space;
        uint8_t count;
        Card card;
    };
    union {
        Slot slot;
        uint8_t other_space;
    };
    bool tell; /* a card goes down with its player's tell, which changes nothing but the show */
} Move;

/* The longest list is 4 cards in 6 slots. */
enum { MAX_MOVES = 32 };

typedef struct {
    int count;
    Move moves[MAX_MOVES];
} MoveList;

typedef enum {
    REFUSAL_NONE,
    REFUSAL_MALFORMED, /* no such kind, seat, card, slot or space */
    REFUSAL_GAME_OVER,
    REFUSAL_NOT_YOUR_TURN,
    REFUSAL_WRONG_STEP,
    REFUSAL_DECISION_PENDING,
    REFUSAL_CARD_NOT_IN_HAND,
    REFUSAL_SLOT_TAKEN,
    REFUSAL_NOTHING_TO_DOUBT,
    REFUSAL_OWN_CARD,
    REFUSAL_CARD_FACE_UP,
    REFUSAL_ALREADY_DOUBTED,
    REFUSAL_ALREADY_LET_GO,
    REFUSAL_NO_FREE_HENCHMAN,
    REFUSAL_EMPTY_SPACE,
    REFUSAL_WRONG_SLOT, /* the ability does not fire on this turn's slot */
    REFUSAL_ALREADY_USED,
    REFUSAL_CONDITION_NOT_MET,
    REFUSAL_CANNOT_AFFORD,
    REFUSAL_TOO_FEW_JAILED,
    REFUSAL_NOT_LAST_DAY,
    REFUSAL_TOWN_EMPTY,
    REFUSAL_ALREADY_MARKED,
    REFUSAL_BAD_TARGET,
    REFUSAL_MUST_CHOOSE,
    REFUSAL_SHUT, /* the safe stands at a location that a rule has shut */
    REFUSAL_COUNT
} Refusal;

static inline bool move_equals(Move a, Move b)
{
    return a.kind == b.kind && a.seat == b.seat && a.target == b.target && a.slot == b.slot;
}

/* Legality reads the table and the mover's own hand, so it can never give a secret away. */
Refusal table_check_move(const Table *table, const Deck *deck, CardSet hand, Move move);
void table_list_moves(const Table *table, const Deck *deck, CardSet hand, Seat seat,
                      MoveList *list);

/* The active player's abilities that can be used now: bit(crew space) and bit(SOURCE_LEADER). */
uint32_t table_usable_abilities(const Table *table, const Deck *deck);

/* Why a scoundrel could not fire now whatever the slot: a condition or a price. */
Refusal table_check_twist(const Table *table, const Deck *deck, Seat seat, unsigned space);

/* The crew spaces that could be used if `slot` were played now: the trait names the slot, its
 * condition holds, and its owner can pay. */
uint32_t table_would_fire(const Table *table, const Deck *deck, Seat seat, Slot slot);

#endif
