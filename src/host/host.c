/* One game after another: dealing, resuming and leaving. */
#include "src/host/host.h"

#include "src/host/alone.h"
#include "src/host/daily_try.h"
#include "src/host/lesson/deal.h"
#include "src/host/profiles.h"
#include "src/platform/platform.h"
#include "ui/base/memory.h"

Host *host_open(Store *store, Deck *deck)
{
    Host *host = allocate(sizeof *host);

    host->store = store;
    host->deck = deck;
    host->profiles = profiles_open(store);
    host->clock.pace.speed = 1;
    host->lineup = lineup_against(SITTER_NORMAL);
    for (int place = 0; place < MAX_PLAYERS; place++) {
        host->last_bots[place] = SITTER_NORMAL;
    }
    party_init(&host->party);
    host_upgrade_phones_file(host);
    return host;
}

void host_close(Host *host)
{
    if (host) {
        host_leave_game(host);
        store_wait(host->store); /* the write under way reports to the Host */
        profiles_close(host->profiles, host->store);
        session_close(host->put_aside);
        deck_free(host->deck);
        free(host);
    }
}

bool host_choose_deck(Host *host, const char *path, Error *error)
{
    Deck *deck = path[0] ? deck_load_file(path, error) : deck_load_default(error);

    if (deck) {
        deck_free(host->deck);
        host->deck = deck;
        host->deck_is_chosen = true;
        SDL_strlcpy(host->deck_path.text, path, sizeof host->deck_path.text);
    }
    return deck != NULL;
}

void host_save(Host *host)
{
    if (host->kind == GAME_KEPT && !host->result_noted && session_is_over(host->session)) {
        standings_count(&host->tonight, host->session);
        profiles_credit(host->profiles, host->session);
        host->result_noted = true;
    }
    daily_try_judge(host);
    profiles_save(host->profiles, host->store); /* first: a finished save is never credited */
    if (host->kind == GAME_KEPT) {
        autosave_follow(&host->autosave, host->store, host->session);
    }
    host_save_phones(host);
    daily_try_follow(host);
}

void host_update(Host *host, float seconds)
{
    if (host->session && host->kind != GAME_LESSON) {
        clock_run(&host->clock, host->session, seconds);
    }
    host_save(host);
}

void host_think_ahead(Host *host)
{
    if (host->session && host->kind != GAME_LESSON && !host->clock.pace.paused) {
        session_start_thinking(host->session);
    }
}

uint64_t host_new_seed(Host *host)
{
    uint64_t seed;

    if (host->seeds_are_pinned || !platform_random(&seed, sizeof seed)) {
        seed = rng_next(&host->pinned_seeds);
    }
    return seed;
}

void host_pin_seeds(Host *host, uint64_t seed)
{
    host->seeds_are_pinned = true;
    host->pinned_seeds = (Rng){seed};
}

void host_leave_game(Host *host)
{
    host_save(host);
    if (host->kind == GAME_KEPT) {
        autosave_retry(&host->autosave, host->store, host->session);
    }
    if (host->kind == GAME_KEPT && !session_is_over(host->session)) {
        session_close(host->put_aside);
        host->put_aside = host->session; /* it is newer than the file, if that was not written */
    } else {
        session_close(host->session);
    }
    profiles_retry(host->profiles, host->store);
    daily_try_put_down(host);
    host->profiles->earnings = (Earnings){0};
    host->session = NULL;
    host->kind = GAME_NONE;
    host->lining_up = false;
    host->walked_out = 0;
    host->called = false;
    host->game_number++;
    memset(host->party.seats, NONE, sizeof host->party.seats);
    platform_give_back_memory();
}

void host_set_kind(Host *host, GameKind kind)
{
    host->kind = kind;
    if (kind != GAME_KEPT) {
        return;
    }
    if (!session_is_over(host->session)) {
        session_close(host->put_aside);
        host->put_aside = NULL;
    }
    host->result_noted = session_is_over(host->session);
    host_note_seats(host);
    autosave_begin(&host->autosave, host->store, host->session);
}

