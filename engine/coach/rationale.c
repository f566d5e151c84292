#include "engine/coach/reasons/reasons.h"

static const char PLAYED_OUT[] = "played_out";

static bool uses_ability(Move move)
{
    return move.kind == MOVE_USE_LEADER || move.kind == MOVE_USE_CREW;
}

static Rationale reason_for_ability(const Comparison *moves)
{
    if (uses_ability(moves->better) && !uses_ability(moves->worse)) {
        return BECAUSE("ability_pays",
                       PAYOUT(move_payout(moves->table, moves->deck, moves->better)));
    }
    if (uses_ability(moves->worse) && !uses_ability(moves->better)) {
        return BECAUSE("ability_price",
                       PAYOUT(move_payout(moves->table, moves->deck, moves->worse)));
    }
    return NO_RATIONALE;
}

/* These are rehearsed on blanks, so their payouts mean nothing. */
static bool hangs_on_a_secret(Purpose purpose)
{
    return purpose == PURPOSE_VOUCH || purpose == PURPOSE_EXPOSE ||
           purpose == PURPOSE_REVEAL_HONEST || purpose == PURPOSE_REVEAL_BLUFF;
}

/* Whether showing that safe or card would earn the reward, for all that the seat knew. */
static bool is_sure_reward(const Comparison *moves, Move move)
{
    Purpose purpose = moves->table->decision.purpose;

    if (move.kind != MOVE_PICK) {
        return false;
    }
    if (moves->table->decision.target == TARGET_PLAYED_CARD) {
        return view_is_honest(moves->view, moves->deck, moves->seat, target_slot(move.target)) ==
               (purpose == PURPOSE_REVEAL_HONEST);
    }
    int value = view_safe_value(moves->view, moves->deck, move.target);
    SeatSet markers =
        purpose == PURPOSE_VOUCH ? bit(moves->seat) : table_rivals(moves->table, moves->seat);
    uint32_t claims = table_claims(moves->table, moves->deck, move.target, markers);

    return value >= 0 && claims & (purpose == PURPOSE_VOUCH ? bit(value) : ~bit(value));
}

static Rationale reason_to_show(const Comparison *moves)
{
    return is_sure_reward(moves, moves->better) && !is_sure_reward(moves, moves->worse)
               ? (Rationale){.name = "sure_reward"}
               : NO_RATIONALE;
}

static Rationale reason_for_pick(const Comparison *moves)
{
    const Decision *decision = &moves->table->decision;

    if (decision->purpose == PURPOSE_HIRE) {
        return reason_for_hire(moves);
    }
    if (hangs_on_a_secret(decision->purpose)) {
        return reason_to_show(moves);
    }
    if (decision->purpose == PURPOSE_DOUBT) {
        return reason_for_late_doubt(moves);
    }
    if (moves->better.kind == MOVE_PICK && moves->worse.kind == MOVE_PICK) {
        if (decision->target == TARGET_SAFE) {
            return reason_for_safe(moves);
        }
        if (decision->target == TARGET_MARK) {
            return reason_for_mark(moves);
        }
    }
    Payout better = move_payout(moves->table, moves->deck, moves->better);
    Payout worse = move_payout(moves->table, moves->deck, moves->worse);

    if (payout_worth(&better, moves->deck) <= payout_worth(&worse, moves->deck)) {
        return NO_RATIONALE;
    }
    return moves->worse.kind == MOVE_DECLINE ? BECAUSE("ability_pays", PAYOUT(better))
                                             : BECAUSE("pays_more", PAYOUT(better), PAYOUT(worse));
}

static Rationale reason_for(const Comparison *moves)
{
    switch (moves->better.kind) {
    case MOVE_DOUBT:
        return reason_to_doubt(moves);
    case MOVE_LET_GO:
        return reason_to_let_go(moves);
    case MOVE_PLAN:
        return reason_for_plan(moves);
    case MOVE_USE_LEADER:
    case MOVE_USE_CREW:
    case MOVE_END_ABILITIES:
        return reason_for_ability(moves);
    case MOVE_HIRE:
    case MOVE_VISIT_SHERIFF:
        return reason_for_hire(moves);
    case MOVE_SELL:
    case MOVE_BAIL:
    case MOVE_BRIBE:
        return reason_at_sheriff(moves);
    case MOVE_PICK:
    case MOVE_DECLINE:
        return reason_for_pick(moves);
    default:
        return NO_RATIONALE;
    }
}

Rationale rationale_for(const Dilemma *dilemma, const Deck *deck, Move better, Move worse)
{
    const View *view = &dilemma->view;
    Rationale rationale =
        reason_for(&(Comparison){dilemma, deck, view, &view->table,
                                 &view->table.players[view->seat], view->seat, better, worse});

    return rationale.name ? rationale : (Rationale){.name = PLAYED_OUT};
}

bool rationale_has_facts(const Rationale *rationale)
{
    return rationale->name != PLAYED_OUT;
}
