/* The join code and people's tokens. They come from the system's random source, never from the
 * game's seed, and are kept so that phones can come back after a restart. */
#include <inttypes.h>

#include "src/host/host.h"
#include "src/host/names.h"
#include "src/platform/platform.h"

enum { CODE_RANGE = 1000000 };

static PhonesFile read_phones_file(Host *host)
{
    PhonesFile file = {0};

    store_read(host->store, PHONES_FILE, phones_file_parse, &file);
    Session *saved = file.of_autosave ? autosave_load(host->store) : NULL;

    for (int i = 0; saved && i < file.owner_count; i++) {
        file.owners[i].game = game_id(session_record(saved));
    }
    session_close(saved);
    if (file.of_autosave) {
        phones_file_save(&file, host->store);
    }
    return file;
}

void host_upgrade_phones_file(Host *host)
{
    read_phones_file(host);
}

static bool has_name(const Record *record, const char *name)
{
    for (Seat seat = 0; seat < record->setup.player_count; seat++) {
        if (same_name(record->seats[seat].name, name)) {
            return true;
        }
    }
    return false;
}

void host_forget_seats_in(Host *host, const Record *record)
{
    GameId game = game_id(record);
    PhonesFile file = read_phones_file(host);
    bool changed = false;

    for (PersonId id = 0; id < MAX_PEOPLE; id++) {
        if (same_game(host->party.people[id].game, game)) {
            host->party.people[id].game = (GameId){""};
        }
    }
    for (int i = 0; i < file.owner_count; i++) {
        if (same_game(file.owners[i].game, game)) {
            file.owners[i].game = (GameId){""};
            changed = true;
        }
        if (!host->phones.address[0] && has_name(record, file.owners[i].name)) {
            file.owners[i--] = file.owners[--file.owner_count];
            changed = true;
        }
    }
    if (changed) {
        phones_file_save(&file, host->store);
    }
}

static void welcome_back(Party *party, const PhonesFile *file, const Session *kept)
{
    for (const PhoneOwner *owner = file->owners; owner < file->owners + file->owner_count;
         owner++) {
        Person *person = &party->people[party_add(party, owner->name)];

        memcpy(person->token, owner->token, sizeof person->token);
        person->may_watch = owner->may_watch;
        person->dormant = true;
        person->game = owner->game;
        person->seat = owner->seat;
    }
    if (kept) {
        const Record *record = session_record(kept);

        party_recognise(party, game_id(record), record->seats, session_humans(kept));
    }
}

static void release_all(Host *host)
{
    for (PersonId id = 0; id < MAX_PEOPLE; id++) {
        host_release_phone(host, id);
    }
}

bool host_admit_phones(Host *host, const char *address, Error *error)
{
    PhonesFile file = read_phones_file(host);
    uint64_t random;

    if (strcmp(file.address, address) != 0 || !file.code[0]) {
        if (!platform_random(&random, sizeof random)) {
            return error_from_errno(error, "the system's random source failed");
        }
        file = (PhonesFile){0};
        SDL_strlcpy(file.address, address, sizeof file.address);
        snprintf(file.code, sizeof file.code, "%06u", (unsigned)(random % CODE_RANGE));
    }
    release_all(host);
    if (file.owner_count > 0) {
        welcome_back(&host->party, &file, host->kind == GAME_KEPT ? host->session : NULL);
        host_note_seats(host);
    }
    file.runs++;
    file.owner_count = -1; /* unlike any list, so that it is written */
    host->phones = file;
    host_save_phones(host);
    return true;
}

void host_dismiss_phones(Host *host)
{
    release_all(host);
    host->phones = (PhonesFile){0};
    store_delete(host->store, PHONES_FILE, &(Error){0});
}

bool host_remembers_phones(Host *host, char address[MAX_ADDRESS_BYTES])
{
    if (host->kind != GAME_KEPT || !host->store->writable) {
        return false;
    }
    PhonesFile file = read_phones_file(host);
    Party trial;
    bool seated = false;

    party_init(&trial);
    welcome_back(&trial, &file, host->session);
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        seated |= trial.seats[seat] != NONE && trial.people[trial.seats[seat]].token[0];
    }
    memcpy(address, file.address, MAX_ADDRESS_BYTES);
    return seated;
}

bool make_token(char token[TOKEN_DIGITS + 1])
{
    uint64_t random[2];

    if (!platform_random(random, sizeof random)) {
        return false;
    }
    snprintf(token, TOKEN_DIGITS + 1, "%016" PRIx64 "%016" PRIx64, random[0], random[1]);
    return true;
}

bool host_grant_phone(Host *host, PersonId person)
{
    if (!make_token(host->party.people[person].token)) {
        return false;
    }
    /* The phone is given this seat alone, and not one that the place's last occupant had. */
    host->party.people[person].game = (GameId){""};
    host_note_seats(host);
    return true;
}

void host_release_phone(Host *host, PersonId person)
{
    Person *owner = &host->party.people[person];

    SDL_zeroa(owner->token);
    owner->may_watch = owner->dormant = false;
}

void host_release_unless_watching(Host *host, PersonId person)
{
    if (!host->party.people[person].may_watch || !party_has_room_to_watch(&host->party)) {
        host_release_phone(host, person);
    }
}

/* Adds to a list of `count`, and returns its new length. */
static int list_owners(const Party *party, bool dormant, PhoneOwner owners[MAX_PHONES], int count)
{
    for (PersonId id = 0; id < MAX_PEOPLE && count < MAX_PHONES; id++) {
        const Person *person = &party->people[id];

        if (person->token[0] && person->dormant == dormant) {
            PhoneOwner *owner = &owners[count++];

            *owner = (PhoneOwner){
                .game = person->game, .seat = person->seat, .may_watch = person->may_watch};
            SDL_strlcpy(owner->token, person->token, sizeof owner->token);
            SDL_strlcpy(owner->name, person->name, sizeof owner->name);
        }
    }
    return count;
}

/* One attempt for each change, so that a full disk is reported once. */
void host_save_phones(Host *host)
{
    PhonesFile *file = &host->phones;
    PhoneOwner owners[MAX_PHONES] = {0};

    if (!file->address[0]) {
        return;
    }
    int count =
        list_owners(&host->party, true, owners, list_owners(&host->party, false, owners, 0));

    if (count != file->owner_count || memcmp(owners, file->owners, sizeof owners) != 0) {
        file->owner_count = count;
        memcpy(file->owners, owners, sizeof owners);
        phones_file_save(file, host->store);
    }
}
