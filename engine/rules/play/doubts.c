/* Abilities that put henchmen on the cards of earlier turns, or take them off. Sets of cards are
 * sets of card_target()s. */
#include "engine/rules/play/play.h"

/* As at the last call, that takes a free henchman, and a rival's card gets only one from each. */
uint32_t cards_open_to_late_doubt(const Table *table, Seat seat)
{
    uint32_t cards = cards_unseen_by(table, table_rivals(table, seat), SEAT_ROOM);

    for (uint32_t left = cards; left;) {
        uint8_t card = take_bit(&left);

        if (has_bit(table->players[target_seat(card)].slots[target_slot(card)].doubters, seat)) {
            cards &= ~bit(card);
        }
    }
    return table->players[seat].free_henchmen > 0 ? cards : 0;
}

/* Not this turn's card, which a henchman sent home could simply doubt again. */
uint32_t earlier_doubted_cards(const Table *table, Seat seat)
{
    uint32_t cards = 0;

    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        if (slot != table->turn.slot && table->players[seat].slots[slot].doubters) {
            cards |= bit(card_target(seat, slot));
        }
    }
    return cards;
}

void doubt_late(Play *play, Seat rival, Slot slot)
{
    emit(play, (Event){EVENT_DOUBTED, .seat = active_seat(play), .rival = rival, .slot = slot});
}

void call_off_doubts(Play *play, Slot slot)
{
    for (uint32_t doubters = active_player(play)->slots[slot].doubters; doubters;) {
        emit(play, (Event){EVENT_DOUBT_DROPPED, .seat = take_bit(&doubters),
                           .rival = active_seat(play), .slot = slot});
    }
}
