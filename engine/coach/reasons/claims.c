/* Why to doubt a card or let it go, and why to play one card in one slot. */
#include "engine/coach/reasons/reasons.h"

/* Percentages of holding a card, either side of the four in seven of knowing nothing. */
enum { UNLIKELY = 40, LIKELY = 70 };

/* In the dollars of payout_worth(). */
enum { CLEARLY_MORE = 3, TEMPTING = 8 };

static int claims_to_come(const Comparison *moves)
{
    return cards_to_come(moves->table, table_rivals(moves->table, moves->seat));
}

static int bluffs_shown(const ShownPlays *shown)
{
    int bluffs = 0;

    for (int i = 0; i < shown->count; i++) {
        bluffs += !shown->plays[i].honest;
    }
    return bluffs;
}

static Rationale reason_from_count(const Evidence *evidence)
{
    Fact owner = SEAT(evidence->owner), slot = CARD(evidence->slot);

    if (evidence->card != NONE) {
        return evidence->honest ? NO_RATIONALE : BECAUSE("seen_bluff", CARD(evidence->card), slot);
    }
    if (evidence->excused != NONE || evidence->percent > UNLIKELY) {
        return NO_RATIONALE;
    }
    if (evidence->reason == REASON_SEEN_ELSEWHERE) {
        return BECAUSE("card_elsewhere", owner, slot);
    }
    return evidence->percent == 0
               ? BECAUSE("counted_out", owner, slot)
               : BECAUSE("unlikely_card", owner, slot, NUMBER(evidence->percent));
}

Rationale reason_to_doubt(const Comparison *moves)
{
    const Evidence *evidence = &moves->dilemma->evidence;
    const Payout *pays = &moves->dilemma->claim_pays;
    Rationale counted = reason_from_count(evidence);
    int henchmen = moves->player->free_henchmen, bluffs = bluffs_shown(&evidence->shown);

    if (counted.name) {
        return counted;
    }
    if (is_last_day(moves->table) && henchmen > claims_to_come(moves)) {
        return BECAUSE("nothing_to_lose", NUMBER(henchmen));
    }
    if (bluffs >= 2 && 2 * bluffs > evidence->shown.count) {
        return BECAUSE("known_bluffer", SEAT(evidence->owner), NUMBER(bluffs),
                       NUMBER(evidence->shown.count));
    }
    if (payout_worth(pays, moves->deck) >= TEMPTING) {
        return BECAUSE("tempting_slot", SEAT(evidence->owner), CARD(evidence->slot), PAYOUT(*pays));
    }
    if (evidence->stakes.gain == 0) {
        return NO_RATIONALE;
    }
    return BECAUSE(is_last_day(moves->table) ? "no_jail" : "worth_a_henchman", NUMBER(henchmen),
                   NUMBER(evidence->stakes.gain));
}

Rationale reason_to_let_go(const Comparison *moves)
{
    const Evidence *evidence = &moves->dilemma->evidence;
    Fact owner = SEAT(evidence->owner), slot = CARD(evidence->slot);
    int henchmen = moves->player->free_henchmen, claims = claims_to_come(moves);

    if (evidence->card != NONE && evidence->honest) {
        return BECAUSE("seen_honest", CARD(evidence->card));
    }
    if (evidence->stakes.gain == 0) {
        return (Rationale){.name = "nothing_to_gain"};
    }
    if (scoundrel_exists(evidence->stakes.fed)) {
        return BECAUSE("feeds_rival", owner, SCOUNDREL(evidence->stakes.fed));
    }
    if (henchmen <= claims && (henchmen == 1 || is_last_day(moves->table))) {
        return BECAUSE(henchmen == 1 ? "last_henchman" : "few_henchmen", NUMBER(claims),
                       NUMBER(henchmen));
    }
    if (evidence->percent >= LIKELY) {
        return BECAUSE("likely_card", owner, slot, NUMBER(evidence->percent));
    }
    return evidence->stakes.jail_matters
               ? BECAUSE("jail_risk",
                         NUMBER(table_bail_cost(moves->table, moves->deck, moves->seat, 1)))
               : NO_RATIONALE;
}

