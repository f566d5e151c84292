/* Every scene, and what all of them use. */
#ifndef SRC_SCENES_SCENES_H
#define SRC_SCENES_SCENES_H

#include "src/app/labels.h"
#include "src/game/games.h"
#include "src/seats/seats.h"

/* menus/ */
extern const Scene TITLE_SCENE, SETUP_SCENE, PAUSE_SCENE, SETTINGS_SCENE, KEYS_SCENE;
extern const Scene PADS_SCENE, PHONES_SCENE, STATISTICS_SCENE, CREDITS_SCENE;

/* table/ */
extern const Scene TABLE_SCENE, LOG_SCENE, SHOWDOWN_SCENE, FAREWELL_SCENE;

/* ending/, for the finished game in app->session */
extern const Scene SCORING_SCENE, RECAP_SCENE, REPLAY_SCENE;

/* manual/ */
extern const Scene REFERENCE_SCENE, RULES_SCENE, TEACH_SCENE;

/* gallery/ */
extern const Scene GALLERY_SCENE, POSTER_SCENE;

/* saves/: over the title it loads, and over the pause menu it also saves */
extern const Scene SAVES_SCENE;

/* Opens the list of pads, for these seats with these names, or for the running game. */
void pads_scene_open(App *app, SeatSet seats, const char *const names[MAX_PLAYERS]);
void pads_scene_open_for_game(App *app);

/* Whether an intent closes a dialog whose own way out is the hotspot `back`. */
static inline bool intent_leaves(const Intent *intent, HotspotId back)
{
    return intent->action == ACTION_BACK ||
           (intent->action == ACTION_CONFIRM && intent->hotspot == back);
}

#endif
