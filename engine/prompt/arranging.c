/* Whether the order of a crew makes a difference, found by trying every order. */
#include <string.h>

#include "engine/prompt/routine.h"

/* All that a scoundrel's card can read from where it stands. */
typedef struct {
    int wakes;
    int amounts[MAX_STEPS]; /* -1 for a step that is skipped */
    Roster neighbours;      /* their jobs, if it sets them off or copies them */
    int at_end;             /* if it copies from the saloon, where anything may turn up */
} Standing;

static void read_standing(Standing *standing, const Table *table, const Deck *deck, int space)
{
    Seat seat = table->active;
    const Scoundrel *crew = table->players[seat].crew;
    const Job *job = &deck->jobs[crew[space].job];
    bool copies_saloon = job_has_op(job, OP_COPY_SALOON);
    bool uses_neighbours =
        copies_saloon || job_fires_neighbours(job) || job_has_op(job, OP_COPY_NEIGHBOUR);

    *standing = (Standing){0};
    standing->wakes =
        table_condition_holds(table, deck, seat, space, deck->traits[crew[space].trait].condition);
    standing->at_end = copies_saloon && table_condition_holds(table, deck, seat, space, IF_AT_END);
    for (int i = 0; i < job->effect.count; i++) {
        const Step *step = &job->effect.steps[i];

        standing->amounts[i] = table_condition_holds(table, deck, seat, space, step->condition)
                                   ? table_multiplier(table, deck, seat, space, step->per)
                                   : -1;
    }
    for (uint32_t beside = uses_neighbours ? table_neighbours(table, seat, space) : 0; beside;) {
        roster_add(&standing->neighbours, crew[take_bit(&beside)].job);
    }
}

static bool works_alike(const Table *table, const Table *other, const Deck *deck)
{
    Seat seat = table->active;

    for (uint32_t crew = table_crew(table, seat); crew;) {
        int space = take_bit(&crew);
        Standing here;
        Standing there;

        read_standing(&here, table, deck, space);
        read_standing(&there, other, deck,
                      table_find_crew(other, seat, table->players[seat].crew[space].job));
        if (memcmp(&here, &there, sizeof here) != 0) {
            return false;
        }
    }
    return true;
}

/* Counting up in mixed radix picks each order once, as the swaps of a shuffle. */
static void put_in_order(Table *table, int number)
{
    for (int space = 1; space < CREW_SPACES; number /= ++space) {
        table_apply_event(table, &(Event){EVENT_CREW_SWAPPED, .seat = table->active, .space = space,
                                          .other_space = number % (space + 1)});
    }
}

/* After the last hire of a player's last turn, nobody in the crew acts again. */
static bool crew_has_retired(const Table *table)
{
    return table->day == table->days && table->phase == PHASE_WRAP_UP &&
           count_bits(table->players[table->active].slots_used) == TURNS_PER_DAY &&
           table->turn.task_count == 0;
}

/* Alone, a scoundrel has no neighbours anywhere, so no space is better than an end. */
static bool stands_alone_at_an_end(const Table *table, const Deck *deck)
{
    uint32_t crew = table_crew(table, table->active);

    return count_bits(crew) == 1 &&
           table_condition_holds(table, deck, table->active, lowest_bit(crew), IF_AT_END);
}

bool arranging_matters(const Table *table, const Deck *deck)
{
    enum { ORDERS = 2 * 3 * 4 * CREW_SPACES };

    if (crew_has_retired(table) || stands_alone_at_an_end(table, deck) ||
        !table_position_matters(table, deck, table->active)) {
        return false;
    }
    for (int number = 0; number < ORDERS; number++) {
        Table other = *table;

        put_in_order(&other, number);
        if (!works_alike(table, &other, deck)) {
            return true;
        }
    }
    return false;
}
