/* Safes and marks: scouting, stealing, and the limit on what a player may hold. */
#include "engine/rules/play/play.h"

uint32_t safes_marked_by(const Table *table, Seat seat)
{
    uint32_t safes = 0;

    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        safes |= table->safes[safe].marks[seat] != NONE ? bit(safe) : 0;
    }
    return safes;
}

uint32_t safes_seen_by(const Table *table, Seat seat)
{
    uint32_t safes = 0;

    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        safes |= has_bit(table->safes[safe].seen_by, seat) ? bit(safe) : 0;
    }
    return safes;
}

void look_at_safe(Play *play, SafeId safe)
{
    Seat seat = active_seat(play);

    emit(play, (Event){EVENT_SAFE_SEEN, bit(seat), seat, .safe = safe,
                       .piece = play->secrets->pieces[safe], .rule = play->secrets->sheets[safe],
                       .amount = !has_bit(play->table->safes[safe].seen_by, seat)});
}

/* With no mark left, nothing is asked. */
void ask_for_mark(Play *play, SafeId safe)
{
    ask(play, (Decision){active_player(play)->marks, PURPOSE_MARK, .safe = safe});
}

static void take_mark_back(Play *play, SafeId safe)
{
    Mark mark = play->table->safes[safe].marks[active_seat(play)];

    if (mark != NONE) {
        emit(play,
             (Event){EVENT_MARK_REMOVED, .seat = active_seat(play), .safe = safe, .mark = mark});
    }
}

/* A player has at most one mark on a safe, so this replaces any that is there. */
void place_mark(Play *play, SafeId safe, Mark mark)
{
    take_mark_back(play, safe);
    emit(play, (Event){EVENT_MARK_PLACED, .seat = active_seat(play), .safe = safe, .mark = mark});
}

void swap_marks(Play *play, SafeId safe, SafeId other)
{
    Mark mark = play->table->safes[safe].marks[active_seat(play)];
    Mark other_mark = play->table->safes[other].marks[active_seat(play)];

    take_mark_back(play, safe);
    place_mark(play, other, mark);
    place_mark(play, safe, other_mark);
}

void swap_safes(Play *play, SafeId safe, SafeId other)
{
    emit(play, (Event){EVENT_SAFES_SWAPPED, .seat = active_seat(play),
                       .space = play->table->safes[safe].space,
                       .other_space = play->table->safes[other].space});
}

void steal_safe(Play *play, SafeId safe)
{
    uint8_t space = play->table->safes[safe].space;

    emit(play, (Event){EVENT_SAFE_STOLEN, .seat = active_seat(play), .safe = safe, .space = space});
    look_at_safe(play, safe);
    enforce_safe_limit(play, space);
    trigger(play, WHEN_STEAL);
    spring_sheet(play, safe);
}

/* Asks a player who holds too many safes to put one back, and says whether it had to. */
bool enforce_safe_limit(Play *play, uint8_t emptied_space)
{
    SafeSet held = active_player(play)->safes;

    /* The limit is never below the day, which settles most cases at once. */
    return count_bits(held) > play->table->day &&
           count_bits(held) > table_safe_limit(play->table, play->deck, active_seat(play)) &&
           ask(play, (Decision){held, PURPOSE_PUT_BACK, .space = emptied_space});
}

/* The first empty space from the safe's own location on. A held safe means that there is one. */
static uint8_t empty_space_for(const Table *table, SafeId safe)
{
    uint8_t space = location_of(safe) * SAFES_PER_LOCATION;

    while (table->town[space] != NONE) {
        space = (space + 1) % SAFE_COUNT;
    }
    return space;
}

void put_safe_back(Play *play, SafeId safe, uint8_t space)
{
    emit(play, (Event){EVENT_SAFE_PUT_BACK, .seat = active_seat(play), .safe = safe,
                       .space = space != NONE ? space : empty_space_for(play->table, safe)});
}
