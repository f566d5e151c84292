/* The cards and the tunable numbers, as loaded from JSON. docs/cards.md describes the format. */
#ifndef ENGINE_CARDS_DECK_H
#define ENGINE_CARDS_DECK_H

#include <jansson.h>

#include "engine/base/types.h"
#include "engine/cards/rule_vocabulary.h"

enum {
    MAX_STEPS = 3,
    MAX_CLAUSES = 3,
    MIN_TALENTS_EACH = 2,
    MAX_TALENTS_EACH = 3,
    MAX_TALENTS = LEADER_COUNT * MAX_TALENTS_EACH,
    MAX_SHEETS = 32,
    MAX_HEADLINES = 64,
    MAX_RULES = 1 + MAX_TALENTS + MAX_SHEETS + MAX_HEADLINES,
};

/* Traits are blue or red. Jobs are green, purple or black. Each pile is stacked in this order. */
typedef enum {
    COLOUR_BLUE,
    COLOUR_RED,
    COLOUR_GREEN,
    COLOUR_PURPLE,
    COLOUR_BLACK,
    COLOUR_COUNT
} Colour;

/* A string in each language. None is NULL: a missing translation borrows English, or another. */
typedef struct {
    const char *in[MAX_LANGUAGES];
} Words;

/* One operation of an effect. */
typedef struct {
    uint8_t op;        /* Op */
    uint8_t per;       /* Per: what the amount is multiplied by */
    uint8_t condition; /* Condition: the step is skipped unless it holds */
    uint8_t where;     /* a Location, or NONE for anywhere in town */
    int8_t amount;
} Step;

typedef struct {
    Step steps[MAX_STEPS];
    uint8_t count;
} Effect;

/* What traits and jobs have in common. */
typedef struct {
    const char *id;
    const char *picture; /* the id of the drawing to use; the card's own id unless it names one */
    Words name;
    uint8_t colour; /* Colour */
    int8_t cost;
    uint8_t tech; /* icons */
} Face;

/* When a scoundrel fires. */
typedef struct {
    Face face;
    uint8_t slots;     /* bit(slot) for each */
    uint8_t condition; /* Condition */
    uint8_t price;     /* paid for each use */
    uint8_t bonus;     /* gained at each use */
    bool when_hired;
    bool twice;
} Trait;

/* What a scoundrel does. */
typedef struct {
    Face face;
    Effect effect;
    uint64_t ops; /* 1 << op for each Op in the effect */
    Words text;   /* templates for card_text.h; empty where the text is to be composed */
    Words brief;
    bool has_own_brief; /* and not one that came from the standard deck */
} Job;

/* A leader, or a piece of the Traveler's technology. */
typedef struct {
    const char *id;
    Words name;
    Words flavour;
    uint8_t value; /* technology only */
} Portrait;

/* One sentence of a rule change. Its kind says which of the fields it uses. */
typedef struct {
    uint8_t kind;      /* ClauseKind */
    uint8_t condition; /* when, change: a Condition of the player's */
    uint8_t slots;     /* when, honest: bit(slot) for each */
    uint8_t moment;    /* when: When */
    bool first;        /* when: only once a day for each player */
    Effect effect;     /* when */
    uint8_t figure;    /* change: a Figure */
    bool sets;         /* change: to `amount`, and not by it */
    int8_t amount;     /* change */
    uint8_t per;       /* change: a Per or a SheetPer */
    Card card;         /* honest */
    uint8_t where;     /* shut: a Location */
} Clause;

/* A rule change: a player's talent, a safe's sheet, or a day's headline. */
typedef struct {
    const char *id; /* no two share one, whatever their variants */
    const char *picture;
    Words name;
    Words flavour;
    uint8_t variant; /* Variant */
    uint8_t count;
    Clause clauses[MAX_CLAUSES];
} Rule;

typedef struct {
    RuleId first;
    RuleId end; /* one past the last */
} RuleRange;

/* The Sheriff's, before any scoundrel or rule changes them. */
typedef struct {
    uint8_t sale;
    uint8_t bail; /* for each henchman */
    uint8_t bribe;
} Prices;

typedef struct {
    uint8_t piles[MAX_PLAYERS + 1][MAX_DAYS + 1][COLOUR_COUNT]; /* by players, then days */
    uint8_t fair_start[MAX_PLAYERS + 1][MAX_PLAYERS]; /* extra money by players, then turn order */
    uint8_t marks[MARK_COUNT];                        /* 0 is the blank */
    int8_t reputation_min;
    int8_t reputation_max;
    int8_t reputation_worth; /* tech for each space from 0 */
} Numbers;

/* Never changed once loaded, so threads may share one. */
typedef struct {
    int version; /* of its file */
    Numbers numbers;
    Prices sheriff;
    Effect abilities[LAST_SLOT + 1]; /* every leader's, by Slot; some have no steps */
    Slot steal_slot;                 /* the first whose ability steals, or 0 */
    int rule_count;
    Rule rules[MAX_RULES];
    RuleRange sections[VARIANT_COUNT];
    RuleId talents[LEADER_COUNT][MAX_TALENTS_EACH]; /* NO_RULE after a leader's last */
    int trait_count;
    int job_count;
    Trait traits[MAX_CARDS];
    Job jobs[MAX_CARDS];
    Portrait leaders[LEADER_COUNT]; /* spade, heart, diamond, club */
    Portrait pieces[PIECE_COUNT];   /* six for each Location in turn */
    float mean_safe;                /* of their values */
    json_t *json;                   /* the whole deck, defaults filled in; owns the strings */
} Deck;

/* Each returns a deck for deck_free(), or NULL with the cause in `error`. */
Deck *deck_load_default(Error *error);
Deck *deck_load_file(const char *path, Error *error);
Deck *deck_load_text(const char *text, size_t length, const char *origin, Error *error);
Deck *deck_load_json(const json_t *json, const char *origin, Error *error);

void deck_free(Deck *deck);

/* The index of the card with this id, or NONE. */
uint8_t deck_find_trait(const Deck *deck, const char *id);
uint8_t deck_find_job(const Deck *deck, const char *id);
uint8_t deck_find_leader(const Deck *deck, const char *id);

/* NO_RULE if there is none. */
RuleId deck_find_rule(const Deck *deck, const char *id);

int deck_talent_count(const Deck *deck, int leader);

static inline bool job_has_op(const Job *job, Op op)
{
    return job->ops >> op & 1;
}

static inline bool job_fires_neighbours(const Job *job)
{
    return job_has_op(job, OP_FIRE_NEIGHBOUR) || job_has_op(job, OP_FIRE_BOTH);
}

/* A job that lasts belongs to its own scoundrel, and a copy of a copy might never end. */
static inline bool job_can_be_copied(const Job *job)
{
    return job->ops >> OP_FIRST_LASTING == 0 && !job_has_op(job, OP_COPY_NEIGHBOUR) &&
           !job_has_op(job, OP_COPY_SALOON);
}

/* The printed cost, before discounts. */
static inline int scoundrel_cost(const Deck *deck, Scoundrel scoundrel)
{
    int cost = deck->traits[scoundrel.trait].face.cost + deck->jobs[scoundrel.job].face.cost;

    return cost > 0 ? cost : 0;
}

static inline int scoundrel_tech(const Deck *deck, Scoundrel scoundrel)
{
    return deck->traits[scoundrel.trait].face.tech + deck->jobs[scoundrel.job].face.tech;
}

#endif
