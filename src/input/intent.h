/* What a player means, whatever the device. No scene knows a key code. */
#ifndef SRC_INPUT_INTENT_H
#define SRC_INPUT_INTENT_H

#include "engine/base/types.h"
#include "ui/core/hotspots.h"
#include "ui/text/line_edit.h"

typedef enum {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_PEEK, /* held */
    ACTION_UNDO,
    ACTION_LOOK,  /* lets the focus roam */
    ACTION_SPLIT, /* pulls an enlarged card apart */
    ACTION_HELP,
    ACTION_LOG,
    ACTION_HINT,
    ACTION_LANGUAGE,
    ACTION_FULLSCREEN,
    ACTION_MUTE,
    ACTION_CARD,                            /* one for each place in a hand */
    ACTION_DOUBT = ACTION_CARD + HAND_SIZE, /* one for each seat */
    KEYED_ACTIONS = ACTION_DOUBT + MAX_PLAYERS,
    ACTION_POINT = KEYED_ACTIONS,
    ACTION_RELEASE, /* whatever was held is let go, or the window has lost the focus */
    ACTION_SAVE,
    ACTION_QUIT,
    ACTION_SCROLL, /* by y, downwards */
    ACTION_TYPE,
    ACTION_COMPOSE, /* an input method's unfinished text, with its caret x characters along */
    ACTION_EDIT,
    ACTION_PASTE,
    ACTION_KEY, /* any key at all, while one is being chosen */
} Action;

enum { SOURCE_FINGER = -1 };

typedef struct {
    Action action;
    SeatSet seats;     /* those that the device may act for */
    HotspotId hotspot; /* ACTION_CONFIRM: what is chosen, or NO_HOTSPOT */
    bool of_confirm;   /* ACTION_RELEASE: it is only the key or button for choosing that came up */
    int source;        /* tells one key or button of a device from another; 0 for none */
    bool only_hurries; /* ACTION_CONFIRM: it may finish an animation, but chooses nothing */
    bool by_pointer;
    int x, y;                  /* in the window, if by_pointer */
    EditKey edit;              /* ACTION_EDIT */
    char text[MAX_EDIT_BYTES]; /* ACTION_TYPE and ACTION_COMPOSE; for ACTION_KEY, the key's name */
} Intent;

#endif
