#include "src/host/daily_try.h"

#include "engine/odds/standing.h"
#include "src/host/deals.h"
#include "src/host/profiles.h"
#include "ui/base/memory.h"

static StoredFile file_of(GameId game)
{
    StoredFile file = {0};

    snprintf(file.name, sizeof file.name, "daily-%s.json", game.text);
    return file;
}

/* The seed alone is not enough, since it can be played with other rivals or cards. */
static bool is_a_daily(const Record *record, Date *date)
{
    if (!daily_date(record->setup.seed, date)) {
        return false;
    }
    Deal deal = daily_deal(*date);

    return strcmp(deal_to_code(&deal).text, host_code_of(record).text) == 0;
}

static Session *load(Store *store, GameId game)
{
    StoredFile file = file_of(game);
    Error error;

    if (!store_has(store, file.name)) {
        return NULL;
    }
    Session *session = session_load(store_path(store, file.name).text, &error);

    if (!session) {
        store_report_damage(store, file.name, &error);
    }
    return session;
}

/* Takes over both, and returns the second only if it goes on from where the first stands. */
static Session *further_of(Session *try, Session *other)
{
    bool goes_on = !try || record_leads_to(session_record(try), session_record(other));

    session_close(goes_on ? try : other);
    return goes_on ? other : try;
}

/* The automatic save may be a move ahead of the try's file, or all there is if none was written. */
static Session *latest(Host *host, GameId game, Session *session)
{
    Session *try = load(host->store, game);

    if (host_can_continue(host) && same_game(game_id(session_record(host->put_aside)), game)) {
        try = further_of(try, host->put_aside);
        host->put_aside = NULL;
    }
    return further_of(try, session);
}

Session *daily_try_take_up(Host *host, Session *session)
{
    const Record *record = session_record(session);
    Date date = 0;
    bool is_due = !session_is_over(session) && is_a_daily(record, &date);
    Profile *profile = is_due ? profiles_first_seat(host->profiles, session) : NULL;

    if (!profile) {
        return session;
    }
    DailyTry try = profile_daily(profile, date);

    if (try.state == TRY_UNUSED && date == host_today(host) && record->move_count == 0) {
        try = (DailyTry){TRY_BEGUN, .game = game_id(record)};
        profile_set_daily(profile, date, try);
    } else if (try.state == TRY_BEGUN) {
        session = latest(host, try.game, session);
    } else {
        return session;
    }
    host->profiles->try = (RunningTry){profile, date, try.game};
    return session;
}

void daily_try_judge(Host *host)
{
    RunningTry *try = &host->profiles->try;

    if (!try->profile || try->judged || !session_is_over(host->session)) {
        return;
    }
    const Table *table = session_table(host->session);
    bool own_work = !record_has_changed_hands(session_record(host->session));

    try->judged = true;
    profile_set_daily(try->profile, try->date,
                      (DailyTry){TRY_FINISHED, own_work ? final_placing(table, 0).place : 0,
                                 table->scores[0].total});
}

static void write_down(Host *host)
{
    RunningTry *try = &host->profiles->try;

    try->revision = session_revision(host->session);
    store_write(host->store, file_of(try->game).name, or_abort(session_to_text(host->session)));
}

void daily_try_follow(Host *host)
{
    const RunningTry *try = &host->profiles->try;

    if (try->profile && try->revision != session_revision(host->session) &&
        !store_is_busy(host->store)) {
        write_down(host);
    }
}

void daily_try_put_down(Host *host)
{
    RunningTry *try = &host->profiles->try;

    if (!try->profile) {
        return;
    }
    store_wait(host->store);
    if (try->judged && !host->profiles->failed) {
        store_delete(host->store, file_of(try->game).name, &(Error){0});
    } else {
        write_down(host);
    }
    *try = (RunningTry){0};
}
