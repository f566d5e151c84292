#include "src/host/standings.h"

#include <SDL.h>

#include "src/host/names.h"

/* When the list is full, the last row gives way. */
static Standing *row_for(Standings *standings, const char *name, uint8_t leader)
{
    for (Standing *row = standings->rows; row < standings->rows + standings->count; row++) {
        if (name[0] ? same_name(row->name, name) : !row->name[0] && row->leader == leader) {
            return row;
        }
    }
    standings->count = at_most(MAX_PEOPLE, standings->count + 1);
    return memset(&standings->rows[standings->count - 1], 0, sizeof(Standing));
}

static int compare_rows(const void *a, const void *b)
{
    const Standing *first = a, *second = b;

    if (first->wins != second->wins) {
        return second->wins - first->wins;
    }
    return first->tech != second->tech ? second->tech - first->tech
                                       : strcmp(first->name, second->name);
}

void standings_count(Tonight *tonight, const Session *session)
{
    Standings *standings = &tonight->standings;
    const Table *table = session_table(session);
    GameId game = game_id(session_record(session));

    for (int i = 0; i < at_most(MAX_GAMES_TONIGHT, standings->games); i++) {
        if (same_game(tonight->counted[i], game)) {
            return;
        }
    }
    tonight->counted[standings->games++ % MAX_GAMES_TONIGHT] = game;
    for (uint32_t humans = session_humans(session); humans;) {
        Seat seat = take_bit(&humans);
        const char *name = session_seat(session, seat)->name;
        Standing *row = row_for(standings, name, table->players[seat].leader);

        SDL_strlcpy(row->name, name, sizeof row->name);
        row->leader = table->players[seat].leader;
        row->games++;
        row->wins += seat == table->winner;
        row->tech += table->scores[seat].total;
    }
    qsort(standings->rows, standings->count, sizeof(Standing), compare_rows);
}
