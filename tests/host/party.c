#include "tests/host/party.h"

World world;

int roll(int sides)
{
    return rng_below(&world.rng, sides);
}

static Seat any_seat(void)
{
    return roll(at_least(1, client_seating(ROOM).count));
}

Seat seat_given(const Guest *guest)
{
    return guest->holds_token ? guest->seat : NONE;
}

static void give(Guest *guest, Seat seat)
{
    guest->seat = seat;
    guest->given[world.game] |= seat == NONE ? 0 : bit(seat);
}

static const char *any_name(void)
{
    static const char *const names[] = {"", "Ann", "Bo", "Cy", "Di", "Eve", "Fay", "Gus"};

    return names[roll(SDL_arraysize(names))];
}

/* An onlooker keeps their token. */
static void unseat(Guest *guest)
{
    guest->holds_token &= guest->may_watch;
    guest->seat = guest->place = NONE;
}

static void revoke_seat(Seat seat, bool with_phone)
{
    const Lineup *lineup = room_lineup(ROOM);

    EACH_GUEST (guest) {
        if (lineup ? guest->place == lineup_place_of(lineup, seat) : seat_given(guest) == seat) {
            unseat(guest);
            guest->holds_token &= !with_phone;
        }
    }
}

/* The next set-up starts from the seats of the last game that was not for one with no phone. */
static void note_places(void)
{
    bool is_a_party = count_bits(client_humans(ROOM)) > 1;

    EACH_GUEST (guest) {
        is_a_party |= seat_given(guest) != NONE;
    }
    if (!is_a_party) {
        return;
    }
    EACH_GUEST (guest) {
        guest->place = seat_given(guest);
        if (guest->place != NONE) {
            SDL_strlcpy(guest->name, client_seat_name(ROOM, guest->place), MAX_NAME_BYTES);
        }
    }
}

static bool is_playing(void)
{
    return world.game && client_table(ROOM)->phase != PHASE_GAME_OVER;
}

static void start_game(void)
{
    world.game = ++world.games;
    world.ever_human = client_humans(ROOM);
}

static void play(void)
{
    for (int moves = roll(8) ? roll(12) : 400; world.game && moves > 0; moves--) {
        evening_play_one(&world.evening);
    }
}

static void join(void)
{
    Guest *guest = &world.guests[roll(GUESTS)];
    Seat seat = any_seat();
    Client *client = guest->holds_token || (world.game && !is_playing())
                         ? NULL
                         : evening_join(&world.evening, seat);

    if (client) {
        client_close(guest->client);
        *guest = (Guest){client, .holds_token = true};
        guest->place = world.game ? seat : lineup_place_of(room_lineup(ROOM), seat);
        give(guest, world.game ? seat : NONE);
        SDL_strlcpy(guest->name, client_seat_name(ROOM, seat), MAX_NAME_BYTES);
    }
    if (client && world.game) {
        note_places();
    }
}

static void join_by_name(void)
{
    Guest *guest = &world.guests[roll(GUESTS)];
    const char *name = any_name();
    int place = room_free_place(ROOM);
    char token[TOKEN_DIGITS + 1];

    if (!guest->holds_token && guests_welcome(ROOM, name, token) == OBJECTION_NONE) {
        client_close(guest->client);
        *guest = (Guest){guests_open(ROOM, token), .holds_token = true, .may_watch = true,
                         .place = place, .seat = NONE};
        SDL_strlcpy(guest->name, name, MAX_NAME_BYTES);
    }
}

/* Somebody whose phone is still in, or NULL. */
static Guest *any_phone(void)
{
    for (int tries = 0; tries < GUESTS; tries++) {
        Guest *guest = &world.guests[roll(GUESTS)];

        if (guest->client && guests_person(guest->client) != NONE) {
            return guest;
        }
    }
    return NULL;
}

static void change_own_place(void)
{
    Guest *guest = any_phone();
    const char *name = any_name();

    if (guest && roll(2) && guests_stand(guest->client) == OBJECTION_NONE) {
        unseat(guest);
    }
    int free_place = room_free_place(ROOM);

    if (guest && roll(2) && guests_choose_leader(guest->client, roll(LEADER_COUNT)) == 0) {
        guest->place = guest->place == NONE ? free_place : guest->place;
    }
    if (guest && roll(2) && guests_rename(guest->client, name) == OBJECTION_NONE) {
        SDL_strlcpy(guest->name, name, MAX_NAME_BYTES);
        guest->may_watch = true;
    }
}

