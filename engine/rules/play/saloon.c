/* Scoundrels coming and going: the saloon, hiring, the crew and the discard pile. */
#include "engine/rules/play/play.h"

enum { FULL_SALOON = (1 << SALOON_SPACES) - 1, FULL_CREW = (1 << CREW_SPACES) - 1 };

uint32_t saloon_occupied(const Table *table)
{
    uint32_t occupied = 0;

    for (int space = 0; space < SALOON_SPACES; space++) {
        occupied |= scoundrel_exists(table->saloon[space]) ? bit(space) : 0;
    }
    return occupied;
}

static void reshuffle_discards(Play *play)
{
    Secrets *secrets = play->secrets;
    int count = play->table->discard_count;

    for (int i = 0; i < count; i++) {
        secrets->traits[i] = play->table->discards[i].trait;
        secrets->jobs[i] = play->table->discards[i].job;
    }
    rng_shuffle(&secrets->rng, secrets->traits, count);
    rng_shuffle(&secrets->rng, secrets->jobs, count);
    emit(play, (Event){.kind = EVENT_RESHUFFLED});
}

void refill_saloon(Play *play)
{
    const Table *table = play->table;

    while (saloon_occupied(table) != FULL_SALOON && table->pile_size + table->discard_count > 0) {
        if (table->pile_size == 0) {
            reshuffle_discards(play);
        }
        int top = table->pile_size - 1;
        Scoundrel made = {play->secrets->traits[top], play->secrets->jobs[top]};

        emit(play, (Event){EVENT_SCOUNDREL_MADE, .scoundrel = made});
    }
}

void run_out(Play *play, uint8_t space)
{
    emit(play, (Event){EVENT_RUN_OUT, .seat = active_seat(play), .space = space,
                       .scoundrel = play->table->saloon[space]});
    refill_saloon(play);
}

static int price_of(const Play *play, Scoundrel scoundrel, int discount)
{
    return table_hire_cost(play->table, play->deck, active_seat(play), scoundrel, discount);
}

/* An extra hire, from those of `spaces` that the player can pay for. */
void offer_hire(Play *play, uint32_t spaces, int discount)
{
    Decision decision = {.purpose = PURPOSE_HIRE, .amount = discount};

    decision.space = has_bit(spaces, TOP_DISCARD) ? TOP_DISCARD : 0;
    while (spaces) {
        int space = take_bit(&spaces);
        Scoundrel scoundrel = table_on_offer(play->table, space);

        if (scoundrel_exists(scoundrel) &&
            price_of(play, scoundrel, discount) <= active_player(play)->money) {
            decision.options |= bit(space);
        }
    }
    ask(play, decision);
}

void hire(Play *play, uint8_t space, int discount)
{
    pay_money(play, price_of(play, table_on_offer(play->table, space), discount));
    if (table_crew(play->table, active_seat(play)) == FULL_CREW) {
        ask(play, (Decision){FULL_CREW, PURPOSE_MAKE_ROOM, .space = space});
    } else {
        join_crew(play, table_on_offer(play->table, space), space);
    }
}

void join_crew(Play *play, Scoundrel newcomer, uint8_t from_space)
{
    Turn *turn = &play->table->turn;
    int space = lowest_bit(~table_crew(play->table, active_seat(play)));

    emit(play, (Event){EVENT_HIRED, .seat = active_seat(play), .space = space,
                       .other_space = from_space, .scoundrel = newcomer});
    refill_saloon(play);
    trigger(play, WHEN_HIRE);

    /* A newcomer has missed step 2. Unless its trait says "when hired", nothing sets it off. */
    roster_add(&turn->used, newcomer.job);
    if (play->deck->traits[newcomer.trait].when_hired) {
        push_task(play, (Task){TASK_WELCOME, .user = newcomer.job});
    } else {
        roster_add(&turn->resolved[1], newcomer.job);
    }
    push_task(play, (Task){TASK_ARRANGE, .user = NONE});
}

void dismiss(Play *play, uint8_t space)
{
    emit(play, (Event){EVENT_DISMISSED, .seat = active_seat(play), .space = space,
                       .scoundrel = active_player(play)->crew[space]});
}

void offer_arrangement(Play *play, int swaps_left)
{
    Seat seat = active_seat(play);
    uint32_t crew = table_crew(play->table, seat);

    if (swaps_left > 0 &&
        (count_bits(crew) > 1 || table_position_matters(play->table, play->deck, seat))) {
        ask(play, (Decision){FULL_CREW, PURPOSE_ARRANGE, .amount = swaps_left});
    }
}
