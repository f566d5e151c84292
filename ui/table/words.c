#include "ui/table/words.h"

#include "engine/cards/rule_text.h"
#include "engine/rules/names.h"
#include "ui/cards/brief.h"
#include "ui/log/narrator.h"

Narration narrate(Ui *ui, const Deck *deck, const char *const names[], const Table *before,
                  const Event *event)
{
    const Narrator narrator = {ui->phrases, ui->language, deck, names, SEAT_ROOM};
    const Event witnessed = event_seen_by(*event, SEAT_ROOM);
    LogLine line;

    if (!log_line_of(before, &witnessed, &line)) {
        return (Narration){event->seat, NULL};
    }
    return (Narration){line.actor, format(ui, "%s", narrate_line(&narrator, &line).text)};
}

const char *describe_lull(Ui *ui, const Deck *deck, const Event *event)
{
    switch (event->kind) {
    case EVENT_SCOUNDREL_MADE:
        return say(ui, "lull.made", scoundrel_name(deck, event->scoundrel, ui->language).text);
    case EVENT_ABILITY:
        return say(ui, "lull.leader");
    case EVENT_TURN_STARTED:
        return say(ui, "lull.turn");
    case EVENT_RESHUFFLED:
        return say(ui, "lull.reshuffled");
    case EVENT_LAST_CALL:
    case EVENT_LET_GO:
    case EVENT_TURN_ENDED:
        return say(ui, "lull.turn_ends");
    default:
        return say(ui, "lull.cards");
    }
}

const char *instruct(Ui *ui, const Prompt *prompt, bool holding)
{
    return format(ui, "%s",
                  prompt_question((Wording){ui->phrases, ui->language}, prompt, holding).text);
}

const char *explain_refusal(Ui *ui, Refusal refusal)
{
    return format(ui, "%s", refusal_words((Wording){ui->phrases, ui->language}, refusal).text);
}

const char *turn_label(Ui *ui, int player_count, int turn)
{
    int round = turn / player_count;

    return say(ui, "after.turn", numeral(ui, round / TURNS_PER_DAY + 1),
               numeral(ui, round % TURNS_PER_DAY + 1));
}

const char *location_label(Ui *ui, Location location)
{
    return say(ui, format(ui, "name.%s", location_name(location)));
}

const char *mark_label(Ui *ui, const Deck *deck, Mark mark)
{
    int number = deck->numbers.marks[mark];

    return number ? numeral(ui, number) : say(ui, "tip.blank");
}

const char *marks_label(Ui *ui, const Deck *deck, uint32_t marks)
{
    const char *list = NULL;

    while (marks) {
        list = list_with(ui, list, mark_label(ui, deck, take_bit(&marks)));
    }
    return list ? list : "—";
}

const char *prize_label(Ui *ui, const Deck *deck, Piece piece, RuleId sheet)
{
    const Portrait *prize = &deck->pieces[piece];

    return format(ui, "%s\n%s", prize->name.in[ui->language],
                  sheet == NO_RULE ? prize->flavour.in[ui->language] : rule_label(ui, deck, sheet));
}

const char *rule_label(Ui *ui, const Deck *deck, RuleId id)
{
    const Rule *rule = &deck->rules[id];

    return say(ui, "rule.named", rule->name.in[ui->language], rule_text(rule, ui->language).text);
}

const char *worth_label(Ui *ui, const View *view, const Deck *deck, SafeId safe, Seat holder,
                        const char *holder_name)
{
    const Portrait *prize = &deck->pieces[view->pieces[safe]];
    const char *plain =
        say(ui, "tray.worth", prize->name.in[ui->language], numeral(ui, prize->value));
    int worth = holder == SEAT_ROOM ? prize->value : view_safe_worth(view, deck, safe, holder);

    if (worth == prize->value) {
        return plain;
    }
    return say(ui, holder == view->seat ? "sheet.worth.you" : "sheet.worth", plain,
               numeral(ui, worth), holder_name);
}

/* "scout", "steal" or "none", for an ability that has phrases of its own; or else NULL. */
static const char *plain_ability(const Effect *effect)
{
    const Step *step = &effect->steps[0];

    if (effect->count == 0) {
        return "none";
    }
    bool plain = effect->count == 1 && step->condition == IF_ALWAYS && step->where == NONE;

    return plain && (step->op == OP_SCOUT || step->op == OP_STEAL) ? op_terms[step->op].keyword
                                                                   : NULL;
}

const char *ability_label(Ui *ui, const Deck *deck, Slot slot)
{
    const char *plain = plain_ability(&deck->abilities[slot]);

    return plain ? say(ui, format(ui, "leader.short.%s", plain))
                 : brief_gist(ui, &deck->abilities[slot]);
}

const char *ability_words(Ui *ui, const Deck *deck, Slot slot)
{
    const char *plain = plain_ability(&deck->abilities[slot]);

    return plain ? say(ui, format(ui, "leader.long.%s", plain))
                 : say(ui, "leader.long", leader_effect_text(deck, slot, ui->language).text);
}

const char *list_with(Ui *ui, const char *list, const char *item)
{
    return list ? say(ui, "list.comma", list, item) : item;
}
