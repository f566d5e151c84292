#include "ui/table/offers.h"

#include "ui/table/layout.h"

typedef struct {
    Offers *offers;
    const View *view;
    const Deck *deck;
    HandOrder order;
    HotspotId selected;
} Menu;

Card hand_card_at(CardSet hand, HandOrder order, int position)
{
    for (int i = 0; i < CARD_COUNT; i++) {
        if (has_bit(hand, order.cards[i]) && position-- == 0) {
            return order.cards[i];
        }
    }
    return NONE;
}

const Offer *offers_find(const Offers *offers, HotspotId hotspot)
{
    for (int i = 0; i < offers->count; i++) {
        if (offers->list[i].hotspot == hotspot) {
            return &offers->list[i];
        }
    }
    return NULL;
}

static void add(const Menu *menu, Offer offer)
{
    if (menu->offers->count < MAX_OFFERS) {
        menu->offers->list[menu->offers->count++] = offer;
    }
}

static void offer(const Menu *menu, HotspotId hotspot, MoveKind kind, int first, int second)
{
    Move move = {.kind = kind, .seat = menu->view->seat, .target = first, .slot = second};

    add(menu, (Offer){hotspot, move, view_check_move(menu->view, menu->deck, move), false});
}

static void offer_selection(const Menu *menu, HotspotId hotspot)
{
    add(menu, (Offer){.hotspot = hotspot, .move.seat = menu->view->seat, .selects = true});
}

static void offer_button(const Menu *menu, MoveKind kind)
{
    offer(menu, HOTSPOT(AT_BUTTON, kind, 0), kind, 0, 0);
}

static void offer_plan(const Menu *menu)
{
    const View *view = menu->view;

    for (int position = 0; position < count_bits(view->hand); position++) {
        offer_selection(menu, HOTSPOT(AT_HAND_CARD, position, 0));
    }
    if (hotspot_kind(menu->selected) == AT_HAND_CARD) {
        Card card = hand_card_at(view->hand, menu->order, hotspot_first(menu->selected));
        for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
            offer(menu, HOTSPOT(AT_SLOT, view->seat, slot), MOVE_PLAN, card, slot);
        }
    }
}

static void offer_abilities(const Menu *menu)
{
    Seat seat = menu->view->seat;

    offer(menu, HOTSPOT(AT_LEADER, seat, 0), MOVE_USE_LEADER, 0, 0);
    for (uint32_t crew = table_crew(&menu->view->table, seat); crew;) {
        int space = take_bit(&crew);
        offer(menu, HOTSPOT(AT_CREW, seat, space), MOVE_USE_CREW, space, 0);
    }
    offer_button(menu, MOVE_END_ABILITIES);
}

static void offer_hire(const Menu *menu)
{
    for (int space = 0; space < SALOON_SPACES; space++) {
        offer(menu, HOTSPOT(AT_SALOON, space, 0), MOVE_HIRE, space, 0);
    }
    offer(menu, HOTSPOT(AT_SHERIFF, 0, 0), MOVE_VISIT_SHERIFF, 0, 0);
}

static void offer_sheriff(const Menu *menu)
{
    offer(menu, HOTSPOT(AT_NOTICE, NOTICE_SELL, 0), MOVE_SELL, 0, 0);
    for (int count = 1; count <= MAX_BAIL; count++) {
        offer(menu, HOTSPOT(AT_NOTICE, NOTICE_BAIL, count), MOVE_BAIL, count, 0);
    }
    offer(menu, HOTSPOT(AT_NOTICE, NOTICE_BRIBE, 0), MOVE_BRIBE, 0, 0);
}

