/* What is printed on a card, composed from its data so that tuning cannot make it lie. */
#ifndef ENGINE_CARDS_CARD_TEXT_H
#define ENGINE_CARDS_CARD_TEXT_H

#include "engine/cards/deck.h"

/* UTF-8, returned by value: `draw(job_brief(job, language).text)`. */
typedef struct {
    char text[768];
} CardText;

/* "Nervous Prospector" */
CardText scoundrel_name(const Deck *deck, Scoundrel scoundrel, Language language);

/* The whole ability: "On slot A or 3, if you are the poorest: scout, then gain $1." */
CardText scoundrel_text(const Deck *deck, Scoundrel scoundrel, Language language);

/* The first half of that sentence: "On slot A or 3, if you are the poorest:" */
CardText trait_trigger(const Trait *trait, Language language);

/* The trait's twist as a tag, such as "If poorest"; empty if it has none. In the standard deck it
 * is at most 13 Latin or 7 Chinese characters. */
CardText trait_tag(const Trait *trait, Language language);

/* The second half, as a sentence of its own: "Scout, then gain $1." */
CardText job_effect(const Job *job, Language language);

/* Only the part of it that lasts. */
CardText job_lasting_effect(const Job *job, Language language);

/* The effect for a small card. In the standard deck it wraps to at most 3 lines of 14 Latin or
 * 7 Chinese characters. */
CardText job_brief(const Job *job, Language language);

/* What every leader does on a slot, as a sentence; empty if it is nothing. */
CardText leader_effect_text(const Deck *deck, Slot slot, Language language);

/* "0", "A", "2" and so on, for a card or a slot. */
const char *card_label(Card card);

#endif
