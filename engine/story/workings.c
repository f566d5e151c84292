#include "engine/story/workings.h"

#include "engine/rules/move.h"
#include "engine/rules/steps.h"

typedef struct {
    Workings *workings;
    const Deck *deck;
    const Table *before;
    Table table; /* after the event */
    const Event *event;
} Witness;

/* The Event by which a step is known to have been done. One left out is simply passed over. */
static const uint8_t SIGNS[OP_COUNT] = {
    [OP_GAIN] = EVENT_MONEY,
    [OP_PAY] = EVENT_MONEY,
    [OP_TAKE] = EVENT_MONEY,
    [OP_TAKE_EACH] = EVENT_MONEY,
    [OP_TECH] = EVENT_TECH,
    [OP_ICONS] = EVENT_ICONS,
    [OP_REPUTATION] = EVENT_REPUTATION,
    [OP_DISGRACE] = EVENT_REPUTATION,
    [OP_SMEAR] = EVENT_REPUTATION,
    [OP_FREE] = EVENT_FREED,
    [OP_JAIL] = EVENT_JAILED,
    [OP_SURRENDER] = EVENT_JAILED,
    [OP_SCOUT] = EVENT_SAFE_SEEN,
    [OP_LOOK] = EVENT_SAFE_SEEN,
    [OP_SPY_SAFE] = EVENT_SAFE_SEEN,
    [OP_MARK_OWN] = EVENT_MARK_PLACED,
    [OP_CHANGE_MARK] = EVENT_MARK_PLACED,
    [OP_VOUCH] = EVENT_SAFE_SHOWN,
    [OP_EXPOSE] = EVENT_SAFE_SHOWN,
    [OP_STEAL] = EVENT_SAFE_STOLEN,
    [OP_SPY_CARD] = EVENT_CARD_SEEN,
    [OP_REVEAL_HONEST] = EVENT_CARD_REVEALED,
    [OP_REVEAL_BLUFF] = EVENT_CARD_REVEALED,
    [OP_DISMISS] = EVENT_DISMISSED,
    [OP_SWAP_SAFES] = EVENT_SAFES_SWAPPED,
    [OP_SWAP_CARD] = EVENT_CARD_BURIED,
    [OP_DOUBT] = EVENT_DOUBTED,
    [OP_CALL_OFF] = EVENT_DOUBT_DROPPED,
};

const Work *work_of(const Workings *workings, const Table *table, Seat seat, unsigned source)
{
    return source == SOURCE_LEADER ? &workings->leaders[seat]
                                   : &workings->jobs[table->players[seat].crew[source].job];
}

static Work *work_by(const Witness *witness, uint8_t user)
{
    return user == NONE ? &witness->workings->leaders[witness->table.active]
                        : &witness->workings->jobs[user];
}

static uint8_t space_of(const Table *table, uint8_t user)
{
    return user == NONE ? NONE : table_find_crew(table, table->active, user);
}

static int amount_of(const Table *table, const Deck *deck, const Step *step, uint8_t space)
{
    return step->amount * table_multiplier(table, deck, table->active, space, step->per);
}

static LackKind lack_in(const Witness *witness, const Step *step, uint8_t space)
{
    const Table *table = &witness->table;
    bool fires = step->op == OP_FIRE_NEIGHBOUR || step->op == OP_FIRE_BOTH;
    bool marks = step->op == OP_MARK_OWN || step->op == OP_CHANGE_MARK;

    if (step->op >= OP_FIRST_LASTING || step->op == OP_ARRANGE ||
        !step_is_idle(table, witness->deck, step, space)) {
        return LACK_NONE;
    }
    if (!table_condition_holds(table, witness->deck, table->active, space, step->condition)) {
        return LACK_CONDITION;
    }
    if (step->per != PER_ONCE && amount_of(table, witness->deck, step, space) == 0) {
        return LACK_COUNT;
    }
    if (fires && table_neighbours(table, table->active, space)) {
        return LACK_REST;
    }
    if (marks && !table->players[table->active].marks) {
        return LACK_MARKS;
    }
    return step->op == OP_PAY ? LACK_MONEY : LACK_TARGET;
}

static void note_lack(const Witness *witness, Errand *errand, LackKind kind, const Step *step)
{
    Work *work = work_by(witness, errand->user);

    if (!work->lack.kind) {
        work->lack = witness->workings->news = (Lack){kind, *step};
    }
    if (op_is_price(step->op) && kind != LACK_CONDITION) {
        errand->next = errand->effect->count;
    }
}

/* Goes on to the next step that can do something. */
static void pass_idle_steps(const Witness *witness, Errand *errand)
{
    while (errand->next < errand->effect->count) {
        const Step *step = &errand->effect->steps[errand->next];
        LackKind kind = lack_in(witness, step, space_of(&witness->table, errand->user));

        if (!kind) {
            return;
        }
        errand->next++;
        note_lack(witness, errand, kind, step);
    }
}

