#include "ui/lang/evidence_words.h"

#include <stdio.h>

#include "engine/cards/card_text.h"
#include "engine/rules/in_force.h"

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

/* Adds to a text that may be empty. `joint` is the phrase that puts the two together. */
static void append(Phrases *phrases, Language language, Sentence *text, const char *joint,
                   const char *more)
{
    if (text->text[0]) {
        *text = SAY(joint, text->text, more);
    } else {
        snprintf(text->text, sizeof text->text, "%s", more);
    }
}

/* "honest with 3, 5" or, once there are many, "2 honest"; or nothing if there are none. */
static Sentence tally(Phrases *phrases, Language language, const ShownPlays *shown, bool honest)
{
    Sentence cards = {0};
    int count = 0;

    for (int i = 0; i < shown->count; i++) {
        if (shown->plays[i].honest == honest) {
            append(phrases, language, &cards, "list.comma", card_label(shown->plays[i].card));
            count++;
        }
    }
    if (count == 0) {
        return cards;
    }
    if (shown->count > MOST_CARDS_LISTED) {
        return SAY(honest ? "evidence.honest" : "evidence.bluffs", numeral_of(count).text);
    }
    return SAY(honest ? "evidence.honest_with" : "evidence.bluffed_with", cards.text);
}

static Sentence tell_shown(Phrases *phrases, Language language, const ShownPlays *shown)
{
    Sentence bluffs = tally(phrases, language, shown, false);
    Sentence honest = tally(phrases, language, shown, true);

    if (shown->count == 0) {
        return SAY("evidence.shown.none");
    }
    if (bluffs.text[0] && honest.text[0]) {
        return SAY("evidence.shown", SAY("evidence.both", bluffs.text, honest.text).text);
    }
    return SAY("evidence.shown", bluffs.text[0] ? bluffs.text : honest.text);
}

static void add_amount(Phrases *phrases, Language language, Sentence *list, const char *key,
                       int amount)
{
    if (amount > 0) {
        append(phrases, language, list, "list.comma", SAY(key, numeral_of(amount).text).text);
    }
}

/* "−$4, a henchman jailed", or nothing if the rules leave the doubter alone. */
static Sentence tell_toll(Phrases *phrases, Language language, const RuleStakes *stakes)
{
    Sentence list = {0};

    add_amount(phrases, language, &list, "payout.reputation", stakes->reputation);
    add_amount(phrases, language, &list, "payout.reputation.down", -stakes->reputation);
    add_amount(phrases, language, &list, "payout.money", stakes->money);
    add_amount(phrases, language, &list, "payout.money.down", -stakes->money);
    add_amount(phrases, language, &list, "evidence.jailed", stakes->jailed);
    add_amount(phrases, language, &list, "evidence.freed", stakes->freed);
    return list;
}

static Sentence tell_if_right(Phrases *phrases, Language language, const Stakes *stakes)
{
    Sentence toll = tell_toll(phrases, language, &stakes->if_right);
    Sentence gain = toll.text[0]
                        ? SAY("payout.tech", numeral_of(stakes->gain).text)
                        : SAY(stakes->gain ? "standing.reputation" : "evidence.gain.none",
                              numeral_of(stakes->steps).text, numeral_of(stakes->gain).text);
    Sentence loss = SAY(stakes->doubted_before ? "evidence.no_more" : "evidence.loss",
                        numeral_of(stakes->loss).text);

    if (stakes->bounty) {
        gain = SAY("evidence.bounty", gain.text, numeral_of(stakes->bounty).text);
    }
    if (toll.text[0]) {
        return SAY("evidence.right.alone", SAY("list.comma", gain.text, toll.text).text);
    }
    return SAY(stakes->loss || stakes->doubted_before ? "evidence.right" : "evidence.right.alone",
               gain.text, loss.text);
}

