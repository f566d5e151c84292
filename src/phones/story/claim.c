/* This turn's card: who claims what, the case for a doubt, and the time left to make one. */
#include <math.h>

#include "engine/cards/card_text.h"
#include "engine/rivals/rival.h"
#include "src/phones/story/parts.h"
#include "ui/lang/evidence_words.h"
#include "ui/lang/rival_words.h"

static json_t *evidence_to_json(const Teller *teller)
{
    const View *view = teller->view;
    bool watches = view->seat == SEAT_ROOM;
    Evidence evidence = evidence_weigh(&teller->follower->briefing.watches[view->table.active],
                                       view, teller->deck, watches ? NONE : view->seat);
    EvidenceWords words =
        evidence_words(teller->wording.phrases, teller->wording.language, &evidence);
    bool at_stake = has_bit(table_undecided(&view->table), view->seat);
    Sentence caution = doubt_caution(teller->wording.phrases, teller->wording.language,
                                     teller->deck, &evidence.stakes);
    json_t *count = json_null();

    if (caution.text[0]) {
        words.if_wrong = SAY(teller, "evidence.cautioned", words.if_wrong.text, caution.text);
    }
    if (has_bit(client_aids(teller->phone), AID_CARDS)) {
        count = json_pack("{ss ss ss}", "chance", words.chance.text, "question",
                          words.question.text, "reason", words.reason.text);
    }
    return json_pack("{so ss ss ss}", "count", count, "shown", words.shown.text, "if_right",
                     at_stake ? words.if_right.text : "", "if_wrong",
                     at_stake ? words.if_wrong.text : "");
}

static json_t *own_card_to_json(const Teller *teller)
{
    OwnCardWords words = own_card_words(teller->wording.phrases, teller->wording.language,
                                        teller->view, teller->deck);

    return json_pack("{sb ss ss}", "honest", words.honest, "truth", words.truth.text, "prospect",
                     words.prospect.text);
}

static json_t *countdown_to_json(const Teller *teller)
{
    int limit = client_pace(teller->phone).timer;

    if (teller->follower->act != ACT_LAST_CALL || limit == 0 ||
        !(table_undecided(&teller->view->table) & client_humans(teller->phone))) {
        return json_null();
    }
    return json_pack("{si si}", "left", (int)ceilf(client_seconds_left(teller->phone)), "of",
                     limit);
}

/* The picture of the gesture that came with the card, or NULL. */
static const char *gesture_shown(const Rival *rival, const Table *table)
{
    bool shown = has_bit(table->players[table->active].tells, table->turn.slot);

    return shown && rival && rival->tell.gesture[0] ? rival->tell.gesture : NULL;
}

json_t *tell_claim(const Teller *teller)
{
    const Table *table = &teller->view->table;
    Act act = teller->follower->act;
    bool own = table->active == teller->view->seat;

    if (act < ACT_TURN || act > ACT_TURN_OVER || table->turn.slot == 0) {
        return json_null();
    }
    const char *card = card_label(table->turn.slot);
    const Rival *rival = client_rival(teller->phone, table->active);
    Sentence words = claim_words(teller->wording.phrases, teller->wording.language, rival, table,
                                 table->active, table->turn.slot);

    return json_pack("{si si ss ss so so so ss*}", "seat", table->active, "slot", table->turn.slot,
                     "words", words.text, "summary",
                     SAY(teller, "story.claims", teller->names[table->active], card).text,
                     "evidence", own ? json_null() : evidence_to_json(teller), "own",
                     own ? own_card_to_json(teller) : json_null(), "countdown",
                     countdown_to_json(teller), "gesture", gesture_shown(rival, table));
}
