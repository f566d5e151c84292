/* The game as one viewer has been shown it. Counting cards is too much work for every reply, so
 * this is kept, and fed each Event once. */
#ifndef SRC_PHONES_STORY_FOLLOWER_H
#define SRC_PHONES_STORY_FOLLOWER_H

#include "src/client/client.h"
#include "ui/table/briefing.h"

typedef enum {
    ACT_DAWN, /* cards are dealt, and a first player is chosen */
    ACT_TURN,
    ACT_LAST_CALL,
    ACT_TURN_OVER,
    ACT_SHOWDOWN,
    ACT_SCORING,
    ACT_RESULT,
    ACT_COUNT
} Act;

typedef struct {
    Progress progress;
    View stepped; /* Event by Event */
    Act reached;
    Briefing briefing;

    /* What a phone is to show. */
    View view;
    Act act;
    int seen;       /* Events */
    bool caught_up; /* those are all there are, so `view` is the live one */
    bool may_act;   /* the seat's moves in `view` are those of the live game */
} Follower;

/* One for each seat, and one for the room. Zeroed, there are none. */
typedef struct {
    Follower *of[SEAT_ROOM + 1];
} Followers;

/* The one for this Client's seat, brought up to what it has seen. */
Follower *followers_advance(Followers *followers, const Client *client);
void followers_free(Followers *followers);

#endif