static void begin_errand(const Witness *witness, const Effect *effect, uint8_t user)
{
    Workings *workings = witness->workings;

    if (workings->errand_count < MAX_ERRANDS) {
        Errand *errand = &workings->errands[workings->errand_count++];

        *errand = (Errand){effect, user, 0};
        if (effect) {
            pass_idle_steps(witness, errand);
        }
    }
}

static void begin_ability(const Witness *witness)
{
    const Event *event = witness->event;
    uint8_t user = event->space == SOURCE_LEADER ? NONE : event->scoundrel.job;
    Work *work = work_by(witness, user);

    work->lack = (Lack){0};
    if (++work->uses == 2 && user != NONE) {
        roster_add(&witness->workings->spent, user);
    }
    begin_errand(witness,
                 user == NONE ? &witness->deck->abilities[event->slot]
                              : &witness->deck->jobs[user].effect,
                 user);
}

static void begin_copy(const Witness *witness)
{
    const Event *event = witness->event;

    if (event->space < CREW_SPACES) {
        uint8_t user = witness->table.players[event->seat].crew[event->space].job;

        work_by(witness, user)->copied = true;
        work_by(witness, user)->model = event->scoundrel.job;
        begin_errand(witness, &witness->deck->jobs[event->scoundrel.job].effect, user);
    }
}

static bool is_sign_of(const Witness *witness, const Step *step, uint8_t user)
{
    const Event *event = witness->event;

    if (!SIGNS[step->op] || SIGNS[step->op] != event->kind) {
        return false;
    }
    if (step->op == OP_GAIN || step->op == OP_PAY) {
        int amount =
            amount_of(witness->before, witness->deck, step, space_of(witness->before, user));

        return event->rival == NONE && event->amount == (step->op == OP_PAY ? -amount : amount);
    }
    return event->kind != EVENT_MONEY || event->rival != NONE;
}

/* What was wrong with a step that has been done, if anything. */
static LackKind lack_after(const Witness *witness, Op op)
{
    const Table *table = witness->before;
    const Event *event = witness->event;

    if (op == OP_VOUCH || op == OP_EXPOSE) {
        SeatSet markers = op == OP_VOUCH ? bit(event->seat) : table_rivals(table, event->seat);
        bool all_true = table_claims(table, witness->deck, event->safe, markers) ==
                        bit(witness->deck->pieces[event->piece].value);

        return all_true == (op == OP_VOUCH) ? LACK_NONE : LACK_PROOF;
    }
    if (op == OP_REVEAL_HONEST || op == OP_REVEAL_BLUFF) {
        return event_shows_honest(event) == (op == OP_REVEAL_HONEST) ? LACK_NONE : LACK_PROOF;
    }
    return op == OP_SCOUT && !table->players[event->seat].marks ? LACK_MARKS : LACK_NONE;
}

static bool may_be_skipped(Op op)
{
    return op == OP_SWAP_SAFES || op == OP_SWAP_CARD || op == OP_DOUBT || op == OP_CALL_OFF;
}

/* Whether the event is a step of the errand. Any before it were declined, as no price can be. */
static bool advance(const Witness *witness, Errand *errand)
{
    for (int i = errand->next; errand->effect && i < errand->effect->count; i++) {
        const Step *step = &errand->effect->steps[i];

        if (is_sign_of(witness, step, errand->user)) {
            LackKind kind = lack_after(witness, step->op);

            if (i > errand->next && may_be_skipped(errand->effect->steps[errand->next].op)) {
                note_lack(witness, errand, LACK_WILL, &errand->effect->steps[errand->next]);
            }
            errand->next = i + 1;
            if (kind) {
                note_lack(witness, errand, kind, step);
            }
            pass_idle_steps(witness, errand);
            return true;
        }
        if (op_is_price(step->op)) {
            break;
        }
    }
    return false;
}

static void credit(const Witness *witness, const Errand *errand)
{
    const Event *event = witness->event;
    Work *work = work_by(witness, errand->user);

    if (errand->effect && event->seat == witness->table.active) {
        work->money += event->kind == EVENT_MONEY ? event->amount : 0;
        work->tech += event->kind == EVENT_TECH || event->kind == EVENT_ICONS ? event->amount : 0;
        work->reputation += event->kind == EVENT_REPUTATION ? event->amount : 0;
    }
}

static bool is_traits_price(const Witness *witness, uint8_t user)
{
    const Table *table = &witness->table;
    uint8_t space = space_of(table, user);

    return witness->workings->just_set && space != NONE &&
           witness->deck->traits[table->players[table->active].crew[space].trait].price ==
               -witness->event->amount;
}

