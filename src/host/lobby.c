/* The line-up and its people. It outlasts the lobby, so that the party sits again as it last sat.
 */
#include "src/host/alone.h"
#include "src/host/names.h"

/* One person with no device is not a party. */
static bool is_a_party(const Party *party, const PersonId row[MAX_PLAYERS])
{
    int people = 0;

    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Person *person = row[i] == NONE ? NULL : &party->people[row[i]];

        if (person && (people++ > 0 || person_has_device(person))) {
            return true;
        }
    }
    return false;
}

/* A remembered deck that cannot be used is reported as any such file is. */
static void line_up_for_one(Host *host)
{
    Lineup *lineup = &host->lineup, quick = *lineup;
    Error error;

    if (!host_line_up_quick_game(host, &quick, &error)) {
        host->store->damage = error;
    }
    for (int place = 0; place < MAX_PLAYERS; place++) {
        host_set_sitter(host, place, quick.sitters[place]);
    }
    host_name_place(host, 0, quick.names[0]);
    lineup_choose_leader(lineup, 0, quick.leaders[0]);
    lineup->days = quick.days;
    lineup->fair_start = quick.fair_start;
    lineup->variants = quick.variants;
}

void host_open_lineup(Host *host, bool for_one)
{
    Lineup *lineup = &host->lineup;

    host_leave_game(host);
    host->lining_up = true;
    store_read(host->store, REGULARS_FILE, regulars_parse, &host->regulars);
    if (is_a_party(&host->party, host->party.places)) {
        return;
    }
    memset(host->party.places, NONE, sizeof host->party.places);
    memset(lineup->names, 0, sizeof lineup->names);
    for (int place = 0; place < MAX_PLAYERS; place++) {
        host_set_sitter(host, place, SITTER_NORMAL);
    }
    if (for_one) {
        line_up_for_one(host);
    }
}

Sitter bot_sitter(BotLevel level)
{
    return SITTER_EASY + at_least(0, (int)level - BOT_EASY);
}

void host_line_up_as_seated(Host *host)
{
    const Record *record = session_record(host->session);
    Party *party = &host->party;
    Lineup *lineup = &host->lineup;

    if (!is_a_party(party, party->seats)) {
        return;
    }
    memcpy(party->places, party->seats, sizeof party->places);
    memset(lineup->names, 0, sizeof lineup->names);
    lineup->days = record->setup.days;
    lineup->fair_start = record->setup.fair_start;
    lineup->variants = record->setup.variants;
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        const SeatInfo *info = &record->seats[seat];
        bool human = party->seats[seat] != NONE;

        if (seat >= record->setup.player_count) {
            lineup->sitters[seat] = host->last_bots[seat] = SITTER_NOBODY;
            continue;
        }
        host->last_bots[seat] = bot_sitter(seat_bot_level(info));
        lineup->sitters[seat] = human ? SITTER_HUMAN : host->last_bots[seat];
        lineup_choose_leader(lineup, seat, record->setup.leaders[seat]);
        if (human || strcmp(info->formerly, HUMAN) != 0) {
            SDL_strlcpy(lineup->names[seat], info->name, MAX_NAME_BYTES);
        }
    }
}

/* For NONE, the bot comes back, or the place is empty again. */
void host_put_in_place(Host *host, int place, PersonId person)
{
    host->party.places[place] = person;
    host->lineup.sitters[place] = person == NONE ? host->last_bots[place] : SITTER_HUMAN;
    SDL_strlcpy(host->lineup.names[place], person == NONE ? "" : host->party.people[person].name,
                MAX_NAME_BYTES);
}

void host_set_sitter(Host *host, int place, Sitter sitter)
{
    Party *party = &host->party;
    PersonId person = party->places[place];

    if (sitter == SITTER_HUMAN && person == NONE) {
        host_put_in_place(host, place, party_add(party, ""));
    } else if (sitter != SITTER_HUMAN && person != NONE) {
        host_release_unless_watching(host, person);
        host_put_in_place(host, place, NONE);
    }
    if (sitter == SITTER_NOBODY) {
        host->lineup.names[place][0] = '\0';
    }
    if (sitter != SITTER_HUMAN) {
        host->last_bots[place] = sitter;
    }
    host->lineup.sitters[place] = sitter;
}

int host_free_place(const Host *host)
{
    int empty = NONE;

    for (int place = 0; host->lining_up && place < MAX_PLAYERS; place++) {
        if (host->lineup.sitters[place] == SITTER_NOBODY) {
            empty = at_most(empty, place);
        } else if (host->lineup.sitters[place] != SITTER_HUMAN) {
            return place;
        }
    }
    return empty;
}

/* A bot that has taken over a seat only borrows its name. */
static bool is_a_bots(const Host *host, const char *name, int except)
{
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const SeatInfo *seat = host->session ? session_seat(host->session, i) : NULL;

        if ((i != except && host->party.places[i] == NONE &&
             same_name(host->lineup.names[i], name)) ||
            (seat && i < session_table(host->session)->player_count &&
             host->party.seats[i] == NONE && strcmp(seat->formerly, HUMAN) != 0 &&
             same_name(seat->name, name))) {
            return true;
        }
    }
    return false;
}

Objection host_vet_name(const Host *host, const char *text, PersonId person, int place,
                        char name[MAX_NAME_BYTES])
{
    Objection objection = name_from_text(text, host->deck, name);

    if (objection) {
        return objection;
    }
    PersonId namesake = party_find_name(&host->party, name);

    return (namesake != NONE && namesake != person) || is_a_bots(host, name, place)
               ? OBJECTION_NAME_TAKEN
               : OBJECTION_NONE;
}

Objection host_name_place(Host *host, int place, const char *text)
{
    PersonId person = host->party.places[place];
    char name[MAX_NAME_BYTES];
    Objection objection = host_vet_name(host, text, person, place, name);

    if (objection) {
        return objection;
    }
    if (person != NONE && host->party.people[person].may_watch && !name[0]) {
        return OBJECTION_NO_NAME;
    }
    if (person != NONE) {
        party_name(&host->party, person, name);
    }
    SDL_strlcpy(host->lineup.names[place], name, MAX_NAME_BYTES);
    return OBJECTION_NONE;
}

Regulars host_absent_regulars(const Host *host, int place)
{
    PersonId person = place == NONE ? NONE : host->party.places[place];
    Regulars absent = {0};

    for (int i = 0; i < host->regulars.count; i++) {
        char *name = absent.names[absent.count];

        absent.count += !host_vet_name(host, host->regulars.names[i], person, place, name) && *name;
    }
    return absent;
}

static void add_regular(Regulars *regulars, const char *name)
{
    for (int i = 0; i < regulars->count; i++) {
        if (same_name(regulars->names[i], name)) {
            return;
        }
    }
    if (name[0] && regulars->count < MAX_REGULARS) {
        SDL_strlcpy(regulars->names[regulars->count++], name, MAX_NAME_BYTES);
    }
}

void host_note_regulars(Host *host)
{
    Regulars latest = {0};

    for (int place = 0; place < MAX_PLAYERS; place++) {
        PersonId id = host->party.places[place];

        if (id != NONE && !host->party.people[id].token[0]) {
            add_regular(&latest, host->party.people[id].name);
        }
    }
    if (latest.count == 0) {
        return;
    }
    for (int i = 0; i < host->regulars.count; i++) {
        add_regular(&latest, host->regulars.names[i]);
    }
    host->regulars = latest;
    store_write_json(host->store, REGULARS_FILE, regulars_to_json(&latest));
}
