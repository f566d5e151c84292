/* How a finger works each thing on the table. */
#include "src/scenes/table/table_scene.h"

TouchRule table_touch_rule(const Shell *shell, const void *state, HotspotId choice)
{
    Offers offers = choices_offers(shell, state);
    const Offer *offer = offers_find(&offers, choice);

    if (hotspot_kind(choice) == AT_PEEK) {
        return TOUCH_HOLD;
    }
    if (!offer || hotspot_kind(choice) >= AT_DOUBT) {
        return TOUCH_TAP;
    }
    return offer->selects ? TOUCH_DRAG : TOUCH_READ_FIRST;
}
