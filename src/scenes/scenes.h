/* Every scene, and what all of them use. */
#ifndef SRC_SCENES_SCENES_H
#define SRC_SCENES_SCENES_H

#include "src/scenes/games.h"
#include "src/shell/couch.h"
#include "src/shell/labels.h"
#include "src/shell/names.h"

/* front/: the title, and what lies behind it */
extern const Scene TITLE_SCENE, ALONE_SCENE, LEARN_SCENE, MORE_SCENE, PLAYERS_SCENE;
extern const Scene DAILY_SCENE, CODE_SCENE, ACHIEVEMENTS_SCENE, LOOKS_SCENE;

/* menus/ */
extern const Scene PAUSE_SCENE, SETTINGS_SCENE, KEYS_SCENE;
extern const Scene PADS_SCENE, PHONES_SCENE, STATISTICS_SCENE, CREDITS_SCENE;

/* lobby/: the set-up is the same lobby, opened with somebody at the keyboard already */
extern const Scene LOBBY_SCENE, SETUP_SCENE, DECKS_SCENE, PETITION_SCENE;

/* table/ */
extern const Scene TABLE_SCENE, LOG_SCENE, DISCARDS_SCENE, SHOWDOWN_SCENE, FAREWELL_SCENE;

/* ending/, for a game that is over */
extern const Scene SCORING_SCENE, EARNED_SCENE, RECAP_SCENE, REPLAY_SCENE;

/* trail/: the map opens over the title, and trail_scenes.h opens the rest */
extern const Scene TRAIL_SCENE, STOP_SCENE, STORY_SCENE, OUTCOME_SCENE;

/* manual/ */
extern const Scene REFERENCE_SCENE, IN_PLAY_SCENE, RULES_SCENE, TEACH_SCENE;
void reference_open_back(Shell *shell);

/* gallery/ */
extern const Scene GALLERY_SCENE, POSTER_SCENE;

/* notebook/: what whoever is playing has been shown of each rival */
extern const Scene NOTEBOOK_SCENE;

/* saves/: over the title it loads, and over the pause menu it also saves */
extern const Scene SAVES_SCENE;

/* Whether an intent closes a dialog whose own way out is the hotspot `back`. */
static inline bool intent_leaves(const Intent *intent, HotspotId back)
{
    return intent->action == ACTION_BACK ||
           (intent->action == ACTION_CONFIRM && intent->hotspot == back);
}

#endif
