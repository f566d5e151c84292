#include "src/scenes/table/guide/demo/captions.h"

#include "engine/cards/card_text.h"
#include "engine/rules/move.h"

static void caption_plan(const Table *table, const Deck *deck, Caption *caption)
{
    static const char *const by_op[OP_COUNT] = {
        [OP_SCOUT] = "plan.scout", [OP_GAIN] = "plan.money", [OP_STEAL] = "plan.steal"};
    const Effect *ability = &deck->abilities[caption->slot];

    caption->number = count_bits(table_would_fire(table, deck, caption->seat, caption->slot));
    if (caption->number > 1) {
        caption->line = "plan.crew";
    } else if (count_bits(table->players[caption->seat].slots_used) == TURNS_PER_DAY &&
               caption->slot != deck->steal_slot) {
        caption->line = "plan.last";
    } else {
        caption->line = ability->count > 0           ? by_op[ability->steps[0].op]
                        : caption->slot == LAST_SLOT ? "plan.six"
                                                     : NULL;
    }
}

static void caption_mark(const Table *table, const Deck *deck, const Event *event, Caption *caption)
{
    caption->number = deck->numbers.marks[event->mark];
    caption->line = caption->number ? "mark" : "mark.blank";
    for (uint32_t rivals = table_rivals(table, event->seat); rivals && caption->number;) {
        Seat rival = take_bit(&rivals);
        Mark other = table->safes[event->safe].marks[rival];
        if (other != NONE && deck->numbers.marks[other]) {
            caption->rival = rival;
            caption->line =
                deck->numbers.marks[other] == caption->number ? "mark.agrees" : "mark.differs";
        }
    }
}

static const char *hire_line(const Deck *deck, Scoundrel scoundrel)
{
    if (scoundrel_reads_position(deck, scoundrel)) {
        return "hire.position";
    }
    return scoundrel_tech(deck, scoundrel) ? "hire.tech" : "hire";
}

static const char *theft_line(const Table *table, const Event *event)
{
    const Safe *safe = &table->safes[event->safe];

    if (safe->marks[event->seat] != NONE) {
        return "steal.marked";
    }
    return safe->seen_by & ~bit(event->seat) ? "steal.rivals" : "steal";
}

static const char *day_line(const Table *table)
{
    if (table->day == 1) {
        return "day.first";
    }
    return table->day == table->days ? "day.last" : "day";
}

Caption caption_for(const Table *table, const Deck *deck, const Event *event)
{
    static const char *const plain[EVENT_KIND_COUNT] = {
        [EVENT_DAY_ENDED] = "day.ended",  [EVENT_CARD_SEEN] = "spy",
        [EVENT_CARD_REVEALED] = "reveal", [EVENT_TECH] = "tech",
        [EVENT_ICONS] = "tech",           [EVENT_SAFE_SHOWN] = "show_safe",
        [EVENT_COPIED] = "copy",          [EVENT_SAFE_PUT_BACK] = "put_back",
        [EVENT_SAFES_SWAPPED] = "swap",   [EVENT_SOLD] = "sell",
        [EVENT_BAILED] = "bail",          [EVENT_BRIBED] = "bribe",
    };
    Caption caption = {plain[event->kind], event->seat,   NONE,
                       event->slot,        event->amount, NO_SCOUNDREL};

    switch (event->kind) {
    case EVENT_DAY_STARTED:
        caption.line = day_line(table);
        break;
    case EVENT_CARD_PLAYED:
        caption_plan(table, deck, &caption);
        break;
    case EVENT_DOUBTED:
        caption.rival = event->rival;
        caption.line = count_bits(table->players[event->rival].slots[event->slot].doubters) > 1
                           ? "doubt.too"
                           : "doubt";
        break;
    case EVENT_MARK_PLACED:
        caption_mark(table, deck, event, &caption);
        break;
    case EVENT_SAFE_STOLEN:
        caption.line = theft_line(table, event);
        break;
    case EVENT_HIRED:
        caption.scoundrel = event->scoundrel;
        caption.line = hire_line(deck, event->scoundrel);
        break;
    default:
        break;
    }
    return caption;
}

const char *caption_words(Ui *ui, const Deck *deck, const char *const names[], Caption caption)
{
    const char *other = caption.rival == NONE ? "" : names[caption.rival];

    if (scoundrel_exists(caption.scoundrel)) {
        other = say(ui, "caption.scoundrel",
                    deck->traits[caption.scoundrel.trait].face.name.in[ui->language],
                    deck->jobs[caption.scoundrel.job].face.name.in[ui->language]);
    }
    return say(ui, format(ui, "caption.%s", caption.line), names[caption.seat], other,
               card_label(caption.slot), numeral(ui, caption.number));
}
