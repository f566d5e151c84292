#include "engine/odds/standing.h"

#include <limits.h>
#include <string.h>

#include "engine/odds/safe_odds.h"

/* Widens the range by an unseen safe, and returns the mean worth of its marks. A mark says nothing
 * of what is inside, but scores whenever it happens to be right. */
static double add_unseen(RunningScore *standing, const View *view, const Deck *deck, SafeId safe)
{
    SafeOdds odds = safe_odds(view, deck, safe);
    Seat holder = view->table.safes[safe].holder;
    int true_mark = table_figure(&view->table, deck, holder, FIGURE_TRUE_MARK, 1);
    int total = 0, least = INT_MAX, most = INT_MIN;

    for (int i = 0; i < odds.value_count; i++) {
        int marks =
            true_mark * safe_true_marks(&view->table.safes[safe], deck, odds.values[i].value);

        total += marks * odds.values[i].ways;
        least = at_most(least, odds.values[i].value + marks);
        most = at_least(most, odds.values[i].value + marks);
    }
    standing->unseen++;
    standing->least += least;
    standing->most += most;
    return (double)total / odds.count;
}

RunningScore standing_of(const View *view, const Deck *deck, Seat seat)
{
    RunningScore standing = {.known = view_score(view, deck, seat),
                             .part_count = score_part_count(deck)};
    double worth = 0, marks = 0;

    standing.least = standing.most = standing.known.total;
    for (uint32_t safes = view->table.players[seat].safes; safes;) {
        SafeId safe = take_bit(&safes);
        if (view->pieces[safe] == NONE) {
            worth += safe_mean_worth(view, deck, safe, seat);
            marks += add_unseen(&standing, view, deck, safe);
        }
    }
    standing.unseen_tenths = (int)(10 * (worth + marks) + 0.5);
    standing.marks_tenths = standing.unseen_tenths - (int)(10 * worth + 0.5);
    standing.total = standing.known.total + (standing.unseen_tenths + 5) / 10;
    return standing;
}

bool standing_is_sure(const View *view, const Deck *deck, Seat seat)
{
    RunningScore own = standing_of(view, deck, seat);
    int unseen = own.unseen;

    for (uint32_t rivals = table_rivals(&view->table, seat); rivals;) {
        RunningScore rival = standing_of(view, deck, take_bit(&rivals));

        if (rival.most >= own.least) {
            return false;
        }
        unseen += rival.unseen;
    }
    return !unseen || !view->table.variants;
}

SeatSet standing_front(const View *view, const Deck *deck, bool estimate)
{
    SeatSet front = 0, uncounted = 0;
    int top = INT_MIN;

    for (Seat seat = 0; seat < view->table.player_count; seat++) {
        RunningScore standing = standing_of(view, deck, seat);
        int total = estimate ? standing.total : standing.known.total;

        front = total > top ? bit(seat) : front | (total == top ? bit(seat) : 0);
        top = at_least(top, total);
        uncounted |= standing.unseen && !estimate ? bit(seat) : 0;
    }
    bool is_open = uncounted && (uncounted != front || count_bits(front) > 1);

    return is_open || count_bits(front) == view->table.player_count ? 0 : front;
}

bool standing_leads(const View *view, const Deck *deck, Seat seat, bool estimate)
{
    return standing_front(view, deck, estimate) == bit(seat);
}

/* A seat's standing now, for a viewer who has seen no safe since `then`. */
static RunningScore as_once_known(const View *then, const View *now, const Deck *deck, Seat seat)
{
    View unwiser = *now;

    memcpy(unwiser.pieces, then->pieces, sizeof unwiser.pieces);
    memcpy(unwiser.sheets, then->sheets, sizeof unwiser.sheets);
    return standing_of(&unwiser, deck, seat);
}

ScoreChange standing_change(const View *then, const View *now, const Deck *deck, Seat seat,
                            bool estimate)
{
    RunningScore was = standing_of(then, deck, seat), is = standing_of(now, deck, seat);
    RunningScore seemed = seat == now->seat ? is : as_once_known(then, now, deck, seat);
    ScoreChange change = {.total =
                              estimate ? is.total - was.total : is.known.total - was.known.total};
    bool by_safes = then->table.players[seat].safes != now->table.players[seat].safes ||
                    was.known.safes != seemed.known.safes;

    change.by[CAUSE_GUESS] =
        estimate ? is.total - seemed.total : is.known.total - seemed.known.total;
    change.by[CAUSE_REPUTATION] = is.known.reputation - was.known.reputation;
    change.by[CAUSE_CREW] = is.known.icons + is.known.earned - was.known.icons - was.known.earned;
    change.by[by_safes ? CAUSE_SAFES : CAUSE_MARKS] =
        change.total - change.by[CAUSE_GUESS] - change.by[CAUSE_REPUTATION] - change.by[CAUSE_CREW];
    return change;
}

Placing final_placing(const Table *table, Seat seat)
{
    Placing placing = {.place = 1};

    for (uint32_t rivals = table_rivals(table, seat); rivals;) {
        Seat rival = take_bit(&rivals);
        const int leads[] = {
            [TIE_NONE] = table->scores[rival].total - table->scores[seat].total,
            [TIE_ON_MONEY] = table->players[rival].money - table->players[seat].money,
            [TIE_ON_TURN] = place_in_order(table, table->first, rival) -
                            place_in_order(table, table->first, seat),
        };
        TieBreak tie = TIE_NONE;

        while (tie < TIE_ON_TURN && leads[tie] == 0) {
            tie++;
        }
        placing.place += leads[tie] > 0;
        placing.tie = tie > placing.tie ? tie : placing.tie;
    }
    return placing;
}