/* For a scoundrel's offer to doubt an earlier card. */
Rationale reason_for_late_doubt(const Comparison *moves)
{
    const Numbers *track = &moves->deck->numbers;
    Move doubt = moves->better.kind == MOVE_PICK ? moves->better : moves->worse;
    Seat owner = target_seat(doubt.target);
    Slot slot = target_slot(doubt.target);
    Card card = moves->view->played[owner][slot];
    bool doubts = moves->better.kind == MOVE_PICK;

    if (card != NONE && view_is_honest(moves->view, moves->deck, owner, slot) != doubts) {
        return doubts ? BECAUSE("seen_bluff", CARD(card), CARD(slot))
                      : BECAUSE("seen_honest", CARD(card));
    }
    if (doubts && has_bit(moves->dilemma->counted_out[owner], slot)) {
        return BECAUSE("counted_out", SEAT(owner), CARD(slot));
    }
    if (moves->worse.kind == MOVE_DECLINE && moves->player->reputation < track->reputation_max) {
        return BECAUSE(is_last_day(moves->table) ? "no_jail" : "worth_a_henchman",
                       NUMBER(moves->player->free_henchmen), NUMBER(track->reputation_worth));
    }
    return NO_RATIONALE;
}

static int rivals_henchmen(const Comparison *moves)
{
    int henchmen = 0;

    for (uint32_t rivals = table_rivals(moves->table, moves->seat); rivals;) {
        henchmen += moves->table->players[take_bit(&rivals)].free_henchmen;
    }
    return henchmen;
}

static bool is_bluff(const Comparison *moves, Move plan)
{
    return !table_is_honest(moves->table, moves->deck, moves->seat, plan.card, plan.slot);
}

static bool is_plain_bluff(const Comparison *moves, Move plan)
{
    return is_bluff(moves, plan) && moves->dilemma->room_odds[plan.slot] <= UNLIKELY;
}

/* What the plan leaves for the rest of the day. */
static Rationale reason_from_hand(const Comparison *moves)
{
    Move better = moves->better, worse = moves->worse;
    CardSet kept = moves->view->hand & ~bit(better.card);
    uint32_t open = ALL_SLOTS & ~moves->player->slots_used & ~bit(better.slot);

    if (is_bluff(moves, worse) && has_bit(kept & open, worse.card)) {
        return BECAUSE("keep_card", CARD(worse.card));
    }
    if (better.card == 0 && worse.card != 0) {
        return BECAUSE("spend_zero", CARD(better.slot));
    }
    return NO_RATIONALE;
}

Rationale reason_for_plan(const Comparison *moves)
{
    Move better = moves->better, worse = moves->worse;
    Payout gives = slot_payout(moves->view, moves->deck, moves->seat, better.slot);
    Payout gave = slot_payout(moves->view, moves->deck, moves->seat, worse.slot);
    int lead = payout_worth(&gives, moves->deck) - payout_worth(&gave, moves->deck);
    int watchers = rivals_henchmen(moves);
    bool avoids_bluff = watchers > 0 && is_bluff(moves, worse) && !is_bluff(moves, better);
    Rationale slots =
        BECAUSE("better_slot", CARD(better.slot), PAYOUT(gives), CARD(worse.slot), PAYOUT(gave));

    if (avoids_bluff && better.slot == worse.slot) {
        return BECAUSE("true_card", CARD(better.card));
    }
    if (watchers == 0 && is_bluff(moves, better) && lead > 0) {
        return BECAUSE("free_bluff", CARD(better.slot), PAYOUT(gives));
    }
    if (watchers > 0 && is_plain_bluff(moves, worse) && !is_plain_bluff(moves, better)) {
        return BECAUSE("plain_bluff", CARD(worse.slot),
                       NUMBER(moves->dilemma->room_odds[worse.slot]));
    }
    if (lead >= CLEARLY_MORE) {
        return slots;
    }
    if (avoids_bluff) {
        return BECAUSE("risky_bluff", NUMBER(watchers));
    }
    Rationale hand = reason_from_hand(moves);

    return hand.name || lead <= 0 ? hand : slots;
}
