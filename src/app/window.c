#include "src/app/window.h"

#include "ui/gfx/canvas.h"

enum { WINDOW_VERSION = 1, MOST_PIXELS = 65535, TITLE_BAR_H = 40 };

/* A desktop tells of the new size and of being maximised apart, and in either order. */
enum { SETTLING_TICKS = 30 };

void window_parse(Reader *reader, const json_t *json, void *into)
{
    WindowShape read;

    read_version(reader, json, WINDOW_VERSION, REQUIRED);
    read.w = read_int(reader, json_object_get(json, "width"), "width", 1, MOST_PIXELS, REQUIRED);
    read.h = read_int(reader, json_object_get(json, "height"), "height", 1, MOST_PIXELS, REQUIRED);
    read.maximised = read_bool(reader, json_object_get(json, "maximised"), "maximised");
    if (!reader->failed) {
        *(WindowShape *)into = read;
    }
}

WindowMemory window_recall(Store *store)
{
    SDL_Rect desktop = {0, 0, CANVAS_MIN_W, CANVAS_MIN_H};

    SDL_GetDisplayUsableBounds(0, &desktop);

    /* The largest 16:9 window that leaves some of the desktop in sight. */
    int units = SDL_min(desktop.w / 16, desktop.h / 9) * 9 / 10;
    WindowShape shape = {units * 16, units * 9};

    store_read(store, WINDOW_FILE, window_parse, &shape);
    shape.w = SDL_max(SDL_min(shape.w, desktop.w), MIN_WINDOW_W);
    shape.h = SDL_max(SDL_min(shape.h, desktop.h - TITLE_BAR_H), MIN_WINDOW_H);
    return (WindowMemory){store, shape};
}

void window_note_change(WindowMemory *memory)
{
    memory->ticks_to_settle = memory->store ? SETTLING_TICKS : 0;
}

void window_tick(WindowMemory *memory, SDL_Window *window)
{
    if (memory->ticks_to_settle == 1) {
        window_remember(memory, window);
    } else if (memory->ticks_to_settle > 1) {
        memory->ticks_to_settle--;
    }
}

void window_remember(WindowMemory *memory, SDL_Window *window)
{
    WindowShape was = memory->shape, now = was;

    if (memory->ticks_to_settle == 0) {
        return;
    }
    Uint32 flags = SDL_GetWindowFlags(window);

    memory->ticks_to_settle = 0;
    if (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) {
        return;
    }
    now.maximised = flags & SDL_WINDOW_MAXIMIZED;
    if (!now.maximised) {
        SDL_GetWindowSize(window, &now.w, &now.h);
    }
    if (now.w != was.w || now.h != was.h || now.maximised != was.maximised) {
        memory->shape = now;
        store_write_json(memory->store, WINDOW_FILE,
                         json_pack("{si si si sb}", "version", WINDOW_VERSION, "width", now.w,
                                   "height", now.h, "maximised", now.maximised));
    }
}
