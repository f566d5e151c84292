/* Everything that is public: the pieces on the table, and how far the turn has got. */
#ifndef ENGINE_RULES_TABLE_H
#define ENGINE_RULES_TABLE_H

#include "engine/base/types.h"
#include "engine/cards/deck.h"

enum {
    STARTING_MONEY = 4,
    MAX_BAIL = 2,
    SHEETS_IN_PLAY = 6,
    MAX_SWAPS = 8, /* four reach any order of five spaces; the rest are for second thoughts */
    MAX_TASKS = 16,
};

/* What the active player does next, unless a Decision is pending. */
typedef enum {
    PHASE_PLAN,         /* MOVE_PLAN */
    PHASE_ABILITIES,    /* MOVE_USE_LEADER, MOVE_USE_CREW, MOVE_END_ABILITIES */
    PHASE_HIRE,         /* MOVE_HIRE, MOVE_VISIT_SHERIFF */
    PHASE_SHERIFF,      /* MOVE_SELL, MOVE_BAIL, MOVE_BRIBE */
    PHASE_WRAP_UP,      /* step 3 is chosen; seen only while one of its Decisions is pending */
    PHASE_LAST_CALL,    /* nothing: waiting for table_undecided() to doubt or let it go */
    PHASE_CHOOSE_FIRST, /* MOVE_CHOOSE_FIRST; the new day's hands are already drawn */
    PHASE_TALENTS,      /* before the first turn; seen only with PURPOSE_TALENT pending */
    PHASE_GAME_OVER,
    PHASE_COUNT
} Phase;

/* What the `target` of a MOVE_PICK stands for. */
typedef enum {
    TARGET_NONE,
    TARGET_SAFE,        /* a SafeId, in town or held */
    TARGET_MARK,        /* one of your unused Marks, to go on Decision.safe */
    TARGET_RIVAL,       /* a Seat */
    TARGET_PLAYED_CARD, /* card_target(seat, slot): a rival's, or for a reveal your own */
    TARGET_HAND_CARD,   /* a Card in your hand */
    TARGET_CREW,        /* one of your crew spaces */
    TARGET_SALOON,      /* a saloon space, or TOP_DISCARD */
    TARGET_YES_NO,      /* pick 0 for yes; MOVE_DECLINE for no */
    TARGET_ARRANGEMENT, /* no picks: MOVE_SWAP_CREW, then MOVE_DONE_ARRANGING */
    TARGET_TALENT,      /* an index into Deck.talents, for your leader */
    TARGET_COUNT
} TargetKind;

enum { TOP_DISCARD = SALOON_SPACES };

