/* Sets off the clauses that wait for a moment. In a player's own turn they are Tasks, like any
 * ability. Outside it their steps need no choice, and are done at once.
 *
 * Every chain ends: a rule is never set off by its own steps, and a sheet springs once. */
#include "engine/rules/play/play.h"

static bool is_at_work(const Turn *turn, RuleId rule)
{
    for (int i = 0; i < turn->task_count; i++) {
        if (turn->tasks[i].kind == TASK_CLAUSE && turn->tasks[i].rule == rule) {
            return true;
        }
    }
    return false;
}

/* Says whether the clause acts, and if so announces it. */
static bool fire_clause(Play *play, Seat seat, RuleId rule, int index)
{
    if (!table_clause_is_ready(play->table, play->deck, seat, rule, index,
                               play->table->turn.slot)) {
        return false;
    }
    emit(play, (Event){EVENT_RULE_FIRED, .seat = seat, .rule = rule, .amount = index});
    return true;
}

/* Tasks are a stack, so the last clause is pushed first. */
void queue_clauses(Play *play, When moment)
{
    Clauses triggers = table_clauses(play->table, play->deck, active_seat(play), CLAUSE_WHEN);

    for (int i = triggers.count - 1; i >= 0; i--) {
        RuleId rule = triggers.each[i].rule;

        if (triggers.each[i].clause->moment == moment && !is_at_work(&play->table->turn, rule)) {
            push_task(play, (Task){TASK_TRIGGER, .rule = rule, .clause = triggers.each[i].index});
        }
    }
}

void begin_clause(Play *play, Task task)
{
    if (fire_clause(play, active_seat(play), task.rule, task.clause)) {
        push_task(play, (Task){TASK_CLAUSE, .rule = task.rule, .clause = task.clause});
    }
}

/* A sheet that acts is shown to everybody, and never acts again. */
void spring_sheet(Play *play, SafeId safe)
{
    RuleId sheet = play->secrets->sheets[safe];
    const Rule *rule = &play->deck->rules[sheet];
    bool acts = false;

    for (int i = rule->count - 1; i >= 0 && play->table->safes[safe].sprung == NO_RULE; i--) {
        if (rule->clauses[i].kind == CLAUSE_WHEN &&
            table_clause_is_ready(play->table, play->deck, active_seat(play), sheet, i, 0)) {
            push_task(play, (Task){TASK_CLAUSE, .rule = sheet, .clause = i});
            acts = true;
        }
    }
    if (acts) {
        emit(play,
             (Event){EVENT_SHEET_SPRUNG, .seat = active_seat(play), .safe = safe, .rule = sheet});
    }
}

static void do_step_out_of_turn(Play *play, const Step *step, Seat seat, Seat rival)
{
    const Table *table = play->table;
    int amount = step->amount * table_multiplier(table, play->deck, seat, NONE, step->per);
    uint32_t victims = step->op == OP_TAKE ? bit(rival) : table_rivals(table, seat);

    switch (step->op) {
    case OP_GAIN:
        gain_money(play, seat, amount);
        break;
    case OP_TAKE:
    case OP_TAKE_EACH:
        while (victims) {
            hand_over_money(play, take_bit(&victims), seat, amount);
        }
        break;
    case OP_REPUTATION:
    case OP_DISGRACE:
        change_reputation(play, seat, step->op == OP_REPUTATION ? amount : -amount);
        break;
    case OP_SMEAR:
        change_reputation(play, rival, -amount);
        break;
    case OP_JAIL:
        jail_henchman(play, rival);
        break;
    default: /* OP_FREE */
        free_henchmen_of(play, seat, amount);
    }
}

static void act_out_of_turn(Play *play, When moment, Seat seat, Seat rival)
{
    Clauses triggers = table_clauses(play->table, play->deck, seat, CLAUSE_WHEN);

    for (int i = 0; i < triggers.count; i++) {
        const Clause *clause = triggers.each[i].clause;

        if (clause->moment != moment ||
            !fire_clause(play, seat, triggers.each[i].rule, triggers.each[i].index)) {
            continue;
        }
        for (int s = 0; s < clause->effect.count; s++) {
            const Step *step = &clause->effect.steps[s];

            if (table_condition_holds(play->table, play->deck, seat, NONE, step->condition)) {
                do_step_out_of_turn(play, step, seat, rival);
            }
        }
    }
}

void trigger_for_all(Play *play, When moment)
{
    const Table *table = play->table;

    for (int place = 0; table->variants && place < table->player_count; place++) {
        act_out_of_turn(play, moment, seat_in_order(table, table->first, place), NONE);
    }
}

/* `moment` is the doubter's. The owner's is the next in `When`. */
void trigger_duels(Play *play, When moment, uint32_t doubters, Seat owner)
{
    while (play->table->variants && doubters) {
        Seat doubter = take_bit(&doubters);

        act_out_of_turn(play, moment, doubter, owner);
        act_out_of_turn(play, moment + 1, owner, doubter);
    }
}
