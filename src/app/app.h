/* The wiring: the window, the Host, and the Shell that scenes are handed. No scene includes this.
 */
#ifndef SRC_APP_APP_H
#define SRC_APP_APP_H

#include "src/host/host.h"
#include "src/shell/shell.h"

typedef struct {
    Assets assets;
    SDL_Window *window; /* NULL when drawing off screen */
    SDL_Surface *offscreen;
    SDL_Renderer *renderer;
    Store store;
    Host *host;
    Shell *shell;
    long ticks;
    unsigned dressed_game; /* the Host's number for the one whose card backs the Ui has */
} App;

typedef struct {
    int width, height; /* 0 for a size that suits the desktop */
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

/* Notes what a press would now choose: after a frame, or after the player has `moved` to it. */
void app_watch_choice(App *app, bool moved);

void app_tick(App *app);

/* Plays the phones' taps and sends them the news. Call it once for each turn of the loop. */
void app_serve_phones(App *app);

/* After anything that may have changed the game: saves it, and tells the scenes. */
void app_settle(App *app);

/* Lists the frame's draw commands and hotspots. canvas_present() then shows it. */
void app_draw(App *app);

#endif
