/* Rules of thumb for what things are worth to the viewer, in tech. */
#ifndef ENGINE_BOTS_APPRAISE_H
#define ENGINE_BOTS_APPRAISE_H

#include "engine/rules/view.h"

/* The viewer's turns after this one. */
int turns_left(const View *view);

float dollar_worth(const View *view);
float henchman_worth(const View *view);

/* What a safe should score, marks included. */
float safe_worth(const View *view, const Deck *deck, SafeId safe);

/* The gain from stealing the best safe at a Location, or anywhere for NONE. */
float steal_worth(const View *view, const Deck *deck, uint8_t where);

/* One use of an effect, from a crew space or NONE. */
float effect_worth(const View *view, const Deck *deck, const Effect *effect, uint8_t space);

/* One use of a scoundrel, twist included. */
float use_worth(const View *view, const Deck *deck, Scoundrel scoundrel, uint8_t space);

/* Having a scoundrel in the crew from now to the end. */
float scoundrel_worth(const View *view, const Deck *deck, Scoundrel scoundrel, uint8_t space);

#endif
