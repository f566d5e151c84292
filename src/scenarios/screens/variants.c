/* The variants: their switches, the choice of deck, and what they add to a game. */
#include "src/scenarios/script.h"

static bool switch_variants_on(App *app)
{
    room_set_variants(app->shell->room, ALL_VARIANTS);
    return true;
}

static bool open_decks(App *app)
{
    scene_push(app->shell, &DECKS_SCENE);
    return true;
}

static bool choosing_talent(const Table *table)
{
    return table->decision.purpose == PURPOSE_TALENT && table->active == 0;
}

static bool middle_of_second_day(const Table *table)
{
    return table->day == 2 && table->turns_played >= table->player_count * 2 &&
           table->active == 0 && table->phase == PHASE_PLAN;
}

static bool choosing_first(const Table *table)
{
    return table->phase == PHASE_CHOOSE_FIRST;
}

/* Plays on, from one game into the next, until the test holds. Nothing is shown meanwhile. */
static bool play_until(App *app, bool (*has_come)(App *app, int since), int *since)
{
    enum { MOST_MOVES = 20000 };

    for (int moves = 0; moves < MOST_MOVES; moves++) {
        if (session_is_over(app->host->session)) {
            games_rematch(app->shell);
        }
        *since = client_event_count(app->shell->room);
        script_play_one(app);
        if (has_come(app, *since)) {
            return true;
        }
    }
    return false;
}

static int find_event(App *app, int since, EventKind kind)
{
    for (int i = since; i < client_event_count(app->shell->room); i++) {
        if (client_event(app->shell->room, i).kind == kind) {
            return i;
        }
    }
    return -1;
}

static bool sheet_is_being_marked(App *app, int since)
{
    View view;

    (void)since;
    session_view(app->host->session, 0, &view);
    return marking(&view.table) && view_sheet(&view, view.table.decision.safe) != NO_RULE;
}

static bool trap_has_sprung(App *app, int since)
{
    return find_event(app, since, EVENT_SHEET_SPRUNG) >= 0 &&
           find_event(app, since, EVENT_SHOWDOWN) < 0;
}

static bool rule_has_fired(App *app, int since)
{
    return find_event(app, since, EVENT_RULE_FIRED) >= 0 &&
           find_event(app, since, EVENT_SHOWDOWN) < 0;
}

static bool mark_trick_safe(App *app)
{
    int since = 0;
    bool found = play_until(app, sheet_is_being_marked, &since);

    flow_catch_up(app->shell, scene_state(app->shell, &TABLE_SCENE));
    return found;
}

/* Stops half way through the next Event of a kind. */
static bool watch(App *app, int since, EventKind kind)
{
    TableScene *scene = scene_state(app->shell, &TABLE_SCENE);
    Animator *animator = &scene->animator;
    int index = find_event(app, since, kind);

    if (index < 0) {
        return false;
    }
    flow_catch_up(app->shell, scene);
    flow_show_deal(app->shell, scene);
    for (; scene->cursor <= index; scene->cursor++) {
        Event event = client_event(couch_viewer(app->shell), scene->cursor);
        animator_begin(animator, &event, NULL);
    }
    animator->progress = 0.5F;
    return true;
}

static bool spring_trap(App *app)
{
    int since = 0;

    return play_until(app, trap_has_sprung, &since) && watch(app, since, EVENT_SHEET_SPRUNG);
}

static bool fire_rule(App *app)
{
    int since = 0;

    return play_until(app, rule_has_fired, &since) && watch(app, since, EVENT_RULE_FIRED);
}

static bool open_paper(App *app)
{
    int since = client_event_count(app->shell->room);

    script_play_one(app);
    return watch(app, since, EVENT_DAY_STARTED);
}

const Scenario VARIANT_SCENARIOS[] = {
    {"variants", .opens = &SETUP_SCENE, .then = switch_variants_on},
    {"decks", .opens = &SETUP_SCENE, .then = open_decks},
    {"talent", choosing_talent, .variants = ALL_VARIANTS},
    {"front-page", choosing_first, .then = open_paper, .variants = ALL_VARIANTS},
    {"variants-table", middle_of_second_day, .variants = ALL_VARIANTS},
    {"trick-safe", marking, .then = mark_trick_safe, .variants = ALL_VARIANTS},
    {"trap", marking, .then = spring_trap, .variants = ALL_VARIANTS},
    {"rule-acts", marking, .then = fire_rule, .variants = ALL_VARIANTS},
    {"in-play", middle_of_second_day, &IN_PLAY_SCENE, .variants = ALL_VARIANTS},
    {"variants-scoring", game_over, .then = reach_winner, .variants = ALL_VARIANTS},
    {NULL},
};
