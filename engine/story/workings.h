/* What each ability has brought its owner since their last card, and why one fell short. A step
 * that does nothing makes no Event, so this follows each job's steps beside the Events. It reads
 * only their public side. */
#ifndef ENGINE_STORY_WORKINGS_H
#define ENGINE_STORY_WORKINGS_H

#include "engine/rules/event.h"

typedef enum {
    LACK_NONE,
    LACK_TARGET,    /* `step` found nothing to act on, or is at a limit */
    LACK_CONDITION, /* `step.condition`, which may be the trait's, did not hold */
    LACK_COUNT,     /* `step` is multiplied by 0 */
    LACK_PROOF,     /* what `step` showed was not what it pays for */
    LACK_WILL,      /* `step` was optional, and was skipped */
    LACK_MONEY,
    LACK_MARKS,
    LACK_REST, /* its neighbours have done all the work that they may this turn */
    LACK_TIME, /* it was hired after its slot was played */
} LackKind;

typedef struct {
    uint8_t kind; /* LackKind */
    Step step;
} Lack;

typedef struct {
    int16_t money, tech, reputation; /* net of its prices */
    uint8_t uses;
    bool copied;
    uint8_t model; /* the job that it copied last */
    Lack lack;     /* the first of its last use or, if it has had none, what stands in the way */
} Work;

/* An effect that is under way. */
typedef struct {
    const Effect *effect; /* NULL for a variant's rule, whose gains are nobody's work */
    uint8_t user;         /* a job, or NONE for the leader */
    uint8_t next;         /* step */
} Errand;

enum { MAX_ERRANDS = 32 };

/* Start it zeroed. No two scoundrels share a job, so that is what each is known by. */
typedef struct {
    Work jobs[UINT8_MAX];
    Work leaders[MAX_PLAYERS];
    Errand errands[MAX_ERRANDS]; /* this turn's, the latest last */
    int errand_count;
    Lack news;     /* if the last Event was the first to show that a use fell short */
    Roster spent;  /* who can work no more this turn */
    bool may_use;  /* the turn's abilities have not given way to step 3 */
    bool just_set; /* the last Event set an ability off, so its trait's price may follow */
} Workings;

/* Call with every Event in order, and the table that it found. */
void workings_observe(Workings *workings, const Table *before, const Deck *deck,
                      const Event *event);

/* Of a crew space that is not empty, or SOURCE_LEADER. */
const Work *work_of(const Workings *workings, const Table *table, Seat seat, unsigned source);

#endif
