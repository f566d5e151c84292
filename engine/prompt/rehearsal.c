/* The rules need a whole Game, so a rehearsal lends them one whose secrets are blanks. */
#include "engine/prompt/rehearsal.h"

#include "engine/rules/game.h"

Move ability_move(Seat seat, unsigned source)
{
    return source == SOURCE_LEADER ? (Move){.kind = MOVE_USE_LEADER, .seat = seat}
                                   : (Move){MOVE_USE_CREW, seat, .space = source};
}

static void count_change(Rehearsal *rehearsal, int16_t *tally, int amount)
{
    *tally += amount;
    rehearsal->paid |= amount < 0;
    rehearsal->gained |= amount > 0;
}

/* Counts what is the player's own gain or loss. False for any other event. */
static bool count_tally(Rehearsal *rehearsal, const Event *event)
{
    Payout *payout = &rehearsal->payout;

    switch (event->kind) {
    case EVENT_MONEY:
        count_change(rehearsal, &payout->money, event->amount);
        return true;
    case EVENT_TECH:
    case EVENT_ICONS:
        count_change(rehearsal, &payout->tech, event->amount);
        return true;
    case EVENT_REPUTATION:
        count_change(rehearsal, &payout->reputation, event->amount);
        return true;
    case EVENT_FREED:
    case EVENT_JAILED:
        count_change(rehearsal, &payout->henchmen, event->kind == EVENT_FREED ? 1 : -1);
        return true;
    case EVENT_ABILITY:
        payout->fires |= event->space < CREW_SPACES ? bit(event->space) : 0;
        return true;
    case EVENT_CARD_PLAYED:
    case EVENT_COPIED:
    case EVENT_RULE_FIRED:
    case EVENT_SOLD:
    case EVENT_BAILED:
    case EVENT_BRIBED:
    case EVENT_LAST_CALL:
        return true;
    default:
        return false;
    }
}

static void count_deed(Rehearsal *rehearsal, const Event *event, bool after_theft)
{
    Payout *payout = &rehearsal->payout;

    rehearsal->gained = true;
    switch (event->kind) {
    case EVENT_JAILED:
        payout->blows++;
        break;
    case EVENT_REPUTATION:
        payout->blows -= event->amount;
        break;
    case EVENT_SAFE_SEEN:
        payout->scouts += !after_theft;
        payout->peeks += !after_theft;
        rehearsal->unmarked = after_theft ? 0 : bit(event->safe);
        break;
    case EVENT_SAFE_STOLEN:
        payout->steals++;
        break;
    case EVENT_SAFE_PUT_BACK:
        payout->swaps += payout->steals > 0;
        payout->steals -= payout->steals > 0;
        break;
    case EVENT_MARK_PLACED:
        payout->peeks -= has_bit(rehearsal->unmarked, event->safe);
        rehearsal->unmarked = 0;
        break;
    default:
        rehearsal->new_faces += event->kind == EVENT_SCOUNDREL_MADE;
        payout->more = true;
    }
}

void rehearse(Rehearsal *rehearsal, const Deck *deck, Move move)
{
    Game game = {.table = rehearsal->table};
    EventLog log;

    game_apply_legal(&game, deck, move, &log);
    rehearsal->table = game.table;
    for (int i = 0; i < log.count; i++) {
        const Event *event = &log.events[i];

        rehearsal->is_final |= event_reveals(event) || event->kind == EVENT_TURN_ENDED ||
                               event->kind == EVENT_SAFE_STOLEN;
        if (event->kind == EVENT_TURN_ENDED) {
            break;
        }
        if (event->seat != move.seat || !count_tally(rehearsal, event)) {
            count_deed(rehearsal, event, i > 0 && event[-1].kind == EVENT_SAFE_STOLEN);
        }
    }
}
