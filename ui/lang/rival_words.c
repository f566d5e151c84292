#include "ui/lang/rival_words.h"

#include <stdio.h>

#include "engine/cards/card_text.h"
#include "engine/rivals/rival.h"

enum { MAX_RIVAL_KEY_BYTES = 48 };

const char *rival_name_in(Phrases *phrases, Language language, const Rival *rival)
{
    char key[MAX_RIVAL_KEY_BYTES];

    snprintf(key, sizeof key, "rival.%s.name", rival->id);
    const char *name = phrases_find(phrases, language, key);

    return name ? name : rival->id;
}

Sentence claim_words(Phrases *phrases, Language language, const Rival *rival, const Table *table,
                     Seat seat, Slot slot)
{
    if (!rival) {
        return sentence(phrases, language, "claim.words", card_label(slot));
    }
    const Player *player = &table->players[seat];
    bool slips = !rival->tell.gesture[0] && has_bit(player->tells, slot);
    int turn = table->day + player->slots[slot].order;
    char key[MAX_RIVAL_KEY_BYTES];

    snprintf(key, sizeof key, "talk.%s.%s.%d", rival->id, slips ? "tell" : "claim",
             1 + turn % (slips ? TELL_WORDINGS : CLAIM_WORDINGS));
    return sentence(phrases, language, "talk.quoted",
                    sentence(phrases, language, key, card_label(slot)).text);
}
