/* The program as its scenes see it: the interface, the settings, the store and the running game. */
#ifndef SRC_APP_APP_H
#define SRC_APP_APP_H

#include "src/app/scene.h"
#include "src/app/toast.h"
#include "src/game/demo.h"
#include "src/game/session.h"
#include "src/input/letter_board.h"
#include "src/input/pads.h"
#include "src/seats/hosting.h"
#include "src/store/settings.h"
#include "ui/core/ui.h"

#define TICK_SECONDS (1.0F / 60)

struct App {
    Assets assets;
    SDL_Window *window; /* NULL when drawing off screen */
    SDL_Surface *offscreen;
    SDL_Renderer *renderer;
    Ui *ui;
    Store store;
    Settings settings;
    Deck *deck;          /* for new games */
    Session *session;    /* or NULL */
    bool keeps_game;     /* the session is saved after every move */
    unsigned saved;      /* its revision when it last was; 0 before the first time */
    int events_noted;    /* of its Events, how many the collection has heard of */
    SeatSet phone_seats; /* humans whose secrets and choices stay off this screen */
    Hosting hosting;
    Demo demo;
    SceneStack scenes;
    KeyMode key_mode;
    Pads pads;
    int pad_in_use; /* or NO_PAD */
    LetterBoard letters;
    Toast toast;
    Rng dice; /* for seeds and shuffled hands; never the game's */
    long ticks;
    float blend; /* how far the frame being drawn lies between two ticks */
    bool quit;
};

typedef struct {
    int width, height; /* 0 for a size that suits the desktop */
    bool offscreen;    /* no window and no sound, and every picture is waited for */
    bool no_storage;   /* reads and writes nothing in the data folder */
    const char *cards; /* a deck's file, or NULL */
    int language;      /* a Language, or -1 to leave it to the settings */
    bool fullscreen;
} AppConfig;

/* NULL, with the cause in `error`, if the game cannot be shown. It has no scene yet. */
App *app_open(const AppConfig *config, Error *error);
void app_open_audio(App *app);
void app_close(App *app);

/* Beside an installed program, or else in the source tree that it was built from. */
void find_assets(Assets *assets);

void app_handle_event(App *app, const SDL_Event *event);
void app_handle_intent(App *app, Intent intent);
void app_tick(App *app);

/* Lists the frame's commands and hotspots. canvas_present() then shows it. */
void app_draw(App *app);

void app_apply_settings(App *app);

/* Changes a setting by one step, puts it to work, and saves it. */
void app_step_setting(App *app, Setting setting, int direction);

/* store_read(), with a word to the player if the file cannot be used. */
void app_read(App *app, const char *name, StoreParser parse, void *into);

/* The running game's deck or, if there is none, the deck for new games. */
const Deck *app_deck(const App *app);

/* How many times faster than usual things happen. */
float app_speed(const App *app);

static inline int app_setting(const App *app, Setting setting)
{
    return app->settings.values[setting];
}

/* How far on from the last tick to draw, in ticks. Under an overlay nothing moves. */
static inline float app_blend(const App *app)
{
    return app->ui->frozen ? 0 : app->blend;
}

static inline void app_sound(App *app, Sound sound)
{
    audio_play(app->ui->audio, sound);
}

#endif
