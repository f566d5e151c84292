/* The private aids. Each is there only while its switch is on. */
#include "engine/odds/safe_odds.h"
#include "src/phones/story/parts.h"
#include "ui/lang/standing_words.h"

/* By safe: what an unseen one holds on average. */
static json_t *safes_to_json(const Teller *teller)
{
    json_t *safes = json_array();

    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        SafeOdds odds = safe_odds(teller->view, teller->deck, safe);

        json_array_append_new(
            safes,
            teller->view->pieces[safe] == NONE
                ? json_sprintf(ABOUT "%s", numeral_of_tenths(safe_odds_mean_tenths(&odds)).text)
                : json_null());
    }
    return safes;
}

/* By seat and card: the chance that it is in their hand or was played today. */
static json_t *cards_to_json(const Teller *teller)
{
    json_t *seats = json_array();

    for (Seat seat = 0; seat < teller->view->table.player_count; seat++) {
        json_t *cards = json_array();

        for (int card = 0; card < CARD_COUNT && seat != teller->view->seat; card++) {
            const CardOdds *odds = card_watch_odds(&teller->follower->briefing.watches[seat]);

            json_array_append_new(cards, json_integer(card_odds_percent(odds, card)));
        }
        json_array_append_new(seats, cards);
    }
    return seats;
}

json_t *tell_aids(const Teller *teller)
{
    uint32_t aids = client_aids(teller->phone);
    Act act = teller->follower->act;
    bool counts = has_bit(aids, AID_CARDS) && act > ACT_DAWN && act < ACT_SCORING;
    bool awaited = teller->follower->caught_up &&
                   has_bit(table_awaited(&teller->view->table), teller->view->seat);

    return json_pack("{sb sb so so}", "slots", has_bit(aids, AID_SLOTS), "hint",
                     has_bit(aids, AID_HINT) && awaited, "safes",
                     has_bit(aids, AID_SAFES) ? safes_to_json(teller) : json_null(), "cards",
                     counts ? cards_to_json(teller) : json_null());
}
