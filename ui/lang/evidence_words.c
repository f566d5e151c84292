#include "ui/lang/evidence_words.h"

#include "engine/cards/card_text.h"

enum { MOST_CARDS_LISTED = 4 };

#define SAY(...) sentence(phrases, language, __VA_ARGS__)

static const char *const REASONS[] = {
    [REASON_NOTHING_SEEN] = "evidence.nothing_seen",
    [REASON_SEEN_HERE] = "evidence.seen_here",
    [REASON_SEEN_ELSEWHERE] = "evidence.seen_elsewhere",
    [REASON_SWAPPED] = "evidence.swapped",
    [REASON_PLAYED_YESTERDAY] = "evidence.played_yesterday",
    [REASON_OTHER_CAME_BACK] = "evidence.other_came_back",
    [REASON_SAT_OUT] = "evidence.sat_out",
    [REASON_DUE_BACK] = "evidence.due_back",
    [REASON_OTHERS_YESTERDAY] = "evidence.others_yesterday",
    [REASON_EXCUSED] = "evidence.excused",
    [REASON_OTHERS_SEEN] = "evidence.others_seen",
};

/* "2 honest (3, 5)", or nothing if there are none. */
static Sentence tally(Phrases *phrases, Language language, const ShownPlays *shown, bool honest)
{
    Sentence cards = {0};
    int count = 0;

    for (int i = 0; i < shown->count; i++) {
        if (shown->plays[i].honest == honest) {
            const char *card = card_label(shown->plays[i].card);
            cards = count++ ? SAY("list.comma", cards.text, card) : SAY("evidence.card", card);
        }
    }
    if (count == 0) {
        return cards;
    }
    Sentence counted = SAY(honest ? "evidence.honest" : "evidence.bluffs", numeral_of(count).text);
    return shown->count > MOST_CARDS_LISTED ? counted
                                            : SAY("evidence.with_cards", counted.text, cards.text);
}

static Sentence tell_shown(Phrases *phrases, Language language, const ShownPlays *shown)
{
    Sentence bluffs = tally(phrases, language, shown, false);
    Sentence honest = tally(phrases, language, shown, true);

    if (shown->count == 0) {
        return SAY("evidence.shown.none");
    }
    if (bluffs.text[0] && honest.text[0]) {
        return SAY("evidence.shown", SAY("list.comma", bluffs.text, honest.text).text);
    }
    return SAY("evidence.shown", bluffs.text[0] ? bluffs.text : honest.text);
}

static Sentence tell_if_right(Phrases *phrases, Language language, const Stakes *stakes)
{
    Sentence gain =
        SAY(stakes->gain ? "evidence.gain" : "evidence.gain.none", numeral_of(stakes->gain).text);
    const char *no_loss = stakes->doubted_before ? "evidence.loss.already" : "evidence.loss.none";
    Sentence loss = SAY(stakes->loss ? "evidence.loss" : no_loss, numeral_of(stakes->loss).text);

    if (stakes->bounty) {
        gain = SAY("evidence.bounty", gain.text, numeral_of(stakes->bounty).text);
    }
    return SAY("evidence.right", gain.text, loss.text);
}

static const char *if_wrong_key(const Stakes *stakes)
{
    if (stakes->if_wrong != NO_RULE) {
        return "evidence.wrong.rule";
    }
    if (stakes->jail_matters) {
        return stakes->last_henchman ? "evidence.wrong.last_henchman" : "evidence.wrong";
    }
    return stakes->last_henchman ? "evidence.wrong.last_doubt" : "evidence.wrong.last_day";
}

EvidenceWords evidence_words(Phrases *phrases, Language language, const Evidence *evidence)
{
    bool seen = evidence->card != NONE;
    const char *card = card_label(seen ? evidence->card : evidence->slot);
    const char *verdict = evidence->honest ? "showdown.honest" : "showdown.bluff";

    return (EvidenceWords){
        .chance = seen ? SAY(verdict) : SAY("evidence.percent", numeral_of(evidence->percent).text),
        .question = SAY(seen ? "evidence.is" : "evidence.holds", card),
        .reason = SAY(REASONS[evidence->reason],
                      evidence->reason == REASON_EXCUSED ? card_label(evidence->excused) : card),
        .shown = tell_shown(phrases, language, &evidence->shown),
        .if_right = tell_if_right(phrases, language, &evidence->stakes),
        .if_wrong = SAY(if_wrong_key(&evidence->stakes)),
    };
}

static const char *own_prospect(const PlayedCard *played, bool honest)
{
    if (played->doubters) {
        return honest ? "claim.own.jails" : "claim.own.caught";
    }
    if (played->face_up != NONE) {
        return "claim.own.face_up";
    }
    return honest ? "claim.own.jails" : "claim.own.safe";
}

OwnCardWords own_card_words(Phrases *phrases, Language language, const View *view, const Deck *deck)
{
    Slot slot = view->table.turn.slot;
    bool honest = view_is_honest(view, deck, view->seat, slot);

    return (OwnCardWords){
        .honest = honest,
        .truth = SAY(honest ? "claim.own.honest" : "claim.own.bluff",
                     card_label(view->played[view->seat][slot])),
        .prospect = SAY(own_prospect(&view->table.players[view->seat].slots[slot], honest)),
    };
}
