/* The screens behind the title, as a player of some weeks finds them. */
#include "src/scenes/front/front.h"
#include "src/host/deals.h"
#include "src/host/profiles.h"
#include "src/scenarios/script.h"
#include "src/scenes/ending/keepsakes.h"
#include "src/store/cosmetics.h"

/* A Friday with four players and all three variants, which is as crowded as a daily deal gets. */
static Date crowded_date(void)
{
    Date date = date_of((CalendarDay){2027, 1, 1});

    while (daily_deal(date).terms.player_count < MAX_PLAYERS ||
           daily_deal(date).terms.variants != ALL_VARIANTS) {
        date += 7;
    }
    return date;
}

/* Whatever scenario came before, there is then just the one player. */
static Profile *stage_regular(App *app)
{
    static const DailyTry week[] = {{TRY_FINISHED, 1, 34}, {TRY_FINISHED, 2, 21},
                                    {TRY_BEGUN},           {TRY_FINISHED, 1, 41},
                                    {TRY_FINISHED, 2, 27}, {TRY_FINISHED, 1, 29}};
    ProgressFile *file = &app->host->profiles->file;
    Profile *profile = &file->profiles[0];

    progress_free(file);
    file->count = 1;
    file->playing = 0;
    host_pin_date(app->host, crowded_date());
    profile_rename(profile, "Annie");
    for (int i = 0; i < (int)SDL_arraysize(week); i++) {
        profile_set_daily(profile, crowded_date() - 1 - i, week[i]);
    }
    for (int i = 0; i < ACHIEVEMENT_COUNT; i += 2) {
        profile_add_achievement(profile, achievement_id(i));
        profile_add_stars(profile, achievement_id(i), i % 3 ? 3 : 7);
    }
    profile_choose_cosmetic(profile, COSMETIC_CARD_BACK, "sunset");
    profile_choose_cosmetic(profile, COSMETIC_POSTER_FRAME, "bloom");
    return profile;
}

static bool as_regular(App *app)
{
    return stage_regular(app);
}

/* With as long a set-up as there is. */
static bool as_tinkerer(App *app)
{
    profile_set_quick_game(
        stage_regular(app),
        &(QuickGame){3, {BOT_NORMAL, BOT_TOUGH, BOT_MASTER}, MAX_DAYS, .variants = ALL_VARIANTS});
    return true;
}

static bool title_with_a_game(App *app)
{
    stage_regular(app);
    host_deal_daily(app->host, crowded_date());
    scene_switch(app->shell, &TITLE_SCENE);
    session_close(app->host->put_aside); /* or later scenarios would find it */
    app->host->put_aside = NULL;
    return true;
}

static bool open_daily(App *app)
{
    stage_regular(app);
    return scene_push(app->shell, &DAILY_SCENE);
}

static bool daily_done(App *app)
{
    profile_set_daily(stage_regular(app), crowded_date(), (DailyTry){TRY_FINISHED, 1, 38});
    return scene_push(app->shell, &DAILY_SCENE);
}

static bool enter_code(App *app, int typos)
{
    Deal deal = daily_deal(crowded_date());
    Code code = deal_to_code(&deal);

    code.text[0] = typos ? (code.text[0] == 'X' ? 'Y' : 'X') : code.text[0];
    code_scene_fill(app->shell, code.text);
    return true;
}

static bool gather_players(App *app)
{
    static const char *const others[] = {"小明", "Wyatt", "Zoë", "WWWWWWWW"};

    stage_regular(app);
    for (size_t i = 0; i < SDL_arraysize(others); i++) {
        profiles_add(app->host->profiles, others[i]);
    }
    return scene_push(app->shell, &PLAYERS_SCENE);
}

/* A daily deal played through, by somebody who is one achievement short of a poster frame. */
static bool finish_daily(App *app, int opens_prizes)
{
    Profile *profile = stage_regular(app);

    scene_pop_all(app->shell);
    profile_add_achievement(profile, achievement_id(ACHIEVEMENT_COUNT - 2));
    host_deal_daily(app->host, crowded_date());
    while (!session_is_over(app->host->session)) {
        script_play_one(app);
    }
    host_save(app->host);
    scene_push(app->shell, &SCORING_SCENE);
    script_act(app, ACTION_CONFIRM);
    app->host->profiles->earnings.seats[0] = (Earned){
        .achievements = bit(5) | bit(7) | bit(15), .cosmetics = bit(COSMETIC_COUNT - 2) | bit(3)};
    return !opens_prizes || script_click(app, KEEPSAKE_EARNED);
}

const Scenario FRONT_SCENARIOS[] = {
    {"title-continue", .then = title_with_a_game},
    {"learn", .opens = &LEARN_SCENE},
    {"more", .opens = &MORE_SCENE},
    {"alone", .opens = &ALONE_SCENE, .then = as_tinkerer},
    {"players", .opens = &ALONE_SCENE, .then = gather_players},
    {"daily", .then = open_daily},
    {"daily-done", .then = daily_done},
    {"daily-scoring", .turns_to = finish_daily},
    {"earned", .turns_to = finish_daily, .page = true},
    {"code", .opens = &CODE_SCENE, .turns_to = enter_code},
    {"code-mistyped", .opens = &CODE_SCENE, .turns_to = enter_code, .page = 1},
    {"achievements", .opens = &ACHIEVEMENTS_SCENE, .then = as_regular},
    {"looks", .opens = &LOOKS_SCENE, .then = as_regular},
    {0},
};
