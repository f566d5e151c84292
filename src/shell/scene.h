/* A scene is one screen. Scenes lie in a stack, and only the top one hears input and moves on. */
#ifndef SRC_SHELL_SCENE_H
#define SRC_SHELL_SCENE_H

#include "src/input/pads.h"
#include "ui/audio/audio.h"

typedef struct Shell Shell;

/* How a finger works a choice. */
typedef enum {
    TOUCH_TAP,
    TOUCH_READ_FIRST, /* one tap explains it, and the next chooses it */
    TOUCH_DRAG,       /* a tap picks it up, and so does a slide */
    TOUCH_HOLD,       /* it works while the finger is down */
} TouchRule;

/* Only `draw` is required. `state` is `state_size` bytes, zeroed before `enter`. */
typedef struct {
    size_t state_size;
    Music music;
    bool overlay;   /* the scene under it is drawn first */
    bool runs_game; /* the game is not paused while it is on top */
    void (*enter)(Shell *shell, void *state);
    void (*input)(Shell *shell, void *state, const Intent *intent);
    void (*update)(Shell *shell, void *state, float seconds);
    void (*draw)(Shell *shell, void *state);
    void (*leave)(Shell *shell, void *state);
    /* The game or its seats may have changed. Scenes under the top one hear this too. */
    void (*notice)(Shell *shell, void *state);
    /* Whether a press would only finish an animation, and so is to choose nothing. */
    bool (*is_busy)(const Shell *shell, const void *state);
    /* Hears a pad before the focus moves, and may narrow the intent. False if it has used it up. */
    bool (*hear_pad)(Shell *shell, void *state, PadNews news, Intent *intent);
    TouchRule (*touch_rule)(const Shell *shell, const void *state, HotspotId choice);
} Scene;

typedef struct OpenScene {
    const Scene *scene;
    void *state;
    HotspotId hot; /* where the focus was when another scene covered this one */
    struct OpenScene *under;
} OpenScene;

typedef struct {
    OpenScene *top;
    OpenScene *closed; /* kept until the next sweep, since a scene may close itself */
} SceneStack;

/* Each returns the new scene's state, for its opener to fill in. */
void *scene_push(Shell *shell, const Scene *scene);
void *scene_switch(Shell *shell, const Scene *scene); /* closes all the others first */

void scene_pop(Shell *shell);
void scene_pop_all(Shell *shell);
void scene_sweep(Shell *shell);

bool scene_is_top(const Shell *shell, const Scene *scene);

/* The state of a scene anywhere in the stack, or NULL. */
void *scene_state(const Shell *shell, const Scene *scene);

bool scene_lets_game_run(const Shell *shell);
bool scene_is_busy(const Shell *shell);
void scene_tell_of_change(Shell *shell);
void scene_draw(Shell *shell);

#endif
