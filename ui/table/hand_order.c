#include "ui/table/hand_order.h"

#include "engine/base/hash.h"
#include "engine/base/rng.h"

static void lay_out(HandOrder *order, uint64_t seed)
{
    Rng rng = {seed};
    uint32_t cards = order->hand;

    for (int place = 0; place < HAND_SIZE; place++) {
        order->places[place] = take_bit(&cards);
    }
    rng_shuffle(&rng, order->places, HAND_SIZE);
    order->secret = true;
}

static void replace_buried(HandOrder *order, Card card)
{
    for (int place = 0; place < HAND_SIZE; place++) {
        if (order->places[place] == order->buried) {
            order->places[place] = card;
        }
    }
}

void hand_order_follow(HandOrder *order, const Event *event, int index, uint64_t salt)
{
    switch (event->kind) {
    case EVENT_CARD_DRAWN:
        order->hand |= bit(event->card);
        order->changed_at = index + 1;
        if (order->secret) {
            replace_buried(order, event->card);
        } else if (count_bits(order->hand) == HAND_SIZE) {
            lay_out(order, hash_number(salt, index));
        }
        break;
    case EVENT_CARD_BURIED:
    case EVENT_CARD_PLAYED:
        order->hand &= ~bit(event->card);
        order->buried = event->card;
        break;
    case EVENT_CARDS_CLEARED:
        order->secret = false;
        break;
    default:
        break;
    }
}

bool hand_is_secret(HandOrder order, int hand_size)
{
    return order.secret && hand_size > 1;
}

int hand_place_count(HandOrder order, int hand_size)
{
    return hand_is_secret(order, hand_size) ? HAND_SIZE : hand_size;
}

Card hand_card_at(CardSet hand, HandOrder order, int place)
{
    if (hand_is_secret(order, count_bits(hand))) {
        return has_bit(hand, order.places[place]) ? order.places[place] : NONE;
    }
    for (uint32_t cards = hand; cards; place--) {
        Card card = take_bit(&cards);

        if (place == 0) {
            return card;
        }
    }
    return NONE;
}

int hand_place_of(CardSet hand, HandOrder order, Card card)
{
    int place = 0;

    while (place < HAND_SIZE && hand_card_at(hand, order, place) != card) {
        place++;
    }
    return place;
}
