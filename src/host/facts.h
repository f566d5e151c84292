/* What the Host tells of itself and its people. None of it is secret. */
#ifndef SRC_HOST_FACTS_H
#define SRC_HOST_FACTS_H

#include "engine/record/seat_info.h"
#include "engine/rules/event.h"

enum { MAX_ONLOOKERS = 8, MAX_PEOPLE = 24 };

/* Somebody in the room: below MAX_PEOPLE, or NONE. It passes to another once they have gone. */
typedef uint8_t PersonId;

typedef enum {
    GAME_NONE,     /* at the title, or in the lobby */
    GAME_KEPT,     /* saved after every move; phones sit only at these */
    GAME_DEMO,     /* bots play, and a passer-by may borrow a seat */
    GAME_LESSON,   /* the tutorial, whose script makes every move but the pupil's */
    GAME_STAGED,   /* for --scene and --bench */
    GAME_PRACTICE, /* played on from a replay, by somebody who has seen the truth; never saved */
} GameKind;

/* The seats of the running game, or of the one being set up. */
typedef struct {
    uint8_t count; /* 0 while there is neither */
    SeatSet humans;
    SeatSet phones; /* those of the humans who play on a phone, and not on the shared screen */
    SeatSet pads;   /* and those who have a pad */
    uint8_t leaders[MAX_PLAYERS];
    char names[MAX_PLAYERS][MAX_NAME_BYTES]; /* empty for a player who goes by their leader's */
} Seating;

/* A person's seat with no name and no device is waiting for whoever comes. */
static inline SeatSet seating_free_seats(const Seating *seating)
{
    SeatSet seats = seating->humans & ~seating->phones & ~seating->pads;

    for (Seat seat = 0; seat < seating->count; seat++) {
        seats &= seating->names[seat][0] ? ~bit(seat) : EVERYONE;
    }
    return seats;
}

/* The people who have a phone and no seat. */
typedef struct {
    uint8_t count;
    PersonId people[MAX_PEOPLE];
    char names[MAX_PEOPLE][MAX_NAME_BYTES];
} Audience;

/* How one person has done tonight. */
typedef struct {
    char name[MAX_NAME_BYTES]; /* if empty, they are known by their leader */
    int leader;                /* the one they last played */
    int games;
    int wins;
    int tech; /* their scores, summed */
} Standing;

typedef struct {
    int games;
    int count;
    Standing rows[MAX_PEOPLE]; /* the most wins first, and then the most tech */
} Standings;

/* What a phone has asked for that only the shared screen can allow. */
typedef struct {
    enum {
        PETITION_NONE,
        PETITION_MOVE_IN, /* a new browser says that it is somebody who is here already */
        PETITION_SEAT,    /* an onlooker would take over a seat */
    } kind;
    unsigned number;           /* goes up with each */
    char name[MAX_NAME_BYTES]; /* of that somebody, who may have none, or of the onlooker */
    Seat seat;                 /* the one at stake, or NONE */
} Petition;

/* Why a guest may not do as they ask. */
typedef enum {
    OBJECTION_NONE,
    OBJECTION_NO_NAME,
    OBJECTION_NAME_TOO_LONG,
    OBJECTION_NAME_OF_LEADER,
    OBJECTION_NAME_TAKEN,
    OBJECTION_LEADER_TAKEN,
    OBJECTION_SEAT_TAKEN,
    OBJECTION_TABLE_FULL,
    OBJECTION_AUDIENCE_FULL,
    OBJECTION_NOT_IN_LOBBY,
    OBJECTION_NOBODY_THERE,
    OBJECTION_ANOTHER_ASKS,
    OBJECTION_NOT_YOUR_CALL,
    OBJECTION_TOO_FEW,
    OBJECTION_NOT_WATCHING,
    OBJECTION_GUESSING_CLOSED,
    OBJECTION_BUSY, /* the system has no randomness to give */
    OBJECTION_COUNT
} Objection;

/* As in the phrase "refusal.NAME". NULL for none. */
const char *objection_name(Objection objection);

/* How far the game has got. Whoever follows it compares this with what they last saw. */
typedef struct {
    unsigned game;     /* goes up with each deal or load, and when a game is left */
    unsigned revision; /* goes up at each move, undo and change of controller */
    unsigned undos;
    int events;
    int tapped_at; /* how many Events there were before a phone's latest move */
} Progress;

/* How far the shared screen has got with showing it. It has no padding, so that it compares. */
typedef struct {
    int events;
    int verdict;     /* which of a showdown's cards is on the stage, from 1; or 0 */
    int scoring;     /* 1 once the final count has begun, */
    uint32_t opened; /* with these safes opened */
    int parts;       /* and this many ScoreParts counted in full; at the end, every one there is */
} Showing;

/* Whether the room has been told who won. */
static inline bool showing_is_over(Showing showing)
{
    return showing.parts == SCORE_PART_COUNT;
}

typedef enum { AID_SLOTS, AID_SAFES, AID_CARDS, AID_HINT } Aid;

enum { MAX_CLAIMS = MAX_DAYS * TURNS_PER_DAY * MAX_PLAYERS };

typedef enum { GUESS_NONE, GUESS_HONEST, GUESS_BLUFF } Guess;

/* A card that the room has seen go down. */
typedef struct {
    uint8_t day;
    Seat seat;
    Slot slot;
    Card card;     /* NONE until the room has seen it, or the game is over */
    uint8_t truth; /* the right Guess, or until then GUESS_NONE */
    uint8_t own;   /* the reader's Guess */
    bool open;     /* to guesses */
} ShownClaim;

/* One onlooker's guesses, of those that have been judged. */
typedef struct {
    char name[MAX_NAME_BYTES];
    uint8_t guesses[MAX_CLAIMS]; /* Guess */
    int right, wrong;
} Eye;

typedef struct {
    int claim_count, eye_count;
    ShownClaim claims[MAX_CLAIMS]; /* in the order of play */
    Eye eyes[MAX_PEOPLE];          /* the sharpest first */
} Scorecard;

/* How the game moves on by itself. */
typedef struct {
    float speed; /* how many times faster than usual */
    int timer;   /* seconds for the last call; 0 for no limit */
    bool paused;
    bool synchronous; /* waits for a bot's thinking, so that the same ticks give the same game */
} Pace;

#endif
