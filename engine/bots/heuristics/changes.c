/* What talents, sheets and headlines are worth. Like worth.c, it reads operations and never ids. */
#include "engine/bots/heuristics/judge.h"

/* How many of the cards that are barely worth doubting turn out to be bluffs. */
static const float BLUFF_SHARE = 0.25f;

/* Of a clause that acts once a day, what one more doubt earns: another might have set it off. */
static const float FIRST_SHARE = 0.4f;

/* Suspicion lost, in tech, for each further card that would be honest in a slot. */
static const float EXCUSE_WORTH = 0.8f;

/* From the weights alone, so it serves for any seat, and for a moment that is still to come. */
static float rough_worth(const BotContext *bot, Seat seat, const Effect *effect, bool harm_only)
{
    float worth = 0;

    for (const Step *step = effect->steps; step < effect->steps + effect->count; step++) {
        bool harms = step->op == OP_TAKE || step->op == OP_SMEAR || step->op == OP_JAIL;

        if ((harms || !harm_only) &&
            table_condition_holds(bot->table, bot->deck, seat, NONE, step->condition)) {
            /* step_worth() shares a blow among the rivals, and this one falls on a single seat. */
            int share = harm_only && step->op != OP_TAKE ? bot->table->player_count - 1 : 1;

            worth += step_worth(bot, step, dollar_worth_later(bot)) * share *
                     table_multiplier(bot->table, bot->deck, seat, NONE, step->per);
        }
    }
    return worth;
}

/* The clauses that a moment would set off for a seat. Returns how many. */
static int clauses_at(const BotContext *bot, Seat seat, When moment, Slot slot,
                      const Clause *clauses[2 * MAX_CLAUSES])
{
    Clauses triggers = table_clauses(bot->table, bot->deck, seat, CLAUSE_WHEN);
    int count = 0;

    for (int i = 0; i < triggers.count; i++) {
        if (triggers.each[i].clause->moment == moment &&
            table_clause_is_ready(bot->table, bot->deck, seat, triggers.each[i].rule,
                                  triggers.each[i].index, slot)) {
            clauses[count++] = triggers.each[i].clause;
        }
    }
    return count;
}

/* A visit to the Sheriff puts the saloon's rightmost on the discard pile, where it can be judged.
 */
static float rehire_worth(const BotContext *bot, int discount)
{
    uint8_t space = bot->table->phase == PHASE_SHERIFF ? TOP_DISCARD : SALOON_SPACES - 1;
    Scoundrel scoundrel = table_on_offer(bot->table, space);
    int money = own(bot)->money + table_sale_price(bot->table, bot->deck, bot->seat);

    if (!scoundrel_exists(scoundrel) ||
        table_hire_cost(bot->table, bot->deck, bot->seat, scoundrel, discount) > money) {
        return 0;
    }
    return larger(0, rate_hire(bot, space, discount));
}

float triggered_worth(const BotContext *bot, When moment, Slot slot)
{
    const Clause *clauses[2 * MAX_CLAUSES];
    float worth = 0;

    for (int i = clauses_at(bot, bot->seat, moment, slot, clauses) - 1; i >= 0; i--) {
        const Step *first = &clauses[i]->effect.steps[0];

        worth += moment == WHEN_SELL && first->op == OP_REHIRE
                     ? rehire_worth(bot, first->amount)
                     : effect_worth_now(bot, &clauses[i]->effect, NONE);
    }
    return worth;
}

/* What `seat` gets from its own clauses at `mine`, less the harm done by the rival's at `theirs`.
 */
static float duel_worth(const BotContext *bot, Seat seat, When mine, Seat rival, When theirs)
{
    const Clause *clauses[2 * MAX_CLAUSES];
    float worth = 0;

    for (int i = clauses_at(bot, seat, mine, 0, clauses) - 1; i >= 0; i--) {
        worth += rough_worth(bot, seat, &clauses[i]->effect, false) *
                 (clauses[i]->first ? FIRST_SHARE : 1);
    }
    for (int i = clauses_at(bot, rival, theirs, 0, clauses) - 1; i >= 0; i--) {
        worth -= rough_worth(bot, rival, &clauses[i]->effect, true) *
                 (clauses[i]->first ? FIRST_SHARE : 1);
    }
    return worth;
}

/* In tech, beyond the usual one step of reputation. */
static float extra_stake(const BotContext *bot, Seat seat, Figure figure)
{
    return (float)((table_figure(bot->table, bot->deck, seat, figure, 1) - 1) *
                   bot->deck->numbers.reputation_worth);
}

void change_suspicion(const BotContext *bot, Seat doubter, Seat owner,
                      float suspicion[LAST_SLOT + 1])
{
    float if_right =
        extra_stake(bot, doubter, FIGURE_CATCH_REWARD) +
        extra_stake(bot, owner, FIGURE_BLUFF_PENALTY) / (bot->table->player_count - 1) +
        duel_worth(bot, doubter, WHEN_CATCH, owner, WHEN_CAUGHT);
    float if_wrong = duel_worth(bot, doubter, WHEN_MISS, owner, WHEN_CLEARED);
    float any = duel_worth(bot, doubter, WHEN_DOUBT, owner, WHEN_DOUBTED) + BLUFF_SHARE * if_right +
                (1 - BLUFF_SHARE) * if_wrong;

    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        int excuses = count_bits(table_honest_cards(bot->table, bot->deck, owner, slot)) - 1;

        suspicion[slot] += any - EXCUSE_WORTH * excuses;
    }
}

