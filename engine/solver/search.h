/* Minimax over what the player knows, with the rivals and the deal as one enemy who knows all.
 *
 * A position is worth its "ways": the paths of the player's moves that are sure to win from it,
 * against the replies that leave fewest. So 0 is a loss, and anything more is a proof. */
#ifndef ENGINE_SOLVER_SEARCH_H
#define ENGINE_SOLVER_SEARCH_H

#include "engine/solver/outcomes.h"

/* A position that has been reached before. */
typedef struct {
    uint64_t key; /* 0 while the entry is free */
    float ways;
    bool is_weighed;
    bool is_counted; /* for whoever walks the lines */
} Memo;

typedef struct {
    StarSet stars; /* a win meets the goals of all these */
    Memo *memos;
    int positions;
    int moves;
    bool gave_up; /* then no result means anything, and `error` has the cause */
    Error *error;
    EventLog log;
} Search;

bool search_begin(Search *search, StarSet stars, Error *error);
void search_end(Search *search);

float search_ways(Search *search, const Position *position);

/* The ways that are left after a move's worst outcome, which goes to `worst` unless it is NULL. */
float search_ways_after(Search *search, const Position *position, Move move, Position *worst);

/* Whether the worst for the player is that a rival moves next, and if so with what. */
bool search_reply(Search *search, const Position *position, Move *reply);

/* Lists the player's moves that are sure to win, from what they know. False if there are none. */
bool search_sure_moves(Search *search, const View *view, const Tally *tally, MoveList *sure);

Memo *search_memo(Search *search, const Position *position);

#endif