/* Why a Decision is asked. */
typedef enum {
    PURPOSE_NONE,
    PURPOSE_SCOUT,           /* safe to look at and then mark */
    PURPOSE_MARK,            /* mark to put on Decision.safe */
    PURPOSE_LOOK,            /* safe in town to look at, without marking */
    PURPOSE_SPY_SAFE,        /* rival's safe to look at */
    PURPOSE_SPY_CARD,        /* rival's face-down card to look at */
    PURPOSE_MARK_OWN,        /* safe of yours to mark */
    PURPOSE_CHANGE_MARK,     /* safe on which to exchange your mark for an unused one */
    PURPOSE_SWAP_MARKS,      /* first of two safes whose marks of yours trade places */
    PURPOSE_SWAP_MARKS_WITH, /* the second; the first is Decision.safe */
    PURPOSE_WIPE_MARKS,      /* safe whose rivals' marks go back to them */
    PURPOSE_VOUCH,           /* safe to show, rewarded if your mark on it is true */
    PURPOSE_EXPOSE,          /* safe to show, rewarded if a rival's mark on it lies */
    PURPOSE_STEAL,           /* safe to steal */
    PURPOSE_PUT_BACK,        /* safe of yours to put back, being over the limit */
    PURPOSE_SWAP_SAFES,      /* first of two safes in town that trade places */
    PURPOSE_SWAP_SAFES_WITH, /* the second; the first is Decision.safe */
    PURPOSE_TAKE_MONEY,      /* rival to take Decision.amount dollars from */
    PURPOSE_SMEAR,           /* rival to lose Decision.amount reputation */
    PURPOSE_JAIL,            /* rival to have a free henchman jailed */
    PURPOSE_SWAP_CARD,       /* hand card to put under your deck, for the top one */
    PURPOSE_REVEAL_HONEST,   /* card of yours to turn up, rewarded if it is honest */
    PURPOSE_REVEAL_BLUFF,    /* card of yours to turn up, rewarded if it is a bluff */
    PURPOSE_DOUBT,           /* rival's earlier card to put a henchman on */
    PURPOSE_CALL_OFF,        /* earlier card of yours whose doubters go home */
    PURPOSE_HIRE,            /* scoundrel to hire for Decision.amount dollars less */
    PURPOSE_MAKE_ROOM,       /* crew member to discard for the one at saloon Decision.space */
    PURPOSE_DISMISS,         /* crew member to discard for a reward */
    PURPOSE_RUN_OUT,         /* saloon scoundrel to discard */
    PURPOSE_FIRE,            /* neighbour who is to do their job */
    PURPOSE_COPY_NEIGHBOUR,  /* neighbour whose job to copy */
    PURPOSE_COPY_SALOON,     /* saloon scoundrel whose job to copy */
    PURPOSE_WHEN_HIRED,      /* whether the newcomer, Decision.asker, fires now */
    PURPOSE_ARRANGE,         /* Decision.amount swaps are left */
    PURPOSE_TALENT,          /* talent to have all game */
    PURPOSE_COUNT
} Purpose;

/* Who is behind a Decision or an Event: a crew space, 0 to 4, or one of these. */
enum { SOURCE_LEADER = CREW_SPACES, SOURCE_RULES };

/* A choice that the active player must make before anything but a doubt can happen. */
typedef struct {
    uint32_t options; /* bit(target) for each legal pick; for hand cards, if it is in the hand */
    uint8_t purpose;  /* Purpose; PURPOSE_NONE when nothing is pending */
    uint8_t target;   /* TargetKind */
    uint8_t asker;    /* a crew space, SOURCE_LEADER or SOURCE_RULES */
    bool can_decline;
    SafeId safe;   /* these three mean something only where Purpose says so */
    uint8_t space; /* for PURPOSE_PUT_BACK, the town space that the safe will go to, or NONE */
    int16_t amount;
    RuleId rule; /* the one that asks, if `asker` is SOURCE_RULES; or NO_RULE */
} Decision;

typedef struct {
    uint8_t order;    /* 1 for the day's first card, up to 4; 0 while the slot is empty */
    Card face_up;     /* NONE until it is turned up */
    SeatSet doubters; /* whose henchmen stand on it */
    SeatSet seen_by;
} PlayedCard;

typedef struct {
    int16_t money;
    int16_t tech; /* from OP_TECH */
    SafeSet safes;
    int8_t reputation;
    uint8_t leader;        /* index into Deck.leaders */
    uint8_t free_henchmen; /* the rest are in jail or on cards */
    uint8_t jailed;
    uint8_t marks; /* bit(mark) for each unused one */
    uint8_t hand_size;
    uint8_t deck_size;
    uint8_t slots_used;   /* bit(slot) */
    uint8_t switched_on;  /* bit(crew space) for each lasting job that is working */
    uint8_t shown_honest; /* bit(slot) for each card that was turned up and proved so */
    uint8_t tells;        /* and for each that went down with a tell */
    RuleId talent;
    uint8_t fired_today;             /* clause_bit() for each that has acted for them */
    PlayedCard slots[LAST_SLOT + 1]; /* by Slot; [0] is unused */
    Scoundrel crew[CREW_SPACES];     /* from the left */
    int16_t icons[CREW_SPACES];      /* that abilities have put on each, beside the printed ones */
} Player;

