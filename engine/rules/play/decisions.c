/* Puts a one-target question to the active player, and acts on the answer. */
#include "engine/rules/play/play.h"

enum { MUST = false, MAY = true };

static const struct {
    TargetKind target;
    bool can_decline;
} questions[PURPOSE_COUNT] = {
    [PURPOSE_SCOUT] = {TARGET_SAFE, MUST},
    [PURPOSE_MARK] = {TARGET_MARK, MUST},
    [PURPOSE_LOOK] = {TARGET_SAFE, MUST},
    [PURPOSE_SPY_SAFE] = {TARGET_SAFE, MUST},
    [PURPOSE_SPY_CARD] = {TARGET_PLAYED_CARD, MUST},
    [PURPOSE_MARK_OWN] = {TARGET_SAFE, MAY},
    [PURPOSE_CHANGE_MARK] = {TARGET_SAFE, MAY},
    [PURPOSE_SWAP_MARKS] = {TARGET_SAFE, MAY},
    [PURPOSE_SWAP_MARKS_WITH] = {TARGET_SAFE, MUST},
    [PURPOSE_WIPE_MARKS] = {TARGET_SAFE, MAY},
    [PURPOSE_VOUCH] = {TARGET_SAFE, MAY},
    [PURPOSE_EXPOSE] = {TARGET_SAFE, MAY},
    [PURPOSE_STEAL] = {TARGET_SAFE, MUST},
    [PURPOSE_PUT_BACK] = {TARGET_SAFE, MUST},
    [PURPOSE_SWAP_SAFES] = {TARGET_SAFE, MAY},
    [PURPOSE_SWAP_SAFES_WITH] = {TARGET_SAFE, MUST},
    [PURPOSE_TAKE_MONEY] = {TARGET_RIVAL, MUST},
    [PURPOSE_SMEAR] = {TARGET_RIVAL, MUST},
    [PURPOSE_JAIL] = {TARGET_RIVAL, MUST},
    [PURPOSE_SWAP_CARD] = {TARGET_HAND_CARD, MAY},
    [PURPOSE_REVEAL_HONEST] = {TARGET_PLAYED_CARD, MAY},
    [PURPOSE_REVEAL_BLUFF] = {TARGET_PLAYED_CARD, MAY},
    [PURPOSE_DOUBT] = {TARGET_PLAYED_CARD, MAY},
    [PURPOSE_CALL_OFF] = {TARGET_PLAYED_CARD, MAY},
    [PURPOSE_HIRE] = {TARGET_SALOON, MAY},
    [PURPOSE_MAKE_ROOM] = {TARGET_CREW, MUST},
    [PURPOSE_DISMISS] = {TARGET_CREW, MAY},
    [PURPOSE_RUN_OUT] = {TARGET_SALOON, MUST},
    [PURPOSE_FIRE] = {TARGET_CREW, MUST},
    [PURPOSE_COPY_NEIGHBOUR] = {TARGET_CREW, MUST},
    [PURPOSE_COPY_SALOON] = {TARGET_SALOON, MUST},
    [PURPOSE_WHEN_HIRED] = {TARGET_YES_NO, MAY},
    [PURPOSE_ARRANGE] = {TARGET_ARRANGEMENT, MUST},
    [PURPOSE_TALENT] = {TARGET_TALENT, MUST},
};

/* The caller gives the options, the purpose and its details. With no options nothing is asked,
 * and the result is false. */
bool ask(Play *play, Decision decision)
{
    if (play->table->variants) {
        decision.rule = current_rule(play);
        if (purpose_enters_town(decision.purpose)) {
            decision.options &= table_open_safes(play->table, play->deck, active_seat(play));
        }
    }
    if (decision.options == 0) {
        return false;
    }
    decision.target = questions[decision.purpose].target;
    decision.can_decline = questions[decision.purpose].can_decline;
    decision.asker = current_source(play);
    /* A leader's ability may start by itself on the screen, as a rule does, and is still optional.
     */
    decision.can_decline |=
        (decision.asker == SOURCE_LEADER || decision.rule != NO_RULE) &&
        (decision.purpose == PURPOSE_SCOUT || decision.purpose == PURPOSE_STEAL);
    play->table->decision = decision;
    return true;
}

Decision close_decision(Play *play)
{
    Decision decision = play->table->decision;

    play->table->decision = (Decision){0};
    return decision;
}

static void ask_for_second(Play *play, Purpose purpose, const Decision *first, SafeId safe)
{
    ask(play, (Decision){first->options & ~bit(safe), purpose, .safe = safe});
}

