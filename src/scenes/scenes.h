/* Every scene, and the few things that their openers hand them. */
#ifndef SRC_SCENES_SCENES_H
#define SRC_SCENES_SCENES_H

#include "src/game/games.h"

extern const Scene TITLE_SCENE;
extern const Scene SETUP_SCENE;
extern const Scene PAUSE_SCENE;
extern const Scene PADS_SCENE;
extern const Scene PHONES_SCENE;
extern const Scene SETTINGS_SCENE;
extern const Scene KEYS_SCENE;
extern const Scene REFERENCE_SCENE;
extern const Scene TABLE_SCENE;
extern const Scene LOG_SCENE;
extern const Scene SHOWDOWN_SCENE;
extern const Scene SCORING_SCENE;

/* Opens the showdown for the Events from `first` on, played out from `before`. Returns the index
 * of the first Event that is not part of it. */
int showdown_open(App *app, const View *before, int first);

/* The seats as the set-up, which must be open, has them so far. Empty ones are not counted. */
Seating setup_seating(const App *app);
void setup_set_controller(App *app, Seat seat, const char *controller);

/* Seats a pad that has no seat yet, making room if need be. False if nothing changed. */
bool setup_claim_seat(App *app, Pad *pad);

/* Whether an intent closes a dialog whose own way out is the spot `back`. */
static inline bool intent_leaves(const Intent *intent, SpotId back)
{
    return intent->action == ACTION_BACK ||
           (intent->action == ACTION_CONFIRM && intent->spot == back);
}

#endif