static void offer_arrangement(const Menu *menu)
{
    Seat seat = menu->view->seat;

    offer_button(menu, MOVE_DONE_ARRANGING);
    for (int space = 0; space < CREW_SPACES; space++) {
        HotspotId hotspot = HOTSPOT(AT_CREW, seat, space);
        if (menu->selected != NO_HOTSPOT && menu->selected != hotspot) {
            offer(menu, hotspot, MOVE_SWAP_CREW, hotspot_second(menu->selected), space);
        } else if (has_bit(table_crew(&menu->view->table, seat), space)) {
            offer_selection(menu, hotspot);
        }
    }
}

static HotspotId hotspot_of_target(const Menu *menu, TargetKind kind, int target)
{
    switch (kind) {
    case TARGET_SAFE:
        return HOTSPOT(AT_SAFE, target, 0);
    case TARGET_MARK:
        return HOTSPOT(AT_MARK, target, 0);
    case TARGET_RIVAL:
        return HOTSPOT(AT_LEADER, target, 0);
    case TARGET_PLAYED_CARD:
        return HOTSPOT(AT_SLOT, target_seat(target), target_slot(target));
    case TARGET_CREW:
        return HOTSPOT(AT_CREW, menu->view->seat, target);
    case TARGET_TALENT:
        return HOTSPOT(AT_TALENT, target, 0);
    case TARGET_SALOON:
        return HOTSPOT(AT_SALOON, target, 0);
    default:
        return HOTSPOT(AT_BUTTON, MOVE_PICK, 0);
    }
}

/* The legal targets, and those that a player might well expect to be, so that they can say why. */
static uint32_t targets_to_show(const Table *table)
{
    switch (table->decision.purpose) {
    case PURPOSE_SCOUT:
        return table->in_town;
    case PURPOSE_HIRE:
        return table->decision.options | (bit(SALOON_SPACES) - 1);
    default:
        return table->decision.options;
    }
}

static void offer_decision(const Menu *menu)
{
    const View *view = menu->view;
    const Decision *decision = &view->table.decision;

    if (decision->target == TARGET_ARRANGEMENT) {
        offer_arrangement(menu);
        return;
    }
    if (decision->target == TARGET_HAND_CARD) {
        for (int position = 0; position < count_bits(view->hand); position++) {
            offer(menu, HOTSPOT(AT_HAND_CARD, position, 0), MOVE_PICK,
                  hand_card_at(view->hand, menu->order, position), 0);
        }
    } else {
        for (uint32_t targets = targets_to_show(&view->table); targets;) {
            int target = take_bit(&targets);
            offer(menu, hotspot_of_target(menu, decision->target, target), MOVE_PICK, target, 0);
        }
    }
    if (decision->can_decline) {
        offer_button(menu, MOVE_DECLINE);
    }
}

void offer_turn(Offers *offers, const View *view, const Deck *deck, HandOrder order,
                HotspotId selected)
{
    const Menu menu = {offers, view, deck, order, selected};

    if (table_is_deciding(&view->table)) {
        offer_decision(&menu);
        return;
    }
    switch (view->table.phase) {
    case PHASE_PLAN:
        offer_plan(&menu);
        break;
    case PHASE_ABILITIES:
        offer_abilities(&menu);
        break;
    case PHASE_HIRE:
        offer_hire(&menu);
        break;
    case PHASE_SHERIFF:
        offer_sheriff(&menu);
        break;
    case PHASE_CHOOSE_FIRST:
        for (Seat seat = 0; seat < view->table.player_count; seat++) {
            offer(&menu, HOTSPOT(AT_LEADER, seat, 0), MOVE_CHOOSE_FIRST, seat, 0);
        }
        break;
    default:
        break;
    }
}

void offer_doubt(Offers *offers, const View *view, const Deck *deck)
{
    const Menu menu = {.offers = offers, .view = view, .deck = deck};

    if (view->table.phase == PHASE_LAST_CALL &&
        has_bit(table_undecided(&view->table), view->seat)) {
        offer_button(&menu, MOVE_LET_GO);
    }
    offer(&menu, HOTSPOT(AT_DOUBT, view->seat, 0), MOVE_DOUBT, 0, 0);
}
