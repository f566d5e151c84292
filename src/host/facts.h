/* What the Host tells of itself and its people. None of it is secret. */
#ifndef SRC_HOST_FACTS_H
#define SRC_HOST_FACTS_H

#include "engine/record/seat_info.h"

typedef enum {
    GAME_NONE,   /* at the title, or in the set-up */
    GAME_KEPT,   /* saved after every move; phones sit only at these */
    GAME_DEMO,   /* bots play, and a passer-by may borrow a seat */
    GAME_LESSON, /* the tutorial, whose script makes every move but the pupil's */
    GAME_STAGED, /* for --scene and --bench */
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

/* How far the game has got. Whoever follows it compares this with what they last saw. */
typedef struct {
    unsigned game;     /* goes up with each deal or load, and when a game is left */
    unsigned revision; /* goes up at each move, undo and change of controller */
    unsigned undos;
    int events;
    int tapped_at; /* how many Events there were before a phone's latest move */
} Progress;

/* How the game moves on by itself. */
typedef struct {
    float speed; /* how many times faster than usual */
    int timer;   /* seconds for the last call; 0 for no limit */
    bool paused;
    bool synchronous; /* waits for a bot's thinking, so that the same ticks give the same game */
} Pace;

#endif
