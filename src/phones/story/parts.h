/* The parts of the story, a file for each. Only this folder includes it. */
#ifndef SRC_PHONES_STORY_PARTS_H
#define SRC_PHONES_STORY_PARTS_H

#include "src/client/audience.h"
#include "src/phones/story/follower.h"
#include "ui/cards/mood.h"
#include "ui/log/narrator.h"

/* All that a part may draw on. */
typedef struct {
    const Client *phone;
    Follower *follower;
    const View *view;
    const Deck *deck;
    Wording wording;
    Narrator narrator;
    const char *names[MAX_PLAYERS];
    Scorecard scorecard;
} Teller;

#define SAY(teller, ...)                                                                           \
    sentence((teller)->wording.phrases, (teller)->wording.language, __VA_ARGS__)

/* Each returns a new reference, which is null where the part has nothing to tell. */
json_t *tell_claim(const Teller *teller);
json_t *tell_log(const Teller *teller, bool whole);
json_t *tell_showdown(const Teller *teller);
json_t *tell_scores(const Teller *teller);
json_t *tell_scoring(const Teller *teller);
json_t *tell_aids(const Teller *teller);
json_t *tell_guesses(const Teller *teller);

/* Adds to a list, which may be empty. */
void add_to_list(const Teller *teller, Sentence *list, const char *item);
json_t *card_to_json(Card card);

#endif
