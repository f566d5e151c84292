/* The claims that an onlooker may guess at or has, and how the audience stands. */
#include "engine/cards/card_text.h"
#include "src/phones/story/parts.h"

static json_t *claim_to_json(const Teller *teller, int index)
{
    static const char *const guesses[] = {NULL, "honest", "bluff"};
    const ShownClaim *claim = &teller->scorecard.claims[index];
    const char *summary = claim->open ? "story.claims" : "story.claimed";

    return json_pack("{si si si si so sb ss ss? so}", "claim", index, "day", claim->day, "seat",
                     claim->seat, "slot", claim->slot, "card", card_to_json(claim->card), "open",
                     claim->open, "summary",
                     SAY(teller, summary, teller->names[claim->seat], card_label(claim->slot)).text,
                     "guess", guesses[claim->own], "right",
                     claim->card == NONE ? json_null() : json_boolean(claim->own == claim->truth));
}

json_t *tell_guesses(const Teller *teller)
{
    const Scorecard *card = &teller->scorecard;
    json_t *claims = json_array(), *eyes = json_array();
    bool over = teller->follower->act == ACT_RESULT;

    for (int i = card->claim_count - 1; i >= 0 && teller->view->seat == SEAT_ROOM; i--) {
        if (card->claims[i].open || card->claims[i].own != GUESS_NONE) {
            json_array_append_new(claims, claim_to_json(teller, i));
        }
    }
    for (const Eye *eye = card->eyes; eye < card->eyes + card->eye_count; eye++) {
        Sentence tally = SAY(teller, "audience.tally", numeral_of(eye->right).text,
                             numeral_of(eye->right + eye->wrong).text);

        json_array_append_new(eyes, json_pack("{ss ss}", "name", eye->name, "tally", tally.text));
    }
    return json_pack("{so so ss}", "claims", claims, "eyes", eyes, "sharpest",
                     over ? audience_sharpest(teller->wording, card).text : "");
}
