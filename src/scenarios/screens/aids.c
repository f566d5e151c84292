/* A picture of each aid at work, for --scene. */
#include "src/scenarios/script.h"

static bool point_at_busiest_slot(App *app)
{
    const Table *table = session_table(app->host->session);
    int most = -1;
    Slot busiest = 0;

    for (uint32_t empty = ALL_SLOTS & ~table->players[0].slots_used; empty;) {
        Slot slot = take_bit(&empty);
        int firing = count_bits(table_would_fire(table, session_deck(app->host->session), 0, slot));
        if (firing > most) {
            most = firing;
            busiest = slot;
        }
    }
    app->shell->settings.values[SETTING_AID_SLOTS] = true;
    return script_point(app, HOTSPOT(AT_SLOT, 0, busiest));
}

static bool point_at_unseen_safe(App *app)
{
    const Table *table = session_table(app->host->session);

    app->shell->settings.values[SETTING_AID_ODDS] = true;
    for (int safe = SAFE_COUNT - 1; safe >= 0; safe--) {
        if (has_bit(table->in_town, safe) && !has_bit(table->safes[safe].seen_by, 0)) {
            return script_point(app, HOTSPOT(AT_SAFE, safe, 0));
        }
    }
    return false;
}

static bool point_at_rival_card(App *app)
{
    const Player *rival = &session_table(app->host->session)->players[1];

    app->shell->settings.values[SETTING_AID_CARDS] = true;
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        if (rival->slots[slot].order && !has_bit(rival->slots[slot].seen_by, 0)) {
            return script_point(app, HOTSPOT(AT_SLOT, 1, slot));
        }
    }
    return false;
}

static bool ask_for_hint(App *app)
{
    app->shell->settings.values[SETTING_AID_HINT] = true;
    host_give_to_person(app->host, 0);
    app_tick(app);
    script_act(app, ACTION_HINT);
    app_tick(app);
    return true;
}

const Scenario AIDS_SCENARIOS[] = {
    {"aid-slot", late_plan, .then = point_at_busiest_slot},
    {"aid-odds", late_plan, .then = point_at_unseen_safe},
    {"aid-cards", late_plan, .then = point_at_rival_card},
    {"aid-hint", late_plan, .then = ask_for_hint},
    {0},
};
