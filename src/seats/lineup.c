#include "src/seats/lineup.h"

#include "src/game/games.h"
#include "src/seats/couch.h"
#include "src/seats/seats.h"

const char *sitter_name(Sitter sitter)
{
    static const char *const names[SITTER_COUNT] = {HUMAN, "easy", "normal", "hard", "empty"};

    return names[sitter];
}

Lineup lineup_default(App *app)
{
    Lineup lineup = {.sitters = {SITTER_HUMAN, SITTER_NORMAL, SITTER_NORMAL, SITTER_NOBODY},
                     .setup = setup_default(MAX_PLAYERS, MIN_DAYS, games_new_seed(app))};
    SeatSet phones = app->hosting.phones ? phones_seated(app->hosting.phones) : 0;

    for (uint32_t seats = couch_pad_seats(app) | phones; seats;) {
        lineup.sitters[take_bit(&seats)] = SITTER_HUMAN;
    }
    return lineup;
}

Seat lineup_seat_at(const Lineup *lineup, int place)
{
    Seat seat = 0;

    for (int before = 0; before < place; before++) {
        seat += lineup->sitters[before] != SITTER_NOBODY;
    }
    return seat;
}

int lineup_place_of(const Lineup *lineup, Seat seat)
{
    int place = 0;

    while (place < MAX_PLAYERS - 1 && lineup_seat_at(lineup, place + 1) <= seat) {
        place++;
    }
    return place;
}

Seating lineup_seating(const Lineup *lineup)
{
    Seating seating = {.count = lineup_seat_at(lineup, MAX_PLAYERS)};

    for (Seat seat = 0; seat < seating.count; seat++) {
        int place = lineup_place_of(lineup, seat);

        seating.humans |= lineup->sitters[place] == SITTER_HUMAN ? bit(seat) : 0;
        seating.leaders[seat] = lineup->setup.leaders[place];
        SDL_strlcpy(seating.names[seat], lineup->names[place], MAX_NAME_BYTES);
    }
    return seating;
}

bool lineup_has_device(const App *app, const Lineup *lineup, int place)
{
    return has_bit(couch_pad_seats(app) | app->phone_seats, lineup_seat_at(lineup, place));
}

/* Pads stay with their places as the seats close up or open out. */
void lineup_set_sitter(App *app, Lineup *lineup, int place, Sitter sitter)
{
    Seat seat = lineup_seat_at(lineup, place);
    bool was_empty = lineup->sitters[place] == SITTER_NOBODY;

    lineup->sitters[place] = sitter;
    for (Pad *pad = app->pads.pads; pad < app->pads.pads + MAX_PADS; pad++) {
        if (pad->seat == seat && !was_empty) {
            pad->seat = sitter == SITTER_HUMAN ? seat : NONE;
        } else if (pad->seat >= seat && pad->seat < MAX_PLAYERS) {
            pad->seat += was_empty - (sitter == SITTER_NOBODY);
        }
    }
}

void lineup_step_leader(Lineup *lineup, int place, int step)
{
    uint8_t *leaders = lineup->setup.leaders;
    uint8_t old = leaders[place], wanted = (old + LEADER_COUNT + step) % LEADER_COUNT;

    for (int other = 0; other < MAX_PLAYERS; other++) {
        if (leaders[other] == wanted) {
            leaders[other] = old;
        }
    }
    leaders[place] = wanted;
}

/* A person's place that has no device yet comes first, and then the first of any other kind. */
static int place_for_pad(const App *app, const Lineup *lineup)
{
    int other = NONE;

    for (int place = 0; place < MAX_PLAYERS; place++) {
        if (lineup->sitters[place] != SITTER_HUMAN) {
            other = at_most(other, place);
        } else if (!lineup_has_device(app, lineup, place)) {
            return place;
        }
    }
    return other;
}

bool lineup_seat_pad(App *app, Lineup *lineup, Pad *pad)
{
    int place = pad->seat == NONE ? place_for_pad(app, lineup) : NONE;

    if (place == NONE) {
        return false;
    }
    lineup_set_sitter(app, lineup, place, SITTER_HUMAN);
    pad->seat = lineup_seat_at(lineup, place);
    pad_rumble(pad);
    app_sound(app, SOUND_HIRE);
    return true;
}

void lineup_start_game(App *app, const Lineup *lineup)
{
    Setup setup = lineup->setup;
    SeatInfo seats[MAX_PLAYERS];

    setup.player_count = lineup_seat_at(lineup, MAX_PLAYERS);
    for (Seat seat = 0; seat < setup.player_count; seat++) {
        int place = lineup_place_of(lineup, seat);

        seats[seat] = seat_info(sitter_name(lineup->sitters[place]));
        SDL_strlcpy(seats[seat].name, lineup->names[place], MAX_NAME_BYTES);
        setup.leaders[seat] = lineup->setup.leaders[place];
    }
    games_start(app, &setup, seats, true);
}
