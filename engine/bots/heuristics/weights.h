/* The numbers behind the rules of thumb. Unless it says otherwise, each is a worth in tech. */
#ifndef ENGINE_BOTS_HEURISTICS_WEIGHTS_H
#define ENGINE_BOTS_HEURISTICS_WEIGHTS_H

#include "engine/rules/table.h"

/* It holds nothing but floats, which lets the tuner treat it as one long vector. */
typedef struct {
    /* Money */
    float dollar;          /* to a player with nothing, and one turn to spend it in */
    float dollar_per_turn; /* more for each further turn */
    float dollar_glut;     /* how fast that falls as money piles up */
    float dollar_to_bribe; /* more on the last day, with room for a safe that no steal will fill */
    float dollar_later;    /* earned or spent by a scoundrel some turns from now */
    float dollar_last_day; /* the same, on the last day */

    /* Abilities */
    float op[OP_COUNT];            /* for each unit; in dollars for those that move money */
    float chance[IF_COUNT];        /* that a condition will hold when it is needed */
    float typical[PER_COUNT];      /* what a multiplier will come to */
    float slot_use[LAST_SLOT + 1]; /* times a day that a scoundrel on a slot gets used */
    float holds_now;               /* added to `chance` if the condition holds already */
    float second_use;              /* share of the first, for a trait that fires twice */
    float many_slots;              /* how fast further slots stop adding uses */
    float same_slot;               /* more uses for each of the crew who shares a slot */
    float today;                   /* share of the uses that today's turns seem to leave */
    float welcome;                 /* share of a use, for firing when hired */
    float stale_news; /* share of its worth that scouting keeps with no steal to come */

    /* Step 1 */
    float slot[LAST_SLOT + 1];  /* on top of the abilities in it */
    float haste[LAST_SLOT + 1]; /* for playing it early in the day */
    float bluff[LAST_SLOT + 1]; /* lost by bluffing in it */
    float risk[HENCHMEN + 1];   /* share of that, by the most free henchmen that a rival has */
    float risk_per_rival;       /* share added by each further rival who could doubt */
    float risk_last_day;        /* share added on the last day */
    float bluff_now[HAND_SIZE]; /* for not putting a bluff off, by cards played */
    float bluff_unwatched;      /* the same, while nobody can doubt */
    float bluff_doubted;        /* lost by a bluff that looks sure to be doubted */
    float bluff_now_doubted;    /* for playing such a bluff early */
    float truth_now_doubted;    /* for playing an honest card early, if it looks sure to trap a
                                   henchman */
    float crew_share;           /* of the crew's abilities, in the worth of a slot */
    float steal_room;           /* share of a safe's tech, with room for it */
    float steal_swap;           /* share of the gain, when another must be put back */
    float steal_haste;          /* for stealing early, for each tech that a safe is above par */
    float go_first;             /* for starting a day */
    float go_last;

    /* Doubts */
    float suspicion[LAST_SLOT + 1]; /* by the slot claimed */
    float suspicion_by_order[HAND_SIZE];
    float suspicion_by_spare[HENCHMEN]; /* by the henchmen who would stay free */
    float suspicion_per_card;           /* for each card of a rival's still to come today */
    float suspicion_last_day;
    float suspicion_crew;      /* for each of their crew that the slot sets off */
    float suspicion_shared;    /* if somebody has doubted it already */
    float suspicion_steal_due; /* while that rival's steal is still to come */
    float suspicion_of_leader; /* for each step of reputation that they are ahead */

    /* Safes and marks */
    float trust;        /* share of the way from par to a rival's mark */
    float par;          /* how far above the deck's mean a safe must be to be a find */
    float scout_upside; /* for each tech that a safe may beat par by */
    float scout_rumour; /* for each tech that marks add to it */
    float scout_seen;   /* for going back to a safe, for each tech above par */
    float steal_blind;  /* for an unseen safe */
    float steal_upside; /* share of its upside, if it can be put back */
    float mark_true;
    float mark_true_due;  /* more on a find, while today's steal is still to come */
    float mark_plausible; /* for a number that some safe there holds */
    float mark_high;      /* more for each point of that number above the mean */
    float mark_lure;      /* for a number that points away from what a sheet is worth */
    float mark_blank;

    /* Step 3 */
    float hire;
    float icon;
    float crew_space; /* lost for each space already taken, for each day left */
    float bail;       /* for each henchman */
    float bail_empty; /* more with none free */
    float bail_per_day;
    float bail_second;
    float bribe;
    float bribe_share; /* of the steal */
} Weights;

/* As found by `scoundrels-sim tune`. */
extern const Weights tuned_weights;

#endif