static void seat_guest(Guest *guest, Seat seat)
{
    if (world.game) {
        give(guest, seat);
        world.ever_human |= bit(seat);
    } else if (room_lineup(ROOM)) {
        guest->place = lineup_place_of(room_lineup(ROOM), seat);
    }
    if (is_playing()) {
        note_places();
    }
}

/* Only a free seat, or a bot's in the lobby, is had without asking. */
static void sit(void)
{
    Guest *guest = any_phone();
    Seating seating = client_seating(ROOM);
    Seat seat = any_seat();

    if (!guest || guests_sit(guest->client, seat) != OBJECTION_NONE) {
        return;
    }
    if (has_bit(seating_free_seats(&seating) | (world.game ? 0 : ~seating.humans), seat)) {
        seat_guest(guest, seat);
    } else {
        world.asker = guest;
    }
}

static void claim(void)
{
    if (guests_claim(ROOM, any_name(), any_seat(), world.claim) == OBJECTION_NONE) {
        ck_assert_ptr_null(guests_open(ROOM, world.claim));
    }
}

/* The new browser inherits all that the old one had, and the old one keeps nothing. */
static void move_in(Petition petition, Guest *newcomer)
{
    Guest heir = {.place = NONE, .seat = NONE};

    EACH_GUEST (guest) {
        if (guest->holds_token && guests_person(guest->client) == NONE) {
            heir = *guest;
            guest->holds_token = false;
        }
    }
    client_close(newcomer->client);
    *newcomer = heir;
    newcomer->client = guests_open(ROOM, world.claim);
    newcomer->holds_token = true;
    newcomer->may_watch = petition.name[0];
    SDL_strlcpy(newcomer->name, petition.name, MAX_NAME_BYTES);
    if (petition.seat != NONE) {
        seat_guest(newcomer, petition.seat);
    }
    /* Somebody on the shared screen may have a place in a party that is not playing. */
    newcomer->place = party_place_of(&world.evening.host->party, guests_person(newcomer->client));
}

static void answer(void)
{
    Petition petition = room_petition(ROOM);
    Guest *spare = &world.guests[roll(GUESTS)];
    bool allowed = roll(4) && !spare->holds_token;

    EACH_GUEST (guest) {
        guest->holds_token &= guest->client && guests_person(guest->client) != NONE;
    }
    room_answer_petition(ROOM, allowed);
    if (allowed && petition.kind == PETITION_SEAT) {
        seat_guest(world.asker, petition.seat);
        world.seats_taken++;
    } else if (allowed && petition.kind == PETITION_MOVE_IN) {
        move_in(petition, spare);
        world.moves_in++;
    }
}

static void leave(void)
{
    Guest *guest = &world.guests[roll(GUESTS)];

    if (guest->client) {
        guests_leave(guest->client);
        guest->holds_token = false;
    }
}

static void release(void)
{
    Seat seat = any_seat();

    if (client_seating(ROOM).count > 0) {
        revoke_seat(seat, true);
        room_release_phone(ROOM, seat);
    }
}

static void hand_over(void)
{
    Seat seat = any_seat();

    if (has_bit(client_seating(ROOM).humans, seat)) {
        revoke_seat(seat, false);
        room_give_to_bot(ROOM, seat);
    } else {
        room_give_to_person(ROOM, seat);
        world.ever_human |= bit(seat);
    }
    if (is_playing()) {
        note_places();
    }
}

static void save(void)
{
    Snapshot *snapshot = &world.saves[roll(SAVES)];

    if (world.game) {
        free(snapshot->text);
        *snapshot =
            (Snapshot){session_to_text(world.evening.host->session), world.game, world.ever_human};
    }
}