typedef struct {
    Seat holder;   /* NONE while in town */
    uint8_t space; /* its town space; NONE while held */
    SeatSet seen_by;
    Mark marks[MAX_PLAYERS]; /* each seat's mark on it, or NONE */
    RuleId sprung;           /* its sheet, once that has acted and so is public */
} Safe;

typedef struct {
    int16_t safes;
    int16_t marks;
    int16_t reputation;
    int16_t icons;  /* on the crew */
    int16_t earned; /* from OP_TECH, so only with a deck of version 1 */
    int16_t total;
} Score;

/* A set of traits, or of jobs. */
typedef struct {
    uint32_t words[MAX_CARDS / 32];
} Roster;

/* Work that waits for the pending Decision. Scoundrels are named by job, as they may move. */
typedef struct {
    uint8_t kind; /* TaskKind, in play.h */
    union {
        uint8_t user; /* the job of the scoundrel concerned, or NONE */
        RuleId rule;
    };
    union {
        uint8_t job; /* being done, which differs for a copy; NONE for the leader's ability */
        uint8_t clause;
    };
    uint8_t step; /* the next one */
} Task;

/* Forgotten when the next turn starts. */
typedef struct {
    Slot slot;      /* of this turn's card; 0 until it is down */
    SeatSet let_go; /* rivals who will not doubt it */
    bool leader_used;
    uint8_t task_count;
    Task tasks[MAX_TASKS]; /* a stack */
    Roster used;           /* jobs of the scoundrels that have had their use of the slot */
    Roster resolved[2];    /* and of those that have resolved once, and twice */
} Turn;

typedef struct {
    uint8_t player_count;
    uint8_t days;
    uint8_t day;          /* from 1 */
    uint8_t turns_played; /* finished today, by all players together */
    uint8_t phase;        /* Phase */
    Seat first;           /* today's first player */
    Seat active;          /* who makes every move but doubting and letting go */
    Seat winner;          /* NONE until the game is over */
    VariantSet variants;
    RuleId headlines[MAX_DAYS + 1]; /* by day; NO_RULE until it is printed */
    uint8_t sheet_count;
    RuleId sheets[SHEETS_IN_PLAY]; /* each lies on some safe */
    Decision decision;
    Turn turn;
    Player players[MAX_PLAYERS];
    Score scores[MAX_PLAYERS]; /* once the game is over */
    Safe safes[SAFE_COUNT];
    SafeId town[SAFE_COUNT]; /* five spaces for each Location in turn; NONE where empty */
    SafeSet in_town;
    Scoundrel saloon[SALOON_SPACES]; /* from the left; empty only if a small deck runs dry */
    uint8_t pile_size;               /* traits left to draw, and as many jobs */
    uint8_t discard_count;
    bool reshuffled;
    Scoundrel discards[MAX_PILE]; /* the top one last */
    Roster traits_seen;
    Roster jobs_seen;
} Table;

static inline uint8_t card_target(Seat seat, Slot slot)
{
    return seat * 8 + slot;
}

static inline Seat target_seat(uint8_t target)
{
    return target / 8;
}

static inline Slot target_slot(uint8_t target)
{
    return target % 8;
}

static inline bool roster_has(const Roster *roster, uint8_t card)
{
    return has_bit(roster->words[card / 32], card % 32);
}

static inline void roster_add(Roster *roster, uint8_t card)
{
    roster->words[card / 32] |= bit(card % 32);
}

/* Where Player.fired_today keeps a clause of the player's talent, or of today's headline. */
static inline unsigned clause_bit(const Player *player, RuleId rule, int index)
{
    return (rule == player->talent ? 0 : MAX_CLAUSES) + index;
}

