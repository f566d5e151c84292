#include "src/host/lineup.h"

const char *sitter_name(Sitter sitter)
{
    static const char *const names[SITTER_COUNT] = {HUMAN,  "easy",   "normal", "tough",
                                                    "hard", "master", "empty"};

    return names[sitter];
}

Lineup lineup_against(Sitter bots)
{
    return (Lineup){.sitters = {SITTER_HUMAN, bots, bots, SITTER_NOBODY},
                    .leaders = {0, 1, 2, 3},
                    .days = MIN_DAYS};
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

uint32_t lineup_taken_leaders(const Lineup *lineup, int except)
{
    uint32_t taken = 0;

    for (int place = 0; place < MAX_PLAYERS; place++) {
        if (place != except && lineup->sitters[place] == SITTER_HUMAN) {
            taken |= bit(lineup->leaders[place]);
        }
    }
    return taken;
}

void lineup_choose_leader(Lineup *lineup, int place, uint8_t leader)
{
    for (int other = 0; other < MAX_PLAYERS; other++) {
        if (other != place && lineup->leaders[other] == leader) {
            lineup->leaders[other] = lineup->leaders[place];
        }
    }
    lineup->leaders[place] = leader;
}
