/* Sets abilities off, and works through them one Task at a time.
 *
 * Every chain ends: a scoundrel resolves at most twice a turn, an effect has at most MAX_STEPS
 * steps, and a job that copies cannot be copied. */
#include "engine/rules/play/play.h"

static Task *top_task(const Play *play)
{
    return &play->table->turn.tasks[play->table->turn.task_count - 1];
}

static uint8_t space_of(const Play *play, uint8_t user)
{
    return table_find_crew(play->table, active_seat(play), user);
}

/* Only a home-made deck can nest deeper than the stack. The deepest ability then fizzles. */
void push_task(Play *play, Task task)
{
    Turn *turn = &play->table->turn;

    if (turn->task_count < MAX_TASKS) {
        turn->tasks[turn->task_count++] = task;
    }
}

static void pop_task(Play *play)
{
    *top_task(play) = (Task){0};
    play->table->turn.task_count--;
}

/* Abandons the rest of the effect under way, whose price was not met. */
void stop_effect(Play *play)
{
    pop_task(play);
}

/* For a step that the rest of the effect depends on. */
void require(Play *play, bool met)
{
    if (!met) {
        stop_effect(play);
    }
}

/* The crew space or the leader whose effect is under way. */
uint8_t current_source(const Play *play)
{
    if (play->table->turn.task_count == 0 || top_task(play)->kind != TASK_EFFECT) {
        return SOURCE_RULES;
    }
    if (top_task(play)->job == NONE) {
        return SOURCE_LEADER;
    }
    return at_most(SOURCE_RULES, space_of(play, top_task(play)->user));
}

RuleId current_rule(const Play *play)
{
    bool at_work = play->table->turn.task_count > 0 && top_task(play)->kind == TASK_CLAUSE;

    return at_work ? top_task(play)->rule : NO_RULE;
}

static void announce(Play *play, uint8_t source, Scoundrel scoundrel)
{
    emit(play, (Event){EVENT_ABILITY, .seat = active_seat(play), .slot = play->table->turn.slot,
                       .space = source, .scoundrel = scoundrel});
}

void use_leader(Play *play)
{
    if (play->deck->abilities[play->table->turn.slot].count > 0) {
        announce(play, SOURCE_LEADER, NO_SCOUNDREL);
        push_task(play, (Task){TASK_EFFECT, .user = NONE, .job = NONE});
    }
}

/* The one way for a scoundrel's job to begin. It may have left, or have resolved twice. */
static void resolve(Play *play, uint8_t user)
{
    Roster *resolved = play->table->turn.resolved;
    uint8_t space = space_of(play, user);

    if (space == NONE || roster_has(&resolved[1], user)) {
        return;
    }
    roster_add(&resolved[roster_has(&resolved[0], user)], user);
    announce(play, space, active_player(play)->crew[space]);
    push_task(play, (Task){TASK_EFFECT, .user = user, .job = user});
}

/* Set off by a neighbour, a scoundrel does its job once, and its trait plays no part. */
void fire_scoundrel(Play *play, uint8_t space)
{
    push_task(play, (Task){TASK_RESOLVE, .user = active_player(play)->crew[space].job});
}

/* Set off by its own trait, twist and all. */
void use_scoundrel(Play *play, uint8_t space)
{
    Scoundrel scoundrel = active_player(play)->crew[space];
    const Trait *trait = &play->deck->traits[scoundrel.trait];

    roster_add(&play->table->turn.used, scoundrel.job);
    if (trait->twice) {
        fire_scoundrel(play, space);
    }
    resolve(play, scoundrel.job);
    pay_money(play, trait->price);
    gain_money(play, active_seat(play), trait->bonus);
}

/* The copier does the job from its own space, as part of its own use. */
void copy_job(Play *play, Scoundrel model)
{
    emit(play, (Event){EVENT_COPIED, .seat = active_seat(play), .space = current_source(play),
                       .scoundrel = model});
    push_task(play, (Task){TASK_EFFECT, .user = top_task(play)->user, .job = model.job});
}

static void welcome(Play *play, uint8_t user)
{
    uint8_t space = space_of(play, user);

    if (space != NONE && !roster_has(&play->table->turn.resolved[1], user) &&
        table_check_twist(play->table, play->deck, active_seat(play), space) == REFUSAL_NONE) {
        ask(play, (Decision){.options = bit(0), .purpose = PURPOSE_WHEN_HIRED});
        play->table->decision.asker = space;
    }
}

/* The task stays on the stack until its last step's decisions are made. */
static void continue_effect(Play *play, Task *task, const Effect *effect, uint8_t user)
{
    if (task->step < effect->count) {
        do_step(play, &effect->steps[task->step++], space_of(play, user));
    } else {
        pop_task(play);
    }
}

void run_task(Play *play)
{
    Task task = *top_task(play);

    if (task.kind == TASK_EFFECT) {
        continue_effect(play, top_task(play),
                        task.job == NONE ? &play->deck->abilities[play->table->turn.slot]
                                         : &play->deck->jobs[task.job].effect,
                        task.user);
        return;
    }
    if (task.kind == TASK_CLAUSE) {
        continue_effect(play, top_task(play),
                        &play->deck->rules[task.rule].clauses[task.clause].effect, NONE);
        return;
    }
    pop_task(play);
    if (task.kind == TASK_RESOLVE) {
        resolve(play, task.user);
    } else if (task.kind == TASK_WELCOME) {
        welcome(play, task.user);
    } else if (task.kind == TASK_TRIGGER) {
        begin_clause(play, task);
    } else {
        offer_arrangement(play, MAX_SWAPS);
    }
}
