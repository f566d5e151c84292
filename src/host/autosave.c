#include "src/host/autosave.h"

#include "src/store/collection.h"
#include "src/store/save_files.h"
#include "src/store/statistics.h"
#include "ui/base/memory.h"

/* The named save that an unfinished game moves to when another becomes the automatic save. */
#define PREVIOUS "previous"

Session *autosave_load(Store *store)
{
    Error error;

    if (!store_has(store, AUTOSAVE)) {
        return NULL;
    }
    Session *session = session_load(store_path(store, AUTOSAVE).text, &error);

    if (!session) {
        store_report_damage(store, AUTOSAVE, &error);
    } else if (session_is_over(session)) {
        session_close(session);
        return NULL;
    }
    return session;
}

static bool a_person_has_played(const Session *session)
{
    for (int i = 0; i < session_event_count(session); i++) {
        Event event = session_event(session, i, SEAT_ROOM);

        if (event.kind == EVENT_CARD_PLAYED &&
            has_bit(session_seats_ever_human(session), event.seat)) {
            return true;
        }
    }
    return false;
}

/* Whether the file holds an earlier moment of this very game, which loses nothing by going. */
static bool leads_to(const Record *earlier, const Record *record)
{
    return same_game(game_id(earlier), game_id(record)) && record_leads_to(earlier, record) &&
           json_equal(earlier->deck->json, record->deck->json);
}

/* A game that was only dealt pushes out nothing, so that a slip on the title screen loses nothing.
 */
static bool must_move_out(Store *store, const Session *session, const StoredFile *previous)
{
    Session *earlier = autosave_load(store);
    bool must = earlier && !leads_to(session_record(earlier), session_record(session)) &&
                (a_person_has_played(earlier) || !store_has(store, previous->name));

    session_close(earlier);
    return must;
}

/* However a game comes to be the automatic save, another that is there moves to "previous". */
static void take_place(Autosave *autosave, Store *store, const Session *session)
{
    StoredFile previous = save_file(SAVE_NAMED, PREVIOUS);
    char *text = or_abort(session_to_text(session));

    if (must_move_out(store, session, &previous)) {
        save_file_spare_if_damaged(store, &previous);
        autosave->in_place =
            store_write_keeping(store, AUTOSAVE, text, previous.name, &store->failure);
    } else {
        autosave->in_place = store_write_now(store, AUTOSAVE, text, &store->failure);
    }
    autosave->failed = !autosave->in_place;
}

static void note_hire(Store *store, const Deck *deck, Scoundrel scoundrel)
{
    Collection collection = {0};

    store_read(store, COLLECTION_FILE, collection_parse, &collection);
    if (collection_add(&collection, deck, scoundrel)) {
        collection_save(&collection, store);
    }
    collection_free(&collection);
}

/* A hire counts once it can no longer be undone. */
static void note_hires(Autosave *autosave, Store *store, const Session *session)
{
    while (autosave->events_noted < session_settled_events(session)) {
        Event event = session_event(session, autosave->events_noted++, SEAT_ROOM);

        if (event.kind == EVENT_HIRED && has_bit(session_humans(session), event.seat)) {
            note_hire(store, session_deck(session), event.scoundrel);
        }
    }
}

static void note_result(Store *store, const Session *session)
{
    Statistics *statistics = allocate(sizeof *statistics);

    store_read(store, STATISTICS_FILE, statistics_parse, statistics);
    if (statistics_count(statistics, session_record(session), session_humans(session))) {
        store_write_json(store, STATISTICS_FILE, statistics_to_json(statistics));
    }
    free(statistics);
}

static void write_down(Autosave *autosave, Store *store, const Session *session)
{
    autosave->revision = session_revision(session);
    note_hires(autosave, store, session);
    if (session_is_over(session)) {
        note_result(store, session);
        /* The next deal overwrites a finished automatic save, so it must be elsewhere first. */
        autosave->failed = !save_finished(store, session_record(session), &store->failure);
        if (autosave->failed) {
            return;
        }
    }
    if (autosave->in_place) {
        store_write_watched(store, AUTOSAVE, or_abort(session_to_text(session)), &autosave->failed);
    } else {
        take_place(autosave, store, session);
    }
}

void autosave_begin(Autosave *autosave, Store *store, const Session *session)
{
    store_wait(store); /* or the last game's write would report as this one's */
    *autosave = (Autosave){.events_noted = session_settled_events(session)};
    /* A game that is over when it is opened must not push out the automatic save. */
    autosave->revision = session_is_over(session) ? session_revision(session) : 0;
    autosave_follow(autosave, store, session);
}

void autosave_follow(Autosave *autosave, Store *store, const Session *session)
{
    if (store->writable && autosave->revision != session_revision(session)) {
        write_down(autosave, store, session);
    }
}

void autosave_retry(Autosave *autosave, Store *store, const Session *session)
{
    store_wait(store);
    if (autosave->failed) {
        write_down(autosave, store, session);
    }
}