static void answer_with_safe(Play *play, const Decision *decision, SafeId safe)
{
    switch (decision->purpose) {
    case PURPOSE_SCOUT:
        look_at_safe(play, safe);
        ask_for_mark(play, safe);
        trigger(play, WHEN_SCOUT);
        break;
    case PURPOSE_MARK_OWN:
    case PURPOSE_CHANGE_MARK:
        ask_for_mark(play, safe);
        break;
    case PURPOSE_SWAP_MARKS:
        ask_for_second(play, PURPOSE_SWAP_MARKS_WITH, decision, safe);
        break;
    case PURPOSE_SWAP_MARKS_WITH:
        swap_marks(play, decision->safe, safe);
        break;
    case PURPOSE_SWAP_SAFES:
        ask_for_second(play, PURPOSE_SWAP_SAFES_WITH, decision, safe);
        break;
    case PURPOSE_SWAP_SAFES_WITH:
        swap_safes(play, decision->safe, safe);
        break;
    case PURPOSE_WIPE_MARKS:
        wipe_rival_marks(play, safe);
        break;
    case PURPOSE_VOUCH:
        require(play, test_marks(play, safe, bit(active_seat(play))));
        break;
    case PURPOSE_EXPOSE:
        require(play, !test_marks(play, safe, table_rivals(play->table, active_seat(play))));
        break;
    case PURPOSE_STEAL:
        steal_safe(play, safe);
        break;
    case PURPOSE_PUT_BACK:
        put_safe_back(play, safe, decision->space);
        break;
    default: /* PURPOSE_LOOK, PURPOSE_SPY_SAFE */
        look_at_safe(play, safe);
    }
}

static void answer_with_rival(Play *play, const Decision *decision, Seat rival)
{
    if (decision->purpose == PURPOSE_TAKE_MONEY) {
        take_money(play, rival, decision->amount);
    } else if (decision->purpose == PURPOSE_SMEAR) {
        change_reputation(play, rival, -decision->amount);
    } else {
        jail_henchman(play, rival);
    }
}

static void answer_with_played_card(Play *play, const Decision *decision, uint8_t target)
{
    if (decision->purpose == PURPOSE_SPY_CARD) {
        spy_on_card(play, target_seat(target), target_slot(target));
    } else if (decision->purpose == PURPOSE_DOUBT) {
        doubt_late(play, target_seat(target), target_slot(target));
    } else if (decision->purpose == PURPOSE_CALL_OFF) {
        call_off_doubts(play, target_slot(target));
    } else if (reveal_card(play, target_slot(target)) !=
               (decision->purpose == PURPOSE_REVEAL_HONEST)) {
        stop_effect(play);
    }
}

static void answer_with_scoundrel(Play *play, const Decision *decision, uint8_t space)
{
    Scoundrel newcomer = table_on_offer(play->table, decision->space);

    switch (decision->purpose) {
    case PURPOSE_HIRE:
        hire(play, space, decision->amount);
        break;
    case PURPOSE_MAKE_ROOM:
        dismiss(play, space);
        join_crew(play, newcomer, decision->space);
        break;
    case PURPOSE_DISMISS:
        dismiss(play, space);
        refill_saloon(play); /* a small deck may have left it short */
        break;
    case PURPOSE_RUN_OUT:
        run_out(play, space);
        break;
    case PURPOSE_FIRE:
        fire_scoundrel(play, space);
        break;
    case PURPOSE_COPY_NEIGHBOUR:
        copy_job(play, active_player(play)->crew[space]);
        break;
    default: /* PURPOSE_COPY_SALOON */
        copy_job(play, play->table->saloon[space]);
    }
}

void answer(Play *play, uint8_t target)
{
    Decision decision = close_decision(play);

    switch (decision.target) {
    case TARGET_SAFE:
        answer_with_safe(play, &decision, target);
        break;
    case TARGET_MARK:
        place_mark(play, decision.safe, target);
        break;
    case TARGET_RIVAL:
        answer_with_rival(play, &decision, target);
        break;
    case TARGET_PLAYED_CARD:
        answer_with_played_card(play, &decision, target);
        break;
    case TARGET_HAND_CARD:
        swap_hand_card(play, target);
        break;
    case TARGET_TALENT:
        take_talent(play, target);
        break;
    case TARGET_YES_NO:
        use_scoundrel(play, decision.asker);
        break;
    default: /* TARGET_CREW, TARGET_SALOON */
        answer_with_scoundrel(play, &decision, target);
    }
}

/* Declining a price also declines what it would have bought. */
void decline(Play *play)
{
    Purpose purpose = close_decision(play).purpose;

    if (purpose == PURPOSE_REVEAL_HONEST || purpose == PURPOSE_REVEAL_BLUFF ||
        purpose == PURPOSE_VOUCH || purpose == PURPOSE_EXPOSE || purpose == PURPOSE_DISMISS) {
        stop_effect(play);
    }
}
