/* The log as data: who did what, to whom and to which safe, grouped by turn. It is built from the
 * Events that one viewer witnessed, and so knows no more than they do. narrator.h words it. */
#ifndef UI_LOG_GAME_LOG_H
#define UI_LOG_GAME_LOG_H

#include "engine/story/workings.h"

/* Where a player would have looked for a safe at the time. */
typedef struct {
    Seat holder;      /* NONE in town */
    uint8_t location; /* where it stood in town or, for a held safe, the Location on its back */
    uint8_t place;    /* from 1 at the left; 0 for its holder's only safe with that back */
} SafeAddress;

SafeAddress address_in_town(unsigned space);

typedef struct {
    Event event;
    int first_event, last_event; /* that it tells, counted from the deal */
    Seat actor;                  /* who did it */
    Seat target;                 /* the rival to whom it was done, or NONE */
    SafeAddress safe, other_safe;
    Mark marks[MAX_PLAYERS]; /* each seat's on a safe that is shown, or NONE */
    /* What neighbouring Events add, so that one deed is one line. */
    Scoundrel by_way_of; /* whose ability began with this deed, or NO_SCOUNDREL */
    Scoundrel replaced;  /* who was discarded to make room for a hire, or NO_SCOUNDREL */
    Piece piece;         /* in the safe that was looked in or stolen; NONE if not known */
    RuleId sheet;        /* over that piece, or NO_RULE */
    Mark mark;           /* put on the safe that was looked in, or NONE */
    int16_t money;       /* what the deed earned or, if negative, cost */
    SafeId loot;         /* for a safe put back, the one stolen earlier in the turn, or NONE */
    bool by_sheriff;     /* a scoundrel was run out because the actor went to see him */
    Lack lack;           /* why the ability did less than its card says */
} LogLine;

/* One player's turn, the showdown that ends a day or, with variants, the morning before it. */
typedef struct {
    uint8_t day;
    uint8_t round; /* which of the player's turns that day, from 1; 0 for the showdown */
    Seat seat;     /* NONE for the showdown */
    int first_line, line_count;
    bool morning; /* `round` and `seat` are then as for the showdown */
} LogTurn;

typedef struct {
    const Deck *deck;
    Table table; /* after the Events so far */
    Workings workings;
    int event_count;
    LogLine *lines;
    int line_count;
    LogTurn *turns;
    int turn_count;
} GameLog;

/* For game_log_free(). `before_deal` is the table that the first Event finds. */
GameLog game_log_start(const Table *before_deal, const Deck *deck);
void game_log_free(GameLog *log);

/* Takes the next Event, which may add a line, or merge with the last ones. */
void game_log_add(GameLog *log, const Event *event);

/* Today's headline, if this is the Event that makes it so; otherwise NO_RULE. */
RuleId headline_opened_by(const Table *before, const Event *event);

/* One Event's line on its own, given the table that it found. False if it needs no words. */
bool log_line_of(const Table *before, const Event *event, LogLine *line);

#endif
