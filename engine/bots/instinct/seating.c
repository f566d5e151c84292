/* Where each of the crew should stand. A swap is rated by what it adds, so the bot climbs to an
 * order that no single swap improves. */
#include "engine/bots/instinct/judge.h"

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

static float member_worth(const Mind *mind, const Member row[], int space)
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
                                              : step_worth(mind, step, dollar_worth_later(mind));

        worth += each * at_place(space, step->condition, neighbours) *
                 (step->per == PER_NEIGHBOUR ? neighbours : 1);
    }
    return row[space].uses * at_place(space, row[space].trait->condition, neighbours) *
           larger(0, worth);
}

static float row_worth(const Mind *mind, const Member row[])
{
    float worth = 0;

    for (int space = 0; space < CREW_SPACES; space++) {
        worth += row[space].job && row[space].uses > 0 ? member_worth(mind, row, space) : 0;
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
static void line_up(const Mind *mind, Member row[])
{
    for (uint32_t spaces = table_crew(mind->table, mind->seat); spaces;) {
        int space = take_bit(&spaces);
        Scoundrel scoundrel = own(mind)->crew[space];
        Member *member = &row[space];

        member->trait = &mind->deck->traits[scoundrel.trait];
        member->job = &mind->deck->jobs[scoundrel.job];
        member->job_worth = larger(0, job_worth_later(mind, member->job));
        if (scoundrel_reads_position(mind->deck, scoundrel)) {
            /* The half use is the one that may be about to happen. */
            member->uses = 0.5f + larger(0, uses_to_come(mind, member->trait));
        }
    }
}

void rate_swaps(const Mind *mind, Choices *choices)
{
    const float bother = 0.02f;
    Member row[CREW_SPACES] = {{0}};

    choices->temperature = 0;
    if (!table_position_matters(mind->table, mind->deck, mind->seat)) {
        choices->list.count = 1;
        choices->list.moves[0] = (Move){.kind = MOVE_DONE_ARRANGING, .seat = mind->seat};
        choices->ratings[0] = 0;
        return;
    }
    line_up(mind, row);
    float before = row_worth(mind, row);

    for (int i = 0; i < choices->list.count; i++) {
        Move move = choices->list.moves[i];

        choices->ratings[i] = 0;
        if (move.kind == MOVE_SWAP_CREW) {
            swap_members(row, move);
            choices->ratings[i] = row_worth(mind, row) - before - bother;
            swap_members(row, move);
        }
    }
}
