/* Why to take, keep or scout one safe, and why to leave one mark. */
#include <math.h>

#include "engine/coach/reasons/reasons.h"
#include "engine/odds/safe_odds.h"

enum { TENTHS_THAT_TELL = 3 };

/* None, if the seat has not looked in. */
static int true_marks(const Comparison *moves, SafeId safe)
{
    return safe_true_marks(&moves->table->safes[safe], moves->deck,
                           view_safe_value(moves->view, moves->deck, safe));
}

static bool is_known(const Comparison *moves, SafeId safe)
{
    return moves->view->pieces[safe] != NONE;
}

static int tenths_of(const Comparison *moves, SafeId safe)
{
    return is_known(moves, safe)
               ? 10 * view_safe_worth(moves->view, moves->deck, safe, moves->seat)
               : (int)lround(10 * safe_mean_worth(moves->view, moves->deck, safe, moves->seat));
}

static Rationale reason_to_have(const Comparison *moves, SafeId richer, SafeId poorer)
{
    static const char *const names[2][2] = {{"better_odds", "poor_safe"},
                                            {"sure_safe", "known_safes"}};
    int high = tenths_of(moves, richer), low = tenths_of(moves, poorer);
    SeatSet rivals = table_rivals(moves->table, moves->seat);

    if (high - low >= TENTHS_THAT_TELL) {
        return BECAUSE(names[is_known(moves, richer)][is_known(moves, poorer)], TENTHS(high),
                       TENTHS(low));
    }
    if (true_marks(moves, richer) > true_marks(moves, poorer)) {
        return BECAUSE("marked_safe", NUMBER(true_marks(moves, richer)));
    }
    for (int i = 0; i < 2; i++) {
        SafeId safe = i ? poorer : richer;

        if (!is_known(moves, safe) && moves->table->safes[safe].seen_by & rivals) {
            return (Rationale){.name = "rivals_knew"};
        }
    }
    return NO_RATIONALE;
}

/* Between safes with the same odds, what tells is who else has looked. */
static Rationale reason_from_rivals_looks(const Comparison *moves)
{
    SeatSet rivals = table_rivals(moves->table, moves->seat);
    bool better_seen = moves->table->safes[moves->better.target].seen_by & rivals;
    bool worse_seen = moves->table->safes[moves->worse.target].seen_by & rivals;

    return better_seen == worse_seen ? NO_RATIONALE
                                     : (Rationale){better_seen ? "check_rival" : "fresh_look"};
}

static Rationale reason_to_scout(const Comparison *moves)
{
    SafeOdds better = safe_odds(moves->view, moves->deck, moves->better.target);
    SafeOdds worse = safe_odds(moves->view, moves->deck, moves->worse.target);
    int least = better.values[0].value, most = better.values[better.value_count - 1].value;
    int other_most = worse.values[worse.value_count - 1].value;

    if (worse.value_count == 1 && better.value_count > 1) {
        return BECAUSE("nothing_to_learn", NUMBER(other_most));
    }
    return most > other_most ? BECAUSE("richer_look", NUMBER(most), NUMBER(other_most))
           : most - least > other_most - worse.values[0].value
               ? BECAUSE("wider_look", NUMBER(least), NUMBER(most))
               : reason_from_rivals_looks(moves);
}

Rationale reason_for_safe(const Comparison *moves)
{
    switch (moves->table->decision.purpose) {
    case PURPOSE_STEAL:
        return reason_to_have(moves, moves->better.target, moves->worse.target);
    case PURPOSE_PUT_BACK:
        return reason_to_have(moves, moves->worse.target, moves->better.target);
    case PURPOSE_SCOUT:
    case PURPOSE_LOOK:
        return reason_to_scout(moves);
    default:
        return NO_RATIONALE;
    }
}

/* A lie is told to steer rivals: towards a poor safe, or away from a rich one. */
static Rationale reason_for_lie(int value, int better, int worse)
{
    if (better > value && better > worse) {
        return BECAUSE("bait_mark", NUMBER(value), NUMBER(better));
    }
    return better && 2 * better <= value && (better < worse || !worse)
               ? BECAUSE("hiding_mark", NUMBER(value), NUMBER(better))
               : NO_RATIONALE;
}

Rationale reason_for_mark(const Comparison *moves)
{
    const Numbers *numbers = &moves->deck->numbers;
    int value = view_safe_value(moves->view, moves->deck, moves->table->decision.safe);
    int better = numbers->marks[moves->better.target], worse = numbers->marks[moves->worse.target];

    if (better == value) {
        return BECAUSE("true_mark", NUMBER(value));
    }
    return worse == value ? BECAUSE("telling_mark", NUMBER(value))
                          : reason_for_lie(value, better, worse);
}
