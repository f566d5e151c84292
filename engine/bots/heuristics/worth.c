/* What money, abilities and scoundrels are worth. It reads each card's operations and never its
 * id, so a home-made deck is judged as well as the standard one. */
#include "engine/bots/heuristics/judge.h"

static bool moves_money(Op op)
{
    return op == OP_GAIN || op == OP_PAY || op == OP_TAKE || op == OP_TAKE_EACH;
}

bool borrows_job(Op op)
{
    return op == OP_FIRE_NEIGHBOUR || op == OP_FIRE_BOTH || op == OP_COPY_NEIGHBOUR;
}

/* Of a dollar in hand, to be spent in later turns. After the last one it only breaks a tie. */
float dollar_worth(const BotContext *bot)
{
    const Weights *weights = bot->style->weights;
    const Player *player = own(bot);
    int turns = turns_left(bot) + (bot->table->phase == PHASE_ABILITIES);

    if (turns == 0) {
        return 0.01f;
    }
    float worth = (weights->dollar + weights->dollar_per_turn * turns) /
                  (1 + larger(0, weights->dollar_glut) * player->money);

    if (days_after_today(bot) == 0 && count_bits(player->safes) + steal_is_due(bot) <
                                          table_safe_limit(bot->table, bot->deck, bot->seat)) {
        worth += weights->dollar_to_bribe;
    }
    return larger(0.02f, worth);
}

float dollar_worth_later(const BotContext *bot)
{
    const Weights *weights = bot->style->weights;

    return days_after_today(bot) > 0 ? weights->dollar_later : weights->dollar_last_day;
}

/* One step, from its weight alone. */
float step_worth(const BotContext *bot, const Step *step, float dollar)
{
    const Weights *weights = bot->style->weights;
    float worth = weights->op[step->op] * at_least(1, step->amount);
    int rivals = bot->table->player_count - 1;

    if (moves_money(step->op)) {
        return worth * dollar * (step->op == OP_TAKE_EACH ? rivals : 1);
    }
    if ((step->op == OP_SCOUT || step->op == OP_LOOK) && days_after_today(bot) == 0 &&
        !steal_is_due(bot)) {
        return worth * weights->stale_news;
    }
    return step->op == OP_SMEAR || step->op == OP_JAIL ? worth / rivals : worth;
}

static float neighbours_worth(const BotContext *bot, uint8_t space, bool both)
{
    float worth = 0;

    for (uint32_t spaces = table_neighbours(bot->table, bot->seat, space); spaces;) {
        const Job *job = &bot->deck->jobs[own(bot)->crew[take_bit(&spaces)].job];
        float each = job_worth_later(bot, job);

        worth = both ? worth + each : larger(worth, each);
    }
    return worth;
}

static float step_worth_now(const BotContext *bot, const Step *step, uint8_t space)
{
    Guess guess;

    if (step->op == OP_STEAL) {
        guess_safes(bot, &guess);
        return steal_worth(bot, &guess, table_safes_at(bot->table, step->where));
    }
    if (borrows_job(step->op)) {
        return neighbours_worth(bot, space, step->op == OP_FIRE_BOTH);
    }
    if ((step->op == OP_FREE && own(bot)->jailed == 0) ||
        (step->op == OP_DOUBT && own(bot)->free_henchmen == 0) ||
        (step->op >= OP_FIRST_LASTING && has_bit(own(bot)->switched_on, space))) {
        return 0;
    }
    int times = step->per == PER_ONCE
                    ? 1
                    : table_multiplier(bot->table, bot->deck, bot->seat, space, step->per);

    return times * step_worth(bot, step, moves_money(step->op) ? dollar_worth(bot) : 0);
}

/* Whether a step that the rest of its effect depends on is sure to fail. */
static bool step_fails(const BotContext *bot, const Step *step)
{
    bool card_is_down = bot->table->turn.slot != 0;

    switch (step->op) {
    case OP_PAY:
        return own(bot)->money < step->amount;
    case OP_SURRENDER:
        return own(bot)->free_henchmen == 0;
    case OP_REVEAL_HONEST:
    case OP_REVEAL_BLUFF:
        return card_is_down && own_hidden_cards(bot, step->op == OP_REVEAL_HONEST) == 0;
    case OP_VOUCH:
        return !can_vouch(bot);
    case OP_DISMISS:
        return count_bits(table_crew(bot->table, bot->seat)) < 2;
    default:
        return false;
    }
}

float effect_worth_now(const BotContext *bot, const Effect *effect, uint8_t space)
{
    float worth = 0;

    for (int i = 0; i < effect->count; i++) {
        const Step *step = &effect->steps[i];

        if (step->condition != IF_ALWAYS &&
            !table_condition_holds(bot->table, bot->deck, bot->seat, space, step->condition)) {
            continue;
        }
        if (step_fails(bot, step)) {
            break;
        }
        worth += step_worth_now(bot, step, space);
    }
    return worth;
}

