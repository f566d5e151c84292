/* The poker cards: drawing, playing, peeking and turning up. */
#include <string.h>

#include "engine/rules/play/play.h"

/* Draws a card for each turn that the player has left today. */
void draw_hand(Play *play, Seat seat)
{
    const Player *player = &play->table->players[seat];
    PokerCards *cards = &play->secrets->cards[seat];

    while (player->hand_size + count_bits(player->slots_used) < HAND_SIZE) {
        Card card = cards->deck[0];

        memmove(cards->deck, cards->deck + 1, CARD_COUNT - 1);
        cards->deck[CARD_COUNT - 1] = NONE;
        cards->hand |= bit(card);
        emit(play, (Event){EVENT_CARD_DRAWN, bit(seat), seat, .card = card});
    }
}

void play_card(Play *play, Move plan)
{
    Seat seat = active_seat(play);

    play->secrets->cards[seat].hand &= ~bit(plan.card);
    play->secrets->cards[seat].played[plan.slot] = plan.card;
    emit(play, (Event){EVENT_CARD_PLAYED, bit(seat), seat, .slot = plan.slot, .card = plan.card,
                       .amount = plan.tell});
}

void swap_hand_card(Play *play, Card card)
{
    Seat seat = active_seat(play);

    play->secrets->cards[seat].hand &= ~bit(card);
    play->secrets->cards[seat].deck[active_player(play)->deck_size] = card;
    emit(play, (Event){EVENT_CARD_BURIED, bit(seat), seat, .card = card});
    draw_hand(play, seat);
}

void show_card_to(Play *play, Seat seat, Seat rival, Slot slot)
{
    Card card = play->secrets->cards[rival].played[slot];

    emit(play,
         (Event){EVENT_CARD_SEEN, bit(seat) | bit(rival), seat, .rival = rival, .slot = slot,
                 .card = card, .rule = table_excuse(play->table, play->deck, rival, card, slot)});
}

void spy_on_card(Play *play, Seat rival, Slot slot)
{
    show_card_to(play, active_seat(play), rival, slot);
}

/* Turns up one of the active player's cards, and says whether it was honest. */
bool reveal_card(Play *play, Slot slot)
{
    Card card = play->secrets->cards[active_seat(play)].played[slot];
    Event shown = {EVENT_CARD_REVEALED, .seat = active_seat(play), .slot = slot, .card = card,
                   .rule = table_excuse(play->table, play->deck, active_seat(play), card, slot)};

    emit(play, shown);
    return event_shows_honest(&shown);
}

void bury_played_cards(Play *play, Seat seat)
{
    const Player *player = &play->table->players[seat];
    PokerCards *cards = &play->secrets->cards[seat];
    Card *bottom = cards->deck + player->deck_size;
    int count = 0;

    for (uint32_t slots = player->slots_used; slots;) {
        bottom[count++] = cards->played[take_bit(&slots)];
    }
    rng_shuffle(&play->secrets->rng, bottom, count);
    memset(cards->played, NONE, sizeof cards->played);
    emit(play, (Event){EVENT_CARDS_CLEARED, .seat = seat});
}

/* As a set of card_target()s. To SEAT_ROOM, every face-down card is unseen. */
uint32_t cards_unseen_by(const Table *table, SeatSet owners, Seat viewer)
{
    uint32_t unseen = 0;

    for (uint32_t seats = owners; seats;) {
        Seat owner = take_bit(&seats);

        for (uint32_t slots = table->players[owner].slots_used; slots;) {
            Slot slot = take_bit(&slots);

            if (!has_bit(table->players[owner].slots[slot].seen_by, viewer)) {
                unseen |= bit(card_target(owner, slot));
            }
        }
    }
    return unseen;
}
