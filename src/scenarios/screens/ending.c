/* The screens after a game. With no data folder, their contents come from games played now. */
#include "src/scenarios/script.h"
#include "src/scenes/ending/next_level.h"
#include "src/scenes/ending/recap/recap.h"
#include "src/scenes/ending/replay.h"
#include "src/scenes/menus/statistics_scene.h"
#include "src/scenes/saves/saves_scene.h"
#include "src/store/statistics.h"
#include "ui/base/memory.h"

enum { GAMES_COUNTED = 7, HOUR = 3600, FIRST_SAVED = 1790000000 };
enum { STAGED_COACH_HASTE = 16, GAMES_COACHED = 6, WILD_EVERY = 4 };

/* A staged coach thinks less, so that the scene comes up at once. */
static Recap *turn_recap_to(App *app, int page)
{
    scene_switch(app->shell, &SCORING_SCENE);
    Recap *recap = scene_push(app->shell, &RECAP_SCENE);

    recap->coaching.iterations = COACH_ITERATIONS / STAGED_COACH_HASTE;
    script_click(app, HOTSPOT(RECAP_TAB, page, 0));
    script_point_away(app);
    return recap;
}

static bool open_recap(App *app, int page)
{
    Recap *recap = turn_recap_to(app, page);

    coaching_poll(&recap->coaching, true);
    script_wait(app, 2);
    return (int)recap->page == page;
}

static bool start_coach(App *app)
{
    return turn_recap_to(app, PAGE_COACH)->page == PAGE_COACH;
}

/* The running game's players again. The first is the best of them, but for a few wild moves. */
static Session *play_unevenly(const App *app)
{
    const Record *running = session_record(app->host->session);
    Setup setup = running->setup;

    setup.seed++;
    Session *session = or_abort(session_start(&setup, running->seats, running->deck, &(Error){0}));

    for (int choices = 0; !session_is_over(session);) {
        bool pupil = lowest_bit(table_awaited(session_table(session))) == 0;

        choices += pupil;
        script_play_as(session, !pupil ? BOT_EASY : choices % WILD_EVERY ? BOT_NORMAL : BOT_RANDOM);
    }
    return session;
}

/* Looks for a game that fills the page. */
static bool coach_pupil(App *app)
{
    for (int games = 0; games < GAMES_COACHED; games++) {
        app_resume(app, play_unevenly(app), GAME_STAGED);
        open_recap(app, PAGE_COACH);
        const Recap *recap = scene_state(app->shell, &RECAP_SCENE);

        if (coaching_annotation(&recap->coaching, 0) &&
            coaching_annotation(&recap->coaching, MAX_FAULTS)) {
            break;
        }
    }
    return true;
}

/* The first card of the last day's second round, when hands and crews are both well filled. */
static bool replay(App *app)
{
    const Record *record = room_finished_record(app->shell->room);
    Story story;

    story_tell(&story, record);
    replay_open(
        app->shell, record,
        story.plans[story.turn_count - (TURNS_PER_DAY - 1) * record->setup.player_count].move + 1);
    return true;
}

static bool first_seat_wins(const Table *table)
{
    return table->winner == 0;
}

static bool offer_next_level(App *app)
{
    scene_switch(app->shell, &SCORING_SCENE);
    *next_level_on_show(app->shell) = (NextLevel){true, SITTER_TOUGH, "normal", 4, FORM_GAMES};
    script_act(app, ACTION_CONFIRM);
    return true;
}

/* The running game's players, with another deal. */
static Session *play_another(const App *app, int number, Moment moment)
{
    const Record *running = session_record(app->host->session);
    Setup setup =
        setup_default(running->setup.player_count, running->setup.days, number * SEEDS_APART);

    return or_abort(script_game_at(app->host->deck, (Cast){setup, running->seats}, moment));
}

static bool statistics(App *app)
{
    scene_push(app->shell, &STATISTICS_SCENE);
    for (int i = 0; i < GAMES_COUNTED; i++) {
        Session *game = play_another(app, i, game_over);
        const Record *record = session_record(game);

        statistics_count(statistics_on_show(app->shell), record,
                         bit(record->setup.player_count) - 1);
        session_close(game);
    }
    return true;
}

static bool second_day(const Table *table)
{
    return table->day == 2;
}

static bool saves(App *app)
{
    static const struct {
        SaveKind kind;
        Moment moment;
        const char *name;
    } wanted[] = {
        {SAVE_AUTOMATIC, late_plan, ""},
        {SAVE_NAMED, late_plan, "saves.example.1"},
        {SAVE_NAMED, second_day, "saves.example.2"},
        {SAVE_FINISHED, game_over, ""},
        {SAVE_FINISHED, game_over, ""},
        {SAVE_FINISHED, game_over, ""},
    };
    SaveList list = {0};

    for (int i = 0; i < (int)SDL_arraysize(wanted); i++) {
        Save *save = saves_add(&list, wanted[i].kind);
        save_hold(save, session_give_up_record(play_another(app, i, wanted[i].moment)));
        save->file.written = FIRST_SAVED - i * 25 * HOUR;
        if (save->kind == SAVE_NAMED) {
            SDL_utf8strlcpy(save->name, say(app->shell->ui, wanted[i].name), sizeof save->name);
        }
    }
    scene_push(app->shell, &PAUSE_SCENE);
    scene_push(app->shell, &SAVES_SCENE);
    saves_clear(saves_on_show(app->shell));
    *saves_on_show(app->shell) = list;
    return true;
}

static bool ask_to_delete(App *app)
{
    return saves(app) && script_click(app, HOTSPOT(SAVES_ROW, 1, 0)) &&
           script_click(app, SAVES_DELETE);
}

const Scenario ENDING_SCENARIOS[] = {
    {"recap", game_over, .turns_to = open_recap, .page = PAGE_BLUFFS},
    {"recap-marks", game_over, .turns_to = open_recap, .page = PAGE_MARKS},
    {"recap-safes", game_over, .turns_to = open_recap, .page = PAGE_SAFES},
    {"recap-scores", game_over, .turns_to = open_recap, .page = PAGE_SCORES},
    {"recap-awards", game_over, .turns_to = open_recap, .page = PAGE_AWARDS},
    {"coach", game_over, .then = coach_pupil},
    {"coach-busy", game_over, .then = start_coach},
    {"replay", game_over, .then = replay},
    {"next-level", first_seat_wins, .then = offer_next_level},
    {"statistics", late_plan, .then = statistics},
    {"statistics-empty", .opens = &STATISTICS_SCENE},
    {"saves", late_plan, .then = saves},
    {"saves-delete", late_plan, .then = ask_to_delete},
    {"saves-empty", .opens = &SAVES_SCENE},
    {0},
};
