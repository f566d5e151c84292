#include "src/input/presses.h"

/* A double click may take the half second that desktops allow. Keys are tapped faster. */
enum {
    DOUBLE_CLICK_TICKS = 30,
    DOUBLE_PRESS_TICKS = 24,
    DOUBLE_CLICK_PIXELS = 16,
    DOUBLE_TAP_PIXELS = 32
};

/* Nobody sees a new choice and decides on it in a fifth of a second. */
enum { FRESH_TICKS = 12 };

static bool continues(const Run *run, const Intent *intent, long now)
{
    int reach = intent->source == SOURCE_FINGER ? DOUBLE_TAP_PIXELS : DOUBLE_CLICK_PIXELS;

    return run->source == intent->source &&
           now - run->last <= (intent->by_pointer ? DOUBLE_CLICK_TICKS : DOUBLE_PRESS_TICKS) &&
           abs(intent->x - run->x) <= reach && abs(intent->y - run->y) <= reach;
}

/* Moving the focus, typing and holding are all meant as often as they are done. */
static bool acts_once(Action action)
{
    return action == ACTION_KEY || action == ACTION_SAVE ||
           (action >= ACTION_CONFIRM && action < KEYED_ACTIONS && action != ACTION_PEEK);
}

bool presses_admit(Presses *presses, Run *run, Intent *intent, const Hotspots *hotspots, long now)
{
    const Hotspot *hot = hotspots_find(hotspots, hotspots->hot);

    if (!acts_once(intent->action)) {
        bool ends_run = intent->action != ACTION_POINT && intent->action != ACTION_RELEASE &&
                        intent->action != ACTION_COMPOSE;

        run->source = ends_run ? 0 : run->source;
        return true;
    }
    bool repeated = continues(run, intent, now);

    *run = (Run){intent->source,
                 intent->x,
                 intent->y,
                 now,
                 repeated ? run->count + 1 : 1,
                 repeated ? run->began_on : hotspots->hot};
    /* From the third on, somebody is pressing away on purpose: to step through values, to back out
     * of menus, or to hurry things along. */
    if (intent->action == ACTION_CONFIRM) {
        bool stepping = hot && hot->repeats && hot->id == run->began_on;
        bool fresh = hotspots->hot == presses->choice && now < presses->fresh_until;

        intent->only_hurries = repeated ? !stepping : fresh;
    }
    return run->count != 2 && !(repeated && intent->action == ACTION_KEY);
}

void presses_watch(Presses *presses, HotspotId choice, bool moved, long now)
{
    if (choice != presses->choice) {
        presses->choice = choice;
        presses->fresh_until = moved || choice == NO_HOTSPOT ? 0 : now + FRESH_TICKS;
    }
}
