/* The wiring: the window, the Host, and the Shell that scenes are handed. No scene includes this.
 */
#ifndef SRC_APP_APP_H
#define SRC_APP_APP_H

#include "src/app/window.h"
#include "src/host/host.h"
#include "src/input/fingers.h"
#include "src/shell/shell.h"

typedef struct {
    Fingers fingers;
    HotspotId landed_on; /* the choice that was under the finger then */
    bool gripping;       /* it is holding the button down, as a mouse would */
    HotspotId read;      /* the choice that it last showed without choosing, */
    unsigned read_at;    /* at this revision of the game */
    int times_explained;
} Touch;

typedef struct {
    long last_sign; /* the tick of the last input or move */
    int events;     /* in the game then */
} Presence;

typedef struct {
    Assets assets;
    SDL_Window *window; /* NULL when drawing off screen */
    WindowMemory window_memory;
    SDL_Surface *offscreen;
    SDL_Renderer *renderer;
    Store store;
    Host *host;
    Shell *shell;
    long ticks;
    Touch touch;
    Presence presence;
    unsigned dressed_game; /* the Host's number for the one whose card backs the Ui has */
} App;

typedef struct {
    int width, height; /* 0 for the size that it last had */
    bool offscreen;    /* no window and no sound, and every picture is waited for */
    bool no_storage;   /* reads and writes nothing in the data folder */
    const char *cards; /* a deck's file, or NULL */
    int language;      /* a Language, or -1 to leave it to the settings */
    bool fullscreen;
    Address listen; /* where phones are to be served; all zeros to leave it open */
    bool may_roam;  /* see PhonesConfig */
} AppConfig;

/* NULL, with the cause in `error`, if the game cannot be shown. It has no scene yet. */
App *app_open(const AppConfig *config, Error *error);
void app_open_audio(App *app);
void app_close(App *app);

/* Each goes to the table: with a deal whose seed is known, or with a session that it takes over. */
void app_deal(App *app, const Setup *setup, const SeatInfo seats[], GameKind kind);
void app_resume(App *app, Session *session, GameKind kind);

/* In dispatch.c. */
void app_handle_event(App *app, const SDL_Event *event);
void app_handle_intent(App *app, Intent intent);
void app_handle_pad(App *app, PadNews news);

/* Whether a press was meant, and so is to be handled. It may be left only able to hurry. */
bool app_admits(App *app, Run *run, Intent *intent);

/* Notes what a press would now choose: after a frame, or after the player has `moved` to it. */
void app_watch_choice(App *app, bool moved);

/* In touch.c. */
void app_handle_touch(App *app, const SDL_Event *event);

/* In presence.c. While somebody is there, the screen stays awake and the music plays. */
bool app_is_visible(const App *app);
void app_note_presence(App *app);
void app_follow_presence(App *app);

void app_tick(App *app);

/* Plays the phones' taps and sends them the news. Call it once for each turn of the loop. */
void app_serve_phones(App *app);

/* After anything that may have changed the game: saves it, and tells the scenes. */
void app_settle(App *app);

/* Lists the frame's draw commands and hotspots. canvas_present() then shows it. */
void app_draw(App *app);

#endif