/* `people` says who takes each seat. Where it says NONE of a human's seat, a newcomer does. */
static void begin(Host *host, Session *session, GameKind kind, const PersonId people[MAX_PLAYERS])
{
    Party *party = &host->party;

    memcpy(party->seats, people, sizeof party->seats);
    for (uint32_t humans = session_humans(session); humans;) {
        Seat seat = take_bit(&humans);

        if (party->seats[seat] == NONE) {
            party->seats[seat] = party_add(party, session_seat(session, seat)->name);
        }
    }
    host->session = session;
    host->clock = (Clock){host->clock.pace};
    host->guesses = (Guesses){0};
    host_set_kind(host, kind);
}

static const PersonId NEWCOMERS[MAX_PLAYERS] = {NONE, NONE, NONE, NONE};

/* Everything is copied before the running game is left, as it may all be that game's own. */
static void deal(Host *host, Record record, GameKind kind, const PersonId people[MAX_PLAYERS])
{
    Session *session =
        or_abort(session_start(&record.setup, record.seats, record.deck, &(Error){0}));
    PersonId seated[MAX_PLAYERS];

    memcpy(seated, people, sizeof seated);
    host_leave_game(host);
    if (kind == GAME_KEPT) {
        session = daily_try_take_up(host, session);
        host_forget_seats_in(host, session_record(session));
    }
    begin(host, session, kind, seated);
}

void host_deal(Host *host, const Setup *setup, const SeatInfo seats[], GameKind kind)
{
    Record record = {*setup, .deck = host->deck};

    memcpy(record.seats, seats, setup->player_count * sizeof *seats);
    deal(host, record, kind, NEWCOMERS);
}

void host_deal_record(Host *host, const Record *record)
{
    deal(host, *record, GAME_KEPT, NEWCOMERS);
}

static void deal_places(Host *host, const Lineup *lineup, GameKind kind, const PersonId places[])
{
    Record record = {{host_new_seed(host), lineup_seat_at(lineup, MAX_PLAYERS), lineup->days,
                      .fair_start = lineup->fair_start, .variants = lineup->variants},
                     .deck = host->deck};
    PersonId people[MAX_PLAYERS] = {NONE, NONE, NONE, NONE};

    for (Seat seat = 0; seat < record.setup.player_count; seat++) {
        int place = lineup_place_of(lineup, seat);

        record.seats[seat] = seat_info(sitter_name(lineup->sitters[place]));
        SDL_strlcpy(record.seats[seat].name, lineup->names[place], MAX_NAME_BYTES);
        record.setup.leaders[seat] = lineup->leaders[place];
        people[seat] = places[place];
    }
    deal(host, record, kind, people);
    host_note_quick_game(host);
}

void host_deal_lineup(Host *host, const Lineup *lineup, GameKind kind)
{
    deal_places(host, lineup, kind, NEWCOMERS);
}

void host_deal_set_up(Host *host)
{
    host_note_regulars(host);
    deal_places(host, &host->lineup, GAME_KEPT, host->party.places);
}

static bool deal_stop(Host *host, const Stop *stop, const char *name, PersonId person, Error *error)
{
    Record record;

    if (!record_init_stop(&record, stop, host_new_seed(host), error)) {
        return false;
    }
    SDL_utf8strlcpy(record.seats[PLAYER_SEAT].name, name, MAX_NAME_BYTES);
    deal(host, record, GAME_KEPT, (PersonId[]){person, NONE, NONE, NONE});
    record_free(&record);
    return true;
}

bool host_deal_stop(Host *host, const Stop *stop, const char *name, Error *error)
{
    return deal_stop(host, stop, name, party_find_name(&host->party, name), error);
}

/* The rivals come back as the stop seats them, whoever has had their chairs since. */
static void retry_stop(Host *host)
{
    const Record *record = session_record(host->session);
    bool dealt = deal_stop(host, record->setup.stop, record->seats[PLAYER_SEAT].name,
                           host->party.seats[PLAYER_SEAT], &(Error){0});

    or_abort(dealt ? host : NULL);
}

/* The seat as its bot had it, or would. */
static SeatInfo left_to_bot(const SeatInfo *seat)
{
    SeatInfo bot = bot_seat(seat_bot_level(seat));

    memcpy(bot.rival, seat->rival, sizeof bot.rival);
    return bot;
}

