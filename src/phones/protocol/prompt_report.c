#include "src/phones/protocol/prompt_report.h"

#include "engine/record/wire.h"
#include "engine/rules/names.h"

static json_t *spaces_to_json(uint32_t spaces)
{
    json_t *list = json_array();

    while (spaces) {
        json_array_append_new(list, json_integer(take_bit(&spaces)));
    }
    return list;
}

static json_t *choice_to_json(const Prompt *prompt, const Choice *choice, Wording wording)
{
    return json_pack("{so ss ss? sb sb si so ss ss}", "move", move_to_json(choice->move),
                     "shortcut", shortcut_name(choice->shortcut), "refusal",
                     choice->refusal ? refusal_name(choice->refusal) : NULL, "idle", choice->idle,
                     "honest", choice->honest, "cost", choice->cost, "fires",
                     spaces_to_json(choice->payout.fires), "label",
                     choice_label(wording, prompt, choice).text, "note",
                     choice_note(wording, choice).text);
}

json_t *report_prompt(const Prompt *prompt, Wording wording)
{
    json_t *choices = json_array();

    for (int i = 0; i < prompt->count; i++) {
        json_array_append_new(choices, choice_to_json(prompt, &prompt->choices[i], wording));
    }
    return json_pack("{ss ss ss ss so}", "question", question_name(prompt->question), "title",
                     prompt_title(wording, prompt).text, "text",
                     prompt_question(wording, prompt, false).text, "advice",
                     prompt_advice(wording, prompt).text, "choices", choices);
}