/* A seat that bears somebody's name is theirs. They may get no other but the one they had. */
static void load(void)
{
    const Snapshot *snapshot = &world.saves[roll(SAVES)];

    if (!snapshot->text) {
        return;
    }
    evening_load(&world.evening, snapshot->text);
    world.game = snapshot->game;
    world.ever_human = snapshot->ever_human;
    EACH_GUEST (guest) {
        Seat seat = guest->holds_token ? client_seat(guest->client) : SEAT_ROOM;
        bool by_name = seat != SEAT_ROOM && guest->name[0] &&
                       strcmp(guest->name, client_seat_name(ROOM, seat)) == 0;
        bool had_it = has_bit(guest->given[world.game], seat);

        world.reseated += by_name && !had_it;
        give(guest, by_name || had_it ? seat : NONE);
    }
    if (is_playing()) {
        note_places();
    }
}

static void rematch(void)
{
    if (world.game && !is_playing()) {
        room_rematch(ROOM);
        start_game();
        EACH_GUEST (guest) {
            give(guest, guest->seat);
        }
        note_places();
    }
}

static void open_set_up(void)
{
    room_open_lineup(ROOM, true);
    world.game = 0;
}

static void change_place(void)
{
    int place = roll(MAX_PLAYERS);
    Sitter sitter = roll(2) ? SITTER_HUMAN : roll(SITTER_COUNT);
    const char *name = any_name();

    if (!room_lineup(ROOM)) {
        return;
    }
    room_set_sitter(ROOM, place, sitter);
    bool named = room_set_name(ROOM, place, name) == OBJECTION_NONE;

    EACH_GUEST (guest) {
        if (guest->place == place && sitter != SITTER_HUMAN) {
            unseat(guest);
        } else if (guest->place == place && named) {
            SDL_strlcpy(guest->name, name, MAX_NAME_BYTES);
        }
    }
}

static void deal(void)
{
    if (!room_lineup(ROOM) || client_seating(ROOM).count < MIN_PLAYERS) {
        return;
    }
    Lineup lineup = *room_lineup(ROOM);

    room_deal_set_up(ROOM);
    start_game();
    EACH_GUEST (guest) {
        give(guest, guest->place == NONE ? NONE : lineup_seat_at(&lineup, guest->place));
    }
    note_places();
}

/* Chance alone would seldom get a whole party through the set-up. */
static void set_up_and_deal(void)
{
    open_set_up();
    for (int i = 0; i < MAX_PLAYERS; i++) {
        change_place();
        (roll(2) ? join : join_by_name)();
        change_own_place();
    }
    deal();
    save();
}

static void play_alone(void)
{
    Lineup lineup = lineup_against(SITTER_EASY);

    room_deal(ROOM, &lineup, GAME_KEPT);
    start_game();
    EACH_GUEST (guest) {
        give(guest, NONE);
    }
}

/* The same seed each time, and so the same game to look at, but for other people. */
static void deal_from_command_line(void)
{
    EVENING_DEAL(&world.evening, 7, "human", "human");
    start_game();
    EACH_GUEST (guest) {
        give(guest, NONE);
    }
    note_places();
    for (int i = 0; i < SAVES; i++) { /* its saves could not be told from the earlier deal's */
        if (world.saves[i].text && strstr(world.saves[i].text, "\"seed\":\"7\"")) {
            free(world.saves[i].text);
            world.saves[i].text = NULL;
        }
    }
}

/* Chance alone would seldom bring an onlooker, a question and its answer together. */
static void come_late(void)
{
    join_by_name();
    sit();
    world.answer_due = true;
}

void party_open(uint64_t seed)
{
    world.rng = (Rng){seed};
    evening_open(&world.evening, false);
    world.game = world.games = 0;
    world.answer_due = false;
}

void party_step(void)
{
    static void (*const deeds[])(void) = {
        play,
        play,
        join,
        join,
        join_by_name,
        join_by_name,
        change_own_place,
        sit,
        come_late,
        come_late,
        claim,
        answer,
        answer,
        leave,
        leave,
        release,
        hand_over,
        save,
        load,
        load,
        rematch,
        open_set_up,
        change_place,
        deal,
        set_up_and_deal,
        play_alone,
        deal_from_command_line,
    };

    if (world.answer_due) {
        world.answer_due = false;
        answer();
    } else {
        deeds[roll(SDL_arraysize(deeds))]();
    }
}

void party_close(void)
{
    EACH_GUEST (guest) {
        client_close(guest->client);
        *guest = (Guest){0};
    }
    for (int i = 0; i < SAVES; i++) {
        free(world.saves[i].text);
        world.saves[i].text = NULL;
    }
    evening_close(&world.evening);
}
