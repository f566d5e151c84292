#include "src/host/deals.h"

#include <time.h>

#include "engine/trail/trail.h"
#include "src/host/profiles.h"
#include "src/store/decks.h"
#include "ui/base/memory.h"

Date host_today(const Host *host)
{
    const struct tm *now = localtime(&(time_t){time(NULL)});

    if (host->profiles->pinned_date || !now) {
        return host->profiles->pinned_date;
    }
    return date_of((CalendarDay){1900 + now->tm_year, 1 + now->tm_mon, now->tm_mday});
}

void host_pin_date(Host *host, Date date)
{
    host->profiles->pinned_date = date;
}

static Deck *standard_deck(void)
{
    return or_abort(deck_load_default(&(Error){0}));
}

Code host_code_of(const Record *record)
{
    Deck *standard = standard_deck();
    Deal deal = deal_of(record, standard);

    deck_free(standard);
    return deal_to_code(&deal);
}

/* Takes over a deck, which may be NULL, and gives it back if it is the deal's. */
static Deck *if_wanted(Deck *deck, const Deal *deal)
{
    if (deck && deck_print(deck, deal->terms.variants) == deal->deck) {
        return deck;
    }
    deck_free(deck);
    return NULL;
}

/* The deck in use, or one in the player's folder, whatever its file is called; or NULL. */
static Deck *find_deck(const Host *host, const Deal *deal)
{
    DeckFiles *files = allocate(sizeof *files);
    Error error;
    Deck *deck = if_wanted(deck_load_json(host->deck->json, NULL, &error), deal);

    decks_list(host->store, files);
    for (int i = 0; !deck && i < files->count; i++) {
        deck = if_wanted(deck_load_file(deck_file_path(host->store, files->names[i]).text, &error),
                         deal);
    }
    free(files);
    return deck;
}

static Stop *find_stop(uint32_t print)
{
    Error error;
    Trail *trail = or_abort(trail_load(&error));
    Stop *stop = NULL;

    for (int i = 0; !stop && i < trail->count; i++) {
        const char *id = trail->stops[i].id;

        stop = stop_print(id) == print ? trail_open_stop(id, &error) : NULL;
    }
    trail_free(trail);
    return stop;
}

/* The record is for record_free(), unless there is a fault. */
static CodeFault record_for(const Host *host, const Deal *deal, Record *record)
{
    Error error;

    if (deal->stop) {
        Stop *stop = find_stop(deal->stop);
        bool made = stop && record_init_stop(record, stop, deal->seed, &error);

        stop_free(stop);
        return made ? CODE_SOUND : CODE_OTHER_VERSION;
    }
    Deck *deck = deal->deck ? find_deck(host, deal) : standard_deck();
    bool made = deck && record_init_deal(record, deal, deck, &error);

    deck_free(deck);
    return made ? CODE_SOUND : CODE_NO_DECK;
}

CodeOffer host_read_code(const Host *host, const char *text)
{
    Deal deal;
    Record record;
    CodeFault fault = deal_from_code(text, &deal);

    if (fault) {
        return (CodeOffer){.fault = fault};
    }
    CodeOffer offer = {deal_to_code(&deal), record_for(host, &deal, &record)};

    if (!offer.fault) {
        offer.terms = terms_of(&record);
        offer.own_deck = deal.deck;
        SDL_strlcpy(offer.stop, deal.stop ? record.setup.stop->id : "", sizeof offer.stop);
        record_free(&record);
    }
    return offer;
}

static CodeFault deal_for_player(Host *host, const Deal *deal)
{
    Record record;
    CodeFault fault = record_for(host, deal, &record);

    if (!fault) {
        SDL_strlcpy(record.seats[deal->terms.player].name, profiles_playing(host->profiles)->name,
                    MAX_NAME_BYTES);
        host_deal_record(host, &record);
        record_free(&record);
    }
    return fault;
}

CodeFault host_deal_code(Host *host, const char *text)
{
    Deal deal;
    CodeFault fault = deal_from_code(text, &deal);

    return fault ? fault : deal_for_player(host, &deal);
}

void host_deal_daily(Host *host, Date date)
{
    Deal deal = daily_deal(date);

    deal_for_player(host, &deal);
}
