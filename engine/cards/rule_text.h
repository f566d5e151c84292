/* What is printed on a talent, a sheet or a headline, composed from its data as a card's text is.
 * Its name and its flavour line are in the Rule. */
#ifndef ENGINE_CARDS_RULE_TEXT_H
#define ENGINE_CARDS_RULE_TEXT_H

#include "engine/cards/card_text.h"

/* A sentence for each clause. A headline's "you" is every player, and a sheet's is whoever has
 * the safe. */
CardText rule_text(const Rule *rule, Language language);

/* One of those sentences: "The first time each day that you catch a bluff, take $3 from them." */
CardText clause_text(const Clause *clause, Language language);

#endif
