/* Which abilities to use, whom to hire or let go, and what to ask of the Sheriff. */
#include "engine/bots/instinct/judge.h"

/* Earn and scout first, then steal, and spend last. */
enum { ORDER_SPEND = 1, ORDER_STEAL, ORDER_EARN };

float rate_ability(const Mind *mind, Move move)
{
    if (move.kind == MOVE_USE_LEADER) {
        return mind->table->turn.slot == STEAL_SLOT ? ORDER_STEAL : ORDER_EARN;
    }
    Scoundrel scoundrel = own(mind)->crew[move.space];
    const Job *job = &mind->deck->jobs[scoundrel.job];
    bool has_price = mind->deck->traits[scoundrel.trait].price > 0 || job_has_op(job, OP_PAY) ||
                     job_has_op(job, OP_SURRENDER) || job_has_op(job, OP_DISGRACE);

    if (has_price) {
        float worth = use_worth_now(mind, scoundrel, move.space);

        return worth > 0 ? ORDER_SPEND + 0.01f * worth : -1;
    }
    if (job_has_op(job, OP_HIRE) || job_has_op(job, OP_REHIRE) || job_has_op(job, OP_DISMISS)) {
        return ORDER_SPEND;
    }
    return job_has_op(job, OP_STEAL) ? ORDER_STEAL : ORDER_EARN;
}

/* What is lost with a crew member. One who lets the seat hold another safe takes that too. */
static float loss_of(const Mind *mind, uint8_t space)
{
    Scoundrel scoundrel = own(mind)->crew[space];
    bool carries_safe = has_bit(own(mind)->switched_on, space) && !has_room_for_safe(mind) &&
                        job_has_op(&mind->deck->jobs[scoundrel.job], OP_EXTRA_SAFE);

    return scoundrel_worth(mind, scoundrel) + (carries_safe ? mind->style->weights->par : 0);
}

static float cost_of_a_space(const Mind *mind)
{
    int crew = count_bits(table_crew(mind->table, mind->seat));
    float least = CERTAIN;

    if (crew < CREW_SPACES) {
        return mind->style->weights->crew_space * crew * turns_left(mind) / TURNS_PER_DAY;
    }
    for (int space = 0; space < CREW_SPACES; space++) {
        least = smaller(least, loss_of(mind, space));
    }
    return least;
}

float rate_hire(const Mind *mind, uint8_t space, int discount)
{
    const Weights *weights = mind->style->weights;
    Scoundrel scoundrel = table_on_offer(mind->table, space);
    int cost = table_hire_cost(mind->table, mind->deck, mind->seat, scoundrel, discount);

    if (mind->style->never_hires) {
        return -CERTAIN;
    }
    float worth = scoundrel_worth(mind, scoundrel) + weights->hire + mind->style->spending;

    if (mind->deck->traits[scoundrel.trait].when_hired) {
        const Step *first = &mind->deck->jobs[scoundrel.job].effect.steps[0];
        bool can_pay = first->op != OP_PAY || first->amount <= own(mind)->money - cost;

        worth += can_pay ? weights->welcome * larger(0, use_worth_now(mind, scoundrel, NONE)) : 0;
    }
    return worth - cost * dollar_worth(mind) - cost_of_a_space(mind);
}

static float rate_bail(const Mind *mind, int count)
{
    const Weights *weights = mind->style->weights;
    int rivals_cards =
        rival_cards_to_come(mind->table, mind->seat) + TURNS_PER_DAY * days_after_today(mind);
    int wanted = at_most(count, at_least(0, rivals_cards - own(mind)->free_henchmen));
    float worth = wanted * (weights->bail + weights->bail_per_day * days_after_today(mind)) +
                  (wanted > 0 && own(mind)->free_henchmen == 0 ? weights->bail_empty : 0) +
                  (wanted > 1 ? weights->bail_second : 0);

    return (mind->style->doubts == HABIT_NEVER ? 0 : worth) -
           count * BAIL_PRICE * dollar_worth(mind);
}

/* Filling the last room is worth little while the leader's own steal is still to come. */
static float rate_bribe(const Mind *mind)
{
    const Weights *weights = mind->style->weights;
    int room = table_safe_limit(mind->table, mind->deck, mind->seat) - count_bits(own(mind)->safes);
    Guess guess;

    guess_safes(mind, &guess);
    float steal = steal_worth(mind, &guess, mind->table->in_town);

    return (room == 1 && steal_is_due(own(mind)) ? weights->bribe : steal * weights->bribe_share) -
           table_bribe_cost(mind->table, mind->deck, mind->seat) * dollar_worth(mind);
}

static float rate_sale(const Mind *mind)
{
    return table_sale_price(mind->table, mind->deck, mind->seat) * dollar_worth(mind);
}

/* A visit is worth the best of the offers that the seat could take. */
static float rate_visit(const Mind *mind)
{
    const Player *player = own(mind);
    float best = rate_sale(mind);

    for (int count = at_most(at_most(MAX_BAIL, player->jailed), player->money / BAIL_PRICE);
         count > 0; count--) {
        best = larger(best, rate_bail(mind, count));
    }
    if (days_after_today(mind) == 0 &&
        player->money >= table_bribe_cost(mind->table, mind->deck, mind->seat)) {
        best = larger(best, rate_bribe(mind));
    }
    return best;
}

float rate_sheriff(const Mind *mind, Move move)
{
    switch (move.kind) {
    case MOVE_SELL:
        return rate_sale(mind);
    case MOVE_BAIL:
        return rate_bail(mind, move.count);
    case MOVE_BRIBE:
        return rate_bribe(mind);
    default:
        return rate_visit(mind);
    }
}

/* The rest of the asker's job, which a dismissal pays for. */
static float reward_for_dismissal(const Mind *mind)
{
    const Turn *turn = &mind->table->turn;
    const Job *job = &mind->deck->jobs[turn->tasks[turn->task_count - 1].job];

    return job_worth_now(mind, job, mind->table->decision.asker) -
           mind->style->weights->op[OP_DISMISS];
}

float rate_scoundrel_pick(const Mind *mind, uint8_t space)
{
    const Decision *decision = &mind->table->decision;
    const Job *jobs = mind->deck->jobs;

    switch (decision->purpose) {
    case PURPOSE_HIRE:
        return rate_hire(mind, space, decision->amount);
    case PURPOSE_MAKE_ROOM:
        return -loss_of(mind, space);
    case PURPOSE_DISMISS:
        return reward_for_dismissal(mind) - loss_of(mind, space);
    case PURPOSE_RUN_OUT: /* the dearest, as the one most likely to go to a rival */
        return 0.1f * scoundrel_cost(mind->deck, mind->table->saloon[space]) *
               (scoundrel_cost(mind->deck, mind->table->saloon[space]) > own(mind)->money ? 1 : -1);
    case PURPOSE_FIRE:
        return job_worth_now(mind, &jobs[own(mind)->crew[space].job], space);
    case PURPOSE_COPY_NEIGHBOUR:
        return job_worth_now(mind, &jobs[own(mind)->crew[space].job], decision->asker);
    case PURPOSE_COPY_SALOON:
        return job_worth_now(mind, &jobs[mind->table->saloon[space].job], decision->asker);
    default: /* PURPOSE_WHEN_HIRED */
        return 0.01f + use_worth_now(mind, own(mind)->crew[decision->asker], decision->asker);
    }
}
