#include "src/game/keeping.h"

#include "src/store/collection.h"
#include "src/store/shelf.h"
#include "src/store/statistics.h"
#include "ui/base/memory.h"

void keeping_begin(App *app, bool keep)
{
    app->keeps_game = keep;
    app->events_noted = session_settled_events(app->session);
    /* A game that is over when it is opened must not push out the automatic save. */
    app->saved = session_finished_record(app->session) ? session_revision(app->session) : 0;
    keeping_save(app);
}

Session *keeping_load(App *app)
{
    Error error;

    if (!store_has(&app->store, AUTOSAVE)) {
        return NULL;
    }
    Session *session = session_load(store_path(&app->store, AUTOSAVE).text, &error);
    if (!session) {
        store_protect(&app->store, AUTOSAVE);
        toast_trouble(&app->toast, "toast.unreadable", &error);
    } else if (session_finished_record(session)) {
        session_close(session);
        return NULL;
    }
    return session;
}

static bool a_person_has_played(const Session *session)
{
    for (int i = 0; i < session_event_count(session); i++) {
        Event event = session_event(session, i, SEAT_ROOM);

        if (event.kind == EVENT_CARD_PLAYED && has_bit(session_humans(session), event.seat)) {
            return true;
        }
    }
    return false;
}

/* However a game comes to be the automatic save, another that is there moves to "previous". One
 * that was only dealt pushes out nothing, so that a slip on the title screen loses nothing. */
static void make_way(App *app, const char *text)
{
    Session *earlier = keeping_load(app);
    char *earlier_text = earlier ? session_to_text(earlier) : NULL;

    if (earlier_text && strcmp(earlier_text, text) != 0 &&
        (a_person_has_played(earlier) || !shelf_has_previous(&app->store))) {
        shelf_keep_previous(&app->store, earlier);
    }
    free(earlier_text);
    session_close(earlier);
}

static void write_autosave(App *app)
{
    char *text = or_abort(session_to_text(app->session));

    if (app->saved == 0) {
        make_way(app, text);
    }
    store_write(&app->store, AUTOSAVE, text);
}

static void note_hire(App *app, Scoundrel scoundrel)
{
    Collection collection = {0};

    app_read(app, COLLECTION_FILE, collection_parse, &collection);
    if (collection_add(&collection, session_deck(app->session), scoundrel)) {
        collection_save(&collection, &app->store);
    }
    collection_free(&collection);
}

/* A hire counts once it can no longer be undone. */
static void note_hires(App *app)
{
    while (app->events_noted < session_settled_events(app->session)) {
        Event event = session_event(app->session, app->events_noted++, SEAT_ROOM);

        if (event.kind == EVENT_HIRED && has_bit(session_humans(app->session), event.seat)) {
            note_hire(app, event.scoundrel);
        }
    }
}

static void note_ending(App *app, const Record *record)
{
    Statistics *statistics = allocate(sizeof *statistics);

    app_read(app, STATISTICS_FILE, statistics_parse, statistics);
    if (statistics_count(statistics, record, session_humans(app->session))) {
        store_write_json(&app->store, STATISTICS_FILE, statistics_to_json(statistics));
    }
    free(statistics);
    shelf_keep_finished(&app->store, app->session, game_id(record).text);
}

void keeping_save(App *app)
{
    if (!app->session || !app->keeps_game || !app->store.writable ||
        app->saved == session_revision(app->session)) {
        return;
    }
    write_autosave(app);
    app->saved = session_revision(app->session);
    note_hires(app);
    if (session_finished_record(app->session)) {
        note_ending(app, session_finished_record(app->session));
    }
}