float extra_bluff_cost(const BotContext *bot, Seat doubter)
{
    return extra_stake(bot, bot->seat, FIGURE_BLUFF_PENALTY) +
           extra_stake(bot, doubter, FIGURE_CATCH_REWARD) / (bot->table->player_count - 1) -
           duel_worth(bot, bot->seat, WHEN_CAUGHT, doubter, WHEN_CATCH) +
           duel_worth(bot, bot->seat, WHEN_CLEARED, doubter, WHEN_MISS);
}

/* Of a sheet on a safe, to the seat: what it scores, and what it would do to a thief. */
static float sheet_worth(const BotContext *bot, const Piece *known, RuleId sheet, SafeId safe)
{
    const Rule *rule = &bot->deck->rules[sheet];
    float worth = table_sheet_bonus(bot->table, bot->deck, known, sheet, safe, bot->seat);

    for (int i = 0; i < rule->count && bot->table->safes[safe].sprung == NO_RULE; i++) {
        if (rule->clauses[i].kind == CLAUSE_WHEN && has_bit(bot->table->in_town, safe) &&
            table_clause_is_ready(bot->table, bot->deck, bot->seat, sheet, i, 0)) {
            worth += rough_worth(bot, bot->seat, &rule->clauses[i].effect, false);
        }
    }
    return worth;
}

/* The sheet that the seat knows a safe to have, which may be NO_RULE; or NONE. */
static RuleId known_sheet(const BotContext *bot, SafeId safe)
{
    const Safe *shown = &bot->table->safes[safe];

    if (has_bit(shown->seen_by, bot->seat)) {
        return bot->sheets[safe];
    }
    return shown->sprung != NO_RULE ? shown->sprung : NONE;
}

static void list_known_pieces(const BotContext *bot, Piece known[SAFE_COUNT])
{
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        known[safe] =
            has_bit(bot->table->safes[safe].seen_by, bot->seat) ? bot->pieces[safe] : NONE;
    }
}

/* The sheets that the seat has not found are spread evenly over the safes that may have them. */
void guess_sheets(const BotContext *bot, Guess *guess)
{
    Piece known[SAFE_COUNT];
    Roster found = {{0}};
    uint32_t unknown = 0;
    float hidden = 0;

    list_known_pieces(bot, known);
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        RuleId sheet = known_sheet(bot, safe);

        if (sheet == NONE) {
            unknown |= bit(safe);
        } else if (sheet != NO_RULE) {
            roster_add(&found, sheet);
            guess->worth[safe] += sheet_worth(bot, known, sheet, safe);
        }
    }
    for (int i = 0; unknown && i < bot->table->sheet_count; i++) {
        if (!roster_has(&found, bot->table->sheets[i])) {
            hidden += sheet_worth(bot, known, bot->table->sheets[i], lowest_bit(unknown)) /
                      count_bits(unknown);
        }
    }
    for (int location = 0; location < LOCATION_COUNT; location++) {
        guess->mean[location] += hidden;
    }
    while (unknown) {
        guess->worth[take_bit(&unknown)] += hidden;
    }
}

int bonus_with_mark(const BotContext *bot, SafeId safe, Mark mark)
{
    Piece known[SAFE_COUNT];

    if (bot->table->sheet_count == 0 || bot->sheets[safe] == NO_RULE) {
        return 0;
    }
    Table marked = *bot->table;

    list_known_pieces(bot, known);
    marked.safes[safe].marks[bot->seat] = mark;
    return table_sheet_bonus(&marked, bot->deck, known, bot->sheets[safe], safe, bot->seat);
}

static float clause_worth_a_day(const BotContext *bot, const Clause *clause)
{
    static const float times_a_day[WHEN_COUNT] = {
        [WHEN_PLAY] = 0.7f, /* for each slot */
        [WHEN_SCOUT] = 1.5f, [WHEN_STEAL] = 1,     [WHEN_HIRE] = 2,    [WHEN_SELL] = 1,
        [WHEN_DAWN] = 1,     [WHEN_DUSK] = 1,      [WHEN_DOUBT] = 2,   [WHEN_DOUBTED] = 2,
        [WHEN_CATCH] = 0.8f, [WHEN_CAUGHT] = 0.6f, [WHEN_MISS] = 0.8f, [WHEN_CLEARED] = 0.8f,
    };
    static const float worth_of_one_more[FIGURE_COUNT] = {
        [FIGURE_SALE] = 0.4f,      [FIGURE_BAIL] = -0.2f,          [FIGURE_BRIBE] = -0.1f,
        [FIGURE_HIRE] = -0.8f,     [FIGURE_SAFE_LIMIT] = 0.8f,     [FIGURE_CATCH_REWARD] = 1.6f,
        [FIGURE_TRUE_MARK] = 0.3f, [FIGURE_BLUFF_PENALTY] = -1.2f,
    };
    float times = times_a_day[clause->moment];

    switch (clause->kind) {
    case CLAUSE_WHEN:
        times *= clause->moment == WHEN_PLAY ? count_bits(clause->slots) : 1;
        return (clause->first ? smaller(1, times) : times) *
               rough_worth(bot, bot->seat, &clause->effect, false);
    case CLAUSE_CHANGE: /* most figures are usually 1 or 2 */
        return worth_of_one_more[clause->figure] * (clause->amount - clause->sets);
    case CLAUSE_HONEST:
        return EXCUSE_WORTH * smaller(2, count_bits(clause->slots));
    default: /* CLAUSE_SHUT */
        return -0.5f;
    }
}

float rate_talent(const BotContext *bot, uint8_t choice)
{
    const Rule *talent = &bot->deck->rules[bot->deck->talents[own(bot)->leader][choice]];
    float worth = 0;

    for (int i = 0; i < talent->count; i++) {
        worth += clause_worth_a_day(bot, &talent->clauses[i]);
    }
    return worth;
}
