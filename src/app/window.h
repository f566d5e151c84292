/* The window's size, which is kept from one launch to the next. */
#ifndef SRC_APP_WINDOW_H
#define SRC_APP_WINDOW_H

#include "src/store/store.h"

#define WINDOW_FILE "window.json"

enum { MIN_WINDOW_W = 640, MIN_WINDOW_H = 360 };

typedef struct {
    int w, h; /* when neither maximised nor full screen */
    bool maximised;
} WindowShape;

/* Zeroed, it remembers nothing. */
typedef struct {
    Store *store;
    WindowShape shape;
    int ticks_to_settle; /* 0 unless the window has just changed */
} WindowMemory;

/* The StoreParser for a WindowShape. */
void window_parse(Reader *reader, const json_t *json, void *into);

/* The shape that the window last had, cut down to the desktop; or else one that suits it. */
WindowMemory window_recall(Store *store);

void window_note_change(WindowMemory *memory);
void window_tick(WindowMemory *memory, SDL_Window *window);

/* Saves a change without waiting for it to settle. */
void window_remember(WindowMemory *memory, SDL_Window *window);

#endif
