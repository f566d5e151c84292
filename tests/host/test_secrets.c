/* Whatever happens to seats and devices, no Client gets a secret of a seat that its person has not
 * been given. The test keeps its own account of who was given what, and never asks the Host. */
#include "tests/host/evening.h"

enum { EVENINGS = 20, STEPS = 250, GUESTS = 12, SAVES = 4 };

typedef struct {
    Client *client; /* kept after it has lost its seat, to see that it learns no more */
    bool holds_token;
    char name[MAX_NAME_BYTES];
    int place;                /* in the set-up, or NONE */
    Seat seat;                /* in the running game, or NONE */
    SeatSet given[STEPS + 1]; /* by game */
} Guest;

typedef struct {
    char *text;
    int game;
    SeatSet ever_human;
} Snapshot;

static struct {
    Evening evening;
    Rng rng;
    Guest guests[GUESTS];
    Snapshot saves[SAVES];
    int game, games; /* 0 is none */
    SeatSet ever_human;
    int secrets_shown, lone_views, reseated;
} world;

#define ROOM (world.evening.room)
#define EACH_GUEST(guest) for (Guest *guest = world.guests; guest < world.guests + GUESTS; guest++)

static int roll(int sides)
{
    return rng_below(&world.rng, sides);
}

static Seat any_seat(void)
{
    return roll(at_least(1, client_seating(ROOM).count));
}

static Seat seat_given(const Guest *guest)
{
    return guest->holds_token ? guest->seat : NONE;
}

static void give(Guest *guest, Seat seat)
{
    guest->seat = seat;
    guest->given[world.game] |= seat == NONE ? 0 : bit(seat);
}

static void revoke_seat(Seat seat)
{
    const Lineup *lineup = room_lineup(ROOM);

    EACH_GUEST (guest) {
        if (lineup ? guest->place == lineup_place_of(lineup, seat) : seat_given(guest) == seat) {
            guest->holds_token = false;
        }
    }
}

/* The next set-up starts from the seats of the last game that was played. */
static void note_places(void)
{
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
        revoke_seat(seat);
        room_release_phone(ROOM, seat);
    }
}

static void hand_over(void)
{
    Seat seat = any_seat();

    if (has_bit(client_seating(ROOM).humans, seat)) {
        revoke_seat(seat);
        room_give_to_bot(ROOM, seat);
    } else {
        room_give_to_person(ROOM, seat);
        world.ever_human |= bit(seat);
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
    room_open_lineup(ROOM);
    world.game = 0;
}

static void change_place(void)
{
    static const char *const names[] = {"", "Ann", "Bo", "Cy"};
    int place = roll(MAX_PLAYERS);
    Sitter sitter = roll(2) ? SITTER_HUMAN : roll(SITTER_COUNT);
    const char *name = names[roll(SDL_arraysize(names))];

    if (!room_lineup(ROOM)) {
        return;
    }
    room_set_sitter(ROOM, place, sitter);
    room_set_name(ROOM, place, name);
    EACH_GUEST (guest) {
        if (guest->place == place) {
            guest->holds_token &= sitter == SITTER_HUMAN;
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
        join();
    }
    deal();
    save();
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

/* All that the Client yields is what that seat may know, or else what the room does. */
static bool expect_no_more_than(const Client *client, Seat seat)
{
    const Session *session = world.evening.host->session;
    View got, allowed;

    client_view(client, &got);
    Seat viewer = got.seat == seat ? seat : SEAT_ROOM;

    session_view(session, viewer, &allowed);
    ck_assert(got.hand == allowed.hand && !memcmp(got.played, allowed.played, sizeof got.played) &&
              !memcmp(got.pieces, allowed.pieces, sizeof got.pieces));
    for (int i = client_event_count(client) - 1; i >= 0; i -= 1 + roll(8)) {
        Event event = client_event(client, i), seen = session_event(session, i, viewer);

        if (event.card != seen.card || event.piece != seen.piece) {
            ck_abort_msg("Event %d told a secret", i);
        }
    }
    return got.hand != 0;
}

static void check(void)
{
    SeatSet on_phones = 0;

    expect_no_more_than(ROOM, NONE);
    EACH_GUEST (guest) {
        if (guest->client) {
            world.secrets_shown += expect_no_more_than(guest->client, seat_given(guest));
            on_phones |= seat_given(guest) == NONE ? 0 : bit(seat_given(guest));
        }
    }
    for (PersonId person = 0; person < MAX_PEOPLE; person++) {
        Client *screen = client_open_person(world.evening.host, person);
        Seat seat = client_seat(screen);

        ck_assert(seat == SEAT_ROOM || has_bit(client_humans(ROOM) & ~on_phones, seat));
        client_close(screen);
    }
    if (room_lone_seat(ROOM) != SEAT_ROOM) {
        ck_assert_uint_eq(world.ever_human & ~on_phones, bit(room_lone_seat(ROOM)));
        ck_assert_int_eq(count_bits(world.ever_human), 1);
        world.lone_views++;
    }
}

static void spend_evening(void)
{
    static void (*const deeds[])(void) = {play,
                                          play,
                                          join,
                                          join,
                                          join,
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
                                          deal_from_command_line};

    evening_open(&world.evening, false);
    world.game = world.games = 0;
    for (int step = 0; step < STEPS; step++) {
        deeds[roll(SDL_arraysize(deeds))]();
        if (world.game) {
            check();
        }
    }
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

START_TEST(no_client_gets_a_secret_of_a_seat_that_its_person_was_not_given)
{
    for (int seed = 0; seed < EVENINGS; seed++) {
        world.rng = (Rng){seed};
        spend_evening();
    }
    ck_assert_int_gt(world.secrets_shown, 1000);
    ck_assert_int_gt(world.lone_views, 100);
    ck_assert_int_gt(world.reseated, 0);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("secrets", no_client_gets_a_secret_of_a_seat_that_its_person_was_not_given);
}
