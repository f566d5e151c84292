#include "src/input/fingers.h"

#include <math.h>
#include <stdlib.h>

enum { LONGEST_TAP_TICKS = 24 };

/* In shares of the window's height. */
#define WOBBLE 0.025
#define SWIPE 0.08

/* A laptop's touchpad reports fingers too, and moves the mouse with them. */
static bool is_on_screen(const SDL_Event *event)
{
    return (event->type == SDL_FINGERDOWN || event->type == SDL_FINGERMOTION ||
            event->type == SDL_FINGERUP) &&
           SDL_GetTouchDeviceType(event->tfinger.touchId) <= SDL_TOUCH_DEVICE_DIRECT;
}

static Gesture move(Fingers *fingers, SDL_Point to, int height)
{
    int right = to.x - fingers->start.x, down = to.y - fingers->start.y;

    fingers->at = to;
    if (fingers->state == FINGERS_SLIDING) {
        return GESTURE_SLIDE;
    }
    if (fingers->state == FINGERS_PAIRED && abs(down) > SWIPE * height) {
        fingers->start = to;
        return down > 0 ? GESTURE_SWIPE_DOWN : GESTURE_SWIPE_UP;
    }
    if (fingers->state == FINGERS_RESTING && hypot(right, down) > WOBBLE * height) {
        fingers->state = FINGERS_SLIDING;
        return GESTURE_START_SLIDE;
    }
    return GESTURE_NONE;
}

/* Any finger's lifting ends the gesture, so one that is never heard to lift blocks nothing. */
static Gesture lift(Fingers *fingers, long now)
{
    Fingers was = *fingers;

    fingers->state = FINGERS_OFF;
    if (was.state == FINGERS_OFF || was.state == FINGERS_PAIRED) {
        return GESTURE_NONE;
    }
    return was.state == FINGERS_RESTING && now - was.landed <= LONGEST_TAP_TICKS ? GESTURE_TAP
                                                                                 : GESTURE_LIFT;
}

Gesture fingers_event(Fingers *fingers, const SDL_Event *event, SDL_Point window_size, long now)
{
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        return lift(fingers, now) == GESTURE_NONE ? GESTURE_NONE : GESTURE_CANCEL;
    }
    if (!is_on_screen(event)) {
        return GESTURE_NONE;
    }
    const SDL_TouchFingerEvent *finger = &event->tfinger;
    SDL_Point at = {lroundf(finger->x * window_size.x), lroundf(finger->y * window_size.y)};

    if (event->type == SDL_FINGERDOWN && fingers->state == FINGERS_OFF) {
        *fingers = (Fingers){FINGERS_RESTING, finger->fingerId, at, at, now};
        return GESTURE_LAND;
    }
    if (event->type == SDL_FINGERDOWN) {
        fingers->state = FINGERS_PAIRED;
        fingers->start = fingers->at;
        return GESTURE_CANCEL;
    }
    bool is_first = finger->fingerId == fingers->first;

    if (event->type == SDL_FINGERMOTION) {
        return is_first ? move(fingers, at, window_size.y) : GESTURE_NONE;
    }
    return is_first || fingers->state == FINGERS_PAIRED ? lift(fingers, now) : GESTURE_NONE;
}
