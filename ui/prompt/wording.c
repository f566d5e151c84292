/* A question's phrases share a stem in prompts.json: "ask.scout", "ask.scout.title" and so on. */
#include "ui/prompt/wording.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/cards/card_text.h"
#include "engine/rules/names.h"

typedef struct {
    char text[64];
} Key;

#define words(wording, ...) sentence((wording).phrases, (wording).language, __VA_ARGS__)

static Key key_of(const char *group, const char *name, const char *part)
{
    Key key;

    snprintf(key.text, sizeof key.text, "%s.%s%s", group, name, part);
    return key;
}

static Key question_key(const Prompt *prompt, const char *part)
{
    if (prompt->question != QUESTION_DECISION) {
        return key_of("step", question_name(prompt->question), part);
    }
    const char *swap = prompt->decision.purpose == PURPOSE_MARK ? "mark_swap" : "steal_swap";

    return key_of("ask", prompt->swaps ? swap : purpose_name(prompt->decision.purpose), part);
}

/* The blank is the decision's amount, or else the slot that was claimed. */
static Sentence question_part(Wording wording, const Prompt *prompt, const char *part)
{
    Key key = question_key(prompt, part);

    if (!phrases_find(wording.phrases, wording.language, key.text)) {
        return (Sentence){0};
    }
    return words(wording, key.text,
                 prompt->question == QUESTION_DECISION ? numeral_of(prompt->decision.amount).text
                                                       : card_label(prompt->slot));
}

Sentence prompt_title(Wording wording, const Prompt *prompt)
{
    return question_part(wording, prompt, ".title");
}

Sentence prompt_question(Wording wording, const Prompt *prompt, bool holding)
{
    if (prompt_has_last_card(prompt)) {
        return question_part(wording, prompt, ".last");
    }
    return question_part(wording, prompt, holding ? ".then" : "");
}

Sentence prompt_advice(Wording wording, const Prompt *prompt)
{
    return question_part(wording, prompt, ".advice");
}

Sentence choice_label(Wording wording, const Prompt *prompt, const Choice *choice)
{
    Move move = choice->move;

    if (move.kind == MOVE_USE_LEADER || move.kind == MOVE_USE_CREW) {
        return words(wording, choice->shortcut ? "button.use_crew" : "button.use");
    }
    if (move.kind == MOVE_PLAN) {
        return words(wording, choice->honest ? "button.plan" : "button.plan.bluff",
                     card_label(move.card), card_label(move.slot));
    }
    if (move.kind == MOVE_HIRE ||
        (move.kind == MOVE_PICK && prompt->decision.purpose == PURPOSE_HIRE)) {
        return words(wording, choice->swaps ? "button.hire.swap" : "button.hire",
                     numeral_of(choice->cost).text);
    }
    if (move.kind == MOVE_PICK) {
        return question_part(wording, prompt, ".verb");
    }
    return words(wording, key_of("button", move_kind_name(move.kind), "").text,
                 numeral_of(choice->cost).text, numeral_of(move.count).text);
}

Sentence refusal_words(Wording wording, Refusal refusal)
{
    return words(wording, key_of("refusal", refusal_name(refusal), "").text);
}

static void add_part(Sentence *list, Wording wording, const char *name, int amount)
{
    if (amount != 0) {
        Sentence part = words(wording, key_of("payout", name, amount < 0 ? ".down" : "").text,
                              numeral_of(abs(amount)).text);

        *list = list->text[0] ? words(wording, "list.comma", list->text, part.text) : part;
    }
}

Sentence payout_words(Wording wording, const Payout *payout)
{
    Sentence list = {0};

    add_part(&list, wording, "money", payout->money);
    add_part(&list, wording, "tech", payout->tech);
    add_part(&list, wording, "reputation", payout->reputation);
    add_part(&list, wording, "henchmen", payout->henchmen);
    add_part(&list, wording, "scouts", payout->scouts);
    add_part(&list, wording, "steals", payout->steals);
    add_part(&list, wording, "swaps", payout->swaps);
    add_part(&list, wording, "blows", payout->blows);
    add_part(&list, wording, list.text[0] ? "more" : "other", payout->more);
    return list;
}

Sentence choice_note(Wording wording, const Choice *choice)
{
    if (choice->refusal != REFUSAL_NONE) {
        return refusal_words(wording, choice->refusal);
    }
    Sentence pays = choice->idle ? (Sentence){0} : payout_words(wording, &choice->payout);
    bool says_so = choice->idle || choice->move.kind == MOVE_PLAN;

    return says_so && !pays.text[0] ? words(wording, "payout.nothing") : pays;
}