float job_worth_now(const BotContext *bot, const Job *job, uint8_t space)
{
    return effect_worth_now(bot, &job->effect, space);
}

static float with_twist(const BotContext *bot, const Trait *trait, float job_worth, float dollar)
{
    float times = trait->twice ? 1 + bot->style->weights->second_use : 1;

    return job_worth * times + (trait->bonus - trait->price) * dollar;
}

float use_worth_now(const BotContext *bot, Scoundrel scoundrel, uint8_t space)
{
    const Trait *trait = &bot->deck->traits[scoundrel.trait];
    float job_worth = job_worth_now(bot, &bot->deck->jobs[scoundrel.job], space);

    return with_twist(bot, trait, job_worth, trait->bonus != trait->price ? dollar_worth(bot) : 0);
}

/* One use on a typical turn to come, leaving out whatever lasts. */
float job_worth_later(const BotContext *bot, const Job *job)
{
    const Weights *weights = bot->style->weights;
    float worth = 0;

    for (int i = 0; i < job->effect.count && job->effect.steps[i].op < OP_FIRST_LASTING; i++) {
        const Step *step = &job->effect.steps[i];

        worth += step_worth(bot, step, dollar_worth_later(bot)) *
                 (step->condition == IF_ALWAYS ? 1 : weights->chance[step->condition]) *
                 (step->per == PER_ONCE ? 1 : weights->typical[step->per]);
    }
    return worth;
}

/* The lasting part of a job. Another safe is worth the same however late it comes. */
static float lasting_worth(const BotContext *bot, const Job *job)
{
    float days = (float)turns_left(bot) / TURNS_PER_DAY;
    float worth = 0;

    for (int i = 0; i < job->effect.count; i++) {
        const Step *step = &job->effect.steps[i];
        bool once = step->op == OP_EXTRA_SAFE || step->op == OP_CHEAP_BRIBES;

        if (step->op >= OP_FIRST_LASTING) {
            worth += step_worth(bot, step, 0) * (once ? smaller(1, days) : days);
        }
    }
    return worth;
}

static float uses_in_a_day(const Weights *weights, uint32_t slots, uint32_t crew_slots)
{
    float uses = 0;

    while (slots) {
        int slot = take_bit(&slots);

        uses += weights->slot_use[slot] + (has_bit(crew_slots, slot) ? weights->same_slot : 0);
    }
    return uses / (1 + larger(0, weights->many_slots * uses));
}

/* How often a trait's slots will be played, whether or not its condition holds. */
float uses_to_come(const BotContext *bot, const Trait *trait)
{
    const Weights *weights = bot->style->weights;
    const Player *player = own(bot);
    uint32_t crew_slots = 0;

    for (int space = 0; space < CREW_SPACES; space++) {
        if (scoundrel_exists(player->crew[space])) {
            const Trait *other = &bot->deck->traits[player->crew[space].trait];

            crew_slots |= other != trait ? other->slots : 0;
        }
    }
    int days = days_after_today(bot);
    float today = uses_in_a_day(weights, trait->slots & ~player->slots_used, crew_slots) *
                  weights->today * 1.5f * player->hand_size / (player->hand_size + 2);

    if (days == 0) {
        return today;
    }
    float later = uses_in_a_day(weights, trait->slots, crew_slots);

    return trait->condition == IF_LAST_DAY ? later : today + days * later;
}

static float chance_of(const BotContext *bot, Condition condition)
{
    const Weights *weights = bot->style->weights;

    if (condition == IF_ALWAYS) {
        return 1;
    }
    int crew = count_bits(table_crew(bot->table, bot->seat));
    bool holds = condition == IF_ALONE ? crew <= 2
                 : condition == IF_FLANKED
                     ? crew >= 2
                     : table_condition_holds(bot->table, bot->deck, bot->seat, NONE, condition);

    return weights->chance[condition] + (holds ? weights->holds_now : 0);
}

/* Of having a scoundrel in the crew from now to the end. */
float scoundrel_worth(const BotContext *bot, Scoundrel scoundrel)
{
    const Trait *trait = &bot->deck->traits[scoundrel.trait];
    const Job *job = &bot->deck->jobs[scoundrel.job];
    float uses = uses_to_come(bot, trait) * chance_of(bot, trait->condition);
    float each = with_twist(bot, trait, job_worth_later(bot, job), dollar_worth_later(bot));
    float worth =
        scoundrel_tech(bot->deck, scoundrel) * bot->style->weights->icon + uses * larger(0, each);

    if (job->ops >> OP_FIRST_LASTING != 0) {
        worth += lasting_worth(bot, job) * smaller(1, uses + trait->when_hired);
    }
    return worth;
}
