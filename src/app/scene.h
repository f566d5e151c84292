/* A scene is one screen. Scenes lie in a stack, and only the top one hears input and moves on. */
#ifndef SRC_APP_SCENE_H
#define SRC_APP_SCENE_H

#include "src/input/intent.h"
#include "ui/audio/audio.h"

typedef struct App App;

/* Only `draw` is required. `state` is `state_size` bytes, zeroed before `enter`. */
typedef struct {
    size_t state_size;
    Music music;
    bool overlay; /* the scene under it is drawn first */
    void (*enter)(App *app, void *state);
    void (*input)(App *app, void *state, const Intent *intent);
    void (*update)(App *app, void *state, float seconds);
    void (*draw)(App *app, void *state);
    void (*leave)(App *app, void *state);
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
void *scene_push(App *app, const Scene *scene);
void *scene_switch(App *app, const Scene *scene); /* closes all the others first */

void scene_pop(App *app);
void scene_pop_all(App *app);
void scene_sweep(App *app);

bool scene_is_top(const App *app, const Scene *scene);

/* The state of a scene anywhere in the stack, or NULL. */
void *scene_state(const App *app, const Scene *scene);

void scene_draw(App *app);

#endif
