/* A touch screen's fingers, turned into gestures. Time is in ticks. */
#ifndef SRC_INPUT_FINGERS_H
#define SRC_INPUT_FINGERS_H

#include <SDL.h>
#include <stdbool.h>

typedef enum {
    GESTURE_NONE,
    GESTURE_LAND,
    GESTURE_START_SLIDE,
    GESTURE_SLIDE,
    GESTURE_TAP,      /* it lifted soon, and where it landed */
    GESTURE_LIFT,     /* after resting or sliding */
    GESTURE_CANCEL,   /* a second finger has landed, or the window has lost the focus */
    GESTURE_SWIPE_UP, /* with two fingers */
    GESTURE_SWIPE_DOWN,
} Gesture;

/* Zeroed, no finger is down. Points are in the window. */
typedef struct {
    enum { FINGERS_OFF, FINGERS_RESTING, FINGERS_SLIDING, FINGERS_PAIRED } state;
    SDL_FingerID first;
    SDL_Point start, at;
    long landed;
} Fingers;

Gesture fingers_event(Fingers *fingers, const SDL_Event *event, SDL_Point window_size, long now);

#endif