/* The seat at a place in the order that starts from `first`, counting from 0; and the reverse. */
static inline Seat seat_in_order(const Table *table, Seat first, int place)
{
    return (first + place) % table->player_count;
}

static inline int place_in_order(const Table *table, Seat first, Seat seat)
{
    return (seat + table->player_count - first) % table->player_count;
}

static inline bool table_is_deciding(const Table *table)
{
    return table->decision.purpose != PURPOSE_NONE;
}

static inline SeatSet table_rivals(const Table *table, Seat seat)
{
    return (bit(table->player_count) - 1) & ~bit(seat);
}

/* The occupied crew spaces, as a set. */
static inline uint32_t table_crew(const Table *table, Seat seat)
{
    uint32_t occupied = 0;

    for (int space = 0; space < CREW_SPACES; space++) {
        occupied |= (uint32_t)scoundrel_exists(table->players[seat].crew[space]) << space;
    }
    return occupied;
}

/* The rivals who could still doubt this turn's card, and have not let it go. */
SeatSet table_undecided(const Table *table);

/* Whom the game is waiting for: the undecided at the last call, nobody once it is over, and
 * otherwise the active player. */
SeatSet table_awaited(const Table *table);

/* The scoundrel at a saloon space or TOP_DISCARD, if there is one. */
Scoundrel table_on_offer(const Table *table, unsigned space);

/* The safes standing at a Location, or anywhere in town for NONE. */
uint32_t table_safes_at(const Table *table, uint8_t where);

/* The summed amounts of one lasting operation, over the jobs that the player has switched on. */
int table_lasting(const Table *table, const Deck *deck, Seat seat, Op op);

/* Prices and limits, after the rules in force and the lasting jobs that the player has switched
 * on. */
int table_hire_cost(const Table *table, const Deck *deck, Seat seat, Scoundrel scoundrel,
                    int discount);
int table_bribe_cost(const Table *table, const Deck *deck, Seat seat);
int table_bail_cost(const Table *table, const Deck *deck, Seat seat, int henchmen);
bool table_takes_bribes(const Table *table, const Deck *deck, Seat seat); /* today */
int table_sale_price(const Table *table, const Deck *deck, Seat seat);
int table_safe_limit(const Table *table, const Deck *deck, Seat seat);

/* This and the next three are in conditions.c. */
bool scoundrel_reads_position(const Deck *deck, Scoundrel scoundrel);

/* Whether the order of this crew makes any difference. If not, arranging can take itself. */
bool table_position_matters(const Table *table, const Deck *deck, Seat seat);

/* A condition and a multiplier, as they stand for a scoundrel in a crew space (or NONE). */
bool table_condition_holds(const Table *table, const Deck *deck, Seat seat, unsigned space,
                           Condition condition);
int table_multiplier(const Table *table, const Deck *deck, Seat seat, unsigned space, Per per);

/* The tech icons, printed and gained, on the scoundrel in a crew space, and on a whole crew. */
int table_icons_at(const Table *table, const Deck *deck, Seat seat, unsigned space);
int table_icons(const Table *table, const Deck *deck, Seat seat);

/* What some players' marks say that a safe holds: bit(number) for each. A blank says nothing. */
uint32_t table_claims(const Table *table, const Deck *deck, SafeId safe, SeatSet markers);

/* How many of the marks on a safe are true, if it holds this value. */
int safe_true_marks(const Safe *safe, const Deck *deck, int value);

/* A player's tech, counting the safes whose entry in `pieces` is not NONE, with their `sheets`. */
Score table_score(const Table *table, const Deck *deck, const Piece *pieces, const RuleId *sheets,
                  Seat seat);

/* The crew space of the scoundrel with this job, or NONE. */
uint8_t table_find_crew(const Table *table, Seat seat, uint8_t job);

/* The occupied crew spaces beside a space (or beside NONE), as a set. */
uint32_t table_neighbours(const Table *table, Seat seat, unsigned space);

#endif
