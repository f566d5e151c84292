#include "ui/prompt/goal_text.h"

#include <stdio.h>

#include "engine/cards/card_text.h"
#include "engine/rivals/rival.h"
#include "ui/lang/rival_words.h"

enum { KEY_BYTES = 48 };

/* " in slot 5", " from the Depot", or nothing. */
static Sentence qualifier_of(Wording wording, const Aim *aim)
{
    char key[KEY_BYTES];

    if (aim->slot) {
        return sentence(wording.phrases, wording.language, "goal.in_slot", card_label(aim->slot));
    }
    if (aim->where == NONE) {
        return (Sentence){0};
    }
    snprintf(key, sizeof key, "goal.from.%s", location_terms[aim->where].keyword);
    return sentence(wording.phrases, wording.language, key);
}

static Sentence place_text(Wording wording, const Stop *stop, const Aim *aim)
{
    const StopSeat *seat = &stop->seats[aim->seat];
    const Rival *rival = rival_named(seat->rival);
    const char *name = rival ? rival_name_in(wording.phrases, wording.language, rival)
                             : stop->deck->leaders[seat->leader].name.in[wording.language];
    char key[KEY_BYTES];

    snprintf(key, sizeof key, "goal.%s%s", aim->amount == 1 ? "win" : "place",
             aim->seat == PLAYER_SEAT ? "" : ".rival");
    return sentence(wording.phrases, wording.language, key, numeral_of(aim->amount).text, name);
}

Sentence aim_text(Wording wording, const Stop *stop, const Aim *aim)
{
    char key[KEY_BYTES];

    if (aim->measure == MEASURE_PLACE) {
        return place_text(wording, stop, aim);
    }
    Sentence bound = sentence(wording.phrases, wording.language,
                              aim->at_most ? "goal.at_most" : "goal.at_least");

    snprintf(key, sizeof key, "goal.%s%s", measure_keyword(aim->measure),
             aim->at_most && aim->amount == 0 ? ".none" : "");
    return sentence(wording.phrases, wording.language, key, numeral_of(aim->amount).text,
                    bound.text, qualifier_of(wording, aim).text);
}

Sentence goal_text(Wording wording, const Stop *stop, const Goal *goal)
{
    Sentence whole = aim_text(wording, stop, &goal->aims[0]);

    for (int i = 1; i < goal->count; i++) {
        whole = sentence(wording.phrases, wording.language, "goal.and", whole.text,
                         aim_text(wording, stop, &goal->aims[i]).text);
    }
    return whole;
}
