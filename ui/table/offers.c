/* Finds each of a Prompt's choices its place on the table. */
#include "ui/table/offers.h"

#include "ui/table/layout.h"

const Offer *offers_find(const Offers *offers, HotspotId hotspot)
{
    for (int i = 0; i < offers->count; i++) {
        if (offers->list[i].hotspot == hotspot) {
            return &offers->list[i];
        }
    }
    return NULL;
}

static HotspotId hotspot_of_pick(const Prompt *prompt, HandOrder order, int target)
{
    switch (prompt->decision.target) {
    case TARGET_SAFE:
        return HOTSPOT(AT_SAFE, target, 0);
    case TARGET_MARK:
        return HOTSPOT(AT_MARK, target, 0);
    case TARGET_RIVAL:
        return HOTSPOT(AT_LEADER, target, 0);
    case TARGET_PLAYED_CARD:
        return HOTSPOT(AT_SLOT, target_seat(target), target_slot(target));
    case TARGET_HAND_CARD:
        return HOTSPOT(AT_HAND_CARD, hand_place_of(prompt->hand, order, target), 0);
    case TARGET_CREW:
        return HOTSPOT(AT_CREW, prompt->seat, target);
    case TARGET_TALENT:
        return HOTSPOT(AT_TALENT, target, 0);
    case TARGET_SALOON:
        return HOTSPOT(AT_SALOON, target, 0);
    default:
        return HOTSPOT(AT_BUTTON, MOVE_PICK, 0);
    }
}

/* A plan and a swap start with picking something up, and have no place until then. */
static HotspotId hotspot_of_drop(const Prompt *prompt, HandOrder order, HotspotId held, Move move)
{
    if (move.kind == MOVE_PLAN) {
        HotspotId card = HOTSPOT(AT_HAND_CARD, hand_place_of(prompt->hand, order, move.card), 0);

        return held == card || prompt_has_last_card(prompt) ? HOTSPOT(AT_SLOT, move.seat, move.slot)
                                                            : NO_HOTSPOT;
    }
    HotspotId one = HOTSPOT(AT_CREW, move.seat, move.space);
    HotspotId other = HOTSPOT(AT_CREW, move.seat, move.other_space);

    if (held == one) {
        return other;
    }
    return held == other ? one : NO_HOTSPOT;
}

static HotspotId hotspot_of(const Prompt *prompt, HandOrder order, HotspotId held,
                            const Choice *choice)
{
    Move move = choice->move;

    if (choice->shortcut == SHORTCUT_COLLECT) {
        return COLLECT_BUTTON;
    }
    switch (move.kind) {
    case MOVE_PLAN:
    case MOVE_SWAP_CREW:
        return hotspot_of_drop(prompt, order, held, move);
    case MOVE_DOUBT:
        return HOTSPOT(AT_DOUBT, move.seat, 0);
    case MOVE_USE_LEADER:
        return HOTSPOT(AT_LEADER, move.seat, 0);
    case MOVE_USE_CREW:
        return HOTSPOT(AT_CREW, move.seat, move.space);
    case MOVE_HIRE:
        return HOTSPOT(AT_SALOON, move.space, 0);
    case MOVE_VISIT_SHERIFF:
        return HOTSPOT(AT_SHERIFF, 0, 0);
    case MOVE_SELL:
        return HOTSPOT(AT_NOTICE, NOTICE_SELL, 0);
    case MOVE_BAIL:
        return HOTSPOT(AT_NOTICE, NOTICE_BAIL, move.count);
    case MOVE_BRIBE:
        return HOTSPOT(AT_NOTICE, NOTICE_BRIBE, 0);
    case MOVE_PICK:
        return hotspot_of_pick(prompt, order, move.target);
    case MOVE_CHOOSE_FIRST:
        return HOTSPOT(AT_LEADER, move.target, 0);
    default:
        return HOTSPOT(AT_BUTTON, move.kind, 0);
    }
}

static void add(Offers *offers, Offer offer)
{
    if (offer.hotspot != NO_HOTSPOT && offers->count < MAX_OFFERS) {
        offers->list[offers->count++] = offer;
    }
}

static void add_choice(Offers *offers, HotspotId hotspot, const Choice *choice)
{
    add(offers, (Offer){hotspot, choice->move, choice->refusal, .shortcut = choice->shortcut,
                        .cost = choice->cost, .payout = choice->payout});
}

/* The place of a played card is offered like the rest, or the room could tell it from them. */
static void add_hand(Offers *offers, const Prompt *prompt, HandOrder order)
{
    for (int place = 0; place < hand_place_count(order, count_bits(prompt->hand)); place++) {
        bool played = hand_card_at(prompt->hand, order, place) == NONE;

        if (prompt->question == QUESTION_PLAN ||
            (played && prompt->decision.target == TARGET_HAND_CARD)) {
            add(offers, (Offer){HOTSPOT(AT_HAND_CARD, place, 0), .move.seat = prompt->seat,
                                .selects = true});
        }
    }
}

static void add_crew(Offers *offers, const Prompt *prompt, HotspotId held)
{
    Offer offer = {.move.seat = prompt->seat, .selects = true};

    for (uint32_t crew = prompt->decision.purpose == PURPOSE_ARRANGE ? prompt->crew : 0; crew;) {
        offer.hotspot = HOTSPOT(AT_CREW, prompt->seat, take_bit(&crew));
        if (held == NO_HOTSPOT || held == offer.hotspot) {
            add(offers, offer);
        }
    }
}

static bool answers_claim(Move move)
{
    return move.kind == MOVE_DOUBT || move.kind == MOVE_LET_GO;
}

void offer_turn(Offers *offers, const Prompt *prompt, HandOrder order, HotspotId selected)
{
    add_hand(offers, prompt, order);
    add_crew(offers, prompt, selected);
    for (int i = 0; i < prompt->count; i++) {
        const Choice *choice = &prompt->choices[i];

        if (!choice->idle && !answers_claim(choice->move)) {
            add_choice(offers, hotspot_of(prompt, order, selected, choice), choice);
        }
    }
}

/* The screen has one Let it go for all who share it, so it waits for the last call. */
void offer_doubt(Offers *offers, const Prompt *prompt)
{
    for (int i = 0; i < prompt->count; i++) {
        const Choice *choice = &prompt->choices[i];

        if (choice->move.kind == MOVE_DOUBT ||
            (choice->move.kind == MOVE_LET_GO && prompt->question == QUESTION_LAST_CALL)) {
            add_choice(offers, hotspot_of(prompt, SORTED_HAND, NO_HOTSPOT, choice), choice);
        }
    }
}
