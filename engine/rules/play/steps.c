/* Tries a step on a copy of the Table. No step reads a secret before its question is answered. */
#include "engine/rules/steps.h"

#include "engine/rules/play/play.h"

bool step_is_idle(const Table *table, const Deck *deck, const Step *step, uint8_t space)
{
    Game game = {.table = *table};
    EventLog log;
    Play play = play_begin(&game, deck, &log);

    game.table.decision = (Decision){0};
    game.table.turn.task_count = 0;
    push_task(&play, (Task){TASK_EFFECT, .user = NONE, .job = NONE});
    do_step(&play, step, space);

    Decision asked = game.table.decision;

    if (asked.target != TARGET_RIVAL) {
        return log.count == 0 && !asked.options && game.table.turn.task_count <= 1;
    }
    /* Every rival is offered, even one with nothing to lose. */
    for (uint32_t rivals = asked.options; rivals;) {
        game.table.decision = asked;
        answer(&play, take_bit(&rivals));
    }
    return log.count == 0;
}