/* Money that is no step is the latest ability's: a bonus, or from a second rival. A payment is a
 * hire's, unless it is the trait's price. */
static void follow_steps(const Witness *witness)
{
    const Event *event = witness->event;
    Errand *errands = witness->workings->errands;
    int last = witness->workings->errand_count - 1;

    for (int i = last; i >= 0; i--) {
        if (advance(witness, &errands[i])) {
            credit(witness, &errands[i]);
            return;
        }
    }
    if (last >= 0 && event->kind == EVENT_MONEY &&
        (event->amount > 0 || is_traits_price(witness, errands[last].user))) {
        credit(witness, &errands[last]);
    }
}

/* What keeps a scoundrel who has been called on from doing anything at all. */
static Lack obstacle_to(const Witness *witness, uint8_t space)
{
    const Table *table = &witness->table;
    Scoundrel scoundrel = table->players[table->active].crew[space];
    const Effect *effect = &witness->deck->jobs[scoundrel.job].effect;
    Refusal refusal = table_check_twist(table, witness->deck, table->active, space);
    Lack first = {0};

    if (refusal != REFUSAL_NONE) {
        return (Lack){refusal == REFUSAL_CANNOT_AFFORD ? LACK_MONEY : LACK_CONDITION,
                      {.condition = witness->deck->traits[scoundrel.trait].condition}};
    }
    for (const Step *step = effect->steps; step < effect->steps + effect->count; step++) {
        LackKind kind = lack_in(witness, step, space);

        if (!kind && step->op != OP_PAY) {
            return (Lack){0};
        }
        first = first.kind ? first : (Lack){kind, *step};
        if (kind && op_is_price(step->op)) {
            break;
        }
    }
    return first;
}

static void note_obstacles(const Witness *witness)
{
    const Table *table = &witness->table;

    for (uint32_t crew = table_crew(table, table->active); crew;) {
        int space = take_bit(&crew);
        Scoundrel scoundrel = table->players[table->active].crew[space];
        Work *work = work_by(witness, scoundrel.job);

        if (!work->uses &&
            has_bit(witness->deck->traits[scoundrel.trait].slots, table->turn.slot)) {
            work->lack = obstacle_to(witness, space);
        }
    }
}

static void welcome(const Witness *witness)
{
    const Event *event = witness->event;
    const Trait *trait = &witness->deck->traits[event->scoundrel.trait];
    Work *work = work_by(witness, event->scoundrel.job);

    *work = (Work){0};
    if (trait->when_hired) {
        work->lack = obstacle_to(witness, event->space);
        return;
    }
    roster_add(&witness->workings->spent, event->scoundrel.job);
    work->lack.kind = has_bit(trait->slots, witness->table.turn.slot) ? LACK_TIME : LACK_NONE;
}

static void begin_turn(const Witness *witness)
{
    const Table *table = &witness->table;

    for (uint32_t crew = table_crew(table, table->active); crew;) {
        *work_by(witness, table->players[table->active].crew[take_bit(&crew)].job) = (Work){0};
    }
    *work_by(witness, NONE) = (Work){0};
    witness->workings->spent = (Roster){0};
    witness->workings->may_use = true;
}

static void follow(const Witness *witness)
{
    Workings *workings = witness->workings;

    switch (witness->event->kind) {
    case EVENT_CARD_PLAYED:
        begin_turn(witness);
        break;
    case EVENT_ABILITY:
        begin_ability(witness);
        break;
    case EVENT_COPIED:
        begin_copy(witness);
        break;
    case EVENT_RULE_FIRED:
    case EVENT_SHEET_SPRUNG:
        begin_errand(witness, NULL, NONE);
        break;
    case EVENT_HIRED:
        workings->may_use = false;
        welcome(witness);
        break;
    case EVENT_SHERIFF:
    case EVENT_LAST_CALL:
    case EVENT_TURN_ENDED:
        workings->may_use = false;
        workings->errand_count = 0;
        break;
    default:
        follow_steps(witness);
    }
}

void workings_observe(Workings *workings, const Table *before, const Deck *deck, const Event *event)
{
    Witness witness = {workings, deck, before, *before, event};
    /* By the time that a hire is seen, it has been paid for and made room for. */
    bool may_be_hiring =
        event->kind == EVENT_DISMISSED || (event->kind == EVENT_MONEY && event->amount < 0);

    workings->news = (Lack){0};
    if (event->kind == EVENT_SHOWDOWN) {
        *workings = (Workings){0};
    }
    if (event->kind != EVENT_CARD_PLAYED && !before->turn.slot) {
        return;
    }
    table_apply_event(&witness.table, event);
    witness.table.turn.resolved[1] = workings->spent;
    follow(&witness);
    if (workings->may_use && !may_be_hiring) {
        note_obstacles(&witness);
    }
    workings->just_set = event->kind == EVENT_ABILITY;
}
