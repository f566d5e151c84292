/* What the network is told. Each struct holds nothing but floats, which lets the network treat it
 * as one long vector: a flag is 0 or 1, an array by some count has one flag set, and amounts are
 * scaled to about 1. Cards and rules appear as their operations, and never by id.
 *
 * Any change here, or in how one is filled, calls for `scoundrels-sim train`. */
#ifndef ENGINE_BOTS_INSTINCT_INPUTS_H
#define ENGINE_BOTS_INSTINCT_INPUTS_H

#include "engine/rules/move.h"

enum {
    MONEY_STEPS = 14, /* the last stands for that much or more, as it does in each of these */
    NUMBER_STEPS = 9, /* of a safe or a mark */
    CHANCE_STEPS = 6,
    SAFE_STEPS = 5,
    LEAD_STEPS = 9,
    SLOTS = LAST_SLOT + 1,
    RULE_OPS = OP_LOOK + 2, /* the rarer operations share the last */
};

typedef struct {
    float moments[WHEN_COUNT];
    float ops[RULE_OPS];
    float raises[FIGURE_COUNT];
    float sets[FIGURE_COUNT];
    float slots[SLOTS];
    float excuses;
    float shuts[LOCATION_COUNT];
} RuleInputs;

typedef struct {
    float money, money_steps[MONEY_STEPS];
    float reputation, near_top, at_top, at_bottom;
    float free_henchmen[HENCHMEN + 1], jailed, doubted_cards, doubts_out;
    float safes[SAFE_STEPS], room, steal_due, town_seen;
    float hand_size[HAND_SIZE + 1], slots_used[SLOTS];
    float marks[MARK_COUNT];
    float score, lead;
    float crew[CREW_SPACES + 1], crew_worth, crew_slots[SLOTS], crew_ops[OP_COUNT], best_hire;
    float bluffs_shown, truths_shown, doubts, let_goes;
    RuleInputs talent;
} PlayerInputs;

/* Each seat is in one of these. The chief rival is the one who seems to have most tech. */
typedef enum { SIDE_OWN, SIDE_CHIEF, SIDE_OTHERS, SIDE_COUNT } Side;

/* All that a seat knows. */
typedef struct {
    float always;
    float players[MAX_PLAYERS + 1], day[MAX_DAYS + 1], days_left[MAX_DAYS], place[MAX_PLAYERS];
    float time_left, rival_cards_left;
    float phase[PHASE_COUNT], purpose[PURPOSE_COUNT], active[SIDE_COUNT], slot[SLOTS];
    float variants[VARIANT_COUNT];
    RuleInputs today, tomorrow;
    PlayerInputs sides[SIDE_COUNT];
    float hand[CARD_COUNT], played[CARD_COUNT], bound_to_bluff;
    float bluffing_now, caught, trapped;
    float best_known, best_known_steps[NUMBER_STEPS], second_known, worst_held, steal;
    float unseen_mean[LOCATION_COUNT];
    float lead_steps[LEAD_STEPS];
} PositionInputs;

typedef struct {
    float score, lead; /* as they will be after the showdown */
    float hand[CARD_COUNT], played[CARD_COUNT], bound_to_bluff, holds_steal, honest_crew;
    float bluffing_now, catches, misses;
    float best_known, would_steal, would_gain, worst_held;
} SecretInputs;

/* What nobody at the table knows. It is told only of imagined games, to judge them. */
typedef struct {
    SecretInputs sides[SIDE_COUNT];
    float best_in_town, second_in_town, mean_in_town[LOCATION_COUNT];
    float lead_steps[LEAD_STEPS];
} SecretsInputs;

typedef struct {
    float slot[2][SLOTS]; /* a bluff, or honest */
    float order[2][HAND_SIZE], order_and_slot[HAND_SIZE][SLOTS];
    float card[CARD_COUNT], is_spare, wastes_card, wasted_worth;
    float worth, better_slots, haste, bluff_cost;
    float looks_held[2][CHANCE_STEPS];
    float bound_to_bluff, honest_worth_left;
    float crew, ops[OP_COUNT];
} PlanInputs;

typedef struct {
    float slot[SLOTS], order[HAND_SIZE], order_and_slot[HAND_SIZE][SLOTS];
    float looks_held, looks_held_steps[CHANCE_STEPS], others_look_held[CARD_COUNT];
    float is_bluff, is_honest, excuses;
    float crew, crew_slots[SLOTS], slots_used[SLOTS];
    float doubters, doubted_before, unwatched_before;
    float is_chief, lead, at_bottom, money, room, bluffs_shown, truths_shown;
} DoubtInputs;

typedef struct {
    float truth, truth_on_best, truth_with_steal_due, plausible, on_best, rivals_know;
    float value_and_number[NUMBER_STEPS][NUMBER_STEPS], location[LOCATION_COUNT][NUMBER_STEPS];
    float value, number, held, bonus;
} MarkInputs;

typedef enum { ERRAND_LOOK, ERRAND_STEAL, ERRAND_PUT_BACK, ERRAND_OTHER, ERRAND_COUNT } Errand;

typedef struct {
    float seen[ERRAND_COUNT], worth[2][ERRAND_COUNT], upside[ERRAND_COUNT]; /* unseen, or seen */
    float location[ERRAND_COUNT][LOCATION_COUNT];
    float rivals_know[2][ERRAND_COUNT], appeal[ERRAND_COUNT], spurned, chief_knows;
    float rumours[LOCATION_COUNT][NUMBER_STEPS], rumour_gap;
    float marks, own_mark_true, own_mark_high, held;
} SafeInputs;

typedef struct {
    float cost, money_after[MONEY_STEPS], icons, uses, worth, worth_now, space[CREW_SPACES];
    float ops[OP_COUNT], ops_to_come[OP_COUNT], pers[PER_COUNT];
    float slots[SLOTS], condition[IF_COUNT], when_hired, twice, price;
    float holds_its_card, shares_a_slot, bail[MAX_BAIL + 1];
} CrewInputs;

typedef struct {
    float side[SIDE_COUNT], goes_last, card[CARD_COUNT], honest, doubters;
    RuleInputs talent;
} OtherInputs;

/* The network has a head for each kind of question. */
typedef enum {
    HEAD_PLAN,
    HEAD_DOUBT,
    HEAD_MARK,
    HEAD_SAFE,
    HEAD_CREW,
    HEAD_OTHER,
    HEAD_COUNT
} HeadKind;

typedef struct {
    float kind[MOVE_KIND_COUNT];
    float shortfall, is_best, rating; /* by the rules of thumb */
    union {
        PlanInputs plan;
        DoubtInputs doubt;
        MarkInputs mark;
        SafeInputs safe;
        CrewInputs crew;
        OtherInputs other;
    };
} MoveInputs;

enum {
    POSITION_INPUTS = sizeof(PositionInputs) / sizeof(float),
    SECRETS_INPUTS = sizeof(SecretsInputs) / sizeof(float),
    MOVE_INPUTS = sizeof(MoveInputs) / sizeof(float),
};

#endif
