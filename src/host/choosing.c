#include "src/host/choosing.h"

#include "engine/prompt/routine.h"

static void take_routine_steps(Session *session, Seat seat)
{
    const Table *table = session_table(session);

    while (table->active == seat) {
        Move move;
        Routine routine = routine_move(table, session_deck(session), &move);

        if (routine == ROUTINE_NONE) {
            return;
        }
        if (routine == ROUTINE_PRESUMED) {
            session_play(session, move);
        } else {
            session_play_on(session, move);
        }
    }
}

static Refusal take_shortcut(Session *session, Move move, Shortcut shortcut)
{
    const Prompt *prompt = session_prompt(session, move.seat);
    const Choice *choice = prompt_find(prompt, move, shortcut);
    MoveList moves;

    if (!choice || choice->refusal != REFUSAL_NONE) {
        return choice ? choice->refusal : REFUSAL_WRONG_STEP;
    }
    prompt_moves(prompt, choice, &moves);
    session_play(session, moves.moves[0]);
    for (int i = 1; i < moves.count; i++) {
        session_play_on(session, moves.moves[i]);
    }
    return REFUSAL_NONE;
}

Refusal session_choose(Session *session, Move move, Shortcut shortcut)
{
    Refusal refusal = shortcut == SHORTCUT_NONE ? session_play(session, move)
                                                : take_shortcut(session, move, shortcut);

    if (refusal == REFUSAL_NONE) {
        take_routine_steps(session, move.seat);
    }
    return refusal;
}
