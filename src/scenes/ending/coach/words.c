#include "src/scenes/ending/coach/words.h"

#include "engine/cards/card_text.h"
#include "engine/rules/names.h"
#include "ui/log/narrator.h"
#include "ui/table/words.h"

static const char *name_of(Ui *ui, const Record *record, Scoundrel scoundrel)
{
    return format(ui, "%s", scoundrel_name(record->deck, scoundrel, ui->language).text);
}

static const char *safe_words(Ui *ui, const Record *record, const View *view, SafeId safe)
{
    int value = view_safe_value(view, record->deck, safe);
    const Safe *state = &view->table.safes[safe];

    if (value < 0 && state->holder == NONE) {
        const Narrator narrator = {ui->phrases, ui->language};

        return format(ui, "%s", narrate_safe(&narrator, address_in_town(state->space), NONE).text);
    }
    return say(ui, value < 0 ? "coach.safe.unseen" : "coach.safe.known",
               location_label(ui, location_of(safe)), numeral(ui, value));
}

static const char *target_words(Ui *ui, const Record *record, const View *view, Move move)
{
    const Table *table = &view->table;

    switch (table->decision.target) {
    case TARGET_SAFE:
        return safe_words(ui, record, view, move.target);
    case TARGET_MARK:
        return mark_label(ui, record->deck, move.target);
    case TARGET_RIVAL:
        return recorded_name(ui, record, move.target);
    case TARGET_PLAYED_CARD:
        return say(ui, "coach.card", recorded_name(ui, record, target_seat(move.target)),
                   card_label(target_slot(move.target)));
    case TARGET_HAND_CARD:
        return card_label(move.card);
    case TARGET_CREW:
        return name_of(ui, record, table->players[move.seat].crew[move.space]);
    case TARGET_SALOON:
        return name_of(ui, record, table_on_offer(table, move.space));
    case TARGET_TALENT:
        return record->deck
            ->rules[record->deck->talents[table->players[move.seat].leader][move.target]]
            .name.in[ui->language];
    default:
        return say(ui, "coach.yes");
    }
}

/* The commonest decisions have a phrase of their own, and the rest go by their question's title. */
static const char *answer_words(Ui *ui, const Record *record, const View *view, Move move)
{
    const Prompt prompt = {.question = QUESTION_DECISION, .decision = view->table.decision};
    const char *key = format(ui, "coach.pick.%s", purpose_name(prompt.decision.purpose));
    Sentence title = prompt_title((Wording){ui->phrases, ui->language}, &prompt);

    if (move.kind == MOVE_DECLINE) {
        return say(ui, "coach.decline", title.text);
    }
    const char *answer = target_words(ui, record, view, move);

    return phrases_find(ui->phrases, ui->language, key) ? say(ui, key, answer)
                                                        : say(ui, "coach.pick", title.text, answer);
}

const char *coach_move_words(Ui *ui, const Record *record, const Dilemma *dilemma, Move move)
{
    const Table *table = &dilemma->view.table;
    const char *key = format(ui, "coach.move.%s", move_kind_name(move.kind));

    switch (move.kind) {
    case MOVE_PLAN:
        return say(ui,
                   table_is_honest(table, record->deck, move.seat, move.card, move.slot)
                       ? key
                       : "coach.move.bluff",
                   card_label(move.card), card_label(move.slot));
    case MOVE_DOUBT:
    case MOVE_LET_GO:
        return say(ui, key, recorded_name(ui, record, table->active), card_label(table->turn.slot));
    case MOVE_USE_CREW:
        return say(ui, key, name_of(ui, record, table->players[move.seat].crew[move.space]));
    case MOVE_HIRE:
        return say(ui, key, name_of(ui, record, table->saloon[move.space]));
    case MOVE_BAIL:
        return say(ui, key, numeral(ui, move.count));
    case MOVE_CHOOSE_FIRST:
        return say(ui, key, recorded_name(ui, record, move.target));
    case MOVE_PICK:
    case MOVE_DECLINE:
        return answer_words(ui, record, &dilemma->view, move);
    default:
        return say(ui, key);
    }
}

static const char *fact_words(Ui *ui, const Record *record, const Fact *fact)
{
    switch (fact->kind) {
    case FACT_NUMBER:
        return numeral(ui, fact->number);
    case FACT_TENTHS:
        return fact->number % 10 ? format(ui, "%.1f", fact->number / 10.0)
                                 : numeral(ui, fact->number / 10);
    case FACT_CARD:
        return card_label(fact->number);
    case FACT_SEAT:
        return recorded_name(ui, record, fact->number);
    case FACT_SCOUNDREL:
        return name_of(ui, record, fact->scoundrel);
    case FACT_PAYOUT: {
        Sentence pays = payout_words((Wording){ui->phrases, ui->language}, &fact->payout);

        return pays.text[0] ? format(ui, "%s", pays.text) : say(ui, "coach.nothing");
    }
    default:
        return NULL;
    }
}

const char *coach_why_words(Ui *ui, const Record *record, const Rationale *rationale)
{
    const char *parts[MAX_FACTS + 2] = {format(ui, "coach.why.%s", rationale->name)};

    for (int i = 0; i < MAX_FACTS; i++) {
        parts[i + 1] = fact_words(ui, record, &rationale->facts[i]);
    }
    return say_list(ui, parts);
}

const char *coach_note(Ui *ui, const Record *record, const Annotation *annotation)
{
    bool best = annotation->grade == GRADE_BEST;

    return say(ui, best ? "coach.note.best" : "coach.note",
               coach_move_words(ui, record, &annotation->dilemma,
                                best ? annotation->dilemma.played : annotation->other));
}

const char *coach_percent(Ui *ui, float chance)
{
    return say(ui, "evidence.percent", numeral(ui, (int)lroundf(100 * chance)));
}
