/* What a code would deal. */
#ifndef SRC_HOST_OFFER_H
#define SRC_HOST_OFFER_H

#include "engine/deals/terms.h"
#include "src/store/profile.h"

typedef struct {
    Code code;       /* written properly; empty if there is none in the text */
    CodeFault fault; /* if there is one, the rest is blank */
    Terms terms;
    char stop[MAX_PROFILE_ID]; /* its id, or empty */
    bool own_deck;
} CodeOffer;

#endif
