/* Which abilities to use, whom to hire or let go, and what to ask of the Sheriff. */
#include "engine/bots/heuristics/judge.h"

float rate_ability(const BotContext *bot, Move move)
{
    if (move.kind == MOVE_USE_LEADER) {
        return bot->table->turn.slot == bot->deck->steal_slot ? ORDER_STEAL : ORDER_EARN;
    }
    Scoundrel scoundrel = own(bot)->crew[move.space];
    const Job *job = &bot->deck->jobs[scoundrel.job];
    bool has_price = bot->deck->traits[scoundrel.trait].price > 0 || job_has_op(job, OP_PAY) ||
                     job_has_op(job, OP_SURRENDER) || job_has_op(job, OP_DISGRACE);

    if (has_price) {
        float worth = use_worth_now(bot, scoundrel, move.space);

        return worth > 0 ? ORDER_SPEND + 0.01f * worth : -1;
    }
    if (job_has_op(job, OP_HIRE) || job_has_op(job, OP_REHIRE) || job_has_op(job, OP_DISMISS)) {
        return ORDER_SPEND;
    }
    return job_has_op(job, OP_STEAL) ? ORDER_STEAL : ORDER_EARN;
}

/* What is lost with a crew member. One who lets the seat hold another safe takes that too. */
static float loss_of(const BotContext *bot, uint8_t space)
{
    Scoundrel scoundrel = own(bot)->crew[space];
    bool carries_safe = has_bit(own(bot)->switched_on, space) && !has_room_for_safe(bot) &&
                        job_has_op(&bot->deck->jobs[scoundrel.job], OP_EXTRA_SAFE);

    return scoundrel_worth(bot, scoundrel) + own(bot)->icons[space] +
           (carries_safe ? par_of(bot) : 0);
}

static float cost_of_a_space(const BotContext *bot)
{
    int crew = count_bits(table_crew(bot->table, bot->seat));
    float least = CERTAIN;

    if (crew < CREW_SPACES) {
        return bot->style->weights->crew_space * crew * turns_left(bot) / TURNS_PER_DAY;
    }
    for (int space = 0; space < CREW_SPACES; space++) {
        least = smaller(least, loss_of(bot, space));
    }
    return least;
}

float rate_hire(const BotContext *bot, uint8_t space, int discount)
{
    const Weights *weights = bot->style->weights;
    Scoundrel scoundrel = table_on_offer(bot->table, space);
    int cost = table_hire_cost(bot->table, bot->deck, bot->seat, scoundrel, discount);

    if (bot->style->never_hires) {
        return -CERTAIN;
    }
    float worth = scoundrel_worth(bot, scoundrel) + weights->hire + bot->style->manner.spending;

    if (bot->deck->traits[scoundrel.trait].when_hired) {
        const Step *first = &bot->deck->jobs[scoundrel.job].effect.steps[0];
        bool can_pay = first->op != OP_PAY || first->amount <= own(bot)->money - cost;

        worth += can_pay ? weights->welcome * larger(0, use_worth_now(bot, scoundrel, NONE)) : 0;
    }
    return worth - cost * dollar_worth(bot) - cost_of_a_space(bot) +
           moment_worth(bot, WHEN_HIRE, 0);
}

static float rate_bail(const BotContext *bot, int count)
{
    const Weights *weights = bot->style->weights;
    int rivals_cards =
        rival_cards_to_come(bot->table, bot->seat) + TURNS_PER_DAY * days_after_today(bot);
    int wanted = at_most(count, at_least(0, rivals_cards - own(bot)->free_henchmen));
    float worth = wanted * (weights->bail + weights->bail_per_day * days_after_today(bot)) +
                  (wanted > 0 && own(bot)->free_henchmen == 0 ? weights->bail_empty : 0) +
                  (wanted > 1 ? weights->bail_second : 0);

    return (bot->style->doubts == HABIT_NEVER ? 0 : worth) -
           table_bail_cost(bot->table, bot->deck, bot->seat, count) * dollar_worth(bot);
}

/* Filling the last room is worth little while the leader's own steal is still to come. */
static float rate_bribe(const BotContext *bot)
{
    const Weights *weights = bot->style->weights;
    int room = table_safe_limit(bot->table, bot->deck, bot->seat) - count_bits(own(bot)->safes);
    Guess guess;

    guess_safes(bot, &guess);
    float steal = steal_worth(bot, &guess, bot->table->in_town);

    return (room == 1 && steal_is_due(bot) ? weights->bribe : steal * weights->bribe_share) -
           table_bribe_cost(bot->table, bot->deck, bot->seat) * dollar_worth(bot);
}

static float rate_sale(const BotContext *bot)
{
    return table_sale_price(bot->table, bot->deck, bot->seat) * dollar_worth(bot) +
           moment_worth(bot, WHEN_SELL, 0);
}

/* A visit is worth the best of the offers that the seat could take. */
static float rate_visit(const BotContext *bot)
{
    const Player *player = own(bot);
    float best = rate_sale(bot);

    for (int count = at_most(MAX_BAIL, player->jailed); count > 0; count--) {
        if (player->money >= table_bail_cost(bot->table, bot->deck, bot->seat, count)) {
            best = larger(best, rate_bail(bot, count));
        }
    }
    if (table_takes_bribes(bot->table, bot->deck, bot->seat) &&
        player->money >= table_bribe_cost(bot->table, bot->deck, bot->seat)) {
        best = larger(best, rate_bribe(bot));
    }
    return best;
}

float rate_sheriff(const BotContext *bot, Move move)
{
    switch (move.kind) {
    case MOVE_SELL:
        return rate_sale(bot);
    case MOVE_BAIL:
        return rate_bail(bot, move.count);
    case MOVE_BRIBE:
        return rate_bribe(bot);
    default:
        return rate_visit(bot);
    }
}

/* The rest of the asker's job, which a dismissal pays for. */
static float reward_for_dismissal(const BotContext *bot)
{
    const Turn *turn = &bot->table->turn;
    const Job *job = &bot->deck->jobs[turn->tasks[turn->task_count - 1].job];

    return job_worth_now(bot, job, bot->table->decision.asker) -
           bot->style->weights->op[OP_DISMISS];
}

float rate_scoundrel_pick(const BotContext *bot, uint8_t space)
{
    const Decision *decision = &bot->table->decision;
    const Job *jobs = bot->deck->jobs;

    switch (decision->purpose) {
    case PURPOSE_HIRE:
        return rate_hire(bot, space, decision->amount);
    case PURPOSE_MAKE_ROOM:
        return -loss_of(bot, space);
    case PURPOSE_DISMISS:
        return reward_for_dismissal(bot) - loss_of(bot, space);
    case PURPOSE_RUN_OUT: /* the dearest, as the one most likely to go to a rival */
        return 0.1f * scoundrel_cost(bot->deck, bot->table->saloon[space]) *
               (scoundrel_cost(bot->deck, bot->table->saloon[space]) > own(bot)->money ? 1 : -1);
    case PURPOSE_FIRE:
        return job_worth_now(bot, &jobs[own(bot)->crew[space].job], space);
    case PURPOSE_COPY_NEIGHBOUR:
        return job_worth_now(bot, &jobs[own(bot)->crew[space].job], decision->asker);
    case PURPOSE_COPY_SALOON:
        return job_worth_now(bot, &jobs[bot->table->saloon[space].job], decision->asker);
    default: /* PURPOSE_WHEN_HIRED */
        return 0.01f + use_worth_now(bot, own(bot)->crew[decision->asker], decision->asker);
    }
}
