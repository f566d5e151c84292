/* The menus, and the table at each of its moments. */
#include "src/scenarios/script.h"

static bool is_late(const Table *table)
{
    return table->day == table->days && table->turns_played >= table->player_count * 5 / 2 &&
           table->active == 0;
}

bool late_plan(const Table *table)
{
    return is_late(table) && table->phase == PHASE_PLAN;
}

static bool late_hire(const Table *table)
{
    return is_late(table) && table->phase == PHASE_HIRE && !table_is_deciding(table);
}

/* With a full crew, a hire would stop to ask who leaves, and nobody new would be made. */
static bool hire_with_room(const Table *table)
{
    return late_hire(table) && count_bits(table_crew(table, 0)) < CREW_SPACES;
}

static bool late_sheriff(const Table *table)
{
    return is_late(table) && table->phase == PHASE_SHERIFF;
}

static bool many_discards(const Table *table)
{
    return table->phase == PHASE_PLAN && table->active == 0 &&
           (table->discard_count >= 20 || is_late(table));
}

bool marking(const Table *table)
{
    return table->active == 0 && table->decision.purpose == PURPOSE_MARK;
}

static bool stealing(const Table *table)
{
    return table->active == 0 && table->day > 1 && table->decision.purpose == PURPOSE_STEAL;
}

static bool last_call(const Table *table)
{
    return table->day > 1 && table->phase == PHASE_LAST_CALL && table_undecided(table) == bit(0);
}

/* The first seat could doubt a theft, and so could another if there is one. */
static bool doubtful(const Table *table)
{
    enum { STEAL_SLOT = 5 }; /* in the standard deck */
    SeatSet undecided = table_undecided(table);

    return table->day == table->days && table->phase == PHASE_LAST_CALL &&
           table->turn.slot == STEAL_SLOT && has_bit(undecided, 0) &&
           (table->player_count == MIN_PLAYERS || count_bits(undecided) > 1);
}

/* One answer is all that is left of a day in which two cards or more were doubted. */
static bool before_showdown(const Table *table)
{
    int doubted = 0;

    for (Seat seat = 0; seat < table->player_count; seat++) {
        for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
            doubted += table->players[seat].slots[slot].doubters != 0;
        }
    }
    return doubted > 1 && table->phase == PHASE_LAST_CALL &&
           count_bits(table_undecided(table)) == 1 &&
           table->turns_played == table->player_count * TURNS_PER_DAY - 1;
}

bool game_over(const Table *table)
{
    return table->phase == PHASE_GAME_OVER;
}

static bool enlarge_card(App *app)
{
    return script_point(app, HOTSPOT(AT_SALOON, 1, 0));
}

static bool split_card(App *app)
{
    bool found = enlarge_card(app);

    script_act(app, ACTION_SPLIT);
    script_wait(app, 0.3F);
    return found;
}

static bool peek(App *app)
{
    host_give_to_person(app->host, 0);
    host_give_to_person(app->host, 1);
    app_tick(app);
    script_act(app, ACTION_PEEK);
    script_wait(app, 1);
    return true;
}

static bool turn_reference_over(App *app)
{
    reference_open_back(app->shell);
    return true;
}

static bool take_turn(App *app)
{
    script_play_one(app);
    return true;
}

static bool doubt_first(App *app)
{
    Session *session = app->host->session;

    for (uint32_t others = table_undecided(session_table(session)) & ~bit(0); others;) {
        session_play(session, (Move){.kind = MOVE_DOUBT, .seat = take_bit(&others)});
    }
    script_wait(app, 2);
    return true;
}

static bool open_loot(App *app)
{
    const Animator *animator = &((TableScene *)scene_state(app->shell, &TABLE_SCENE))->animator;

    script_play_one(app);
    for (int step = 0; step < 100; step++) {
        script_wait(app, 0.05F);
        if (animator->event.kind == EVENT_SAFE_SEEN && animator->progress > 0.6F) {
            return true;
        }
    }
    return false;
}

static bool reach_verdict(App *app)
{
    script_play_one(app);
    bool reached = script_wait_for(app, &SHOWDOWN_SCENE);
    script_wait(app, 3);
    return reached;
}

static bool reach_standings(App *app)
{
    bool reached = reach_verdict(app);

    for (app_draw(app); reached && app->shell->ui->hotspots.count == 0;) {
        script_act(app, ACTION_CONFIRM);
    }
    return reached;
}

bool reach_winner(App *app)
{
    bool reached = script_wait_for(app, &SCORING_SCENE);

    script_act(app, ACTION_CONFIRM);
    return reached;
}

/* Five onlookers, each with a habit of their own, have guessed at every card. */
static void add_guesses(App *app)
{
    static const char *const names[] = {"Eve", "Max", "小明", "Rosalind", "Kit"};

    for (int who = 0; who < (int)SDL_arraysize(names); who++) {
        for (int claim = 0; claim < MAX_CLAIMS; claim++) {
            guesses_note(&app->host->guesses, &app->host->party, names[who], claim,
                         (claim + who) % (who + 2) ? GUESS_HONEST : GUESS_BLUFF);
        }
    }
}

static bool reach_guessed_verdict(App *app)
{
    add_guesses(app);
    return reach_verdict(app);
}

static bool reach_sharpest_eye(App *app)
{
    add_guesses(app);
    return reach_winner(app);
}

const Scenario TABLE_SCENARIOS[] = {
    {"title", .moment = NULL},
    {"settings", .opens = &SETTINGS_SCENE},
    {"keys", .opens = &KEYS_SCENE},
    {"pads", late_plan, .opens = &PADS_SCENE},
    {"table", .moment = late_plan},
    {"scout", .moment = marking},
    {"steal", .moment = stealing},
    {"hire", .moment = late_hire},
    {"making", hire_with_room, .then = take_turn},
    {"card", late_hire, .then = enlarge_card},
    {"layers", late_hire, .then = split_card},
    {"sheriff", .moment = late_sheriff},
    {"last-call", .moment = last_call},
    {"doubted", doubtful, .then = doubt_first},
    {"loot", stealing, .then = open_loot},
    {"peek", late_plan, .then = peek},
    {"pause", late_plan, .opens = &PAUSE_SCENE},
    {"reference", late_plan, .opens = &REFERENCE_SCENE},
    {"reference-back", late_plan, .then = turn_reference_over},
    {"discards", many_discards, .opens = &DISCARDS_SCENE},
    {"log", late_plan, .opens = &LOG_SCENE},
    {"showdown", before_showdown, .then = reach_verdict},
    {"standings", before_showdown, .then = reach_standings},
    {"scoring", game_over, .then = reach_winner},
    {"guesses", before_showdown, .then = reach_guessed_verdict},
    {"sharpest-eye", game_over, .then = reach_sharpest_eye},
    {0},
};
