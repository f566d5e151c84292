/* Where each of the crew should stand. A swap is rated by what it adds, so the bot climbs to an
 * order that no single swap improves. */
#include "engine/bots/heuristics/judge.h"

typedef struct {
    const Trait *trait; /* NULL in an empty space */
    const Job *job;
    float uses;
    float job_worth;
} Member;

static float at_place(int space, Condition condition, int neighbours)
{
    switch (condition) {
    case IF_AT_END:
        return space == 0 || space == CREW_SPACES - 1;
    case IF_FLANKED:
        return neighbours == 2;
    case IF_ALONE:
        return neighbours == 0;
    default:
        return 1;
    }
}

static float member_worth(const BotContext *bot, const Member row[], int space)
{
    const Member nobody = {0};
    const Member *left = space > 0 ? &row[space - 1] : &nobody;
    const Member *right = space < CREW_SPACES - 1 ? &row[space + 1] : &nobody;
    const Effect *effect = &row[space].job->effect;
    int neighbours = (left->trait != NULL) + (right->trait != NULL);
    float worth = 0;

    for (int i = 0; i < effect->count; i++) {
        const Step *step = &effect->steps[i];
        float each = step->op == OP_FIRE_BOTH ? left->job_worth + right->job_worth
                     : borrows_job(step->op)  ? larger(left->job_worth, right->job_worth)
                                              : step_worth(bot, step, dollar_worth_later(bot));

        worth += each * at_place(space, step->condition, neighbours) *
                 (step->per == PER_NEIGHBOUR ? neighbours : 1);
    }
    return row[space].uses * at_place(space, row[space].trait->condition, neighbours) *
           larger(0, worth);
}

static float row_worth(const BotContext *bot, const Member row[])
{
    float worth = 0;

    for (int space = 0; space < CREW_SPACES; space++) {
        worth += row[space].job && row[space].uses > 0 ? member_worth(bot, row, space) : 0;
    }
    return worth;
}

static void swap_members(Member row[], Move move)
{
    Member member = row[move.space];

    row[move.space] = row[move.other_space];
    row[move.other_space] = member;
}

/* Those who do not care where they stand get no uses, which leaves them out of the sums. */
static void line_up(const BotContext *bot, Member row[])
{
    for (uint32_t spaces = table_crew(bot->table, bot->seat); spaces;) {
        int space = take_bit(&spaces);
        Scoundrel scoundrel = own(bot)->crew[space];
        Member *member = &row[space];

        member->trait = &bot->deck->traits[scoundrel.trait];
        member->job = &bot->deck->jobs[scoundrel.job];
        member->job_worth = larger(0, job_worth_later(bot, member->job));
        if (scoundrel_reads_position(bot->deck, scoundrel)) {
            /* The half use is the one that may be about to happen. */
            member->uses = 0.5f + larger(0, uses_to_come(bot, member->trait));
        }
    }
}

void rate_swaps(const BotContext *bot, Choices *choices)
{
    const float bother = 0.02f;
    Member row[CREW_SPACES] = {{0}};

    choices->temperature = 0;
    if (!table_position_matters(bot->table, bot->deck, bot->seat)) {
        choices->list.count = 1;
        choices->list.moves[0] = (Move){.kind = MOVE_DONE_ARRANGING, .seat = bot->seat};
        choices->ratings[0] = 0;
        return;
    }
    line_up(bot, row);
    float before = row_worth(bot, row);

    for (int i = 0; i < choices->list.count; i++) {
        Move move = choices->list.moves[i];

        choices->ratings[i] = 0;
        if (move.kind == MOVE_SWAP_CREW) {
            swap_members(row, move);
            choices->ratings[i] = row_worth(bot, row) - before - bother;
            swap_members(row, move);
        }
    }
}
