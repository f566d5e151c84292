#include "ui/table/words.h"

#include "engine/cards/card_text.h"
#include "engine/rules/names.h"

static const char *narrate_amount(Ui *ui, const char *key, const Event *event)
{
    return say(ui, format(ui, "%s.%s", key, event->amount < 0 ? "down" : "up"),
               numeral(ui, abs(event->amount)));
}

const char *narrate(Ui *ui, const Deck *deck, const char *const names[], const Event *event)
{
    const char *key = format(ui, "log.%s", event_kind_name(event->kind));

    switch (event->kind) {
    case EVENT_DAY_STARTED:
    case EVENT_TECH:
    case EVENT_BAILED:
        return say(ui, key, numeral(ui, event->amount));
    case EVENT_CARD_PLAYED:
        return say(ui, key, card_label(event->slot));
    case EVENT_CARD_SEEN:
    case EVENT_DOUBTED:
        return say(ui, key, names[event->rival], card_label(event->slot));
    case EVENT_CARD_REVEALED:
    case EVENT_VERDICT:
        return say(ui, event->card == event->slot ? "log.honest" : "log.bluff",
                   card_label(event->card), card_label(event->slot));
    case EVENT_MONEY:
        if (event->rival != NONE) {
            return say(ui, event->amount < 0 ? "log.money.to" : "log.money.from",
                       numeral(ui, abs(event->amount)), names[event->rival]);
        }
        return narrate_amount(ui, key, event);
    case EVENT_REPUTATION:
        return narrate_amount(ui, key, event);
    case EVENT_ABILITY:
        if (event->space == SOURCE_LEADER) {
            return NULL;
        }
        /* fall through */
    case EVENT_COPIED:
    case EVENT_RUN_OUT:
    case EVENT_HIRED:
    case EVENT_DISMISSED:
        return say(ui, key, scoundrel_name(deck, event->scoundrel, ui->language).text);
    case EVENT_SAFE_SEEN:
    case EVENT_SAFE_STOLEN:
    case EVENT_SAFE_PUT_BACK:
    case EVENT_MARK_REMOVED:
        return say(ui, key, location_label(ui, location_of(event->safe)));
    case EVENT_MARK_PLACED:
        return say(ui, deck->numbers.marks[event->mark] ? key : "log.mark_blank",
                   numeral(ui, deck->numbers.marks[event->mark]));
    case EVENT_CARD_BURIED:
    case EVENT_DOUBT_LOST:
    case EVENT_JAILED:
    case EVENT_FREED:
    case EVENT_SWITCHED_ON:
    case EVENT_SAFES_SWAPPED:
    case EVENT_CREW_SWAPPED:
    case EVENT_SHERIFF:
    case EVENT_SOLD:
    case EVENT_BRIBED:
    case EVENT_GAME_OVER:
        return say(ui, key);
    default:
        return NULL;
    }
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
    default:
        return say(ui, "lull.cards");
    }
}

const char *instruct(Ui *ui, const Table *table, bool holding)
{
    const Decision *decision = &table->decision;
    const char *name = table_is_deciding(table)
                           ? format(ui, "ask.%s", purpose_name(decision->purpose))
                           : format(ui, "step.%s", phase_name(table->phase));

    return say(ui, holding ? format(ui, "%s.then", name) : name, numeral(ui, decision->amount));
}

const char *explain_refusal(Ui *ui, Refusal refusal)
{
    return say(ui, format(ui, "refusal.%s", refusal_name(refusal)));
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

const char *piece_label(Ui *ui, const Deck *deck, Piece piece)
{
    const Portrait *prize = &deck->pieces[piece];

    return format(ui, "%s\n%s", prize->name.in[ui->language], prize->flavour.in[ui->language]);
}

const char *list_with(Ui *ui, const char *list, const char *item)
{
    return list ? say(ui, "list.comma", list, item) : item;
}
