/* What scenes share. Of the game it holds only Clients. */
#ifndef SRC_SHELL_SHELL_H
#define SRC_SHELL_SHELL_H

#include "engine/base/rng.h"
#include "src/client/room.h"
#include "src/host/party.h"
#include "src/input/letter_board.h"
#include "src/input/presses.h"
#include "src/phones/phones.h"
#include "src/shell/scene.h"
#include "src/shell/toast.h"
#include "src/store/settings.h"

#define TICK_SECONDS (1.0F / 60)

/* The keyboard, the pads and the touch screen. */
typedef struct {
    KeyMode key_mode;
    Pads pads;
    Presses presses;
    int pad_in_use; /* or NO_PAD */
    bool by_touch;  /* a finger was used more lately than anything else */
    LetterBoard letters;
} Devices;

/* The field that is being typed in. See typing.h. */
typedef struct {
    HotspotId field;
    LineEdit line;
    bool clicked; /* the caret goes to the pointer when the field is next drawn */
} Typing;

typedef struct {
    int games_left; /* 0 for no end */
    float speed;
    float idle; /* seconds since anybody touched anything */
} Demo;

struct Shell {
    Ui *ui;
    SceneStack scenes;
    Toast toast;
    Settings settings;
    Store *store;
    Client *room;
    Client *people[MAX_PEOPLE]; /* for those who play on this screen; see couch_client() */
    Phones *phones;
    Devices devices;
    Typing typing;
    Demo demo;
    Rng dice;    /* for shuffled hands and the like; never the game's */
    float blend; /* how far the frame being drawn lies between two ticks */
    bool quit;
};

void shell_apply_settings(Shell *shell);

/* Changes a setting by one step, puts it to work, and saves it. */
void shell_step_setting(Shell *shell, Setting setting, int direction);

/* How many times faster than usual things happen. */
float shell_speed(const Shell *shell);

static inline int shell_setting(const Shell *shell, Setting setting)
{
    return shell->settings.values[setting];
}

/* How far on from the last tick to draw, in ticks. Under an overlay nothing moves. */
static inline float shell_blend(const Shell *shell)
{
    return shell->ui->frozen ? 0 : shell->blend;
}

static inline void shell_sound(Shell *shell, Sound sound)
{
    audio_play(shell->ui->audio, sound);
}

/* For the update of a scene that has no `music` of its own, because it follows the day. */
static inline void shell_play_day_music(Shell *shell, const Table *table)
{
    audio_want_music(shell->ui->audio, day_music(table->day, table->days));
}

static inline bool demo_is_on(const Shell *shell)
{
    return client_game_kind(shell->room) == GAME_DEMO;
}

/* Whether the demo is on, and no passer-by has a seat in it. */
static inline bool demo_runs_itself(const Shell *shell)
{
    return demo_is_on(shell) && !client_humans(shell->room);
}

#endif
