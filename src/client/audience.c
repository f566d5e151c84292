#include "src/client/audience.h"

#include "src/client/guests.h"
#include "src/client/open.h"

enum { MOST_NAMED = 3 };

#define SAY(...) sentence(wording.phrases, wording.language, __VA_ARGS__)

void audience_scorecard(const Client *client, Scorecard *card)
{
    const Host *host = client->host;

    guesses_judge(&host->guesses, host->session, client_showing(client),
                  client->token[0] ? guests_name(client) : "", card);
}

Objection audience_guess(Client *phone, int claim, Guess guess)
{
    Scorecard card;

    if (client_seat(phone) != SEAT_ROOM || !guests_may_watch(phone) || !guests_name(phone)[0]) {
        return OBJECTION_NOT_WATCHING;
    }
    if (!guests_can_watch(phone)) {
        return OBJECTION_GUESSING_CLOSED;
    }
    audience_scorecard(phone, &card);
    if (claim >= card.claim_count || !card.claims[claim].open) {
        return OBJECTION_GUESSING_CLOSED;
    }
    guesses_note(&phone->host->guesses, &phone->host->party, guests_name(phone), claim, guess);
    return OBJECTION_NONE;
}

int scorecard_find(const Scorecard *card, Seat seat, Slot slot)
{
    for (int i = card->claim_count - 1; i >= 0; i--) {
        if (card->claims[i].seat == seat && card->claims[i].slot == slot) {
            return i;
        }
    }
    return NONE;
}

/* `eyes` is a set of indices. */
static Sentence names_of(Wording wording, const Scorecard *card, uint32_t eyes)
{
    Sentence list = {0};

    SDL_strlcpy(list.text, card->eyes[take_bit(&eyes)].name, sizeof list.text);
    for (int named = 1; eyes && named < MOST_NAMED; named++) {
        list = SAY("list.comma", list.text, card->eyes[take_bit(&eyes)].name);
    }
    return eyes ? SAY("audience.more", list.text, numeral_of(count_bits(eyes)).text) : list;
}

Sentence audience_on_claim(Wording wording, const Scorecard *card, int claim)
{
    uint32_t right = 0, wrong = 0;

    for (int i = 0; claim != NONE && i < card->eye_count; i++) {
        Guess guess = card->eyes[i].guesses[claim];

        if (guess != GUESS_NONE) {
            *(guess == card->claims[claim].truth ? &right : &wrong) |= bit(i);
        }
    }
    if (right && wrong) {
        return SAY("audience.split", names_of(wording, card, right).text,
                   names_of(wording, card, wrong).text);
    }
    if (right || wrong) {
        return SAY(right ? "audience.right" : "audience.wrong",
                   names_of(wording, card, right | wrong).text);
    }
    return (Sentence){0};
}

Sentence audience_sharpest(Wording wording, const Scorecard *card)
{
    const Eye *best = card->eyes;
    uint32_t equals = 0;

    if (card->eye_count == 0) {
        return (Sentence){0};
    }
    if (best->right == 0) {
        return SAY("audience.all_fooled");
    }
    for (int i = 0; i < card->eye_count; i++) {
        equals |= best[i].right == best->right && best[i].wrong == best->wrong ? bit(i) : 0;
    }
    return SAY("audience.sharpest", names_of(wording, card, equals).text,
               numeral_of(best->right).text, numeral_of(best->right + best->wrong).text);
}