static Sentence tell_if_wrong(Phrases *phrases, Language language, const Stakes *stakes)
{
    Sentence toll = tell_toll(phrases, language, &stakes->if_wrong);

    if (toll.text[0]) {
        return SAY(stakes->jail_matters ? "evidence.wrong.jail_and" : "evidence.wrong.only",
                   toll.text);
    }
    if (stakes->jail_matters) {
        return SAY(stakes->last_henchman ? "evidence.wrong.last_henchman" : "evidence.wrong");
    }
    if (scoundrel_exists(stakes->fed)) {
        return SAY("evidence.wrong.feeds");
    }
    return SAY(stakes->last_henchman ? "evidence.wrong.last_doubt" : "evidence.wrong.last_day");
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
        .if_wrong = tell_if_wrong(phrases, language, &evidence->stakes),
    };
}

/* One of yesterday's four comes back, and a card shown today may have been that one. */
Sentence repeated_claim_words(Phrases *phrases, Language language, const Evidence *evidence,
                              int day)
{
    const ShownPlays *shown = &evidence->shown;
    bool shown_today = shown->count > 0 && shown->plays[shown->count - 1].day == day;

    return SAY(shown_today ? "evidence.claimed_again.at_most" : "evidence.claimed_again",
               card_label(evidence->slot));
}

/* Names the rules behind a toll. */
static void add_rules(Phrases *phrases, Language language, const Deck *deck, Sentence *caution,
                      const char *key, const RuleStakes *stakes)
{
    Sentence toll = tell_toll(phrases, language, stakes), names = {0};

    for (int i = 0; i < stakes->count; i++) {
        append(phrases, language, &names, "list.comma",
               deck->rules[stakes->rules[i]].name.in[language]);
    }
    if (toll.text[0]) {
        append(phrases, language, caution, "log.line", SAY(key, names.text, toll.text).text);
    }
}

static void add_scoundrel(Phrases *phrases, Language language, const Deck *deck, Sentence *caution,
                          const char *key, Scoundrel scoundrel)
{
    if (scoundrel_exists(scoundrel)) {
        append(phrases, language, caution, "log.line",
               SAY(key, scoundrel_name(deck, scoundrel, language).text).text);
    }
}

Sentence doubt_caution(Phrases *phrases, Language language, const Deck *deck, const Stakes *stakes)
{
    Sentence caution = {0};

    add_rules(phrases, language, deck, &caution, "evidence.rule.right", &stakes->if_right);
    add_rules(phrases, language, deck, &caution, "evidence.rule.wrong", &stakes->if_wrong);
    add_scoundrel(phrases, language, deck, &caution, "evidence.fed", stakes->fed);
    add_scoundrel(phrases, language, deck, &caution, "evidence.in_need", stakes->in_need);
    return caution;
}

static const char *own_prospect(const Table *table, const PlayedCard *played, bool honest)
{
    const char *if_honest = table->day < table->days ? "claim.own.jails" : "claim.own.unhurt";

    if (played->doubters) {
        return honest ? if_honest : "claim.own.caught";
    }
    if (played->face_up != NONE) {
        return "claim.own.face_up";
    }
    return honest ? if_honest : "claim.own.safe";
}

OwnCardWords own_card_words(Phrases *phrases, Language language, const View *view, const Deck *deck)
{
    Slot slot = view->table.turn.slot;
    bool honest = view_is_honest(view, deck, view->seat, slot);
    int steps = table_figure(&view->table, deck, view->seat, FIGURE_BLUFF_PENALTY, 1);

    return (OwnCardWords){
        .honest = honest,
        .truth = SAY(honest ? "claim.own.honest" : "claim.own.bluff",
                     card_label(view->played[view->seat][slot])),
        .prospect =
            SAY(own_prospect(&view->table, &view->table.players[view->seat].slots[slot], honest),
                numeral_of(steps).text, numeral_of(steps * deck->numbers.reputation_worth).text),
    };
}
