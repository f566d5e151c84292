/* What the turn in progress has done, and what each player has suffered since their own. It
 * reads only the public side of events. */
#ifndef ENGINE_STORY_TURN_SO_FAR_H
#define ENGINE_STORY_TURN_SO_FAR_H

#include "engine/rules/event.h"

typedef enum {
    BLOW_ROBBED,
    BLOW_SMEARED,
    BLOW_JAILED,
    BLOW_CARD_SPIED,
    BLOW_SAFE_SPIED,
    BLOW_DOUBTED,
    BLOW_MARK_WIPED,
    BLOW_CALLED_OFF,
    BLOW_KIND_COUNT
} BlowKind;

/* Something that one player did to another. */
typedef struct {
    BlowKind kind;
    Seat by, victim;
    int amount; /* dollars, steps, henchmen or safes; for a card, its slot; or a Mark */
    bool this_turn;
    int at; /* when in its turn it began, as Deeds counts */
} Blow;

typedef struct {
    int money; /* from the bank, before any prices; what is taken from a rival is a Blow */
    int tech, reputation;
    int scouts, looks; /* into safes in town, with a mark and without */
    int steals, put_backs, freed, hires;
    int safes_shown, cards_shown;
    Event turned_up;                    /* the last of those cards */
    int marks;                          /* placed, in any way */
    int marks_lifted;                   /* their own; a rival's is a Blow */
    Location raided;                    /* where the last safe was stolen */
    int swaps;                          /* of safes in town */
    SafeId opened;                      /* the last safe looked into, or NONE */
    Scoundrel hired;                    /* the last, or NO_SCOUNDREL */
    Scoundrel first_hired, used_before; /* and whose job was last done before that hire */
    Scoundrel switched_on;              /* the last whose lasting job began, or NO_SCOUNDREL */
    Scoundrel dismissed;                /* the last, or NO_SCOUNDREL */
    Scoundrel acting;
    RuleId rule; /* the last talent, sheet or headline to act, or NO_RULE */
    int rule_at;
    EventKind sheriff; /* EVENT_SHERIFF and then the offer taken, or EVENT_KIND_COUNT */
    int clock;         /* counts the turn's events, from 1 */
    int first_at[EVENT_KIND_COUNT]; /* when they first did each kind of thing, or 0 */
    int last_hire_at;
} Deeds;

enum { MAX_BLOWS = 16 };

typedef struct {
    Seat active; /* NONE between turns */
    Deeds deeds;
    Blow blows[MAX_BLOWS]; /* oldest first; each is kept until its victim's next card */
    int blow_count;
    Seat struck; /* the victim of the very last event, or NONE */
    Seat holders[SAFE_COUNT];
} TurnSoFar;

/* From the table before the first Event, where safes may be held already. */
void turn_so_far_start(TurnSoFar *turn, const Table *table);

/* Call with every event of the game, in order. */
void turn_so_far_observe(TurnSoFar *turn, const Event *event);

#endif