void host_rematch_against(Host *host, BotLevel level)
{
    Record record = *session_record(host->session);
    PersonId people[MAX_PLAYERS];

    if (record.setup.stop) {
        retry_stop(host);
        return;
    }
    memcpy(people, host->party.seats, sizeof people);
    record.setup.seed = host_new_seed(host);
    for (Seat seat = 0; seat < record.setup.player_count; seat++) {
        SeatInfo *info = &record.seats[seat];

        /* In the new game, no seat has changed hands. */
        if (has_bit(host->walked_out, seat) || (people[seat] == NONE && info->formerly[0])) {
            *info = left_to_bot(info);
            people[seat] = NONE;
        } else if (people[seat] != NONE) {
            SDL_zeroa(info->formerly);
            SDL_zeroa(info->rival);
        }
        if (people[seat] == NONE && seat_bot_level(info) < level) {
            SDL_strlcpy(info->controller, bot_level_name(level), sizeof info->controller);
        }
    }
    deal(host, record, host->kind == GAME_PRACTICE ? GAME_KEPT : host->kind, people);
    if (level != BOT_RANDOM) {
        host_note_quick_game(host);
    }
}

void host_rematch(Host *host)
{
    host_rematch_against(host, BOT_RANDOM);
}

void host_deal_next_demo(Host *host)
{
    Record record = *session_record(host->session);

    record.setup.seed++;
    for (Seat seat = 0; seat < record.setup.player_count; seat++) {
        record.seats[seat] = left_to_bot(&record.seats[seat]);
    }
    deal(host, record, GAME_DEMO, NEWCOMERS);
}

bool host_deal_lesson(Host *host, Error *error)
{
    Deck *deck = lesson_deck(error);

    if (deck) {
        deal(host, (Record){lesson_setup(), {seat_info(HUMAN), bot_seat(BOT_EASY)}, deck},
             GAME_LESSON, NEWCOMERS);
    }
    deck_free(deck);
    return deck != NULL;
}

void host_resume(Host *host, Session *session, GameKind kind)
{
    PersonId people[MAX_PLAYERS] = {NONE, NONE, NONE, NONE};

    host_leave_game(host);
    if (kind == GAME_KEPT) {
        session = daily_try_take_up(host, session);
        const Record *record = session_record(session);

        party_recognise(&host->party, game_id(record), record->seats, session_humans(session));
        memcpy(people, host->party.seats, sizeof people);
    }
    begin(host, session, kind, people);
    host_note_stop(host);
}

/* Whoever has just played that seat on the shared screen, so that they keep their pad; or NONE. */
static PersonId person_staying(const Host *host, const Record *record, Seat seat)
{
    bool same = host->session && same_game(game_id(record), game_id(session_record(host->session)));

    return same && has_bit(host_screen_seats(host), seat) ? host->party.seats[seat] : NONE;
}

void host_practise(Host *host, Record *record, Seat seat)
{
    PersonId people[MAX_PLAYERS] = {NONE, NONE, NONE, NONE};
    SeatInfo pupil = seat_info(HUMAN);

    people[seat] = person_staying(host, record, seat);
    if (strcmp(record->seats[seat].controller, HUMAN) == 0 &&
        party_find_name(&host->party, record->seats[seat].name) == people[seat]) {
        memcpy(pupil.name, record->seats[seat].name, sizeof pupil.name);
    }
    for (SeatInfo *info = record->seats; info < record->seats + record->setup.player_count;
         info++) {
        if (info->formerly[0] || !bot_level_from_name(info->controller, &(BotLevel){0})) {
            *info = left_to_bot(info);
        }
    }
    record->seats[seat] = pupil;
    host_leave_game(host);
    begin(host, session_open(record), GAME_PRACTICE, people);
}

bool host_can_continue(Host *host)
{
    if (host->kind == GAME_KEPT && !session_is_over(host->session)) {
        return true;
    }
    if (!host->put_aside) {
        host->put_aside = autosave_load(host->store);
    }
    return host->put_aside;
}

void host_continue(Host *host)
{
    host_leave_game(host);
    if (host_can_continue(host)) {
        Session *session = host->put_aside;

        host->put_aside = NULL;
        host_resume(host, session, GAME_KEPT);
    }
}
